// Hiring, buying and selling, once the battle's rewards are in (AM-28).

import type { Args, Seat, Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { roll2D6 } from '../../../tabletop/d6.ts';
import { field, oneOf } from '../../../tabletop/offers.ts';
import { insist, refuse } from '../../../tabletop/refusals.ts';
import { done } from '../../../tabletop/tasks.ts';
import { searchersOf } from './exploration.ts';
import { action, fault, type Offer, offer, type Play, type Rules } from './spec.ts';
import { type Band, bandOf, is, type Model, mark, type Table } from './state.ts';
import type { Member } from './survivors.ts';
import {
  afterOf,
  amend,
  earn,
  enlist,
  hasRoomForHero,
  heirsOf,
  MOST_STOWED,
  membersOfBand,
  revise,
  stow,
  survivorOf,
} from './survivors.ts';
import { type Knacks, knacksOfTraits } from './traits.ts';
import { headcount, isHero, type Warrior, without } from './warband.ts';
import { checkCarrying, feeOf, isTrainedTo, ON_SALE, priceOf, RECRUITS, resaleOf, wareOf } from './wares.ts';

const MOST_WARRIORS = 15;
const LARGEST_GROUP = 5;
const STASH = 'stash';

function memberNamed(band: Band, id: Value | undefined): Member {
  return membersOfBand(band).find((each) => each.id === id) ?? refuse(fault(28, 'no-member'));
}

function stashOf(band: Band): readonly string[] {
  return afterOf(band).stash ?? [];
}

function checkPurse(band: Band, price: number): Refusal | undefined {
  const { gold } = afterOf(band);
  return price <= gold ? undefined : fault(28, 'too-dear', { price, gold });
}

function checkStash(band: Band, count: number): Refusal | undefined {
  return stashOf(band).length + count <= MOST_STOWED ? undefined : fault(28, 'stash-full', { count: MOST_STOWED });
}

function skillsOf(table: Table, model: Model): Knacks {
  return knacksOfTraits(survivorOf(table, model)?.traits ?? []);
}

/** Each haggler takes 2D6 off one purchase, down to 1 gold. Gives what was paid. */
function pay({ table, dice }: Play, seat: Seat, price: number): number {
  const haggler = searchersOf(table, seat).find((model) => skillsOf(table, model).haggles && !is(model, 'haggled'));
  if (haggler) mark(haggler, 'haggled');
  const paid = haggler ? Math.max(1, price - roll2D6(dice)) : price;
  earn(bandOf(table, seat), -paid);
  return paid;
}

/** A group buys one for each of its members. */
function checkPurchase(band: Band, warrior: Warrior, item: string): Refusal | undefined {
  if (!ON_SALE.includes(item)) return fault(28, 'unknown');
  if (wareOf(item)?.rarity) return fault(28, 'rare', { word: item });
  return checkCarrying(afterOf(band), warrior, item) ?? checkPurse(band, priceOf(item) * warrior.count);
}

function checkSearch(band: Band, item: string): Refusal | undefined {
  if (!ON_SALE.includes(item) || !wareOf(item)?.rarity) return fault(28, 'unknown');
  const after = afterOf(band);
  if (!after.warriors.some((warrior) => isTrainedTo(after, warrior, item)))
    return fault(28, 'untrained', { word: item });
  return checkPurse(band, priceOf(item)) ?? checkStash(band, 1);
}

function seekersOf(table: Table, seat: Seat): Model[] {
  return searchersOf(table, seat).filter((model) => !is(model, 'searched') && survivorOf(table, model));
}

/** What a hero's 2D6 must show. */
export function scoreToFind(table: Table, model: Model, item: string): number {
  return (wareOf(item)?.rarity ?? 0) - skillsOf(table, model).rarityBonus;
}

function checkIssue(band: Band, warrior: Warrior, item: string): Refusal | undefined {
  const stocked = stashOf(band).filter((each) => each === item).length >= warrior.count;
  return stocked ? checkCarrying(afterOf(band), warrior, item) : fault(28, 'not-stocked', { count: warrior.count });
}

function belongingsOf(band: Band, from: Value | undefined): string[] {
  const items = from === STASH ? stashOf(band) : memberNamed(band, from).warrior.gear;
  return [...new Set(items)].filter((item) => priceOf(item) > 0);
}

/** Gives how many were taken: one from the stash, or one from each of a group. */
function takeFrom(band: Band, from: Value | undefined, item: string): number {
  if (!belongingsOf(band, from).includes(item)) refuse(fault(28, 'not-owned'));
  if (from === STASH) {
    amend(band, { stash: without(stashOf(band), item) });
    return 1;
  }
  const { place, warrior } = memberNamed(band, from);
  revise(band, place, { gear: without(warrior.gear, item) });
  return warrior.count;
}

/** Whom a name hires: a newcomer, or one more of a group. */
export function hirelings(band: Band): Map<string, Warrior> {
  const groups = membersOfBand(band).filter(({ warrior }) => !isHero(warrior) && warrior.count < LARGEST_GROUP);
  return new Map<string, Warrior>([
    ...groups.map(({ id, warrior }) => [id, warrior] as const),
    ...Object.entries(RECRUITS),
  ]);
}

function checkHiring(band: Band, warrior: Warrior): Refusal | undefined {
  if (headcount(afterOf(band)) >= MOST_WARRIORS) return fault(28, 'band-full', { count: MOST_WARRIORS });
  if (isHero(warrior) && !hasRoomForHero(band)) return fault(28, 'six-heroes');
  return checkPurse(band, feeOf(warrior));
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
  const band = bandOf(table, seat);
  const members = membersOfBand(band);
  const each = (items: (member: Member) => string[]): [string, string[]][] =>
    members.map((member) => [member.id, items(member)]);
  const hires = [...hirelings(band)].filter(([, warrior]) => !checkHiring(band, warrior)).map(([id]) => id);
  const rarities = ON_SALE.filter((item) => !checkSearch(band, item));
  const stocked = belongingsOf(band, STASH);
  const ids = members.map(({ id }) => id);
  return [
    offer('done'),
    ...(hires.length > 0 ? [offer('recruit', oneOf('name', hires))] : []),
    ...whoAndWhat(
      'buy',
      each(({ warrior }) => ON_SALE.filter((item) => !checkPurchase(band, warrior, item))),
    ),
    ...whoAndWhat(
      'search',
      seekersOf(table, seat).map((model) => [
        model.tag,
        rarities.filter((item) => scoreToFind(table, model, item) <= 12),
      ]),
    ),
    ...whoAndWhat(
      'issue',
      each(({ warrior }) => stocked.filter((item) => !checkIssue(band, warrior, item))),
    ),
    ...whoAndWhat(
      'stow',
      each(({ id, warrior }) => (checkStash(band, warrior.count) ? [] : belongingsOf(band, id))),
    ),
    ...whoAndWhat('sell', [[STASH, stocked], ...each(({ id }) => belongingsOf(band, id))]),
    ...(ids.length > 1 ? [{ ...offer('discharge', oneOf('from', ids)), preview: () => [] }] : []),
  ];
}

export const trading: Rules<'trading'> = {
  rule: 28,
  overtakes: ['rewards'],
  ask: ({ table }, seat) => ({ offers: offersTo(table, seat), fallback: action('done'), stint: 'trading' }),
  verbs: {
    recruit(play, seat, { name }) {
      const band = bandOf(play.table, seat);
      const warrior = hirelings(band).get(String(name)) ?? refuse(fault(28, 'not-for-hire', { count: LARGEST_GROUP }));
      insist(checkHiring(band, warrior));
      const gold = feeOf(warrior);
      earn(band, -gold);
      const group = membersOfBand(band).find(({ id }) => id === name);
      if (group) revise(band, group.place, { count: warrior.count + 1 });
      else enlist(band, warrior);
      play.announce('hired', { seat, other: warrior.name, gold });
    },
    buy(play, seat, { from, name }) {
      const band = bandOf(play.table, seat);
      const { place, warrior } = memberNamed(band, from);
      const item = String(name);
      insist(checkPurchase(band, warrior, item));
      const gold = pay(play, seat, priceOf(item) * warrior.count);
      revise(band, place, { gear: [...warrior.gear, item] });
      play.announce('bought', { seat, other: warrior.name, word: item, count: warrior.count, gold });
    },
    search(play, seat, { from, name }) {
      const { table } = play;
      const band = bandOf(table, seat);
      const model = seekersOf(table, seat).find(({ tag }) => tag === from) ?? refuse(fault(28, 'no-seeker'));
      const item = String(name);
      insist(checkSearch(band, item));
      mark(model, 'searched');
      const roll = roll2D6(play.dice);
      const needs = scoreToFind(table, model, item);
      const passed = roll >= needs;
      const gold = passed ? pay(play, seat, priceOf(item)) : 0;
      if (passed) stow(band, [item]);
      play.announce('sought', { piece: model.tag, word: item, roll, needs, passed: Number(passed), gold });
    },
    issue(play, seat, { from, name }) {
      const band = bandOf(play.table, seat);
      const { place, warrior } = memberNamed(band, from);
      const item = String(name);
      insist(checkIssue(band, warrior, item));
      for (let left = warrior.count; left > 0; left--) takeFrom(band, STASH, item);
      revise(band, place, { gear: [...warrior.gear, item] });
      play.announce('issued', { seat, other: warrior.name, word: item });
    },
    stow(play, seat, { from, name }) {
      const band = bandOf(play.table, seat);
      const { warrior } = memberNamed(band, from);
      const item = String(name);
      insist(checkStash(band, warrior.count));
      stow(band, Array(takeFrom(band, from, item)).fill(item));
      play.announce('stowed', { seat, other: warrior.name, word: item });
    },
    sell(play, seat, { from, name }) {
      const band = bandOf(play.table, seat);
      const item = String(name);
      const count = takeFrom(band, from, item);
      const gold = count * resaleOf(item);
      earn(band, gold);
      play.announce('sold', { seat, word: item, count, gold });
    },
    discharge(play, seat, { from }) {
      const band = bandOf(play.table, seat);
      const { place, warrior } = memberNamed(band, from);
      if (afterOf(band).warriors.length === 1) refuse(fault(28, 'last-warrior'));
      revise(band, place, { count: warrior.count - 1 });
      play.announce('discharged', { seat, other: warrior.name });
      if (heirsOf(afterOf(band).warriors).length > 0) play.interrupt({ name: 'rewards', seats: [seat] });
    },
    done,
  },
};
