// What stands on the summary's map, and where: stacks, the capital, the close-ups' letters, and who else is there.
import { polygonContains } from 'd3-polygon';
import type { Seat } from '../../../engine/decision.ts';
import type { Scene } from '../../../engine/narrator.ts';
import { around, grown, nearestIn, overlap, type Point, type Rect } from '../../../picture/plane.ts';
import type { Atlas, Land } from '../atlas.ts';
import { areaOf } from '../maps/outlines.ts';
import type { Territory } from '../rules/board.ts';
import type { Event } from '../rules/events.ts';
import { hasRelativeMajority, occupants } from '../rules/position.ts';
import type { View } from '../rules/view.ts';
import { type Marker, markersOf } from './markers.ts';

/** The summary is shown at a third of its size, where this radius makes 15 pixels across. */
export const STACK = 23;
export const PIP = 8;
export const PALACE = 20;
export const LETTER = 25;
/** On a larger board too few pips would fit, and those would only blur the colours. */
const MOST_WITH_PIPS = 120;
const MOST_STACKS = 12;
const LEAST_STACK = 3;
const BESIDE: readonly Point[] = [
  [0, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

interface Stack extends Marker {
  readonly land: Land;
  readonly at: Point;
}

export interface Signs {
  readonly palace?: Point;
  /** Of the close-ups, in their order. */
  readonly letters: readonly { readonly index: number; readonly at: Point; readonly place: Point }[];
  readonly stacks: readonly Stack[];
  /** Those who stand in a territory, where no stack does. */
  readonly pips: readonly { readonly seat: Seat; readonly at: Point; readonly isAlone: boolean }[];
}

export function leaderIn(view: View, territory: Territory): Seat | undefined {
  return occupants(view, territory).find((seat) => hasRelativeMajority(view, seat, territory));
}

/** The most telling first, and each only where it covers no other. */
export function placeSigns(
  scene: Scene<View, Event>,
  atlas: Atlas,
  lands: readonly Land[],
  hotspots: readonly Territory[],
): Signs {
  const { view, lens } = scene;
  const markers = markersOf(
    scene,
    lands.map(({ id }) => id),
  );
  const taken: Rect[] = [];
  const claim = (wanted: Point, width: number, height = width): Point | undefined => {
    const at = nearestIn(grown([0, 0, atlas.width, atlas.height], -height / 2), wanted);
    const rect = around(at, width, height);
    if (taken.some((other) => overlap(rect, other))) return undefined;
    taken.push(rect);
    return at;
  };
  const beside = ([x, y]: Point, radius: number): Point | undefined => {
    const reach = STACK + radius + 1;
    for (const [across, down] of BESIDE) {
      const at = claim([x + across * reach, y + down * reach], radius * 2);
      if (at) return at;
    }
    return undefined;
  };

  const isPlanned = ({ change }: Marker): boolean => lens?.planned !== undefined && change > 0;
  const worth = (stack: Stack): number => stack.count + (isPlanned(stack) ? 1e6 : 0);
  const candidates = lands
    .flatMap((land): Stack[] => {
      const present = markers.get(land.id) ?? [];
      const marker = present.find(isPlanned) ?? present.find(({ seat }) => seat === leaderIn(view, land.id));
      return marker && (marker.count >= LEAST_STACK || isPlanned(marker)) ? [{ ...marker, land, at: land.anchor }] : [];
    })
    .sort((a, b) => worth(b) - worth(a));
  const stacks: Stack[] = [];
  const stand = (some: readonly Stack[]): void => {
    for (const stack of some) {
      const at = stacks.length < MOST_STACKS ? claim(stack.at, STACK * 2) : undefined;
      if (at) stacks.push({ ...stack, at });
    }
  };
  const isMarked = ({ id }: Land): boolean => id === view.capital || hotspots.includes(id);
  stand(candidates.filter((stack) => isPlanned(stack) || isMarked(stack.land)));
  const seat = lands.find(({ id }) => id === view.capital);
  const palace = seat && (claim(seat.anchor, PALACE * 2) ?? beside(seat.anchor, PALACE));
  const letters = hotspots.flatMap((id, index) => {
    const land = lands.find((each) => each.id === id);
    const at = land && beside(land.anchor, LETTER);
    return at ? [{ index, at, place: land.anchor }] : [];
  });
  stand(candidates.filter((stack) => !isPlanned(stack) && !isMarked(stack.land)));

  const pips = lands.flatMap((land) => {
    const stack = stacks.find((each) => each.land === land);
    const seats = occupants(view, land.id).filter((other) => other !== stack?.seat);
    const width = seats.length * PIP * 2.2;
    const outline = (land.rings[0] ?? []) as [number, number][];
    const isWanted = seats.length > 0 && view.board.territories.length <= MOST_WITH_PIPS;
    const fits = isWanted && width ** 2 < areaOf(outline) * 1.3;
    const [x, y] = stack ? [stack.at[0], stack.at[1] + STACK + PIP + 1] : land.anchor;
    const row = fits && polygonContains(outline, [x, y]) ? claim([x, y], width, PIP * 2) : undefined;
    if (!row) return [];
    return seats.map((other, index) => ({
      seat: other,
      isAlone: !stack && seats.length === 1,
      at: [row[0] + (index + 0.5) * PIP * 2.2 - width / 2, row[1]] as const,
    }));
  });
  return { palace, letters, stacks, pips };
}
