// Playing from the private panel.

import type { Action } from '../../engine/decision.ts';
import type { Order } from '../../engine/orders.ts';
import { welcomeBack } from '../../host/clocks/attendance.ts';
import { AgainstTheRules, isDeclined } from '../../host/declined.ts';
import type { Next } from '../../host/match/choosing.ts';
import { defer } from '../../host/match/deeds.ts';
import type { Draft } from '../../host/match/draft.ts';
import { linkFor, renewLink } from '../../host/match/links.ts';
import { perilKey } from '../../host/match/peril.ts';
import { writePlan } from '../../host/match/planning.ts';
import { hasOrdersAtStake } from '../../host/match/plans.ts';
import { delegate } from '../../host/match/play.ts';
import { type Actor, eventsIn, findPlayer, seated } from '../../host/match/queries.ts';
import type { Match } from '../../store/records.ts';
import { type Attachment, isWindow, type Screen } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { silencingPermissions } from '../permissions.ts';
import { Presenter } from '../presenter.ts';
import { pictureOf } from '../screens/board.ts';
import { type BuiltPanel, buildPanel } from '../screens/built-panel.ts';
import { livePhrases, withOwnLink } from '../screens/live-board.ts';
import { lobbyScreen } from '../screens/lobby.ts';
import type { PanelOptions } from '../screens/panel.ts';
import type { Focus } from '../screens/question.ts';
import { afterTap } from '../screens/tapped.ts';
import { planPhrases } from '../words/plan.ts';

async function drawCloseUp(
  exchange: Exchange,
  { language, viewer }: Presenter,
  panel: BuiltPanel,
): Promise<Attachment[]> {
  const { host, isLatest } = exchange;
  const { closeUp } = panel;
  if (!closeUp) return [];
  return [await pictureOf(host, new Presenter(closeUp.match, language, viewer), [], closeUp.lens, isLatest)];
}

export async function withLink(exchange: Exchange, match: Match, screen: Screen): Promise<Screen> {
  return withOwnLink(screen, exchange.present(match), await linkFor(exchange.host, match, exchange.actor.personId));
}

export async function showPanel(exchange: Exchange, match: Match, options: Partial<PanelOptions> = {}): Promise<void> {
  const presenter = exchange.present(match);
  const warning = options.warning ?? silencingPermissions(exchange)[0];
  const events = options.events ?? (await exchange.host.events(match, presenter.viewer, match.told));
  const panel = await buildPanel(presenter, { ...options, events, warning });
  const screen = options.focus ? panel.screen : await withLink(exchange, match, panel.screen);
  await exchange.showWith(screen, () => drawCloseUp(exchange, presenter, panel));
}

/** A press on a question that has gone gets the present one. */
export function showStale(exchange: Exchange, match: Match): Promise<void> {
  return showPanel(exchange, match, { warning: exchange.say('declined.stale') });
}

/** Opening the panel is enough to take a seat back from the autopilot. */
export async function openPanel(exchange: Exchange, matchId?: string, extra?: string): Promise<void> {
  let match = await exchange.match(matchId);
  if (match.state === null) return exchange.show(lobbyScreen(exchange.present(match)));
  if (match.status === 'playing' && findPlayer(match, exchange.actor.personId)?.autopilot) {
    ({ match } = await exchange.change(match.id, (draft, { personId }) =>
      welcomeBack(draft, seated(draft.match, personId)),
    ));
  }
  if (extra !== 'board') return showPanel(exchange, match, { isMenu: extra === 'menu' });
  const presenter = exchange.present(match);
  const events = await exchange.host.events(match, presenter.viewer, match.told);
  const files = [await pictureOf(exchange.host, presenter, events, { whole: true }, () => true)];
  const [warning] = silencingPermissions(exchange);
  const { screen } = await buildPanel(presenter, { events, warning, isBesideBoard: true });
  await exchange.show({ ...(await withLink(exchange, match, screen)), files });
}

/** Makes a change, then shows the panel with its result, or with why it was refused. */
export async function attempt(
  exchange: Exchange,
  match: Match,
  work: (draft: Draft, actor: Actor) => void,
  note?: string,
): Promise<void> {
  let draft: Draft;
  try {
    draft = await exchange.host.change(match.id, exchange.actor, (each) => work(each, exchange.actor));
  } catch (error) {
    if (isDeclined(error, 'stale')) return showStale(exchange, await exchange.match(match.id));
    if (!(error instanceof AgainstTheRules)) throw error;
    const current = await exchange.match(match.id);
    const { rule } = error.refusal;
    return showPanel(exchange, current, {
      warning: `⚠️ ${exchange.present(current).narrator().refusal(error.refusal)} (${rule})`,
      rule,
    });
  }
  const events = note === undefined ? eventsIn(draft.entries, exchange.present(draft.match).viewer) : undefined;
  await showPanel(exchange, draft.match, { events, warning: note });
}

/** What ends a phase waits until the orders that are written for it have been confirmed or cleared. */
function attemptEnding(exchange: Exchange, match: Match, work: (draft: Draft, actor: Actor) => void): Promise<void> {
  const player = findPlayer(match, exchange.actor.personId);
  if (!player || !hasOrdersAtStake(match, player.seat)) return attempt(exchange, match, work);
  return showPanel(exchange, match, { warning: planPhrases.in(exchange.present(match).language)('unconfirmed') });
}

export function perform(exchange: Exchange, match: Match, action: Action, serial?: number): Promise<void> {
  const work = (draft: Draft, actor: Actor): void => defer(draft, 'act', actor, action, serial);
  return action.verb === 'done' ? attemptEnding(exchange, match, work) : attempt(exchange, match, work);
}

export async function takeBack(exchange: Exchange, matchId?: string, serial?: number): Promise<void> {
  await attempt(
    exchange,
    await exchange.match(matchId),
    (draft, actor) => defer(draft, 'undo', actor, serial),
    exchange.say('panel.undone'),
  );
}

export async function handOver(exchange: Exchange, matchId?: string, serial?: number): Promise<void> {
  await attemptEnding(exchange, await exchange.match(matchId), (draft, actor) => delegate(draft, actor, serial));
}

/** The part of a list or of the grid that is open. */
type Opened = Pick<Focus, 'window' | 'column'>;

export function follow(exchange: Exchange, match: Match, next: Next, opened: Opened = {}): Promise<void> {
  if (next.kind === 'act') return perform(exchange, match, next.action, next.serial);
  return showPanel(exchange, match, { focus: { ...next.begun, ...opened }, events: [] });
}

/** For a player who waits: one more line of the plan for their coming turn. */
export function planAhead(exchange: Exchange, match: Match, orders: readonly Order[], serial: number): Promise<void> {
  return attempt(exchange, match, (draft, actor) => writePlan(draft, actor, (lines) => [...lines, { orders }], serial));
}

async function advance(
  exchange: Exchange,
  [matchId, serial, verb = '', ...tokens]: readonly string[],
  { confirmed = false, back, ...opened }: Opened & { confirmed?: boolean; back?: boolean } = {},
): Promise<void> {
  const match = await exchange.match(matchId);
  const { seat } = seated(match, exchange.actor.personId);
  const tapped = await afterTap({ match, seat, serial: Number(serial), verb, tokens, isConfirmed: confirmed });
  if (!tapped) return showStale(exchange, match);
  const { next, begun, isAhead } = tapped;
  // The preview has warned of a loss.
  if (confirmed)
    exchange.actor = { ...exchange.actor, willBreak: [...(exchange.actor.willBreak ?? []), perilKey(match)] };
  // Going back, or opening another part of a list, never acts.
  if (opened.window || opened.column !== undefined || back)
    return follow(exchange, match, { kind: 'ask', begun }, opened);
  if (isAhead && next.kind === 'act') return planAhead(exchange, match, [next.action], Number(serial));
  return follow(exchange, match, next, opened);
}

/** A select's address ends with its field's place, and then comes what was chosen for that field. */
export function withChoice(args: readonly string[]): string[] {
  const [at = '', chosen = ''] = args.slice(-2);
  return args.slice(0, -2).map((token, index) => (index === Number(at) + 3 ? chosen : token));
}

export const playRoutes: Record<string, Route> = {
  play: (exchange, [matchId, extra]) => openPanel(exchange, matchId, extra),
  do: (exchange, args) => advance(exchange, args),
  go: (exchange, args) => advance(exchange, args, { confirmed: true }),
  back: (exchange, args) => advance(exchange, args, { back: true }),
  finish: (exchange, [matchId, serial]) => handOver(exchange, matchId, Number(serial)),
  pick(exchange, args) {
    const window = args.at(-1);
    return isWindow(window) ? advance(exchange, args.slice(0, -2), { window }) : advance(exchange, withChoice(args));
  },
  column: (exchange, args) => advance(exchange, args.slice(0, -2), { column: Number(args.at(-1)) }),
  undo: (exchange, [matchId, serial]) => takeBack(exchange, matchId, Number(serial)),
  async relink(exchange, [matchId]) {
    const { match } = await exchange.change(matchId, (draft, { personId }) => renewLink(draft, personId));
    await showPanel(exchange, match, { warning: livePhrases.in(exchange.language)('renewed') });
  },
};
