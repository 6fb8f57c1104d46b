// Reading a message, whether it is classic or laid out in containers, sections and galleries.
import { type APIMessageComponent, ComponentType } from 'discord-api-types/v10';
import type { Message } from './world.ts';

type Laid = Pick<Message, 'components'>;
export type Control = Extract<APIMessageComponent, { custom_id: string }>;

function withChildren(component: APIMessageComponent): APIMessageComponent[] {
  const children: APIMessageComponent[] = 'components' in component ? component.components : [];
  const beside = 'accessory' in component ? [component.accessory] : [];
  return [component, ...children.flatMap(withChildren), ...beside];
}

/** At every depth, in reading order. */
export function componentsIn({ components }: Laid): APIMessageComponent[] {
  return components.flatMap(withChildren);
}

export function controlsIn(message: Laid): Control[] {
  return componentsIn(message).filter((component) => 'custom_id' in component);
}

export function displaysIn(message: Laid): string[] {
  return componentsIn(message).flatMap((part) => (part.type === ComponentType.TextDisplay ? part.content : []));
}

export function textIn(message: Pick<Message, 'content' | 'components'>): string {
  return message.content || displaysIn(message).join('\n');
}

/** The name of the upload that a gallery's item shows. */
export function fileNameOf({ media }: { readonly media: { readonly url: string } }): string {
  return media.url.replace('attachment://', '');
}
