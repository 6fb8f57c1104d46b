// A piece in the air. It follows the pointer at once, and what the rules say of each place comes as frames allow.
import type { Refusal } from '../../engine/game.ts';
import type { Prospect } from '../leeway.ts';
import { lengthOf, type Path } from '../path.ts';
import { type Base, distance, type Point } from '../point.ts';
import type { Sight } from '../sight.ts';
import type { Sketch, Token } from '../sketch.ts';
import { type Chores, once } from './chores.ts';
import type { Errand, Landing } from './errand.ts';

export const LANDING = 'landing';
const STUDIES = ['refusal', 'sketch', 'sights', 'prospect'];
/** Lines of sight are drawn from so many of the nearest enemies. */
const MOST_WATCHERS = 6;

export interface Watcher {
  readonly foe: Token;
  readonly sight: Sight;
}

export class Carry {
  wish: Point;
  facing: number | undefined;
  /** Undefined until the wish has been judged. All that follows it may still be of an earlier place. */
  landing: Landing | undefined;
  refusal: Refusal | undefined;
  isLegal = true;
  sketch: (Sketch & { readonly at: Point }) | undefined;
  watchers: readonly Watcher[] = [];
  prospect: Prospect | undefined;
  private reach = 0;

  constructor(
    readonly errand: Errand,
    private readonly chores: Chores,
    at: Point,
    facing?: number,
  ) {
    this.wish = at;
    this.facing = facing;
  }

  get at(): Point {
    return this.landing?.at ?? this.wish;
  }

  /** Exactly, once they are known for this place. */
  get ghosts(): readonly (Base & { readonly heading?: number })[] {
    const { sketch, at, errand } = this;
    if (this.isLegal && sketch?.ghosts?.length && sketch.at === at) return sketch.ghosts;
    const heading = this.facing ?? sketch?.ghosts?.[0]?.heading ?? errand.token?.heading;
    const laidOut = this.landing?.fits ? errand.leeway.basesAt?.(at) : undefined;
    return laidOut ?? errand.shapeAt(at).map((base) => ({ ...base, heading }));
  }

  get path(): Path {
    const start = this.errand.leeway.start?.at;
    const [way] = (this.isLegal && this.sketch?.paths) || [];
    if (way && this.sketch?.at === this.at) return way;
    return start ? [start, ...(way?.slice(1, -1) ?? []), this.at] : [];
  }

  get length(): number {
    return lengthOf(this.path);
  }

  moveTo(wish: Point, reach: number, facing = this.facing): void {
    this.wish = wish;
    this.reach = reach;
    this.facing = facing;
    this.landing = undefined;
    this.chores.stir();
    if (!this.errand.leeway.mayFit(wish) && !this.refusal) this.isLegal = false;
    this.chores.start(
      LANDING,
      once(() => this.study(this.settle())),
    );
  }

  /** Without waiting for a frame. */
  settle(): Landing {
    this.landing ??= this.errand.landingNear(this.wish, this.reach, this.facing);
    return this.landing;
  }

  end(): void {
    this.chores.stop(LANDING, ...STUDIES);
  }

  private study(landing: Landing): void {
    const { errand, chores } = this;
    // The leeway knows nothing of a heading.
    if (landing.fits && (this.facing === undefined || !errand.leeway.start)) {
      chores.stop('refusal');
      this.judge(landing, undefined);
      return;
    }
    this.isLegal &&= landing.fits;
    chores.start(
      'refusal',
      once(() => this.judge(landing, errand.refusalAt(landing.to))),
    );
  }

  private judge({ at, to }: Landing, refusal: Refusal | undefined): void {
    const { errand, chores } = this;
    const { leeway, outfit, view } = errand;
    this.refusal = refusal;
    this.isLegal = !refusal;
    if (refusal) {
      chores.stop('sketch', 'sights', 'prospect');
      return;
    }
    const sketch = (): void => {
      this.sketch = { ...outfit.planner.sketch(view, errand.actionTo(to)), at };
    };
    const look = (): void => {
      const near = errand.foes.toSorted((a, b) => distance(a.at, at) - distance(b.at, at)).slice(0, MOST_WATCHERS);
      this.watchers = near.map((foe) => ({ foe, sight: leeway.exposure?.(at, foe.tag) ?? 'none' }));
    };
    const weigh = (): void => {
      this.prospect = leeway.prospect?.(to);
    };
    chores.start('sketch', once(sketch));
    chores.start('sights', once(look));
    chores.start('prospect', once(weigh));
  }
}
