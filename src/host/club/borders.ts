// An owner's corrections to a map in the library. A game that has started keeps the borders as they were.
import { checkItem } from '../../files/item.ts';
import type { Remark } from '../../files/remarks.ts';
import { moduleOf } from '../../games/index.ts';
import type { BorderChange, MapEditor } from '../../games/map-editor.ts';
import type { Listing } from '../../store/library.ts';
import { decline } from '../declined.ts';
import type { Host } from '../host.ts';
import type { Actor } from '../match/queries.ts';
import { contentOf, requireOwner } from './library.ts';

export interface OpenMap {
  /** With its content. */
  readonly item: Listing;
  readonly editor: MapEditor;
}

export async function openMap(host: Host, actor: Actor, listing: Listing): Promise<OpenMap> {
  requireOwner(listing, actor);
  const editor = (await moduleOf(listing.game).mapEditor?.()) ?? decline('stale');
  return { item: { ...listing, content: await contentOf(host, listing) }, editor };
}

/** All of the changes are made, in their order, or none is. */
export async function changeBorders(
  host: Host,
  clubId: string,
  { item, editor }: OpenMap,
  changes: readonly BorderChange[],
): Promise<OpenMap> {
  let { content } = item;
  for (const change of changes) content = editor.change(content, change);
  checkItem('map', item.name, content);
  const outdated = new Set(editor.measure(item.content).warnings.map(({ text }) => text.en));
  const kept = (await host.store.library.warnings<Remark>(item.id)).filter(({ text }) => !outdated.has(text.en));
  const { summary, figures, warnings } = editor.measure(content);
  const revised = { ...item, summary, figures, content };
  if (!(await host.store.library.revise(revised, [...kept, ...warnings], item.content))) decline('stale');
  await host.refreshLobbies(clubId);
  return { item: revised, editor };
}
