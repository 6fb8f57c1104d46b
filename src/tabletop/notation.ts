// Where to go, as players type it in either language, and as buttons and the log spell it.
import { sum } from '../engine/lists.ts';
import type { Leg } from './path.ts';
import { compass, type Point, snap, turnBetween } from './point.ts';
import { type Extent, nearestSpot, squareOf } from './spots.ts';

/** A point, or legs from where the piece stands. No legs means staying. */
export interface Destination {
  readonly point?: Point;
  /** Any legal spot of the point's square will do. */
  readonly roughly?: boolean;
  readonly legs?: readonly Leg[];
  readonly facing?: number;
}

const HEADINGS: readonly (readonly [RegExp, number])[] = [
  [/^(ne|northeast|nordest)$/, 45],
  [/^(se|southeast|sudest)$/, 135],
  [/^(sw|so|southwest|sudouest)$/, 225],
  [/^(nw|no|northwest|nordouest)$/, 315],
  [/^(n|north|nord)$/, 0],
  [/^(e|east|est)$/, 90],
  [/^(s|south|sud)$/, 180],
  [/^(w|o|west|ouest)$/, 270],
];
const LEFT = /^(<|l|g|left|port|gauche|babord)$/;
const RIGHT = /^(>|r|d|right|starboard|droite|tribord)$/;
const FORWARD = /^(\^|f|fwd|forwards?|ahead|straight|avant|avance[rz]?|droit)$/;
const STAY = /^(stay|hold|reste[rz]?|sur place|\^0)$/;
/** As buttons spell it, which is most of what is read. */
const SPELT_POINT = /^(\d{1,3}(?:\.\d+)?) (\d{1,3}(?:\.\d+)?)$/;
const FACING = /@|\b(?:facing|face|heading|cap)\b/;
const FILLER =
  /^(cm|in|inch|inches|ps|pas|pouces?|deg|degrees?|degres?|then|and|turn|go|to|puis|et|a|au|de|en|tout|tourne[rz]?|vers|le|x|y)$/;

function headingOf(word: string): number | undefined {
  return HEADINGS.find(([pattern]) => pattern.test(word))?.[1];
}

/** A comma is a decimal mark, unless the text has points for that or would be left with one number. */
function numbersIn(text: string, pair: boolean): number[] {
  const decimal = text.includes('.') ? [] : (text.match(/\d+(,\d+)?/g) ?? []);
  const found = decimal.length > (pair ? 1 : 0) ? decimal : (text.match(/\d*\.?\d+/g) ?? []);
  return found.map((number) => Number(number.replace(',', '.')));
}

function readLegs(words: readonly string[], numbers: readonly number[], heading: number): Leg[] | undefined {
  const legs: Leg[] = [];
  let facing = heading;
  let turn = 0;
  for (const [at, word] of words.entries()) {
    const number = numbers[at] ?? 0;
    const absolute = headingOf(word);
    if (LEFT.test(word) || RIGHT.test(word)) turn += LEFT.test(word) ? -number : number;
    else if (absolute !== undefined || FORWARD.test(word)) {
      turn = absolute === undefined ? turn : turnBetween(facing, absolute);
      legs.push({ turn, length: number });
      facing += turn;
      turn = 0;
    } else return undefined;
  }
  return turn === 0 ? legs : [...legs, { turn, length: 0 }];
}

function wordsIn(text: string): string[] {
  const words = text.replace(/\bl['’]/g, '').match(/[a-z]+|[<>^]/g) ?? [];
  return words.filter((word) => !FILLER.test(word));
}

/** Without accents or capitals, and with `north east` as one word. */
export function plain(typed: string): string {
  return typed
    .normalize('NFKD')
    .replace(/\p{M}|\p{Cf}/gu, '')
    .toLowerCase()
    .replace(/(north|south|nord|sud)[\s-]+(?=east|west|est|ouest)/g, '$1');
}

function readPlace(text: string, { square }: Extent, heading: number): Destination | undefined {
  if (STAY.test(text)) return { legs: [] };
  const [, letter, row] = /^([a-z])[\s-]*(\d{1,2})$/.exec(text) ?? [];
  if (letter) return { point: [(letter.charCodeAt(0) - 96.5) * square, (Number(row) - 0.5) * square], roughly: true };
  const words = wordsIn(text);
  const numbers = numbersIn(text, words.length === 0);
  const hasNegative = /(^|\s)[-−]\d/.test(text);
  if (hasNegative || numbers.some((number) => number > 1000)) return undefined;
  if (words.length === 0) {
    const [x = 0, y = 0] = numbers;
    return numbers.length === 2 ? { point: [snap(x), snap(y)] } : undefined;
  }
  const legs = words.length === numbers.length ? readLegs(words, numbers, heading) : undefined;
  return legs && { legs };
}

/** Undefined if the text is none of: `K12`, `45,5 30`, `left 45 forward 20`, `north 6`, `stay`; then perhaps `facing 90`. */
export function readDestination(typed: string, extent: Extent, heading = 0): Destination | undefined {
  if (typed.length > 200) return undefined;
  const [, x, y] = SPELT_POINT.exec(typed) ?? [];
  if (x && y) return { point: [snap(Number(x)), snap(Number(y))] };
  const parts = plain(typed).split(FACING);
  const [text = '', face] = parts.map((part) => part.trim());
  if (face === undefined) return readPlace(text, extent, heading);
  const facing = headingOf(wordsIn(face)[0] ?? '') ?? numbersIn(face, false)[0];
  if (facing === undefined || parts.length > 2) return undefined;
  const place = text === '' ? { legs: [] } : readPlace(text, extent, heading);
  return place && { ...place, facing: compass(facing) };
}

/** Whether a path is all turns and runs. Compass legs come to other turns from another heading. */
export function isRelative(text: string, extent: Extent): boolean {
  const spelt = (heading: number): string => spellLegs(readDestination(text, extent, heading)?.legs ?? []);
  return spelt(0) === spelt(90);
}

/** The heading of a piece that is put down: as it is told to face, or else after the path's turns to left and right. */
export function headingMeant(extent: Extent, text: string, heading: number): number {
  const { facing, legs = [] } = readDestination(text, extent, heading) ?? {};
  const turns = isRelative(text, extent) ? legs.map(({ turn }) => turn) : [];
  return facing ?? snap(compass(heading + sum(turns)));
}

export function spellPoint([x, y]: Point, facing?: number): string {
  return `${snap(x)} ${snap(y)}${facing === undefined ? '' : ` @${Math.round(compass(facing))}`}`;
}

/** A point for each model of a unit, in the unit's order: `12.5 40/13.5 40`. */
export function spellPosts(posts: readonly Point[]): string {
  return posts.map((post) => spellPoint(post)).join('/');
}

/** Undefined for any other text. */
export function readPosts(text: unknown): Point[] | undefined {
  const posts = String(text)
    .split('/')
    .map((post) => /^\s*(-?\d{1,4}(?:\.\d+)?) (-?\d{1,4}(?:\.\d+)?)\s*$/.exec(post));
  if (posts.length < 2 || posts.includes(null)) return undefined;
  return posts.map((post) => [snap(Number(post?.[1])), snap(Number(post?.[2]))]);
}

/** Turns are spelt to a tenth of a degree. */
export function spelledTurn(turn: number): number {
  return (Math.sign(turn) * Math.round(Math.abs(turn) * 10)) / 10;
}

export function spellLegs(legs: readonly Leg[]): string {
  const parts = legs.flatMap(({ turn, length }) => {
    const degrees = Math.abs(spelledTurn(turn));
    return [
      ...(degrees > 0 ? [`${turn < 0 ? '<' : '>'}${degrees}`] : []),
      ...(snap(length) > 0 ? [`^${snap(length)}`] : []),
    ];
  });
  return parts.join(' ') || '^0';
}

/** The point itself; or for a square, the legal spot nearest its middle, if there is one. */
export function spotMeant(
  extent: Extent,
  point: Point,
  roughly: boolean | undefined,
  isLegal: (spot: Point) => boolean,
): Point {
  const inSquare = (spot: Point): boolean => squareOf(extent, spot) === squareOf(extent, point) && isLegal(spot);
  return (roughly && nearestSpot(point, extent.square * 0.71, extent.square / 10, inSquare)) || point;
}
