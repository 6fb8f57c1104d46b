// The exact odds of an attack, before it is made.

import type { Action, Args, Seat } from '../../../engine/decision.ts';
import { chanceOfReaching, meanOf, rollOf } from '../../../tabletop/effects/amounts.ts';
import { numbersOf } from '../../../tabletop/pieces.ts';
import type { Forecast } from '../../../tabletop/words/script.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import { openGuns, openTargets } from '../orders/aims.ts';
import { blowsAt, strikeMove } from '../orders/fight.ts';
import { salvosOf, volleyAt } from '../orders/volley.ts';
import { artilleryStrike } from '../rules/artillery.ts';
import type { Attack } from '../rules/attack.ts';
import { blowsOf } from '../rules/blows.ts';
import { chanceToReach } from '../rules/charges.ts';
import { meleeChoices, readStrike } from '../rules/fight.ts';
import { effectsOn } from '../rules/gathering.ts';
import { oddsOf } from '../rules/odds.ts';
import { castable, powerTargets } from '../rules/powers.ts';
import { BASIC, EMPOWERED_ON, testRoll } from '../rules/psychic.ts';
import { fielded, isEngaged, passengersOf, type Table, tagged, type Unit } from '../rules/state.ts';
import { shooters } from '../rules/targets.ts';
import type { Speaker } from './phrases.ts';

const en = {
  harm: '{harm, number, percent} to harm · on average {several, select, true {{models, number, ::.0} slain} other {{wounds, number, ::.0} wounds}}',
  destroy: '{destroy, number, percent} destroyed',
  reach: '{chance, number, percent} to reach',
  overwatch: 'overwatch costs {wounds, number, ::.0} wounds',
  blows: 'deals {wounds, number, ::.0} if all strike',
  cast: '{chance, number, percent} to cast',
  mortal: '{wounds, number, ::.0} mortal wounds on average, unless denied',
};

const fr: typeof en = {
  harm: 'blesse à {harm, number, percent} · en moyenne {several, select, true {{models, number, ::.0} {models, plural, one {tué} other {tués}}} other {{wounds, number, ::.0} PV}}',
  destroy: 'détruit à {destroy, number, percent}',
  reach: 'atteint à {chance, number, percent}',
  overwatch: 'l’alerte coûte {wounds, number, ::.0} PV',
  blows: 'inflige {wounds, number, ::.0} si tous frappent',
  cast: 'réussit à {chance, number, percent}',
  mortal:
    '{wounds, number, ::.0} {wounds, plural, one {blessure mortelle} other {blessures mortelles}} en moyenne, sauf abjuration',
};

/** A smaller chance would read as 0%. */
const LEAST_TOLD = 0.005;

const phrases = new Phrasebook({ en, fr });

interface Aimed {
  readonly target: Unit;
  readonly attacks: readonly Attack[];
}

/** Were each unit to keep the targets that it has now. */
function volley(table: Table, seat: Seat): Aimed[] {
  const [task] = table.agenda;
  const charger = task?.name === 'overwatch' ? tagged(table, task.facts.piece) : undefined;
  if (charger && task?.name === 'overwatch') return [overwatch(table, charger, numbersOf(task.facts.pieces))];
  return (task?.name === 'shooting' ? shooters(table, seat) : []).flatMap((unit) =>
    salvosOf(table, unit).map(({ target, uses }) => ({ target, attacks: uses })),
  );
}

function overwatch(table: Table, charger: Unit, tags: readonly number[]): Aimed {
  const free = tags.flatMap((tag) => tagged(table, tag) ?? []).filter((unit) => !isEngaged(table, unit));
  const firing = free.flatMap((unit) => [unit, ...passengersOf(table, unit)]);
  return { target: charger, attacks: firing.flatMap((unit) => volleyAt(table, unit, charger, 'overwatch')) };
}

function fire(table: Table, unit: Unit, target: Unit, { with: gun = 'all', count }: Partial<Args>): Aimed {
  const shots =
    gun === 'all'
      ? openTargets(table, unit).find((each) => each.target === target)?.shots
      : openGuns(table, unit, target).get(gun);
  return { target, attacks: shots?.slice(0, Number(count) || undefined) ?? [] };
}

/** Of the models that are in reach now. */
function blows(table: Table, unit: Unit, chosen: Unit | undefined, { with: arm = 'best' }: Partial<Args>): Aimed[] {
  const move = strikeMove(table, unit, chosen, meleeChoices(table, unit).get(arm));
  const salvos = move ? readStrike(table, unit, move.args) : [];
  return salvos.map((salvo) => ({ target: salvo.target, attacks: blowsOf(table, unit, salvo) }));
}

function aimedBy(table: Table, seat: Seat, { verb, args }: Action): Aimed[] {
  const [task] = table.agenda;
  const unit = tagged(table, task?.name === 'strike' ? task.facts.piece : args.from);
  const named = tagged(table, args.to);
  const target = named?.status === 'table' ? named : undefined;
  if (verb === 'volley') return volley(table, seat);
  if (verb === 'artillery') return target ? [{ target, attacks: [artilleryStrike(table, target)] }] : [];
  if (!unit || unit.status === 'destroyed' || unit.status === 'reserve') return [];
  if (verb === 'fight' || task?.name === 'strike') return blows(table, unit, target, args);
  return target && (verb === 'fire' || verb === 'split') ? [fire(table, unit, target, args)] : [];
}

/** For each unit that an action would strike, the odds of all its attacks on that unit. */
export function oddsByTarget(
  table: Table,
  seat: Seat,
  attack: Action,
): { target: Unit; odds: ReturnType<typeof oddsOf> }[] {
  const aimed = aimedBy(table, seat, attack).filter(({ attacks }) => attacks.length > 0);
  return [...new Set(aimed.map(({ target }) => target))].map((target) => {
    const attacks = aimed.flatMap((each) => (each.target === target ? each.attacks : []));
    return { target, odds: oddsOf(table, attacks, target) };
  });
}

function charge({ view: { table }, voice }: Speaker, unit: Unit, tags: readonly number[]): Forecast[] {
  const say = phrases.in(voice.language);
  const cost = oddsOf(table, overwatch(table, unit, tags).attacks, unit).wounds;
  const targets = tags.flatMap((tag) => tagged(table, tag) ?? []).filter(({ status }) => status === 'table');
  const charged: Unit = { ...unit, deeds: [...unit.deeds, 'charged'], quarry: tags };
  return targets.map((target) => {
    const parts = [
      say('reach', { chance: chanceToReach(table, unit, target) }),
      cost > 0 && say('overwatch', { wounds: cost }),
      say('blows', { wounds: oddsOf(table, blowsAt(table, charged, target), target).wounds }),
    ];
    return { target: target.tag, odds: parts.filter(Boolean).join(' · ') };
  });
}

function power({ view: { table }, voice }: Speaker, unit: Unit, index: number, named?: Unit): Forecast[] {
  const say = phrases.in(voice.language);
  const known = castable(table, unit).get(index);
  const target = known && (index === BASIC ? powerTargets(table, unit, known)[0] : named);
  if (!known || !target) return [];
  const { charge: needs, amount, empowered = amount } = known;
  const roll = { ...testRoll(table, unit, 'casting'), enough: needs };
  const chance = chanceOfReaching(roll, needs);
  const parts = [say('cast', { chance })];
  if (known.effect === 'mortal') {
    const changes = index === BASIC ? effectsOn(table, unit, 'smite-damage', target) : [];
    const meanWith = (dice: string): number => meanOf(rollOf(changes, 'smite-damage', dice));
    const strong = chanceOfReaching(roll, Math.max(needs, EMPOWERED_ON));
    parts.push(say('mortal', { wounds: (chance - strong) * meanWith(amount) + strong * meanWith(empowered) }));
  }
  return [{ piece: unit.tag, target: target.tag, odds: parts.join(' · ') }];
}

export function forecast(speaker: Speaker, seat: Seat, attack: Action): Forecast[] {
  const { table } = speaker.view;
  const { verb, args } = attack;
  const units = fielded(table, seat).filter(({ tag }) => args.from === 'all' || args.from === tag);
  if (verb === 'smite') return units.flatMap((unit) => power(speaker, unit, BASIC));
  if (verb === 'cast') return units.flatMap((unit) => power(speaker, unit, Number(args.name), tagged(table, args.to)));
  if (verb === 'charge') return units.flatMap((unit) => charge(speaker, unit, numbersOf(args.to)));
  return oddsByTarget(table, seat, attack).map(({ target, odds }) => {
    const several = target.models.length > 1;
    const say = phrases.in(speaker.voice.language);
    const fate = odds.destroy >= LEAST_TOLD ? [say('destroy', { ...odds })] : [];
    return { target: target.tag, odds: [say('harm', { ...odds, several }), ...fate].join(' · ') };
  });
}
