// All that the stand-in knows: one server, its people, its channels and their messages. Plain JSON, so it can be saved.
import type {
  APIActionRowComponent,
  APIComponentInMessageActionRow,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';

export interface User {
  readonly id: string;
  readonly name: string;
  readonly moderator: boolean;
  locale: string;
  dmsOpen: boolean;
}

export interface Channel {
  readonly id: string;
  readonly kind: 'text' | 'dm' | 'private-thread' | 'public-thread';
  readonly name: string;
  readonly parentId?: string;
  /** Of a DM or a private thread. */
  readonly members: string[];
  archived?: boolean;
  locked?: boolean;
  /** The permissions that the bot lacks here. A thread follows its parent. */
  denied?: string[];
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
  components: APIActionRowComponent<APIComponentInMessageActionRow>[];
  attachments: Upload[];
  /** Users' ids, or `everyone`. */
  pinged: string[];
  thinking?: boolean;
}

export type CommandDefinition = RESTPostAPIChatInputApplicationCommandsJSONBody;

export interface World {
  readonly users: User[];
  channels: Channel[];
  messages: Message[];
  commands: CommandDefinition[];
  /** The server has removed the bot. */
  removed?: boolean;
}

export const BOT_ID = '900000000000000001';
export const GUILD_ID = '900000000000000002';
