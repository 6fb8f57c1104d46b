// Orders that are written and not yet played, and the form that takes them as text.
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type Order, orderTexts } from '../../../engine/orders.ts';
import type { PageDesk } from '../desk.ts';
import { ICONS, Icon } from '../icons.tsx';
import { Lines, Markup, unmarked } from '../markup.tsx';
import { literal } from '../voices.ts';
import { Button } from './controls.tsx';

const VERDICT_ICONS = { legal: ICONS.tick, unsure: ICONS.die };

export function spelt({ now: { narrator } }: PageDesk, order: Order): string {
  return narrator.spellOrder?.(order) ?? narrator.verb(order.verb);
}

export function Plan({ desk }: { readonly desk: PageDesk }): JSX.Element {
  const { plan, words } = desk;
  const { verdicts } = desk.forecast(plan);
  const isSound = verdicts.every((verdict) => typeof verdict === 'string');
  return (
    <div class="plan">
      <div class="choices">
        {isSound && (
          <Button name="confirm-plan" look="primary" onPress={() => desk.confirm()}>
            {words('plan.confirm', { count: plan.length })}
          </Button>
        )}
        <Button name="clear-plan" onPress={() => desk.write([])}>
          {words('plan.clear')}
        </Button>
      </div>
      <ol aria-label={words('plan')}>
        {plan.map((order, at) => {
          const verdict = verdicts[at] ?? 'unsure';
          const text = spelt(desk, order);
          const isWrong = typeof verdict === 'object';
          return (
            <li key={`${at} ${text}`} class={isWrong ? 'wrong' : verdict}>
              <Icon path={isWrong ? ICONS.cross : VERDICT_ICONS[verdict]} />
              <span>
                <Markup text={text} />
                {verdict !== 'legal' && (
                  <small>
                    <Markup text={isWrong ? desk.explain(verdict) : words('plan.unsure')} />
                  </small>
                )}
              </span>
              <button
                type="button"
                name="remove"
                class="bare"
                aria-label={words('plan.remove', { order: unmarked(text) })}
                onClick={() => desk.write(plan.toSpliced(at, 1))}
              >
                <Icon path={ICONS.cross} />
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** What is typed takes the place of the plan, once every line of it can be read. */
export function OrderForm({ desk, onClose }: { readonly desk: PageDesk; onClose(): void }): JSX.Element {
  const { now, words } = desk;
  const id = useId();
  const [text, setText] = useState(() => desk.plan.map((order) => unmarked(spelt(desk, order))).join('\n'));
  const [problems, setProblems] = useState<readonly string[]>([]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const orders: Order[] = [];
    const unread: string[] = [];
    for (const line of orderTexts(text)) {
      const result = now.teller.readOrders?.(line, orders);
      if (result?.ok) orders.push(...result.value);
      else unread.push(`**${literal(line)}** — ${result?.error}`);
    }
    setProblems(unread);
    if (unread.length > 0) return;
    desk.write(orders);
    onClose();
  };
  const samples = now.decision ? (now.narrator.sampleOrders?.(now.decision) ?? []) : [];
  return (
    <form class="orders" onSubmit={submit}>
      <label for={id}>{words('orders.label')}</label>
      <textarea
        id={id}
        name="orders"
        rows={4}
        maxLength={4000}
        spellcheck={false}
        placeholder={unmarked(samples.join('\n'))}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {problems.length > 0 && (
        <div class="warning" role="alert">
          <Lines lines={problems} />
        </div>
      )}
      <div class="choices">
        <button type="submit" class="primary">
          {words('orders.check')}
        </button>
        <Button name="cancel" onPress={onClose}>
          {words('never-mind')}
        </Button>
      </div>
    </form>
  );
}
