// Our own icons: bold silhouettes, made to be told apart at ten pixels.
import { upTo } from '../../engine/lists.ts';
import type { Context } from '../../picture/canvas.ts';
import { stampIfKept } from '../../picture/layers.ts';
import { GOLD, INK, WHITE } from '../../picture/palette.ts';
import { fill, stroke, trace } from '../../picture/pen.ts';
import { around } from '../../picture/plane.ts';
import { ahead, type Point } from '../point.ts';

/** An area, or a line where it has a width. An icon spans -50 to 50 each way. */
interface Part {
  readonly points: readonly Point[];
  readonly width?: number;
}

interface Design {
  readonly colour: string;
  readonly parts: readonly Part[];
  /** In ink, over the parts. */
  readonly details?: readonly Part[];
}

const OUTLINE = 17;
const STEEL = '#f2f5f7';
const LEAF = '#b8f0a0';
const AMBER = '#ffb347';
const VIOLET = '#dcb8ff';
const ICE = '#a8e4ff';

export function pointsOf(list: string): Point[] {
  return list.split(' ').map((pair) => pair.split(',').map(Number) as unknown as Point);
}

const area = (list: string): Part => ({ points: pointsOf(list) });
const line = (width: number, list: string): Part => ({ points: pointsOf(list), width });

function arc(centre: Point, radius: number, from: number, to: number): Point[] {
  return upTo(17).map((step) => ahead(centre, from + ((to - from) * step) / 16, radius));
}

const dot = (centre: Point, radius: number): Part => ({ points: arc(centre, radius, 0, 360) });

function star(rays: number, inner: number): Part {
  return { points: upTo(rays * 2).map((at) => ahead([0, 2], (at * 180) / rays, at % 2 ? inner : 50)) };
}

/** A plate with a Roman numeral. */
function numeral(count: number): Design {
  const half = 16 + count * 9;
  const bars = upTo(count).map((at) => (at - (count - 1) / 2) * 21);
  const serifs = [-25, 25].map((y) => line(9, `${11 - half},${y} ${half - 11},${y}`));
  return {
    colour: STEEL,
    parts: [area(`${-half},-40 ${half},-40 ${half},40 ${-half},40`)],
    details: [...bars.map((x) => line(11, `${x},-22 ${x},22`)), ...serifs],
  };
}

function chevrons(count: number): Design {
  const tips = upTo(count).map((at) => (at - (count - 1) / 2) * 25 + 9);
  return { colour: ICE, parts: tips.map((x) => line(11, `${x - 18},-28 ${x},0 ${x - 18},28`)) };
}

const STAR: Design = { colour: GOLD, parts: [star(5, 23)] };
const SHIELD: Design = { colour: ICE, parts: [area('0,-46 38,-34 36,8 22,32 0,48 -22,32 -36,8 -38,-34')] };
const FLAME: Design = {
  colour: '#ff7a3a',
  parts: [area('4,-50 26,-18 38,12 30,36 10,48 -14,48 -34,32 -38,6 -26,-22 -14,-4 -12,-28')],
};
const HELMET: Design = {
  colour: STEEL,
  parts: [{ points: [...arc([0, 4], 39, -90, 90), ...pointsOf('50,20 50,30 -50,30 -50,20')] }],
  details: [line(7, '-38,10 38,10')],
};

const DESIGNS = {
  leader: { colour: GOLD, parts: [area('-40,36 -48,-30 -22,-2 0,-42 22,-2 48,-30 40,36')] },
  hero: STAR,
  shooter: {
    colour: LEAF,
    parts: [
      { points: arc([-14, 14], 44, -32, 122), width: 14 },
      line(5, '-37,-23 23,37'),
      line(10, '-36,36 30,-30'),
      area('50,-50 42,-16 16,-42'),
    ],
  },
  brawler: {
    colour: STEEL,
    parts: [area('48,-48 44,-24 -6,24 -24,6 24,-44'), line(13, '-34,-4 4,34'), line(14, '-16,16 -40,40')],
  },
  large: {
    colour: AMBER,
    parts: [area('-44,-48 -30,-22 -16,-18 16,-18 30,-22 44,-48 50,-14 30,4 26,26 14,46 -14,46 -26,26 -30,4 -50,-14')],
    details: [dot([-12, 8], 7), dot([12, 8], 7)],
  },

  character: STAR,
  infantry: HELMET,
  heavy: {
    colour: AMBER,
    parts: [line(25, '-26,2 38,-28'), line(12, '-8,18 -44,40'), dot([0, 20], 25)],
    details: [dot([0, 20], 9)],
  },
  vehicle: {
    colour: STEEL,
    parts: [line(32, '-33,20 33,20'), area('-30,4 -24,-28 10,-28 20,4'), line(11, '0,-16 46,-20')],
    details: [dot([-30, 21], 7), dot([0, 21], 7), dot([30, 21], 7)],
  },
  logistics: {
    colour: LEAF,
    parts: [line(21, '-36,36 10,-10'), area('-6,-30 10,-46 30,-48 14,-28 18,-18 28,-14 48,-30 46,-10 30,6 6,6 -6,-6')],
  },
  building: {
    colour: '#d5d2c6',
    parts: [area('-48,36 -42,-10 -22,-32 22,-32 42,-10 48,36')],
    details: [line(14, '-20,0 20,0')],
  },
  psyker: { colour: VIOLET, parts: [area('18,-50 -34,10 -6,10 -18,50 34,-12 6,-12')] },

  'class-1': numeral(1),
  'class-2': numeral(2),
  'class-3': numeral(3),
  ship: { colour: ICE, parts: [area('0,-50 32,-4 12,-4 14,46 -14,46 -12,-4 -32,-4')] },
  fighter: { colour: STEEL, parts: [area('0,-50 34,36 0,16 -34,36')] },
  station: { colour: STEEL, parts: [{ points: arc([0, 0], 38, 0, 360), width: 15 }, dot([0, 0], 13)] },
  'speed-1': chevrons(1),
  'speed-2': chevrons(2),
  'speed-3': chevrons(3),
  'speed-4': chevrons(4),

  mounted: {
    colour: '#d9b98a',
    parts: [area('-4,-50 4,-36 26,-24 40,6 42,46 -20,46 -14,22 2,2 -14,2 -34,14 -46,0 -22,-30')],
    details: [dot([-12, -18], 5)],
  },
  down: { colour: AMBER, parts: [area('-15,-46 15,-46 15,-16 38,-16 0,22 -38,-16 -15,-16'), line(13, '-40,40 40,40')] },
  stunned: { colour: '#ffe45e', parts: [line(19, '-28,-33 28,-33 -28,33 28,33')] },
  hidden: {
    colour: STEEL,
    parts: [{ points: [...arc([0, 24], 55, -64, 64), ...arc([0, -24], 55, 116, 244)] }],
    details: [dot([0, 0], 17), line(11, '-34,36 34,-36')],
  },
  fleeing: { colour: WHITE, parts: [line(11, '-32,44 -32,-42'), area('-32,-44 4,-38 44,-44 44,8 4,14 -32,8')] },
  burning: FLAME,
  crippled: FLAME,
  entangled: {
    colour: '#d9b98a',
    parts: [-18, 18].flatMap((at) => [line(11, `${at},-42 ${at},42`), line(11, `-42,${at} 42,${at}`)]),
  },
  warded: SHIELD,
  fortified: SHIELD,
  enchanted: { colour: VIOLET, parts: [star(4, 17)] },
  card: { colour: GOLD, parts: [area('-24,-46 38,-36 24,46 -38,36')], details: [area('3,-20 15,2 -3,20 -15,-2')] },
  laden: { ...HELMET, colour: ICE },
  acted: { colour: '#5fe896', parts: [line(22, '-36,4 -12,30 36,-30')] },
  fallen: {
    colour: WHITE,
    parts: [dot([0, -9], 40), area('-22,10 22,10 22,46 -22,46')],
    details: [dot([-17, -4], 12), dot([17, -4], 12), line(6, '-8,32 -8,46'), line(6, '8,32 8,46')],
  },
  gone: { colour: LEAF, parts: [area('-46,-15 2,-15 2,-40 48,0 2,40 2,15 -46,15')] },
} satisfies Record<string, Design>;

export type Icon = keyof typeof DESIGNS;

export const ICONS = Object.keys(DESIGNS) as Icon[];

/** These point the way that their piece does. */
const TURNING: readonly Icon[] = ['ship', 'fighter'];

/** In degrees, of which it takes few enough to be stamped. */
export function turnOf(icon: Icon, heading = 0): number {
  return TURNING.includes(icon) ? Math.round(heading / 5) * 5 : 0;
}

function drawParts(context: Context, parts: readonly Part[], colour: string, grown: number): void {
  for (const { points, width } of parts) {
    trace(context, [points], width === undefined);
    if (width === undefined) fill(context, colour);
    if (width !== undefined || grown > 0) stroke(context, colour, (width ?? 0) + grown);
  }
}

/** Its outline takes it a tenth beyond `size` on each side. */
export function drawIcon(context: Context, icon: Icon, at: Point, size: number, heading = 0): void {
  const { colour, parts, details = [] }: Design = DESIGNS[icon];
  const turn = turnOf(icon, heading);
  const ink = (onto: Context, centre: Point): void => {
    onto.save();
    onto.translate(...centre);
    onto.rotate((turn * Math.PI) / 180);
    onto.scale(size / 100, size / 100);
    drawParts(onto, parts, INK, OUTLINE);
    drawParts(onto, parts, colour, 0);
    drawParts(onto, details, INK, 0);
    onto.restore();
  };
  stampIfKept(context, `${icon} ${size} ${turn}`, at, around([0, 0], size * 1.25), ink);
}
