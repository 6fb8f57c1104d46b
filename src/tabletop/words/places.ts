// Places and courses: in words, as they are typed, and measured between.

import type { Value } from '../../engine/decision.ts';
import { clip } from '../../text/escape.ts';
import { clamped, wholeTable } from '../leeway.ts';
import { isRelative, readDestination, spellLegs, spellPoint } from '../notation.ts';
import { pointMeant } from '../offers.ts';
import type { Leg } from '../path.ts';
import { type Base, basesOf, bearing, gap } from '../point.ts';
import type { Sight } from '../sight.ts';
import type { Token } from '../sketch.ts';
import { type Extent, margin, squareOf } from '../spots.ts';
import type { Speaker } from './speaker.ts';

/** A path's turns and runs, in order, without those of nothing. */
export function stepsOf(legs: readonly Leg[]): { kind: 'left' | 'right' | 'forward'; amount: number }[] {
  return legs
    .flatMap(({ turn, length }) => [
      { kind: turn < 0 ? 'left' : 'right', amount: Math.abs(turn) } as const,
      { kind: 'forward', amount: length } as const,
    ])
    .filter(({ amount }) => amount > 0);
}

export function describePlace(speaker: Speaker, text: string): string {
  const { table } = speaker.view;
  const destination = readDestination(text, table);
  if (!destination || !isRelative(text, table)) return speaker.voice.literal(text);
  const { point, roughly, legs = [], facing } = destination;
  const steps = stepsOf(legs).map(({ kind, amount }) => speaker.say('leg', { kind, amount: speaker.number(amount) }));
  const exactly = point && !roughly ? ` (${point.map((each) => speaker.number(each)).join(' ')})` : '';
  const place = point ? squareOf(table, point) + exactly : steps.join(', ') || speaker.say('stay');
  return facing === undefined ? place : `${place}, ${speaker.say('facing', { heading: facing })}`;
}

/** A typed square or point, spelt as an argument. */
export function spellTypedPoint(extent: Extent, text: string): string | undefined {
  const { point, roughly, facing } = readDestination(text, extent) ?? {};
  if (!point) return undefined;
  if (!roughly) return spellPoint(point, facing);
  // Not `squareOf`, which would bring a square that is off the table back onto it.
  const column = String.fromCharCode(65 + Math.floor(point[0] / extent.square));
  return `${column}${Math.ceil(point[1] / extent.square)}${spellFacing(facing)}`;
}

function spellFacing(facing: number | undefined): string {
  return facing === undefined ? '' : ` @${Math.round(facing)}`;
}

/**
 * A typed path, short enough for a button's id. Compass legs stay as typed, since only the rules know the heading. Text
 * that is no path is kept, for the rules to refuse.
 */
export function spellTypedPath(extent: Extent, text: string): string {
  const { legs, facing } = readDestination(text, extent) ?? {};
  if (!legs) return clip(text.replace(/[|~]/g, ' ').trim(), 40);
  const spelt = isRelative(text, extent) ? spellLegs(legs) + spellFacing(facing) : text.trim().replace(/[\s|]+/g, ' ');
  return clip(spelt, 56);
}

/** A piece, or else a point. */
export function baseAt(speaker: Speaker, place: Value): Base | Token {
  return speaker.token(place) ?? { at: readDestination(String(place), speaker.view.table)?.point ?? [0, 0], radius: 0 };
}

/** A path is followed from the other end of the tape, and kept on the table. */
function farEnd(speaker: Speaker, from: Value, to: Value): Value {
  const { table } = speaker.view;
  const end = readDestination(String(to), table)?.legs && pointMeant(table, to, baseAt(speaker, from));
  if (!end) return to;
  return spellPoint(clamped(wholeTable(table), end));
}

export function measure(speaker: Speaker, from: Value, to: Value, sight: (from: Base, to: Base) => Sight): string[] {
  const absent = [from, to].find((place) => speaker.token(place)?.onTable === false);
  if (absent !== undefined) return [speaker.tell('measure.off', { piece: absent })];
  const start = baseAt(speaker, from);
  const target = farEnd(speaker, from, to);
  const end = baseAt(speaker, target);
  const isOff = (place: Value): boolean =>
    !speaker.token(place) && margin(speaker.view.table, baseAt(speaker, place)) < 0;
  const outside = [from, target].find(isOff);
  if (outside !== undefined) return [speaker.say('measure.off', { piece: speaker.voice.literal(String(outside)) })];
  const gaps = basesOf(start).flatMap((one) => basesOf(end).map((other) => gap(one, other)));
  const length = speaker.length(Math.max(0, Math.min(...gaps)));
  const heading = Math.round(bearing(start.at, end.at));
  const name = (place: Value): string =>
    speaker.token(place) ? speaker.piece(place) : describePlace(speaker, String(place));
  return [
    speaker.say('measure', { from: name(from), to: name(target), length, heading }),
    speaker.say('measure.sight', { sight: sight(start, end) }),
  ];
}
