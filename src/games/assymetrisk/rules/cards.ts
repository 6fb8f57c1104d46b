import type { Seat } from '../../../engine/decision.ts';
import { takeLot } from '../../../engine/dice.ts';
import { must, upTo } from '../../../engine/lists.ts';
import type { Play } from './play.ts';
import { ARMS, type Card, type CardSet, type Position, SETS, type State } from './state.ts';

export const SET_SIZE = 3;
export const FULL_HAND = 5;
const FIXED_VALUES: Readonly<Record<CardSet, number>> = { infantry: 4, cavalry: 6, cannon: 8, mixed: 10 };
const RISING_VALUES = [4, 6, 8, 10, 12, 15];

export function newDeck(territories: number): Card[] {
  return [...upTo(territories).map((index) => must(ARMS[index % ARMS.length], 'arm')), 'joker', 'joker'];
}

export function handOf(state: State, seat: Seat): readonly Card[] {
  return state.hands[seat] ?? [];
}

/** Splits a hand into a set and the rest, spending a joker only where a card is missing. */
export function takeSet(hand: readonly Card[], set: CardSet): { spent: Card[]; kept: Card[] } | undefined {
  const kept = [...hand];
  const spent: Card[] = [];
  for (const wanted of set === 'mixed' ? ARMS : [set, set, set]) {
    const card = kept.includes(wanted) ? wanted : 'joker';
    if (!kept.includes(card)) return undefined;
    spent.push(...kept.splice(kept.indexOf(card), 1));
  }
  return { spent, kept };
}

/** The most valuable first. */
export function setsIn(hand: readonly Card[]): CardSet[] {
  return hand.length < SET_SIZE ? [] : SETS.filter((set) => takeSet(hand, set));
}

export function setValue({ rules, setsTraded }: Position, set: CardSet): number {
  if (rules.cards === 'fixed') return FIXED_VALUES[set];
  return RISING_VALUES[setsTraded] ?? 15 + 5 * (setsTraded - RISING_VALUES.length + 1);
}

export function giveCards(play: Play, seat: Seat, cards: readonly Card[]): void {
  if (cards.length === 0) return;
  play.update({ hands: play.state.hands.with(seat, [...handOf(play.state, seat), ...cards]) });
  play.whisper(seat, { type: 'cards', cards });
}

export function drawCard(play: Play, seat: Seat): void {
  if (play.state.deck.length === 0) play.update({ deck: play.state.discards, discards: [] });
  const deck = [...play.state.deck];
  if (deck.length === 0) return;
  const card = takeLot(play.dice, deck);
  play.update({ deck });
  play.announce({ type: 'drew', seat });
  giveCards(play, seat, [card]);
}
