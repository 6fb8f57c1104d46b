import type { Action } from '../../../engine/decision.ts';
import { sum } from '../../../engine/lists.ts';
import { chanceText, type Language } from '../../../text/language.ts';
import { type Fight, LARGEST_BATTLE, oddsOf } from '../odds.ts';
import { defenders, pooled, regimentsOf, standingSides } from '../rules/position.ts';
import { phrases } from './phrases.ts';
import type { Speaker } from './speaker.ts';

type Defence = 'lone' | 'agreed' | 'disagreed';

/** `defenders` is how the defence is named. */
function oddsLine(
  language: Language,
  side: Defence,
  fight: Fight,
  defenders: string | number,
  inside: boolean,
): string {
  const { wipeOut, infiltration, ...losses } = oddsOf(fight);
  const chances = { wipeOut: chanceText(language, wipeOut), infiltration: chanceText(language, infiltration) };
  return phrases.in(language)('odds', { side, attackers: fight.attackers, defenders, inside, ...chances, ...losses });
}

export function oddsLines(
  language: Language,
  attackers: number,
  allies: readonly number[],
  lead = 0,
  inside = false,
): string[] {
  const line = (side: Defence, defenders: readonly number[]): string =>
    oddsLine(language, side, { attackers, defenders, lead }, sum(allies), inside);
  return allies.length > 1 ? [line('agreed', [sum(allies)]), line('disagreed', allies)] : [line('lone', allies)];
}

/** For the attack being aimed, or else the battle in progress. */
export function battleOdds(speaker: Speaker, begun?: Action): string[] {
  const { view } = speaker;
  const { language } = speaker.voice;
  const { turn } = view;
  const { from, to } =
    begun?.verb === 'attack' ? begun.args : ((!begun || begun.verb === 'roll') && turn?.battle) || {};
  if (!turn || from === undefined || to === undefined) return [];
  const battle = [turn.battle, ...turn.suspended].find((each) => each?.from === from && each.to === to);
  const attackers = regimentsOf(view, turn.seat, String(from)) - 1;
  const allies = defenders(view, String(to)).map((seat) => regimentsOf(view, seat, String(to)));
  if (attackers < 1 || allies.length === 0 || Math.max(attackers, sum(allies)) > LARGEST_BATTLE) return [];
  const lead = battle ? battle.inflicted - battle.taken : 0;
  const together = oddsLines(language, attackers, allies, lead, from === to);
  const sides = battle?.sides ? standingSides(view, battle) : [];
  if (sides.length < 2) return together;
  // Defenders who stand apart are fought one side at a time, or all at once as allies (AS-15).
  const apart = sides.map((side) => {
    const fight = { attackers, defenders: [pooled(view, side, String(to))], lead };
    return oddsLine(language, 'lone', fight, speaker.garrison(String(to), side), from === to);
  });
  return [...apart, ...together.slice(0, 1)];
}
