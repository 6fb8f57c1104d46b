import { expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { plain } from '../support/member.ts';
import { ability, body, entry, gun, rosterFile } from '../support/rosters.ts';
import { openServer } from '../support/server.ts';

test('a card too long for one message shows every rule, page by page, as text', async () => {
  const habits = upTo(8).map((at) => ability(`Habit ${at}`, `It hums **tune** ${at}${' and hums on'.repeat(25)}.`));
  const unit = entry('model', 1, 'Hummer', 20, 'Infantry', body('Hummer'), gun(1, 'Reed'), ...habits);
  const file = rosterFile([{ selections: [unit] }]);
  const server = await openServer();
  const [alice] = await server.seat(2, { game: 'breakthrough' });
  await alice.type('library add', { file });
  const { id } = await server.match();
  const [item] = await server.bot.host.store.library.list(server.guild.id);
  await server.bot.host.change(id, null, ({ match }) => Object.assign(match.options, { 'attacking-army': item.id }));
  await alice.type('game start');

  const first = await alice.type('game board', { zoom: '1' });
  expect(first.content).toContain('It hums \\*\\*tune\\*\\* 0');
  expect(plain(first)).not.toContain('Habit 7');
  expect(plain(await alice.tap(first, '2 ▶'))).toContain('Habit 7');
});
