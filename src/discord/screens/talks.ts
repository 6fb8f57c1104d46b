import { talkKey } from '../../host/diplomacy/current-talk.ts';
import { talksOf } from '../../host/diplomacy/talks.ts';
import { seated, stillPlaying } from '../../host/match/queries.ts';
import type { Agreement, Note, Talk } from '../../store/diplomacy-records.ts';
import type { Person } from '../../store/people.ts';
import { lastLines } from '../../text/escape.ts';
import { quoteLines } from '../../text/quote.ts';
import { button, buttonRows, LONGEST_MESSAGE, type Screen, select } from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { diplomacyWords } from '../words/diplomacy.ts';
import { changesIn, describePact } from './pact-text.ts';
import { pactList, proposalButtons } from './pacts.ts';
import { computerNote, proposeButton } from './talk-events.ts';

function noteLines(presenter: Presenter, notes: readonly Pick<Note, 'seat' | 'text'>[]): string[] {
  return notes.flatMap(({ seat, text }) => [presenter.player(seat), ...quoteLines(text)]);
}

function whereIs({ say, language }: Presenter, talk: Talk, person: Person): string {
  if (talk.form === 'public') return diplomacyWords.in(language)('talk.in-channel');
  if (talk.form === 'thread' && talk.roomId) return `<#${talk.roomId}>`;
  return say(person.dms === 'on' ? 'talks.in-dms' : 'talks.in-panel');
}

/** The last two, or the last alone where both would not fit: none may be accepted unread. */
function proposalsIn(presenter: Presenter, talk: Talk): Agreement[] {
  const open = presenter.match.pacts
    .filter(({ talkId, status }) => talkId === talk.id && status === 'proposed')
    .slice(-2);
  const text = open.flatMap((pact) => [...describePact(presenter, pact), ...changesIn(presenter, pact)]).join('\n');
  return text.length < LONGEST_MESSAGE / 2 ? open : open.slice(-1);
}

export function talksScreen(presenter: Presenter, person: Person, form?: Talk['form']): Screen {
  const { match, say, viewer } = presenter;
  const talks = talksOf(match, person.personId);
  const pacts = pactList(presenter, seated(match, person.personId).seat);
  const lines = talks.map((talk) =>
    say('talks.line', {
      players: presenter.others(talk.members),
      where: whereIs(presenter, talk, person),
      current: talk.form === 'dm' && person.talk === talkKey(match, talk),
      unread: talk.unread.some((seat) => seat === viewer),
    }),
  );
  const guests = match.diplomacy === 'public' ? [] : stillPlaying(match).filter((seat) => seat !== viewer);
  return {
    lines: [say('talks.title'), ...(lines.length > 0 ? lines : [say('talks.none')]), ...pacts.lines],
    rows: [
      ...select(
        say('talks.new'),
        ['invite', match.id, form ?? ''],
        guests.map((seat) => ({ label: presenter.player(seat, 'label'), value: String(seat) })),
        guests.length,
      ),
      ...select(
        say('talks.open'),
        ['talk', match.id],
        talks.map(({ id, members }) => ({ label: presenter.others(members, 'label'), value: String(id) })),
      ),
      ...pacts.rows,
      ...buttonRows(button(say('button.back'), ['play', match.id])),
    ],
  };
}

export function talkScreen(
  presenter: Presenter,
  talk: Talk,
  person: Person,
  notes: readonly Note[],
  inDms: boolean,
): Screen {
  const { match, say } = presenter;
  const proposals = proposalsIn(presenter, talk);
  const number = (at: number): string => (proposals.length > 1 ? `${'AB'[at]}. ` : '');
  const words = diplomacyWords.in(presenter.language);
  const isPublic = talk.form === 'public';
  const head = isPublic
    ? words('talk.table')
    : say('talk.title', { players: presenter.others(talk.members), where: whereIs(presenter, talk, person) });
  const foot = [
    ...proposals.flatMap((pact, at) => [
      number(at) + say('pact.pending', { pact: describePact(presenter, pact).join('\n') }),
      ...changesIn(presenter, pact),
    ]),
    ...computerNote(presenter, talk),
    `-# ${say('talk.how', { typing: inDms && talk.form === 'dm' })}`,
  ];
  const elsewhere = talk.form === 'dm' && person.dms === 'on' && person.talk !== talkKey(match, talk);
  return {
    lines: [
      head,
      ...lastLines(noteLines(presenter, notes), LONGEST_MESSAGE - [head, ...foot, ''].join('\n').length),
      ...foot,
    ],
    rows: [
      ...proposals.flatMap((pact, at) => proposalButtons(presenter, pact, number(at))),
      ...buttonRows(
        proposeButton(presenter, talk),
        button(words('talk.write'), ['compose', match.id, talk.id]),
        elsewhere && button(say('talk.here'), ['here', talkKey(match, talk)]),
        !isPublic && button(say('talk.leave'), ['quit', match.id, talk.id], 'danger'),
        button(say('button.back'), ['talks', match.id]),
      ),
    ],
  };
}
