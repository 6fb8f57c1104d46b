// The live board of any table game.

import type { Game } from '../../engine/game.ts';
import type { Clerk } from '../../engine/orders.ts';
import type { Animation, Board, Camera, Caption, Drag, OpenBoard, Pointer, Thing, Tool } from '../../picture/board.ts';
import type { Context } from '../../picture/canvas.ts';
import {
  around,
  boundsOf,
  grown,
  middleOf,
  nearestIn,
  overlap,
  type Point,
  type Rect,
  sizeOf,
} from '../../picture/plane.ts';
import { wholeOf } from '../picture/framing.ts';
import type { Painter } from '../picture/likeness.ts';
import type { EventOf, StateOf, TableSpec, ViewOf } from '../spec.ts';
import type { Event, View } from '../table.ts';
import type { TableScript } from '../words/script.ts';
import { animationOf } from './animation.ts';
import { type Carry, LANDING } from './carry.ts';
import { grab } from './drags.ts';
import type { Errand } from './errand.ts';
import { Hand } from './hand.ts';
import { press, thingsOf } from './keys.ts';
import { Loupe } from './loupe.ts';
import { Overlay } from './overlay.ts';
import type { Outfit, Parts } from './parts.ts';
import { paint } from './stage.ts';
import { isOpenGround, pickAt, tap } from './taps.ts';
import { toolsOf } from './tools.ts';
import { berthAt, drawTray } from './tray.ts';

/** Left round the table for its rulers, as a share of its width. */
const RIM = 0.06;
/** A zone is framed this share higher, clear of the tray. */
const TRAY_ROOM = 0.09;
/** Past this share of the table's width, a closer frame would gain little, and cut off an edge and its ruler. */
const NEARLY_ALL = 0.85;

/** Round each patch of its legal area. A leeway's own bounds may be the whole table. */
function zonesOf(errand: Errand): Rect[] {
  errand.survey();
  const { left, top, right, bottom } = errand.leeway.bounds;
  const isOffTable = errand.leeway.start === undefined;
  return isOffTable && errand.area.length > 0 ? errand.area.map(boundsOf) : [[left, top, right, bottom]];
}

function spanOf(zones: readonly Rect[]): Rect {
  return boundsOf(
    zones.flatMap(([left, top, right, bottom]): Point[] => [
      [left, top],
      [right, bottom],
    ]),
  );
}

class TableBoard implements Board<View, Event> {
  private readonly loupe = new Loupe();
  private isWorkDue = false;
  private surveyed: Errand | undefined;
  /** What was last said of the piece in the air, and of the one under the mouse. */
  private said: string | undefined;
  private hovered: number | undefined;

  constructor(private readonly hand: Hand) {}

  extent(): Rect {
    const { table } = this.hand.reading.view;
    return grown(wholeOf(table), table.width * RIM);
  }

  /** A square round where something is to be placed, or else round the pieces. */
  focus(): Rect | undefined {
    const { errand, reading, outfit } = this.hand;
    const inPlay = reading.tokens.filter(({ onTable, seat }) => onTable && seat !== null);
    const wanted = errand ? spanOf(zonesOf(errand)) : inPlay.length > 0 && boundsOf(inPlay.map(({ at }) => at));
    if (!wanted) return undefined;
    const [width, height] = sizeOf(grown(wanted, reading.view.table.square));
    const side = Math.max(width, height, outfit.painter.closest * 1.2);
    const world = this.extent();
    if (side > sizeOf(world)[0] * NEARLY_ALL) return world;
    const [across, down] = sizeOf(world).map((most) => Math.min(most, side)) as [number, number];
    const middles: Rect = [across / 2 + world[0], down / 2 + world[1], world[2] - across / 2, world[3] - down / 2];
    const [x, y] = middleOf(wanted);
    const lift = reading.waiting().length > 0 ? side * TRAY_ROOM : 0;
    return around(nearestIn(middles, [x, y + lift]), across, down);
  }

  stillKey(): readonly unknown[] {
    return this.hand.stage.key();
  }

  drawStill(context: Context, camera: Camera): void {
    this.hand.stage.draw(context, camera);
  }

  drawMoving(context: Context, camera: Camera): void {
    const { hand } = this;
    const { stage, desk, hidden } = hand;
    hand.camera = camera;
    stage.lookThrough(camera);
    if (stage.travellers) {
      // The animation is over.
      stage.travellers = undefined;
      desk.redraw();
    }
    this.survey(hand.errand);
    hand.chores.run(LANDING);
    this.workOn();
    this.comment(hand.carry);
    paint(context, camera, (easel) => new Overlay(easel, hand).draw());
    if (!hand.carry || !hidden) paint(context, camera, (easel) => drawTray(easel, hand.berths, hand.actor));
    if (hidden && stage.shown)
      this.loupe.draw(context, camera, stage.shown, hidden, (glass, pane) =>
        paint(glass, pane, (easel) => new Overlay(easel, hand, true).draw()),
      );
  }

  refresh(): void {
    const { hand } = this;
    hand.select([]);
    if (hand.tool === 'lasso') hand.tool = undefined;
    const { errand, reading, camera } = hand;
    const actors = [...reading.asks.actors.keys()].flatMap((tag) => reading.postureOf(tag) ?? []);
    const zones = errand ? zonesOf(errand) : actors.map(({ at }) => grown(boundsOf([at]), 0.1));
    // A player who sees any of it has chosen a closer look.
    if (zones.length > 0 && !zones.some((zone) => camera && overlap(zone, camera.window)))
      hand.desk.show(grown(spanOf(zones), reading.view.table.square));
  }

  tap(pointer: Pointer): void {
    tap(this.hand, pointer);
  }

  grab(pointer: Pointer): Drag | undefined {
    return grab(this.hand, pointer);
  }

  /** What is in hand follows the mouse over open ground, as it would in a drag. */
  hover(pointer: Pointer | undefined): boolean {
    const { hand } = this;
    const { errand, reading, tool } = hand;
    const berth = pointer && berthAt(hand.berths, pointer.at, pointer.scale);
    const hit = pointer && hand.stage.pieceAt(pointer);
    if (pointer && errand && !tool && !berth && isOpenGround(errand, hit)) {
      (hand.carry ?? hand.lift(errand, pointer.at)).moveTo(pointer.at, pointer.reach);
      return true;
    }
    hand.release();
    const tag = berth ? Number(berth.token.tag) : hit?.tag;
    const pick = pointer && pickAt(hand.picks, pointer, hit);
    if (tag !== undefined && tag !== this.hovered && !tool) {
      const [odds] = pick ? hand.oddsOf(pick.action) : [];
      hand.desk.say({ text: odds ?? reading.lineOf(tag) });
    }
    this.hovered = tag;
    return pick !== undefined || reading.asks.actors.has(tag ?? 0);
  }

  key(key: string, isShifted: boolean): boolean {
    return press(this.hand, key, isShifted);
  }

  escape(): void {
    const { hand } = this;
    hand.select([]);
    hand.tool = undefined;
    hand.tape = undefined;
    hand.isEmpty = true;
  }

  hint(): string | undefined {
    return this.hand.hint();
  }

  tools(): readonly Tool[] {
    return toolsOf(this.hand);
  }

  things(): readonly Thing[] {
    return thingsOf(this.hand);
  }

  animate(before: View, events: readonly Event[]): Animation | undefined {
    return animationOf(this.hand, before, events);
  }

  /** Between drawings. Painting costs more than most chores do, so it waits until one is finished. */
  private workOn(): void {
    const { chores, desk } = this.hand;
    if (this.isWorkDue || chores.isDone) return;
    this.isWorkDue = true;
    desk.later(() => {
      this.isWorkDue = false;
      if (chores.isStirred || chores.run(LANDING)) desk.redraw();
      else this.workOn();
    });
  }

  private survey(errand: Errand | undefined): void {
    const { hand } = this;
    if (errand === this.surveyed) return;
    this.surveyed = errand;
    hand.chores.stop('area');
    if (errand) hand.chores.start('area', errand.survey());
  }

  private comment(carry: Carry | undefined): void {
    const { hand } = this;
    const caption: Caption | undefined = carry?.refusal
      ? hand.reading.captionOf(carry.refusal)
      : hand.prospect(carry?.prospect);
    if (carry && caption?.text !== this.said) hand.desk.say(caption);
    this.said = caption?.text;
  }
}

/** The parts have been checked against their game's declaration, which the board then has no need of. */
export function tableBoard<S extends TableSpec, Key extends string>(
  script: TableScript<S, Key>,
  own: {
    readonly game: Pick<Game<StateOf<S>, ViewOf<S>, EventOf<S>>, 'apply'>;
    readonly clerk: Clerk<ViewOf<S>>;
    readonly painter: Painter<ViewOf<S>>;
    readonly parts: Parts<ViewOf<S>, EventOf<S>>;
  },
): OpenBoard<ViewOf<S>, EventOf<S>> {
  const outfit = { ...script, ...own } as unknown as Outfit;
  const open: OpenBoard<View, Event> = (desk) => new TableBoard(new Hand(outfit, desk));
  return open as unknown as OpenBoard<ViewOf<S>, EventOf<S>>;
}
