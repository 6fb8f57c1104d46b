// A draft and its shapes become a board.
import { must, upTo } from '../../../engine/lists.ts';
import { boundsOf, middleOf, type Point, type Rect } from '../../../picture/plane.ts';
import { fold } from '../../../text/names.ts';
import type { Atlas, Land } from '../atlas.ts';
import type { Border, Names } from '../rules/board.ts';
import { crossingsOf } from './crossings.ts';
import { type Link, type MapDraft, pairsOf } from './draft.ts';
import { areaOf, largestFirst, outline, type Shape } from './outlines.ts';

/** In pixels. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
  readonly smooth?: boolean;
  /** Where a territory that has no shape goes. */
  readonly points?: readonly Point[];
  readonly seaLanes?: readonly Link[];
  readonly overseas?: readonly Rect[];
}

/** In square pixels. */
const SPECK = 80;
export const SMALLEST_ISLAND = 60;

/** Short, as two go in a button's address, and never a number or a word of the game. */
function idOf(name: string, at: number): string {
  const letters = fold(name).replace(/[^a-z0-9]/g, '');
  return `${letters.slice(0, 16) || 'land'}.${at + 1}`;
}

/** Names that several territories share get their continent's, and then a number. */
function namesOf({ places, continents }: MapDraft): Names[] {
  const apart = (names: readonly string[], mark: (at: number, rank: number) => string | undefined): string[] => {
    const bearers = new Map<string, number[]>();
    for (const [at, name] of names.entries()) {
      const earlier = bearers.get(fold(name)) ?? [];
      bearers.set(fold(name), [...earlier, at]);
    }
    return names.map((name, at) => {
      const others = bearers.get(fold(name)) ?? [];
      const extra = others.length > 1 ? mark(at, others.indexOf(at)) : undefined;
      return extra ? `${name} (${extra})` : name;
    });
  };
  const distinct = (names: readonly string[]): string[] =>
    apart(
      apart(names, (at) => continents[places[at]?.continent ?? -1]?.name),
      (_, rank) => String(rank + 1),
    );
  const french = distinct(places.map(({ name, french }, at) => french || name || String(at + 1)));
  const english = distinct(places.map(({ name }, at) => name || String(at + 1)));
  return english.map((en, at) => ({ en, fr: french[at] ?? en }));
}

/** A territory too small to see becomes a dot. */
function visible(shape: Shape, fallback: Point | undefined): Shape {
  const heart = largestFirst(shape)[0]?.[0] ?? [];
  if (areaOf(heart) >= SPECK) return shape;
  const [x, y] = heart.length > 0 ? middleOf(boundsOf(heart)) : must(fallback, 'point');
  const turn = (step: number): number => ((step % 12) * Math.PI) / 6;
  return [[upTo(13).map((step): Point => [x + 6 * Math.cos(turn(step)), y + 6 * Math.sin(turn(step))])]];
}

export function chart(name: string, draft: MapDraft, drawing: Drawing): Atlas {
  const { width, height, shapes, smooth, points, overseas } = drawing;
  const { lands, around } = outline(
    shapes.map((shape, at) => visible(shape, points?.[at])),
    { smallestIsland: smooth ? 260 : SMALLEST_ISLAND, smooth },
  );
  const territories = namesOf(draft).map(
    (names, at): Land => ({ id: idOf(names.en, at), names, ...must(lands[at], 'land') }),
  );
  const border = (link: Link): Border => [must(territories[link[0]], 'land').id, must(territories[link[1]], 'land').id];
  const listed = new Set(draft.links.map(String));
  const pairs = pairsOf(draft.links);
  const goes = (from: number, to: number): boolean => listed.has(String([from, to]));
  const oneWayPairs = pairs.filter(([a, b]) => goes(a, b) !== goes(b, a));
  const links = {
    borders: pairs.filter(([a, b]) => goes(a, b) && goes(b, a)).map(border),
    oneWay: oneWayPairs.map(([a, b]) => border(goes(a, b) ? [a, b] : [b, a])),
    seaLanes: (drawing.seaLanes ?? []).map(border),
  };
  const continents = draft.continents.flatMap(({ name: en, bonus }, at) => {
    const members = upTo(territories.length).filter((land) => draft.places[land]?.continent === at);
    const ids = members.map((land) => must(territories[land], 'land').id);
    return members.length > 0
      ? { id: idOf(en, at), names: { en, fr: en }, bonus, territories: ids, rings: around(members) }
      : [];
  });
  // AS-28: a continent on a Risk board, three regions on an administrative map. A continent of one is no secession.
  const isRiskBoard =
    !drawing.seaLanes && continents.length > 1 && continents.every((each) => each.territories.length > 1);
  return {
    id: 'imported',
    names: { en: name, fr: name },
    width,
    height,
    territories,
    continents,
    overseas,
    ...links,
    crossings: crossingsOf({ territories, width, ...links }),
    islands: 'linked',
    secession: isRiskBoard
      ? { unit: 'continents', count: 1 }
      : { unit: 'territories', count: Math.min(3, territories.length) },
  };
}
