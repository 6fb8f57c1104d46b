// BattleScribe and New Recruit exports: .ros, .rosz and JSON, as one tree.
import { SaxesParser } from 'saxes';
import { isZip, unpack } from './archive.ts';
import { decodeText, tidy } from './text.ts';
import type { Paper } from './upload.ts';
import { files } from './words.ts';

const MOST_ELEMENTS = 200_000;
const DEEPEST = 60;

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
}

type Node = Readonly<Record<string, unknown>>;

/** Into the shape of the JSON export: attributes as fields, and each list element as an array. */
function parseXml(text: string): Node {
  const parser = new SaxesParser();
  const open: Record<string, unknown>[] = [{ children: [] }];
  let elements = 0;
  const addText = (more: string): void => {
    const node = open.at(-1) ?? {};
    node.$text = String(node.$text ?? '') + more;
  };
  parser.on('doctype', () => files.refuse('doctype'));
  parser.on('error', ({ message }) =>
    files.refuse('xml', { cause: message.replace(/^[\d:]+ |\.$/g, '') }, parser.line),
  );
  parser.on('opentag', ({ attributes }) => {
    if (++elements > MOST_ELEMENTS || open.push({ ...attributes, children: [] }) > DEEPEST)
      files.refuse('too-intricate');
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', ({ name }) => {
    const [node = {}, parent = {}] = [open.pop(), open.at(-1)];
    const local = name.replace(/.*:/, '');
    (parent.children as unknown[]).push(node);
    if (/^(forces|selections|profiles|characteristics|rules|categories|costs)$/.test(local))
      parent[local] = node.children;
    else if (local === 'description') parent.description = node.$text;
    else if (local === 'roster') parent.roster = node;
  });
  parser.write(text.trim().replace(/^<\?xml[^>]*>/, '')).close();
  return open[0] ?? {};
}

function listIn(node: Node, key: string): Node[] {
  const list = node[key];
  return Array.isArray(list) ? list.filter((item) => typeof item === 'object' && item !== null) : [];
}

function textIn(node: Node, key: string): string {
  const value = node[key];
  return typeof value === 'object' ? '' : tidy(String(value ?? '')).slice(0, 2000);
}

function selectionOf(node: Node, depth = 0): Selection {
  if (depth > DEEPEST) files.refuse('too-intricate');
  const named = (each: Node): { name: string; typeId: string } => ({
    name: textIn(each, 'name').slice(0, 80),
    typeId: textIn(each, 'typeId'),
  });
  const inner = (key: string): Selection[] => listIn(node, key).map((each) => selectionOf(each, depth + 1));
  const number = Number(node.number ?? 1);
  return {
    name: named(node).name,
    customName: textIn(node, 'customName').slice(0, 80),
    type: textIn(node, 'type'),
    number: Number.isInteger(number) && number >= 0 ? number : 1,
    profiles: listIn(node, 'profiles').map((profile) => ({
      ...named(profile),
      type: textIn(profile, 'typeName') || textIn(profile, 'profileTypeName'),
      traits: listIn(profile, 'characteristics').map((each) => ({
        ...named(each),
        text: textIn(each, '$text') || textIn(each, 'value'),
      })),
    })),
    rules: listIn(node, 'rules').map((rule) => ({ name: named(rule).name, text: textIn(rule, 'description') })),
    categories: listIn(node, 'categories').map((category) => named(category).name),
    costs: listIn(node, 'costs').map((cost) => ({ ...named(cost), value: Number(cost.value) || 0 })),
    selections: [...inner('selections'), ...inner('forces').flatMap(({ selections }) => selections)],
  };
}

function rootOf({ upload, text, json }: Paper): Node | undefined {
  if (typeof json === 'object' && json !== null) return 'forces' in json ? { roster: json } : (json as Node);
  const [member] = isZip(upload.data) ? Object.values(unpack(upload.data, /\.(ros|cat|gst)$/i)) : [];
  const xml = member ? decodeText(member) : text;
  if (/^\s*(<(\?|!--)[^>]*>\s*)*<!DOCTYPE\s+(?!html|svg)/i.test(xml.slice(0, 4000))) files.refuse('doctype');
  const root = /^\s*(?:<[?!][^>]*>\s*)*<(?:\w+:)?(\w+)/.exec(xml.slice(0, 4000))?.[1];
  if (root === 'catalogue' || root === 'gameSystem') files.refuse('catalogue');
  return root === 'roster' ? parseXml(xml) : undefined;
}

const opened = new WeakMap<Paper, Roster | undefined>();

/** Undefined if the file is no roster. */
export function readRoster(paper: Paper): Roster | undefined {
  if (opened.has(paper)) return opened.get(paper);
  const root = rootOf(paper);
  if (root?.catalogue ?? root?.gameSystem) files.refuse('catalogue');
  const node = typeof root?.roster === 'object' && root.roster !== null ? (root.roster as Node) : undefined;
  opened.set(paper, node && { ...selectionOf(node), system: textIn(node, 'gameSystemName') });
  return opened.get(paper);
}

/** A selection and all that is under it. */
export function everything(selection: Selection): Selection[] {
  return [selection, ...selection.selections.flatMap(everything)];
}
