// Playing commander cards (FL-40, FL-41).

import { oneOf, type Seat } from '../../../engine/decision.ts';
import { field } from '../../../tabletop/offers.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import type { TaskName } from '../../../tabletop/spec.ts';
import { done, type Handler } from '../../../tabletop/tasks.ts';
import { ownShip } from './arguments.ts';
import { readTactic, type Tactic, type Title } from './cards.ts';
import { action, fault, type Offer, offer, type Play, type Rules, type Spec } from './spec.ts';
import { afloat, faceOf, has, isLate, type Ship, secretOf, sideOf, type Table, type View } from './state.ts';
import { chart } from './voyage.ts';

const RETREAT = [{ turn: 180, length: 10 }];

/** The tasks in which each title is played. The two that change speed are spent when speeds are revealed. */
const MOMENTS: Readonly<Record<Title, readonly TaskName<Spec>[]>> = {
  repair: ['repairs'],
  sustained: ['fire'],
  power: ['fire'],
  hunt: ['fire'],
  bombing: ['fire'],
  strafing: ['fire'],
  shields: ['brace'],
  casual: ['brace'],
  evasive: ['brace'],
  surge: [],
  manoeuvre: ['movement'],
  warning: ['movement'],
  scramble: ['movement'],
  retreat: ['movement'],
};

function mayRetreat(table: Table, ship: Ship): boolean {
  const { halt, crowded, swept } = chart(table, ship, RETREAT);
  return ship.moved && !has(table, ship, 'station') && !halt && !crowded && swept.length === 0;
}

function suits(table: Table, tactic: Tactic, ship: Ship): boolean {
  const [title, size] = readTactic(tactic);
  const [task] = table.agenda;
  const isTime = MOMENTS[title].some((name) => name === task?.name);
  if (ship.class !== size || ship.played.includes(title) || !isTime) return false;
  if (title === 'repair') return ship.hits > 0;
  if (title === 'retreat') return mayRetreat(table, ship);
  if (title === 'scramble') return faceOf(table, ship).launch > 0;
  if (title === 'casual') return ship.fired.length === 0;
  if (title === 'warning') return !ship.moved && table.first === ship.seat && !isLate(task);
  return title !== 'manoeuvre' || (size === 1 && !ship.moved);
}

export function bearersOf(table: Table, seat: Seat, tactic: Tactic): Ship[] {
  return afloat(table, seat).filter((ship) => suits(table, tactic, ship));
}

export function playable({ table, secret }: View, seat: Seat): Tactic[] {
  return [...new Set(secret?.hand)].filter((tactic) => bearersOf(table, seat, tactic).length > 0);
}

export function cardOffers(view: View, seat: Seat): Offer[] {
  const tactics = playable(view, seat);
  const bearers = field('from', ({ name }) => tagsOf(bearersOf(view.table, seat, name as Tactic)));
  return tactics.length > 0 ? [offer('card', oneOf('name', tactics), bearers)] : [];
}

export function lay(play: Play, ship: Ship, tactic: Tactic): void {
  const secret = secretOf(play, ship.seat);
  const [title] = readTactic(tactic);
  play.secrets[ship.seat] = { ...secret, hand: secret.hand.toSpliced(secret.hand.indexOf(tactic), 1) };
  sideOf(play.table, ship.seat).handSize -= 1;
  ship.played = [...ship.played, title];
  ship.boosts = [...ship.boosts, title];
  play.announce('card', { piece: ship.tag, word: title });
}

export const playCard: Handler<Spec, 'card'> = (play, seat, { name, from }) => {
  const { table } = play;
  const tactic = secretOf(play, seat).hand.find((each) => each === name) ?? refuse(fault(40, 'not-in-hand'));
  const ship = ownShip(table, seat, from, 40);
  const [title] = readTactic(tactic);
  if (ship.played.includes(title)) refuse(fault(40, 'card-twice', { piece: ship.tag }));
  if (!suits(table, tactic, ship)) refuse(fault(41, 'card-unsuited', { piece: ship.tag }));
  lay(play, ship, tactic);
  if (title === 'repair') ship.hits -= 1;
  if (title !== 'retreat') return;
  ship.at = chart(table, ship, RETREAT).at;
  ship.trail = [...ship.trail, ship.at];
};

/** Uses up a card that works once. Returns whether the ship had it. */
export function spend(ship: Ship, title: Title): boolean {
  const had = ship.boosts.includes(title);
  ship.boosts = ship.boosts.filter((each) => each !== title);
  return had;
}

/** A pause for cards. It is asked of anyone who holds any, or skipping it would tell what they hold. */
export function cardWindow(matters: (table: Table, seat: Seat) => boolean): Rules<'brace' | 'repairs'> {
  return {
    rule: 40,
    reaction: true,
    idle: (table, seat) => sideOf(table, seat).handSize === 0 || !matters(table, seat),
    ask: (view, seat) => ({
      offers: [...cardOffers(view, seat), offer('done')],
      fallback: action('done'),
      discreet: true,
    }),
    verbs: { card: playCard, done },
  };
}
