import type { Result } from '../../engine/game.ts';
import type { Order } from '../../engine/orders.ts';
import { clip } from '../../text/escape.ts';
import type { Values } from '../../text/phrasebook.ts';
import { type OrderKey, orderPhrases } from './order-phrases.ts';
import type { Speaker } from './speaker.ts';

const LONGEST_QUOTE = 60;

export class Misread extends Error {}

export function misread({ voice }: Speaker, key: OrderKey, text: string, values: Values = {}): never {
  const quoted = voice.literal(clip(text, LONGEST_QUOTE));
  throw new Misread(orderPhrases.in(voice.language)(key, { ...values, text: quoted }));
}

export function misreadPiece(speaker: Speaker, key: OrderKey, tag: number): never {
  return misread(speaker, key, '', { piece: speaker.piece(tag) });
}

export function resultOf<Meaning>(read: () => Meaning): Result<Meaning, string> {
  try {
    return { ok: true, value: read() };
  } catch (thrown) {
    if (thrown instanceof Misread) return { ok: false, error: thrown.message };
    throw thrown;
  }
}

/** The first reading that works; if none does, the complaint of the first that was begun. */
export function firstReading(readings: readonly (() => Order[] | undefined)[]): Order[] | undefined {
  let complaint: Misread | undefined;
  for (const reading of readings) {
    try {
      const orders = reading();
      if (orders) return orders;
    } catch (thrown) {
      if (!(thrown instanceof Misread)) throw thrown;
      complaint ??= thrown;
    }
  }
  if (complaint) throw complaint;
  return undefined;
}
