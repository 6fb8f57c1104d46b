// The CPU that a tap costs, workers included, against the first release. Both play the same kind of games, by turns.
import { type ChildProcess, execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededDice } from '../src/engine/chance.ts';
import { must, sum, upTo } from '../src/engine/lists.ts';
import { packageFile } from '../src/engine/package.ts';
import { GAMES } from '../src/games/index.ts';
import { StandIn } from '../src/local/stand-in/stand-in.ts';
import type { User } from '../src/local/stand-in/world.ts';
import { Party } from './crowd.ts';
import { atMost, type Figure, ms } from './figures.ts';
import { inScratchFolder, launch, stop } from './hall.ts';
import { difference, isBusy, type Work, workOf } from './processes.ts';

const RELEASE = '95812b58b82aa5f8aff7372beee27e609c0c99a1';
const TABLES = 12;
/** Each table is tapped once in a round. */
const WARM_UP = 20;
const ROUNDS = 60;
/** The bot is at rest once so many looks in a row, a few milliseconds apart, find it idle. */
const LOOKS = 4;

/** It uses today's packages, so the comparison is of our own code alone. */
function buildRelease(folder: string): string {
  const packages = join(folder, 'node_modules');
  mkdirSync(packages, { recursive: true });
  const archive = execFileSync('git', ['archive', RELEASE], { cwd: packageFile('.'), maxBuffer: 1e9 });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  for (const name of readdirSync(packageFile('node_modules')).filter((each) => !each.startsWith('.')))
    symlinkSync(packageFile(`node_modules/${name}`), join(packages, name));
  // As the end of an install, it does not begin another.
  const env = { ...process.env, npm_lifecycle_event: 'prepare' };
  execFileSync(process.execPath, ['scripts/setup.mjs'], { cwd: folder, env });
  return join(folder, 'dist/src/cli/main.js');
}

class Contender {
  private parties: Party[] = [];
  private seated = 0;
  pictures = 0;

  private constructor(
    private readonly standIn: StandIn,
    private readonly bot: ChildProcess,
  ) {
    standIn.guild.on('message', ({ attachments }) => {
      this.pictures += attachments.length;
    });
  }

  static async start(database: string, command?: string): Promise<Contender> {
    const standIn = new StandIn({ users: [], channels: [], messages: [], commands: [] });
    await standIn.listen(0);
    return new Contender(standIn, await launch(database, standIn, {}, command));
  }

  async seatAll(game: string): Promise<void> {
    this.parties = [];
    for (const _ of upTo(TABLES)) this.parties.push(await this.seat(game));
  }

  /** Returns what the taps cost, with all that followed from them: close-ups, the computers' turns and boards. */
  async round(game: string): Promise<Work> {
    const before = await this.workAtRest();
    const taps = await Promise.all(this.parties.map((party) => party.tap()));
    const after = await this.workAtRest();
    for (const [at, { message }] of taps.entries())
      if (message?.content.includes('This game is over')) this.parties[at] = await this.seat(game);
    return difference(after, before);
  }

  async close(): Promise<void> {
    await stop(this.bot);
    await this.standIn.close();
  }

  private async seat(game: string): Promise<Party> {
    const { guild } = this.standIn;
    const channel = guild.addChannel({ kind: 'text', name: game });
    const users = ['Alice', 'Bruno'].map(
      (name): User => ({ id: guild.newId(), name, moderator: false, locale: 'en-US', dmsOpen: true }),
    );
    guild.world.users.push(...users);
    const party = new Party(this.standIn, channel, users, seededDice(this.seated++));
    const creator = must(party.visitors[0], 'visitor');
    await creator.command(channel, 'game new', { game });
    await party.visitors[1]?.command(channel, 'game join');
    for (const _ of upTo(game === 'assymetrisk' ? 2 : 0)) await creator.command(channel, 'game computer');
    await creator.command(channel, 'game start');
    await this.workAtRest();
    return party;
  }

  private async workAtRest(): Promise<Work> {
    const pid = must(this.bot.pid, 'process');
    for (let idle = 0; idle < LOOKS; idle = isBusy(pid) ? 0 : idle + 1) await sleep(5);
    return workOf(pid);
  }
}

async function compare(game: string, contenders: readonly Contender[]): Promise<Figure> {
  for (const contender of contenders) await contender.seatAll(game);
  for (const _ of upTo(WARM_UP)) for (const contender of contenders) await contender.round(game);
  const rounds = contenders.map((): Work[] => []);
  for (const contender of contenders) contender.pictures = 0;
  for (const _ of upTo(ROUNDS))
    for (const [at, contender] of contenders.entries()) rounds[at]?.push(await contender.round(game));
  const [now = 0, then = 0] = rounds.map((works, at) => {
    const each = (part: keyof Work): number => sum(works.map((work) => work[part])) / (ROUNDS * TABLES);
    const parts = [each('eventLoop'), each('otherThreads'), each('children')];
    const pictures = (contenders[at]?.pictures ?? 0) / (ROUNDS * TABLES);
    const who = at === 0 ? 'today' : RELEASE.slice(0, 7);
    console.log(`${game}, ${who}: ${ms(sum(parts))} = ${parts.map(ms).join(' + ')}; ${pictures.toFixed(2)} pictures`);
    return sum(parts);
  });
  return atMost(`tap-cost, ${game}: share of the first release's CPU`, now / then, 0.5);
}

export function run(only?: string): Promise<Figure[]> {
  return inScratchFolder(async (database) => {
    const release = buildRelease(join(database, '../release'));
    const contenders = [await Contender.start(database), await Contender.start(`${database}.release`, release)];
    console.log('For a tap: on the event loop + on other threads + in drawing');
    const figures: Figure[] = [];
    try {
      for (const game of only?.split(',') ?? GAMES.map(({ rules }) => rules.id))
        figures.push(await compare(game, contenders));
    } finally {
      for (const contender of contenders) await contender.close();
    }
    return figures;
  });
}
