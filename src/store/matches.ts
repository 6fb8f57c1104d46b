import { setImmediate } from 'node:timers/promises';
import { chunks } from '../engine/lists.ts';
import type { Campaigns } from './campaigns.ts';
import type { Rests } from './clock-records.ts';
import { asConflict } from './conflict.ts';
import { Damaged } from './damaged.ts';
import type { Note } from './diplomacy-records.ts';
import type { Prisma, PrismaClient } from './generated/sqlite/client.ts';
import type { Library } from './library.ts';
import { matchWrites } from './match-writes.ts';
import type { Changes, Entry, Match } from './records.ts';
import { detailsOf, entryFrom, matchFrom, playerFrom } from './rows.ts';
import { postponingSeasons } from './seasons.ts';
import type { Statements } from './statements.ts';
import { copyOf, entriesIn, tailAfter, tailOf, WarmMatches } from './warm.ts';

/** Entries read at one go. Other games get their turn in between. */
const STRETCH = 250;
const GAMES_AT_ONCE = 10;
const MOST_LISTED = 25;
const WHOLE = { players: true } as const;
const REVISION = { id: true, revision: true } as const;
const RUNNING = { status: 'playing', pausedAt: null } as const;
const LOCATED = { id: true, clubId: true, placeId: true } as const;

export type Located = Pick<Match, 'id' | 'clubId' | 'placeId'>;

/** What a list of games shows of one. */
export type Listed = Pick<Match, 'id' | 'number' | 'game' | 'createdAt'>;

/** One that cannot be read must not keep a person from their others. */
function unlessDamaged<Record>(read: () => Record): Record[] {
  try {
    return [read()];
  } catch (error) {
    if (error instanceof Damaged) return [];
    throw error;
  }
}

export class Matches {
  private readonly warm = new WarmMatches();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly sql: Statements,
    private readonly library: Library,
    private readonly campaigns: Campaigns,
  ) {}

  private async opened(found: Pick<Match, 'id' | 'revision'> | null): Promise<Match | undefined> {
    if (!found) return undefined;
    const stored = this.warm.at(found.id, found.revision)?.match ?? (await this.load(found.id));
    const match = stored && copyOf(stored);
    // A lobby chooses from the library as it is now.
    if (match?.status === 'lobby') match.library = await this.library.library(match.clubId, match.game);
    return match;
  }

  private async load(id: string): Promise<Match | undefined> {
    // Prisma would gather the `findUnique`s of one tick, and compile a plan for each number of them.
    const row = await this.prisma.match.findFirst({ where: { id }, include: WHOLE });
    if (!row) return undefined;
    const match = matchFrom(row);
    this.warm.keep({ match, stateSize: row.state.length, tail: [] }, row.details.length);
    return match;
  }

  async lobbiesIn(clubId: string): Promise<string[]> {
    const rows = await this.prisma.match.findMany({ where: { clubId, status: 'lobby' }, select: { id: true } });
    return rows.map(({ id }) => id);
  }

  /** The lobbies whose place's id begins so. */
  lobbiesAt(prefix: string, clubId?: string): Promise<Located[]> {
    const where = { clubId, status: 'lobby', placeId: { startsWith: prefix } };
    return this.prisma.match.findMany({ where, select: LOCATED });
  }

  async byId(id: string): Promise<Match | undefined> {
    const found = await this.sql.revisionOf({ id });
    this.warm.dropUnless(id, found?.revision);
    return this.opened(found);
  }

  /** Without asking the database, so it may be behind: a commit of it then fails, and the sweeps' searches refresh it. */
  lastKnown(id: string): Promise<Match | undefined> {
    const warm = this.warm.get(id);
    return warm ? this.opened(warm.match) : this.byId(id);
  }

  async revisions(ids: readonly string[]): Promise<Map<string, number>> {
    const found = new Map<string, number>();
    for (const some of chunks(ids, STRETCH)) {
      const rows = await this.prisma.match.findMany({ where: { id: { in: [...some] } }, select: REVISION });
      for (const { id, revision } of rows) found.set(id, revision);
    }
    for (const id of ids) this.warm.dropUnless(id, found.get(id));
    return found;
  }

  located(ids: readonly string[]): Promise<Located[]> {
    return this.prisma.match.findMany({ where: { id: { in: [...ids] } }, select: LOCATED });
  }

  /** The live game, or else the last one. */
  async inPlace(placeId: string): Promise<Match | undefined> {
    const { match } = this.prisma;
    return this.opened(
      (await this.sql.revisionOf({ livePlaceId: placeId })) ??
        (await match.findFirst({ where: { placeId }, orderBy: { createdAt: 'desc' }, select: REVISION })),
    );
  }

  async nextNumber(clubId: string): Promise<number> {
    const { _max } = await this.prisma.match.aggregate({ where: { clubId }, _max: { number: true } });
    return (_max.number ?? 0) + 1;
  }

  /** The started games of a place and, given a person, those of its club that they have a seat in; with no club, of any. The latest first. */
  async started(clubId: string | undefined, placeId: string, personId?: string, number?: number): Promise<Listed[]> {
    const theirs = personId === undefined ? [] : [{ players: { some: { personId } } }];
    const rows = await this.prisma.match.findMany({
      where: { clubId, number, entries: { some: { number: 0 } }, OR: [{ placeId }, ...theirs] },
      select: { id: true, number: true, game: true, createdAt: true },
      orderBy: clubId === undefined ? { createdAt: 'desc' } : { number: 'desc' },
      take: MOST_LISTED,
    });
    return rows.map((row) => ({ ...row, createdAt: Number(row.createdAt) }));
  }

  /** Lobbies that nobody has touched since then, or ever. */
  idleLobbies(since: number): Promise<Located[]> {
    const OR = [{ touchedAt: null }, { touchedAt: { lt: since } }];
    return this.prisma.match.findMany({ where: { status: 'lobby', OR }, select: LOCATED });
  }

  playedBy(personId: string): Promise<Match[]> {
    return this.withSeat({ personId });
  }

  /** With the games in which a stand-in holds their seat. */
  playedOrLentBy(personId: string): Promise<Match[]> {
    return this.withSeat({ OR: [{ personId }, { lenderId: personId }] });
  }

  /** A club's games with a seat on offer to anyone, or to this person. */
  offering(clubId: string, personId: string): Promise<Match[]> {
    return this.withSeat({ offeredTo: { in: ['', personId] } }, clubId);
  }

  /** Games in progress, the oldest first. */
  private async withSeat(seat: Prisma.PlayerWhereInput, clubId?: string): Promise<Match[]> {
    const seats = await this.prisma.player.findMany({
      where: { ...seat, match: { status: 'playing', clubId } },
      select: { matchId: true },
    });
    const matches: Match[] = [];
    for (const ids of chunks([...new Set(seats.map(({ matchId }) => matchId))], GAMES_AT_ONCE)) {
      const where = { id: { in: [...ids] }, status: 'playing' };
      const rows = await this.prisma.match.findMany({ where, include: WHOLE });
      matches.push(...rows.flatMap((row) => unlessDamaged(() => matchFrom(row))));
    }
    return matches.sort((a, b) => a.createdAt - b.createdAt || a.number - b.number);
  }

  /** The players of the games in progress that have a talk by DM. */
  async inDirectTalks(): Promise<string[]> {
    const matches = await this.prisma.match.findMany({
      where: { status: 'playing', talksByDm: true },
      select: { players: { select: { personId: true } } },
    });
    return [...new Set(matches.flatMap(({ players }) => players.map(({ personId }) => personId)))];
  }

  /** Entries numbered from `from` up to, but not including, `to`. */
  async entries(matchId: string, from: number, to: number): Promise<Entry[]> {
    const warm = this.warm.get(matchId);
    const known = warm && entriesIn(warm, from, to);
    if (known) return known;
    const entries: Entry[] = [];
    for (let gte = from; gte < to; gte += STRETCH) {
      if (gte > from) await setImmediate();
      const where = { matchId, number: { gte, lt: Math.min(to, gte + STRETCH) } };
      entries.push(...(await this.prisma.entry.findMany({ where, orderBy: { number: 'asc' } })).map(entryFrom));
    }
    if (warm?.match.logged === to && entries.length === to - from) warm.tail = tailOf(entries);
    return entries;
  }

  async hasActed(interactionId: string): Promise<boolean> {
    return (await this.prisma.entry.findUnique({ where: { key: interactionId }, select: { number: true } })) !== null;
  }

  async lastNotes(matchId: string, talkId: number, take: number): Promise<Note[]> {
    return (await this.prisma.note.findMany({ where: { matchId, talkId }, orderBy: { id: 'desc' }, take })).reverse();
  }

  /** The games with a running deadline no later than that, the soonest first. */
  async dueBy(moment: number): Promise<Located[]> {
    const seats = await this.prisma.player.findMany({
      where: { dueAt: { lte: moment }, match: RUNNING },
      select: { match: { select: LOCATED } },
      orderBy: { dueAt: 'asc' },
    });
    return [...new Map(seats.map(({ match }) => [match.id, match])).values()];
  }

  /** The games in which something other than a deadline is due, paused or not. */
  wakingBy(moment: number): Promise<Located[]> {
    return this.prisma.match.findMany({ where: { wakeAt: { lte: moment }, status: 'playing' }, select: LOCATED });
  }

  async thinking(): Promise<Located[]> {
    const rows = await this.prisma.match.findMany({
      where: { thinking: true },
      select: { ...LOCATED, revision: true },
    });
    for (const { id, revision } of rows) this.warm.dropUnless(id, revision);
    return rows.map(({ revision: _, ...located }) => located);
  }

  /** The lobbies and games in progress of a club, or of a place. */
  live(where: { clubId: string } | { livePlaceId: string }): Promise<Located[]> {
    return this.prisma.match.findMany({ where: { ...where, status: { in: ['lobby', 'playing'] } }, select: LOCATED });
  }

  countPlaying(): Promise<number> {
    return this.prisma.match.count({ where: { status: 'playing' } });
  }

  async remindersBy(moment: number): Promise<{ personId: string; remindAt: number; dueAt: number }[]> {
    const seats = await this.prisma.player.findMany({
      where: { remindAt: { lte: moment }, match: RUNNING },
      select: { personId: true, remindAt: true, dueAt: true },
    });
    return seats.map(({ personId, remindAt, dueAt }) => ({
      personId,
      remindAt: Number(remindAt),
      dueAt: Number(dueAt),
    }));
  }

  /**
   * Moves the running clocks of these clubs, or of all, and changes the memo that says so, in one transaction.
   * One that has rests is moved by `carry` instead. Throws `Conflict` if another process has changed the memo first.
   */
  async postpone(
    by: number,
    memo: { key: string; was: string; value: string },
    clubIds?: string[],
    carry: (rests: Rests | undefined, moment: number) => number = (_, moment) => moment + by,
  ): Promise<void> {
    const later = { increment: by };
    const match = { ...RUNNING, clubId: clubIds && { in: clubIds } };
    const resting = await this.prisma.player.findMany({
      where: { match, dueAt: { not: null }, details: { contains: '"rests":' } },
    });
    const corrections = resting.flatMap((row) =>
      unlessDamaged(() => playerFrom(row)).map(({ seat, rests, dueAt, remindAt }) =>
        this.prisma.player.updateMany({
          // Unless another process has changed it since.
          where: { matchId: row.matchId, seat, dueAt: Number(dueAt) + by },
          data: { dueAt: carry(rests, Number(dueAt)), remindAt: remindAt && carry(rests, remindAt) },
        }),
      ),
    );
    await this.prisma
      .$transaction([
        this.prisma.memo.update({ where: { key: memo.key, value: memo.was }, data: { value: memo.value } }),
        this.prisma.match.updateMany({ where: match, data: { revision: { increment: 1 } } }),
        this.prisma.player.updateMany({
          where: { match, dueAt: { not: null } },
          data: { dueAt: later, remindAt: later },
        }),
        ...corrections,
        postponingSeasons(this.prisma, by, clubIds),
        this.campaigns.postponing(by, clubIds),
      ])
      .catch((error: unknown) => Promise.reject(asConflict(error)));
  }

  async commit(changes: Changes): Promise<void> {
    const { match } = changes;
    const before = this.warm.at(match.id, match.revision);
    const details = detailsOf(match);
    const state = before?.match.state === match.state ? undefined : JSON.stringify(match.state);
    await this.sql.runAll(matchWrites(this.sql, changes, { state, details }, before?.match));
    const stored = copyOf({ ...match, revision: match.revision + 1 });
    const stateSize = state?.length ?? before?.stateSize ?? 0;
    this.warm.keep({ match: stored, stateSize, tail: tailAfter(before, changes) }, details.length);
  }
}
