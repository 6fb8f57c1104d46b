// What a computer player knows and feels. Nothing of it is stored: it follows from the game's secret and its pacts.
import { createHmac } from 'node:crypto';
import type { Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import { type Character, type Mind, TEMPERAMENTS, type Temperament } from '../../games/character.ts';
import { moduleOf } from '../../games/index.ts';
import type { Agreement } from '../../store/diplomacy-records.ts';
import type { Match } from '../../store/records.ts';
import { playerAt, stillPlaying } from '../match/queries.ts';
import { pledgesOf } from './word.ts';

export function characterIn({ game }: Match): Character | undefined {
  return moduleOf(game).computerPlayer.character;
}

/** As hidden as the dice are, until the end. A person's seat has none, even on autopilot. */
export function temperamentOf(match: Match, seat: Seat): Temperament | undefined {
  if (!playerAt(match, seat).computer || !characterIn(match)) return undefined;
  const lot = createHmac('sha256', match.secret).update(`temperament:${seat}`).digest().readUInt32BE(0);
  return must(TEMPERAMENTS[lot % TEMPERAMENTS.length], 'temperament');
}

/** A secret ballot is held against nobody, nor is a forerunner's breach or a stand-in's. */
function traitorsTo(match: Match, pacts: readonly Agreement[]): Seat[] {
  const breaches = pacts.flatMap(({ breaches = [] }) => breaches).filter((each) => !each.isUnseen && !each.isByStandIn);
  return stillPlaying(match).filter((seat) =>
    breaches.some((breach) => breach.seat === seat && breach.logged > (playerAt(match, seat).since ?? 0)),
  );
}

export function mindOf(match: Match, seat: Seat): Mind | undefined {
  const temperament = temperamentOf(match, seat);
  if (!temperament) return undefined;
  const traitors = (isKnown: (pact: Agreement) => boolean): Seat[] =>
    traitorsTo(match, match.pacts.filter(isKnown)).filter((other) => other !== seat);
  return {
    seat,
    temperament,
    duties: pledgesOf(match, seat),
    grudges: traitors(({ members }) => members.includes(seat)),
    suspects: traitors(({ isProclaimed }) => isProclaimed === true),
  };
}
