// Brings a game in progress up to today's rules, by an entry in its log.
import { must } from '../../engine/lists.ts';
import { upgradeAction } from '../../engine/replay.ts';
import { moduleOf } from '../../games/index.ts';
import { editionsOf, isSound, upgrade } from '../../games/versions.ts';
import { Damaged } from '../../store/damaged.ts';
import type { Match, UndoHistory } from '../../store/records.ts';
import type { Draft } from './draft.ts';
import { stateBeforeLastStep } from './undo.ts';

/** States are never changed in place, so each needs checking only once. */
const checked = new WeakSet<object>();

export function trustState({ state }: Match): void {
  if (typeof state === 'object' && state !== null) checked.add(state);
}

export function requireSoundState(match: Match): void {
  const { id, game, format, state, status } = match;
  if (format > moduleOf(game).versions.latest) throw new Damaged(`Game ${id} comes from a newer release`);
  if (state === null ? status !== 'playing' : checked.has(state as object)) return;
  if (!isSound(game, format, state)) throw new Damaged(`Game ${id} has a damaged state`);
  trustState(match);
}

export function isOutdated({ game, format, state }: Match): boolean {
  return state !== null && format < moduleOf(game).versions.latest;
}

/** A finished game's hash is published, so nothing more is logged: it is only read as today's rules would have it. */
export function upgradeInPlace(match: Match): ReturnType<typeof upgrade>['news'] {
  const { version, state, news } = upgrade(match.game, match.format, match.state);
  match.format = version;
  match.state = state;
  return news;
}

/** The last step can still be undone. Those before it would have to be played again under other rules. */
function upgradedHistory({ game, format, undo }: Match): UndoHistory | null {
  if (!undo) return null;
  const before = stateBeforeLastStep(must(editionsOf(game).rules(format), 'rules'), undo);
  return { seat: undo.seat, state: upgrade(game, format, before).state, steps: undo.steps.slice(-1), isUpgraded: true };
}

export function upgradeMatch(draft: Draft): void {
  const { match } = draft;
  const { format: from, version } = match;
  try {
    match.undo = upgradedHistory(match);
  } catch (error) {
    draft.mishaps.push(error);
    match.undo = null;
  }
  const news = upgradeInPlace(match);
  // It has yet to read its players' hours, and today's rules may ask seats that have no clock.
  match.wakeAt = 0;
  draft.log(null, 'host', upgradeAction(from, match.format));
  if (news.length === 0) {
    // Nothing public has happened.
    match.version = version;
    return;
  }
  const facts = { news: news.map((line) => line[match.language]).join(' ') };
  draft.notifyAtOnce('upgraded', [], facts);
}
