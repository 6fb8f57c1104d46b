// KML: each placemark is a territory, and its folder may be its continent.
import { type Folder, kmlWithFolders, type Root } from '@tmcw/togeojson';
import type { Element } from '@xmldom/xmldom';
import { LIMITS, requireWithin } from '../../../files/limits.ts';
import { countOf, documentOf, textUnder } from './document.ts';
import { featuresOf, type Layer } from './features.ts';
import { maps } from './words.ts';

/** How a placemark is shown, which could pass for names. */
const STYLING = /^(description|style|stroke|fill|icon|label-|visibility$|open$)/;

function placemarksIn({ children }: Root | Folder, folder?: unknown): object[] {
  return children.flatMap((child) => {
    if (child.type === 'folder') return placemarksIn(child, child.meta.name ?? folder);
    // Overlays and links have a type of their own, and a box that is no territory.
    if (child.properties?.['@geometry-type']) return [];
    const data = Object.entries(child.properties ?? {}).filter(([key]) => !STYLING.test(key));
    return { geometry: child.geometry, properties: { ...Object.fromEntries(data), folder } };
  });
}

export function readKml(text: string): Layer {
  const document = documentOf(text);
  const all = (name: string): Element[] => [...document.getElementsByTagName(name)];
  const placemarks = all('Placemark').length;
  requireWithin('features', placemarks);
  if (placemarks === 0 && all('NetworkLink').length > 0) maps.refuse('kml-link');
  let vertices = 0;
  for (const element of all('coordinates')) {
    // Google Earth forgives spaces after the commas.
    const written = (element.textContent ?? '').replace(/,\s+/g, ',');
    vertices += countOf(/\S+/g, written, LIMITS.vertices);
    requireWithin('vertices', vertices);
    element.textContent = written;
  }
  const [outermost] = all('Document');
  return {
    features: featuresOf({ features: placemarksIn(kmlWithFolders(document)) }),
    name: outermost && textUnder(outermost, 'name')?.replace(/\.km[lz]$/i, ''),
  };
}
