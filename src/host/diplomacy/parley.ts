// Computer players' diplomacy: they answer proposals, make their own, and decide which pacts to fail.

import type { Seat } from '../../engine/decision.ts';
import type { Character, Mind, Verdict } from '../../games/character.ts';
import type { Agreement } from '../../store/diplomacy-records.ts';
import type { Match, Player } from '../../store/records.ts';
import type { Draft } from '../match/draft.ts';
import { decisionFor, playerAt, roundOf, stillPlaying, viewFor } from '../match/queries.ts';
import { allowsTalks } from './customs.ts';
import { mindOf } from './minds.ts';
import {
  accept,
  announce,
  answeringIn,
  awaitedBy,
  MOST_PACTS,
  pactsOf,
  plotBetrayal,
  propose,
  reject,
} from './pacts.ts';
import { MOST_TALKS, openTalk, talkBetween } from './talks.ts';
import { isPossible } from './terms.ts';
import { pledgesOf } from './word.ts';

/** So that they do not pester: a seat hears one of their proposals in this many rounds, and it stands for as long. */
const RESPITE = 2;
/** One computer player gives up on a seat that has turned it down so often, and makes so many proposals in a game. */
const MOST_REBUFFS = 2;
const MOST_OVERTURES = 5;

function isFresh(draft: Draft, { overture }: Agreement): boolean {
  return overture !== undefined && roundOf(draft.match) - overture.round < RESPITE;
}

/** A seat's proposals that a listener has turned down or ignored. */
function rebuffsOf({ pacts }: Match, seat: Seat, listener: Seat): Agreement[] {
  return pacts.filter(
    ({ proposer, signatories, status }) =>
      proposer === seat && signatories.includes(listener) && ['declined', 'void'].includes(status),
  );
}

function wouldHear(draft: Draft, seat: Seat, listener: Seat): boolean {
  const { match } = draft;
  const theirs = match.pacts.filter(({ signatories }) => signatories.includes(listener));
  return (
    !playerAt(match, listener).autopilot &&
    rebuffsOf(match, seat, listener).length < MOST_REBUFFS &&
    !theirs.some((pact) => pact.proposer !== listener && isFresh(draft, pact)) &&
    !theirs.some(({ signatories, status }) => signatories.includes(seat) && ['proposed', 'active'].includes(status))
  );
}

function makeOverture(draft: Draft, player: Player, character: Character, mind: Mind): void {
  const { match } = draft;
  const { seat } = player;
  const made = match.pacts.filter(({ proposer }) => proposer === seat).length;
  if (made >= MOST_OVERTURES || match.talks.length >= MOST_TALKS || match.pacts.length >= MOST_PACTS) return;
  const listeners = stillPlaying(match).filter((other) => other !== seat && wouldHear(draft, seat, other));
  const overture = character.overture(viewFor(match, seat), mind, listeners);
  if (!overture) return;
  const { members, terms, rounds, reason } = overture;
  const signatories = members.toSorted((a, b) => a - b);
  const rebuffs = members.flatMap((other) => (other === seat ? [] : rebuffsOf(match, seat, other)));
  const isRepeat = rebuffs.some((pact) => pact.overture?.reason.key === reason.key);
  if (isRepeat || !isPossible(match, { signatories, terms })) return;
  const talk = talkBetween(match, signatories) ?? openTalk(draft, player, signatories, undefined);
  propose(draft, player, {
    talkId: talk.id,
    signatories,
    terms,
    rounds,
    overture: { round: roundOf(draft.match), reason },
  });
}

function reconsiderPacts(draft: Draft, player: Player, character: Character, mind: Mind): void {
  const { match } = draft;
  const { seat } = player;
  for (const pact of pactsOf(match, seat).filter((each) => answeringIn(match, each))) {
    plotBetrayal(draft, player, pact.id, character.plots(viewFor(match, seat), mind, pact));
  }
}

/** The board that it was made for is gone. Its message says so, and no new one is sent. */
function withdrawStaleOvertures(draft: Draft): void {
  for (const pact of draft.match.pacts) {
    if (pact.status !== 'proposed' || !pact.overture || isFresh(draft, pact)) continue;
    pact.status = 'void';
    announce(draft, pact, pact.overture.reason.speaker, 'void');
  }
}

function verdictOn({ match, module }: Draft, seat: Seat, { signatories, terms, rounds }: Agreement): Verdict {
  const { character, accepts } = module.computerPlayer;
  const view = viewFor(match, seat);
  const bargain = { members: signatories, terms, rounds };
  const mind = mindOf(match, seat);
  if (character && mind) return character.answer(view, mind, bargain);
  return { agrees: accepts?.(view, seat, bargain, pledgesOf(match, seat)) ?? false };
}

function beginsSitting(match: Match, { seat, sitting }: Player): boolean {
  return (decisionFor(match, seat)?.sitting ?? sitting) !== sitting;
}

export function parley(draft: Draft): void {
  const { match, module } = draft;
  const { character } = module.computerPlayer;
  if (!allowsTalks(match)) return;
  withdrawStaleOvertures(draft);
  const computers = stillPlaying(match)
    .map((seat) => playerAt(match, seat))
    .filter(({ computer }) => computer);
  for (const player of computers.filter((each) => beginsSitting(match, each))) {
    const mind = mindOf(match, player.seat);
    if (!character || !mind) continue;
    reconsiderPacts(draft, player, character, mind);
    makeOverture(draft, player, character, mind);
  }
  for (const player of computers) {
    for (const pact of match.pacts.filter((each) => awaitedBy(each).includes(player.seat))) {
      const { agrees, reason } = verdictOn(draft, player.seat, pact);
      (agrees ? accept : reject)(draft, player, pact.id, reason);
    }
  }
}
