// What the layout editor begins from, and how its work comes into the library.
import type { Upload } from '../../files/upload.ts';
import { moduleOf } from '../../games/index.ts';
import type { Layout } from '../../games/terrain.ts';
import type { Listing } from '../../store/library.ts';
import type { Match } from '../../store/records.ts';
import { Declined, decline } from '../declined.ts';
import type { Host } from '../host.ts';
import { configure } from '../match/lobby.ts';
import type { Actor } from '../match/queries.ts';
import { tableChoiceOf } from '../match/terrain.ts';
import type { Commission } from './editor-links.ts';
import { contentOf } from './library.ts';
import { addItem } from './uploads.ts';

export interface Beginning {
  readonly layout: Layout;
  /** Set where it is the person's own item, which saving under the same name replaces. */
  readonly own?: Pick<Listing, 'id' | 'name'>;
}

export interface Saved extends Pick<Listing, 'id' | 'name'> {
  /** The lobby that the link came from has chosen it. */
  readonly isChosen: boolean;
}

export async function layoutOf(host: Host, item: Listing): Promise<Layout> {
  if (item.kind !== 'layout') decline('stale');
  return (await contentOf(host, item)) as Layout;
}

async function listed(host: Host, { clubId, game }: Commission, id: string | undefined): Promise<Listing | undefined> {
  return (await host.store.library.list(clubId, game)).find((item) => item.id === id && item.kind === 'layout');
}

async function lobbyOf(host: Host, { matchId }: Commission): Promise<Match | undefined> {
  const match = matchId === undefined ? undefined : await host.store.matches.byId(matchId);
  return match?.status === 'lobby' ? match : undefined;
}

/** A bare table, if what the link came from is gone. */
export async function beginningOf(host: Host, commission: Commission): Promise<Beginning> {
  const { terrain = decline('stale') } = moduleOf(commission.game);
  const lobby = await lobbyOf(host, commission);
  const item = await listed(host, commission, lobby?.options[terrain.scenario.setting] ?? commission.itemId);
  const shown = lobby && tableChoiceOf(lobby, await host.libraryOf(lobby)).table()?.layout;
  return {
    layout: shown ?? (item ? await layoutOf(host, item) : terrain.bare),
    own: item?.addedBy === commission.personId ? { id: item.id, name: item.name } : undefined,
  };
}

/** False if the person has no say over that lobby. */
async function chooseInLobby(host: Host, commission: Commission, actor: Actor, id: string): Promise<boolean> {
  const lobby = await lobbyOf(host, commission);
  const setting = moduleOf(commission.game).terrain?.scenario.setting;
  if (!lobby || !setting) return false;
  try {
    await host.change(lobby.id, null, (draft) => configure(draft, actor, setting, id));
    return true;
  } catch (error) {
    if (error instanceof Declined) return false;
    throw error;
  }
}

/** The editor's work comes as a file, and is read and checked like any other. */
export async function saveLayout(host: Host, commission: Commission, file: Upload, earlierId?: string): Promise<Saved> {
  const { personId, clubId } = commission;
  const actor: Actor = { personId, name: '', moderator: false, requestId: '' };
  const earlier = await listed(host, commission, earlierId);
  const replaces = earlier?.addedBy === personId ? { ...earlier, content: await layoutOf(host, earlier) } : undefined;
  const [item] = await addItem(host, clubId, actor, { file, kind: 'layout', replaces });
  return { id: item.id, name: item.name, isChosen: await chooseInLobby(host, commission, actor, item.id) };
}
