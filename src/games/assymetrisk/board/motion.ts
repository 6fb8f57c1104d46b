// What has just happened, in motion: regiments march, battles flash, and gains and losses rise from the map.
import type { Seat } from '../../../engine/decision.ts';
import type { Animation, Camera, Die } from '../../../picture/board.ts';
import type { Context } from '../../../picture/canvas.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { drawEmblem, stroke, traceDisc } from '../../../picture/pen.ts';
import { along, type Point } from '../../../picture/plane.ts';
import { drawChange } from '../picture/forces.ts';
import type { Territory } from '../rules/board.ts';
import { changesOf, type Event, type EventOf } from '../rules/events.ts';
import { drawAim } from './arrow.ts';
import type { Sites } from './sites.ts';

/** In milliseconds. */
const BEAT = 700;
const LONGEST = 2800;
const MOST_BEATS = 40;

type Beat = (context: Context, at: (territory: Territory) => Point, time: number) => void;

/** Highest against highest, and a tie goes to the defence (AS-13). */
function diceOf({ seat, foe, attack, defence }: EventOf<'roll'>): Die[][] {
  const own = attack.toSorted((a, b) => b - a);
  const theirs = defence.toSorted((a, b) => b - a);
  return [
    own.map((value, rank) => ({ value, seat, isLost: value <= (theirs[rank] ?? 0) })),
    theirs.map((value, rank) => ({ value, seat: foe[0], isLost: value < (own[rank] ?? 0) })),
  ];
}

function ripple(context: Context, at: Point, seat: Seat, time: number): void {
  traceDisc(context, at, 10 + 26 * time);
  stroke(context, emblemOf(seat).colour, 6 * (1 - time) + 0.5);
}

function beatOf(event: Event): Beat[] {
  if (event.type === 'advanced' || event.type === 'moved' || event.type === 'infiltrated') {
    const { seat, from, to, count } = event;
    const eased = (time: number): number => time * time * (3 - 2 * time);
    return [
      (context, at, time) =>
        drawEmblem(context, emblemOf(seat), along(at(from), at(to), eased(time)), 15, String(count)),
    ];
  }
  const charge: Beat[] =
    event.type === 'roll'
      ? [
          (context, at, time) => {
            const tip = along(at(event.from), at(event.to), Math.min(1, time * 2));
            drawAim(context, [at(event.from), tip], emblemOf(event.seat).colour);
            if (time > 0.5) ripple(context, tip, event.seat, time * 2 - 1);
          },
        ]
      : [];
  const changes = changesOf(event).filter(({ by }) => by !== 0);
  if (changes.length === 0) return charge;
  const rise: Beat = (context, at, time) => {
    for (const { territory, seat, by } of changes) {
      const [x, y] = at(territory);
      if (by > 0) ripple(context, [x, y], seat, time);
      drawChange(context, by, [x, y - 14 - 22 * time], 18);
    }
  };
  return [...charge, rise];
}

/** Beats overlap as much as they must to end in time. */
export function motionOf(sites: Sites, events: readonly Event[]): Animation | undefined {
  const beats = events.flatMap(beatOf).slice(-MOST_BEATS);
  if (beats.length === 0) return undefined;
  const milliseconds = Math.min(LONGEST, BEAT * (1 + (beats.length - 1) / 2));
  const stagger = (milliseconds - BEAT) / Math.max(1, beats.length - 1);
  const roll = events.findLast((event) => event.type === 'roll');
  return {
    milliseconds,
    dice: roll && diceOf(roll),
    draw(context: Context, camera: Camera, time: number): void {
      const at = (territory: Territory): Point => camera.at(sites.of(territory).anchor);
      for (const [index, beat] of beats.entries()) {
        const own = (time * milliseconds - index * stagger) / BEAT;
        if (own < 0 || own > 1) continue;
        context.globalAlpha = Math.min(1, (1 - own) * 5);
        beat(context, at, own);
      }
    },
  };
}
