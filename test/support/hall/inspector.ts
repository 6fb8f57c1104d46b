// Holds what a hall's people were told against its database and its channels. A fault fails the test, and the run goes on.
import { expect } from 'vitest';
import { upTo } from '../../../src/engine/lists.ts';
import { audit } from '../../../src/host/match/audit.ts';
import { exportOf } from '../../../src/host/match/export.ts';
import { digestOf } from '../../../src/host/match/plans.ts';
import { decisionFor, findPlayer, stillPlaying, waitingOf } from '../../../src/host/match/queries.ts';
import { matchIdOf } from '../../../src/host/seasons/queries.ts';
import { CALL, CROWNING } from './season.ts';

const check = (value, what) => expect.soft(value, what);
const twinsIn = (items) => items.filter((item, at) => items.indexOf(item) !== at);
const plansOf = ({ players }) => players.map(({ plan, nextPlan }) => [plan, nextPlan]);

export class Inspector {
  /** How much has been checked. */
  figures = {};
  /** By table: its `match` and its `log` as last read, and the `ids` of the requests in it. */
  #games = new WeakMap();
  /** By season: its rounds as last read. */
  #rounds = new WeakMap();

  constructor(hall) {
    this.hall = hall;
  }

  count(figure, by = 1) {
    this.figures[figure] = (this.figures[figure] ?? 0) + by;
  }

  /** While the hall is paused. It reads only what is new in the games under way. */
  async inspect(store) {
    for (const table of this.hall.tables) await this.#inspectGame(store, table);
    for (const season of this.hall.seasons) await this.#inspectSeason(store, season);
  }

  /** After an inspection, with the bots online: what was stored but not answered must change nothing when it comes again. */
  async repeat(store) {
    const { tables, unanswered } = this.hall;
    const stored = tables.flatMap((table) => {
      const { match } = this.#games.get(table) ?? {};
      const request = unanswered.find(({ id }) => match?.acted?.includes(id));
      return request ? [{ table, match, id: request.id }] : [];
    });
    this.count('repeated', unanswered.length);
    await this.hall.repeat();
    for (const { table, match: before, id } of stored) {
      await this.#inspectGame(store, table);
      const { match, ids } = this.#games.get(table);
      if (!before.thinking) check([match.logged, plansOf(match)], 'a repeat').toEqual([before.logged, plansOf(before)]);
      const kind = ids.has(id) ? 'taps' : 'plans';
      this.count(`stored unanswered: ${id.startsWith('board-') ? 'board' : kind}`);
    }
  }

  /** Once the hall has settled: nothing is stuck. What is over is checked whole, and then forgotten, so that no list grows. */
  async review() {
    const { hall } = this;
    const messages = hall.standIn.guild.world.messages.filter(({ onlyFor }) => !onlyFor);
    const textsIn = ({ id }) => messages.filter(({ channelId }) => channelId === id).map(({ content }) => content);
    check(twinsIn(messages.flatMap(({ nonce }) => nonce ?? [])), 'messages posted twice').toEqual([]);
    const isOver = ({ isOver, tables = [] }) => isOver && tables.every((table) => table.isOver);
    const seasons = hall.seasons.filter(isOver);
    const kept = hall.seasons.filter((season) => !isOver(season)).flatMap(({ tables }) => tables);
    const tables = hall.tables.filter((table) => isOver(table) && !kept.includes(table));
    await hall.read(async (store) => {
      await this.inspect(store);
      for (const table of hall.tables) this.#expectUnstuck(table);
      for (const season of hall.seasons) await this.#expectSeasonUpToDate(store, season);
      for (const table of tables) await this.#closeGame(store, table, textsIn(table.channel));
    });
    for (const season of seasons) this.#closeSeason(season, textsIn);
    this.#forget([...tables, ...seasons]);
  }

  async #inspectGame(store, table) {
    const game = this.#games.get(table) ?? { log: [], ids: new Set() };
    const isKnownOver = game.match?.status === 'finished' && table.acknowledged.length === 0;
    if (isKnownOver) return;
    game.match = await store.matches.inPlace(table.channel.id);
    // A season's thread calls its people just before its game moves in.
    if (!game.match) return check(game.log.length + table.changes, 'a game that is gone').toBe(0);
    this.#games.set(table, game);
    const { match, log, ids } = game;
    check(match.logged, 'the log’s length').toBeGreaterThanOrEqual(log.length);
    for (const entry of await store.matches.entries(match.id, log.length, match.logged)) this.#note(game, entry);
    // The next entry is of another transaction, even if its request is the same.
    game.lastId = undefined;
    check(
      table.acknowledged.splice(0).filter((id) => !ids.has(id)),
      'lost actions',
    ).toEqual([]);
    if (table.lastChange) check(match.acted, 'a lost change').toContain(table.lastChange);
    table.lastChange = undefined;
    this.#expectShownKept(table, match);
    for (const [kind, count] of Object.entries(table.plans)) {
      this.count(`plans ${kind}`, count);
      table.plans[kind] = 0;
    }
  }

  #note(game, entry) {
    const { interactionId: id, by, dice } = entry;
    const isFirst = id !== null && id !== game.lastId;
    if (isFirst) check(game.ids.has(id), `request ${id} played twice`).toBe(false);
    game.ids.add(id);
    game.lastId = id;
    game.log.push(entry);
    this.count('dice', dice.length);
    if (by !== 'player') return;
    this.count(`actions: ${game.match.game}`);
    if (game.match.origin?.kind === 'season') this.count('actions in seasons');
    if (id?.startsWith('board-')) this.count('actions from boards');
    if (id === null) this.count('actions of plans woken');
  }

  /** The question and the plan that someone has on their screen are those that are stored. */
  #expectShownKept({ shown }, match) {
    if (shown?.serial === undefined || match.status !== 'playing') return;
    const { seat, serial, plan, nextPlan } = findPlayer(match, shown.personId);
    check(serial, 'the serial that was shown').toBeGreaterThanOrEqual(shown.serial);
    const isOvertaken = serial > shown.serial || this.hall.unanswered.some(({ id }) => match.acted?.includes(id));
    const isWoken = shown.isConfirmed && decisionFor(match, seat);
    if (!shown.digest || isOvertaken || isWoken || !stillPlaying(match).includes(seat)) return;
    const plans = [plan, nextPlan].filter((each) => each && (!shown.isConfirmed || each.status === 'confirmed'));
    check(
      plans.map(({ lines }) => digestOf(lines)),
      'a lost plan',
    ).toContain(shown.digest);
    this.count('plans found as shown');
  }

  async #inspectSeason(store, season) {
    const { entrants, rounds, status } = await store.seasons.inPlace(season.channel.id);
    const people = season.visitors.map(({ user }) => user.id);
    check(entrants.map(({ personId }) => personId).sort(), 'entrants').toEqual(people.toSorted());
    check(status, 'a season that was started').not.toBe('entries');
    const before = this.#rounds.get(season) ?? [];
    // A knock-out's drawn game gives its place to a replay.
    const kept = before.map((tables, round) => tables.map((table, at) => (rounds[round]?.[at]?.isReplay ? {} : table)));
    check(rounds.slice(0, before.length), 'pairings and verdicts').toMatchObject(kept);
    const verdictsIn = (each) => each.flat().filter(({ verdict }) => verdict).length;
    this.count('rounds', rounds.length - before.length);
    this.count('verdicts', verdictsIn(rounds) - verdictsIn(before));
    this.#rounds.set(season, rounds);
    // Its champion is named after a picture, for which the next season need not wait.
    if (status === 'finished') season.end();
  }

  #expectUnstuck(table) {
    const game = this.#games.get(table);
    if (!game) return check(table.channel.name, 'a thread with no game').toBeUndefined();
    const { match } = game;
    if (match.status === 'finished') return;
    check(waitingOf(match)?.seats.length, `whom ${match.game} waits for`).toBeGreaterThan(0);
    check(match.logged, `${match.game} since the last review`).toBeGreaterThan(game.reviewed ?? 0);
    game.reviewed = match.logged;
  }

  /** Each table has one game, in one thread, and a verdict as soon as that game is over. */
  async #expectSeasonUpToDate(store, { channel, tables: played }) {
    const season = await store.seasons.inPlace(channel.id);
    const tables = season.rounds.flat();
    check(season.status === 'finished' || tables.some(({ verdict }) => !verdict), 'a round to play').toBe(true);
    const threads = this.hall.standIn.guild.world.channels.filter(({ parentId }) => parentId === channel.id);
    check(threads, 'threads').toHaveLength(tables.length + tables.filter(({ isReplay }) => isReplay).length);
    for (const table of tables) {
      const match = await store.matches.byId(matchIdOf(season, table));
      const { firstToConcede } = played.find((each) => each.channel.id === match.placeId);
      check(match.status, 'a table’s game').toBe(table.verdict ? 'finished' : 'playing');
      const winners = table.seats.filter((_, seat) => table.verdict?.ranks[seat] === 1);
      check(
        winners.map((entrant) => season.entrants[entrant].personId),
        'winners',
      ).not.toContain(firstToConcede);
    }
  }

  async #closeGame(store, table, texts) {
    const { match, log: seen } = this.#games.get(table);
    const log = await store.matches.entries(match.id, 0, match.logged + 1);
    check(
      log.map(({ number }) => number),
      'the log’s numbers',
    ).toEqual(upTo(match.logged));
    check(log, 'actions and dice, as they were first read').toEqual(seen);
    check(() => audit(JSON.parse(JSON.stringify(exportOf(match, log)))), 'the export').not.toThrow();
    const boards = texts.flatMap((text) => /^### [\s\S]*\n-# .*?Board (\d+)/.exec(text)?.[1] ?? []).map(Number);
    check(boards, 'each board, once and in order').toEqual(match.turns.slice(1).map((_, at) => at + 2));
    this.count('games');
  }

  #closeSeason(season, textsIn) {
    const rounds = this.#rounds.get(season);
    const lines = textsIn(season.channel).flatMap((text) => text.split('\n'));
    const results = lines.filter((line) => line.startsWith('🏁'));
    check([results.length, twinsIn(results)], 'results').toEqual([rounds.flat().length, []]);
    check(
      lines.filter((line) => /^## .* · (Round \d+|Final)$/.test(line)),
      'rounds',
    ).toHaveLength(rounds.length);
    check(
      textsIn(season.channel).filter((text) => CROWNING.test(text)),
      'crownings',
    ).toHaveLength(1);
    for (const { channel } of season.tables)
      check(
        textsIn(channel).filter((text) => text.includes(CALL)),
        'calls to a thread',
      ).toHaveLength(1);
    this.count('threads', season.tables.length);
    this.count('seasons');
  }

  #forget(over) {
    const { hall } = this;
    const { world } = hall.standIn.guild;
    const ids = new Set(over.map(({ channel }) => channel.id));
    this.count('messages', world.messages.filter(({ channelId, nonce }) => nonce && ids.has(channelId)).length);
    hall.tables = hall.tables.filter((table) => !over.includes(table));
    hall.seasons = hall.seasons.filter((season) => !over.includes(season));
    world.channels = world.channels.filter(({ id }) => !ids.has(id));
    world.messages = world.messages.filter(({ channelId }) => !ids.has(channelId));
    hall.files.clear();
  }
}
