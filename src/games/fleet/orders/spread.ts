// A fine spread of a capital ship's courses, which shows where it can go.
import { upTo } from '../../../engine/lists.ts';
import { endOf, pathOf } from '../../../tabletop/path.ts';
import { ahead, compass, type Point } from '../../../tabletop/point.ts';
import { type Band, STRAIGHT, sharpestTurn, turnOf } from '../rules/course.ts';
import type { Course, Ship, Table } from '../rules/state.ts';
import { wingBand } from '../rules/wing.ts';

/** A course, and how it ends. */
export interface Run {
  readonly course: Course;
  readonly at: Point;
  readonly heading: number;
}

/** From one to the other, both included, at most `step` apart. */
function spread(least: number, most: number, step: number): number[] {
  const count = Math.ceil((most - least) / step);
  return most < least ? [] : upTo(count + 1).map((at) => least + ((most - least) * at) / (count || 1));
}

/** With no turn, one or two, in whole degrees and half centimetres. */
function* capitalCourses({ least, most }: Band, limit: number): Generator<Course> {
  const lengths = (from: number, to: number, step: number): number[] =>
    spread(from, to, step).map((each) => Math.round(each * 2) / 2);
  const turns = (step: number): number[] => spread(-limit, limit, step).map(Math.round).filter(Boolean);
  for (const length of lengths(least, most, 1)) yield [{ turn: 0, length }];
  for (const length of lengths(Math.max(least, STRAIGHT), most, 2.5)) {
    for (const turn of turns(3)) yield [{ turn, length }];
    for (const first of lengths(0, length - STRAIGHT, 10).slice(1)) {
      for (const turn of turns(15))
        yield [
          { turn: 0, length: first },
          { turn, length: length - first },
        ];
    }
  }
  for (const length of lengths(Math.max(least, 2 * STRAIGHT), most, 5)) {
    for (const first of lengths(STRAIGHT, length - STRAIGHT, 20)) {
      for (const turn of turns(15)) {
        for (const then of turns(15))
          yield [
            { turn, length: first },
            { turn: then, length: length - first },
          ];
      }
    }
  }
}

/** From the origin, heading north. There is one for each class and band of speed. */
const fans = new Map<string, readonly Run[]>();

function fanOf(band: Band, limit: number): readonly Run[] {
  const key = [band.least, band.most, limit].join();
  const fan =
    fans.get(key) ??
    [...capitalCourses(band, limit)].map((course) => ({
      course,
      at: endOf(pathOf([0, 0], 0, course)),
      heading: turnOf(course),
    }));
  fans.set(key, fan);
  return fan;
}

/** Whatever is in the way. */
export function runsOf(table: Table, ship: Ship): Run[] {
  const [x, y] = ship.at;
  const [east, south] = ahead([0, 0], ship.heading, 1);
  return fanOf(wingBand(table, ship), sharpestTurn(ship)).map(({ course, at, heading }) => ({
    course,
    at: [x - at[0] * south - at[1] * east, y + at[0] * east - at[1] * south],
    heading: compass(ship.heading + heading),
  }));
}
