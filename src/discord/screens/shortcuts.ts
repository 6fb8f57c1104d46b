// A game's shortcuts, as selects in the rows that the panel's question leaves free.
import type { Action, Decision } from '../../engine/decision.ts';
import type { Shortcut } from '../../engine/narrator.ts';
import { digestOf } from '../../host/match/plans.ts';
import { playerAt } from '../../host/match/queries.ts';
import { type Row, select } from '../components.ts';
import type { Presenter } from '../presenter.ts';

export function keyOf({ order }: Shortcut): string {
  return digestOf([{ orders: [order] }]);
}

/** A shortcut is played as a plan, so there is none while the player has another. */
export function shortcutRows(presenter: Presenter, decision: Decision, room: number, begun?: Action): Row[] {
  const { match } = presenter;
  const { serial, plan } = playerAt(match, decision.seat);
  if (plan?.sitting === decision.sitting || room <= 0) return [];
  const fields = decision.offers.find(({ verb }) => verb === begun?.verb)?.fields ?? [];
  const tokens = begun ? [begun.verb, ...fields.map(({ name }) => begun.args[name] ?? '')] : [];
  const menus = presenter.narrator('label').shortcuts?.(decision, begun) ?? [];
  const rows = menus.flatMap(({ question, shortcuts }, at) => {
    const options = shortcuts.map((each) => ({ label: each.label, hint: each.hint, value: keyOf(each) }));
    return select(question, ['short', match.id, serial, at, ...tokens], options);
  });
  return rows.slice(0, room);
}
