import type { Action } from '../../../engine/decision.ts';
import { sum } from '../../../engine/lists.ts';
import { chanceText, type Language } from '../../../text/language.ts';
import { LARGEST_BATTLE, oddsOf } from '../odds.ts';
import { defenders, regimentsOf } from '../rules/position.ts';
import type { View } from '../rules/view.ts';
import { phrases } from './phrases.ts';

export function oddsLines(
  language: Language,
  attackers: number,
  allies: readonly number[],
  lead = 0,
  inside = false,
): string[] {
  const line = (side: 'lone' | 'agreed' | 'disagreed', counts: readonly number[]): string => {
    const { wipeOut, infiltration, ...losses } = oddsOf({ attackers, defenders: counts, lead });
    const chances = { wipeOut: chanceText(language, wipeOut), infiltration: chanceText(language, infiltration) };
    return phrases.in(language)('odds', { side, attackers, defenders: sum(allies), inside, ...chances, ...losses });
  };
  return allies.length > 1 ? [line('agreed', [sum(allies)]), line('disagreed', allies)] : [line('lone', allies)];
}

/** For the attack being aimed, or else the battle in progress. */
export function battleOdds(view: View, language: Language, begun?: Action): string[] {
  const { turn } = view;
  const { from, to } =
    begun?.verb === 'attack' ? begun.args : ((!begun || begun.verb === 'roll') && turn?.battle) || {};
  if (!turn || from === undefined || to === undefined) return [];
  const battle = [turn.battle, ...turn.suspended].find((each) => each?.from === from && each.to === to);
  const attackers = regimentsOf(view, turn.seat, String(from)) - 1;
  const allies = defenders(view, String(to)).map((seat) => regimentsOf(view, seat, String(to)));
  if (attackers < 1 || allies.length === 0 || Math.max(attackers, sum(allies)) > LARGEST_BATTLE) return [];
  return oddsLines(language, attackers, allies, battle ? battle.inflicted - battle.taken : 0, from === to);
}
