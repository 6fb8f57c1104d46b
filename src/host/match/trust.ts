// Who has a say in the umpire's hand.
import { type Action, action, type Seat } from '../../engine/decision.ts';
import { CONCEDE } from '../../engine/game.ts';
import { moduleOf } from '../../games/index.ts';
import type { Author, Match } from '../../store/records.ts';
import { decline } from '../declined.ts';
import { findPlayer } from './queries.ts';

export const ACCEPT = action('accept');
export const OBJECT = action('object');

export function wantsReferee({ options }: Match): boolean {
  return options.trust === 'referee';
}

/** Taking a seat ends it. */
export function refereeOf(match: Match): string | undefined {
  const { refereeId } = match;
  return wantsReferee(match) && refereeId && !findPlayer(match, refereeId) ? refereeId : undefined;
}

/** Those who may still put back what the umpire's hand did on trust. */
export function objectorsIn({ game, status, state }: Match): readonly Seat[] {
  return (status === 'playing' && moduleOf(game).rules.objectors?.(state)) || [];
}

/** A player's own action lets stand what came before it. What is answered for them unseen does not. */
export function impliesAcceptance(match: Match, seat: Seat, { verb }: Action, by: Author): boolean {
  const isUnseen = by === 'forced' || by === 'order' || by === 'referee';
  return !isUnseen && ![ACCEPT.verb, OBJECT.verb, CONCEDE.verb].includes(verb) && objectorsIn(match).includes(seat);
}

/** A ruling, and a quick start's lots, are played in a player's seat, and the rules cannot tell who gave them. */
export function requireAuthority({ verb }: Action, by: Author): void {
  if (verb === 'ruling' && by !== 'referee') decline('not-asked');
  if (verb === 'lots' && by !== 'host') decline('not-asked');
}
