import { resolve } from 'node:path';
import { parse } from 'discord-markdown-parser';
import fc from 'fast-check';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { folded } from '../../src/discord/components.ts';
import { upTo } from '../../src/engine/lists.ts';
import { GAMES } from '../../src/games/index.ts';
import { clip, escapeText, lastLines, paginate } from '../../src/text/escape.ts';
import { Phrasebook } from '../../src/text/phrasebook.ts';

/** Each language agrees with a number in its own places. */
const isAgreement = ({ value, options }) =>
  value === 'many' || (value === 'count' && 'one' in options && options.other.value.every(({ type }) => type === 0));

function argumentsIn(elements) {
  return elements.flatMap(({ type, value, options = {} }) => [
    ...(type === 0 || value === undefined || isAgreement({ value, options }) ? [] : [value]),
    ...Object.values(options).flatMap((option) => argumentsIn(option.value)),
  ]);
}

const BOOKS = ['discord', 'tabletop', ...GAMES.map(({ rules }) => `games/${rules.id}`)];

test.each(BOOKS)('each phrase of %s takes the same values in French as in English', async (folder) => {
  const { en } = await import(resolve('src', folder, 'words/en.ts'));
  const { fr } = await import(resolve('src', folder, 'words/fr.ts'));
  expect(Object.keys(en).length).toBeGreaterThan(50);
  const valuesOf = (book) =>
    Object.fromEntries(
      Object.entries(book).map(([key, text]) => [key, new Set(argumentsIn(new IntlMessageFormat(text).getAst()))]),
    );
  expect(valuesOf(fr)).toEqual(valuesOf(en));
});

test('escaped text is parsed by a Discord markdown parser as that text and nothing else', () => {
  const piece = fc.constantFrom(
    ...'*_~`|[]()<>#-\\ a1.',
    '**',
    '```',
    '<@1>',
    '<#1>',
    '<t:1:R>',
    '@everyone',
    '@here',
    '> ',
    '-# ',
  );
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 12 }), (pieces) => {
      const nodes = parse(escapeText(pieces.join('')), 'extended');
      expect(nodes.filter(({ type }) => type !== 'text')).toEqual([]);
      expect(
        nodes
          .map(({ content }) => content)
          .join('')
          .replaceAll('\u200b', ''),
      ).toBe(pieces.join(''));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('text is cut and paged within its limit, and paging loses nothing', () => {
  expect(clip('ab😀cd', 4)).toBe('ab…');
  fc.assert(
    fc.property(fc.array(fc.string({ maxLength: 30 }), { minLength: 1 }), (lines) => {
      const pages = paginate(lines, 50);
      expect(pages.join('\n')).toBe(lines.join('\n'));
      expect([...pages, lastLines(lines, 50).join('\n')].filter(({ length }) => length > 50)).toEqual([]);
    }),
    { seed: 1 },
  );
});

test.each([1, 25, 26, 42, 255, 600, 601, 3000])(
  'each of %i options can be reached through selects of at most 25',
  (count) => {
    const options = upTo(count).map((index) => ({ label: `${index}`, value: `${index}` }));
    const reach = (window, depth) => {
      const shown = folded(() => '', options, window);
      expect([shown.length <= 25, depth <= (count > 600 ? 3 : 2)]).toEqual([true, true]);
      return shown
        .filter(({ value }) => value !== '~')
        .flatMap(({ value }) => (value.startsWith('~') ? reach(value, depth + 1) : value));
    };
    expect(reach(undefined, 1)).toEqual(options.map(({ value }) => value));
  },
);

test('French keeps its spaces before punctuation, and its number formats', () => {
  const phrases = new Phrasebook({ en: { roll: '' }, fr: { roll: 'Jet : 8{bonus, number, ::sign-always} !' } });
  expect(phrases.in('fr')('roll', { bonus: 4 })).toBe('Jet\u00a0: 8+4\u00a0!');
});
