declare module 'shpjs' {
  /** GeoJSON geometries, in degrees if `prj` names a projection that proj4 knows. */
  export function parseShp(shp: Uint8Array, prj?: string): unknown[];
  export function parseDbf(dbf: Uint8Array, encoding?: string): Record<string, unknown>[];
}
