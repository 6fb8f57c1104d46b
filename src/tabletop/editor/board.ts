// The editor's board: it draws a layout, and says what taps, drags and keys do to it.

import { best } from '../../engine/lists.ts';
import type { Board, Camera, Drag, Pointer, Thing } from '../../picture/board.ts';
import type { Context } from '../../picture/canvas.ts';
import { GOLD, INK, MIST, NIGHT, WHITE } from '../../picture/palette.ts';
import { fill, stroke, trace, traceDisc, write } from '../../picture/pen.ts';
import { grown, nearestIn, type Rect, sizeOf } from '../../picture/plane.ts';
import type { Language } from '../../text/language.ts';
import { ARROWS, TURNS } from '../board/steering.ts';
import { Easel } from '../picture/easel.ts';
import { drawSquares } from '../picture/rulers.ts';
import { drawHalo, drawObjectives, type Landscaper } from '../picture/terrain.ts';
import { distance, type Point } from '../point.ts';
import { checkPlace } from '../terrain/flaws.ts';
import { type Layout, type Part, pointsFrom } from '../terrain/layout.ts';
import type { LayoutDraft } from './draft.ts';
import { covers, footprintOf, measured, outlinesOf, partsOf, placeOf, shifted } from './edits.ts';
import { type Handle, handlesOf, rounded } from './handles.ts';

const WRONG = '#ff5a52';
/** In pixels. */
const KNOBS: Readonly<Record<Handle['role'], number>> = { size: 10, turn: 10, point: 9, bend: 6 };
/** Strokes on a knob, from its middle: a double arrow, and an arrow that goes round. */
const GLYPHS: Partial<Record<Handle['role'], readonly (readonly Point[])[]>> = {
  size: ['-4 -4, 4 4', '-4 0, -4 -4, 0 -4', '4 0, 4 4, 0 4'].map(pointsFrom),
  turn: ['4 3, 1 5, -3 4, -5 0, -3 -4, 1 -5, 5 -2', '5 -6, 5 -2, 1 -1'].map(pointsFrom),
};

export class EditorBoard implements Board {
  /** The layout as the drag under way would leave it. */
  private ghost: Layout | undefined;
  private readonly table: Rect;

  constructor(
    private readonly landscaper: Landscaper,
    private readonly draft: LayoutDraft,
    private readonly language: () => Language,
  ) {
    const { width, height } = draft.scenario.extent;
    this.table = [0, 0, width, height];
  }

  extent(): Rect {
    return grown(this.table, this.draft.scenario.extent.square);
  }

  surround(): string {
    return NIGHT;
  }

  stillKey(): unknown[] {
    return [this.draft.layout];
  }

  drawStill(context: Context, { window, frame }: Camera): void {
    const { layout, scenario } = this.draft;
    const easel = new Easel(context, window, frame);
    const [across, down] = sizeOf(this.table);
    context.save();
    context.beginPath();
    context.rect(...easel.at([0, 0]), across * easel.scale, down * easel.scale);
    context.clip();
    this.landscaper.ground(easel, layout);
    drawSquares(easel, scenario.extent, this.landscaper.gridColour);
    context.restore();
    drawObjectives(easel, layout, 14);
    this.drawFigures(easel);
  }

  drawMoving(context: Context, { window, frame, scale }: Camera): void {
    const { scenario, selected, flaws, trail } = this.draft;
    const layout = this.ghost ?? this.draft.layout;
    const easel = new Easel(context, window, frame);
    const halo = (part: Part, colour: string): void => {
      for (const outline of outlinesOf(scenario, layout, part)) drawHalo(easel, outline, colour, 2.5);
    };
    const knob = (at: Point, role: Handle['role']): void => {
      traceDisc(context, easel.at(at), KNOBS[role]);
      fill(context, role === 'size' || role === 'point' ? WHITE : GOLD);
      stroke(context, INK, 2);
      const [x, y] = easel.at(at);
      const glyph = (GLYPHS[role] ?? []).map((line) => line.map(([east, south]): Point => [x + east, y + south]));
      trace(context, glyph, false);
      stroke(context, INK, 1.5);
    };
    for (const { part } of this.ghost ? [] : flaws) if (part) halo(part, WRONG);
    for (const at of trail) knob(at, 'point');
    if (!selected) return;
    halo(selected, this.isMisplaced(layout, selected) ? WRONG : GOLD);
    for (const { at, role } of this.handles(layout, scale)) knob(at, role);
  }

  tap(pointer: Pointer): void {
    const { draft } = this;
    if (draft.tool) draft.add(this.settled(pointer.at));
    else if (!this.handleUnder(pointer)) draft.select(this.partUnder(pointer));
  }

  /** A zone or a road moves only once it is selected, or there would be little table left to pan by. */
  grab(pointer: Pointer): Drag | undefined {
    const { draft } = this;
    const { scenario, layout, selected, step } = draft;
    if (draft.tool) return undefined;
    const handle = this.handleUnder(pointer);
    if (handle) return this.drag(handle.dragged);
    const top = this.partUnder(pointer);
    const isLoose = top?.list === 'terrain' || top?.list === 'objectives';
    const isOnSelection = selected && covers(scenario, layout, selected, pointer.at, pointer.reach);
    const held = isOnSelection && (selected.list === 'terrain' || !isLoose) ? selected : undefined;
    const part = held ?? (isLoose ? top : undefined);
    if (!part) return undefined;
    draft.select(part);
    const [x, y] = placeOf(scenario, layout, part);
    return this.drag((to) => {
      const [east, south] = this.settled([x + to[0] - pointer.at[0], y + to[1] - pointer.at[1]]);
      const by: Point =
        part.list === 'roads' ? [rounded(east - x, step), rounded(south - y, step)] : [east - x, south - y];
      return shifted(layout, part, by);
    });
  }

  hover(pointer: Pointer | undefined): boolean {
    return pointer !== undefined && Boolean(this.draft.tool ?? this.handleUnder(pointer) ?? this.partUnder(pointer));
  }

  key(key: string, isShifted: boolean): boolean {
    const { draft } = this;
    const { scenario, layout, selected, tool } = draft;
    const arrow = ARROWS[key];
    const angle = selected && footprintOf(layout, selected)?.angle;
    const run = draft.step * (isShifted ? 4 : 1);
    // A road's next point is a square further east. The panel's figures then put the whole in its place.
    const [x, y] = draft.trail.at(-1) ?? [
      scenario.extent.width / 2 - scenario.extent.square,
      scenario.extent.height / 2,
    ];
    if (tool && key === 'Enter') draft.add(this.settled([x + scenario.extent.square, y]));
    else if (selected && arrow) draft.shift([arrow[0] * run, arrow[1] * run]);
    else if (selected && angle !== undefined && TURNS[key])
      draft.change(measured(scenario, layout, selected, { angle: angle + TURNS[key] }));
    else return false;
    return true;
  }

  escape(): void {
    this.draft.select(undefined);
  }

  things(): Thing[] {
    const { scenario, layout } = this.draft;
    const words = this.draft.words(this.language());
    return partsOf(layout).map((part) => ({
      id: `${part.list} ${part.index}`,
      label: words.part(layout, part),
      at: placeOf(scenario, layout, part),
    }));
  }

  /** How far east along the north edge, and how far south along the west one. */
  private drawFigures(easel: Easel): void {
    const { width, height, square } = this.draft.scenario.extent;
    const pitch = square * Math.ceil(26 / (square * easel.scale));
    const figure = (value: number, [x, y]: Point): void => {
      write(easel.context, String(value), [x, y], { size: 13, colour: MIST, align: 'center', weight: 'medium' });
    };
    const [left, top] = easel.at([0, 0]);
    for (let x = 0; x <= width; x += pitch) figure(x, [easel.at([x, 0])[0], top - 10]);
    for (let y = pitch; y <= height; y += pitch) figure(y, [left - 11, easel.at([0, y])[1]]);
  }

  private readonly settled = (at: Point): Point => {
    const [x, y] = nearestIn(this.table, at);
    return [rounded(x, this.draft.step), rounded(y, this.draft.step)];
  };

  private isMisplaced(layout: Layout, { list, index }: Part): boolean {
    const piece = list === 'terrain' ? layout.terrain[index] : undefined;
    if (piece && this.ghost) return checkPlace(this.draft.scenario, layout, index, piece) !== undefined;
    return !this.ghost && this.draft.flaws.some(({ part }) => part?.list === list && part.index === index);
  }

  private handles(layout: Layout, scale: number): Handle[] {
    const { scenario, selected, step } = this.draft;
    return selected ? handlesOf(scenario, layout, selected, { scale, step, settled: this.settled }) : [];
  }

  private handleUnder({ at, reach, scale }: Pointer): Handle | undefined {
    const near = this.handles(this.draft.layout, scale).filter(
      (handle) => distance(handle.at, at) <= Math.max(reach, (KNOBS[handle.role] + 2) / scale),
    );
    return best(near, (handle) => -distance(handle.at, at))[0];
  }

  /** What is drawn last is on top, and a direct hit comes before a near one. */
  private partUnder({ at, reach }: Pointer): Part | undefined {
    const { scenario, layout } = this.draft;
    const parts = partsOf(layout).reverse();
    const small = parts.filter(({ list }) => list === 'terrain' || list === 'objectives');
    const hit = (among: readonly Part[], by: number): Part | undefined =>
      among.find((part) => covers(scenario, layout, part, at, by));
    return hit(small, 0) ?? hit(small, reach / 2) ?? hit(parts, 0) ?? hit(parts, reach);
  }

  private drag(dragged: (to: Point) => Layout): Drag {
    return {
      move: ({ at }) => {
        this.ghost = dragged(at);
      },
      drop: ({ at }) => {
        this.ghost = undefined;
        this.draft.change(dragged(at));
      },
      cancel: () => {
        this.ghost = undefined;
      },
    };
  }
}
