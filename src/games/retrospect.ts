// A game looked back on, from its log and through a spectator's eyes.
import { eventsFor, type Told } from '../engine/game.ts';
import { upTo } from '../engine/lists.ts';
import type { Deed } from '../engine/proof.ts';
import { replay } from '../engine/replay.ts';
import type { Stages } from '../engine/stages.ts';
import type { Box, Fortune } from './box.ts';

export interface Chronicled extends Deed {
  readonly events: readonly Told[];
  readonly undone: boolean;
}

export interface Frame {
  readonly view: unknown;
  readonly events: readonly unknown[];
}

/** The table at each of these lengths of the log, with what happened since the one before. */
export function* framesAt({ rules }: Box, log: readonly Chronicled[], lengths: readonly number[]): Stages<Frame[]> {
  const frames: Frame[] = [];
  let events: unknown[] = [];
  for (const { deed, state } of replay(rules, log)) {
    yield;
    if (!deed.undone) events.push(...eventsFor('spectator', deed.events));
    if (!lengths.includes(deed.number + 1)) continue;
    frames.push({ view: rules.view(state, 'spectator'), events });
    events = [];
  }
  return frames;
}

/** By seat, then by round: at the start, and after each. */
export function* strengths({ rules, chronicle }: Box, log: readonly Chronicled[], seats: number): Stages<number[][]> {
  const ends: unknown[] = [];
  for (const { state } of replay(rules, log)) {
    const { round } = rules.progress(state);
    while (ends.length < round) ends.push(state);
    // The set-up's last action is already in round 1.
    if (round === 1 && ends.length === 1) ends[0] = state;
    ends[round] = state;
    yield;
  }
  const views = ends.map((state) => rules.view(state, 'spectator'));
  return upTo(seats).map((seat) => views.map((view) => chronicle.strength(view, seat)));
}

export function luckOf({ chronicle }: Box, events: readonly unknown[], seats: number): Fortune[] {
  const totals = upTo(seats).map((seat) => ({ seat, got: 0, expected: 0 }));
  for (const { seat, got, expected } of events.flatMap((event) => chronicle.fortunes(event))) {
    const total = totals[seat];
    if (total) Object.assign(total, { got: total.got + got, expected: total.expected + expected });
  }
  return totals;
}
