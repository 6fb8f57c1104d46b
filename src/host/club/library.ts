// A club's own maps, layouts, forces and set-ups.
import { randomBytes } from 'node:crypto';
import type { Item } from '../../engine/settings.ts';
import { tidy } from '../../files/text.ts';
import type { Arrival, Listing } from '../../store/library.ts';
import type { Match } from '../../store/records.ts';
import { clip } from '../../text/escape.ts';
import { fold } from '../../text/names.ts';
import { decline } from '../declined.ts';
import type { Host } from '../host.ts';
import type { Actor } from '../match/queries.ts';

export const MOST_ITEMS = 100;
export const LONGEST_NAME = 60;

export async function requireRoom(host: Host, clubId: string, count = 1): Promise<void> {
  const { length } = await host.store.library.list(clubId);
  if (length + count > MOST_ITEMS) decline('library-full', { max: MOST_ITEMS });
}

/** It may have gone since it was listed. */
export async function contentOf({ store }: Host, item: Item): Promise<unknown> {
  const [whole = decline('stale')] = await store.library.whole([item]);
  return whole.content;
}

export function itemId(kind: string): string {
  return `${kind}-${randomBytes(5).toString('hex')}`;
}

export function itemName(typed: string): string {
  return clip(tidy(typed), LONGEST_NAME) || decline('no-name');
}

/** With a number, if another item has the name. */
export function freeName(wanted: string, others: readonly Pick<Listing, 'name'>[]): string {
  const taken = new Set(others.map(({ name }) => fold(name)));
  let name = itemName(wanted);
  const stem = clip(name, LONGEST_NAME - 4);
  for (let number = 2; taken.has(fold(name)); number++) name = `${stem} ${number}`;
  return name;
}

/** All or none. The last is the one that a refusal names. */
export async function shelve(host: Host, clubId: string, arrivals: readonly Arrival[]): Promise<void> {
  await requireRoom(host, clubId, arrivals.length);
  if (!(await host.store.library.add(clubId, ...arrivals)))
    decline('name-taken', { name: arrivals.at(-1)?.name ?? '' });
  await host.refreshLobbies(clubId);
}

export async function renameItem(
  host: Host,
  clubId: string,
  actor: Actor,
  item: Listing,
  typed: string,
): Promise<void> {
  requireOwner(item, actor);
  const name = itemName(typed);
  if (!(await host.store.library.rename(item.id, name))) decline('name-taken', { name });
  await host.refreshLobbies(clubId);
}

export function mayChange({ addedBy }: Listing, { personId, moderator }: Actor): boolean {
  return moderator || personId === addedBy;
}

export function requireOwner(item: Listing, actor: Actor): void {
  if (!mayChange(item, actor)) decline('not-yours');
}

export async function removeItem(host: Host, clubId: string, actor: Actor, item: Listing): Promise<void> {
  requireOwner(item, actor);
  await host.store.library.remove(clubId, item.id, host.clock.now());
  await host.refreshLobbies(clubId, item);
}

export async function restoreItem(host: Host, clubId: string, actor: Actor, item: Listing): Promise<void> {
  requireOwner(item, actor);
  await requireRoom(host, clubId);
  if (!(await host.store.library.restore(clubId, item.id))) decline('name-taken', { name: item.name });
  await host.refreshLobbies(clubId);
}

/** The lobbies that have chosen an item. */
export async function lobbiesUsing(host: Host, clubId: string, item: Listing): Promise<Match[]> {
  const lobbies = await Promise.all((await host.store.matches.lobbiesIn(clubId)).map((id) => host.match(id)));
  return lobbies.filter(({ options }) => Object.values(options).includes(item.id));
}
