import { command, option, PICKED } from '../src/discord/command.ts';
import { requireGame, TABLE_GAMES } from '../src/discord/command-games.ts';
import { readName, suggestPlaces } from '../src/discord/typed.ts';
import { must } from '../src/engine/lists.ts';

export const measure = command({
  wording: {
    en: ['measure', 'Measure between two pieces or places'],
    fr: ['mesurer', 'Mesurer entre deux pièces ou deux endroits'],
  },
  options: [
    option(
      'text',
      { en: ['from', 'A piece, a square or a point'], fr: ['depuis', 'Une pièce, une case ou un point'] },
      PICKED,
    ),
    option('text', { en: ['to', 'Another'], fr: ['vers', 'Un autre'] }, PICKED),
  ],
  games: TABLE_GAMES,
  suggest: suggestPlaces,
  async run(exchange) {
    const presenter = exchange.present(await exchange.match());
    requireGame(presenter.match, TABLE_GAMES);
    const tape = must(presenter.narrator().measure, 'tape measure');
    const end = (name: string): string | number =>
      readName(exchange, presenter, 'territory', exchange.typed.text(name) ?? '');
    const path = presenter.narrator('bare').read?.('measure', 'to', exchange.typed.text('to') ?? '');
    await exchange.show({ lines: tape(end('from'), path ?? end('to')) });
  },
});
