// Plans through the real host, without Discord or a database.
import { BareMatch } from '../../bench/bare-match.ts';
import { duePlanner } from '../../src/host/match/foresight.ts';
import { start } from '../../src/host/match/lobby.ts';
import { runAtOnce } from '../../src/host/match/pauses.ts';
import { confirmPlan, deskOf, readPlan, writePlan } from '../../src/host/match/planning.ts';
import { digestOf, ordersIn } from '../../src/host/match/plans.ts';
import { act } from '../../src/host/match/play.ts';
import { rehearse } from '../../src/host/match/rehearsal.ts';
import { wakePlan } from '../../src/host/match/waking.ts';
import { narratorOf } from './sheets.ts';

export class Planners extends BareMatch {
  /** What the plans have played, as `verb from`. */
  played = [];

  constructor(module, state, seats = 2) {
    super({ game: module.rules.id, seats, seed: 1 });
    this.module = module;
    this.change(0, start);
    if (state) this.change(0, () => (this.match.state = state));
  }

  /** Writes a plan and confirms it. Returns its verdicts. */
  plan(seat, text) {
    const lines = readPlan(narratorOf(this.module, deskOf(this.match, seat).state, seat), text);
    const problem = lines.find((line) => line.problem)?.problem;
    if (problem) throw new Error(problem);
    this.change(seat, (draft, actor) => writePlan(draft, actor, () => lines));
    const { verdicts } = rehearse(deskOf(this.match, seat), seat, ordersIn(lines));
    this.change(seat, (draft, actor) => confirmPlan(draft, actor, this.match.players[seat].serial, digestOf(lines)));
    return verdicts.map(({ kind, refusal }) => refusal?.reason ?? kind);
  }

  act(seat, verb, args = {}) {
    this.change(seat, (draft, actor) => act(draft, actor, { verb, args }));
    for (let planner = duePlanner(this.match); planner; planner = duePlanner(this.match)) {
      this.change(planner.seat, (draft) => {
        runAtOnce(wakePlan(draft));
        const own = draft.entries.filter(({ by }) => by === 'player');
        this.played.push(...own.map(({ action }) => `${action.verb} ${action.args.from ?? ''}`.trim()));
      });
    }
  }
}
