// Telling the place of a stretch of the log.
import type { Seat } from '../../engine/decision.ts';
import type { Match } from '../../store/records.ts';
import type { Bulletin } from '../outbox/messages.ts';
import type { Draft } from './draft.ts';
import { decisionFor, playerAt, viewFor, waitingOf } from './queries.ts';

type Telling = Pick<Bulletin, 'form' | 'waiting' | 'ping'>;

/** `then` is the match at the end of the stretch. */
function post(draft: Draft, then: Match, telling: Telling): void {
  const { match } = draft;
  const { logged: to, format: version, hash } = then;
  const from = telling.form === 'call' ? (match.untold?.from ?? to - draft.entries.length) : match.told;
  if (telling.form !== 'call') {
    match.told = to;
    match.turns = [...(match.turns ?? []), to];
    draft.keepSnapshot(then);
  }
  const view = viewFor(then, 'spectator');
  draft.post({ kind: 'bulletin', ...telling, turn: match.turns?.length, from, to, view, version, hash });
}

export function postBulletin(draft: Draft, form: Bulletin['form'], fetched: readonly Seat[]): void {
  const { match } = draft;
  // Pinging only those whom no order or pact has answered for would show who has one.
  const called = new Set(fetched.flatMap((seat) => decisionFor(match, seat)?.among ?? seat));
  const ping = [...called].filter((seat) => !playerAt(match, seat).computer);
  post(draft, match, { form, waiting: waitingOf(match), ping });
  if (form === 'closing') draft.post({ kind: 'report' });
}

/** The board as it was earlier in this transaction. It calls nobody. */
export function postChapterOf(draft: Draft, then: Match): void {
  post(draft, then, { form: 'chapter', waiting: null, ping: [] });
}
