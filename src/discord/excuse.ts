// What a person is told when their request ends in an error.

import { remarkText, Unreadable } from '../files/remarks.ts';
import { Declined } from '../host/declined.ts';
import { WouldBreak, warningOf } from '../host/diplomacy/word.ts';
import { Damaged } from '../store/damaged.ts';
import { clip, escapeText } from '../text/escape.ts';
import { QueueFull } from '../workers/pool.ts';
import { button, buttonRows, type Screen } from './components.ts';
import { Doubt, hold, holdCommand } from './doubt.ts';
import type { Exchange } from './exchange.ts';
import { pactWords } from './words/pacts.ts';

function warning(text: string): Screen {
  return { lines: [`⚠️ ${text}`] };
}

/** Whatever command or press it was waits for one tap. */
async function warnOfBreach(exchange: Exchange, { match, pledges, keys }: WouldBreak): Promise<Screen> {
  const say = pactWords.in(exchange.language);
  const { line } = exchange.typed;
  const willBreak = [...(line.willBreak ?? []), ...keys];
  const id = await hold(exchange, { line: { ...line, willBreak }, about: 'breach', labels: [say('break')] });
  const [first, ...rest] = warningOf(match, pledges, exchange.present(match).voice());
  return {
    lines: [`🤝 ${first}`, ...rest],
    rows: buttonRows(
      button(say('keep'), ['play', match.id], 'primary'),
      button(say('break'), ['meant', id, 0], 'danger'),
    ),
  };
}

/** Undefined if the error is no refusal but a fault, which the router logs. */
export async function excuse(exchange: Exchange, err: unknown): Promise<Screen | undefined> {
  const { say, language } = exchange;
  if (err instanceof Unreadable) return warning(escapeText(remarkText(err.remark, language)));
  if (err instanceof QueueFull) return warning(say('declined.busy'));
  if (err instanceof WouldBreak) return warnOfBreach(exchange, err);
  if (!(err instanceof Declined)) return undefined;
  const facts = Object.entries(err.facts).map(([key, fact]) => [
    key,
    typeof fact === 'string' ? escapeText(clip(fact.replace(/\s+/g, ' '), 300)) : fact,
  ]);
  const text = say(`declined.${err.reason}`, Object.fromEntries(facts));
  if (err instanceof Doubt) return { lines: [`🤔 ${text}`], rows: await holdCommand(exchange, err) };
  const clear =
    err.reason === 'lobby-idle' && button(say('lobby.clear'), ['end', err.facts.matchId ?? '', 'cancel'], 'danger');
  return { ...warning(text), rows: buttonRows(clear) };
}

export function failure({ say }: Exchange, err: unknown): Screen {
  return { lines: [say(err instanceof Damaged ? 'damaged' : 'failure')] };
}
