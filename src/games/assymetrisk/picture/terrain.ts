// The sea and the land, tinted by who has the majority.

import type { Seat } from '../../../engine/decision.ts';
import type { Scene } from '../../../engine/narrator.ts';
import type { Context } from '../../../picture/canvas.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { keepsLayers, memo } from '../../../picture/layers.ts';
import { GOLD, INK, mix, PAPER, WHITE } from '../../../picture/palette.ts';
import { fill, stroke, trace, traceCard, traceDisc, write } from '../../../picture/pen.ts';
import { along, distance, type Point, sizeOf } from '../../../picture/plane.ts';
import { Stencil } from '../../../picture/stencil.ts';
import type { Atlas, Ring } from '../atlas.ts';
import { exitsOf, type Territory } from '../rules/board.ts';
import type { Event } from '../rules/events.ts';
import { hasAbsoluteMajority, hasRelativeMajority, isPresent } from '../rules/position.ts';
import type { View } from '../rules/view.ts';
import { CONTINENT_SIZE, type Composition } from './composition.ts';
import { Ground } from './ground.ts';
import { continentName, inkOf } from './key.ts';
import { isLasting, serialOf } from './sheets.ts';

export const SEA = '#2b5d6e';
export const FRONTIER = '#4b4034';
export const ELSEWHERE = '#c9c5b6';
const WALL = '#d8452f';
const GRID = 120;

const stencils = memo<Stencil>(48);

export function tintOf(view: View, { subjects, highlight }: Composition, territory: Territory): string {
  if (!subjects.includes(territory)) return ELSEWHERE;
  const continent =
    view.seats === 0 ? view.board.continents.findIndex((each) => each.territories.includes(territory)) : -1;
  if (continent >= 0) return mix(PAPER, inkOf(continent), 0.3);
  if (highlight !== undefined && !isPresent(view, highlight, territory)) return ELSEWHERE;
  return majorityTint(view, territory, highlight);
}

export function majorityTint(view: View, territory: Territory, highlight?: Seat): string {
  const leader = highlight ?? view.playing.find((seat) => hasRelativeMajority(view, seat, territory));
  if (leader === undefined) return PAPER;
  const depth = hasAbsoluteMajority(view, leader, territory) ? 0.46 : 0.26;
  return mix(mix(PAPER, WHITE, 0.4), emblemOf(leader).colour, depth);
}

export function coastsOf({ territories }: Atlas): Ring[] {
  return territories.flatMap(({ rings }) => rings);
}

function drawSea(context: Context, atlas: Atlas): void {
  const { width, height } = atlas;
  context.fillStyle = SEA;
  context.fillRect(0, 0, width, height);
  context.fillStyle = mix(SEA, WHITE, 0.05);
  for (let x = GRID / 2; x < width; x += GRID) context.fillRect(x, 0, 2, height);
  for (let y = GRID / 2; y < height; y += GRID) context.fillRect(0, y, width, 2);
  drawShallows(context, atlas);
}

export function drawShallows(context: Context, atlas: Atlas): void {
  const { overseas = [] } = atlas;
  // The shallows are too soft to show detail, and wide strokes are slow.
  const rough = coastsOf(atlas).map((ring) => ring.filter((_, at) => ring.length < 30 || at % 3 === 0));
  trace(context, rough);
  stroke(context, mix(SEA, '#8fd0d0', 0.12), 46);
  stroke(context, mix(SEA, '#8fd0d0', 0.3), 20);
  for (const rect of overseas) {
    traceCard(context, [rect[0], rect[1]], ...sizeOf(rect), 18);
    stroke(context, mix(SEA, WHITE, 0.35), 3);
  }
}

function drawArrowhead(context: Context, line: Ring): void {
  const [before, tip] = line.slice(-2) as [Point, Point];
  const [x, y] = along(tip, before, 17 / distance(tip, before));
  const dx = (tip[1] - y) * 0.6;
  const dy = (x - tip[0]) * 0.6;
  trace(context, [[along(tip, [x, y], -0.25), [x + dx, y + dy], [x - dx, y - dy]]]);
  stroke(context, INK, 4);
  fill(context, GOLD);
}

function drawWall(context: Context, strokes: readonly Ring[]): void {
  trace(context, strokes, false);
  stroke(context, INK, 13);
  stroke(context, WALL, 7);
}

/** Links are dashed. One-way borders are gold arrows. */
function drawCrossings(context: Context, { crossings }: Atlas, { board }: View): void {
  for (const { between, strokes, oneWay, isWall } of crossings) {
    if (isWall) drawWall(context, strokes);
    if (!exitsOf(board, between[0]).includes(between[1])) continue;
    const dashes = oneWay ? [] : [7, 10];
    trace(context, strokes, false);
    stroke(context, oneWay ? INK : FRONTIER, 7, dashes);
    stroke(context, oneWay ? GOLD : WHITE, 3.5, dashes);
    const ends = [strokes[0]?.[0], oneWay ? undefined : strokes.at(-1)?.at(-1)];
    for (const end of ends.filter((point) => point !== undefined)) {
      traceDisc(context, end, oneWay ? 4 : 5.5);
      stroke(context, FRONTIER, 4);
      fill(context, oneWay ? GOLD : WHITE);
    }
    if (oneWay) drawArrowhead(context, strokes.at(-1) ?? []);
  }
}

/** A continent with no name on the map has a band of its colour in the key, inside its outline. */
function drawContinents(context: Context, { continents }: Atlas, scene: Scene<View, Event>): void {
  for (const [at, { rings, label }] of continents.entries()) {
    if (label || continents.length < 2) continue;
    context.save();
    trace(context, rings);
    context.clip('evenodd');
    stroke(context, inkOf(at), 17);
    context.restore();
  }
  for (const continent of continents) {
    trace(context, continent.rings);
    stroke(context, mix(FRONTIER, '#000000', 0.5), continent.label ? 4.5 : 3.5);
    const lettering = { size: CONTINENT_SIZE, colour: mix(SEA, WHITE, 0.6), align: 'center' } as const;
    if (continent.label) write(context, continentName(continent, scene).toUpperCase(), continent.label, lettering);
  }
}

export function drawLines(context: Context, atlas: Atlas, scene: Scene<View, Event>): void {
  trace(context, coastsOf(atlas));
  stroke(context, FRONTIER, atlas.continents.length > 0 ? 2 : 3);
  drawContinents(context, atlas, scene);
  const outlined = atlas.territories.filter(({ id }) => id === scene.lens?.zoom || scene.lens?.named?.includes(id));
  if (outlined.length > 0) {
    trace(
      context,
      outlined.flatMap(({ rings }) => rings),
    );
    stroke(context, INK, 11);
    stroke(context, GOLD, 6);
  }
  drawCrossings(context, atlas, scene.view);
}

/** Only the tints change in play, so all else is one stencil, with holes where the land is. `key` names the lines. */
export function drawMap(
  context: Context,
  atlas: Atlas,
  { board }: View,
  tint: (territory: Territory) => string,
  lines: { readonly key: unknown; draw(context: Context): void },
): void {
  const drawLand = (onto: Context): void => {
    for (const { id, rings } of atlas.territories) {
      trace(onto, rings);
      fill(onto, tint(id));
    }
  };
  if (!keepsLayers() || !isLasting(atlas)) {
    drawSea(context, atlas);
    drawLand(context);
    lines.draw(context);
    return;
  }
  const { a: scale, e: left, f: top } = context.getTransform();
  const open = atlas.crossings.map(({ between }) => Number(exitsOf(board, between[0]).includes(between[1])));
  const stencil = stencils(JSON.stringify([serialOf(atlas), scale, lines.key, open.join('')]), () => {
    const ground = new Ground(atlas, 1 / scale);
    const drawHoled = (onto: Context): void => {
      onto.scale(scale, scale);
      drawSea(onto, atlas);
      onto.globalCompositeOperation = 'destination-out';
      drawLand(onto);
      onto.globalCompositeOperation = 'source-over';
      lines.draw(onto);
    };
    const holeAt = (x: number, y: number): number => ground.indexAt(x, y) + 1;
    return new Stencil(Math.round(atlas.width * scale), Math.round(atlas.height * scale), drawHoled, holeAt);
  });
  stencil.print(context, [Math.round(left), Math.round(top)], [SEA, ...atlas.territories.map(({ id }) => tint(id))]);
}

export function drawTerrain(context: Context, composition: Composition, scene: Scene<View, Event>): void {
  const { atlas } = composition;
  const { view, lens } = scene;
  drawMap(context, atlas, view, (id) => tintOf(view, composition, id), {
    key: [lens?.zoom, lens?.named, atlas.continents.map((continent) => continentName(continent, scene))],
    draw: (onto) => drawLines(onto, atlas, scene),
  });
}
