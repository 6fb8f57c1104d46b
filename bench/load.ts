// 1,000 live games, and enough taps for 50 actions a second, through the real command. The stand-in shares the machine.

import { setTimeout as sleep } from 'node:timers/promises';
import { seededDice } from '../src/engine/chance.ts';
import { must, sum, upTo } from '../src/engine/lists.ts';
import { controlsIn } from '../src/local/stand-in/layout.ts';
import { StandIn } from '../src/local/stand-in/stand-in.ts';
import { Visitor } from '../src/local/stand-in/visitor.ts';
import type { Channel, User } from '../src/local/stand-in/world.ts';
import { Store } from '../src/store/store.ts';
import { Party } from './crowd.ts';
import { atMost, type Figure, ms, quantile } from './figures.ts';
import { copyOf, gameUnderWay, inScratchFolder, launch, megabytes, stop } from './hall.ts';

const GAMES = 1000;
const RATE = 52;
const WARM_UP = 10;
const SECONDS = 60;
/** People at their panels at once, so each taps every two or three seconds; and the taps of one sitting. */
const SITTING_AT_ONCE = 150;
const SITTING = 12;
/** A moderator ends a long game this often, in seconds: about as often as games end at this rate. */
const ENDING = 10;
const LONG_GAME = 400;
const MIX = [...upTo(7).map(() => 'assymetrisk'), 'fleet', 'ambush', 'breakthrough'];

async function fill(database: string, standIn: StandIn): Promise<Party[]> {
  const store = await Store.open(database);
  const models = upTo(50).map((seed) => gameUnderWay(must(MIX[seed % MIX.length], 'game'), seed, 20 + seed * 2));
  const long = MIX.slice(-7).map((game, seed) => gameUnderWay(game, seed, LONG_GAME));
  const parties: Party[] = [];
  for (const at of upTo(GAMES)) {
    const channel: Channel = { id: String(7n * 10n ** 17n + BigInt(at)), kind: 'text', name: 'table', members: [] };
    const users = ['Alice', 'Bruno'].map(
      (name, seat): User => ({
        id: `${seat + 1}${channel.id}`,
        name,
        moderator: false,
        locale: 'en-US',
        dmsOpen: true,
      }),
    );
    standIn.guild.world.channels.push(channel);
    standIn.guild.world.users.push(...users);
    await store.matches.commit(
      copyOf(
        long[GAMES - 1 - at] ?? must(models[at % models.length], 'game'),
        channel.id,
        users.map(({ id }) => id),
      ),
    );
    parties.push(new Party(standIn, channel, users, seededDice(at)));
  }
  await store.close();
  return parties;
}

async function logged(
  database: string,
  parties: readonly Party[],
): Promise<Record<'actions' | 'letters' | 'thinking', number>> {
  const store = await Store.open(database);
  const matches = await Promise.all(parties.map(({ channel }) => store.matches.inPlace(channel.id)));
  const letters = await store.outbox.size();
  const thinking = (await store.matches.thinking()).length;
  await store.close();
  return { thinking, actions: sum(matches.map((match) => match?.logged ?? 0)), letters };
}

async function end(standIn: StandIn, { channel }: Party): Promise<void> {
  const moderator = new Visitor(standIn, {
    id: '1',
    name: 'Moderator',
    moderator: true,
    locale: 'en-US',
    dmsOpen: true,
  });
  const message = must((await moderator.command(channel, 'game end')).message, 'question');
  const confirm = must(controlsIn(message)[0], 'button');
  await moderator.press(message, confirm.custom_id);
}

export function run(): Promise<Figure[]> {
  return inScratchFolder(async (database) => {
    const standIn = new StandIn({ users: [], channels: [], messages: [], commands: [] });
    await standIn.listen(0);
    const parties = await fill(database, standIn);
    const before = await logged(database, parties);
    const began = performance.now();
    const bot = await launch(database, standIn);
    console.log(`Start to ready, with ${GAMES} games and commands to register: ${ms(performance.now() - began)}`);

    const counts = {
      deferred: 0,
      unanswered: 0,
      'turned away': 0,
      acted: 0,
      'turn pictures': 0,
      'close-ups': 0,
      reports: 0,
    };
    standIn.guild.on('message', ({ attachments, onlyFor }) => {
      if (attachments.length > 1) counts.reports += 1;
      else if (attachments.length > 0) counts[onlyFor ? 'close-ups' : 'turn pictures'] += 1;
    });
    const replies: number[] = [];
    const taps: Promise<void>[] = [];
    const first = performance.now();
    let memory: number[] = [];
    for (const tap of upTo(RATE * (WARM_UP + SECONDS))) {
      const due = first + (tap * 1000) / RATE;
      await sleep(Math.max(0, due - performance.now()));
      const chair = tap % SITTING_AT_ONCE;
      const turn = Math.floor(tap / SITTING_AT_ONCE);
      const party = must(
        parties[(chair + SITTING_AT_ONCE * Math.floor((turn + (chair % SITTING)) / SITTING)) % GAMES],
        'party',
      );
      taps.push(
        party.tap().then(({ answered, deferred, turnedAway, acted }) => {
          if (tap >= RATE * WARM_UP) replies.push(performance.now() - due);
          counts.deferred += Number(deferred);
          counts.unanswered += Number(!answered);
          counts['turned away'] += Number(turnedAway);
          counts.acted += Number(acted);
        }),
      );
      if (tap % (ENDING * RATE) === 0) taps.push(end(standIn, must(parties.at(-1 - tap / (ENDING * RATE)), 'party')));
      const now = tap % RATE === 0 ? megabytes(must(bot.pid, 'pid')) : [];
      if (sum(now) > sum(memory)) memory = now;
    }
    await Promise.all(taps);
    await stop(bot);
    await standIn.close();
    const after = await logged(database, parties);
    console.log(
      `Reply: ${[0.5, 0.9, 0.99, 1].map((share) => `p${share * 100} ${ms(quantile(replies, share))}`).join(', ')}`,
    );
    console.log(`In ${WARM_UP + SECONDS} s and ${RATE * (WARM_UP + SECONDS)} taps:`, counts);
    console.log(
      `${after.actions - before.actions} actions logged, computers' included; ${after.letters} messages and ${after.thinking} computers' turns still waiting`,
    );
    console.log(`Memory at most ${sum(memory)} MB: ${memory.join(' + ')}, for the bot and its workers`);
    return [
      atMost('load: reply at p99, ms', quantile(replies, 0.99), 150),
      atMost('load: longest reply, ms', quantile(replies, 1), 3000),
      atMost('load: memory, MB', sum(memory), 500),
    ];
  });
}
