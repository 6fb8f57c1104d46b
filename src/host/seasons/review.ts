// Bringing a season up to date. It looks at how things stand, not at what has happened, so a kill loses nothing.

import { Damaged } from '../../store/damaged.ts';
import type { Season, Table, Verdict } from '../../store/season-records.ts';
import { recordsIn } from '../club/records.ts';
import { askForThread } from '../club/tables.ts';
import type { Host } from '../host.ts';
import { changeSeason } from './change.ts';
import { chaseIfDue, isAwake, isOverdue, restartClock } from './clock.ts';
import type { SeasonDraft } from './draft.ts';
import { matchOf, passOn, tend } from './games.ts';
import { matchIdOf } from './queries.ts';
import { moveOn, seedEntrants } from './rounds.ts';
import { isDrawn } from './scores.ts';
import { mendChoices } from './settings.ts';

/** Nobody is judged for time in which they could not play: the bot was removed, or a game still has no thread. */
async function isHeldUp(host: Host, season: Season): Promise<boolean> {
  if ((await host.store.retention.departures()).has(season.clubId)) return true;
  let isWaiting = false;
  for (const table of season.rounds.at(-1) ?? []) {
    const match = table.verdict ? undefined : await matchOf(host, season, table).catch(() => undefined);
    if (!match?.thread || match.status === 'finished') continue;
    await askForThread(host, match.id);
    isWaiting = true;
  }
  return isWaiting;
}

function needsReplay({ system }: Season, { seats, isReplay }: Table, { how, ranks }: Verdict): boolean {
  return system === 'knock-out' && seats.length === 2 && !isReplay && how === 'played' && isDrawn(ranks);
}

/** One game that cannot be seen to does not hold up the others. Returns what went wrong. */
async function tendRound(host: Host, draft: SeasonDraft): Promise<unknown[]> {
  const { season } = draft;
  const round = season.rounds.length - 1;
  const tables = season.rounds[round] ?? [];
  const isLate = isOverdue(draft);
  const failures: unknown[] = [];
  const ended: number[] = [];
  for (const [at, table] of tables.entries()) {
    if (table.verdict) continue;
    const verdict = await tend(host, season, table, isLate).catch((error: unknown) => {
      // Trying again would not help: it waits to be mended, or for an organiser's result.
      if (error instanceof Damaged) host.onMishap(error, matchIdOf(season, table));
      else failures.push(error);
    });
    if (verdict && needsReplay(season, table, verdict)) {
      tables[at] = { seats: table.seats.toReversed(), key: `${table.key}-replay`, isReplay: true };
      restartClock(draft);
      draft.tell({ type: 'replay', round, table: at });
      draft.askForReview();
    } else if (verdict) {
      table.verdict = verdict;
      if (table.seats.length > 1) ended.push(at);
    }
  }
  if (ended.length > 0) draft.tell({ type: 'results', round, tables: ended });
  return failures;
}

async function drawNextRound(host: Host, draft: SeasonDraft): Promise<void> {
  const { season } = draft;
  const { clubId, game } = season;
  if (season.rounds.length === 0) {
    const ladder = await recordsIn(host, clubId, game);
    seedEntrants(season, (personId) => ladder.pointsOf(personId));
  }
  await moveOn(draft);
  if (season.status === 'playing') mendChoices(draft, await host.store.library.library(clubId, game));
}

async function review(host: Host, draft: SeasonDraft): Promise<unknown[]> {
  const { season } = draft;
  season.pending = false;
  for (const table of season.untold.splice(0)) {
    // A correction is also the way past a game that cannot be read.
    await passOn(host, season, table).catch((error: unknown) => {
      if (!(error instanceof Damaged)) throw error;
    });
  }
  if (season.status !== 'playing') return [];
  if (isAwake(draft) && (await isHeldUp(host, season))) {
    restartClock(draft);
    draft.tell({ type: 'held' });
  }
  const failures = await tendRound(host, draft);
  if ((season.rounds.at(-1) ?? []).every(({ verdict }) => verdict)) await drawNextRound(host, draft);
  else chaseIfDue(draft);
  season.pending ||= failures.length > 0;
  return failures;
}

export async function reviewSeason(host: Host, id: string): Promise<void> {
  let failures: unknown[] = [];
  await changeSeason(host, id, null, async (draft) => {
    failures = await review(host, draft);
  });
  if (failures.length > 0) throw failures[0];
  host.backoff.forget(id);
}
