// A table game's clerk, who knows its choices by their names in every language.

import type { Game } from '../../engine/game.ts';
import type { Clerk } from '../../engine/orders.ts';
import { LANGUAGES } from '../../text/language.ts';
import { plainVoice } from '../../text/voice.ts';
import { clerkOf, type Office } from '../orders/clerk.ts';
import type { StateOf, TableSpec, ViewOf } from '../spec.ts';
import { tableNarrator } from './narrator.ts';
import type { TableScript } from './script.ts';

export function tableClerk<S extends TableSpec, Key extends string>(
  script: TableScript<S, Key>,
  game: Pick<Game<StateOf<S>, ViewOf<S>, unknown>, 'apply'>,
): Clerk<ViewOf<S>> {
  const { planner, drill, placing } = script;
  const namesOf: Office['namesOf'] = (view, slot, value) =>
    LANGUAGES.map((language) => tableNarrator(script, view, plainVoice(language)).choice(slot, value).label);
  return clerkOf({ game, planner, drill, placing, namesOf } as Office);
}
