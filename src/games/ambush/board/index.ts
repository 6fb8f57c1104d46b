// The ambush in a browser.
import { tableKit } from '../../table-kit.ts';
import { ORDERS } from '../orders/standing.ts';
import { painter } from '../picture/painter.ts';
import { reveals, rules } from '../referee.ts';
import { script } from '../words/script.ts';
import { parts } from './parts.ts';

export const kit = tableKit(script, painter, parts, { rules, orders: ORDERS, reveals });
