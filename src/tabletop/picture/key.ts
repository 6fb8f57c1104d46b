// The key: only what this picture shows, the least obvious first.
import type { Context } from '../../picture/canvas.ts';
import { stampIfKept } from '../../picture/layers.ts';
import { MIST } from '../../picture/palette.ts';
import { widthOf, write } from '../../picture/pen.ts';
import type { Rect } from '../../picture/plane.ts';
import type { Language } from '../../text/language.ts';
import type { Point } from '../point.ts';
import type { Composition } from './composition.ts';
import { drawIcon, ICONS, type Icon } from './icons.ts';
import { drawCombat, drawMove, drawShell, drawShot } from './last-turn.ts';
import { drawHealth, drawMarker, drawPlate, HARM } from './markers.ts';
import { type Key, words } from './words.ts';

export const KEY_LINE = 42;
const LETTERING = { size: 29, colour: MIST, weight: 'medium' } as const;
const ICON = 32;
const STROKE = 46;
const GAP = 7;
const BETWEEN = 20;
const ENTRY_BOUNDS: Rect = [-34, -30, 34, 30];

interface Entry {
  readonly word: Key;
  /** Whose colour it has. */
  readonly seat?: number | null;
  readonly width: number;
  draw(context: Context, middle: Point): void;
}

/** Icons that one entry explains. */
const ALIKE: Partial<Record<Icon, Icon>> = {
  'class-1': 'class-2',
  'class-3': 'class-2',
  'speed-1': 'speed-2',
  'speed-3': 'speed-2',
  'speed-4': 'speed-2',
};

function iconEntries({ markers }: Composition): Entry[] {
  const onModels = markers.flatMap(({ piece, beside = [] }) => (beside.length > 1 ? (piece?.icons ?? []) : []));
  const onMarkers = markers.flatMap(({ face }) => (face.kind === 'piece' ? [...face.above, ...face.below] : []));
  const badges = [...onModels, ...onMarkers];
  const shown = new Set(badges.map((badge) => (typeof badge === 'string' ? (ALIKE[badge] ?? badge) : undefined)));
  return ICONS.flatMap((icon) =>
    shown.has(icon) && words.has(icon)
      ? [{ word: icon, width: ICON, draw: (context, at) => drawIcon(context, icon, at, ICON) }]
      : [],
  );
}

function strokeEntries({ pieces, attacks, markers }: Composition): Entry[] {
  const end = ([x, y]: Point, side: number) => ({ at: [x + (side * STROKE) / 2, y] as const, radius: 0 });
  const mover = pieces.find(({ moved, trail }) => moved && trail.length > 1);
  const faces = markers.flatMap(({ face }) => (face.kind === 'piece' ? [face] : []));
  const ghost = faces.find(({ tone }) => tone === 'ghost');
  const hasShot = (hit: boolean): boolean => attacks.some((each) => each.kind === 'shot' && each.hit === hit);
  const hasCombat =
    attacks.some(({ kind }) => kind === 'blow') || markers.some(({ piece }) => piece?.opponents?.length);
  const entry = (word: Key, shown: unknown, draw: Entry['draw'], seat?: number | null): Entry[] =>
    shown ? [{ word, seat, width: STROKE, draw }] : [];
  return [
    ...entry('hit', hasShot(true), (context, at) => drawShot(context, end(at, -1), end(at, 1), true)),
    ...entry('miss', hasShot(false), (context, at) => drawShot(context, end(at, -1), end(at, 1), false)),
    ...entry(
      'artillery',
      attacks.some(({ kind }) => kind === 'shell'),
      (context, [x, y]) => drawShell(context, { at: [x + 16, y + 19], radius: 0 }, 34),
    ),
    ...entry('combat', hasCombat, (context, at) =>
      drawCombat(context, { ...end(at, -1), radius: 14 }, { ...end(at, 1), radius: 14 }),
    ),
    ...entry(
      'move',
      mover,
      (context, at) => drawMove(context, mover?.seat ?? null, end(at, -0.8).at, [], end(at, 1)),
      mover?.seat,
    ),
    ...entry(
      'loss',
      markers.some(({ piece }) => piece?.loss && !piece.fate),
      (context, at) => drawPlate(context, '−1', HARM, at, 25),
    ),
    ...entry(
      'planned',
      ghost,
      (context, at) => ghost && drawMarker(context, { ...ghost, text: '' }, at, 16),
      ghost?.seat,
    ),
    ...entry(
      'health',
      faces.some(({ health }) => health),
      (context, [x, y]) => drawHealth(context, 2, 3, [x, y - 5], 22),
    ),
  ];
}

/** An entry, with its words and how far along its line it starts. */
type KeyLine = (Entry & { readonly text: string; readonly start: number })[];

export function keyLines(context: Context, composition: Composition, language: Language, room: number): KeyLine[] {
  const say = words.in(language);
  const lines: KeyLine[] = [];
  let start = Infinity;
  for (const entry of [...iconEntries(composition), ...strokeEntries(composition)]) {
    const text = say(entry.word);
    const length = entry.width + GAP + widthOf(context, text, LETTERING.size, LETTERING.weight);
    if (start + length > room) {
      lines.push([]);
      start = 0;
    }
    lines.at(-1)?.push({ ...entry, text, start });
    start += length + BETWEEN;
  }
  return lines;
}

export function drawKey(context: Context, lines: readonly KeyLine[], [left, top]: Point): void {
  for (const [index, line] of lines.entries()) {
    const y = top + (index + 0.5) * KEY_LINE;
    for (const { word, seat, text, start, width, draw } of line) {
      stampIfKept(context, `key ${word} ${seat}`, [left + start + width / 2, y], ENTRY_BOUNDS, draw);
      write(context, text, [left + start + width + GAP, y], LETTERING);
    }
  }
}
