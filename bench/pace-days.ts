// How many days a `balanced` game of four takes, when each person looks in twice a day at random hours.
import { Presenter } from '../src/discord/presenter.ts';
import { seededDice } from '../src/engine/chance.ts';
import type { Decision, Seat } from '../src/engine/decision.ts';
import type { Dice } from '../src/engine/dice.ts';
import { must, sum, upTo } from '../src/engine/lists.ts';
import type { View } from '../src/games/assymetrisk/rules/view.ts';
import { passDeadlines, welcomeBack } from '../src/host/clocks/attendance.ts';
import { DAY } from '../src/host/clocks/clock.ts';
import { defer } from '../src/host/match/deeds.ts';
import { comingTurn, duePlanner } from '../src/host/match/foresight.ts';
import { start } from '../src/host/match/lobby.ts';
import { clearPlan, confirmRest, readPlan, writePlan } from '../src/host/match/planning.ts';
import { digestOf } from '../src/host/match/plans.ts';
import { decisionFor, decisionsOf, playerAt, roundOf, viewFor } from '../src/host/match/queries.ts';
import type { Halt } from '../src/store/plan-records.ts';
import type { Match } from '../src/store/records.ts';
import { BareMatch } from './bare-match.ts';
import { atMost, type Figure } from './figures.ts';
import { writeTurn } from './planner.ts';

const GAMES = 100;
const NAMES = ['Alice', 'Bruno', 'Chloé', 'Damien'];
const LOOKS_A_DAY = 2;
const MINUTES_A_DAY = 1440;
/** The questions for which a person writes the rest of their turn. */
const WRITTEN = ['reinforcement', 'combat'];

function causeOf(halt: Halt | undefined): string {
  return halt?.reason === 'alarm' ? halt.alarm.reason : (halt?.reason ?? 'midway');
}

/** One game. In both kinds, people write their own turn when it has come, so that it goes on after the defenders' answers. */
class Circle {
  readonly bare: BareMatch;
  /** What became of each plan that met its turn. */
  readonly fates: string[] = [];
  readonly waits: { cause: string; time: number }[] = [];
  private readonly hours: Dice;
  private readonly whims: Dice;

  constructor(
    seed: number,
    private readonly plansAhead: boolean,
  ) {
    this.bare = new BareMatch({ game: 'assymetrisk', seats: NAMES.length, seed, options: { preset: 'balanced' } });
    this.hours = seededDice(2 * seed);
    this.whims = seededDice(2 * seed + 1);
    this.match.pace = DAY;
    for (const player of this.match.players) player.name = must(NAMES[player.seat], 'name');
    this.bare.change(0, start);
    while (roundOf(this.match) === 0) this.bare.decide(must(decisionsOf(this.match)[0], 'decision'));
  }

  get match(): Match {
    return this.bare.match;
  }

  /** From the first turn to the end. */
  days(): number {
    for (let day = 0; ; day++) {
      const looks = upTo(NAMES.length * LOOKS_A_DAY).map((look) => ({
        seat: look % NAMES.length,
        at: (day + (this.hours.roll(MINUTES_A_DAY) - 1) / MINUTES_A_DAY) * DAY,
      }));
      for (const { seat, at } of looks.sort((a, b) => a.at - b.at)) {
        this.waitUntil(at);
        if (this.match.status === 'playing') this.lookIn(seat);
        if (this.match.endedAt !== null) return this.match.endedAt / DAY;
      }
    }
  }

  private waitUntil(time: number): void {
    for (;;) {
      const dueAt = Math.min(
        ...decisionsOf(this.match).map(({ seat }) => playerAt(this.match, seat).dueAt ?? Infinity),
      );
      const isOverdue = dueAt <= time && this.match.pausedAt === null;
      const [first] = decisionsOf(this.match);
      if (first) this.waits.push({ cause: this.causeOfWait(first), time: (isOverdue ? dueAt : time) - this.bare.now });
      this.bare.now = isOverdue ? dueAt : time;
      if (!isOverdue) return;
      this.bare.change(0, passDeadlines);
      this.playPlans();
    }
  }

  private causeOfWait({ seat, reaction, sitting }: Decision): string {
    const { plan, planned } = playerAt(this.match, seat);
    if (reaction) return 'defenders';
    if (plan?.status === 'halted') return `a stopped plan (${causeOf(plan.halt)})`;
    if (!sitting.startsWith('turn')) return 'politics';
    return planned?.sitting === sitting ? 'the end of a planned turn' : 'a turn with no plan';
  }

  /** As the host's thinker does. */
  private playPlans(): void {
    for (let player = duePlanner(this.match); player; player = duePlanner(this.match)) {
      this.bare.change(0, (draft) => defer(draft, 'wakePlan'));
      this.fates.push(player.plan?.status === 'halted' ? `stopped (${causeOf(player.plan.halt)})` : 'played');
    }
  }

  private lookIn(seat: Seat): void {
    const { bare, match } = this;
    if (playerAt(match, seat).autopilot) bare.change(seat, (draft) => welcomeBack(draft, playerAt(match, seat)));
    for (let decision = decisionFor(match, seat); decision; decision = decisionFor(match, seat)) {
      const { logged } = match;
      if (WRITTEN.includes(decision.kind)) {
        bare.change(seat, clearPlan);
        this.write(seat, match);
      }
      if (match.logged === logged) bare.decide(decision);
      this.playPlans();
    }
    const coming = this.plansAhead ? comingTurn(match, seat) : undefined;
    if (coming) this.write(seat, coming);
  }

  /** They type their turn, strike out any line that is marked as wrong, and confirm. */
  private write(seat: Seat, desk: Match): void {
    const { bare, match } = this;
    const presenter = new Presenter(desk, 'en', seat);
    const text = writeTurn(viewFor(match, seat) as View, seat, presenter.narrator('bare'), this.whims, desk !== match);
    const lines = readPlan(presenter.narrator(), text);
    const unread = lines.find(({ problem }) => problem !== undefined);
    if (unread) throw new Error(`“${unread.text}” was not read: ${unread.problem}`);
    bare.change(seat, (draft, actor) => writePlan(draft, actor, () => lines));
    if (lines.length > 0)
      bare.change(seat, (draft, actor) => confirmRest(draft, actor, playerAt(match, seat).serial, digestOf(lines)));
  }
}

function mean(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length;
}

/** Relative to the mean. */
function standardError(numbers: readonly number[]): number {
  const middle = mean(numbers);
  return Math.sqrt(mean(numbers.map((each) => (each - middle) ** 2)) / numbers.length) / middle;
}

function daysOf(games: number, plansAhead: boolean): number[] {
  const fates: string[] = [];
  const rounds: number[] = [];
  const waits = new Map<string, number>();
  const days = upTo(games).map((seed) => {
    const circle = new Circle(seed, plansAhead);
    const taken = circle.days();
    fates.push(...circle.fates);
    for (const { cause, time } of circle.waits) waits.set(cause, (waits.get(cause) ?? 0) + time / DAY / games);
    rounds.push(roundOf(circle.match));
    return taken;
  });
  const shares = [...new Set(fates)]
    .sort()
    .map((fate) => `${fate} ${((100 * fates.filter((each) => each === fate).length) / fates.length).toFixed(0)}%`);
  console.log(
    `${plansAhead ? 'Planning ahead' : 'Without plans'}: ${mean(days).toFixed(1)} days and ${mean(rounds).toFixed(1)} rounds, over ${games} games`,
  );
  for (const [cause, time] of [...waits].sort((a, b) => b[1] - a[1]))
    console.log(`  ${time.toFixed(2)} days waiting for ${cause}`);
  if (plansAhead) console.log(`Of ${fates.length} plans: ${shares.join(', ')}`);
  return days;
}

export function daysOfAGame(games = GAMES): Figure[] {
  const without = daysOf(games, false);
  const planned = daysOf(games, true);
  const ratio = mean(planned) / mean(without);
  const error = ratio * Math.hypot(standardError(without), standardError(planned));
  console.log(`Ratio: ${ratio.toFixed(2)}, with a standard error of ${error.toFixed(2)}`);
  return [atMost('days of a balanced game of four with plans, as a share of those without', ratio, 0.5)];
}
