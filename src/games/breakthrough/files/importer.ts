import { readSheet } from '../../../files/read-sheet.ts';
import type { Remark } from '../../../files/remarks.ts';
import { readRoster } from '../../../files/roster.ts';
import { drawList } from '../../../picture/list.ts';
import { forceAdopter, importedForce } from '../../imported.ts';
import type { Importer } from '../../module.ts';
import type { Army } from '../rules/army.ts';
import { armyPoints, checked } from './assemble.ts';
import { armyWords } from './doubts.ts';
import { editor } from './editor.ts';
import { armyOfRoster, isArmy } from './roster.ts';
import { ARMY } from './shape.ts';
import { armyFrom, TEMPLATE } from './sheet.ts';

export const importer: Importer = {
  async read(decoded) {
    const roster = readRoster(decoded);
    const sheet = roster ? undefined : await readSheet(decoded, TEMPLATE);
    if (sheet) {
      const content = armyFrom(sheet);
      const isArmed = content.units.some(({ kinds }) => kinds.some(({ weapons }) => weapons.length > 0));
      const doubts = isArmed ? sheet.warnings : [...sheet.warnings, armyWords.remark('unarmed')];
      return importedForce(editor, { name: decoded.title, content }, doubts);
    }
    if (!roster || !isArmy(roster)) return undefined;
    const warnings: Remark[] = [];
    const { army, points } = armyOfRoster(roster, warnings);
    const imported = importedForce(editor, { name: roster.name || decoded.title, content: army }, warnings);
    return { ...imported, figures: { ...imported.figures, points } };
  },
  adopt: forceAdopter(editor, ARMY, checked),
  preview({ name, content }) {
    const entries = (content as Army).units.map((unit) => ({
      name: unit.name,
      figure: String(unit.points),
      note: unit.kinds.map((kind) => `${kind.count} × ${kind.name}`).join(', '),
    }));
    return drawList(name, String(armyPoints(content as Army)), entries);
  },
};
