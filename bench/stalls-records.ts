// What reads a long log, or all of a person's games.
import { must, upTo } from '../src/engine/lists.ts';
import { erase } from '../src/host/club/privacy.ts';
import { atMost, median } from './figures.ts';
import { copyOf, gameUnderWay, lengthened } from './hall.ts';
import { longestTask, type Meter } from './stalls-meter.ts';
import type { Stage } from './thumb.ts';

const GAMES = 500;
const SAMPLES = 15;

export async function manyGames(stage: Stage, meter: Meter): Promise<void> {
  const { host, channel } = stage;
  const visitor = await stage.visitorOf(0);
  const model = gameUnderWay('assymetrisk', 1, 50);
  for (const at of upTo(GAMES)) await host.store.matches.commit(copyOf(model, String(at), [visitor.user.id, `b${at}`]));
  const { message } = await meter.measure('panel', '/me', () => visitor.command(channel, 'me').finally(stage.settle));
  const panel = structuredClone(must(message, 'panel'));
  await meter.measure('tap', 'My data', () => visitor.press(panel, 'my-data').finally(stage.settle));
  // Nobody is left to take up the empty seats, as their turns are not what is measured.
  host.onThinking = () => {};
  host.onOutgoing = () => {};
  const untouched = await meter.measure('tap', 'Erase my data', () => erase(host, visitor.user.id));
  if (untouched.length > 0) throw new Error(`${untouched.length} games were not erased`);
}

export async function longLog(stage: Stage, meter: Meter): Promise<void> {
  const visitor = await stage.visitorOf(0);
  const model = gameUnderWay('assymetrisk', 1, 50);
  const games = [100, 5000].map((logged) => ({
    logged,
    channel: stage.standIn.guild.addChannel({ kind: 'text', name: `log-${logged}` }),
    times: [] as number[],
  }));
  for (const { logged, channel } of games)
    await stage.host.store.matches.commit(copyOf(lengthened(model, logged), channel.id, [visitor.user.id, 'b']));
  for (const _ of upTo(SAMPLES)) {
    for (const { channel, times } of games) {
      const [time] = await longestTask(() => visitor.command(channel, 'game log').finally(stage.settle));
      times.push(time);
    }
  }
  for (const { logged, channel, times } of games) {
    meter.stalls.push({ kind: 'panel', name: `/game log at action ${logged}`, time: median(times) });
    await meter.measure('tap', `/game export at action ${logged}`, () =>
      visitor.command(channel, 'game export').finally(stage.settle),
    );
  }
  const [short = 0, long = 0] = games.map(({ times }) => median(times));
  console.log(`  A log page: ${short.toFixed(1)} ms at action 100, ${long.toFixed(1)} ms at action 5,000`);
  meter.figures.push(atMost('stalls, log: times dearer at action 5,000 than at 100', long / short, 1.5));
}
