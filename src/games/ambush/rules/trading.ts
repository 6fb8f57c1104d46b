// Hiring, buying and selling, once the battle's rewards are in (AM-28).

import { type Args, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import { must } from '../../../engine/lists.ts';
import { roll2D6 } from '../../../tabletop/d6.ts';
import { field } from '../../../tabletop/offers.ts';
import { insist, refuse } from '../../../tabletop/refusals.ts';
import { done } from '../../../tabletop/tasks.ts';
import { searchersOf } from './exploration.ts';
import {
  afterDeal,
  belongingsOf,
  checkDeal,
  checkSearch,
  costOf,
  countIn,
  type Deal,
  hirelings,
  memberIds,
  memberOf,
  placeOf,
  STASH,
} from './market.ts';
import { action, fault, type Offer, offer, type Play, type Rules } from './spec.ts';
import { bandOf, is, type Model, mark, type Table } from './state.ts';
import { afterOf, earn, heirsOf, revise, stow, survivorOf } from './survivors.ts';
import { type Knacks, knacksOfTraits } from './traits.ts';
import { haggled, ON_SALE, priceOf, scoreFor } from './wares.ts';

function skillsOf(table: Table, model: Model): Knacks {
  return knacksOfTraits(survivorOf(table, model)?.traits ?? []);
}

/** Each haggler lowers the price of one purchase. */
function bargain({ table, dice }: Play, seat: Seat, price: number): number {
  const haggler = searchersOf(table, seat).find((model) => skillsOf(table, model).haggles && !is(model, 'haggled'));
  if (!haggler) return price;
  mark(haggler, 'haggled');
  return haggled(dice, price);
}

function seekersOf(table: Table, seat: Seat): Model[] {
  return searchersOf(table, seat).filter((model) => !is(model, 'searched') && survivorOf(table, model));
}

export function scoreToFind(table: Table, model: Model, item: string): number {
  return scoreFor(survivorOf(table, model) ?? { traits: [] }, item);
}

/** An offer of who, then what; none if nobody has anything. */
function whoAndWhat(
  verb: 'buy' | 'search' | 'issue' | 'stow' | 'sell',
  lists: readonly (readonly [Value, readonly string[]])[],
): Offer[] {
  const open = new Map(lists.filter(([, items]) => items.length > 0));
  const items = field('name', ({ from = '' }: Args) => open.get(from));
  return open.size > 0 ? [offer(verb, oneOf('from', [...open.keys()]), items)] : [];
}

function offersTo(table: Table, seat: Seat): Offer[] {
  const band = afterOf(bandOf(table, seat));
  const ids = memberIds(band);
  const deals = (verb: 'buy' | 'issue' | 'stow' | 'sell', who: string[], items: (from: string) => string[]): Offer[] =>
    whoAndWhat(
      verb,
      who.map((from) => [from, items(from).filter((name) => !checkDeal(band, { verb, from, name }))]),
    );
  const hires = [...hirelings(band).keys()].filter((name) => !checkDeal(band, { verb: 'recruit', name }));
  const rarities = ON_SALE.filter((item) => !checkSearch(band, item));
  return [
    offer('done'),
    ...(hires.length > 0 ? [offer('recruit', oneOf('name', hires))] : []),
    ...deals('buy', ids, () => ON_SALE),
    ...whoAndWhat(
      'search',
      seekersOf(table, seat).map((model) => [
        model.tag,
        rarities.filter((item) => scoreToFind(table, model, item) <= 12),
      ]),
    ),
    ...deals('issue', ids, () => belongingsOf(band, STASH)),
    ...deals('stow', ids, (from) => belongingsOf(band, from)),
    ...deals('sell', [STASH, ...ids], (from) => belongingsOf(band, from)),
    ...(ids.length > 1 ? [{ ...offer('discharge', oneOf('from', ids)), preview: () => [] }] : []),
  ];
}

interface Struck {
  /** The warrior's name, the item, how many, and the gold that was paid. */
  readonly other: string;
  readonly word: string;
  readonly count: number;
  readonly gold: number;
}

function strike(play: Play, seat: Seat, verb: Deal['verb'], { from, name }: Partial<Args>): Struck {
  const band = bandOf(play.table, seat);
  const before = afterOf(band);
  const deal = { verb, from: from?.toString(), name: String(name) };
  insist(checkDeal(before, deal));
  const cost = costOf(before, deal);
  const gold = verb === 'buy' ? bargain(play, seat, cost) : cost;
  const warrior = verb === 'recruit' ? hirelings(before).get(deal.name) : memberOf(before, deal.from);
  band.after = afterDeal(before, deal, gold);
  return { other: warrior?.name ?? '', word: deal.name, count: countIn(before, deal), gold };
}

export const trading: Rules<'trading'> = {
  rule: 28,
  overtakes: ['rewards'],
  ask: ({ table }, seat) => ({ offers: offersTo(table, seat), fallback: action('done'), stint: 'trading' }),
  verbs: {
    recruit(play, seat, args) {
      const { other, gold } = strike(play, seat, 'recruit', args);
      play.announce('hired', { seat, other, gold });
    },
    buy: (play, seat, args) => play.announce('bought', { seat, ...strike(play, seat, 'buy', args) }),
    search(play, seat, { from, name }) {
      const { table } = play;
      const band = bandOf(table, seat);
      const model = seekersOf(table, seat).find(({ tag }) => tag === from) ?? refuse(fault(28, 'no-seeker'));
      const item = String(name);
      insist(checkSearch(afterOf(band), item));
      mark(model, 'searched');
      const roll = roll2D6(play.dice);
      const needs = scoreToFind(table, model, item);
      const passed = roll >= needs;
      const gold = passed ? bargain(play, seat, priceOf(item)) : 0;
      earn(band, -gold);
      if (passed) stow(band, [item]);
      play.announce('sought', { piece: model.tag, word: item, roll, needs, passed: Number(passed), gold });
    },
    issue(play, seat, args) {
      const { other, word } = strike(play, seat, 'issue', args);
      play.announce('issued', { seat, other, word });
    },
    stow(play, seat, args) {
      const { other, word } = strike(play, seat, 'stow', args);
      play.announce('stowed', { seat, other, word });
    },
    sell(play, seat, args) {
      const { word, count, gold } = strike(play, seat, 'sell', args);
      play.announce('sold', { seat, word, count, gold: Math.abs(gold) });
    },
    discharge(play, seat, args) {
      const band = bandOf(play.table, seat);
      const from = String(args.from);
      insist(checkDeal(afterOf(band), { verb: 'discharge', from }));
      const warrior = must(memberOf(afterOf(band), from), 'member');
      // Not by the market, as the band's models must follow their warriors' places.
      revise(band, placeOf(afterOf(band), from), { count: warrior.count - 1 });
      play.announce('discharged', { seat, other: warrior.name });
      if (heirsOf(afterOf(band).warriors).length > 0) play.interrupt({ name: 'rewards', seats: [seat] });
    },
    done,
  },
};
