import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../commands/index.ts';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const read = (page) => readFileSync(page, 'utf8');
const nameIn = (language, { name, name_localizations }) => name_localizations?.[language] ?? name;

/** Every command as a client in that language shows it, with the names of its options. */
function commandsIn(language) {
  const entry = (...parts) => [
    `/${parts.map((part) => nameIn(language, part)).join(' ')}`,
    (parts.at(-1).options ?? []).map((option) => nameIn(language, option)),
  ];
  return new Map(
    COMMANDS.flatMap(({ definition }) =>
      definition.options[0]?.type === 1
        ? definition.options.map((part) => entry(definition, part))
        : [entry(definition)],
    ),
  );
}

function commandsQuotedIn(page) {
  return [...read(page).matchAll(/`(\/\p{L}+(?: \p{L}+)?)((?: [\p{L}\d-]+:[^`]*)?)`/gu)].map(([, name, rest]) => ({
    name,
    options: rest.match(/(?<= )[\p{L}\d-]+(?=:)/gu) ?? [],
  }));
}

const commands = { en: commandsIn('en'), fr: commandsIn('fr') };

test('the command reference lists exactly the commands that exist, in both languages', () => {
  const listed = commandsQuotedIn('docs/commands.md').map(({ name }) => name);
  expect(new Set(listed)).toEqual(new Set([...commands.en.keys(), ...commands.fr.keys()]));
});

test('every other page quotes commands and options that exist in its language', () => {
  const notCommands = ['/health', '/metrics'];
  const unknown = pages
    .filter((page) => page !== 'docs/commands.md')
    .flatMap((page) => {
      const known = page.endsWith('.fr.md') ? commands.fr : commands.en;
      return commandsQuotedIn(page)
        .filter(({ name }) => !notCommands.includes(name))
        .filter(({ name, options }) => !known.has(name) || options.some((each) => !known.get(name).includes(each)))
        .map(({ name, options }) => `${page}: ${name} ${options}`);
    });
  expect(unknown).toEqual([]);
});

test('the two players’ guides quote the same commands, in the same order', () => {
  const quoted = (page, language) =>
    commandsQuotedIn(page).map(({ name }) => [...commands[language].keys()].indexOf(name));
  expect(quoted('docs/playing.md', 'en').length).toBeGreaterThan(20);
  expect(quoted('docs/playing.fr.md', 'fr')).toEqual(quoted('docs/playing.md', 'en'));
});

/** As GitHub makes them from the headings. */
function anchorsOf(page) {
  return [...read(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test('every link between pages leads to a file, and to its heading', () => {
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src=")(?!https:)([^)#"]*)(?:#([^)]+))?/g)].map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(10);
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});
