// A lobby's Terrain and Redraw buttons, and all that they lead to.
import type { TerrainMove } from '../../games/terrain.ts';
import { editorLink } from '../../host/club/editor-links.ts';
import { LONGEST_NAME } from '../../host/club/library.ts';
import { addItem } from '../../host/club/uploads.ts';
import { AgainstTheRules, decline } from '../../host/declined.ts';
import { configure } from '../../host/match/lobby.ts';
import { requireInCharge, requireStatus, seated } from '../../host/match/queries.ts';
import {
  fixLot,
  movePiece,
  nextMover,
  passTurn,
  redraw,
  requireTurn,
  tableChoiceOf,
} from '../../host/match/terrain.ts';
import type { Match } from '../../store/records.ts';
import { bold } from '../../text/escape.ts';
import type { Values } from '../../text/phrasebook.ts';
import { button, buttonRows, isWindow } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { textInput } from '../forms.ts';
import { Presenter } from '../presenter.ts';
import {
  gridScreen,
  type Moving,
  type Shown,
  shownIn,
  type TableExtras,
  tableName,
  tablePicture,
  tableScreen,
  trialScreen,
} from '../screens/terrain.ts';
import { terrainPhrases } from '../words/terrain.ts';
import { layoutFile, sendFile } from './layouts.ts';

/** The first look at a lobby whose terrain was left to the game's dice fixes it. */
async function shownAt(exchange: Exchange, matchId: string | undefined): Promise<Shown> {
  const look = async (match: Match): Promise<Shown | undefined> =>
    shownIn(exchange.present(match), tableChoiceOf(match, await exchange.host.libraryOf(match)));
  const match = await exchange.match(matchId);
  requireStatus(match, 'lobby');
  const shown = (await look(match)) ?? (await look((await exchange.host.change(match.id, null, fixLot)).match));
  return shown ?? decline('stale');
}

async function showTable(exchange: Exchange, matchId: string | undefined, extras: TableExtras = {}): Promise<void> {
  const shown = await shownAt(exchange, matchId);
  const { id, clubId, game } = shown.presenter.match;
  const editorUrl = await editorLink(exchange.host, { personId: exchange.actor.personId, clubId, game, matchId: id });
  await exchange.showWith(tableScreen(shown, { ...extras, editorUrl }), async () => [
    await tablePicture(shown, { isNumbered: true }, exchange.isLatest),
  ]);
}

/** A button that was made for another table shows the present one. */
function onSameTable(route: (exchange: Exchange, shown: Shown, args: readonly string[]) => Promise<void>): Route {
  return async (exchange, [matchId, key, ...args]) => {
    const shown = await shownAt(exchange, matchId);
    if (shown.key === key) return route(exchange, shown, args);
    return showTable(exchange, matchId, { news: `⚠️ ${exchange.say('declined.table-changed')}` });
  };
}

/** What is left out is as the piece stands. */
function moveIn({ layout }: Shown, index?: string, angle?: string, place?: string): TerrainMove {
  const piece = layout.terrain[Number(index)] ?? decline('stale');
  const [x = Number.NaN, y = Number.NaN] = place?.split(' ').map(Number) ?? piece.at;
  const move: TerrainMove = { index: Number(index), angle: Number(angle ?? piece.angle), at: [x, y] };
  return [x, y, move.angle].every((figure) => figure >= 0 && figure < 1000) ? move : decline('stale');
}

async function showMove(exchange: Exchange, shown: Shown, { screen, emphasis, layout }: Moving): Promise<void> {
  requireTurn(shown.presenter.match, exchange.actor);
  await exchange.showWith(screen, async () => [await tablePicture({ ...shown, layout }, emphasis, exchange.isLatest)]);
}

/** The lobby's own message changes without a sound, so the next player is called. */
async function callNext(exchange: Exchange, match: Match, seat: number, what?: Values): Promise<void> {
  const next = nextMover(match);
  if (!next) return;
  const presenter = new Presenter(match, match.language);
  const players = { player: presenter.player(seat), next: presenter.player(next.seat, 'mention') };
  const line = terrainPhrases.in(match.language)(what ? 'moved' : 'passed', { ...players, ...what });
  await exchange.announce(line, [next.personId]);
}

async function confirmMove(exchange: Exchange, shown: Shown, move: TerrainMove): Promise<void> {
  const { terrain, key, layout, presenter } = shown;
  try {
    const { match } = await exchange.change(presenter.match.id, (draft, actor) => movePiece(draft, actor, key, move));
    const piece = terrain.words(match.language).part(layout, { list: 'terrain', index: move.index });
    await showTable(exchange, match.id);
    const { seat } = seated(match, exchange.actor.personId);
    await callNext(exchange, match, seat, { piece, place: terrain.placeText(move.at, match.language) });
  } catch (error) {
    if (!(error instanceof AgainstTheRules)) throw error;
    await showMove(exchange, shown, trialScreen(shown, move));
  }
}

async function offerRedraw(exchange: Exchange, shown: Shown, [isSure]: readonly string[]): Promise<void> {
  const { presenter, moves, key, isByLot } = shown;
  const { match, language } = presenter;
  const say = terrainPhrases.in(language);
  requireInCharge(match, exchange.actor);
  if (moves.length === 0 || isSure) {
    await exchange.change(match.id, (draft, actor) => redraw(draft, actor, key));
    return showTable(exchange, match.id);
  }
  return exchange.show({
    lines: [say('lose-moves', { count: moves.length, isByLot })],
    rows: buttonRows(
      button(say(isByLot ? 'redraw' : 'put-back'), ['terrain-redraw', match.id, key, 'sure'], 'danger'),
      button(exchange.say('button.back'), ['terrain', match.id]),
    ),
  });
}

export const terrainRoutes: Record<string, Route> = {
  terrain: (exchange, [matchId]) => showTable(exchange, matchId),
  async 'terrain-set'(exchange, [matchId, id = '', value = '']) {
    if (isWindow(value)) return showTable(exchange, matchId, { tablesWindow: value });
    await exchange.change(matchId, (draft, actor) => configure(draft, actor, id, value));
    return showTable(exchange, matchId);
  },
  async 'lobby-redraw'(exchange, [matchId]) {
    const shown = await shownAt(exchange, matchId);
    if (shown.moves.length > 0) return offerRedraw(exchange, shown, []);
    await exchange.change(matchId, (draft, actor) => redraw(draft, actor, shown.key));
    return exchange.nod();
  },
  'terrain-redraw': onSameTable(offerRedraw),
  'terrain-pick': onSameTable((exchange, shown, [index]) =>
    isWindow(index)
      ? showTable(exchange, shown.presenter.match.id, { piecesWindow: index })
      : showMove(exchange, shown, gridScreen(shown, moveIn(shown, index))),
  ),
  'terrain-column': onSameTable((exchange, shown, [index, angle, place, , column]) => {
    const move = moveIn(shown, index, angle, place);
    return showMove(exchange, shown, gridScreen(shown, move, column === undefined ? undefined : Number(column)));
  }),
  'terrain-try': onSameTable((exchange, shown, [index, angle, place, chosen]) =>
    showMove(exchange, shown, trialScreen(shown, moveIn(shown, index, angle, chosen || place))),
  ),
  'terrain-move': onSameTable((exchange, shown, args) => confirmMove(exchange, shown, moveIn(shown, ...args))),
  async 'terrain-pass'(exchange, [matchId, seat]) {
    const { match } = await exchange.change(matchId, (draft, actor) => passTurn(draft, actor, Number(seat)));
    await showTable(exchange, matchId);
    await callNext(exchange, match, Number(seat));
  },
  async 'terrain-file'(exchange, [matchId]) {
    const shown = await shownAt(exchange, matchId);
    await sendFile(exchange, layoutFile(shown.terrain, shown.layout, tableName(shown), exchange.language));
  },
  'terrain-name'(exchange, [matchId = '', key = '']) {
    const say = terrainPhrases.in(exchange.language);
    const parts = [textInput({ id: 'name', label: say('name'), longest: LONGEST_NAME })];
    return exchange.form({ title: say('keep'), address: ['terrain-keep', matchId, key], parts });
  },
  'terrain-keep': onSameTable(async (exchange, shown) => {
    const { host, actor, language, answers, say } = exchange;
    const { match } = shown.presenter;
    const file = layoutFile(shown.terrain, shown.layout, tableName(shown), language);
    const [item] = await addItem(host, match.clubId, actor, { file, name: answers.text('name') });
    await showTable(exchange, match.id, { news: say('library.added', { name: bold(item.name) }) });
  }),
};
