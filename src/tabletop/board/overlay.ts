// The moving layer: whatever is in hand.

import { action } from '../../engine/decision.ts';
import { memo } from '../../engine/remembered.ts';
import { GOLD, INK, SLATE, WHITE } from '../../picture/palette.ts';
import { fill, stroke, trace, traceDisc, traceShape } from '../../picture/pen.ts';
import { along } from '../../picture/plane.ts';
import { clamped } from '../leeway.ts';
import type { Path } from '../path.ts';
import { drawArrow, type End } from '../picture/arrows.ts';
import type { Easel } from '../picture/easel.ts';
import { drawMarker, drawPlate, sideEmblem } from '../picture/markers.ts';
import { AIM, COURSE, drawGhosts, drawReach } from '../picture/marks.ts';
import { isSamePlace } from '../picture/preview.ts';
import { ghostFace } from '../picture/wishes.ts';
import { type Base, basesOf, distance, gap, nearest, type Point, toward } from '../point.ts';
import type { Sketch, Token } from '../sketch.ts';
import type { Carry } from './carry.ts';
import { shifted } from './convoy.ts';
import { knobOf } from './drags.ts';
import type { Errand } from './errand.ts';
import {
  drawArea,
  drawCoherency,
  drawHalo,
  drawOutline,
  drawPaces,
  drawRanges,
  drawShots,
  drawSights,
  drawThreats,
  LABEL,
  rimOf,
  type Threat,
  WRONG,
} from './guides.ts';
import type { Hand } from './hand.ts';
import type { Pace } from './parts.ts';
import type { Posing } from './posing.ts';

const MARKER = 25;
/** How far above what it measures a figure stands. */
const LIFT = 62;

/** Draws one frame. In the loupe, nothing covers the bases. */
export class Overlay {
  constructor(
    private readonly easel: Easel,
    private readonly hand: Hand,
    private readonly isMagnified = false,
  ) {}

  private readonly tape = (length: number): string => {
    const { speaker, view } = this.hand.reading;
    const rounded = Math.round(length * 10) / 10;
    return memo(view.table, `length ${speaker.voice.language} ${rounded}`, () => speaker.length(rounded));
  };

  draw(): void {
    const { easel, hand } = this;
    const { errand, carry, posing } = hand;
    if (errand && !posing && hand.tool !== 'ruler') drawArea(easel, errand.area);
    if (carry) this.drawCarry(carry);
    else if (posing) this.drawPosing(posing);
    else if (!hand.convoy) this.drawSelection(errand);
    this.drawConvoy();
    this.drawAim();
    this.drawLoop();
    this.drawRuler();
  }

  private pacesOf(tag: number): readonly Pace[] {
    const { view, outfit } = this.hand.reading;
    return memo(view.table, `paces ${tag}`, () => outfit.parts.paces(view, tag));
  }

  private rangesOf(tag: number): readonly number[] {
    const { view, outfit } = this.hand.reading;
    return memo(view.table, `ranges ${tag}`, () => [...new Set(outfit.parts.ranges(view, tag))]);
  }

  private menaceOf(tag: number): number {
    const { view, outfit } = this.hand.reading;
    return memo(view.table, `menace ${tag}`, () => outfit.parts.menace(view, tag));
  }

  private threatsTo({ foes }: Errand): Threat[] {
    return foes.map((foe) => ({ foe, reach: this.menaceOf(Number(foe.tag)) })).filter(({ reach }) => reach > 0);
  }

  private drawShots(from: Base, shots: Sketch['shots']): void {
    drawShots(this.easel, from, this.hand.desk.scene.language, this.aimed(shots));
  }

  private label(text: string, at: Point, colour = SLATE): void {
    if (!this.isMagnified) drawPlate(this.easel.context, text, colour, at, LABEL + 4);
  }

  /** Round its markers, or its bases where it has none. */
  private halo(tag: number, kind: Parameters<typeof drawHalo>[2]): void {
    const { stage, reading } = this.hand;
    const markers = stage.markersOf(tag).map((marker) => stage.baseOf(marker));
    for (const base of markers.length > 0 ? markers : (reading.postureOf(tag)?.bases ?? []))
      drawHalo(this.easel, base, kind);
  }

  /** Rubs out what has been drawn over the still layer's markers, so that the tags near a move stay clear. */
  private spareMarkers(): void {
    const { easel, hand } = this;
    const { context } = easel;
    const bounds = hand.errand?.leeway.bounds;
    if (this.isMagnified) return;
    context.globalCompositeOperation = 'destination-out';
    for (const marker of hand.stage.shown?.composition.markers ?? []) {
      const base = hand.stage.baseOf(marker);
      if (marker.face.kind !== 'piece' || (bounds && distance(clamped(bounds, base.at), base.at) > base.radius))
        continue;
      const { at, radius } = easel.base(base);
      traceShape(context, sideEmblem(marker.face.seat).shape, at, radius);
      fill(context, INK);
    }
    context.globalCompositeOperation = 'source-over';
  }

  /** At their targets' markers. */
  private aimed(shots: Sketch['shots'] = []): Sketch['shots'] {
    const { reading, stage } = this.hand;
    return shots.map((shot) => {
      const target = reading.tokens.find(({ at, onTable }) => onTable && isSamePlace(at, shot.to));
      return target ? { ...shot, to: stage.handleOf(Number(target.tag), shot.to) } : shot;
    });
  }

  private drawWay(path: Path, radius: number, colour: string): void {
    const { easel } = this;
    const [first] = path;
    const last = path.at(-1);
    if (!first || !last) return;
    const via = path.slice(1, -1).map(easel.at);
    drawArrow(easel.context, { at: easel.at(first), radius: 0 }, via, rimOf(easel, { at: last, radius }), {
      ...COURSE,
      colour,
    });
  }

  private drawSelection(errand: Errand | undefined): void {
    const { easel, hand } = this;
    const { reading, actor, selected, picks } = hand;
    const { asks, view, outfit } = reading;
    const token = reading.token(actor);
    if (actor === undefined && selected.length === 0 && picks.length === 0 && hand.tool !== 'ruler')
      for (const tag of asks.actors.keys()) if (!reading.orderOf(tag)) this.halo(tag, 'able');
    if (actor !== undefined && token?.onTable) {
      const [offer] = asks.actors.get(actor) ?? [];
      const bases = reading.postureOf(actor)?.bases ?? basesOf(token);
      const isAiming = offer && !asks.isPlacing(offer) && !hand.desk.begun;
      const sketch = isAiming ? outfit.planner.sketch(view, action(offer.verb, { from: actor })) : {};
      drawReach(easel, { arcs: sketch.arcs });
      if (!errand || errand.verb === 'move') drawPaces(easel, token, this.pacesOf(actor), this.tape);
      drawRanges(easel, bases, this.rangesOf(actor), this.tape);
      if (!offer && this.menaceOf(actor) > 0) drawRanges(easel, bases, [this.menaceOf(actor)], this.tape, WRONG);
      this.spareMarkers();
      if (!hand.aim) this.drawShots({ at: hand.stage.handleOf(actor, token.at), radius: 0 }, sketch.shots);
    } else if (errand) this.spareMarkers();
    for (const tag of actor === undefined ? selected : [actor]) this.halo(tag, 'held');
    for (const { tag, spot } of picks) {
      if (spot) drawHalo(easel, spot, 'held');
      else if (tag !== undefined) this.halo(tag, 'target');
    }
    const knob = hand.camera && knobOf(hand, hand.camera.scale);
    if (knob) this.drawKnob(toward(knob.posture.at, knob.at, knob.posture.token.radius), knob.at);
  }

  private drawKnob(from: Point, at: Point): void {
    const { easel } = this;
    const { context } = easel;
    const [x, y] = easel.at(at);
    easel.line([from, at]);
    stroke(context, WHITE, 3);
    traceDisc(context, [x, y], 23);
    stroke(context, INK, 6);
    fill(context, GOLD);
    context.beginPath();
    context.arc(x, y, 11, 0, 1.5 * Math.PI);
    stroke(context, INK, 4);
    trace(context, [
      [
        [x + 9, y - 11],
        [x - 1, y - 18],
        [x - 1, y - 4],
      ],
    ]);
    fill(context, INK);
  }

  private drawCarry(carry: Carry): void {
    const { easel } = this;
    const { errand, at, isLegal, ghosts, sketch, facing } = carry;
    const { token, leeway } = errand;
    const tag = Number(token?.tag);
    const colour = isLegal ? GOLD : WRONG;
    const radius = errand.isUnit ? 0 : leeway.radius;
    if (token?.onTable && errand.verb === 'move') drawPaces(easel, token, this.pacesOf(tag), this.tape);
    if (isLegal) {
      const reach = token ? [] : sketch?.reach?.map((outline) => ({ ...outline, points: [at] }));
      drawReach(easel, { reach, arcs: sketch?.arcs?.map((arc) => ({ ...arc, at })) });
      if (token) drawRanges(easel, ghosts.slice(0, errand.isUnit ? undefined : 1), this.rangesOf(tag), this.tape);
      drawSights(easel, at, carry.watchers);
      if (token) drawThreats(easel, ghosts, this.threatsTo(errand));
    }
    this.spareMarkers();
    if (token && isLegal && !this.isMagnified) this.drawShots({ at, radius }, sketch?.shots);
    this.drawWay(carry.path, radius, colour);
    drawGhosts(easel, { ghosts }, [], colour);
    const [x, y] = easel.at(at);
    if (token && !this.isMagnified && ghosts[0]?.heading === undefined)
      drawMarker(easel.context, ghostFace(token), [x, y], MARKER);
    const above: Point = [x, y - radius * easel.scale - LIFT];
    if (facing !== undefined && !this.hand.hidden) this.label(`${Math.round(facing + 360) % 360}°`, above);
    else if (carry.length > 0) this.label(this.tape(carry.length), above, isLegal ? SLATE : WRONG);
  }

  private drawPosing({ bases, next, refusal, errand }: Posing): void {
    const { easel, hand } = this;
    const model = bases[next];
    const from = errand.verb === 'move' ? errand.token?.bases?.[next] : undefined;
    if (from) drawPaces(easel, from, this.pacesOf(Number(errand.token?.tag)), this.tape);
    else drawArea(easel, errand.area);
    drawThreats(easel, bases, this.threatsTo(errand));
    drawCoherency(easel, bases, hand.outfit.parts.coherency ?? 0);
    if (from && model) this.drawWay([from.at, model.at], model.radius, GOLD);
    drawGhosts(easel, { ghosts: bases }, [], refusal ? WRONG : GOLD);
    if (model) drawHalo(easel, model, 'able');
  }

  private drawConvoy(): void {
    const { easel } = this;
    const { members = [], step = [0, 0] } = this.hand.convoy ?? {};
    for (const { token, bases, at, heading } of members) {
      const there = shifted(at, step);
      const most = Math.max(0, ...this.pacesOf(Number(token.tag)).map((pace) => pace.most));
      const colour = token.onTable && distance(token.at, there) > most ? WRONG : GOLD;
      if (token.onTable) this.drawWay([token.at, there], 0, colour);
      const ghosts = bases.map(({ at, radius }) => ({ at: shifted(at, step), radius, heading }));
      if (ghosts.length === 1) drawGhosts(easel, { ghosts }, [], colour);
      else drawOutline(easel, ghosts, colour);
      drawMarker(easel.context, ghostFace(token), easel.at(there), MARKER);
    }
  }

  private drawAim(): void {
    const { easel, hand } = this;
    const { aim, reading } = hand;
    const from = reading.token(aim?.from);
    if (!aim || !from) return;
    const isTarget = reading.asks.targetsOf(aim.from).some(({ tag }) => tag === aim.target);
    const target = isTarget ? reading.token(aim.target) : undefined;
    const rimOfMarker = ({ tag, at }: Token): End =>
      rimOf(easel, { at: hand.stage.handleOf(Number(tag), at), radius: 0 });
    const end = target ? rimOfMarker(target) : { at: easel.at(aim.at), radius: 0 };
    drawArrow(easel.context, rimOfMarker(from), [], end, { colour: target ? AIM : WHITE, width: 8, edge: INK });
  }

  private drawLoop(): void {
    const { easel, hand } = this;
    if (!hand.loop) return;
    easel.line(hand.loop, true);
    fill(easel.context, `${GOLD}30`);
    stroke(easel.context, INK, 6, [12, 10]);
    stroke(easel.context, WHITE, 3, [12, 10]);
  }

  private drawRuler(): void {
    const { easel, hand } = this;
    const { context } = easel;
    const { from, to = from } = hand.tape ?? {};
    const pairs = from?.bases.map((base): [Base, Base] => [base, nearest(base, to?.bases ?? []) ?? base]) ?? [];
    const [pair] = pairs.sort((a, b) => gap(...a) - gap(...b));
    if (!pair) return;
    const [a, b] = pair;
    const ends = [toward(a.at, b.at, a.radius), toward(b.at, a.at, b.radius)] as const;
    const unit = hand.outfit.unit === 'cm' ? 5 : 1;
    easel.line(ends);
    stroke(context, INK, 13);
    stroke(context, GOLD, 9);
    stroke(context, INK, 4, [0, unit * easel.scale]);
    for (const end of ends) {
      traceDisc(context, easel.at(end), 8);
      stroke(context, INK, 5);
      fill(context, WHITE);
    }
    if (hand.tape?.to) this.label(this.tape(Math.max(0, gap(a, b))), easel.at(along(...ends, 0.5)));
  }
}
