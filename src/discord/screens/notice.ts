// What the channel is told between two boards.

import type { Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import { awaitsDrawVote } from '../../host/clocks/inbox.ts';
import { factsOf, motionsAwaiting } from '../../host/clocks/motions.ts';
import { isAnonymous } from '../../host/diplomacy/anonymity.ts';
import { playerAt, stillPlaying } from '../../host/match/queries.ts';
import type { Notice } from '../../host/outbox/messages.ts';
import type { Player } from '../../store/records.ts';
import { bold } from '../../text/escape.ts';
import { button, buttonRows, type Row, type Screen } from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { durationText, momentText, paceText } from '../words/phrases.ts';
import { liveButton, takeButton } from './clocks.ts';

/** The notices that their first player must not miss. */
const SUMMONS: readonly Notice['notice'][] = [
  'missed',
  'autopilot',
  'replaced',
  'stand-in',
  'holiday-over',
  'item-gone',
];
const INVITING: readonly Notice['notice'][] = ['autopilot', 'deserted', 'replaced'];
const ABOUT_THE_CLOCK: readonly Notice['notice'][] = [
  'resumed',
  'extended',
  'postponed',
  'pace',
  'replaced',
  'stand-in',
  'holiday',
  'holiday-over',
  'live',
  'live-over',
];
/** After these, clocks have started again. */
const RESTARTING: readonly Notice['notice'][] = ['resumed', 'pace', 'live-over'];

/** Whom a notice fetches. After a pause or a change of pace, that is whoever's clock has started again. */
export function summoned({ notice, seats, waiting, facts }: Notice): readonly Seat[] {
  if (RESTARTING.includes(notice)) return waiting?.seats ?? [];
  if (notice === 'motion') return facts.again ? [] : seats.slice(1);
  return SUMMONS.includes(notice) ? seats : [];
}

/** The user ids that a notice invites. */
export function guestsOf({ guests }: Notice['facts']): string[] {
  return guests ? String(guests).split(',') : [];
}

function rowsOf(presenter: Presenter, { notice, facts }: Pick<Notice, 'notice' | 'facts'>): Row[] {
  const { match, say } = presenter;
  // The status shows it beside **Go live**, and two buttons of a message may not share an id.
  if (notice === 'live-asked') return buttonRows(button(say('clock.here'), ['go-live', match.id, 'here'], 'success'));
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
  return buttonRows(
    button(say('button.play'), ['play', match.id], INVITING.includes(notice) ? 'primary' : 'plain'),
    (notice === 'live' || notice === 'live-over') && liveButton(presenter),
  );
}

/** For how much of a holiday the game waits. */
function coverOf({ until, waitsUntil }: Notice['facts']): string {
  if (!waitsUntil) return 'none';
  return waitsUntil === until ? 'whole' : 'part';
}

export function offerScreen(presenter: Presenter, player: Player, { by, agreed }: Notice['facts']): Screen {
  const { say, match, cover, channel } = presenter;
  const { id, to, cause } = must(player.offer, 'offer');
  const line = say(to ? 'notice.invitation' : 'notice.vacancy', {
    title: cover.title,
    channel,
    cause,
    player: presenter.player(player.seat),
    guests: isAnonymous(match) ? say('someone') : `<@${to}>`,
    until: momentText(player.holiday?.to ?? 0),
  });
  const asker = { by: bold(String(by)), agreed: agreed ? say('motion.agreed') : '' };
  const refusal = say(to ? 'seat.refuse' : 'seat.withdraw');
  return {
    lines: [line, ...(by === undefined ? [] : [say('seat.asked-by', asker)])],
    rows: buttonRows(
      takeButton(match, player, say('seat.take')),
      (to !== undefined || cause === 'request') && button(refusal, ['refuse-seat', match.id, player.seat, id]),
    ),
  };
}

export function noticeScreen(presenter: Presenter, contents: Omit<Notice, 'kind'>): Screen {
  const { say, language, match } = presenter;
  const { notice, seats, facts, waiting } = contents;
  const duration = Number(facts.duration ?? 0);
  const named = (fact: string): string => bold(String(facts[fact] ?? ''));
  const present = seats.filter((seat) => seat < match.players.length);
  const line = say(`notice.${notice}`, {
    player: presenter.players(present.slice(0, 1), SUMMONS.includes(notice) ? 'mention' : 'message'),
    others: presenter.players(present.slice(1), notice === 'motion' ? 'mention' : 'message'),
    guests: guestsOf(facts)
      .map((id) => `<@${id}>`)
      .join(' '),
    // A notice from before they named anyone may still be in the outbox.
    by: facts.by === undefined ? say('someone') : named('by'),
    agreed: facts.agreed ? say('motion.agreed') : '',
    own: Boolean(facts.own),
    type: facts.type ?? '',
    news: facts.news ?? '',
    leaver: named('leaver'),
    anonymous: isAnonymous(match),
    substitute: isAnonymous(match) || !facts.substitute ? say('someone') : named('substitute'),
    named: present.length > 0,
    until: momentText(Number(facts.until ?? 0)),
    waitsUntil: momentText(Number(facts.waitsUntil ?? 0)),
    cover: coverOf(facts),
    item: named('item'),
    rule: named('rule'),
    duration: durationText(language, duration),
    pace: paceText(language, duration || null),
  });
  const clock = ABOUT_THE_CLOCK.includes(notice) ? waiting : null;
  return {
    lines: [line, ...presenter.waiting(clock, RESTARTING.includes(notice) ? 'mention' : 'message')],
    rows: rowsOf(presenter, contents),
  };
}

/** A request that waits for the reader, as the channel was shown it. */
export function firstRequest(presenter: Presenter, now: number): Screen | undefined {
  const { match, viewer } = presenter;
  if (viewer === 'spectator' || match.status !== 'playing' || !stillPlaying(match).includes(viewer)) return undefined;
  const [motion] = motionsAwaiting(match, viewer, now);
  if (motion) {
    const notice = motion.intervention.type === 'live' ? 'live-asked' : 'motion';
    const facts = { ...factsOf(match, motion.intervention), id: motion.id };
    return noticeScreen(presenter, { notice, seats: [motion.seat, viewer], facts, waiting: null });
  }
  if (!awaitsDrawVote(match, playerAt(match, viewer), now)) return undefined;
  return noticeScreen(presenter, { notice: 'end-proposed', seats: match.endVotes, facts: {}, waiting: null });
}
