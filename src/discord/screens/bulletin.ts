// What the channel is told.
import type { Seat } from '../../engine/decision.ts';
import { commitmentTo } from '../../engine/proof.ts';
import type { Bulletin, Notice } from '../../host/letters.ts';
import { escapeText, lastLines } from '../../text/escape.ts';
import { button, buttonRows, LONGEST_MESSAGE, type Screen } from '../components.ts';
import type { Reading } from '../reading.ts';
import { durationText, paceText } from '../words/phrases.ts';

const SHORT_HASH = 12;
const CALL_LINES = 4;

function proof({ say, match }: Reading, { form, hash, turn = 0 }: Bulletin): string[] {
  const facts = { turn, hash: hash.slice(0, SHORT_HASH), commitment: commitmentTo(match.secret) };
  if (form === 'closing') return [`-# ${say('proof.secret', { ...facts, secret: match.secret })}`];
  return form === 'call' ? [] : [`-# ${say(form === 'opening' ? 'proof.commitment' : 'proof.hash', facts)}`];
}

export function bulletinScreen(reading: Reading, bulletin: Bulletin, events: readonly unknown[]): Screen {
  const { match, say, cover } = reading;
  const { form, waiting } = bulletin;
  const narrator = reading.narrator();
  const story = narrator.story(events, false);
  const head = form === 'call' ? [] : [`### ${narrator.headline()}`, ...(form === 'opening' ? [cover.primer] : [])];
  const ended =
    form === 'closing' && (match.ending === 'agreed' || match.ending === 'moderator')
      ? [say(`ended.${match.ending}`)]
      : [];
  const foot = [...ended, ...reading.waiting(waiting, 'mention'), ...proof(reading, bulletin)];
  const room = LONGEST_MESSAGE - [...head, ...foot, ''].join('\n').length;
  return {
    lines: [...head, ...lastLines(form === 'call' ? story.slice(-CALL_LINES) : story, room), ...foot],
    rows: buttonRows(
      form !== 'closing' && button(say('button.play'), ['play', match.id], 'primary'),
      form !== 'closing' && form !== 'call' && button(say('button.talks'), ['talks', match.id]),
      form === 'opening' && button(say('button.rules'), ['rules', match.game]),
    ),
  };
}

/** The notices that their first player must not miss. */
const SUMMONS: readonly Notice['notice'][] = ['missed', 'autopilot', 'replaced'];
const INVITING: readonly Notice['notice'][] = ['autopilot', 'deserted', 'replaced'];
const ABOUT_THE_CLOCK: readonly Notice['notice'][] = ['resumed', 'extended', 'pace', 'replaced'];

/** Whom a notice fetches. After a pause, that is whoever's clock is running again. */
export function summoned({ notice, seats, waiting }: Notice): readonly Seat[] {
  return notice === 'resumed' ? (waiting?.seats ?? []) : SUMMONS.includes(notice) ? seats : [];
}

/** The user ids that a notice invites. */
export function guestsOf({ guests }: Notice['facts']): string[] {
  return guests ? String(guests).split(',') : [];
}

export function noticeScreen(reading: Reading, { notice, seats, facts, waiting }: Notice): Screen {
  const { match, say, language } = reading;
  const duration = Number(facts.duration ?? 0);
  const line = say(`notice.${notice}`, {
    player: reading.players(seats.slice(0, 1), SUMMONS.includes(notice) ? 'mention' : 'message'),
    others: reading.players(seats.slice(1)),
    guests: guestsOf(facts)
      .map((id) => `<@${id}>`)
      .join(' '),
    leaver: `**${escapeText(String(facts.leaver ?? ''))}**`,
    duration: durationText(language, duration),
    pace: paceText(language, duration || null),
  });
  const rows =
    notice === 'end-proposed'
      ? buttonRows(
          button(say('end.confirm', { power: 'vote' }), ['end', match.id, 'vote'], 'danger'),
          button(say('end.refuse'), ['play-on', match.id]),
        )
      : buttonRows(button(say('button.play'), ['play', match.id], INVITING.includes(notice) ? 'primary' : 'plain'));
  return {
    lines: [
      line,
      ...reading.waiting(
        ABOUT_THE_CLOCK.includes(notice) ? waiting : null,
        notice === 'resumed' ? 'mention' : 'message',
      ),
    ],
    rows,
  };
}
