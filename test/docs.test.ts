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

test('the command reference lists exactly the commands that exist', () => {
  const commands = COMMANDS.flatMap(({ definition: { name, options } }) =>
    options[0]?.type === 1 ? options.map((part) => `/${name} ${part.name}`) : `/${name}`,
  );
  expect(new Set(readFileSync('docs/playing.md', 'utf8').match(/(?<=`)\/[a-z ]+(?=`)/g))).toEqual(new Set(commands));
});

test('every link between pages leads somewhere', () => {
  const targets = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")(?!https:)([^)#"]+)/g)].map(([, target]) =>
      join(dirname(page), target),
    ),
  );
  expect(targets.length).toBeGreaterThan(10);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
