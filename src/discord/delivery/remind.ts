// One person's reminder: by DM if they take them, else in each game's channel.

import { moduleOf } from '../../games/index.ts';
import { inboxOf } from '../../host/clocks/inbox.ts';
import { isAnonymous } from '../../host/diplomacy/anonymity.ts';
import type { Host } from '../../host/host.ts';
import { findPlayer, waitingOf } from '../../host/match/queries.ts';
import type { Reminder, Unmatched } from '../../host/outbox/messages.ts';
import type { Match } from '../../store/records.ts';
import { button, buttonRows } from '../components.ts';
import { Presenter } from '../presenter.ts';
import { moreTimeButton } from '../screens/clocks.ts';
import { reminderScreen } from '../screens/person.ts';
import { clubWords } from '../words/club.ts';
import { unlessRefused } from './out-of-reach.ts';
import type { Post } from './post.ts';

async function remindInChannel(post: Post, match: Match, personId: string): Promise<void> {
  const presenter = new Presenter(match, match.language);
  const player = findPlayer(match, personId);
  const table = waitingOf(match);
  // It could ping nobody, and would come at the same moment as their named reminders in other channels.
  if (!player || !table || isAnonymous(match)) return;
  const lines = presenter.waiting({ ...table, seats: [player.seat], dueAt: player.dueAt }, 'mention');
  const rows = buttonRows(
    button(presenter.say('button.play'), ['play', match.id], 'primary'),
    moreTimeButton(presenter, player),
  );
  await post.send(match.placeId, { lines, rows }, [personId]);
}

/** A broken game or channel costs only its own reminder. */
export async function remind(host: Host, post: Post, { personId, matchIds }: Reminder): Promise<void> {
  const { dms, language } = await host.store.people.get(personId);
  const inbox = await inboxOf(host, personId);
  const waiting = inbox.filter(({ match, need }) => need === 'turn' && matchIds.includes(match.id));
  if (waiting.length === 0) return;
  if (dms === 'on' && (await post.sendDirect(personId, [reminderScreen(waiting, language)]))) return;
  // One channel must not learn of another's games, so each gets its own.
  for (const result of await Promise.allSettled(waiting.map(({ match }) => remindInChannel(post, match, personId)))) {
    if (result.status === 'rejected') unlessRefused(result.reason);
  }
}

export async function tellUnmatched(
  { store }: Host,
  post: Post,
  { personId, game, placeId }: Unmatched,
): Promise<void> {
  const { dms, language } = await store.people.get(personId);
  const facts = { title: moduleOf(game).cover(language).title, channel: `<#${placeId}>` };
  if (dms === 'on') await post.sendDirect(personId, [{ lines: [clubWords.in(language)('queue.unmatched', facts)] }]);
}
