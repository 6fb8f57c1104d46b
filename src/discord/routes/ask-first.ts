// The question before something that cannot be taken back.

import { type Address, button, buttonRows } from '../components.ts';
import type { Exchange } from '../exchange.ts';

export function askFirst(exchange: Exchange, question: string, label: string, address: Address): Promise<void> {
  const rows = buttonRows(button(label, address, 'danger'), button(exchange.say('button.never-mind'), ['dismiss']));
  return exchange.show({ lines: [question], rows });
}
