// A season's panel in its channel, and its settings.
import type { LibraryItems } from '../../engine/settings.ts';
import { isErased } from '../../host/match/queries.ts';
import { FEWEST_ENTRANTS } from '../../host/seasons/entries.ts';
import { stayersOf } from '../../host/seasons/queries.ts';
import { isOffered, objectionTo, sampleLobby } from '../../host/seasons/settings.ts';
import { TERMS, type Term, tableSizeOf, termOf, usualRoundTime, valuesOf } from '../../host/seasons/terms.ts';
import { clip, escapeText } from '../../text/escape.ts';
import { button, buttonRows, folded, isWindow, type Screen, select } from '../components.ts';
import { Presenter } from '../presenter.ts';
import { objectionLine } from '../screens/lobby.ts';
import { controlsOf } from '../screens/lobby-controls.ts';
import { type Control, controlRow, describe } from '../screens/setting-menus.ts';
import { dueText, durationText } from '../words/phrases.ts';
import type { SeasonPresenter } from './presenter.ts';

/** For the entrants' names. */
const ROLL = 1100;
/** The settings that are on the panel itself. */
const UP_FRONT = ['size', 'rounds', 'pace', 'deadline'];

function termLabel({ season, say, language }: SeasonPresenter, term: Term, value: string): string {
  if (term === 'deadline') {
    const time = durationText(language, Number(value) || usualRoundTime(season));
    return value === 'auto' ? say('deadline.auto', { time }) : time;
  }
  return value === 'auto' || value === 'twice' ? say(`rounds.${value}`, { system: season.system }) : value;
}

function lobbyOf({ season, language }: SeasonPresenter, library: LibraryItems): Presenter {
  return new Presenter(sampleLobby(season, library), language);
}

/** Its own, then those of its games. */
function seasonControls(presenter: SeasonPresenter, lobby: Presenter): Control[] {
  const { season, say } = presenter;
  const own = TERMS.map((id) => ({
    id,
    name: say(`term.${id}`),
    options: valuesOf(season, id).map((value) => ({
      label: termLabel(presenter, id, value),
      value,
      chosen: value === termOf(season, id),
    })),
  }));
  return [...own, ...controlsOf(lobby)].filter(({ options }) => options.length > 0);
}

function rollOf({ season }: SeasonPresenter): string[] {
  const names = stayersOf(season).map((entrant) => season.entrants[entrant]?.name ?? '');
  const roll = (longest: number): string => names.map((name) => escapeText(clip(name, longest))).join(', ');
  const fitting = [32, 20, 14, 7].map(roll).find(({ length }) => length <= ROLL);
  return fitting ? [fitting] : [];
}

export function panelScreen(presenter: SeasonPresenter, library: LibraryItems): Screen {
  const { season, say } = presenter;
  const { id, status, dueAt } = season;
  const lobby = lobbyOf(presenter, library);
  const controls = seasonControls(presenter, lobby);
  const front = UP_FRONT.flatMap((wanted) => controls.filter((control) => control.id === wanted));
  const altered = controls.filter(
    (control) => !front.includes(control) && control.id !== 'language' && !control.options[0]?.chosen,
  );
  const count = stayersOf(season).length;
  const lines = [
    `## 🏆 ${presenter.title}`,
    say(`pitch.${season.system}`, { size: tableSizeOf(season) }),
    say('entrants', { count }),
    ...rollOf(presenter),
    clip(`-# ${[...front, ...altered].map((control) => escapeText(describe(lobby, control))).join(' · ')}`, 450),
  ];
  if (status !== 'entries') {
    const run = status !== 'cancelled' && button(say('button.run'), ['season-run', id]);
    return {
      lines: [...lines, presenter.stage(), ...(dueAt === null ? [] : [say('due', { due: dueText(dueAt) })])],
      rows: season.rounds.length > 0 ? buttonRows(presenter.standingsButton, presenter.gamesButton, run) : [],
    };
  }
  const objection = objectionTo(season, library);
  const creator = isErased(season.creatorId) ? say('an-organiser') : `<@${season.creatorId}>`;
  return {
    lines: [
      ...lines,
      ...(objection ? [objectionLine(lobby, objection)] : []),
      say('panel.waiting', { creator, missing: Math.max(0, FEWEST_ENTRANTS - count) }),
    ],
    rows: [
      ...front.flatMap((control) => controlRow(lobby, ['season-set', season.id], control)),
      ...buttonRows(
        button(lobby.say('button.join'), ['season-join', id], 'primary'),
        button(lobby.say('button.start'), ['season-start', id], 'success'),
        button(lobby.say('button.leave'), ['season-leave', id]),
        button(lobby.say('button.settings'), ['season-settings', id]),
        button(say('button.run'), ['season-run', id]),
      ),
    ],
  };
}

export function seasonSettingsScreen(
  presenter: SeasonPresenter,
  library: LibraryItems,
  openId?: string,
  window?: string,
): Screen {
  const { season, say } = presenter;
  const lobby = lobbyOf(presenter, library);
  const controls = seasonControls(presenter, lobby).filter(({ id }) => isOffered(season, id));
  const open = controls.find(({ id }) => id === openId);
  const menu = controls.map((control) => ({ label: describe(lobby, control), value: control.id }));
  return {
    lines: [
      ...menu.map(({ label }) => escapeText(label)),
      ...(season.status === 'entries' ? [] : [say('settings.later')]),
    ],
    rows: [
      ...select(
        lobby.say('lobby.which-setting'),
        ['season-settings', season.id],
        folded(lobby.say, menu, isWindow(openId) ? openId : undefined),
      ),
      ...(open ? controlRow(lobby, ['season-adjust', season.id], open, window) : []),
    ],
  };
}
