// A person's private notes on a game. They are theirs, not their seat's.
import { decline } from '../../host/declined.ts';
import { seated } from '../../host/match/queries.ts';
import { quoteLines } from '../../text/quote.ts';
import { button, buttonRows } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { textInput } from '../forms.ts';
import type { Presenter } from '../presenter.ts';

/** In characters, so that they fit in a message. */
const LONGEST_NOTES = 1500;

async function openNotepad(exchange: Exchange, matchId?: string): Promise<[Presenter, string]> {
  const { host, actor } = exchange;
  const match = await exchange.match(matchId);
  seated(match, actor.personId);
  return [exchange.present(match), await host.store.participants.notepad(match.id, actor.personId)];
}

function show(exchange: Exchange, { match, say, cover, channel }: Presenter, notes: string): Promise<void> {
  return exchange.show({
    lines: [
      say('notepad.title', { title: cover.title, channel }),
      ...(notes ? quoteLines(notes) : [say('notepad.empty')]),
    ],
    rows: buttonRows(
      button(say('notepad.edit'), ['notes-form', match.id], 'primary'),
      button(say('button.back'), ['status', match.id]),
    ),
  });
}

export const notepadRoutes: Record<string, Route> = {
  notes: async (exchange, [matchId]) => show(exchange, ...(await openNotepad(exchange, matchId))),
  async 'notes-form'(exchange, [matchId]) {
    const [{ match, say, cover }, value] = await openNotepad(exchange, matchId);
    const question = { id: 'notes', label: say('notepad.form'), value, isLong: true, isOptional: true };
    const parts = [textInput({ ...question, longest: LONGEST_NOTES })];
    await exchange.form({ title: cover.title, address: ['notes-written', match.id], parts });
  },
  async 'notes-written'(exchange, [matchId]) {
    const [presenter] = await openNotepad(exchange, matchId);
    // PostgreSQL stores no NUL.
    const notes = exchange.answers.text('notes')?.replaceAll('\0', '') ?? '';
    if ([...notes].length > LONGEST_NOTES) decline('too-long', { max: LONGEST_NOTES });
    await exchange.host.store.participants.writeNotepad(presenter.match.id, exchange.actor.personId, notes);
    await show(exchange, presenter, notes);
  },
};
