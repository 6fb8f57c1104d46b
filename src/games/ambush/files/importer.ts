import { readSheet } from '../../../files/read-sheet.ts';
import { readRoster } from '../../../files/roster.ts';
import { drawList } from '../../../picture/list.ts';
import { forceAdopter, importedForce } from '../../imported.ts';
import type { Importer } from '../../module.ts';
import { ratingOf, STATS, type Warband } from '../rules/warband.ts';
import { campWords } from '../words/camp.ts';
import { phrases } from '../words/phrases.ts';
import { editor } from './editor.ts';
import { isWarband, warbandOfRoster } from './roster.ts';
import { WARBAND } from './shape.ts';
import { TEMPLATE, warbandFrom } from './sheet.ts';

export const importer: Importer = {
  async read(decoded) {
    const roster = readRoster(decoded);
    const sheet = roster ? undefined : await readSheet(decoded, TEMPLATE);
    const warnings = sheet?.warnings ?? [];
    const fromSheet = sheet && warbandFrom(sheet);
    const content = roster && isWarband(roster) ? warbandOfRoster(roster, warnings) : fromSheet;
    return content && importedForce(editor, { name: roster?.name || decoded.title, content }, warnings);
  },
  adopt: forceAdopter(editor, WARBAND),
  preview({ name, content }, language) {
    const say = phrases.in(language);
    const entries = (content as Warband).warriors.map((warrior) => ({
      name: warrior.count > 1 ? `${warrior.count} × ${warrior.name}` : warrior.name,
      figure: campWords.in(language)('xp', { xp: warrior.xp }),
      note: STATS.map((stat) => `${say(`value.${stat}`)} ${warrior.profile[stat]}`).join('   '),
    }));
    return drawList(name, String(ratingOf(content as Warband)), entries);
  },
};
