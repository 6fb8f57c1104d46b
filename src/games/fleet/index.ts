import { withComputer } from '../standing-orders.ts';
import { tableModule } from '../table-module.ts';
import { Terrain } from '../terrain.ts';
import { strength } from './coach/endings.ts';
import { coach } from './coach/index.ts';
import { tutorial } from './coach/lessons.ts';
import { admiral } from './computer/admiral.ts';
import { yardstick } from './computer/yardstick.ts';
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

/** Of both sides, fighters included. */
const MOST_USUAL_SHIPS = 36;

export const fleet = tableModule(script, painter, {
  rules: game,
  versions,
  orders: ORDERS,
  answer: withComputer(admiral, answer),
  computerPlayer: admiral,
  yardstick,
  template: 'forces/fleet-meridian.csv',
  season,
  chronicle: {
    strength,
    role: (_view, seat) => (seat === 0 ? 'south' : 'north'),
    isRoutine: ({ type }) => type === 'turn' || type === 'ready',
    fortunes: (event) =>
      event.type === 'hit' || event.type === 'miss'
        ? [{ seat: event.seat, got: Number(event.type === 'hit'), expected: event.chance }]
        : [],
  },
  coach,
  tutorial,
  isLarge: ({ table }) => table.ships.length > MOST_USUAL_SHIPS,
  reveals,
  editor,
  builder,
  terrain: new Terrain(tables, landscaper),
  importer: async () => (await import('./files/importer.ts')).importer,
});
