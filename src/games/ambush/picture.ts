// Streets, ruins and warriors.
import { upTo } from '../../engine/lists.ts';
import { emblemOf } from '../../picture/emblems.ts';
import { GOLD, INK, mix, WHITE } from '../../picture/palette.ts';
import { drawEmblem, fill, stroke, trace, write } from '../../picture/pen.ts';
import { type Easel, speckle } from '../../tabletop/picture/easel.ts';
import { drawReach, drawTrail } from '../../tabletop/picture/marks.ts';
import { drawGround, drawScenery } from '../../tabletop/picture/scenery.ts';
import { ahead, bearing, centreOf, distance, type Point, toward } from '../../tabletop/point.ts';
import { strip } from '../../tabletop/spots.ts';
import type { Event } from '../../tabletop/table.ts';
import type { Painter } from '../table-picture.ts';
import { zoneOf } from './rules/deployment.ts';
import {
  bandOf,
  fielded,
  is,
  isAttacker,
  type Model,
  opponentsOf,
  type Table,
  tagged,
  type View,
  warriorOf,
} from './rules/state.ts';
import { phrases } from './words/phrases.ts';
import { bandName, tally } from './words/script.ts';

const GROUNDS: Readonly<Record<string, readonly [string, string]>> = {
  market: ['#b9ab8e', '#8d8068'],
  slums: ['#a39478', '#6f6550'],
  docks: ['#a9a795', '#7c7f76'],
  cemetery: ['#93a079', '#66764f'],
  mansions: ['#a9b287', '#7f9162'],
};

function drawStreets(easel: Easel, { streets }: Table): void {
  const { context } = easel;
  for (const [grown, colour] of [
    [0.95, '#7d766a'],
    [0.8, '#cfc8b8'],
  ] as const) {
    for (const street of streets) {
      easel.outline(street, grown);
      fill(context, colour);
    }
  }
  for (const {
    points: [from = [0, 0] as Point, to = from],
  } of streets) {
    const heading = bearing(from, to);
    const cobbles = upTo(Math.floor(distance(from, to) * 2.2)).map((index) => {
      const at = ahead(toward(from, to, index / 2.2), heading + 90, speckle(index, 31) * 3.2 - 1.6);
      return [at, ahead(at, heading + 90, 0.25)].map(easel.at);
    });
    trace(context, cobbles, false);
    stroke(context, '#b3ab99', easel.scale * 0.26);
  }
}

function drawModel(easel: Easel, table: Table, model: Model): void {
  const { context } = easel;
  const { at, state, seat, tag } = model;
  const [[x, y], size] = [easel.at(at), Math.max(16.5, model.radius * easel.scale * 1.04)];
  const emblem = emblemOf(seat);
  const faded = state !== 'standing' || is(model, 'hidden');
  const { rank } = warriorOf(table, model);
  if (rank !== 'henchmen') {
    const points = rank === 'leader' ? [-0.7, -1.7, -0.35, -1.25, 0, -1.85, 0.35, -1.25, 0.7, -1.7] : [0, -1.6];
    const crest = upTo(points.length / 2).map(
      (index): Point => [x + (points[index * 2] ?? 0) * size, y + (points[index * 2 + 1] ?? 0) * size],
    );
    trace(context, [[[x - size * 0.55, y - size * 0.6], ...crest, [x + size * 0.55, y - size * 0.6]]]);
    stroke(context, INK, 4);
    fill(context, GOLD);
  }
  if (is(model, 'hidden')) {
    easel.disc(at, (size * 1.4) / easel.scale);
    stroke(context, INK, 3, [2, 7]);
  }
  const colour = is(model, 'hidden')
    ? mix(emblem.colour, INK, 0.55)
    : faded
      ? mix(emblem.colour, WHITE, 0.6)
      : emblem.colour;
  drawEmblem(
    context,
    { ...emblem, colour, ink: is(model, 'hidden') ? WHITE : faded ? INK : emblem.ink },
    [x, y],
    size,
    String(tag),
  );
  const badge = state === 'down' ? '–' : state === 'stunned' ? 'zz' : is(model, 'fleeing') ? '!!' : '';
  if (!badge) return;
  context.beginPath();
  context.arc(x + size * 0.95, y + size * 0.8, size * 0.62, 0, 2 * Math.PI);
  stroke(context, WHITE, 3);
  fill(context, state === 'standing' ? '#d4500f' : INK);
  write(context, badge, [x + size * 0.95, y + size * (badge === '!!' ? 0.8 : 0.68)], {
    size: size * 1.05,
    colour: WHITE,
    align: 'center',
    weight: 'heavy',
  });
}

function drawModels(easel: Easel, table: Table, events: readonly Event[]): void {
  const { context } = easel;
  const models = fielded(table);
  for (const model of table.models) {
    if (model.state !== 'out') drawTrail(easel, model.trail, `${mix(emblemOf(model.seat).colour, INK, 0.25)}b0`);
    else {
      easel.line([
        ahead(model.at, 45, 0.4),
        ahead(model.at, 225, 0.4),
        model.at,
        ahead(model.at, 135, 0.4),
        ahead(model.at, 315, 0.4),
      ]);
      stroke(context, INK, 9);
      stroke(context, emblemOf(model.seat).colour, 5);
    }
  }
  for (const { type, piece, target } of events) {
    const [from, to] = [tagged(table, piece), tagged(table, target)];
    if (type !== 'shoots' || !from || !to) continue;
    easel.line([from.at, to.at]);
    stroke(context, '#fff3c8', 2.5);
  }
  for (const model of models.filter(({ seat }) => isAttacker(table, seat))) {
    for (const foe of opponentsOf(table, model)) {
      const centre = centreOf([model.at, foe.at]);
      easel.line(
        upTo(20).map((ray) => ahead(centre, ray * 18, ray % 2 ? 0.95 : 1.5)),
        true,
      );
      fill(context, '#ff9c3a');
    }
  }
  for (const model of models) drawModel(easel, table, model);
}

export const painter: Painter<View> = {
  ...{ gridColour: '#1d232926', closest: 20, tagged: true },
  site: ({ table }) => [
    table.district,
    table.streets,
    table.terrain,
    table.bands.map(({ edge, role }) => [edge, role]),
  ],
  ground(easel, { view: { table } }) {
    drawGround(easel, table, ...(GROUNDS[table.district] ?? ['#b9ab8e', '#8d8068']));
    drawStreets(easel, table);
    drawScenery(easel, table.terrain);
    for (const [seat, { edge }] of table.bands.entries()) {
      if (!edge || bandOf(table, seat).role === 'ambushed') continue;
      easel.outline(strip(table, edge, isAttacker(table, seat) ? 0.45 : 0.22));
      fill(easel.context, emblemOf(seat).colour);
    }
  },
  pieces(easel, { view: { table }, events, lens }) {
    const [step] = table.agenda;
    // A panel's close-up marks the zone itself.
    if (step?.name === 'deploy' && !lens?.begun)
      drawReach(easel, { reach: step.seats.map((seat) => zoneOf(table, seat)) });
    drawModels(easel, table, events);
  },
  standing({ view: { table }, language }, seat) {
    const [say, band] = [phrases.in(language), bandOf(table, seat)];
    const figures = Object.entries(tally(table, seat)).map(
      ([key, count]) => [say(`panel.${key}`, { count, ambushed: band.role === 'ambushed' }), String(count)] as const,
    );
    return { note: `${bandName(band, say)} · ${say('panel.role', { role: band.role })}`, figures };
  },
};
