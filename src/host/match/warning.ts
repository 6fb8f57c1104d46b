// A request that is allowed, but that its player should be asked about twice.
import type { Seat } from '../../engine/decision.ts';
import type { Match } from '../../store/records.ts';
import type { Language } from '../../text/language.ts';
import { plainVoice, type Voice } from '../../text/voice.ts';
import { Declined } from '../declined.ts';
import type { Draft } from './draft.ts';
import { playerAt } from './queries.ts';

/** Nothing has changed. The same request goes through once its actor's `willBreak` has the `keys`. */
export abstract class Warning extends Declined {
  constructor(
    reason: 'breach' | 'peril',
    readonly match: Match,
    readonly keys: readonly string[],
  ) {
    super(reason);
  }

  abstract lines(voice: Voice): string[];

  /** In plain text. */
  text(language: Language): string {
    const player = (seat: Seat): string => playerAt(this.match, seat).name;
    return this.lines(plainVoice(language, player)).join('\n');
  }
}

/** Whether the seat has had these warnings, for this request or for the plan that is being played. */
export function isMeant({ match, willBreak }: Draft, seat: Seat, keys: readonly string[]): boolean {
  const { plan } = playerAt(match, seat);
  const meant = [...willBreak, ...(plan?.status === 'confirmed' ? (plan.willBreak ?? []) : [])];
  return keys.every((key) => meant.includes(key));
}
