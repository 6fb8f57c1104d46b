// Sensible courses: what the panel proposes, what group orders do, and what the computer chooses from.
import { best, sum } from '../../../engine/lists.ts';
import { spellLegs } from '../../../tabletop/notation.ts';
import { distinct, type Proposal } from '../../../tabletop/offers.ts';
import { firstContact } from '../../../tabletop/outline.ts';
import { ahead, bearing, gap, leastGap, nearest, turnBetween } from '../../../tabletop/point.ts';
import { margin } from '../../../tabletop/spots.ts';
import { bandOf, type Course, checkCourse, sharpestTurn } from './course.ts';
import { worthOf } from './fire.ts';
import { wingOf } from './formations.ts';
import { lineOfFire, offBow, shotsAt } from './gunnery.ts';
import { afloat, foesOf, isNimble, type Ship, type Table } from './state.ts';
import { chart, isCollision, isFatal, type Voyage } from './voyage.ts';

export const INTENTS = ['attack', 'close', 'ahead', 'cover', 'withdraw'] as const;
export type Intent = (typeof INTENTS)[number];

/** A spread of the legal courses, in whole degrees and half centimetres so that they are spelt exactly. */
function* sampleCourses(table: Table, ship: Ship): Generator<Course> {
  const { least, most } = bandOf(table, ship);
  const limit = sharpestTurn(ship);
  const lengths = [...new Set([most, (least + most) / 2, least])];
  for (const length of lengths) yield length > 0 ? [{ turn: 0, length }] : [];
  if (ship.class < 3) {
    const turns = [1, -1, 2 / 3, -2 / 3, 1 / 3, -1 / 3].map((share) => limit * share);
    for (const length of lengths.filter((each) => each >= 10)) {
      for (const turn of turns) {
        yield [{ turn, length }];
        if (length > 10 && length === most)
          yield [
            { turn: 0, length: length - 10 },
            { turn, length: 10 },
          ];
        if (length < 20 || Math.abs(turn) < limit) continue;
        for (const then of [turn, turn / 3, -turn])
          yield [
            { turn, length: 10 },
            { turn: then, length: length - 10 },
          ];
      }
    }
    return;
  }
  for (const length of isNimble(table, ship) ? [most, 10] : [most, Math.max(least, 3)]) {
    for (const turn of [45, -45, 90, -90, 135, -135, 180]) yield [{ turn, length }];
  }
  for (const foe of foesOf(table, ship)
    .sort((a, b) => gap(ship, a) - gap(ship, b))
    .slice(0, 4)) {
    for (const aside of [0, 15, -15]) {
      const length = Math.round(Math.max(least, Math.min(most, gap(ship, foe) - (aside ? 1 : 4))));
      yield [{ turn: Math.round(turnBetween(ship.heading, bearing(ship.at, foe.at) + aside)), length }];
    }
  }
}

/** Each member's voyage as if its wingmen were not there. The ship's own comes first. */
function flightsOf(table: Table, ship: Ship, course: Course): [Ship, (limit?: number) => Voyage][] {
  const wing = [ship, ...wingOf(table, ship).filter(({ tag }) => tag !== ship.tag)];
  const others = {
    ...table,
    ships: table.ships.map((each) =>
      wing.some(({ tag }) => tag === each.tag) ? { ...each, berth: 'docked' as const } : each,
    ),
  };
  return wing.map((member) => [member, (limit) => chart(others, { ...member, heading: ship.heading }, course, limit)]);
}

/** A formation flies one course together, and stops when any member must. Only that member suffers for it. */
export function chartWing(table: Table, ship: Ship, course: Course): [Ship, Voyage][] {
  if (!ship.formation) return [[ship, chart(table, ship, course)]];
  const flights = flightsOf(table, ship, course).map(([member, fly]) => ({ member, fly, voyage: fly() }));
  for (;;) {
    const shortest = Math.min(...flights.map(({ voyage }) => voyage.length));
    const longer = flights.filter(({ voyage }) => voyage.length > shortest);
    if (longer.length === 0) return flights.map(({ member, voyage }) => [member, voyage]);
    for (const flight of longer) flight.voyage = flight.fly(shortest);
  }
}

/** The ship's voyage, with the worst that any of its formation meets: what an order is judged by. */
export function chartLeader(table: Table, ship: Ship, course: Course): Voyage {
  if (!ship.formation) return chart(table, ship, course);
  const voyages = chartWing(table, ship, course).map(([, voyage]) => voyage);
  const free = flightsOf(table, ship, course).map(([, fly]) => fly());
  const { halt, crowded } =
    voyages.find((each) => isFatal(each) || isCollision(each)) ??
    free.toSorted((a, b) => a.length - b.length).find((each) => each.halt ?? each.crowded) ??
    {};
  return { ...(voyages[0] as Voyage), halt, crowded };
}

/** FL-29: neither a collision, nor the ship's loss, nor ending on a friend. */
export function isClean(voyage: Voyage): boolean {
  return !isFatal(voyage) && !isCollision(voyage) && (!voyage.crowded || voyage.halt !== undefined);
}

function fixOn(table: Table, ship: Ship): Voyage[] {
  return [...sampleCourses(table, ship)]
    .filter((course) => wingOf(table, ship).every((member) => !checkCourse(table, member, course)))
    .map((course) => chartLeader(table, ship, course));
}

export function hasCleanCourse(table: Table, ship: Ship): boolean {
  return fixOn(table, ship).some(isClean);
}

/** A capital ship turns slowly, so what lies ahead of it matters. */
function peril(table: Table, there: Ship): number {
  if (there.class > 2) return margin(table, there) < 5 ? 0.3 : 0;
  const lookout = there.class === 1 ? 44 : 28;
  const end = ahead(there.at, there.heading, lookout);
  const runs = table.terrain.map(({ outline }) => firstContact(there.at, end, there.radius, outline) ?? lookout);
  const run = Math.min(lookout + Math.min(0, margin(table, { at: end, radius: 0 })), ...runs);
  return 60 * (1 - run / lookout) ** 3;
}

/** In points, each weapon at its best target. */
function firepower(table: Table, ship: Ship, foes: readonly Ship[]): number {
  const worths = new Map<string, number>();
  for (const foe of foes) {
    for (const shot of shotsAt(table, ship, foe))
      worths.set(shot.gun.key, Math.max(worths.get(shot.gun.key) ?? 0, worthOf(table, shot, foe)));
  }
  return sum([...worths.values()]);
}

export interface Appraisal {
  readonly voyage: Voyage;
  readonly there: Ship;
  readonly risk: number;
}

/** The clean voyages; or if there is none, the least harmful. */
export function appraise(table: Table, ship: Ship): Appraisal[] {
  const voyages = fixOn(table, ship);
  const harm = (voyage: Voyage): number => (isClean(voyage) ? 0 : isFatal(voyage) ? 3 : isCollision(voyage) ? 2 : 1);
  return best(voyages, (voyage) => -harm(voyage)).map((voyage) => {
    const there = { ...ship, at: voyage.at, heading: voyage.heading, fired: [] };
    return { voyage, there, risk: peril(table, there) + (voyage.reckless ? 3 : 0) };
  });
}

export function merit(table: Table, { voyage, there, risk }: Appraisal, intent: Intent): number {
  const foes = foesOf(table, there);
  const prey =
    nearest(
      there,
      foes.filter((foe) => foe.class < 4),
    ) ?? nearest(there, foes);
  const range = prey ? gap(there, prey) : 0;
  if (intent === 'ahead')
    return -sum(voyage.course.map(({ turn }) => Math.abs(turn))) / 10 + voyage.length / 100 - risk / 10;
  if (intent === 'close') return -range - risk;
  if (intent === 'withdraw') return Math.min(200, leastGap(there, foes)) - risk;
  const threat = (): number => sum(foes.map((foe) => firepower(table, { ...foe, fired: [] }, [there])));
  if (intent === 'cover')
    return sum(foes.map((foe) => Number(lineOfFire(table, foe, there) !== 'clear'))) - threat() - risk - range / 100;
  const pointing = prey && there.class < 4 ? offBow(there, prey) / 90 : 0;
  const company =
    Math.min(
      30,
      leastGap(
        there,
        afloat(table, there.seat).filter(({ tag }) => tag !== there.tag),
      ),
    ) / 100;
  const guns = firepower(table, there, foes);
  return guns - (guns > 0 ? threat() / 4 : 0) - risk - Math.max(0, range - 8) / 12 - pointing - company;
}

export function steer(table: Table, ship: Ship, intent: Intent, options = appraise(table, ship)): Voyage {
  return best(options, (option) => merit(table, option, intent))[0]?.voyage ?? chart(table, ship, []);
}

export function courseProposals(table: Table, ship: Ship): Proposal[] {
  const options = appraise(table, ship);
  const propose = (intent: string, { course, at }: Voyage, target?: Ship): Proposal => ({
    intent,
    at,
    value: spellLegs(course),
    target: target?.tag,
  });
  const abeam = options.flatMap(({ there, voyage, risk }) =>
    foesOf(table, ship).flatMap((foe) =>
      shotsAt(table, there, foe)
        .filter(({ gun }) => gun.kind === 'broadside')
        .map((shot) => ({ voyage, foe, worth: worthOf(table, shot, foe) - risk })),
    ),
  );
  const [broadside] = best(abeam, ({ worth }) => worth);
  const [attack, ...rest] = INTENTS.map((intent) => {
    const voyage = steer(table, ship, intent, options);
    const foes = foesOf(table, ship);
    const there = { ...ship, at: voyage.at, heading: voyage.heading };
    const isHarmless = intent === 'attack' && foes.every((foe) => shotsAt(table, there, foe).length === 0);
    return propose(
      isHarmless ? 'approach' : intent,
      voyage,
      nearest(
        { at: voyage.at, radius: 0 },
        foes.filter((foe) => foe.class < 4),
      ) ?? foes[0],
    );
  });
  return distinct([attack, broadside && propose('broadside', broadside.voyage, broadside.foe), ...rest], 1);
}
