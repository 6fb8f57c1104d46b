import { readSheet } from '../../../files/read-sheet.ts';
import { drawList } from '../../../picture/list.ts';
import { forceAdopter, importedForce } from '../../imported.ts';
import type { Importer } from '../../module.ts';
import { type Faction, hullOf } from '../rules/cards.ts';
import { phrases, ROMAN } from '../words/phrases.ts';
import { editor } from './editor.ts';
import { FACTION } from './shape.ts';
import { factionFrom, TEMPLATE } from './sheet.ts';

export const importer: Importer = {
  async read(decoded) {
    const sheet = await readSheet(decoded, TEMPLATE);
    return sheet && importedForce(editor, { name: decoded.title, content: factionFrom(sheet) }, sheet.warnings);
  },
  adopt: forceAdopter(editor, FACTION),
  preview({ name, content }, language) {
    const say = phrases.in(language);
    const entries = (content as Faction).cards.map((card) => ({
      name: card.name,
      figure: String(card.cost),
      note: [
        say('summary', { size: ROMAN[card.class] ?? '', cost: card.cost, hull: hullOf(card) }),
        ...card.full.weapons.map(({ kind, attack, damage }) => `${say(`value.${kind}`)} +${attack}/${damage}`),
      ].join(' · '),
    }));
    return drawList(name, String(editor.measure(content as Faction).figures.points), entries);
  },
};
