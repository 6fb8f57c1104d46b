// Who can strike whom in a fight, and with what (BR-31).

import { must } from '../../../engine/lists.ts';
import { type Active, doing, forbidding } from '../../../tabletop/effects/active.ts';
import { type Roll, rollOf } from '../../../tabletop/effects/amounts.ts';
import { within } from '../../../tabletop/point.ts';
import { armOf, basicsOf, type Encounter, effectsFor, encounterOf, hitCheck } from './aiming.ts';
import { NEVER, type Weapon } from './army.ts';
import type { Attack } from './attack.ts';
import { weaponEffects } from './book.ts';
import { Crowd, crowdOf } from './crowd.ts';
import { alteredScore } from './figures.ts';
import { effectsAgainst } from './gathering.ts';
import type { Salvo } from './moves.ts';
import {
  areAlike,
  COMBAT_RANGE,
  did,
  is,
  kindOf,
  type Model,
  opponentsOf,
  profileOf,
  type Table,
  type Unit,
} from './state.ts';
import { BARE_HANDS, isRanged } from './weapons.ts';

/** A charger strikes only what it charged. */
export function fightTargets(table: Table, unit: Unit): Unit[] {
  const isQuarry = ({ tag }: Unit): boolean => !did(unit, 'charged') || unit.quarry.includes(tag);
  return opponentsOf(table, unit).filter(
    (foe) => isQuarry(foe) && !forbidding(effectsAgainst(table, unit, 'fight', foe), 'fight'),
  );
}

/** The models that touch the target, or a comrade who does. */
export function modelsInReach({ models }: Unit, target: Unit): Model[] {
  const enemies = crowdOf(target.models);
  const front = new Crowd(models.filter((model) => within(enemies.gapTo(model), COMBAT_RANGE)));
  return models.filter((model) => within(front.gapTo(model), COMBAT_RANGE));
}

function isOnlyExtra(weapon: Weapon): boolean {
  return weaponEffects(weapon).some(({ effect }) => effect.does === 'extra-attacks' && effect.only);
}

/** Those that a model may make its own attacks with. None for a model that cannot fight. */
export function meleeWeapons(table: Table, unit: Unit, model: Model): Weapon[] {
  if (profileOf(table, unit, model).WS >= NEVER) return [];
  return [
    ...kindOf(table, unit, model).weapons.filter((weapon) => !isRanged(weapon) && !isOnlyExtra(weapon)),
    BARE_HANDS,
  ];
}

/** What only shooting has a use for. */
const OF_SHOOTING = [
  'BS',
  'overwatch',
  'range',
  'rapid-fire',
  'move-and-fire',
  'advance-and-fire',
  'as-assault',
  'ignore-cover',
];

/** With all of the model's own attacks. */
function describeBlow(encounter: Encounter, model: Model, weapon: Weapon): Attack {
  const { table, unit, target } = encounter;
  const { WS, S, A } = profileOf(table, unit, model);
  const arm = armOf(weapon, S, 0);
  const effects = effectsFor(encounter, model, arm).filter(
    ({ effect }) => !('what' in effect && OF_SHOOTING.includes(effect.what)),
  );
  // A weapon's shots are its attacks too.
  const onAttacks = effects.map((active): Active => {
    const { effect } = active;
    if ('what' in effect && effect.what === 'A') return { ...active, effect: { ...effect, what: 'shots' } };
    return active;
  });
  return Object.assign(basicsOf(encounter, model, arm, effects), {
    count: rollOf(onAttacks, 'shots', A),
    rate: 1,
    toHit: is(table, target, 'building') ? undefined : hitCheck(effects, alteredScore(effects, 'WS', WS)),
  });
}

function withCount(blow: Attack, count: Roll): Attack {
  return { ...blow, count };
}

function limitOf({ effects }: Attack): number {
  return Math.min(...doing(effects, 'most-attacks').map(({ effect }) => effect.count));
}

/** Attacks beyond a weapon's limit are made with the model's first weapon that has none. */
function ownBlows(encounter: Encounter, model: Model, weapon: Weapon): Attack[] {
  const blow = describeBlow(encounter, model, weapon);
  const most = limitOf(blow);
  if (most === Infinity) return [blow];
  const others = meleeWeapons(encounter.table, encounter.unit, model).map((other) =>
    describeBlow(encounter, model, other),
  );
  const rest = must(
    others.find((other) => limitOf(other) === Infinity),
    'weapon',
  );
  return [
    withCount(blow, { ...blow.count, most }),
    withCount(rest, { ...rest.count, by: (rest.count.by ?? 0) - most, least: 0 }),
  ];
}

function extraBlows(encounter: Encounter, model: Model): Attack[] {
  const givesExtra = (weapon: Weapon): boolean =>
    !isRanged(weapon) && doing(weaponEffects(weapon), 'extra-attacks').length > 0;
  return kindOf(encounter.table, encounter.unit, model)
    .weapons.filter(givesExtra)
    .flatMap((weapon) => {
      const blow = describeBlow(encounter, model, weapon);
      return doing(blow.effects, 'extra-attacks').map(({ effect }) => withCount(blow, { amount: effect.count }));
    });
}

/** A model's own attacks, made with this weapon. */
export function blowsWith(table: Table, unit: Unit, model: Model, weapon: Weapon, target: Unit): Attack[] {
  return ownBlows(encounterOf(table, unit, target, false), model, weapon);
}

/** Each model's attacks with its chosen weapon, then its extra ones. Models alike strike from the first one's place. */
export function blowsOf(table: Table, unit: Unit, { target, uses }: Salvo): Attack[] {
  const models = uses.map(({ model }) => must(unit.models[model], 'model'));
  const encounter = encounterOf(table, unit, target, false);
  const described: { striker: Model; arm: number; blows: Attack[] }[] = [];
  const describe = (striker: Model, arm: number): Attack[] => {
    const weapon = must(meleeWeapons(table, unit, striker)[arm], 'weapon');
    const blows = [...ownBlows(encounter, striker, weapon), ...extraBlows(encounter, striker)];
    described.push({ striker, arm, blows });
    return blows;
  };
  return uses.flatMap(({ model, arm }) => {
    const own = must(unit.models[model], 'model');
    const striker = models.find((other) => areAlike(own, other)) ?? own;
    const blows =
      described.find((each) => each.striker === striker && each.arm === arm)?.blows ?? describe(striker, arm);
    return blows.map((blow) => (blow.endangers ? { ...blow, endangers: own } : blow));
  });
}
