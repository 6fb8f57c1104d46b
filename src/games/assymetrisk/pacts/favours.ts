// What a player promises to do once: cast a vote, name the next player, or accept a succession.
import { type Action, action, oneOf, type Seat } from '../../../engine/decision.ts';
import { debtorsOf, type Pact, type PactTerm } from '../../../engine/pact.ts';
import type { Deed, TermEffect, TermRules } from '../../pacts.ts';
import type { Event } from '../rules/events.ts';
import { yetToPlay } from '../rules/round.ts';
import type { View } from '../rules/view.ts';

/** Those to whom it is owed come first. */
function beneficiaries({ playing }: View, by: PactTerm['by'], members: readonly Seat[]): Seat[] {
  return [...new Set([...members.filter((seat) => seat !== by), ...playing])];
}

function isOut({ playing }: View, { args }: PactTerm): boolean {
  return !playing.includes(Number(args.player));
}

/** A term that is kept by one answer to one question, wherever that answer is open. */
function answering(promised: (view: View, term: PactTerm) => Action | undefined): TermRules<View, Event> {
  const breaks = (view: View, term: PactTerm, { verb, args }: Action): boolean => {
    const due = promised(view, term);
    return due?.verb === verb && Object.entries(args).some(([field, value]) => due.args[field] !== value);
  };
  return {
    isOneOff: true,
    breaks,
    instead: promised,
    observe: (view, { members }, term, deed) => ({
      isDone: debtorsOf(term, members).includes(deed.seat) && promised(view, term)?.verb === deed.action.verb,
    }),
  };
}

function ballotPromised({ phase }: View, { args }: PactTerm): Action | undefined {
  const isStanding = phase.name === 'election' && phase.candidates.includes(Number(args.player));
  return isStanding ? action('vote', args) : undefined;
}

/** Ballots are secret (AS-2), so a breach shows only where the candidate has no vote at all. */
function observeVote(view: View, pact: Pact, term: PactTerm, { seat, action: cast, events }: Deed<Event>): TermEffect {
  const candidate = Number(term.args.player);
  const debtors = debtorsOf(term, pact.members);
  const memory = { ...pact.memory };
  if (cast.verb === 'vote' && debtors.includes(seat) && ballotPromised(view, term))
    memory[`strayed${seat}`] = Number(cast.args.player !== candidate);
  const tally = events.find((event) => event.type === 'tally');
  const voters = debtors.filter((voter) => `strayed${voter}` in memory);
  if (!tally || voters.length === 0) return { memory, brokenBy: [] };
  const strayed = voters.filter((voter) => memory[`strayed${voter}`] === 1);
  for (const voter of voters) delete memory[`strayed${voter}`];
  if (tally.votes[candidate] === 0) return { memory, brokenBy: strayed };
  const goesOn = events.some((event) => event.type === 'run-off' && event.finalists.includes(candidate));
  return { memory, brokenBy: [], unseen: strayed, isDone: !goesOn };
}

export const vote: TermRules<View, Event> = {
  ...answering(ballotPromised),
  isSecret: true,
  fields: (view, by, members) => [oneOf('player', beneficiaries(view, by, members))],
  isMoot: isOut,
  observe: observeVote,
};

export const next: TermRules<View, Event> = {
  ...answering((view, { args }) =>
    view.phase.name === 'politics' && yetToPlay(view).includes(Number(args.player)) ? action('next', args) : undefined,
  ),
  fields: (view, by, members) => [
    oneOf(
      'player',
      beneficiaries(view, by, members).filter((seat) => seat !== by),
    ),
  ],
  isMoot: isOut,
};

export const succession: TermRules<View, Event> = {
  ...answering(({ phase }) => (phase.name === 'succession' ? action('succeed', { answer: 'accept' }) : undefined)),
  mayOwe: ({ government }, seat) => seat !== government,
};
