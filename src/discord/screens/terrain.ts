// A lobby's table, in private: its picture, and the moving of one piece of terrain.
import { must } from '../../engine/lists.ts';
import type { ChosenTable, Layout, LayoutScene, TerrainMove } from '../../games/terrain.ts';
import { nextMover, type TableChoice } from '../../host/match/terrain.ts';
import { escapeText } from '../../text/escape.ts';
import { workers } from '../../workers/workers.ts';
import {
  type Address,
  type Attachment,
  type Button,
  button,
  buttonRows,
  folded,
  pictureFile,
  type Screen,
  select,
} from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { terrainPhrases } from '../words/terrain.ts';
import { columnRows, spotRows } from './grid.ts';
import { linkRows } from './live-board.ts';
import { objectionLine } from './lobby.ts';
import { controlsOf, labelOf } from './lobby-controls.ts';
import { controlRow } from './setting-menus.ts';

/** A lobby, with the table that it shows. */
export interface Shown extends Omit<TableChoice, 'table'>, ChosenTable {
  readonly presenter: Presenter;
}

export type Emphasis = Pick<LayoutScene, 'isNumbered' | 'marked' | 'grid'>;

export function shownIn(presenter: Presenter, { table, ...choice }: TableChoice): Shown | undefined {
  const chosen = table();
  return chosen && { ...choice, ...chosen, presenter };
}

export function tableName({ presenter, terrain: { scenario }, options }: Shown): string {
  return labelOf(presenter, scenario.setting, String(options[scenario.setting])).label;
}

/** The same table always has the same name. */
export function pictureName({ key }: Pick<TableChoice, 'key'>, { language }: Presenter): string {
  return `table-${key}-${language}.png`;
}

function pieceName({ presenter, terrain, layout }: Shown, index: number): string {
  return terrain.words(presenter.language).part(layout, { list: 'terrain', index });
}

export async function tablePicture(shown: Shown, emphasis: Emphasis, wanted?: () => boolean): Promise<Attachment> {
  const { presenter, terrain, options, moves } = shown;
  const { match, language } = presenter;
  const layout = terrain.asPlayed(shown.layout, options);
  const name = tableName(shown);
  const job = { game: match.game, layout, language, name, marked: moves.at(-1), ...emphasis };
  const parts = layout.terrain.map(({ at }, index) => `${pieceName(shown, index)} ${terrain.placeText(at, language)}`);
  const altText = terrainPhrases.in(language)('alt', { name, parts: parts.join(', ') });
  return pictureFile(pictureName(shown, presenter), await workers.drawLayout(job, wanted), altText);
}

function turnLine({ presenter }: Shown): string {
  const { match, language, viewer } = presenter;
  const say = terrainPhrases.in(language);
  const next = nextMover(match);
  if (next) return next.seat === viewer ? say('your-turn') : say('turn', { player: presenter.player(next.seat) });
  return say(match.players.filter(({ computer }) => !computer).length > 1 ? 'anyone' : 'alone');
}

export interface TableExtras {
  readonly news?: string;
  readonly editorUrl?: string;
  /** The part of each long list that is open. */
  readonly tablesWindow?: string;
  readonly piecesWindow?: string;
}

export function tableScreen(shown: Shown, { news, editorUrl, tablesWindow, piecesWindow }: TableExtras): Screen {
  const { presenter, terrain, layout, moves, key, isByLot } = shown;
  const { match, language, viewer } = presenter;
  const say = terrainPhrases.in(language);
  const next = nextMover(match);
  const mayMove = viewer !== 'spectator' && (next?.seat ?? viewer) === viewer;
  const control = controlsOf(presenter).find(({ id }) => id === terrain.scenario.setting);
  const pieces = layout.terrain.map(({ at }, index) => ({
    label: `${pieceName(shown, index)} · ${terrain.placeText(at, language)}`,
    value: String(index),
  }));
  const passing = next && (mayMove ? say('pass') : say('skip', { player: presenter.player(next.seat, 'bare') }));
  return {
    lines: [
      ...(news ? [news] : []),
      say('title', { name: escapeText(tableName(shown)) }),
      say('exact', { count: moves.length }),
      ...(pieces.length > 0 ? [turnLine(shown)] : []),
    ],
    rows: [
      ...controlRow(presenter, ['terrain-set', match.id], must(control, 'setting'), tablesWindow),
      ...select(
        say('pick'),
        ['terrain-pick', match.id, key],
        mayMove ? folded(presenter.say, pieces, piecesWindow) : [],
      ),
      ...buttonRows(
        isByLot && pieces.length > 0 && button(say('redraw'), ['terrain-redraw', match.id, key], 'primary'),
        !isByLot && moves.length > 0 && button(say('put-back'), ['terrain-redraw', match.id, key]),
        next && button(passing ?? '', ['terrain-pass', match.id, next.seat]),
        button(say('keep'), ['terrain-name', match.id, key]),
        button(say('download'), ['terrain-file', match.id]),
      ),
      ...linkRows([say('edit'), editorUrl]),
    ],
  };
}

/** A screen of a move that is being made, and what its picture shows. */
export interface Moving {
  readonly screen: Screen;
  readonly layout: Layout;
  readonly emphasis: Emphasis;
}

function addressOf(route: string, { presenter, key }: Shown, { index, angle, at }: TerrainMove): Address {
  return [route, presenter.match.id, key, index, angle, at.join(' ')];
}

/** Any place that has room, in two choices. */
export function gridScreen(shown: Shown, move: TerrainMove, column?: number): Moving {
  const { presenter, terrain, layout } = shown;
  const { match, language } = presenter;
  const say = terrainPhrases.in(language);
  const grid = terrain.gridFor(layout, move, language);
  const { at } = must(layout.terrain[move.index], 'piece');
  const back = button(presenter.say('button.back'), ['terrain', match.id]);
  return {
    screen: {
      lines: [
        say('moving', { piece: pieceName(shown, move.index), place: terrain.placeText(at, language) }),
        ...(grid.columns.length === 0 ? [say('nowhere')] : []),
      ],
      rows: [
        ...columnRows(language, addressOf('terrain-column', shown, move), grid, column),
        ...(column === undefined ? [] : spotRows(language, addressOf('terrain-try', shown, move), grid, column)),
        ...buttonRows(button(say('adjust'), [...addressOf('terrain-try', shown, move), '']), back),
      ],
    },
    layout,
    emphasis: { marked: { index: move.index }, grid: grid.grid },
  };
}

/** The piece where it would stand, with small steps and turns from there. */
export function trialScreen(shown: Shown, move: TerrainMove): Moving {
  const { presenter, terrain, layout, options } = shown;
  const { match, language } = presenter;
  const say = terrainPhrases.in(language);
  const piece = must(layout.terrain[move.index], 'piece');
  const flaw = terrain.checkMove(layout, move, options);
  const isMoved = String(piece.at) !== String(move.at) || piece.angle !== move.angle;
  // Against an edge, two steps may lead to one place, and no two buttons may share an id.
  const tryButton = (label: string, changes: Partial<TerrainMove>): Button =>
    button(label, [...addressOf('terrain-try', shown, { ...move, ...changes }), '', label]);
  const turns = terrain.turnsOf(piece, move.angle).map(({ label, angle }) => tryButton(label, { angle }));
  const places = { from: terrain.placeText(piece.at, language), place: terrain.placeText(move.at, language) };
  return {
    screen: {
      lines: [
        say(isMoved ? 'moving-to' : 'moving', { ...places, piece: pieceName(shown, move.index), angle: move.angle }),
        ...(flaw ? [objectionLine(presenter, flaw)] : []),
      ],
      rows: [
        ...terrain
          .stepsFrom(move.at)
          .flatMap((row) => buttonRows(...row.map(({ label, at }) => tryButton(label, { at })))),
        ...buttonRows(...turns),
        ...buttonRows(
          isMoved && !flaw && button(say('confirm'), addressOf('terrain-move', shown, move), 'success'),
          button(say('elsewhere'), addressOf('terrain-column', shown, move)),
          button(presenter.say('button.back'), ['terrain', match.id]),
        ),
      ],
    },
    layout: terrain.after(layout, move),
    emphasis: { marked: { index: move.index, from: isMoved ? piece : undefined } },
  };
}
