// A member's file, read and put in the library.

import { doubtsIn, type Remark } from '../../files/remarks.ts';
import { tidy } from '../../files/text.ts';
import type { Upload } from '../../files/upload.ts';
import type { Listing } from '../../store/library.ts';
import { QueueFull } from '../../workers/pool.ts';
import { workers } from '../../workers/workers.ts';
import { decline } from '../declined.ts';
import type { Host } from '../host.ts';
import type { Actor } from '../match/queries.ts';
import { unpacked } from './bundles.ts';
import { itemId, itemName, shelve } from './library.ts';
import { ownersRulesIn, recall, remember } from './readings.ts';

export interface Donation {
  readonly file: Upload;
  readonly picture?: Uint8Array;
  readonly name?: string;
  /** Set where the giver may add no other. */
  readonly kind?: Listing['kind'];
  /** An item of the giver's own, whole, whose place it takes if it has the same name. */
  readonly replaces?: Listing;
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
