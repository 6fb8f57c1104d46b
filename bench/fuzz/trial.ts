// One input, judged.
import { must } from '../../src/engine/lists.ts';
import { cpuSeconds } from '../soundness.ts';
import { unmarked } from './marks.ts';
import { TARGETS } from './targets.ts';

/** The function gives what is wrong, if anything is. */
export async function trialOf(name: string): Promise<(input: Buffer) => Promise<Error | undefined>> {
  const { load, mostMilliseconds, stretch } = must(TARGETS[name], `target ${name}`);
  const { target } = await load();
  const isSlow = async (input: Buffer): Promise<boolean> => {
    const began = cpuSeconds();
    await target.run(unmarked(input, stretch));
    return (cpuSeconds() - began) * 1000 > mostMilliseconds;
  };
  return async (input) => {
    try {
      // The first time may have loaded a reader.
      return (await isSlow(input)) && (await isSlow(input)) ? new Error('Too slow') : undefined;
    } catch (error) {
      return error instanceof Error ? error : new Error(String(error));
    }
  };
}
