// What must hold of any file: it is refused in words, or becomes an item that can be stored, shared and played.
import { seededDice } from '../../src/engine/chance.ts';
import { must } from '../../src/engine/lists.ts';
import { type Item, resolveOptions } from '../../src/engine/settings.ts';
import { type Remark, Unreadable } from '../../src/files/remarks.ts';
import { setUpText } from '../../src/files/set-up.ts';
import type { Upload } from '../../src/files/upload.ts';
import { moduleOf } from '../../src/games/index.ts';
import type { GameModule, Imported } from '../../src/games/module.ts';
import { rulesIn } from '../../src/games/special-rules.ts';
import { ruleLines } from '../../src/tabletop/effects/words/reading.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { readUpload } from '../../src/workers/read.ts';
import { ensure, ensurePlain, ensureWorded, plainVoice } from '../soundness.ts';
import { isOneIn } from './target.ts';

const FIRST_ACTIONS = 6;

function ensureRemarks(remarks: readonly Remark[], typed: string): void {
  for (const { text, line = 0 } of remarks) {
    ensure(text.en && text.fr && Number.isInteger(line), `An incomplete remark: ${text.en}`);
    ensureWorded([text.en, text.fr], typed);
  }
}

/** Undefined for a refusal, which must be in words. */
export async function unlessRefused<Result>(
  typed: string,
  work: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    ensureRemarks([error.remark], typed);
    return undefined;
  }
}

export function asSetUp(game: string, { kind, name, content }: Imported): Buffer {
  return Buffer.from(setUpText({ game, name, settings: {}, items: [{ id: 'own', kind, name, content }] }));
}

function ensureReviewed({ editor }: GameModule, { content }: Imported, typed: string): void {
  const forces = must(editor, 'editor');
  const rules = rulesIn(forces, content).map(({ rule }) => rule);
  for (const language of LANGUAGES) {
    const units = forces.units(content, language);
    ensureWorded(ruleLines(rules, plainVoice(language)), typed);
    ensureWorded(
      units.flatMap(({ summary, parts }) => [summary, ...parts.flatMap(({ lines }) => lines)]),
      typed,
    );
  }
}

/** It is chosen for the first setting that lists it. */
function ensurePlayable({ rules, versions }: GameModule, { name, summary, content }: Imported): void {
  const library: Item[] = [JSON.parse(JSON.stringify({ id: 'own', name, summary, content }))];
  const usual = resolveOptions(rules.settings, {}, library);
  const setting = rules.settings.find(({ values }) => values(usual, library).includes('own'));
  if (!setting) return;
  const options = resolveOptions(rules.settings, { [setting.id]: 'own' }, library);
  if (rules.objection?.(options, 2, library)) return;
  const dice = seededDice(1);
  let { state } = rules.setup(options, 2, dice, library);
  for (let count = 0; count < FIRST_ACTIONS; count++) {
    const [decision] = rules.decisions(state);
    if (!decision) break;
    const result = rules.apply(state, decision.seat, decision.fallback, dice);
    ensure(result.ok, `The default is refused: ${decision.kind}`);
    state = result.value.state;
  }
  ensurePlain(state);
  ensure(versions.isSound(versions.latest, state), `A game of ${rules.id} begins in a state that could not be loaded`);
}

async function ensureShareable(game: string, item: Imported): Promise<void> {
  try {
    await readUpload({ name: 'shared', data: asSetUp(game, item) });
  } catch (error) {
    throw error instanceof Unreadable ? new Error(`Its own export is refused: ${error.message}`) : error;
  }
}

/** One accepted file in `playedOneIn` also begins a game. */
export async function checkUpload(upload: Upload, playedOneIn: number): Promise<void> {
  const typed = Buffer.from(upload.data).toString();
  const read = await unlessRefused(typed, () => readUpload(upload));
  if (!read) return;
  const module = moduleOf(read.game);
  for (const item of read.bundled ?? [read]) {
    ensureRemarks(item.warnings, typed);
    ensurePlain([item.content, item.summary, item.figures]);
    if (item.kind === 'force') ensureReviewed(module, item, typed);
    if (!read.bundled) await ensureShareable(read.game, item);
    if (isOneIn(playedOneIn, upload.data)) ensurePlayable(module, item);
  }
}
