// The effects in force on a ship: of its card, its formation and its commander, and of others' auras.

import { reachesOthers } from '../../../tabletop/effects/about.ts';
import type { Active, Judge } from '../../../tabletop/effects/active.ts';
import { activesOf, applying, distinct, isBetween } from '../../../tabletop/effects/active.ts';
import { fits, folded } from '../../../tabletop/effects/keywords.ts';
import type { Keywords, Scope } from '../../../tabletop/effects/vocabulary.ts';
import { gap, within } from '../../../tabletop/point.ts';
import { abilitiesOf, BOOSTS, droidControl, VEE } from './abilities.ts';
import type { Card, Face, Weapon } from './cards.ts';
import { specialRulesOf } from './cards.ts';
import type { Ship, Table } from './state.ts';
import { afloat, cardOf, faceOf, foesOf, has } from './state.ts';

/** A ship's part in a shot. The gun is its own or its foe's. */
export interface Situation {
  readonly foe?: Ship;
  readonly gun?: Weapon;
}

const NONE: readonly Active[] = [];

interface Printed {
  readonly own: readonly Active[];
  readonly auras: readonly Active[];
  readonly keywords: ReadonlySet<string>;
}

const printed = new WeakMap<Card, Map<Face, Printed>>();

function isAura({ effect }: Active): boolean {
  return reachesOthers(effect);
}

function read(card: Card, face: Face): Printed {
  const ofWeapons = activesOf(face.weapons.flatMap(({ rules = [] }) => rules)).filter(({ effect }) => effect.to);
  const all = [...abilitiesOf(face), ...activesOf(card.rules ?? []), ...ofWeapons];
  const words = [card.name, `class ${card.class}`, ...face.abilities, ...(card.class === 4 ? ['fighter'] : [])];
  return {
    own: all.filter((active) => !isAura(active)),
    auras: all.filter(isAura),
    keywords: new Set(words.map(folded)),
  };
}

function printedOn(table: Table, ship: Ship): Printed {
  const card = cardOf(table, ship);
  const face = faceOf(table, ship);
  const known = printed.get(card)?.get(face);
  if (known) return known;
  const lists = read(card, face);
  printed.set(card, new Map(printed.get(card)).set(face, lists));
  return lists;
}

function isOfKind(table: Table, ship: Ship, keywords: Keywords | undefined): boolean {
  return fits(keywords, printedOn(table, ship).keywords);
}

const imported = new WeakMap<readonly Card[], boolean>();

/** Our own cards have none, and so are spared the search. */
function hasSpecialRules({ cards }: Table): boolean {
  const known = imported.get(cards);
  if (known !== undefined) return known;
  const has = cards.some((card) =>
    [card.full, card.damaged ?? card.full].some((face) => specialRulesOf(card, face).length > 0),
  );
  imported.set(cards, has);
  return has;
}

function aurasOn(table: Table, ship: Ship): Active[] {
  const reaches = (bearer: Ship, { who, within: reach, keywords, others }: Scope): boolean =>
    (bearer.seat === ship.seat) === (who === 'friends') &&
    !(others && bearer.tag === ship.tag) &&
    (reach === undefined || within(gap(bearer, ship), reach)) &&
    isOfKind(table, ship, keywords);
  return afloat(table).flatMap((bearer) =>
    printedOn(table, bearer).auras.filter(({ effect: { to } }) => to && reaches(bearer, to)),
  );
}

export const TESTS = [
  'ranged',
  'wounded',
  'self',
  'foe',
  'weapon',
  'range',
  'round',
  'near-friend',
  'near-enemy',
] as const;

function judgeOf(table: Table, ship: Ship, { foe, gun }: Situation): Judge {
  return (test) => {
    switch (test.is) {
      case 'ranged':
        return gun && true;
      case 'wounded':
        return ship.damage > 0;
      case 'self':
        return isOfKind(table, ship, test.keywords);
      case 'foe':
        return foe && isOfKind(table, foe, test.keywords);
      case 'weapon':
        return (
          gun &&
          [test.types, test.names].every(
            (kinds) => kinds?.some((kind) => folded(kind).includes(folded(gun.kind))) ?? true,
          )
        );
      case 'range':
        return foe && isBetween(gap(ship, foe), test);
      case 'round':
        return isBetween(table.round, test);
      case 'near-friend':
      case 'near-enemy': {
        const others = test.is === 'near-enemy' ? foesOf(table, ship) : afloat(table, ship.seat);
        return others.some(
          (other) =>
            other.tag !== ship.tag && within(gap(ship, other), test.within) && isOfKind(table, other, test.keywords),
        );
      }
      default:
        return undefined;
    }
  };
}

/** `ofGun` are the effects of the weapon that it is firing. */
export function effectsOn(table: Table, ship: Ship, situation: Situation = {}, ofGun = NONE): readonly Active[] {
  let all = printedOn(table, ship).own;
  if (hasSpecialRules(table)) all = distinct([...all, ...ofGun, ...aurasOn(table, ship)]);
  if (ship.formation?.shape === 'vee') all = [...all, ...VEE];
  for (const title of ship.boosts) all = [...all, ...(BOOSTS[title] ?? NONE)];
  return all.length === 0 ? NONE : applying(all, judgeOf(table, ship, situation));
}

function controlOver(table: Table, ship: Ship): readonly Active[] {
  if (!has(table, ship, 'droid')) return NONE;
  const by = Math.max(0, ...afloat(table, ship.seat).map((friend) => faceOf(table, friend).droidControl));
  return by > 0 ? [droidControl(by)] : NONE;
}

function isDefence({ effect }: Active): boolean {
  return 'what' in effect && effect.what === 'defence';
}

/** All that bears on one shot: the firer's effects, and those by which its target hinders it. */
export function effectsOnShot(table: Table, ship: Ship, gun: Weapon, target: Ship): Active[] {
  const ofGun = gun.rules && activesOf(gun.rules).filter(({ effect }) => !effect.to);
  const firing = effectsOn(table, ship, { foe: target, gun }, ofGun);
  const suffering = effectsOn(table, target, { foe: ship, gun });
  const effects = firing.filter((active) => !active.effect.incoming && !isDefence(active));
  effects.push(...controlOver(table, ship));
  for (const active of suffering) if (active.effect.incoming || isDefence(active)) effects.push(active);
  return effects;
}
