// The markers that a picture needs, each with the place where it would best go.
import { best } from '../../engine/lists.ts';
import { INK } from '../../picture/palette.ts';
import { along, nearestIn } from '../../picture/plane.ts';
import { ahead, type Base, bearing, centreOf, distance, nearest, type Point, turnBetween } from '../point.ts';
import type { Token } from '../sketch.ts';
import type { Viewport } from './easel.ts';
import type { Attack, Flag, Likeness } from './likeness.ts';
import { type Badge, type Face, HARM } from './markers.ts';
import { LEAST_PIECE } from './page.ts';
import type { Preview } from './preview.ts';

/** Where a miniature's marker may go, the best first. */
const SIDES = [270, 90, 315, 45, 225, 135, 0, 180];

export interface Wish {
  readonly face: Face;
  /** Where what it marks truly is, in the picture. */
  readonly anchor: Point;
  readonly piece?: Likeness;
  /** The piece's bases in the picture, where it is drawn to scale and this only names it. */
  readonly beside?: readonly Base[];
  /** Where it would best go, if not on its anchor. */
  readonly favoured?: Point;
  /** Where on the table it stands, if lines that end there should end at it. */
  readonly place?: Point;
  readonly fighting?: boolean;
}

export interface Subject {
  readonly pieces: readonly Likeness[];
  readonly attacks: readonly Attack[];
  readonly preview: Preview;
  readonly flags: readonly Flag[];
  /** The window was not chosen to hold the preview, so what lies outside it has no marker. */
  readonly isCropped?: boolean;
  isChosen(piece: Likeness): boolean;
}

export function isLargeEnough({ miniature, bases, fate }: Likeness, { scale }: Viewport): boolean {
  const least = Math.max(LEAST_PIECE, miniature?.least ?? 0);
  return miniature !== undefined && !fate && bases.every(({ radius }) => 2 * radius * scale >= least);
}

export function faceOf(piece: Likeness, toScale: boolean, chosen: boolean): Face {
  const { tag, seat, fate, bases, loss, heading, large, health, tone } = piece;
  const text = String(tag);
  if (fate) return { kind: 'piece', text, seat, above: [fate], below: [], tone: fate === 'fallen' ? 'spent' : 'pale' };
  const above: Badge[] = [...(toScale ? (piece.miniature?.icons ?? []) : piece.icons)];
  if (bases.length > 1 && !toScale) above.push({ text: `×${bases.length}`, colour: INK });
  const below: Badge[] = [...piece.states];
  if (loss) below.unshift({ text: `−${loss}`, colour: HARM });
  return { kind: 'piece', text, seat, above, below, heading, large, health, tone, chosen };
}

/** The bearing from a piece that is farthest from all the lines that meet there. */
function quietSide({ tag, at, moved, trail }: Likeness, { pieces, attacks }: Subject): number {
  const met = attacks
    .filter(({ piece, target }) => piece === tag || target === tag)
    .flatMap(({ piece, target }) => [piece, target]);
  const others = pieces.filter((other) => other.tag !== tag && met.includes(other.tag));
  const ends = [...others.map((other) => other.at), ...(moved ? trail.slice(-2, -1) : [])];
  const clearance = (side: number): number =>
    Math.min(70, ...ends.map((end) => Math.abs(turnBetween(side, bearing(at, end)))));
  return best(SIDES, clearance)[0] ?? 0;
}

function isFighting({ tag, opponents = [] }: Likeness, { attacks }: Subject): boolean {
  return (
    opponents.length > 0 || attacks.some(({ kind, piece, target }) => kind === 'blow' && [piece, target].includes(tag))
  );
}

function wishOf(piece: Likeness, subject: Subject, viewport: Viewport, toScale: boolean): Wish[] {
  const seen = piece.bases.filter(({ at, radius }) => distance(nearestIn(viewport.window, at), at) <= radius / 2);
  // The middle of a bent line of models may lie outside it.
  const central = nearest({ at: centreOf(seen.map(({ at }) => at)), radius: 0 }, seen);
  if (!central) return [];
  const { at: anchor, radius } = viewport.base(central);
  const wish = { face: faceOf(piece, toScale, subject.isChosen(piece)), anchor, piece, place: piece.at };
  if (!toScale) return [{ ...wish, fighting: isFighting(piece, subject) }];
  const beside = piece.bases.map((base) => viewport.base(base));
  return [{ ...wish, beside, favoured: ahead(anchor, quietSide(piece, subject), radius * 0.6) }];
}

export function ghostFace({ tag, seat }: Pick<Token, 'tag' | 'seat'>): Face {
  return { kind: 'piece', text: String(tag), seat, above: [], below: [], tone: 'ghost' };
}

function previewWishes(preview: Preview, viewport: Viewport): Wish[] {
  const ghosts = preview.ghosts.map(
    ({ token, at }): Wish => ({ face: ghostFace(token), anchor: viewport.at(at), place: at }),
  );
  const proposals = preview.proposals.map(
    ({ at }, index): Wish => ({ face: { kind: 'proposal', text: String(index + 1) }, anchor: viewport.at(at) }),
  );
  const chances = [preview.sketch, ...preview.traces]
    .flatMap(({ shots = [] }) => shots)
    .filter(({ label }) => label !== '')
    .map(
      ({ from, to, label }): Wish => ({
        face: { kind: 'chance', text: label },
        anchor: viewport.at(along(from, to, 0.7)),
      }),
    );
  return [...ghosts, ...proposals, ...chances];
}

/** `miniatures` are the pieces that are drawn to scale. */
export function wishesOf(subject: Subject, viewport: Viewport, miniatures: readonly Likeness[]): Wish[] {
  const { pieces, preview, flags, isCropped } = subject;
  const isInSight = ({ anchor }: Wish): boolean =>
    !isCropped || distance(nearestIn(viewport.frame, anchor), anchor) === 0;
  return [
    ...pieces.flatMap((piece) => wishOf(piece, subject, viewport, miniatures.includes(piece))),
    ...previewWishes(preview, viewport).filter(isInSight),
    ...flags
      .filter(({ at }) => viewport.shows(at))
      .map(({ at, text, seat }): Wish => ({ face: { kind: 'flag', text, seat }, anchor: viewport.at(at) })),
  ];
}
