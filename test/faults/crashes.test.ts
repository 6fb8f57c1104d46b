// The real command, as a process of its own, under load from all four games.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Party } from '../../bench/crowd.ts';
import { GAMES } from '../../src/games/index.ts';
import { audit } from '../../src/host/audit.ts';
import { exportOf } from '../../src/host/export.ts';
import { StandIn } from '../../src/local/stand-in/stand-in.ts';
import { Visitor } from '../../src/local/stand-in/visitor.ts';
import { newWorld } from '../../src/local/table.ts';
import { Store } from '../../src/store/store.ts';
import { seededDice } from '../support/chance.ts';
import { arbitre, settingsFor } from '../support/cli.ts';
import { newDatabase, POSTGRES, scratchFolder } from '../support/database.ts';

const KILLS = Number(process.env.ARBITRE_KILLS ?? 8);

class Hall {
  standIn = new StandIn(newWorld());
  folder = scratchFolder();
  acknowledged = new Set();
  unanswered = [];
  parties = [];
  stderr = '';

  static async open() {
    const hall = new Hall();
    const { standIn } = hall;
    hall.address = await newDatabase();
    // So that only looking at the channel can keep a message from going twice.
    standIn.guild.nonceLife = 0;
    const open = standIn.interactions.open.bind(standIn.interactions);
    standIn.interactions.open = async (request, id = standIn.guild.newId()) => {
      const outcome = await open(request, id);
      if (!outcome.answered) hall.unanswered.push([request, id]);
      return { ...outcome, id };
    };
    hall.repeat = open;
    await standIn.listen(0);
    onTestFinished(() => standIn.close());
    await hall.launch().printed(/online/);
    for (const { rules } of GAMES) await hall.seat(rules.id);
    return hall;
  }

  settings(address = this.address) {
    return settingsFor(this.standIn, address);
  }

  launch(address) {
    this.bot = arbitre(this.folder, ['start'], this.settings(address));
    return this.bot;
  }

  async stop(signal) {
    const { code, stderr } = await this.bot.stop(signal);
    this.stderr += stderr;
    return code;
  }

  async seat(game) {
    const { guild } = this.standIn;
    const channel = guild.addChannel({ kind: 'text', name: game });
    const party = new Party(this.standIn, channel, guild.world.users.slice(0, 2), seededDice(this.parties.length));
    const [first, second] = party.visitors;
    await first.command(channel, 'game new', { game });
    await second.command(channel, 'game join');
    if (GAMES.find(({ rules }) => rules.id === game).rules.seats.max > 2)
      await first.command(channel, 'game computer', { level: 'easy' });
    await first.command(channel, 'game start');
    this.parties.push(Object.assign(party, { game }));
  }

  /** Everyone plays on until `event` has happened. */
  async playUntil(event) {
    let over = false;
    const play = async (party) => {
      while (!over && !party.done) {
        const { acted, id, message } = await party.tap();
        if (acted) this.acknowledged.add(id);
        party.done = message?.content.includes('This game is over');
      }
    };
    const playing = Promise.all(this.parties.map(play));
    const result = await event.finally(() => {
      over = true;
    });
    return [result, playing];
  }

  async playOn(actions) {
    const goal = this.acknowledged.size + actions;
    const [, playing] = await this.playUntil(
      expect
        .poll(() => this.acknowledged.size)
        .toBeGreaterThanOrEqual(goal)
        .then(),
    );
    await playing;
  }

  async read(work, address = this.address) {
    const store = await Store.open(address);
    return work(store).finally(() => store.close());
  }

  logs(address) {
    const logOf = async (store, { channel }) => {
      const match = await store.matches.inChannel(channel.id);
      return { match, log: await store.matches.entries(match.id, 0, match.logged + 1) };
    };
    return this.read((store) => Promise.all(this.parties.map((party) => logOf(store, party))), address);
  }

  /** Ends every game, lets the outbox empty, and stops the bot. */
  async close(address) {
    const moderator = new Visitor(this.standIn, this.standIn.guild.world.users.at(-1));
    for (const { channel } of this.parties) {
      const { message } = await moderator.command(channel, 'game end');
      const confirm = message.components[0]?.components[0];
      if (confirm) await moderator.press(message, confirm.custom_id);
    }
    const waiting = () => this.read((store) => store.outbox.size(), address);
    await expect.poll(waiting, { timeout: 900_000, interval: 500 }).toBe(0);
    expect(await this.stop('SIGTERM')).toBe(0);
    return this.logs(address);
  }
}

const actionsIn = (games) => games.flatMap(({ log }) => log.filter(({ by }) => by === 'player'));

function expectWhole(games, acknowledged) {
  const ids = actionsIn(games).map(({ interactionId }) => interactionId);
  expect(new Set(ids).size).toBe(ids.length);
  expect([...acknowledged].filter((id) => !ids.includes(id))).toEqual([]);
  for (const { match, log } of games) expect(log.map(({ number }) => number)).toEqual([...Array(match.logged).keys()]);
}

test(
  `${KILLS} kill -9 lose no action, repeat none, change no die, and post each turn once and in order`,
  async () => {
    const hall = await Hall.open();
    const whim = seededDice(9);
    const dice = ({ log }) => log.map(({ action, dice }) => JSON.stringify([action, dice]));
    let before = [];
    for (let kill = 0; kill < KILLS; kill++) {
      const { hooks } = hall.standIn;
      // One in three strikes when Discord has taken a message, and the bot does not yet know it.
      const posted = new Promise((resolve) => {
        hooks.after = ({ method, path }) => {
          if (kill % 3 === 0 && method === 'POST' && path.endsWith('/messages')) return resolve() ?? sleep(100);
        };
      });
      const moment = Promise.race([posted, sleep(kill % 3 === 0 ? 6000 : whim.roll(3000))]);
      const [, playing] = await hall.playUntil(moment.then(() => hall.stop('SIGKILL')));
      hooks.after = undefined;
      const games = await hall.logs();
      expectWhole(games, hall.acknowledged);
      for (const [at, rolled] of before.entries()) expect(dice(games[at]).slice(0, rolled.length)).toEqual(rolled);
      before = games.map(dice);
      if (kill % 8 === 7) {
        hall.launch();
        await sleep(whim.roll(1500));
        await hall.stop('SIGKILL');
      }
      await Promise.all([hall.launch().printed(/online/), playing]);
      await Promise.all(hall.unanswered.splice(0).map(([request, id]) => hall.repeat(request, id)));
      for (const party of hall.parties.filter(({ done, followed }) => done && !followed)) {
        party.followed = true;
        await hall.seat(party.game);
      }
    }

    const games = await hall.close();
    expectWhole(games, hall.acknowledged);
    expect(hall.acknowledged.size).toBeGreaterThan(KILLS);
    const { messages } = hall.standIn.guild.world;
    const nonces = messages.flatMap(({ nonce }) => nonce ?? []);
    expect(new Set(nonces).size).toBe(nonces.length);
    for (const { match, log } of games) {
      audit(JSON.parse(JSON.stringify(exportOf(match, log))));
      const boards = messages.filter(
        ({ channelId, content }) => channelId === match.channelId && /^### [\s\S]*\n-# /.test(content),
      );
      const turns = boards.flatMap(({ content }) => /\n-# .*?Turn (\d+)/.exec(content)?.[1] ?? []).map(Number);
      expect(turns).toEqual(match.turns.slice(1).map((_, at) => at + 2));
    }
    expect(hall.stderr).not.toContain('"level":50');
    if (process.env.ARBITRE_KILLS)
      console.log({ games: games.length, acknowledged: hall.acknowledged.size, messages: nonces.length });
  },
  200_000 + KILLS * 20_000,
);

test('SIGTERM under load answers every action that it has taken', async () => {
  const hall = await Hall.open();
  const [code, playing] = await hall.playUntil(sleep(1500).then(() => hall.stop('SIGTERM')));
  await playing;
  const games = await hall.logs();
  expectWhole(games, hall.acknowledged);
  const taken = actionsIn(games).map(({ interactionId }) => interactionId);
  expect([code, hall.stderr, hall.unanswered.filter(([, id]) => taken.includes(id))]).toEqual([0, '', []]);
});

test.skipIf(POSTGRES)(
  'a backup taken under load restores to a working bot',
  async () => {
    const hall = await Hall.open();
    await hall.playOn(5);
    const earlier = new Set(hall.acknowledged);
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
