import type { Scene } from '../../../engine/narrator.ts';
import type { Item } from '../../../engine/settings.ts';
import { type Canvas, type Context, newCanvas, ruler } from '../../../picture/canvas.ts';
import { GOLD, INK, NIGHT } from '../../../picture/palette.ts';
import { stroke, trace } from '../../../picture/pen.ts';
import { cornersOf, middleOf, type Point, sizeOf } from '../../../picture/plane.ts';
import type { Language } from '../../../text/language.ts';
import type { Atlas, Inset } from '../atlas.ts';
import { atlasIn } from '../boards.ts';
import { bareTable, game } from '../game.ts';
import type { Event } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { headline } from '../words/narrator.ts';
import {
  type Composition,
  composeBoard,
  composeCloseUp,
  composeInset,
  composeNamed,
  composePlan,
  LETTER_CORNER,
} from './composition.ts';
import { drawForces } from './forces.ts';
import { drawHeader, drawPanel, FRAME_WIDTH, HEADER, panelHeight } from './frame.ts';
import { hotspotsOf, isBig } from './hotspots.ts';
import { drawLetter } from './icons.ts';
import { drawKey, keyOf } from './key.ts';
import { sheetOf } from './sheets.ts';
import { drawSummary } from './summary.ts';
import { drawTerrain } from './terrain.ts';

type Game = Scene<View, Event>;

/** A close-up is laid out on 1,200 pixels, and its large lettering needs no more than 720. */
const CLOSE_UP_DENSITY = 0.6;
/** The frame runs this far under the map, whose edge may fall within a pixel. */
const SEAM = 8;

function scaledCanvas(width: number, height: number, density: number): Canvas {
  const canvas = newCanvas(Math.round(width * density), Math.round(height * density));
  canvas.getContext('2d').scale(density, density);
  return canvas;
}

function drawComposition(context: Context, composition: Composition, scene: Game, [left, top]: Point): void {
  const { atlas } = composition;
  context.save();
  context.translate(left, top);
  context.beginPath();
  context.rect(0, 0, atlas.width, atlas.height);
  context.clip();
  drawTerrain(context, composition, scene);
  for (const inset of atlas.insets ?? []) drawInset(context, scene, atlas, inset);
  drawForces(context, composition, scene);
  context.restore();
}

function drawInset(context: Context, scene: Game, atlas: Atlas, inset: Inset): void {
  const { source, frame } = inset;
  drawComposition(context, composeInset(context, scene, atlas, inset), scene, [frame[0], frame[1]]);
  trace(context, [cornersOf(source), cornersOf(frame)]);
  stroke(context, INK, 9);
  stroke(context, GOLD, 5);
}

function drawBoard(scene: Game, atlas: Atlas, heading: string): Canvas {
  // The frame keeps its size on a phone, however wide the map.
  const zoom = atlas.width / FRAME_WIDTH;
  const top = Math.round(HEADER * zoom);
  const key = keyOf(ruler(), atlas, scene);
  const bottom = top + atlas.height;
  const height = bottom + Math.round((key.height + panelHeight(scene.view)) * zoom);
  const density = (scene.lens?.width ?? atlas.width) / atlas.width;
  const canvas = scaledCanvas(atlas.width, height, density);
  const context = canvas.getContext('2d');
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, atlas.width, top + SEAM);
  context.fillRect(0, bottom - SEAM, atlas.width, height);
  drawComposition(context, composeBoard(context, scene, atlas), scene, [0, top]);
  context.scale(zoom, zoom);
  drawHeader(context, scene.language, heading);
  drawKey(context, key, bottom / zoom);
  drawPanel(context, scene, bottom / zoom + key.height);
  return canvas;
}

function drawCloseUp(scene: Game, composition: Composition, density = 1): Canvas {
  const canvas = scaledCanvas(composition.atlas.width, composition.atlas.height, density);
  const context = canvas.getContext('2d');
  drawComposition(context, composition, scene, [0, 0]);
  const index = isBig(scene.view) ? hotspotsOf(scene.view, scene.events).indexOf(String(scene.lens?.zoom)) : -1;
  if (index >= 0) drawLetter(context, index, middleOf(LETTER_CORNER), sizeOf(LETTER_CORNER)[0] * 0.36);
  return canvas;
}

export function draw(scene: Game): Canvas {
  const { view, language, lens = {} } = scene;
  const atlas = sheetOf(atlasIn(view.board.id, scene.library));
  if (lens.named) return drawCloseUp(scene, composeNamed(ruler(), scene, atlas, lens.named));
  if (lens.zoom !== undefined)
    return drawCloseUp(scene, composeCloseUp(ruler(), scene, atlas, String(lens.zoom)), CLOSE_UP_DENSITY);
  if (!isBig(view) || lens.whole || lens.highlight !== undefined)
    return drawBoard(scene, atlas, headline(view, language));
  const plan = composePlan(ruler(), scene, atlas);
  return plan ? drawCloseUp(scene, plan) : drawSummary(scene, atlas);
}

/** A map of the library, with nobody on it. */
export function drawPreview(item: Item, language: Language): Canvas {
  const view = game.view(bareTable(item.id, [item]), 'spectator');
  return drawBoard({ view, events: [], names: [], language }, atlasIn(item.id, [item]), item.name);
}
