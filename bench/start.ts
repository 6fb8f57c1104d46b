// From the command's launch to its "online", on a database that it has seen before.
import { upTo } from '../src/engine/lists.ts';
import { StandIn } from '../src/local/stand-in/stand-in.ts';
import { newWorld } from '../src/local/table.ts';
import { atMost, type Figure, median, ms } from './figures.ts';
import { inScratchFolder, launch, stop } from './hall.ts';

export function run(): Promise<Figure[]> {
  return inScratchFolder(async (database) => {
    const standIn = new StandIn(newWorld());
    await standIn.listen(0);
    const starts: number[] = [];
    for (const _ of upTo(8)) {
      const began = performance.now();
      const bot = await launch(database, standIn);
      starts.push(performance.now() - began);
      await stop(bot);
    }
    await standIn.close();
    console.log(`First start ${ms(starts[0] ?? 0)}, then a median of ${ms(median(starts.slice(1)))}`);
    return [atMost('start: ms', median(starts.slice(1)), 2000)];
  });
}
