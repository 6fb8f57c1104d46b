// The private panel: what has happened, what the player must decide, and the picture that helps with it.

import type { Decision } from '../../engine/decision.ts';
import type { Lens } from '../../engine/narrator.ts';
import { computerFor } from '../../host/match/computers.ts';
import { afterOthers, afterPieces, isGroupOffer, nextPiece, placingOffer } from '../../host/match/placing.ts';
import { decisionFor, playerAt } from '../../host/match/queries.ts';
import { mayUndo } from '../../host/match/undo.ts';
import { lastLines } from '../../text/escape.ts';
import {
  type Button,
  button,
  buttonRows,
  LONGEST_MESSAGE,
  MOST_BUTTONS,
  MOST_ROWS,
  type Row,
  type Screen,
} from '../components.ts';
import { Presenter } from '../presenter.ts';
import { planPhrases } from '../words/plan.ts';
import { adviceButton, victoryLines } from './advice.ts';
import { aliasNote, talksButton } from './customs.ts';
import { nextPlanScreen } from './next-plan.ts';
import { pledgeNotes } from './pacts.ts';
import { jointScreen, pieceScreen, planScreen } from './placing.ts';
import { PlanPreview, planNews } from './plan.ts';
import { type Body, decisionScreen, type Focus } from './question.ts';
import { ruleButton } from './rules.ts';
import { attendance, title } from './status.ts';
import { objectionReminder } from './umpire.ts';

const STORY_LINES = 10;
/** The characters that the race for victory leaves to the story, or else it is not shown. */
const LEAST_STORY = 300;
/** While a piece is placed, the orders before it are only recalled. */
const RECALLED = 600;

export interface PanelOptions {
  readonly events: readonly unknown[];
  readonly focus?: Focus;
  /** All that can be done, where the panel would open on the first piece to place. */
  readonly isMenu?: boolean;
  /** For a player who waits: the planner of their coming turn. */
  readonly isPlanning?: boolean;
  /** Under the whole board, which leaves no place for a close-up or the planner. */
  readonly isBesideBoard?: boolean;
  readonly warning?: string;
  /** The rule behind the warning. */
  readonly rule?: string;
}

export interface Panel {
  readonly screen: Screen;
  /** Worked out once the screen has been sent. */
  closeUp(): { readonly presenter: Presenter; readonly lens: Lens } | undefined;
}

function boardButton({ match, say }: Presenter): Button {
  return button(say('button.board'), ['play', match.id, 'board']);
}

function tools(presenter: Presenter, { rule }: PanelOptions, asked: boolean): (Button | false | undefined)[] {
  const { match, viewer, say, module } = presenter;
  const broken = rule !== undefined && ruleButton(match.game, rule);
  const player = viewer === 'spectator' || match.status !== 'playing' ? undefined : playerAt(match, viewer);
  const needed = [
    player && objectionReminder(presenter).button,
    !asked && match.status === 'playing' && button(say('button.refresh'), ['play', match.id]),
    player && mayUndo(match, player.seat) && button(say('button.undo'), ['undo', match.id, player.serial]),
    player?.plan?.status === 'confirmed' && button(planPhrases.in(presenter.language)('stop'), ['clear', match.id]),
    broken,
    boardButton(presenter),
    player && talksButton(presenter),
    player && module.orders.length > 0 && button(say('button.orders'), ['orders', match.id]),
  ];
  // The rules are not worth a row of their own.
  const hasRoom = needed.filter(Boolean).length + Number(asked && adviceButton(presenter) !== false) < MOST_BUTTONS;
  return [...needed, !broken && hasRoom && button(say('button.rules'), ['rules', match.game])];
}

/** While an action is being put together, only what helps with it is shown. */
function lastRows(presenter: Presenter, options: PanelOptions, { exits, hasTools }: Body, asked: boolean): Row[] {
  if (hasTools) return [];
  if (!exits) return buttonRows(asked && adviceButton(presenter), ...tools(presenter, options, asked));
  const broken = options.rule !== undefined && ruleButton(presenter.match.game, options.rule);
  return buttonRows(...exits, broken, exits.length > 0 && boardButton(presenter));
}

/** Every roll if they fit, else the summary. */
function storyOf(presenter: Presenter, events: readonly unknown[]): string[] {
  const narrator = presenter.narrator();
  const whole = narrator.story(events, true);
  const summary = whole.length > STORY_LINES ? narrator.story(events, false) : [];
  const lines = summary.length > 0 ? summary : whole;
  return lines.length > STORY_LINES ? ['…', ...lines.slice(-STORY_LINES)] : lines;
}

/** The body, and the table that it speaks of. */
function bodyOf(
  presenter: Presenter,
  decision: Decision,
  options: PanelOptions,
  plan?: PlanPreview,
): [Body, Presenter] {
  const { match, language } = presenter;
  const offer = placingOffer(decision);
  const { verb, args, window, pieces } = options.focus ?? {};
  const isUnbegun = !options.focus || (verb === offer?.verb && args?.from === undefined);
  if (offer && pieces) return [jointScreen(presenter, decision, offer, pieces), presenter];
  if (isUnbegun && plan) return [planScreen(presenter, decision, plan, window), presenter];
  const first = offer && isUnbegun && !options.isMenu ? nextPiece(offer, []) : undefined;
  const focus = offer && first !== undefined ? { verb: offer.verb, args: { from: first }, window } : options.focus;
  const isGroup = decision.offers.some((each) => each.verb === verb && isGroupOffer(decision, each));
  if (!focus || !offer || !(isGroup || focus.verb === offer.verb))
    return [decisionScreen(presenter, decision, focus, plan), presenter];
  const later = isGroup ? afterPieces(match, decision.seat, offer, focus) : afterOthers(match, decision.seat, focus);
  const ahead = new Presenter(later, language, decision.seat);
  const body =
    pieceScreen(presenter, decision, { focus, plan, ahead, tools: tools(presenter, options, true) }) ??
    decisionScreen(ahead, decisionFor(ahead.match, decision.seat) ?? decision, focus, plan);
  return [body, ahead];
}

function waitingBody(presenter: Presenter): Body {
  const { lines, rows } = nextPlanScreen(presenter);
  return { lines: [...attendance(presenter), ...lines], rows };
}

export function panelOf(presenter: Presenter, options: PanelOptions): Panel {
  const { match, viewer, say, module } = presenter;
  const asked = decisionFor(match, viewer);
  const decision = asked && !computerFor(match, asked) ? asked : undefined;
  const plan = decision && PlanPreview.of(presenter, decision.seat);
  const idle = (): Body => (asked ? { lines: [say('panel.delegated')] } : waitingBody(presenter));
  const [body, shown] = decision ? bodyOf(presenter, decision, options, plan) : [idle(), presenter];
  const unread = match.talks.some((talk) => talk.open && talk.unread.some((seat) => seat === viewer));
  const notes = [
    ...aliasNote(presenter),
    ...(options.warning ? [options.warning] : []),
    ...(viewer === 'spectator' ? [say('panel.spectator')] : planNews(presenter, viewer)),
    ...(viewer === 'spectator' ? [] : objectionReminder(presenter).lines),
    ...(decision ? pledgeNotes(presenter, decision.seat) : []),
    ...(unread ? [say('panel.unread')] : []),
    ...(viewer !== 'spectator' && playerAt(match, viewer).inheritedPlot ? [say('panel.inherited-plot')] : []),
  ];
  const head = title(presenter);
  const roomBeside = (lines: readonly string[]): number =>
    LONGEST_MESSAGE - [head, ...notes, ...lines, ...body.lines, ''].join('\n').length;
  const isAside = body.begun !== undefined || body.exits !== undefined;
  const orders = (isAside ? plan?.lines(Math.min(RECALLED, roomBeside([])), 1) : plan?.lines(roomBeside([]))) ?? [];
  const race = body.exits || plan ? [] : victoryLines(presenter);
  const victories = roomBeside([...orders, ...race]) > LEAST_STORY ? race : [];
  const story = storyOf(presenter, options.events).map((line) => `> ${line}`);
  return {
    screen: {
      lines: [
        head,
        ...lastLines(story, roomBeside([...orders, ...victories])),
        ...victories,
        ...notes,
        ...orders,
        ...body.lines,
      ],
      rows: [...(body.rows ?? []), ...lastRows(presenter, options, body, decision !== undefined)].slice(0, MOST_ROWS),
    },
    closeUp() {
      const lens = decision && (body.begun || !plan) ? module.closeUp?.(shown.view, body.begun) : undefined;
      if (plan) return { presenter: shown, lens: { ...lens, planned: plan.traces() } };
      return lens && { presenter: shown, lens };
    },
  };
}
