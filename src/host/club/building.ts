// Forces that are built from menus: where their units come from, and their first entry in the library.
import { must } from '../../engine/lists.ts';
import type { ForceBuilder } from '../../games/builder.ts';
import { moduleOf } from '../../games/index.ts';
import type { Listing } from '../../store/library.ts';
import type { Language } from '../../text/language.ts';
import { decline } from '../declined.ts';
import type { Host } from '../host.ts';
import type { Actor } from '../match/queries.ts';
import { contentOf, freeName, itemId, shelve } from './library.ts';

const HIRELINGS = 'hirelings';

/** A force that can be copied, or give a unit. */
export interface Source {
  readonly id: string;
  readonly name: string;
  /** False for units that belong to no force. */
  readonly isForce: boolean;
  load(): Promise<unknown>;
}

export function builderOf(game: string): ForceBuilder {
  return moduleOf(game).builder ?? decline('stale');
}

/** The club's own forces first. */
export async function sourcesOf(host: Host, clubId: string, game: string, language: Language): Promise<Source[]> {
  const { editor, cover } = moduleOf(game);
  const builder = builderOf(game);
  const forces = (await host.store.library.list(clubId, game)).filter(({ kind }) => kind === 'force');
  const own = forces.map((item) => ({
    id: item.id,
    name: item.name,
    isForce: true,
    load: () => contentOf(host, item),
  }));
  const ours = builder.ours.map((id) => ({
    id,
    name: cover(language).settingValue('', id).label,
    isForce: true,
    load: async () => must(editor, 'editor').find(id, []),
  }));
  const hirelings = builder.hirelings?.(language);
  const loose = hirelings && {
    id: HIRELINGS,
    name: hirelings.name,
    isForce: false,
    load: async () => hirelings.content,
  };
  return [...own, ...(loose ? [loose] : []), ...ours];
}

export interface NewForce {
  readonly game: string;
  /** It gains a number if it is taken. */
  readonly name: string;
  readonly content: unknown;
}

export async function beginForce(host: Host, clubId: string, actor: Actor, force: NewForce): Promise<Listing> {
  const item = {
    ...force,
    ...must(moduleOf(force.game).editor, 'editor').measure(force.content),
    id: itemId('force'),
    kind: 'force',
    name: freeName(force.name, await host.store.library.list(clubId)),
    addedBy: actor.personId,
  };
  await shelve(host, clubId, [item]);
  return item;
}
