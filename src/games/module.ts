// All that the host knows of a game. Everything here but the rules works from views, and so cannot leak.

import type { Coach } from '../engine/coach.ts';
import type { Action, Decision, Seat } from '../engine/decision.ts';
import type { Dice } from '../engine/dice.ts';
import type { Game, Level } from '../engine/game.ts';
import type { Tutorial } from '../engine/lesson.ts';
import type { Cover, Lens, Narrator, Scene } from '../engine/narrator.ts';
import type { Clerk } from '../engine/orders.ts';
import type { Duty, Pact } from '../engine/pact.ts';
import type { Item, Options } from '../engine/settings.ts';
import type { VersionChain } from '../engine/versions.ts';
import type { Remark } from '../files/remarks.ts';
import type { DecodedFile } from '../files/upload.ts';
import type { Canvas } from '../picture/canvas.ts';
import type { Language } from '../text/language.ts';
import type { Voice } from '../text/voice.ts';
import type { ForceBuilder } from './builder.ts';
import type { CampaignRules } from './campaign.ts';
import type { Character } from './character.ts';
import type { ForceEditor } from './editor.ts';
import type { MapEditor } from './map-editor.ts';
import type { Bargain, PactRules } from './pacts.ts';
import type { Terrain } from './terrain.ts';

/** An answer given in advance to some kinds of decision. */
export interface StandingOrder {
  readonly id: string;
  readonly kinds: readonly string[];
  /** The default first. */
  readonly values: readonly string[];
  /** Offered on the question itself, as "always answer so". */
  readonly shortcuts: readonly string[];
}

/** A computer player. It remembers nothing, so a restart loses nothing. */
export interface ComputerPlayer<View = unknown> {
  /** A reaction must be quick, as it is answered inside the other player's transaction. */
  choose(view: View, decision: Decision, level: Level, random: Dice): Action;
  /** Without one, it keeps every pact, proposes none, and signs those that it `accepts`. */
  readonly character?: Character<View>;
  /** `duties` are what it owes already. */
  accepts?(view: View, seat: Seat, bargain: Bargain, duties: readonly Duty[]): boolean;
  /** For simulations: the action that deals out the roles in their `draw`th way, where players choose them. */
  cast?(view: View, draw: number): Action | undefined;
}

/** What a roll gave a player, and what it gives on average. */
export interface Fortune {
  readonly seat: Seat;
  readonly got: number;
  readonly expected: number;
}

export interface Chronicle<View = unknown, Event = unknown> {
  strength(view: View, seat: Seat): number;
  /** Ranks the seats still playing that have not won: the higher first, by the first figure that differs. Else they tie. */
  merit?(view: View, seat: Seat): number[];
  /** Where a side can win without one of its players: whether the seat gave up before then, and so has no share in it. */
  hasGivenUp?(view: View, seat: Seat): boolean;
  fortunes(event: Event): Fortune[];
  /** Whether any turn has its like, such as a card that is drawn, so that it is never quoted as what decided a game. */
  isRoutine?(event: Event): boolean;
  role(view: View, seat: Seat): string;
}

export type ItemKind = 'map' | 'force' | 'layout' | 'set-up';

/** A player's file, read. */
export interface Imported extends Omit<Item, 'id'> {
  readonly kind: ItemKind;
  /** What `arbitre check` and the library's list say of it. */
  readonly figures: Readonly<Record<string, number>>;
  readonly warnings: readonly Remark[];
  /** Each special rule of each of a force's units, with our reading in English. */
  readonly rules?: readonly Readonly<Record<'unit' | 'name' | 'source' | 'status' | 'reading', string>>[];
}

/** An item as another server's library stored it, which nothing has checked. */
export interface Foreign {
  readonly kind: string;
  readonly name: string;
  readonly content?: unknown;
}

/** A game's part of the library. */
export interface Importer {
  /** Undefined if the file is not for this game. Throws `Unreadable` if it is, but cannot be used. */
  read(decoded: DecodedFile, picture?: Uint8Array): Imported | undefined | Promise<Imported | undefined>;
  /** Undefined if the game has none of that kind. Throws `Unreadable`. */
  adopt(item: Foreign): Imported | undefined;
  preview(item: Item, language: Language): Canvas;
}

/** What a season needs to know of a game, whose chief role goes to the first seat. */
export interface SeasonRules<View = unknown> {
  /** If left out, the fewest that it takes. */
  readonly tableSize?: number;
  readonly preselected?: Options;
  /** Settings that stay on their defaults, as they would undo the rotation of roles. */
  readonly reserved?: readonly string[];
  /** Judges a game that is out of time: the higher leads, by the first figure that differs. If left out, its `merit`. */
  lead?(view: View, seat: Seat): number[];
}

export interface GameModule<State = unknown, View = unknown, Event = unknown> {
  readonly rules: Game<State, View, Event>;
  readonly versions: VersionChain;
  /** What a new lobby has chosen, where that is not a setting's default. */
  readonly preselected?: Options;
  readonly orders: readonly StandingOrder[];
  readonly clerk?: Clerk<View>;
  readonly pacts?: PactRules<View, Event>;
  readonly campaign?: CampaignRules<View>;
  readonly season?: SeasonRules<View>;
  readonly computerPlayer: ComputerPlayer<View>;
  /** Plays `normal-1` when asked for `normal`, and `hard-1` for `hard`. Without one, the computer player does. */
  readonly yardstick?: Pick<ComputerPlayer<View>, 'choose'>;
  readonly chronicle: Chronicle<View, Event>;
  /** Without one, advice is the computer's move, and winning chances go by the chronicle's strength. */
  readonly coach?: Coach<View, Event>;
  /** The guided first game of `/help`. */
  readonly tutorial?: Tutorial<State>;
  /** For `/odds`. Several numbers of defenders are allies. */
  odds?(language: Language, attackers: number, defenders: readonly number[]): string[];
  /**
   * What a seat's orders and pacts answer; undefined to ask the player. With `isAway`, asking would have them called
   * back while another person is at the table.
   */
  answer(view: View, decision: Decision, orders: Options, pacts: readonly Pact[], isAway?: boolean): Action | undefined;
  /** Where a quick start does not leave a question of the set-up to the computer: its action, or to ask the player. */
  quickStart?(view: View): Action | 'ask' | undefined;
  /** Whether its rules can take so long over one tap that they must run off the event loop. */
  isLarge?(state: State): boolean;
  /** Whether an event tells something that undoing could not take back. */
  reveals(event: Event): boolean;
  cover(language: Language): Cover;
  narrator(view: View, voice: Voice): Narrator<Event>;
  draw(scene: Scene<View, Event>): Canvas;
  /** The pictures of a turn's message, the main one first. At most four. */
  lenses?(view: View, events: readonly Event[]): Lens[];
  /** The close-up for a player's panel, given the action that they have begun, if any. */
  closeUp?(view: View, begun?: Action): Lens | undefined;
  /** A spreadsheet to fill in, as a file of the package. */
  readonly template?: string;
  readonly editor?: ForceEditor;
  readonly builder?: ForceBuilder;
  readonly terrain?: Terrain;
  mapEditor?(): Promise<MapEditor>;
  /** Loaded on demand, as readers are heavy. */
  importer?(): Promise<Importer>;
}
