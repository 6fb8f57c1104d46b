import { expect, test } from 'vitest';
import { action } from '../../src/engine/decision.ts';
import { Line, linkIn, openBoard } from '../support/board.ts';

test('a move made on a board is seen on every other', async () => {
  const { server, players, urls, spectatorUrl } = await openBoard('assymetrisk');
  const [alice, bruno, watcher] = await Promise.all([...urls, spectatorUrl].map((url) => Line.to(url)));
  expect([alice, bruno, watcher].map(({ now }) => now.viewer)).toEqual([0, 1, 'spectator']);
  await alice.play(action('vote', { player: 1 }));
  await players[1].type('vote', { player: 'Bruno' });
  await server.settle();
  await watcher.flush();
  expect(watcher.now.view.government).toBe(1);
  expect(linkIn(await players[0].type('game play'))).toBe(urls[0]);
  const { versions } = await (await fetch(`${urls[0]}/timeline`)).json();
  const frames = await (await fetch(`${urls[0]}/frames?from=0&to=${versions.length}`)).json();
  expect(frames.at(-1).view).toEqual(alice.now.view);
});
