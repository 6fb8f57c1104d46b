// Computer players' diplomacy.

import type { Player } from '../../store/records.ts';
import type { Draft } from '../match/draft.ts';
import { decisionFor, playerAt, stillPlaying, viewFor } from '../match/queries.ts';
import { allowsTalks } from './customs.ts';
import { accept, MOST_PACTS, propose, reject } from './pacts.ts';
import { MOST_TALKS, openTalk } from './talks.ts';
import { pledgesOf } from './word.ts';

/** At the start of its turn, and only to a player with whom it has had no dealings, so that it does not pester. */
function makeOverture(draft: Draft, player: Player): void {
  const { match, module } = draft;
  const { seat } = player;
  const sitting = decisionFor(match, seat)?.sitting ?? player.sitting;
  const crowded = match.talks.length >= MOST_TALKS || match.pacts.length >= MOST_PACTS;
  if (sitting === player.sitting || crowded) return;
  const approached = match.pacts.flatMap(({ signatories }) => (signatories.includes(seat) ? signatories : []));
  const strangers = stillPlaying(match).filter((other) => other !== seat && !approached.includes(other));
  const overture = module.computerPlayer.overture?.(viewFor(match, seat), seat, strangers);
  if (!overture) return;
  const talk = openTalk(draft, player, overture.members, undefined);
  propose(draft, player, {
    talkId: talk.id,
    signatories: overture.members,
    terms: overture.terms,
    rounds: overture.rounds,
  });
}

export function parley(draft: Draft): void {
  const { match, module } = draft;
  if (!allowsTalks(match)) return;
  const computers = stillPlaying(match)
    .map((seat) => playerAt(match, seat))
    .filter(({ computer }) => computer);
  for (const player of computers) makeOverture(draft, player);
  for (const player of computers) {
    for (const { id, status, signatories, members, terms, rounds } of match.pacts) {
      if (status !== 'proposed' || !signatories.includes(player.seat) || members.includes(player.seat)) continue;
      const { seat } = player;
      const bargain = { members: signatories, terms, rounds };
      const agrees = module.computerPlayer.accepts?.(viewFor(match, seat), seat, bargain, pledgesOf(match, seat));
      (agrees ? accept : reject)(draft, player, id);
    }
  }
}
