// Players' own maps, for the library.
import { isZip } from '../../../files/archive.ts';
import { requireWithin } from '../../../files/limits.ts';
import type { Remark } from '../../../files/remarks.ts';
import { linesOf } from '../../../files/text.ts';
import type { DecodedFile } from '../../../files/upload.ts';
import { rootName } from '../../../files/xml.ts';
import type { Imported } from '../../module.ts';
import { summaryOf } from '../boards.ts';
import { Bundle } from './bundle.ts';
import { chart, type Drawing } from './chart.ts';
import { readConquest } from './conquest.ts';
import { indexPictureOf, readDomination } from './domination.ts';
import { type MapDraft, pairsOf, shownName } from './draft.ts';
import { featuresOf, isGeography, type Layer } from './features.ts';
import { readGeography } from './geography.ts';
import { drawFromIndex } from './index-picture.ts';
import { invent } from './invent.ts';
import { figuresOf, oddities } from './oddities.ts';
import { isSectioned, openLineOf, sectionsOf } from './sections.ts';
import { isTopology } from './topology.ts';
import { maps } from './words.ts';

type Surveyed = [MapDraft, Drawing];

function warned(draft: MapDraft, warning: Remark | undefined): MapDraft {
  return warning ? { ...draft, warnings: [...draft.warnings, warning] } : draft;
}

function linked<Read extends MapDraft>(draft: Read): Read {
  const borders = pairsOf(draft.links).length;
  requireWithin('borders', borders);
  return borders > 0 ? draft : maps.refuse('no-borders');
}

function surveySections(text: string, picture: Uint8Array | undefined, bundle: Bundle | undefined): Surveyed {
  const lines = linesOf(text);
  const sections = sectionsOf(lines);
  const openLine = openLineOf(text, lines);
  if (sections.has('territories') || (sections.has('map') && !sections.has('countries'))) {
    const draft = linked(readConquest(sections, openLine));
    return [warned(draft, picture && maps.remark('picture-unused')), invent(draft)];
  }
  const draft = linked(readDomination(sections, openLine));
  const name = indexPictureOf(sections);
  const index = picture ?? (name === undefined ? undefined : bundle?.picture(name));
  const drawing = index && drawFromIndex(draft, index);
  if (drawing) return [draft, drawing];
  const missing = bundle && name !== undefined ? maps.remark('picture-missing', { name }) : undefined;
  return [warned(draft, index ? maps.remark('picture-unfit') : missing), invent(draft)];
}

/** Each format's library is loaded only for a file of that format. */
async function layerOf({ upload, text, json }: DecodedFile, bundle: Bundle | undefined): Promise<Layer | undefined> {
  if (bundle && /\.shp$/i.test(upload.name)) return (await import('./shapefile.ts')).readShapefile(upload, bundle);
  if (isGeography(json)) return { features: featuresOf(json), isTopology: isTopology(json) };
  // A DOCTYPE with entities, or a long comment, hides the root.
  const root = rootName(text) ?? /^\s*<[?!].*?<(svg|kml)[\s>]/s.exec(text.slice(0, 100_000))?.[1];
  if (/^(\w+:)?svg$/.test(root ?? '')) return (await import('./svg.ts')).readSvg(text);
  if (/^(\w+:)?kml$/.test(root ?? '')) return (await import('./kml.ts')).readKml(text);
  return undefined;
}

async function survey(decoded: DecodedFile, picture?: Uint8Array, bundle?: Bundle): Promise<Surveyed | undefined> {
  const layer = await layerOf(decoded, bundle);
  if (!layer) return isSectioned(decoded.text) ? surveySections(decoded.text, picture, bundle) : undefined;
  const [draft, drawing] = readGeography(layer);
  return [warned(draft, picture && maps.remark('picture-unused')), drawing];
}

export async function readMap(sent: DecodedFile, picture?: Uint8Array): Promise<Imported | undefined> {
  const bundle = isZip(sent.upload.data) ? new Bundle(sent.upload.data) : undefined;
  const decoded = bundle ? bundle.map() : sent;
  const [draft, drawing] = (decoded && (await survey(decoded, picture, bundle))) ?? [];
  if (!draft || !drawing) return undefined;
  const name = shownName(draft.name ?? sent.title);
  const atlas = chart(name, draft, drawing);
  const empty = draft.continents.filter((_, at) => draft.places.every(({ continent }) => continent !== at));
  return {
    kind: 'map',
    name,
    summary: summaryOf(atlas),
    content: atlas,
    figures: { ...figuresOf(atlas), continents: draft.continents.length },
    warnings: [
      ...(bundle?.warnings ?? []),
      ...draft.warnings,
      ...empty.map((continent) => maps.remark('empty-continent', { name: continent.name })),
      ...oddities(atlas),
    ],
  };
}
