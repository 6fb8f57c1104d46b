// Opening a season, entering it, starting it and leaving it.
import { randomBytes, randomInt } from 'node:crypto';
import type { LibraryItems } from '../../engine/settings.ts';
import { Conflict } from '../../store/conflict.ts';
import type { Entrant, Season } from '../../store/season-records.ts';
import { paceIn } from '../club/defaults.ts';
import { commitCompetition } from '../competitions/change.ts';
import { AgainstTheRules, decline } from '../declined.ts';
import type { Host } from '../host.ts';
import { type Actor, isOrganiser } from '../match/queries.ts';
import { restartClock } from './clock.ts';
import { SeasonDraft } from './draft.ts';
import { findEntrant, isLive, requireRuns, requireStage } from './queries.ts';
import { adopt, objectionTo } from './settings.ts';
import { mostEntrants } from './terms.ts';

export const FEWEST_ENTRANTS = 2;

type Opening = Pick<Season, 'clubId' | 'placeId' | 'game' | 'system' | 'language'>;

/** Anyone may, until the club names its organisers. It starts from the club's defaults. */
export async function openSeason(host: Host, opening: Opening, actor: Actor): Promise<Season> {
  const club = await host.store.clubs.of(opening.clubId);
  if (club.organiserRoleId && !isOrganiser(actor)) decline('organisers-only');
  const season: Season = {
    ...opening,
    id: randomBytes(6).toString('base64url'),
    createdAt: host.clock.now(),
    revision: 0,
    status: 'entries',
    creatorId: actor.personId,
    language: club.language ?? opening.language,
    terms: {},
    choices: {},
    items: [],
    pace: paceIn(club),
    seed: randomInt(2 ** 30),
    entrants: [],
    rounds: [],
    schedule: [],
    corrections: [],
    untold: [],
    dueAt: null,
    wakeAt: null,
    pending: false,
    acted: [actor.requestId],
    panelMessageId: null,
  };
  adopt(season, club.choices?.[season.game] ?? {}, await host.store.library.library(season.clubId, season.game));
  const draft = new SeasonDraft(season, season.createdAt);
  draft.tell({ type: 'panel' });
  try {
    await commitCompetition(host, draft);
    return season;
  } catch (error) {
    if (!(error instanceof Conflict)) throw error;
    const present = await host.store.seasons.inPlace(season.placeId);
    return present?.acted.includes(actor.requestId) ? present : decline('season-busy');
  }
}

export function enter(draft: SeasonDraft, { personId, name }: Pick<Actor, 'personId' | 'name'>): void {
  const { season } = draft;
  requireStage(season, 'entries');
  if (findEntrant(season, personId)) decline('season-entered');
  if (season.entrants.length >= mostEntrants(season)) decline('season-full', { max: mostEntrants(season) });
  season.entrants.push({ personId, name });
  draft.tell({ type: 'panel' });
}

export function startSeason(draft: SeasonDraft, actor: Actor, library: LibraryItems): void {
  const { season } = draft;
  requireStage(season, 'entries');
  requireRuns(season, actor);
  const count = season.entrants.length;
  if (count < FEWEST_ENTRANTS) decline('season-too-few', { min: FEWEST_ENTRANTS, count });
  const objection = objectionTo(season, library);
  if (objection) throw new AgainstTheRules(objection);
  season.status = 'playing';
  draft.askForReview();
}

/** Before the draw they are struck off. After it their results stand, and they forfeit the game that they are in. */
export function dropOut(
  draft: SeasonDraft,
  leaver: Entrant,
  cause: 'own' | 'absence' | 'organiser',
  by?: string,
): void {
  const { season } = draft;
  if (season.status === 'entries') season.entrants = season.entrants.filter((entrant) => entrant !== leaver);
  else {
    leaver.hasLeft = true;
    draft.askForReview();
  }
  if (season.rounds.length > 0) draft.tell({ type: 'left', entrant: season.entrants.indexOf(leaver), cause, by });
  draft.tell({ type: 'panel' });
}

/** Oneself, or anyone for whoever runs the season. */
export function withdraw(draft: SeasonDraft, actor: Actor, personId: string): void {
  const { season } = draft;
  const isOwn = personId === actor.personId;
  if (!isLive(season)) decline('season-over');
  if (!isOwn) requireRuns(season, actor);
  const leaver = findEntrant(season, personId);
  if (!leaver || leaver.hasLeft) decline(isOwn ? 'season-not-entered' : 'stale');
  if (isOwn) dropOut(draft, leaver, 'own');
  else dropOut(draft, leaver, 'organiser', actor.name);
}

/** Its games go on, as friendly ones. */
export function cancelSeason(draft: SeasonDraft, actor: Actor): void {
  const { season } = draft;
  if (!isLive(season)) decline('season-over');
  requireRuns(season, actor);
  season.status = 'cancelled';
  season.dueAt = null;
  season.wakeAt = null;
  draft.tell({ type: 'cancelled', by: actor.name });
  draft.tell({ type: 'panel' });
}

/** For a season whose place has gone. Its round has its whole time again. */
export function rehouseSeason(draft: SeasonDraft, actor: Actor, placeId: string): void {
  const { season } = draft;
  requireRuns(season, actor);
  season.placeId = placeId;
  season.panelMessageId = null;
  draft.tell({ type: 'panel' });
  if (season.rounds.length === 0) return;
  restartClock(draft);
  draft.askForReview();
  draft.tell({ type: 'round', round: season.rounds.length - 1 });
}
