// One player's round of a table game, with each piece sent to a place of its own.

import { Presenter } from '../src/discord/presenter.ts';
import { seededDice } from '../src/engine/chance.ts';
import type { Decision, Seat, Value } from '../src/engine/decision.ts';
import type { Dice } from '../src/engine/dice.ts';
import { best, must } from '../src/engine/lists.ts';
import { script as ambush } from '../src/games/ambush/words/script.ts';
import { script as breakthrough } from '../src/games/breakthrough/words/script.ts';
import { script as fleet } from '../src/games/fleet/words/script.ts';
import { moduleOf } from '../src/games/index.ts';
import { withPlaceMeant } from '../src/host/match/choosing.ts';
import { afterOthers, piecesOf, placingOffer } from '../src/host/match/placing.ts';
import { decisionFor, viewFor } from '../src/host/match/queries.ts';
import type { Match } from '../src/store/records.ts';
import { ahead, distance, type Point, snapped } from '../src/tabletop/point.ts';
import type { Token } from '../src/tabletop/sketch.ts';
import { optionsOf, type Stage, type Thumb } from './thumb.ts';

export type Manner = 'by buttons' | 'typed';

export interface Count {
  readonly taps: number;
  readonly placed: number;
  /** How far from its destination the worst placed piece ended, as a share of what is allowed. */
  readonly miss: number;
}

interface Table {
  readonly planner: { tokens(view: never): readonly Token[] };
  /** How near its destination a piece must end. */
  readonly tolerance: number;
  readonly reach: number;
  /** What is typed after the moves. */
  readonly closing: string;
}

const TABLES: Record<string, Table> = {
  ambush: { planner: ambush.planner, tolerance: 1, reach: 12, closing: 'volley' },
  fleet: { planner: fleet.planner, tolerance: 2, reach: 50, closing: 'done' },
  breakthrough: { planner: breakthrough.planner, tolerance: 1, reach: 16, closing: 'volley' },
};
const DRAWS = 400;
const MOST_TAPS = 200;

/** For all but moving: the bulk button, or else the first choice. */
const QUICKEST = [
  /^Confirm( my speeds)?$/,
  /^Everyone fires/,
  /for me$/,
  /^(That is all|One is enough|No more charges|End|Hold fire)/,
];

function tableOf({ game }: Match): Table {
  return must(TABLES[game], 'table');
}

function whereIs(match: Match, piece: Value): Point {
  const tokens = tableOf(match).planner.tokens(viewFor(match, 'spectator') as never);
  return must(
    tokens.find(({ tag }) => String(tag) === String(piece)),
    'piece',
  ).at;
}

/** Undefined if the move is illegal, or sets off more than itself. */
function moved(match: Match, seat: Seat, from: Value, to: Value): Match | undefined {
  const result = moduleOf(match.game).rules.apply(
    match.state,
    seat,
    { verb: 'move', args: { from, to } },
    seededDice(0),
  );
  return result.ok ? { ...match, state: result.value.state } : undefined;
}

/** Drawn evenly from the places that each piece can reach once those before it have moved. */
function destinationsFor(start: Match, decision: Decision, random: Dice): Map<string, Point> {
  const { reach, tolerance } = tableOf(start);
  const destinations = new Map<string, Point>();
  let match = start;
  for (const piece of piecesOf(must(placingOffer(decision), 'offer'))) {
    const origin = whereIs(match, piece);
    for (let draw = 0; draw < DRAWS && !destinations.has(String(piece)); draw++) {
      const goal = snapped(ahead(origin, random.roll(360), reach * Math.sqrt(random.roll(1000) / 1000)));
      const after = distance(origin, goal) > tolerance * 2 && moved(match, decision.seat, piece, goal.join(' '));
      if (!after || distance(whereIs(after, piece), goal) > 0.2) continue;
      destinations.set(String(piece), goal);
      match = after;
    }
  }
  return destinations;
}

/** The player reads the nearest spot off the close-up's grid, and then finds it in the panel's selects. */
async function placeByButtons(stage: Stage, thumb: Thumb, seat: Seat, goals: Map<string, Point>): Promise<void> {
  const addressed = (route: string) => thumb.controls.filter(({ custom_id }) => custom_id.startsWith(`${route}|`));
  const choose = async (route: string, value: string): Promise<void> => {
    const menu = addressed(route).find((each) => optionsOf(each).some((option) => option.value === value));
    await thumb.use(must(menu, `${route} ${value} in ${thumb.text}`), value);
  };
  for (let [menu] = addressed('keep-pick'); menu; [menu] = addressed('keep-pick')) {
    const from = Number(menu.custom_id.split('|')[4]);
    const match = afterOthers(await stage.match(), seat, { verb: 'move', args: { from } });
    const goal = goals.get(String(from)) ?? whereIs(match, from);
    const narrator = new Presenter(match, 'en', seat).narrator('label');
    const grid = narrator.grid?.({ verb: 'move', field: 'to', given: { from } });
    const decision = must(decisionFor(match, seat), 'decision');
    const near = grid?.columns.filter((column) => Math.abs(column - goal[0]) <= tableOf(match).tolerance * 1.5) ?? [];
    const spots: { column?: number; value: string }[] =
      grid?.all()?.map(({ value }) => ({ value })) ??
      near.flatMap((column) => grid?.spots(column).map(({ value }) => ({ column, value })) ?? []);
    const missOf = ({ value }: { value: string }): number => {
      const meant = withPlaceMeant(match, decision, { verb: 'move', args: { from, to: value } });
      const after = meant.ok && moved(match, seat, from, meant.value.args.to ?? value);
      return after ? distance(whereIs(after, from), goal) : Infinity;
    };
    const isNear = ({ value }: { value: string }): boolean => {
      const [x = 0, y = 0] = value.match(/[\d.]+/g)?.map(Number) ?? [];
      return distance([x, y], goal) <= tableOf(match).tolerance * 3;
    };
    const [spot] = best(spots.filter(isNear), (each) => -missOf(each));
    if (spot?.column !== undefined) await choose('column', String(spot.column));
    await choose('keep-pick', spot?.value ?? must(optionsOf(menu)[0], 'proposal').value);
  }
}

async function tapInHaste(thumb: Thumb): Promise<void> {
  for (const wanted of QUICKEST) if (await thumb.tap(wanted)) return;
  const first = must(thumb.controls[0], `control in ${thumb.text}`);
  await thumb.use(first, optionsOf(first)[0]?.value);
}

/** Everything that the seat is asked in the round counts, and so does opening the panel each time that it is called. */
export async function countRound(
  stage: Stage,
  seat: Seat,
  round: number,
  manner: Manner,
  seed: number,
): Promise<Count> {
  const roundOf = (match: Match): number => moduleOf(match.game).rules.progress(match.state).round;
  const isDue = (decision: Decision, match: Match): boolean =>
    roundOf(match) > round || (roundOf(match) === round && decision.seat === seat);
  const thumb = await stage.thumbOf(seat);
  const misses: number[] = [];
  let isOpen = false;
  let hasMoved = false;
  while (thumb.taps < MOST_TAPS) {
    isOpen &&= decisionFor(await stage.match(), seat) !== undefined;
    const decision = await stage.playUntil(isDue);
    const match = decision && (await stage.match());
    if (!decision || !match || roundOf(match) > round) break;
    const isMoving = !hasMoved && placingOffer(decision)?.verb === 'move';
    if (!isOpen && !(isMoving && manner === 'typed')) await thumb.open();
    isOpen = true;
    if (!isMoving) {
      await tapInHaste(thumb);
      continue;
    }
    const goals = destinationsFor(match, decision, seededDice(seed));
    const text = [...goals].map(([piece, goal]) => `${piece} to ${goal.join(' ')}; `).join('') + tableOf(match).closing;
    await (manner === 'typed' ? thumb.type('order', { text }) : placeByButtons(stage, thumb, seat, goals));
    const isConfirmed = (await thumb.tap(/^Confirm, and end/)) || (await thumb.tap(/^Confirm$/));
    if (!isConfirmed) throw new Error(`The orders cannot be confirmed:\n${thumb.text}`);
    const after = await stage.match();
    for (const [piece, goal] of goals) misses.push(distance(whereIs(after, piece), goal) / tableOf(after).tolerance);
    hasMoved = true;
  }
  if (misses.length === 0) throw new Error('No piece was placed');
  return { taps: thumb.taps, placed: misses.length, miss: Math.max(0, ...misses) };
}
