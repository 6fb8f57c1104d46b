// A zip that holds a map, and the files that go with it.
import { membersOf, unpackMember } from '../../../files/archive.ts';
import { LIMITS } from '../../../files/limits.ts';
import type { Remark } from '../../../files/remarks.ts';
import { DecodedFile } from '../../../files/upload.ts';
import { fold } from '../../../text/names.ts';
import { maps } from './words.ts';

/** A drawing beside a map of another kind is only its illustration. */
const KINDS = [/\.map$/i, /\.shp$/i, /\.kml$/i, /\.(geo|topo)json$/i, /\.svg$/i, /\.json$/i];
/** Workbooks and rosters are zips too. */
const FOREIGN = /^(\[Content_Types\]\.xml|mimetype)$|\.(ros|cat|gst)$/i;
/** Each layer that is weighed means another pass over the archive. */
const MOST_LAYERS = 30;
const SHAPE_TYPE_AT = 32;
const POLYGON_TYPES = [5, 15, 25];

function baseName(path: string): string {
  return path.replace(/^.*[\\/]/s, '');
}

/** How many records a shapefile's table says that it has. */
export function recordCount(table: Uint8Array): number {
  return table.length < 8 ? 0 : Buffer.from(table.subarray(4, 8)).readUInt32LE();
}

export class Bundle {
  readonly warnings: Remark[] = [];
  private readonly names: readonly string[];

  constructor(private readonly data: Uint8Array) {
    this.names = membersOf(data);
  }

  /** The member that is likeliest to be a map, if any may be. */
  map(): DecodedFile | undefined {
    if (this.names.some((name) => FOREIGN.test(name))) return undefined;
    const kind = KINDS.find((pattern) => this.names.some((name) => pattern.test(name)));
    const found = this.names.filter((name) => kind?.test(name));
    const name = this.finestLayer(found) ?? found.find((each) => each === 'doc.kml') ?? found[0];
    if (name === undefined) return undefined;
    if (found.length > 1)
      this.warnings.push(maps.remark('one-of-several', { count: found.length, name: baseName(name) }));
    return new DecodedFile({ name, data: unpackMember(this.data, name) });
  }

  /** The file of the same name with another ending. */
  beside(member: string, ending: string): Uint8Array | undefined {
    const wanted = member.replace(/\w+$/, ending).toLowerCase();
    return this.read(this.names.find((name) => name.toLowerCase() === wanted));
  }

  /** In any folder, and any case. */
  picture(path: string): Uint8Array | undefined {
    const wanted = fold(baseName(path));
    return this.read(this.names.find((name) => /\.(gif|png)$/i.test(name) && fold(baseName(name)) === wanted));
  }

  private read(name: string | undefined): Uint8Array | undefined {
    return name === undefined ? undefined : unpackMember(this.data, name);
  }

  /** Shapefiles often come as a country, its regions and its districts: the one with most outlines that fit a board. */
  private finestLayer(names: readonly string[]): string | undefined {
    const layers = names.filter((name) => /\.shp$/i.test(name)).slice(0, MOST_LAYERS);
    if (layers.length < 2) return undefined;
    return layers
      .filter((name) => POLYGON_TYPES.includes(this.read(name)?.[SHAPE_TYPE_AT] ?? 0))
      .map((name) => ({ name, count: recordCount(this.beside(name, 'dbf') ?? new Uint8Array()) }))
      .filter(({ count }) => count <= LIMITS.territories)
      .sort((a, b) => b.count - a.count)[0]?.name;
  }
}
