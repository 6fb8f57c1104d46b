// A unit that is being placed model by model. On the way it may be out of coherency, and then has no order.
import type { Refusal } from '../../engine/game.ts';
import { spellPosts } from '../notation.ts';
import { type Base, type Point, snapped } from '../point.ts';
import type { Errand } from './errand.ts';
import { contactsOf } from './snapping.ts';

/** In the table's unit. */
const MOST_PULL = 0.25;

export class Posing {
  /** The model that a tap would place. */
  next = 0;
  refusal: Refusal | undefined;

  constructor(
    readonly errand: Errand,
    public bases: readonly Base[],
  ) {}

  get to(): string {
    return spellPosts(this.bases.map(({ at }) => at));
  }

  /** It snaps to its comrades, to other bases and to cover. */
  put(index: number, wish: Point, reach: number): void {
    const model = this.bases[index];
    if (!model) return;
    const { bases, cover } = this.errand.magnets;
    const magnets = { cover, bases: [...this.bases.toSpliced(index, 1), ...bases] };
    const [contact] = contactsOf({ at: wish, radius: model.radius }, magnets, Math.min(reach / 2, MOST_PULL));
    this.bases = this.bases.with(index, { at: contact ?? snapped(wish), radius: model.radius });
  }

  judge(): Refusal | undefined {
    this.refusal = this.errand.refusalAt(this.to);
    return this.refusal;
  }
}
