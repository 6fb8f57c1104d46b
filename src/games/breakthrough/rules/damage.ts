// Wounds, saves, casualties and wrecks (BR-30, BR-33).

import type { Refusal } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { rollD3, rollD6 } from '../../../tabletop/d6.ts';
import { distance, leastGap, type Point, within } from '../../../tabletop/point.ts';
import { nearestSpot } from '../../../tabletop/spots.ts';
import { isRefusal } from '../../../tabletop/table.ts';
import { type Amount, rollAmount, toWound } from './army.ts';
import { setDown } from './room.ts';
import {
  apart,
  centre,
  fault,
  is,
  kindOf,
  type Model,
  note,
  type Play,
  passengersOf,
  profileOf,
  sheetOf,
  type Table,
  tagged,
  type Unit,
} from './state.ts';

export const CASUALTIES = ['plainest', 'nearest', 'farthest'] as const;

export interface Hit {
  readonly strength: number;
  readonly ap: number;
  readonly damage: Amount;
  /** The higher of two rolls for damage. */
  readonly melts: boolean;
  readonly ranged: boolean;
  readonly cover: boolean;
  readonly from: Point;
}

/** A wounded model first; then by its owner's standing order. The plainest are those of the most numerous kind. */
export function nextCasualty(table: Table, unit: Unit, from: Point): Model {
  const order = table.sides[unit.seat]?.casualties;
  const middle = centre(unit);
  const readiness = (model: Model): number => {
    const { count, profile } = kindOf(table, unit, model);
    const rank =
      order === 'nearest'
        ? -distance(model.at, from)
        : order === 'farthest'
          ? distance(model.at, from)
          : count * 100 - profile.Ld * 10 + distance(model.at, middle);
    return Number(model.wounds < profile.W) * 1e5 + rank;
  };
  return best(unit.models, readiness)[0] as Model;
}

/** That of most of its models. */
export function toughnessOf(table: Table, unit: Unit): number {
  const all = unit.models.map((model) => profileOf(table, unit, model).T);
  return best([...new Set(all)], (each) => all.filter((other) => other === each).length + each / 100)[0] ?? 1;
}

export function saveOf(
  table: Table,
  unit: Unit,
  model: Model,
  { ap, cover, ranged }: Pick<Hit, 'ap' | 'cover' | 'ranged'>,
): number {
  const { invulnerable, shielded } = kindOf(table, unit, model);
  return Math.max(
    2,
    Math.min(7, profileOf(table, unit, model).Sv + ap - Number(cover), shielded && !ranged ? 7 : invulnerable),
  );
}

export function harm(unit: Unit, model: Model, damage: number): void {
  unit.models = unit.models.flatMap((each) =>
    each !== model ? each : model.wounds > damage ? { ...model, wounds: model.wounds - damage } : [],
  );
  if (model.wounds <= damage) unit.losses += 1;
}

/** Rolls to wound, to save and for damage. Returns the dice, as the log shows them. */
export function land(play: Play, target: Unit, hit: Hit): { wound: number; save?: number } {
  const { table, dice } = play;
  const wound = dice.roll(6);
  if (wound < toWound(hit.strength, toughnessOf(table, target))) return { wound };
  const model = nextCasualty(table, target, hit.from);
  const needs = saveOf(table, target, model, hit);
  const save = needs < 7 ? dice.roll(6) : undefined;
  if (save === undefined || save < needs)
    harm(target, model, Math.max(rollAmount(dice, hit.damage), hit.melts ? rollAmount(dice, hit.damage) : 0));
  return { wound, save };
}

export function landing(table: Table, unit: Unit, carrier: readonly Model[], at: Point): Model[] | Refusal {
  return setDown(table, unit, at, (base) =>
    within(leastGap(base, carrier), 3) ? undefined : fault(33, 'outside-zone', { by: leastGap(base, carrier) - 3 }),
  );
}

export function landingSpot(table: Table, unit: Unit, carrier: readonly Model[], wish: Point): Point | undefined {
  return nearestSpot(wish, 10, 1.2, (at) => !isRefusal(landing(table, unit, carrier, at)));
}

/** An empty building is nobody's. */
export function vacate(table: Table, host: Unit): void {
  if (is(table, host, 'building') && passengersOf(table, host).length === 0) host.seat = -1;
}

function bailOut(play: Play, unit: Unit, wreck: readonly Model[]): void {
  const { table } = play;
  const at = landingSpot(table, unit, wreck, centre({ models: wreck }));
  Object.assign(unit, { status: 'table', host: null, models: at ? landing(table, unit, wreck, at) : [] });
  note(unit, 'disembarked');
  const before = unit.models;
  const dead = rollD6(play.dice, before.length).filter((roll) => roll === 1).length;
  for (let count = 0; count < dead; count++) harm(unit, nextCasualty(table, unit, centre(unit)), Infinity);
  play.announce('bailed', { piece: unit.tag, count: dead });
  clearUp(play, unit, before);
}

/** No save of any kind, and they spill from model to model. */
export function mortalWounds(play: Play, unit: Unit, count: number, from: Point): void {
  const before = unit.models;
  for (let left = count; left > 0 && unit.models.length > 0; left--)
    harm(unit, nextCasualty(play.table, unit, from), 1);
  play.announce('mortal', { piece: unit.tag, count, slain: before.length - unit.models.length });
  clearUp(play, unit, before);
}

/** After an attack: takes a destroyed unit off, blows up its wrecks and lets its passengers out. */
export function clearUp(play: Play, unit: Unit, before: readonly Model[]): void {
  const { table, dice } = play;
  const destroyed = unit.models.length === 0 && unit.status !== 'destroyed';
  const wrecks = is(table, unit, 'vehicle')
    ? before.filter((model) => model.radius > 1 && !unit.models.some(({ at }) => at === model.at))
    : [];
  if (destroyed) {
    const host = tagged(table, unit.host);
    Object.assign(unit, { status: 'destroyed', host: null, trail: before.slice(0, 1).map(({ at }) => at) });
    if (host) vacate(table, host);
    play.announce('destroyed', { piece: unit.tag });
  }
  for (const wreck of wrecks.filter(() => dice.roll(6) === 6)) {
    play.announce('explodes', { piece: unit.tag });
    for (const other of table.units)
      if (other.status === 'table' && within(apart(other, { models: [wreck] }), 6))
        mortalWounds(play, other, rollD3(dice), wreck.at);
  }
  if (destroyed && sheetOf(table, unit).capacity > 0)
    for (const passenger of passengersOf(table, unit)) bailOut(play, passenger, before);
}
