// Anonymous seats. A player's `name` is the alias until the end, so whatever names a seat is safe without knowing it.
import { createHmac } from 'node:crypto';
import type { Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import type { Match, Player } from '../../store/records.ts';
import { type Actor, findPlayer } from '../match/queries.ts';

/** Stars, which read alike in both languages, and each begin with a letter of their own. */
const ALIASES = ['Altair', 'Deneb', 'Mira', 'Rigel', 'Sirius', 'Vega'];

export function aliasOf(seat: Seat): string {
  return must(ALIASES[seat], 'alias');
}

/** Whether nothing may tie a person to a seat just now. */
export function isAnonymous({ anonymous, status }: Match): boolean {
  return anonymous === true && status === 'playing';
}

/** What the table may call whoever is acting. */
export function nameIn(match: Match, { personId, name }: Pick<Actor, 'personId' | 'name'>): string {
  return findPlayer(match, personId)?.name ?? name;
}

/** The only way for a person's name to reach their seat once the game has begun. */
export function rename(match: Match, player: Player, name: string): void {
  if (isAnonymous(match)) Object.assign(player, { name: aliasOf(player.seat), realName: name });
  else player.name = name;
}

/** As the game begins. The lobby showed the seats in order, and who disputed what, so neither can stay. */
export function maskSeats(match: Match): void {
  if (!isAnonymous(match)) return;
  const lot = ({ seat }: Player): string => createHmac('sha256', match.secret).update(`seat:${seat}`).digest('hex');
  match.players = match.players
    .toSorted((a, b) => (lot(a) < lot(b) ? -1 : 1))
    .map((player, seat) => ({ ...player, seat, disputes: undefined }));
  for (const player of match.players) if (!player.computer) rename(match, player, player.name);
}

export function unmaskSeats({ players }: Match): void {
  for (const player of players) Object.assign(player, { name: player.realName ?? player.name, realName: undefined });
}
