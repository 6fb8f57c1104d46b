// A YAML file as keys, lists and texts, each of which knows its line.
import { isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser, parseDocument } from 'yaml';
import { LIMITS, refuseOver } from '../../files/limits.ts';
import { Unreadable } from '../../files/remarks.ts';
import { lineAt, tidy } from '../../files/text.ts';
import { LANGUAGES, type Language, translated } from '../../text/language.ts';
import { fold } from '../../text/names.ts';
import type { Names } from './keys.ts';
import { layoutFiles } from './words.ts';

/** Without case, accents or a plural's ending. */
function gist(text: string): string {
  return fold(text).replace(/(?<=..)[sx]$/, '');
}

export function meaningOf<Key extends string>(text: string, terms: Readonly<Record<Key, Names>>): Key | undefined {
  const isNamed = (key: Key): boolean =>
    [key, ...LANGUAGES.flatMap((language) => terms[key][language])].some((name) => gist(name) === gist(text));
  return (Object.keys(terms) as Key[]).find(isNamed);
}

/** The library calls itself once for each level, with no limit of its own. */
function requireShallow(text: string): void {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > LIMITS.nesting) refuseOver('nesting', { line: lineAt(text, parser.offset) });
  }
}

export class Written {
  private constructor(
    private readonly node: unknown,
    private readonly lines: LineCounter,
    readonly line: number,
  ) {}

  /** A word processor's spaces, bullets and minus signs are taken for the plain ones, and a chat's code fence is dropped. */
  static parse(text: string): Written {
    const plain = text
      .replace(/^```\w*$/gm, '')
      .replaceAll('\t', '  ')
      .replace(/\p{Zs}/gu, ' ')
      .replace(/^( *)[–—•] /gm, '$1- ')
      .replaceAll('−', '-');
    requireShallow(plain);
    const lineCounter = new LineCounter();
    // Every value stays text, as a name may look like a number and a number may have a unit.
    const options = { schema: 'failsafe', lineCounter, uniqueKeys: false, prettyErrors: false };
    const { contents, errors } = parseDocument(plain, options);
    const [error] = errors;
    if (error) layoutFiles.refuse('syntax', { cause: error.code }, lineCounter.linePos(error.pos[0]).line);
    return new Written(undefined, lineCounter, 1).inner(contents);
  }

  get isList(): boolean {
    return isSeq(this.node);
  }

  get text(): string {
    const text = isScalar(this.node) ? tidy(String(this.node.value ?? '')) : '';
    return text || layoutFiles.refuse('needs-value', {}, this.line);
  }

  /** One thing alone is a list of one, and nothing is an empty list. */
  get items(): Written[] {
    if (isSeq(this.node)) return this.node.items.map((item) => this.inner(item));
    return !this.node || (isScalar(this.node) && !this.node.value) ? [] : [this];
  }

  oneOf<Key extends string>(terms: Readonly<Record<Key, Names>>): Key {
    const { text, line } = this;
    const meaning = meaningOf(text, terms);
    if (meaning) return meaning;
    const { text: said } = layoutFiles.remark('unknown-key', { text });
    const names: Names[] = Object.values(terms);
    const listed = (language: Language): string =>
      `${said[language]}${names.map((each) => each[language][0]).join(', ')}.`;
    throw new Unreadable({ line, text: translated(listed) });
  }

  /** Its values, by the meaning of their keys. */
  fields<Key extends string>(terms: Readonly<Record<Key, Names>>, example: string): Partial<Record<Key, Written>> {
    const { items } = isMap(this.node) ? this.node : layoutFiles.refuse('needs-keys', { example }, this.line);
    const fields: Partial<Record<Key, Written>> = {};
    for (const pair of items) {
      const key = this.inner(pair.key);
      const { text, line } = key;
      if (/^\d/.test(text) && !pair.value) layoutFiles.refuse('comma', { text }, line);
      if (text.includes(':')) layoutFiles.refuse('syntax', { cause: 'MULTILINE_IMPLICIT_KEY' }, line);
      const meaning = key.oneOf(terms);
      if (fields[meaning]) layoutFiles.refuse('twice', { text }, line);
      fields[meaning] = key.inner(pair.value);
    }
    return fields;
  }

  private inner(node: unknown): Written {
    const start = isNode(node) ? node.range?.[0] : undefined;
    return new Written(node, this.lines, start === undefined ? this.line : this.lines.linePos(start).line);
  }
}
