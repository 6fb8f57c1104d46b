import { encodePng } from '../../picture/png.ts';
import { clip } from '../../text/escape.ts';
import type { Attachment } from '../components.ts';
import type { Reading } from '../reading.ts';

const LONGEST_ALT_TEXT = 1024;

export async function pictureOf(reading: Reading, events: readonly unknown[]): Promise<Attachment> {
  const { box, match, view, language, cover, say } = reading;
  const canvas = box.draw({ view, events, language, names: match.players.map(({ name }) => name) });
  const narrator = reading.narrator('label');
  const details = [...narrator.standings(), ...narrator.textBoard()].join('. ');
  return {
    name: 'board.png',
    data: encodePng(canvas),
    description: clip(
      say('board.alt', { title: cover.title, headline: narrator.headline(), details }),
      LONGEST_ALT_TEXT,
    ),
  };
}
