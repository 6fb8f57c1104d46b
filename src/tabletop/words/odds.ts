// An attack’s odds, as the game’s script words them.

import type { Action } from '../../engine/decision.ts';
import { memo } from '../../engine/remembered.ts';
import type { Forecast, Narration } from './script.ts';

/** In one panel, odds included. */
export const MOST_REMARKS = 10;

function firstOf<Item>(items: Iterable<Item>, most: number): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) === most) break;
  return first;
}

/** One more than are shown tells that there are more. */
export function forecast({ script, speaker }: Narration, attack: Action, most = MOST_REMARKS + 1): Forecast[] {
  const { placing } = script;
  const { view, voice } = speaker;
  const { table } = view;
  const seat = view.viewer;
  if (seat === 'spectator' || placing.includes(attack.verb)) return [];
  return memo(table, JSON.stringify(['odds', seat, voice.language, attack, most]), () =>
    firstOf(script.forecast(speaker, seat, attack), most),
  );
}

export function oddsLine({ speaker }: Narration, { piece, target, odds }: Forecast): string {
  const attacker = piece === undefined ? '' : `${speaker.piece(piece)} ▸ `;
  return `🎲 ${attacker}${speaker.piece(target)} · ${odds}`;
}
