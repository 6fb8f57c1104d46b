export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Something said in every language, so that a missing translation does not compile. */
export type Translated<Text = string> = Readonly<Record<Language, Text>>;

/** From a locale such as `fr` or `en-GB`. */
export function languageOf(locale: string | null | undefined): Language {
  return LANGUAGES.find((language) => locale?.startsWith(language)) ?? 'en';
}

export function listOf(language: Language, items: readonly string[]): string {
  return new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(items);
}
