// The close combat phase: weapons are chosen, each model strikes in turn, and the lonely may break (AM-15, AM-17).

import { type Args, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import { must, upTo } from '../../../engine/lists.ts';
import { figureOf, permitting } from '../../../tabletop/effects/active.ts';
import { field } from '../../../tabletop/offers.ts';
import { numbersOf, pickPiece, tagsOf } from '../../../tabletop/pieces.ts';
import { gap, within } from '../../../tabletop/point.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import type { TaskOf } from '../../../tabletop/spec.ts';
import { done } from '../../../tabletop/tasks.ts';
import type { Attack } from './attack.ts';
import { attacksOf, fighting } from './blows.ts';
import { fight, mayStrike } from './fight.ts';
import { effectsOn } from './in-force.ts';
import { flee, isFrenzied, testLeadership } from './leadership.ts';
import { inOtherHand, type Loadout, loadoutNamed, loadoutOf, loadoutsOf, otherHandOf } from './loadout.ts';
import { action, fault, type Move, offer, type Play, type Rules, type Spec } from './spec.ts';
import {
  areFoes,
  COMBAT_MARKS,
  fielded,
  is,
  isInFirstRound,
  isSteady,
  type Model,
  mark,
  modelOf,
  opponentsOf,
  type Table,
  unmark,
} from './state.ts';
import { insistOnModel } from './tags.ts';
import { resolveHit } from './wounds.ts';

type Strike = TaskOf<Spec, 'strike'>;

/** Every model linked by contact to one of the active band's. */
function fightersOf(table: Table, active: Seat): Model[] {
  const linked = new Set(fielded(table, active).filter((model) => opponentsOf(table, model).length > 0));
  for (const model of linked) for (const other of opponentsOf(table, model)) linked.add(other);
  return [...linked];
}

/** The fighters who have a choice of weapons, and have yet to make it. */
function undecided(table: Table, active: Seat, seat?: Seat): Model[] {
  return fightersOf(table, active).filter(
    (model) => (seat ?? model.seat) === model.seat && !model.holds && loadoutsOf(table, model).length > 1,
  );
}

export const melee: Rules<'melee'> = {
  rule: 15,
  close(play, { facts: { seat } }) {
    const seats = [...new Set(undecided(play.table, seat).map((model) => model.seat))];
    play.interrupt({ name: 'wield', seats, facts: { seat } }, { name: 'lull', seats: [], facts: { seat } });
  },
};

/** The other hand need not be named where it has no choice. */
function takeUp(play: Play, model: Model, args: Move<'wield'>['args']): void {
  const { table } = play;
  const [only, another] = otherHandsOf(table, model, args.with);
  const other = args.and ?? (another ? undefined : only);
  const chosen = loadoutNamed(table, model, args.with, other) ?? refuse(fault(15, 'unknown'));
  model.holds = [chosen.main.item, otherHandOf(chosen)];
  play.announce('wields', { piece: model.tag, word: chosen.main.item });
  for (const word of inOtherHand(chosen)) play.announce('off-hand', { piece: model.tag, word });
}

function otherHandsOf(table: Table, model: Model, main: Value | undefined): string[] {
  return loadoutsOf(table, model)
    .filter((each) => each.main.item === main)
    .map(otherHandOf);
}

/** Higher strikes sooner. */
export function precedence(table: Table, model: Model): number {
  const { main } = loadoutOf(table, model);
  const effects = effectsOn(table, model, fighting(table, model, opponentsOf(table, model)[0]));
  const firstRound = isInFirstRound(model);
  const initiative =
    figureOf(effects, 'I', model.profile.I) + (main.initiative ?? 0) + (firstRound ? (main.reach ?? 0) : 0);
  const isSlow =
    (main.order === 'last' || permitting(effects, 'fight-last')) && !permitting(effects, 'ignore-fight-last');
  if (isSlow || is(model, 'stood')) return initiative;
  const first = is(model, 'charging') || (main.order === 'first' && firstRound) || permitting(effects, 'fight-first');
  return (first ? 200 : 100) + initiative;
}

/** Ties go by a die so large that it all but never needs rolling again. */
function strikingOrder({ table, dice }: Play, fighters: readonly Model[]): Model[] {
  const ranks = fighters.map((model) => precedence(table, model));
  const ranked = fighters.map((model, at) => {
    const rank = must(ranks[at], 'rank');
    const tied = ranks.indexOf(rank) !== ranks.lastIndexOf(rank);
    return { model, rank: tied ? rank + dice.roll(1000) / 1001 : rank };
  });
  return ranked.sort((a, b) => b.rank - a.rank).map(({ model }) => model);
}

export const wield: Rules<'wield'> = {
  rule: 15,
  reaction: true,
  idle: (table, seat, { facts }) => undecided(table, facts.seat, seat).length === 0,
  ask({ table }, seat, { facts }) {
    const loadouts = ({ from }: Args): readonly Loadout[] => loadoutsOf(table, modelOf(table, from));
    const mains = field('with', (given) => [...new Set(loadouts(given).map(({ main }) => main.item))]);
    const others = field('and', (given) => {
      const hands = otherHandsOf(table, modelOf(table, given.from), given.with);
      return hands.length > 1 ? hands : undefined;
    });
    const models = oneOf('from', tagsOf(undecided(table, facts.seat, seat)));
    return { offers: [offer('wield', models, mains, others), offer('done')], fallback: action('done') };
  },
  verbs: {
    wield(play, seat, args, { facts }) {
      const model = pickPiece(undecided(play.table, facts.seat, seat), args.from, fault(15, 'no-choice'));
      takeUp(play, model, args);
    },
    done,
  },
  close(play, { facts: { seat } }) {
    const { table } = play;
    for (const model of undecided(table, seat)) {
      const { args } = play.choose(['wield'], (heuristics) => heuristics.loadout(table, model));
      insistOnModel(model, args.from, 15);
      takeUp(play, model, args);
    }
    const order = strikingOrder(play, fightersOf(table, seat));
    play.interrupt(
      ...order.map((model): Strike => ({ name: 'strike', seats: [model.seat], facts: { piece: model.tag } })),
    );
  },
};

/** Those on their feet must be fought first. */
function legalOpponents(table: Table, model: Model): Model[] {
  const touching = opponentsOf(table, model);
  const standing = touching.filter(({ state }) => state === 'standing');
  return standing.length > 0 ? standing : touching;
}

function attacksLeft(table: Table, { facts }: Strike, target: Model): Attack[] {
  const model = modelOf(table, facts.piece);
  return attacksOf(table, model, loadoutOf(table, model), target).slice(facts.made ?? 0);
}

/** Whom the striker may still attack: each enemy once, so that it cannot fell one and then finish it. */
function targetsOf(table: Table, task: Strike): Model[] {
  const model = modelOf(table, task.facts.piece);
  if (!mayStrike(table, model)) return [];
  const unstruck = numbersOf(task.facts.targets);
  return opponentsOf(table, model).filter(
    (foe) => unstruck.includes(foe.tag) && attacksLeft(table, task, foe).length > 0,
  );
}

export const strike: Rules<'strike'> = {
  rule: 15,
  reaction: true,
  open({ table }, task) {
    const targets = tagsOf(legalOpponents(table, modelOf(table, task.facts.piece))).join('+');
    task.facts = { ...task.facts, targets };
  },
  idle: (table, _seat, task) => targetsOf(table, task).length < 2,
  ask({ table }, _seat, task, heuristics) {
    const targets = targetsOf(table, task);
    const most = attacksLeft(table, task, must(targets[0], 'target')).length;
    const counts = field('count', () => (most > 1 ? upTo(most).map((fewer) => most - fewer) : undefined), true);
    const to = heuristics.opponent(targets).tag;
    return {
      offers: [offer('strike', counts, oneOf('to', tagsOf(targets)))],
      fallback: action('strike', most > 1 ? { count: most, to } : { to }),
    };
  },
  verbs: {
    strike(play, _seat, { to, count }, task) {
      const { table } = play;
      const targets = targetsOf(table, task);
      const target = pickPiece(targets, to, fault(15, 'not-opponent'));
      const attacks = attacksLeft(table, task, target);
      const wanted = count ?? attacks.length;
      const made =
        upTo(attacks.length + 1).find((each) => each > 0 && each === wanted) ??
        refuse(fault(15, 'attacks', { count: attacks.length }));
      fight(play, modelOf(table, task.facts.piece), target, attacks.slice(0, made));
      const others = made < attacks.length ? targets.filter((each) => each !== target) : [];
      task.facts = { ...task.facts, targets: tagsOf(others).join('+'), made: (task.facts.made ?? 0) + made };
    },
  },
  close(play, task) {
    const { table } = play;
    const [target] = targetsOf(table, task);
    if (target) fight(play, modelOf(table, task.facts.piece), target, attacksLeft(table, task, target));
  },
};

function isAllAlone(table: Table, model: Model): boolean {
  if (model.state !== 'standing' || isFrenzied(table, model)) return false;
  const standing = opponentsOf(table, model).filter(({ state }) => state === 'standing');
  const comforts = (other: Model): boolean =>
    other !== model && isSteady(other) && !areFoes(table, model, other) && within(gap(model, other), 6);
  return standing.length > 1 && !table.models.some(comforts);
}

/** It takes one hit from each enemy as it turns to run. */
function breakOff(play: Play, model: Model): void {
  const { table } = play;
  for (const attacker of opponentsOf(table, model).filter(isSteady)) {
    const [attack] = attacksOf(table, attacker, loadoutOf(table, attacker), model);
    const assault = { attacker, defence: loadoutOf(table, model), criticalSpent: is(attacker, 'critical') };
    if (attack) resolveHit(play, model, attack.hit, assault);
  }
  if (model.state === 'standing') flee(play, model);
}

export const lull: Rules<'lull'> = {
  rule: 17,
  close(play, { facts: { seat } }) {
    const { table } = play;
    for (const model of fielded(table, seat).filter((each) => isAllAlone(table, each))) {
      if (!testLeadership(play, model, 'alone')) breakOff(play, model);
    }
    for (const model of fielded(table)) {
      unmark(model, ...COMBAT_MARKS, 'locked');
      if (model.seat === seat) unmark(model, 'stood');
      if (opponentsOf(table, model).length > 0) mark(model, 'locked');
      else model.holds = null;
    }
  },
};
