import type { Campaign } from '../../store/campaign-records.ts';
import { changeCompetition } from '../competitions/change.ts';
import { decline } from '../declined.ts';
import type { Host } from '../host.ts';
import type { Actor } from '../match/queries.ts';
import { CampaignDraft } from './draft.ts';
import { findForce } from './round.ts';

function showsInLobbies(before: Campaign, after: Campaign): boolean {
  const isAlike =
    before.turn === after.turn && before.endedAt === after.endedAt && before.forces.length === after.forces.length;
  return !isAlike || after.forces.some(({ content }, at) => content !== before.forces[at]?.content);
}

/** Its club's lobbies are shown any change to its forces. */
export async function changeCampaign(
  host: Host,
  id: string,
  actor: Actor | null,
  work: (draft: CampaignDraft) => void,
): Promise<Campaign> {
  let before: Campaign | undefined;
  const newDraft = async (): Promise<CampaignDraft> => {
    const campaign = (await host.store.campaigns.byId(id)) ?? decline('no-campaign');
    before ??= { ...campaign, forces: campaign.forces.map((force) => ({ ...force })) };
    return new CampaignDraft(campaign, host.clock.now(), host.newSecret);
  };
  const { campaign } = await changeCompetition(host, `campaign:${id}`, actor, newDraft, work);
  const gone = before?.forces.find((force) => !findForce(campaign, force.id));
  if (before && showsInLobbies(before, campaign)) await host.refreshLobbies(campaign.clubId, gone);
  return campaign;
}
