// How near a side is to each victory (AM-18 to AM-20).
import type { Seat } from '../../../engine/decision.ts';
import { sum, upTo } from '../../../engine/lists.ts';
import type { Language } from '../../../text/language.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import { lossesToWin } from '../rules/ending.ts';
import { countOf, isAttacker, seatOf, type Table } from '../rules/state.ts';

const words = new Phrasebook({
  en: {
    attack: 'enemies out of action {has}/{needs}, by turn {limit}',
    defence: 'escaped {has}/{needs} · enemy losses {felled}/{quarter}, for a rout test',
  },
  fr: {
    attack: 'ennemis hors de combat {has}/{needs}, d’ici le tour {limit}',
    defence: 'échappés {has}/{needs} · pertes ennemies {felled}/{quarter}, pour un test de déroute',
  },
});

export function victories(table: Table, seat: Seat, language: Language): string {
  const say = words.in(language);
  const ambushed = seatOf(table, 'ambushed');
  const needs = lossesToWin(table);
  if (isAttacker(table, seat))
    return say('attack', { has: Math.min(needs, countOf(table, ambushed, 'out')), needs, limit: table.turnLimit });
  const attackers = upTo(table.seats).filter((each) => isAttacker(table, each));
  const quarterOf = (band: Seat): number => Math.ceil(countOf(table, band) / 4);
  const escapes = countOf(table, ambushed) - needs + 1;
  return say('defence', {
    has: Math.min(escapes, countOf(table, ambushed, 'gone')),
    needs: escapes,
    felled: sum(attackers.map((band) => Math.min(quarterOf(band), countOf(table, band, 'out')))),
    quarter: sum(attackers.map(quarterOf)),
  });
}
