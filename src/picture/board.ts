// What a game gives for its live board, and what the page gives it in return. The page knows no rules: it owns the
// camera, the panel and the connection, and reports gestures. A board knows no DOM: it draws, and says what they mean.
import type { Action, Decision } from '../engine/decision.ts';
import type { Refusal } from '../engine/game.ts';
import type { Narrator, Scene } from '../engine/narrator.ts';
import type { Order } from '../engine/orders.ts';
import type { Context } from './canvas.ts';
import type { Point, Rect } from './plane.ts';

/** A view, and what its viewer must decide in it. */
export interface Standpoint<View = unknown, Event = unknown> {
  readonly view: View;
  /** None for a spectator, out of turn, or during a replay. */
  readonly decision?: Decision;
  /** It writes names plainly, for a canvas. */
  readonly narrator: Narrator<Event>;
  /** Why the rules would refuse an action here. It rolls none of the game's dice. */
  check(action: Action): Refusal | undefined;
}

/** A few words over the board, which screen readers also get. They may have a narrator's markup. */
export interface Caption {
  readonly text: string;
  readonly isRefusal?: boolean;
}

/** The page, as a board sees it. Its properties are always current, and keep their identity until they change. */
export interface Desk<View = unknown, Event = unknown> {
  /** Its events are the latest chapter's. */
  readonly scene: Scene<View, Event>;
  readonly now: Standpoint<View, Event>;
  /** The action that is being put together, on the board or on the panel. */
  readonly begun: Action | undefined;
  /** The orders that are written, and wait for the panel's Confirm. */
  readonly plan: readonly Order[];
  readonly isDark: boolean;
  /** The table as these orders would leave it, as far as that is certain and the question stays the same. */
  after(orders: readonly Order[]): Standpoint<View, Event>;
  /** Shows an action on the panel, with its next question or its Confirm. Nothing is played. Undefined drops it. */
  begin(action: Action | undefined): void;
  /** Plays a whole action at once. */
  play(action: Action): void;
  /** Replaces the plan. */
  write(orders: readonly Order[]): void;
  /** Plays the plan, in one request. Its orders wait on the server through other players' reactions. */
  confirm(): void;
  /** Asks for another drawing. */
  redraw(): void;
  /** Calls it at the next frame, and draws nothing: for work that is spread over several. */
  later(work: () => void): void;
  /** It stays until the next gesture or the next view. */
  say(caption: Caption | undefined): void;
  /** Brings a part of the world into sight. */
  show(area: Rect): void;
}

/** A window on the world. Its context is in CSS pixels, and is scaled for the screen's density. */
export interface Camera {
  /** The part of the world that the canvas covers. */
  readonly window: Rect;
  /** The same in pixels, from 0, 0. */
  readonly frame: Rect;
  /** Pixels to one unit of the world. */
  readonly scale: number;
  at(point: Point): Point;
}

export interface Pointer {
  /** In the world. */
  readonly at: Point;
  /** How far from a thing it still counts as on it, in the world's units: more for a finger than for a mouse. */
  readonly reach: number;
  readonly scale: number;
  readonly isTouch: boolean;
  /** Shift is held, or the finger rested first: add to the selection, or draw a lasso. */
  readonly isAdding: boolean;
}

/** A piece, a handle, a lasso or a ruler that is being dragged. A second finger or Escape cancels it. */
export interface Drag {
  move(pointer: Pointer): void;
  drop(pointer: Pointer): void;
  cancel(): void;
}

/** A button beside the board. */
export interface Tool {
  readonly id: string;
  readonly label: string;
  /** SVG path data, stroked, in a square of 24. Without it, the label is shown. */
  readonly icon?: string;
  /** Set for a tool that stays on until it is pressed again. */
  readonly isOn?: boolean;
  press(): void;
}

/** Something on the board, for the keyboard and for screen readers. Choosing it is a tap at its place. */
export interface Thing {
  readonly id: string;
  readonly label: string;
  readonly at: Point;
}

export interface Die {
  readonly value: number;
  /** Whose colour it has. */
  readonly seat?: number;
  /** It missed, or was beaten. */
  readonly isLost?: boolean;
}

/** What has just happened, in motion. The desk already shows the view that it led to. */
export interface Animation {
  readonly milliseconds: number;
  /** For the page to throw, one row for each side. */
  readonly dice?: readonly (readonly Die[])[];
  /** Called if it is to be shown, before its first frame. */
  start?(): void;
  /** Takes the place of `drawMoving`, as `time` goes from 0 to 1. */
  draw(context: Context, camera: Camera, time: number): void;
}

/** One open board. It may remember a selection. The page redraws after each call that could change it. */
export interface Board<View = unknown, Event = unknown> {
  /** The whole world, in its own units. */
  extent(): Rect;
  /** What to frame, if not the whole: on opening, and then until the player moves the camera. */
  focus?(): Rect | undefined;
  /** The colour of what lies beyond it, if not the page's. */
  surround?(): string;
  /** The still layer is kept, and drawn again when the camera comes to rest or one of these is no longer `===`. */
  stillKey(): readonly unknown[];
  drawStill(context: Context, camera: Camera): void;
  /** Over the still layer, at each frame of a drag: keep it light. */
  drawMoving(context: Context, camera: Camera): void;
  /** The view or the decision has changed: forget what no longer holds. */
  refresh?(): void;
  tap(pointer: Pointer): void;
  /** Called with the place of the press, once it has begun to move. Undefined lets it pan. */
  grab(pointer: Pointer): Drag | undefined;
  /** A mouse passes over, or the keyboard is on a thing. Undefined when it leaves. True if something there can be used. */
  hover?(pointer: Pointer | undefined): boolean;
  /** An arrow key, `+`, `-`, `[`, `]` or Enter. True if it was used; else arrows go from thing to thing. */
  key?(key: string, isShifted: boolean): boolean;
  /** Escape: drop the selection and the tool. The page drops the begun action itself. */
  escape?(): void;
  /** What to do next, shown while there is no caption. */
  hint?(): string | undefined;
  tools?(): readonly Tool[];
  things(): readonly Thing[];
  animate?(before: View, events: readonly Event[]): Animation | undefined;
}

/** It may first have to fetch something, such as a map's outlines. */
export type OpenBoard<View = unknown, Event = unknown> = (
  desk: Desk<View, Event>,
) => Board<View, Event> | Promise<Board<View, Event>>;
