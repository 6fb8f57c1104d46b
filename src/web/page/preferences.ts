import { LANGUAGES, type Language } from '../../text/language.ts';
import { keep, recall } from './storage.ts';

const DARK = matchMedia('(prefers-color-scheme: dark)');
const STILL = matchMedia('(prefers-reduced-motion: reduce)');

/** The reader's choices, which start as their browser's. */
export class Preferences {
  private chosenLanguage = LANGUAGES.find((language) => language === recall('language'));
  private chosenDark = recall<boolean>('dark');

  constructor(private readonly onChange: () => void) {
    DARK.addEventListener('change', onChange);
  }

  get isDark(): boolean {
    return this.chosenDark ?? DARK.matches;
  }

  get isStill(): boolean {
    return STILL.matches;
  }

  /** `usual` is for a browser that speaks none of ours. */
  language(usual: Language): Language {
    const spoken = navigator.languages.flatMap((locale) => LANGUAGES.filter((each) => locale.startsWith(each)));
    return this.chosenLanguage ?? spoken[0] ?? usual;
  }

  speak(language: Language): void {
    this.chosenLanguage = language;
    keep('language', language);
    this.onChange();
  }

  darken(isDark: boolean): void {
    this.chosenDark = isDark === DARK.matches ? undefined : isDark;
    keep('dark', this.chosenDark);
    this.onChange();
  }
}
