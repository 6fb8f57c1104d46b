// ASSYMETRISK in a browser. It leaves out the lobby, and so every map but the one that is played on.
import type { Kit } from '../../kit.ts';
import { clerk } from '../orders/clerk.ts';
import { heuristics } from '../orders/index.ts';
import { type Event, reveals } from '../rules/events.ts';
import { progress, referee } from '../rules/referee.ts';
import type { State } from '../rules/state.ts';
import { imagine, type View, viewOf } from '../rules/view.ts';
import { ORDERS } from '../standing-orders.ts';
import { cover } from '../words/cover.ts';
import { narrator } from '../words/narrator.ts';
import { MapBoard } from './map-board.ts';
import { loadAtlas } from './outlines.ts';

export const kit: Kit<State, View, Event> = {
  rules: { id: 'assymetrisk', ...referee(heuristics), view: viewOf, imagine, progress },
  orders: ORDERS,
  usesLibrary: true,
  clerk,
  cover,
  narrator,
  reveals,
  openBoard: async (desk) => new MapBoard(desk, await loadAtlas(desk.scene.view.board.id, desk.scene.library)),
};
