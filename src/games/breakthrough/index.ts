import { sum } from '../../engine/lists.ts';
import type { Event } from '../../tabletop/table.ts';
import type { Box } from '../box.ts';
import { tableCover, tableNarrator } from '../table-narrator.ts';
import { drawTable, tableLens } from '../table-picture.ts';
import { game } from './game.ts';
import { answer, mind, ORDERS } from './mind.ts';
import { painter } from './picture.ts';
import { fullWounds, type State, sheetOf, type Unit, type View, woundsLeft } from './rules/state.ts';
import { phrases, script } from './words/script.ts';

function strength({ table }: View, seat: number): number {
  const worth = (unit: Unit): number =>
    (sheetOf(table, unit).points * woundsLeft(unit)) / fullWounds(sheetOf(table, unit));
  return sum(table.units.filter((unit) => unit.seat === seat).map(worth));
}

export const breakthrough: Box<State, View, Event> = {
  ...{ rules: game, orders: ORDERS, answer, mind, closeUp: tableLens, template: 'forces/breakthrough-column.csv' },
  chronicle: {
    strength,
    role: ({ table }, seat) => (seat === table.attacker ? 'attacker' : 'defender'),
    fortunes: ({ type, seat, hits, expected }) =>
      type === 'dice' ? [{ seat: Number(seat), got: Number(hits), expected: Number(expected) }] : [],
  },
  reveals: ({ type }) => type === 'places',
  cover: (language) => tableCover(phrases, language),
  narrator: (view, voice) => tableNarrator(script, view, voice),
  draw: (scene) => drawTable(script, painter, scene),
  shelf: async () => (await import('./shelf.ts')).shelf,
};
