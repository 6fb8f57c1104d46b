// A table game's module: its own parts, and all that follows from its script and its painter.

import type { Painter } from '../tabletop/picture/likeness.ts';
import { tableLens } from '../tabletop/picture/preview.ts';
import { drawTable } from '../tabletop/picture/table.ts';
import type { TableSpec, ViewOf } from '../tabletop/spec.ts';
import type { TableScript } from '../tabletop/words/script.ts';
import { type TableModule, tableWords, type Worded } from './table-words.ts';

export function tableModule<S extends TableSpec, Key extends string>(
  script: TableScript<S, Key>,
  painter: Painter<ViewOf<S>>,
  own: Omit<TableModule<S>, Worded | 'draw' | 'closeUp'>,
): TableModule<S> {
  return {
    ...own,
    ...tableWords(script, own.rules),
    draw: (scene) => drawTable(script, painter, scene),
    closeUp: (view, begun) => tableLens(script.planner, view, begun),
  };
}
