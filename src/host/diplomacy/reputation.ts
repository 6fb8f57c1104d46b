// Who kept their word. It counts secret breaches, so it is for a game that has ended.

import type { Agreement } from '../../store/diplomacy-records.ts';
import type { Match, Player } from '../../store/records.ts';
import { wasSealed } from './pacts.ts';

export interface Conduct {
  readonly signed: number;
  readonly kept: number;
  readonly broken: number;
  readonly left: number;
}

/** A substitute answers for nothing that came before them, and nobody for a pact that their stand-in broke. */
export function conductOf({ pacts }: Match, { seat, since = 0 }: Player): Conduct {
  const isExcused = ({ breaches = [] }: Agreement): boolean =>
    breaches.some((breach) => breach.seat === seat && breach.isByStandIn);
  const theirs = pacts.filter(
    (pact) =>
      wasSealed(pact) &&
      pact.signatories.includes(seat) &&
      !isExcused(pact) &&
      (since === 0 || isLaterThan(pact, since)),
  );
  const hasBroken = ({ betrayedBy, breaches = [] }: Agreement): boolean =>
    betrayedBy.includes(seat) || breaches.some((breach) => breach.seat === seat && breach.logged > since);
  const broken = theirs.filter(hasBroken).length;
  const left = theirs.filter((pact) => !hasBroken(pact) && !pact.members.includes(seat)).length;
  return { signed: theirs.length, kept: theirs.length - broken - left, broken, left };
}

function isLaterThan({ status, endedAt = 0 }: Agreement, logged: number): boolean {
  return status === 'active' || endedAt > logged;
}
