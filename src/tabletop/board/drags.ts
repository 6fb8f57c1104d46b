// What a drag takes hold of, and what comes of letting go.
import { polygonContains } from 'd3-polygon';
import { type Action, action } from '../../engine/decision.ts';
import { best } from '../../engine/lists.ts';
import type { Drag, Pointer } from '../../picture/board.ts';
import { pointMeant } from '../offers.ts';
import { ahead, bearing, distance, gap, type Point } from '../point.ts';
import { margin } from '../spots.ts';
import type { Pickable } from './asks.ts';
import { once } from './chores.ts';
import { convoyOrders, shifted } from './convoy.ts';
import type { Errand } from './errand.ts';
import type { Hand } from './hand.ts';
import type { Posing } from './posing.ts';
import type { Posture } from './reading.ts';
import { dragRuler } from './ruler.ts';
import { pickAt, whyNotTarget } from './taps.ts';
import { berthAt } from './tray.ts';

/** In the page's pixels. A smaller piece is held by its middle, so that it lands just where the pointer is. */
const HELD_ANYWHERE = 24;
/** From a ship's rim to the knob that turns it. */
const KNOB_STEM = 34;
const NOTCH = 5;

function stepFrom(from: Point, to: Point): Point {
  return [to[0] - from[0], to[1] - from[1]];
}

/** `follow` is given the last place too. */
function dragOf(hand: Hand, follow: (pointer: Pointer) => Point | undefined, letGo: (pointer: Pointer) => void): Drag {
  return {
    move(pointer) {
      const watched = follow(pointer);
      hand.hidden = pointer.isTouch ? watched : undefined;
      hand.chores.stir();
    },
    drop(pointer) {
      follow(pointer);
      letGo(pointer);
      hand.release();
    },
    cancel: () => hand.release(),
  };
}

export interface Knob {
  readonly errand: Errand;
  readonly posture: Posture;
  readonly at: Point;
}

/** For a ship in hand that can be told which way to face. */
export function knobOf(hand: Hand, scale: number): Knob | undefined {
  const { subject } = hand;
  const posture = hand.reading.postureOf(subject);
  const errand = subject === undefined || posture?.heading === undefined ? undefined : hand.errandOf(subject);
  if (!posture || errand?.given.from === undefined || !(posture.isPlanned || errand.leeway.turns)) return undefined;
  return { errand, posture, at: ahead(posture.at, posture.heading ?? 0, posture.token.radius + KNOB_STEM / scale) };
}

function turn(hand: Hand, { errand, posture }: Knob): Drag {
  const carry = hand.lift(errand, posture.at, posture.heading);
  const follow = ({ at }: Pointer): undefined => {
    const facing = Math.round(bearing(posture.at, at) / NOTCH) * NOTCH;
    if (facing !== carry.facing) carry.moveTo(posture.at, 0, facing);
  };
  return dragOf(hand, follow, () => hand.place(errand, carry.settle().to));
}

/** A piece can be dropped on a friend that takes it in, or off the table. */
function dropTarget(hand: Hand, tag: number, pointer: Pointer): Action | undefined {
  const { asks, view } = hand.reading;
  const leaving = asks.actors.get(tag)?.find(({ verb }) => verb === hand.outfit.parts.leaving);
  if (leaving && margin(view.table, { at: pointer.at, radius: 0 }) < 0) return action(leaving.verb, { from: tag });
  const hit = hand.stage.pieceAt(pointer);
  return hit && hit.fromBase <= 0 ? pickAt(asks.targetsOf(tag), pointer, hit)?.action : undefined;
}

function move(hand: Hand, tag: number, errand: Errand, pressed: Pointer): Drag {
  const { token } = errand;
  const planned = hand.reading.postureOf(tag);
  const places = [...(planned ? [planned.at] : []), ...(token?.onTable ? [token.at] : [])];
  const [from = pressed.at] = best(places, (at) => -distance(at, pressed.at));
  const isLarge = errand.isUnit || errand.leeway.radius * pressed.scale > HELD_ANYWHERE;
  const grip: Point = isLarge ? stepFrom(pressed.at, from) : [0, 0];
  hand.select([tag]);
  const carry = hand.lift(errand, from, token?.onTable ? undefined : planned?.heading);
  const follow = ({ at, reach }: Pointer): Point => {
    carry.moveTo(shifted(at, grip), reach);
    return at;
  };
  return dragOf(hand, follow, (pointer) => {
    const target = dropTarget(hand, tag, pointer);
    if (target) hand.choose(target);
    else hand.place(errand, carry.settle().to);
  });
}

/** An objective or a work that waits for its Confirm. */
function moveThing(hand: Hand, pressed: Pointer): Drag | undefined {
  const { errand, desk } = hand;
  const from = errand && !errand.token && pointMeant(errand.view.table, desk.begun?.args.to, undefined);
  if (!from || distance(from, pressed.at) > pressed.reach + errand.leeway.radius) return undefined;
  const carry = hand.lift(errand, from);
  const follow = ({ at, reach }: Pointer): Point => {
    carry.moveTo(at, reach);
    return at;
  };
  return dragOf(hand, follow, () => hand.place(errand, carry.settle().to));
}

function aim(hand: Hand, from: number): Drag {
  const { reading, stage, desk } = hand;
  const pickUnder = (pointer: Pointer): Pickable | undefined =>
    pickAt(reading.asks.targetsOf(from), pointer, stage.pieceAt(pointer));
  const tell = (pick: Pickable | undefined, target: number | undefined): void => {
    if (pick) desk.say({ text: hand.oddsOf(pick.action).join('\n') });
    else desk.say(target === undefined ? undefined : whyNotTarget(hand, from, target));
  };
  hand.select([from]);
  const follow = (pointer: Pointer): Point => {
    const target = stage.pieceAt(pointer)?.tag;
    if (target !== hand.aim?.target)
      hand.chores.start(
        'odds',
        once(() => tell(pickUnder(pointer), target)),
      );
    hand.aim = { from, at: pointer.at, target };
    return pointer.at;
  };
  return dragOf(hand, follow, (pointer) => {
    const pick = pickUnder(pointer);
    hand.chores.stop('odds');
    if (pick) hand.choose(pick.action);
    else tell(undefined, hand.aim?.target);
  });
}

function moveTogether(hand: Hand, pressed: Pointer): Drag {
  const members = hand.selected.flatMap((tag) => hand.reading.postureOf(tag) ?? []);
  const follow = ({ at }: Pointer): undefined => {
    hand.convoy = { members, step: stepFrom(pressed.at, at) };
  };
  return dragOf(hand, follow, () => sendConvoy(hand));
}

export function sendConvoy({ convoy, reading, desk }: Hand): void {
  if (!convoy) return;
  const { plan, refusals } = convoyOrders(reading, convoy.members, convoy.step);
  const [first] = refusals;
  desk.write(plan);
  const why = first && reading.captionOf(first).text;
  desk.say(why ? { text: reading.say('lasso.left', { count: refusals.length, why }), isRefusal: true } : undefined);
}

function lasso(hand: Hand, pressed: Pointer): Drag {
  const { reading, desk } = hand;
  const follow = ({ at }: Pointer): undefined => {
    hand.loop = [...(hand.loop ?? [pressed.at]), at];
  };
  return dragOf(hand, follow, () => {
    const loop = (hand.loop ?? []) as [number, number][];
    const isCaught = (tag: number): boolean =>
      reading.postureOf(tag)?.bases.some(({ at }) => polygonContains(loop, at as [number, number])) ?? false;
    const canMove = (tag: number): boolean => reading.errandOf(tag) !== undefined;
    hand.select([...reading.asks.actors.keys()].filter((tag) => isCaught(tag) && canMove(tag)));
    hand.tool = undefined;
    if (desk.begun) desk.begin(undefined);
    if (hand.selected.length === 0) desk.say({ text: reading.say('lasso.caught', { count: 0 }) });
  });
}

function moveModel(hand: Hand, posing: Posing, pressed: Pointer): Drag | undefined {
  const { bases } = posing;
  const apart = bases.map((base) => gap(base, { at: pressed.at, radius: 0 }));
  const index = apart.indexOf(Math.min(...apart));
  if ((apart[index] ?? Infinity) > pressed.reach) return undefined;
  posing.next = index;
  const judge = (): void => {
    const refusal = posing.judge();
    hand.desk.say(refusal && hand.reading.captionOf(refusal));
  };
  const follow = ({ at, reach }: Pointer): Point => {
    posing.put(index, at, reach);
    hand.chores.start('posts', once(judge));
    return at;
  };
  const drag = dragOf(hand, follow, () => {
    hand.chores.stop('posts');
    posing.next = (index + 1) % bases.length;
    hand.settlePosing(posing);
  });
  return {
    ...drag,
    cancel() {
      posing.bases = bases;
      hand.chores.start('posts', once(judge));
      drag.cancel();
    },
  };
}

/** Undefined where there is nothing to take hold of, so that the table pans. */
export function grab(hand: Hand, pressed: Pointer): Drag | undefined {
  const { reading, stage, tool, posing, selected } = hand;
  hand.release();
  if (tool === 'ruler') return dragRuler(hand, pressed);
  if (posing) return moveModel(hand, posing, pressed);
  const knob = knobOf(hand, pressed.scale);
  if (knob && distance(knob.at, pressed.at) <= pressed.reach) return turn(hand, knob);
  const thing = moveThing(hand, pressed);
  if (thing) return thing;
  const berth = berthAt(hand.berths, pressed.at, pressed.scale);
  const hit = stage.pieceAt(pressed);
  const tag = berth ? Number(berth.token.tag) : hit?.tag;
  // A finger that rests on a piece before it moves still means that piece.
  if (tool === 'lasso' || (pressed.isAdding && !berth && (!hit || hit.apart > 0))) return lasso(hand, pressed);
  if (tag === undefined) return undefined;
  if (selected.length > 1 && selected.includes(tag)) return moveTogether(hand, pressed);
  const errand = hand.errandOf(tag);
  if (errand) return move(hand, tag, errand, pressed);
  return reading.asks.targetsOf(tag).length > 0 ? aim(hand, tag) : undefined;
}
