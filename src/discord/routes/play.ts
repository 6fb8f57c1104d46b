// Playing from the private panel.
import type { Action, Args } from '../../engine/decision.ts';
import { welcomeBack } from '../../host/attendance.ts';
import { standFor } from '../../host/computers.ts';
import { AgainstTheRules, Declined } from '../../host/declined.ts';
import type { Draft } from '../../host/draft.ts';
import { eventsIn } from '../../host/host.ts';
import { act, delegate, giveOrder, ordersOf } from '../../host/play.ts';
import { type Actor, decisionFor, findPlayer, seated } from '../../host/table.ts';
import { undo } from '../../host/undo.ts';
import type { Match } from '../../store/records.ts';
import { type Attachment, button, buttonRows, isWindow } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { silencingPermissions } from '../permissions.ts';
import type { Reading } from '../reading.ts';
import { pictureOf } from '../screens/board.ts';
import { argsFrom } from '../screens/controls.ts';
import { controlRow, lobbyScreen } from '../screens/lobby.ts';
import { begunIn, type Focus, type PanelOptions, panelScreen } from '../screens/panel.ts';
import { stepOf } from '../steps.ts';

async function closeUp({ host, isLatest }: Exchange, reading: Reading, focus?: Focus): Promise<Attachment[]> {
  const decision = decisionFor(reading.match, reading.viewer);
  const begun = decision && begunIn(decision, focus);
  const lens = decision && !standFor(reading.match, decision) ? reading.box.closeUp?.(reading.view, begun) : undefined;
  return lens ? [await pictureOf(host, reading, [], lens, isLatest)] : [];
}

export async function showPanel(exchange: Exchange, match: Match, options: Partial<PanelOptions> = {}): Promise<void> {
  const reading = exchange.read(match);
  const warning = options.warning ?? silencingPermissions(exchange)[0];
  const events = options.events ?? (await exchange.host.events(match, reading.viewer, match.told));
  const screen = panelScreen(reading, { ...options, events, warning });
  // The panel works without it, so a failed picture is no error.
  await exchange.showWith(screen, () => closeUp(exchange, reading, options.focus).catch(() => []));
}

/** Opening the panel is enough to take a seat back from the autopilot. */
export async function openPanel(exchange: Exchange, matchId?: string, withBoard = false): Promise<void> {
  let match = await exchange.match(matchId);
  if (match.state === null) return exchange.show(lobbyScreen(exchange.read(match)));
  if (match.status === 'playing' && findPlayer(match, exchange.actor.userId)?.autopilot) {
    ({ match } = await exchange.change(match.id, (draft, { userId }) =>
      welcomeBack(draft, seated(draft.match, userId)),
    ));
  }
  if (!withBoard) return showPanel(exchange, match);
  const reading = exchange.read(match);
  const events = await exchange.host.events(match, reading.viewer, match.told);
  const files = [await pictureOf(exchange.host, reading, events, undefined, () => true)];
  await exchange.show({ ...panelScreen(reading, { events, warning: silencingPermissions(exchange)[0] }), files });
}

/** Makes a change, then shows the panel with its result, or with why it was refused. */
async function attempt(
  exchange: Exchange,
  match: Match,
  work: (draft: Draft, actor: Actor) => void,
  note?: string,
): Promise<void> {
  let draft: Draft;
  try {
    draft = await exchange.host.change(match.id, exchange.actor, (each) => work(each, exchange.actor));
  } catch (error) {
    const stale = error instanceof Declined && error.reason === 'stale';
    if (!stale && !(error instanceof AgainstTheRules)) throw error;
    const current = await exchange.match(match.id);
    if (!(error instanceof AgainstTheRules))
      return showPanel(exchange, current, { warning: exchange.say('declined.stale') });
    const { rule } = error.refusal;
    return showPanel(exchange, current, {
      warning: `⚠️ ${exchange.read(current).narrator().refusal(error.refusal)} (${rule})`,
      rule,
    });
  }
  const events = note === undefined ? eventsIn(draft.entries, exchange.read(draft.match).viewer) : undefined;
  await showPanel(exchange, draft.match, { events, warning: note });
}

export function perform(exchange: Exchange, match: Match, action: Action, serial?: number): Promise<void> {
  return attempt(exchange, match, (draft, actor) => act(draft, actor, action, serial));
}

export async function takeBack(exchange: Exchange, matchId?: string, serial?: number): Promise<void> {
  await attempt(
    exchange,
    await exchange.match(matchId),
    (draft, actor) => undo(draft, actor, serial),
    exchange.say('panel.undone'),
  );
}

export async function handOver(exchange: Exchange, matchId?: string, serial?: number): Promise<void> {
  await attempt(exchange, await exchange.match(matchId), (draft, actor) => delegate(draft, actor, serial));
}

async function advance(
  exchange: Exchange,
  [matchId, serial, verb = '', ...tokens]: readonly string[],
  { window, confirmed, back }: { window?: string; confirmed?: boolean; back?: boolean } = {},
): Promise<void> {
  const match = await exchange.match(matchId);
  const player = seated(match, exchange.actor.userId);
  const offer =
    player.serial === Number(serial)
      ? decisionFor(match, player.seat)?.offers.find((other) => other.verb === verb)
      : undefined;
  const args: Args = offer ? argsFrom(offer, tokens) : {};
  const step = offer && stepOf(offer, args);
  if (!step) return showPanel(exchange, match, { warning: exchange.say('declined.stale') });
  if (step.question || window || back || (offer.preview && !confirmed))
    return showPanel(exchange, match, { focus: { verb, args, window }, events: [] });
  return perform(exchange, match, { verb, args: step.args }, player.serial);
}

export async function showOrders(exchange: Exchange, match: Match): Promise<void> {
  const reading = exchange.read(match);
  const { box, cover, say } = reading;
  const given = ordersOf(box, seated(match, exchange.actor.userId));
  const rows = box.orders.flatMap(({ id, values }) => {
    const options = values.map((value) => ({ ...cover.settingValue(id, value), value, chosen: given[id] === value }));
    return controlRow(reading, 'order', { id, name: cover.setting(id), options });
  });
  await exchange.show({
    lines: [say('orders.title')],
    rows: [...rows, ...buttonRows(button(say('button.back'), ['play', match.id]))],
  });
}

export const playRoutes: Record<string, Route> = {
  play: (exchange, [matchId, extra]) => openPanel(exchange, matchId, extra === 'board'),
  do: (exchange, args) => advance(exchange, args),
  go: (exchange, args) => advance(exchange, args, { confirmed: true }),
  back: (exchange, args) => advance(exchange, args, { back: true }),
  finish: (exchange, [matchId, serial]) => handOver(exchange, matchId, Number(serial)),
  pick(exchange, args) {
    const [at = '', chosen = ''] = args.slice(-2);
    const address = args.slice(0, -2);
    if (isWindow(chosen)) return advance(exchange, address, { window: chosen });
    return advance(
      exchange,
      address.map((token, index) => (index === Number(at) + 3 ? chosen : token)),
    );
  },
  undo: (exchange, [matchId, serial]) => takeBack(exchange, matchId, Number(serial)),
  orders: async (exchange, [matchId]) => showOrders(exchange, await exchange.match(matchId)),
  async order(exchange, [matchId, id = '', value = '']) {
    const { match } = await exchange.change(matchId, (draft, actor) => giveOrder(draft, actor, id, value));
    await showOrders(exchange, match);
  },
  async always(exchange, [matchId, id = '', value = '']) {
    await attempt(exchange, await exchange.match(matchId), (draft, actor) => giveOrder(draft, actor, id, value));
  },
};
