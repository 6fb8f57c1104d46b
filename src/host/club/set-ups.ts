// A lobby's choices, kept in the library under a name.
import { type LibraryItems, resolveOptions } from '../../engine/settings.ts';
import { type SetUp, setUpText } from '../../files/set-up.ts';
import { moduleOf } from '../../games/index.ts';
import type { Listing } from '../../store/library.ts';
import type { Match } from '../../store/records.ts';
import { fold } from '../../text/names.ts';
import { isEnrolment } from '../campaign/forces.ts';
import { Declined, decline } from '../declined.ts';
import { CUSTOMS, type Custom, customOf } from '../diplomacy/customs.ts';
import type { Host } from '../host.ts';
import { Draft } from '../match/draft.ts';
import { configure, refreshLobby } from '../match/lobby.ts';
import { type Actor, openerOf, requireInCharge, requireOpen, requireStatus } from '../match/queries.ts';
import { modelLobby } from './defaults.ts';
import { contentOf, itemId, itemName, shelve } from './library.ts';

function setUpOf(match: Match): SetUp {
  const inForce = resolveOptions(moduleOf(match.game).rules.settings, match.options, match.library);
  const named = match.library.filter(({ id }) => Object.values(inForce).includes(id));
  if (named.some(isEnrolment)) decline('set-up-campaign');
  const chosen = Object.entries(inForce).filter(([id, value]) => match.options[id] === value);
  const customs = (Object.keys(CUSTOMS) as Custom[]).map((id) => [id, customOf(match, id)]);
  return {
    settings: {
      ...Object.fromEntries([...chosen, ...customs]),
      ...match.timing,
      pace: match.pace === null ? 'none' : `${match.pace}ms`,
    },
    items: Object.fromEntries(named.map(({ id, name }) => [id, name])),
  };
}

export async function setUpsOf(host: Host, { clubId, game }: Match): Promise<Listing[]> {
  return (await host.store.library.list(clubId, game)).filter(({ kind }) => kind === 'set-up');
}

export async function contentOfSetUp(host: Host, listing: Listing): Promise<SetUp> {
  if (listing.kind !== 'set-up') decline('stale');
  return (await contentOf(host, listing)) as SetUp;
}

/** One's own set-up of that name is replaced. */
export async function saveSetUp(host: Host, match: Match, actor: Actor, typed: string): Promise<Listing> {
  requireStatus(match, 'lobby');
  const name = itemName(typed);
  const content = setUpOf(match);
  const figures = { items: Object.keys(content.items).length };
  const former = (await setUpsOf(host, match)).find((each) => fold(each.name) === fold(name));
  if (former) {
    if (former.addedBy !== actor.personId) decline('name-taken', { name });
    const revised = { ...former, figures, content };
    return (await host.store.library.revise(revised, [], await contentOfSetUp(host, former)))
      ? revised
      : decline('stale');
  }
  const { game, clubId } = match;
  const item = {
    id: itemId('set-up'),
    kind: 'set-up',
    game,
    name,
    addedBy: actor.personId,
    figures,
    summary: null,
    content,
  };
  await shelve(host, clubId, [item]);
  return item;
}

/** Returns false, and leaves the lobby as it was, if the value is not on offer. */
function trySetting(draft: Draft, actor: Actor, id: string, value: string): boolean {
  const { options, timing } = draft.match;
  try {
    configure(draft, actor, id, value);
    return true;
  } catch (error) {
    if (!(error instanceof Declined) || !['setting', 'pace', 'pace-range'].includes(error.reason)) throw error;
    Object.assign(draft.match, { options, timing });
    return false;
  }
}

/** In place of all the lobby's choices. Returns the ids of the settings that could not be given their value. */
export function loadSetUp(draft: Draft, actor: Actor, { settings }: SetUp): string[] {
  const { match, module } = draft;
  requireStatus(match, 'lobby');
  requireInCharge(match, actor);
  requireOpen(match, actor);
  // Each of a game's settings may depend on those before it.
  const ids = new Set([...module.rules.settings.map(({ id }) => id), ...Object.keys(settings)]);
  Object.assign(match, { options: {}, timing: undefined });
  refreshLobby(draft);
  return [...ids].filter((id) => Object.hasOwn(settings, id) && !trySetting(draft, actor, id, String(settings[id])));
}

/** The lobby that it would give in this club, which is never stored, and the settings that it could not give. */
export async function trySetUp(
  host: Host,
  venue: Pick<Match, 'clubId' | 'game' | 'language'>,
  setUp: SetUp,
): Promise<{ match: Match; missed: string[] }> {
  const match = await modelLobby(host, { clubId: venue.clubId }, venue.game, venue.language);
  return { match, missed: loadSetUp(new Draft(match, host.clock.now(), null), openerOf(match), setUp) };
}

/** With its items as they are now. */
export async function exportSetUp(host: Host, clubId: string, listing: Listing): Promise<string> {
  const { library } = host.store;
  const { settings, items: names } = await contentOfSetUp(host, listing);
  const held = await library.list(clubId, listing.game);
  const listed = Object.entries(names).map(
    ([id, name]) => held.find((item) => item.id === id) ?? decline('set-up-item', { name }),
  );
  const whole: LibraryItems = await library.whole(listed);
  const items = listed.map(({ id, kind, name }, at) => ({ id, kind, name, content: whole[at]?.content }));
  return setUpText({ game: listing.game, name: listing.name, settings, items });
}
