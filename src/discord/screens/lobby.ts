import { LEVELS, type Refusal } from '../../engine/game.ts';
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
import { anonymityNote } from './customs.ts';
import { forcesButton } from './forces.ts';
import { choicesLine, controlsOf, frontOf, labelOf, UP_FRONT } from './lobby-controls.ts';
import { type Control, controlRow } from './setting-menus.ts';
import { refereeLines } from './umpire.ts';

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
