// What a table game tells its live board, beyond what it tells its words and its picture.
import type { Value } from '../../engine/decision.ts';
import type { Game } from '../../engine/game.ts';
import type { Slot } from '../../engine/narrator.ts';
import type { Clerk } from '../../engine/orders.ts';
import type { Die } from '../../picture/board.ts';
import type { Phrasebook } from '../../text/phrasebook.ts';
import type { Drill } from '../orders/drill.ts';
import type { Painter } from '../picture/likeness.ts';
import type { Base } from '../point.ts';
import type { Planner } from '../sketch.ts';
import type { Event, State, Table, View } from '../table.ts';

/** How far a piece's middle can go. */
export interface Pace {
  readonly most: number;
  /** How far it must go. */
  readonly least?: number;
  /** Its sharpest turn to either side, if it cannot turn as it likes. */
  readonly turn?: number;
}

export interface Parts<Seen extends View = View, Told = Event> {
  /** Each of its gaits or speeds that matters now, the slowest first. */
  paces(view: Seen, tag: number): readonly Pace[];
  /** Of its weapons, from the edge of its bases. */
  ranges(view: Seen, tag: number): readonly number[];
  /** How near to it an enemy is in danger, edge to edge; 0 if it threatens nobody. */
  menace(view: Seen, tag: number): number;
  /** Where a choice that is no piece can be tapped, such as an edge of the table. */
  spotOf?(view: Seen, slot: Slot, value: Value): Base | undefined;
  /** The dice that an event shows. */
  dice(event: Told): readonly Die[];
  /** How far apart a unit's models may stand, in a game where each can be given its post. */
  readonly coherency?: number;
  /** The verb of a piece that is dragged off the table. */
  readonly leaving?: string;
}

/** All that the board has of one game, whose own types it has no need of. */
export interface Outfit {
  readonly game: Pick<Game<State<Table, unknown>, unknown, Event>, 'apply'>;
  readonly planner: Planner<View>;
  readonly drill: Drill;
  /** The verbs whose `to` is a place. */
  readonly placing: readonly string[];
  readonly unit: 'cm' | 'in';
  readonly phrases: Phrasebook<string>;
  readonly clerk: Clerk<View>;
  readonly painter: Painter<View>;
  readonly parts: Parts;
}
