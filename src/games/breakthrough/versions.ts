import { z } from 'zod';
import { VersionChain } from '../../engine/versions.ts';
import { EFFECT, SPECIAL_RULE } from '../../tabletop/effects/vocabulary.ts';
import { figures, NUMBERS, OUTLINE, PATH, POINT, SCENERY, tableState, WORDS } from '../schemas.ts';
import type { Secret, Side, State, Table, Unit } from './rules/state.ts';

const WEAPON = z.object({
  ...figures('range', 'ap'),
  name: z.string(),
  type: z.string(),
  shots: z.string(),
  strength: z.string(),
  damage: z.string(),
  traits: WORDS,
  mount: z.string(),
});

const KIND = z.object({
  ...figures('count', 'invulnerable'),
  name: z.string(),
  profile: z.object({ ...figures('M', 'WS', 'BS', 'S', 'T', 'W', 'Ld', 'Sv'), A: z.string() }),
  shielded: z.boolean(),
  weapons: z.array(WEAPON),
  track: z.array(z.object({ most: z.number() })),
});

const DATASHEET = z.object({
  ...figures('points', 'capacity'),
  name: z.string(),
  keywords: WORDS,
  kinds: z.array(KIND),
  unmodelled: WORDS,
});

const UNIT = z.object({
  ...figures('tag', 'seat', 'sheet', 'haste', 'losses', 'jobs'),
  status: z.enum(['reserve', 'table', 'embarked', 'destroyed']),
  host: z.number().nullable(),
  models: z.array(z.object({ at: POINT, ...figures('radius', 'kind', 'wounds') })),
  deeds: WORDS,
  fired: WORDS,
  quarry: NUMBERS,
  logistics: z.boolean(),
  salvage: z.record(z.string(), z.number()),
  fortified: z.boolean(),
  trail: PATH,
});

const SIDE = z.object({
  ...figures('points', 'places'),
  army: z.string(),
  stock: z.object(figures('trap', 'crate', 'barricade', 'post')),
  played: WORDS,
  reinforced: z.boolean(),
  wave: z.number().nullable(),
  ruse: z.boolean(),
  casualties: z.string(),
});

const SET_UP = 'logistics objective next-objective round stratagems deploy';
const TURN = 'turn casualties movement psychic shooting charges overwatch melee fight morale secure';

const TABLE = {
  ...figures('variant', 'attacker', 'active'),
  zone: OUTLINE,
  roads: z.array(z.array(OUTLINE)),
  terrain: z.array(SCENERY),
  sheets: z.array(DATASHEET),
  sides: z.array(SIDE).length(2),
  units: z.array(UNIT),
  works: z.array(z.object({ kind: z.string(), at: POINT, ...figures('id', 'seat', 'radius') })),
  objectives: z.array(z.object({ at: POINT, holder: z.number().nullable(), taken: z.boolean(), paid: z.boolean() })),
};
const SECRET = z.array(z.object({ name: z.string(), unit: z.number() }));

const STATE_1 = tableState(`${SET_UP} ${TURN}`.split(' '), TABLE, SECRET);

interface State1 {
  readonly table: Omit<Table, 'lastingControl' | 'singleArrival' | 'sides' | 'units'> & {
    readonly sides: readonly Omit<Side, 'rerolls'>[];
    readonly units: readonly Omit<Unit, 'earlier' | 'tried' | 'spent' | 'spells'>[];
  };
  readonly secrets: readonly Secret[];
}

const POWER = z.object({
  ...figures('charge', 'range'),
  name: z.string(),
  target: z.string(),
  effect: z.string(),
  amount: z.string(),
  effects: z.array(EFFECT).optional(),
});
const PSYKER = z.object({ ...figures('casts', 'denials'), powers: z.array(POWER) });
const SPELL = z.object({ seat: z.number(), name: z.string(), until: z.string(), effects: z.array(EFFECT) });

const RULED = { rules: z.array(SPECIAL_RULE).optional() };
const DATASHEET_2 = DATASHEET.extend({
  ...RULED,
  psyker: PSYKER.optional(),
  kinds: z.array(KIND.extend({ ...RULED, weapons: z.array(WEAPON.extend(RULED)) })),
});

const TASKS_OF_2 = [
  'halving scouting phase uses trigger spending',
  'places deploy-posted rerolls reroll victim losses wreck advancing casting denial denying manifest teleport',
  'volley aim overcharge attack siting dismantling overwatching charging closing strike interrupt bravery morale-test',
];

const STATE_2 = tableState(
  [SET_UP, TURN, ...TASKS_OF_2].join(' ').split(' '),
  {
    ...TABLE,
    lastingControl: z.boolean(),
    singleArrival: z.boolean(),
    sheets: z.array(DATASHEET_2),
    sides: z.array(SIDE.extend({ rerolls: z.string() })).length(2),
    units: z.array(UNIT.extend({ earlier: WORDS, tried: WORDS, spent: WORDS, spells: z.array(SPELL) })),
  },
  SECRET,
);

/** It keeps the readings of BR-7 and BR-9 that it began with, and the meaning of the buttons that it has posted. */
function toVersion2({ table, secrets }: State1): State {
  const agenda: Table['agenda'] = table.agenda.map((task) =>
    task.name === 'deploy' && task.opened ? { ...task, name: 'deploy-posted' } : task,
  );
  return {
    table: {
      ...table,
      agenda,
      lastingControl: true,
      singleArrival: true,
      sides: table.sides.map((side) => ({ ...side, rerolls: 'never' })),
      units: table.units.map((unit) => ({ ...unit, earlier: [], tried: [], spent: [], spells: [] })),
    },
    secrets,
  };
}

export const versions: VersionChain<State> = VersionChain.first<State1>(STATE_1).next({
  schema: STATE_2,
  upgrade: toVersion2,
  news: {
    en: 'Artillery has no limit, fortifying has no range, a flag serves both sides, and a unit names all its targets before it fires. `/orders` has new choices, and three more stratagems (BR-35).',
    fr: 'L’artillerie est illimitée, on fortifie à toute distance, un drapeau sert aux deux camps, et une unité désigne toutes ses cibles avant de tirer. Les consignes offrent de nouveaux choix, et trois stratagèmes de plus (BR-35).',
  },
});
