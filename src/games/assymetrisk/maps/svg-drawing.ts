// What an SVG shows: its closed shapes and its texts, each where the page has it.
import type { Document, Element } from '@xmldom/xmldom';
import { must } from '../../../engine/lists.ts';
import { requireWithin } from '../../../files/limits.ts';
import type { Point } from '../../../picture/plane.ts';
import { childrenOf } from './document.ts';
import type { Shape } from './outlines.ts';
import {
  IDENTITY,
  lengthOf,
  type Matrix,
  matrixOf,
  nested,
  numbersIn,
  pathOf,
  placed,
  Tracer,
} from './svg-geometry.ts';
import { nameOfElement } from './svg-names.ts';

const CONTAINERS = ['svg', 'g', 'a', 'switch'];
const USUAL_PAGE = 1000;
const LONGEST_STYLE_SHEET = 100_000;

/** A named element, which may hold others. */
export interface Holder {
  readonly name: string;
  readonly element: Element;
}

export interface Figure {
  readonly element: Element;
  readonly shape: Shape;
  readonly isFilled: boolean;
  /** The outermost first. The last is the element itself, if it has a name. */
  readonly holders: readonly Holder[];
}

export interface Caption {
  readonly text: string;
  readonly point: Point;
}

interface Setting {
  readonly matrix: Matrix;
  readonly fill?: string;
  readonly holders: readonly Holder[];
  readonly depth: number;
}

/** The declarations for each plain `.class`, as Illustrator writes them. */
function classesIn(document: Document): Map<string, string> {
  const sheet = [...document.getElementsByTagName('style')].map((style) => style.textContent).join('');
  const classes = new Map<string, string>();
  for (const rule of sheet.slice(0, LONGEST_STYLE_SHEET).split('}')) {
    const [selectors = '', declarations = ''] = rule.split('{');
    for (const selector of selectors.split(',').map((each) => each.trim()))
      classes.set(selector, `${declarations.slice(0, 500)};${classes.get(selector)?.slice(0, 500) ?? ''}`);
  }
  return classes;
}

function pageSizeOf(root: Element): number {
  const [, , width = lengthOf(root, 'width'), height = lengthOf(root, 'height')] = numbersIn(
    root.getAttribute('viewBox'),
  );
  const size = Math.max(width, height);
  return size > 0 && size < 1e12 ? size : USUAL_PAGE;
}

export class SvgDrawing {
  readonly figures: Figure[] = [];
  readonly captions: Caption[] = [];
  private readonly classes: ReadonlyMap<string, string>;
  private readonly byId: ReadonlyMap<string, Element>;
  private readonly tracer: Tracer;
  private visits = 0;

  constructor(document: Document) {
    const root = must(document.documentElement, 'root');
    const elements = [...document.getElementsByTagName('*')];
    this.byId = new Map(elements.map((element) => [`#${element.getAttribute('id')}`, element]));
    this.classes = classesIn(document);
    this.tracer = new Tracer(pageSizeOf(root));
    const page = { matrix: IDENTITY, fill: this.styleOf(root, 'fill'), holders: [], depth: 0 };
    for (const child of childrenOf(root)) this.visit(child, page);
  }

  private styleOf(element: Element, property: 'fill' | 'display' | 'visibility'): string | undefined {
    const names = element.getAttribute('class')?.slice(0, 500).split(' ') ?? [];
    const rules = [element.getAttribute('style')?.slice(0, 2000), ...names.map((name) => this.classes.get(`.${name}`))];
    const declarations = rules
      .join(';')
      .split(';')
      .map((declaration) => declaration.split(':'));
    const declared = declarations.find(([name]) => name?.trim() === property)?.[1];
    return (declared ?? element.getAttribute(property))?.trim();
  }

  private visit(element: Element, outer: Setting, isUsed = false): void {
    requireWithin('xmlElements', ++this.visits);
    requireWithin('nesting', outer.depth);
    if (this.styleOf(element, 'display') === 'none' || this.styleOf(element, 'visibility') === 'hidden') return;
    const isNamedByUse = isUsed && outer.holders.at(-1)?.element.tagName === 'use';
    const name = isNamedByUse ? undefined : nameOfElement(element);
    const setting = {
      matrix: matrixOf(element, outer.matrix),
      fill: this.styleOf(element, 'fill') ?? outer.fill,
      holders: name === undefined ? outer.holders : [...outer.holders, { name, element }],
      depth: outer.depth + 1,
    };
    const { tagName } = element;
    if (CONTAINERS.includes(tagName) || (isUsed && tagName === 'symbol')) {
      for (const child of childrenOf(element)) this.visit(child, setting);
    } else if (tagName === 'use') {
      // Only this file's own ids are looked up.
      const used = this.byId.get(element.getAttribute('href') ?? element.getAttribute('xlink:href') ?? '');
      if (used) this.visit(used, setting, true);
    } else if (tagName === 'text') this.addCaption(element, setting);
    else this.addFigure(element, setting);
  }

  private addCaption(element: Element, { matrix }: Setting): void {
    const spans = childrenOf(element).filter(({ tagName }) => tagName === 'tspan');
    const start = [...spans.slice(0, 1), element].find((each) => each.hasAttribute('x')) ?? element;
    const parts = spans.length > 0 ? [...element.childNodes] : [element];
    const text = parts
      .map((part) => part.textContent?.slice(0, 200))
      .join(' ')
      .trim();
    if (text) this.captions.push({ text, point: placed([lengthOf(start, 'x'), lengthOf(start, 'y')], matrix) });
    requireWithin('features', this.captions.length);
  }

  private addFigure(element: Element, { matrix, fill, holders }: Setting): void {
    const path = pathOf(element);
    if (!path) return;
    const { rings, isClosed } = this.tracer.trace(path, matrix, holders.at(-1)?.name ?? `<${element.tagName}>`);
    const isFilled = fill !== 'none';
    // A line with no fill, such as a river, encloses nothing.
    if (rings.length === 0 || !(isFilled || isClosed)) return;
    requireWithin('features', this.figures.push({ element, shape: nested(rings), isFilled, holders }));
  }
}
