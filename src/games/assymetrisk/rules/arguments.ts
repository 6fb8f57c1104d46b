// Unchecked arguments become legal values here, or are refused.
import type { Seat, Value } from '../../../engine/decision.ts';
import type { Territory } from './board.ts';
import { isPresent, regimentsOf } from './position.ts';
import { type Reason, refuse } from './refusals.ts';
import type { Position } from './state.ts';

type Given = Value | undefined;

export function isWhole(value: Given, min: number, max: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

export function readTerritory(position: Position, value: Given): Territory {
  if (typeof value === 'string' && Object.hasOwn(position.regiments, value)) return value;
  return refuse(1, 'no-territory');
}

/** A territory where the seat has a regiment. */
export function readHeld(position: Position, seat: Seat, value: Given, rule: number): Territory {
  const territory = readTerritory(position, value);
  return isPresent(position, seat, territory) ? territory : refuse(rule, 'absent', { territory });
}

/** A territory where the seat has a regiment to spare. */
export function readBase(position: Position, seat: Seat, value: Given, rule: number): Territory {
  const territory = readHeld(position, seat, value, rule);
  return regimentsOf(position, seat, territory) > 1 ? territory : refuse(rule, 'too-few', { territory });
}

export function readCount(value: Given, min: number, max: number, rule: number): number {
  if (isWhole(value, min, max)) return value;
  return typeof value === 'number' ? refuse(rule, 'count', { min, max, count: value }) : refuse(rule, 'no-count');
}

export function readSeat(value: Given, among: readonly Seat[], rule: number, reason: Reason): Seat {
  return among.find((seat) => seat === value) ?? refuse(rule, reason);
}
