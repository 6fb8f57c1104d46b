// Tables of options: one rule says how orders or prayers are used, and others say what each does.

import type { OptionTable, Use } from '../vocabulary.ts';
import type { Passage } from './passages.ts';
import type { Issue } from './setting.ts';

const ISSUING: Readonly<Record<OptionTable, RegExp>> = {
  order: /\borders (?:may|can) only\b|\bordres ne peuvent\b/i,
  prayer: /\btakes effect\b|\b(?:prend|fait) effet\b/i,
};

const OPTION: Readonly<Record<OptionTable, RegExp>> = {
  order: /\bordered unit\b|\bunité (?:commandée|qui reçoit|ayant reçu)/i,
  prayer: /\bif this (?:prayer|litany|invocation)\b|\bsi cette (?:prière|litanie|invocation)\b/i,
};

const SCHEDULING = /\bdepending on which\b|\bselon la doctrine\b/i;

/** These three only spare the grammar a look at every rule. */
export function mayIssue(text: string, table: OptionTable): boolean {
  return ISSUING[table].test(text);
}

export function maySchedule(text: string): boolean {
  return SCHEDULING.test(text);
}

export function mayBeOption(text: string, table: OptionTable): boolean {
  return OPTION[table].test(text);
}

/** Such a text is read only as one of its table, or not at all. */
export function saysItIsOption(text: string): boolean {
  return Object.values(OPTION).some((words) => words.test(text));
}

/** Undefined unless all of the rule is understood, and it says when its options are used and how long they last. */
export function issueIn(passages: readonly Passage[], table: OptionTable): Omit<Issue, 'key'> | undefined {
  if (passages.some(({ sentence }) => !sentence)) return undefined;
  const provisos = passages.flatMap(({ sentence }) => sentence?.provisos ?? []).filter((each) => each.table === table);
  const { phase, lasts, needs }: Partial<Use> = Object.assign({}, ...provisos.map(({ use }) => use));
  if (!phase || !lasts) return undefined;
  return { use: { phase, once: 'turn', lasts, ...(needs && { needs }), table }, to: provisos.find(({ to }) => to)?.to };
}
