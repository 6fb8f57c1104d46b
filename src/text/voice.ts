import type { Language } from './language.ts';

/** How names are written where some words are going: a message, a label or a picture. */
export interface Voice {
  readonly language: Language;
  player(seat: number): string;
  /** The seat's emoji, where one can be shown. */
  emblem(seat: number): string;
  /** Text that came from a user, made safe. */
  literal(text: string): string;
}

/** For plain text: no emblem, and nothing escaped. Without `player`, a seat goes by its number. */
export function plainVoice(language: Language, player: Voice['player'] = String): Voice {
  return { language, player, emblem: () => '', literal: String };
}
