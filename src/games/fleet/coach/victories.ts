// How near a side is to each victory (FL-9).
import type { Seat } from '../../../engine/decision.ts';
import type { Language } from '../../../text/language.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import { sideOf, type Table } from '../rules/state.ts';
import { survivors } from '../rules/turn.ts';

const words = new Phrasebook({
  en: {
    race: 'enemy ships destroyed {sunk}/{ships} · {destroyed, plural, one {# point} other {# points}}, counted after turn {limit}',
  },
  fr: {
    race: 'ennemis détruits {sunk}/{ships} · {destroyed, plural, one {# point} other {# points}}, décompte au tour {limit}',
  },
});

export function victories(table: Table, seat: Seat, language: Language): string {
  const ships = table.ships.filter((ship) => ship.seat !== seat && ship.class < 4).length;
  return words.in(language)('race', {
    ships,
    sunk: ships - survivors(table, 1 - seat).length,
    destroyed: sideOf(table, 1 - seat).lost,
    limit: table.turnLimit,
  });
}
