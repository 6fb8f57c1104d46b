// All that the stand-in knows: one server, its people, its channels and their messages. Plain JSON, so it can be saved.
import type {
  APIMessageTopLevelComponent,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';

export interface User {
  readonly id: string;
  readonly name: string;
  readonly moderator: boolean;
  /** Ids, among the world's. */
  roles?: string[];
  locale: string;
  dmsOpen: boolean;
}

export interface Channel {
  readonly id: string;
  readonly kind: 'text' | 'voice' | 'forum' | 'dm' | 'private-thread' | 'public-thread';
  name: string;
  /** Set where it is on another server than the table's own. All have the same people and roles. */
  readonly guildId?: string;
  readonly parentId?: string;
  /** Who made this thread. */
  readonly ownerId?: string;
  /** Of a DM or a thread. */
  readonly members: string[];
  /** The users who cannot view it. A thread follows its parent. */
  readonly hiddenFrom?: string[];
  /** Those that a forum offers, or that a post has. */
  readonly tags?: { readonly id: string; readonly name: string }[];
  readonly requiresTag?: boolean;
  archived?: boolean;
  locked?: boolean;
  /** False once only those with Manage Threads may add people to this private thread. */
  invitable?: boolean;
  /** Set on someone else's private thread, until the bot is added to it. */
  withoutBot?: boolean;
  /** The permissions that the bot lacks here. A thread follows its parent. */
  denied?: string[];
  /** Those that it has beyond what its invitation asks for, such as `ManageThreads` or `Connect`. */
  granted?: string[];
}

export interface Upload {
  readonly id: string;
  readonly filename: string;
  readonly description?: string;
  readonly size: number;
}

export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly authorId: string;
  readonly sentAt: number;
  /** Set on an ephemeral message. */
  readonly onlyFor?: string;
  readonly nonce?: string;
  readonly replyTo?: string;
  /** What was typed to get this answer. */
  readonly command?: string;
  content: string;
  components: APIMessageTopLevelComponent[];
  attachments: Upload[];
  /** Users' ids, or `everyone`. */
  pinged: string[];
  /** The previews of its links. */
  embeds?: { readonly url: string }[];
  suppressEmbeds?: boolean;
  /** Set for good once it has used Discord's newer components. */
  isLaidOut?: boolean;
  thinking?: boolean;
}

export type CommandDefinition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** A context menu's entry, or an Activity's entry point. */
export interface OtherCommand {
  readonly type: number;
  readonly name: string;
}

export interface Role {
  readonly id: string;
  readonly name: string;
}

export interface World {
  roles?: Role[];
  readonly users: User[];
  channels: Channel[];
  messages: Message[];
  commands: CommandDefinition[];
  otherCommands?: OtherCommand[];
  /** The server has removed the bot. */
  removed?: boolean;
}

export const BOT_ID = '900000000000000001';
export const GUILD_ID = '900000000000000002';

export function guildIdOf({ guildId = GUILD_ID }: Channel): string {
  return guildId;
}
