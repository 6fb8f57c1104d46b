// What a campaign holds of a person.

import type { Campaign } from '../../store/campaign-records.ts';
import type { Placing } from '../../store/records.ts';
import { toStored } from '../../store/stored-names.ts';
import type { Host } from '../host.ts';

/** Of the present turn's secret orders, only their own. */
function partIn(campaign: Campaign, personId: string): object {
  const { clubId, name, organiserId, withdrawn = [], amendments = [], round } = campaign;
  const forces = campaign.forces.filter(({ ownerId }) => ownerId === personId);
  return {
    clubId,
    name,
    organiser: organiserId === personId,
    forces,
    orders: (round?.marches ?? []).filter(({ forceId }) => forces.some(({ id }) => id === forceId)),
    withdrawn: withdrawn.filter(({ ownerId }) => ownerId === personId),
    amendments: amendments.filter((amendment) => amendment.personId === personId),
  };
}

export async function campaignsOf(host: Host, ids: readonly string[], personId: string): Promise<object[]> {
  const parts: object[] = [];
  for (const id of ids) {
    const campaign = await host.store.campaigns.byId(id).catch((error: unknown) => host.onMishap(error, id));
    parts.push(campaign ? toStored(partIn(campaign, personId)) : { id, unreadable: true });
  }
  return parts;
}

/** Their forces stay, and are asked nothing more. The computer leads one that is ambushed in the present turn. */
export function forgetIn(campaign: Campaign, personId: string, alias: () => Pick<Placing, 'personId' | 'name'>): void {
  if (campaign.organiserId === personId) campaign.organiserId = alias().personId;
  for (const force of [...campaign.forces, ...(campaign.withdrawn ?? [])]) {
    if (force.ownerId !== personId) continue;
    const { personId: ownerId, name: ownerName } = alias();
    Object.assign(force, { ownerId, ownerName });
  }
  for (const amendment of campaign.amendments ?? []) {
    if (amendment.personId === personId) amendment.personId = alias().personId;
  }
}
