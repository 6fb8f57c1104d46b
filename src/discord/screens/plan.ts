// A plan's preview: each order with what it comes to, or with why it is wrong.
import type { Decision, Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import type { Order } from '../../engine/orders.ts';
import { closingAction, placingOffer } from '../../host/match/placing.ts';
import { digestOf, ordersIn, writtenLines } from '../../host/match/plans.ts';
import { playerAt } from '../../host/match/queries.ts';
import { isWrong, type Rehearsal, type Rehearsed, rehearse, type Verdict } from '../../host/match/rehearsal.ts';
import type { PlanLine } from '../../store/records.ts';
import { clip, escapeText } from '../../text/escape.ts';
import { type Address, type Button, button } from '../components.ts';
import { Presenter } from '../presenter.ts';
import { planPhrases } from '../words/plan.ts';

const LONGEST_ORDER = 80;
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

  confirm(): Button | false {
    const { match, say } = this.presenter;
    const address: Address = ['confirm', match.id, playerAt(match, this.seat).serial, digestOf(this.written)];
    return this.wrong === 0 && button(say('button.confirm'), address, 'success');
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
  lines(room: number, advised = Infinity): string[] {
    const say = planPhrases.in(this.presenter.language);
    const { verdicts, leads } = this.rehearsal;
    const isHalted = playerAt(this.presenter.match, this.seat).plan?.status === 'halted';
    const head = isHalted ? say('halted') : this.wrong > 0 ? say('wrong', { count: this.wrong }) : say('written');
    const ends = leads.filter(({ action }) => Object.keys(action.args).length === 0);
    const steps = ends.map(({ view, action }) => this.on(view).narrator().verb(action.verb));
    const foot = [
      ...(steps.length > 0 ? [say('leads', { steps: [...new Set(steps)].join(', ') })] : []),
      ...(verdicts.some((verdict) => markOf(verdict) === '🎲') ? [say('by-dice')] : []),
    ];
    return [head, ...this.fitted(room - [head, ...foot].join('\n').length, advised), ...foot];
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
    const text = `${markOf(verdict)} ${quoted(spelt(this.presenter, [order]))}`;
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

function quoted(text: string): string {
  return `**${escapeText(clip(text, LONGEST_ORDER))}**`;
}

function markOf(verdict: Verdict): string {
  if (isWrong(verdict)) return '❌';
  return verdict.kind === 'met' || (verdict.kind === 'legal' && verdict.isCertain) ? '✅' : '🎲';
}
