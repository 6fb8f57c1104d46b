// Units that become several (BR-41).

import { oneOf, type Seat } from '../../../engine/decision.ts';
import { must } from '../../../engine/lists.ts';
import { doing } from '../../../tabletop/effects/active.ts';
import { pickPiece, tagsOf } from '../../../tabletop/pieces.ts';
import { done } from '../../../tabletop/tasks.ts';
import type { Datasheet } from './army.ts';
import { effectsOn } from './gathering.ts';
import { action, fault, offer, type Play, type Rules } from './spec.ts';
import { fullWounds, type Model, reservesOf, sheetOf, type Table, type Unit } from './state.ts';

/** The name of the rule by which it splits so. */
function splitting(table: Table, unit: Unit, into: 'models' | 'halves'): string | undefined {
  return doing(effectsOn(table, unit, 'split'), 'split').find(
    ({ rule, effect }) =>
      effect.into === into && unit.models.length >= Math.max(2, effect.least ?? 0) && !unit.spent.includes(rule),
  )?.rule;
}

/** A datasheet for these models alone, at their share of the points. */
function partOf(sheet: Datasheet, models: readonly Model[]): Datasheet {
  const counted = sheet.kinds.map((kind, index) => ({
    ...kind,
    count: models.filter((model) => model.kind === index).length,
  }));
  const part = { ...sheet, kinds: counted.filter(({ count }) => count > 0) };
  return { ...part, points: Math.round((sheet.points * fullWounds(part)) / fullWounds(sheet)) };
}

/** The first part keeps the unit's number. Parts that are alike share a datasheet. */
function divide(play: Play, unit: Unit, word: string, parts: readonly (readonly Model[])[]): void {
  const { table } = play;
  const sheet = sheetOf(table, unit);
  const sheets = new Map<string, number>();
  const units = parts.map((models, index): Unit => {
    const kinds = models.map(({ kind }) => kind);
    const present = [...new Set(kinds)].sort((a, b) => a - b);
    if (!sheets.has(kinds.join())) {
      sheets.set(kinds.join(), table.sheets.length);
      table.sheets = [...table.sheets, partOf(sheet, models)];
    }
    return {
      ...unit,
      tag: index === 0 ? unit.tag : table.units.length + index,
      sheet: must(sheets.get(kinds.join()), 'datasheet'),
      models: models.map((model) => ({ ...model, kind: present.indexOf(model.kind) })),
      logistics: unit.logistics && index === 0,
      spent: [...unit.spent, word],
    };
  });
  Object.assign(unit, units[0]);
  table.units.push(...units.slice(1));
  play.announce('divided', { piece: unit.tag, word, pieces: tagsOf(units).join('+') });
}

/** A squadron comes on as one unit, and then each model is its own. */
export function disperse(play: Play, unit: Unit): void {
  const rule = splitting(play.table, unit, 'models');
  if (rule)
    divide(
      play,
      unit,
      rule,
      unit.models.map((model) => [model]),
    );
}

function halvable(table: Table, seat: Seat): Unit[] {
  return reservesOf(table, seat).filter((unit) => splitting(table, unit, 'halves'));
}

export const halving: Rules<'halving'> = {
  rule: 41,
  idle: (table, seat) => halvable(table, seat).length === 0,
  ask: ({ table }, seat) => ({
    offers: [offer('done'), offer('use', oneOf('from', tagsOf(halvable(table, seat))))],
    fallback: action('done'),
  }),
  verbs: {
    use(play, seat, { from }) {
      const { table } = play;
      const unit = pickPiece(halvable(table, seat), from, fault(41, 'cannot-split'));
      const halves = [0, 1].map((half) => unit.models.filter((_, index) => index % 2 === half));
      divide(play, unit, must(splitting(table, unit, 'halves'), 'rule'), halves);
    },
    done,
  },
};
