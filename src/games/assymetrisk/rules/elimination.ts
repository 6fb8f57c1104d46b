import type { Seat } from '../../../engine/decision.ts';
import { giveCards, handOf } from './cards.ts';
import type { EventOf } from './events.ts';
import type { Play } from './play.ts';
import { isPresent, regimentsOf, territoriesWhere } from './position.ts';
import { endGame } from './victory.ts';

export function withdraw(play: Play, seat: Seat): void {
  for (const from of territoriesWhere(play.state, seat, isPresent)) {
    play.announce({ type: 'withdrawn', seat, from, count: regimentsOf(play.state, seat, from) });
  }
}

/** AS-24. Returns whether the game goes on. */
export function putOut(play: Play, seat: Seat, how: EventOf<'out'>['how']): boolean {
  const { state } = play;
  const hand = handOf(state, seat);
  play.announce({ type: 'out', seat, how });
  withdraw(play, seat);
  play.update({
    playing: state.playing.filter((other) => other !== seat),
    proclaimed: state.proclaimed.filter((other) => other !== seat),
    government: state.government === seat ? null : state.government,
    hands: state.hands.with(seat, []),
  });
  if (how === 'beaten' && state.turn) giveCards(play, state.turn.seat, hand);
  else play.update({ discards: [...state.discards, ...hand] });

  const [survivor, rival] = play.state.playing;
  if (rival === undefined) endGame(play, survivor ?? null, 'survivor');
  return rival !== undefined;
}
