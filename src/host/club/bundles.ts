// A set-up from another club, which brings the items that it names.

import { isDeepStrictEqual } from 'node:util';
import type { Item } from '../../engine/settings.ts';
import { doubtsIn } from '../../files/remarks.ts';
import type { SetUp } from '../../files/set-up.ts';
import type { Imported } from '../../games/module.ts';
import type { Arrival, Listing } from '../../store/library.ts';
import { fold } from '../../text/names.ts';
import type { Bundled } from '../../workers/read-set-up.ts';
import type { Host } from '../host.ts';
import { freeName, itemId } from './library.ts';

async function twinOf(
  host: Host,
  held: readonly Listing[],
  { kind, name, content }: Imported,
): Promise<Item | undefined> {
  const namesakes = held.filter((item) => item.kind === kind && fold(item.name).startsWith(fold(name)));
  return (await host.store.library.whole(namesakes)).find((item) => isDeepStrictEqual(item.content, content));
}

/** A set-up under this library's ids, after those of its items that the library lacks. */
export async function unpacked(host: Host, clubId: string, setUp: Arrival, bundled: Bundled): Promise<Arrival[]> {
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
