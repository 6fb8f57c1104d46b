// A player's objection, in the lobby, to how a rule of another's force is read. It never holds up the start.

import type { Seat } from '../../engine/decision.ts';
import { type Item, type LibraryItems, resolveOptions } from '../../engine/settings.ts';
import type { SpecialRule } from '../../games/effects.ts';
import { moduleOf } from '../../games/index.ts';
import { rulesIn, unreadRule } from '../../games/special-rules.ts';
import { isLayout } from '../../games/terrain.ts';
import type { Match, Player } from '../../store/records.ts';
import { decline } from '../declined.ts';
import { markOf } from '../marks.ts';
import type { Draft } from '../match/draft.ts';
import { type Actor, isErased, requireStatus, seated } from '../match/queries.ts';
import { keyOf } from './rule-key.ts';

/** The id of each seat's force, empty seats included. */
export function forcesOf({ game, options, library, players }: Match): string[] {
  const { rules, editor } = moduleOf(game);
  const seats = Math.max(rules.seats.min, players.length);
  return editor?.fielded(resolveOptions(rules.settings, options, library), seats) ?? [];
}

function rulesOf(game: string, content: unknown): SpecialRule[] {
  const { editor } = moduleOf(game);
  return editor ? rulesIn(editor, content).map(({ rule }) => rule) : [];
}

interface Claim {
  readonly rule: SpecialRule;
  /** Names the force, the rule and its reading, so that a dispute lapses when the reading changes. */
  readonly mark: string;
}

/** The rules that have an effect, by their keys. */
function claimsOf(game: string, { id, content }: Item): Map<string, Claim> {
  const alike = new Map<string, { rule: SpecialRule; readings: Set<string> }>();
  for (const rule of rulesOf(game, content).filter(({ effects }) => effects.length > 0)) {
    const key = keyOf(rule);
    const readings = alike.get(key)?.readings ?? new Set<string>();
    alike.set(key, { rule, readings: readings.add(JSON.stringify(rule.effects)) });
  }
  return new Map(
    [...alike].map(([key, { rule, readings }]) => [key, { rule, mark: markOf([id, key, [...readings].sort()]) }]),
  );
}

export interface Dispute extends Claim {
  readonly by: readonly Player[];
}

/** By the rules' keys. */
export function disputesOver({ game, players }: Match, force: Item): Map<string, Dispute> {
  if (isLayout(force) || !players.some(({ disputes }) => disputes?.length)) return new Map();
  const all = [...claimsOf(game, force)].map(([key, claim]) => {
    const by = players.filter(({ disputes }) => disputes?.includes(claim.mark));
    return [key, { ...claim, by }] as const;
  });
  return new Map(all.filter(([, { by }]) => by.length > 0));
}

function tell(draft: Draft, facts: Record<'type' | 'item' | 'rule' | 'by', string>, told: readonly string[]): void {
  const guests = [...new Set(told)].join();
  draft.notifyAtOnce('dispute', [], { ...facts, guests });
}

export interface Objection {
  /** Whose force it is. */
  readonly seat: Seat;
  readonly key: string;
  readonly isRaised: boolean;
  /** Who put the force in the library. */
  readonly ownerId?: string;
}

export function dispute(draft: Draft, actor: Actor, { seat, key, isRaised, ownerId }: Objection): void {
  const { match } = draft;
  requireStatus(match, 'lobby');
  const player = seated(match, actor.personId);
  const force = draft.chosen.find(({ id }) => id === forcesOf(match)[seat]) ?? decline('stale');
  const { rule, mark } = claimsOf(match.game, force).get(key) ?? decline('stale');
  const disputes = player.disputes ?? [];
  if (isRaised && player.seat === seat) decline('stale');
  if (disputes.includes(mark) === isRaised) return;
  player.disputes = isRaised ? [...disputes, mark] : disputes.filter((each) => each !== mark);
  const leader = match.players.find((each) => each.seat === seat && !each.computer)?.personId;
  const owners = [leader ?? [], ownerId ?? []].flat().filter((id) => id !== actor.personId && !isErased(id));
  const facts = { type: isRaised ? 'raised' : 'withdrawn', item: force.name, rule: rule.name, by: player.name };
  tell(draft, facts, isRaised ? owners : []);
}

/** After a force has been corrected: tells those who disputed a reading that it has changed. */
export function lapseDisputes(draft: Draft, before: Item, after: Item): void {
  const { match } = draft;
  if (match.status !== 'lobby') return;
  const claims = claimsOf(match.game, after);
  for (const [key, { rule, mark, by }] of disputesOver(match, before)) {
    if (claims.get(key)?.mark === mark) continue;
    for (const player of by) player.disputes = player.disputes?.filter((each) => each !== mark);
    const told = by.map(({ personId }) => personId);
    tell(draft, { type: 'lapsed', item: after.name, rule: rule.name, by: '' }, told);
  }
}

/** The forces as they will be played. A disputed rule is lost to the rules that name it too. */
export function withoutDisputed(match: Match, forces: LibraryItems): LibraryItems {
  const { editor } = moduleOf(match.game);
  return forces.map((force) => {
    const disputes = editor && disputesOver(match, force);
    if (!disputes?.size) return force;
    const names = [...disputes.values()].map(({ rule }) => rule.name);
    const content = editor?.mapRules(force.content, (rule) => {
      const lost = rule.effects.flatMap(({ via }) => (via && names.includes(via) ? via : []));
      const effects = rule.effects.filter(({ via }) => !via || !lost.includes(via));
      const isGone = disputes.has(keyOf(rule)) || (lost.length > 0 && effects.length === 0);
      if (isGone) return unreadRule(rule.name, rule.text, rule.source);
      const unread = [...new Set(lost), rule.unread ?? []].flat().join(', ');
      return lost.length > 0 ? { ...rule, effects, status: 'partial', unread } : rule;
    });
    return { ...force, content };
  });
}

/** A dispute holds for one game: a campaign's force gets back the readings that it went in with. */
export function withReadingsOf(game: string, before: unknown, after: unknown): unknown {
  const former = new Map(rulesOf(game, before).map((rule) => [keyOf(rule), rule]));
  const restored = moduleOf(game).editor?.mapRules(after, (rule, { plays }) => {
    const was = former.get(keyOf(rule));
    return was && was.effects.length > rule.effects.length && was.effects.every(plays) ? was : rule;
  });
  return restored ?? after;
}
