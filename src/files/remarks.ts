// What a reader has to say about a file. Its text may quote the file: escape it for a message.
import { clip } from '../text/escape.ts';
import { type Translated, translated } from '../text/language.ts';
import type { Phrasebook, Values } from '../text/phrasebook.ts';

export interface Remark {
  readonly line?: number;
  readonly text: Translated;
  /** For a doubt about one unit of a force: its place in the list. */
  readonly unit?: number;
  /** It only says that a rule is not played, which the force itself shows. */
  readonly isAboutRule?: true;
}

/** Those that its owner is asked to look at. */
export function doubtsIn(remarks: readonly Remark[]): Remark[] {
  return remarks.filter(({ isAboutRule }) => !isAboutRule);
}

export class Unreadable extends Error {
  constructor(readonly remark: Remark) {
    super(remark.text.en);
  }
}

export interface Remarks<Key extends string> {
  remark(key: Key, values?: Values, line?: number): Remark;
  refuse(key: Key, values?: Values, line?: number): never;
}

export function remarksFrom<Key extends string>(phrases: Phrasebook<Key>): Remarks<Key> {
  const remark = (key: Key, values: Values = {}, line?: number): Remark => {
    const short = Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, typeof value === 'string' ? clip(value, 60) : value]),
    );
    return { line, text: translated((language) => phrases.in(language)(key, short)) };
  };
  return {
    remark,
    refuse(key, values, line) {
      throw new Unreadable(remark(key, values, line));
    },
  };
}

export function remarkText({ line, text }: Remark, language: keyof Translated): string {
  const prefix = { en: `Line ${line}: `, fr: `Ligne ${line}\u00a0: ` }[language];
  return (line === undefined ? '' : prefix) + text[language];
}
