// The exact odds of a shot, a volley, a spell, blows and a charge. They are the rules themselves, run on every way that
// the dice can fall. A fall from a roof, and an interception, are left out.

import { must, sum } from '../../../engine/lists.ts';
import type { Outcome } from '../../../tabletop/outcomes.ts';
import { certain, following, meanOf, merged } from '../../../tabletop/outcomes.ts';
import { attacksOf } from '../rules/blows.ts';
import { chargeWay } from '../rules/charge-paths.ts';
import { engage, notices, passesFeat } from '../rules/charges.ts';
import { mayStrike, seriesOfBlows } from '../rules/fight.ts';
import { failsFearTest } from '../rules/leadership.ts';
import { loadoutOf, otherHandOf } from '../rules/loadout.ts';
import type { Casting } from '../rules/magic.ts';
import { rollToCast, seriesOfSpell } from '../rules/magic.ts';
import { precedence } from '../rules/melee.ts';
import { guardAgainst } from '../rules/parries.ts';
import type { Series } from '../rules/series.ts';
import { seriesOfShot } from '../rules/shooting.ts';
import type { Shot } from '../rules/shots.ts';
import type { Play } from '../rules/spec.ts';
import type { Model, Table } from '../rules/state.ts';
import { areFoes, is, isOnTable, modelOf } from '../rules/state.ts';
import { bestLoadout } from './targets.ts';
import {
  afresh,
  afterSeries,
  type Fate,
  fateIn,
  fateOf,
  keyOf,
  tableIn,
  tried,
  type World,
  withFates,
} from './worlds.ts';

export interface Odds {
  /** That the target is hit at all; for a spell, that it is cast. */
  readonly hit: number;
  /** That a wound gets through every save. */
  readonly wound: number;
  /** That it ends worse off than it was: knocked down, stunned or out of action. */
  readonly felled: number;
  readonly out: number;
  /** The mean of the wounds that it loses. */
  readonly wounds: number;
  /** The mean of the enemies put out of action, the target included, and of the friends. */
  readonly losses: number;
  readonly ownLosses: number;
}

function oddsOn(table: Table, attacker: Model, target: Model, worlds: readonly Outcome<World>[]): Odds {
  const untouched = fateOf(target);
  const fate = (world: World): Fate => fateIn(world, target.tag) ?? untouched;
  const after = (world: World): Model => fate(world).model;
  const out = meanOf(worlds, (world) => after(world).state === 'out');
  const isFoe = areFoes(table, attacker, target);
  return {
    hit: meanOf(worlds, (world) => fate(world).isHit),
    wound: meanOf(worlds, (world) => fate(world).isWounded),
    felled: meanOf(worlds, (world) => after(world).state !== target.state),
    out,
    wounds: meanOf(worlds, (world) => target.wounds - after(world).wounds),
    losses: isFoe ? out : 0,
    ownLosses: isFoe ? 0 : out,
  };
}

/** For everyone whom some attacks may strike, as they are made one after the other. Each has the `chance` to be made. */
function oddsOfAll(table: Table, all: readonly Series[], chance = 1): { target: Model; odds: Odds }[] {
  const atRisk = ({ attacker, attacks, victims }: Series): number[] =>
    attacks[0]?.mishap ? [...victims, attacker] : [...victims];
  return [...new Set(all.flatMap(atRisk))].map((tag) => {
    let worlds: Outcome<World>[] = [{ result: [], chance }];
    for (const series of all.filter((each) => atRisk(each).includes(tag)))
      worlds = merged(
        following(worlds, (world) => afterSeries(table, world, series, [tag])),
        keyOf,
      );
    const target = modelOf(table, tag);
    return { target, odds: oddsOn(table, modelOf(table, all[0]?.attacker), target, worlds) };
  });
}

/** The target's odds, with everyone's losses. */
function oddsOfSeries(table: Table, series: Series, chance = 1): Odds {
  const all = oddsOfAll(table, [series], chance);
  return {
    ...must(
      all.find(({ target }) => target.tag === series.target),
      'target',
    ).odds,
    losses: sum(all.map(({ odds }) => odds.losses)),
    ownLosses: sum(all.map(({ odds }) => odds.ownLosses)),
  };
}

export function shotOdds(table: Table, model: Model, shot: Shot): Odds {
  return oddsOfSeries(table, seriesOfShot(table, model, shot));
}

/** For each model that may be struck, friends included, if every shot is taken as it is listed. */
export function volleyOdds(
  table: Table,
  shots: readonly { model: Model; shot: Shot }[],
): { target: Model; odds: Odds }[] {
  return oddsOfAll(
    table,
    shots.map(({ model, shot }) => seriesOfShot(table, model, shot)),
  );
}

export function spellOdds(table: Table, model: Model, casting: Casting): Odds {
  const cast = meanOf(
    tried(table, [], (play) => rollToCast(play, model, casting)),
    ([, passed]) => passed,
  );
  const series = seriesOfSpell(table, model, casting);
  return series ? oddsOfSeries(table, series, cast) : { ...oddsOn(table, model, casting.target, []), hit: cast };
}

/** With the weapons that it holds, or else those that it would take up if its player did not say. */
function armed(table: Table, model: Model): Model {
  const loadout = bestLoadout(table, model);
  return { ...model, holds: [loadout.main.item, otherHandOf(loadout)] };
}

function squaredUp(table: Table, ...models: Model[]): World {
  return withFates(
    [],
    models.map((model) => fateOf(armed(table, model))),
  );
}

function afterBlows(table: Table, world: World, striker: number, struck: number, count?: number): Outcome<World>[] {
  const now = tableIn(table, world);
  const model = modelOf(now, striker);
  const target = modelOf(now, struck);
  if (!mayStrike(now, model) || !isOnTable(target)) return certain(world);
  if (target.state === 'stunned') return certain(withFates(world, [fateOf({ ...target, state: 'out' }, true, true)]));
  const attacks = attacksOf(now, model, loadoutOf(now, model), target).slice(0, count);
  // Where nothing can be parried, the highest die need not keep outcomes apart.
  const isGuarded = attacks.some((attack) => attack.parriable && guardAgainst(now, target, model, attack));
  return afterSeries(table, world, { unparried: !isGuarded, ...seriesOfBlows(model, target, attacks) }, [
    striker,
    struck,
  ]);
}

/** Of a model in contact that strikes now, with all its attacks or with the first `count`. */
export function blowOdds(table: Table, model: Model, target: Model, count?: number): Odds {
  return oddsOn(table, model, target, afterBlows(table, squaredUp(table, model, target), model.tag, target.tag, count));
}

/** Blows that missed, or were saved, leave the same two models: so their reply is worked out once. */
function withReply(table: Table, worlds: readonly Outcome<World>[], striker: number, struck: number): Outcome<World>[] {
  const known = new Map<string, Outcome<World>[]>();
  return following(worlds, (world) => {
    const start = afresh(world);
    const replies = known.get(keyOf(start)) ?? afterBlows(table, start, striker, struck);
    known.set(keyOf(start), replies);
    return replies.map(({ result, chance }) => ({ result: withFates(world, result), chance }));
  });
}

/** Each strikes the other in turn, and a die settles a tie. */
function afterRound(table: Table, world: World, one: number, other: number): Outcome<World>[] {
  const now = tableIn(table, world);
  const lead = precedence(now, modelOf(now, one)) - precedence(now, modelOf(now, other));
  const quicker = lead > 0 ? one : other;
  const firsts = lead === 0 ? [one, other] : [quicker];
  return following(
    firsts.map((result) => ({ result, chance: 1 / firsts.length })),
    (first) => {
      const second = first === one ? other : one;
      return withReply(table, afterBlows(table, world, first, second), second, first);
    },
  );
}

/** The chance of contact, then the first round between the two alone: what the charger deals, and what it takes. */
export function chargeOdds(table: Table, charger: Model, target: Model): { contact: number; dealt: Odds; taken: Odds } {
  const way = chargeWay(table, charger, target);
  const approach = (play: Play): boolean => {
    const model = modelOf(play.table, charger.tag);
    const foe = modelOf(play.table, target.tag);
    const dares = way && notices(play, model, foe) && !failsFearTest(play, model, foe);
    if (!dares || !way.feats.every((feat) => passesFeat(play, model, feat, foe.level))) return false;
    // One who is fleeing runs on before any blow.
    if (!is(foe, 'fleeing')) engage(play, model, way.path, foe);
    return true;
  };
  const approaches = tried(table, squaredUp(table, charger, target), approach);
  const contacts = following(approaches, ([world, arrives]) => (arrives ? certain(world) : []));
  const fought = is(target, 'fleeing')
    ? []
    : following(merged(contacts, keyOf), (world) => afterRound(table, world, charger.tag, target.tag));
  return {
    contact: meanOf(contacts, () => true),
    dealt: oddsOn(table, charger, target, fought),
    taken: oddsOn(table, target, charger, fought),
  };
}
