// A table game in a browser.

import { tableBoard } from '../tabletop/board/board.ts';
import type { Parts } from '../tabletop/board/parts.ts';
import type { Painter } from '../tabletop/picture/likeness.ts';
import type { EventOf, StateOf, TableSpec, ViewOf } from '../tabletop/spec.ts';
import type { TableScript } from '../tabletop/words/script.ts';
import type { Kit } from './kit.ts';
import { tableWords } from './table-words.ts';

type TableKit<S extends TableSpec> = Kit<StateOf<S>, ViewOf<S>, EventOf<S>>;

export function tableKit<S extends TableSpec, Key extends string>(
  script: TableScript<S, Key>,
  painter: Painter<ViewOf<S>>,
  parts: Parts<ViewOf<S>, EventOf<S>>,
  own: Pick<TableKit<S>, 'rules' | 'orders' | 'reveals'>,
): TableKit<S> {
  const words = tableWords(script, own.rules);
  return { ...own, ...words, openBoard: tableBoard(script, { game: own.rules, clerk: words.clerk, painter, parts }) };
}
