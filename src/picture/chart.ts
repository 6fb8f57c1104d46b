// The end-of-game chart: each player's strength by round, and their luck.
import { scaleLinear } from 'd3-scale';
import { type Canvas, type Context, newCanvas } from './canvas.ts';
import { emblemOf } from './emblems.ts';
import { GOLD, INK, MIST, mix, NIGHT, PAPER, WHITE } from './palette.ts';
import { drawEmblem, fill, stroke, trace, traceCard, write } from './pen.ts';
import type { Point } from './plane.ts';

export interface Chart {
  readonly title: string;
  readonly luckTitle: string;
  /** It is picked out in gold. */
  readonly turningRound?: number;
  /** By seat. */
  readonly players: readonly { name: string; strengths: readonly number[]; luck: number; luckText: string }[];
}

const WIDTH = 1200;
const PLOT_TOP = 110;
const PLOT_BOTTOM = 760;
const ROW = 76;

function drawLines(context: Context, { players, turningRound }: Chart): void {
  const rounds = Math.max(1, ...players.map(({ strengths }) => strengths.length - 1));
  const across = scaleLinear([0, rounds], [130, WIDTH - 80]);
  const up = scaleLinear(
    [0, Math.max(1, ...players.flatMap(({ strengths }) => strengths))],
    [PLOT_BOTTOM - 80, PLOT_TOP + 50],
  ).nice(5);
  const figure = { size: 36, colour: mix(PAPER, INK, 0.7), weight: 'medium' } as const;
  traceCard(context, [24, PLOT_TOP], WIDTH - 48, PLOT_BOTTOM - PLOT_TOP, 22);
  fill(context, PAPER);
  if (turningRound !== undefined && rounds > 1) {
    context.fillStyle = mix(PAPER, GOLD, 0.45);
    context.fillRect(across(turningRound - 1), PLOT_TOP, across(1) - across(0), up(0) - PLOT_TOP);
  }
  for (const value of up.ticks(5).filter(Number.isInteger)) {
    trace(
      context,
      [
        [
          [across(0), up(value)],
          [across(rounds), up(value)],
        ],
      ],
      false,
    );
    stroke(context, mix(PAPER, INK, value === 0 ? 0.6 : 0.14), 2);
    write(context, String(value), [across(0) - 26, up(value)], { ...figure, align: 'right' });
  }
  for (const round of across.ticks(10).filter(Number.isInteger)) {
    write(context, String(round), [across(round), PLOT_BOTTOM - 36], { ...figure, align: 'center' });
  }
  const lines = players.map(({ strengths }) => strengths.map((value, round): Point => [across(round), up(value)]));
  for (const [seat, line] of lines.entries()) {
    trace(context, [line], false);
    stroke(context, INK, 11);
    stroke(context, emblemOf(seat).colour, 7);
  }
  const stride = Math.ceil(rounds / 12);
  for (const [seat, line] of lines.entries()) {
    for (const [round, point] of line.entries()) {
      const fromEnd = line.length - 1 - round;
      if (fromEnd % stride === 0) drawEmblem(context, emblemOf(seat), point, fromEnd === 0 ? 24 : 14);
    }
  }
}

function drawLuck(context: Context, { players }: Chart, top: number): void {
  const widest = Math.max(1, ...players.map(({ luck }) => Math.abs(luck)));
  const across = scaleLinear([-widest, widest], [470, WIDTH - 210]);
  for (const [seat, { name, luck, luckText }] of players.entries()) {
    const y = top + ROW * (seat + 0.5);
    drawEmblem(context, emblemOf(seat), [66, y], 25);
    write(context, name, [112, y], { size: 44, colour: WHITE, room: 340 });
    traceCard(context, [across(Math.min(0, luck)), y - 19], Math.abs(across(luck) - across(0)), 38, 6);
    fill(context, luck < 0 ? mix(MIST, NIGHT, 0.3) : GOLD);
    write(context, luckText, [WIDTH - 44, y], { size: 44, colour: luck < 0 ? MIST : GOLD, align: 'right' });
  }
  trace(
    context,
    [
      [
        [across(0), top + 6],
        [across(0), top + ROW * players.length - 6],
      ],
    ],
    false,
  );
  stroke(context, WHITE, 3);
}

export function drawChart(chart: Chart): Canvas {
  const luckTop = PLOT_BOTTOM + 100;
  const canvas = newCanvas(WIDTH, luckTop + ROW * chart.players.length + 24);
  const context = canvas.getContext('2d');
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, canvas.width, canvas.height);
  const heading = { size: 50, colour: GOLD, weight: 'heavy', room: WIDTH - 80 } as const;
  write(context, chart.title, [40, PLOT_TOP / 2 + 4], heading);
  drawLines(context, chart);
  write(context, chart.luckTitle, [40, PLOT_BOTTOM + 58], { ...heading, size: 44 });
  drawLuck(context, chart, luckTop);
  return canvas;
}
