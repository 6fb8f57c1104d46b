// A shapefile: outlines in its .shp, names in its .dbf, their encoding in its .cpg, and the projection in its .prj.
import { parseDbf, parseShp } from 'shpjs';
import { decodeText, encodingOf } from '../../../files/decode.ts';
import { requireWithin } from '../../../files/limits.ts';
import type { Upload } from '../../../files/upload.ts';
import { type Bundle, recordCount } from './bundle.ts';
import { featuresOf, type Layer } from './features.ts';
import { maps } from './words.ts';

const SIGNATURE = 9994;
const LENGTH_AT = 24;
const HEADER_LENGTH_AT = 8;
const RECORD_LENGTH_AT = 10;
/** ESRI's names for the encodings that the web names otherwise. */
const CODE_PAGES: Readonly<Record<string, string>> = {
  65001: 'utf-8',
  866: 'ibm866',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
};

/** The libraries throw what they like at a damaged file, and read one that is cut as far as it goes. */
function unlessDamaged<Result>(name: string, read: () => Result | undefined): Result {
  try {
    return read() ?? maps.refuse('bad-shapefile', { name });
  } catch {
    return maps.refuse('bad-shapefile', { name });
  }
}

function rowsOf(table: Buffer, codePage: Uint8Array | undefined): Record<string, unknown>[] {
  const stated =
    codePage &&
    decodeText(codePage)
      .trim()
      .replace(/^(ANSI|OEM|CP) ?/i, '');
  if (stated) return parseDbf(table, CODE_PAGES[stated] ?? stated.replace(/^8859[-_]?/, 'iso-8859-'));
  const records = table.subarray(table.readUInt16LE(HEADER_LENGTH_AT)).filter((byte) => byte >= 0x20);
  return parseDbf(table, encodingOf(records));
}

export function readShapefile({ name, data }: Upload, bundle: Bundle): Layer {
  const tableName = name.replace(/\w+$/, 'dbf');
  const table = bundle.beside(name, 'dbf');
  const projection = bundle.beside(name, 'prj');
  const codePage = bundle.beside(name, 'cpg');
  const shapes = Buffer.from(data);
  requireWithin('territories', table ? recordCount(table) : 0);
  const geometries = unlessDamaged(name, () => {
    const isWhole = shapes.readInt32BE(0) === SIGNATURE && shapes.readInt32BE(LENGTH_AT) * 2 <= shapes.length;
    return isWhole ? parseShp(shapes, projection && decodeText(projection)) : undefined;
  });
  requireWithin('territories', geometries.length);
  const rows =
    table &&
    unlessDamaged(tableName, () => {
      const bytes = Buffer.from(table);
      const needed = bytes.readUInt16LE(HEADER_LENGTH_AT) + geometries.length * bytes.readUInt16LE(RECORD_LENGTH_AT);
      return recordCount(table) === geometries.length && needed <= bytes.length ? rowsOf(bytes, codePage) : undefined;
    });
  return {
    features: featuresOf({ features: geometries.map((geometry, at) => ({ geometry, properties: rows?.[at] })) }),
    warnings: table ? [] : [maps.remark('no-table', { name: tableName })],
  };
}
