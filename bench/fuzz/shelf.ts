// What is kept of one target between runs: its corpus, its findings and its ledger.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { digestOf } from './target.ts';

export interface Ledger {
  /** Of CPU, without those that go on instrumenting the code and on reading the corpus again. */
  readonly seconds: number;
  readonly executions: number;
  /** Those that the latest run covered. */
  readonly edges: number;
}

/** The same for one fault, whatever the input: its message without figures or quotations, and where it was thrown. */
function signatureOf({ message, stack = '' }: Error): string {
  const frame = /at .*?dist.src.([\w/\\.-]+)/.exec(stack)?.[0] ?? '';
  const gist = message.replace(/[“«"'].*?[”»"']|\d+/gs, '').slice(0, 70);
  return digestOf(gist + frame.replace(/\(.*dist/, '')).slice(0, 10);
}

export class Shelf {
  readonly folder: string;
  readonly corpus: string;
  readonly findings: string;

  constructor(
    root: string,
    readonly target: string,
  ) {
    this.folder = resolve(root, target);
    this.corpus = join(this.folder, 'corpus');
    this.findings = join(this.folder, 'findings');
    for (const folder of [this.corpus, this.findings]) mkdirSync(folder, { recursive: true });
  }

  get ledger(): Ledger {
    const path = join(this.folder, 'ledger.json');
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : { seconds: 0, executions: 0, edges: 0 };
  }

  set ledger(ledger: Ledger) {
    const path = join(this.folder, 'ledger.json');
    writeFileSync(`${path}.new`, JSON.stringify(ledger));
    renameSync(`${path}.new`, path);
  }

  /** The paths of the inputs, with those that hung or killed the process. */
  get found(): string[] {
    const names = readdirSync(this.findings).filter((name) => !name.endsWith('.txt'));
    return names.map((name) => join(this.findings, name));
  }

  /** Only the shortest input of each fault is kept. */
  keep(input: Buffer, error: Error): void {
    const path = join(this.findings, signatureOf(error));
    if (existsSync(path) && statSync(path).size <= input.length) return;
    writeFileSync(path, input);
    writeFileSync(`${path}.txt`, `${error.stack}\n`);
  }
}
