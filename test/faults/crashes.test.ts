import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { audit } from '../../src/host/match/audit.ts';
import { exportOf } from '../../src/host/match/export.ts';
import { seededDice } from '../support/chance.ts';
import { arbitre } from '../support/cli.ts';
import { POSTGRES } from '../support/database.ts';
import { Hall } from '../support/hall.ts';

const KILLS = Number(process.env.ARBITRE_KILLS ?? 8);
/** In milliseconds: the longest play before a kill, and the longest wait for its cue. */
const [STRETCH, PATIENCE] = [2500, 6000];

const actionsIn = (games) => games.flatMap(({ log }) => log.filter(({ by }) => by === 'player'));
const idsIn = (games) => actionsIn(games).map(({ interactionId }) => interactionId);

function expectWhole(games, acknowledged = games.flatMap((game) => game.acknowledged)) {
  const ids = new Set(idsIn(games));
  expect(ids.size).toBe(actionsIn(games).length);
  expect(acknowledged.filter((id) => !ids.has(id))).toEqual([]);
  for (const { match, log } of games) expect(log.map(({ number }) => number)).toEqual([...Array(match.logged).keys()]);
}

/** The worst moments to die. A hook that strikes holds Discord's answer back until the bot is dead. */
const CUES = {
  'Discord has taken a message': ({ standIn: { hooks } }, strike) => {
    hooks.after = ({ method, path }) => (method === 'POST' && path.endsWith('/messages') ? strike() : undefined);
  },
  'an action is stored but not answered': ({ standIn: { hooks }, requests }, strike) => {
    hooks.before = ({ path, json }) => {
      const pressed = requests.get(/interactions\/(\d+)/.exec(path)?.[1])?.data.custom_id;
      const question = pressed?.split('|').slice(1, 3).join('|');
      return pressed && !JSON.stringify(json).includes(`|${question}|`) ? strike() : undefined;
    };
  },
  'any moment': (_, strike) => strike(),
};

async function killOn(hall, cue) {
  const signal = new EventEmitter();
  const killed = Promise.race([once(signal, 'cue'), sleep(PATIENCE)]).then(() => hall.stop('SIGKILL'));
  cue(hall, () => {
    signal.emit('cue');
    return killed.then(() => new Response(null, { status: 502 }));
  });
  await killed;
  Object.assign(hall.standIn.hooks, { before: undefined, after: undefined });
}

function expectEachBoardOnce(match, messages) {
  const boards = messages.filter(
    ({ channelId, content }) => channelId === match.placeId && /^### [\s\S]*\n-# /.test(content),
  );
  const turns = boards.flatMap(({ content }) => /\n-# .*?Board (\d+)/.exec(content)?.[1] ?? []).map(Number);
  expect(turns).toEqual(match.turns.slice(1).map((_, at) => at + 2));
}

test(
  `${KILLS} kill -9 lose no action, repeat none, change no die, and post each turn once and in order`,
  async () => {
    const hall = await Hall.open();
    const random = seededDice(9);
    const rolled = new Map();
    const expectSameDice = ({ match, log }) => {
      const [before, now] = [rolled.get(match.id) ?? [], log.map(({ action, dice }) => JSON.stringify([action, dice]))];
      expect(now.slice(0, before.length)).toEqual(before);
      rolled.set(match.id, now);
    };
    const cues = Object.values(CUES);
    /** The actions answered before each kill. */
    const loads = [];
    let storedUnanswered = 0;

    for (let kill = 0; kill < KILLS; kill++) {
      const answered = hall.acknowledged.length;
      const death = sleep(random.roll(STRETCH)).then(() => killOn(hall, cues[kill % cues.length]));
      const [, playing] = await hall.playUntil(death);
      // Every other time, the bot is the first to open what it left behind.
      const games = kill % 2 === 0 ? await hall.logs(hall.address, hall.seated) : [];
      if (kill % 8 === 7) {
        hall.launch();
        await sleep(random.roll(1500));
        await hall.stop('SIGKILL');
      }
      await Promise.all([hall.launch().printed(/online/), playing]);
      expectWhole(games);
      games.forEach(expectSameDice);
      loads.push(hall.acknowledged.length - answered);
      const lost = hall.unanswered.splice(0);
      const stored = await hall.read(({ matches }) => Promise.all(lost.map(([, id]) => matches.hasActed(id))));
      storedUnanswered += stored.filter(Boolean).length;
      await Promise.all(lost.map(([request, id]) => hall.repeat(request, id)));
      await hall.reseat();
    }

    const games = await hall.close();
    expectWhole(games);
    games.forEach(expectSameDice);
    const { messages } = hall.standIn.guild.world;
    const nonces = messages.flatMap(({ nonce }) => nonce ?? []);
    const twins = messages.filter(({ nonce }) => nonce && nonces.indexOf(nonce) !== nonces.lastIndexOf(nonce));
    expect(twins).toEqual([]);
    for (const { match, log } of games) {
      audit(JSON.parse(JSON.stringify(exportOf(match, log))));
      expectEachBoardOnce(match, messages);
    }
    expect(hall.stderr).not.toContain('"level":50');

    // The kills prove nothing unless they met play, in every game and to the end of the run.
    const byGame = GAMES.map(({ rules }) => actionsIn(games.filter(({ match }) => match.game === rules.id)).length);
    const quarters = [0, 1, 2, 3].map((at) =>
      loads.slice((at * KILLS) / 4, ((at + 1) * KILLS) / 4).reduce((total, load) => total + load, 0),
    );
    if (process.env.ARBITRE_KILLS)
      console.log({ games: games.length, byGame, quarters, storedUnanswered, messages: nonces.length });
    expect(hall.turnedAway).toBe(0);
    expect(Math.min(...byGame, storedUnanswered)).toBeGreaterThan(0);
    expect(quarters[2] + quarters[3]).toBeGreaterThan(KILLS / 4);
  },
  200_000 + KILLS * 20_000,
);

test('SIGTERM under load answers every action that it has taken', async () => {
  const hall = await Hall.open();
  const [code, playing] = await hall.playUntil(sleep(1500).then(() => hall.stop('SIGTERM')));
  await playing;
  const games = await hall.logs();
  expectWhole(games);
  const taken = idsIn(games);
  expect([code, hall.stderr, hall.unanswered.filter(([, id]) => taken.includes(id))]).toEqual([0, '', []]);
});

test.skipIf(POSTGRES)(
  'a backup taken under load restores to a working bot',
  async () => {
    const hall = await Hall.open();
    await hall.playOn(5);
    const earlier = hall.acknowledged;
    const [backup, playing] = await hall.playUntil(
      arbitre(hall.folder, ['backup', 'copies/one.db'], hall.settings()).exited,
    );
    await playing;
    expect(backup).toMatchObject({ code: 0, stderr: '' });
    await hall.stop('SIGTERM');

    const copy = join(hall.folder, 'copies/one.db');
    const restored = await hall.logs(copy);
    expectWhole(restored, earlier);
    await hall.launch(copy).printed(/online/);
    await hall.playOn(5);
    const games = await hall.close(copy);
    expect(actionsIn(games).length).toBeGreaterThan(actionsIn(restored).length);
    for (const { match, log } of games) audit(JSON.parse(JSON.stringify(exportOf(match, log))));
  },
  300_000,
);
