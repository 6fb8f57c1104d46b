// What a campaign does unasked: it keeps its deadlines, opens its battles' tables, and hears of their ends.
import { must } from '../../engine/lists.ts';
import type { Ambush, Campaign } from '../../store/campaign-records.ts';
import type { Match } from '../../store/records.ts';
import { houseTable, openTable, type TableRequest } from '../club/tables.ts';
import type { Host } from '../host.ts';
import { type Actor, isErased } from '../match/queries.ts';
import { changeCampaign } from './change.ts';
import type { CampaignDraft } from './draft.ts';
import { membersOf, rulesOf, tableOrigin } from './forces.ts';
import { forceOf } from './round.ts';
import { keepTime, proceed } from './turns.ts';

async function requestFor({ store }: Host, campaign: Campaign, ambush: Ambush): Promise<TableRequest> {
  const { clubId, game, language = 'en', pace = null } = campaign;
  const { city } = rulesOf(campaign);
  const ids = membersOf(ambush);
  const usual = (await store.clubs.of(clubId)).choices?.[game];
  const people = ids
    .map((id) => forceOf(campaign, id))
    .map(({ ownerId, name, ownerName = name }) => ({
      personId: ownerId,
      name: ownerName,
      computer: isErased(ownerId) ? ('normal' as const) : undefined,
    }));
  const options = { ...usual?.options, ...city.battle(ambush.district, ids, ambush.ally !== undefined) };
  return {
    clubId,
    placeId: must(campaign.placeId, 'place'),
    game,
    language,
    pace,
    title: `${city.nameOf(ambush.district, language)} · ${forceOf(campaign, ambush.target).name}`,
    creatorId: campaign.organiserId,
    people,
    choices: { ...usual, options, anonymous: false },
    start: 'full',
    closed: true,
    origin: tableOrigin(campaign, ambush),
  };
}

/** It can be run again, and never opens a table twice. */
async function openBattles(host: Host, campaign: Campaign): Promise<void> {
  const waiting = campaign.round?.ambushes.filter(({ matchId, isOpen }) => matchId && !isOpen) ?? [];
  if (waiting.length === 0) return;
  for (const ambush of waiting) await openTable(host, await requestFor(host, campaign, ambush));
  await changeCampaign(host, campaign.id, null, ({ campaign: { round } }) => {
    for (const ambush of round?.ambushes ?? [])
      ambush.isOpen ||= waiting.some(({ matchId }) => matchId === ambush.matchId);
  });
}

/** Its battles that have no thread, of any turn, are given one where the campaign now is. */
export async function houseBattles(host: Host, { forces, placeId }: Campaign): Promise<void> {
  for (const matchId of new Set(forces.flatMap((force) => force.matchId ?? []))) {
    const match = await host.store.matches.byId(matchId);
    if (placeId && match?.origin?.kind === 'campaign') await houseTable(host, match, placeId);
  }
}

function advance(host: Host, id: string, actor: Actor | null, work: (draft: CampaignDraft) => void): Promise<Campaign> {
  return changeCampaign(host, id, actor, (draft) => {
    work(draft);
    proceed(draft);
  });
}

/** Makes a change, and all that follows from it. A table that cannot be opened now is opened at a later tick. */
export async function runCampaign(
  host: Host,
  id: string,
  actor: Actor | null,
  work: (draft: CampaignDraft) => void,
): Promise<Campaign> {
  const campaign = await advance(host, id, actor, work);
  host.backoff.forget(id);
  await openBattles(host, campaign).catch((error: unknown) => host.onMishap(error, id));
  return campaign;
}

export async function tendCampaign(host: Host, id: string): Promise<void> {
  await openBattles(host, await advance(host, id, null, keepTime));
  host.backoff.forget(id);
}

/** It has ended, or lost its thread. One that was fought has freed its forces already, and one that was cancelled has not. */
export async function hearOfBattle(host: Host, { id, origin, status }: Match): Promise<void> {
  const campaign = origin && (await host.store.campaigns.byId(origin.id));
  if (campaign?.endedAt !== null) return;
  if (status !== 'finished') return houseBattles(host, campaign);
  await runCampaign(host, campaign.id, null, (draft) => {
    for (const force of draft.campaign.forces) if (force.matchId === id) force.matchId = null;
  });
}
