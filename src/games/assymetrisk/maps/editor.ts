// Adds a border to a map of the library, or removes one.

import { must } from '../../../engine/lists.ts';
import { requireWithin } from '../../../files/limits.ts';
import { type Remarks, remarksFrom, Unreadable } from '../../../files/remarks.ts';
import { type Language, translated } from '../../../text/language.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import type { BorderChange, LinkKind, MapEditor, MapTerritory } from '../../map-editor.ts';
import type { Atlas, Land } from '../atlas.ts';
import { summaryOf } from '../boards.ts';
import { isSamePair } from '../library-map.ts';
import { type Border, connectedParts, layOutBoard } from '../rules/board.ts';
import { crossingsOf, landOf, wallsBetween } from './crossings.ts';
import { figuresOf, oddities } from './oddities.ts';

const en = {
  itself: '{a} cannot be its own neighbour.',
  already: '{a} and {b} already share a border.',
  strangers: '{a} and {b} have no border to remove.',
  severed:
    'That would cut the map in two: the border between {a} and {b} is all that joins {count, plural, one {{name}} other {# territories, such as {name},}} to the rest. Add another border there first.',
};

const fr: typeof en = {
  itself: '{a} ne peut pas être son propre voisin.',
  already: '{a} et {b} ont déjà une frontière commune.',
  strangers: '{a} et {b} n’ont pas de frontière à retirer.',
  severed:
    'La carte serait coupée en deux : seule la frontière entre {a} et {b} relie {count, plural, one {{name}} other {# territoires, dont {name},}} au reste. Ajoutez-y d’abord une autre frontière.',
};

const words: Remarks<keyof typeof en> = remarksFrom(new Phrasebook({ en, fr }));

/** Each language has its own names for the territories. */
function refuse(key: keyof typeof en, a: Land, b: Land, cutOff: readonly Land[] = []): never {
  const textIn = (language: Language): string => {
    const name = cutOff[0]?.names[language] ?? '';
    return words.remark(key, { a: a.names[language], b: b.names[language], count: cutOff.length, name }).text[language];
  };
  throw new Unreadable({ text: translated(textIn) });
}

function territories({ territories: lands, borders, seaLanes, oneWay = [] }: Atlas): MapTerritory[] {
  const links = new Map(lands.map(({ id }) => [id, new Map<string, LinkKind>()]));
  const join = (pairs: readonly Border[], forth: LinkKind, back: LinkKind): void => {
    for (const [from, to] of pairs) {
      links.get(from)?.set(to, forth);
      links.get(to)?.set(from, back);
    }
  };
  join(seaLanes, 'sea-lane', 'sea-lane');
  join(oneWay, 'out', 'in');
  join(borders, 'border', 'border');
  return lands.map(({ id, names }) => ({ id, names, links: must(links.get(id), id) }));
}

/** The smaller side, if nothing joins the two any more. */
function severedBy(atlas: Atlas, between: Border): Land[] {
  const board = layOutBoard(atlas, 'linked');
  const sides = connectedParts(board, board.territories).filter((part) => between.some((id) => part.includes(id)));
  const [smaller = []] = sides.length > 1 ? sides.sort((a, b) => a.length - b.length) : [];
  return smaller.map((id) => landOf(atlas, id));
}

function change(atlas: Atlas, { between, does }: BorderChange): Atlas {
  const a = landOf(atlas, between[0]);
  const b = landOf(atlas, between[1]);
  if (a === b) refuse('itself', a, b);
  const isIt = (pair: Border): boolean => isSamePair(pair, between);
  const others = (pairs: readonly Border[] = []): Border[] => pairs.filter((pair) => !isIt(pair));
  const { borders, seaLanes, oneWay = [], width } = atlas;
  const unlinked = {
    ...atlas,
    borders: others(borders),
    seaLanes: others(seaLanes),
    oneWay: others(oneWay),
    crossings: atlas.crossings.filter((crossing) => !isIt(crossing.between)),
    corrections: [
      ...(atlas.corrections ?? []),
      { between, replaced: atlas.crossings.filter((crossing) => isIt(crossing.between)) },
    ],
  };
  if (does === 'add') {
    if (borders.some(isIt)) refuse('already', a, b);
    requireWithin('borders', unlinked.borders.length + unlinked.oneWay.length + 1);
    const drawn = crossingsOf({ territories: [a, b], width, borders: [between], seaLanes: [] });
    return { ...unlinked, borders: [...unlinked.borders, between], crossings: [...unlinked.crossings, ...drawn] };
  }
  if (![...borders, ...seaLanes, ...oneWay].some(isIt)) refuse('strangers', a, b);
  const cutOff = severedBy(unlinked, between);
  if (cutOff.length > 0) refuse('severed', a, b, cutOff);
  return { ...unlinked, crossings: [...unlinked.crossings, ...wallsBetween(a, b)] };
}

export const editor: MapEditor<Atlas> = {
  territories,
  change,
  measure: (atlas) => ({ summary: summaryOf(atlas), figures: figuresOf(atlas), warnings: oddities(atlas) }),
};
