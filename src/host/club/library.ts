// A club's own maps, layouts, forces and set-ups.
import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Item } from '../../engine/settings.ts';
import type { Remark } from '../../files/remarks.ts';
import type { SetUp } from '../../files/set-up.ts';
import { tidy } from '../../files/text.ts';
import type { Upload } from '../../files/upload.ts';
import type { Imported } from '../../games/module.ts';
import type { Arrival, Listing } from '../../store/library.ts';
import type { Match } from '../../store/records.ts';
import { clip } from '../../text/escape.ts';
import { fold } from '../../text/names.ts';
import { QueueFull } from '../../workers/pool.ts';
import type { Bundled } from '../../workers/read-set-up.ts';
import { workers } from '../../workers/workers.ts';
import { decline } from '../declined.ts';
import type { Host } from '../host.ts';
import type { Actor } from '../match/queries.ts';
import { ownersRulesIn, recall, remember } from './readings.ts';

export const MOST_ITEMS = 100;
export const LONGEST_NAME = 60;

export interface Donation {
  readonly file: Upload;
  readonly picture?: Uint8Array;
  readonly name?: string;
  /** Set where the giver may add no other. */
  readonly kind?: Listing['kind'];
  /** An item of the giver's own, whole, whose place it takes if it has the same name. */
  readonly replaces?: Listing;
}

export async function requireRoom(host: Host, clubId: string, count = 1): Promise<void> {
  const { length } = await host.store.library.list(clubId);
  if (length + count > MOST_ITEMS) decline('library-full', { max: MOST_ITEMS });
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

async function twinOf(
  host: Host,
  held: readonly Listing[],
  { kind, name, content }: Imported,
): Promise<Item | undefined> {
  const namesakes = held.filter((item) => item.kind === kind && fold(item.name).startsWith(fold(name)));
  return (await host.store.library.whole(namesakes)).find((item) => isDeepStrictEqual(item.content, content));
}

/** A set-up under this library's ids, after those of its items that the library lacks. */
async function unpacked(host: Host, clubId: string, setUp: Arrival, bundled: Bundled): Promise<Arrival[]> {
  const held = await host.store.library.list(clubId);
  const ofGame = held.filter(({ game }) => game === setUp.game);
  const arrivals: Arrival[] = [];
  const homes = new Map<string, Item>();
  for (const imported of bundled) {
    const { id, kind, summary, content, figures, warnings } = imported;
    const twin = await twinOf(host, ofGame, imported);
    const name = freeName(imported.name, [...held, ...arrivals, setUp]);
    const arrival = { ...setUp, id: itemId(kind), kind, name, summary, content, figures, warnings: doubtsIn(warnings) };
    if (!twin) arrivals.push(arrival);
    homes.set(id, twin ?? arrival);
  }
  const settings = Object.entries((setUp.content as SetUp).settings);
  const content: SetUp = {
    settings: Object.fromEntries(settings.map(([id, value]) => [id, homes.get(value)?.id ?? value])),
    items: Object.fromEntries([...homes.values()].map(({ id, name }) => [id, name])),
  };
  return [...arrivals, { ...setUp, content }];
}

function doubtsIn(remarks: readonly Remark[]): Remark[] {
  return remarks.filter(({ isAboutRule }) => !isAboutRule);
}

export async function addItem(
  host: Host,
  clubId: string,
  actor: Actor,
  { name, kind, replaces, ...job }: Donation,
): Promise<[Listing, readonly Remark[]]> {
  const recognised = await workers
    .read(job)
    .catch((error: unknown) => (error instanceof QueueFull ? decline('busy') : Promise.reject(error)));
  if (kind && recognised.kind !== kind) decline('stale');
  const { warnings: remarks, rules: _, bundled, ...read } = await recall(host, clubId, actor, recognised);
  const warnings = doubtsIn(remarks);
  const item = {
    ...read,
    id: itemId(read.kind),
    name: itemName(tidy(name ?? '') || read.name),
    addedBy: actor.personId,
  };
  if (replaces?.name === item.name && replaces.game === item.game) {
    item.id = replaces.id;
    if (!(await host.store.library.revise(item, warnings, replaces.content))) decline('stale');
    await host.refreshLobbies(clubId);
  } else await shelve(host, clubId, bundled ? await unpacked(host, clubId, item, bundled) : [{ ...item, warnings }]);
  await remember(host, clubId, actor, item.game, ownersRulesIn(recognised));
  return [item, warnings];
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
