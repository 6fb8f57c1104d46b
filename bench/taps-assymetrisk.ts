// A turn of ASSYMETRISK with two attacks, from opening the panel to naming the next player. Lots make every choice.
import { seededDice } from '../src/engine/chance.ts';
import type { Decision, Seat } from '../src/engine/decision.ts';
import { type Dice, drawLot } from '../src/engine/dice.ts';
import { must, upTo } from '../src/engine/lists.ts';
import { legalValues } from '../src/engine/steps.ts';
import { exitsOf, type Territory } from '../src/games/assymetrisk/rules/board.ts';
import type { Crossing } from '../src/games/assymetrisk/rules/events.ts';
import { isPresent, rivalRegiments } from '../src/games/assymetrisk/rules/position.ts';
import { roomIn } from '../src/games/assymetrisk/rules/reserve.ts';
import { yetToPlay } from '../src/games/assymetrisk/rules/round.ts';
import type { State } from '../src/games/assymetrisk/rules/state.ts';
import { isSeceding } from '../src/games/assymetrisk/rules/victory.ts';
import { decisionFor, playerAt } from '../src/host/match/queries.ts';
import type { Match } from '../src/store/records.ts';
import { atMost, type Figure } from './figures.ts';
import type { Manner } from './taps-table.ts';
import { onStage, type Stage, type Thumb } from './thumb.ts';

const DEALS = 6;
const MOST_TURNS = 4;
const AIMS: readonly (readonly [Manner, number])[] = [
  ['by buttons', 10],
  ['typed', 4],
];

function stateOf(match: Match): State {
  return match.state as State;
}

function legal(decision: Decision | undefined, verb: string, field: string, given = {}): string[] {
  const offer = decision?.offers.find((each) => each.verb === verb);
  return offer ? legalValues(offer, field, given).map(String) : [];
}

function routesOf(decision: Decision | undefined, verb: string): Crossing[] {
  return legal(decision, verb, 'from').flatMap((from) =>
    legal(decision, verb, 'to', { from }).map((to) => ({ from, to })),
  );
}

/** Where the whole reserve can go, then attack a neighbour, then attack on from that conquest. */
function campaignsOf(state: State, seat: Seat): [Territory, Territory, Territory][] {
  const { board, phase } = state;
  const reserve = phase.name === 'reinforcement' ? phase.reserve : Infinity;
  const isTarget = (id: Territory): boolean => rivalRegiments(state, seat, id) > 0 && !isPresent(state, seat, id);
  return board.territories
    .filter((base) => roomIn(state, seat, base) >= reserve)
    .flatMap((base) =>
      exitsOf(board, base)
        .filter(isTarget)
        .flatMap((first) =>
          exitsOf(board, first)
            .filter(isTarget)
            .map((second): [Territory, Territory, Territory] => [base, first, second]),
        ),
    );
}

class Turn {
  constructor(
    private readonly stage: Stage,
    private readonly thumb: Thumb,
    private readonly start: Match,
    private readonly first: Decision,
    private readonly lots: Dice,
  ) {}

  /** Whether both attacks won, the second from the first's conquest. */
  async typed(): Promise<boolean> {
    const state = stateOf(this.start);
    const campaign = drawLot(this.lots, campaignsOf(state, this.first.seat));
    const [base, first, second] = campaign.map((id) => this.name(id));
    const text = `all ${base}; attack ${base} ${first}; attack ${first} ${second}; next ${this.successor()}`;
    await this.thumb.type('order', { text });
    await this.tap('Confirm');
    await this.moveIn();
    return isPresent(stateOf(await this.stage.match()), this.first.seat, campaign[2]);
  }

  /** Whether the dice left a second attack to make. */
  async byButtons(transfers: boolean): Promise<boolean> {
    const state = stateOf(this.start);
    const [base] = drawLot(this.lots, campaignsOf(state, this.first.seat));
    await this.thumb.open();
    await this.tap(
      `+${must(legal(this.first, 'reinforce', 'count', { to: base }).at(-1), 'reserve')} ${this.name(base)}`,
    );
    if (!(await this.attack()) || !(await this.attack())) return false;
    const moves = transfers ? routesOf(await this.decision(), 'move') : [];
    if (moves.length > 0) await this.transfer(drawLot(this.lots, moves));
    else await this.tryTap(`No transfer, and ${this.successor()} plays next`);
    if (await this.decision()) await this.tap(this.successor());
    return true;
  }

  async isOver(): Promise<boolean> {
    return (await this.decision()) === undefined;
  }

  private async decision(): Promise<Decision | undefined> {
    const decision = decisionFor(await this.stage.match(), this.first.seat);
    return decision?.sitting === this.first.sitting ? decision : undefined;
  }

  private name(territory: Territory): string {
    return must(stateOf(this.start).board.names[territory], territory).en;
  }

  private successor(): string {
    return playerAt(this.start, must(yetToPlay(stateOf(this.start)).at(-1), 'next player')).name;
  }

  /** A button may add a hint to its label, and a player's name has an emblem before it. */
  private tryTap(label: string): Promise<boolean> {
    const words = label.split(' ').map((word) => word.replace(/[^\p{L}\d]/gu, '.'));
    return this.thumb.tap(new RegExp(`^\\W*${words.join(' \\W*')}( · .*)?$`));
  }

  private async tap(label: string): Promise<void> {
    if (!(await this.tryTap(label))) throw new Error(`There is no “${label}” under:\n${this.thumb.text}`);
  }

  private async attack(): Promise<boolean> {
    const routes = routesOf(await this.decision(), 'attack');
    if (routes.length === 0) return false;
    const { from, to } = drawLot(this.lots, routes);
    const label = from === to ? `Inside ${this.name(to)}` : `${this.name(from)} → ${this.name(to)}`;
    if (!(await this.tryTap(label))) {
      await this.tap(this.name(from));
      await this.tap(label);
    }
    await this.moveIn();
    return true;
  }

  private async moveIn(): Promise<void> {
    const counts = legal(await this.decision(), 'advance', 'count');
    if (counts.length > 0) await this.tap(drawLot(this.lots, counts));
  }

  private async transfer({ from, to }: Crossing): Promise<void> {
    const count = drawLot(this.lots, legal(await this.decision(), 'move', 'count', { from, to }));
    if (!(await this.tryTap(`Transfer ${this.name(from)} → ${this.name(to)}`))) {
      await this.tap('Transfer and end turn');
      await this.tryTap(this.name(from));
      await this.tap(this.name(to));
    }
    if ((await this.decision())?.kind === 'combat') await this.tap(count);
  }
}

/** With no trade due, a choice of who plays next, and nobody who would win on being named. */
function isPlain(decision: Decision, match: Match): boolean {
  const state = stateOf(match);
  const waiting = yetToPlay(state);
  return (
    decision.kind === 'reinforcement' &&
    decision.fallback.verb === 'spread' &&
    !state.turn?.attacked &&
    waiting.length > 1 &&
    !waiting.some((seat) => isSeceding(state, seat)) &&
    campaignsOf(state, decision.seat).length > 0
  );
}

/** The taps of each turn that had its two attacks, in one game. Every other turn by buttons ends on a transfer. */
async function countTurns(stage: Stage, manner: Manner, seed: number): Promise<number[]> {
  // Defenders who stand apart take the most answers to beat, and those with a standing order cause no wait.
  for (const { seat } of (await stage.match()).players) {
    const thumb = await stage.thumbOf(seat);
    await thumb.type('orders');
    await thumb.tap(/Never ally/);
  }
  const lots = seededDice(seed);
  const counts: number[] = [];
  let last = '';
  const isNext = (decision: Decision, match: Match): boolean => decision.sitting !== last && isPlain(decision, match);
  for (
    let first = await stage.playUntil(isNext);
    first && counts.length < MOST_TURNS;
    first = await stage.playUntil(isNext)
  ) {
    last = first.sitting;
    const thumb = await stage.thumbOf(first.seat);
    const turn = new Turn(stage, thumb, await stage.match(), first, lots);
    if (!(await (manner === 'typed' ? turn.typed() : turn.byButtons(counts.length % 2 === 1)))) continue;
    if (!(await turn.isOver())) throw new Error(`The turn is not over:\n${thumb.text}`);
    counts.push(thumb.taps);
  }
  return counts;
}

export async function assymetriskTaps(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [manner, aim] of AIMS) {
    const counts: number[] = [];
    for (const seed of upTo(DEALS)) {
      const deal = { game: 'assymetrisk', seats: 4, options: { preset: 'balanced' }, seed };
      counts.push(...(await onStage(deal, (stage) => countTurns(stage, manner, seed))));
    }
    if (counts.length === 0) throw new Error('No turn had two attacks');
    console.log(`ASSYMETRISK, two attacks, ${manner}: taps: ${counts.join(', ')}`);
    figures.push(atMost(`taps: ASSYMETRISK, two attacks, ${manner}`, Math.max(...counts), aim));
  }
  return figures;
}
