// The end of every transaction: play on as far as possible, reset the clocks, and tell the channel.
import type { Seat } from '../engine/decision.ts';
import { pauseIfDeserted } from './attendance.ts';
import { askAround } from './deadlines.ts';
import type { Draft } from './draft.ts';
import { endIfAgreed } from './ending.ts';
import type { Bulletin } from './letters.ts';
import { settle } from './play.ts';
import { decisionFor, viewFor, waitingOf } from './table.ts';
import { keepHistory } from './undo.ts';

function formOf({ match, box, before }: Draft, fetched: readonly Seat[]): Bulletin['form'] | undefined {
  if (match.status === 'finished') return 'closing';
  if (before === null) return 'opening';
  if (box.rules.progress(before).chapter !== box.rules.progress(match.state).chapter) return 'chapter';
  return fetched.length > 0 ? 'call' : undefined;
}

export function conclude(draft: Draft): void {
  const { match, box } = draft;
  if (match.status !== 'playing') return;
  if (match.ending === null) settle(draft);
  const isOver = box.rules.progress(match.state).outcome !== null;
  if (!isOver) endIfAgreed(draft);
  if (isOver || match.ending !== null) {
    match.status = 'finished';
    for (const talk of match.talks) talk.open = false;
  } else pauseIfDeserted(draft);

  const fetched = askAround(draft).filter((seat) => seat !== draft.present);
  const form = formOf(draft, fetched);
  keepHistory(draft, form !== undefined);
  const waiting = waitingOf(match);
  for (const notice of draft.notices) draft.post({ kind: 'notice', ...notice, waiting: form ? null : waiting });
  if (!form) return;

  // Pinging only those whom no order or pact has answered for would show who has one.
  const ping = [...new Set(fetched.flatMap((seat) => decisionFor(match, seat)?.among ?? seat))];
  const from = form === 'call' ? match.logged - draft.entries.length : match.told;
  const view = viewFor(match, 'spectator');
  draft.post({ kind: 'bulletin', form, from, to: match.logged, view, waiting, ping, hash: match.hash });
  if (form !== 'call') match.told = match.logged;
}
