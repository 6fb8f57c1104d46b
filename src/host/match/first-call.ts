// Where the computer opens a game, a person's first panel waits for it, so that it holds their first decision.
import type { Seat } from '../../engine/decision.ts';
import type { Match } from '../../store/records.ts';
import type { Host } from '../host.ts';
import { decisionFor } from './queries.ts';

const PATIENCE = 8000;

/** The match once the seat has a decision or the computer has stopped thinking, or as it stands if that takes long. */
export async function whenCalled(host: Host, match: Match, seat: Seat): Promise<Match> {
  const isSettled = (now: Match): boolean => !now.thinking || decisionFor(now, seat) !== undefined;
  if (isSettled(match)) return match;
  await new Promise<void>((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    };
    const timer = setTimeout(end, PATIENCE);
    const unsubscribe = host.subscriptions.add(match.id, {
      viewerIn: () => seat,
      standingIn: isSettled,
      tell: ({ standing }) => standing && end(),
      dismiss: end,
    });
  });
  return host.match(match.id);
}
