// A game's clocks and seats, as its lobby, its status and its messages show them.
import { mayGoLive } from '../../host/clocks/live.ts';
import { PACES } from '../../host/clocks/pace.ts';
import { bankOf, TIMING, type TimingId, timingOf } from '../../host/clocks/timing.ts';
import { playerAt, stillPlaying } from '../../host/match/queries.ts';
import type { Match, Player } from '../../store/records.ts';
import { type Button, button } from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { durationText, momentText } from '../words/phrases.ts';
import type { Control } from './setting-menus.ts';

export function timingControls({ match, say }: Presenter): Control[] {
  return (Object.keys(TIMING) as TimingId[]).map((id) => ({
    id,
    name: say(`timing.${id}`),
    hint: say(`timing.${id}.hint`),
    options: TIMING[id].map((value) => ({
      label: say(`timing.${id}.value`, { value }),
      value,
      chosen: value === timingOf(match, id),
    })),
  }));
}

export function liveButton({ match, say }: Presenter): Button | false {
  if (match.live) return button(say('clock.leave-live'), ['leave-live', match.id]);
  return mayGoLive(match) && button(say('clock.go-live'), ['go-live', match.id]);
}

export function moreTimeButton({ match, say }: Presenter, { dueAt }: Pick<Player, 'dueAt'>): Button | false {
  const isRunning = dueAt !== null && match.pausedAt === null && !match.live;
  return isRunning && button(say('clock.more-time'), ['more-time', match.id]);
}

export function takeButton({ id }: Match, { seat, offer }: Player, label: string): Button {
  return button(label, ['take-seat', id, seat, offer?.id ?? ''], 'success');
}

/** What the reader can do about their own time. */
export function clockButtons(presenter: Presenter): (Button | false | undefined)[] {
  const { match, viewer, say } = presenter;
  if (viewer === 'spectator') return [];
  const notes = button(say('notepad.button'), ['notes', match.id]);
  if (match.status !== 'playing' || !stillPlaying(match).includes(viewer)) return [notes];
  const player = playerAt(match, viewer);
  return [
    moreTimeButton(presenter, player),
    liveButton(presenter),
    notes,
    player.lender && button(say('seat.give-back'), ['stand-down', match.id]),
  ];
}

function seatLines(presenter: Presenter, { seat, holiday, lender, offer }: Player): string[] {
  const { say } = presenter;
  const player = presenter.player(seat);
  const isAway = holiday && holiday.stage !== 'ahead';
  return [
    ...(isAway ? [say(lender ? 'clock.lent' : 'clock.holiday', { player, until: momentText(holiday.to) })] : []),
    ...(offer ? [say('clock.offered', { player, named: offer.to !== undefined })] : []),
  ];
}

/** Live play, holidays and seats on offer. */
export function clockLines(presenter: Presenter): string[] {
  const { match, viewer, say, language } = presenter;
  const own = viewer === 'spectator' ? undefined : playerAt(match, viewer);
  return [
    ...(match.live ? [say('clock.live', { duration: durationText(language, PACES.live) })] : []),
    ...match.players.flatMap((player) => seatLines(presenter, player)),
    ...(own?.autopilot && own.holiday?.stage === 'covered' && !own.lender ? [say('clock.own-holiday')] : []),
  ];
}

export function bankLines({ match, viewer, say, language }: Presenter): string[] {
  const bank = viewer === 'spectator' || match.status !== 'playing' ? 0 : bankOf(match, playerAt(match, viewer));
  return bank > 0 ? [say('clock.bank', { duration: durationText(language, bank) })] : [];
}
