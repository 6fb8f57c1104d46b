// A player's standing orders: all of them in words, and a few at a time in selects.
import { chunks } from '../../engine/lists.ts';
import type { Options } from '../../engine/settings.ts';
import { button, buttonRows, folded, isWindow, type Screen, select } from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { type Control, controlRow, describe } from './setting-menus.ts';

/** A message has five rows: one is for the list of all the orders, and one for its button. */
const SHOWN = 3;

/** `opened` is an order's id, or a part of their list. */
export function ordersScreen(presenter: Presenter, given: Options, opened?: string): Screen {
  const { match, module, cover, say } = presenter;
  const controls = module.orders.map(
    ({ id, values }): Control => ({
      id,
      name: cover.setting(id),
      options: values.map((value) => ({ ...cover.settingValue(id, value), value, chosen: given[id] === value })),
    }),
  );
  const shown =
    chunks(controls, SHOWN).find((some) => some.some(({ id }) => id === opened)) ?? controls.slice(0, SHOWN);
  const others = controls.filter((control) => !shown.includes(control));
  const menu = others.map(({ id, name }) => ({ label: name, value: id }));
  return {
    lines: [
      say('orders.title', { pacts: module.pacts !== undefined }),
      ...others.map((control) => `-# ${describe(presenter, control)}`),
    ],
    rows: [
      ...shown.flatMap((control) => controlRow(presenter, ['order', match.id], control)),
      ...select(say('orders.others'), ['orders', match.id], folded(say, menu, isWindow(opened) ? opened : undefined)),
      ...buttonRows(button(say('button.back'), ['play', match.id])),
    ],
  };
}
