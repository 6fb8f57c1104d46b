// What a tap means, given what is in hand.
import { action } from '../../engine/decision.ts';
import { best } from '../../engine/lists.ts';
import { nearestAction } from '../../engine/steps.ts';
import type { Caption, Pointer } from '../../picture/board.ts';
import { gap } from '../point.ts';
import type { Pickable } from './asks.ts';
import type { Errand } from './errand.ts';
import type { Hand } from './hand.ts';
import { tapRuler } from './ruler.ts';
import type { Hit } from './stage.ts';
import { berthAt } from './tray.ts';

/** The spot under the pointer, or else the piece. A spot may be one model of a unit. */
export function pickAt(picks: readonly Pickable[], { at, reach }: Pointer, hit: Hit | undefined): Pickable | undefined {
  const apart = ({ spot }: Pickable): number => (spot ? gap(spot, { at, radius: 0 }) : Infinity);
  const near = picks.filter((pick) => apart(pick) <= reach);
  return best(near, (pick) => -apart(pick))[0] ?? picks.find(({ tag }) => hit && tag === hit.tag);
}

/** Why a piece cannot act on an enemy, if it has a way to act on any. */
export function whyNotTarget({ reading, outfit }: Hand, from: number | undefined, to: number): Caption | undefined {
  const { asks, now, view } = reading;
  const target = reading.token(to);
  const offer = asks.actors.get(from ?? 0)?.[0];
  const isAimed = offer && !asks.isPlacing(offer) && offer.fields.some(({ name }) => name === 'to');
  if (from === undefined || !isAimed || !target || !outfit.drill.isFoe(view, Number(view.viewer), target))
    return undefined;
  const refusal = now.check(action(offer.verb, nearestAction(offer, { from, to })));
  return refusal && reading.captionOf(refusal);
}

/** While pieces are being set down side by side, only a base itself is in the way: its marker is far larger. */
export function isOpenGround(errand: Errand, hit: Hit | undefined): boolean {
  if (!hit) return true;
  const isFoe = errand.foes.some(({ tag }) => tag === hit.tag);
  if (isFoe && errand.token?.heading !== undefined) return true;
  return (errand.token?.onTable && !isFoe ? hit.apart : hit.fromBase) > 0;
}

function take(hand: Hand, tag: number, isAdding: boolean): void {
  const { reading, desk, selected } = hand;
  const { asks } = reading;
  const isSelected = selected.includes(tag);
  if (isAdding && reading.errandOf(tag)) {
    const others = selected.filter((other) => other !== tag && reading.errandOf(other));
    hand.select(isSelected ? others : [...others, tag]);
    return;
  }
  const [offer] = asks.actors.get(tag) ?? [];
  const isAllItNeeds = offer && !asks.placingFor(tag) && asks.targetsOf(tag).length === 0;
  hand.select(isSelected && selected.length === 1 && !isAllItNeeds ? [] : [tag]);
  if (isAllItNeeds) {
    hand.choose(action(offer.verb, { from: tag }));
    return;
  }
  if (desk.begun) desk.begin(undefined);
  if (hand.selected.length > 0 && !offer) desk.say(hand.card(tag));
}

export function tap(hand: Hand, pointer: Pointer): void {
  const { stage, posing, desk } = hand;
  hand.release();
  if (hand.tool === 'ruler') {
    tapRuler(hand, pointer);
    return;
  }
  const berth = berthAt(hand.berths, pointer.at, pointer.scale);
  if (berth) {
    const pick = hand.picks.find(({ tag }) => tag === berth.token.tag);
    if (pick) hand.choose(pick.action);
    else take(hand, Number(berth.token.tag), false);
    return;
  }
  if (posing) {
    posing.put(posing.next, pointer.at, pointer.reach);
    posing.next = (posing.next + 1) % posing.bases.length;
    hand.settlePosing(posing);
    return;
  }
  const { errand, actor } = hand;
  const hit = stage.pieceAt(pointer);
  const isPlacing = errand && isOpenGround(errand, hit) && !pointer.isAdding;
  const pick = pointer.isAdding ? undefined : pickAt(hand.picks, pointer, isPlacing ? undefined : hit);
  const proposal = errand && stage.proposalAt(pointer);
  const refusal = hit && !pick && whyNotTarget(hand, actor, hit.tag);
  if (proposal) hand.place(errand, proposal.value);
  else if (pick) hand.choose(pick.action);
  else if (isPlacing) hand.place(errand, errand.landingNear(pointer.at, pointer.reach).to);
  else if (refusal) desk.say(refusal);
  else if (hit) take(hand, hit.tag, pointer.isAdding);
  else hand.select([]);
}
