// One thing that is to be put somewhere: a piece, a unit, a work or an objective.
import { type Action, type Args, action } from '../../engine/decision.ts';
import type { Refusal } from '../../engine/game.ts';
import type { Leeway } from '../leeway.ts';
import { spellPoint } from '../notation.ts';
import { type Area, exactArea, roughArea } from '../picture/area.ts';
import { type Base, basesOf, distance, type Point, snapped } from '../point.ts';
import type { Token } from '../sketch.ts';
import type { View } from '../table.ts';
import type { Outfit } from './parts.ts';
import { refusalOf } from './sheets.ts';
import { contactsOf, legalNear, type Magnets } from './snapping.ts';

/** In the leeway's pitches: the most by which a piece is drawn to a contact, and helped into its legal area. */
const MOST_PULL = 0.35;
const MOST_SLACK = 0.8;

/** Where a gesture would put it. */
export interface Landing {
  readonly at: Point;
  /** As an argument. */
  readonly to: string;
  /** The leeway finds room there. If not, the rules have the last word. */
  readonly fits: boolean;
}

export class Errand {
  /** Undefined for what is no piece. */
  readonly token: Token | undefined;
  readonly foes: readonly Token[];
  readonly magnets: Magnets;
  /** As far as it has been surveyed. */
  area: Area = [];
  private surveying: Iterator<void> | undefined;

  constructor(
    readonly outfit: Outfit,
    /** With the plan's other orders carried out. */
    readonly view: View,
    readonly verb: string,
    readonly given: Args,
    readonly leeway: Leeway,
  ) {
    const tokens = outfit.planner.tokens(view);
    const tag = given.with ?? given.from ?? view.table.agenda[0]?.facts?.piece;
    this.token = verb === 'build' ? undefined : tokens.find((token) => token.tag === tag);
    const others = tokens.filter((token) => token.onTable && token !== this.token);
    this.foes = others.filter((token) => outfit.drill.isFoe(view, Number(view.viewer), token));
    this.magnets = { bases: others.flatMap(basesOf), cover: leeway.terrain.map(({ outline }) => outline) };
  }

  get isUnit(): boolean {
    return (this.token?.bases?.length ?? 0) > 1;
  }

  /** Outlines its area roughly at once, and returns what is left of the work. */
  survey(): Iterator<void> {
    if (this.surveying) return this.surveying;
    this.area = roughArea(this.leeway);
    this.surveying = exactArea(this.leeway, this.area, (area) => {
      this.area = area;
    });
    return this.surveying;
  }

  actionTo(to: string): Action {
    return action(this.verb, { ...this.given, to });
  }

  refusalAt(to: string): Refusal | undefined {
    return refusalOf(this.outfit, this.view, this.actionTo(to));
  }

  /** `reach` is how far off a gesture may be, and `facing` a heading that the player chose. */
  landingNear(wish: Point, reach: number, facing?: number): Landing {
    const { leeway } = this;
    const { radius, pitch, mayFit, fits } = leeway;
    const pull = this.isUnit ? 0 : Math.min(reach / 2, pitch * MOST_PULL);
    const contact = contactsOf({ at: wish, radius }, this.magnets, pull).slice(0, 2).find(fits);
    const found = contact ?? legalNear(wish, Math.min(reach, pitch * MOST_SLACK), mayFit, fits);
    const at = found ?? snapped(wish);
    const foe = found || facing !== undefined ? undefined : this.closingOn(wish);
    return { at, to: foe ? String(foe.tag) : spellPoint(at, facing), fits: found !== undefined };
  }

  /** Where it would stand, as if nothing broke its ranks. */
  shapeAt(at: Point): Base[] {
    const { token, leeway } = this;
    if (!token?.bases || !token.onTable) return [{ at, radius: leeway.radius }];
    return token.bases.map(({ at: [x, y], radius }) => ({
      at: [x + at[0] - token.at[0], y + at[1] - token.at[1]],
      radius,
    }));
  }

  /** Small ships are sent at an enemy by its tag. */
  private closingOn(wish: Point): Token | undefined {
    if (this.token?.heading === undefined || this.verb !== 'move') return undefined;
    return this.foes.find(({ at, radius }) => distance(at, wish) < radius);
  }
}
