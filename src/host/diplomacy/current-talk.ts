// Which talk a person's direct messages are for: the one that they last chose, for as long as no other has been shown.

import type { Talk } from '../../store/diplomacy-records.ts';
import type { Person } from '../../store/people.ts';
import type { Match } from '../../store/records.ts';
import type { Host } from '../host.ts';
import { talksOf } from './talks.ts';

export interface TalkInGame {
  readonly match: Match;
  readonly talk: Talk;
  readonly key: string;
}

/** Names a talk among all games. */
export function talkKey(match: Match, talk: Pick<Talk, 'id'>): string {
  return `${match.id}:${talk.id}`;
}

/** A person's open talks, of every form and in every game. */
export async function allTalksOf({ store }: Host, personId: string): Promise<TalkInGame[]> {
  const matches = await store.matches.playedBy(personId);
  return matches.flatMap((match) =>
    talksOf(match, personId).map((talk) => ({ match, talk, key: talkKey(match, talk) })),
  );
}

/** Undefined in any doubt: the words must then be held, and their author asked. */
export function currentTalk(
  person: Person,
  talks: readonly TalkInGame[],
  writtenAt = Infinity,
): TalkInGame | undefined {
  // A choice stored without its moment took no account of talks in other forms.
  const isSure = person.talkSince === null ? talks.length === 1 : person.talkSince <= writtenAt;
  return isSure ? talks.find(({ key }) => key === person.talk) : undefined;
}

export async function chooseTalk({ store }: Host, personId: string, key: string, at: number): Promise<void> {
  const { talk, talkSince } = await store.people.get(personId);
  if (talk !== key || talkSince === null) await store.people.update(personId, { talk: key, talkSince: at });
}

/** As they set out to open a talk, so that no failure on the way leaves their words going to the one before. */
export async function leaveCurrentTalk({ store }: Host, personId: string): Promise<void> {
  await store.people.updateIf(personId, {}, { talk: null });
}

/** Once two talks have shared a person's attention, what they type next could be for either. */
export function noteTalkSeen({ store }: Host, personId: string, key: string): Promise<void> {
  return store.people.forgetTalkUnless(personId, key);
}

/** After a talk's message has reached their direct messages. Only their one and only talk needs no choosing. */
export async function noteTalkDelivered(host: Host, personId: string, key: string, at: number): Promise<void> {
  await noteTalkSeen(host, personId, key);
  const [only, another] = await allTalksOf(host, personId);
  if (only?.key === key && !another)
    await host.store.people.updateIf(personId, { talk: null }, { talk: key, talkSince: at });
}
