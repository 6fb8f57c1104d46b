// One map with what stands on it: the board, an inset or a close-up.
import type { Seat } from '../../../engine/decision.ts';
import type { Scene } from '../../../engine/narrator.ts';
import type { Context } from '../../../picture/canvas.ts';
import { widthOf } from '../../../picture/pen.ts';
import { around, grown, type Rect, sizeOf } from '../../../picture/plane.ts';
import type { Atlas, Crossing, Inset, Land } from '../atlas.ts';
import { neighboursOf, type Territory } from '../rules/board.ts';
import type { Event } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { closeUp, extentOf, surroundings, widened } from './close-up.ts';
import { layOut } from './layout.ts';
import { type Marker, markersOf, plannedIn } from './markers.ts';
import { type Contents, NAME_SIZE, type Plaque } from './plaque.ts';
import { partOf } from './sheets.ts';

const CLOSE_UP = { width: 1200, height: 900 } as const;
const PACT_MAP = { width: 1080, height: 720 } as const;
/** More plaques would hide the land of a pact's map. */
const MOST_MANNED = 12;
/** With more territories in sight, only those of the pact have their names. */
const MOST_LABELLED = 25;
/** Where a close-up has the letter that marks it on the summary. */
export const LETTER_CORNER: Rect = [0, 0, 130, 130];
export const CONTINENT_SIZE = 32;

/** A board with fewer territories has room for larger plaques, up to the second scale. */
const USUAL_TERRITORIES = 20;
const ROOMIEST = 1.8;

export interface Composition {
  readonly atlas: Atlas;
  readonly plaques: readonly Plaque[];
  readonly markers: ReadonlyMap<Territory, readonly Marker[]>;
  /** The territories that it is about. The others are pale. */
  readonly subjects: readonly Territory[];
  readonly highlight?: Seat;
}

type Game = Scene<View, Event>;

function compose(
  context: Context,
  scene: Game,
  atlas: Atlas,
  manned: readonly Territory[],
  keepOut: readonly Rect[],
  largest: number,
): Omit<Composition, 'subjects'> {
  const { view, language, lens } = scene;
  const markers = markersOf(scene, manned);
  const contentsOf = (land: Land): Contents => ({
    land,
    name: land.names[language],
    capital: land.id === view.capital,
    markers: markers.get(land.id)?.length ?? 0,
  });
  const elsewhere = atlas.insets?.flatMap(({ territories }) => territories) ?? [];
  const request = {
    manned: atlas.territories.filter(({ id }) => markers.has(id)).map(contentsOf),
    named: atlas.territories
      .filter(({ id, rings }) => !markers.has(id) && !elsewhere.includes(id) && rings.length > 0)
      .map(contentsOf),
    keepOut,
    largest,
  };
  const plaques = layOut(atlas, request, (text) => widthOf(context, text, NAME_SIZE));
  return { atlas, plaques, markers, highlight: lens?.highlight };
}

export function composeBoard(context: Context, scene: Game, atlas: Atlas): Composition {
  const { insets = [], continents } = atlas;
  const subjects = atlas.territories.map(({ id }) => id);
  const manned = subjects.filter((id) => !insets.some(({ territories }) => territories.includes(id)));
  const labels = continents.flatMap(({ label, names }) => {
    const width = widthOf(context, `${names[scene.language].toUpperCase()} +0`, CONTINENT_SIZE);
    return label ? [around(label, width, CONTINENT_SIZE)] : [];
  });
  const keepOut = [...labels, ...insets.flatMap(({ frame, source }) => [grown(frame, 8), grown(source, -12)])];
  const largest = Math.min(ROOMIEST, Math.max(1, Math.sqrt(USUAL_TERRITORIES / subjects.length)));
  return { ...compose(context, scene, atlas, manned, keepOut, largest), subjects };
}

export function composeInset(
  context: Context,
  scene: Game,
  atlas: Atlas,
  { source, frame, territories }: Inset,
): Composition {
  const enlarged = partOf(atlas, `inset ${source} ${frame}`, () => closeUp(atlas, source, ...sizeOf(frame)));
  return { ...compose(context, scene, enlarged, territories, [], 0.9), subjects: territories };
}

function crossingsAmong({ crossings }: Atlas, subjects: readonly Territory[]): Crossing[] {
  return crossings.filter(({ between }) => between.every((id) => subjects.includes(id)));
}

export function composeCloseUp(context: Context, scene: Game, atlas: Atlas, centre: Territory): Composition {
  const { board } = scene.view;
  const { width, height } = CLOSE_UP;
  const neighbours = neighboursOf(board, centre);
  const subjects = [centre, ...neighbours];
  const enlarged = partOf(atlas, `close-up ${subjects}`, () => {
    const part = closeUp(atlas, surroundings(atlas, centre, neighbours, width / height), width, height);
    return { ...part, crossings: crossingsAmong(part, subjects) };
  });
  const keepOut = scene.events.length > 0 ? [LETTER_CORNER] : [];
  return { ...compose(context, scene, enlarged, subjects, keepOut, 1.35), subjects };
}

/** The places that a pact names, with enough around them to be recognised. */
export function composeNamed(context: Context, scene: Game, atlas: Atlas, subjects: readonly Territory[]): Composition {
  const { width, height } = PACT_MAP;
  const aspect = width / height;
  const extent = extentOf(atlas, subjects, aspect);
  const enlarged = closeUp(atlas, widened(grown(extent, sizeOf(extent)[1] * 0.06), aspect), width, height);
  // The continents' colours would vie with the outline of what is named.
  const map = { ...enlarged, continents: [], crossings: crossingsAmong(enlarged, subjects) };
  const manned = subjects.length <= MOST_MANNED ? subjects : [];
  const isCrowded = map.territories.filter(({ rings }) => rings.length > 0).length > MOST_LABELLED;
  const labelled = isCrowded ? map.territories.filter(({ id }) => subjects.includes(id)) : map.territories;
  return { ...compose(context, scene, { ...map, territories: labelled }, manned, [], 1.35), atlas: map, subjects };
}

/** The territories of a plan, close up. Undefined if they lie too far apart for that to help. */
export function composePlan(context: Context, scene: Game, atlas: Atlas): Composition | undefined {
  const { width, height } = CLOSE_UP;
  const named = plannedIn(scene).flatMap((trace) => (trace.kind === 'place' ? [trace.to] : [trace.from, trace.to]));
  const subjects = [...new Set(named)];
  if (subjects.length === 0) return undefined;
  const extent = extentOf(atlas, subjects, width / height);
  // The whole board's lettering reads on a phone once it is no smaller here.
  if (sizeOf(extent)[0] > width) return undefined;
  return { ...compose(context, scene, closeUp(atlas, extent, width, height), subjects, [], 1.35), subjects };
}
