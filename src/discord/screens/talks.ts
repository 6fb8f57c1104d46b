import { chunks } from '../../engine/lists.ts';
import { pactsOf } from '../../host/pacts.ts';
import { stillPlaying } from '../../host/table.ts';
import { talkKey, talksOf } from '../../host/talks.ts';
import type { Agreement, Note, Person, Talk } from '../../store/records.ts';
import { clip, escapeText, lastLines } from '../../text/escape.ts';
import { button, buttonRows, LONGEST_MESSAGE, type Screen, select } from '../components.ts';
import type { Reading } from '../reading.ts';
import { describePact, proposalButtons } from './pacts.ts';

/** Every line is quoted and escaped, so nothing in it can ping or pass for the bot's own words. */
export function quoteLines(text: string): string[] {
  return text
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .flatMap((line) => chunks([...(line || '\u200b')], 400).map((part) => `> ${escapeText(part.join(''))}`));
}

function noteLines(reading: Reading, notes: readonly Pick<Note, 'seat' | 'text'>[]): string[] {
  return notes.flatMap(({ seat, text }) => [reading.player(seat), ...quoteLines(text)]);
}

function whereIs({ say }: Reading, talk: Talk, person: Person): string {
  if (talk.form === 'thread' && talk.threadId) return `<#${talk.threadId}>`;
  return say(person.dms === 'on' ? 'talks.in-dms' : 'talks.in-panel');
}

function proposalsIn({ match }: Reading, talk: Talk): Agreement[] {
  return match.pacts.filter(({ talkId, status }) => talkId === talk.id && status === 'proposed');
}

export function talksScreen(reading: Reading, person: Person, form?: Talk['form']): Screen {
  const { match, say, viewer } = reading;
  const talks = talksOf(match, person.userId);
  const pacts = viewer === 'spectator' ? [] : pactsOf(match, viewer);
  const lines = talks.map((talk) =>
    say('talks.line', {
      players: reading.others(talk.members),
      where: whereIs(reading, talk, person),
      current: talk.form === 'dm' && person.talk === talkKey(match, talk),
      unread: talk.unread.some((seat) => seat === viewer),
    }),
  );
  const guests = stillPlaying(match).filter((seat) => seat !== viewer);
  return {
    lines: [
      say('talks.title'),
      ...(lines.length > 0 ? lines : [say('talks.none')]),
      ...(pacts.length > 0 ? [say('talks.pacts'), ...pacts.map((pact) => describePact(reading, pact))] : []),
    ],
    rows: [
      ...select(
        say('talks.new'),
        ['invite', match.id, form ?? ''],
        guests.map((seat) => ({ label: reading.player(seat, 'label'), value: String(seat) })),
        guests.length,
      ),
      ...select(
        say('talks.open'),
        ['talk', match.id],
        talks.map(({ id, members }) => ({ label: reading.others(members, 'label'), value: String(id) })),
      ),
      ...select(
        say('talks.manage'),
        ['pact', match.id],
        pacts.map((pact) => ({
          label: reading.others(pact.members, 'label'),
          hint: describePact(reading, pact, 'label'),
          value: String(pact.id),
        })),
      ),
      ...buttonRows(button(say('button.back'), ['play', match.id])),
    ],
  };
}

export function talkScreen(reading: Reading, talk: Talk, person: Person, notes: readonly Note[]): Screen {
  const { match, say, box } = reading;
  const proposals = proposalsIn(reading, talk).slice(-2);
  const number = (at: number): string => (proposals.length > 1 ? `${at + 1}. ` : '');
  const head = say('talk.title', { players: reading.others(talk.members), where: whereIs(reading, talk, person) });
  const foot = [
    ...proposals.map((pact, at) => number(at) + clip(say('pact.pending', { pact: describePact(reading, pact) }), 450)),
    `-# ${say('talk.how')}`,
  ];
  const elsewhere = talk.form === 'dm' && person.dms === 'on' && person.talk !== talkKey(match, talk);
  return {
    lines: [
      head,
      ...lastLines(noteLines(reading, notes), LONGEST_MESSAGE - [head, ...foot, ''].join('\n').length),
      ...foot,
    ],
    rows: [
      ...proposals.flatMap((pact, at) => proposalButtons(reading, pact, number(at))),
      ...buttonRows(
        box.pacts && button(say('pact.propose'), ['draft', match.id, talk.id], 'primary'),
        elsewhere && button(say('talk.here'), ['here', talkKey(match, talk)]),
        button(say('talk.leave'), ['quit', match.id, talk.id], 'danger'),
        button(say('button.back'), ['talks', match.id]),
      ),
    ],
  };
}
