// GeoJSON and TopoJSON, as named shapes.
import { feature } from 'topojson-client';
import type { Topology } from 'topojson-specification';
import { best } from '../../../engine/lists.ts';
import { Unreadable } from '../../../files/remarks.ts';
import type { Point } from '../../../picture/plane.ts';
import type { Ring } from '../atlas.ts';
import type { Shape } from './outlines.ts';
import { LIMITS, requireCounts } from './sketch.ts';
import { maps } from './words.ts';

export interface Feature {
  readonly properties: Readonly<Record<string, unknown>>;
  readonly shape: Shape;
  readonly point?: Point;
}

type Json = Readonly<Record<string, unknown>>;

function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null;
}

function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function typeOf(value: unknown): string {
  return isObject(value) ? String(value.type).toLowerCase() : '';
}

export function isTopology(json: unknown): boolean {
  return typeOf(json) === 'topology';
}

export function isGeography(json: unknown): boolean {
  const first = Array.isArray(json) ? json[0] : json;
  const known = /^(topology|feature|featurecollection|geometrycollection|(multi)?polygon)$/.test(typeOf(first));
  return known || (isObject(json) && typeOf(listIn(json.features)[0]) === 'feature');
}

/** The layer with most shapes: a file often holds states and the nation too. */
function finestLayer(topology: Json): unknown[] {
  const sizeOf = (layer: unknown): number =>
    isObject(layer) ? listIn(layer.geometries).filter((each) => typeOf(each).endsWith('polygon')).length : 0;
  const layers = isObject(topology.objects) ? Object.values(topology.objects) : [];
  const [finest] = best(layers, sizeOf);
  const members = isObject(finest) && typeOf(finest) === 'geometrycollection' ? listIn(finest.geometries) : layers;
  if (members.length > LIMITS.territories) requireCounts(members.length);
  // Counted before they are copied out, as a few arcs used many times would fill the memory.
  const arcs = listIn(topology.arcs);
  const weigh = (part: unknown): number => {
    if (typeof part === 'number') return listIn(arcs[part < 0 ? ~part : part]).length;
    const inner = Array.isArray(part) ? part : isObject(part) ? [part.arcs, part.geometries] : [];
    return inner.reduce((total: number, each) => total + weigh(each), 0);
  };
  if (weigh(members) > LIMITS.vertices) maps.refuse('too-detailed', { max: LIMITS.vertices });
  try {
    return members.map((member) => feature(topology as unknown as Topology, member as Topology['objects'][string]));
  } catch {
    return maps.refuse('bad-topology');
  }
}

function pointOf(position: unknown): Point {
  const [x, y] = listIn(position).map((value) => (typeof value === 'string' ? Number.parseFloat(value) : value));
  if (typeof x !== 'number' || typeof y !== 'number' || !(Math.abs(x) + Math.abs(y) < 1e12)) throw new RangeError();
  return [x, y];
}

function ringOf(positions: unknown): Ring {
  const ring = listIn(positions).map(pointOf);
  return String(ring[0]) === String(ring.at(-1)) ? ring : [...ring, ...ring.slice(0, 1)];
}

function shapeOf(geometry: unknown): Shape {
  if (!isObject(geometry)) return [];
  if (typeOf(geometry) === 'geometrycollection') return listIn(geometry.geometries).flatMap(shapeOf);
  const polygons = { polygon: [geometry.coordinates], multipolygon: listIn(geometry.coordinates) }[typeOf(geometry)];
  return listIn(polygons)
    .map((polygon) => listIn(polygon).map(ringOf))
    .filter(([outer = []]) => outer.length > 3)
    .map((polygon) => polygon.filter((ring) => ring.length > 3));
}

export function featuresOf(json: unknown): Feature[] {
  const whole = isObject(json) ? json : {};
  const listed = isTopology(json) ? finestLayer(whole) : (whole.features ?? whole.geometries ?? [json].flat());
  let vertices = 0;
  return listIn(listed)
    .filter(isObject)
    .map((member, at): Feature => {
      const geometry = 'geometry' in member ? member.geometry : member;
      const properties = { ...(isObject(member.properties) && member.properties), '': member.id };
      try {
        const shape = shapeOf(geometry);
        for (const ring of shape.flat()) vertices += ring.length;
        if (vertices > LIMITS.vertices) maps.refuse('too-detailed', { max: LIMITS.vertices });
        const point = isObject(geometry) && typeOf(geometry) === 'point' ? pointOf(geometry.coordinates) : undefined;
        return { properties, shape, point };
      } catch (error) {
        if (error instanceof Unreadable) throw error;
        const name = Object.values(properties).find((value) => typeof value === 'string');
        return maps.refuse('bad-shape', { name: String(name ?? `#${at + 1}`) });
      }
    });
}
