// Roads, objectives, constructions and units.
import { best, sum, upTo } from '../../engine/lists.ts';
import { emblemOf } from '../../picture/emblems.ts';
import { GOLD, INK, mix, PAPER, WHITE } from '../../picture/palette.ts';
import { drawEmblem, fill, stroke, trace, write } from '../../picture/pen.ts';
import { disc, slab } from '../../tabletop/outline.ts';
import type { Easel } from '../../tabletop/picture/easel.ts';
import { drawTrail, keepClear } from '../../tabletop/picture/marks.ts';
import { drawGround, drawScenery, drawShadow, drawWall } from '../../tabletop/picture/scenery.ts';
import { ahead, bearing, distance, type Point } from '../../tabletop/point.ts';
import { strip } from '../../tabletop/spots.ts';
import type { Event } from '../../tabletop/table.ts';
import type { Painter } from '../table-picture.ts';
import { centre, is, kindOf, type Model, type Table, tagged, type Unit, type View, type Work } from './rules/state.ts';
import { armyName, phrases, tally } from './words/script.ts';

const CONCRETE = '#b4b2a8';
/** How far a flag's pole leans, and how much longer it is, in pixels. */
const POLES = [0, 20, 70, 120].flatMap((lean) => [0, 25, 50].map((pole) => [lean, pole] as const));

function colourOf(seat: number | null): string {
  return seat === null || seat < 0 ? PAPER : emblemOf(seat).colour;
}

function drawRoads(easel: Easel, { roads }: Table): void {
  for (const [grown, colour] of [
    [0.2, '#7c7358'],
    [0, '#d8cba6'],
  ] as const) {
    for (const stretch of roads.flat()) {
      easel.outline(stretch, grown);
      fill(easel.context, colour);
    }
  }
  for (const road of roads) {
    easel.line(road.flatMap(({ points }) => points));
    stroke(easel.context, '#b8aa84', easel.scale * 0.16, [easel.scale, easel.scale]);
  }
}

function drawRings(easel: Easel, { objectives }: Table): void {
  const { context } = easel;
  for (const { at, holder, taken } of objectives) {
    const colour = colourOf(holder);
    for (const radius of taken ? [] : [12, 3]) {
      easel.disc(at, radius);
      if (radius === 3) fill(context, `${colour}58`);
      stroke(context, radius === 3 ? colour : `${colour}b0`, radius === 3 ? 4 : 2.5, radius === 3 ? [] : [10, 9]);
    }
  }
}

/** A flag flies the way that hides the fewest models, on a longer or a leaning pole if it must, and stays in the picture. */
function drawFlags(easel: Easel, { objectives, units }: Table): void {
  const { context } = easel;
  const [left, top, right, bottom] = easel.frame;
  const models = units.flatMap((unit) => (unit.status === 'table' ? unit.models : []));
  for (const [index, { at, holder, taken }] of objectives.entries()) {
    const [[x, y], colour, size] = [easel.at(at), colourOf(holder), taken ? 0.6 : 1];
    const ways = POLES.flatMap(([lean, pole]) =>
      [size, -size].flatMap((up) =>
        [size, -size].map(
          (east) =>
            (across: number, high: number): Point => [x + (across + lean) * east, y - (high + pole) * up],
        ),
      ),
    );
    const [flag] = best(ways, (way) => {
      const [[farX, farY], [mast], middle] = [way(62, 64), way(0, 0), way(28, 45)];
      const hidden = models.map((model) =>
        Math.max(0, model.radius * easel.scale + 34 - distance(middle, easel.at(model.at))),
      );
      const outside =
        Math.min(farX, mast - 5) < left || Math.max(farX, mast + 5) > right || farY < top || farY > bottom;
      return -sum(hidden) - Number(outside) * 999 - Math.round(distance(middle, [x, y])) / 4;
    });
    if (!flag || !easel.shows(at)) continue;
    keepClear(easel, { at: flag(28, 45), radius: 34 * size });
    trace(context, [[[x, y], flag(0, 26), flag(0, 64)]], false);
    stroke(context, INK, 5);
    easel.disc(at, (9 * size) / easel.scale);
    stroke(context, INK, 5);
    fill(context, GOLD);
    trace(context, [[flag(0, 64), flag(62, 64), flag(52, 45), flag(62, 26), flag(0, 26)]]);
    stroke(context, holder === null ? INK : colour, 9);
    fill(context, GOLD);
    write(context, `#${index + 1}`, flag(25, 45), { size: 34 * size, colour: INK, align: 'center', weight: 'heavy' });
  }
}

function drawWork(easel: Easel, { kind, at, radius, seat }: Work): void {
  const { context } = easel;
  if (kind === 'barricade')
    drawWall(
      easel,
      { points: [ahead(at, 0, radius * 0.65), ahead(at, 180, radius * 0.65)], radius: radius * 0.35 },
      '#d6b97a',
    );
  else if (kind === 'trap') {
    trace(
      context,
      upTo(3).map((arm) => [arm * 60 + 15, arm * 60 + 195].map((heading) => easel.at(ahead(at, heading, radius)))),
      false,
    );
    stroke(context, WHITE, easel.scale * 0.36);
    stroke(context, INK, easel.scale * 0.22);
  } else {
    const box = slab(at, radius * 1.5, radius * 1.5, 12);
    easel.outline(box);
    stroke(context, INK, 4);
    fill(context, kind === 'crate' ? '#c9954a' : mix(colourOf(seat), WHITE, 0.45));
    trace(
      context,
      [0, 1].map((corner) => [box.points[corner], box.points[corner + 2]].map((point) => easel.at(point ?? at))),
      false,
    );
    stroke(context, INK, 2);
  }
}

function drawBunker(easel: Easel, unit: Unit, { at, radius }: Model): void {
  const { context } = easel;
  drawShadow(easel, disc({ at, radius }), 2);
  easel.disc(at, radius);
  fill(context, mix(CONCRETE, INK, 0.25));
  stroke(context, unit.fortified ? GOLD : INK, unit.fortified ? 6 : 2.5);
  easel.line(
    upTo(8).map((side) => ahead(at, side * 45 + 22, radius * 0.78)),
    true,
  );
  fill(context, CONCRETE);
  trace(
    context,
    upTo(8).map((side) => [-10, 10].map((turn) => easel.at(ahead(at, side * 45 + turn, radius * 0.86)))),
    false,
  );
  stroke(context, INK, easel.scale * 0.2);
  easel.disc(at, radius * 0.3);
  fill(context, unit.seat < 0 ? mix(CONCRETE, INK, 0.4) : colourOf(unit.seat));
}

/** A tank, or on legs. Vehicles have no facing in the rules, so it points the way that it last went. */
function drawVehicle(easel: Easel, unit: Unit, { at, radius }: Model, heading: number, walks: boolean): void {
  const { context } = easel;
  const colour = colourOf(unit.seat);
  const part = (left: number, top: number, right: number, bottom: number, shade: string): void => {
    context.beginPath();
    context.roundRect(left, top, right - left, bottom - top, 0.1);
    stroke(context, INK, 0.08);
    fill(context, shade);
  };
  easel.disc(at, radius);
  fill(context, `${colour}38`);
  easel.posed(at, heading, radius, () => {
    for (const side of [-1, 1])
      part(side * 0.52 - 0.16, walks ? -0.85 : -0.7, side * 0.52 + 0.16, walks ? 0.25 : 0.7, mix(colour, INK, 0.7));
    part(walks ? -0.6 : -0.42, walks ? -0.25 : -0.62, walks ? 0.6 : 0.42, walks ? 0.55 : 0.62, colour);
    if (!walks) part(-0.05, -0.98, 0.05, 0, mix(colour, WHITE, 0.5));
    part(-0.25, walks ? -0.45 : -0.2, 0.25, walks ? 0.1 : 0.32, mix(colour, WHITE, 0.35));
  });
}

/** Shows which models belong together, where two units stand side by side. */
function drawRanks(easel: Easel, { models, seat }: Unit): void {
  const { context } = easel;
  const links = models.flatMap((model, index) =>
    models
      .slice(0, index)
      .flatMap((other) => (distance(model.at, other.at) < 3.4 ? [[model.at, other.at].map(easel.at)] : [])),
  );
  const width = ((models[0]?.radius ?? 0) + 0.1) * 2 * easel.scale;
  trace(context, links, false);
  stroke(context, mix(colourOf(seat), INK, 0.4), width + 4);
  stroke(context, mix(colourOf(seat), WHITE, 0.65), width);
}

function drawUnit(easel: Easel, table: Table, unit: Unit): void {
  const { context } = easel;
  const [from, to] = unit.trail;
  const heading = from && to ? bearing(from, to) : unit.seat === table.attacker ? 90 : 270;
  if (unit.models.length > 1 && !is(table, unit, 'vehicle')) drawRanks(easel, unit);
  for (const model of unit.models) {
    const { at, radius, wounds } = model;
    const whole = kindOf(table, unit, model).profile;
    if (is(table, unit, 'building')) drawBunker(easel, unit, model);
    else if (radius > 1) drawVehicle(easel, unit, model, heading, whole.WS < 6);
    else drawEmblem(context, emblemOf(unit.seat), easel.at(at), radius * easel.scale * 0.95);
    if (is(table, unit, 'character') || unit.logistics) {
      easel.disc(at, Math.min(0.3, radius * 0.4));
      fill(context, unit.logistics ? WHITE : GOLD);
    }
    if (wounds === whole.W) continue;
    const bar = (share: number): void =>
      easel.line([-1, 2 * share - 1].map((along): Point => [at[0] + along * radius * 0.8, at[1] + radius + 0.25]));
    bar(1);
    stroke(context, INK, 9);
    bar(wounds / whole.W);
    stroke(context, wounds * 2 > whole.W ? '#6fe3a1' : '#ffb347', 5);
  }
}

function drawUnits(easel: Easel, table: Table, events: readonly Event[]): void {
  const { context } = easel;
  const placeOf = (unit: Unit | undefined): Point | undefined =>
    unit?.status === 'table' ? centre(unit) : unit?.status === 'destroyed' ? unit.trail[0] : undefined;
  drawRings(easel, table);
  for (const work of table.works) drawWork(easel, work);
  for (const unit of table.units) {
    const [spot] = unit.trail;
    if (unit.status === 'table') drawTrail(easel, unit.trail, mix(colourOf(unit.seat), INK, 0.2));
    if (unit.status !== 'destroyed' || !spot) continue;
    easel.line([ahead(spot, 45, 0.7), ahead(spot, 225, 0.7), spot, ahead(spot, 135, 0.7), ahead(spot, 315, 0.7)]);
    stroke(context, mix(colourOf(unit.seat), INK, 0.55), 5);
  }
  for (const { type, piece, target } of events) {
    const [from, to] = [placeOf(tagged(table, piece)), placeOf(tagged(table, target))];
    if (type !== 'attacked' || !from || !to) continue;
    easel.line([from, to]);
    stroke(context, '#fff3c8c0', 2);
  }
  for (const unit of table.units) if (unit.status === 'table') drawUnit(easel, table, unit);
  drawFlags(easel, table);
}

export const painter: Painter<View> = {
  gridColour: '#1d232922',
  closest: 26,
  site: ({ table }) => [table.roads, table.attacker, table.zone, table.terrain],
  ground(easel, { view: { table } }) {
    drawGround(easel, table, '#a3ad7c', '#76854f');
    drawRoads(easel, table);
    for (const [seat, zone] of [
      [table.attacker, table.zone],
      [1 - table.attacker, strip(table, 'east', 6)],
    ] as const) {
      easel.outline(zone);
      fill(easel.context, `${colourOf(seat)}38`);
      stroke(easel.context, colourOf(seat), 3);
    }
    drawScenery(
      easel,
      table.terrain.map((feature) => (feature.kind === 'bunker' ? { ...feature, kind: 'rubble' } : feature)),
    );
  },
  pieces: (easel, { view, events }) => drawUnits(easel, view.table, events),
  standing({ view: { table }, language }, seat) {
    const say = phrases.in(language);
    return {
      note: `${armyName(table, seat, say)} · ${say('role', { attacking: seat === table.attacker })}`,
      figures: Object.entries(tally(table, seat)).map(([key, count]) => [say(`panel.${key}`), String(count)] as const),
    };
  },
};
