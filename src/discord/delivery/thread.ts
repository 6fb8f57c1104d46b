// A talk's private thread, and who is in it.
import {
  type APIChannel,
  ChannelType,
  type Client,
  RESTJSONErrorCodes as Code,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { clip } from '../../text/escape.ts';
import { OUT_OF_REACH } from './out-of-reach.ts';
import { failedWith } from './post.ts';

export const NO_THREADS = [
  ...OUT_OF_REACH,
  Code.CannotExecuteActionOnThisChannelType,
  Code.MaximumActiveThreads,
  Code.UnknownMember,
  Code.TitleWasBlockedByAutomaticModeration,
];

export async function makeThread({ rest }: Client, channelId: string, name: string): Promise<string> {
  const body = {
    name: clip(name, 100),
    type: ChannelType.PrivateThread,
    auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
  };
  return ((await rest.post(Routes.threads(channelId), { body })) as APIChannel).id;
}

/** Without Manage Threads, not even its maker can add people to a thread that is not invitable. */
export async function admit({ rest }: Client, threadId: string, userIds: readonly string[]): Promise<void> {
  await rest.patch(Routes.channel(threadId), { body: { archived: false, invitable: true } });
  try {
    for (const userId of userIds) await rest.put(Routes.threadMembers(threadId, userId));
  } finally {
    await rest.patch(Routes.channel(threadId), { body: { invitable: false } });
  }
}

/** Or whoever has left a talk would go on reading it. */
export async function expel({ rest }: Client, threadId: string, userId: string): Promise<void> {
  try {
    await rest.patch(Routes.channel(threadId), { body: { archived: false } });
    await rest.delete(Routes.threadMembers(threadId, userId));
  } catch (error) {
    if (!failedWith(error, ...OUT_OF_REACH, Code.UnknownMember, Code.UnknownUser)) throw error;
  }
}
