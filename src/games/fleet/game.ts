// The lobby's settings, and the first table.
import type { Dice } from '../../engine/dice.ts';
import type { Refusal } from '../../engine/game.ts';
import { best, upTo } from '../../engine/lists.ts';
import { type Options, resolveOptions, type Setting, type Stock } from '../../engine/settings.ts';
import { tableGame } from '../../tabletop/referee.ts';
import { newTable } from '../../tabletop/table.ts';
import { FACTIONS, factionIn } from './factions.ts';
import { checkFlagship } from './flagships.ts';
import type { Faction } from './rules/cards.ts';
import { dodge, push } from './rules/collision.ts';
import { fire } from './rules/fire.ts';
import { dress } from './rules/formations.ts';
import { hand } from './rules/hand.ts';
import { movement, voyage } from './rules/movement.ts';
import { checkRecruit, deploy, muster, spent } from './rules/muster.ts';
import { fault, OPTIONAL_RULES, SEATS, type Secret, type State, type Table, uses } from './rules/state.ts';
import { tactics } from './rules/tactics.ts';
import { layTerrain, SKIES } from './rules/terrain.ts';
import { brace, initiative, repairs, speeds, turn } from './rules/turn.ts';

const SETTINGS: readonly Setting[] = [
  { id: 'points', values: () => ['200', '100', '300', '400', '600'] },
  { id: 'terrain', values: () => Object.keys(SKIES) },
  { id: 'south', values: (_, stock) => [...FACTIONS, ...stock.map(({ id }) => id)] },
  { id: 'north', values: (_, stock) => [...FACTIONS.toReversed(), ...stock.map(({ id }) => id)] },
  { id: 'fleets', values: () => ['ready', 'built'] },
  { id: 'turn-limit', values: () => ['12', '6', '8', '16', '20'] },
  ...OPTIONAL_RULES.map((id) => ({ id, values: () => ['off', 'on'] })),
];

/** The largest of the faction's fleets that fits, then whatever the options' surcharges leave or the points allow. */
function readyFleet(table: Table, { cards, fleets }: Faction, offset: number): number[] {
  const lists = fleets.map((counts) => counts.flatMap((count, at) => upTo(count).map(() => offset + at)));
  const printed = (list: readonly number[]): number => spent({ ...table, rules: [] }, list);
  const [wanted = []] = best(lists, (list) => (printed(list) <= table.points ? printed(list) : -printed(list)));
  const all = cards.map((_, at) => offset + at);
  const stations =
    uses(table, 'stations') && table.points > 100
      ? all.filter((at) => table.cards[at]?.full.abilities.includes('station')).slice(0, 1)
      : [];
  const capitals = all.filter((at) => table.cards[at]?.class !== 4);
  const topUp =
    printed(wanted) <= table.points - 100 || printed(wanted) === 0 ? upTo(8).flatMap(() => [...capitals, ...all]) : [];
  const recruited = (cards: readonly number[]): number[] => {
    const list: number[] = [];
    for (const card of cards) if (!checkRecruit(table, list, card)) list.push(card);
    return list;
  };
  // A station takes the place of the larger ships after the flagship, or there would be no fighters to launch.
  const [flagship, rest] = [wanted.slice(0, 1), wanted.slice(1).reverse()];
  const list = recruited(
    stations.length > 0 ? [...stations, ...flagship, ...rest, ...topUp, ...rest] : [...wanted, ...topUp],
  );
  // Fighters alone would lose before the first turn (FL-9).
  return list.some((card) => capitals.includes(card)) ? list : recruited([...recruited(capitals).slice(0, 1), ...list]);
}

function objection(chosen: Options, _seats: number, stock: Stock): Refusal | undefined {
  const options = resolveOptions(SETTINGS, chosen, stock);
  return stock
    .filter(({ id }) => id === options.south || id === options.north)
    .flatMap((item) => checkFlagship(item, options) ?? [])[0];
}

function setup(options: Options, _seats: number, dice: Dice, stock: Stock): State {
  const factions = [options.south, options.north].map((id) => factionIn(String(id), stock));
  const table: Table = {
    ...newTable(2),
    ...{
      width: 120,
      height: 120,
      square: 10,
      points: Number(options.points),
      turnLimit: Number(options['turn-limit']),
    },
    rules: OPTIONAL_RULES.filter((rule) => options[rule] === 'on'),
    terrain: layTerrain(SKIES[options.terrain as keyof typeof SKIES], dice),
    cards: factions.flatMap(({ cards }) => cards),
    ...{ sides: [], ships: [], first: 0 },
    agenda: [{ name: 'muster', seats: options.fleets === 'built' ? SEATS : [] }],
  };
  for (const [seat, faction] of factions.entries()) {
    const offset = seat * (factions[0]?.cards.length ?? 0);
    table.sides.push({
      catalogue: faction.cards.map((_, at) => offset + at),
      list: [],
      ready: readyFleet(table, faction, offset),
      lost: 0,
      handSize: 0,
    });
  }
  return { table, secrets: SEATS.map(() => ({ speeds: {}, hand: [] })) };
}

export const game = tableGame<Table, Secret>({
  ...{ id: 'fleet', format: 1, seats: { min: 2, max: 2 }, settings: SETTINGS, fault, setup, objection, hand },
  pieces: ['ships', 'sides'],
  steps: { muster, tactics, deploy, turn, initiative, speeds, movement, voyage, dodge, push, brace, fire, repairs },
  verbs: {
    ...{
      recruit: ['name'],
      dismiss: ['name'],
      pick: ['name'],
      deploy: ['from', 'count', 'to'],
      done: [],
      initiative: ['answer'],
    },
    ...{ speed: ['from', 'count'], move: ['from', 'to'], group: ['from', 'how'], launch: ['from', 'with', 'to'] },
    ...{
      screen: ['from', 'to'],
      dock: ['from', 'to'],
      form: ['how', 'from', 'to'],
      disband: ['from'],
      card: ['name', 'from'],
    },
    ...{ dodge: ['to'], yield: ['to'], fire: ['from', 'to', 'with'], volley: [] },
  },
  concede: (play, seat) => play.end([1 - seat], 'concession'),
  review({ table }) {
    if (table.ships.some(({ formation }) => formation)) dress(table);
  },
});
