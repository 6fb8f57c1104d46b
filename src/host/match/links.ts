// Links to the live board. None is stored: each is derived from its match, and is good for as long as it still is.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Viewer } from '../../engine/game.ts';
import type { Match } from '../../store/records.ts';
import { DAY, HOUR } from '../clocks/clock.ts';
import type { Host } from '../host.ts';
import type { Draft } from './draft.ts';
import { findPlayer, seated } from './queries.ts';

export const LINK_LIFE = 14 * DAY;
/** A link with less time left than this is not worth showing. */
const LAST_HOURS = 2 * HOUR;
const TOKEN = /^([\w-]{1,32})\.(\d{1,2}|all)\.[\w-]{27}$/;

function signed({ id, secret }: Match, viewer: string, ...terms: unknown[]): string {
  const hmac = createHmac('sha256', secret).update(`link:${JSON.stringify([id, viewer, ...terms])}`);
  return `${id}.${viewer}.${hmac.digest('base64url').slice(0, 27)}`;
}

/** Undefined for a seat that has no link at that time. Its salt keeps it a secret once the game's own is revealed. */
export function tokenFor(match: Match, viewer: Viewer, at: number): string | undefined {
  if (viewer === 'spectator') return signed(match, 'all');
  const { personId, link } = match.players[viewer] ?? {};
  return link && at < link.expiresAt ? signed(match, String(viewer), personId, link.salt) : undefined;
}

/** Undefined if it cannot be a token at all. */
export function matchIdIn(token: string): string | undefined {
  return TOKEN.exec(token)?.[1];
}

/** Undefined if the token is wrong, revoked or expired. */
export function viewerWith(match: Match, token: string, now: number): Viewer | undefined {
  const named = TOKEN.exec(token)?.[2];
  const viewer = named === 'all' ? 'spectator' : Number(named);
  const right = tokenFor(match, viewer, now);
  const isRight = right?.length === token.length && timingSafeEqual(Buffer.from(right), Buffer.from(token));
  return isRight && match.state !== null ? viewer : undefined;
}

/** Revokes the link that the person had. */
export function renewLink({ match, now }: Draft, personId: string): void {
  seated(match, personId).link = { salt: randomBytes(16).toString('base64url'), expiresAt: now + LINK_LIFE };
}

/** Undefined where there is no live board. */
export function spectatorsLink({ publicUrl }: Host, match: Match): string | undefined {
  return publicUrl && `${publicUrl}/play/${signed(match, 'all')}`;
}

/** The person's own link, for their eyes only. It stays the same until it is about to expire. */
export async function linkFor(host: Host, match: Match, personId: string): Promise<string | undefined> {
  if (!host.publicUrl || !findPlayer(match, personId)) return spectatorsLink(host, match);
  const tokenIn = (each: Match): string | undefined =>
    tokenFor(each, seated(each, personId).seat, host.clock.now() + LAST_HOURS);
  const renewed = async (): Promise<Match> =>
    (await host.change(match.id, null, (draft) => tokenIn(draft.match) ?? renewLink(draft, personId))).match;
  return `${host.publicUrl}/play/${tokenIn(match) ?? tokenIn(await renewed())}`;
}
