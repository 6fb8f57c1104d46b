// A club's own maps and forces.
import { randomBytes } from 'node:crypto';
import type { Remark } from '../../files/remarks.ts';
import { tidy } from '../../files/text.ts';
import type { Upload } from '../../files/upload.ts';
import type { Listing, Match } from '../../store/records.ts';
import { clip } from '../../text/escape.ts';
import { QueueFull } from '../../workers/pool.ts';
import { workers } from '../../workers/workers.ts';
import { decline } from '../declined.ts';
import type { Host } from '../host.ts';
import type { Actor } from '../match/queries.ts';
import { ownersRulesIn, recall, remember } from './readings.ts';

export const MOST_ITEMS = 100;
const LONGEST_NAME = 60;

export interface Donation {
  readonly file: Upload;
  readonly picture?: Uint8Array;
  readonly name?: string;
}

export async function requireRoom(host: Host, clubId: string): Promise<void> {
  if ((await host.store.library.list(clubId)).length >= MOST_ITEMS) decline('library-full', { max: MOST_ITEMS });
}

export async function addItem(
  host: Host,
  clubId: string,
  actor: Actor,
  { name, ...job }: Donation,
): Promise<[Listing, readonly Remark[]]> {
  const recognised = await workers
    .read(job)
    .catch((error: unknown) => (error instanceof QueueFull ? decline('busy') : Promise.reject(error)));
  const { warnings: remarks, rules: _, ...read } = await recall(host, clubId, actor, recognised);
  const warnings = remarks.filter(({ isAboutRule }) => !isAboutRule);
  const item = {
    ...read,
    id: `${read.kind}-${randomBytes(5).toString('hex')}`,
    name: clip(tidy(name ?? '') || read.name, LONGEST_NAME) || decline('no-name'),
    addedBy: actor.personId,
  };
  await requireRoom(host, clubId);
  if (!(await host.store.library.add(clubId, item, warnings))) decline('name-taken', { name: item.name });
  await remember(host, clubId, actor, item.game, ownersRulesIn(recognised));
  await host.refreshLobbies(clubId);
  return [item, warnings];
}

export function requireOwner(item: Listing, actor: Actor): void {
  if (!actor.moderator && actor.personId !== item.addedBy) decline('not-yours');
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
