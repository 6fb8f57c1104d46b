import type { Game } from '../engine/game.ts';
import type { OpenBoard } from '../picture/board.ts';
import type { GameModule } from './module.ts';

/**
 * What a browser loads of a game: the `kit` that its `board/index.ts` exports. A game without that file has its whole
 * module loaded, and its picture for a board.
 */
export interface Kit<State = unknown, View = unknown, Event = unknown>
  extends Pick<GameModule<State, View, Event>, 'cover' | 'narrator' | 'clerk' | 'orders' | 'reveals'> {
  readonly rules: Pick<Game<State, View, Event>, 'id' | 'decisions' | 'apply' | 'view' | 'progress' | 'imagine'>;
  /** Its scenes need the match's maps or forces, which are then fetched. */
  readonly usesLibrary?: boolean;
  readonly openBoard: OpenBoard<View, Event>;
}
