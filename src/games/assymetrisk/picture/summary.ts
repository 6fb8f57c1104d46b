// A big board at a glance. It is laid out to read at a third of its size: 400 pixels wide, or 350 high.
import type { Seat } from '../../../engine/decision.ts';
import { best, must, upTo } from '../../../engine/lists.ts';
import type { Scene } from '../../../engine/narrator.ts';
import { type Canvas, type Context, newCanvas } from '../../../picture/canvas.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { GOLD, INK, MIST, mix, NIGHT, PAPER, SLATE, WHITE } from '../../../picture/palette.ts';
import { drawEmblem, fill, stroke, traceCard, write } from '../../../picture/pen.ts';
import { boundsOf, cornersOf, grown, type Point, type Rect, sizeOf } from '../../../picture/plane.ts';
import type { Atlas } from '../atlas.ts';
import type { Event } from '../rules/events.ts';
import { strength } from '../rules/position.ts';
import { type Goal, goalsOf, isSeceding } from '../rules/victory.ts';
import type { View } from '../rules/view.ts';
import { headline } from '../words/narrator.ts';
import { phrases } from '../words/phrases.ts';
import { rescaled, widened } from './close-up.ts';
import { drawBar } from './frame.ts';
import { drawHoldings, holdingColour, TIED } from './holdings.ts';
import { hotspotsOf } from './hotspots.ts';
import { drawPalace } from './icons.ts';
import { partOf } from './sheets.ts';
import { coastsOf } from './terrain.ts';

type Game = Scene<View, Event>;

const WIDTH = 1200;
const MOST_HEIGHT = 1050;
const HEADER = 80;
const CARD = { width: 384, height: 122 } as const;
const GAP = 12;
const SWATCH = 60;
const TEXT = 34;

interface Page {
  readonly height: number;
  readonly map: Rect;
  /** By seat. */
  readonly cards: readonly Rect[];
}

function cardAt(left: number, top: number, width: number): Rect {
  return [left, top, left + width, top + CARD.height];
}

function withCardsBelow(aspect: number, seats: number): Page {
  const columns = seats === 4 ? 2 : Math.min(3, seats);
  const panel = Math.ceil(seats / columns) * (CARD.height + GAP) + GAP;
  const foot = Math.min(MOST_HEIGHT - panel, HEADER + Math.round(WIDTH / aspect));
  const pitch = (WIDTH - GAP) / columns;
  const cards = upTo(seats).map((seat) =>
    cardAt(GAP + (seat % columns) * pitch, foot + GAP + Math.floor(seat / columns) * (CARD.height + GAP), pitch - GAP),
  );
  return { height: foot + panel, map: [0, HEADER, WIDTH, foot], cards };
}

function withCardsBeside(aspect: number, seats: number): Page {
  const right = WIDTH - CARD.width - 2 * GAP;
  const panel = seats * (CARD.height + GAP) + GAP;
  const height = Math.min(MOST_HEIGHT, HEADER + Math.max(panel, Math.round(right / aspect)));
  const cards = upTo(seats).map((seat) => cardAt(right + GAP, HEADER + GAP + seat * (CARD.height + GAP), CARD.width));
  return { height, map: [0, HEADER, right, height], cards };
}

/** Whichever leaves the land larger. */
function pageFor(aspect: number, seats: number): Page {
  const landWidth = ({ map }: Page): number => Math.min(sizeOf(map)[0], sizeOf(map)[1] * aspect);
  return must(best([withCardsBelow(aspect, seats), withCardsBeside(aspect, seats)], landWidth)[0], 'page');
}

function drawHeader(context: Context, { view, language }: Game): void {
  const say = phrases.in(language);
  const middle = HEADER / 2 - 2;
  write(context, headline(view, language), [GAP * 2, middle], { size: 50, colour: GOLD, weight: 'heavy', room: 480 });
  const colours = upTo(view.seats).map((seat) => emblemOf(seat).colour);
  const legend = [
    [say('legend.tied'), [TIED]],
    [say('legend.strongest'), colours.map((colour) => holdingColour(colour, false))],
    [say('legend.alone'), colours.map((colour) => holdingColour(colour, true))],
  ] as const;
  let right = WIDTH - GAP * 2;
  for (const [text, stripes] of legend) {
    right -= write(context, text, [right, middle], { size: TEXT, colour: PAPER, weight: 'medium', align: 'right' });
    right -= SWATCH + GAP;
    for (const [at, stripe] of stripes.entries()) {
      context.fillStyle = stripe;
      context.fillRect(right + (at * SWATCH) / stripes.length, middle - 15, SWATCH / stripes.length, 30);
    }
    right -= GAP * 3;
  }
  context.fillStyle = GOLD;
  context.fillRect(0, HEADER - 4, WIDTH, 4);
}

/** The road to victory with the fewest territories still to gain. */
function nearestGoal(view: View, seat: Seat): Goal | undefined {
  if (view.government === null || !view.playing.includes(seat)) return undefined;
  return best(goalsOf(view, seat), ({ has, needs }) => has - needs)[0];
}

function drawCard(context: Context, { view, names, language }: Game, seat: Seat, card: Rect): void {
  const say = phrases.in(language);
  const { phase } = view;
  const [left, top, right] = card;
  const isOver = phase.name === 'over';
  const isPlaying = view.playing.includes(seat);
  const hasWon = isOver && phase.outcome.winners.includes(seat);
  const isAlight = hasWon || (!isOver && isSeceding(view, seat));
  const emblem = emblemOf(seat);
  traceCard(context, [left, top], ...sizeOf(card), 14);
  if (!isOver && view.turn?.seat === seat) stroke(context, WHITE, 7);
  fill(context, isAlight ? GOLD : mix(SLATE, isPlaying ? WHITE : NIGHT, isPlaying ? 0.05 : 0.6));
  drawEmblem(context, emblem, [left + 52, top + CARD.height / 2], 36, isPlaying ? String(strength(view, seat)) : '');

  const start = left + 104;
  const end = right - 16;
  const strong = isAlight ? INK : WHITE;
  const faint = isAlight ? INK : MIST;
  const governs = seat === view.government;
  const room = end - start - (governs ? 48 : 0);
  const named = write(context, names[seat] ?? '', [start, top + 28], {
    size: 40,
    colour: isPlaying ? strong : MIST,
    room,
  });
  if (governs) drawPalace(context, [start + named + 28, top + 28], 17);

  const goal = nearestGoal(view, seat);
  const tally = goal
    ? write(context, `${goal.has}/${goal.needs}`, [end, top + 70], { size: 38, colour: strong, align: 'right' })
    : 0;
  const aim = goal ? say(`goal.${goal.victory}`) : '';
  const news = say(hasWon ? 'winner' : 'seceding');
  const usual = isPlaying ? aim : say('out');
  const note = isAlight ? news : usual;
  write(context, note, [start, top + 71], {
    size: TEXT,
    colour: faint,
    weight: isAlight ? 'bold' : 'medium',
    room: end - start - tally - 8,
  });
  if (goal) drawBar(context, goal, [start, top + 94], end - start, isAlight ? INK : mix(emblem.colour, WHITE, 0.22));
}

export function drawSummary(scene: Game, whole: Atlas): Canvas {
  const { view, events, lens } = scene;
  const frames = [...(whole.insets ?? []).map(({ frame }) => frame), ...(whole.overseas ?? [])];
  const land = grown(boundsOf([...coastsOf(whole).map(boundsOf), ...frames].flatMap(cornersOf)), whole.width * 0.015);
  const [landWidth, landHeight] = sizeOf(land);
  const { height, map, cards } = pageFor(landWidth / landHeight, view.seats);
  const [mapWidth, mapHeight] = sizeOf(map);
  const atlas = partOf(whole, `summary ${map}`, () =>
    rescaled(whole, widened(land, mapWidth / mapHeight), mapWidth, mapHeight),
  );
  const canvas = newCanvas(WIDTH, height);
  const context = canvas.getContext('2d');
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, WIDTH, HEADER);
  context.fillRect(map[2], HEADER, WIDTH - map[2], mapHeight);
  context.fillRect(0, map[3], WIDTH, height - map[3]);
  const corner: Point = [map[0], map[1]];
  drawHoldings(context, scene, atlas, corner, lens?.planned ? [] : hotspotsOf(view, events));
  drawHeader(context, scene);
  for (const [seat, card] of cards.entries()) drawCard(context, scene, seat, card);
  return canvas;
}
