// A private copy of the game, made from one view. It has dice of its own, and nothing in it reaches the server.

import { type Action, type Decision, forcedAction, type Seat } from '../../../engine/decision.ts';
import type { Dice } from '../../../engine/dice.ts';
import { eventsFor, type Refusal, type Told } from '../../../engine/game.ts';
import { must } from '../../../engine/lists.ts';
import type { Order } from '../../../engine/orders.ts';
import type { Kit } from '../../../games/kit.ts';
import type { Answer, Intent, Update } from '../../protocol.ts';
import { letThrough } from '../forecast.ts';

/** More than the questions of any round. */
const MOST_STEPS = 2000;
const DONE: Answer = { kind: 'done' };
const NOT_HERE: Answer = {
  kind: 'declined',
  reason: 'sandbox',
  text: { en: 'That has no place in the sandbox.', fr: 'Cela n’a pas sa place dans le bac à sable.' },
};

/** One try, played on from a state. */
class Trial {
  readonly told: Told[] = [];
  decisions: readonly Decision[];

  constructor(
    private readonly kit: Kit,
    private readonly dice: Dice,
    public state: unknown,
  ) {
    this.decisions = kit.rules.decisions(state);
  }

  decisionOf(seat: Seat): Decision | undefined {
    return this.decisions.find((decision) => decision.seat === seat);
  }

  apply(seat: Seat, action: Action): Refusal | undefined {
    const result = this.kit.rules.apply(this.state, seat, action, this.dice);
    if (!result.ok) return result.error;
    this.state = result.value.state;
    this.decisions = this.kit.rules.decisions(this.state);
    this.told.push(...result.value.events);
    return undefined;
  }

  /** Takes what leaves no choice, and the default of each decision that is `passed`. */
  settle(isPassed: (decision: Decision) => boolean): void {
    for (let step = 0; step < MOST_STEPS; step++) {
      const next = this.decisions.find((decision) => forcedAction(decision) || isPassed(decision));
      if (!next || this.apply(next.seat, forcedAction(next) ?? next.fallback)) return;
    }
  }

  /** As far as the orders go in this sitting. One that is wrong before any die is rolled refuses them all. */
  follow({ seat, sitting }: Decision, orders: readonly Order[], hasRolled: () => boolean): Answer {
    let waiting = orders.map((order, at) => ({ order, at }));
    for (let step = 0; waiting.length > 0 && step < MOST_STEPS; step++) {
      this.settle(({ reaction }) => reaction === true);
      const decision = this.decisionOf(seat);
      if (decision?.sitting !== sitting) break;
      const left = waiting.map(({ order }) => order);
      const carrying = this.kit.clerk?.carryOut(this.kit.rules.view(this.state, seat), decision, left);
      if (!carrying) break;
      if (carrying.kind === 'judge') {
        waiting = letThrough(waiting, carrying);
        continue;
      }
      const isCertain = !hasRolled();
      const refusal = carrying.kind === 'act' ? this.apply(seat, carrying.action) : carrying.refusal;
      if (carrying.at === undefined) {
        if (refusal) break;
        continue;
      }
      const { at } = must(waiting[carrying.at], 'order');
      if (refusal && isCertain) return { kind: 'refused', refusal, at };
      const rest = carrying.kind === 'act' && !refusal ? carrying.rest : undefined;
      waiting = waiting.toSpliced(carrying.at, 1, ...(rest ? [{ order: rest, at }] : []));
    }
    return DONE;
  }
}

export class Sandbox {
  /** Through the eyes of whoever must decide: the player moves for every side. */
  update: Update;
  /** The present one last. */
  private readonly states: unknown[];
  private rolls = 0;
  /** Counts down, so that it is never one of the game's. */
  private serial = 0;

  constructor(
    private readonly kit: Kit,
    private readonly origin: Update,
    private readonly dice: Dice,
  ) {
    this.states = [kit.rules.imagine?.(origin.view) ?? origin.view];
    this.update = this.shown(this.trial());
  }

  /** How many tries can be taken back. */
  get depth(): number {
    return this.states.length - 1;
  }

  get isForAnother(): boolean {
    return this.update.viewer !== this.origin.viewer;
  }

  get maySkip(): boolean {
    const { playing } = this.kit.rules.progress(this.states.at(-1));
    return this.isForAnother && playing.some((seat) => seat === this.origin.viewer);
  }

  /** The others take their defaults until it is the player's own move. */
  skip(): void {
    const trial = this.trial();
    const isOwn = ({ seat, reaction }: Decision): boolean => seat === this.origin.viewer && !reaction;
    trial.settle(() => !trial.decisions.some(isOwn));
    this.keep(trial);
  }

  takeBack(): void {
    if (this.depth > 0) this.states.pop();
    this.update = this.shown(this.trial());
  }

  play(intent: Intent): Answer {
    if (intent.kind === 'undo') this.takeBack();
    if (intent.kind === 'undo' || intent.kind === 'clear-plan') return DONE;
    const trial = this.trial();
    const decision = trial.decisions.find(({ seat }) => seat === this.update.viewer);
    const answer = decision ? this.attempt(trial, decision, intent) : NOT_HERE;
    if (answer.kind !== 'done') return answer;
    trial.settle(({ reaction, seat }) => reaction === true && seat !== decision?.seat && seat !== this.origin.viewer);
    this.keep(trial);
    return answer;
  }

  private attempt(trial: Trial, decision: Decision, intent: Intent): Answer {
    const { seat, stint } = decision;
    const { rolls } = this;
    if (intent.kind === 'plan') return trial.follow(decision, intent.orders, () => this.rolls > rolls);
    if (intent.kind === 'delegate') {
      trial.settle((each) => each.seat === seat && each.stint === stint);
      return DONE;
    }
    if (intent.kind !== 'act') return NOT_HERE;
    const refusal = trial.apply(seat, intent.action);
    return refusal ? { kind: 'refused', refusal } : DONE;
  }

  private trial(): Trial {
    const roll = (sides: number): number => {
      this.rolls += 1;
      return this.dice.roll(sides);
    };
    return new Trial(this.kit, { roll }, this.states.at(-1));
  }

  private keep(trial: Trial): void {
    this.states.push(trial.state);
    this.update = this.shown(trial);
  }

  private shown({ state, decisions, told }: Trial): Update {
    const { origin, kit } = this;
    const decision = decisions.find(({ seat }) => seat === origin.viewer) ?? decisions[0];
    const viewer = decision?.seat ?? origin.viewer;
    this.serial -= 1;
    return {
      ...origin,
      status: decision ? 'playing' : 'finished',
      isPaused: false,
      viewer,
      view: kit.rules.view(state, viewer),
      events: eventsFor(viewer, told),
      isFirst: told.length === 0,
      waiting: decision ? { kind: decision.kind, seats: [decision.seat], dueAt: null } : null,
      own: {
        serial: this.serial,
        isAsked: decision !== undefined,
        isDelegated: false,
        mayUndo: false,
        mayObject: false,
        standingOrders: {},
        plan: null,
        unplayed: [],
        talks: [],
      },
    };
  }
}
