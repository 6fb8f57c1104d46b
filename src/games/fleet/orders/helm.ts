// Sensible courses: what the panel proposes, what group orders do, and what the computer chooses from.

import { best, must, sum } from '../../../engine/lists.ts';
import { memo } from '../../../engine/remembered.ts';
import { spellLegs } from '../../../tabletop/notation.ts';
import { distinct, type Proposal } from '../../../tabletop/offers.ts';
import { closestOn, firstContact, gapTo } from '../../../tabletop/outline.ts';
import { ahead, type Base, bearing, gap, leastGap, nearest, turnBetween } from '../../../tabletop/point.ts';
import { margin } from '../../../tabletop/spots.ts';
import type { Shot } from '../rules/attack.ts';
import { isClean, legalTrials } from '../rules/avoidance.ts';
import { isInAtmosphere } from '../rules/course.ts';
import { hasTarget } from '../rules/fire.ts';
import { gunsOf, lineOfFire, offBow, rearmed, shotsAt } from '../rules/gunnery.ts';
import { afloat, type Course, foesOf, INTENTS, type Intent, type Ship, type Table } from '../rules/state.ts';
import { chart, isCollision, isFatal, type Voyage } from '../rules/voyage.ts';
import { chartLeader, checkWingCourse, wingBand } from '../rules/wing.ts';
import { closingCourses } from './plotting.ts';
import { worthOf } from './targets.ts';

/** Degrees off the bow. */
const ASTERN = 135;

/** A capital ship turns slowly, so what lies ahead of it matters. */
export function peril(table: Table, there: Ship): number {
  if (there.class > 2) return margin(table, there) < 5 ? 0.3 : 0;
  const lookout = there.class === 1 ? 44 : 28;
  const end = ahead(there.at, there.heading, lookout);
  const runs = table.terrain.map(({ outline }) => firstContact(there.at, end, there.radius, outline) ?? lookout);
  const run = Math.min(lookout + Math.min(0, margin(table, { at: end, radius: 0 })), ...runs);
  return 60 * (1 - run / lookout) ** 3;
}

/** In points, each weapon at its best target. */
function firepower(table: Table, ship: Ship, foes: readonly Ship[]): number {
  let worths: Map<string, number> | undefined;
  for (const foe of foes) {
    for (const shot of shotsAt(table, ship, foe)) {
      worths ??= new Map();
      worths.set(shot.gun.key, Math.max(worths.get(shot.gun.key) ?? 0, worthOf(table, shot)));
    }
  }
  return worths ? sum([...worths.values()]) : 0;
}

interface Appraisal {
  readonly voyage: Voyage;
  readonly there: Ship;
  readonly risk: number;
}

function harmOf(voyage: Voyage): number {
  if (isClean(voyage)) return 0;
  if (isFatal(voyage)) return 3;
  return isCollision(voyage) ? 2 : 1;
}

/** A ship that must strike an obstacle should at least come off it facing away, or it would do so again. */
function grounding(table: Table, { halt, at, heading }: Voyage): number {
  if (halt?.cause !== 'asteroids' && halt?.cause !== 'derelict') return 0;
  const [struck] = best(table.terrain, ({ outline }) => -gapTo(at, outline));
  return struck ? 180 - Math.abs(turnBetween(heading, bearing(at, closestOn(at, struck.outline)))) : 0;
}

function appraisalOf(table: Table, ship: Ship, voyage: Voyage): Appraisal {
  const there = { ...ship, at: voyage.at, heading: voyage.heading, fired: [] };
  return { voyage, there, risk: peril(table, there) + (voyage.reckless ? 3 : 0) + grounding(table, voyage) * 10 };
}

/** FL-43: the ways into contact with an enemy, or towards it. */
function pursuit(table: Table, ship: Ship, foe: Ship): Voyage[] {
  if (ship.class < 3) return [];
  return closingCourses(table, ship, foe)
    .filter((course) => !checkWingCourse(table, ship, course))
    .map((course) => chartLeader(table, ship, course))
    .filter(isClean);
}

/** The clean voyages; or if there is none, the least harmful. */
export function appraise(table: Table, ship: Ship): Appraisal[] {
  const hidden = foesOf(table, ship).filter((foe) => isInAtmosphere(table, foe.at));
  const trials = legalTrials(table, ship).map((course) => chartLeader(table, ship, course));
  const voyages = [...trials, ...hidden.flatMap((foe) => pursuit(table, ship, foe))];
  return best(voyages, (voyage) => -harmOf(voyage)).map((voyage) => appraisalOf(table, ship, voyage));
}

/** The nearest ship that keeps its side in the battle, or else the nearest fighter. */
function preyOf(base: Base, foes: readonly Ship[]): Ship | undefined {
  const capitals = foes.filter((foe) => foe.class < 4);
  return nearest(base, capitals) ?? nearest(base, foes);
}

/** The enemy's fire is added up only until the merit is no more than `toBeat`. */
export function merit(table: Table, { voyage, there, risk }: Appraisal, intent: Intent, toBeat = -Infinity): number {
  if (intent === 'ahead') {
    const turning = sum(voyage.course.map(({ turn }) => Math.abs(turn)));
    return -turning / 10 + voyage.length / 100 - risk / 10;
  }
  const foes = foesOf(table, there);
  if (intent === 'withdraw') return Math.min(200, leastGap(there, foes)) - risk;
  const prey = preyOf(there, foes);
  const range = prey ? gap(there, prey) : 0;
  if (intent === 'close') return -range - risk;
  const underFire = (meritWith: (threat: number) => number): number => {
    let threat = 0;
    for (const foe of foes) {
      if (meritWith(threat) <= toBeat) break;
      threat += firepower(table, rearmed(foe), [there]);
    }
    return meritWith(threat);
  };
  if (intent === 'cover') {
    const blinded = foes.filter((foe) => lineOfFire(table, foe, there) !== 'clear');
    return underFire((threat) => blinded.length - threat - risk - range / 100);
  }
  const friends = afloat(table, there.seat).filter(({ tag }) => tag !== there.tag);
  const straying = Math.min(30, leastGap(there, friends)) / 100;
  const pointingAway = prey && there.class < 4 ? offBow(there, prey) / 90 : 0;
  // A ship in an atmosphere can be shot at only from contact (FL-15), whatever that costs.
  const isHunting = prey !== undefined && there.class > 2 && isInAtmosphere(table, prey.at);
  const lagging = isHunting ? range / 4 : Math.max(0, range - 8) / 12;
  const guns = firepower(table, there, foes);
  const meritWith = (threat: number): number => guns - threat / 4 - risk - lagging - pointingAway - straying;
  return guns > 0 && !isHunting ? underFire(meritWith) : meritWith(0);
}

/** Holding course, most ships need look no further than straight on: no other trial could have more merit. */
function optionsFor(table: Table, ship: Ship, intent: Intent): Appraisal[] {
  const [straight] = intent === 'ahead' ? legalTrials(table, ship) : [];
  const voyage = straight && chartLeader(table, ship, straight);
  const option = voyage && isClean(voyage) ? appraisalOf(table, ship, voyage) : undefined;
  const isBest = option && merit(table, option, intent) >= wingBand(table, ship).most / 100;
  return isBest ? [option] : appraise(table, ship);
}

export function steer(table: Table, ship: Ship, intent: Intent, options = optionsFor(table, ship, intent)): Voyage {
  const prey = intent === 'close' ? preyOf(ship, foesOf(table, ship)) : undefined;
  const closing = prey ? pursuit(table, ship, prey).map((voyage) => appraisalOf(table, ship, voyage)) : [];
  let chosen: Voyage | undefined;
  let toBeat = -Infinity;
  for (const option of [...options, ...closing]) {
    const worth = merit(table, option, intent, toBeat);
    if (chosen && worth <= toBeat) continue;
    chosen = option.voyage;
    toBeat = worth;
  }
  return chosen ?? chart(table, ship, []);
}

/** A screen goes before those who hide behind it, as they then follow. */
export function steerNext(table: Table, waiting: readonly Ship[], intent: Intent): { ship: Ship; course: Course } {
  const ship = must(
    waiting.find(({ host }) => !waiting.some(({ tag }) => tag === host)),
    'ship to move',
  );
  return { ship, course: steer(table, ship, intent).course };
}

function propose(
  intent: Intent | 'approach' | 'broadside' | 'astern-of',
  { course, at }: Voyage,
  target?: Ship,
): Proposal {
  return { intent, at, value: spellLegs(course), target: target?.tag };
}

function proposeBroadside(table: Table, foes: readonly Ship[], options: readonly Appraisal[]): Proposal | undefined {
  const abeam: { voyage: Voyage; shot: Shot; worth: number }[] = [];
  for (const { there, voyage, risk } of options) {
    for (const foe of foes) {
      for (const shot of shotsAt(table, there, foe))
        if (shot.gun.kind === 'broadside') abeam.push({ voyage, shot, worth: worthOf(table, shot) - risk });
    }
  }
  const [chosen] = best(abeam, ({ worth }) => worth);
  return chosen && propose('broadside', chosen.voyage, chosen.shot.target);
}

/** Where an enemy's defence is at its weakest, and its forward guns do not bear. */
function proposeAstern(table: Table, foes: readonly Ship[], options: readonly Appraisal[]): Proposal | undefined {
  const raking = options.flatMap(({ there, voyage, risk }) =>
    foes
      .filter((foe) => foe.class < 4 && offBow(foe, there) > ASTERN)
      .map((foe) => ({ voyage, foe, worth: firepower(table, there, [foe]) - risk })),
  );
  const [chosen] = best(raking, ({ worth }) => worth);
  return chosen && chosen.worth > 0 ? propose('astern-of', chosen.voyage, chosen.foe) : undefined;
}

function proposeCourses(table: Table, ship: Ship): Proposal[] {
  const options = appraise(table, ship);
  const foes = foesOf(table, ship);
  const [attack, ...rest] = INTENTS.map((intent) => {
    const voyage = steer(table, ship, intent, options);
    const there = { ...ship, at: voyage.at, heading: voyage.heading };
    const isHarmless = intent === 'attack' && !hasTarget(table, there);
    const target = preyOf({ at: voyage.at, radius: 0 }, foes);
    return propose(isHarmless ? 'approach' : intent, voyage, target);
  });
  const hasBroadside = gunsOf(table, rearmed(ship)).some(({ kind }) => kind === 'broadside');
  return distinct(
    [attack, hasBroadside && proposeBroadside(table, foes, options), proposeAstern(table, foes, options), ...rest],
    1,
  );
}

export function courseProposals(table: Table, ship: Ship): Proposal[] {
  return memo(table, `courses ${ship.tag}`, () => proposeCourses(table, ship));
}
