// What the panel of a player who waits says of their plan: the one to come, and the one that has been played.
import type { Seat } from '../../engine/decision.ts';
import { comingTurn, mayPlanAhead } from '../../host/match/foresight.ts';
import { playerAt, roundOf } from '../../host/match/queries.ts';
import { weighed } from '../../host/match/upsets.ts';
import { lastLines } from '../../text/escape.ts';
import { button, buttonRows, LONGEST_MESSAGE, type Screen } from '../components.ts';
import { Presenter } from '../presenter.ts';
import { aheadPhrases } from '../words/ahead.ts';
import { haltText, PlanPreview, planNews } from './plan.ts';

/** The waiting panel has the story to tell too. */
const RECALLED = 800;

/** Undefined for a seat with no turn to plan. */
export function comingPresenter({ match, language, viewer }: Presenter): Presenter | undefined {
  const desk = viewer === 'spectator' ? undefined : comingTurn(match, viewer);
  return desk && new Presenter(desk, language, viewer);
}

/** Where the plan leaves off. */
export function outcomeLines(coming: Presenter, seat: Seat, plan: PlanPreview): string[] {
  const say = aheadPhrases.in(coming.language);
  const { asked } = plan.rehearsal;
  if (!plan.isSound) return [];
  if (!asked) return [say('whole')];
  const then = new Presenter({ ...coming.match, state: asked.state }, coming.language, seat);
  const verbs = asked.decision.offers.map(({ verb }) => then.narrator().verb(verb));
  return [say('asked', { choices: verbs.join(', ') })];
}

function confirmedLines(presenter: Presenter, seat: Seat): string[] {
  const say = aheadPhrases.in(presenter.language);
  const coming = playerAt(presenter.match, seat).nextPlan?.status === 'confirmed' && comingPresenter(presenter);
  const plan = coming && PlanPreview.of(coming, seat);
  if (!plan) return [];
  const { halt } = weighed(coming.match, seat);
  return [
    ...plan.lines(RECALLED, Infinity, say('confirmed', { round: coming.narrator().headline() })),
    ...(halt ? [say('would-stop', { cause: haltText(coming, halt) })] : outcomeLines(coming, seat, plan)),
  ];
}

export function nextPlanScreen(presenter: Presenter): Required<Pick<Screen, 'lines' | 'rows'>> {
  const { match, viewer: seat, language } = presenter;
  if (seat === 'spectator' || !mayPlanAhead(match, seat)) return { lines: [], rows: [] };
  const say = aheadPhrases.in(language);
  const { nextPlan, planned } = playerAt(match, seat);
  const isRecent = planned !== undefined && planned.round >= roundOf(match) - 1;
  return {
    lines: [...(isRecent ? [say('played')] : []), ...confirmedLines(presenter, seat)],
    rows: buttonRows(
      button(say(nextPlan ? 'reopen' : 'open'), ['ahead', match.id], nextPlan ? 'plain' : 'primary'),
      nextPlan && button(say('cancel'), ['ahead-cancel', match.id]),
      isRecent && button(say('report'), ['ahead-report', match.id]),
    ),
  };
}

/** With every roll, if they fit. */
export function reportScreen(presenter: Presenter, seat: Seat, events: readonly unknown[]): Screen {
  const head = aheadPhrases.in(presenter.language)('story');
  const news = planNews(presenter, seat);
  const room = LONGEST_MESSAGE - [head, ...news, ''].join('\n').length;
  const whole = presenter.narrator().story(events, true);
  const story = whole.join('\n').length < room ? whole : presenter.narrator().story(events, false);
  return {
    lines: [head, ...lastLines(story, room), ...news],
    rows: buttonRows(button(presenter.say('button.back'), ['play', presenter.match.id])),
  };
}
