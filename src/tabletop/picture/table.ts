// The picture of any table game: the last turn's action, the whole table, or a close-up with a preview.

import type { Lens, Scene } from '../../engine/narrator.ts';
import { type Canvas, newCanvas } from '../../picture/canvas.ts';
import { NIGHT } from '../../picture/palette.ts';
import { type Rect, sizeOf } from '../../picture/plane.ts';
import { drawWithin } from '../../picture/strokes.ts';
import type { Phrasebook } from '../../text/phrasebook.ts';
import type { Point } from '../point.ts';
import type { Planner } from '../sketch.ts';
import type { Event, View } from '../table.ts';
import { headlineOf } from '../words/cover.ts';
import { unitName } from '../words/units.ts';
import { drawAction } from './action.ts';
import { type Composition, layOut } from './composition.ts';
import { Easel } from './easel.ts';
import { type Ground, layGround } from './ground.ts';
import { drawKey, KEY_LINE, keyLines } from './key.ts';
import type { Painter } from './likeness.ts';
import { drawLocator } from './locator.ts';
import { drawFineGrid, drawReach } from './marks.ts';
import { CLOSE, MARGIN, PANEL_WIDTH, RIM, SIDED, WIDTH } from './page.ts';
import { drawRulers, drawSquares, isStressed } from './rulers.ts';
import { drawColumn, drawHeader, drawRows, drawTitleBlock, rowsHeight, TITLE_BLOCK } from './standings.ts';

/** Its height, beside the standings or beside a panel's key. */
const LOCATOR = { turn: rowsHeight(2), panel: 112 };
const WHOLE_KEY_LINES = 2;
const MOST_KEY_LINES = 3;

function isWhole({ viewport }: Composition, { table }: View): boolean {
  const [across, down] = sizeOf(viewport.window);
  return across === table.width && down === table.height;
}

/** The canvas's pixels to one of the page's. */
function densityFor({ width, begun, planned }: Lens = {}): number {
  const isForPanel = begun !== undefined || planned !== undefined;
  return (width ?? (isForPanel ? PANEL_WIDTH : WIDTH)) / WIDTH;
}

function groundOf<Seen extends View>(painter: Painter<Seen>, scene: Scene<Seen, Event>): Ground {
  return {
    key: JSON.stringify(painter.site(scene.view)),
    draw(easel) {
      painter.ground(easel, scene);
      drawSquares(easel, scene.view.table, painter.gridColour);
    },
  };
}

function drawPlay<Seen extends View>(
  easel: Easel,
  composition: Composition,
  painter: Painter<Seen>,
  scene: Scene<Seen, Event>,
): void {
  const { table } = scene.view;
  const { sketch } = composition.preview;
  drawReach(easel, sketch);
  if (sketch.grid) drawFineGrid(easel, sketch.grid, (value) => isStressed(value, table));
  painter.fixtures(easel, scene);
  drawAction(easel, composition);
}

/** Where the parts around the table go. */
interface Surround {
  readonly locator?: Rect;
  readonly standings?: Rect;
  /** Its lines run on as far down as they need. */
  readonly key: Point;
  /** The least height of the picture. */
  readonly bottom: number;
}

function surroundOf(composition: Composition, view: View): Surround {
  const { page, viewport } = composition;
  const { width, height, seats } = view.table;
  const right = WIDTH - MARGIN;
  const below = viewport.frame[3] + RIM + 4;
  if (page === SIDED) {
    const left = viewport.frame[2] + RIM + 8;
    const locator: Rect = [left, TITLE_BLOCK, right, TITLE_BLOCK + Math.round(((right - left) * height) / width)];
    return { locator, standings: [left, locator[3] + 14, right, below], key: [MARGIN, below], bottom: below };
  }
  const tall = page === CLOSE ? LOCATOR.panel : LOCATOR.turn;
  const locatorEnd = MARGIN + Math.round((tall * width) / height);
  const locator: Rect | undefined = isWhole(composition, view) ? undefined : [MARGIN, below, locatorEnd, below + tall];
  const left = locator ? locatorEnd + MARGIN : MARGIN;
  if (page === CLOSE)
    return { locator, key: [left, below + (locator ? KEY_LINE / 4 : 0)], bottom: locator?.[3] ?? below };
  const bottom = below + rowsHeight(seats);
  return { locator, standings: [left, below, right, bottom], key: [MARGIN, bottom + 8], bottom };
}

export function drawTable<Seen extends View, Key extends string>(
  script: { readonly planner: Planner<Seen>; readonly unit: 'cm' | 'in'; readonly phrases: Phrasebook<Key> },
  painter: Painter<Seen>,
  scene: Scene<Seen, Event>,
): Canvas {
  const { view, language, names, lens } = scene;
  const { table } = view;
  const composition = layOut(script.planner, painter, scene);
  const { window, frame } = composition.viewport;
  const { locator, standings, key, bottom } = surroundOf(composition, view);
  const needed = keyLines(newCanvas(1, 1).getContext('2d'), composition, language, WIDTH - MARGIN - key[0]);
  // Pictures of the whole table are all of one size, to be a film's frames.
  const lines = lens?.whole ? WHOLE_KEY_LINES : Math.min(needed.length, MOST_KEY_LINES);
  const height = Math.max(bottom + MARGIN, key[1] + lines * KEY_LINE + 8);
  const density = densityFor(lens);
  const canvas = newCanvas(Math.round(WIDTH * density), Math.round(height * density));
  const context = canvas.getContext('2d');
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(density, density);
  const easel = new Easel(context, window, frame);
  const ground = groundOf(painter, scene);
  drawWithin(context, frame, () => {
    layGround(easel, table, ground);
    drawPlay(easel, composition, painter, scene);
  });
  drawRulers(easel, table, unitName(script.unit, language), composition.preview.sketch.grid);
  drawKey(context, needed.slice(0, lines), key);
  if (locator) drawLocator(context, composition, table, ground, locator);
  if (!standings) return canvas;

  const phrases = script.phrases as unknown as Phrasebook<string>;
  const title = phrases.in(language)('title').toUpperCase();
  const heading = headlineOf(view, phrases, language);
  const active = table.outcome?.winners ?? table.agenda[0]?.seats ?? [];
  const sides = names.map((name, seat) => ({ name, active: active.includes(seat), ...painter.standing(scene, seat) }));
  if (composition.page === SIDED) {
    drawTitleBlock(context, title, heading, standings[0], standings[2]);
    drawColumn(context, sides, standings);
  } else {
    drawHeader(context, title, heading);
    drawRows(context, sides, standings);
  }
  return canvas;
}
