import type { Args, Value } from '../../engine/decision.ts';
import type { Term } from '../../text/names.ts';
import type { Leeway } from '../leeway.ts';
import type { Drill } from '../orders/drill.ts';
import type { Speaker } from './speaker.ts';

export interface Lexicon {
  readonly speaker: Speaker;
  readonly drill: Drill;
  readonly placing: readonly string[];
  leeway(verb: string, given: Args): Leeway | undefined;
  terms(field: string): Term<Value>[];
  /** Whether the rules take that piece instead of a place. */
  isAimable(verb: string, tag: Value): boolean;
}

/** The argument that follows a verb with no word before it, where that is not the first of `UNMARKED`. */
const OBJECTS: Readonly<Record<string, string>> = { form: 'how', launch: 'with', wield: 'with', speed: 'count' };
const UNMARKED = ['name', 'answer', 'to'];

export function objectOf(verb: string, fields: readonly string[]): string | undefined {
  return OBJECTS[verb] ?? UNMARKED.find((field) => fields.includes(field));
}
