// The lobby's settings, and the first table.
import type { Seat } from '../../engine/decision.ts';
import type { Dice } from '../../engine/dice.ts';
import type { Options, Setting, Stock } from '../../engine/settings.ts';
import type { Point } from '../../tabletop/point.ts';
import { tableGame } from '../../tabletop/referee.ts';
import { newTable } from '../../tabletop/table.ts';
import { ARMIES, armyIn } from './armies.ts';
import type { Datasheet } from './rules/army.ts';
import { deploy } from './rules/arrivals.ts';
import { charges, fight, melee, overwatch } from './rules/assault.ts';
import { BUNKER, EXTENT, LANDSCAPES, layBattlefield } from './rules/battlefield.ts';
import { hand } from './rules/hand.ts';
import { logistics } from './rules/logistics.ts';
import { movement } from './rules/movement.ts';
import { hasRoomForAll, nextObjective, objective, secure } from './rules/objectives.ts';
import { psychic, shooting } from './rules/shooting.ts';
import { fault, fullStrength, type Secret, type State, type Table } from './rules/state.ts';
import { stratagems } from './rules/stratagems.ts';
import { casualties, morale, round, turn } from './rules/turn.ts';

function armies(first: number): Setting['values'] {
  return (_, stock) => [...ARMIES.slice(first), ...ARMIES.slice(0, first), ...stock.map(({ id }) => id)];
}

const SETTINGS: readonly Setting[] = [
  { id: 'variant', values: () => ['five-objectives', 'one-by-one'] },
  { id: 'attacker', values: () => ['seat-1', 'seat-2'] },
  { id: 'attacking-army', values: armies(0) },
  { id: 'defending-army', values: armies(2) },
  { id: 'landscape', values: () => Object.keys(LANDSCAPES) },
  { id: 'command-points', values: () => ['3', '0', '1', '2', '5', '8', '12'] },
  { id: 'traps', values: () => ['6', '0', '3', '9', '12'] },
  { id: 'crates', values: () => ['3', '0', '6', '9'] },
  { id: 'covers', values: () => ['6', '0', '3', '9', '12'] },
];

function enlist(table: Table, seat: Seat, sheet: Datasheet, at?: Point): void {
  table.sheets = table.sheets.includes(sheet) ? table.sheets : [...table.sheets, sheet];
  table.units.push({
    ...{
      tag: table.units.length + 1,
      seat,
      sheet: table.sheets.indexOf(sheet),
      status: at ? 'table' : 'reserve',
      host: null,
      models: fullStrength(sheet, at),
    },
    ...{
      deeds: [],
      haste: 0,
      fired: [],
      quarry: [],
      losses: 0,
      logistics: false,
      jobs: 0,
      salvage: {},
      fortified: false,
      trail: [],
    },
  });
}

function setup(options: Options, _seats: number, dice: Dice, stock: Stock): State {
  const attacker = Number(options.attacker === 'seat-2');
  const defender = 1 - attacker;
  const blank: Omit<Table, 'zone' | 'roads' | 'terrain'> = {
    ...{ ...newTable(2), ...EXTENT, attacker, active: attacker, variant: options.variant === 'one-by-one' ? 2 : 1 },
    ...{ sheets: [], sides: [], units: [], works: [], objectives: [] },
    agenda: [
      { name: 'logistics', seats: [0, 1] },
      { name: 'objective', seats: [defender] },
      { name: 'deploy', seats: [defender] },
      { name: 'deploy', seats: [attacker] },
      { name: 'round', seats: [] },
    ],
  };
  let table: Table;
  do table = { ...blank, ...layBattlefield(String(options.landscape), dice) };
  while (!hasRoomForAll(table));
  for (const seat of [0, 1]) {
    const id = String(options[seat === attacker ? 'attacking-army' : 'defending-army']);
    for (const sheet of armyIn(id, stock).units) enlist(table, seat, sheet);
    table.sides.push({
      ...{
        army: stock.find((item) => item.id === id)?.name ?? id,
        points: Number(options['command-points']),
        places: seat === attacker ? 3 : 1,
      },
      stock: { trap: Number(options.traps), crate: Number(options.crates), barricade: Number(options.covers), post: 1 },
      ...{ played: [], reinforced: false, wave: null, ruse: false, casualties: 'plainest' },
    });
  }
  for (const { kind, outline } of table.terrain) if (kind === 'bunker') enlist(table, -1, BUNKER, outline.points[0]);
  return { table, secrets: [[], []] };
}

export const game = tableGame<Table, Secret>({
  ...{ id: 'breakthrough', format: 1, seats: { min: 2, max: 2 }, settings: SETTINGS, fault, setup, hand },
  pieces: ['units', 'sides', 'objectives'],
  steps: {
    ...{ logistics, objective, 'next-objective': nextObjective, round, stratagems, deploy, turn, casualties, movement },
    ...{ psychic, shooting, charges, overwatch, melee, fight, morale, secure },
  },
  verbs: {
    ...{
      logistics: ['from'],
      objective: ['to'],
      stratagem: ['name', 'from'],
      deploy: ['from', 'to'],
      hold: [],
      done: [],
      casualties: ['answer'],
    },
    ...{
      move: ['from', 'to'],
      advance: ['from'],
      group: ['from', 'how'],
      embark: ['from', 'to'],
      disembark: ['from', 'to'],
      smite: ['from'],
    },
    ...{ fire: ['from', 'to', 'with'], volley: [], artillery: ['to'], charge: ['from', 'to'], fight: ['from'] },
    ...{ build: ['from', 'name', 'to'], dismantle: ['from', 'name'], fortify: ['from', 'to'] },
  },
  concede: (play, seat) => play.end([1 - seat], 'concession'),
});
