import { tableLens } from '../../tabletop/picture/preview.ts';
import { drawTable } from '../../tabletop/picture/table.ts';
import { tableClerk } from '../../tabletop/words/clerk.ts';
import { tableCover, tableNarrator } from '../../tabletop/words/narrator.ts';
import type { GameModule } from '../module.ts';
import { withComputer } from '../standing-orders.ts';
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
import type { Event } from './rules/spec.ts';
import { bandOf, countOf, isAttacker, type State, type View } from './rules/state.ts';
import { season } from './season.ts';
import { versions } from './versions.ts';
import { phrases } from './words/phrases.ts';
import { script } from './words/script.ts';

/** Of all the warbands. */
const MOST_USUAL_MODELS = 45;

export const ambush: GameModule<State, View, Event> = {
  rules: game,
  versions,
  orders: ORDERS,
  answer: withComputer(computer, answer),
  clerk: tableClerk(script, game),
  pacts,
  computerPlayer: { ...computer, accepts },
  yardstick,
  campaign,
  closeUp: (view, begun) => tableLens(script.planner, view, begun),
  template: 'forces/ambush-butchers.csv',
  season,
  chronicle: {
    strength: ({ table }, seat) => countOf(table, seat) - countOf(table, seat, 'out'),
    hasGivenUp: ({ table }, seat) => bandOf(table, seat).conceded !== null,
    role: ({ table }, seat) => (isAttacker(table, seat) ? 'attacker' : 'defender'),
    fortunes: (event) =>
      event.type === 'to-hit' ? [{ seat: event.seat, got: event.passed, expected: event.chance }] : [],
  },
  coach,
  tutorial,
  isLarge: ({ table }) => table.models.length > MOST_USUAL_MODELS,
  reveals,
  cover: (language) => tableCover(phrases, language),
  narrator: (view, voice) => tableNarrator(script, view, voice),
  draw: (scene) => drawTable(script, painter, scene),
  editor,
  builder,
  terrain: new Terrain(tables, landscaper),
  importer: async () => (await import('./files/importer.ts')).importer,
};
