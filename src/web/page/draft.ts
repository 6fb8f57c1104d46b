import type { Order } from '../../engine/orders.ts';
import type { Update } from '../protocol.ts';
import { keep, recall } from './storage.ts';

/** Orders that are written on this page. They hold for one question only, so that two tabs cannot both play them. */
export interface Draft {
  readonly serial: number;
  readonly orders: readonly Order[];
}

function keyOf({ matchId, viewer }: Update): string {
  return `draft.${matchId}.${viewer}`;
}

export function recallDraft(update: Update): Draft | undefined {
  return recall<Draft>(keyOf(update));
}

export function keepDraft(update: Update, draft: Draft | undefined): void {
  keep(keyOf(update), draft);
}
