// A campaign's panel: its orders, its market, its cards and its standings.
import { must } from '../../engine/lists.ts';
import { answerCalls, callAllies, choosePrey } from '../../host/campaign/ambushes.ts';
import { trade } from '../../host/campaign/camp.ts';
import { chooseDistrict } from '../../host/campaign/districts.ts';
import type { CampaignDraft } from '../../host/campaign/draft.ts';
import { fingerprintOf, ownForce, requireUnchanged } from '../../host/campaign/enrolment.ts';
import { forceOf, surveyOf } from '../../host/campaign/round.ts';
import { AgainstTheRules, decline, isDeclined } from '../../host/declined.ts';
import type { Actor } from '../../host/match/queries.ts';
import type { Campaign, Enrolment } from '../../store/campaign-records.ts';
import { amendCampaign, campaignsHere, campaignWith, forceWith, sourcesFor } from '../campaigns.ts';
import { isWindow, type Screen } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { cardScreen, standingsScreen } from '../screens/campaign/card.ts';
import { Herald } from '../screens/campaign/herald.ts';
import { marketScreen } from '../screens/campaign/market.ts';
import { forceInHand, NONE, panelScreen } from '../screens/campaign/panel.ts';
import { cardPicture, cityPicture, standingsPicture } from '../screens/campaign/pictures.ts';

interface Focus {
  readonly forceId?: string;
  readonly hasAnswered?: boolean;
  readonly notes?: readonly string[];
}

export async function panelFor(exchange: Exchange, campaign: Campaign, focus: Focus = {}): Promise<Screen> {
  const { host, actor, language } = exchange;
  const force = forceInHand(campaign, actor.personId, focus.forceId, focus.hasAnswered);
  const battle = force?.matchId ? await host.store.matches.byId(force.matchId) : undefined;
  const sources = force ? [] : await sourcesFor(exchange, campaign);
  return panelScreen(new Herald(campaign, language), { actor, force, battle, sources, notes: focus.notes });
}

export async function showCampaign(exchange: Exchange, campaign: Campaign, focus?: Focus): Promise<void> {
  const screen = await panelFor(exchange, campaign, focus);
  const isRevealed = campaign.round !== undefined && campaign.round.stage !== 'districts';
  if (!isRevealed) return exchange.show(screen);
  const herald = new Herald(campaign, exchange.language);
  await exchange.showWith(screen, async () => [await cityPicture(herald, surveyOf(campaign))]);
}

export function showCard(exchange: Exchange, campaign: Campaign, force: Enrolment, page = 0): Promise<void> {
  const herald = new Herald(campaign, exchange.language);
  const screen = cardScreen(herald, force, exchange.actor, page);
  return exchange.showWith(screen, async () => [await cardPicture(herald, force)]);
}

export async function showStandings(exchange: Exchange, campaign: Campaign, page = 0): Promise<void> {
  const herald = new Herald(campaign, exchange.language);
  const others = (await campaignsHere(exchange)).filter(({ id }) => id !== campaign.id);
  await exchange.showWith(standingsScreen(herald, others, page), async () =>
    campaign.forces.length > 0 ? [await standingsPicture(herald)] : [],
  );
}

function give(draft: CampaignDraft, actor: Actor, [forceId = '', turn, kind, ...values]: readonly string[]): void {
  const answers = values.filter((value) => value !== NONE);
  const [first, side = ''] = answers;
  if (Number(turn) !== draft.campaign.turn) decline('stale');
  if (kind === 'district') chooseDistrict(draft, actor, forceId, first ?? null);
  else if (kind === 'prey') choosePrey(draft, actor, forceId, first ?? null);
  else if (kind === 'call') callAllies(draft, actor, forceId, answers);
  else answerCalls(draft, actor, forceId, first === undefined ? undefined : { target: first, side });
}

/** One that comes too late gets the present choices. */
async function order(exchange: Exchange, args: readonly string[]): Promise<void> {
  const { campaign, force } = await forceWith(exchange, args[0]);
  const focus = { forceId: force.id, hasAnswered: true };
  try {
    const changed = await amendCampaign(exchange, campaign, (draft) => give(draft, exchange.actor, args));
    await showCampaign(exchange, changed, focus);
  } catch (error) {
    if (!isDeclined(error, 'stale')) throw error;
    const notes = [new Herald(campaign, exchange.language).say('moved')];
    await showCampaign(exchange, await campaignWith(exchange, campaign.id), { ...focus, notes });
  }
}

/** The menu at that path, or the nearest one above that has something to offer. */
function showMarket(
  exchange: Exchange,
  campaign: Campaign,
  forceId: string,
  path: readonly string[],
  extras: { notes?: readonly string[]; window?: string } = {},
): Promise<void> {
  const herald = new Herald(campaign, exchange.language);
  const force = forceOf(campaign, forceId);
  const menu = herald.rules.camp.menu(force, path, exchange.language);
  if (path.length > 0 && !menu?.options.length)
    return showMarket(exchange, campaign, forceId, path.slice(0, -1), extras);
  return exchange.show(marketScreen(herald, { force, path, menu: must(menu, 'menu'), ...extras }));
}

async function market(exchange: Exchange, [id = '', fingerprint, ...answers]: readonly string[]): Promise<void> {
  const { actor, language } = exchange;
  const { campaign, force } = await forceWith(exchange, id);
  const { camp } = new Herald(campaign, language).rules;
  const path = answers.filter((answer) => !isWindow(answer));
  if (campaign.endedAt !== null) decline('campaign-ended');
  ownForce(campaign, actor, id);
  // Its warriors may have changed places since.
  if (path.length > 0 && fingerprint !== fingerprintOf(force))
    return showMarket(exchange, campaign, id, [], { notes: [`⚠️ ${exchange.say('declined.stale')}`] });
  if (camp.menu(force, path, language))
    return showMarket(exchange, campaign, id, path, { window: answers.find(isWindow) });
  try {
    let events: readonly unknown[] = [];
    const changed = await amendCampaign(exchange, campaign, (draft) => {
      requireUnchanged(draft.campaign, id, fingerprint);
      events = trade(draft, actor, id, path);
    });
    await showMarket(exchange, changed, id, path.slice(0, 1), { notes: camp.story(events, force.name, language) });
  } catch (error) {
    if (!(error instanceof AgainstTheRules)) throw error;
    const notes = [`⚠️ ${camp.explain(error.refusal, language)} (${error.refusal.rule})`];
    await showMarket(exchange, campaign, id, path.slice(0, -1), { notes });
  }
}

export const campaignRoutes: Record<string, Route> = {
  campaign: async (exchange, [id, forceId]) => showCampaign(exchange, await campaignWith(exchange, id), { forceId }),
  'campaign-order': order,
  camp: market,
  async force(exchange, [id, page]) {
    const { campaign, force } = await forceWith(exchange, id);
    await showCard(exchange, campaign, force, Number(page ?? 0));
  },
  'campaign-standings': async (exchange, [id, page]) =>
    showStandings(exchange, await campaignWith(exchange, id), Number(page ?? 0)),
};
