// Our two factions. They are spreadsheets like any player's, under forces/.
import { readFileSync } from 'node:fs';
import { must } from '../../engine/lists.ts';
import { packageFile } from '../../engine/package.ts';
import type { Stock } from '../../engine/settings.ts';
import { csvLines, sheetFrom } from '../../files/sheet.ts';
import { factionFrom, LAYOUT } from './reader.ts';
import type { Faction } from './rules/cards.ts';

export const FACTIONS = ['meridian', 'umbra'] as const;

const opened = new Map<string, Faction>();

export function factionIn(id: string, stock: Stock): Faction {
  const item = stock.find((each) => each.id === id);
  if (item) return must(item.content, `fleet ${id}`) as Faction;
  const read = (): Faction =>
    factionFrom(
      must(sheetFrom(csvLines(readFileSync(packageFile(`forces/fleet-${id}.csv`), 'utf8'), ','), LAYOUT), id),
    );
  opened.set(id, opened.get(id) ?? read());
  return must(opened.get(id), id);
}
