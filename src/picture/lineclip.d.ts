declare module 'lineclip' {
  type Point = readonly [number, number];
  type Rect = readonly [number, number, number, number];
  export function clipPolyline(points: readonly Point[], bounds: Rect): Point[][];
  export function clipPolygon(points: readonly Point[], bounds: Rect): Point[];
}
