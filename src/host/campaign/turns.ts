// The stages of a campaign's turn, one after another, and their clocks.
import type { Campaign, Round } from '../../store/campaign-records.ts';
import { reminderLead } from '../clocks/pace.ts';
import { tableId } from '../club/tables.ts';
import { decline } from '../declined.ts';
import type { Actor } from '../match/queries.ts';
import { layAmbushes } from './ambushes.ts';
import { searchDistricts } from './camp.ts';
import { openDistricts, placeForces } from './districts.ts';
import type { CampaignDraft } from './draft.ts';
import { membersOf, requireRuns, tableOrigin } from './forces.ts';
import { awaitedIn, findForce, forceOf, marchOf, surveyOf } from './round.ts';

/** After so many times the pace, the next turn begins without the forces that are still fighting. */
const PACES_FOR_BATTLES = 20;

export function startClock({ campaign, now }: CampaignDraft): void {
  const { pace, round } = campaign;
  const isBattles = round?.stage === 'battles';
  campaign.dueAt = pace && round ? now + pace * (isBattles ? PACES_FOR_BATTLES : 1) : null;
  campaign.remindAt = pace && campaign.dueAt && !isBattles ? campaign.dueAt - reminderLead(pace) : null;
}

function stopClock(campaign: Campaign): void {
  campaign.dueAt = null;
  campaign.remindAt = null;
}

function beginTurn(draft: CampaignDraft, turn: number): void {
  const { campaign } = draft;
  campaign.turn = turn;
  campaign.round = { stage: 'districts', districts: [], marches: [], ambushes: [] };
  campaign.round.districts = openDistricts(campaign);
  startClock(draft);
  draft.tell({ type: 'turn', districts: campaign.round.districts });
}

function reveal(draft: CampaignDraft, round: Round): void {
  placeForces(draft, round);
  round.stage = 'ambushes';
  startClock(draft);
  draft.tell({ type: 'reveal', survey: surveyOf(draft.campaign), marches: round.marches });
}

function springAmbushes(draft: CampaignDraft, round: Round): void {
  const foiled = layAmbushes(draft.campaign, round);
  round.stage = 'allies';
  startClock(draft);
  const isNews = foiled.length > 0 || awaitedIn(draft.campaign).length > 0;
  if (isNews) draft.tell({ type: 'plots', ambushes: round.ambushes, foiled });
}

/** The forces belong to their tables from now, though those are opened only once this is stored. */
function joinBattles(draft: CampaignDraft, round: Round): void {
  const { campaign } = draft;
  round.stage = 'battles';
  startClock(draft);
  for (const ambush of round.ambushes) {
    ambush.matchId = tableId(campaign.clubId, tableOrigin(campaign, ambush));
    for (const id of membersOf(ambush)) forceOf(campaign, id).matchId = ambush.matchId;
  }
  if (round.ambushes.length > 0) draft.tell({ type: 'battles', survey: surveyOf(campaign), ambushes: round.ambushes });
  const hauls = searchDistricts(draft);
  if (hauls.length > 0) draft.tell({ type: 'searches', hauls });
}

/** Whoever has not answered stays in camp, ambushes nobody, calls nobody and joins nobody. */
function closeStage(draft: CampaignDraft, round: Round): void {
  if (round.stage === 'districts' && round.marches.length > 0) reveal(draft, round);
  else if (round.stage === 'ambushes') springAmbushes(draft, round);
  else if (round.stage === 'allies') joinBattles(draft, round);
  else beginTurn(draft, draft.campaign.turn + 1);
}

function isSettled(campaign: Campaign, { stage, ambushes }: Round): boolean {
  if (stage === 'battles')
    return ambushes.every(({ target, matchId }) => findForce(campaign, target)?.matchId !== matchId);
  if (awaitedIn(campaign).length > 0) return false;
  // Or one person could run through turns alone, and grow rich.
  const choosers = campaign.forces.filter((force) => marchOf(campaign, force)).map(({ ownerId }) => ownerId);
  return stage !== 'districts' || new Set(choosers).size > 1;
}

/** The end of every change: goes on as far as nobody need be asked. */
export function proceed(draft: CampaignDraft): void {
  const { campaign } = draft;
  if (campaign.round?.stage === 'districts') {
    campaign.round.districts = openDistricts(campaign);
    if (campaign.dueAt === null && campaign.round.marches.length > 0) startClock(draft);
  }
  while (campaign.round && isSettled(campaign, campaign.round)) closeStage(draft, campaign.round);
}

/** A turn in which nobody has chosen waits for the first who does, or a forgotten campaign would go on for ever. */
export function keepTime(draft: CampaignDraft): void {
  const { campaign, now } = draft;
  const { round, dueAt, remindAt } = campaign;
  if (!round || dueAt === null) return;
  if (dueAt > now) {
    if (remindAt === null || remindAt > now) return;
    campaign.remindAt = null;
    draft.tell({ type: 'reminder' });
  } else if (round.stage === 'districts' && round.marches.length === 0) {
    stopClock(campaign);
    draft.tell({ type: 'asleep' });
  } else closeStage(draft, round);
}

/** Names the stage that an organiser's button was made for. */
export function stageKey({ turn, round }: Campaign): string {
  return `${turn}-${round?.stage ?? 'muster'}`;
}

/** Opens the districts, or closes the present stage as its deadline would. */
export function moveOn(draft: CampaignDraft, actor: Actor, key: string): void {
  const { campaign } = draft;
  requireRuns(campaign, actor);
  if (key !== stageKey(campaign)) decline('stale');
  if (campaign.round) closeStage(draft, campaign.round);
  else beginTurn(draft, campaign.turn);
}

/** Whether going on to the next turn would lose nobody's orders. */
export function isTurnIdle({ round }: Campaign): boolean {
  return !round || round.marches.length === 0;
}

function requireNoBattle({ forces }: Campaign): void {
  const busy = forces.find(({ matchId }) => matchId !== null);
  if (busy) decline('force-busy', { name: busy.name });
}

export function nextTurn(draft: CampaignDraft, actor: Actor): void {
  const { campaign } = draft;
  requireRuns(campaign, actor);
  requireNoBattle(campaign);
  if (!isTurnIdle(campaign)) decline('stale');
  beginTurn(draft, campaign.turn + 1);
}

export function endCampaign(draft: CampaignDraft, actor: Actor): void {
  const { campaign } = draft;
  requireRuns(campaign, actor);
  requireNoBattle(campaign);
  campaign.round = undefined;
  campaign.endedAt = draft.now;
  stopClock(campaign);
  draft.tell({ type: 'end' });
}
