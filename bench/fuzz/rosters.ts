// Rosters in XML and JSON, and our own sheets as CSV, JSON and workbooks.
import { DOMParser, type Element, XMLSerializer } from '@xmldom/xmldom';
import { parse } from 'csv-parse/sync';
import { samples, shortSheets, uploadOf } from './samples.ts';
import type { Target } from './target.ts';
import { checkUpload } from './uploads.ts';

const PLAYED_ONE_IN = 40;
/** Attributes that no reader looks at, and that would soak up most of the changes. */
const IDLE = /\s(id|entryId|entryGroupId|typeId|\w+TypeId|publicationId|page|book|hidden|xmlns)="[^"]*"/g;

function childrenOf(element: Element): Element[] {
  return [...element.childNodes].filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);
}

function rootOf(xml: string): Element {
  return new DOMParser().parseFromString(xml.slice(xml.indexOf('<')), 'text/xml').documentElement as Element;
}

/** A real roster is too large, so each of its units becomes one. */
function unitsOf(roster: Element): string[] {
  const lists = [...roster.getElementsByTagName('force')].flatMap(childrenOf);
  const units = lists.filter(({ tagName }) => tagName === 'selections').flatMap(childrenOf);
  const head = `<roster name="R" gameSystemName="${roster.getAttribute('gameSystemName')}"><forces><force><selections>`;
  return units.map(
    (unit) => `${head}${new XMLSerializer().serializeToString(unit)}</selections></force></forces></roster>`,
  );
}

/** As the JSON export writes it. */
function asJson(element: Element): object {
  const attributes = [...element.attributes].map(({ name, value }) => [name, /^[\d.]+$/.test(value) ? +value : value]);
  const lists = childrenOf(element).map((child) => [
    child.tagName,
    child.tagName === 'description' ? child.textContent : childrenOf(child).map(asJson),
  ]);
  const text = lists.length === 0 && element.textContent ? [['$text', element.textContent]] : [];
  return Object.fromEntries([...attributes, ...lists, ...text]);
}

export const target: Target = {
  seeds() {
    const whole = samples(/\.rosz?$/).map((file) => file.toString().replace(IDLE, '').replace(/>\s+</g, '><'));
    const small = whole.filter((xml) => xml.length < 8000);
    const units = whole.flatMap((xml) => unitsOf(rootOf(xml))).filter((xml) => xml.length < 8000);
    const sheets = shortSheets();
    const json = [
      ...small.map((xml) => ({ roster: asJson(rootOf(xml)) })),
      ...sheets.filter((_, at) => at % 8 === 0).map((csv) => parse(csv, { columns: true, relaxColumnCount: true })),
    ];
    const texts = [...small, ...units, ...json.map((each) => JSON.stringify(each))];
    return [...texts.map((text) => Buffer.from(text)), ...sheets, ...samples(/\.xlsx$/)];
  },
  run: (input) => checkUpload(uploadOf(input), PLAYED_ONE_IN),
};
