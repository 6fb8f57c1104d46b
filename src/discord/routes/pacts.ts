import { MessageFlags } from 'discord.js';
import { must } from '../../engine/lists.ts';
import { decline } from '../../host/declined.ts';
import { accept, leavePact, plotBetrayal, proposalTopic, reject } from '../../host/diplomacy/pacts.ts';
import { proclaim, showAsProof } from '../../host/diplomacy/proof.ts';
import type { Draft } from '../../host/match/draft.ts';
import { type Actor, contender, seated } from '../../host/match/queries.ts';
import type { Match } from '../../store/records.ts';
import type { Exchange, Route } from '../exchange.ts';
import { mapOf } from '../screens/pact-text.ts';
import { pactScreen, statusKnown } from '../screens/pacts.ts';
import { showTalks, turnTo } from './talks.ts';

async function showPact(exchange: Exchange, match: Match, pactId: number): Promise<void> {
  const { seat } = contender(match, exchange.actor.personId);
  const pact = match.pacts[pactId] ?? decline('not-party');
  const status = statusKnown(pact, seat) ?? decline('not-party');
  const presenter = exchange.present(match);
  if (pact.signatories.includes(seat)) await turnTo(exchange, match, pact.talkId);
  await exchange.showWith(pactScreen(presenter, pact, seat, status), () =>
    mapOf(exchange.host, presenter, pact, exchange.isLatest),
  );
}

/** The first release kept no receipts, so the message that is pressed is the only copy that can lose its buttons. */
export async function keepPressedProposal(
  exchange: Exchange,
  matchId: string | undefined,
  pactId: number,
): Promise<void> {
  const { interaction, host, actor } = exchange;
  if (!interaction.isMessageComponent() || interaction.message.flags.has(MessageFlags.Ephemeral)) return;
  const match = await exchange.match(matchId);
  const pact = match.pacts[pactId];
  if (pact?.status !== 'proposed' || pact.proposer !== undefined) return;
  await host.store.receipts.add(match.id, {
    topic: proposalTopic(pactId),
    placeId: interaction.channelId,
    messageId: interaction.message.id,
    seat: interaction.inGuild() ? null : seated(match, actor.personId).seat,
  });
}

function answering(work: (draft: Draft, actor: Actor, pactId: number) => void): Route {
  return async (exchange, [matchId, pactId]) => {
    await keepPressedProposal(exchange, matchId, Number(pactId));
    const { match } = await exchange.change(matchId, (draft, actor) => work(draft, actor, Number(pactId)));
    await turnTo(exchange, match, must(match.pacts[Number(pactId)], 'pact').talkId);
    await showTalks(exchange, match);
  };
}

export const pactRoutes: Record<string, Route> = {
  accept: answering(accept),
  reject: answering(reject),
  renounce: answering(leavePact),
  pact: async (exchange, [matchId, pactId]) => showPact(exchange, await exchange.match(matchId), Number(pactId)),
  async 'pact-show'(exchange, [matchId, pactId, to]) {
    const { match } = await exchange.change(matchId, (draft, actor) =>
      to === 'all' ? proclaim(draft, actor, Number(pactId)) : showAsProof(draft, actor, Number(pactId), Number(to)),
    );
    await showPact(exchange, match, Number(pactId));
  },
  async betray(exchange, [matchId, pactId, answer]) {
    const { match } = await exchange.change(matchId, (draft, actor) =>
      plotBetrayal(draft, actor, Number(pactId), answer === 'yes'),
    );
    // If an attack was waiting on this answer, the pact is already broken.
    if (match.pacts[Number(pactId)]?.status === 'active') await showPact(exchange, match, Number(pactId));
    else await showTalks(exchange, match);
  },
};
