// The tape measure, which runs from edge to edge between pieces.

import type { Drag, Pointer } from '../../picture/board.ts';
import { nearestIn } from '../../picture/plane.ts';
import { spellPoint } from '../notation.ts';
import { wholeOf } from '../picture/framing.ts';
import { basesOf } from '../point.ts';
import { once } from './chores.ts';
import type { Hand, Peg } from './hand.ts';

function pegAt({ stage, reading }: Hand, pointer: Pointer): Peg {
  const hit = stage.pieceAt(pointer);
  const token = hit && hit.apart <= 0 ? reading.token(hit.tag) : undefined;
  const isPlanned = reading.postureOf(hit?.tag)?.isPlanned;
  if (token?.onTable && !isPlanned) return { bases: basesOf(token), place: token.tag };
  const at = nearestIn(wholeOf(reading.view.table), pointer.at);
  return { bases: [{ at, radius: 0 }], place: spellPoint(at) };
}

function readOut({ tape, desk }: Hand): void {
  const lines = tape?.to && desk.now.narrator.measure?.(tape.from.place, tape.to.place);
  if (lines) desk.say({ text: lines.join('\n') });
}

/** The first tap pegs one end, and the second the other. */
export function tapRuler(hand: Hand, pointer: Pointer): void {
  const peg = pegAt(hand, pointer);
  hand.tape = hand.tape && !hand.tape.to ? { from: hand.tape.from, to: peg } : { from: peg };
  readOut(hand);
}

export function dragRuler(hand: Hand, pressed: Pointer): Drag {
  const from = pegAt(hand, pressed);
  return {
    move(pointer) {
      hand.tape = { from, to: pegAt(hand, pointer) };
      hand.hidden = pointer.isTouch ? pointer.at : undefined;
      hand.chores.stir();
      hand.chores.start(
        'measure',
        once(() => readOut(hand)),
      );
    },
    drop(pointer) {
      hand.tape = { from, to: pegAt(hand, pointer) };
      hand.release();
      readOut(hand);
    },
    cancel() {
      hand.tape = undefined;
      hand.release();
    },
  };
}
