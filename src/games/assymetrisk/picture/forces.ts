// Names, regiments, and what the last turn did to them.
import type { Seat } from '../../../engine/decision.ts';
import { chunks, sum, upTo } from '../../../engine/lists.ts';
import type { Context } from '../../../picture/canvas.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { INK, mix, PAPER, WHITE } from '../../../picture/palette.ts';
import {
  drawArrow,
  drawEmblem,
  drawGhost,
  fill,
  type Point,
  stroke,
  trace,
  traceCard,
  widthOf,
  write,
} from '../../../picture/pen.ts';
import type { Scene } from '../../box.ts';
import type { Atlas } from '../atlas.ts';
import type { Territory } from '../rules/board.ts';
import { changesOf, type Event } from '../rules/events.ts';
import { regimentsOf } from '../rules/position.ts';
import type { View } from '../rules/view.ts';
import { drawPalace } from './icons.ts';
import { LINE, layOut, MARKER, NAME_SIZE, type Plaque } from './layout.ts';
import { tintOf } from './terrain.ts';

interface Marker {
  readonly seat: Seat;
  readonly count: number;
  readonly change: number;
}

/** During the set-up everything is new, and tagging it all would say nothing. */
function news({ view, events }: Scene<View, Event>): readonly Event[] {
  if (view.round === 0) return [];
  return view.turnNumber > 1 ? events : events.slice(events.findIndex(({ type }) => type === 'turn') + 1);
}

function markersIn(scene: Scene<View, Event>, territory: Territory): Marker[] {
  const changes = news(scene)
    .flatMap(changesOf)
    .filter((change) => change.territory === territory);
  return upTo(scene.view.seats)
    .map((seat) => ({
      seat,
      count: regimentsOf(scene.view, seat, territory),
      change: sum(changes.filter((change) => change.seat === seat).map(({ by }) => by)),
    }))
    .filter(({ count, change }) => count > 0 || change < 0)
    .sort((a, b) => b.count - a.count);
}

export function plaquesOf(context: Context, atlas: Atlas, scene: Scene<View, Event>): Plaque[] {
  const contents = atlas.territories.map((land) => ({
    land,
    name: land.names[scene.language],
    capital: land.id === scene.view.capital,
    markers: markersIn(scene, land.id).length,
  }));
  return layOut(atlas, contents, (text) => widthOf(context, text, NAME_SIZE));
}

export function drawChange(context: Context, change: number, [x, y]: Point, size: number): void {
  const text = change > 0 ? `+${change}` : `−${-change}`;
  const width = widthOf(context, text, size, 'heavy') + size * 0.4;
  traceCard(context, [x - width / 2, y - size / 2], width, size, size / 2);
  stroke(context, change > 0 ? INK : WHITE, size * 0.16);
  fill(context, change > 0 ? WHITE : INK);
  write(context, text, [x, y], { size, colour: change > 0 ? INK : WHITE, weight: 'heavy', align: 'center' });
}

function drawPlaque(context: Context, plaque: Plaque, markers: readonly Marker[], tint: string): void {
  const { centre, scale, lines, capital } = plaque;
  const [width, height] = [plaque.width * scale, plaque.height * scale];
  const top = centre[1] - height / 2;
  if (plaque.calledOut) {
    traceCard(context, [centre[0] - width / 2 + 1, top + 1], width - 2, height - 2, 12 * scale);
    stroke(context, INK, 3);
    fill(context, tint);
  }
  const size = NAME_SIZE * scale;
  const x = centre[0] + (capital ? LINE * 0.65 * scale : 0);
  const widths = lines.map((line, row) =>
    write(context, line, [x, top + (row + 0.55) * LINE * scale], {
      size,
      colour: INK,
      align: 'center',
      halo: mix(tint, PAPER, 0.6),
    }),
  );
  if (capital) {
    const beside = x - Math.max(...widths) / 2 - LINE * 0.72 * scale;
    drawPalace(context, [beside, top + (lines.length * LINE * scale) / 2], LINE * 0.58 * scale);
  }
  const pitch = MARKER * scale;
  const placed = chunks(markers, plaque.columns).flatMap((row, down) =>
    row.map((marker, across): [Marker, Point] => [
      marker,
      [
        centre[0] + (across - (row.length - 1) / 2) * pitch,
        top + (lines.length * LINE + 2) * scale + (down + 0.5) * pitch,
      ],
    ]),
  );
  for (const [{ seat, count }, at] of placed) {
    if (count > 0) drawEmblem(context, emblemOf(seat), at, pitch * 0.45, String(count));
    else drawGhost(context, emblemOf(seat), at, pitch * 0.45);
  }
  for (const [{ count, change }, [markerX, markerY]] of placed) {
    const [across, down] = count > 0 ? [0.3, 0.42] : [0, 0];
    if (change !== 0) drawChange(context, change, [markerX + across * pitch, markerY + down * pitch], pitch * 0.35);
  }
}

/** Where the line from a plaque's centre toward a point leaves the plaque, but never past `most` of the way. */
function rim({ centre: [x, y], width, height, scale }: Plaque, [towardX, towardY]: Point, most: number): Point {
  const [dx, dy] = [towardX - x, towardY - y];
  const share = Math.min((width * scale * 0.4) / Math.abs(dx), (height * scale * 0.48) / Math.abs(dy), most);
  return [x + dx * share, y + dy * share];
}

function drawRoutes(context: Context, atlas: Atlas, plaques: readonly Plaque[], events: readonly Event[]): void {
  const drawn = new Set<string>();
  for (const event of events) {
    if (event.type !== 'roll' && event.type !== 'advanced' && event.type !== 'moved') continue;
    const [from, to] = [event.from, event.to].map((id) => plaques.find(({ land }) => land.id === id));
    if (!from || !to || from === to || drawn.has(`${event.from} ${event.to}`)) continue;
    drawn.add(`${event.from} ${event.to}`);
    const { colour } = emblemOf(event.seat);
    if (event.type === 'moved') {
      trace(context, [[rim(from, to.centre, 0.3), rim(to, from.centre, 0.3)]], false);
      stroke(context, INK, 11, [1, 18]);
      stroke(context, colour, 7, [1, 18]);
      continue;
    }
    // Across the date line, the arrow comes in from the board's edge.
    const wraps = Math.abs(from.centre[0] - to.centre[0]) > atlas.width * 0.7;
    const edge: Point = [to.centre[0] < atlas.width / 2 ? -30 : atlas.width + 30, to.centre[1] + 20];
    const tail = wraps ? edge : rim(from, to.centre, 0.3);
    drawArrow(context, tail, rim(to, tail, 0.45), 19 * from.scale, colour);
  }
}

export function drawForces(context: Context, atlas: Atlas, scene: Scene<View, Event>): void {
  const plaques = plaquesOf(context, atlas, scene);
  drawRoutes(context, atlas, plaques, news(scene));
  for (const { land, centre } of plaques.filter(({ calledOut }) => calledOut)) {
    trace(context, [[centre, land.anchor]], false);
    stroke(context, INK, 3);
    context.beginPath();
    context.arc(...land.anchor, 6, 0, 2 * Math.PI);
    fill(context, INK);
  }
  for (const plaque of plaques) {
    drawPlaque(context, plaque, markersIn(scene, plaque.land.id), tintOf(scene.view, plaque.land.id));
  }
}
