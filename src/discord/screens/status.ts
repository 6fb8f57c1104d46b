import { waitingOf } from '../../host/match/queries.ts';
import { button, buttonRows, type Screen } from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { endingLines } from '../seasons/results.ts';
import { paceText } from '../words/phrases.ts';
import { bankLines, clockButtons, clockLines, timingControls } from './clocks.ts';
import { lobbyScreen } from './lobby.ts';
import { describe } from './setting-menus.ts';

export function title(presenter: Presenter): string {
  return `**${presenter.cover.title} · ${presenter.narrator().headline()}**`;
}

/** Whom the table waits for, or why it does not. */
export function attendance(presenter: Presenter): string[] {
  const { match, say } = presenter;
  const ended = endingLines(presenter);
  if (ended.length > 0) return ended;
  if (match.status === 'finished') return [say('declined.finished')];
  const absent = match.players.filter(({ autopilot }) => autopilot).map(({ seat }) => seat);
  return [
    ...(absent.length > 0 ? [say('autopilot', { players: presenter.players(absent) })] : []),
    ...(match.endVotes.length > 0 ? [say('end-votes', { players: presenter.players(match.endVotes) })] : []),
    ...clockLines(presenter),
    ...(match.pausedAt === null ? [] : [say('paused')]),
    ...presenter.waiting(waitingOf(match)),
  ];
}

export function statusScreen(presenter: Presenter): Screen {
  const { match, say, language } = presenter;
  if (match.state === null) return { lines: lobbyScreen(presenter).lines };
  const timing = timingControls(presenter)
    .filter(({ options }) => !options[0]?.chosen)
    .map((control) => describe(presenter, control));
  return {
    lines: [
      title(presenter),
      ...presenter.narrator().standings(true),
      ...attendance(presenter),
      ...bankLines(presenter),
      `-# ${[say('game.number', { number: match.number }), paceText(language, match.pace), ...timing].join(' · ')}`,
    ],
    rows: buttonRows(
      match.status === 'playing'
        ? button(say('button.play'), ['play', match.id], 'primary')
        : button(say('button.export'), ['export', match.id]),
      ...clockButtons(presenter),
    ),
  };
}
