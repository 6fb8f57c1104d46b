import { sum } from '../../engine/lists.ts';
import { withComputer } from '../standing-orders.ts';
import { tableModule } from '../table-module.ts';
import { Terrain } from '../terrain.ts';
import { strength } from './coach/endings.ts';
import { coach } from './coach/index.ts';
import { tutorial } from './coach/lessons.ts';
import { computer } from './computer/player.ts';
import { yardstick } from './computer/yardstick/player.ts';
import { builder } from './files/builder.ts';
import { editor } from './files/editor.ts';
import { game } from './game.ts';
import { tables } from './layouts.ts';
import { answer, ORDERS } from './orders/standing.ts';
import { landscaper } from './picture/landscaper.ts';
import { painter } from './picture/painter.ts';
import { reveals } from './referee.ts';
import { season } from './season.ts';
import { versions } from './versions.ts';
import { script } from './words/script.ts';

/** Of both armies. */
const MOST_USUAL_MODELS = 200;

export const breakthrough = tableModule(script, painter, {
  rules: game,
  versions,
  orders: ORDERS,
  answer: withComputer(computer, answer),
  computerPlayer: computer,
  yardstick,
  template: 'forces/breakthrough-column.csv',
  season,
  chronicle: {
    strength,
    role: ({ table }, seat) => (seat === table.attacker ? 'attacker' : 'defender'),
    isRoutine: ({ type }) => type === 'round' || type === 'income',
    fortunes: (event) =>
      event.type === 'dice' ? [{ seat: event.seat, got: event.hits, expected: event.expected }] : [],
  },
  coach,
  tutorial,
  isLarge: ({ table }) => sum(table.units.map(({ models }) => models.length)) > MOST_USUAL_MODELS,
  reveals,
  editor,
  builder,
  terrain: new Terrain(tables, landscaper),
  importer: async () => (await import('./files/importer.ts')).importer,
});
