// A datasheet's special rules, sorted once by where the game looks for them (BR-39).

import { remembered } from '../../../engine/remembered.ts';
import { reachesOthers } from '../../../tabletop/effects/about.ts';
import { type Active, activesOf, type Named } from '../../../tabletop/effects/active.ts';
import { folded } from '../../../tabletop/effects/keywords.ts';
import type { Does, Effect, SpecialRule, Use } from '../../../tabletop/effects/vocabulary.ts';
import type { Datasheet, Kind, Weapon } from './army.ts';
import { LARGE, TRAITS } from './built-in.ts';
import { type Holder, isPlayed, type Topic, topicOf } from './played.ts';
import { fullStrength, isLarge, type Spell } from './state.ts';

export interface Entry<Kind extends Does = Does> extends Active<Kind> {
  /** The kind of model that has it, unless the whole unit does. */
  readonly carrier?: number;
}

/** A rule that its player switches on. */
export interface Usable extends Named {
  readonly use: Use;
  readonly carrier?: number;
}

export interface Index {
  readonly own: ReadonlyMap<Topic, readonly Entry[]>;
  /** What reaches other units. */
  readonly auras: ReadonlyMap<Topic, readonly Entry[]>;
}

interface Book extends Index {
  readonly usables: readonly Usable[];
}

/** Folded. */
interface Keywords {
  readonly ofUnit: ReadonlySet<string>;
  readonly ofKinds: readonly ReadonlySet<string>[];
}

function played(rules: readonly Named[] | undefined, holder: Holder, carrier?: number): Entry[] {
  if (!rules?.length) return [];
  const actives = activesOf(rules).filter(({ effect }) => isPlayed(effect, holder));
  return actives.map((active) => ({ carrier, ...active }));
}

/** The bearer deals out healing and harm, so they are no auras. */
function isAura(effect: Effect): boolean {
  return reachesOthers(effect) && effect.does !== 'heal' && effect.does !== 'harm';
}

function indexOf(entries: readonly Entry[]): Index {
  const own = new Map<Topic, Entry[]>();
  const auras = new Map<Topic, Entry[]>();
  for (const entry of entries) {
    const shelf = isAura(entry.effect) ? auras : own;
    const topic = topicOf(entry.effect);
    shelf.set(topic, [...(shelf.get(topic) ?? []), entry]);
  }
  return { own, auras };
}

function usablesOf(entries: readonly Entry[]): Usable[] {
  const usables = new Map<string, Usable>();
  for (const { rule: name, effect, carrier } of entries) {
    const { use, ...lasting } = effect;
    const first = usables.get(name);
    if (!use || (first && first.carrier !== carrier)) continue;
    usables.set(name, { name, use, carrier, effects: [...(first?.effects ?? []), lasting] });
  }
  return [...usables.values()];
}

function entriesOf({ rules, weapons }: Kind, carrier: number): Entry[] {
  const ofWeapons = played(
    weapons.flatMap((weapon) => weapon.rules ?? []),
    'weapon',
    carrier,
  );
  return [...played(rules, 'model', carrier), ...ofWeapons.filter(({ effect }) => effect.to && !effect.to.struck)];
}

/** A roster writes `Faction: ` before some keywords. Rules may also speak of the units that have a certain rule. */
function namesOn({ labels = [], rules = [] }: Datasheet | Kind): string[] {
  const ruleNames = rules.flatMap(({ name, effects }) => [name, ...effects.flatMap(({ via }) => via ?? [])]);
  return [...labels.map((label) => label.replace(/^faction\s*:/i, '')), ...ruleNames];
}

export const bookOf = remembered((sheet: Datasheet): Book => {
  const entries = [...played(sheet.rules, 'unit'), ...sheet.kinds.flatMap(entriesOf)];
  return { ...indexOf(entries.filter(({ effect }) => !effect.use)), usables: usablesOf(entries) };
});

export const keywordsOn = remembered((sheet: Datasheet): Keywords => {
  const common = [sheet.name, ...sheet.keywords, ...namesOn(sheet)].map(folded);
  const large = fullStrength(sheet).filter(isLarge);
  const ofKinds = sheet.kinds.map((each, index) => {
    const size = large.some(({ kind }) => kind === index) ? [LARGE] : [];
    return new Set([...common, ...[each.name, ...namesOn(each), ...size].map(folded)]);
  });
  return { ofUnit: new Set(ofKinds.flatMap((keywords) => [...keywords])), ofKinds };
});

export const spellIndex = remembered((spell: Spell): Index => indexOf(played([spell], 'power', spell.carrier)));

/** What a weapon does for its own attacks. */
export const weaponEffects = remembered(({ traits, rules = [] }: Weapon): readonly Active[] => {
  const named = traits.map((name) => ({ name, effects: TRAITS[name] }));
  return played([...named, ...rules], 'weapon').filter(({ effect }) => !effect.to);
});

/** What a weapon does to the units that it hits. */
export const marksOf = remembered(({ rules }: Weapon): readonly Active[] =>
  played(rules, 'weapon').filter(({ effect }) => effect.to?.struck),
);

/** All of them, its models' and its weapons' too, whether played or not. */
export function rulesOf({ rules = [], kinds }: Datasheet): SpecialRule[] {
  const ofKind = (kind: Kind): SpecialRule[] => [
    ...(kind.rules ?? []),
    ...kind.weapons.flatMap((weapon) => weapon.rules ?? []),
  ];
  return [...rules, ...kinds.flatMap(ofKind)];
}
