// `npm run fuzz -- TARGET… --minutes N` adds that much CPU time, to whichever target has had least. See docs/trust.md.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { best, must } from '../../src/engine/lists.ts';
import { runSession } from './session.ts';
import { Shelf } from './shelf.ts';
import { TARGETS } from './targets.ts';
import { trialOf } from './trial.ts';

const LONGEST_SESSION_SECONDS = 600;

const { values, positionals } = parseArgs({
  options: {
    minutes: { type: 'string', default: '0' },
    corpus: { type: 'string', default: 'data/fuzz' },
    replay: { type: 'boolean' },
  },
  allowPositionals: true,
});
const known = Object.keys(TARGETS);
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no target “${unknown}”. Choose from: ${known.join(', ')}.`);
const seconds = Number(values.minutes) * 60;
if (!(seconds >= 0)) throw new Error(`“${values.minutes}” is not a number of minutes.`);
const shelves = (positionals.length > 0 ? positionals : known).map((name) => new Shelf(values.corpus, name));

async function fuzz(): Promise<void> {
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stopping.abort());
  const share = Math.min(LONGEST_SESSION_SECONDS, seconds / shelves.length);
  for (let left = seconds; left > 0 && !stopping.signal.aborted; ) {
    const shelf = must(best(shelves, ({ ledger }) => -ledger.seconds)[0], 'target');
    console.log(`Fuzzing ${shelf.target}…`);
    left -= await runSession(shelf, Math.min(left, share), stopping.signal);
  }
}

/** Tries the findings on today's code. */
async function replay({ target, found }: Shelf): Promise<void> {
  if (found.length === 0) return;
  const trial = await trialOf(target);
  for (const path of found) {
    const error = await trial(readFileSync(path));
    if (!error) continue;
    console.log(`${path}\n${error.stack}\n`);
    process.exitCode = 1;
  }
}

if (values.replay) for (const shelf of shelves) await replay(shelf);
else await fuzz();
console.table(
  Object.fromEntries(
    shelves.map(({ target, ledger, found }) => [
      target,
      { ...ledger, seconds: Math.round(ledger.seconds), findings: found.length },
    ]),
  ),
);
