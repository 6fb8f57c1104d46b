import { must } from '../../../engine/lists.ts';
import type { Scene } from '../../../engine/narrator.ts';
import type { Context } from '../../../picture/canvas.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { GOLD, INK, mix, WHITE } from '../../../picture/palette.ts';
import { drawEmblem, fill, stroke, trace } from '../../../picture/pen.ts';
import { along, cornersOf, distance, type Point, sizeOf } from '../../../picture/plane.ts';
import type { Atlas } from '../atlas.ts';
import { exitsOf, type Territory } from '../rules/board.ts';
import type { Event } from '../rules/events.ts';
import { isOnlyOccupant, occupants } from '../rules/position.ts';
import type { View } from '../rules/view.ts';
import { rescaled } from './close-up.ts';
import { drawChange } from './forces.ts';
import { drawLetter, drawPalace } from './icons.ts';
import { routesOf } from './markers.ts';
import { drawRoute, type Pen } from './routes.ts';
import { partOf } from './sheets.ts';
import { LETTER, leaderIn, PALACE, PIP, placeSigns, type Signs, STACK } from './signs.ts';
import { coastsOf, drawMap, FRONTIER } from './terrain.ts';

type Game = Scene<View, Event>;

/** In a player's own colour, arrows would vanish on the land that they take. */
const PEN: Pen = { colour: WHITE, width: 11, burst: 25 };
const EMPTY = '#9d9b93';

export const TIED = '#e4e0d6';

export function holdingColour(colour: string, isAlone: boolean): string {
  return isAlone ? mix(colour, WHITE, 0.1) : mix(WHITE, colour, 0.5);
}

function colourOf(view: View, territory: Territory): string {
  const leader = leaderIn(view, territory);
  if (leader === undefined) return occupants(view, territory).length > 0 ? TIED : EMPTY;
  return holdingColour(emblemOf(leader).colour, isOnlyOccupant(view, leader, territory));
}

function drawBorders(context: Context, atlas: Atlas, { board }: View): void {
  const links = atlas.crossings.filter(({ between }) => exitsOf(board, between[0]).includes(between[1]));
  trace(
    context,
    links.flatMap(({ strokes }) => strokes),
    false,
  );
  stroke(context, '#b7d3d6', 3, [4, 7]);
  trace(context, coastsOf(atlas));
  stroke(context, FRONTIER, 1.6);
  trace(
    context,
    atlas.continents.flatMap(({ rings }) => rings),
  );
  stroke(context, mix(FRONTIER, '#000000', 0.5), 3);
}

function drawSigns(context: Context, { palace, letters, stacks }: Signs, isPlan: boolean): void {
  for (const { seat, count, change, at } of stacks) {
    drawEmblem(context, emblemOf(seat), at, STACK - 2, String(count));
    if (isPlan && change > 0) drawChange(context, change, [at[0] + STACK, at[1] + STACK], 32);
  }
  if (palace) drawPalace(context, palace, PALACE - 2);
  for (const { index, at, place } of letters) {
    const across = (place[1] - at[1]) * 0.35;
    const down = (at[0] - place[0]) * 0.35;
    trace(context, [[[at[0] + across, at[1] + down], along(at, place, 0.85), [at[0] - across, at[1] - down]]]);
    stroke(context, INK, 5);
    fill(context, GOLD);
    drawLetter(context, index, at, LETTER - 2);
  }
}

/** `shown` are the territories that get signs here: an inset has its own. */
function drawLands(
  context: Context,
  scene: Game,
  atlas: Atlas,
  shown: readonly Territory[],
  hotspots: readonly Territory[],
): void {
  const { view, lens } = scene;
  const lands = atlas.territories.filter(({ id }) => shown.includes(id));
  drawMap(context, atlas, view, (id) => colourOf(view, id), {
    key: 'summary',
    draw: (onto) => drawBorders(onto, atlas, view),
  });
  const signs = placeSigns(scene, atlas, lands, hotspots);
  for (const { seat, at, isAlone } of signs.pips) {
    const emblem = emblemOf(seat);
    // On its own colour, the shape would not show.
    drawEmblem(context, isAlone ? { ...emblem, colour: mix(emblem.colour, WHITE, 0.75) } : emblem, at, PIP);
  }
  const foothold = (territory: Territory, toward?: Point, most = 0): Point => {
    const { anchor } = must(
      atlas.territories.find(({ id }) => id === territory),
      territory,
    );
    return toward ? along(anchor, toward, Math.min(most / 2, PIP / distance(anchor, toward))) : anchor;
  };
  for (const route of routesOf(scene).filter(({ from, to }) => shown.includes(from) || shown.includes(to)))
    drawRoute(context, atlas, route, PEN, foothold);
  drawSigns(context, signs, lens?.planned !== undefined);
}

function clipTo(context: Context, [left, top]: Point, { width, height }: Atlas): void {
  context.translate(left, top);
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
}

export function drawHoldings(
  context: Context,
  scene: Game,
  atlas: Atlas,
  corner: Point,
  hotspots: readonly Territory[],
): void {
  const { insets = [] } = atlas;
  const shown = scene.view.board.territories.filter(
    (id) => !insets.some(({ territories }) => territories.includes(id)),
  );
  context.save();
  clipTo(context, corner, atlas);
  drawLands(context, scene, atlas, shown, hotspots);
  for (const { source, frame, territories } of insets) {
    const enlarged = partOf(atlas, `inset ${source} ${frame}`, () => rescaled(atlas, source, ...sizeOf(frame)));
    context.save();
    clipTo(context, [frame[0], frame[1]], enlarged);
    drawLands(context, scene, enlarged, territories, hotspots);
    context.restore();
    trace(context, [cornersOf(source), cornersOf(frame)]);
    stroke(context, INK, 6);
    stroke(context, WHITE, 3);
  }
  context.restore();
}
