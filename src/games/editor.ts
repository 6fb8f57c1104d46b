// A force as it was understood, and its owner's corrections: what a table game gives the library.
import type { LibraryItems, Options } from '../engine/settings.ts';
import { remarksFrom } from '../files/remarks.ts';
import type { SpecialRule } from '../tabletop/effects/vocabulary.ts';
import type { Language } from '../text/language.ts';
import { Phrasebook } from '../text/phrasebook.ts';
import type { RulePlaces } from './special-rules.ts';

export interface BorneRule {
  readonly rule: SpecialRule;
  /** The models or the weapon; empty for the whole unit. */
  readonly bearer: string;
}

export interface BuiltInRule extends Pick<SpecialRule, 'name' | 'source'> {
  /** Absent where its name is all that can be said in a line. */
  readonly reading?: string;
}

/** Some of a unit that is corrected in one form. Its text is plain, and may be the player's. */
export interface UnitPart {
  readonly title: string;
  readonly lines: readonly string[];
}

export interface UnitReview {
  readonly name: string;
  /** Such as its models and its points. */
  readonly summary: string;
  readonly parts: readonly UnitPart[];
  /** The title of one more part, after the others, whose form adds models. */
  readonly addition?: string;
  readonly rules: readonly BorneRule[];
  /** Those that the game knows by name, such as a skill or a weapon's trait. */
  readonly builtIn: readonly BuiltInRule[];
  /** Named, but with no rule to give an effect to. */
  readonly unmodelled: readonly string[];
}

export type FieldName = 'name' | 'count' | 'points' | 'profile' | 'weapons' | 'equipment' | 'keywords' | 'rules';
export type Fields = Readonly<Partial<Record<FieldName, string>>>;

export interface ForceEditor<Force = unknown> extends RulePlaces<Force> {
  units(force: Force, language: Language): UnitReview[];
  /** The rules that every unit has. */
  commonRules?(force: Force): readonly SpecialRule[];
  /** At most five, as they stand. */
  fields(force: Force, unit: number, part: number, language: Language): Fields;
  /** What to write in a field, where its name does not say. */
  hint(field: FieldName, language: Language): string | undefined;
  /** Throws `Unreadable`. New rules are left unread, and a count of 0 may take the unit away. */
  correct(force: Force, unit: number, part: number, fields: Fields, language: Language): Force;
  measure(force: Force): { summary: unknown; figures: Readonly<Record<string, number>> };
  /** The force that each seat would field, under resolved options. */
  fielded(options: Options, seats: number): string[];
  /** One of ours, or else the library's. */
  find(id: string, library: LibraryItems): Force;
}

export const corrections = remarksFrom(
  new Phrasebook({
    en: {
      count: '“{text}” is not a whole number from {min} to {max}.',
      line: 'I cannot read “{text}”. The note under each field shows how to write it.',
      unplayable: '{name}: this game cannot play the effect written for “{what}”.',
    },
    fr: {
      count: '« {text} » n’est pas un entier de {min} à {max}.',
      line: 'Je ne sais pas lire « {text} ». La note sous chaque champ montre comment l’écrire.',
      unplayable: '{name} : ce jeu ne sait pas jouer l’effet écrit pour « {what} ».',
    },
  }),
);

/** An editor's `hint`, from its phrases `hint.FIELD`. */
export function hintsIn<Key extends string>(words: Phrasebook<Key>): ForceEditor['hint'] {
  return (field, language) => {
    const key = `hint.${field}`;
    return words.has(key) ? words.in(language)(key) : undefined;
  };
}

export function wholeIn(text: string | undefined, min: number, max: number): number {
  const value = /^\d+$/.test(text?.trim() ?? '') ? Number(text) : Number.NaN;
  return value >= min && value <= max ? value : corrections.refuse('count', { text: text ?? '', min, max });
}

export function linesIn(text = ''): string[] {
  return text
    .split(/[\n;](?![^()]*\))/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** From `M 6, WS 3+`. */
export function figuresIn<Stat extends string>(
  text: string | undefined,
  statNamed: (name: string) => Stat | undefined,
): Partial<Record<Stat, string>> {
  const entries = linesIn(text?.replaceAll(',', ';')).map((item) => {
    const [, name = '', figure = ''] = /^(\p{L}+)[ :]*(.+)$/u.exec(item) ?? [];
    return [statNamed(name) ?? corrections.refuse('line', { text: item }), figure];
  });
  return Object.fromEntries(entries);
}

/** `2x Axe` for two that are written alike. */
export function tallied(items: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].map(([item, count]) => (count > 1 ? `${count}x ${item}` : item));
}
