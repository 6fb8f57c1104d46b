// The sea and the land, tinted by who has the majority.
import type { Context } from '../../../picture/canvas.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { mix, PAPER, WHITE } from '../../../picture/palette.ts';
import { fill, stroke, trace, write } from '../../../picture/pen.ts';
import type { Language } from '../../../text/language.ts';
import type { Atlas } from '../atlas.ts';
import { exitsOf, type Territory } from '../rules/board.ts';
import { hasAbsoluteMajority, hasRelativeMajority } from '../rules/position.ts';
import type { View } from '../rules/view.ts';

const SEA = '#2b5d6e';
const FRONTIER = '#4b4034';
const GRID = 120;

export function tintOf(view: View, territory: Territory): string {
  const leader = view.playing.find((seat) => hasRelativeMajority(view, seat, territory));
  if (leader === undefined) return PAPER;
  return mix(
    mix(PAPER, WHITE, 0.4),
    emblemOf(leader).colour,
    hasAbsoluteMajority(view, leader, territory) ? 0.46 : 0.26,
  );
}

function drawSea(context: Context, { width, height, territories }: Atlas): void {
  context.fillStyle = SEA;
  context.fillRect(0, 0, width, height);
  context.fillStyle = mix(SEA, WHITE, 0.05);
  for (let x = GRID / 2; x < width; x += GRID) context.fillRect(x, 0, 2, height);
  for (let y = GRID / 2; y < height; y += GRID) context.fillRect(0, y, width, 2);
  trace(
    context,
    territories.flatMap(({ rings }) => rings),
  );
  stroke(context, mix(SEA, '#8fd0d0', 0.12), 46);
  stroke(context, mix(SEA, '#8fd0d0', 0.3), 20);
}

function drawLanes(context: Context, atlas: Atlas, view: View): void {
  const open = atlas.crossings.filter(({ between: [a, b] }) => exitsOf(view.board, a).includes(b));
  const strokes = open.flatMap((crossing) => crossing.strokes);
  trace(context, strokes, false);
  stroke(context, PAPER, 4.5, [7, 10]);
  for (const [x, y] of strokes.flat()) {
    context.beginPath();
    context.arc(x, y, 5.5, 0, 2 * Math.PI);
    stroke(context, FRONTIER, 4);
    fill(context, WHITE);
  }
}

export function drawTerrain(context: Context, atlas: Atlas, view: View, language: Language): void {
  drawSea(context, atlas);
  for (const { id, rings } of atlas.territories) {
    trace(context, rings);
    fill(context, tintOf(view, id));
  }
  trace(
    context,
    atlas.territories.flatMap(({ rings }) => rings),
  );
  stroke(context, FRONTIER, atlas.continents.length > 0 ? 2 : 3);
  for (const { rings, label, names, bonus } of atlas.continents) {
    trace(context, rings);
    stroke(context, mix(FRONTIER, '#000000', 0.5), 4.5);
    const name = names[language].toUpperCase() + (view.rules.continentBonus ? ` +${bonus}` : '');
    write(context, name, label, { size: 32, colour: mix(SEA, WHITE, 0.6), align: 'center' });
  }
  drawLanes(context, atlas, view);
}
