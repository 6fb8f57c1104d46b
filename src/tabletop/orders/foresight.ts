// A turn that is still to come on a table, and what the conditions of its orders can ask.
import { loadedDice } from '../../engine/chance.ts';
import { action, type Decision, type Seat, type Value } from '../../engine/decision.ts';
import type { Dice } from '../../engine/dice.ts';
import type { Game } from '../../engine/game.ts';
import type { Condition, Foresight } from '../../engine/orders.ts';
import { basesOf, gap, within } from '../point.ts';
import type { Planner, Token } from '../sketch.ts';
import type { State, Table, View } from '../table.ts';
import type { Drill } from './drill.ts';

export type Test = 'range' | 'reach' | 'within' | 'falls';

interface Staff {
  readonly game: Pick<Game<State<Table, unknown>, unknown, unknown>, 'apply' | 'decisions' | 'imagine'>;
  readonly planner: Planner<View, unknown>;
  readonly drill: Drill;
}

/** More than the questions of a round in which everyone passes. */
const MOST_PASSES = 300;

/** Blows miss and nerves hold. Now and then a 2 settles a roll-off. */
function harmlessDice(): Dice {
  return loadedDice((sides, count) => (count % 7 === 0 ? Math.min(2, sides) : 1));
}

function isTurn({ phases }: Drill, { kind, reaction }: Decision): boolean {
  return !reaction && phases.some(({ kinds }) => kinds.includes(kind));
}

function foresee({ game, drill }: Staff, view: View): State<Table, unknown> | undefined {
  const dice = harmlessDice();
  let state = view.table.round > 0 ? game.imagine?.(view) : undefined;
  for (let passes = 0; state && passes < MOST_PASSES; passes++) {
    const open = game.decisions(state);
    const decision = open.find(({ seat }) => seat === view.viewer) ?? open[0];
    if (!decision || !state.table.playing.some((seat) => seat === view.viewer)) return undefined;
    if (decision.seat === view.viewer && isTurn(drill, decision)) return state;
    const passed = game.apply(state, decision.seat, action('done'), dice);
    const result = passed.ok ? passed : game.apply(state, decision.seat, decision.fallback, dice);
    state = result.ok ? result.value.state : undefined;
  }
  return undefined;
}

function distanceBetween(one: Token, other: Token): number {
  const gaps = basesOf(one).flatMap((base) => basesOf(other).map((each) => gap(base, each)));
  return Math.min(...gaps);
}

/** The test alone, negated or not. With no `from`, any of the seat's pieces will do. */
export function holds({ planner, drill }: Staff, view: View, seat: Seat, { test, args }: Condition): boolean {
  const { from, to = 0, length } = args;
  if (test === 'falls') return drill.isLost(view, Number(to));
  const standing = planner.tokens(view).filter(({ onTable }) => onTable);
  const target = standing.find(({ tag }) => tag === to);
  const isMeant = (token: Token): boolean => (from === undefined ? token.seat === seat : token.tag === from);
  const mayCharge = (tag: Value): boolean =>
    drill.whyMissed !== undefined && !drill.whyMissed(view, action('charge', { from: tag, to }));
  return standing.filter(isMeant).some((token) => {
    if (!target || token === target) return false;
    if (test === 'within') return within(distanceBetween(token, target), Number(length));
    return test === 'reach' ? mayCharge(token.tag) : drill.shot(view, token.tag, to) !== undefined;
  });
}

export function foresightOf(staff: Staff): Foresight<View> {
  const { drill } = staff;
  return {
    isTurn: (decision) => isTurn(drill, decision),
    foresee: (view) => foresee(staff, view),
    // A shot that is left to the clerk finds the best target there is, whatever has changed.
    outlook: (view, { args: { from, to }, when }, { verb }) =>
      verb === 'fire' && typeof from === 'number' && typeof to === 'number' && !when
        ? { chance: drill.shot(view, from, to) }
        : {},
  };
}
