// Changing a lobby's settings.
import { decline } from '../../host/declined.ts';
import type { Draft } from '../../host/match/draft.ts';
import { configure } from '../../host/match/lobby.ts';
import { type Actor, requireInCharge, requireStatus } from '../../host/match/queries.ts';
import { isWindow } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { controlsOf } from '../screens/lobby-controls.ts';
import { settingsForm, settingsScreen, switchesOf } from '../screens/settings.ts';

function adjust(exchange: Exchange, [matchId, id = '', value = '']: readonly string[]): Promise<Draft> {
  return exchange.change(matchId, (draft, actor) => configure(draft, actor, id, value));
}

/** Only what was changed is chosen, so that a setting left alone still follows its board or its preset. */
function takeAnswers(exchange: Exchange, draft: Draft, actor: Actor): void {
  for (const { id, options } of controlsOf(exchange.present(draft.match))) {
    const [value] = exchange.answers.chosen(id);
    if (value !== undefined && value !== options.find(({ chosen }) => chosen)?.value)
      configure(draft, actor, id, value);
  }
}

async function showSettings(exchange: Exchange, [matchId, openId, window]: readonly string[]): Promise<void> {
  await exchange.show(settingsScreen(exchange.present(await exchange.match(matchId)), openId, window));
}

export const settingsRoutes: Record<string, Route> = {
  async set(exchange, args) {
    if (isWindow(args[2])) return showSettings(exchange, args);
    await adjust(exchange, args);
    await exchange.nod();
  },
  settings: (exchange, [matchId = '', , openId = '']) => showSettings(exchange, [matchId, openId]),
  async switches(exchange, [matchId, ...ticked]) {
    const { match } = await exchange.change(matchId, (draft, actor) => {
      const ids = switchesOf(exchange.present(draft.match)).map(({ value }) => value);
      if (ids.length === 0 || ticked.some((id) => !ids.includes(id))) decline('setting');
      for (const id of ids) configure(draft, actor, id, ticked.includes(id) ? 'on' : 'off');
    });
    await exchange.show(settingsScreen(exchange.present(match)));
  },
  async adjust(exchange, args) {
    if (isWindow(args[2])) return showSettings(exchange, args);
    const { match } = await adjust(exchange, args);
    await exchange.show(settingsScreen(exchange.present(match)));
  },
  async 'settings-form'(exchange, [matchId, page]) {
    const match = await exchange.match(matchId);
    // Before they fill it in for nothing.
    requireStatus(match, 'lobby');
    requireInCharge(match, exchange.actor);
    await exchange.form(settingsForm(exchange.present(match), Number(page)) ?? decline('stale'));
  },
  async configure(exchange, [matchId]) {
    const { match } = await exchange.change(matchId, (draft, actor) => takeAnswers(exchange, draft, actor));
    await exchange.show(settingsScreen(exchange.present(match)));
  },
};
