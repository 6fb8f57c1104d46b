// The panel while a turn is planned ahead: the plan so far, and the usual buttons for the question that it leaves open.
import type { Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import type { Order } from '../../engine/orders.ts';
import { placingOffer } from '../../host/match/placing.ts';
import { atState, readLine } from '../../host/match/planning.ts';
import { digestOf, ordersIn } from '../../host/match/plans.ts';
import { decisionFor, playerAt } from '../../host/match/queries.ts';
import { rehearse } from '../../host/match/rehearsal.ts';
import type { PlanLine } from '../../store/plan-records.ts';
import { clip, escapeText } from '../../text/escape.ts';
import { type Button, button, buttonRows, LONGEST_MESSAGE, MOST_ROWS, type Screen, select } from '../components.ts';
import { Presenter } from '../presenter.ts';
import { aheadPhrases } from '../words/ahead.ts';
import { planPhrases } from '../words/plan.ts';
import { comingPresenter, outcomeLines } from './next-plan.ts';
import type { Panel, PanelOptions } from './panel.ts';
import { jointScreen } from './placing.ts';
import { PlanPreview, spelt } from './plan.ts';
import { type Body, decisionScreen, type Focus } from './question.ts';
import { title } from './status.ts';

const LONGEST_QUOTE = 200;

/** The last order as the other branch of the one before it, read as if it had been typed. */
function otherwiseOf(coming: Presenter, orders: readonly Order[]): PlanLine[] {
  if (!orders.at(-2)?.when || orders.at(-1)?.when) return [];
  const text = aheadPhrases.in(coming.language)('otherwise', { order: spelt(coming, orders.slice(-1)) });
  const line = readLine(coming.narrator(), text, [{ orders: orders.slice(0, -1) }]);
  return line.problem === undefined ? [line] : [];
}

/** What the last order of the seat's next plan could become, each under its key. */
export function refinementsOf(presenter: Presenter, seat: Seat): Map<string, PlanLine> {
  const coming = comingPresenter(presenter);
  if (!coming) return new Map();
  const orders = ordersIn(playerAt(presenter.match, seat).nextPlan?.lines ?? []);
  const refined = (coming.narrator('bare').refinements?.(orders) ?? []).map((each) => ({ orders: each }));
  return new Map([...otherwiseOf(coming, orders), ...refined].map((line) => [digestOf([line]), line]));
}

export function refiningScreen(presenter: Presenter, seat: Seat): Screen {
  const { match, language } = presenter;
  const say = aheadPhrases.in(language);
  const coming = comingPresenter(presenter) ?? presenter;
  const { serial, nextPlan } = playerAt(match, seat);
  const last = spelt(coming, ordersIn(nextPlan?.lines ?? []).slice(-1));
  const options = [...refinementsOf(presenter, seat)].map(([value, { text, orders }]) => ({
    value,
    label: text ?? spelt(coming, orders),
  }));
  return {
    lines: [say('refining', { order: escapeText(clip(last, LONGEST_QUOTE)) })],
    rows: [
      ...select(say('refinements'), ['ahead-refined', match.id, serial], options),
      ...buttonRows(button(presenter.say('button.back'), ['ahead', match.id])),
    ],
  };
}

function questionOf(then: Presenter, seat: Seat, focus: Focus | undefined): Body {
  // There is no phase yet for the computer to finish.
  const decision = { ...must(decisionFor(then.match, seat), 'decision'), stint: undefined };
  const offer = placingOffer(decision);
  if (offer && focus?.pieces) return jointScreen(then, decision, offer, focus.pieces);
  return decisionScreen(then, decision, focus);
}

function planButtons(presenter: Presenter, seat: Seat, plan: PlanPreview | undefined): (Button | false)[] {
  const { match, language } = presenter;
  const say = aheadPhrases.in(language);
  const { serial, nextPlan } = playerAt(match, seat);
  const back = button(presenter.say('button.back'), ['play', match.id]);
  if (!plan) return [back];
  return [
    nextPlan?.status === 'confirmed' ? back : plan.confirm(say('confirm')),
    refinementsOf(presenter, seat).size > 0 && button(say('refine'), ['ahead-refine', match.id]),
    button(say('take-back'), ['ahead-back', match.id, serial]),
    // An open question has that button among its own.
    !plan.rehearsal.open && button(planPhrases.in(language)('edit'), ['write', match.id]),
    button(say('cancel'), ['ahead-cancel', match.id]),
  ];
}

/** Undefined unless the viewer waits, and has opened the planner or has a plan to confirm. */
export function plannerOf(presenter: Presenter, { focus, isPlanning, warning }: PanelOptions): Panel | undefined {
  const { match, viewer: seat, language } = presenter;
  if (seat === 'spectator') return undefined;
  const { nextPlan } = playerAt(match, seat);
  const isOpen = isPlanning || focus || (nextPlan && nextPlan.status !== 'confirmed');
  const coming = isOpen ? comingPresenter(presenter) : undefined;
  if (!coming) return undefined;

  const say = aheadPhrases.in(language);
  const plan = PlanPreview.of(coming, seat);
  const { open } = plan?.rehearsal ?? rehearse(coming.match, seat, []);
  const then = open ? new Presenter(atState(coming.match, seat, open), language, seat) : undefined;
  const body = then && questionOf(then, seat, focus);
  const round = coming.narrator().headline();
  const top = [title(presenter), ...(warning ? [warning] : [])];
  const bottom = [
    ...(plan && !focus ? outcomeLines(coming, seat, plan) : []),
    ...(body ? [say('next'), ...body.lines] : []),
  ];
  const room = LONGEST_MESSAGE - [...top, ...bottom, ''].join('\n').length;
  const head = plan?.isSound ? say(nextPlan?.status === 'confirmed' ? 'confirmed' : 'written', { round }) : undefined;
  const rows = body?.rows ?? [];
  const buttons = buttonRows(...(body?.exits ?? planButtons(presenter, seat, plan)));
  return {
    screen: {
      lines: [...top, ...(plan?.lines(room, focus ? 1 : Infinity, head) ?? [say('empty', { round })]), ...bottom],
      rows: [...rows.slice(0, MOST_ROWS - buttons.length), ...buttons],
    },
    closeUp() {
      const lens = then && body?.begun && coming.module.closeUp?.(then.view, body.begun);
      return then && lens ? { presenter: then, lens } : { presenter: coming, lens: { planned: plan?.traces() ?? [] } };
    },
  };
}
