// Saving a lobby's choices under a name, using them again, and exporting them.
import type { SetUp } from '../../files/set-up.ts';
import { LONGEST_NAME } from '../../host/club/library.ts';
import { contentOfSetUp, exportSetUp, loadSetUp, saveSetUp, setUpsOf, trySetUp } from '../../host/club/set-ups.ts';
import { decline } from '../../host/declined.ts';
import { requireStatus } from '../../host/match/queries.ts';
import type { Listing } from '../../store/library.ts';
import type { Match } from '../../store/records.ts';
import { bold, clip, escapeText } from '../../text/escape.ts';
import { fold } from '../../text/names.ts';
import { button, buttonRows, folded, isWindow, select } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { textInput } from '../forms.ts';
import { itemById, itemLine } from '../items.ts';
import { choicesLine, controlsOf } from '../screens/lobby-controls.ts';
import { settingsScreen } from '../screens/settings.ts';
import { setUpWords } from '../words/set-ups.ts';
import { openLobby } from './lobby.ts';

const MISSES_SHOWN = 5;

export async function showSetUp(exchange: Exchange, listing: Listing, news?: string): Promise<void> {
  const { host, language } = exchange;
  const say = setUpWords.in(language);
  const setUp = await contentOfSetUp(host, listing);
  const { match, missed } = await trySetUp(host, { clubId: exchange.clubId, game: listing.game, language }, setUp);
  await exchange.show({
    lines: [
      ...(news ? [news] : []),
      itemLine(exchange, listing),
      choicesLine(exchange.present(match)),
      ...missLines(exchange, match, setUp, missed),
    ],
    rows: buttonRows(
      button(say('open'), ['set-up-open', listing.id], 'primary'),
      button(say('export'), ['set-up-export', listing.id]),
      button(exchange.say('library.rename'), ['rename', listing.id]),
      button(exchange.say('button.back'), ['library', 0]),
    ),
  });
}

function missLines(exchange: Exchange, match: Match, { settings, items }: SetUp, missed: readonly string[]): string[] {
  const say = setUpWords.in(exchange.language);
  const controls = controlsOf(exchange.present(match));
  return missed.slice(0, MISSES_SHOWN).map((id) => {
    const value = String(settings[id]);
    if (Object.hasOwn(items, value)) return say('missed.item', { name: bold(String(items[value])) });
    const setting = controls.find((control) => control.id === id)?.name ?? id;
    return say('missed.setting', { setting: escapeText(setting), value: escapeText(clip(value, 40)) });
  });
}

async function showChoice(exchange: Exchange, match: Match, window?: string): Promise<void> {
  const say = setUpWords.in(exchange.language);
  const options = (await setUpsOf(exchange.host, match)).map(({ id, name }) => ({ label: name, value: id }));
  await exchange.show({
    lines: [say('title')],
    rows: [
      ...select(say('load'), ['set-ups', match.id], folded(exchange.say, options, window)),
      ...buttonRows(
        button(say('save'), ['set-up-name', match.id], 'primary'),
        button(exchange.say('button.back'), ['settings', match.id]),
      ),
    ],
  });
}

export const setUpRoutes: Record<string, Route> = {
  async 'set-ups'(exchange, [matchId, chosen]) {
    const lobby = await exchange.match(matchId);
    requireStatus(lobby, 'lobby');
    if (!chosen || isWindow(chosen)) return showChoice(exchange, lobby, chosen);
    const listing = (await setUpsOf(exchange.host, lobby)).find(({ id }) => id === chosen) ?? decline('stale');
    const setUp = await contentOfSetUp(exchange.host, listing);
    let missed: string[] = [];
    const { match } = await exchange.change(matchId, (draft, actor) => {
      missed = loadSetUp(draft, actor, setUp);
    });
    const { lines, rows } = settingsScreen(exchange.present(match));
    const news = setUpWords.in(exchange.language)('loaded', { name: bold(listing.name) });
    await exchange.show({ lines: [news, ...missLines(exchange, match, setUp, missed), ...lines], rows });
  },
  async 'set-up-name'(exchange, [matchId = '']) {
    const say = setUpWords.in(exchange.language);
    const parts = [textInput({ id: 'name', label: say('name'), longest: LONGEST_NAME })];
    await exchange.form({ title: say('save'), address: ['set-up-save', matchId], parts });
  },
  async 'set-up-save'(exchange, [matchId]) {
    const { host, actor, answers, language } = exchange;
    const listing = await saveSetUp(host, await exchange.match(matchId), actor, answers.text('name') ?? '');
    await showSetUp(exchange, listing, setUpWords.in(language)('saved', { name: bold(listing.name) }));
  },
  async 'set-up-open'(exchange, [id]) {
    const { host, actor } = exchange;
    const listing = await itemById(exchange, id);
    const setUp = await contentOfSetUp(host, listing);
    let misses: string[] = [];
    await openLobby(exchange, { game: listing.game }, (draft) => {
      misses = missLines(exchange, draft.match, setUp, loadSetUp(draft, actor, setUp));
    });
    if (misses.length > 0) await exchange.remark({ lines: misses });
  },
  async 'set-up-export'(exchange, [id]) {
    const listing = await itemById(exchange, id);
    const data = Buffer.from(await exportSetUp(exchange.host, exchange.clubId, listing));
    const name = `${fold(listing.name).replace(/[^a-z0-9]/g, '') || listing.game}.set-up.json`;
    await exchange.remark({ lines: [setUpWords.in(exchange.language)('exported')], files: [{ name, data }] });
  },
};
