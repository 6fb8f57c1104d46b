// GeoJSON and TopoJSON, as named shapes.
import { requireWithin } from '../../../files/limits.ts';
import { type Remark, Unreadable } from '../../../files/remarks.ts';
import type { Point } from '../../../picture/plane.ts';
import type { Ring } from '../atlas.ts';
import { isObject, listIn, typeOf } from './loose-json.ts';
import { areaOf, type Shape } from './outlines.ts';
import { featuresOfTopology, isTopology } from './topology.ts';
import { maps } from './words.ts';

export interface Feature {
  readonly properties: Readonly<Record<string, unknown>>;
  readonly shape: Shape;
  readonly point?: Point;
}

/** `screen` has y downwards, as SVG and some TopoJSON do. */
export type Space = 'globe' | 'plane' | 'screen';

/** What a file of shapes holds, whatever its format. */
export interface Layer {
  readonly features: readonly Feature[];
  readonly name?: string;
  /** Where the format does not say, it is told from the coordinates. */
  readonly space?: Space;
  readonly isTopology?: boolean;
  readonly warnings?: readonly Remark[];
}

/** Good enough to point at it in a remark. */
export function nameOf({ properties }: Pick<Feature, 'properties'>): string | undefined {
  return [properties.name, ...Object.values(properties)].find((value) => typeof value === 'string');
}

export function hasLand({ shape }: Pick<Feature, 'shape'>): boolean {
  return shape.some(([outer]) => areaOf(outer) > 0);
}

export function isGeography(json: unknown): boolean {
  const first = Array.isArray(json) ? json[0] : json;
  const known = /^(topology|feature|featurecollection|geometrycollection|(multi)?polygon)$/.test(typeOf(first));
  return known || (isObject(json) && typeOf(listIn(json.features)[0]) === 'feature');
}

function pointOf(position: unknown): Point {
  const [x, y] = listIn(position)
    .slice(0, 2)
    .map((value) => (typeof value === 'string' ? Number.parseFloat(value) : value));
  if (typeof x !== 'number' || typeof y !== 'number' || !(Math.abs(x) + Math.abs(y) < 1e12)) throw new RangeError();
  return [x, y];
}

function ringOf(positions: unknown): Ring {
  requireWithin('vertices', listIn(positions).length);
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
  const listed = isTopology(json) ? featuresOfTopology(whole) : (whole.features ?? whole.geometries ?? [json].flat());
  requireWithin('features', listIn(listed).length);
  let vertices = 0;
  let lands = 0;
  return listIn(listed)
    .filter(isObject)
    .map((member, at): Feature => {
      const geometry = 'geometry' in member ? member.geometry : member;
      const properties = { ...(isObject(member.properties) && member.properties), '': member.id };
      try {
        const shape = shapeOf(geometry);
        for (const ring of shape.flat()) vertices += ring.length;
        if (hasLand({ shape })) lands++;
        requireWithin('territories', lands);
        requireWithin('vertices', vertices);
        const point = isObject(geometry) && typeOf(geometry) === 'point' ? pointOf(geometry.coordinates) : undefined;
        return { properties, shape, point };
      } catch (error) {
        if (error instanceof Unreadable) throw error;
        return maps.refuse('bad-shape', { name: nameOf({ properties }) ?? `#${at + 1}` });
      }
    });
}
