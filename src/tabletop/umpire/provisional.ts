// What the umpire's hand has done on trust, and an opponent may still put back.
import type { Seat } from '../../engine/decision.ts';
import { upTo } from '../../engine/lists.ts';
import { numbersOf } from '../pieces.ts';
import type { Play } from '../play.ts';
import type { Provisional, State, Table } from '../table.ts';

type AnyState = State<Table, unknown>;

export function objectorsOf({ provisional = [] }: AnyState): Seat[] {
  return [...new Set(provisional.flatMap(({ objectors }) => objectors))];
}

export function rebuffsAfter({ seats, rebuffs }: Table, seat: Seat): number[] {
  return upTo(seats).map((each) => (rebuffs[each] ?? 0) + Number(each === seat));
}

/** An opponent who may still object to an earlier request goes back to before that one, so needs no second copy. */
export function withRequest(
  { table, secrets, provisional = [] }: AnyState,
  seat: Seat,
  foes: readonly Seat[],
): readonly Provisional[] {
  const objectors = foes.filter((foe) => !provisional.some((earlier) => earlier.objectors.includes(foe)));
  return objectors.length > 0 ? [...provisional, { seat, objectors, table, secrets }] : provisional;
}

export function withoutObjector(provisional: readonly Provisional[], seat: Seat): Provisional[] {
  return provisional
    .map((each) => ({ ...each, objectors: each.objectors.filter((objector) => objector !== seat) }))
    .filter(({ objectors }) => objectors.length > 0);
}

export function withConcession(provisional: readonly Provisional[], seat: Seat): Provisional[] {
  return withoutObjector(provisional, seat).map((each) => ({ ...each, conceded: [...(each.conceded ?? []), seat] }));
}

/** A state that was put back, and the concessions to play again on it. */
export type Restored = AnyState & Pick<Provisional, 'conceded'>;

/** The state before the request, in a new sitting. Undefined if the seat has nothing to object to. */
export function putBack({ table: present, provisional = [] }: AnyState, objector: Seat): Restored | undefined {
  const at = provisional.findIndex(({ objectors }) => objectors.includes(objector));
  const undone = provisional[at];
  if (!undone) return undefined;
  const { table, secrets, seat, conceded } = undone;
  return {
    table: { ...table, sitting: present.sitting + 1, rebuffs: rebuffsAfter(table, seat) },
    secrets,
    provisional: provisional.slice(0, at),
    conceded,
  };
}

/** An opponent who is out, or whose game is over, has no next action to wait for: the game waits for their word. */
export function awaitLastWord({ table, events }: Play, provisional: readonly Provisional[]): void {
  const { outcome, playing } = table;
  const seats = provisional.flatMap(({ objectors }) => objectors).filter((seat) => outcome || !playing.includes(seat));
  if (seats.length === 0) return;
  const ending = events.findIndex(({ event }) => event.type === 'over');
  if (ending >= 0) events.splice(ending, 1);
  const facts = outcome ? { winners: outcome.winners.join('+'), reason: outcome.reason } : undefined;
  table.outcome = null;
  table.agenda.unshift({ name: 'last-word', seats, opened: true, ...(facts && { facts }) });
}

/** Nobody settles by conceding what waits for another's word, or a win taken on trust could not be objected to. */
export function beforeConcession(state: AnyState, seat: Seat): Restored {
  const [task] = state.table.agenda;
  if (task?.name !== 'last-word' || task.seats.includes(seat)) return state;
  const earliest = objectorsOf(state).find((objector) => task.seats.includes(objector));
  return (earliest !== undefined && putBack(state, earliest)) || state;
}

/** Lets the game go on, or end, as it was about to. */
export function stopAwaiting(play: Play): void {
  const [task] = play.table.agenda;
  if (task?.name !== 'last-word') return;
  play.table.agenda.shift();
  if (task.facts) play.end(numbersOf(task.facts.winners), String(task.facts.reason));
}
