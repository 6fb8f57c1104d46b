// What a file under commands/ is made of.
import type { AutocompleteInteraction } from 'discord.js';
import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  type ChannelType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import type { GameModule } from '../games/module.ts';
import { decline } from '../host/declined.ts';
import type { Translated } from '../text/language.ts';
import { describeFor, gamesWith } from './command-games.ts';
import type { Option } from './components.ts';
import type { Exchange } from './exchange.ts';
import type { Visit } from './visit.ts';

export type Typing = Visit<AutocompleteInteraction>;
export type Wording = Translated<readonly [name: string, description: string]>;
export type CommandOption = APIApplicationCommandBasicOption;

export interface Handler {
  run(exchange: Exchange): Promise<void>;
  suggest?(visit: Typing): Promise<readonly Option[]>;
}

export interface Command extends Handler {
  readonly definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  /** One game action typed directly. Buttons and `/order` do the same, so a host may leave it out. */
  readonly isShortcut?: boolean;
}

export interface Part extends Handler {
  readonly wording: Wording;
  readonly options?: readonly CommandOption[];
  /** Set where it acts in a game, and not on one. Its description then starts with them. */
  readonly games?: readonly GameModule[];
}

/** A panel can be opened in the bot's DMs, so it names only commands that reach anywhere. */
type Reach = 'anywhere' | 'servers';

type Described = Pick<CommandOption, 'name' | 'description' | 'name_localizations' | 'description_localizations'>;

function described({ en, fr }: Wording, games?: readonly GameModule[]): Described {
  return {
    name: en[0],
    description: games ? describeFor(games, 'en', en[1]) : en[1],
    name_localizations: { fr: fr[0] },
    description_localizations: { fr: games ? describeFor(games, 'fr', fr[1]) : fr[1] },
  };
}

const TYPES = {
  text: ApplicationCommandOptionType.String,
  number: ApplicationCommandOptionType.Integer,
  switch: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
  channel: ApplicationCommandOptionType.Channel,
  role: ApplicationCommandOptionType.Role,
  file: ApplicationCommandOptionType.Attachment,
} as const;

interface Traits {
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly channel_types?: readonly ChannelType[];
  readonly choices?: Readonly<Record<string, Translated>>;
}

export const REQUIRED: Traits = { required: true };
export const SUGGESTED: Traits = { autocomplete: true };
export const PICKED: Traits = { ...REQUIRED, ...SUGGESTED };

export function option(type: keyof typeof TYPES, wording: Wording, { choices, ...traits }: Traits = {}): CommandOption {
  const listed =
    choices && Object.entries(choices).map(([value, { en, fr }]) => ({ value, name: en, name_localizations: { fr } }));
  return { type: TYPES[type], ...described(wording), ...traits, ...(listed && { choices: listed }) } as CommandOption;
}

/** Left unsaid, a command would also follow a person who installs the application, to places where it cannot post. */
function reach(where: Reach): Pick<Command['definition'], 'contexts' | 'integration_types'> {
  const { Guild, BotDM } = InteractionContextType;
  return {
    contexts: where === 'anywhere' ? [Guild, BotDM] : [Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
}

export function command({ wording, options = [], games, ...handler }: Part, where: Reach = 'anywhere'): Command {
  return { ...handler, definition: { ...described(wording, games), options: [...options], ...reach(where) } };
}

/** Its English name is a verb of the games that it is for. */
export function shortcut(part: Part): Command {
  return { ...command({ ...part, games: gamesWith(part.wording.en[0]) }, 'servers'), isShortcut: true };
}

export function commandGroup(
  wording: Wording,
  parts: readonly Part[],
  where: Reach = 'anywhere',
  games?: Part['games'],
): Command {
  const options = parts.map(
    (part): APIApplicationCommandSubcommandOption => ({
      type: ApplicationCommandOptionType.Subcommand,
      ...described(part.wording, part.games ?? games),
      options: [...(part.options ?? [])],
    }),
  );
  const partFor = ({ typed }: Visit): Part =>
    parts.find((part) => part.wording.en[0] === typed.line.subcommand) ?? decline('stale');
  return {
    definition: { ...described(wording, games), options, ...reach(where) },
    run: (exchange) => partFor(exchange).run(exchange),
    suggest: async (visit) => (await partFor(visit).suggest?.(visit)) ?? [],
  };
}
