// A plan played on a copy, with made-up dice, to find what is wrong with it before anything is played.
import { seededDice } from '../../engine/chance.ts';
import { afterJudging } from '../../engine/conditions.ts';
import { type Action, type Decision, forcedAction, isOffered, type Seat } from '../../engine/decision.ts';
import type { Dice } from '../../engine/dice.ts';
import type { Refusal } from '../../engine/game.ts';
import { must } from '../../engine/lists.ts';
import type { Order } from '../../engine/orders.ts';
import { moduleOf } from '../../games/index.ts';
import type { GameModule } from '../../games/module.ts';
import type { Match } from '../../store/records.ts';
import { pactsOf } from '../diplomacy/pacts.ts';
import { foreseen } from './foresight.ts';
import { decisionsOf, ordersOf, playerAt, roundOf } from './queries.ts';
import { tryAction } from './trial.ts';

/** An order that is refused after a roll is tried with other dice, this many times in all. */
const TRIES = 4;
/** More than the questions of any turn. */
const MOST_STEPS = 1000;

/** An action of the seat's, and its view just before. */
export interface Rehearsed {
  readonly view: unknown;
  readonly action: Action;
  /** No die and no other player has had a say yet. */
  readonly isCertain: boolean;
}

export type Verdict =
  | ({ readonly kind: 'legal' } & Rehearsed)
  | ({ readonly kind: 'refused'; readonly refusal: Refusal } & Rehearsed)
  /** The sitting has no decision that it answers. */
  | { readonly kind: 'untimely'; readonly refusal?: Refusal }
  /** Other orders bring it about. */
  | { readonly kind: 'met' }
  /** As things stand it is left out, which is no mistake: its condition fails, or it was written ahead and has no occasion. */
  | { readonly kind: 'void'; readonly isByCondition?: boolean }
  /** Only the real dice, or a secret, can tell. */
  | { readonly kind: 'unknown' };

export interface Rehearsal {
  /** One for each order. */
  readonly verdicts: readonly Verdict[];
  /** What is played on the way to an order, such as the end of a phase. */
  readonly leads: readonly Rehearsed[];
  /** The last state that is certain, and that still has the seat's present question. */
  readonly state: unknown;
  /** The state at the seat's last question. */
  readonly last: unknown;
  /** For a plan written ahead: the first question of its turn that it leaves to its owner. */
  readonly asked?: { readonly state: unknown; readonly decision: Decision };
  /** For the same: the state at the question that one more order would answer. */
  readonly open?: unknown;
}

export function isWrong({ kind }: Verdict): boolean {
  return kind === 'refused' || kind === 'untimely';
}

/** Every action that the plan comes to. */
export function stepsOf({ leads, verdicts }: Rehearsal): Rehearsed[] {
  return [...leads, ...verdicts.filter((verdict) => verdict.kind === 'legal')];
}

interface Waiting {
  readonly order: Order;
  /** Its place in the plan. */
  readonly at: number;
  /** It is what is left of an order that has its verdict. */
  readonly isBegun?: boolean;
}

/** How far a plan that was written ahead is rehearsed. Any other ends with its sitting. */
type Reach = 'sitting' | 'turn';

class Run {
  readonly verdicts: Verdict[];
  readonly leads: Rehearsed[] = [];
  lastCertain: unknown;
  lastState: unknown;
  isCertain = true;
  asked: Rehearsal['asked'];
  open: unknown;
  private state: unknown;
  private hasMetSecret = false;
  private waiting: readonly Waiting[];
  private readonly module: GameModule;
  private readonly anyDice: Dice;
  /** Other seats may have answered the present question in secret. */
  private readonly isShared: boolean;
  private readonly isAhead: boolean;

  constructor(
    private readonly match: Match,
    private readonly seat: Seat,
    orders: readonly Order[],
    seed: number,
    private readonly reach: Reach,
  ) {
    this.module = moduleOf(match.game);
    this.isAhead = playerAt(match, seat).plan?.round !== undefined;
    // It goes past the moment at which secrets come out, so it must start without them.
    this.state = (this.isAhead ? foreseen(match, seat) : undefined)?.state ?? match.state;
    this.lastCertain = this.state;
    this.lastState = this.state;
    this.waiting = orders.map((order, at) => ({ order, at }));
    this.verdicts = orders.map(() => ({ kind: 'untimely' }));
    this.anyDice = seededDice(seed);
    this.isShared = this.decisions().some((decision) => decision.among || decision.reaction);
  }

  play(): this {
    const first = must(this.ownDecision(), 'decision');
    let last = first;
    let { sitting } = first;
    for (let step = 0; step < MOST_STEPS && !this.hasMetSecret; step++) {
      const own = this.ownDecision();
      if (this.isCertain && own?.kind === first.kind && own.sitting === first.sitting) this.lastCertain = this.state;
      const decision = own ?? this.decisions().find(({ reaction }) => reaction);
      if (this.isAhead ? this.open : this.waiting.length === 0) break;
      if (!decision || !(decision.reaction || decision.sitting === sitting)) {
        const next = this.skipToOwn();
        if (!next) break;
        sitting = next.sitting;
        continue;
      }
      if (own && !own.reaction) {
        last = own;
        this.lastState = this.state;
      }
      if (!own || !this.carryOut(own)) this.answer(decision);
    }
    const hasEndedByDice = this.decisions().length === 0 && !this.isCertain;
    const { rules, clerk } = this.module;
    for (const { order, at } of this.waiting.filter(({ isBegun }) => !isBegun)) {
      if (this.isAhead) {
        this.verdicts[at] = order.verb === 'done' ? { kind: 'met' } : { kind: 'void' };
        continue;
      }
      const refusal = clerk?.whyUnplayed?.(rules.view(this.lastState, this.seat), last, order);
      // An order that names nothing, such as a volley, is no mistake for finding nothing to do.
      const isGeneral = Object.keys(order.args).length === 0 && !refusal;
      const isUnknown = this.hasMetSecret || hasEndedByDice || isGeneral;
      this.verdicts[at] = isUnknown ? { kind: 'unknown' } : { kind: 'untimely', refusal };
    }
    return this;
  }

  /** Lets the others pass until the seat's next sitting, if its turn has one. */
  private skipToOwn(): Decision | undefined {
    const { match, seat } = this;
    const then = this.isAhead && this.reach === 'turn' ? foreseen({ ...match, state: this.state }, seat) : undefined;
    if (!then || roundOf(then) !== roundOf(match)) return undefined;
    this.state = then.state;
    this.isCertain = false;
    return this.ownDecision();
  }

  private decisions(): readonly Decision[] {
    return decisionsOf({ ...this.match, state: this.state });
  }

  private ownDecision(): Decision | undefined {
    return this.decisions().find(({ seat }) => seat === this.seat);
  }

  /** Whether the orders had anything to say to the decision. */
  private carryOut(decision: Decision): boolean {
    const view = this.module.rules.view(this.state, this.seat);
    const orders = this.waiting.map(({ order }) => order);
    const carrying = this.module.clerk?.carryOut(view, decision, orders, this.isAhead);
    if (!carrying) return false;
    if (carrying.kind === 'judge') {
      this.judge(must(orders[carrying.at], 'order'), carrying.holds);
      return true;
    }
    const action = carrying.kind === 'act' ? carrying.action : must(orders[carrying.at], 'order');
    const rehearsed = { view, action, isCertain: this.isCertain };
    const isByDice = carrying.kind === 'drop' && !this.isCertain && !this.module.clerk?.luck;
    const objection = carrying.kind === 'act' ? this.apply(this.seat, action) : carrying.refusal;
    const refusal = isByDice ? undefined : objection;
    if (carrying.at === undefined) {
      if (!refusal) this.leads.push(rehearsed);
      return !refusal;
    }
    const { at, isBegun } = must(this.waiting[carrying.at], 'order');
    const rest = carrying.kind === 'act' && !refusal ? carrying.rest : undefined;
    this.waiting = this.waiting.toSpliced(carrying.at, 1, ...(rest ? [{ order: rest, at, isBegun: true }] : []));
    if (refusal) this.verdicts[at] = { kind: 'refused', refusal, ...rehearsed };
    else if (!isBegun)
      this.verdicts[at] = carrying.kind === 'drop' ? this.dropped(carrying.isMet) : { kind: 'legal', ...rehearsed };
    return true;
  }

  private dropped(isMet: boolean | undefined): Verdict {
    if (isMet) return { kind: 'met' };
    return { kind: this.isAhead && this.isCertain ? 'void' : 'unknown' };
  }

  private judge(judged: Order, holds: boolean): void {
    this.waiting = this.waiting.flatMap((waiting) => {
      const order = afterJudging(waiting.order, judged, holds);
      if (!order) this.verdicts[waiting.at] = { kind: 'void', isByCondition: true };
      return order ? [{ ...waiting, order }] : [];
    });
  }

  /** Another seat's standing orders and pacts are secrets, so it gives the default. */
  private answer(decision: Decision): void {
    const known = decision.seat === this.seat ? this.ownAnswer(decision) : undefined;
    if (this.isAhead && !known && decision.seat === this.seat) {
      this.asked ??= { state: this.state, decision };
      if (!decision.reaction && this.waiting.every(({ isBegun }) => isBegun)) this.open = this.state;
      if (this.open) return;
    }
    if (!known) this.isCertain = false;
    this.apply(decision.seat, known ?? decision.fallback);
  }

  private ownAnswer(decision: Decision): Action | undefined {
    const { match, module, seat } = this;
    const view = module.rules.view(this.state, seat);
    const ordered = module.answer(view, decision, ordersOf(match, playerAt(match, seat)), pactsOf(match, seat));
    return forcedAction(decision) ?? (ordered && isOffered(decision, ordered) ? ordered : undefined);
  }

  private apply(seat: Seat, action: Action): Refusal | undefined {
    const { rules, clerk, reveals } = this.module;
    const madeUp = clerk?.luck?.(rules.view(this.state, seat)) ?? this.anyDice;
    const dice: Dice = {
      roll: (sides) => {
        this.isCertain = false;
        return madeUp.roll(sides);
      },
    };
    const result = tryAction(rules, this.state, seat, action, dice);
    if (!result.ok) return result.error;
    this.state = result.value.state;
    // What is legal after another's secret has come out would give it away: their ballot, or the cards taken from them.
    this.hasMetSecret ||=
      !this.isAhead &&
      result.value.events.some(({ event, audience }) => reveals(event) && (this.isShared || audience !== 'everyone'));
    return undefined;
  }
}

/** An order is wrong only if it is so with all the dice that are tried. */
function rehearseAfresh(match: Match, seat: Seat, orders: readonly Order[], reach: Reach): Rehearsal {
  const first = new Run(match, seat, orders, 0, reach).play();
  const isUnlucky = (verdict: Verdict): boolean =>
    verdict.kind === 'refused' ? !verdict.isCertain : verdict.kind === 'untimely' && !first.isCertain;
  const tries = moduleOf(match.game).clerk?.luck ? 1 : TRIES;
  let { verdicts } = first;
  for (let seed = 1; seed < tries && verdicts.some(isUnlucky); seed++) {
    const again = new Run(match, seat, orders, seed, reach).play().verdicts;
    verdicts = verdicts.map((verdict, at) => (isUnlucky(verdict) && again[at]?.kind === 'legal' ? again[at] : verdict));
  }
  return {
    verdicts,
    leads: first.leads,
    state: first.lastCertain,
    last: first.lastState,
    asked: first.asked,
    open: first.open,
  };
}

/** By state. A panel asks for the same one several times, and so does the tap that confirms it. */
const latest = new WeakMap<object, { key: string; rehearsal: Rehearsal }>();

/** The seat must have a decision. */
export function rehearse(match: Match, seat: Seat, orders: readonly Order[], reach: Reach = 'turn'): Rehearsal {
  const player = playerAt(match, seat);
  // A plan that was written ahead depends on more of the match.
  if (player.plan?.round !== undefined) return rehearseAfresh(match, seat, orders, reach);
  const key = JSON.stringify([seat, orders, player.orders, pactsOf(match, seat)]);
  const known = latest.get(match.state as object);
  const rehearsal = known?.key === key ? known.rehearsal : rehearseAfresh(match, seat, orders, reach);
  latest.set(match.state as object, { key, rehearsal });
  return rehearsal;
}
