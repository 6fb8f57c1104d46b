// Writing a plan, from the panel's buttons or as text, and confirming it.

import { action, type Offer, type Value } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import { isDeclined } from '../../host/declined.ts';
import { defer } from '../../host/match/deeds.ts';
import { nextPiece, placingOffer } from '../../host/match/placing.ts';
import { askedOf, clearPlan, deskOf, readLine, readPlan, writePlan } from '../../host/match/planning.ts';
import { amended, ordersIn, writtenLines } from '../../host/match/plans.ts';
import { contender, decisionFor, playerAt, seated } from '../../host/match/queries.ts';
import type { PlanLine } from '../../store/plan-records.ts';
import type { Match } from '../../store/records.ts';
import { escapeText } from '../../text/escape.ts';
import { isWindow } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { formText, textInput } from '../forms.ts';
import type { Presenter } from '../presenter.ts';
import { piecesIn } from '../screens/controls.ts';
import { spelt } from '../screens/plan.ts';
import type { Focus } from '../screens/question.ts';
import { afterTap } from '../screens/tapped.ts';
import { planPhrases } from '../words/plan.ts';
import { attempt, follow, planAhead, showPanel, showStale, withChoice } from './play.ts';

/** Of the position that the player's orders are written against. */
function deskPresenter(exchange: Exchange, match: Match): Presenter {
  return exchange.present(deskOf(match, contender(match, exchange.actor.personId).seat));
}

function samplesOf(presenter: Presenter): string[] {
  const decision = must(decisionFor(presenter.match, presenter.viewer), 'decision');
  return (presenter.narrator('bare').sampleOrders?.(decision) ?? []).map(escapeText);
}

/** The text takes the place of whatever was written before. */
export async function orderInWords(exchange: Exchange, match: Match, typed: string): Promise<void> {
  const presenter = deskPresenter(exchange, match);
  const lines = readPlan(presenter.narrator(), typed);
  const draft = await exchange.change(match.id, (each, actor) => writePlan(each, actor, () => lines));
  const isEmpty = ordersIn(lines).length === 0 && lines.every(({ problem }) => problem === undefined);
  const say = planPhrases.in(presenter.language);
  const warning = isEmpty && typed !== '' ? say('empty', { samples: samplesOf(presenter).join('; ') }) : undefined;
  await showPanel(exchange, draft.match, { events: [], warning });
}

export async function askForOrders(exchange: Exchange, match: Match): Promise<void> {
  const { seat } = contender(match, exchange.actor.personId);
  const presenter = deskPresenter(exchange, match);
  const say = planPhrases.in(presenter.language);
  const written = writtenLines(presenter.match, seat).map(({ text, orders }) => text ?? spelt(presenter, orders));
  const help = [say('form.help'), ...samplesOf(presenter).map((sample) => `- ${sample}`)];
  const conditional = presenter.narrator('bare').sampleCondition?.();
  await exchange.form({
    title: say('form.title'),
    address: ['written', match.id],
    parts: [
      formText([...help, ...(conditional ? [say('form.if', { sample: escapeText(conditional) })] : [])].join('\n')),
      textInput({ id: 'text', label: say('form.label'), value: written.join('\n'), isLong: true, isOptional: true }),
    ],
  });
}

/** Adds a line, then goes on to `piece`, or else to the next that has no order. */
async function addLine(
  exchange: Exchange,
  matchId: string,
  serial: number,
  line: PlanLine,
  piece?: Value,
): Promise<void> {
  let match: Match;
  try {
    ({ match } = await exchange.change(matchId, (draft, actor) =>
      writePlan(draft, actor, (lines) => amended(lines, line), serial),
    ));
  } catch (error) {
    if (!isDeclined(error, 'stale')) throw error;
    return showStale(exchange, await exchange.match(matchId));
  }
  const { seat } = seated(match, exchange.actor.personId);
  const decision = decisionFor(match, seat);
  const offer = decision && placingOffer(decision);
  const last = line.orders.at(-1)?.args.from;
  const from = offer && (piece ?? nextPiece(offer, ordersIn(writtenLines(match, seat)), last));
  const window = isWindow(String(piece)) ? String(piece) : undefined;
  const args: Focus['args'] = from === undefined || window ? {} : { from };
  await showPanel(exchange, match, { focus: offer && { verb: offer.verb, args, window }, events: [] });
}

async function keep(
  exchange: Exchange,
  [matchId, serial, verb = '', ...tokens]: readonly string[],
  piece?: Value,
): Promise<void> {
  const match = await exchange.match(matchId);
  const { seat } = seated(match, exchange.actor.personId);
  const tapped = await afterTap({ match, seat, serial: Number(serial), verb, tokens, isConfirmed: true });
  if (!tapped) return showStale(exchange, match);
  const { next, isAhead } = tapped;
  if (next.kind === 'ask') return follow(exchange, match, next);
  if (isAhead) return planAhead(exchange, match, [next.action], Number(serial));
  return addLine(exchange, match.id, Number(serial), { orders: [next.action] }, piece);
}

/** Undefined once the question that the button was shown with has gone. */
function placingAt(exchange: Exchange, match: Match, serial: string | undefined): Offer | undefined {
  const { seat } = seated(match, exchange.actor.personId);
  const decision =
    playerAt(match, seat).serial === Number(serial)
      ? decisionFor(askedOf(match, seat, Number(serial)), seat)
      : undefined;
  return decision && placingOffer(decision);
}

export const planRoutes: Record<string, Route> = {
  keep: (exchange, args) => keep(exchange, args),
  'keep-pick': (exchange, args) => keep(exchange, withChoice(args)),
  'keep-but': (exchange, args) => keep(exchange, args.slice(0, -1), args.at(-1)),
  async pieces(exchange, [matchId, serial, verb = '', ...rest]) {
    const match = await exchange.match(matchId);
    const offer = placingAt(exchange, match, serial);
    if (offer?.verb !== verb) return showStale(exchange, match);
    const chosen = rest.slice(offer.fields.length);
    const window = chosen.find(isWindow);
    const [from = ''] = chosen;
    const focus: Focus =
      window || chosen.length > 1
        ? { verb, args: {}, window, pieces: window ? undefined : chosen }
        : { verb, args: { from } };
    await showPanel(exchange, match, { focus, events: [] });
  },
  async joint(exchange, [matchId, serial, mask = '', words = '']) {
    const match = await exchange.match(matchId);
    const offer = placingAt(exchange, match, serial);
    if (!offer) return showStale(exchange, match);
    const line = readLine(deskPresenter(exchange, match).narrator(), `${piecesIn(offer, mask).join(',')} ${words}`);
    await addLine(exchange, match.id, Number(serial), line);
  },
  write: async (exchange, [matchId]) => askForOrders(exchange, await exchange.match(matchId)),
  written: async (exchange, [matchId]) =>
    orderInWords(exchange, await exchange.match(matchId), exchange.answers.text('text') ?? ''),
  async clear(exchange, [matchId]) {
    await attempt(exchange, await exchange.match(matchId), clearPlan);
  },
  async confirm(exchange, [matchId, serial, digest = '', closing]) {
    await attempt(exchange, await exchange.match(matchId), (draft, actor) => {
      if (closing) writePlan(draft, actor, (lines) => [...lines, { orders: [action(closing)] }], Number(serial));
      defer(draft, 'confirmPlan', actor, Number(serial), digest);
    });
  },
  async 'confirm-rest'(exchange, [matchId, serial, digest = '']) {
    await attempt(exchange, await exchange.match(matchId), (draft, actor) =>
      defer(draft, 'confirmRest', actor, Number(serial), digest),
    );
  },
};
