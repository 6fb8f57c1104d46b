// A campaign's forces in games: which of them a lobby fields, and what a battle does to them.
import type { Seat } from '../../engine/decision.ts';
import { best, must } from '../../engine/lists.ts';
import { type Options, resolveOptions } from '../../engine/settings.ts';
import type { CampaignRules } from '../../games/campaign.ts';
import { moduleOf } from '../../games/index.ts';
import type { Battle, Campaign, Enrolment } from '../../store/campaign-records.ts';
import type { Match } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { withReadingsOf } from '../club/disputes.ts';
import { decline } from '../declined.ts';
import type { Draft } from '../match/draft.ts';
import { type Actor, playerAt, viewFor } from '../match/queries.ts';
import { isEnrolment, requireFree, rulesOf, runs } from './forces.ts';

/** The one that a game counts in, or that a lobby may choose from: its forces', else its place's, else its creator's. */
export async function campaignOf({ campaigns }: Store, match: Match): Promise<Campaign | undefined> {
  const { status, game, library, clubId, origin, options, placeId, creatorId } = match;
  if (!moduleOf(game).campaign) return undefined;
  if (origin?.kind === 'campaign') return campaigns.byId(origin.id);
  if (status !== 'lobby') {
    const force = library.find(isEnrolment);
    return force && campaigns.holding(clubId, force.id);
  }
  const claimOf = ({ forces, placeId: home }: Campaign): number =>
    Number(forces.some(({ id }) => Object.values(options).includes(id))) * 4 +
    Number(home === (match.thread?.fromId ?? placeId)) * 2 +
    Number(forces.some(({ ownerId }) => ownerId === creatorId));
  return best(await campaigns.running(clubId), claimOf)[0];
}

/** By seat; empty for a one-off game. */
function fielded({ match, module, world }: Draft): { forces: Enrolment[]; target: number } {
  const { items = [], target = 0 } = module.campaign?.fielded(match.options, match.players.length) ?? {};
  return { forces: items.flatMap((id) => world?.forces.filter((force) => force.id === id) ?? []), target };
}

/** Who fields what, in a game that has a campaign. */
export function fieldedIn({
  game,
  options,
  library,
  players,
}: Match): ReturnType<CampaignRules['fielded']> | undefined {
  const { rules, campaign } = moduleOf(game);
  return campaign?.fielded(resolveOptions(rules.settings, options, library), Math.max(rules.seats.min, players.length));
}

/** Where every player has a force, gives each their own; with `retarget`, against a target that the rules allow. */
export function leadOwnForces({ match, module, world }: Draft, retarget: boolean): void {
  const { players, library } = match;
  const { seats, objection } = module.rules;
  if (!world || players.length < seats.min) return;
  const { items, target } = must(fieldedIn(match), 'campaign');
  const own = players.flatMap(({ personId }) =>
    best(
      world.forces.filter(({ ownerId }) => ownerId === personId),
      ({ id, matchId }) => Number(matchId === null) * 2 + Number(items.includes(id)),
    )
      .slice(0, 1)
      .map(({ id }) => id),
  );
  if (own.length < players.length || !items.some((id) => isEnrolment({ id }))) return;
  const against = (seat: Seat): Options => ({ ...match.options, ...rulesOf(world).fielding(own, seat) });
  const lawful = [target, ...(retarget ? players.keys() : [])].find(
    (seat) => !objection?.(against(seat), players.length, library),
  );
  match.options = against(lawful ?? target);
}

/** A force is led by its owner, unless the organiser starts the game, and is in one game at a time. */
export function engageForces(draft: Draft, actor: Actor): void {
  const { match, world } = draft;
  for (const [seat, force] of fielded(draft).forces.entries()) {
    // The campaign has sent it here itself.
    if (!world || force.matchId === match.id) continue;
    requireFree(world, force);
    if (force.ownerId !== playerAt(match, seat).personId && !runs(world, actor))
      decline('not-owner', { name: force.name, player: playerAt(match, seat).name });
    force.matchId = match.id;
    draft.campaign = world;
  }
}

/** What a seat's force will remember of the finished game. */
function battleOf(draft: Draft, world: Campaign, seat: Seat, before: number, after: number): Battle {
  const { match, module } = draft;
  const { forces, target } = fielded(draft);
  const scoreOf = (each: Seat): { isAttacker: boolean; points: number } =>
    rulesOf(world).score(viewFor(match, 'spectator'), each);
  const { isAttacker, points } = scoreOf(seat);
  const [turn = world.turn, district] = (match.origin?.kind === 'campaign' && match.origin.key?.split(':')) || [];
  return {
    turn: Number(turn),
    target: seat === target,
    won: module.rules.progress(match.state).outcome?.winners.includes(seat) ?? false,
    before,
    after,
    points,
    side: isAttacker ? 'attack' : 'defence',
    foes: forces.filter((_, other) => scoreOf(other).isAttacker !== isAttacker).map(({ name }) => name),
    district,
    placeId: match.placeId,
  };
}

/**
 * In the transaction that ends the game, and so exactly once. A battle that was not fought out changes no roster, and
 * is remembered only if the campaign opened it, or a target could refuse every ambush for nothing.
 */
export function releaseForces(draft: Draft): void {
  const { match, module, world } = draft;
  const { forces, target } = fielded(draft);
  const { outcome, round } = module.rules.progress(match.state);
  for (const [seat, force] of forces.entries()) {
    if (!world || force.matchId !== match.id) continue;
    force.matchId = null;
    draft.campaign = world;
    const { forfeited } = playerAt(match, seat);
    const hasFought = round > 0 && !forfeited;
    if (!outcome || (!hasFought && match.origin?.kind !== 'campaign')) continue;
    const { rating, aftermath } = rulesOf(world);
    const before = rating(force.content);
    if (hasFought) {
      // Its rosters from before the battle would undo the battle.
      force.copies = undefined;
      force.content = withReadingsOf(match.game, force.content, aftermath(viewFor(match, 'spectator'), seat));
    }
    if (seat === target && !forfeited) force.marked = world.turn;
    force.history.push(battleOf(draft, world, seat, before, rating(force.content)));
  }
}
