// A player is warned before a move that loses the game at once.

import type { Action, Seat } from '../../engine/decision.ts';
import { type Peril, perilOf } from '../../games/peril.ts';
import type { Match } from '../../store/records.ts';
import { listOf } from '../../text/language.ts';
import { Phrasebook } from '../../text/phrasebook.ts';
import type { Voice } from '../../text/voice.ts';
import type { Draft } from './draft.ts';
import { roundOf } from './queries.ts';
import { isMeant, Warning } from './warning.ts';

const words = new Phrasebook({
  en: {
    loses: 'This loses the game at once{count, plural, =0 {} other {: {players} would win}}.',
    outcome: 'Nothing has been done yet, and you have another choice.',
  },
  fr: {
    loses:
      'Ceci perd la partie sur-le-champ{count, plural, =0 {} one { : {players} gagnerait} other { : {players} gagneraient}}.',
    outcome: 'Rien n’est encore fait, et vous avez un autre choix.',
  },
});

export function perilText({ winners }: Peril, { language, player }: Voice): string {
  return words.in(language)('loses', { count: winners.length, players: listOf(language, winners.map(player)) });
}

/** Names the warning in a player's consent, which holds for one round. */
export function perilKey(match: Match): string {
  return `peril.${roundOf(match)}`;
}

export class WouldLose extends Warning {
  constructor(
    match: Match,
    private readonly peril: Peril,
  ) {
    super('peril', match, [perilKey(match)]);
  }

  lines(voice: Voice): string[] {
    return [perilText(this.peril, voice), words.in(voice.language)('outcome')];
  }
}

/** Each step is an action of the seat's, and its view just before. Returns the key of the warning, if one was needed. */
export function requireLossMeant(
  draft: Draft,
  seat: Seat,
  steps: readonly { view: unknown; action: Action }[],
): string[] {
  const { match, module } = draft;
  const [peril] = steps.flatMap(({ view, action }) => perilOf(module, view, seat, action) ?? []);
  if (!peril) return [];
  const keys = [perilKey(match)];
  if (!isMeant(draft, seat, keys)) throw new WouldLose(match, peril);
  return keys;
}
