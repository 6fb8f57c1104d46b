// Advice for a seat, where its game allows it.
import { LRUCache } from 'lru-cache';
import type { Seat } from '../../engine/decision.ts';
import type { Tip } from '../../games/advice.ts';
import type { Match } from '../../store/records.ts';
import type { Language } from '../../text/language.ts';
import { workers } from '../../workers/workers.ts';
import { decline } from '../declined.ts';
import { pledgesOf } from '../diplomacy/word.ts';
import { decisionFor, playerAt, requireStatus, viewFor } from './queries.ts';
import { isRated } from './ranking.ts';

/** Asking again, or tapping a move, costs no second search. The same question always gets the same answer. */
const given = new LRUCache<string, Promise<Tip[]>>({ max: 500 });

export function allowsAdvice(match: Match): boolean {
  const { advice = 'unrated', origin } = match;
  return advice === 'unrated' ? !isRated(match) && origin?.kind !== 'season' : advice === 'allowed';
}

/** The worker is shown the seat's view, and nothing of the game's dice. */
export async function adviceTo(match: Match, seat: Seat, language: Language): Promise<Tip[]> {
  requireStatus(match, 'playing');
  if (!allowsAdvice(match)) decline('no-advice');
  if (!decisionFor(match, seat)) decline('nothing-to-order');
  const { serial } = playerAt(match, seat);
  const duties = pledgesOf(match, seat);
  const names = match.players.map(({ name }) => name);
  const key = JSON.stringify([match.id, seat, serial, match.version, language, names, duties.map((duty) => duty.key)]);
  const tips =
    given.get(key) ??
    workers.advise({ game: match.game, view: viewFor(match, seat), seat, seed: serial, duties, language, names });
  given.set(key, tips);
  return tips.catch((error: unknown) => {
    given.delete(key);
    throw error;
  });
}
