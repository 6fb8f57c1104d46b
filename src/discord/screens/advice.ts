// The coach on the private panel: advice, and how near each player is to winning.
import type { Seat } from '../../engine/decision.ts';
import type { Tip } from '../../games/advice.ts';
import { allowsAdvice } from '../../host/match/advice.ts';
import { digestOf } from '../../host/match/plans.ts';
import { playerAt, roundOf } from '../../host/match/queries.ts';
import { clip, escapeText } from '../../text/escape.ts';
import { type Button, button, buttonRows, type Screen } from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { coachWords } from '../words/coach.ts';
import { title } from './status.ts';

const LONGEST_MOVE = 200;
const LONGEST_REASON = 300;

export function adviceButton({ match, language }: Presenter): Button | false {
  return allowsAdvice(match) && button(coachWords.in(language)('advise'), ['advise', match.id]);
}

/** An action may be too long for a button's address. */
export function keyOfTip({ action }: Tip): string {
  return digestOf([{ orders: [action] }]);
}

export function adviceScreen(presenter: Presenter, seat: Seat, tips: readonly Tip[], hasChanged: boolean): Screen {
  const { match, language, say } = presenter;
  const { serial } = playerAt(match, seat);
  const lines = tips.flatMap(({ move, reason }, at) => [
    `**${at + 1} · ${escapeText(clip(move, LONGEST_MOVE))}**`,
    `> ${escapeText(clip(reason, LONGEST_REASON))}`,
  ]);
  const moves = tips.flatMap((tip, at) =>
    buttonRows(
      button(`${at + 1} · ${tip.move}`, ['advised', match.id, serial, keyOfTip(tip)], at === 0 ? 'success' : 'primary'),
    ),
  );
  return {
    lines: [title(presenter), coachWords.in(language)(hasChanged ? 'advice.changed' : 'advice'), ...lines],
    rows: [...moves, ...buttonRows(button(say('button.back'), ['play', match.id]))],
  };
}

export function victoryLines(presenter: Presenter): string[] {
  const { match } = presenter;
  const isRaced = match.status === 'playing' && roundOf(match) > 0;
  return (isRaced ? (presenter.narrator().victories?.() ?? []) : []).map((line) => `-# ${line}`);
}
