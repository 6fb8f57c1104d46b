// A layout's file, read and checked against its game's rules. docs/layouts.md describes it.
import { must } from '../../engine/lists.ts';
import { requireWithin } from '../../files/limits.ts';
import { type Remark, Unreadable } from '../../files/remarks.ts';
import type { DecodedFile } from '../../files/upload.ts';
import { type Language, type Translated, translated } from '../../text/language.ts';
import { checkCount, flawsOf } from '../terrain/flaws.ts';
import {
  bareLayout,
  type Flaw,
  type Footprint,
  kindOf,
  type Layout,
  newPiece,
  type Part,
  type Scenario,
  type TerrainPiece,
} from '../terrain/layout.ts';
import { terrainWords } from '../words/terrain.ts';
import { FIELDS, HEADINGS, type Names } from './keys.ts';
import { Measures, UNITS } from './measures.ts';
import { layoutFiles } from './words.ts';
import { meaningOf, Written } from './written.ts';

export interface Candidate {
  readonly scenario: Scenario;
  readonly title: Translated;
}

export interface ReadLayout {
  readonly scenario: Scenario;
  readonly name: string;
  readonly layout: Layout;
}

/** Other words that people have for a kind of terrain. */
const ALIASES: Readonly<Record<string, readonly string[]>> = {
  asteroids: ['asteroid field', 'champ d’astéroïdes', 'météorites'],
  house: ['building', 'bâtiment'],
  wall: ['mur'],
  rubble: ['décombres'],
  trees: ['wood', 'forest', 'bois', 'forêt'],
  water: ['canal', 'river', 'rivière'],
};

/** Where a file is looked at, to tell whether it is a layout. */
const HEAD = 4000;

function namesOf(keys: readonly string[], word: (key: string, language: Language) => string): Record<string, Names> {
  const entries = keys.map((key): [string, Names] => [
    key,
    { en: [word(key, 'en').toLowerCase(), ...(ALIASES[key] ?? [])], fr: [word(key, 'fr').toLowerCase()] },
  ]);
  return Object.fromEntries(entries);
}

/** By its name, or by having two of our headings. */
function isLayoutFile(decoded: DecodedFile): boolean {
  if (/\.ya?ml$/i.test(decoded.upload.name)) return true;
  const head = decoded.text.slice(0, HEAD);
  if (/^\s*</.test(head)) return false;
  const { json } = decoded;
  const keys = json ? Object.keys(json).slice(0, 20) : (head.match(/^[\p{L}\p{M}]+(?=\s?:)/gmu) ?? []);
  const headings = keys.flatMap((key) => meaningOf(key, HEADINGS) ?? []);
  return new Set(headings).size > 1 && headings.some((heading) => heading !== 'game' && heading !== 'name');
}

export function remarkOn(scenario: Scenario, flaw: Flaw, line?: number): Remark {
  const textIn = (language: Language): string => `${terrainWords(scenario, language).flaw(flaw)} (${flaw.rule})`;
  return { line, text: translated(textIn) };
}

function readPiece(scenario: Scenario, measures: Measures, written: Written): TerrainPiece {
  const ids = Object.keys(scenario.kinds);
  const kinds = namesOf(ids, (id, language) => terrainWords(scenario, language).kind(id));
  const example = `${ids[0]}: 20 30`;
  const terms = { ...kinds, size: FIELDS.size, angle: FIELDS.angle, height: FIELDS.height };
  const { size, angle, height, ...named } = written.fields<string>(terms, example);
  const [first, second] = Object.entries(named);
  const [kind, place] = first && !second ? first : layoutFiles.refuse('no-kind', { example }, written.line);
  return newPiece(scenario, {
    kind,
    at: measures.place(must(place, 'place')),
    ...(size && measures.size(size, kindOf(scenario, { kind }).shape)),
    angle: angle && measures.angle(angle),
    height: height && measures.length(height),
  });
}

function readZone(measures: Measures, written: Written, usual: Footprint): Footprint {
  const { at, size } = written.fields({ at: FIELDS.at, size: FIELDS.size }, 'at: 6 24');
  return {
    ...usual,
    ...(size && measures.size(size, 'slab')),
    at: measures.place(at ?? layoutFiles.refuse('missing', { key: 'at' }, written.line)),
  };
}

/** Undefined if the file is something else. */
export function readLayout(decoded: DecodedFile, candidates: readonly Candidate[]): ReadLayout | undefined {
  if (!isLayoutFile(decoded)) return undefined;
  requireWithin('layoutCharacters', decoded.text.length);
  const file = Written.parse(decoded.text).fields(HEADINGS, 'game: fleet');
  const games = candidates.map(({ scenario: { game }, title }): [string, Names] => [
    game,
    { en: [game, title.en], fr: [title.fr] },
  ]);
  const game = (file.game ?? layoutFiles.refuse('missing', { key: 'game' })).oneOf(Object.fromEntries(games));
  const { scenario } = must(
    candidates.find((each) => each.scenario.game === game),
    'game',
  );
  const measures = new Measures(scenario, file.units?.oneOf(UNITS) ?? scenario.unit);
  const listed = (list: Part['list']): Written[] => {
    const items = file[list]?.items ?? [];
    const excess = items.length > 0 && checkCount(scenario, list, items.length);
    if (excess) throw new Unreadable(remarkOn(scenario, excess, items.at(-1)?.line));
    return items;
  };
  const bare = bareLayout(scenario);
  const grounds = namesOf(scenario.grounds, (id, language) => terrainWords(scenario, language).ground(id));
  if (file.ground && !bare.ground) layoutFiles.refuse('no-ground', {}, file.ground.line);
  const zones = listed('zones').map((zone, at) => readZone(measures, zone, must(bare.zones[at], 'zone')));
  const layout: Layout = {
    ground: file.ground?.oneOf(grounds) ?? bare.ground,
    terrain: listed('terrain').map((piece) => readPiece(scenario, measures, piece)),
    roads: listed('roads').map((road) => measures.road(road)),
    zones: zones.length > 0 ? zones : bare.zones,
    objectives: listed('objectives').map((objective) => measures.place(objective)),
  };
  const [flaw] = flawsOf(scenario, layout);
  if (flaw) throw new Unreadable(remarkOn(scenario, flaw, flaw.part && listed(flaw.part.list)[flaw.part.index]?.line));
  return { scenario, layout, name: file.name?.text ?? decoded.title };
}
