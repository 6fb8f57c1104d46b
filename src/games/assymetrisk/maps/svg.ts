// SVG: each named shape is a territory, as is a named group of nameless shapes. The groups around them are continents.
import type { Element } from '@xmldom/xmldom';
import { must } from '../../../engine/lists.ts';
import { requireWithin } from '../../../files/limits.ts';
import { boundsOf, cornersOf, grown, type Point, type Rect, sizeOf } from '../../../picture/plane.ts';
import { documentOf, textUnder } from './document.ts';
import type { Feature, Layer } from './features.ts';
import { landArea } from './outlines.ts';
import { type Caption, type Figure, type Holder, SvgDrawing } from './svg-drawing.ts';
import { encloses } from './svg-geometry.ts';
import { dataOf, identityOf, nameOfElement } from './svg-names.ts';
import { maps } from './words.ts';

const BACKDROP =
  /(^|[\W_])(background|bg|backdrop|sea|oceans?|water|frame|border|fond|mer|océans?|eau|cadre)($|[\W_])/i;

/** A figure and what names it. */
interface Part {
  readonly figure: Figure;
  readonly holders: readonly Holder[];
}

function boundsOfFigure({ shape }: Figure): Rect {
  return boundsOf(shape.flat(2));
}

/** A sea or a frame that reaches round everything else. */
function backdropsAmong(figures: readonly Figure[]): Figure[] {
  const looksIt = ({ element, isFilled, holders }: Figure): boolean => {
    const own = holders.at(-1);
    return element.tagName === 'rect' || !isFilled || own?.element !== element || BACKDROP.test(own.name);
  };
  const whole = boundsOf(figures.map(boundsOfFigure).flatMap(cornersOf));
  const [left, top, right, bottom] = grown(whole, -Math.min(...sizeOf(whole)) * 0.05);
  const spans = (figure: Figure): boolean => {
    const bounds = boundsOfFigure(figure);
    return bounds[0] <= left && bounds[1] <= top && bounds[2] >= right && bounds[3] >= bottom;
  };
  const backdrops = figures.filter((figure) => spans(figure) && looksIt(figure));
  return figures.length - backdrops.length > 1 ? backdrops : [];
}

function isOn({ shape }: Figure, point: Point): boolean {
  return shape.some((polygon) => polygon.filter((ring) => encloses(ring, point)).length === 1);
}

/** A nameless shape takes the first text that is written on it, and on no smaller shape. */
function captioned(figures: readonly Figure[], captions: readonly Caption[]): Part[] {
  const isNameless = ({ element, holders }: Figure): boolean => holders.at(-1)?.element !== element;
  const smallestFirst = figures
    .map((figure) => ({ figure, area: landArea(figure.shape), bounds: boundsOfFigure(figure) }))
    .sort((a, b) => a.area - b.area);
  const names = new Map<Figure, string>();
  for (const { text, point } of figures.some(isNameless) ? captions : []) {
    const [x, y] = point;
    const under = smallestFirst.find(
      ({ figure, bounds }) =>
        x >= bounds[0] && y >= bounds[1] && x <= bounds[2] && y <= bounds[3] && isOn(figure, point),
    )?.figure;
    if (under && isNameless(under) && !names.has(under)) names.set(under, text);
  }
  // A group of several shapes with one text on it is a territory with its label, not a continent.
  const texts = new Map<Holder | undefined, number>();
  for (const { holders } of names.keys()) texts.set(holders.at(-1), (texts.get(holders.at(-1)) ?? 0) + 1);
  return figures.map((figure) => {
    const { element, holders } = figure;
    const name = names.get(figure);
    const isOwn = name !== undefined && (holders.length === 0 || texts.get(holders.at(-1)) !== 1);
    return { figure, holders: isOwn ? [...holders, { name, element }] : holders };
  });
}

function featureOf(parts: readonly Part[]): Feature {
  const { holders } = must(parts[0], 'part');
  const own = must(holders.at(-1), 'holder');
  // An outline drawn again over its fill would cancel it out.
  const filled = parts.filter(({ figure }) => figure.isFilled);
  const shapes = new Map(
    (filled.length > 0 ? filled : parts).map(({ figure }) => [String(boundsOfFigure(figure)), figure.shape]),
  );
  const data = Object.entries(dataOf(own.element)).filter(([key]) => key !== 'name');
  return {
    properties: { name: own.name, ...Object.fromEntries(data), folder: holders.at(-2)?.name },
    shape: [...shapes.values()].flat(),
  };
}

/** Parts of one name in one group are one territory, unless their ids differ. A nameless shape beside named ones is in none. */
function territoriesOf(parts: readonly Part[]): Part[][] {
  const groups = new Set<Element>(parts.flatMap(({ holders }) => holders.slice(0, -1).map(({ element }) => element)));
  const territories = new Map<string, Part[]>();
  for (const part of parts) {
    const own = part.holders.at(-1);
    if (!own || groups.has(own.element)) continue;
    const key = JSON.stringify([own.name, identityOf(own.element), part.holders.at(-2)?.name]);
    const known = territories.get(key) ?? [];
    known.push(part);
    territories.set(key, known);
  }
  return [...territories.values()];
}

export function readSvg(text: string): Layer {
  const document = documentOf(text);
  const root = must(document.documentElement, 'root');
  const drawing = new SvgDrawing(document);
  if (drawing.figures.length === 0) maps.refuse('svg-empty');
  const backdrops = new Set(backdropsAmong(drawing.figures));
  const figures = drawing.figures.filter((figure) => !backdrops.has(figure));
  const territories = territoriesOf(captioned(figures, drawing.captions));
  const isNamed = territories.length > 1;
  requireWithin('territories', isNamed ? territories.length : figures.length);
  const decorations = isNamed ? figures.length - territories.flat().length : 0;
  const backdropNames = [...backdrops].map(({ element }) => nameOfElement(element) ?? `<${element.tagName}>`);
  return {
    features: isNamed ? territories.map(featureOf) : figures.map(({ shape }) => ({ properties: {}, shape })),
    name: textUnder(root, 'title'),
    space: 'screen',
    warnings: [
      ...backdropNames.slice(0, 1).map((name) => maps.remark('backdrop', { name })),
      ...(decorations > 0 ? [maps.remark('unnamed', { count: decorations })] : []),
    ],
  };
}
