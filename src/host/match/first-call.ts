// A quick start's first panel waits for the computer and for the channel, so that it holds a decision and comes last.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Seat } from '../../engine/decision.ts';
import type { Match } from '../../store/records.ts';
import type { Host } from '../host.ts';
import { decisionFor } from './queries.ts';

/** Only a machine that is overwhelmed takes it all, and the channel shows the game meanwhile. */
const PATIENCE = 30_000;

/** The match once the seat has a decision or the computer rests, and its place has been told; or else as it stands. */
export async function whenCalled(host: Host, { id, placeId }: Match, seat: Seat): Promise<Match> {
  let unsubscribe = (): void => {};
  const called = new Promise<void>((resolve) => {
    unsubscribe = host.subscriptions.add(id, {
      viewerIn: () => seat,
      standingIn: (match) => !match.thinking || decisionFor(match, seat) !== undefined,
      tell: ({ standing }) => standing && resolve(),
      dismiss: resolve,
    });
  });
  const told = called.then(() => host.whenTried(`channel:${placeId}`));
  await Promise.race([told, sleep(PATIENCE, undefined, { ref: false })]).finally(unsubscribe);
  return host.match(id);
}
