// Two games that differ only in a secret must send the very same bytes to all who may not know it.
import { expect, test } from 'vitest';
import { action } from '../../src/engine/decision.ts';
import { sideValue } from '../../src/games/assymetrisk/rules/position.ts';
import { perform } from '../../src/host/match/play.ts';
import { Line, linkIn, openBoard, openSite } from '../support/board.ts';
import { siege } from '../support/siege.ts';

/** All that each link is sent while `play` runs, and all that it can fetch afterwards, headers included. */
async function bytesSent(server, urls, play) {
  const lines = await Promise.all(urls.map((url) => Line.to(url)));
  await play(lines);
  await server.settle();
  const { id } = await server.match();
  const sent = [];
  for (const [at, url] of urls.entries()) {
    await lines[at].flush();
    const texts = [...lines[at].texts, ...(await Line.to(url)).texts];
    for (const path of ['', '/library', '/timeline', '/frames?from=1&to=20']) {
      const response = await fetch(url + path);
      expect(response.status).toBe(200);
      texts.push(JSON.stringify([...response.headers].filter(([name]) => name !== 'date')), await response.text());
    }
    sent.push(
      texts
        .join('\n')
        .replaceAll(id, 'MATCH')
        .replaceAll(`:${server.port}`, '')
        .replace(/"key":"\w+"/g, ''),
    );
  }
  return sent;
}

/** For each viewer, the spectator last: whether the two games can be told apart. */
async function whoCanTell(game) {
  const one = await game(false);
  const other = await game(true);
  return one.map((bytes, at) => bytes !== other[at]);
}

async function besieged(options, play = () => {}) {
  const server = await openSite();
  const players = await siege(server, options);
  const urls = [];
  for (const member of [...players, server.moderator]) urls.push(linkIn(await member.type('game play')));
  // The position was arranged, so its history begins there.
  await server.bot.host.change((await server.match()).id, null, (draft) => draft.keepSnapshot());
  return bytesSent(server, urls, (lines) => play(players, lines, server));
}

test('a ballot', async () => {
  const game = async (isOther) => {
    const { server, urls, spectatorUrl } = await openBoard('assymetrisk', { people: 3 });
    return bytesSent(server, [...urls, spectatorUrl], ([alice]) =>
      alice.play(action('vote', { player: isOther ? 1 : 2 })),
    );
  };
  expect(await whoCanTell(game)).toEqual([true, false, false, false]);
});

test('a hand of cards, and the deck', async () => {
  const game = (isOther) => {
    const [held, left] = isOther ? ['cannon', 'joker'] : ['joker', 'cannon'];
    return besieged({ state: { hands: [[], [{ arm: held }], [], []], deck: [{ arm: left }] } });
  };
  expect(await whoCanTell(game)).toEqual([false, true, false, false, false]);
});

test('whether a defender has answered an alliance', async () => {
  const game = (isOther) =>
    besieged({}, async (_players, [alice, bruno]) => {
      await alice.play(action('attack', { from: 'centre', to: 'limousin', dice: 3, until: 'once' }));
      await bruno.flush();
      expect(bruno.now.view.phase.name).toBe('alliance');
      if (isOther) await bruno.play(action('ally', { with: sideValue([]) }));
    });
  expect(await whoCanTell(game)).toEqual([false, true, false, false, false]);
});

test('a talk and its pact', async () => {
  const game = (isOther) =>
    besieged({ dms: true }, async ([, bruno, chloe], _lines, server) => {
      if (!isOther) return;
      await bruno.type('alliance talk', { with: 'Chloé' });
      await bruno.tap(await bruno.type('alliance pact'), 'Propose it');
      await chloe.tap(chloe.inbox.at(-1), 'Accept');
      expect((await server.match()).pacts).toMatchObject([{ status: 'active' }]);
    });
  expect(await whoCanTell(game)).toEqual([false, true, true, false, false]);
});

test('a fleet’s speeds, and that they have been plotted', async () => {
  const game = async (isOther) => {
    const { server, urls, spectatorUrl } = await openBoard('fleet');
    const { host } = server.bot;
    await host.change((await server.match()).id, null, (draft) => {
      const next = () => draft.module.rules.decisions(draft.match.state)[0];
      while (next().kind !== 'speeds') perform(draft, next().seat, next().fallback, 'deadline');
    });
    return bytesSent(server, [...urls, spectatorUrl], async ([alice]) => {
      await alice.play(action('speed', { from: 'all', count: isOther ? 2 : 3 }));
      if (isOther) await alice.play(action('speed', { from: 'all', count: 1 }));
    });
  };
  expect(await whoCanTell(game)).toEqual([true, false, false]);
});

test('the dice’s secret', async () => {
  const game = async (isOther) => {
    const { server, urls, spectatorUrl } = await openBoard('assymetrisk', { seed: isOther ? 1 : 2 });
    return bytesSent(server, [...urls, spectatorUrl], ([alice]) => alice.play(action('vote', { player: 0 })));
  };
  expect(await whoCanTell(game)).toEqual([false, false, false]);
});
