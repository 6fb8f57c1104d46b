// Choosing a secret hand of commander cards (FL-40).

import { oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { insist, refuse } from '../../../tabletop/refusals.ts';
import { finish, type Handler } from '../../../tabletop/tasks.ts';
import { type Class, readTactic, TACTICS, type Tactic } from './cards.ts';
import { action, fault, offer, type Rules, type Spec } from './spec.ts';
import { cardOf, secretOf, sideOf, type Table, uses } from './state.ts';

export function tokensOf(table: Table, seat: Seat): Class[] {
  return sideOf(table, seat).list.flatMap((card) => cardOf(table, { card }).tokens);
}

export function handLimit(table: Table, seat: Seat): number {
  return Math.floor(table.points / 100) + tokensOf(table, seat).length;
}

function checkPick(table: Table, seat: Seat, hand: readonly Tactic[], tactic: Tactic): Refusal | undefined {
  if (hand.filter((each) => each === tactic).length >= 2) return fault(40, 'card-thrice');
  const tokens = tokensOf(table, seat);
  let beyondTokens = 0;
  for (const each of [...hand, tactic]) {
    const token = tokens.indexOf(readTactic(each)[1]);
    if (token < 0) beyondTokens += 1;
    else tokens.splice(token, 1);
  }
  return beyondTokens > Math.floor(table.points / 100)
    ? fault(40, 'hand-full', { count: handLimit(table, seat) })
    : undefined;
}

function picks(table: Table, seat: Seat, hand: readonly Tactic[]): Tactic[] {
  return TACTICS.filter((tactic) => !checkPick(table, seat, hand, tactic));
}

function readPick(table: Table, seat: Seat, hand: readonly Tactic[], name: Value | undefined): Tactic {
  const tactic = TACTICS.find((each) => each === name) ?? refuse(fault(41, 'unknown'));
  insist(checkPick(table, seat, hand, tactic));
  return tactic;
}

const fillHand: Handler<Spec, 'done'> = (play, seat, _args, task) => {
  const { table } = play;
  let { hand } = secretOf(play, seat);
  for (let allowed = picks(table, seat, hand); allowed.length > 0; allowed = picks(table, seat, hand)) {
    const move = play.choose(['pick'], (heuristics) =>
      action('pick', { name: heuristics.pick(table, seat, hand, allowed) }),
    );
    hand = [...hand, readPick(table, seat, hand, move.args.name)];
  }
  play.secrets[seat] = { ...secretOf(play, seat), hand };
  sideOf(table, seat).handSize = hand.length;
  play.announce('hand', { seat, count: hand.length });
  finish(task, seat);
};

export const tactics: Rules<'tactics'> = {
  rule: 40,
  idle: (table) => !uses(table, 'commander'),
  ask({ table, secret }, seat) {
    const open = picks(table, seat, secret?.hand ?? []);
    return {
      offers: [...(open.length > 0 ? [offer('pick', oneOf('name', open))] : []), offer('done')],
      fallback: action('done'),
      stint: 'tactics',
    };
  },
  verbs: {
    pick(play, seat, { name }) {
      const secret = secretOf(play, seat);
      const tactic = readPick(play.table, seat, secret.hand, name);
      const [word, size] = readTactic(tactic);
      play.secrets[seat] = { ...secret, hand: [...secret.hand, tactic] };
      play.whisper(seat, 'picked', { word, size });
    },
    done: fillHand,
  },
};
