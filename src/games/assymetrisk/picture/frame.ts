// The title above the map, and each player's standing below it. All of it is laid out on FRAME_WIDTH.
import type { Seat } from '../../../engine/decision.ts';
import { upTo } from '../../../engine/lists.ts';
import type { Scene } from '../../../engine/narrator.ts';
import type { Context } from '../../../picture/canvas.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { GOLD, MIST, mix, NIGHT, PAPER, SLATE, WHITE } from '../../../picture/palette.ts';
import { drawEmblem, fill, stroke, traceCard, write } from '../../../picture/pen.ts';
import type { Point } from '../../../picture/plane.ts';
import type { Language } from '../../../text/language.ts';
import type { Event } from '../rules/events.ts';
import { strength } from '../rules/position.ts';
import { type Goal, goalsOf, isSeceding } from '../rules/victory.ts';
import type { View } from '../rules/view.ts';
import { phrases } from '../words/phrases.ts';
import { drawPalace } from './icons.ts';

export const FRAME_WIDTH = 1440;
export const HEADER = 104;
const ROW = 96;
const MARGIN = 20;
const GOALS_LEFT = 520;
const GAP = 26;

export function panelHeight(view: View): number {
  return view.seats === 0 ? 0 : view.seats * ROW + MARGIN * 2 - 10;
}

export function drawHeader(context: Context, language: Language, heading: string): void {
  const middle = HEADER / 2 - 2;
  write(context, phrases.in(language)('title'), [MARGIN + 14, middle], { size: 62, colour: GOLD, weight: 'heavy' });
  write(context, heading, [FRAME_WIDTH - MARGIN - 14, middle], { size: 52, colour: PAPER, align: 'right', room: 950 });
  context.fillStyle = GOLD;
  context.fillRect(0, HEADER - 4, FRAME_WIDTH, 4);
}

export function drawBar(context: Context, { has, needs }: Goal, corner: Point, width: number, colour: string): void {
  traceCard(context, corner, width, 16, 8);
  fill(context, NIGHT);
  if (has === 0) return;
  traceCard(context, corner, Math.max(16, (width * has) / needs), 16, 8);
  fill(context, colour);
}

function drawGoal(context: Context, label: string, goal: Goal, [x, y]: Point, width: number, colour: string): void {
  const tally = write(context, `${goal.has}/${goal.needs}`, [x + width, y - 13], {
    size: 36,
    colour: WHITE,
    align: 'right',
  });
  write(context, label, [x, y - 12], { size: 30, colour: MIST, weight: 'medium', room: width - tally - 6 });
  drawBar(context, goal, [x, y + 13], width, colour);
}

function drawStanding(context: Context, { view, names, language }: Scene<View, Event>, seat: Seat, top: number): void {
  const say = phrases.in(language);
  const { phase } = view;
  const playing = view.playing.includes(seat);
  const won = phase.name === 'over' && phase.outcome.winners.includes(seat);
  const y = top + (ROW - 10) / 2;
  traceCard(context, [MARGIN, top], FRAME_WIDTH - 2 * MARGIN, ROW - 10, 14);
  if (won || (phase.name !== 'over' && view.turn?.seat === seat)) stroke(context, GOLD, 7);
  fill(context, playing ? SLATE : mix(SLATE, NIGHT, 0.6));
  drawEmblem(context, emblemOf(seat), [MARGIN + 48, y], 27);

  const left = MARGIN + 96;
  const governs = seat === view.government;
  const room = GOALS_LEFT - left - (governs ? 70 : 20);
  const named = write(context, names[seat] ?? '', [left, y - 15], { size: 42, colour: playing ? WHITE : MIST, room });
  if (governs) drawPalace(context, [left + named + 32, y - 16], 19);
  const forces = say('forces', { regiments: strength(view, seat), cards: view.handSizes[seat] ?? 0 });
  const secedes = phase.name !== 'over' && isSeceding(view, seat);
  const news = won ? say('winner') : secedes && say('proclaimed');
  const note = news || (playing ? forces : say('out'));
  write(context, note, [left, y + 23], { size: 29, colour: news ? GOLD : MIST, weight: news ? 'bold' : 'medium' });

  const goals = playing && view.government !== null ? goalsOf(view, seat) : [];
  const width = (FRAME_WIDTH - MARGIN - GOALS_LEFT) / goals.length - GAP;
  for (const [at, goal] of goals.entries()) {
    const label = (governs ? `${say('government')} · ` : '') + say(`goal.${goal.victory}`);
    const colour = mix(emblemOf(seat).colour, WHITE, 0.22);
    drawGoal(context, label, goal, [GOALS_LEFT + at * (width + GAP), y], width, colour);
  }
}

export function drawPanel(context: Context, scene: Scene<View, Event>, top: number): void {
  context.fillStyle = GOLD;
  context.fillRect(0, top, FRAME_WIDTH, 4);
  for (const seat of upTo(scene.view.seats)) drawStanding(context, scene, seat, top + MARGIN + 2 + seat * ROW);
}
