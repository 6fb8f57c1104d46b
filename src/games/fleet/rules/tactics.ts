// Commander cards (FL-40, FL-41).
import { type Args, action, type Offer, offer, oneOf, type Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { field } from '../../../tabletop/offers.ts';
import { finish, insist, refuse, type Step, tagsOf } from '../../../tabletop/table.ts';
import { type Class, readTactic, TACTICS, type Tactic, type Title } from './cards.ts';
import {
  afloat,
  cardOf,
  faceOf,
  fault,
  has,
  ownShip,
  type Play,
  type Rules,
  type Ship,
  secretOf,
  sideOf,
  type Table,
  uses,
  type View,
} from './state.ts';
import { chart } from './voyage.ts';

const RETREAT = [{ turn: 180, length: 10 }];

/** The steps in which each title is played. The two that change speed are spent when speeds are revealed. */
const MOMENTS: Readonly<Record<Title, readonly string[]>> = {
  ...{
    repair: ['repairs'],
    sustained: ['fire'],
    power: ['fire'],
    hunt: ['fire'],
    bombing: ['fire'],
    strafing: ['fire'],
  },
  ...{ shields: ['brace'], casual: ['brace'], evasive: ['brace'], surge: [] },
  ...{ manoeuvre: ['movement'], warning: ['movement'], scramble: ['movement'], retreat: ['movement'] },
};

function mayRetreat(table: Table, ship: Ship): boolean {
  const { halt, crowded, swept } = chart(table, ship, RETREAT);
  return ship.moved && !has(table, ship, 'station') && !halt && !crowded && swept.length === 0;
}

function suits(table: Table, tactic: Tactic, ship: Ship): boolean {
  const [title, size] = readTactic(tactic);
  const [step] = table.agenda;
  if (ship.class !== size || ship.played.includes(title) || !MOMENTS[title].includes(step?.name ?? '')) return false;
  if (title === 'repair') return ship.hits > 0;
  if (title === 'retreat') return mayRetreat(table, ship);
  if (title === 'scramble') return faceOf(table, ship).launch > 0;
  if (title === 'casual') return ship.fired.length === 0;
  if (title === 'warning') return !ship.moved && table.first === ship.seat && !step?.facts?.late;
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
  Object.assign(ship, { played: [...ship.played, title], boosts: [...ship.boosts, title] });
  play.announce('card', { piece: ship.tag, word: title });
}

export function playCard(play: Play, seat: Seat, { name, from }: Args): void {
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
}

/** Uses up a card that works once. Returns whether the ship had it. */
export function spend(ship: Ship, title: Title): boolean {
  const had = ship.boosts.includes(title);
  ship.boosts = ship.boosts.filter((each) => each !== title);
  return had;
}

/** A pause for cards. It is asked of anyone who holds any, or skipping it would tell what they hold. */
export function cardWindow(matters: (table: Table, seat: Seat) => boolean): Rules {
  return {
    rule: 40,
    reaction: true,
    idle: (table, seat) => sideOf(table, seat).handSize === 0 || !matters(table, seat),
    ask: (view, seat) => ({
      offers: [...cardOffers(view, seat), offer('done')],
      fallback: action('done'),
      discreet: true,
    }),
    verbs: { card: playCard, done: (_play, seat, _args, step) => finish(step, seat) },
  };
}

export function tokensOf(table: Table, seat: Seat): Class[] {
  return sideOf(table, seat).list.flatMap((card) => cardOf(table, { card }).tokens);
}

export function handLimit(table: Table, seat: Seat): number {
  return Math.floor(table.points / 100) + tokensOf(table, seat).length;
}

function checkPick(table: Table, seat: Seat, hand: readonly Tactic[], tactic: Tactic): Refusal | undefined {
  if (hand.filter((each) => each === tactic).length >= 2) return fault(40, 'card-thrice');
  const tokens = tokensOf(table, seat);
  const beyondTokens = [...hand, tactic].filter((each) => {
    const at = tokens.indexOf(readTactic(each)[1]);
    return at < 0 || tokens.splice(at, 1).length === 0;
  });
  return beyondTokens.length > Math.floor(table.points / 100)
    ? fault(40, 'hand-full', { count: handLimit(table, seat) })
    : undefined;
}

function picks(table: Table, seat: Seat, hand: readonly Tactic[]): Tactic[] {
  return TACTICS.filter((tactic) => !checkPick(table, seat, hand, tactic));
}

/** The cards that standing orders can play by themselves come first. */
function fillHand(play: Play, seat: Seat, _args: Args, step: Step): void {
  const { table } = play;
  const hand = [...secretOf(play, seat).hand];
  const classes = sideOf(table, seat).list.map((card) => cardOf(table, { card }).class);
  const appeal = (tactic: Tactic): number =>
    Number(classes.includes(readTactic(tactic)[1])) * 4 +
    Number(/^(shields|evasive|repair|sustained)/.test(tactic)) * 2 -
    Number(hand.includes(tactic));
  for (let open = picks(table, seat, hand); open.length > 0; open = picks(table, seat, hand)) {
    hand.push(...open.sort((a, b) => appeal(b) - appeal(a)).slice(0, 1));
  }
  play.secrets[seat] = { ...secretOf(play, seat), hand };
  sideOf(table, seat).handSize = hand.length;
  play.announce('hand', { seat, count: hand.length });
  finish(step, seat);
}

export const tactics: Rules = {
  rule: 40,
  idle: (table) => !uses(table, 'commander'),
  ask({ table, secret }, seat) {
    const open = picks(table, seat, secret?.hand ?? []);
    return {
      offers: [...(open.length > 0 ? [offer('pick', oneOf('name', open))] : []), offer('done')],
      fallback: action('done'),
    };
  },
  verbs: {
    pick(play, seat, { name }) {
      const secret = secretOf(play, seat);
      const tactic = TACTICS.find((each) => each === name) ?? refuse(fault(41, 'unknown'));
      insist(checkPick(play.table, seat, secret.hand, tactic));
      play.secrets[seat] = { ...secret, hand: [...secret.hand, tactic] };
      play.whisper(seat, 'picked', { word: readTactic(tactic)[0], size: readTactic(tactic)[1] });
    },
    done: fillHand,
  },
};
