// A seat changing hands: for good, or lent to a stand-in and given back.

import type { Person } from '../../store/people.ts';
import type { Match, Player } from '../../store/records.ts';
import { rename } from '../diplomacy/anonymity.ts';
import { liftBetrayals } from '../diplomacy/pacts.ts';
import { leaveTalks } from '../diplomacy/talks.ts';
import type { Draft } from '../match/draft.ts';
import { forgetPlan } from '../match/plans.ts';
import { decisionFor, findPlayer, markOfPerson } from '../match/queries.ts';
import { welcomeBack } from './attendance.ts';
import { startClock } from './deadlines.ts';
import { quietHoursOf } from './quiet.ts';

type Newcomer = Pick<Player, 'personId' | 'name'>;

/** Nobody who has seen another seat's secrets may. */
export function mayHold(match: Match, { holders }: Player, personId: string): boolean {
  const mark = markOfPerson(match, personId);
  return !findPlayer(match, personId) && (!match.formerPlayers?.includes(mark) || holders?.includes(mark) === true);
}

/** Before its holder leaves the seat. */
export function rememberHolder(match: Match, player: Player): void {
  const mark = markOfPerson(match, player.personId);
  match.formerPlayers = [...new Set(match.formerPlayers).add(mark)];
  player.holders = [...new Set(player.holders).add(mark)];
}

export function noteHours(player: Player, person: Person | undefined): void {
  player.hours = person?.zone ? { zone: person.zone, quiet: quietHoursOf(person) } : undefined;
}

/** Once in a sitting, or a seat passed to a friend and back would buy time for ever. A computer's seat had no clock. */
function renewClock(draft: Draft, player: Player, keepsClock: boolean): void {
  const decision = decisionFor(draft.match, player.seat);
  if (!decision) return;
  if (player.dueAt !== null && (keepsClock || decision.among || player.renewed === decision.sitting)) return;
  Object.assign(player, { renewed: decision.sitting, adjourned: null });
  startClock(draft, player, decision);
}

/** The newcomer has the seat's cards, orders and pacts, but not its talks, its plan, its votes or its betrayals. */
function handOver(draft: Draft, player: Player, { personId, name }: Newcomer, keepsClock: boolean): void {
  const { match } = draft;
  const { seat } = player;
  rememberHolder(match, player);
  leaveTalks(draft, seat, player.personId);
  Object.assign(player, { personId, computer: undefined, autopilot: false, timed: undefined, since: match.logged });
  player.link = undefined;
  rename(match, player, name);
  noteHours(player, draft.people.get(personId));
  player.inheritedPlot = liftBetrayals(draft, seat) || undefined;
  forgetPlan(player);
  if (match.undo?.seat === seat) match.undo = null;
  player.serial += 1;
  match.endVotes = match.endVotes.filter((voter) => voter !== seat);
  for (const motion of match.motions ?? []) motion.agreed = motion.agreed.filter((voter) => voter !== seat);
  match.version += 1;
  welcomeBack(draft, player);
  renewClock(draft, player, keepsClock);
}

export function giveAway(draft: Draft, player: Player, substitute: Newcomer, keepsClock: boolean): void {
  const { match } = draft;
  draft.notify('replaced', [player.seat], { leaver: player.name });
  if (match.creatorId === player.personId) match.creatorId = substitute.personId;
  player.holiday = undefined;
  handOver(draft, player, substitute, keepsClock);
}

export function lend(draft: Draft, player: Player, standIn: Newcomer): void {
  const { personId, name, realName, orders, since } = player;
  draft.notify('stand-in', [player.seat], { leaver: name });
  player.lender = { personId, name: realName ?? name, orders, since };
  handOver(draft, player, standIn, false);
}

/** The lender gets back their own standing orders. */
export function takeBack(draft: Draft, player: Player): void {
  const { lender } = player;
  if (!lender) return;
  player.lender = undefined;
  handOver(draft, player, lender, false);
  Object.assign(player, { orders: lender.orders, since: lender.since });
}
