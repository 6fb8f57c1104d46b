// Breakthrough in a browser.
import { tableBoard } from '../../../tabletop/board/board.ts';
import { tableClerk } from '../../../tabletop/words/clerk.ts';
import { tableCover, tableNarrator } from '../../../tabletop/words/narrator.ts';
import type { Kit } from '../../kit.ts';
import { ORDERS } from '../orders/standing.ts';
import { painter } from '../picture/painter.ts';
import { reveals, rules } from '../referee.ts';
import type { Event } from '../rules/spec.ts';
import type { State, View } from '../rules/state.ts';
import { phrases } from '../words/phrases.ts';
import { script } from '../words/script.ts';
import { parts } from './parts.ts';

const clerk = tableClerk(script, rules);

export const kit: Kit<State, View, Event> = {
  rules,
  orders: ORDERS,
  clerk,
  reveals,
  cover: (language) => tableCover(phrases, language),
  narrator: (view, voice) => tableNarrator(script, view, voice),
  openBoard: tableBoard(script, { game: rules, clerk, painter, parts }),
};
