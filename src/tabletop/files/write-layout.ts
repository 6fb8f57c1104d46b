// A layout as the file that docs/layouts.md describes.

import type { Language } from '../../text/language.ts';
import type { Point } from '../point.ts';
import { kindOf, type Layout, LISTS, type Scenario, type TerrainPiece } from '../terrain/layout.ts';
import { terrainWords } from '../words/terrain.ts';
import { unitName } from '../words/units.ts';
import { FIELDS, HEADINGS } from './keys.ts';

const PREAMBLE = {
  en: '# A place is how far east, then how far south, from the north-west corner. Angles turn clockwise.',
  fr: '# Une position se lit vers l’est, puis vers le sud, depuis le coin nord-ouest. Les angles tournent vers la droite.',
};

function place([x, y]: Point): string {
  return `${x} ${y}`;
}

export function writeLayout(scenario: Scenario, layout: Layout, name: string, language: Language): string {
  const words = terrainWords(scenario, language);
  const heading = (key: keyof typeof HEADINGS): string => `${HEADINGS[key][language][0]}:`;
  const field = (key: keyof typeof FIELDS, value: string | number): string => `${FIELDS[key][language][0]}: ${value}`;
  const pieceRow = (piece: TerrainPiece): string => {
    const { shape, widths, heights } = kindOf(scenario, piece);
    const hasWidth = shape !== 'disc' && widths[0] < widths[1];
    const fields = [
      `${words.kind(piece.kind).toLowerCase()}: ${place(piece.at)}`,
      field('size', hasWidth ? `${piece.length} x ${piece.width}` : piece.length),
      ...(piece.angle === 0 ? [] : [field('angle', piece.angle)]),
      ...(heights ? [field('height', piece.height)] : []),
    ];
    return `{ ${fields.join(', ')} }`;
  };
  const rows = {
    zones: layout.zones.map(
      ({ at, length, width }) => `{ ${field('at', place(at))}, ${field('size', `${length} x ${width}`)} }`,
    ),
    roads: layout.roads.map((road) => road.map(place).join(' > ')),
    terrain: layout.terrain.map(pieceRow),
    objectives: layout.objectives.map(place),
  };
  const lines = [
    PREAMBLE[language],
    `${heading('game')} ${scenario.game}`,
    // A JSON string is a YAML string too.
    `${heading('name')} ${JSON.stringify(name)}`,
    `${heading('units')} ${unitName(scenario.unit, language)}`,
    ...(layout.ground ? [`${heading('ground')} ${words.ground(layout.ground).toLowerCase()}`] : []),
    ...LISTS.filter((list) => rows[list].length > 0).flatMap((list) => [
      '',
      heading(list),
      ...rows[list].map((row) => `  - ${row}`),
    ]),
  ];
  return `${lines.join('\n')}\n`;
}
