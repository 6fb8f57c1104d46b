import { LEVELS, type Refusal } from '../../engine/game.ts';
import type { Label } from '../../engine/narrator.ts';
import { type Options, resolveOptions } from '../../engine/settings.ts';
import { fieldedIn } from '../../host/campaign/games.ts';
import { LOBBY_DAYS } from '../../host/match/lobby.ts';
import { findPlayer } from '../../host/match/queries.ts';
import { tableChoiceOf } from '../../host/match/terrain.ts';
import type { Player } from '../../store/records.ts';
import { bold, escapeText } from '../../text/escape.ts';
import {
  type Button,
  button,
  buttonRows,
  MOST_ROWS,
  type Option,
  type Row,
  type Screen,
  select,
} from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { terrainPhrases } from '../words/terrain.ts';
import { timingControls } from './clocks.ts';
import { anonymityNote, customControls } from './customs.ts';
import { forcesButton } from './forces.ts';
import { type Control, controlRow, describe, languageOptions, paceOptions } from './setting-menus.ts';
import { refereeLines } from './umpire.ts';

/** How many of a game's own settings are on the lobby itself. */
const UP_FRONT = 2;

export function labelOf({ match, cover, say }: Presenter, setting: string, value: string, chosen?: Options): Label {
  const item = match.library.find(({ id }) => id === value);
  return item ? { label: item.name, hint: say('library.own') } : cover.settingValue(setting, value, chosen);
}

export function controlsOf(presenter: Presenter): Control[] {
  const { match, module, cover, say, language } = presenter;
  const chosen = resolveOptions(module.rules.settings, match.options, match.library);
  const own = module.rules.settings.map(({ id, values }) => ({
    id,
    name: cover.setting(id, chosen),
    options: values(chosen, match.library).map((value) => ({
      ...labelOf(presenter, id, value, chosen),
      value,
      chosen: chosen[id] === value,
    })),
  }));
  return [
    ...own.slice(0, UP_FRONT),
    { id: 'pace', name: say('pace'), options: paceOptions(language, match.pace) },
    { id: 'language', name: say('language'), options: languageOptions(match.language) },
    ...own.slice(UP_FRONT),
    ...customControls(presenter),
    ...timingControls(presenter),
  ].filter(({ options }) => options.length > 0);
}

export function objectionLine({ cover, module, language }: Presenter, refusal: Refusal): string {
  const text = module.terrain?.words(language).flaw(refusal) ?? cover.objection?.(refusal);
  return `⚠️ ${escapeText(text ?? refusal.reason)} (${refusal.rule})`;
}

function computerRow({ match, module, say }: Presenter): Row[] {
  const levels = match.players.length < module.rules.seats.max ? LEVELS : [];
  const options = levels.map((level): Option => ({ label: say('computer.add', { level }), value: level }));
  if (match.players.some(({ computer }) => computer)) options.push({ label: say('computer.remove'), value: 'remove' });
  return select(say('computer.menu'), ['computer', match.id], options);
}

function playerLine(presenter: Presenter, { seat, computer }: Player): string {
  const { match, say } = presenter;
  const { items = [], target } = fieldedIn(match) ?? {};
  const id = items[seat];
  return [
    presenter.player(seat),
    computer && `🤖 ${say('computer.level', { level: computer })}`,
    id && escapeText(labelOf(presenter, '', id).label),
    seat === target && say('lobby.target'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function terrainButtons({ match, module, language }: Presenter): (Button | false)[] {
  if (!module.terrain) return [];
  const say = terrainPhrases.in(language);
  const { isByLot, table } = tableChoiceOf(match, match.library);
  const mayRedraw = !match.closed && isByLot && Boolean(table()?.layout.terrain.length);
  return [button(say('open'), ['terrain', match.id]), mayRedraw && button(say('redraw'), ['lobby-redraw', match.id])];
}

/** While the lobby has too few players to start. */
export function soloButton({ match, module, say }: Presenter): Button | false {
  const isShort = !match.closed && match.players.length < module.rules.seats.min;
  return isShort && button(say('button.solo'), ['start', match.id, 'solo'], 'success');
}

/** Where the buttons take a second row, the last of the game's own settings is left to **More settings**. */
function rowsOf(presenter: Presenter, front: readonly Control[]): Row[] {
  const { match, say } = presenter;
  const below = [
    ...(match.closed ? [] : computerRow(presenter)),
    ...buttonRows(
      !match.closed && button(say('button.join'), ['join', match.id], 'primary'),
      soloButton(presenter) || button(say('button.quick-start'), ['start', match.id, 'quick'], 'success'),
      button(say('button.start'), ['start', match.id]),
      !match.closed && button(say('button.leave'), ['leave', match.id]),
      button(say('button.settings'), ['settings', match.id]),
      ...terrainButtons(presenter),
      forcesButton(presenter),
    ),
  ];
  // Whether a game counts in a campaign decides its forces, so that switch stays in sight until it is on.
  const offersCampaign = front.some(({ id, options }) => id === 'campaign' && options[0]?.chosen);
  const shown = front.length + below.length > MOST_ROWS ? front.toSpliced(offersCampaign ? 0 : UP_FRONT - 1, 1) : front;
  return [...shown.flatMap((control) => controlRow(presenter, ['set', match.id], control)), ...below];
}

function frontOf(controls: readonly Control[]): Control[] {
  return controls.slice(
    0,
    controls.findIndex(({ id }) => id === 'language'),
  );
}

/** The settings that a lobby shows, and those of the others that are not at their default. */
export function choicesLine(presenter: Presenter, controls: readonly Control[] = controlsOf(presenter)): string {
  const front = frontOf(controls);
  const altered = controls.slice(front.length + 1).filter(({ options }) => !options[0]?.chosen);
  return `-# ${[...front, ...altered].map((control) => escapeText(describe(presenter, control))).join(' · ')}`;
}

export function lobbyScreen(presenter: Presenter): Screen {
  const { match, module, cover, say } = presenter;
  const { min, max } = module.rules.seats;
  const controls = controlsOf(presenter);
  const front = frontOf(controls);
  const lines = [
    `## ${cover.title}`,
    ...(match.title ? [bold(match.title)] : []),
    cover.pitch,
    say('lobby.players', { count: match.players.length, max }),
    ...match.players.map((player) => playerLine(presenter, player)),
    ...refereeLines(presenter),
    choicesLine(presenter, controls),
  ];
  const creator = findPlayer(match, match.creatorId) ?? match.players.find(({ computer }) => !computer);
  if (match.status !== 'lobby' || !creator)
    return {
      lines: [
        ...lines,
        match.state === null
          ? say('lobby.cancelled', { ending: String(match.ending), days: LOBBY_DAYS })
          : say('lobby.started', { number: match.number }),
      ],
    };
  const { rules } = module;
  const seats = Math.max(min, match.players.length);
  const objection =
    rules.objection?.(match.options, seats, match.library) ?? rules.warning?.(match.options, seats, match.library);
  const difference = (front[0]?.options ?? [])
    .filter(({ hint, value }) => hint && !match.library.some(({ id }) => id === value))
    .map(({ label, hint }) => `**${label}** · ${hint}.`);
  return {
    lines: [
      ...lines,
      ...(difference.length > 0 ? [`-# ${difference.join(' ')}`] : []),
      ...anonymityNote(presenter),
      ...(objection ? [objectionLine(presenter, objection)] : []),
      say('lobby.waiting', {
        creator: presenter.player(creator.seat),
        missing: Math.max(0, min - match.players.length),
      }),
    ],
    rows: rowsOf(presenter, front),
  };
}
