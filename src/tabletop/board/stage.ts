// The still layer, which is the picture that Discord gets seen through the page's camera, and what is where on it.

import type { Action } from '../../engine/decision.ts';
import { best } from '../../engine/lists.ts';
import type { Camera, Pointer } from '../../picture/board.ts';
import type { Context } from '../../picture/canvas.ts';
import { NIGHT } from '../../picture/palette.ts';
import { fill, traceCard } from '../../picture/pen.ts';
import { grown, nearestIn, overlap, type Rect, sizeOf } from '../../picture/plane.ts';
import type { Proposal } from '../offers.ts';
import { drawAction } from '../picture/action.ts';
import { type Composition, layOutThrough, type Marker } from '../picture/composition.ts';
import { Easel } from '../picture/easel.ts';
import { wholeOf } from '../picture/framing.ts';
import { radiusOf } from '../picture/markers.ts';
import { drawReach } from '../picture/marks.ts';
import { RIM } from '../picture/page.ts';
import { previewOf } from '../picture/preview.ts';
import { drawRulers, drawSquares } from '../picture/rulers.ts';
import { type Base, basesOf, gap, leastGap, type Point } from '../point.ts';
import { unitName } from '../words/units.ts';
import type { Reading } from './reading.ts';

/** A picture's pixels to one of the page's. Markers keep their size on the screen, whatever the zoom. */
const FINE = { narrow: 2.3, wide: 1.9 };
const WIDE_FROM = 640;
const LOOK: Action = { verb: 'look', args: {} };

export type Pane = Pick<Camera, 'window' | 'frame'>;

/** Draws in a picture's pixels. */
export function paint(context: Context, { window, frame }: Pane, draw: (easel: Easel) => void): void {
  const fine = Math.min(frame[2], frame[3]) >= WIDE_FROM ? FINE.wide : FINE.narrow;
  context.save();
  context.scale(1 / fine, 1 / fine);
  draw(new Easel(context, window, [0, 0, frame[2] * fine, frame[3] * fine]));
  context.restore();
}

/** The same easel, for a part of its window. */
function cropped(easel: Easel, to: Rect, spare = 0): Easel {
  const window = grown(easel.window, spare / easel.scale);
  const from = nearestIn(window, [to[0], to[1]]);
  const until = nearestIn(window, [to[2], to[3]]);
  return new Easel(easel.context, [...from, ...until], [...easel.at(from), ...easel.at(until)]);
}

/** A piece under the pointer. */
export interface Hit {
  readonly tag: number;
  /** From its bases, and from those or its marker. Negative on them. */
  readonly fromBase: number;
  readonly apart: number;
}

/** The still layer as it was last drawn. */
export interface Shown {
  readonly composition: Composition;
  /** The markers of the pieces in play. */
  readonly byTag: ReadonlyMap<string, readonly Marker[]>;
  readonly camera: Camera;
  readonly context: Context;
  readonly key: readonly unknown[];
}

function byTagIn({ markers }: Composition): Shown['byTag'] {
  const byTag = new Map<string, Marker[]>();
  for (const marker of markers.filter(({ face, piece }) => face.kind === 'piece' && !piece?.fate))
    byTag.set(marker.face.text, [...(byTag.get(marker.face.text) ?? []), marker]);
  return byTag;
}

export class Stage {
  shown: Shown | undefined;
  /** While they are animated, these are left out, and so are the last turn's marks. */
  travellers: ReadonlySet<number> | undefined;

  private readonly drawn = new WeakMap<Camera, Shown>();

  constructor(private readonly read: () => Reading) {}

  key(): readonly unknown[] {
    const reading = this.read();
    const { scene, plan, begun } = reading.desk;
    return [reading, scene, plan, begun, this.travellers];
  }

  draw(context: Context, camera: Camera): void {
    const { outfit, desk, view, now, sheet } = this.read();
    const { painter, planner, unit } = outfit;
    const { table } = view;
    const lens = { begun: desk.begun ?? (now.decision && LOOK), planned: sheet.traces };
    const scene = { ...desk.scene, lens };
    const whole = wholeOf(table);
    if (!overlap(whole, camera.window)) return;
    paint(context, camera, (easel) => {
      const ground = cropped(easel, whole, 2 * RIM);
      const [left, top, right, bottom] = grown(ground.frame, RIM + 4);
      traceCard(context, [left, top], right - left, bottom - top, 18);
      fill(context, NIGHT);
      drawRulers(ground, table, unitName(unit, scene.language), undefined);
      const composition = layOutThrough(cropped(easel, whole), painter, scene, previewOf(planner, view, lens));
      context.save();
      context.beginPath();
      context.rect(ground.frame[0], ground.frame[1], ...sizeOf(ground.frame));
      context.clip();
      painter.ground(ground, scene);
      drawSquares(ground, table, painter.gridColour);
      // The legal area is the moving layer's.
      drawReach(ground, { ...composition.preview.sketch, isLegal: undefined });
      painter.fixtures(ground, scene);
      context.restore();
      drawAction(ground, this.withoutTravellers(composition));
      this.drawn.set(camera, { composition, byTag: byTagIn(composition), camera, context, key: this.key() });
    });
  }

  /** The page also draws a backdrop, through another camera than the player's. */
  lookThrough(camera: Camera): Shown | undefined {
    this.shown = this.drawn.get(camera) ?? this.shown;
    return this.shown;
  }

  /** Where it can be tapped: on its miniature, or at its marker, which a crowd may have moved aside. */
  handleOf(tag: number, at: Point): Point {
    const [marker] = best(this.markersOf(tag), (each) => -gap(this.baseOf(each), { at, radius: 0 }));
    return marker && !marker.beside ? this.baseOf(marker).at : at;
  }

  /** A marker is seen over the bases, so it is hit first. */
  pieceAt({ at, reach }: Pointer): Hit | undefined {
    const reading = this.read();
    const point = { at, radius: 0 };
    const hits = reading.tokens.map((token) => {
      const tag = Number(token.tag);
      const bases = [...(token.onTable ? basesOf(token) : []), ...(reading.postureOf(tag)?.bases ?? [])];
      const fromBase = leastGap(point, bases);
      const markers = this.markersOf(tag).map((marker) => this.baseOf(marker));
      const fromMarker = leastGap(point, markers);
      return { tag, fromBase, fromMarker, apart: Math.min(fromBase, fromMarker) };
    });
    const covered = hits.filter(({ fromMarker }) => fromMarker <= 0);
    const near = hits.filter(({ apart }) => apart <= reach);
    return best(covered, ({ fromMarker }) => -fromMarker)[0] ?? best(near, ({ apart }) => -apart)[0];
  }

  /** One of the numbered places that the panel proposes. */
  proposalAt({ at }: Pointer): Proposal | undefined {
    const isHit = (marker: Marker): boolean =>
      marker.face.kind === 'proposal' && gap(this.baseOf(marker), { at, radius: 0 }) <= 0;
    const marker = this.current()?.composition.markers.find(isHit);
    return marker && this.current()?.composition.preview.proposals[Number(marker.face.text) - 1];
  }

  /** Its own, and its ghost's. */
  markersOf(tag: number): readonly Marker[] {
    return this.current()?.byTag.get(String(tag)) ?? [];
  }

  /** On the table. */
  baseOf({ at: [x, y], face }: Marker): Base {
    const { viewport, size } = this.shown?.composition ?? {};
    if (!viewport || !size) return { at: [x, y], radius: 0 };
    const { window, frame, scale } = viewport;
    const at: Point = [window[0] + (x - frame[0]) / scale, window[1] + (y - frame[1]) / scale];
    return { at, radius: (radiusOf(face, size) * 1.1) / scale };
  }

  /** Undefined if something has changed since it was drawn. */
  private current(): Shown | undefined {
    const isCurrent = this.key().every((part, index) => part === this.shown?.key[index]);
    return isCurrent ? this.shown : undefined;
  }

  private withoutTravellers(composition: Composition): Composition {
    const { travellers } = this;
    if (!travellers) return composition;
    const markers = composition.markers.filter(({ piece }) => !piece || !travellers.has(piece.tag));
    return { ...composition, markers, pieces: [], attacks: [] };
  }
}
