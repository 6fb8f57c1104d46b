// The body of the private panel: a decision as buttons and selects.

import type { Action, Args, Decision, Offer, Value } from '../../engine/decision.ts';
import type { Refusal } from '../../engine/game.ts';
import { type Step, stepOf } from '../../engine/steps.ts';
import { perilOf } from '../../games/peril.ts';
import { withPlaceMeant } from '../../host/match/choosing.ts';
import { perilText } from '../../host/match/peril.ts';
import { isGroupOffer, nextPiece, piecesOf, placingOffer } from '../../host/match/placing.ts';
import { preview } from '../../host/match/preview.ts';
import { playerAt } from '../../host/match/queries.ts';
import type { Match } from '../../store/records.ts';
import { type Button, button, buttonRows, MOST_ROWS, type Row, type Screen } from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { dueText, durationText } from '../words/phrases.ts';
import { planPhrases } from '../words/plan.ts';
import { Controls } from './controls.ts';
import type { PlanPreview } from './plan.ts';
import { ruleButton } from './rules.ts';
import { shortcutRows } from './shortcuts.ts';

/** A longer hint, such as odds, is outdated by the next choice's. */
const LONGEST_RECALLED_HINT = 36;

/** An action that the player has begun to put together. */
export interface Focus {
  readonly verb: string;
  readonly args: Args;
  /** The part of a long list that is open. */
  readonly window?: string;
  /** The column of the grid that has been chosen. */
  readonly column?: number;
  /** Several pieces, for one order. */
  readonly pieces?: readonly Value[];
}

/** A panel's question, and the buttons that lead away from it. */
export interface Body extends Screen {
  readonly exits?: readonly (Button | undefined)[];
  /** What the picture should help with. */
  readonly begun?: Action;
  /** It has found room for the panel's tools itself. */
  readonly hasTools?: boolean;
}

/** The action that the panel asks about: the one begun, or the first on offer if it needs no tap to begin. */
function begunAt({ verb }: Offer, step: Step | undefined, focus?: Focus): Action | undefined {
  const args = step?.args ?? {};
  const isBegun = focus ? focus.verb === verb : step?.question && Object.keys(args).length > 0;
  return isBegun ? { verb, args } : undefined;
}

/** The action so far, then what it still needs. */
export function trail(presenter: Presenter, { verb }: Offer, { args, question, asides }: Step): string {
  const narrator = presenter.narrator();
  const isChoice = ([name]: [string, unknown]): boolean =>
    !asides.some(({ field, values }) => field === name && values.length === 1);
  const chosen = Object.entries(args)
    .filter(isChoice)
    .map(([field, value], at, all) => {
      const { label, hint } = narrator.choice({ verb, field, given: args }, value);
      const isRecalled = hint && (at === all.length - 1 || hint.length <= LONGEST_RECALLED_HINT);
      return isRecalled ? `${label} (${hint})` : label;
    });
  const asked = question ? [narrator.question({ verb, field: question.field, given: args })] : [];
  return [`**${narrator.verb(verb)}**`, ...chosen, ...asked].join(' ▸ ');
}

export function dueLines({ match, say, language }: Presenter, { seat }: Decision): string[] {
  const { dueAt, reserve } = playerAt(match, seat);
  const bank = reserve ? say('clock.reserve', { duration: durationText(language, reserve) }) : '';
  return dueAt === null || match.pausedAt !== null ? [] : [`-# ⏳ ${dueText(dueAt)}${bank}`];
}

/** "From now on…", for each standing order that can answer the decision. */
export function alwaysButtons({ match, module, cover, say }: Presenter, decision: Decision): Button[] {
  const given = playerAt(match, decision.seat).orders;
  return module.orders
    .filter(({ kinds }) => kinds.includes(decision.kind))
    .flatMap(({ id, shortcuts }) =>
      shortcuts
        .filter((value) => value !== given[id])
        .map((value) =>
          button(say('button.always', { order: cover.settingValue(id, value).label }), ['always', match.id, id, value]),
        ),
    );
}

export function ordersButton(
  { match, module, language }: Presenter,
  { seat, reaction, among }: Decision,
): Button | false {
  const label = planPhrases.in(language)(playerAt(match, seat).nextPlan ? 'edit' : 'button');
  return module.clerk !== undefined && !reaction && !among && button(label, ['write', match.id]);
}

/** While a plan is being written, an action that can join it is not played ahead of it. */
function acceptances(presenter: Presenter, decision: Decision, offer: Offer, args: Args, plan?: PlanPreview): Button[] {
  const say = planPhrases.in(presenter.language);
  const controls = new Controls(presenter, decision);
  const isPlacing = offer === placingOffer(decision);
  const hasNext = isPlacing && nextPiece(offer, [...(plan?.orders ?? []), { verb: offer.verb, args }]) !== undefined;
  if (plan && (isPlacing || isGroupOffer(decision, offer)))
    return [controls.keep(say(hasNext ? 'next' : 'keep'), offer, args, 'success')];
  return [controls.confirm(offer, args), ...(hasNext ? [controls.keep(say('next'), offer, args, 'plain')] : [])];
}

/** A group order is dear to try, and has nothing typed in it that could be wrong. */
function objectionTo(match: Match, decision: Decision, offer: Offer, action: Action): Refusal | undefined {
  const outcome = isGroupOffer(decision, offer) ? undefined : preview(match, decision.seat, action);
  return outcome?.kind === 'refused' ? outcome.refusal : undefined;
}

/** An illegal action is previewed too, so that it can be nudged until it is legal. */
function previewScreen(presenter: Presenter, decision: Decision, offer: Offer, step: Step, plan?: PlanPreview): Body {
  const { match, say } = presenter;
  const narrator = presenter.narrator();
  const controls = new Controls(presenter, decision);
  const meant = withPlaceMeant(match, decision, { verb: offer.verb, args: step.args });
  const action = meant.ok ? meant.value : { verb: offer.verb, args: step.args };
  const { args } = action;
  const objection = meant.ok ? objectionTo(match, decision, offer, action) : meant.error;
  const placing = !objection && isGroupOffer(decision, offer) ? placingOffer(decision) : undefined;
  const peril = objection ? undefined : perilOf(presenter.module, presenter.view, decision.seat, action);
  return {
    lines: [
      trail(presenter, offer, { ...step, args }),
      ...(peril ? [`🏳️ ${perilText(peril, presenter.voice())}`] : []),
      ...(objection ? [`⚠️ ${narrator.refusal(objection)} (${objection.rule})`] : narrator.advice(action)),
    ],
    rows: [
      ...buttonRows(
        ...(objection ? [ruleButton(match.game, objection.rule)] : acceptances(presenter, decision, offer, args, plan)),
        controls.back(offer, step),
        button(say('button.never-mind'), ['play', match.id, 'back']),
      ),
      ...(placing && piecesOf(placing).length > 1 ? controls.pieces(placing, [], undefined, { offer, args }) : []),
      ...step.asides.flatMap((aside) => controls.aside(offer, args, aside)),
      ...controls.nudges(offer, args),
    ],
    exits: [],
    begun: action,
  };
}

export function decisionScreen(presenter: Presenter, decision: Decision, focus?: Focus, plan?: PlanPreview): Body {
  const { match, say } = presenter;
  const narrator = presenter.narrator();
  const controls = new Controls(presenter, decision);
  const offer = decision.offers.find(({ verb }) => verb === focus?.verb) ?? decision.offers[0];
  const step = offer && stepOf(offer, focus?.args ?? {});
  if (focus && offer?.preview && step && !step.question) return previewScreen(presenter, decision, offer, step, plan);
  const begun = offer && begunAt(offer, step, focus);
  const lines = [narrator.prompt(decision, begun), ...narrator.advice(begun)];
  const rows: Row[] = [];
  if (offer && step?.question) {
    const { question } = step;
    const args = { ...focus?.args, ...step.args };
    lines.push(trail(presenter, offer, step));
    if (question.choices.open) rows.push(...controls.places('pick', offer, args, question, focus?.column));
    else if (offer === placingOffer(decision)) rows.push(...controls.pieces(offer, []));
    else rows.push(...controls.rows(offer, args, question, focus?.window));
    rows.push(...step.asides.flatMap((aside) => controls.aside(offer, args, aside)));
  }
  const others = decision.offers.filter((other) => other !== offer || !step?.question);
  const shortcuts = (): (Button | false)[] => [
    ...others.map((other) => controls.opener(other, other === offer ? 'primary' : 'plain')),
    ...alwaysButtons(presenter, decision),
    decision.stint !== undefined && controls.finish(),
    ordersButton(presenter, decision),
  ];
  const buttons = focus ? [] : buttonRows(...shortcuts());
  // The last row is the panel's own.
  const room = MOST_ROWS - rows.length - buttons.length - 1;
  const back = focus && offer && step && controls.back(offer, step);
  return {
    lines: [...lines, ...dueLines(presenter, decision)],
    rows: [...rows, ...shortcutRows(presenter, decision, room, focus && begun), ...buttons],
    exits: focus && [back, button(say(back ? 'button.never-mind' : 'button.back'), ['play', match.id])],
    begun,
  };
}
