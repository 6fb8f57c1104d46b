// A player's word: they are warned before they break it, and nothing that is chosen for them does.
import type { Action, Decision, Seat } from '../../engine/decision.ts';
import { type Duty, dutiesUnder } from '../../engine/pact.ts';
import type { Options } from '../../engine/settings.ts';
import { moduleOf } from '../../games/index.ts';
import { termRules, Word } from '../../games/pacts.ts';
import type { Match } from '../../store/records.ts';
import { listOf } from '../../text/language.ts';
import { Phrasebook } from '../../text/phrasebook.ts';
import type { Voice } from '../../text/voice.ts';
import type { Draft } from '../match/draft.ts';
import { playerAt, viewFor } from '../match/queries.ts';
import { isMeant, Warning } from '../match/warning.ts';
import { pactsOf } from './pacts.ts';
import { pactRules } from './terms.ts';

const words = new Phrasebook({
  en: {
    promise: 'This goes against your word to {players}: {term}',
    outcome:
      'Nothing binds you, and nothing has been done yet. {fate, select, secret {A ballot is secret: they learn of it only if the count proves it, or at the end.} proclaimed {A breach ends the pact, and the whole channel is told.} other {A breach ends the pact, and they are told.}}',
  },
  fr: {
    promise: 'Ceci va contre la parole donnée à {players} : {term}',
    outcome:
      'Rien ne vous oblige, et rien n’est encore fait. {fate, select, secret {Le vote est secret : cela ne se saura que si le décompte le prouve, ou à la fin.} proclaimed {Y manquer met fin au pacte, et tout le salon l’apprend.} other {Y manquer met fin au pacte, et ses membres l’apprennent.}}',
  },
});

export interface Pledge extends Duty {
  /** Names it in a player's consent to break it. */
  readonly key: string;
  readonly isProclaimed: boolean;
}

/** An action of a seat's, and its view just before. */
interface Step {
  readonly view: unknown;
  readonly action: Action;
}

/** What a seat owes now, the oldest first. */
export function pledgesOf(match: Match, seat: Seat): Pledge[] {
  return pactsOf(match, seat).flatMap(({ id, terms, owed, members, isProclaimed = false }) =>
    terms
      .flatMap((term, at) => (owed.includes(at) ? dutiesUnder(term, members).map((duty) => ({ duty, at })) : []))
      .filter(({ duty }) => duty.seat === seat)
      .map(({ duty, at }) => ({ ...duty, key: `${id}.${at}.${seat}`, isProclaimed })),
  );
}

export function pledgeText(match: Match, pledge: Pledge, voice: Voice): string {
  const members = [pledge.seat, ...pledge.creditors].sort((a, b) => a - b);
  return pactRules(match).words(viewFor(match, pledge.seat), voice).sentence(pledge, members);
}

export function warningOf(match: Match, pledges: readonly Pledge[], voice: Voice): string[] {
  const say = words.in(voice.language);
  const lines = pledges.map((pledge) =>
    say('promise', {
      players: listOf(voice.language, pledge.creditors.map(voice.player)),
      term: pledgeText(match, pledge, voice),
    }),
  );
  const isSecret = pledges.every((pledge) => termRules(pactRules(match), pledge).isSecret);
  const open = pledges.some(({ isProclaimed }) => isProclaimed) ? 'proclaimed' : 'told';
  return [...lines, say('outcome', { fate: isSecret ? 'secret' : open })];
}

export class WouldBreak extends Warning {
  constructor(
    match: Match,
    private readonly pledges: readonly Pledge[],
  ) {
    super(
      'breach',
      match,
      pledges.map(({ key }) => key),
    );
  }

  lines(voice: Voice): string[] {
    return warningOf(this.match, this.pledges, voice);
  }
}

/** The promises that these steps would break. */
export function breachesIn(match: Match, seat: Seat, steps: readonly Step[]): Pledge[] {
  return pledgesOf(match, seat).filter((pledge) =>
    steps.some(({ view, action }) => termRules(pactRules(match), pledge).breaks?.(view, pledge, action)),
  );
}

function requireConsent(draft: Draft, seat: Seat, pledges: readonly Pledge[]): void {
  const keys = pledges.map(({ key }) => key);
  if (!isMeant(draft, seat, keys)) throw new WouldBreak(draft.match, pledges);
}

/** Returns the keys of the promises that the steps break, once their player has been warned of every one. */
export function requireWord(draft: Draft, seat: Seat, steps: readonly Step[]): string[] {
  const pledges = breachesIn(draft.match, seat, steps);
  requireConsent(draft, seat, pledges);
  return pledges.map(({ key }) => key);
}

/** As `requireWord`, for an action that is about to be played. */
export function requireWordKeptBy(draft: Draft, seat: Seat, action: Action): void {
  if (pactsOf(draft.match, seat).length > 0) requireWord(draft, seat, [{ view: viewFor(draft.match, seat), action }]);
}

/** As `requireWord`, for standing orders that would stop a pact from answering. */
export function requireLoyalOrders(draft: Draft, seat: Seat, orders: Options): void {
  const { match } = draft;
  const isBarred = (pledge: Pledge): boolean => {
    const answering = termRules(pactRules(match), pledge).orders;
    return answering?.keep(playerAt(match, seat).orders) === true && !answering.keep(orders);
  };
  requireConsent(draft, seat, pledgesOf(match, seat).filter(isBarred));
}

/** What is chosen for a seat, or in its place what keeps the seat's word. */
export function keepWord(match: Match, decision: Decision, action: Action): Action {
  const pledges = pledgesOf(match, decision.seat);
  if (pledges.length === 0) return action;
  return new Word(moduleOf(match.game).pacts, viewFor(match, decision.seat), pledges).kept(decision, action);
}
