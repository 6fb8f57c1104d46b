// What a table game's script gives both to the host and to a browser.

import type { Game } from '../engine/game.ts';
import type { Narrator } from '../engine/narrator.ts';
import type { EventOf, StateOf, TableSpec, ViewOf } from '../tabletop/spec.ts';
import { tableClerk } from '../tabletop/words/clerk.ts';
import { tableCover } from '../tabletop/words/cover.ts';
import { tableNarrator } from '../tabletop/words/narrator.ts';
import type { TableScript } from '../tabletop/words/script.ts';
import type { GameModule } from './module.ts';

export type TableModule<S extends TableSpec> = GameModule<StateOf<S>, ViewOf<S>, EventOf<S>>;
export type Worded = 'clerk' | 'cover' | 'narrator';

export function tableWords<S extends TableSpec, Key extends string>(
  script: TableScript<S, Key>,
  rules: Pick<Game<StateOf<S>, ViewOf<S>, unknown>, 'apply'>,
): Required<Pick<TableModule<S>, Worded>> {
  return {
    clerk: tableClerk(script, rules),
    cover: (language) => tableCover(script.phrases, language),
    narrator: (view, voice) => tableNarrator(script, view, voice) as Narrator<EventOf<S>>,
  };
}
