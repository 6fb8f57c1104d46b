import { withComputer } from '../standing-orders.ts';
import { tableModule } from '../table-module.ts';
import { Terrain } from '../terrain.ts';
import { campaign } from './campaign.ts';
import { coach } from './coach/index.ts';
import { tutorial } from './coach/lessons.ts';
import { accepts } from './computer/bargains.ts';
import { computer } from './computer/player.ts';
import { yardstick } from './computer/yardstick/player.ts';
import { builder } from './files/builder.ts';
import { editor } from './files/editor.ts';
import { game } from './game.ts';
import { tables } from './layouts.ts';
import { answer, ORDERS } from './orders/standing.ts';
import { pacts } from './pacts.ts';
import { landscaper } from './picture/landscaper.ts';
import { painter } from './picture/painter.ts';
import { reveals } from './referee.ts';
import { bandOf, countOf, isAttacker } from './rules/state.ts';
import { season } from './season.ts';
import { versions } from './versions.ts';
import { script } from './words/script.ts';

/** Of all the warbands. */
const MOST_USUAL_MODELS = 45;

export const ambush = tableModule(script, painter, {
  rules: game,
  versions,
  orders: ORDERS,
  answer: withComputer(computer, answer),
  pacts,
  computerPlayer: { ...computer, accepts },
  yardstick,
  campaign,
  template: 'forces/ambush-butchers.csv',
  season,
  chronicle: {
    strength: ({ table }, seat) => countOf(table, seat) - countOf(table, seat, 'out'),
    hasGivenUp: ({ table }, seat) => bandOf(table, seat).conceded !== null,
    role: ({ table }, seat) => (isAttacker(table, seat) ? 'attacker' : 'defender'),
    isRoutine: ({ type }) => type === 'round',
    fortunes: (event) =>
      event.type === 'to-hit' ? [{ seat: event.seat, got: event.passed, expected: event.chance }] : [],
  },
  coach,
  tutorial,
  isLarge: ({ table }) => table.models.length > MOST_USUAL_MODELS,
  reveals,
  editor,
  builder,
  terrain: new Terrain(tables, landscaper),
  importer: async () => (await import('./files/importer.ts')).importer,
});
