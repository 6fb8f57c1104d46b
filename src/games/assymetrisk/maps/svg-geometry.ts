// An SVG element's outline, as rings on the page.
import type { Element } from '@xmldom/xmldom';
import { polygonContains } from 'd3-polygon';
import Flatbush from 'flatbush';
import svgpath from 'svgpath';
import { must, upTo } from '../../../engine/lists.ts';
import { LIMITS, requireWithin } from '../../../files/limits.ts';
import { along, boundsOf, distance, type Point } from '../../../picture/plane.ts';
import type { Ring } from '../atlas.ts';
import { countOf } from './document.ts';
import { areaOf, type Shape, snapped } from './outlines.ts';
import { maps } from './words.ts';

export type Matrix = readonly number[];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
/** Shares of the page: how long a curve's straight pieces are, and how near two points are one. */
const STRIDE = 1 / 300;
const GRAIN = 1e-6;
const MOST_PIECES = 32;
const MOST_NESTINGS = 200e6;

export function numbersIn(text: string | null): number[] {
  const start = text?.slice(0, 200) ?? '';
  return (start.match(/-?\d*\.?\d+(e[-+]?\d+)?/gi) ?? []).map(Number);
}

export function lengthOf(element: Element, name: string): number {
  return numbersIn(element.getAttribute(name))[0] ?? 0;
}

/** Where an inner `svg`, or a `use`, puts what it holds. */
function viewportOf(element: Element): string {
  if (!['svg', 'use'].includes(element.tagName) || element.parentNode === element.ownerDocument) return '';
  const place = `translate(${lengthOf(element, 'x')} ${lengthOf(element, 'y')})`;
  const [left = 0, top = 0, width = 0, height = 0] = numbersIn(element.getAttribute('viewBox'));
  const scale = Math.min(lengthOf(element, 'width') / width, lengthOf(element, 'height') / height);
  return scale > 0 && scale < Infinity ? `${place} scale(${scale}) translate(${-left} ${-top})` : place;
}

export function matrixOf(element: Element, outer: Matrix): Matrix {
  const transform = `${element.getAttribute('transform') ?? ''} ${viewportOf(element)}`.trim();
  if (transform === '') return outer;
  const corners: number[] = [];
  // svgpath keeps its matrices to itself, so this one is read from where it takes three points.
  svgpath('M0 0L1 0L0 1')
    .transform(transform.slice(0, 2000))
    .matrix([...outer])
    .iterate(([, ...point]) => corners.push(...point));
  const [x = 0, y = 0, rightX = 1, rightY = 0, downX = 0, downY = 1] = corners;
  return [rightX - x, rightY - y, downX - x, downY - y, x, y];
}

export function placed([x, y]: Point, [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: Matrix): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** Undefined for an element that is no shape. */
export function pathOf(element: Element): string | undefined {
  const length = (name: string): number => lengthOf(element, name);
  const points = element.getAttribute('points')?.trim();
  switch (element.tagName) {
    case 'path':
      return element.getAttribute('d') ?? '';
    case 'polygon':
      return points ? `M${points}Z` : '';
    case 'polyline':
      return points ? `M${points}` : '';
    case 'rect':
      return `M${length('x')} ${length('y')}h${length('width')}v${length('height')}h${-length('width')}Z`;
    case 'circle':
    case 'ellipse': {
      const across = length('rx') || length('r');
      const half = `a${across} ${length('ry') || across} 0 1 0`;
      return `M${length('cx') - across} ${length('cy')}${half} ${2 * across} 0${half} ${-2 * across} 0Z`;
    }
    default:
      return undefined;
  }
}

function onCurve(controls: Ring, share: number): Point {
  const [first] = controls;
  if (controls.length === 1) return must(first, 'point');
  const between = controls.slice(1).map((to, at) => along(must(controls[at], 'point'), to, share));
  return onCurve(between, share);
}

/** Turns paths into rings, and counts the vertices of them all. */
export class Tracer {
  private written = 0;
  private traced = 0;

  constructor(private readonly pageSize: number) {}

  trace(data: string, matrix: Matrix, name: string): { rings: Ring[]; isClosed: boolean } {
    this.written += countOf(/\d*\.\d+|\d+|z/gi, data, 2 * LIMITS.vertices) / 2;
    requireWithin('vertices', this.written);
    const path = svgpath(data);
    if (path.err) maps.refuse('bad-path', { name, cause: path.err.replace('SvgPath: ', '') });
    const rings: Point[][] = [];
    path
      .abs()
      .unshort()
      .unarc()
      .iterate(([command, ...numbers], _, x, y) => {
        if (command === 'M') rings.push([]);
        const controls = this.controlsOf(command, numbers, [x, y]).map((point) => placed(point, matrix));
        const points = controls.length > 2 ? this.flattened(controls) : controls.slice(-1);
        if (!points.every(([left, top]) => Math.abs(left) + Math.abs(top) < 1e12)) maps.refuse('bad-shape', { name });
        this.traced += points.length;
        requireWithin('vertices', this.traced);
        rings.at(-1)?.push(...points);
      });
    const returns = (ring: Ring): boolean =>
      distance(must(ring[0], 'point'), must(ring.at(-1), 'point')) < this.pageSize * STRIDE;
    const closed = rings.map((ring) => snapped([...ring, ...ring.slice(0, 1)], this.pageSize * GRAIN));
    return { rings: closed.filter((ring) => areaOf(ring) > 0), isClosed: /z/i.test(data) || rings.every(returns) };
  }

  private controlsOf(command: string, numbers: readonly number[], from: Point): Point[] {
    const [first = 0] = numbers;
    if (command === 'H') return [[first, from[1]]];
    if (command === 'V') return [[from[0], first]];
    const points = upTo(numbers.length / 2).map((at): Point => [numbers[2 * at] ?? 0, numbers[2 * at + 1] ?? 0]);
    return points.length > 1 ? [from, ...points] : points;
  }

  /** In even steps, so that two shapes that run along one curve in opposite ways get the same points. */
  private flattened(controls: Ring): Point[] {
    const reach = controls.reduce((total, point, at) => total + distance(point, controls[at - 1] ?? point), 0);
    const pieces = Math.min(MOST_PIECES, Math.ceil(reach / (this.pageSize * STRIDE)) || 1);
    return upTo(pieces).map((piece) => onCurve(controls, (piece + 1) / pieces));
  }
}

export function encloses(ring: Ring, point: Point): boolean {
  return polygonContains(ring as [number, number][], point as [number, number]);
}

/** A ring inside another is its hole, and one inside a hole is an island. */
export function nested(unsorted: readonly Ring[]): Shape {
  if (unsorted.length < 2) return unsorted.map((ring) => [ring]);
  const rings = unsorted
    .map((ring) => ({ ring, area: areaOf(ring), bounds: boundsOf(ring) }))
    .sort((a, b) => b.area - a.area);
  const index = new Flatbush(rings.length);
  for (const { bounds } of rings) index.add(...bounds);
  index.finish();
  const polygons = new Map<number, Ring[]>();
  let work = 0;
  for (const [at, { ring, bounds }] of rings.entries()) {
    // A ring may touch the one around it, so several of its points vote.
    const voters = upTo(5).map((vote) => must(ring[Math.floor((vote * (ring.length - 1)) / 5)], 'point'));
    const isAround = (other: number): boolean => {
      const outer = must(rings[other], 'ring');
      work += outer.ring.length * voters.length;
      if (work > MOST_NESTINGS) maps.refuse('tangled');
      const [left, top, right, bottom] = outer.bounds;
      const isBoxed = left <= bounds[0] && top <= bounds[1] && right >= bounds[2] && bottom >= bounds[3];
      return isBoxed && voters.filter((point) => encloses(outer.ring, point)).length > 2;
    };
    const larger = index.search(...bounds).filter((other) => other < at);
    const around = polygons.get(larger.sort((a, b) => b - a).find(isAround) ?? -1);
    if (around) around.push(ring);
    else polygons.set(at, [ring]);
  }
  return [...polygons.values()];
}
