// What a player is playing for, and whom they must stop.
import type { Seat } from '../../../engine/decision.ts';
import { isOnlyOccupant, territoriesWhere } from '../rules/position.ts';
import { goalsOf, victoriesOf } from '../rules/victory.ts';
import type { Speaker } from './speaker.ts';

const MOST_NAMED = 8;

export function aim({ view, say }: Speaker, seat: Seat): string {
  const progress = goalsOf(view, seat).map(({ victory, has, needs }) => [victory, `${has}/${needs}`]);
  const role = seat === view.government ? 'government' : 'insurgent';
  return say(`aim.${role}`, { ...view.rules.secession, ...Object.fromEntries(progress) });
}

/** The others' proclaimed secessions that still hold (AS-36). */
export function threats(speaker: Speaker, seat: Seat): string[] {
  const { view, say } = speaker;
  return view.proclaimed
    .filter((rival) => rival !== seat && victoriesOf(view, rival).includes('secession'))
    .map((rival) => {
      const names = territoriesWhere(view, rival, isOnlyOccupant).map((id) => speaker.territory(id));
      const shown = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), '…'] : names;
      return say('aim.threat', { player: speaker.player(rival), territories: shown.join(', ') }).replace('….', '…');
    });
}
