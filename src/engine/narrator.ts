// What a game gives for its words and its pictures. All of it works from views, and so cannot leak.
import type { Language } from '../text/language.ts';
import type { Term } from '../text/names.ts';
import type { Action, Args, Decision, Seat, Value } from './decision.ts';
import type { Refusal, Result } from './game.ts';
import type { Alarm, Order } from './orders.ts';
import type { LibraryItems, Options } from './settings.ts';

export interface Label {
  readonly label: string;
  readonly hint?: string;
}

/** One argument of an action that is being put together. */
export interface Slot {
  readonly verb: string;
  readonly field: string;
  readonly given: Args;
}

export interface Labelled extends Label {
  readonly value: string;
}

/** An order in one tap, which the panel's questions would also reach. */
export interface Shortcut extends Label {
  readonly order: Order;
  /** It only begins an offered action, and the panel asks for the rest. */
  readonly isOpening?: boolean;
}

export interface ShortcutMenu {
  readonly question: string;
  /** The likeliest first. */
  readonly shortcuts: readonly Shortcut[];
}

/** Any legal place in two choices: how far east, then how far south. */
export interface Grid {
  /** Each has a legal place. */
  readonly columns: readonly number[];
  /** At most 25. */
  spots(column: number): readonly Labelled[];
  /** Every spot in one choice, from west to east, if 75 will do. A value is an intention, for the clerk to resolve. */
  all(): readonly Labelled[] | undefined;
}

/** A game's words that need no table. */
export interface Cover {
  readonly title: string;
  readonly pitch: string;
  /** The game in a minute. */
  readonly primer: string;
  /** What the report counts luck in. */
  readonly luck: string;
  /** Words a lobby's objection. Its facts may be users' text. */
  objection?(refusal: Refusal): string;
  /** Names a lobby setting or a standing order. A setting's words may depend on the others `chosen`. */
  setting(id: string, chosen?: Options): string;
  settingValue(id: string, value: string, chosen?: Options): Label;
}

/** A game's words about one view. */
export interface Narrator<Event = unknown> {
  headline(): string;
  /** For a game that has its own word for a round. */
  roundName?(round: number): string;
  /** With `everyRoll` off, a battle takes one line. */
  story(events: readonly Event[], everyRoll: boolean): string[];
  /** What the table waits for, said in public. */
  call(kind: string, players: string): string;
  prompt(decision: Decision, begun?: Action): string;
  /** What helps with the action that the player has begun, if any: its odds, say. */
  advice(begun?: Action): string[];
  verb(verb: string): string;
  question(slot: Slot): string;
  choice(slot: Slot, value: Value): Label;
  /** All that can be named for a field, legal or not, in every language. */
  vocabulary(field: string): Term<Value>[];
  /** What was typed for a field that takes more than names, in its shortest spelling. */
  read?(verb: string, field: string, text: string): Value | undefined;
  /** The orders in one line of either language, or why it cannot be read. It may refer to `earlier` ones. */
  readOrders?(line: string, earlier?: readonly Order[]): Result<Order[], string>;
  /** What the last of these orders could be refined into, such as itself under a condition. */
  refinements?(orders: readonly Order[]): Order[][];
  alarm?(alarm: Alarm): string;
  /** As it would be typed: `readOrders` gives it back. */
  spellOrder?(order: Order): string;
  /** A few lines that could be typed now. */
  sampleOrders?(decision: Decision): string[];
  /** The form of a line with a condition. */
  sampleCondition?(): string;
  /** What can be asked of several pieces at once. A value is the rest of their line of orders. */
  jointOrders?(verb: string, pieces: readonly Value[]): Labelled[];
  /** The most useful first, as the panel may lack room for all. */
  shortcuts?(decision: Decision, begun?: Action): ShortcutMenu[];
  /** For a field that takes a place. */
  grid?(slot: Slot): Grid | undefined;
  /** All there is to know of a piece. */
  card?(piece: Value): string[];
  /** Between two pieces or places. */
  measure?(from: Value, to: Value): string[];
  /** The stats that the umpire's hand can set, or the named values of one. */
  settable?(stat?: string): Term<string>[];
  refusal(refusal: Refusal): string;
  /** `withVictories` adds what `victories` says, where the lines lack it. */
  standings(withVictories?: boolean): string[];
  /** For each player who is still in: how near they are to each of their victories. */
  victories?(): string[];
  textBoard(lens?: Lens): string[];
}

/** A closer look at the table. */
export interface Lens {
  /** A place to zoom on. */
  readonly zoom?: Value;
  /** Where an action on that place would come from. */
  readonly from?: Value;
  readonly highlight?: Seat;
  /** An action to preview. */
  readonly begun?: Action;
  /** What the panel has already worked out about that action, as plain JSON, to spare the picture the same work. */
  readonly foreseen?: unknown;
  /** The clerk's traces of orders that are still to be confirmed. */
  readonly planned?: readonly unknown[];
  /** The places that a pact names, which are all that the picture is about. */
  readonly named?: readonly string[];
  /** The whole table, where the picture would frame the action. */
  readonly whole?: boolean;
  /** The picture will be brought down to so many pixels, and may as well be drawn so. */
  readonly width?: number;
}

export interface Scene<View = unknown, Event = unknown> {
  readonly view: View;
  /** What the picture should show as having just happened. */
  readonly events: readonly Event[];
  readonly names: readonly string[];
  readonly language: Language;
  readonly library?: LibraryItems;
  readonly lens?: Lens;
}
