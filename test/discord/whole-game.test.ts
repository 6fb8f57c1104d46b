import { expect, test } from 'vitest';
import { commitmentTo } from '../../src/engine/proof.ts';
import { seededDice } from '../support/chance.ts';
import { plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { isAsking, tapAtRandom } from '../support/siege.ts';

/** Whoever the channel last called presses its Play button, and taps until the panel has nothing to ask. */
async function playByButtons(server, players, random, afterTap = async () => {}) {
  for (let call = 0; call < 400; call++) {
    const post = server.posts().findLast((each) => /⏳|🏆|🏳️/u.test(plain(each)));
    if (!plain(post).includes('⏳')) return;
    for (const player of players.filter(({ id }) => plain(post).includes(`<@${id}>`))) {
      for (let panel = await player.tap(post, /^(Play|Jouer)$/); isAsking(panel); await afterTap()) {
        panel = await tapAtRandom(player, panel, random);
        expect(panel.content).not.toMatch(/⚠️ .*\(AS-\d+\)$|earlier question|question passée/m);
      }
    }
  }
}

test('four players go from /game new to a victory with buttons alone, across a restart in mid-battle', async () => {
  const server = await openServer();
  const players = server.members.slice(0, 4);
  await players[0].type('game new', { game: 'assymetrisk' });
  const lobby = server.lastPost();
  for (const player of players.slice(1)) await player.tap(lobby, 'Join');
  await players[0].tap(lobby, 'Balanced');
  await players[0].tap(lobby, 'Start');

  // Not every random game has an alliance, and any change to a panel's controls changes what a seed taps.
  let restarts = 0;
  await playByButtons(server, players, seededDice(5), async () => {
    if (restarts > 0 || (await server.match()).state.phase.name !== 'alliance') return;
    restarts += 1;
    await server.restart();
  });

  const game = await players[2].export();
  expect(game).toMatchObject({ format: 2, game: 'assymetrisk', status: 'finished', options: { preset: 'balanced' } });
  expect(restarts, 'the game ended without an alliance: it needs another seed').toBe(1);
  const winner = players[game.outcome.winners[0]].user.name;
  expect(plain(server.lastBoard())).toMatch(new RegExp(`🏆 .+ ${winner} wins`));

  const boards = server.posts().filter(({ attachments }) => attachments[0]?.filename === 'board.png');
  expect(boards.length).toBeGreaterThan(game.state.turnNumber);
  expect(boards[0].content).toContain(commitmentTo(game.secret));
  expect(boards.at(-1).content).toContain(game.secret);
  expect(boards.at(-1).content).toContain(game.hash.slice(0, 12));
  expect(boards.slice(0, -1).filter(({ content }) => content.includes(game.secret))).toEqual([]);
  expect(boards.at(-1).attachments[0].description).toContain('Brittany');
});

test('six French players finish a game on the world with buttons alone', async () => {
  const server = await openServer();
  for (const { user } of server.members) user.locale = 'fr';
  const players = await server.seat(6);
  await players[0].tap(server.lastPost(), 'Le monde');
  await players[0].taps(server.lastPost(), 'Autres réglages', /^Seuil de sécession/, '2 territoires');
  await players[0].type('game start');
  await playByButtons(server, players, seededDice(2));
  expect(plain(server.lastBoard())).toMatch(/Partie terminée[\s\S]*gagne/);
  expect((await players[0].export()).view.board.territories).toHaveLength(42);
});
