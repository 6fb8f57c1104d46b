// How likely the attackers are to win, from a few figures of each band (AM-1).

import { sum, upTo } from '../../engine/lists.ts';
import { chanceOfAtLeast } from '../../tabletop/d6.ts';
import { handWeaponOf } from './rules/arms.ts';
import { toHitByShooting, toHitInMelee, toSave, toWound } from './rules/charts.ts';
import { MISSILE_WEAPONS } from './rules/missiles.ts';
import type { Warband, Warrior } from './rules/warband.ts';
import { ratingOf } from './rules/warband.ts';

/** What a band is worth in a fight, which its rating tells poorly: experience counts there, and not what it bought. */
interface Might {
  /** Wounds dealt in a turn, to an average enemy. */
  readonly harm: number;
  readonly count: number;
  /** The average blows that it takes to fell the frailest who make over half. */
  readonly core: number;
  /** The mean M. */
  readonly pace: number;
}

/** What a lobby knows of a warband. Those stored by the first release have a rating alone. */
export interface Summary {
  readonly rating: number;
  readonly might?: Might;
}

export interface Sides {
  readonly ambushed: Summary;
  readonly attackers: readonly Summary[];
  readonly ally?: Summary;
}

/** A band shoots in more turns than it fights. */
const SHOTS_PER_BLOW = 3;

function harmOf({ profile, gear, traits }: Warrior): number {
  const weapons = gear.flatMap((item) => handWeaponOf(item) ?? []);
  const blows = weapons.map(({ strength = 0, opening = 0, offHand }) => {
    const hasSecond = !offHand && weapons.length > 1 && !gear.includes('shield');
    const attacks = profile.A * (traits.includes('frenzy') ? 2 : 1) + Number(hasSecond);
    const wounds = chanceOfAtLeast(toWound(profile.S + strength + opening, 4));
    return attacks * chanceOfAtLeast(toHitInMelee(profile.WS, 3)) * wounds;
  });
  const shots = gear
    .flatMap((item) => MISSILE_WEAPONS[item] ?? [])
    .map(({ strength = profile.S, range, reload }) => {
      const rate = Math.min(1, range / 24) * (reload ? 0.5 : 1) * (traits.includes('fast-archer') ? 2 : 1);
      return rate * chanceOfAtLeast(toHitByShooting(profile.BS) + 1) * chanceOfAtLeast(toWound(strength, 4));
    });
  return Math.max(0.05, ...blows) + SHOTS_PER_BLOW * Math.max(0, ...shots);
}

function staminaOf({ profile, gear }: Warrior): number {
  const hits = chanceOfAtLeast(toHitInMelee(4, profile.WS));
  const wounds = chanceOfAtLeast(Math.min(6, toWound(4, profile.T)));
  const saves = chanceOfAtLeast(toSave(gear, Number(gear.includes('shield')), 3, 0));
  return (profile.W + 1) / 2 / (hits * wounds * (1 - saves));
}

function speedOf({ profile, gear, traits }: Warrior): number {
  const encumbered = gear.includes('heavy-armour') && gear.includes('shield');
  return Math.max(1, profile.M - Number(encumbered)) / (traits.includes('lame') ? 2 : 1);
}

export function summaryOf(warband: Warband): Required<Summary> {
  const models = warband.warriors.flatMap((warrior) => upTo(warrior.count).map(() => warrior));
  const majority = Math.floor(models.length / 2) + 1;
  const staminas = models.map(staminaOf).sort((a, b) => a - b);
  return {
    rating: ratingOf(warband),
    might: {
      harm: sum(models.map(harmOf)),
      count: models.length,
      core: sum(staminas.slice(0, majority)),
      pace: sum(models.map(speedOf)) / Math.max(1, models.length),
    },
  };
}

/** The terms of a logistic regression. An ally counts for half, as it comes late. */
export function termsByRating({ ambushed, attackers, ally }: Sides): number[] {
  return [1, Math.log(sum(attackers.map(({ rating }) => rating)) / (ambushed.rating + (ally?.rating ?? 0) / 2))];
}

/** Undefined if a band's might is not known, or it has nobody left. */
export function termsByMight(sides: Sides): number[] | undefined {
  const { ambushed, attackers, ally } = sides;
  const { might } = ambushed;
  if (!might || ![ambushed, ...attackers, ally ?? ambushed].every((band) => band.might?.count)) return undefined;
  const total = (figure: keyof Might): number => sum(attackers.map((band) => band.might?.[figure] ?? 0));
  const figures = [
    total('harm'),
    total('pace') / attackers.length,
    attackers.length,
    might.harm + (ally?.might?.harm ?? 0) / 2,
    might.count,
    might.core,
  ];
  return [...termsByRating(sides), ...figures.map(Math.log), Number(ally !== undefined)];
}

/** Fitted on games between random bands, as `npm run prospects` does. */
const WEIGHTS_BY_MIGHT = [-6.47, 2.31, 2.16, 1.42, 0.97, -1.47, 2.21, -1.11, -0.75];
const WEIGHTS_BY_RATING = [-0.33, 4.27];

export function logistic(terms: readonly number[], weights: readonly number[]): number {
  return 1 / (1 + Math.exp(-sum(terms.map((term, at) => term * (weights[at] ?? 0)))));
}

export function attackersChance(sides: Sides): number {
  const terms = termsByMight(sides);
  return terms ? logistic(terms, WEIGHTS_BY_MIGHT) : logistic(termsByRating(sides), WEIGHTS_BY_RATING);
}
