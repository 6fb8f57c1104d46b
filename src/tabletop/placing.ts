// Putting a piece somewhere: the offer made to a player, and the move asked of a heuristic.
import { type Args, type NamedField, type Nudge, oneOf, type Value } from '../engine/decision.ts';
import type { Refusal } from '../engine/game.ts';
import { must } from '../engine/lists.ts';
import { nudgesFor, type Origin, openField, type Proposal } from './offers.ts';
import { type Piece, placeOf, tagsOf } from './pieces.ts';
import type { Play } from './play.ts';
import type { Point } from './point.ts';
import { insist, refuse } from './refusals.ts';
import type { TableSpec } from './spec.ts';
import type { Extent } from './spots.ts';

interface PlaceOffer<Verb> {
  readonly verb: Verb;
  readonly fields: readonly NamedField<'from' | 'to'>[];
  preview(args: Args): Nudge[][];
}

/** Which piece, then where to. `origin` is where a path would start. */
export function placeOffer<Verb extends string, Each extends Piece>(
  verb: Verb,
  extent: Extent,
  pieces: readonly Each[],
  propose: (piece: Each) => readonly Proposal[],
  origin: (piece: Each) => Origin,
): PlaceOffer<Verb> {
  const named = ({ from }: Args): Each =>
    must(
      pieces.find(({ tag }) => tag === Number(from)),
      'piece',
    );
  return {
    verb,
    fields: [oneOf('from', tagsOf(pieces)), openField('to', (given) => propose(named(given)))],
    preview: (args) => nudgesFor(extent, origin(named(args)), args),
  };
}

/** A move keeps a point in two numbers, since text would round it. */
export function pointOf({ x, y }: { readonly x?: Value; readonly y?: Value }, unreadable: Refusal): Point {
  return Number.isFinite(x) && Number.isFinite(y) ? [Number(x), Number(y)] : refuse(unreadable);
}

interface PlacingSpec extends TableSpec {
  readonly moves: { place: ['from', 'x', 'y'] };
}

/** The legal point where a heuristic puts a piece, logged as the move `place`; undefined if it finds none. */
export function choosePlace<S extends TableSpec>(
  play: Play<S>,
  piece: Piece,
  heuristic: (heuristics: S['heuristics']) => Point | undefined,
  unreadable: Refusal,
  check: (at: Point) => Refusal | undefined,
): Point | undefined {
  const move = (play as unknown as Play<PlacingSpec>).chooseIfAny(['place'], (heuristics) => {
    const at = heuristic(heuristics);
    return at && { verb: 'place', args: { from: piece.tag, ...placeOf({ at }) } };
  });
  if (!move) return undefined;
  if (move.args.from !== piece.tag) refuse(unreadable);
  const at = pointOf(move.args, unreadable);
  insist(check(at));
  return at;
}
