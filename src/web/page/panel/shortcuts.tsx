import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Action, Value } from '../../../engine/decision.ts';
import type { ShortcutMenu } from '../../../engine/narrator.ts';
import type { PageDesk } from '../desk.ts';
import { Menu } from './controls.tsx';

/** A shortcut is played as a plan, so there is none while the player has another. */
export function Shortcuts({ desk, begun }: { readonly desk: PageDesk; readonly begun?: Action }): JSX.Element {
  const { now, plan, words } = desk;
  const [menus, setMenus] = useState<readonly ShortcutMenu[]>([]);
  const inputs = [now, plan.length, JSON.stringify(begun)];
  useLayoutEffect(() => setMenus([]), inputs);
  // They weigh many battles, so they come after the board has been drawn.
  useEffect(() => {
    if (now.decision && plan.length === 0) setMenus(now.teller.shortcuts?.(now.decision, begun) ?? []);
  }, inputs);
  return (
    <>
      {menus
        .filter(({ shortcuts }) => shortcuts.length > 0)
        .map(({ question, shortcuts }) => {
          const choose = (at: Value): void => {
            const { order, isOpening } = shortcuts[Number(at)] ?? {};
            if (order && isOpening) desk.choose(now, order.verb, order.args);
            else if (order) desk.send({ kind: 'plan', orders: [order] });
          };
          const options = shortcuts.map((shortcut, value) => ({ ...shortcut, value }));
          return (
            <Menu key={question} name="shortcut" label={question} options={options} words={words} onChoose={choose} />
          );
        })}
    </>
  );
}
