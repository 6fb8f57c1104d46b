// The exact odds of fire, before it is opened.

import type { Action, Seat } from '../../../engine/decision.ts';
import type { Forecast } from '../../../tabletop/words/script.ts';
import type { Speaker } from '../../../tabletop/words/speaker.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import { volleyOdds } from '../orders/chances.ts';
import { bestShot } from '../orders/targets.ts';
import type { Shot } from '../rules/attack.ts';
import { gunName } from '../rules/fire.ts';
import { shotsAt } from '../rules/gunnery.ts';
import { afloat, foesOf, type Ship, type Table, tagged, type View } from '../rules/state.ts';

const en = {
  hit: '{hit, number, percent} to hit, {damage, number, ::.0} damage on average',
  crippled: '{crippled, number, percent} crippled',
  destroyed: '{destroyed, number, percent} destroyed',
};

const fr: typeof en = {
  hit: 'touche à {hit, number, percent}, {damage, number, ::.0} {damage, plural, one {dégât} other {dégâts}} en moyenne',
  crippled: 'endommagé à {crippled, number, percent}',
  destroyed: 'détruit à {destroyed, number, percent}',
};

const phrases = new Phrasebook({ en, fr });

/** Were each weapon to keep the target that is best now. */
function atWill(table: Table, ship: Ship): Shot[] {
  const shots = foesOf(table, ship).flatMap((foe) => shotsAt(table, ship, foe));
  const guns = new Set(shots.map(({ gun }) => gun.key));
  return [...guns].map((key) =>
    bestShot(
      table,
      shots.filter(({ gun }) => gun.key === key),
    ),
  );
}

export function shotsMeant(table: Table, seat: Seat, { verb, args }: Action): Shot[] {
  const ships = afloat(table, seat);
  if (verb === 'volley') return ships.flatMap((ship) => atWill(table, ship));
  const target = tagged(table, args.to);
  if ((verb !== 'fire' && verb !== 'split') || target?.berth !== 'table') return [];
  return ships
    .filter(({ tag }) => args.from === 'all' || args.from === tag)
    .flatMap((ship) => shotsAt(table, ship, target))
    .filter(({ gun }) => [undefined, 'all', gunName(gun)].includes(args.with?.toString()));
}

export function forecast(
  { view: { table }, voice }: Pick<Speaker<View>, 'view' | 'voice'>,
  seat: Seat,
  attack: Action,
): Forecast[] {
  const say = phrases.in(voice.language);
  return volleyOdds(table, shotsMeant(table, seat, attack)).map(({ target, odds }) => {
    const fates = (['crippled', 'destroyed'] as const).filter((fate) => odds[fate] > 0);
    return { target: target.tag, odds: (['hit', ...fates] as const).map((key) => say(key, { ...odds })).join(' · ') };
  });
}
