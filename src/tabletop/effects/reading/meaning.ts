// What a phrase says, whatever its language. The meanings of neighbouring phrases are put end to end.

import type { Figure, Moment, Phase } from '../terms.ts';
import type { Condition, Does, EffectOf, Keywords, OptionTable, Scope, Trigger, Use } from '../vocabulary.ts';

/** An effect that may still lack what other phrases say: its figure, the die that it needs, its moment. */
export type Act = { [Kind in Does]: { readonly does: Kind } & Partial<EffectOf<Kind>> }[Does];

export interface Party {
  /** `it` is a pronoun, and `anyone` has no side in the text. */
  readonly who: 'model' | 'unit' | 'weapon' | 'it' | 'friends' | 'enemies' | 'anyone';
  readonly keywords?: Keywords;
  /** The words could be those that name the rule's bearer. */
  readonly isBearer?: boolean;
  /** They are those that have this rule, each of which plays its own. */
  readonly isHolder?: true;
  /** A model of a unit that may have several, which no effect can single out. */
  readonly isRanker?: true;
  /** It has a keyword of the bearer's own army, which says its side. */
  readonly isOfArmy?: boolean;
  /** “That unit”, which must have been named. */
  readonly refersBack?: true;
  readonly one?: true;
  /** The unit that a weapon has hit. */
  readonly struck?: true;
  readonly after?: Scope['after'];
  readonly others?: true;
}

export interface Nearness {
  readonly within: number;
  /** Without it, the bearer. */
  readonly of?: Party;
  readonly wholly?: true;
  readonly not?: true;
}

/** Those of the vocabulary, and those that are implied by what an effect does. */
export type Occasion =
  Moment | 'deployment' | 'before-battle' | 'loses-wound' | 'is-wounded' | 'fails-save' | 'destroyed' | 'arrival';

export type Mark =
  /** A die is rolled, whose score another phrase gives. */
  | 'die'
  /** The opponent is the one who rolls. */
  | 'opponent'
  /** The clause is about each attack in turn. */
  | 'attack'
  /** Strength is the weapon's, and not the model's. */
  | 'weapon'
  /** The piece ends on the enemy, of whom a pronoun or a distance that follows may be said. */
  | 'ends-on-foe'
  /** The clause is about each time that a unit shoots or fights. */
  | 'each-action'
  /** Its trigger is any hit at all. */
  | 'each-hit'
  /** The subject is named ahead of the clause, where a pronoun may make it the target of attacks. */
  | 'named-ahead'
  /** A target of the army's own keywords, which is a friend only if the opponent is the one who rolls. */
  | 'own-target'
  | 'pronoun'
  | 'unmodified'
  /** Who may be given the rule, which a text says first. */
  | 'requirement'
  /** The subject has no preposition, so its verb must follow. */
  | 'bare-subject'
  | 'once-a-game'
  | 'instead-of-shooting'
  /** The player switches the rule on, or picks the unit that has it. */
  | 'switched-on'
  | 'instead'
  /** For the cases that the clause before leaves out. */
  | 'otherwise'
  | 'one-or-more'
  /** It holds in the next movement phase of the unit that a weapon has hit. */
  | 'next-move'
  | 'not-itself'
  | 'each-slain'
  /** The unit is kept off the table. */
  | 'reserve'
  /** What the whole rule is about cannot happen here. */
  | 'out-of-play'
  /** It is about building an army, or about what these scenarios do not have. */
  | 'no-bearing';

/** A sentence that changes the effects of the others. */
export type Amendment =
  /** The members of a family of weapons, or more of them. */
  | { readonly kind: 'family' | 'more-of-family'; readonly names: readonly string[] }
  /** Those that an aura spares, and the only ones that have the rule. */
  | { readonly kind: 'spared' | 'holders'; readonly keywords: Keywords }
  /** A better die gives more mortal wounds. */
  | { readonly kind: 'greater'; readonly on: Trigger; readonly amount: string }
  /** A pair of the weapon gives so many attacks between them. */
  | { readonly kind: 'paired'; readonly count: number }
  /** A second turn, after its move, lets an aircraft go any way. */
  | { readonly kind: 'turns-again' }
  /** Only some have the rule, and we cannot tell which. */
  | { readonly kind: 'unknown-holders' };

/** What the rule that brings in a table of options says of them all. */
export interface Proviso {
  readonly table: OptionTable;
  readonly use?: Partial<Use>;
  readonly to?: Scope;
}

export interface Reference {
  /** Without it, the rule of the same name as this one. */
  readonly key?: string;
  readonly written?: string;
}

/** Words of a phrase, which the phrase that holds them uses up. */
interface Material {
  values: string;
  figures: Figure;
  keywords: readonly string[];
  excluded: string;
  names: string;
  types: string;
  parties: Party;
  flags: string;
  tests: Condition;
}

/** What is handed up to the clause. */
interface Parts {
  acts: Act;
  subjects: Party;
  /** The target of the attacks in question, where it is on the bearer's side. */
  victims: Party;
  when: Condition;
  /** Any one of these is enough. */
  cases: readonly Condition[];
  near: Nearness;
  on: Trigger;
  needs: number;
  occasions: Occasion;
  phases: Phase;
  /** The phase at whose start a player decides. */
  starts: Use['phase'];
  lasts: Use['lasts'];
  /** The rolls that “the result” stands for. */
  topics: Figure;
  marks: Mark;
  /** `and` goes on under the same heading, and `also` starts afresh. */
  joints: 'and' | 'also' | 'in-which-case';
  /** It only spells out how the game plays an effect of this kind, which the rule must have. */
  glosses: Does | 'use';
  provisos: Proviso;
  /** The rule is one of a table of options, and is used as they all are. */
  options: Use;
  /** The keywords of a model that is slain. */
  slain: Keywords;
  amendments: Amendment;
  /** Other rules, by name. */
  references: Reference;
}

type Fields = Material & Parts;
export type Found = { readonly [Field in keyof Fields]: readonly Fields[Field][] };
export type Meaning = Partial<Found>;

const NO_MATERIAL: Pick<Found, keyof Material> = {
  values: [],
  figures: [],
  keywords: [],
  excluded: [],
  names: [],
  types: [],
  parties: [],
  flags: [],
  tests: [],
};

const NOTHING: Found = {
  ...NO_MATERIAL,
  acts: [],
  subjects: [],
  victims: [],
  when: [],
  cases: [],
  near: [],
  on: [],
  needs: [],
  occasions: [],
  phases: [],
  starts: [],
  lasts: [],
  topics: [],
  marks: [],
  joints: [],
  glosses: [],
  provisos: [],
  options: [],
  slain: [],
  amendments: [],
  references: [],
};

export function joined(...meanings: readonly Meaning[]): Meaning {
  const all: Record<string, readonly unknown[]> = {};
  for (const meaning of meanings) {
    for (const [field, items] of Object.entries(meaning)) {
      if (items.length > 0) all[field] = all[field]?.concat(items) ?? items;
    }
  }
  return all;
}

export function foundIn(...meanings: readonly Meaning[]): Found {
  return { ...NOTHING, ...joined(...meanings) };
}

export function withoutMaterial(meaning: Meaning): Meaning {
  return { ...meaning, ...NO_MATERIAL };
}
