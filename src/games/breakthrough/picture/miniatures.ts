// Infantry and vehicles, drawn to scale.

import { emblemOf } from '../../../picture/emblems.ts';
import { INK, mix, WHITE } from '../../../picture/palette.ts';
import { drawEmblem, fill, stroke } from '../../../picture/pen.ts';
import type { Easel } from '../../../tabletop/picture/easel.ts';
import { drawIcon, type Icon } from '../../../tabletop/picture/icons.ts';
import { drawHealth } from '../../../tabletop/picture/markers.ts';
import { bearing } from '../../../tabletop/point.ts';
import type { Kind } from '../rules/army.ts';
import { fullStrength, is, isLarge, kindOf, type Model, sheetOf, type Table, type Unit } from '../rules/state.ts';
import { drawBunker } from './buildings.ts';
import { colourOf } from './colours.ts';

/** A piece of a vehicle, in radii from its middle, and how much lighter or darker than its side's colour. */
interface Part {
  readonly edges: readonly [left: number, top: number, right: number, bottom: number];
  readonly tint?: readonly [colour: string, share: number];
}

/** Two tracks, the hull, the gun and the turret. */
const TANK: readonly Part[] = [
  { edges: [-0.68, -0.7, -0.36, 0.7], tint: [INK, 0.7] },
  { edges: [0.36, -0.7, 0.68, 0.7], tint: [INK, 0.7] },
  { edges: [-0.42, -0.62, 0.42, 0.62] },
  { edges: [-0.05, -0.98, 0.05, 0], tint: [WHITE, 0.5] },
  { edges: [-0.25, -0.2, 0.25, 0.32], tint: [WHITE, 0.35] },
];

/** Two arms, the body and the head. */
const WALKER: readonly Part[] = [
  { edges: [-0.68, -0.85, -0.36, 0.25], tint: [INK, 0.7] },
  { edges: [0.36, -0.85, 0.68, 0.25], tint: [INK, 0.7] },
  { edges: [-0.6, -0.25, 0.6, 0.55] },
  { edges: [-0.25, -0.45, 0.25, 0.1], tint: [WHITE, 0.35] },
];

/** Vehicles are turned by steps of this many degrees, so that few stamps serve. */
const TURN = 15;

/** Vehicles have no facing in the rules, so one points the way that it last went. */
function drawVehicle(easel: Easel, unit: Unit, { at, radius }: Model, heading: number, parts: readonly Part[]): void {
  const { context } = easel;
  const colour = colourOf(unit.seat);
  easel.disc(at, radius);
  fill(context, `${colour}38`);
  easel.posed(at, heading, radius, () => {
    for (const { edges, tint } of parts) {
      const [left, top, right, bottom] = edges;
      context.beginPath();
      context.roundRect(left, top, right - left, bottom - top, 0.1);
      stroke(context, INK, 0.08);
      fill(context, tint ? mix(colour, ...tint) : colour);
    }
  });
}

function drawSoldier(easel: Easel, table: Table, unit: Unit, model: Model): void {
  const { context } = easel;
  const { at, radius } = easel.base(model);
  const kind = kindOf(table, unit, model);
  drawEmblem(context, emblemOf(unit.seat), at, Math.round(radius * 0.95));
  drawIcon(context, roleOf(table, unit, kind), at, Math.round(radius * 1.15));
  if (model.wounds < kind.profile.W && unit.models.length > 1)
    drawHealth(context, model.wounds, kind.profile.W, [at[0], at[1] + radius * 0.55], radius * 0.7);
}

export function roleOf(table: Table, unit: Unit, { weapons }: Kind): Icon {
  if (is(table, unit, 'building')) return 'building';
  if (unit.logistics) return 'logistics';
  if (is(table, unit, 'vehicle')) return 'vehicle';
  if (is(table, unit, 'character')) return 'character';
  if (!is(table, unit, 'infantry') && fullStrength(sheetOf(table, unit)).some(isLarge)) return 'large';
  return weapons.some(({ type }) => type === 'heavy') ? 'heavy' : 'infantry';
}

export function drawUnit(easel: Easel, table: Table, unit: Unit): void {
  const [from, to] = unit.trail;
  const towardsEnemy = unit.seat === table.attacker ? 90 : 270;
  const heading = from && to ? Math.round(bearing(from, to) / TURN) * TURN : towardsEnemy;
  for (const model of unit.models) {
    const { at, radius } = model;
    if (is(table, unit, 'building')) {
      const key = `bunker ${unit.seat} ${unit.fortified}`;
      easel.stamp(key, at, radius + 0.4, (own) => drawBunker(own, model, unit));
    } else if (isLarge(model)) {
      const walks = kindOf(table, unit, model).profile.WS < 6;
      const key = `vehicle ${unit.seat} ${walks} ${heading}`;
      easel.stamp(key, at, radius * 1.15, (own) => drawVehicle(own, unit, model, heading, walks ? WALKER : TANK));
    } else drawSoldier(easel, table, unit, model);
  }
}
