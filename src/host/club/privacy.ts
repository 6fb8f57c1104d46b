// A person's own data: a copy of it, and its erasure.

import { randomBytes } from 'node:crypto';
import type { Seat } from '../../engine/decision.ts';
import type { Agreement, Note } from '../../store/diplomacy-records.ts';
import { defenceTerms } from '../../store/first-pacts.ts';
import { contentsOf } from '../../store/outbox.ts';
import type { Match, Placing } from '../../store/records.ts';
import { toStored } from '../../store/stored-names.ts';
import { runCampaign } from '../campaign/battles.ts';
import { campaignsOf, forgetIn } from '../campaign/privacy.ts';
import { closeOffer } from '../clocks/offers.ts';
import { rememberHolder, takeBack } from '../clocks/seats.ts';
import { liftBetrayals, wasSealed } from '../diplomacy/pacts.ts';
import { leaveTalks } from '../diplomacy/talks.ts';
import type { Host } from '../host.ts';
import type { Draft } from '../match/draft.ts';
import { leave } from '../match/lobby.ts';
import { forgetPlan } from '../match/plans.ts';
import { ERASED, findPlayer } from '../match/queries.ts';
import { type Contents, talkLane } from '../outbox/messages.ts';
import { eraseFromSeasons, seasonsOf } from '../seasons/privacy.ts';

type Alias = Pick<Placing, 'personId' | 'name'>;

export const ANONYMOUS = 'Anon';

/** Of the plots against it, its secret breaches and its showings, only their own. */
function pactFor(pact: Agreement, seat: Seat): object {
  const { talkId, signatories, members, terms, rounds, status, honoured, betrayedBy } = pact;
  return {
    talk: talkId,
    signatories,
    members,
    terms: defenceTerms(pact),
    promises: terms,
    rounds,
    status,
    honoured,
    betrayedBy,
    plotting: pact.traitors.includes(seat),
    breaches: (pact.breaches ?? []).filter((breach) => breach.seat === seat),
    shownTo: (pact.showings ?? []).flatMap(({ by, to }) => (by === seat ? to : [])),
  };
}

async function seatIn({ store }: Host, match: Match, personId: string): Promise<object> {
  const { id, game, clubId, placeId, status, createdAt, creatorId } = match;
  const about = {
    id,
    number: match.number,
    game,
    clubId,
    placeId,
    status,
    createdAt,
    created: creatorId === personId,
    ...(match.refereeId === personId && { refereed: true }),
    ...(match.players.some(({ lender }) => lender?.personId === personId) && { lent: true }),
  };
  const player = findPlayer(match, personId);
  if (!player) return about;
  const { seat, name, orders, plan, nextPlan, missed, autopilot, since = 0 } = player;
  // The proposals made before a substitute came belong to talks that were never theirs.
  const isTheirs = (pact: Agreement): boolean =>
    pact.signatories.includes(seat) &&
    (since === 0 || wasSealed(pact) || (match.talks[pact.talkId]?.members.includes(seat) ?? false));
  const log = await store.matches.entries(id, since, match.logged);
  return {
    ...about,
    seat,
    name,
    realName: player.realName,
    proposal: player.proposal,
    orders,
    plan,
    nextPlan,
    missed,
    autopilot,
    bankSpent: player.bankSpent,
    boardLinkExpiresAt: player.link?.expiresAt,
    talks: match.talks
      .filter(({ members }) => members.includes(seat))
      .map(({ id, members, form, open }) => ({ id, members, form, open })),
    pacts: match.pacts.filter(isTheirs).map((pact) => pactFor(pact, seat)),
    actions: log.filter((entry) => entry.seat === seat && entry.by === 'player').map(({ action }) => action),
  };
}

export async function dataOf(host: Host, personId: string): Promise<object> {
  const { store } = host;
  const { matchIds, notes, items, campaignIds } = await store.retention.tracesOf(personId);
  const games = [];
  for (const id of matchIds) {
    const seat = host.match(id).then((match) => seatIn(host, match, personId));
    games.push(
      await seat.catch((error: unknown) => {
        host.onMishap(error, id);
        return { id, unreadable: true };
      }),
    );
  }
  const participation = await store.participants.of(personId);
  // An export may be passed on, and whoever has the key can make links.
  const { editorKey: _, ...settings } = await store.people.get(personId);
  return {
    format: 1,
    settings: toStored(settings),
    games: games.map(toStored),
    said: notes.map(({ matchId, talkId, text }) => ({ game: matchId, talk: talkId, text })),
    deadlines: participation.map(({ matchId, met, missed }) => ({ game: matchId, met, missed })),
    notes: participation.flatMap(({ matchId, notepad }) => (notepad ? { game: matchId, text: notepad } : [])),
    queues: (await store.seekers.find({ personId })).map(toStored),
    library: items.map(toStored),
    readings: (await store.readings.find({ personId })).map(toStored),
    seasons: await seasonsOf(host, personId),
    campaigns: await campaignsOf(host, campaignIds, personId),
  };
}

/** A seat that they hold for another goes back, and one that they have lent is the stand-in's for good. */
function forgetLoans(draft: Draft, personId: string): void {
  for (const player of draft.match.players) {
    const { holiday } = player;
    if (player.personId === personId) takeBack(draft, player);
    if (player.lender?.personId === personId) Object.assign(player, { lender: undefined, holiday: undefined });
    if (player.offer?.to === personId) closeOffer(draft, player);
    if (holiday?.standInId === personId) holiday.standInId = undefined;
    if (holiday?.askedId === personId) holiday.askedId = undefined;
  }
}

/** A game in progress goes on, with a computer in their seat. */
function vacate(draft: Draft, personId: string, alias: Alias): void {
  const { match } = draft;
  forgetLoans(draft, personId);
  const player = findPlayer(match, personId);
  if (player && match.status === 'lobby') leave(draft, { personId });
  else if (player) {
    // Or erasing one's data would be a way to a rival's empty seat.
    if (match.status === 'playing') rememberHolder(match, player);
    Object.assign(player, { hours: undefined, holiday: undefined, rests: undefined, adjourned: null });
    Object.assign(player, alias, { orders: {}, missed: [], autopilot: false, dueAt: null, remindAt: null });
    player.realName = undefined;
    player.link = undefined;
    forgetPlan(player);
    leaveTalks(draft, player.seat, personId);
    liftBetrayals(draft, player.seat);
    for (const motion of match.motions ?? []) motion.agreed = motion.agreed.filter((seat) => seat !== player.seat);
    match.version += 1;
    if (match.status === 'playing') {
      player.computer = 'normal';
      draft.notify('vacated', [player.seat]);
    }
  }
  if (match.refereeId === personId) match.refereeId = undefined;
  match.motions = match.motions?.filter(
    ({ intervention }) => intervention.type !== 'replace' || intervention.personId !== personId,
  );
  if (match.creatorId === personId)
    match.creatorId = match.players.find(({ computer }) => !computer)?.personId ?? alias.personId;
}

/** A talk closes when a seat changes hands, so all that a seat says in one is one person's. */
async function unsay({ store: { outbox } }: Host, notes: readonly (Note & { matchId: string })[]): Promise<void> {
  for (const [lane, seat] of new Map(notes.map((note) => [talkLane(note.matchId, note.talkId), note.seat]))) {
    for (const outgoing of await outbox.waitingIn(lane)) {
      const contents = contentsOf<Contents>(outgoing);
      if (contents.kind === 'talk' && contents.word.type === 'said' && contents.word.seat === seat)
        await outbox.remove(outgoing.id);
    }
  }
}

/** Returns the games that could not be changed. It can be run again, and takes up where it stopped. */
export async function erase(host: Host, personId: string): Promise<string[]> {
  // First, or a table could open for them meanwhile.
  await host.store.seekers.remove({ personId });
  const { matchIds, notes, campaignIds } = await host.store.retention.tracesOf(personId);
  // A new one each time, so that their games cannot be linked.
  const alias = (): Alias => ({ personId: ERASED + randomBytes(6).toString('hex'), name: ANONYMOUS });
  const untouched: string[] = [];
  await unsay(host, notes);
  // First, or a game would ask them again.
  await host.store.people.forgetStandIn(personId);
  await host.store.retention.eraseResults(personId, alias);
  for (const id of matchIds)
    await host
      .change(id, null, (draft) => vacate(draft, personId, alias()))
      .catch((error: unknown) => {
        host.onMishap(error, id);
        untouched.push(id);
      });
  for (const id of campaignIds)
    await runCampaign(host, id, null, ({ campaign }) => forgetIn(campaign, personId, alias)).catch((error: unknown) => {
      host.onMishap(error, id);
      untouched.push(id);
    });
  // After their seats, which the seasons then concede under no name.
  untouched.push(...(await eraseFromSeasons(host, personId, alias)));
  await host.store.retention.erase(personId, alias);
  return untouched;
}
