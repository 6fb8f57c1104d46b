// Carries out a sheet of orders on a table: which is next, and the action that it comes to.
import { type Action, type Args, action, type Decision, type Offer, type Value } from '../../engine/decision.ts';
import type { Game, Refusal } from '../../engine/game.ts';
import { best } from '../../engine/lists.ts';
import type { Slot } from '../../engine/narrator.ts';
import type { Carrying, Clerk, Order } from '../../engine/orders.ts';
import { stepOf, valueIn } from '../../engine/steps.ts';
import { identify } from '../../text/names.ts';
import { distance } from '../point.ts';
import { isRefusal } from '../refusals.ts';
import { type Planner, rehearse, type Token, type Trace } from '../sketch.ts';
import type { State, Table, View } from '../table.ts';
import { type Drill, situationOf } from './drill.ts';
import { foresightOf, holds } from './foresight.ts';
import { piecesIn, readIntention } from './intention.ts';
import { resolve } from './resolve.ts';

export interface Office {
  readonly game: Pick<Game<State<Table, unknown>, unknown, unknown>, 'apply' | 'decisions' | 'imagine'>;
  readonly planner: Planner<View, unknown>;
  readonly drill: Drill;
  readonly placing: readonly string[];
  /** What a choice is called, in every language. */
  namesOf(view: View, slot: Slot, value: Value): string[];
}

interface Waiting extends Order {
  readonly at: number;
}

/** An order with one of these and no piece is given to each piece in turn. */
const FOR_EACH = ['move', 'deploy', 'advance', 'fire', 'aim', 'charge', 'escape', 'climb', 'jump'];
const STAY = '^0';

function isCollective({ verb, args: { from } }: Order): boolean {
  return verb === 'group' || verb === 'volley' || from === 'all' || (from === undefined && FOR_EACH.includes(verb));
}

function piecesOffered(offer: Offer | undefined, given: Args = {}): number[] {
  const values = offer?.fields.find(({ name }) => name === 'from')?.choices(given)?.values ?? [];
  return values.filter((value) => typeof value === 'number');
}

/** One decision, and the orders that wait for it. */
class Desk {
  private readonly drill: Drill;
  private readonly orders: readonly Waiting[];
  /** The present phase's place in the turn; −1 for a question that is none. */
  private readonly now: number;

  constructor(
    private readonly office: Office,
    private readonly view: View,
    private readonly decision: Decision,
    orders: readonly Order[],
    private readonly isAhead = false,
  ) {
    this.drill = office.drill;
    this.orders = orders.map((order, at) => ({ ...order, at }));
    this.now = this.drill.phases.findIndex(({ kinds }) => kinds.includes(decision.kind));
  }

  carryOut(): Carrying | undefined {
    for (const order of this.orders.filter(({ when }) => !when)) {
      const count = this.lostPieceOf(order);
      if (this.isAhead && count !== undefined && count === order.args.from) return { kind: 'drop', at: order.at };
      if (count !== undefined) return { kind: 'drop', at: order.at, refusal: this.fault('no-mark', { count }) };
    }
    const missed = this.orders.find((order) => this.phaseOf(order) >= 0 && this.phaseOf(order) < this.now);
    if (missed) return this.judge(missed) ?? this.miss(missed);
    const due = this.orders.filter((order) => this.isDue(order));
    const [next] = best(due, (order) => -this.rank(order, due));
    if (!next) return this.leadOn();
    return this.judge(next) ?? this.excuse(next) ?? this.withoutStrayEnd(this.carry(next), due);
  }

  whyUnplayed(order: Order): Refusal | undefined {
    const isEarly = this.drill.phases[this.now]?.handsOver && this.phaseOf(order) > this.now;
    return isEarly ? this.fault('too-early') : this.drill.whyMissed?.(this.view, order);
  }

  private judge({ when, at }: Waiting): Carrying | undefined {
    return when && { kind: 'judge', at, holds: holds(this.office, this.view, this.decision.seat, when) };
  }

  /** A piece that cannot move at all leaves its owner no other choice to make. */
  private excuse(order: Waiting): Carrying | undefined {
    const isStuck =
      this.isAhead && order.verb === 'move' && typeof order.args.from === 'number' && !this.isOffered(order);
    return isStuck ? { kind: 'drop', at: order.at } : undefined;
  }

  private offerOf(verb: string): Offer | undefined {
    return this.decision.offers.find((offer) => offer.verb === verb);
  }

  private phaseOf({ verb }: Order): number {
    return this.drill.phases.findIndex(({ verbs }) => verbs.includes(verb));
  }

  private fault(reason: string, facts: Args = {}): Refusal {
    return { rule: this.drill.rule, reason, facts };
  }

  /** The other pieces that an order is about. */
  private marksOf({ verb, args: { to } }: Order): number[] {
    if (typeof to === 'number') return [to];
    const intention = this.office.placing.includes(verb) && readIntention(String(to ?? ''), this.view.table);
    return intention ? piecesIn(intention) : [];
  }

  private lostPieceOf(order: Order): number | undefined {
    // A stratagem may bring a lost unit back.
    const pieces = order.verb === 'stratagem' ? [] : [Number(order.args.from), ...this.marksOf(order)];
    return pieces.find((tag) => this.drill.isLost(this.view, tag));
  }

  private miss(order: Waiting): Carrying {
    const { at } = order;
    const isBegun = isCollective(order) && order.verb !== 'charge';
    if (isBegun) return { kind: 'drop', at, isMet: true };
    return { kind: 'refuse', at, refusal: this.drill.whyMissed?.(this.view, order) ?? this.fault('too-late') };
  }

  private isOffered({ verb, args }: Order): boolean {
    const offer = this.offerOf(verb);
    return offer !== undefined && (typeof args.from !== 'number' || piecesOffered(offer, args).includes(args.from));
  }

  /** A question that breaks into a phase takes only an order that is plainly its answer. */
  private isDue(order: Order): boolean {
    const { verb, args } = order;
    const phase = this.phaseOf(order);
    if (verb === 'done') return false;
    if (phase >= 0) return phase === this.now || (this.now < 0 && !isCollective(order) && this.isOffered(order));
    const offer = this.offerOf(verb);
    if (!offer || !this.decision.reaction) return offer !== undefined;
    return this.isOffered(order) && (args.name === undefined || stepOf(offer, { name: args.name }) !== undefined);
  }

  /** The lowest goes first, and of equals the first written. */
  private rank(order: Waiting, due: readonly Waiting[]): number {
    const { verb, args } = order;
    const hasOrder = (tag: Value | undefined): boolean =>
      due.some((other) => other !== order && other.args.from === tag);
    if (isCollective(order)) return args.from === undefined || args.from === 'all' ? 4 : 3;
    if (this.drill.early.includes(verb)) return 0;
    if (
      this.drill.late.includes(verb) &&
      (!this.isOffered(order) || due.some((other) => other.verb === 'move' && other.args.from === args.from))
    )
      return 5;
    // Whoever takes its place from a friend waits for that friend.
    const leaders = this.marksOf(order).filter(hasOrder);
    const waitsToo = (tag: number): boolean =>
      due.some((other) => other.args.from === tag && this.marksOf(other).some(hasOrder));
    if (leaders.length === 0) return 1;
    return leaders.some(waitsToo) ? 2.5 : 2;
  }

  private carry(order: Waiting): Carrying {
    const { verb, args, at } = order;
    if (verb === 'group') return this.spare(order) ?? this.act({ verb, args: { from: 'all', ...args } }, at);
    if (isCollective(order) && verb !== 'volley') return this.carryForAll(order);
    return this.sendLeader(order) ?? this.act(order, at);
  }

  private hasOwnOrders(tag: number): boolean {
    return this.orders.some(({ args }) => args.from === tag);
  }

  /** “The rest” are those with no orders of their own, so one that is to shoot or charge stays where it is. */
  private spare({ args }: Order): Carrying | undefined {
    if (args.from !== undefined || !this.drill.spares) return undefined;
    const from = piecesOffered(this.offerOf('move')).find((tag) => this.hasOwnOrders(tag));
    return from === undefined ? undefined : this.act(action('move', { from, to: STAY }));
  }

  /** One who is followed, and is to move with the rest, moves ahead of them. */
  private sendLeader(order: Order): Carrying | undefined {
    const movers = order.verb === 'move' ? piecesOffered(this.offerOf('move')) : [];
    const from = this.marksOf(order).find((tag) => movers.includes(tag) && !this.hasOwnOrders(tag));
    if (from === undefined) return undefined;
    const takesIn = ({ args }: Order): boolean =>
      this.drill.members(this.view, this.decision.seat, String(args.from ?? 'all')).includes(from);
    const general = this.orders.find((each) => isCollective(each) && this.phaseOf(each) === this.now && takesIn(each));
    if (general?.when) return this.judge(general);
    const to = general?.verb === 'group' ? this.drill.marches[String(general.args.how)] : general?.args.to;
    const carried = to === undefined ? undefined : this.act(action('move', { from, to }), general?.at);
    return carried?.kind === 'act' ? { kind: 'act', action: carried.action } : carried;
  }

  /** The rules' own verb for everyone, where they have one; otherwise a piece at a time, until the last uses the order up. */
  private carryForAll({ verb, args: { from, ...args }, at }: Waiting): Carrying {
    const offer = this.offerOf(verb);
    if (args.to === undefined && verb === 'deploy') return { kind: 'act', action: this.decision.fallback, at };
    if (args.to === undefined && verb === 'fire' && this.offerOf('volley')) return this.act(action('volley'), at);
    const isNative = !FOR_EACH.includes(verb) || (offer && stepOf(offer, { ...args, from: 'all' }));
    if (!offer || isNative) return this.act(action(verb, { ...args, from: 'all' }), at);
    const marks = this.marksOf({ verb, args });
    const isSpared = (tag: number): boolean =>
      from === undefined && this.drill.spares && verb === 'move' && this.hasOwnOrders(tag);
    const pieces = piecesOffered(offer).filter((tag) => !isSpared(tag) && !marks.includes(tag));
    const isPlacing = this.office.placing.includes(verb);
    const able = pieces.filter((tag) => isPlacing || stepOf(offer, { ...args, from: tag }));
    const [first] = able.length > 0 ? able : pieces;
    if (first === undefined) return { kind: 'drop', at, isMet: true };
    const own = action(verb, { ...args, from: first });
    const carried = this.act(own, at);
    const goesOn = able.length > 1 && carried.kind === 'act' && (!isPlacing || this.after(carried.action));
    return goesOn ? { kind: 'act', action: carried.action } : carried;
  }

  private after(played: Action): Table | undefined {
    return rehearse(this.office.game, this.view, this.decision.seat, played)?.table;
  }

  /** A `done` written after a phase's last order is for that phase. If it ends by itself, the `done` must not end the next. */
  private withoutStrayEnd(carried: Carrying, due: readonly Waiting[]): Carrying {
    if (carried.kind !== 'act' || carried.at === undefined || due.length > 1 || this.now < 0) return carried;
    const [end] = this.orders.filter(({ at }) => at !== carried.at);
    if (end?.verb !== 'done' || end.when) return carried;
    const endsAnyway = this.after(carried.action)?.agenda.every(({ name }) => name !== this.decision.kind);
    return endsAnyway ? { kind: 'drop', at: end.at, isMet: true } : carried;
  }

  private leadOn(): Carrying | undefined {
    const { decision } = this;
    if (decision.reaction) return undefined;
    const [first] = this.orders;
    if (first?.verb === 'done') return this.judge(first) ?? { kind: 'act', action: action('done'), at: first.at };
    const hasLater = this.orders.some((order) => this.phaseOf(order) > this.now);
    const yields = hasLater && this.drill.phases[this.now]?.yields?.(decision);
    return yields ? { kind: 'act', action: action('done') } : undefined;
  }

  private act(order: Order, at?: number): Carrying {
    const whole = this.drill.complete?.(this.view, this.decision, order) ?? order;
    const offer = this.offerOf(whole.verb);
    const args = offer ? this.fill(offer, whole.args) : this.place(whole.verb, whole.args);
    if (isRefusal(args)) return { kind: 'refuse', at: at ?? 0, refusal: args };
    // A question may take only the first part of an order, as a fight takes who fights before whom it strikes.
    const asked = offer?.fields.map(({ name }) => name) ?? [];
    const isPartial = this.decision.reaction && whole.args.to !== undefined && !asked.includes('to');
    if (!isPartial) return { kind: 'act', action: action(whole.verb, args), at };
    return {
      kind: 'act',
      action: action(whole.verb, Object.fromEntries(Object.entries(args).filter(([name]) => asked.includes(name)))),
    };
  }

  /** With a plain place for an intention. */
  private place(verb: string, args: Args): Args | Refusal {
    const intention = this.office.placing.includes(verb) && readIntention(String(args.to ?? ''), this.view.table);
    if (!intention) return args;
    const situation = this.isOffered({ verb, args }) && situationOf(this.office, this.view, verb, args);
    // The rules will say why that piece cannot be placed at all.
    if (!situation) return { ...args, to: STAY };
    const to = resolve(situation, intention);
    return typeof to === 'string' ? { ...args, to } : this.fault(to.reason, { ...to.facts, piece: args.from ?? 0 });
  }

  /** Names become values, and what is left out takes its usual one. Anything wrong is left for the rules to name. */
  private fill({ verb, fields }: Offer, wanted: Args): Args | Refusal {
    let given: Args = {};
    for (const { name: field, choices: choicesFor } of fields) {
      const choices = choicesFor(given);
      if (!choices) continue;
      if (choices.open) {
        const placed = this.place(verb, { ...wanted, ...given, to: wanted.to ?? choices.values?.[0] ?? '' });
        if (isRefusal(placed)) return placed;
        given = { ...given, [field]: String(placed[field]) };
        continue;
      }
      // The other values may be dear to find.
      if (choices.usual !== undefined && (wanted[field] ?? choices.usual) === choices.usual) {
        given = { ...given, [field]: choices.usual };
        continue;
      }
      const { values = [], range } = choices;
      const typed = wanted[field] ?? (values.length === 1 ? values[0] : values.find((each) => each === 'best'));
      const slot = { verb, field, given };
      if (typed === undefined) return this.fault('incomplete', { choices: this.listed(slot, values) });
      const value = this.valueOf(slot, valueIn(choices, typed), values);
      if (typeof value === 'object') return value;
      given = { ...given, [field]: value };
      if (!range && !values.includes(value)) break;
    }
    const isPlaced = given.to !== undefined;
    return isPlaced ? { ...wanted, ...given } : this.place(verb, { ...wanted, ...given });
  }

  private listed(slot: Slot, values: readonly Value[]): string {
    const labels = values.slice(0, 6).map((value) => this.office.namesOf(this.view, slot, value)[0]);
    return labels.join(', ') + (values.length > labels.length ? '…' : '');
  }

  private valueOf(slot: Slot, typed: Value, values: readonly Value[]): Value | Refusal {
    if (typeof typed === 'number' || values.includes(typed) || /^[\d+]+$/.test(typed)) return typed;
    const terms = values.map((value) => ({ value, names: this.office.namesOf(this.view, slot, value) }));
    const found = identify(typed, terms);
    if (found.kind === 'unknown') return typed;
    return found.kind === 'sure'
      ? found.value
      : this.fault('incomplete', { choices: this.listed(slot, found.candidates) });
  }
}

function trace({ planner, placing }: Office, view: View, played: Action): Trace {
  const { paths, ghosts, shots } = planner.sketch(view, played);
  const isMove = placing.includes(played.verb) || played.verb === 'group';
  const tokenOf = (tag: Value | undefined): Token | undefined =>
    planner.tokens(view).find((token) => token.tag === tag && token.onTable);
  const attacker = tokenOf(played.args.from);
  const target = isMove ? undefined : tokenOf(played.args.to);
  if (attacker && target) {
    const line = { from: attacker.at, to: target.at };
    const label = shots?.find(({ to }) => distance(to, target.at) === 0)?.label ?? '';
    return played.verb === 'charge' ? { paths: [[line.from, line.to]] } : { shots: [{ ...line, label }] };
  }
  const piece = played.verb === 'launch' ? played.args.with : played.args.from;
  return {
    paths: paths ?? [],
    ghosts: (ghosts ?? []).map(({ at, radius, heading }) =>
      heading === undefined ? { at, radius } : { at, radius, heading },
    ),
    shots: isMove ? [] : (shots ?? []),
    ...(typeof piece === 'number' && { piece }),
  };
}

export function clerkOf(office: Office): Clerk<View> {
  return {
    carryOut: (view, decision, orders, isAhead) => new Desk(office, view, decision, orders, isAhead).carryOut(),
    foresight: foresightOf(office),
    whyUnplayed: (view, decision, order) => new Desk(office, view, decision, []).whyUnplayed(order),
    trace: (view, played) => (played.verb === 'done' ? {} : trace(office, view, played)),
  };
}
