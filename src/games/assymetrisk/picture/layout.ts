// Finds each plaque a place where it covers no other, and plainly belongs to its territory.
import { must } from '../../../engine/lists.ts';
import { memo } from '../../../picture/layers.ts';
import type { Rect } from '../../../picture/plane.ts';
import type { Atlas } from '../atlas.ts';
import { groundOf } from './ground.ts';
import { Placement } from './placement.ts';
import { type Contents, type Form, formsOf, keyOf, type Measure, type Plaque } from './plaque.ts';

/** Shares of the full scale. All plaques start small and grow together, so that none takes a neighbour's only room. */
const SMALLEST = 0.62;
const GROWTH = [0.7, 0.79, 0.89, 1];
const CARD = 0.8;
/** The side of a territory that has room for a plaque at scale 1, by the number of its markers. */
const ROOMY = [130, 130, 140, 160, 170, 190, 190];
const ATTEMPTS = 6;
const FEW_TERRITORIES = 22;
const LEGIBLE = 0.9;
/** With few scales, different games share their plaques' places and lettering. */
const SCALES = 15;

export interface Request {
  /** Each of these gets a place. */
  readonly manned: readonly Contents[];
  /** These get one if there is room. */
  readonly named: readonly Contents[];
  readonly keepOut: readonly Rect[];
  readonly largest: number;
}

const known = memo<Form[]>(600);

function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;
}

export function layOut(atlas: Atlas, request: Request, measure: Measure): Plaque[] {
  const { keepOut, largest } = request;
  const ground = groundOf(atlas);
  const smallestFirst = (a: Contents, b: Contents): number => ground.areaOf(a.land) - ground.areaOf(b.land);
  const manned = request.manned.toSorted(smallestFirst);
  const named = request.named.toSorted(smallestFirst);
  const formsFor = (contents: Contents): Form[] => known(keyOf(contents), () => formsOf(contents, measure));
  const forms = new Map([...manned, ...named].map((contents) => [contents, formsFor(contents)]));

  const attempt = (scale: number): Plaque[] | undefined => {
    // Call-outs go first, or their lines would have no way out. They are known only from a try without them.
    const outside: Contents[] = [];
    for (let tries = 0; tries < ATTEMPTS && outside.length <= 4 + manned.length * 0.3; tries++) {
      const placement = new Placement(atlas, forms, [...keepOut], outside);
      if (!outside.every((contents) => placement.callOut(contents, scale * CARD))) return undefined;
      placement.untangle();
      const inside = manned.filter((contents) => !outside.includes(contents));
      const homeless = inside.filter((contents) => !placement.settle(contents, scale * SMALLEST, scale));
      outside.push(...homeless);
      if (homeless.length > 0) continue;
      for (const share of GROWTH) for (const contents of inside) placement.settle(contents, scale * share, scale);
      for (const contents of named) placement.settle(contents, scale * CARD, scale);
      return placement.plaques;
    }
    return undefined;
  };

  const room = median(manned.map(({ land, markers }) => Math.sqrt(ground.areaOf(land)) / (ROOMY[markers] ?? 1)));
  const share = Math.min(1, Math.max(room / largest, 0.4));
  const fitting = (largest * Math.round(share * SCALES)) / SCALES;
  // A board of few territories has room for cards, so its small ones need not shrink every name.
  const full = atlas.territories.length < FEW_TERRITORIES ? Math.max(fitting, largest * LEGIBLE) : fitting;
  for (let scale = full; scale > fitting * 0.4; scale *= 0.88) {
    const plaques = attempt(scale);
    if (plaques) return plaques;
  }
  // Where shapes lie on top of each other no place is clear, and a crowded board is better than none.
  return manned.map((contents) => ({
    ...contents,
    form: must(forms.get(contents)?.[0], 'form'),
    centre: contents.land.anchor,
    scale: full * SMALLEST,
    calledOut: false,
  }));
}
