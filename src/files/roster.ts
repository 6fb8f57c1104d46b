// BattleScribe and New Recruit exports: .ros, .rosz and JSON, as one tree.
import { isZip, unpack } from './archive.ts';
import { decodeText } from './decode.ts';
import { scalarText } from './json.ts';
import { requireWithin } from './limits.ts';
import { tidy } from './text.ts';
import type { DecodedFile } from './upload.ts';
import { files } from './words.ts';
import { localName, rootName, xmlParser } from './xml.ts';

const LONGEST_TEXT = 6000;
const LONGEST_NAME = 80;
/** A web page's or a drawing's is left for the refusal that names them. */
const FOREIGN_DOCTYPE = /^\s*(<(\?|!--)[^>]*>\s*)*<!DOCTYPE\s+(?!html|svg)/i;
const LISTS = ['forces', 'selections', 'profiles', 'characteristics', 'rules', 'categories', 'costs'];

export interface Profile {
  readonly name: string;
  readonly type: string;
  readonly typeId: string;
  readonly traits: readonly { readonly name: string; readonly typeId: string; readonly text: string }[];
}

export interface Selection {
  readonly name: string;
  readonly customName: string;
  /** `unit`, `model` or `upgrade`, which catalogues use loosely. */
  readonly type: string;
  /** Already the total, where its parent is several. */
  readonly number: number;
  readonly profiles: readonly Profile[];
  readonly rules: readonly { readonly name: string; readonly text: string }[];
  readonly categories: readonly string[];
  readonly costs: readonly { readonly name: string; readonly typeId: string; readonly value: number }[];
  readonly selections: readonly Selection[];
}

export interface Roster extends Selection {
  readonly system: string;
  /** Each with its own rules and entries. `selections` holds the entries of them all. */
  readonly detachments: readonly Selection[];
}

type Node = Readonly<Record<string, unknown>>;

/** Into the shape of the JSON export: attributes as fields, and each list element as an array. */
function parseXml(text: string): Node {
  const open: Record<string, unknown>[] = [{ children: [] }];
  let elements = 0;
  const parser = xmlParser({
    open({ attributes }) {
      requireWithin('xmlElements', ++elements);
      open.push({ ...attributes, children: [] });
    },
    text(more) {
      const node = open.at(-1) ?? {};
      const soFar = scalarText(node.$text);
      if (soFar.length < 2 * LONGEST_TEXT) node.$text = soFar + more;
    },
    close(tag) {
      const node = open.pop() ?? {};
      const parent = open.at(-1) ?? {};
      const name = localName(tag);
      (parent.children as unknown[]).push(node);
      if (LISTS.includes(name)) parent[name] = node.children;
      else if (name === 'description') parent.description = node.$text;
      else if (name === 'roster') parent.roster = node;
    },
  });
  parser.write(text.trim().replace(/^<\?xml[^>]*>/, '')).close();
  return open[0] ?? {};
}

function listIn(node: Node, key: string): Node[] {
  const list = node[key];
  return Array.isArray(list) ? list.filter((item) => typeof item === 'object' && item !== null) : [];
}

function textIn(node: Node, key: string, longest = LONGEST_TEXT): string {
  const written = scalarText(node[key]).trimStart();
  return tidy(written, 2 * longest).slice(0, longest);
}

function nameIn(node: Node, key = 'name'): string {
  return textIn(node, key, LONGEST_NAME);
}

function profileOf(node: Node): Profile {
  const name = nameIn(node);
  const characteristics = listIn(node, 'characteristics');
  requireWithin('characteristics', characteristics.length, { name });
  return {
    name,
    typeId: nameIn(node, 'typeId'),
    type: nameIn(node, 'typeName') || nameIn(node, 'profileTypeName'),
    traits: characteristics.map((each) => ({
      name: nameIn(each),
      typeId: nameIn(each, 'typeId'),
      text: textIn(each, '$text') || textIn(each, 'value'),
    })),
  };
}

/** A catalogue hides what the options chosen do not give. */
function isShown({ hidden }: Node): boolean {
  return String(hidden) !== 'true';
}

/** One, where it is left out. */
function numberIn(node: Node, name: string): number {
  const text = node.number === undefined ? '1' : scalarText(node.number).trim();
  const number = Number(text || Number.NaN);
  return Number.isInteger(number) && number >= 0 ? number : files.refuse('entry-number', { name, text });
}

/** Of the whole roster so far. */
interface Tally {
  selections: number;
  profiles: number;
}

function selectionOf(node: Node, tally: Tally, depth = 0): Selection {
  const name = nameIn(node);
  const profiles = listIn(node, 'profiles').filter(isShown);
  const rules = listIn(node, 'rules').filter(isShown);
  const categories = listIn(node, 'categories');
  const costs = listIn(node, 'costs');
  tally.profiles += profiles.length + rules.length;
  requireWithin('selectionDepth', depth, { name });
  requireWithin('selections', ++tally.selections);
  requireWithin('profiles', tally.profiles);
  for (const list of [profiles, rules, categories, costs]) requireWithin('selectionProfiles', list.length, { name });

  return {
    name,
    customName: nameIn(node, 'customName'),
    type: nameIn(node, 'type'),
    number: numberIn(node, name),
    profiles: profiles.map(profileOf),
    rules: rules.map((rule) => ({ name: nameIn(rule), text: textIn(rule, 'description') })),
    categories: categories.map((category) => nameIn(category)),
    costs: costs.map((cost) => ({
      name: nameIn(cost),
      typeId: nameIn(cost, 'typeId'),
      value: Number(scalarText(cost.value)) || 0,
    })),
    selections: listIn(node, 'selections').map((each) => selectionOf(each, tally, depth + 1)),
  };
}

function detachmentsIn(node: Node, tally: Tally, depth = 1): Selection[] {
  return listIn(node, 'forces').flatMap((force) => [
    selectionOf(force, tally, depth),
    ...detachmentsIn(force, tally, depth + 1),
  ]);
}

function rosterOf(node: Node): Roster {
  const tally = { selections: 0, profiles: 0 };
  const own = selectionOf(node, tally);
  const forces = detachmentsIn(node, tally);
  const loose = own.selections.length > 0 ? [{ ...own, rules: [], profiles: [] }] : [];
  const detachments = [...loose, ...forces];
  const selections = detachments.flatMap((detachment) => detachment.selections);
  return { ...own, selections, detachments, system: nameIn(node, 'gameSystemName') };
}

function rootOf({ upload, text, json }: DecodedFile): Node | undefined {
  if (typeof json === 'object' && json !== null) return 'forces' in json ? { roster: json } : (json as Node);
  const [member] = isZip(upload.data) ? Object.values(unpack(upload.data, /\.(ros|cat|gst)$/i)) : [];
  const xml = member ? decodeText(member) : text;
  if (FOREIGN_DOCTYPE.test(xml.slice(0, 4000))) files.refuse('doctype');
  const root = rootName(xml)?.replace(/^\w+:/, '');
  if (root === 'catalogue' || root === 'gameSystem') files.refuse('catalogue');
  return root === 'roster' ? parseXml(xml) : undefined;
}

const opened = new WeakMap<DecodedFile, Roster | undefined>();

/** Undefined if the file is no roster. */
export function readRoster(decoded: DecodedFile): Roster | undefined {
  if (opened.has(decoded)) return opened.get(decoded);
  const root = rootOf(decoded);
  if (root?.catalogue ?? root?.gameSystem) files.refuse('catalogue');
  const node = typeof root?.roster === 'object' && root.roster !== null ? (root.roster as Node) : undefined;
  const roster = node && rosterOf(node);
  opened.set(decoded, roster);
  return roster;
}

/** A selection and all that is under it. */
export function everything(selection: Selection): Selection[] {
  return [selection, ...selection.selections.flatMap(everything)];
}
