// A change is stored before it is shown. If the showing fails, the player must not be left thinking that it was lost.

import { RESTJSONErrorCodes as Code } from 'discord.js';
import { isAnonymous } from '../host/diplomacy/anonymity.ts';
import type { Match } from '../store/records.ts';
import { Phrasebook } from '../text/phrasebook.ts';
import { button, buttonRows, type Row, type Screen } from './components.ts';
import { failedWith, Post } from './delivery/post.ts';
import type { Exchange } from './exchange.ts';
import { withRetries } from './retry.ts';

const en = {
  stored:
    'That went through, but I could not show you the result. Do not do it again: **{play}** shows where you stand.',
  lost: '{player}, Discord did not carry my answer to you, but nothing is lost. **{play}** shows where you stand.',
};

const words = new Phrasebook<keyof typeof en>({
  en,
  fr: {
    stored:
      'C’est enregistré, mais je n’ai pas pu vous montrer le résultat. Ne recommencez pas : **{play}** montre où vous en êtes.',
    lost: '{player}, Discord ne vous a pas transmis ma réponse, mais rien n’est perdu. **{play}** montre où vous en êtes.',
  },
});

/** The token is dead, and each further try with it counts towards a ban. */
export function isUnanswerable(error: unknown): boolean {
  return failedWith(
    error,
    Code.UnknownInteraction,
    Code.InvalidWebhookToken,
    Code.UnknownWebhook,
    Code.InteractionHasAlreadyBeenAcknowledged,
  );
}

/** The game in which this interaction has stored a change. */
export async function changedMatch(exchange: Exchange): Promise<Match | undefined> {
  const { personId, requestId } = exchange.actor;
  const candidates = [await exchange.findMatch(), ...(await exchange.host.store.matches.playedBy(personId))];
  return candidates.find((match) => match?.acted?.includes(requestId));
}

function playRows({ say }: Exchange, match: Match): Row[] {
  return buttonRows(button(say('button.play'), ['play', match.id], 'primary'));
}

export function storedScreen(exchange: Exchange, match: Match): Screen {
  const line = words.in(exchange.language)('stored', { play: exchange.say('button.play') });
  return { lines: [line], rows: playRows(exchange, match) };
}

/** By DM if they allow it, else where they acted. Others may read it, so it does not say what they did. */
export async function tellOtherwise(exchange: Exchange, match: Match): Promise<void> {
  const { host, interaction, language, say } = exchange;
  const { personId, requestId } = exchange.actor;
  const line = words.in(language)('lost', { player: `<@${personId}>`, play: say('button.play') });
  const screen = { lines: [line], rows: playRows(exchange, match) };
  const allowsDms = (await host.store.people.get(personId)).dms === 'on';
  const post = new Post(interaction.client, host.store, `unanswered ${requestId}`, null);
  await withRetries(async () => {
    if (allowsDms && (await post.sendDirect(personId, [screen]))) return;
    // Beside the move that it made, it would say whose the seat is.
    if (!isAnonymous(match)) await post.send(interaction.channelId, screen, [personId]);
  });
}
