// Which of a server's campaigns a request is for.
import type { Item } from '../engine/settings.ts';
import { runCampaign } from '../host/campaign/battles.ts';
import type { CampaignDraft } from '../host/campaign/draft.ts';
import { rulesOf } from '../host/campaign/forces.ts';
import type { Home } from '../host/campaign/founding.ts';
import { findForce } from '../host/campaign/round.ts';
import { paceIn } from '../host/club/defaults.ts';
import { contentOf } from '../host/club/library.ts';
import { decline } from '../host/declined.ts';
import type { Campaign, Enrolment } from '../store/campaign-records.ts';
import { askWhich, named, wasAsked } from './doubt.ts';
import { Herald } from './screens/campaign/herald.ts';
import type { Visit } from './visit.ts';

/** Those that are running first. */
export async function campaignsHere(visit: Visit): Promise<Campaign[]> {
  const { campaigns } = visit.host.store;
  return [...(await campaigns.running(visit.clubId)), ...(await campaigns.ended(visit.clubId))];
}

/** Each test keeps those that pass it, unless none does. */
function narrowed(campaigns: Campaign[], ...tests: ((campaign: Campaign) => boolean)[]): Campaign[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), campaigns);
}

/** The one that was typed; else this channel's or this battle's; else the person's own. */
export async function likelyCampaigns(visit: Visit): Promise<Campaign[]> {
  const { host, interaction, actor, language, typed } = visit;
  const text = typed.text('campaign');
  if (text !== undefined) {
    const all = await campaignsHere(visit);
    const nameOf = (campaign: Campaign): string => new Herald(campaign, language).name;
    const terms = all.map((value) => ({ value, names: [nameOf(value)] }));
    return [all.find(({ id }) => id === text) ?? named(visit, text, terms, nameOf)];
  }
  const running = await host.store.campaigns.running(visit.clubId);
  if (running.length === 0) return (await host.store.campaigns.ended(visit.clubId)).slice(0, 1);
  if (running.length === 1) return running;
  const { channelId, channel } = interaction;
  const origin = channel?.isThread() ? (await host.matchIn(channelId))?.origin : undefined;
  return narrowed(
    running,
    ({ forces }) => forces.some(({ id }) => id === typed.text('band')),
    ({ id }) => id === origin?.id,
    ({ placeId }) => placeId === channelId,
    ({ placeId }) => channel?.isThread() === true && placeId === channel.parentId,
    // Whoever has a band in one may well mean to enter the other.
    ({ forces, organiserId }) =>
      typed.line.subcommand !== 'enrol' &&
      (organiserId === actor.personId || forces.some(({ ownerId }) => ownerId === actor.personId)),
  );
}

export async function campaignHere(visit: Visit): Promise<Campaign> {
  const likely = await likelyCampaigns(visit);
  const isInDoubt = likely.length > (wasAsked(visit, 'which-campaign') ? 0 : 1);
  if (isInDoubt) return askWhich(visit, 'which-campaign', likely, (each) => new Herald(each, visit.language).name);
  return likely[0] ?? decline('no-campaign');
}

/** The one that a component names. */
export async function campaignWith(visit: Visit, id = ''): Promise<Campaign> {
  const campaign = await visit.host.store.campaigns.byId(id);
  return campaign?.clubId === visit.clubId ? campaign : decline('no-campaign');
}

export async function forceWith(visit: Visit, id = ''): Promise<{ campaign: Campaign; force: Enrolment }> {
  const campaign = (await visit.host.store.campaigns.holding(visit.clubId, id)) ?? decline('stale');
  return { campaign, force: findForce(campaign, id) ?? decline('stale') };
}

export function amendCampaign(
  { host, actor }: Visit,
  { id }: Campaign,
  work: (draft: CampaignDraft) => void,
): Promise<Campaign> {
  return runCampaign(host, id, actor, (draft) =>
    draft.campaign.endedAt === null ? work(draft) : decline('campaign-ended'),
  );
}

/** This channel, with the server's defaults. */
export async function homeHere(visit: Visit): Promise<Home> {
  const club = await visit.host.store.clubs.of(visit.clubId);
  return { placeId: visit.interaction.channelId, language: club.language ?? visit.language, pace: paceIn(club) };
}

/** What a force can be taken from: the library's, without their content, and ours. */
export async function sourcesFor({ host, language }: Visit, campaign: Campaign): Promise<Item[]> {
  const listed = await host.store.library.list(campaign.clubId);
  const own = listed.filter(({ game, kind }) => game === campaign.game && kind === 'force');
  return [...own, ...rulesOf(campaign).readyMade(language)];
}

export async function withContent({ host }: Visit, item: Item | undefined): Promise<Item> {
  if (!item) decline('stale');
  return { ...item, content: item.content ?? (await contentOf(host, item)) };
}
