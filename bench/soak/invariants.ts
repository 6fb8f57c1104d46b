// What holds of each game after every action.
import { isOffered } from '../../src/engine/decision.ts';
import { sum } from '../../src/engine/lists.ts';
import { type State as Ambush, fielded } from '../../src/games/ambush/rules/state.ts';
import type { Event } from '../../src/games/assymetrisk/rules/events.ts';
import type { State as Assymetrisk } from '../../src/games/assymetrisk/rules/state.ts';
import type { State as Breakthrough } from '../../src/games/breakthrough/rules/state.ts';
import type { State as Fleet } from '../../src/games/fleet/rules/state.ts';
import { gapTo } from '../../src/tabletop/outline.ts';
import type { Point } from '../../src/tabletop/point.ts';
import type { Step } from './step.ts';

/** Places are rounded to this. */
const SLACK = 0.03;
const JOKERS = 2;

interface Base {
  readonly tag: number;
  readonly at: Point;
  readonly radius: number;
  readonly level?: number;
}

/** The first two bases that overlap, in words. They are swept from west to east. */
export function overlapping(bases: readonly Base[]): string | undefined {
  const sorted = bases.toSorted((a, b) => a.at[0] - a.radius - (b.at[0] - b.radius));
  for (const [index, a] of sorted.entries()) {
    for (let next = index + 1, b = sorted[next]; b && b.at[0] - b.radius < a.at[0] + a.radius; b = sorted[++next]) {
      const apart = Math.hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]);
      if (apart < a.radius + b.radius - SLACK && a.level === b.level)
        return `${a.tag} at ${a.at} overlaps ${b.tag} at ${b.at}`;
    }
  }
  return undefined;
}

/** Those that are on the board, or granted and yet to be placed. */
function regimentsIn({ regiments, phase }: Assymetrisk): number {
  const reserve = phase.name === 'reinforcement' || phase.name === 'trade' ? phase.reserve : 0;
  return sum(Object.values(regiments).map(sum)) + reserve;
}

function gainIn(event: Event): number {
  if (event.type === 'turn') return event.income;
  if (event.type === 'traded' || event.type === 'card-bonus') return event.count;
  if (event.type === 'forfeited') return -event.count;
  if (event.type === 'roll') return -event.lost;
  return event.type === 'losses' ? -sum(event.losses.map(({ count }) => count)) : 0;
}

function assymetrisk({ before, decision, state, events }: Step<Assymetrisk, Event>): string | undefined {
  if (decision && !isOffered(decision, decision.fallback)) return 'the default is not offered';
  const size = state.board.territories.length;
  const earlier = before.round > 0 ? regimentsIn(before) : 2 * size + state.rules.levy.deployed;
  const gained = sum(events.map(({ event }) => gainIn(event)));
  // Whoever concedes takes their regiments away.
  const isCounted = decision && state.round > 0 && (before.round > 0 || before.playing.length === before.seats);
  if (isCounted && regimentsIn(state) !== earlier + gained) return 'regiments are unaccounted for';
  if (Object.values(state.regiments).some((counts) => counts.some((count) => count < 0))) return 'a count is negative';
  const cards = state.hands.flat().length + state.deck.length + state.discards.length;
  return cards === size + JOKERS ? undefined : 'cards are unaccounted for';
}

function fleet({ state: { table } }: Step<Fleet>): string | undefined {
  const afloat = table.ships.filter(({ berth }) => berth === 'table');
  const lost = afloat.find(({ at: [x, y] }) => !(x >= 0 && x <= table.width && y >= 0 && y <= table.height));
  return lost ? `${lost.tag} is off the table` : overlapping(afloat);
}

function ambush({ state: { table } }: Step<Ambush>): string | undefined {
  const models = fielded(table);
  const houses = table.terrain.filter(({ kind }) => kind === 'house');
  const astray = models.find(
    ({ at, level }) => (houses.find(({ outline }) => gapTo(at, outline) < 0)?.height ?? 0) !== level,
  );
  return astray ? `${astray.tag} is at the wrong height` : overlapping(models);
}

function breakthrough({ state: { table } }: Step<Breakthrough>): string | undefined {
  const units = table.units.filter(({ status }) => status === 'table');
  const hollow = table.units.find(
    ({ status, models }) => status !== 'destroyed' && !(models.length > 0 && models.every(({ wounds }) => wounds > 0)),
  );
  if (hollow || table.sides.some(({ points, places }) => points < 0 || places < 0))
    return 'something has gone below nothing';
  return overlapping(units.flatMap(({ tag, models }) => models.map(({ at, radius }) => ({ at, radius, tag }))));
}

/** By game: what is wrong after a step, if anything is. */
export const INVARIANTS = { assymetrisk, fleet, ambush, breakthrough } as Readonly<
  Record<string, (step: Step) => string | undefined>
>;
