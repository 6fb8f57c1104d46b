// How near a side is to each victory (BR-4, BR-18, BR-19).
import type { Seat } from '../../../engine/decision.ts';
import type { Language } from '../../../text/language.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import { openSites } from '../rules/objectives.ts';
import { fielded, heldBy, isOneByOne, OBJECTIVES, ROUNDS, standing, type Table, toPoint } from '../rules/state.ts';
import { CONTESTED_WITHIN } from '../rules/victory.ts';

const words = new Phrasebook({
  en: {
    majority: 'objectives held {own}/{all}',
    pursuit: 'objectives taken {has}/{needs}',
    cornering:
      'cornering: {places, plural, =0 {hardly a place} one {about # place} other {about # places}} left for the next',
    hold: 'rounds held {has}/{limit}',
  },
  fr: {
    majority: 'objectifs tenus {own}/{all}',
    pursuit: 'objectifs pris {has}/{needs}',
    cornering:
      'encerclement : {places, plural, =0 {presque plus de place} one {environ # place} other {environ # places}} pour le suivant',
    hold: 'rounds tenus {has}/{limit}',
  },
});

export function victories(table: Table, seat: Seat, language: Language): string {
  const say = words.in(language);
  if (!isOneByOne(table)) return say('majority', { own: heldBy(table, seat).length, all: OBJECTIVES });
  if (seat !== table.attacker) return say('hold', { has: Math.max(0, table.round - 1), limit: ROUNDS });
  const pursuit = say('pursuit', { has: table.objectives.filter(({ taken }) => taken).length, needs: OBJECTIVES });
  // Counting places takes measuring, and matters only once the objective may fall.
  const isNear = standing(table).some(({ at }) =>
    fielded(table, seat).some((unit) => toPoint(unit, at) <= CONTESTED_WITHIN),
  );
  return isNear ? `${pursuit} · ${say('cornering', { places: openSites(table).length })}` : pursuit;
}
