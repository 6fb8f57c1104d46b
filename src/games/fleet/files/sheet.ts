// Ship cards from a spreadsheet, as docs/forces.md describes.
import { sum, upTo } from '../../../engine/lists.ts';
import { LIMITS, requireWithin } from '../../../files/limits.ts';
import type { Row } from '../../../files/row.ts';
import type { Sheet } from '../../../files/sheet.ts';
import { files } from '../../../files/words.ts';
import { fold } from '../../../text/names.ts';
import { requireBearers, ruleFromItem, rulesOf, type WrittenRule, weaponRulesOf, withRules } from '../../rule-rows.ts';
import { distinctRules, readRules } from '../../special-rules.ts';
import { BASES, type Card, type Face, type Faction } from '../rules/cards.ts';
import type { Column } from './columns.ts';
import { classOf, facesIn, figures, kindNamed } from './faces.ts';
import { rulePlaces } from './rules.ts';
import { stationFace } from './stations.ts';

export { TEMPLATE } from './columns.ts';

const MOST_FLEETS = 6;

function partsIn(row: Row<Column>, earlier: ReadonlyMap<string, Card>): Card[] {
  return row.list('parts').map((part) => earlier.get(fold(part)) ?? row.refuse('parts', 'other'));
}

function cardFrom(row: Row<Column>, earlier: ReadonlyMap<string, Card>): Card {
  const name = row.name('name');
  const source = { name, line: row.line };
  const size = classOf(row.text('class')) ?? row.refuse('class', 'whole', 1, 4);
  const base = row.number('base', 1, 20, BASES[size], false);
  const parts = partsIn(row, earlier);
  const [firstPart] = parts;
  const costOfParts = firstPart && sum(parts.map((part) => part.cost));
  const own = firstPart ? { ...firstPart, tokens: [] } : facesIn(row);
  const cost = row.number('cost', 1, LIMITS.shipCost, costOfParts);
  requireWithin('shipCost', cost, source);
  const card = { ...own, name, class: size, cost, base };
  if (!firstPart && !card.full.abilities.includes('station')) return card;

  if (size === 4) row.refuse('class', 'whole', 1, 3);
  const builtFrom = firstPart ? parts : [card];
  const fronts = builtFrom.map(({ full }) => full);
  const reverses = builtFrom.flatMap(({ damaged }) => damaged ?? []);
  return {
    ...card,
    full: stationFace(fronts, size, source),
    damaged: reverses.length > 0 ? stationFace(reverses, size, source) : null,
  };
}

/** With no count anywhere, the fleet has one of each card. A row's last count holds for the later fleets. */
function fleetsIn(rows: readonly Row<Column>[]): number[][] {
  const usual = rows.some((row) => row.text('count')) ? 0 : 1;
  const counts = rows.map((row) => (row.text('count') ? figures(row, 'count', MOST_FLEETS) : [usual]));
  const fleetCount = Math.max(...counts.map(({ length }) => length));
  const fleets = upTo(fleetCount).map((at) => counts.map((each) => each[at] ?? each.at(-1) ?? 0));
  for (const fleet of fleets) requireWithin('ships', sum(fleet));
  return fleets;
}

/** An ability that is none of ours is a special rule. A station has those of its parts. */
function ruled(card: Card, parts: readonly Card[], written: readonly WrittenRule[]): Card {
  const listed = [...parts.flatMap((part) => part.rules ?? []), ...card.unmodelled.map((item) => ruleFromItem(item))];
  const rules = [...distinctRules(listed), ...rulesOf(written, '')];
  const armed = (face: Face): Face => ({
    ...face,
    weapons: face.weapons.map((weapon) => {
      const own = written.filter(({ of }) => kindNamed(of) === weapon.kind);
      return own.length > 0 ? { ...weapon, rules: weaponRulesOf(own, ...own.map(({ of }) => of)) } : weapon;
    }),
  });
  const kinds = [...card.full.weapons, ...(card.damaged?.weapons ?? [])].map(({ kind }) => kind);
  requireBearers(
    written,
    written.flatMap(({ of }) => (kinds.some((kind) => kind === kindNamed(of)) ? of : [])),
  );
  requireWithin('specialRules', rules.length, card);
  const faces = { full: armed(card.full), damaged: card.damaged && armed(card.damaged) };
  return { ...card, ...faces, unmodelled: [], ...(rules.length > 0 && { rules }) };
}

export function factionFrom(sheet: Sheet<Column>): Faction {
  const rows = withRules<Column>(sheet.rows);
  const cards: Card[] = [];
  const byName = new Map<string, Card>();
  for (const { row, rules } of rows) {
    const card = ruled(cardFrom(row, byName), partsIn(row, byName), rules);
    cards.push(card);
    if (!byName.has(fold(card.name))) byName.set(fold(card.name), card);
  }
  if (cards.every((card) => card.class === 4)) files.refuse('only-fighters');
  return readRules(rulePlaces, { cards, fleets: fleetsIn(rows.map(({ row }) => row)) });
}
