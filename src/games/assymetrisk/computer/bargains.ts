// What a pact is worth to the computer. Each promise is valued from 0 to about 1, and it signs a fair exchange.
import type { Seat } from '../../../engine/decision.ts';
import { best, sum } from '../../../engine/lists.ts';
import { type Duty, dutiesUnder, type PactTerm } from '../../../engine/pact.ts';
import type { Bargain } from '../../pacts.ts';
import { covers } from '../pacts/places.ts';
import { exitsOf, type Territory } from '../rules/board.ts';
import { isPresent, regimentsOf, strength } from '../rules/position.ts';
import type { View } from '../rules/view.ts';
import { Politics } from './politics.ts';
import { ScratchBoard } from './scratch-board.ts';
import { SKILLS } from './skill.ts';

const FAVOUR = 0.1;
/** It asks a little less than it gives, so that an even pact is signed. */
const GOODWILL = 0.8;
/** For what may never fall due: a price, or a vote with no election in sight. */
const UNLIKELY = 0.3;
/** A lasting promise is valued for this many rounds. It never gives up attacking everywhere for longer. */
const HORIZON = 5;
const ONE_OFF = ['vote', 'next', 'succession'];

class Appraisal {
  private readonly politics: Politics;

  constructor(
    private readonly view: View,
    private readonly me: Seat,
  ) {
    this.politics = new Politics(new ScratchBoard(view, me), SKILLS.normal.coefficients);
  }

  accepts(bargain: Bargain, owed: readonly Duty[]): boolean {
    const { me, politics, view } = this;
    const { members, terms } = bargain;
    if (view.round > 0 && members.some((seat) => seat !== me && politics.isRunaway(seat))) return false;
    const duties = terms.flatMap((term) => dutiesUnder(term, members));
    const own = duties.filter(({ seat }) => seat === me);
    if (own.some((duty) => this.isUnthinkable(duty, bargain, owed))) return false;
    const worth = (duty: Duty): number => this.worthOf(duty) * this.weightOf(duty, bargain);
    const given = sum(own.map((duty) => Math.max(0, -worth(duty))));
    return sum(duties.map(worth)) + given * (1 - GOODWILL) >= 0;
  }

  /** Against the leader, with whoever shares most territories with it. */
  overture(strangers: readonly Seat[]): Bargain | undefined {
    const { view, me, politics } = this;
    const [against] = best(view.playing, (seat) => politics.outlook(seat));
    const shared = (seat: Seat): number =>
      view.board.territories.filter((id) => isPresent(view, me, id) && isPresent(view, seat, id)).length;
    const [partner] = best(
      strangers.filter((seat) => seat !== against),
      shared,
    );
    if (against === undefined || against === me || partner === undefined || shared(partner) < 2) return undefined;
    const term: PactTerm = { kind: 'defence', by: 'all', args: { against, losses: 'stronger' }, places: [] };
    return { members: [me, partner], terms: [term], rounds: 3 };
  }

  private isUnthinkable({ kind, args, places }: Duty, { members, rounds }: Bargain, owed: readonly Duty[]): boolean {
    if (kind === 'defence') return args.losses === this.me;
    const isEndless = (rounds ?? Infinity) > HORIZON;
    if (kind === 'truce') return places.length === 0 && (isEndless || members.length === this.view.playing.length);
    if (kind === 'next' && this.view.proclaimed.includes(Number(args.player))) return true;
    return owed.some((other) => other.kind === kind && other.args.player !== args.player);
  }

  private weightOf({ kind, seat, priceOf }: Duty, { terms, rounds }: Bargain): number {
    const isRemote = kind === 'succession' || (kind === 'vote' && this.view.phase.name !== 'election');
    const isDormant = ONE_OFF.includes(terms[priceOf ?? -1]?.kind ?? '') && seat !== this.me;
    const length = ONE_OFF.includes(kind) ? 1 : Math.min(HORIZON, rounds ?? HORIZON) / HORIZON;
    return length * (isRemote || isDormant ? UNLIKELY : 1);
  }

  /** To the computer: negative for what it gives up. */
  private worthOf(duty: Duty): number {
    const { view, me } = this;
    const { kind, seat, args, creditors } = duty;
    const sign = seat === me ? -1 : 1;
    const spared = seat === me ? creditors : [me];
    const named = Number(args.player);
    switch (kind) {
      case 'defence':
        return seat === me ? 0 : FAVOUR;
      case 'truce':
        return sign * this.menace(duty, (to) => spared.some((other) => isPresent(view, other, to)));
      case 'keep-out':
        return sign * this.menace(duty, (to) => seat === me || isPresent(view, me, to));
      case 'vote':
        return this.favourTo(named, seat) + this.gainUnder(named) / view.playing.length;
      case 'next':
        return this.favourTo(named, seat);
      default:
        return this.gainUnder(seat) - (seat === me ? FAVOUR : 0);
    }
  }

  private favourTo(named: Seat, by: Seat): number {
    if (by === this.me) return named === this.me ? 0 : -FAVOUR;
    return named === this.me ? FAVOUR : 0;
  }

  /** How its prospects would change with that Government. Before anyone has deployed there is nothing to weigh. */
  private gainUnder(government: Seat): number {
    const { politics, me, view } = this;
    if (view.round === 0) return 0;
    const now = politics.outlook(me);
    const then = politics.outlook(me, government);
    return (then - now) / Math.max(then, now, Number.EPSILON);
  }

  /** The share of the debtor's regiments that could strike what the term protects, and a little for its extent. */
  private menace(duty: Duty, matters: (territory: Territory) => boolean): number {
    const { view } = this;
    const { board } = view;
    const guarded = new Set(
      board.territories.filter((to) => covers(view, duty, to) && (view.round === 0 || matters(to))),
    );
    const bases = board.territories.filter((from) => [from, ...exitsOf(board, from)].some((to) => guarded.has(to)));
    const spare = sum(bases.map((from) => Math.max(0, regimentsOf(view, duty.seat, from) - 1)));
    return spare / Math.max(1, strength(view, duty.seat)) + guarded.size / board.territories.length;
  }
}

export function accepts(view: View, seat: Seat, bargain: Bargain, owed: readonly Duty[]): boolean {
  return new Appraisal(view, seat).accepts(bargain, owed);
}

export function overture(view: View, seat: Seat, strangers: readonly Seat[]): Bargain | undefined {
  return view.round > 0 ? new Appraisal(view, seat).overture(strangers) : undefined;
}
