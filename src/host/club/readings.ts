// The effects that a club's members have given to special rules, remembered for their next forces.
import { checkItem } from '../../files/item.ts';
import { remarksFrom } from '../../files/remarks.ts';
import { SPECIAL_RULE, type SpecialRule } from '../../games/effects.ts';
import { moduleOf } from '../../games/index.ts';
import { isUnplayed, ownersRule, rulesIn } from '../../games/special-rules.ts';
import type { Reading } from '../../store/readings.ts';
import { Phrasebook } from '../../text/phrasebook.ts';
import type { Recognised } from '../../workers/read.ts';
import type { Host } from '../host.ts';
import type { Actor } from '../match/queries.ts';
import { keyOf } from './rule-key.ts';

const words = remarksFrom(
  new Phrasebook({
    en: { borrowed: '“{name}” has the effect that another member of this server gave it. See that it is right.' },
    fr: { borrowed: '« {name} » a l’effet que lui a donné un autre membre du serveur. Vérifiez-le.' },
  }),
);

export interface Remembered extends Reading {
  readonly rule: SpecialRule;
}

export async function remembered(
  host: Host,
  where: Parameters<Host['store']['readings']['find']>[0],
): Promise<Remembered[]> {
  const readings = await host.store.readings.find(where);
  return readings.filter((reading): reading is Remembered => SPECIAL_RULE.safeParse(reading.rule).success);
}

export async function remember(
  host: Host,
  clubId: string,
  { personId }: Actor,
  game: string,
  rules: readonly SpecialRule[],
): Promise<void> {
  const keyed = new Map(rules.map((rule) => [keyOf(rule), rule]));
  if (keyed.size > 0) await host.store.readings.keep({ clubId, game, personId }, host.clock.now(), keyed);
}

/** Those that a spreadsheet gives in its `effect` column. */
export function ownersRulesIn({ game, kind, content }: Recognised): SpecialRule[] {
  const { editor } = moduleOf(game);
  const rules = editor && kind === 'force' ? rulesIn(editor, content).map(({ rule }) => rule) : [];
  return rules.filter((rule) => rule.readBy === 'owner' && !isUnplayed(rule));
}

/** A person's own readings replace ours. Others' only fill in what we could not read, and are pointed out. */
export async function recall(host: Host, clubId: string, actor: Actor, force: Recognised): Promise<Recognised> {
  const { game, kind, name } = force;
  const { editor } = moduleOf(game);
  if (!editor || kind !== 'force') return force;
  const readings = await remembered(host, { clubId, game });
  const own = new Map(
    readings.filter(({ personId }) => personId === actor.personId).map(({ key, rule }) => [key, rule]),
  );
  const latest = new Map(
    readings.toReversed().flatMap(({ key, rule }) => (rule.effects.length > 0 ? [[key, rule]] : [])),
  );
  const borrowed = new Set<string>();
  const content = editor.mapRules(force.content, (rule, { plays }) => {
    const key = keyOf(rule);
    const known = own.get(key) ?? (isUnplayed(rule) ? latest.get(key) : undefined);
    if (rule.readBy === 'owner' || !known?.effects.every(plays)) return rule;
    if (!own.has(key)) borrowed.add(rule.name);
    return ownersRule(rule, known.effects);
  });
  checkItem(kind, name, content);
  const notes = [...borrowed].map((each) => words.remark('borrowed', { name: each }));
  return {
    ...force,
    ...editor.measure(content),
    figures: force.figures,
    content,
    warnings: [...force.warnings, ...notes],
  };
}
