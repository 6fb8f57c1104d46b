// One game between random players, checked at every step. It throws at the first flaw.
import { randomAction, seededDice } from '../../src/engine/chance.ts';
import type { Action, Decision, Seat } from '../../src/engine/decision.ts';
import { type Dice, drawLot, type Roll } from '../../src/engine/dice.ts';
import { CONCEDE, type Refusal, type Result } from '../../src/engine/game.ts';
import { must } from '../../src/engine/lists.ts';
import type { LogEntry } from '../../src/engine/proof.ts';
import { replayHistory, setupAction } from '../../src/engine/replay.ts';
import type { GameModule } from '../../src/games/module.ts';
import { editionsOf } from '../../src/games/versions.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { ensure, ensurePlain, ensureWorded, frozen, plainVoice } from '../soundness.ts';
import { type Deal, dealAtRandom, type Wishes } from './deal.ts';
import { INVARIANTS } from './invariants.ts';
import { meddle } from './meddling.ts';
import { narrate } from './narration.ts';
import { leakIn } from './secrets.ts';
import { isOneIn, type Step } from './step.ts';

const MOST_ACTIONS = 100_000;
/** With no limit on rounds, random players may shuffle about for ever. After this one they concede. */
const LAST_ROUND = 60;
const FALLBACK_ONE_IN = 12;
const NARRATED_ONE_IN = 4;
/** The seed's last digit picks the dearer checks that a game also gets. */
const EXTRAS = ['frozen', 'narrated', 'replayed', 'meddled', 'meddled', 'meddled', 'none', 'none', 'none', 'none'];

export class RandomGame {
  readonly deal: Deal;
  state: unknown;
  private readonly log: LogEntry[] = [];
  private readonly dice: Dice;
  private readonly random: Dice;
  private readonly extra: string | undefined;

  constructor(
    private readonly module: GameModule,
    seed: number,
    wishes?: Wishes,
  ) {
    this.dice = seededDice(seed);
    this.random = seededDice(~seed);
    this.extra = EXTRAS[seed % EXTRAS.length];
    this.deal = dealAtRandom(module, this.random, wishes);
    const { options, seats, library } = this.deal;
    this.state = module.rules.setup(options, seats, this.dice, library).state;
  }

  /** Yields each step once it is checked. */
  *play(): Generator<Step> {
    const { rules, versions } = this.module;
    const first = this.state;
    for (let open = rules.decisions(this.state); open.length > 0; open = rules.decisions(this.state)) {
      const step = this.nextStep(drawLot(this.random, open));
      const { seat, action, rolls, moves } = step;
      this.check(step);
      this.log.push({ number: this.log.length + 1, seat, action, dice: rolls, moves, interactionId: null });
      ensure(this.log.length < MOST_ACTIONS, 'It never ends');
      this.state = step.state;
      yield step;
    }
    ensure(rules.progress(this.state).outcome, 'Nobody can move, yet the game is not over');
    ensure(versions.isSound(versions.latest, this.state), 'Its last state could not be loaded');
    if (this.extra === 'replayed') this.replayFrom(first);
  }

  private nextStep(decision: Decision): Step {
    const { module, random, state } = this;
    const meddling = this.extra === 'meddled' ? meddle(module, state, decision, random) : undefined;
    const meddled = meddling && this.attempt(meddling.seat, meddling.action);
    if (meddled?.ok) return meddled.value;
    if (meddled) this.word(meddled.error);
    const isEndless = module.rules.progress(state).round > LAST_ROUND;
    const offered = isOneIn(FALLBACK_ONE_IN, random) ? decision.fallback : randomAction(random, decision);
    const action = isEndless ? CONCEDE : offered;
    const result = this.attempt(decision.seat, action);
    if (!result.ok) throw new Error(`Offered, yet refused: ${JSON.stringify([action, result.error])}`);
    return isEndless ? result.value : { ...result.value, decision };
  }

  private attempt(seat: Seat, action: Action): Result<Step> {
    const before = this.extra === 'frozen' ? frozen(this.state) : this.state;
    const rolls: Roll[] = [];
    const roll = (sides: number): number => {
      const value = this.dice.roll(sides);
      rolls.push({ sides, value });
      return value;
    };
    const result = this.module.rules.apply(before, seat, action, { roll });
    return result.ok ? { ok: true, value: { ...result.value, before, seat, action, rolls } } : result;
  }

  private word(refusal: Refusal): void {
    const view = this.module.rules.view(this.state, 'spectator');
    ensureWorded(LANGUAGES.map((language) => this.module.narrator(view, plainVoice(language)).refusal(refusal)));
  }

  private check(step: Step): void {
    const { module, random, extra } = this;
    const { rules, versions } = module;
    const flaw = must(INVARIANTS[rules.id], 'invariants')(step) ?? leakIn(module, step, this.deal.seats, random);
    if (flaw) throw new Error(`After ${JSON.stringify(step.action)}, ${flaw}`);
    if (!step.decision || (extra === 'narrated' && isOneIn(NARRATED_ONE_IN, random)))
      narrate(module, step, drawLot(random, LANGUAGES));
    if (extra !== 'replayed' && step.decision) return;
    ensurePlain(step.events);
    if (!step.decision || isOneIn(NARRATED_ONE_IN, random))
      ensure(versions.isSound(versions.latest, step.state), `After ${step.action.verb}, the state could not be loaded`);
  }

  /** As `arbitre verify` does: through JSON, and with no heuristic. */
  private replayFrom(first: unknown): void {
    const { rules, versions } = this.module;
    const setup = { number: 0, seat: null, action: setupAction(versions.latest, first), dice: [], interactionId: null };
    let last: unknown;
    for (const { state } of replayHistory(editionsOf(rules.id), JSON.parse(JSON.stringify([setup, ...this.log]))))
      last = state;
    ensurePlain(this.state);
    ensure(JSON.stringify(last) === JSON.stringify(this.state), 'Its log replays to another state');
  }
}
