// Plaques being put on a map: what each possible place costs, and which are still free.
import { clipPolyline } from 'lineclip';
import { best, must, upTo } from '../../../engine/lists.ts';
import { memo } from '../../../picture/layers.ts';
import { around, distance, grown, meet, overlap, type Point, type Rect } from '../../../picture/plane.ts';
import type { Atlas, Land } from '../atlas.ts';
import { type Ground, groundOf } from './ground.ts';
import { type Contents, type Form, keyOf, leaderOf, MARKER, type Plaque, rectOf } from './plaque.ts';
import { serialOf } from './sheets.ts';

/** Kept clear around the end of a call-out's line. */
const PIN = 12;

const RIM: readonly Point[] = [
  [-0.36, 0],
  [0.36, 0],
  [0, -0.36],
  [0, 0.36],
];

/** Evenly over a disc of radius 1, from the middle outwards. */
function sunflower(count: number): Point[] {
  return upTo(count).map((step) => {
    const reach = Math.sqrt(step / count);
    const angle = step * 2.39996;
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  });
}

const NEAR = sunflower(120);
const FAR = sunflower(1200);

function crosses(rect: Rect, line: readonly Point[]): boolean {
  return clipPolyline(line, rect).length > 0;
}

interface Placed {
  readonly plaque: Plaque;
  readonly rect: Rect;
  readonly cost: number;
}

interface Spot extends Pick<Plaque, 'form' | 'centre'> {
  readonly rect: Rect;
  readonly cost: number;
}

const ideals = memo<Spot | undefined>(12_000);

export class Placement {
  private readonly placed = new Map<Contents, Placed>();
  private readonly ground: Ground;
  /** The ends of links, which should stay in sight. */
  private readonly landfalls: readonly Rect[];

  constructor(
    private readonly atlas: Atlas,
    private readonly forms: ReadonlyMap<Contents, readonly Form[]>,
    private readonly keepOut: Rect[],
    private readonly outside: readonly Contents[],
  ) {
    this.ground = groundOf(atlas);
    this.landfalls = atlas.crossings.flatMap(({ strokes }) =>
      strokes.flatMap((stroke) => [...stroke.slice(0, 1), ...stroke.slice(-1)]).map((end) => around(end, 8)),
    );
    keepOut.push(...outside.map(({ land }) => around(land.anchor, PIN)));
  }

  get plaques(): Plaque[] {
    return [...this.placed.values()].map(({ plaque }) => plaque);
  }

  /** Puts a plaque on its own land, or moves it if it would be better off at this scale. */
  settle(contents: Contents, scale: number, fullScale: number): boolean {
    const shrinking = (1 - scale / fullScale) * 1.6;
    const dearest = (this.placed.get(contents)?.cost ?? Infinity) - shrinking;
    const vicinity = around(contents.land.anchor, 2 * this.reachOf(contents.land, scale) + 500 * scale);
    const isFree = this.freedom(contents, vicinity);
    const key = `${serialOf(this.atlas)} ${contents.land.id} ${scale} ${keyOf(contents)}`;
    // Most plaques can have the place that they would choose on an empty map, which is the same in every game.
    let spot = ideals(key, () => this.search(contents, scale, Infinity, () => true));
    if (spot && spot.cost < dearest && !isFree(spot.rect)) spot = this.search(contents, scale, dearest, isFree);
    if (spot && spot.cost < dearest) {
      const { form, centre, rect, cost } = spot;
      const plaque = { ...contents, form, centre, scale, calledOut: false };
      this.placed.set(contents, { plaque, rect, cost: cost + shrinking });
    }
    return this.placed.has(contents);
  }

  private reachOf(land: Land, scale: number): number {
    return Math.sqrt(this.ground.areaOf(land)) * 0.55 + 45 * scale;
  }

  /** The cheapest free spot on a plaque's own land, if one costs less than `dearest`. */
  private search(
    contents: Contents,
    scale: number,
    dearest: number,
    isFree: (rect: Rect) => boolean,
  ): Spot | undefined {
    const { land } = contents;
    const [x, y] = land.anchor;
    const reach = this.reachOf(land, scale);
    const vicinity = around(land.anchor, 2 * reach + 500 * scale);
    const landfalls = this.landfalls.filter((rect) => overlap(rect, vicinity));
    const forms = this.forms.get(contents) ?? [];
    let found: Spot | undefined;
    let least = dearest;
    for (const step of NEAR) {
      const straying = Math.sqrt(step[0] ** 2 + step[1] ** 2) * 0.2;
      for (const form of forms) {
        if (straying + form.cost >= least) continue;
        const centre = this.inFrame(x + step[0] * reach, y + step[1] * reach, form, scale);
        const fit = straying + form.cost + this.trespass(land, form, centre, scale);
        if (fit >= least) continue;
        const rect = rectOf({ centre, form, scale });
        const cost = fit + landfalls.filter((landfall) => overlap(rect, landfall)).length * 0.3;
        if (cost >= least || !isFree(rect)) continue;
        found = { form, centre, rect, cost };
        least = cost;
      }
    }
    return found;
  }

  /** Puts a plaque on a card, at sea if that is near. */
  callOut(contents: Contents, scale: number): boolean {
    const { anchor } = contents.land;
    const reach = 1100 * scale;
    const vicinity = around(anchor, 2.6 * reach);
    const isFree = this.freedom(contents, vicinity);
    const hearts = this.atlas.territories
      .filter((land) => this.outside.every((other) => other.land !== land))
      .map((land) => around(land.anchor, 100 * scale))
      .filter((heart) => overlap(heart, vicinity));
    const cards = this.others(contents).map(({ plaque, rect }) => ({ rect, leader: leaderOf(plaque) }));
    const links = this.atlas.crossings.flatMap(({ strokes }) => strokes);
    const form = must(
      best(this.forms.get(contents) ?? [], (each) => -each.width - each.height - each.cost * 400)[0],
      'form',
    );
    let found: Placed | undefined;
    for (const [dx, dy] of FAR) {
      const least = found?.cost ?? Infinity;
      const centre = this.inFrame(anchor[0] + dx * reach, anchor[1] + dy * reach, form, scale);
      const plaque = { ...contents, form, centre, scale, calledOut: true };
      const rect = grown(rectOf(plaque), 4);
      const leader = leaderOf(plaque);
      const base = (distance(...leader) / reach) * 4;
      if (base >= least || !isFree(rect) || cards.some((card) => crosses(card.rect, leader))) continue;
      const cost =
        base +
        this.landUnder(rect) * 3 +
        hearts.filter((heart) => overlap(heart, rect)).length * 3 +
        hearts.filter((heart) => crosses(heart, leader)).length * 0.7 +
        cards.filter((card) => meet(card.leader, leader)).length * 0.8 +
        links.filter((link) => crosses(rect, link)).length * 0.5;
      if (cost < least) found = { plaque, rect, cost };
    }
    if (found) this.placed.set(contents, found);
    return found !== undefined;
  }

  /** Where two call-outs' lines cross, the later card chooses first. */
  untangle(): void {
    for (const [at, first] of this.outside.entries()) {
      for (const second of this.outside.slice(at + 1)) {
        const a = this.placed.get(first);
        const b = this.placed.get(second);
        if (!a || !b || !meet(leaderOf(a.plaque), leaderOf(b.plaque))) continue;
        this.placed.delete(first);
        const moved = this.callOut(second, b.plaque.scale) && this.callOut(first, a.plaque.scale);
        const cost = (this.placed.get(first)?.cost ?? 0) + (this.placed.get(second)?.cost ?? 0);
        if (!moved || cost > a.cost + b.cost) this.placed.set(first, a).set(second, b);
      }
    }
  }

  private others(contents: Contents): Placed[] {
    return [...this.placed.values()].filter(({ plaque }) => plaque.land !== contents.land);
  }

  private freedom(contents: Contents, vicinity: Rect): (rect: Rect) => boolean {
    const others = this.others(contents);
    const taken = [...this.keepOut, ...others.map(({ rect }) => rect)].filter((rect) => overlap(rect, vicinity));
    const leaders = others.filter(({ plaque }) => plaque.calledOut).map(({ plaque }) => leaderOf(plaque));
    return (rect) => !taken.some((other) => overlap(rect, other)) && !leaders.some((line) => crosses(rect, line));
  }

  private inFrame(x: number, y: number, { width, height }: Form, scale: number): Point {
    const across = (width * scale) / 2 + 6;
    const down = (height * scale) / 2 + 6;
    return [
      Math.min(Math.max(x, across), this.atlas.width - across),
      Math.min(Math.max(y, down), this.atlas.height - down),
    ];
  }

  private landUnder([left, top, right, bottom]: Rect): number {
    const covered = upTo(25).filter((at) =>
      this.ground.landAt(left + ((right - left) * (at % 5)) / 4, top + ((bottom - top) * Math.floor(at / 5)) / 4),
    );
    return covered.length / 25;
  }

  /** The cost of overhanging the sea and the neighbours; infinite where a reader could take the plaque for theirs. */
  private trespass(land: Land, { slots, lettering }: Form, centre: Point, scale: number): number {
    // Its points are read by index, as this runs a thousand times for each plaque.
    let own = 0;
    let foreign = 0;
    const isForeign = (across: number, down: number): boolean => {
      const under = this.ground.landAt(centre[0] + across * scale, centre[1] + down * scale);
      if (under === land) own += 1;
      else if (under) foreign += 1;
      return under !== undefined && under !== land;
    };
    for (const slot of slots) if (isForeign(slot[0], slot[1])) return Infinity;
    let strayLetters = 0;
    for (const point of lettering) if (isForeign(point[0], point[1])) strayLetters += 1;
    if (strayLetters > lettering.length * 0.3) return Infinity;
    for (const slot of slots) for (const rim of RIM) isForeign(slot[0] + rim[0] * MARKER, slot[1] + rim[1] * MARKER);
    const all = lettering.length + slots.length * (RIM.length + 1);
    if (own < all * 0.25 || foreign > own * 0.4) return Infinity;
    return (foreign / all) * 3 + (1 - own / all) * 0.5;
  }
}
