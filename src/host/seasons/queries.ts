// Questions about a season that change nothing.
import { must } from '../../engine/lists.ts';
import type { Entrant, Season, Table } from '../../store/season-records.ts';
import type { Origin } from '../../store/table-records.ts';
import { tableId } from '../club/tables.ts';
import { decline } from '../declined.ts';
import { type Actor, isOrganiser } from '../match/queries.ts';

export function entrantAt({ entrants }: Season, entrant: number): Entrant {
  return must(entrants[entrant], `entrant ${entrant}`);
}

export function findEntrant({ entrants }: Season, personId: string): Entrant | undefined {
  return entrants.find((entrant) => entrant.personId === personId);
}

/** Those who have not left, by their numbers. */
export function stayersOf({ entrants }: Season): number[] {
  return entrants.flatMap(({ hasLeft }, entrant) => (hasLeft ? [] : entrant));
}

export function isLive({ status }: Season): boolean {
  return status === 'entries' || status === 'playing';
}

export function runsSeason({ creatorId }: Season, actor: Actor): boolean {
  return actor.personId === creatorId || isOrganiser(actor);
}

export function requireRuns(season: Season, actor: Actor): void {
  if (!runsSeason(season, actor)) decline('season-not-yours');
}

export function requireStage(season: Season, status: 'entries' | 'playing'): void {
  if (!isLive(season)) decline('season-over');
  if (season.status !== status) decline(status === 'entries' ? 'season-started' : 'season-not-started');
}

export function originOf({ id }: Season, { key }: Table): Origin {
  return { kind: 'season', id, key };
}

export function matchIdOf(season: Season, table: Table): string {
  return tableId(season.clubId, originOf(season, table));
}
