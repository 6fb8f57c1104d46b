// Finds room for boxes, each as near as can be to where it belongs, so that none covers another or a base. In pixels.
import { must } from '../../engine/lists.ts';
import { overlap, type Rect, sizeOf } from '../../picture/plane.ts';
import { type Base, distance, type Point } from '../point.ts';

export interface Claim {
  readonly at: Point;
  /** Around its own origin. */
  readonly box: Rect;
  /** It names something else, and so takes what room the others leave. */
  readonly yields: boolean;
  readonly owner?: number;
}

export interface Obstacle extends Base {
  /** Whose claim may lie on it. */
  readonly owner?: number;
}

const ROUNDS = 110;
/** For this many rounds, boxes are also drawn back towards their places. */
const PULLED_ROUNDS = 30;
const PULL = 0.1;
/** Kept between boxes as they are eased apart, so that rounding does not bring them together again. */
const SLACK = 2;
/** Obstacles farther than this from a box's place are left to the search. */
const NEARBY = 200;
const SEARCH_STEP = 7;

export function boxAt([left, top, right, bottom]: Rect, [x, y]: Point): Rect {
  return [left + x, top + y, right + x, bottom + y];
}

function covers(box: Rect, { at, radius }: Base): boolean {
  const dx = Math.max(box[0] - at[0], 0, at[0] - box[2]);
  const dy = Math.max(box[1] - at[1], 0, at[1] - box[3]);
  return dx * dx + dy * dy < radius * radius;
}

/** Where a box's origin may be. */
function roomFor({ box }: Claim, frame: Rect): Rect {
  return [frame[0] - box[0], frame[1] - box[1], frame[2] - box[2], frame[3] - box[3]];
}

function barring({ owner }: Claim, obstacles: readonly Obstacle[]): Obstacle[] {
  return obstacles.filter((obstacle) => obstacle.owner === undefined || obstacle.owner !== owner);
}

interface Body {
  readonly claim: Claim;
  readonly obstacles: readonly Obstacle[];
  readonly room: Rect;
  x: number;
  y: number;
}

/** By the shortest way. */
function pushApart(a: Body, b: Body): boolean {
  const first = a.claim.box;
  const second = b.claim.box;
  const east = a.x + first[2] + SLACK - b.x - second[0];
  const west = b.x + second[2] + SLACK - a.x - first[0];
  if (east <= 0 || west <= 0) return false;
  const south = a.y + first[3] + SLACK - b.y - second[1];
  const north = b.y + second[3] + SLACK - a.y - first[1];
  if (south <= 0 || north <= 0) return false;
  const across = east < west ? east : -west;
  const down = south < north ? south : -north;
  if (Math.abs(across) < Math.abs(down)) {
    a.x -= across / 2;
    b.x += across / 2;
  } else {
    a.y -= down / 2;
    b.y += down / 2;
  }
  return true;
}

function pushOff(body: Body, { at, radius }: Base): boolean {
  const { box } = body.claim;
  const dx = Math.min(Math.max(at[0], body.x + box[0]), body.x + box[2]) - at[0];
  const dy = Math.min(Math.max(at[1], body.y + box[1]), body.y + box[3]) - at[1];
  const apart = Math.sqrt(dx * dx + dy * dy);
  const depth = radius + SLACK - apart;
  // One that lies right over a base is left to the search.
  if (depth <= 0 || apart === 0) return false;
  body.x += (dx / apart) * depth;
  body.y += (dy / apart) * depth;
  return true;
}

/** A crowd swells evenly, which keeps its shape; placing one by one would throw the last comers far out. */
function eased(claims: readonly Claim[], obstacles: readonly Obstacle[], frame: Rect): Map<Claim, Point> {
  const bodies = claims.map(
    (claim): Body => ({
      claim,
      obstacles: barring(claim, obstacles).filter(({ at, radius }) => distance(at, claim.at) < radius + NEARBY),
      room: roomFor(claim, frame),
      x: claim.at[0],
      y: claim.at[1],
    }),
  );
  for (let round = 0, moved = true; round < ROUNDS && moved; round++) {
    moved = false;
    for (const body of round < PULLED_ROUNDS ? bodies : []) {
      body.x += (body.claim.at[0] - body.x) * PULL;
      body.y += (body.claim.at[1] - body.y) * PULL;
    }
    for (const body of bodies) {
      for (const other of bodies) {
        if (other === body) break;
        moved = pushApart(other, body) || moved;
      }
      for (const obstacle of body.obstacles) moved = pushOff(body, obstacle) || moved;
      body.x = Math.min(Math.max(body.x, body.room[0]), body.room[2]);
      body.y = Math.min(Math.max(body.y, body.room[1]), body.room[3]);
    }
  }
  return new Map(bodies.map(({ claim, x, y }) => [claim, [x, y]]));
}

interface Surroundings {
  readonly taken: readonly Rect[];
  readonly obstacles: readonly Obstacle[];
  readonly frame: Rect;
}

/** The first free spot on ever wider rings, which are searched less finely as they widen. */
function search(
  claim: Claim,
  start: Point,
  farthest: number,
  { taken, obstacles, frame }: Surroundings,
): Point | undefined {
  const room = roomFor(claim, frame);
  // What barred one spot most often bars the next.
  let lastBox: Rect | undefined;
  let lastBase: Base | undefined;
  for (let reach = 0, pitch = SEARCH_STEP; reach < farthest; reach += pitch) {
    pitch = SEARCH_STEP + Math.min(SEARCH_STEP, reach / 30);
    const count = Math.max(1, Math.round((reach * Math.PI) / pitch));
    for (let step = 0; step < count; step++) {
      const angle = (2 * Math.PI * step) / count;
      const x = Math.round(start[0] - reach * Math.cos(angle));
      const y = Math.round(start[1] - reach * Math.sin(angle));
      if (x < room[0] || y < room[1] || x > room[2] || y > room[3]) continue;
      const box = boxAt(claim.box, [x, y]);
      if ((lastBox && overlap(box, lastBox)) || (lastBase && covers(box, lastBase))) continue;
      lastBox = taken.find((other) => overlap(box, other));
      if (lastBox) continue;
      lastBase = obstacles.find((obstacle) => covers(box, obstacle));
      if (!lastBase) return [x, y];
    }
  }
  return undefined;
}

/** The origin of each claim's box, in whole pixels. Undefined if one finds no room in the frame. */
export function spaced(claims: readonly Claim[], obstacles: readonly Obstacle[], frame: Rect): Point[] | undefined {
  const spots = new Map<Claim, Point>();
  const taken = new Map<Claim, Rect>();
  const anywhere = Math.hypot(...sizeOf(frame));
  const settle = (claim: Claim, start: Point, farthest: number): boolean => {
    taken.delete(claim);
    const surroundings = { taken: [...taken.values()], obstacles: barring(claim, obstacles), frame };
    const spot = search(claim, start, farthest, surroundings) ?? spots.get(claim);
    if (!spot) return false;
    spots.set(claim, spot);
    taken.set(claim, boxAt(claim.box, spot));
    return true;
  };
  const firm = claims.filter(({ yields }) => !yields);
  for (const [claim, start] of eased(firm, obstacles, frame)) if (!settle(claim, start, anywhere)) return undefined;
  // The easing may have left room nearer home.
  for (const [claim, spot] of spots) settle(claim, claim.at, Math.min(NEARBY, distance(spot, claim.at) - 1));
  for (const claim of claims) if (claim.yields && !settle(claim, claim.at, anywhere)) return undefined;
  return claims.map((claim) => must(spots.get(claim), 'spot'));
}
