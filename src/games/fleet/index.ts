import { tableLens } from '../../tabletop/picture/preview.ts';
import { drawTable } from '../../tabletop/picture/table.ts';
import { tableClerk } from '../../tabletop/words/clerk.ts';
import { tableCover, tableNarrator } from '../../tabletop/words/narrator.ts';
import type { GameModule } from '../module.ts';
import { withComputer } from '../standing-orders.ts';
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
import type { Event } from './rules/spec.ts';
import type { State, View } from './rules/state.ts';
import { season } from './season.ts';
import { versions } from './versions.ts';
import { phrases, script } from './words/script.ts';

/** Of both sides, fighters included. */
const MOST_USUAL_SHIPS = 36;

export const fleet: GameModule<State, View, Event> = {
  rules: game,
  versions,
  orders: ORDERS,
  answer: withComputer(admiral, answer),
  clerk: tableClerk(script, game),
  computerPlayer: admiral,
  yardstick,
  closeUp: (view, begun) => tableLens(script.planner, view, begun),
  template: 'forces/fleet-meridian.csv',
  season,
  chronicle: {
    strength,
    role: (_view, seat) => (seat === 0 ? 'south' : 'north'),
    fortunes: (event) =>
      event.type === 'hit' || event.type === 'miss'
        ? [{ seat: event.seat, got: Number(event.type === 'hit'), expected: event.chance }]
        : [],
  },
  coach,
  tutorial,
  isLarge: ({ table }) => table.ships.length > MOST_USUAL_SHIPS,
  reveals,
  cover: (language) => tableCover(phrases, language),
  narrator: (view, voice) => tableNarrator(script, view, voice),
  draw: (scene) => drawTable(script, painter, scene),
  editor,
  builder,
  terrain: new Terrain(tables, landscaper),
  importer: async () => (await import('./files/importer.ts')).importer,
};
