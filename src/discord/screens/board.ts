import type { Lens } from '../../games/box.ts';
import type { Host } from '../../host/host.ts';
import { clip } from '../../text/escape.ts';
import { workshop } from '../../workshop/workshop.ts';
import type { Attachment } from '../components.ts';
import type { Reading } from '../reading.ts';

const LONGEST_ALT_TEXT = 1024;

export async function pictureOf(
  host: Host,
  reading: Reading,
  events: readonly unknown[],
  lens?: Lens,
  /** Given where someone is waiting for it. */
  wanted?: () => boolean,
): Promise<Attachment> {
  const { match, view, language, cover, say } = reading;
  const names = match.players.map(({ name }) => name);
  const scene = { view, events, language, names, lens, stock: await host.stockOf(match) };
  const data = Buffer.from(await workshop.draw({ game: match.game, scene }, wanted));
  const narrator = reading.narrator('label');
  const details = [...(lens?.zoom === undefined ? narrator.standings() : []), ...narrator.textBoard(lens)].join('. ');
  return {
    name: 'board.png',
    data,
    description: clip(
      say('board.alt', { title: cover.title, headline: narrator.headline(), details }),
      LONGEST_ALT_TEXT,
    ),
  };
}
