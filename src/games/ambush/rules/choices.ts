// The aftermath's questions, one at a time for each band: an heir, ransoms, advances, exploration and the sale (AM-23).

import { oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import { must } from '../../../engine/lists.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { advance, advanceChoice, promote, skillChoice } from './advances.ts';
import { discard, explore, reroll, saleChoice, sellShards } from './exploration.ts';
import { action, fault, offer, type Play, type Rules } from './spec.ts';
import type { Band } from './state.ts';
import { bandOf, type Choice, type Due, type Model, modelOf, type Table } from './state.ts';
import { afterOf, earn, heirsOf, membersOfBand, placeOfSurvivor, revise, survivorOf } from './survivors.ts';

export function choiceOf(table: Table, seat: Seat): Choice {
  return must(bandOf(table, seat).choice ?? undefined, 'choice');
}

/** Undefined if it leaves nothing to choose. */
function roll(play: Play, seat: Seat, due: Due): Choice | undefined {
  const { table } = play;
  if (!('piece' in due)) return due.kind === 'sale' ? saleChoice(table, seat) : explore(play, seat);
  const model = modelOf(table, due.piece);
  const warrior = survivorOf(table, model);
  if (!warrior) return undefined;
  if (due.kind !== 'ransom')
    return due.kind === 'skill' ? skillChoice(warrior, due.piece) : advanceChoice(play, model, warrior);
  const gold = Math.min(due.gold, afterOf(bandOf(table, seat)).gold);
  return { kind: 'ransom', piece: due.piece, gold, options: gold > 0 ? ['pay', 'forsake'] : ['pay'] };
}

function ransom(play: Play, model: Model, gold: number, option: string): void {
  const band = bandOf(play.table, model.seat);
  if (option === 'pay') earn(band, -gold);
  else revise(band, placeOfSurvivor(play.table, model), { count: 0 });
  play.announce('ransom', { piece: model.tag, paid: Number(option === 'pay'), gold, left: afterOf(band).gold });
}

function successionChoice(band: Band): Choice | undefined {
  const heirs = band.after ? heirsOf(band.after.warriors) : [];
  if (heirs.length === 0) return undefined;
  const claimants = membersOfBand(band).filter(({ warrior }) => heirs.includes(warrior));
  return { kind: 'succession', options: claimants.map(({ id }) => id) };
}

function crown(play: Play, seat: Seat, option: string): void {
  const band = bandOf(play.table, seat);
  const { place, warrior } = must(
    membersOfBand(band).find(({ id }) => id === option),
    'heir',
  );
  revise(band, place, { rank: 'leader' });
  play.announce('succeeded', { seat, other: warrior.name });
}

/** Gives the question that follows from the answer, if any. */
function carryOut(play: Play, seat: Seat, choice: Choice, option: string): Choice | undefined {
  if ('rolls' in choice) return (choice.kind === 'reroll' ? reroll : discard)(play, seat, choice.rolls, option);
  if (!('piece' in choice)) (choice.kind === 'sale' ? sellShards : crown)(play, seat, option);
  else if (choice.kind === 'ransom') ransom(play, modelOf(play.table, choice.piece), choice.gold, option);
  else (choice.kind === 'advance' ? advance : promote)(play, modelOf(play.table, choice.piece), option);
  return undefined;
}

/** Works through what a band is owed, as far as the next real choice. */
function proceed(play: Play, seat: Seat, first?: Choice): void {
  const band = bandOf(play.table, seat);
  let choice = first;
  for (;;) {
    choice ??= successionChoice(band);
    const [only, another] = choice?.options ?? [];
    const [due, ...later] = band.due;
    if (another !== undefined) break;
    if (choice && only !== undefined) choice = carryOut(play, seat, choice, only);
    else if (due) {
      band.due = later;
      choice = roll(play, seat, due);
    } else {
      choice = undefined;
      break;
    }
  }
  band.choice = choice ?? null;
}

function pick(play: Play, seat: Seat, name: Value | undefined): void {
  const choice = choiceOf(play.table, seat);
  const option =
    choice.options.find((each) => each === name) ?? refuse(fault(choice.kind === 'advance' ? 26 : 23, 'unknown'));
  proceed(play, seat, carryOut(play, seat, choice, option));
}

function pickTheRest(play: Play, seat: Seat): void {
  while (bandOf(play.table, seat).choice) {
    pick(play, seat, play.choose(['pick'], (heuristics) => heuristics.pick(play.table, seat)).args.name);
  }
}

export const rewards: Rules<'rewards'> = {
  rule: 23,
  overtakes: ['rewards'],
  open(play) {
    // It opens again for an heir, while other bands may be in the middle of a choice.
    for (const [seat, { choice }] of play.table.bands.entries()) if (!choice) proceed(play, seat);
  },
  idle: (table, seat) => !bandOf(table, seat).choice,
  ask: ({ table }, seat) => ({
    offers: [offer('pick', oneOf('name', choiceOf(table, seat).options)), offer('done')],
    fallback: action('done'),
    stint: 'rewards',
  }),
  verbs: { pick: (play, seat, { name }) => pick(play, seat, name), done: pickTheRest },
  // For those who have conceded.
  close(play) {
    for (const seat of play.table.bands.keys()) if (!play.table.playing.includes(seat)) pickTheRest(play, seat);
  },
};
