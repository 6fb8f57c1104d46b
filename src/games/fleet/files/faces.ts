// The two sides of a ship's card, from its row.
import { upTo } from '../../../engine/lists.ts';
import { LIMITS, requireWithin } from '../../../files/limits.ts';
import type { Row } from '../../../files/row.ts';
import { fold } from '../../../text/names.ts';
import type { Ability, Card, Class, Face, Weapon } from '../rules/cards.ts';
import type { Column } from './columns.ts';

const KINDS: readonly (readonly [RegExp, Weapon['kind']])[] = [
  [/broadside|bordee|barrage/, 'broadside'],
  [/batter|frontal/, 'battery'],
  [/turbo/, 'turbolaser'],
  [/blaster/, 'blaster'],
  [/torp/, 'torpedo'],
  [/missile/, 'missile'],
  // After missiles, as “concussion” ends in “ion”.
  [/^ion|ions?(cann?ons?)?$|ionique/, 'ion'],
  [/laser/, 'laser'],
];

const ABILITIES: readonly (readonly [RegExp, Ability])[] = [
  [/^assaul?t$/, 'assault'],
  [/^intercept(o|eu)r$/, 'interceptor'],
  [/^interdict(o|eu)r$/, 'interdictor'],
  [/^(tractor(beam)?|(rayon)?tracteur)/, 'tractor'],
  [/^infini(te)?$/, 'infinite'],
  [/^droide?$/, 'droid'],
  [/^bomb(er|ardier)$/, 'bomber'],
  [/^(small|petit)$/, 'small'],
  [/^hypere?space$/, 'hyperspace'],
  [/^station$/, 'station'],
  [/^unique$/, 'unique'],
];

const FIGURES = {
  pointDefence: /^(pd|pointdefen[cs]e|defensedeproximite|defenserapprochee)(\d+)$/,
  launch: /^((?:fight(?:er)?)?launch|lancement)(\d+)$/,
  droidControl: /^(droidcontrol|controlede?droides?)(\d+)$/,
  reduction: /^((?:damage)?reduction|reductiondedegats)(\d+)$/,
  token: /^(command|token|commandement|jeton)([1-4]|iv|i{1,3})$/,
} as const;

const KNOWN = [...Object.values(FIGURES), ...ABILITIES.map(([pattern]) => pattern)];
/** A damaged side keeps these, whatever it lists. */
const LASTING: readonly Ability[] = ['station', 'small', 'unique', 'hyperspace'];
const WEAPON = /^(?:(\d\d?) ?[x×]? ?)?(\D+?) ?\+? ?(\d{1,2})\D+(\d{1,2})\D*$/i;

export function classOf(text: string): Class | undefined {
  const word = fold(text.replace(/[.,]0+$/, '')).replace(/^classe?/, '');
  const numerals = { 1: 'i', 2: 'ii', 3: 'iii', 4: 'iv' };
  return ([1, 2, 3, 4] as const).find((size) => word === String(size) || word === numerals[size]);
}

/** One figure, or several parted by slashes. */
export function figures(row: Row<Column>, column: Column, most: number): number[] {
  const parts = row.text(column).split('/');
  if (parts.length === 1) return row.text(column) ? [row.number(column, 0, 99)] : [];
  return parts.length <= most && parts.every((part) => /^\s*\d{1,2}\s*$/.test(part))
    ? parts.map(Number)
    : row.refuse(column, 'other');
}

export function kindNamed(name: string): Weapon['kind'] | undefined {
  return KINDS.find(([pattern]) => pattern.test(fold(name)))?.[1];
}

/** `2 x turbolaser +5/3` is two weapons of attack 5 and damage 3. */
export function weaponsWritten(text: string): Weapon[] | undefined {
  const [, count = '1', name = '', attack, damage] = WEAPON.exec(text) ?? [];
  const kind = kindNamed(name);
  return kind && upTo(Number(count)).map(() => ({ kind, attack: Number(attack), damage: Number(damage) }));
}

function weaponsIn(row: Row<Column>, column: Column): Weapon[] {
  const weapons = row.list(column).flatMap((text) => weaponsWritten(text) ?? row.refuse(column, 'other'));
  requireWithin('shipWeapons', weapons.length, row.source('name'));
  return weapons;
}

interface Abilities extends Pick<Card, 'tokens' | 'unmodelled'> {
  readonly face: Omit<Face, 'hull' | 'defence' | 'weapons'>;
}

function abilitiesIn(row: Row<Column>, column: Column): Abilities {
  const items = row.list(column);
  requireWithin('specialRules', items.length, row.source('name'));
  const words = items.map(fold);
  const given = (pattern: RegExp): string[] => words.flatMap((word) => pattern.exec(word)?.[2] ?? []);
  const figure = (pattern: RegExp): number | null => {
    const [value = null] = given(pattern).map(Number);
    requireWithin('abilityFigure', value ?? 0, row.source('name'));
    return value;
  };
  const listed = ABILITIES.filter(([pattern]) => words.some((word) => pattern.test(word)));
  const isKnown = (word = ''): boolean => KNOWN.some((pattern) => pattern.test(word));
  return {
    face: {
      pointDefence: figure(FIGURES.pointDefence),
      launch: figure(FIGURES.launch) ?? 0,
      droidControl: figure(FIGURES.droidControl) ?? 0,
      reduction: figure(FIGURES.reduction) ?? 0,
      abilities: listed.map(([, ability]) => ability),
    },
    tokens: given(FIGURES.token).flatMap((text) => classOf(text) ?? []),
    unmodelled: items.filter((_, at) => !isKnown(words[at])),
  };
}

function defenceIn(row: Row<Column>, column: Column, usual?: Face['defence']): Face['defence'] {
  const [front, flank, rear] = figures(row, column, 3);
  if (front === undefined) return usual ?? row.refuse(column, 'whole', 0, 99);
  return [front, flank ?? front, rear ?? flank ?? front];
}

export function facesIn(row: Row<Column>): Pick<Card, 'full' | 'damaged' | 'tokens' | 'unmodelled'> {
  const [hull = 0, damagedHull = row.number('damagedHull', 0, LIMITS.hull, 0)] = figures(row, 'hull', 2);
  if (hull === 0) row.refuse('hull', 'whole', 1, LIMITS.hull);
  const [front, flank, rear] = defenceIn(row, 'defence');
  const defence = [front, row.number('flank', 0, 99, flank), row.number('rear', 0, 99, rear)] as const;
  const whole = abilitiesIn(row, 'abilities');
  const worn = abilitiesIn(row, 'damagedAbilities');
  const full: Face = { hull, defence, weapons: weaponsIn(row, 'weapons'), ...whole.face };

  const lasting = full.abilities.filter((ability) => LASTING.includes(ability));
  const wornFace = { ...worn.face, abilities: [...new Set([...worn.face.abilities, ...lasting])] };
  const damaged: Face = {
    hull: damagedHull,
    defence: defenceIn(row, 'damagedDefence', defence),
    weapons: row.text('damagedWeapons') ? weaponsIn(row, 'damagedWeapons') : full.weapons,
    ...(row.text('damagedAbilities') ? wornFace : whole.face),
  };
  return {
    full,
    damaged: damagedHull > 0 ? damaged : null,
    tokens: whole.tokens,
    unmodelled: [...new Set([...whole.unmodelled, ...worn.unmodelled])],
  };
}
