import type { Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import { decline } from '../../host/declined.ts';
import { chooseTalk, leaveCurrentTalk, noteTalkSeen, talkKey } from '../../host/diplomacy/current-talk.ts';
import { requireTalks } from '../../host/diplomacy/customs.ts';
import { type Enclosures, say as sayInTalk } from '../../host/diplomacy/speech.ts';
import { leaveTalk, markRead, mayUseRoom, openTalk, talkOf } from '../../host/diplomacy/talks.ts';
import { playerAt, requireStatus, seated } from '../../host/match/queries.ts';
import type { Talk } from '../../store/diplomacy-records.ts';
import type { Match } from '../../store/records.ts';
import { button, buttonRows } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { textInput } from '../forms.ts';
import { withConsent } from '../screens/person.ts';
import { talkScreen, talksScreen } from '../screens/talks.ts';
import { diplomacyWords } from '../words/diplomacy.ts';

const NOTES_SHOWN = 30;

export function readForm(text: string | undefined): Talk['form'] | undefined {
  return text === 'dm' || text === 'thread' ? text : undefined;
}

/** In DMs, what is typed under a talk's screen is for that talk. Elsewhere, the screen only casts doubt on another. */
export function turnTo({ host, actor, interaction }: Exchange, match: Match, talkId: number): Promise<void> {
  const key = talkKey(match, { id: talkId });
  return interaction.inGuild()
    ? noteTalkSeen(host, actor.personId, key)
    : chooseTalk(host, actor.personId, key, interaction.createdTimestamp);
}

export async function showTalks(exchange: Exchange, match: Match, form?: Talk['form']): Promise<void> {
  const { host, actor } = exchange;
  requireStatus(match, 'playing');
  requireTalks(match);
  seated(match, actor.personId);
  await exchange.show(talksScreen(exchange.present(match), await host.store.people.get(actor.personId), form));
}

export async function showTalk(exchange: Exchange, match: Match, talkId: number): Promise<void> {
  const { store } = exchange.host;
  const { personId } = exchange.actor;
  const talk = talkOf(match, personId, talkId);
  if (talk.unread.includes(seated(match, personId).seat))
    await exchange.host.change(match.id, null, (draft) => markRead(draft, personId, talkId));
  await turnTo(exchange, match, talkId);
  const said = await store.matches.lastNotes(match.id, talkId, NOTES_SHOWN);
  // The public talk outlives a change of hands, and a seat's new holder did not say what the last one did.
  const notes = said.filter((note) => talk.form !== 'public' || note.personId === playerAt(match, note.seat).personId);
  const inDms = !exchange.interaction.inGuild();
  await exchange.show(talkScreen(exchange.present(match), talk, await store.people.get(personId), notes, inDms));
}

export async function invite(
  exchange: Exchange,
  matchId: string,
  guests: readonly Seat[],
  form?: Talk['form'],
): Promise<void> {
  const { host, actor, language, say, interaction } = exchange;
  let opened: Talk | undefined;
  await leaveCurrentTalk(host, actor.personId);
  const { match } = await exchange.change(matchId, (draft) => {
    opened = openTalk(draft, actor, guests, form);
  });
  const talk = must(opened, 'talk');
  if (talk.form === 'public') return showTalk(exchange, match, talk.id);
  await chooseTalk(host, actor.personId, talkKey(match, talk), interaction.createdTimestamp);
  const person = await host.store.people.update(actor.personId, { language });
  const news = talk.form === 'dm' && person.dms !== 'on' ? 'talk.unconsenting' : 'talk.opening';
  const facts = { players: exchange.present(match).others(talk.members), form: talk.form };
  const screen = {
    lines: [mayUseRoom(match, talk) ? say(news, facts) : diplomacyWords.in(language)('talk.anonymous', facts)],
    rows: buttonRows(button(say('talk.options'), ['talk', match.id, talk.id])),
  };
  await exchange.show(withConsent(screen, person, language));
}

export async function speak(
  exchange: Exchange,
  matchId: string | undefined,
  talkId: number,
  text: string,
  enclosed?: Enclosures,
): Promise<void> {
  const { match } = await exchange.change(matchId, (draft, actor) =>
    sayInTalk(draft, actor.personId, talkId, text, enclosed),
  );
  await showTalk(exchange, match, talkId);
}

export const talkRoutes: Record<string, Route> = {
  talks: async (exchange, [matchId]) => showTalks(exchange, await exchange.match(matchId)),
  talk: async (exchange, [matchId, talkId]) => showTalk(exchange, await exchange.match(matchId), Number(talkId)),
  invite: (exchange, [matchId = '', form, ...seats]) => invite(exchange, matchId, seats.map(Number), readForm(form)),
  async compose(exchange, [matchId, talkId]) {
    const match = await exchange.match(matchId);
    const talk = talkOf(match, exchange.actor.personId, Number(talkId));
    const words = diplomacyWords.in(exchange.language);
    const readers = words('talk.write.label', { players: exchange.present(match).others(talk.members, 'label') });
    const label = talk.form === 'public' ? words('talk.write.public') : readers;
    const parts = [textInput({ id: 'text', label, isLong: true })];
    await exchange.form({ title: words('talk.write'), address: ['composed', match.id, talk.id], parts });
  },
  composed: (exchange, [matchId, talkId]) =>
    speak(exchange, matchId, Number(talkId), exchange.answers.text('text') ?? decline('stale')),
  async quit(exchange, [matchId, talkId]) {
    const { match } = await exchange.change(matchId, (draft, actor) => leaveTalk(draft, actor, Number(talkId)));
    await showTalks(exchange, match);
  },
};
