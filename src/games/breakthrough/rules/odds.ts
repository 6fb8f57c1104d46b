// The exact odds of some attacks on a unit (BR-30), from the same description as their dice.
// A unit loses its wounds in one order, so all that can happen to it is a place along that line.

import { must, sum, upTo } from '../../../engine/lists.ts';
import { type Active, permitting } from '../../../tabletop/effects/active.ts';
import { type Distribution, distributionOf, type Roll } from '../../../tabletop/effects/amounts.ts';
import type { Point } from '../../../tabletop/point.ts';
import {
  type Attack,
  aggravations,
  causeOf,
  chanceToAggravate,
  chanceToLand,
  chanceToOverpower,
  damageOf,
  defenceScene,
  extraHitsOf,
  extraRollsOf,
  forAlike,
  mortalsOf,
  type Outcome,
  outcomesOf,
  plainHit,
  strengthsOf,
  woundCheck,
  woundOn,
} from './attack.ts';
import { harm } from './damage.ts';
import { nextCasualty, toughnessOf } from './exposure.ts';
import { chanceToLose } from './resilience.ts';
import type { Cause } from './scene.ts';
import { type Model, type Table, type Unit, woundsLeft } from './state.ts';

export interface Odds {
  /** The chances that it loses a wound at least, and that it is destroyed. */
  readonly harm: number;
  readonly destroy: number;
  /** What it loses on average. */
  readonly wounds: number;
  readonly models: number;
}

/** The unit after so many lost wounds, and the model that loses the next. */
interface Stage {
  readonly unit: Unit;
  readonly victim: Model;
  readonly toughness: ReturnType<typeof toughnessOf>;
}

/** From a number of wounds lost, the chance of each number after. */
type Step = (lost: number) => Distribution;

/** Most attacks can take only a few wounds, so a stage is worked out when one reaches it. Undefined once none is left. */
function stagesOf(table: Table, target: Unit, from: Point): (lost: number) => Stage | undefined {
  const stages: Stage[] = [];
  const left = { ...target };
  return (lost) => {
    while (stages.length <= lost && left.models.length > 0) {
      const unit = { ...left };
      const victim = nextCasualty(table, unit, from);
      stages.push({ unit, victim, toughness: toughnessOf(table, unit) });
      harm(left, victim, 1);
    }
    return stages[lost];
  };
}

/** Adds to some chances those of a part that has a certain weight. None of the part's comes before `first`. */
function addTo(chances: number[], part: Distribution, weight: number, first = 0): void {
  while (chances.length < part.length) chances.push(0);
  for (let lost = first; lost < part.length; lost++) chances[lost] = (chances[lost] ?? 0) + (part[lost] ?? 0) * weight;
}

function mixed(parts: readonly (readonly [Distribution, number])[]): Distribution {
  const chances: number[] = [];
  for (const [part, weight] of parts) addTo(chances, part, weight);
  return chances;
}

function after(before: Distribution, step: Step): Distribution {
  const chances: number[] = [];
  for (let lost = 0; lost < before.length; lost++) {
    const chance = before[lost] ?? 0;
    if (chance > 0) addTo(chances, step(lost), chance, lost);
  }
  return chances;
}

const certainties: Distribution[] = [];

function stay(lost: number): Distribution {
  certainties[lost] ??= upTo(lost + 1).map((each) => Number(each === lost));
  return certainties[lost];
}

class Line {
  private readonly sharedRoll: (attack: Attack) => Step;

  constructor(
    private readonly table: Table,
    target: Unit,
    readonly stageAfter: ReturnType<typeof stagesOf>,
  ) {
    this.sharedRoll = forAlike(table, target, (attack) => this.rollToHit(attack));
  }

  /** Worked out once for each stage. Nothing more befalls a destroyed unit. */
  private step(work: (stage: Stage, lost: number) => Distribution): Step {
    const known: Distribution[] = [];
    return (lost) => {
      const stage = this.stageAfter(lost);
      known[lost] ??= stage ? work(stage, lost) : stay(lost);
      return must(known[lost], 'distribution');
    };
  }

  private inTurn(steps: readonly Step[]): Step {
    const [only, another] = steps;
    if (only && !another) return only;
    return (lost) => steps.reduce((chances, step) => after(chances, step), stay(lost));
  }

  /** With what chance is left over, nothing happens. */
  private oneOf(lost: number, options: readonly (readonly [Step, number])[]): Distribution {
    const chances: number[] = [];
    let taken = 0;
    for (const [step, chance] of options) {
      addTo(chances, step(lost), chance, lost);
      taken += chance;
    }
    addTo(chances, stay(lost), 1 - taken, lost);
    return chances;
  }

  /** A step taken so many times, and `rate` times over. */
  private repeated(before: Distribution, step: Step, times: Distribution, rate = 1): Distribution {
    const chances: number[] = [];
    let result = before;
    for (const [count, chance] of times.entries()) {
      for (let left = count > 0 ? rate : 0; left > 0; left--) result = after(result, step);
      if (chance > 0) addTo(chances, result, chance);
    }
    return chances;
  }

  private times(step: Step, roll: Roll): Step {
    return this.step((_, lost) => this.repeated(stay(lost), step, distributionOf(roll)));
  }

  /** One point of damage, which goes no further than `limit`. */
  private point(cause: Cause, limit = Infinity): Step {
    return this.step(({ unit, victim }, lost) => {
      const chance = lost < limit ? chanceToLose(this.table, unit, victim, cause) : 0;
      return this.oneOf(lost, [[() => stay(lost + 1), chance]]);
    });
  }

  private wound(attack: Attack, effects: readonly Active[]): Step {
    return this.step(({ unit, victim }, lost) => {
      const wound = woundOn(this.table, unit, victim, attack, effects);
      const { spills, cause } = wound;
      const point = this.point(cause, spills ? Infinity : lost + victim.wounds);
      const aggravated: Step = (now) =>
        this.inTurn(aggravations(effects, victim, now - lost).map((each) => this.aggravation(attack, each)))(now);
      const suffered: Step = (before) => {
        const damaged = this.repeated(stay(before), point, damageOf(wound));
        return effects.some(({ effect }) => effect.does === 'aggravate') ? after(damaged, aggravated) : damaged;
      };
      return this.oneOf(lost, [[suffered, chanceToLand(this.table, unit, victim, wound)]]);
    });
  }

  private aggravation(attack: Attack, active: Active<'aggravate'>): Step {
    const mortals = this.times(this.point(causeOf(attack, true)), { amount: active.effect.amount });
    return (lost) => this.oneOf(lost, [[mortals, chanceToAggravate(active)]]);
  }

  private mortals(attack: Attack, outcome: Outcome): Step[] {
    return mortalsOf(outcome).map((roll) => this.times(this.point(causeOf(attack, true)), roll));
  }

  private hit(attack: Attack, effects: readonly Active[]): Step {
    const follow = (outcome: Outcome): Step =>
      this.inTurn([...(outcome.goesOn ? [this.wound(attack, outcome.effects)] : []), ...this.mortals(attack, outcome)]);
    return this.step(({ unit, toughness }, lost) => {
      const met = toughness(defenceScene(this.table, unit, attack));
      const check = woundCheck(attack, effects, met);
      const past = chanceToOverpower(effects, met);
      return this.oneOf(
        lost,
        outcomesOf(effects, 'wound', check).map(([outcome, chance]) => [follow(outcome), chance * past]),
      );
    });
  }

  private rollToHit(attack: Attack): Step {
    const plain = this.hit(attack, plainHit(attack));
    const outcomes = outcomesOf(attack.effects, 'hit', attack.toHit).map(([outcome, chance]) => {
      const own = outcome.triggered.length > 0 ? this.hit(attack, outcome.effects) : plain;
      const extras = extraHitsOf(outcome).map((roll) => this.times(plain, roll));
      const steps = [...(outcome.goesOn ? [own] : []), ...this.mortals(attack, outcome), ...extras];
      return { steps, chance, extraRolls: extraRollsOf(outcome) };
    });
    const rolling = (again?: Step): Step => {
      const options = outcomes.map(({ steps, chance, extraRolls }) => {
        const more = again ? upTo(extraRolls).map(() => again) : [];
        return [this.inTurn([...steps, ...more]), chance] as const;
      });
      return this.step((_, lost) => this.oneOf(lost, options));
    };
    return rolling(rolling());
  }

  private afterAttack(before: Distribution, attack: Attack): Distribution {
    const { count, rate, hitRolls } = attack;
    const withStrength = (variant: Attack): Distribution => {
      const roll = this.sharedRoll(variant);
      const each = hitRolls ? this.times(roll, hitRolls) : roll;
      return this.repeated(before, each, distributionOf(count), rate);
    };
    return mixed(strengthsOf(attack).map(([variant, chance]) => [withStrength(variant), chance]));
  }

  /** `attacks` are all made with the one weapon. */
  afterWeapon(before: Distribution, attacks: readonly Attack[]): Distribution {
    const withCount = (count?: Roll): Distribution =>
      attacks.reduce((chances, attack) => this.afterAttack(chances, count ? { ...attack, count } : attack), before);
    const shared = attacks.find(({ effects }) => permitting(effects, 'shared-shots'));
    if (!shared) return withCount();
    const counts = [...distributionOf(shared.count).entries()].filter(([, chance]) => chance > 0);
    return mixed(counts.map(([shots, chance]) => [withCount({ amount: String(shots) }), chance]));
  }
}

/** In the order in which they are rolled. */
export function byWeapon(attacks: readonly Attack[]): Attack[][] {
  const names = new Set(attacks.map(({ weapon }) => weapon.name));
  return [...names].map((name) => attacks.filter(({ weapon }) => weapon.name === name));
}

/** Casualties fall in the order that the first attacker would meet, no CP or single re-roll is spent, and bodyguards never run out. */
export function oddsOf(table: Table, attacks: readonly Attack[], target: Unit): Odds {
  const [first] = attacks;
  if (!first || target.models.length === 0) return { harm: 0, destroy: 0, wounds: 0, models: 0 };
  const line = new Line(table, target, stagesOf(table, target, first.from));
  const chances = byWeapon(attacks).reduce((before, alike) => line.afterWeapon(before, alike), stay(0));
  const slainAfter = (lost: number): number => target.models.length - (line.stageAfter(lost)?.unit.models.length ?? 0);
  return {
    harm: Math.min(1, sum(chances.slice(1))),
    destroy: chances[woundsLeft(target)] ?? 0,
    wounds: sum(chances.map((chance, lost) => chance * lost)),
    models: sum(chances.map((chance, lost) => chance * slainAfter(lost))),
  };
}
