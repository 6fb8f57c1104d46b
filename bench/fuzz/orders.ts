// Orders, typed places and the umpire's requests. The first byte picks a position of one of the games, and a language.
import { readFileSync } from 'node:fs';
import { seededDice } from '../../src/engine/chance.ts';
import type { Action, Decision } from '../../src/engine/decision.ts';
import { must } from '../../src/engine/lists.ts';
import type { Narrator } from '../../src/engine/narrator.ts';
import type { Order } from '../../src/engine/orders.ts';
import { packageFile } from '../../src/engine/package.ts';
import { GAMES } from '../../src/games/index.ts';
import type { GameModule } from '../../src/games/module.ts';
import { Declined } from '../../src/host/declined.ts';
import { readPlan } from '../../src/host/match/planning.ts';
import { rehearse, stepsOf } from '../../src/host/match/rehearsal.ts';
import type { PlanLine } from '../../src/store/plan-records.ts';
import type { Match } from '../../src/store/records.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { BareMatch } from '../bare-match.ts';
import { movesOf } from '../games.ts';
import { ensurePlain, ensureWorded, plainVoice } from '../soundness.ts';
import type { Target } from './target.ts';

const SEATS: Readonly<Record<string, number>> = { assymetrisk: 4 };
const LAST_ROUND = 3;
const POSITIONS_OF_A_GAME = 12;
const MOST_REMEMBERED = 50_000;
const REQUESTS = ['roll 2D6+1, on 7+ 3 loses D3 wounds, otherwise 4 to K12', 'lancer D6; pour chaque 4+ 2 perd 1 PV'];

interface Position {
  readonly module: GameModule;
  readonly match: Match;
  readonly decision: Decision;
  readonly played: Action;
  readonly narrator: Narrator;
}

/** The latest question of each kind in the first rounds of a seeded game. */
function positionsOf(module: GameModule): Position[] {
  const { rules } = module;
  const seats = SEATS[rules.id] ?? 2;
  const lobby = new BareMatch({ game: rules.id, seats, seed: 1 }).match;
  const byKind = new Map<string, Omit<Position, 'narrator'>>();
  for (const { before, action } of movesOf(module, { options: lobby.options, seats, seed: 1, level: 'random' })) {
    if (rules.progress(before).round > LAST_ROUND) break;
    const decision = must(rules.decisions(before)[0], 'decision');
    const match: Match = { ...lobby, status: 'playing', state: before };
    if (!decision.reaction) byKind.set(decision.kind, { module, match, decision, played: action });
  }
  return [...byKind.values()].slice(0, POSITIONS_OF_A_GAME).flatMap((position) => {
    const view = rules.view(position.match.state, position.decision.seat);
    return LANGUAGES.map((language) => ({ ...position, narrator: module.narrator(view, plainVoice(language)) }));
  });
}

const POSITIONS = GAMES.flatMap(positionsOf);
/** Many texts mean the same orders, which are rehearsed once. */
const rehearsed = new Set<string>();

function checkRehearsal({ module, match, decision, narrator }: Position, orders: Order[], text: string): void {
  ensurePlain(orders);
  ensureWorded(
    orders.map((order) => narrator.spellOrder?.(order) ?? ''),
    text,
  );
  const rehearsal = rehearse(match, decision.seat, orders);
  for (const { view, action } of stepsOf(rehearsal)) ensurePlain(module.clerk?.trace(view, action) ?? null);
  ensurePlain(rehearsal.last);
  for (const verdict of rehearsal.verdicts) {
    if (!('refusal' in verdict) || !verdict.refusal) continue;
    const teller = 'view' in verdict ? module.narrator(verdict.view, plainVoice('fr')) : narrator;
    ensureWorded([narrator.refusal(verdict.refusal), teller.refusal(verdict.refusal)], text);
  }
}

function linesOf(narrator: Narrator, text: string): PlanLine[] {
  try {
    return readPlan(narrator, text);
  } catch (error) {
    if (error instanceof Declined) return [];
    throw error;
  }
}

function checkRequest({ module, match, decision, narrator }: Position, text: string): void {
  if (!module.rules.verbs.includes('umpire')) return;
  const request = { verb: 'umpire', args: { deed: 'ask', text } };
  const result = module.rules.apply(match.state, decision.seat, request, seededDice(1));
  if (!result.ok) ensureWorded([narrator.refusal(result.error)], text);
  else ensurePlain(result.value);
}

function documented(): string[] {
  const pages = ['orders', 'table'].map((page) => readFileSync(packageFile(`docs/${page}.md`), 'utf8'));
  return pages.flatMap((page) => page.match(/(?<=[ |]`)[^`/\n]+ [^`\n]+(?=`)/g) ?? []);
}

export const target: Target = {
  seeds() {
    const examples = [...documented(), ...REQUESTS];
    return POSITIONS.flatMap(({ narrator, decision, played }, at) => {
      const own = [...(narrator.sampleOrders?.(decision) ?? []), narrator.spellOrder?.(played) ?? ''];
      const lines = [...own, own.join('; '), narrator.sampleCondition?.() ?? ''];
      const borrowed = examples.filter((_, index) => index % 8 === at % 8);
      return [...lines, ...borrowed].map((line) => Buffer.concat([Buffer.of(at), Buffer.from(line)]));
    });
  },
  run(input) {
    const at = (input[0] ?? 0) % POSITIONS.length;
    const position = must(POSITIONS[at], 'position');
    const { narrator, decision } = position;
    const text = input.subarray(1).toString();
    for (const { verb, fields } of decision.offers)
      for (const { name } of fields) ensurePlain(narrator.read?.(verb, name, text) ?? null);
    checkRequest(position, text);
    const lines = linesOf(narrator, text);
    ensureWorded(
      lines.flatMap(({ problem }) => problem ?? []),
      text,
    );
    const orders = lines.flatMap((line) => line.orders);
    const key = JSON.stringify([at, orders]);
    if (orders.length === 0 || rehearsed.has(key)) return;
    if (rehearsed.size === MOST_REMEMBERED) rehearsed.clear();
    rehearsed.add(key);
    checkRehearsal(position, orders, text);
  },
};
