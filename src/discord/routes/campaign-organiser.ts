// Starting a campaign, moving it on, and ending it. Whatever cuts others short asks first.
import { houseBattles } from '../../host/campaign/battles.ts';
import { requireRuns } from '../../host/campaign/forces.ts';
import { giveHome, moveHome, setCampaignPace, startCampaign } from '../../host/campaign/founding.ts';
import { endCampaign, isTurnIdle, moveOn, nextTurn, stageKey } from '../../host/campaign/turns.ts';
import { readPace } from '../../host/clocks/pace.ts';
import type { Campaign } from '../../store/campaign-records.ts';
import { amendCampaign, campaignWith, homeHere } from '../campaigns.ts';
import type { Exchange, Route } from '../exchange.ts';
import { ensureCanPost } from '../permissions.ts';
import { Herald } from '../screens/campaign/herald.ts';
import { moveOnLabel, organiserScreen } from '../screens/campaign/organiser.ts';
import { campaignWords } from '../words/campaign.ts';
import { askFirst } from './ask-first.ts';
import { showCampaign, showStandings } from './campaign.ts';

const CONFIRMED = 'yes';

export async function foundCampaign(
  exchange: Exchange,
  name: string | undefined,
  pace: string | undefined,
): Promise<void> {
  const { host, actor } = exchange;
  if (!(await ensureCanPost(exchange))) return;
  const usual = await homeHere(exchange);
  const home = { ...usual, clubId: exchange.clubId, name, pace: pace === undefined ? usual.pace : readPace(pace) };
  const usualName = (number: number): string => campaignWords.in(home.language)('numbered', { number });
  await showCampaign(exchange, await startCampaign(host, actor, home, usualName));
}

function offerMovingOn(exchange: Exchange, campaign: Campaign): Promise<void> {
  const herald = new Herald(campaign, exchange.language);
  requireRuns(campaign, exchange.actor);
  const question = herald.say('question.move-on', { stage: herald.stage });
  return askFirst(exchange, question, moveOnLabel(herald), [
    'campaign-move-on',
    campaign.id,
    stageKey(campaign),
    CONFIRMED,
  ]);
}

/** To the next turn; or, once orders have been given, to the turn's next stage. */
export async function goOn(exchange: Exchange, campaign: Campaign): Promise<void> {
  if (!isTurnIdle(campaign)) return offerMovingOn(exchange, campaign);
  const home = await homeHere(exchange);
  const changed = await amendCampaign(exchange, campaign, (draft) => {
    giveHome(draft.campaign, home);
    nextTurn(draft, exchange.actor);
  });
  await showCampaign(exchange, changed);
}

function showOrganiser(exchange: Exchange, campaign: Campaign): Promise<void> {
  requireRuns(campaign, exchange.actor);
  return exchange.show(organiserScreen(new Herald(campaign, exchange.language), exchange.interaction.channelId));
}

export const campaignOrganiserRoutes: Record<string, Route> = {
  'campaign-organise': async (exchange, [id]) => showOrganiser(exchange, await campaignWith(exchange, id)),
  async 'campaign-move-on'(exchange, [id, key = '', answer]) {
    const campaign = await campaignWith(exchange, id);
    const home = await homeHere(exchange);
    if (answer !== CONFIRMED && !isTurnIdle(campaign)) return offerMovingOn(exchange, campaign);
    if ((campaign.placeId ?? home.placeId) === home.placeId && !(await ensureCanPost(exchange))) return;
    const changed = await amendCampaign(exchange, campaign, (draft) => {
      giveHome(draft.campaign, home);
      moveOn(draft, exchange.actor, key);
    });
    await showCampaign(exchange, changed);
  },
  async 'campaign-pace'(exchange, [id, pace = '']) {
    const campaign = await campaignWith(exchange, id);
    await showOrganiser(
      exchange,
      await amendCampaign(exchange, campaign, (draft) => setCampaignPace(draft, exchange.actor, readPace(pace))),
    );
  },
  async 'campaign-home'(exchange, [id]) {
    const campaign = await campaignWith(exchange, id);
    const home = await homeHere(exchange);
    if (!(await ensureCanPost(exchange))) return;
    const moved = await amendCampaign(exchange, campaign, (draft) => moveHome(draft, exchange.actor, home));
    await houseBattles(exchange.host, moved);
    await showOrganiser(exchange, moved);
  },
  async 'campaign-end'(exchange, [id, answer]) {
    const campaign = await campaignWith(exchange, id);
    const { say, title } = new Herald(campaign, exchange.language);
    requireRuns(campaign, exchange.actor);
    if (answer !== CONFIRMED) {
      const question = `${title}\n${say('question.end')}`;
      return askFirst(exchange, question, say('button.end'), ['campaign-end', campaign.id, CONFIRMED]);
    }
    const home = await homeHere(exchange);
    const ended = await amendCampaign(exchange, campaign, (draft) => {
      giveHome(draft.campaign, home);
      endCampaign(draft, exchange.actor);
    });
    await showStandings(exchange, ended);
  },
};
