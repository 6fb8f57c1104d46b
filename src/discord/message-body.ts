// A screen as the body of a message: classic, or laid out with Discord's newer components where it has a list or a gallery.
import {
  type APIComponentInContainer,
  type APIMediaGalleryComponent,
  type APIMessage,
  type APIMessageTopLevelComponent,
  type APISectionComponent,
  type APITextDisplayComponent,
  ComponentType,
  MessageFlags,
} from 'discord-api-types/v10';
import { clip } from '../text/escape.ts';
import { type Attachment, contentOf, type Item, type Screen } from './components.ts';

/** With a message's 2,000 for the lines, ten items and a footer stay within Discord's 4,000 characters. */
const LONGEST_ITEM = 160;
const LONGEST_FOOTER = 400;

interface Body {
  readonly content?: string;
  readonly components: readonly APIMessageTopLevelComponent[];
  readonly flags: number;
}

/** A message that has been laid out can never be classic again. */
export function isLaidOut({ list, closeUps = [] }: Screen): boolean {
  return list !== undefined || closeUps.length > 0;
}

export function filesOf({ files = [], closeUps = [] }: Screen): Attachment[] {
  return [...files, ...closeUps];
}

/** Listing only the new files drops those that the message had. */
export function attachmentsOf(files: readonly Attachment[]): object[] {
  return files.map(({ name, description }, id) => ({ id: String(id), filename: name, description }));
}

function textDisplay(content: string): APITextDisplayComponent[] {
  return content.trim() === '' ? [] : [{ type: ComponentType.TextDisplay, content }];
}

function gallery(pictures: readonly Attachment[] = []): APIMediaGalleryComponent[] {
  const items = pictures.map(({ name, description }) => ({ media: { url: `attachment://${name}` }, description }));
  return items.length === 0 ? [] : [{ type: ComponentType.MediaGallery, items }];
}

function section({ text, button }: Item): APISectionComponent {
  return { type: ComponentType.Section, components: textDisplay(clip(text, LONGEST_ITEM)), accessory: button };
}

function layOut(screen: Screen): APIMessageTopLevelComponent[] {
  const { list, files, closeUps, rows = [] } = screen;
  const head = textDisplay(contentOf(screen));
  // Each gallery shares its width among its pictures, and a container's margins would narrow them.
  const pictures = [...gallery(files), ...gallery(closeUps)];
  if (!list) return [...head, ...pictures, ...rows];
  const footer = textDisplay(clip(list.footer?.join('\n') ?? '', LONGEST_FOOTER));
  const components: APIComponentInContainer[] = [...head, ...list.items.map(section), ...footer];
  return [{ type: ComponentType.Container, components }, ...pictures, ...rows];
}

export function bodyOf(screen: Screen): Body {
  // The preview of a player's link would pass for the bot's own words.
  const flags = MessageFlags.SuppressEmbeds;
  if (isLaidOut(screen)) return { components: layOut(screen), flags: flags | MessageFlags.IsComponentsV2 };
  return { content: contentOf(screen), components: screen.rows ?? [], flags };
}

/** What a message says, a list aside. */
export function textOf({ content, components = [] }: APIMessage): string {
  const displays = components.flatMap((part) => (part.type === ComponentType.TextDisplay ? part.content : []));
  return [content, ...displays].join('');
}
