// What a pact is worth to the computer. Its allies win or lose with it, so it asks little.
import type { Seat } from '../../../engine/decision.ts';
import { sum } from '../../../engine/lists.ts';
import { type Duty, dutiesUnder } from '../../../engine/pact.ts';
import type { Bargain } from '../../pacts.ts';
import { bandOf, type View } from '../rules/state.ts';

/** What it does anyway, or what serves the whole side, costs nothing. */
function burdenOf({ kind, places }: Duty): number {
  if (kind === 'quarry') return places.length;
  return kind === 'shield' ? 2 : 0;
}

export function accepts(
  { table }: View,
  me: Seat,
  { members, terms, rounds }: Bargain,
  owed: readonly Duty[],
): boolean {
  const duties = terms.flatMap((term) => dutiesUnder(term, members));
  const own = duties.filter(({ seat }) => seat === me);
  // An ambushed band lives by running, so it stands for two rounds at most.
  const mustRun = bandOf(table, me).role === 'ambushed' && (rounds ?? Infinity) > 2;
  const clashes = ({ kind, args }: Duty): boolean =>
    owed.some((other) => other.kind === kind && other.args.edge !== args.edge);
  if (own.some((duty) => (duty.kind === 'hold' && mustRun) || clashes(duty))) return false;
  const received = sum(duties.filter(({ seat }) => seat !== me).map((duty) => Math.max(1, burdenOf(duty))));
  return sum(own.map(burdenOf)) <= received;
}
