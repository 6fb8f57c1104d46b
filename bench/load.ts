// 10,000 live games, 100 taps a second and 500 open boards, through the real command. The stand-in shares the machine.
// `--only RATE` has fewer or more people tap, to find what a machine can carry.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { must, sum, upTo } from '../src/engine/lists.ts';
import { controlsIn } from '../src/local/stand-in/layout.ts';
import { StandIn } from '../src/local/stand-in/stand-in.ts';
import { Visitor } from '../src/local/stand-in/visitor.ts';
import { processTime } from '../src/workers/threads.ts';
import type { Party } from './crowd.ts';
import { atLeast, atMost, type Figure, ms, quantile } from './figures.ts';
import { freePort, inScratchFolder, launch, stop } from './hall.ts';
import { fill, type Table } from './load-games.ts';
import { OpenBoard } from './open-board.ts';
import { difference, megabytes, workOf } from './processes.ts';

const GAMES = 10_000;
const BOARDS = 500;
const RATE = 100;
const WARM_UP = 10;
const SECONDS = 60;
/** A person's seconds between two taps, and the taps of one sitting. */
const PAUSE = 3;
const SITTING = 12;
/** A moderator ends a long game this often, in seconds. Others come to their end in play. */
const ENDING = 10;

/** The tables whose turn it is, as people sit down and leave. */
function tableAt(tap: number, chairs: number): number {
  const chair = tap % chairs;
  const turn = Math.floor(tap / chairs);
  return chair + chairs * Math.floor((turn + (chair % SITTING)) / SITTING);
}

async function end(standIn: StandIn, { channel }: Party): Promise<void> {
  const user = { id: '1', name: 'Moderator', moderator: true, locale: 'en-US', dmsOpen: true } as const;
  const moderator = new Visitor(standIn, user);
  const message = must((await moderator.command(channel, 'game end')).message, 'question');
  while (message.thinking) await once(standIn.guild, 'message');
  const confirm = must(controlsIn(message)[0], 'button');
  await moderator.press(message, confirm.custom_id);
}

/** Taps are sent when they are due, whether or not the earlier ones have been answered. */
class Crowd {
  readonly counts = { deferred: 0, unanswered: 0, 'turned away': 0, acted: 0, boards: 0, 'close-ups': 0, reports: 0 };
  /** From when each tap was due. */
  readonly replies: number[] = [];
  /** The highest so far. */
  memory: number[] = [];
  private tapped = 0;

  constructor(
    private readonly standIn: StandIn,
    private readonly tables: readonly Table[],
    private readonly pid: number,
    private readonly rate: number,
  ) {
    standIn.guild.on('message', ({ attachments, onlyFor }) => {
      if (attachments.length > 1) this.counts.reports += 1;
      else if (attachments.length > 0) this.counts[onlyFor ? 'close-ups' : 'boards'] += 1;
    });
  }

  async play(seconds: number): Promise<void> {
    const { rate } = this;
    const taps: Promise<void>[] = [];
    const first = performance.now();
    for (const at of upTo(rate * seconds)) {
      const due = first + (at * 1000) / rate;
      if (due > performance.now()) await sleep(due - performance.now());
      const tap = this.tapped++;
      taps.push(this.tap(this.partyAt(tableAt(tap, rate * PAUSE)), due));
      if (tap % (ENDING * rate) === 0) taps.push(end(this.standIn, this.partyAt(-1 - tap / (ENDING * rate))));
      if (tap % rate === 0) taps.push(this.weigh());
    }
    await Promise.all(taps);
  }

  private async weigh(): Promise<void> {
    const memory = await megabytes(this.pid);
    if (sum(memory) > sum(this.memory)) this.memory = memory;
  }

  private partyAt(place: number): Party {
    return must(this.tables.at(place), 'table').party;
  }

  private async tap(party: Party, due: number): Promise<void> {
    const { answered, deferred, turnedAway, acted } = await party.tap();
    this.replies.push(performance.now() - due);
    this.counts.deferred += Number(deferred);
    this.counts.unanswered += Number(!answered);
    this.counts['turned away'] += Number(turnedAway);
    this.counts.acted += Number(acted);
  }
}

/** The bot's own figures, by name. */
async function metricsAt(port: number): Promise<(name: string) => number> {
  const lines = (await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).split('\n');
  return (name) =>
    Number(
      must(
        lines.find((line) => line.startsWith(`arbitre_${name} `)),
        name,
      ).split(' ')[1],
    );
}

async function measure(crowd: Crowd, boards: readonly OpenBoard[], pid: number, port: number): Promise<Figure[]> {
  await crowd.play(WARM_UP);
  const before = await metricsAt(port);
  const worked = workOf(pid);
  const ownWork = processTime();
  crowd.replies.length = 0;
  await crowd.play(SECONDS);
  const standIn = processTime() - ownWork;
  const work = { ...difference(workOf(pid), worked), standIn };
  const waiting = (await metricsAt(port))('letters_waiting');
  // A close-up that is still waiting when its player would have tapped again counts as skipped.
  await sleep(1000 * PAUSE);
  const after = await metricsAt(port);
  const pictures = (fate: string): number => {
    const name = `panel_pictures_total{fate="${fate}"}`;
    return after(name) - before(name);
  };
  const { counts, replies, memory } = crowd;
  const shares = Object.entries(work).map(([part, time]) => `${part} ${(time / SECONDS / 1000).toFixed(2)}`);
  console.log(`Reply: ${[0.5, 0.9, 0.99, 1].map((at) => `p${at * 100} ${ms(quantile(replies, at))}`).join(', ')}`);
  console.log(
    `In ${WARM_UP + SECONDS} s:`,
    counts,
    `and ${sum(boards.map(({ messages }) => messages.length - 1))} updates of live boards`,
  );
  console.log(
    `Close-ups: ${pictures('shown')} shown, ${pictures('skipped')} skipped. ${waiting} messages waiting at the end`,
  );
  console.log(`Cores used: ${shares.join(', ')}`);
  console.log(`Memory at most ${sum(memory)} MB: ${memory.join(' + ')}, for the bot and its workers`);
  return [
    atLeast(
      'load: taps answered a second',
      (replies.length - counts.unanswered - counts['turned away']) / SECONDS,
      RATE,
    ),
    atLeast('load: live boards open', after('boards_open'), BOARDS),
    atMost('load: reply at p99, ms', quantile(replies, 0.99), 100),
    atMost('load: longest reply, ms', quantile(replies, 1), 3000),
    atMost('load: close-ups skipped, %', (100 * pictures('skipped')) / (pictures('shown') + pictures('skipped')), 5),
    atMost('load: messages still waiting 3 s after the last tap', after('letters_waiting'), 0),
    atMost('load: memory, MB', sum(memory), 600),
  ];
}

export function run(only: string = String(RATE)): Promise<Figure[]> {
  if (!/^[1-9]\d*$/.test(only)) throw new Error(`“${only}” is not a number of taps a second.`);
  return inScratchFolder(async (database) => {
    const standIn = new StandIn({ users: [], channels: [], messages: [], commands: [] });
    await standIn.listen(0);
    const tables = await fill(database, standIn, GAMES);
    const port = await freePort();
    const metricsPort = await freePort();
    const publicUrl = `http://127.0.0.1:${port}`;
    const began = performance.now();
    const bot = await launch(database, standIn, { PORT: port, PUBLIC_URL: publicUrl, METRICS_PORT: metricsPort });
    console.log(`Start to ready, with ${GAMES} games and commands to register: ${ms(performance.now() - began)}`);
    const boards: OpenBoard[] = [];
    try {
      // The first tables are those that are played at.
      for (const { token } of tables.slice(0, BOARDS)) {
        const board = new OpenBoard(`${publicUrl}/play/${token}`);
        boards.push(board);
        await board.heard();
      }
      const pid = must(bot.pid, 'process');
      return await measure(new Crowd(standIn, tables, pid, Number(only)), boards, pid, metricsPort);
    } finally {
      for (const board of boards) board.close();
      await stop(bot);
      await standIn.close();
    }
  });
}
