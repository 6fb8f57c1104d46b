// Declaring charges one after another, without sending more against an enemy than can stand around it.
import type { Seat } from '../../../engine/decision.ts';
import { endOf } from '../../../tabletop/path.ts';
import { chargePath, firstCharge } from '../rules/charge-paths.ts';
import type { Move } from '../rules/spec.ts';
import { fielded, modelOf, type Table } from '../rules/state.ts';

function afterCharge(table: Table, { piece, target }: Table['charges'][number]): Table {
  const charger = modelOf(table, piece);
  const victim = modelOf(table, target);
  const path = chargePath(table, charger, victim);
  if (!path) return table;
  return { ...table, models: table.models.with(piece - 1, { ...charger, at: endOf(path), level: victim.level }) };
}

/** The table as it will be if every declared charge arrives. */
export function afterCharges(table: Table): Table {
  return table.charges.reduce(afterCharge, table);
}

export function nextCharge(table: Table, seat: Seat): Move<'charge'> | undefined {
  const [charge] = chargesInTurn(table, seat);
  return charge && { verb: 'charge', args: { from: charge.piece, to: charge.target } };
}

/** Those that “all charge” would declare. */
export function* chargesInTurn(table: Table, seat: Seat): Generator<Table['charges'][number]> {
  for (let foreseen = afterCharges(table); ; ) {
    const next = firstCharge(foreseen, fielded(foreseen, seat));
    if (!next) return;
    const charge = { piece: next.charger.tag, target: next.target.tag };
    yield charge;
    foreseen = afterCharge({ ...foreseen, charges: [...foreseen.charges, charge] }, charge);
  }
}
