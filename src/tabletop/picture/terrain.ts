// The picture of a layout: the table before anyone is on it.

import { type Canvas, newCanvas } from '../../picture/canvas.ts';
import { emblemOf } from '../../picture/emblems.ts';
import { GOLD, INK, NIGHT, PAPER, WHITE } from '../../picture/palette.ts';
import { fill, stroke, traceDisc, write } from '../../picture/pen.ts';
import type { Rect } from '../../picture/plane.ts';
import { drawWithin } from '../../picture/strokes.ts';
import type { Language } from '../../text/language.ts';
import type { Outline } from '../outline.ts';
import type { Point } from '../point.ts';
import type { Sketch } from '../sketch.ts';
import { type Layout, outlineOf, type Scenario, type TerrainPiece } from '../terrain/layout.ts';
import { unitName } from '../words/units.ts';
import { Easel } from './easel.ts';
import { drawFineGrid } from './marks.ts';
import { MARGIN, RIM, STACKED, WIDTH } from './page.ts';
import { drawRulers, drawSquares, isStressed } from './rulers.ts';
import { drawHeader } from './standings.ts';

/** How one game's layouts look. */
export interface Landscaper {
  readonly scenario: Scenario;
  readonly gridColour: string;
  /** The ground and the zones, as the game will show them. */
  ground(easel: Easel, layout: Layout): void;
}

export interface LayoutScene {
  readonly layout: Layout;
  readonly language: Language;
  readonly title: string;
  readonly name: string;
  /** The pieces show their numbers. */
  readonly isNumbered?: boolean;
  /** The piece that is being moved, or was moved last, and where it came from. */
  readonly marked?: { readonly index: number; readonly from?: TerrainPiece };
  readonly grid?: Sketch['grid'];
}

/** In pixels. */
const BADGE = 21;
const HALO_GAP = 12;

/** Where a seat, or with `null` whoever is concerned, will set up. */
export function drawZone(easel: Easel, zone: Outline, seat: number | null): void {
  const colour = seat === null ? WHITE : emblemOf(seat).colour;
  easel.outline(zone);
  fill(easel.context, `${colour}${seat === null ? '1c' : '38'}`);
  stroke(easel.context, colour, 3, [10, 9]);
}

export function drawHalo(easel: Easel, outline: Outline, colour: string, width = 4): void {
  easel.outline(outline);
  stroke(easel.context, INK, width * 2);
  stroke(easel.context, colour, width);
}

function drawBadge({ context }: Easel, at: Point, text: string, size: number, isLit: boolean): void {
  traceDisc(context, at, size);
  fill(context, isLit ? GOLD : NIGHT);
  stroke(context, isLit ? INK : PAPER, 2);
  write(context, text, at, { size: size * 1.4, colour: isLit ? INK : WHITE, align: 'center' });
}

/** `size` is their badges' radius, in pixels. */
export function drawObjectives(easel: Easel, { objectives }: Layout, size: number): void {
  for (const [index, at] of objectives.entries()) drawBadge(easel, easel.at(at), `#${index + 1}`, size, true);
}

function drawMarked(easel: Easel, scenario: Scenario, { layout, marked }: LayoutScene): void {
  const piece = marked && layout.terrain[marked.index];
  if (!piece) return;
  if (marked.from) {
    easel.outline(outlineOf(scenario, marked.from));
    stroke(easel.context, WHITE, 4, [8, 10]);
    easel.line([marked.from.at, piece.at]);
    stroke(easel.context, INK, 8);
    stroke(easel.context, WHITE, 4);
  }
  const { points, radius } = outlineOf(scenario, piece);
  drawHalo(easel, { points, radius: radius + HALO_GAP / easel.scale }, GOLD, 7);
}

export function drawLayout({ scenario, gridColour, ground }: Landscaper, scene: LayoutScene): Canvas {
  const { layout, language, grid } = scene;
  const { extent, unit } = scenario;
  const bottom = STACKED.top + Math.round((STACKED.width * extent.height) / extent.width);
  const frame: Rect = [RIM, STACKED.top, RIM + STACKED.width, bottom];
  const canvas = newCanvas(WIDTH, bottom + RIM + MARGIN / 2);
  const context = canvas.getContext('2d');
  const easel = new Easel(context, [0, 0, extent.width, extent.height], frame);
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, canvas.width, canvas.height);
  drawWithin(context, frame, () => {
    ground(easel, layout);
    drawSquares(easel, extent, gridColour);
    if (grid) drawFineGrid(easel, grid, (value) => isStressed(value, extent));
    drawMarked(easel, scenario, scene);
    drawObjectives(easel, layout, BADGE + 5);
  });
  for (const [index, { at }] of scene.isNumbered ? layout.terrain.entries() : [])
    drawBadge(easel, easel.at(at), String(index + 1), BADGE, index === scene.marked?.index);
  drawRulers(easel, extent, unitName(unit, language), grid);
  drawHeader(context, scene.title.toUpperCase(), scene.name);
  return canvas;
}
