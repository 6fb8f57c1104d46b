export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Something said in every language, so that a missing translation does not compile. */
export type Translated<Text = string> = Readonly<Record<Language, Text>>;

export function translated<Text>(make: (language: Language) => Text): Translated<Text> {
  return { en: make('en'), fr: make('fr') };
}

/** From a locale such as `fr` or `en-GB`. */
export function languageOf(locale: string | null | undefined): Language {
  return LANGUAGES.find((language) => locale?.startsWith(language)) ?? 'en';
}

const LISTS: Translated<Intl.ListFormat> = { en: new Intl.ListFormat('en-GB'), fr: new Intl.ListFormat('fr') };

export function listOf(language: Language, items: readonly string[]): string {
  return LISTS[language].format(items);
}

const ALTERNATIVES: Translated<Intl.ListFormat> = {
  en: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
  fr: new Intl.ListFormat('fr', { type: 'disjunction' }),
};

export function alternativesOf(language: Language, items: readonly string[]): string {
  return ALTERNATIVES[language].format(items);
}

const decimals = new Map<string, Intl.NumberFormat>();

/** `toLocaleString` would build its format again for each number. */
export function decimalText(language: Language, value: number, maximumFractionDigits: number): string {
  const key = `${language} ${maximumFractionDigits}`;
  const format = decimals.get(key) ?? new Intl.NumberFormat(language, { maximumFractionDigits });
  decimals.set(key, format);
  return format.format(value);
}

function percents(minimumFractionDigits: number): Translated<Intl.NumberFormat> {
  const format = { style: 'percent', minimumFractionDigits } as const;
  return translated((language) => new Intl.NumberFormat(language, format));
}

const WHOLES = percents(0);
const TENTHS = percents(1);

/** To a tenth of a percent, and never certain unless it is. */
export function chanceText(language: Language, chance: number): string {
  const percent = (share: number): string => (share % 1 ? TENTHS : WHOLES)[language].format(share);
  if (chance > 0.9995 && chance < 1 - 1e-12) return `>${percent(0.999)}`;
  return chance > 0 && chance < 0.0005 ? `<${percent(0.001)}` : percent(Math.round(chance * 1000) / 1000);
}
