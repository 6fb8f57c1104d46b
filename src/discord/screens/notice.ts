// What the channel is told between two boards.

import type { Seat } from '../../engine/decision.ts';
import { isAnonymous } from '../../host/diplomacy/anonymity.ts';
import type { Notice } from '../../host/outbox/messages.ts';
import { escapeText } from '../../text/escape.ts';
import { button, buttonRows, type Row, type Screen } from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { durationText, paceText } from '../words/phrases.ts';

/** The notices that their first player must not miss. */
const SUMMONS: readonly Notice['notice'][] = ['missed', 'autopilot', 'replaced', 'item-gone'];
const INVITING: readonly Notice['notice'][] = ['autopilot', 'deserted', 'replaced'];
const ABOUT_THE_CLOCK: readonly Notice['notice'][] = ['resumed', 'extended', 'postponed', 'pace', 'replaced'];

/** Whom a notice fetches. After a pause or a change of pace, that is whoever's clock has started again. */
export function summoned({ notice, seats, waiting, facts }: Notice): readonly Seat[] {
  if (notice === 'resumed' || notice === 'pace') return waiting?.seats ?? [];
  if (notice === 'motion') return facts.again ? [] : seats.slice(1);
  return SUMMONS.includes(notice) ? seats : [];
}

/** The user ids that a notice invites. */
export function guestsOf({ guests }: Notice['facts']): string[] {
  return guests ? String(guests).split(',') : [];
}

function rowsOf({ match, say }: Presenter, { notice, facts }: Notice): Row[] {
  if (notice === 'end-proposed') {
    return buttonRows(
      button(say('end.confirm', { power: 'vote' }), ['end', match.id, 'vote'], 'danger'),
      button(say('end.refuse'), ['play-on', match.id]),
    );
  }
  if (notice === 'motion') {
    return buttonRows(
      button(say('motion.agree'), ['motion', match.id, facts.id ?? '', 'yes'], 'success'),
      button(say('motion.refuse'), ['motion', match.id, facts.id ?? '', 'no']),
    );
  }
  if (notice === 'ended') return [];
  if (notice === 'dispute') return buttonRows(button(say('button.forces'), ['forces', match.id]));
  if (notice === 'item-gone') return buttonRows(button(say('button.settings'), ['settings', match.id]));
  return buttonRows(button(say('button.play'), ['play', match.id], INVITING.includes(notice) ? 'primary' : 'plain'));
}

export function noticeScreen(presenter: Presenter, contents: Notice): Screen {
  const { say, language, match } = presenter;
  const { notice, seats, facts, waiting } = contents;
  const duration = Number(facts.duration ?? 0);
  const bold = (fact: string): string => `**${escapeText(String(facts[fact] ?? ''))}**`;
  const present = seats.filter((seat) => seat < match.players.length);
  const line = say(`notice.${notice}`, {
    player: presenter.players(present.slice(0, 1), SUMMONS.includes(notice) ? 'mention' : 'message'),
    others: presenter.players(present.slice(1), notice === 'motion' ? 'mention' : 'message'),
    guests: guestsOf(facts)
      .map((id) => `<@${id}>`)
      .join(' '),
    // A notice from before they named anyone may still be in the outbox.
    by: facts.by === undefined ? say('someone') : bold('by'),
    agreed: facts.agreed ? say('motion.agreed') : '',
    own: Boolean(facts.own),
    type: facts.type ?? '',
    news: facts.news ?? '',
    leaver: bold('leaver'),
    anonymous: isAnonymous(match),
    substitute: isAnonymous(match) ? say('someone') : bold('substitute'),
    item: bold('item'),
    rule: bold('rule'),
    duration: durationText(language, duration),
    pace: paceText(language, duration || null),
  });
  const clock = ABOUT_THE_CLOCK.includes(notice) ? waiting : null;
  return {
    lines: [line, ...presenter.waiting(clock, notice === 'resumed' || notice === 'pace' ? 'mention' : 'message')],
    rows: rowsOf(presenter, contents),
  };
}
