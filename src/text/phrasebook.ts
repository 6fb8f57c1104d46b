import { IntlMessageFormat } from 'intl-messageformat';
import type { Language, Translated } from './language.ts';

export type Values = Readonly<Record<string, string | number | boolean>>;
export type Say<Key extends string> = (key: Key, values?: Values) => string;

/** French keeps a space before high punctuation, where a line must not break. `::` starts a number's format. */
function typeset(language: Language, pattern: string): string {
  return language === 'fr' ? pattern.replace(/ ([;!?»]|:(?!:))/g, '\u00a0$1').replaceAll('« ', '«\u00a0') : pattern;
}

/** Phrases in ICU MessageFormat. Values go in as they are: escape users' text first. */
export class Phrasebook<Key extends string> {
  private readonly compiled: Translated<Map<Key, IntlMessageFormat>> = { en: new Map(), fr: new Map() };

  constructor(private readonly phrases: Translated<Readonly<Record<Key, string>>>) {}

  has(key: string): key is Key {
    return Object.hasOwn(this.phrases.en, key);
  }

  keys(prefix: string): Key[] {
    return (Object.keys(this.phrases.en) as Key[]).filter((key) => key.startsWith(prefix));
  }

  in(language: Language): Say<Key> {
    return (key, values) => String(this.format(language, key).format(values));
  }

  private format(language: Language, key: Key): IntlMessageFormat {
    const known = this.compiled[language].get(key);
    if (known) return known;
    const pattern = typeset(language, this.phrases[language][key]);
    const format = new IntlMessageFormat(pattern, language, undefined, { ignoreTag: true });
    this.compiled[language].set(key, format);
    return format;
  }
}
