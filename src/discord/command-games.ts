// Which games a command is for: what its description says of them, and what is said where it is used in another.
import { GAMES } from '../games/index.ts';
import type { GameModule } from '../games/module.ts';
import type { Match } from '../store/records.ts';
import { clip } from '../text/escape.ts';
import { type Language, listOf } from '../text/language.ts';
import { Phrasebook } from '../text/phrasebook.ts';

const LONGEST_DESCRIPTION = 100;

const words = new Phrasebook<'all' | 'tables'>({
  en: { all: 'All games', tables: 'Table games' },
  fr: { all: 'Tous les jeux', tables: 'Jeux de figurines' },
});

export function gamesWith(verb: string): GameModule[] {
  return GAMES.filter(({ rules }) => rules.verbs.includes(verb));
}

/** Those that are played with a tape measure, and so have an umpire's hand. */
export const TABLE_GAMES = gamesWith('umpire');

function titlesOf(games: readonly GameModule[], language: Language): string[] {
  return games.map(({ cover }) => cover(language).title);
}

function headingOf(games: readonly GameModule[], language: Language): string {
  const are = (others: readonly GameModule[]): boolean =>
    games.length === others.length && others.every((game) => games.includes(game));
  if (are(GAMES)) return words.in(language)('all');
  return are(TABLE_GAMES) ? words.in(language)('tables') : titlesOf(games, language).join(', ');
}

export function describeFor(games: readonly GameModule[], language: Language, description: string): string {
  return clip(`${headingOf(games, language)} · ${description}`, LONGEST_DESCRIPTION);
}

/** The command belongs to other games than the one that it was typed for. */
export class WrongGame extends Error {
  constructor(
    readonly match: Match,
    private readonly games: readonly GameModule[],
  ) {
    super('wrong game');
  }

  titles(language: Language): string {
    return listOf(language, titlesOf(this.games, language));
  }
}

export function requireGame(match: Match, games: readonly GameModule[]): void {
  if (!games.some(({ rules }) => rules.id === match.game)) throw new WrongGame(match, games);
}
