// What Jazzer.js calls. It keeps findings itself, as a thrown error would end the run.
import { writeSync } from 'node:fs';
import { must } from '../../src/engine/lists.ts';
import { cpuSeconds } from '../soundness.ts';
import { Shelf } from './shelf.ts';
import { trialOf } from './trial.ts';

const REPORT_SECONDS = 2;

const shelf = new Shelf(must(process.env.FUZZ_CORPUS, 'corpus'), must(process.env.FUZZ_TARGET, 'target'));
const trial = await trialOf(shelf.target);
let reportedAt = cpuSeconds();
let executions = 0;

export async function fuzz(input: Buffer): Promise<void> {
  const error = await trial(Buffer.from(input));
  if (error) shelf.keep(input, error);
  executions++;
  const now = cpuSeconds();
  if (now - reportedAt < REPORT_SECONDS) return;
  writeSync(process.stderr.fd, `SPENT ${now - reportedAt} ${executions}\n`);
  reportedAt = now;
  executions = 0;
}
