import type { Value } from '../../engine/decision.ts';
import { identify } from '../../text/names.ts';
import { readDestination } from '../notation.ts';
import { isAimable } from './choices.ts';
import { spellIntention } from './intentions.ts';
import type { OrderReader } from './order-reader.ts';
import { spellTypedPath, spellTypedPoint } from './places.ts';
import type { Narration } from './script.ts';
import { namesakes, vocabulary } from './vocabulary.ts';

/** An intention is left for the clerk, who knows whose it is. */
function readPlace(narration: Narration, reader: OrderReader, verb: string, text: string): Value {
  const { speaker } = narration;
  const { table } = speaker.view;
  const intention = reader.intentionIn(text);
  if (intention) return spellIntention('en', intention);
  const aimable = vocabulary(speaker, 'territory', () => []).filter(({ value }) => isAimable(narration, verb, value));
  const named = readDestination(text, table) ? undefined : identify(text, aimable);
  if (named?.kind === 'sure') return String(named.value);
  return spellTypedPoint(table, text) ?? spellTypedPath(table, text);
}

export function readTyped(
  narration: Narration,
  reader: OrderReader,
  verb: string,
  field: string,
  text: string,
): Value | undefined {
  const { script, speaker } = narration;
  const { placing } = script;
  const { table } = speaker.view;
  if (field === 'to' && placing.includes(verb)) return readPlace(narration, reader, verb, text);
  if (verb === 'measure') return readDestination(text, table)?.legs && spellTypedPath(table, text);
  if (verb === 'look') return field === 'player' ? undefined : spellTypedPoint(table, text);
  const isListOfTags = /^\s*\d+(\s*[+, ]\s*\d+)+\s*$/.test(text);
  if (isListOfTags) return text.match(/\d+/g)?.join('+');
  const candidates = script.candidates?.(speaker, verb, field) ?? [];
  const meant = namesakes(speaker, text).filter((tag) => candidates.includes(tag));
  return meant.length === 1 ? meant[0] : undefined;
}
