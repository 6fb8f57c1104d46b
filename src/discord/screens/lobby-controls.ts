// All that a lobby can choose, in the order in which it is shown.

import type { Label } from '../../engine/narrator.ts';
import { type Options, resolveOptions } from '../../engine/settings.ts';
import { escapeText } from '../../text/escape.ts';
import type { Presenter } from '../presenter.ts';
import { timingControls } from './clocks.ts';
import { customControls } from './customs.ts';
import { type Control, describe, languageOptions, paceOptions } from './setting-menus.ts';

/** How many of a game's own settings are on the lobby itself. */
export const UP_FRONT = 2;

export function labelOf({ match, cover, say }: Presenter, setting: string, value: string, chosen?: Options): Label {
  const item = match.library.find(({ id }) => id === value);
  return item ? { label: item.name, hint: say('library.own') } : cover.settingValue(setting, value, chosen);
}

export function controlsOf(presenter: Presenter): Control[] {
  const { match, module, cover, say, language } = presenter;
  const chosen = resolveOptions(module.rules.settings, match.options, match.library);
  const own = module.rules.settings.map(({ id, values }) => ({
    id,
    name: cover.setting(id, chosen),
    options: values(chosen, match.library).map((value) => ({
      ...labelOf(presenter, id, value, chosen),
      value,
      chosen: chosen[id] === value,
    })),
  }));
  return [
    ...own.slice(0, UP_FRONT),
    { id: 'pace', name: say('pace'), options: paceOptions(language, match.pace) },
    { id: 'language', name: say('language'), options: languageOptions(match.language) },
    ...own.slice(UP_FRONT),
    ...customControls(presenter),
    ...timingControls(presenter),
  ].filter(({ options }) => options.length > 0);
}

/** Those that are on the lobby itself. */
export function frontOf(controls: readonly Control[]): Control[] {
  return controls.slice(
    0,
    controls.findIndex(({ id }) => id === 'language'),
  );
}

/** The settings that a lobby shows, and those of the others that are not at their default. */
export function choicesLine(presenter: Presenter, controls: readonly Control[] = controlsOf(presenter)): string {
  const front = frontOf(controls);
  const altered = controls.slice(front.length + 1).filter(({ options }) => !options[0]?.chosen);
  return `-# ${[...front, ...altered].map((control) => escapeText(describe(presenter, control))).join(' · ')}`;
}
