// The keyboard: arrows steer what is in hand, brackets turn a ship, and Enter puts it down.

import type { Thing } from '../../picture/board.ts';
import { middleOf } from '../../picture/plane.ts';
import { spellPoint } from '../notation.ts';
import { type Point, snapped } from '../point.ts';
import { squareOf } from '../spots.ts';
import type { Carry } from './carry.ts';
import { shifted } from './convoy.ts';
import { knobOf, sendConvoy } from './drags.ts';
import type { Errand } from './errand.ts';
import type { Hand } from './hand.ts';
import { ARROWS, TURNS } from './steering.ts';

/** With Shift, a step is this share of the usual. */
const FINE_STEP = 0.25;

/** What is on no table yet starts from a legal place. */
function startOf({ reading }: Hand, errand: Errand): Point {
  const { bounds, start } = errand.leeway;
  const { left, top, right, bottom } = bounds;
  const known = reading.postureOf(Number(errand.token?.tag))?.at ?? start?.at;
  const [proposal] = (!known && errand.outfit.planner.proposals(errand.view, errand.verb, errand.given)) || [];
  return known ?? proposal?.at ?? middleOf([left, top, right, bottom]);
}

function carryOf(hand: Hand): Carry | undefined {
  const { errand } = hand;
  return hand.carry ?? (errand && hand.lift(errand, startOf(hand, errand)));
}

function steer(hand: Hand, [east, south]: Point, share: number): boolean {
  const { posing, selected, reading } = hand;
  const stride = (pitch = 1): Point => [east * share * pitch, south * share * pitch];
  const model = posing?.bases[posing.next];
  if (posing && model) {
    posing.put(posing.next, shifted(model.at, stride(0.5)), 0);
    hand.settlePosing(posing);
    return true;
  }
  if (selected.length > 1) {
    const members = selected.flatMap((tag) => reading.postureOf(tag) ?? []);
    hand.convoy = { members, step: shifted(hand.convoy?.step ?? [0, 0], stride()) };
    return true;
  }
  const carry = carryOf(hand);
  if (!carry) return false;
  const { pitch } = carry.errand.leeway;
  const at = snapped(shifted(carry.wish, stride(pitch)));
  carry.moveTo(at, (pitch * share) / 2);
  hand.desk.show([at[0] - pitch, at[1] - pitch, at[0] + pitch, at[1] + pitch]);
  return true;
}

function turn(hand: Hand, by: number): boolean {
  const { carry } = hand;
  const heading = carry?.ghosts[0]?.heading;
  if (carry && heading !== undefined) {
    carry.moveTo(carry.wish, 0, heading + by);
    return true;
  }
  const knob = knobOf(hand, 1);
  if (knob) hand.place(knob.errand, spellPoint(knob.posture.at, (knob.posture.heading ?? 0) + by));
  return knob !== undefined;
}

function putDown(hand: Hand): boolean {
  const { carry, posing, convoy } = hand;
  if (posing) {
    posing.next = (posing.next + 1) % posing.bases.length;
    hand.desk.say(undefined);
  } else if (convoy) {
    sendConvoy(hand);
    hand.select([]);
  } else if (carry && !hand.place(carry.errand, carry.settle().to)) {
    // It stays in the air, to be steered from where it was refused.
    hand.lift(carry.errand, carry.wish, carry.facing).moveTo(carry.wish, 0);
  }
  return (posing ?? convoy ?? carry) !== undefined;
}

export function press(hand: Hand, key: string, isShifted: boolean): boolean {
  const arrow = ARROWS[key];
  const by = TURNS[key];
  if (hand.tool === 'ruler') return false;
  if (arrow) return steer(hand, arrow, isShifted ? FINE_STEP : 1);
  return by ? turn(hand, by) : key === 'Enter' && putDown(hand);
}

/** Those that can act or be chosen come first. */
export function thingsOf(hand: Hand): Thing[] {
  const { reading, stage, picks } = hand;
  const { say, speaker, asks, view } = reading;
  const { narrator } = reading.now;
  const waiting = hand.berths.map(({ token: { tag }, at }) => ({
    id: `piece-${tag}`,
    label: say('waiting', { piece: speaker.piece(tag) }),
    at,
  }));
  const spots = picks.flatMap(({ action: { verb, args }, field, value, spot }) =>
    spot
      ? [{ id: `spot-${value}`, label: narrator.choice({ verb, field, given: args }, value).label, at: spot.at }]
      : [],
  );
  const rank = (tag: number): number => {
    if (picks.some((pick) => pick.tag === tag)) return 0;
    return asks.actors.has(tag) ? 1 : 2;
  };
  const tags = reading.tokens.map(({ tag }) => Number(tag)).sort((a, b) => rank(a) - rank(b));
  const pieces = tags.flatMap((tag) => {
    const posture = reading.postureOf(tag);
    if (!posture) return [];
    const piece = speaker.piece(tag);
    const square = squareOf(view.table, posture.at);
    const label = posture.isPlanned ? say('planned', { piece, square }) : reading.lineOf(tag);
    return [{ id: `piece-${tag}`, label, at: stage.handleOf(tag, posture.bases[0]?.at ?? posture.at) }];
  });
  return [...waiting, ...spots, ...pieces];
}
