// A campaign's news, in its channel.
import type { CampaignMessage } from '../../host/campaign/news.ts';
import { awaitedIn, surveyOf } from '../../host/campaign/round.ts';
import type { Host } from '../../host/host.ts';
import { escapeText, paginate } from '../../text/escape.ts';
import { unlessUndrawable } from '../competitions/pictures.ts';
import { type Attachment, button, buttonRows, LONGEST_MESSAGE } from '../components.ts';
import { Herald } from '../screens/campaign/herald.ts';
import { newsLines, resultLines } from '../screens/campaign/news.ts';
import { cityPicture, standingsPicture } from '../screens/campaign/pictures.ts';
import type { Post } from './post.ts';

function isCurrent({ campaign }: Herald, { turn, stage }: CampaignMessage): boolean {
  return campaign.turn === turn && campaign.round?.stage === stage;
}

/** Nobody, if the campaign has moved on while the message waited. */
function summoned(herald: Herald, message: CampaignMessage): string[] {
  const { news } = message;
  if (!isCurrent(herald, message) || news.type === 'asleep') return [];
  const awaited = awaitedIn(herald.campaign).filter(({ id }) => news.type !== 'call' || news.forceIds.includes(id));
  return [...new Set(awaited.map(({ ownerId }) => ownerId))];
}

async function pictureFor(herald: Herald, message: CampaignMessage): Promise<Attachment | undefined> {
  const { news, turn } = message;
  if ('survey' in news) return cityPicture(herald, news.survey);
  const hasResults = news.type === 'turn' && resultLines(herald, turn - 1).length > 0;
  const isFinal = news.type === 'end' && herald.campaign.forces.length > 0;
  if (isFinal || hasResults) return standingsPicture(herald);
  const isFirst = news.type === 'turn' && turn === 1 && isCurrent(herald, message);
  return isFirst ? cityPicture(herald, surveyOf(herald.campaign)) : undefined;
}

export async function postCampaignNews(host: Host, post: Post, message: CampaignMessage): Promise<void> {
  const campaign = await host.store.campaigns.byId(message.campaignId);
  if (!campaign?.placeId) return;
  const { id, name, placeId, language = 'en' } = campaign;
  const herald = new Herald(campaign, language);
  const pinged = summoned(herald, message);
  if (message.news.type === 'reminder' && pinged.length === 0) return;
  const picture = await unlessUndrawable(host, id, pictureFor(herald, message));
  const files = picture ? [picture] : [];
  const heading = name ? [`-# ${escapeText(name)}`] : [];
  const pages = paginate([...heading, ...newsLines(herald, message), ...herald.waiting(pinged)], LONGEST_MESSAGE);
  const lines = pages.slice(-1);
  const rows = buttonRows(
    herald.panelButton(
      herald.say('news.button', { stage: pinged.length > 0 || message.news.type === 'begun' ? herald.stage : 'none' }),
    ),
    button(herald.say('standings'), ['campaign-standings', id]),
  );
  await post.sendLines(placeId, pages.slice(0, -1));
  await post.send(placeId, { lines, rows, files, withoutFiles: lines }, pinged);
}
