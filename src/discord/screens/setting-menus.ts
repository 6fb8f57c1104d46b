// One setting as a select: of a lobby, a club, a season, or a standing order.

import { PACES } from '../../host/clocks/pace.ts';
import { LANGUAGES, type Language } from '../../text/language.ts';
import type { Say } from '../../text/phrasebook.ts';
import { type Address, folded, type Option, type Row, select } from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { PACE_NAMES, type Phrase, paceText, phrases } from '../words/phrases.ts';

export interface Control {
  readonly id: string;
  readonly name: string;
  readonly hint?: string;
  /** The default first. */
  readonly options: readonly Option[];
}

/** A closed select shows only its chosen option, so each option names the setting too. */
export function namedOptions(say: Say<Phrase>, setting: string, options: readonly Option[]): Option[] {
  return options.map((option) => ({ ...option, label: say('lobby.setting', { setting, value: option.label }) }));
}

/** The setting's id joins the address. */
export function controlRow(
  { say }: Presenter,
  address: Address,
  { id, name, options }: Control,
  window?: string,
): Row[] {
  return select(name, [...address, id], folded(say, namedOptions(say, name, options), window));
}

/** The usual paces, and the chosen one if it was typed. */
export function paceOptions(language: Language, chosen: number | null | undefined): Option[] {
  const usual = PACE_NAMES.map((value) => ({
    label: paceText(language, PACES[value]),
    value,
    chosen: PACES[value] === chosen,
  }));
  if (chosen === undefined || usual.some((option) => option.chosen)) return usual;
  return [...usual, { label: paceText(language, chosen), value: `${chosen}ms`, chosen: true }];
}

export function languageOptions(chosen: Language | undefined): Option[] {
  return LANGUAGES.map((value) => ({ label: phrases.in(value)('language.name'), value, chosen: value === chosen }));
}

export function describe({ say }: Presenter, { name, options }: Control): string {
  return say('lobby.setting', { setting: name, value: options.find(({ chosen }) => chosen)?.label ?? '' });
}
