// Conquest, Domination and its index picture, GeoJSON, TopoJSON, KML, SVG and shapefiles.
import { topology } from 'topojson-server';
import { isZip } from '../../src/files/archive.ts';
import { linesOf } from '../../src/files/text.ts';
import { DecodedFile } from '../../src/files/upload.ts';
import { readConquest } from '../../src/games/assymetrisk/maps/conquest.ts';
import { readDomination } from '../../src/games/assymetrisk/maps/domination.ts';
import { isSectioned, openLineOf, sectionsOf } from '../../src/games/assymetrisk/maps/sections.ts';
import { ensurePlain } from '../soundness.ts';
import { samples, uploadOf } from './samples.ts';
import { isOneIn, type Target } from './target.ts';
import { checkUpload, unlessRefused } from './uploads.ts';

/** Inventing land for a list of territories takes a thousand times longer than reading it. */
const DRAWN_ONE_IN = 400;
const PLAYED_ONE_IN = 4;

function readList(text: string): void {
  const lines = linesOf(text);
  const sections = sectionsOf(lines);
  const read = sections.has('countries') ? readDomination : readConquest;
  const { places, continents, links } = read(sections, openLineOf(text, lines));
  ensurePlain([places, continents, links]);
}

export const target: Target = {
  seeds() {
    const topologies = samples(/\.geojson$/).map((file) => topology({ all: JSON.parse(file.toString()) }, 100));
    return [...samples(/\.(map|geojson|kml|svg|zip)$/), ...topologies.map((each) => Buffer.from(JSON.stringify(each)))];
  },
  async run(input) {
    const upload = uploadOf(input);
    const text = isZip(upload.data) ? '' : new DecodedFile(upload).text;
    if (isSectioned(text) && !isOneIn(DRAWN_ONE_IN, input)) await unlessRefused(text, () => readList(text));
    else await checkUpload(upload, PLAYED_ONE_IN);
  },
};
