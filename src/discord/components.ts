// Buttons and selects, within Discord's limits whatever is put in them.
import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIChannelSelectComponent,
  type APIComponentInMessageActionRow,
  type APIRoleSelectComponent,
  type APISelectMenuOption,
  ButtonStyle,
  type ChannelType,
  ComponentType,
  SelectMenuDefaultValueType,
} from 'discord-api-types/v10';
import { chunks } from '../engine/lists.ts';
import type { Label } from '../engine/narrator.ts';
import { clip, plainText } from '../text/escape.ts';
import type { Say } from '../text/phrasebook.ts';
import type { Phrase } from './words/phrases.ts';

export const MOST_OPTIONS = 25;
export const MOST_BUTTONS = 5;
export const MOST_ROWS = 5;
export const LONGEST_MESSAGE = 2000;
const LONGEST_ALT_TEXT = 1024;
/** Of a custom id, and of an option's value. */
const LONGEST_ID = 100;

export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Attachment {
  readonly name: string;
  readonly data: Buffer;
  readonly description?: string;
}

export function pictureFile(name: string, png: Uint8Array, altText: string): Attachment {
  return { name, data: Buffer.from(png), description: clip(altText, LONGEST_ALT_TEXT) };
}

/** A few words with a button beside them. */
export interface Item {
  readonly text: string;
  readonly button: Button;
}

export interface Screen {
  readonly lines: readonly string[];
  readonly rows?: readonly Row[];
  readonly files?: readonly Attachment[];
  /** Smaller pictures, in a gallery below the files, which must then be pictures too. */
  readonly closeUps?: readonly Attachment[];
  /** Up to ten items below the lines. Discord counts 40 components: three for each item, and one for a row or a button. */
  readonly list?: { readonly items: readonly Item[]; readonly footer?: readonly string[] };
}

export function contentOf({ lines }: Screen): string {
  return clip(lines.join('\n'), LONGEST_MESSAGE);
}

/** A route's name, then its arguments. Buttons outlive releases: a route may gain arguments, but never loses one. */
export type Address = readonly [route: string, ...args: (string | number)[]];

export function readAddress(customId: string): string[] {
  return customId.split('|');
}

/** A cut address would do something else, and a whole one would cost the message: such a control is greyed out. */
function addressed(address: Address): { custom_id: string; disabled?: true } {
  const id = address.join('|');
  return id.length <= LONGEST_ID ? { custom_id: id } : { custom_id: clip(id, LONGEST_ID), disabled: true };
}

/** Discord refuses a blank label, which a name of invisible characters would give. */
function labelOf(text: string, limit: number): string {
  return clip(plainText(text).trim(), limit) || '…';
}

const STYLES = {
  primary: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(label: string, address: Address, style: keyof typeof STYLES = 'plain'): Button {
  return {
    type: ComponentType.Button,
    label: labelOf(label, 80),
    ...addressed(address),
    style: STYLES[style],
  };
}

export function buttonRows(...buttons: (Button | false | undefined)[]): Row[] {
  const shown = buttons.filter((candidate) => typeof candidate === 'object');
  return chunks(shown, MOST_BUTTONS).map((components) => ({ type: ComponentType.ActionRow, components }));
}

/** To the pages on either side, which are counted from 0 and shown from 1. */
export function pageButtons(address: Address, page: number, pages: number): (Button | false)[] {
  return [
    page > 0 && button(`◀ ${page}`, [...address, page - 1]),
    page < pages - 1 && button(`${page + 2} ▶`, [...address, page + 1]),
  ];
}

export interface Option extends Label {
  readonly value: string;
  readonly chosen?: boolean;
}

function optionOf({ label, hint, value }: Option, isChosen: boolean): APISelectMenuOption {
  return {
    label: labelOf(label, 100),
    value,
    ...(hint && { description: labelOf(hint, 100) }),
    ...(isChosen && { default: true }),
  };
}

/** The first 25 that Discord can take, each value once, with no more than `most` of them chosen. */
export function optionsOf(options: readonly Option[], most: number): APISelectMenuOption[] {
  const shown = options
    .filter(({ value }) => value.trim() !== '' && value.length <= LONGEST_ID)
    .filter(({ value }, at, all) => all.findIndex((other) => other.value === value) === at)
    .slice(0, MOST_OPTIONS);
  const chosen = shown.filter((option) => option.chosen).slice(0, most);
  return shown.map((option) => optionOf(option, chosen.includes(option)));
}

/** What is chosen joins the address as its last argument. No row is made for no options. */
export function select(placeholder: string, address: Address, options: readonly Option[], most = 1, least = 1): Row[] {
  const shown = optionsOf(options, most);
  if (shown.length === 0) return [];
  const allowed = Math.max(1, Math.min(most, shown.length));
  const menu = {
    type: ComponentType.StringSelect,
    ...addressed(address),
    placeholder: clip(plainText(placeholder), 150),
    options: shown,
    ...(least !== 1 && { min_values: Math.min(least, allowed) }),
    max_values: allowed,
  } as const;
  return [{ type: ComponentType.ActionRow, components: [menu] }];
}

/** Any members of the server. */
export function personSelect(placeholder: string, address: Address, most = 1, least = 1): Row[] {
  const menu = { type: ComponentType.UserSelect, custom_id: address.join('|'), placeholder } as const;
  const counted = most > 1 ? { ...menu, min_values: least, max_values: most } : menu;
  return [{ type: ComponentType.ActionRow, components: [counted] }];
}

/** One channel of these types, or none. */
export function channelSelect(placeholder: string, address: Address, types: ChannelType[], chosenId?: string): Row[] {
  const menu: APIChannelSelectComponent = {
    type: ComponentType.ChannelSelect,
    custom_id: address.join('|'),
    placeholder,
    channel_types: types,
    min_values: 0,
    default_values: chosenId ? [{ id: chosenId, type: SelectMenuDefaultValueType.Channel }] : [],
  };
  return [{ type: ComponentType.ActionRow, components: [menu] }];
}

/** One role, or none. */
export function roleSelect(placeholder: string, address: Address, chosenId?: string): Row[] {
  const menu: APIRoleSelectComponent = {
    type: ComponentType.RoleSelect,
    custom_id: address.join('|'),
    placeholder,
    min_values: 0,
    default_values: chosenId ? [{ id: chosenId, type: SelectMenuDefaultValueType.Role }] : [],
  };
  return [{ type: ComponentType.ActionRow, components: [menu] }];
}

/** Whether a select's answer only asks to see another part of its list. */
export function isWindow(value: string | undefined): boolean {
  return value?.startsWith('~') ?? false;
}

/** Any number of options in one select: what does not fit is folded into ranges that open in its place. */
export function folded(say: Say<Phrase>, options: readonly Option[], window?: string): Option[] {
  const [from = 0, to = options.length] = (window?.match(/\d+/g) ?? []).map(Number);
  const shown = options.slice(from, to);
  const back = shown.length < options.length ? [{ label: `↩ ${say('picker.all')}`, value: '~' }] : [];
  const room = MOST_OPTIONS - back.length;
  if (shown.length <= room) return [...back, ...shown];
  const size = Math.max(MOST_OPTIONS - 1, Math.ceil(shown.length / room));
  const direct = room - Math.ceil((shown.length - room) / (size - 1));
  const ranges = chunks(shown.slice(direct), size).map((range, index) => {
    const start = from + direct + index * size;
    return {
      label: `▸ ${clip(range[0]?.label ?? '', 45)} – ${clip(range.at(-1)?.label ?? '', 45)}`,
      hint: say('picker.more', { count: range.length }),
      value: `~${start}-${start + range.length}`,
    };
  });
  return [...back, ...shown.slice(0, direct), ...ranges];
}
