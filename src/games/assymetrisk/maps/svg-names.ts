// What an SVG element is called, wherever its editor keeps that.
import type { Element } from '@xmldom/xmldom';
import { textUnder } from './document.ts';

const LABELS = ['data-name', 'data-nom', 'name', 'title', 'aria-label', 'inkscape:label', 'serif:id', 'data-title'];
/** What Inkscape, Illustrator, Figma and Sketch call a thing that nobody has named. */
const AUTOMATIC =
  /^<?(path|rect(angle)?|poly(gon|line)e?|circle|cercle|ellipse|oval|g|groupe?|layer|calque|ebene|capa|svg|use|shape|vector|fill|frame|page|artboard|tracé|xmlid|svgid|(compound|combined)[ _-](path|shape))>?([ _-]?copy)?[\d _-]*$/i;
const LONGEST = 500;

/** Illustrator writes a space or an apostrophe as `_x20_` or `_x27_`, and numbers an id that it has met before. */
function spelt(id: string): string {
  const plain = id.replace(/_x([\dA-F]{2,4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return plain.replace(/_\d+_$/, '');
}

function given(text: string | null | undefined): string | undefined {
  const name = text?.slice(0, LONGEST).trim();
  return name && !AUTOMATIC.test(name) ? name : undefined;
}

export function nameOfElement(element: Element): string | undefined {
  const labels = [textUnder(element, 'title'), ...LABELS.map((label) => element.getAttribute(label))];
  const id = spelt(element.getAttribute('id')?.slice(0, LONGEST) ?? '');
  // Some map sites name a country that has several paths by their class alone.
  const className = element.getAttribute('class')?.match(/^\p{Lu}\p{Ll}[^\d_]*$/u)?.[0];
  return [...labels, id, className].map(given).find(Boolean);
}

/** Its `data-` attributes, which may name its region. */
export function dataOf(element: Element): Record<string, string> {
  const data = [...element.attributes].filter(({ name }) => /^(data-|continent$|region$)/.test(name));
  return Object.fromEntries(data.map(({ name, value }) => [name.replace('data-', ''), value]));
}

/** Its own id, without the number that an editor gives to a copy. */
export function identityOf(element: Element): string | undefined {
  return given(spelt(element.getAttribute('id')?.slice(0, LONGEST) ?? ''))?.replace(/(?<=\p{L}{3})[-_]\d{1,2}$/u, '');
}
