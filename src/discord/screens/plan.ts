// A plan's preview: each order with what it comes to, or with why it is wrong.
import type { Decision, Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import type { Order } from '../../engine/orders.ts';
import { pledgesOf, warningOf } from '../../host/diplomacy/word.ts';
import { closingAction, placingOffer } from '../../host/match/placing.ts';
import { digestOf, ordersIn, writtenLines } from '../../host/match/plans.ts';
import { playerAt } from '../../host/match/queries.ts';
import { isWrong, type Rehearsal, type Rehearsed, rehearse, type Verdict } from '../../host/match/rehearsal.ts';
import type { Halt, PlanLine } from '../../store/plan-records.ts';
import { clip, escapeText } from '../../text/escape.ts';
import { type Address, type Button, button } from '../components.ts';
import { Presenter } from '../presenter.ts';
import { aheadPhrases } from '../words/ahead.ts';
import { planPhrases } from '../words/plan.ts';

const LONGEST_ORDER = 120;
const LONGEST_REASON = 240;
const LONGEST_ADVICE = 400;
/** Less than this says nothing. */
const SHORTEST_ADVICE = 30;

interface Entry {
  readonly text: string;
  readonly isWrong: boolean;
  /** What a legal order comes to. */
  readonly steps?: readonly Rehearsed[];
}

/** As they would be typed. */
export function spelt(presenter: Presenter, orders: readonly Order[]): string {
  const narrator = presenter.narrator('bare');
  return orders.map((order) => narrator.spellOrder?.(order) ?? order.verb).join('; ');
}

export function haltText(presenter: Presenter, halt: Halt): string {
  const say = aheadPhrases.in(presenter.language);
  const narrator = presenter.narrator();
  switch (halt.reason) {
    case 'illegal':
    case 'peril':
      return say(`halt.${halt.reason}`);
    case 'odds':
      return say('halt.odds', { ...halt, order: escapeText(clip(spelt(presenter, [halt.order]), LONGEST_ORDER)) });
    case 'hands': {
      const { label } = narrator.choice({ verb: 'look', field: 'territory', given: {} }, halt.place);
      return say('halt.hands', { place: label, player: presenter.player(halt.seat) });
    }
    case 'pact': {
      const pledges = pledgesOf(presenter.match, Number(presenter.viewer)).filter(({ key }) => key === halt.key);
      return pledges.length > 0 ? (warningOf(presenter.match, pledges, presenter.voice())[0] ?? '') : '';
    }
    case 'losses':
      return say('halt.losses', halt);
    case 'alarm':
      return narrator.alarm?.(halt.alarm) ?? '';
  }
}

/** What is left to say of a plan that has been confirmed. */
export function planNews(presenter: Presenter, seat: Seat): string[] {
  const say = planPhrases.in(presenter.language);
  const { plan, unplayed } = playerAt(presenter.match, seat);
  return [
    ...(unplayed ? [say('unplayed', { orders: escapeText(clip(spelt(presenter, unplayed), LONGEST_REASON)) })] : []),
    ...(plan?.status === 'confirmed' ? [say('waiting', { count: ordersIn(plan.lines).length })] : []),
  ];
}

export class PlanPreview {
  readonly orders: readonly Order[];
  readonly rehearsal: Rehearsal;
  private readonly wrong: number;

  private constructor(
    private readonly presenter: Presenter,
    private readonly seat: Seat,
    private readonly written: readonly PlanLine[],
  ) {
    this.orders = ordersIn(written);
    this.rehearsal = rehearse(presenter.match, seat, this.orders);
    const unread = written.filter(({ problem }) => problem !== undefined);
    this.wrong = unread.length + this.rehearsal.verdicts.filter(isWrong).length;
  }

  /** Undefined while nothing is written. */
  static of(presenter: Presenter, seat: Seat): PlanPreview | undefined {
    const written = writtenLines(presenter.match, seat);
    return written.length > 0 ? new PlanPreview(presenter, seat, written) : undefined;
  }

  get isSound(): boolean {
    return this.wrong === 0;
  }

  /** A plan that has stopped can go on without the orders that it stopped for. */
  confirm(label = this.presenter.say('button.confirm')): Button | false {
    const { match, language } = this.presenter;
    const { serial, plan } = playerAt(match, this.seat);
    const address = (route: string): Address => [route, match.id, serial, digestOf(this.written)];
    if (this.isSound) return button(label, address('confirm'), 'success');
    const hasRest = plan?.status === 'halted' && this.wrong < this.orders.length;
    return hasRest && button(aheadPhrases.in(language)('rest'), address('confirm-rest'), 'success');
  }

  /** Confirms the plan with one more order, which ends the phase. */
  confirmAndEnd(decision: Decision): Button | false {
    const { match, language } = this.presenter;
    const closing = this.wrong === 0 && closingAction({ ...match, state: this.rehearsal.state }, decision);
    if (!closing || this.orders.some(({ verb }) => verb !== placingOffer(decision)?.verb)) return false;
    const digest = digestOf([...this.written, { orders: [closing] }]);
    const address: Address = ['confirm', match.id, playerAt(match, this.seat).serial, digest, closing.verb];
    return button(planPhrases.in(language)('confirm-and-end'), address, 'primary');
  }

  /** Illegal orders are drawn too, which often shows what is wrong with them. */
  traces(): unknown[] {
    const { clerk } = this.presenter.module;
    const { verdicts, leads } = this.rehearsal;
    const rehearsed = [...leads, ...verdicts.filter((verdict) => 'view' in verdict)];
    return rehearsed.flatMap(({ view, action }) => (clerk ? [clerk.trace(view, action)] : []));
  }

  /** In at most `room` characters. Only the last `advised` orders say what they come to. */
  lines(room: number, advised = Infinity, head = this.head()): string[] {
    const say = planPhrases.in(this.presenter.language);
    const { verdicts, leads } = this.rehearsal;
    const steps = leads.flatMap((lead) => this.step(lead) ?? []);
    const foot = [
      ...(steps.length > 0 ? [say('leads', { steps: [...new Set(steps)].join(', ') })] : []),
      ...(verdicts.some((verdict) => markOf(verdict) === '🎲') ? [say('by-dice')] : []),
    ];
    return [head, ...this.fitted(room - [head, ...foot].join('\n').length, advised), ...foot];
  }

  private get isAhead(): boolean {
    return playerAt(this.presenter.match, this.seat).plan?.round !== undefined;
  }

  private head(): string {
    const say = planPhrases.in(this.presenter.language);
    const { status, halt } = playerAt(this.presenter.match, this.seat).plan ?? {};
    if (status === 'halted') return say('halted', { cause: halt ? haltText(this.presenter, halt) : '' }).trim();
    return this.wrong > 0 ? say('wrong', { count: this.wrong }) : say('written');
  }

  /** What ends a phase; and for a plan written ahead, what is chosen for it, but not each piece's share of an order. */
  private step({ view, action }: Rehearsed): string | undefined {
    if (Object.keys(action.args).length === 0) return this.on(view).narrator().verb(action.verb);
    return this.isAhead && action.args.from === undefined ? escapeText(spelt(this.on(view), [action])) : undefined;
  }

  private on(view: unknown): Presenter {
    return new Presenter(this.presenter.match, this.presenter.language, this.seat, view);
  }

  private entries(): Entry[] {
    const verdicts = [...this.rehearsal.verdicts];
    return this.written.flatMap(({ orders, text = '', problem }) =>
      problem === undefined
        ? orders.map((order) => this.entry(order, must(verdicts.shift(), 'verdict')))
        : [{ text: `❌ ${quoted(text)} — ${clip(problem, LONGEST_REASON)}`, isWrong: true }],
    );
  }

  private entry(order: Order, verdict: Verdict): Entry {
    const meant = this.isAhead && verdict.kind === 'legal' && fittedOf(order, verdict);
    const fitted = meant ? ` → ${escapeText(clip(spelt(this.presenter, [meant]), LONGEST_ORDER))}` : '';
    const text = `${markOf(verdict)} ${quoted(spelt(this.presenter, [order]))}${fitted}`;
    if (verdict.kind === 'void') {
      const cause = aheadPhrases.in(this.presenter.language)(verdict.isByCondition ? 'by-condition' : 'void');
      return { text: `${text} — ${cause}`, isWrong: false };
    }
    if (verdict.kind === 'untimely') {
      const cause = verdict.refusal && clip(this.presenter.narrator().refusal(verdict.refusal), LONGEST_REASON);
      return { text: `${text} — ${cause ?? planPhrases.in(this.presenter.language)('untimely')}`, isWrong: true };
    }
    if (verdict.kind !== 'refused')
      return {
        text,
        isWrong: false,
        steps: verdict.kind === 'legal' ? this.stepsOf(order, verdict) : undefined,
      };
    const reason = this.on(verdict.view).narrator().refusal(verdict.refusal);
    return { text: `${text} — ${clip(reason, LONGEST_REASON)} (${verdict.refusal.rule})`, isWrong: true };
  }

  /** An order for many may be played a piece at a time, and its verdict is then the last piece's. */
  private stepsOf({ args }: Order, last: Rehearsed): Rehearsed[] {
    const isForMany = args.from === undefined || args.from === 'all';
    const isPiecemeal = isForMany && typeof last.action.args.from === 'number';
    const earlier = isPiecemeal ? this.rehearsal.leads.filter(({ action }) => action.verb === last.action.verb) : [];
    return [...earlier, last];
  }

  /** Where they do not all fit, the wrong ones stay, and then the latest. */
  private fitted(room: number, advised: number): string[] {
    const say = planPhrases.in(this.presenter.language);
    const entries = this.entries();
    const shown = new Set<Entry>();
    let left = room - say('hidden', { count: entries.length }).length - 2;
    for (const entry of [...entries.filter((each) => each.isWrong), ...entries.toReversed()]) {
      if (shown.has(entry) || entry.text.length >= left) continue;
      shown.add(entry);
      left -= entry.text.length + 1;
    }
    const kept = entries.filter((entry) => shown.has(entry));
    const told = kept.filter(({ steps }) => steps).slice(-advised);
    const share = Math.min(LONGEST_ADVICE, Math.floor(left / told.length) - 3);
    const lines = kept.map((entry) => {
      const advice = share >= SHORTEST_ADVICE && told.includes(entry) ? this.advice(entry, share) : '';
      return advice === '' ? entry.text : `${entry.text} — ${advice}`;
    });
    return kept.length < entries.length ? [...lines, say('hidden', { count: entries.length - kept.length })] : lines;
  }

  /** Without its markup, which a cut would leave open. */
  private advice({ steps = [] }: Entry, room: number): string {
    let said = '';
    for (const { view, action } of steps) {
      if (said.length > room) break;
      const advice = this.on(view).narrator('label').advice(action);
      const lines = advice.filter((line) => !line.startsWith('-#'));
      const piece = steps.length > 1 ? `(${action.args.from}) ` : '';
      if (lines.length > 0) said += ` ${piece}${lines.join(' ')}`;
    }
    return clip(escapeText(said.trim().replace(/\*\*|`/g, '')), room);
  }
}

/** The order as it will be played, if the clerk has changed its figure or chosen where it starts from. */
function fittedOf({ verb, args }: Order, { action }: Rehearsed): Order | undefined {
  const { from, count } = action.args;
  if (verb !== action.verb) return undefined;
  if (typeof args.count === 'number' && count !== undefined && count !== args.count)
    return { verb, args: { ...args, count } };
  const isStarted = args.from === undefined && args.to !== undefined && typeof from === 'string' && from !== 'all';
  return isStarted ? { verb, args: { ...args, from } } : undefined;
}

function quoted(text: string): string {
  return `**${escapeText(clip(text, LONGEST_ORDER))}**`;
}

function markOf(verdict: Verdict): string {
  if (isWrong(verdict)) return '❌';
  if (verdict.kind === 'void') return '➖';
  return verdict.kind === 'met' || (verdict.kind === 'legal' && verdict.isCertain) ? '✅' : '🎲';
}
