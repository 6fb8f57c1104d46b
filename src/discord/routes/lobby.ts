import { LEVELS } from '../../engine/game.ts';
import { paceIn } from '../../host/club/defaults.ts';
import { openOwnTable } from '../../host/club/tables.ts';
import { AgainstTheRules, decline } from '../../host/declined.ts';
import { quickStart, soloStart } from '../../host/match/deeds.ts';
import type { Draft } from '../../host/match/draft.ts';
import { whenCalled } from '../../host/match/first-call.ts';
import {
  addComputer,
  applyChoices,
  join,
  leave,
  prepareRematch,
  removeComputer,
  start,
  type Venue,
} from '../../host/match/lobby.ts';
import { findPlayer, requireOpen, seated } from '../../host/match/queries.ts';
import type { Club } from '../../store/clubs.ts';
import { clubPlace, isInSight } from '../channels.ts';
import { button, buttonRows, type Row } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { ensureCanPost, missingPermissions } from '../permissions.ts';
import { objectionLine, soloButton } from '../screens/lobby.ts';
import { withConsent } from '../screens/person.ts';
import { ruleButton } from '../screens/rules.ts';
import { whereaboutsScreen } from '../screens/tables.ts';
import { showPanel } from './play.ts';
import { knownGame, whereabouts } from './tables.ts';

async function welcome(exchange: Exchange, game: string, lines: string[], above: readonly Row[] = []): Promise<void> {
  const { host, actor, language } = exchange;
  const rows = [...above, ...buttonRows(button(exchange.say('button.rules'), ['rules', game]))];
  await exchange.show(
    withConsent({ lines, rows }, await host.store.people.update(actor.personId, { language }), language),
  );
}

/** What is left out follows the club's defaults. */
interface LobbyRequest extends Partial<Pick<Venue, 'language' | 'pace'>> {
  readonly game: string;
  readonly staysHere?: boolean;
}

/** A thread that has had no game was made by someone for this one. */
async function goesToClub(exchange: Exchange, club: Club): Promise<boolean> {
  const { interaction } = exchange;
  const placeId = clubPlace(interaction, club);
  if (!placeId || !isInSight(interaction, placeId)) return false;
  return !interaction.channel?.isThread() || (await exchange.findMatch()) !== undefined;
}

export async function openLobby(
  exchange: Exchange,
  { game, staysHere, ...asked }: LobbyRequest,
  prepare?: (draft: Draft) => void,
): Promise<void> {
  const { host, actor, clubId } = exchange;
  const { channel, channelId } = exchange.interaction;
  const club = await host.store.clubs.of(clubId);
  const choices = club.choices?.[game];
  const language = asked.language ?? club.language ?? exchange.language;
  const venue = { clubId, placeId: channelId, game, language, pace: paceIn(club, asked.pace) };
  if (!staysHere && (await goesToClub(exchange, club))) {
    const match = await openOwnTable(host, actor, { ...venue, choices, prepare });
    const { lines, rows } = await whereabouts(exchange, match);
    return welcome(exchange, game, [exchange.say('lobby.opened'), ...lines], rows);
  }
  // A talk's thread is its game's.
  if (channel?.isThread() && (await exchange.findMatch())?.status === 'playing') decline('place-busy');
  if (!(await ensureCanPost(exchange))) return;
  const match = await host.open(venue, actor, (draft) => {
    applyChoices(draft.match, choices);
    prepare?.(draft);
  });
  const solo = buttonRows(soloButton(exchange.present(match)));
  await welcome(exchange, game, [exchange.say('lobby.opened'), ...missingPermissions(exchange)], solo);
}

export async function joinLobby(exchange: Exchange, matchId?: string): Promise<void> {
  const { match } = await exchange.change(matchId, (draft, actor) => {
    requireOpen(draft.match, actor);
    join(draft, actor);
  });
  const player = exchange.present(match).player(seated(match, exchange.actor.personId).seat);
  const isAfar = match.placeId !== exchange.interaction.channelId;
  const way = isAfar ? whereaboutsScreen(match, exchange.language).lines : [];
  await welcome(exchange, match.game, [exchange.say('lobby.joined', { player }), ...way]);
}

const STARTS = new Map([
  ['quick', quickStart],
  ['solo', soloStart],
]);

export async function startGame(exchange: Exchange, matchId?: string, manner = ''): Promise<void> {
  if (!(await ensureCanPost(exchange))) return;
  try {
    const { match } = await exchange.change(matchId, STARTS.get(manner) ?? start);
    const player = findPlayer(match, exchange.actor.personId);
    if (!player || !STARTS.has(manner) || !exchange.interaction.isButton()) return await showPanel(exchange, match);
    // The first boards would push the panel off a phone's screen.
    await exchange.standAside();
    await showPanel(exchange, await whenCalled(exchange.host, match, player.seat));
  } catch (error) {
    if (!(error instanceof AgainstTheRules)) throw error;
    const presenter = exchange.present(await exchange.match(matchId));
    await exchange.remark({
      lines: [objectionLine(presenter, error.refusal)],
      rows: buttonRows(ruleButton(presenter.match.game, error.refusal.rule)),
    });
  }
}

/** The choice is a level, or `remove`. */
export function seatComputer(exchange: Exchange, matchId: string | undefined, choice?: string): Promise<Draft> {
  const level = LEVELS.find((each) => each === choice);
  if (!level && choice !== 'remove') decline('setting');
  return exchange.change(matchId, (draft, actor) =>
    level ? addComputer(draft, actor, level) : removeComputer(draft, actor),
  );
}

export const lobbyRoutes: Record<string, Route> = {
  new: (exchange, [game]) => openLobby(exchange, { game: knownGame(game) }),
  join: (exchange, [matchId]) => joinLobby(exchange, matchId),
  start: (exchange, [matchId, manner]) => startGame(exchange, matchId, manner),
  async computer(exchange, [matchId, choice]) {
    await seatComputer(exchange, matchId, choice);
    await exchange.nod();
  },
  async rematch(exchange, [matchId]) {
    const last = await exchange.match(matchId);
    const present = await exchange.findMatch();
    const { game, language, pace } = last;
    if (present?.status === 'lobby' && present.game === game) await joinLobby(exchange, present.id);
    else await openLobby(exchange, { game, language, pace, staysHere: true }, (draft) => prepareRematch(draft, last));
  },
  async leave(exchange, [matchId]) {
    await exchange.change(matchId, (draft, actor) => {
      requireOpen(draft.match, actor);
      leave(draft, actor);
    });
    await exchange.show({ lines: [exchange.say('lobby.left')] });
  },
};
