// Offers on a table, where the legal places are endless: a few are proposed, and any can be typed or nudged to.
import type { Args, Choices, NamedField, Nudge, Value } from '../engine/decision.ts';
import type { Refusal } from '../engine/game.ts';
import type { Stance } from './leeway.ts';
import { readDestination, spellPoint, spotMeant } from './notation.ts';
import { endOf, pathOf } from './path.ts';
import { type Point, snapped } from './point.ts';
import { refuse } from './refusals.ts';
import { type Extent, middle } from './spots.ts';

/** A sensible legal choice. Its intent is worded by the phrase `intent.NAME`. */
export interface Proposal {
  readonly value: string;
  readonly intent: string;
  /** Where it ends. */
  readonly at: Point;
  readonly target?: Value;
}

export const MOST_PROPOSALS = 8;

/** Without those that end much where an earlier one does. */
export function distinct(proposals: readonly (Proposal | undefined | false)[], pitch: number): Proposal[] {
  const kept: Proposal[] = [];
  for (const each of proposals) {
    if (each && kept.every(({ at }) => Math.abs(at[0] - each.at[0]) + Math.abs(at[1] - each.at[1]) > pitch))
      kept.push(each);
  }
  return kept.slice(0, MOST_PROPOSALS);
}

export function proposeSpot(intent: string, at: Point | undefined, target?: Value): Proposal | undefined {
  return at && { intent, at, value: spellPoint(at), target };
}

/** The proposals are worked out only if somebody looks at them. */
export function openField<Name extends string>(
  name: Name,
  propose: (given: Args) => readonly Proposal[],
): NamedField<Name> {
  return {
    name,
    choices: (given): Choices => ({
      open: true,
      get values() {
        return propose(given).map(({ value }) => value);
      },
    }),
  };
}

export function field<Name extends string>(
  name: Name,
  values: (given: Args) => readonly Value[] | undefined,
  aside = false,
): NamedField<Name> {
  return {
    name,
    aside,
    choices(given) {
      const legal = values(given);
      return legal && { values: legal, usual: aside ? legal[0] : undefined };
    },
  };
}

/** Fractions read the same in every language, and decimal points do not. */
const FRACTIONS: Readonly<Record<number, string>> = { 0.25: '¼', 0.5: '½' };

/** A row of long steps and a row of short ones. */
export function spotNudges({ width, height, square }: Extent, [x, y]: Point, facing?: number): Nudge[][] {
  const arrows = [
    ['←', -1, 0],
    ['↑', 0, -1],
    ['↓', 0, 1],
    ['→', 1, 0],
  ] as const;
  const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));
  return [square / 2, Math.max(0.25, square / 20)].map((step) =>
    arrows.map(([arrow, east, south]) => ({
      label: `${arrow} ${FRACTIONS[step] ?? step}`,
      args: { to: spellPoint([clamp(x + east * step, width), clamp(y + south * step, height)], facing) },
    })),
  );
}

/** Where a typed path starts. From a bare point, “forward” is north; from nowhere, a path means nothing. */
export type Origin = Point | Stance | undefined;

function stanceOf(from: Origin): Partial<Stance> {
  return from && 0 in from ? { at: from } : (from ?? {});
}

/** The point that some text means for a piece standing at `from`; undefined if it cannot be read. */
export function pointMeant(
  extent: Extent,
  text: Value | undefined,
  from: Origin,
  isLegal: (spot: Point) => boolean = () => true,
): Point | undefined {
  const { at, heading = 0 } = stanceOf(from);
  const { point, roughly, legs } = readDestination(String(text ?? ''), extent, heading) ?? {};
  if (point) return spotMeant(extent, point, roughly, isLegal);
  return legs && at && snapped(endOf(pathOf(at, heading, legs)));
}

/** Why some text gave no point: it may be blank, or a path for a piece that is nowhere, and not unreadable at all. */
export function whyNoPoint(extent: Extent, text: Value | undefined, unreadable: Refusal): Refusal {
  const typed = String(text ?? '').trim();
  if (typed === '') return { ...unreadable, reason: 'no-place' };
  return readDestination(typed, extent) ? { ...unreadable, reason: 'no-origin' } : unreadable;
}

/** The legal point that some text means, or a refusal. */
export function readSpot(
  extent: Extent,
  text: Value | undefined,
  from: Origin,
  unreadable: Refusal,
  check: (spot: Point) => Refusal | undefined,
): Point {
  const spot = pointMeant(extent, text, from, (each) => !check(each)) ?? refuse(whyNoPoint(extent, text, unreadable));
  const refusal = check(spot);
  return refusal ? refuse(refusal) : spot;
}

export function nudgesFor(extent: Extent, from: Origin, { to }: Args): Nudge[][] {
  const at = pointMeant(extent, to, from) ?? pointMeant(extent, 'stay', from) ?? middle(extent);
  return spotNudges(extent, at, readDestination(String(to), extent)?.facing);
}
