import { must } from '../../engine/lists.ts';
import type { Item, LibraryItems } from '../../engine/settings.ts';
import type { CampaignRules } from '../../games/campaign.ts';
import { moduleOf } from '../../games/index.ts';
import type { Ambush, Campaign, Enrolment } from '../../store/campaign-records.ts';
import type { Origin } from '../../store/table-records.ts';
import { decline } from '../declined.ts';
import { type Actor, isOrganiser } from '../match/queries.ts';

export const ENROLMENT_PREFIX = 'campaign-';

export function isEnrolment({ id }: Pick<Item, 'id'>): boolean {
  return id.startsWith(ENROLMENT_PREFIX);
}

export function rulesOf({ game }: Pick<Campaign, 'game'>): CampaignRules {
  return must(moduleOf(game).campaign, 'campaign');
}

export function itemOf(campaign: Campaign, { id, name, content, marked }: Enrolment): Item {
  return { id, name, content, summary: rulesOf(campaign).summary(content, { turn: campaign.turn, marked }) };
}

export function campaignItems(campaign: Campaign): LibraryItems {
  return campaign.forces.map((force) => itemOf(campaign, force));
}

export function runs(campaign: Campaign, actor: Actor): boolean {
  return isOrganiser(actor) || actor.personId === campaign.organiserId;
}

export function mayAmend(campaign: Campaign, { ownerId }: Enrolment, actor: Actor): boolean {
  return campaign.endedAt === null && (ownerId === actor.personId || runs(campaign, actor));
}

export function requireRuns(campaign: Campaign, actor: Actor): void {
  if (!runs(campaign, actor)) decline('not-organiser');
}

/** In the order of their seats. */
export function membersOf({ target, attackers, ally }: Pick<Ambush, 'target' | 'attackers' | 'ally'>): string[] {
  return [target, ...attackers, ...(ally ? [ally] : [])];
}

export function tableOrigin({ id, turn }: Campaign, { district, target }: Ambush): Origin {
  return { kind: 'campaign', id, key: [turn, district, target].join(':') };
}

/** From the reveal until the battles begin, its rating decides who may ambush whom, and so it cannot change. */
export function isCommitted({ round }: Campaign, { id }: Enrolment): boolean {
  if (!round || round.stage === 'districts' || round.stage === 'battles') return false;
  const isOut = round.marches.some(({ forceId, district }) => forceId === id && district !== undefined);
  return isOut || round.ambushes.some((ambush) => membersOf(ambush).includes(id));
}

export function requireFree(campaign: Campaign, force: Enrolment): void {
  if (force.matchId !== null) decline('force-busy', { name: force.name });
  if (isCommitted(campaign, force)) decline('force-committed', { name: force.name });
}
