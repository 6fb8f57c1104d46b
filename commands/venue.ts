// The options with which a game is asked for: which one, at what pace, and in what language.
import { type CommandOption, option, type Typing, type Wording } from '../src/discord/command.ts';
import type { Option } from '../src/discord/components.ts';
import type { Visit } from '../src/discord/visit.ts';
import { PACE_NAMES } from '../src/discord/words/phrases.ts';
import { GAMES } from '../src/games/index.ts';
import type { GameModule } from '../src/games/module.ts';
import { readPace } from '../src/host/clocks/pace.ts';
import { decline } from '../src/host/declined.ts';
import { type Language, languageOf, type Translated, translated } from '../src/text/language.ts';
import { identify, suggest } from '../src/text/names.ts';

export const PACE = {
  en: ['pace', 'Time for a turn: live, daily, relaxed, none, or such as 36h'],
  fr: ['rythme', 'Temps par tour : direct, quotidien, tranquille, aucun, ou par exemple 2 jours'],
} as const;

/** As the choices of an option. */
export function titlesOf(games: readonly GameModule[]): Record<string, Translated> {
  return Object.fromEntries(
    games.map(({ rules, cover }) => [rules.id, translated((language) => cover(language).title)]),
  );
}

export const TITLES = titlesOf(GAMES);

export async function suggestPaces({ interaction, say }: Typing): Promise<Option[]> {
  const terms = PACE_NAMES.map((value) => ({
    value: { label: say(`pace.${value}`), value },
    names: [value, say(`pace.${value}`)],
  }));
  const typed = interaction.options.getFocused();
  return /\d/.test(typed) ? [] : suggest(typed, terms);
}

export function readGame(text: string): string {
  const terms = Object.entries(TITLES).map(([value, { en, fr }]) => ({ value, names: [value, en, fr] }));
  const found = identify(text, terms);
  return found.kind === 'sure' ? found.value : decline('unknown-game', { text, names: Object.keys(TITLES).join(', ') });
}

export const GAME = option(
  'text',
  { en: ['game', 'Which game'], fr: ['jeu', 'Quel jeu'] },
  { required: true, choices: TITLES },
);

export function languageOption(wording: Wording): CommandOption {
  const choices = { en: { en: 'English', fr: 'English' }, fr: { en: 'Français', fr: 'Français' } };
  return option('text', wording, { choices });
}

export function typedGame({ typed }: Visit): string {
  return readGame(typed.text('game') ?? '');
}

/** Undefined where it is left out, and null for no clock. */
export function typedPace({ typed }: Visit): number | null | undefined {
  const text = typed.text('pace');
  return text === undefined ? undefined : readPace(text);
}

export function typedLanguage({ typed }: Visit): Language | undefined {
  const text = typed.text('language');
  return text === undefined ? undefined : languageOf(text);
}
