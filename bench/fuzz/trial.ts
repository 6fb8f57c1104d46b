// One input, judged.
import { must } from '../../src/engine/lists.ts';
import { cpuSeconds } from '../soundness.ts';
import { TARGETS } from './targets.ts';

/** Followed by a digit, it repeats that many of the bytes before it. A slow pattern shows only on a long run. */
export const REPEAT = '\x1e\x1f';

function stretched(input: Buffer, length: number): Buffer {
  const at = input.indexOf(REPEAT);
  const after = at + REPEAT.length;
  const count = Number(input.toString('latin1', after, after + 1));
  if (!(count > 0 && count < at)) return input;
  const run = Buffer.alloc(length - (length % count), input.subarray(at - count, at));
  return Buffer.concat([input.subarray(0, at), run, input.subarray(after + 1)]);
}

/** The function gives what is wrong, if anything is. */
export async function trialOf(name: string): Promise<(input: Buffer) => Promise<Error | undefined>> {
  const { load, mostMilliseconds, stretch } = must(TARGETS[name], `target ${name}`);
  const { target } = await load();
  const isSlow = async (input: Buffer): Promise<boolean> => {
    const began = cpuSeconds();
    await target.run(stretched(input, stretch));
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
