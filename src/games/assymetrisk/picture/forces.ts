// Draws the plaques, and the attacks and transfers between them.
import { must } from '../../../engine/lists.ts';
import type { Scene } from '../../../engine/narrator.ts';
import type { Context } from '../../../picture/canvas.ts';
import { type Emblem, emblemOf } from '../../../picture/emblems.ts';
import { stampIfKept } from '../../../picture/layers.ts';
import { INK, mix, PAPER, WHITE } from '../../../picture/palette.ts';
import {
  drawEmblem,
  drawGhost,
  fill,
  stroke,
  trace,
  traceCard,
  traceDisc,
  widthOf,
  write,
} from '../../../picture/pen.ts';
import { along, around, grown, type Point, sizeOf } from '../../../picture/plane.ts';
import type { Territory } from '../rules/board.ts';
import type { Event } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import type { Composition } from './composition.ts';
import { drawPalace } from './icons.ts';
import { type Marker, routesOf } from './markers.ts';
import { leaderOf, MARKER, PALACE, type Plaque, placeOn, rectOf } from './plaque.ts';
import { drawRoute } from './routes.ts';
import { ELSEWHERE, tintOf } from './terrain.ts';

const FADED = '#6f6a60';

export function drawChange(context: Context, change: number, at: Point, size: number): void {
  const text = change > 0 ? `+${change}` : `−${-change}`;
  const width = widthOf(context, text, size, 'heavy') + size * 0.4;
  const ink = change > 0 ? INK : WHITE;
  const bounds = grown(around([0, 0], width, size), size * 0.08 + 1);
  stampIfKept(context, `change ${text} ${size}`, at, bounds, (onto, [x, y]) => {
    traceCard(onto, [x - width / 2, y - size / 2], width, size, size / 2);
    stroke(onto, ink, size * 0.16);
    fill(onto, change > 0 ? WHITE : INK);
    write(onto, text, [x, y], { size, colour: ink, weight: 'heavy', align: 'center' });
  });
}

function drawName(context: Context, plaque: Plaque, halo: string, colour: string): void {
  const { form, scale, capital } = plaque;
  const size = form.nameSize * scale;
  const top = must(form.lettering[0], 'line')[1];
  const lettering = { size, colour, align: 'center', halo } as const;
  const [x, y] = placeOn(plaque, [capital ? (form.nameSize * PALACE) / 2 : 0, top]);
  const widths = form.lines.map((line, row) => write(context, line, [x, y + row * size], lettering));
  const beside: Point = [x - Math.max(...widths) / 2 - size * 0.7, y + ((form.lines.length - 1) * size) / 2];
  if (capital) drawPalace(context, beside, size * 0.54);
}

function drawMarkers(context: Context, plaque: Plaque, markers: readonly Marker[], { highlight }: Composition): void {
  // Plaques have many scales, and markers of nearly one size might as well share a stamp.
  const pitch = Math.round((MARKER * plaque.scale) / 2) * 2;
  const placed = markers.map((marker, at) => ({ ...marker, at: placeOn(plaque, must(plaque.form.slots[at], 'slot')) }));
  for (const { seat, count, at } of placed) {
    const aside = highlight !== undefined && seat !== highlight;
    const emblem: Emblem = aside ? { ...emblemOf(seat), colour: '#d8d3c7', ink: FADED } : emblemOf(seat);
    const radius = pitch * (aside ? 0.36 : 0.45);
    if (count > 0) drawEmblem(context, emblem, at, radius, String(count));
    else drawGhost(context, emblem, at, radius);
  }
  for (const { count, change, at } of placed) {
    const [across, down] = count > 0 ? [0.26, 0.38] : [0, 0];
    if (change !== 0) drawChange(context, change, [at[0] + across * pitch, at[1] + down * pitch], pitch * 0.35);
  }
}

function drawCard(context: Context, plaque: Plaque, tint: string): void {
  const rect = rectOf(plaque);
  const leader = leaderOf(plaque);
  trace(context, [leader], false);
  stroke(context, PAPER, 5.5);
  stroke(context, INK, 2.5);
  traceDisc(context, leader[1], 4.5);
  stroke(context, PAPER, 3);
  fill(context, INK);
  traceCard(context, [rect[0], rect[1]], ...sizeOf(rect), 14 * plaque.scale);
  stroke(context, INK, 4);
  fill(context, tint);
}

/** Where an arrow leaves or reaches a territory: at the rim of its plaque, but never past `most` of the way. */
function foothold({ plaques, atlas }: Composition, territory: Territory, toward?: Point, most = 0): Point {
  const plaque = plaques.find(({ land, calledOut }) => land.id === territory && !calledOut);
  if (!plaque)
    return must(
      atlas.territories.find(({ id }) => id === territory),
      territory,
    ).anchor;
  if (!toward) return plaque.centre;
  const [width, height] = sizeOf(rectOf(plaque));
  const [x, y] = plaque.centre;
  const share = Math.min((width * 0.4) / Math.abs(toward[0] - x), (height * 0.48) / Math.abs(toward[1] - y), most);
  return along(plaque.centre, toward, share);
}

function drawRoutes(context: Context, composition: Composition, scene: Scene<View, Event>): void {
  const { view, lens } = scene;
  const { atlas, plaques, markers } = composition;
  const routes = routesOf(scene);
  if (lens?.zoom !== undefined && lens.from !== undefined && view.turn)
    routes.push({ kind: 'attack', seat: view.turn.seat, from: String(lens.from), to: String(lens.zoom) });
  const width = 18 * Math.max(...plaques.map((plaque) => plaque.scale));
  for (const route of routes.filter(({ from, to }) => markers.has(from) || markers.has(to))) {
    const pen = { colour: emblemOf(route.seat).colour, width, burst: width * 3.8 };
    drawRoute(context, atlas, route, pen, (territory, toward, most) => foothold(composition, territory, toward, most));
  }
}

export function drawForces(context: Context, composition: Composition, scene: Scene<View, Event>): void {
  drawRoutes(context, composition, scene);
  for (const plaque of composition.plaques) {
    const { id } = plaque.land;
    const tint = tintOf(scene.view, composition, id);
    if (plaque.calledOut) drawCard(context, plaque, tint);
    // A halo for each tint would take nine times as many stamps.
    const halo = tint === ELSEWHERE ? mix(ELSEWHERE, PAPER, 0.6) : PAPER;
    drawName(context, plaque, halo, composition.markers.has(id) ? INK : FADED);
    drawMarkers(context, plaque, composition.markers.get(id) ?? [], composition);
  }
}
