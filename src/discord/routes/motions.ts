// A game's clocks and seats: asking for a change, consenting to one, and resuming.

import type { Seat } from '../../engine/decision.ts';
import { resume } from '../../host/clocks/attendance.ts';
import { extension } from '../../host/clocks/interventions.ts';
import { leaveLive } from '../../host/clocks/live.ts';
import { answerMotion, requestIntervention } from '../../host/clocks/motions.ts';
import { readPace } from '../../host/clocks/pace.ts';
import { losePlace, rehouse } from '../../host/club/retention.ts';
import { decline } from '../../host/declined.ts';
import { isAnonymous } from '../../host/diplomacy/anonymity.ts';
import { configure } from '../../host/match/lobby.ts';
import { findPlayer } from '../../host/match/queries.ts';
import type { Intervention } from '../../store/clock-records.ts';
import type { Match } from '../../store/records.ts';
import { isLost } from '../channels.ts';
import type { Exchange, Route } from '../exchange.ts';
import { ensureCanPost } from '../permissions.ts';
import { firstRequest } from '../screens/notice.ts';
import { statusScreen } from '../screens/status.ts';
import { placingLines } from '../screens/tables.ts';
import type { NamedUser } from '../typed-command.ts';
import { withLink } from './play.ts';

function showOutcome(exchange: Exchange, match: Match, awaited: readonly Seat[]): Promise<void> {
  const presenter = exchange.present(match);
  if (awaited.length === 0) return exchange.show(statusScreen(presenter));
  return exchange.show({ lines: [exchange.say('motion.awaited', { players: presenter.players(awaited) })] });
}

/** The channel is told the result; the person who asked sees where the game now stands. */
export async function request(
  exchange: Exchange,
  interventionFor: (match: Match) => Intervention,
  matchId?: string,
): Promise<void> {
  let awaited: Seat[] = [];
  const { match } = await exchange.change(matchId, (draft, actor) => {
    awaited = requestIntervention(draft, actor, interventionFor(draft.match));
  });
  await showOutcome(exchange, match, awaited);
}

export async function changePace(exchange: Exchange, typed: string): Promise<void> {
  const pace = readPace(typed);
  if ((await exchange.match()).status !== 'lobby') return request(exchange, () => ({ type: 'pace', pace }));
  const { match } = await exchange.change(undefined, (draft, actor) => configure(draft, actor, 'pace', typed));
  await showOutcome(exchange, match, []);
}

/** To the whole server, if no substitute is named. */
export function offerSeat(exchange: Exchange, leaver: NamedUser, substitute?: NamedUser): Promise<void> {
  const { personId, name, isBot } = substitute ?? {};
  return request(exchange, (match) => {
    // The answer would say which seat is theirs.
    if (isAnonymous(match) && leaver.personId !== exchange.actor.personId) decline('anonymous-seat');
    const player = findPlayer(match, leaver.personId);
    return player && !isBot ? { type: 'replace', seat: player.seat, personId, name } : decline('substitute');
  });
}

async function strayOf({ host, actor, interaction }: Exchange): Promise<Match | undefined> {
  const theirs = (await host.store.matches.playedBy(actor.personId)).filter(
    ({ clubId }) => clubId === interaction.guildId,
  );
  const lost = await Promise.all(
    theirs.map(({ homeless, placeId }) => homeless || isLost(interaction.client, placeId)),
  );
  const stray = theirs[lost.indexOf(true)];
  if (stray) await losePlace(host, stray.placeId);
  return stray;
}

/** In a free channel, it brings over a game of theirs whose own channel is lost. */
export async function resumeHere(exchange: Exchange): Promise<void> {
  const { actor, interaction } = exchange;
  const here = await exchange.findMatch();
  const live = here?.status === 'finished' ? undefined : here;
  const meant = live ?? (await strayOf(exchange));
  const isMoving = meant !== undefined && (meant !== live || meant.homeless === true);
  if (isMoving && !interaction.inGuild()) decline('clubs-only');
  if (isMoving && !(await ensureCanPost(exchange))) return;
  const { match } = await exchange.change(meant?.id, (draft) => {
    if (isMoving) rehouse(draft, interaction.channelId);
    resume(draft, actor);
  });
  await showOutcome(exchange, match, []);
}

/** Where the game stands, and the requests that wait for the reader's answer. It has room for New link. */
export async function showStatus(exchange: Exchange, match: Match): Promise<void> {
  const presenter = exchange.present(match);
  const { lines, rows = [] } = statusScreen(presenter);
  const request = firstRequest(presenter, exchange.host.clock.now());
  const places = match.status === 'finished' ? await exchange.host.store.directory.places(match.id) : undefined;
  const screen = {
    lines: [...(request?.lines ?? []), ...lines, ...placingLines(presenter, places ?? [])],
    rows: [...(request?.rows ?? []), ...rows],
  };
  await exchange.show(match.state === null ? screen : await withLink(exchange, match, screen));
}

export const motionRoutes: Record<string, Route> = {
  status: async (exchange, [matchId]) => showStatus(exchange, await exchange.match(matchId)),
  'more-time': (exchange, [matchId]) => request(exchange, (match) => extension(match, undefined), matchId),
  async 'go-live'(exchange, [matchId]) {
    const match = await exchange.match(matchId);
    await (match.live ? showStatus(exchange, match) : request(exchange, () => ({ type: 'live' }), matchId));
  },
  async 'leave-live'(exchange, [matchId]) {
    await exchange.change(matchId, leaveLive);
    await exchange.nod();
  },
  async motion(exchange, [matchId, id, answer]) {
    let awaited: Seat[] = [];
    const { match } = await exchange.change(matchId, (draft, actor) => {
      awaited = answerMotion(draft, actor, Number(id), answer === 'yes');
    });
    await (awaited.length > 0 ? showOutcome(exchange, match, awaited) : exchange.nod());
  },
};
