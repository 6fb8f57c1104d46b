// How many special rules of other people's rosters and catalogues are applied. docs/special-rules.md has the method.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Unreadable } from '../src/files/remarks.ts';
import { editor } from '../src/games/breakthrough/files/editor.ts';
import type { Army } from '../src/games/breakthrough/rules/army.ts';
import { isPlayed } from '../src/games/breakthrough/rules/played.ts';
import { ruleReader } from '../src/tabletop/effects/reading/read.ts';
import type { SpecialRule } from '../src/tabletop/effects/vocabulary.ts';
import { readUpload } from '../src/workers/read.ts';
import { atLeast, type Figure } from './figures.ts';

/** A roster's rules, one for each unit that has it, or a catalogue's distinct texts. */
export interface Sample {
  readonly name: string;
  readonly kind: 'roster' | 'catalogue';
  readonly rules: readonly SpecialRule[];
}

const SOURCES = ['ability', 'weapon'] as const;

/** As `arbitre check` lists them. */
function instancesIn(army: Army): SpecialRule[] {
  return editor.units(army, 'en').flatMap((unit) => {
    const rules = [...(army.rules ?? []), ...unit.rules.map(({ rule }) => rule)];
    return [...new Map(rules.map((rule) => [`${rule.source} ${rule.name}`, rule])).values()];
  });
}

async function rosters(folder: string): Promise<Sample[]> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => /\.rosz?$/.test(path));
  const samples: Sample[] = [];
  const files: Buffer[] = [];
  for (const path of paths.sort().reverse()) {
    const name = basename(path);
    const data = readFileSync(join(folder, path));
    if (files.some((other) => other.equals(data))) continue;
    files.push(data);
    try {
      const { content } = await readUpload({ name, data });
      samples.push({ name, kind: 'roster', rules: instancesIn(content as Army) });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      console.log(`${name} is left out: ${error.message}`);
    }
  }
  return samples;
}

/** A catalogue does not say who has a rule, so a text that names its bearer or its gear is not understood here. */
function catalogues(folder: string): Sample[] {
  const lines = readFileSync(join(folder, 'rule-texts.tsv'), 'utf8').trim().split('\n').slice(1);
  const rows = lines.map((line) => line.split('\t'));
  return [...new Set(rows.map(([catalogue = '']) => catalogue))].map((catalogue) => {
    const written = rows.flatMap(([from, kind, name = '', text = '']) => {
      const source = SOURCES.find((each) => each === kind);
      return from === catalogue && source ? [{ name, text, source }] : [];
    });
    const read = ruleReader({ rules: written, keywords: [], plays: isPlayed });
    const rules = written.map((rule) =>
      read(rule, { holder: rule.source === 'weapon' ? 'weapon' : 'unit', names: [], keywords: [], gear: [] }),
    );
    return { name: catalogue, kind: 'catalogue', rules };
  });
}

export async function samplesIn(shared: string): Promise<Sample[]> {
  const folder = join(shared, 'samples/rosters');
  return [...(await rosters(folder)), ...catalogues(folder)];
}

/** In per cent of those that have a bearing on the game. */
export function shareApplied(samples: readonly Sample[], source: SpecialRule['source']): number {
  const rules = samples.flatMap((sample) => sample.rules).filter((rule) => rule.source === source);
  const relevant = rules.filter(({ status }) => status !== 'irrelevant');
  return (100 * relevant.filter(({ status }) => status === 'applied').length) / relevant.length;
}

function line(title: string, samples: readonly Sample[]): string {
  const parts = SOURCES.map((source) => {
    const rules = samples.flatMap((sample) => sample.rules).filter((rule) => rule.source === source);
    const count = (status: SpecialRule['status']): string =>
      `${rules.filter((rule) => rule.status === status).length} ${status}`;
    const counts = [count('applied'), count('partial'), count('unapplied'), count('irrelevant')].join(', ');
    return `${source} ${shareApplied(samples, source).toFixed(1)}% (${counts})`;
  });
  return `${title}: ${parts.join('; ')}`;
}

export async function run(): Promise<Figure[]> {
  const shared = process.env.ARBITRE_SHARED;
  if (!shared) {
    console.log('Set ARBITRE_SHARED to the folder that holds samples/rosters.');
    return [];
  }
  const samples = await samplesIn(shared);
  const part = (kind: Sample['kind']): Sample[] => samples.filter((sample) => sample.kind === kind);
  for (const kind of ['roster', 'catalogue'] as const) {
    console.log(line(`All ${kind}s`, part(kind)));
    for (const sample of part(kind)) console.log(line(`  ${sample.name}`, [sample]));
  }
  return [
    atLeast('abilities applied in the tuning rosters (not blind), %', shareApplied(part('roster'), 'ability'), 60),
    atLeast('weapon rules applied in the tuning rosters (not blind), %', shareApplied(part('roster'), 'weapon'), 90),
  ];
}
