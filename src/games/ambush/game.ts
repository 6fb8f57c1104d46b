// The lobby's settings, who may ambush whom (AM-1 to AM-4), and the first table.
import type { Seat } from '../../engine/decision.ts';
import type { Dice } from '../../engine/dice.ts';
import type { Refusal } from '../../engine/game.ts';
import { best, must, upTo } from '../../engine/lists.ts';
import { type Item, type Options, resolveOptions, type Setting, type Stock } from '../../engine/settings.ts';
import { tableGame } from '../../tabletop/referee.ts';
import { newTable } from '../../tabletop/table.ts';
import type { Service } from '../box.ts';
import { charges, charging, intercept } from './rules/charges.ts';
import { deploy, edge, entry, runner, scatter } from './rules/deployment.ts';
import { DISTRICTS, layDistrict } from './rules/districts.ts';
import { hand } from './rules/hand.ts';
import { melee } from './rules/melee.ts';
import { movement } from './rules/movement.ts';
import { shooting } from './rules/shooting.ts';
import { type Band, fault, type Model, type State, type Table } from './rules/state.ts';
import { compulsory, concede, dawn, review, round } from './rules/turn.ts';
import { ratingOf } from './rules/warband.ts';
import { WARBANDS, warbandIn } from './warbands.ts';
import { phrases } from './words/phrases.ts';

export interface Gist extends Partial<Service> {
  readonly rating: number;
}

/** In the order of the seats, from the ambushed player's. */
const PARTS = ['ambushed', 'attacker', 'third', 'fourth', 'fifth'] as const;

function isEnrolled({ gist }: Item): boolean {
  return (gist as Gist).turn !== undefined;
}

function bandSetting(id: string, at: number): Setting {
  return {
    id,
    values({ campaign }, stock) {
      const own = stock.filter((item) => isEnrolled(item) === (campaign === 'on'));
      const ids =
        campaign === 'on'
          ? own.toSorted((a, b) => (b.gist as Gist).rating - (a.gist as Gist).rating).map((item) => item.id)
          : [...WARBANDS, ...own.map((item) => item.id)];
      const usual = at % ids.length;
      return [...ids.slice(usual), ...ids.slice(0, usual)];
    },
  };
}

const SETTINGS: readonly Setting[] = [
  { id: 'district', values: () => Object.keys(DISTRICTS) },
  { id: 'campaign', values: (_, stock) => (stock.some(isEnrolled) ? ['off', 'on'] : []) },
  ...PARTS.map(bandSetting),
  { id: 'victim', values: () => ['seat-1', 'seat-2', 'seat-3', 'seat-4', 'seat-5'] },
  { id: 'ally', values: () => ['from-four', 'from-three', 'only-five'] },
  { id: 'turn-limit', values: () => ['12', '6', '8', '16', '20'] },
  { id: 'experience', values: () => ['once', 'each'] },
  { id: 'underdog', values: () => ['off', 'on'] },
];

/** The item that each seat fields, and the seat that is ambushed. */
export function fielded(options: Options, seats: number): { items: string[]; target: Seat } {
  const target = (Number(options.victim?.slice(5) ?? 1) - 1) % seats;
  return {
    target,
    items: upTo(seats).map((seat) => String(options[must(PARTS[(seat - target + seats) % seats], 'part')])),
  };
}

export function fielding(items: readonly string[], target: Seat): Options {
  const parts = items.map((_, at) => [PARTS[at], items[(target + at) % items.length]]);
  return { ...Object.fromEntries(parts), victim: `seat-${target + 1}` };
}

function itemOf(id: string, stock: Stock): Item {
  return (
    stock.find((item) => item.id === id) ?? {
      id,
      name: phrases.in('en')(`value.${id}`),
      gist: { rating: ratingOf(warbandIn(id, [])) },
    }
  );
}

function rolesOf(options: Options, items: readonly Item[], target: Seat): Band['role'][] {
  const seats = items.length;
  const allied = seats >= ({ 'from-three': 3, 'from-four': 4 }[String(options.ally)] ?? 5);
  const ally = allied ? (target + seats - 1) % seats : -1;
  const attackers = upTo(seats).filter((seat) => seat !== target && seat !== ally);
  const [main] = best(attackers, (seat) => (must(items[seat], 'item').gist as Gist).rating);
  return upTo(seats).map((seat) =>
    seat === target ? 'ambushed' : seat === ally ? 'ally' : seat === main ? 'main' : 'secondary',
  );
}

export function checkAmbush(attacker: Item, target: Item): Refusal | undefined {
  const [{ rating }, { rating: theirs, turn = 0, marked = null }] = [attacker.gist as Gist, target.gist as Gist];
  const names = { attacker: attacker.name, victim: target.name };
  if (marked !== null && marked >= turn - 1) return fault(4, 'ambushed-lately', { ...names, turn: marked });
  return theirs * 5 >= rating * 6
    ? undefined
    : fault(1, 'too-weak', { ...names, rating, theirs, needs: Math.ceil((rating * 6) / 5) });
}

function objection(chosen: Options, seats: number, stock: Stock): Refusal | undefined {
  const options = resolveOptions(SETTINGS, chosen, stock);
  const { items: ids, target } = fielded(options, seats);
  const items = ids.map((id) => itemOf(id, stock));
  const twice = items.find((item, seat) => isEnrolled(item) && ids.indexOf(item.id) < seat);
  if (twice) return fault(2, 'band-twice', { victim: twice.name });
  return checkAmbush(
    must(items[rolesOf(options, items, target).indexOf('main')], 'attacker'),
    must(items[target], 'target'),
  );
}

/** An old wound keeps a hero away on a 1. A band always fields somebody. */
function muster(models: Model[], seat: Seat, { warband: { warriors } }: Band, dice: Dice): void {
  const fit = warriors.filter(
    ({ absent, traits }) => absent === 0 && (!traits.includes('old-wound') || dice.roll(6) > 1),
  );
  for (const each of fit.length > 0 ? fit : warriors) {
    const large = each.traits.includes('large');
    for (const _ of upTo(each.count)) {
      models.push({
        ...{
          tag: models.length + 1,
          seat,
          warrior: warriors.indexOf(each),
          profile: each.profile,
          wounds: each.profile.W,
        },
        ...{ at: [0, 0], level: 0, radius: large ? 0.8 : 0.5, stature: large ? 2 : 1.2 },
        ...{ state: 'waiting', kills: 0, trail: [], move: null, marks: [], fired: -2 },
      });
    }
  }
}

function setup(options: Options, seats: number, dice: Dice, stock: Stock): State {
  const { items: ids, target } = fielded(options, seats);
  const items = ids.map((id) => itemOf(id, stock));
  const bands = rolesOf(options, items, target).map((role, seat): Band => {
    const { id, name } = must(items[seat], 'item');
    const warband = warbandIn(id, stock);
    return { name, role, warband, rating: ratingOf(warband), edge: null, arrival: null, after: null };
  });
  const extent = { width: 48, height: 48, square: 4 };
  const attackers = upTo(seats).filter((seat) => bands[seat]?.role === 'main' || bands[seat]?.role === 'secondary');
  const table: Table = {
    ...{ ...newTable(seats), ...extent, bands, models: [], order: [], district: String(options.district) },
    ...layDistrict(extent, must(DISTRICTS[String(options.district)], 'district'), dice),
    ...{
      turnLimit: Number(options['turn-limit']),
      experience: options.experience === 'each' ? 'each' : 'once',
      underdog: options.underdog === 'on',
    },
    agenda: [
      { name: 'runner', seats: bands.some(({ role }) => role === 'ally') ? [target] : [] },
      { name: 'deploy', seats: [target] },
      ...attackers
        .sort((a, b) => (bands[b]?.rating ?? 0) - (bands[a]?.rating ?? 0))
        .flatMap((seat) => (['edge', 'deploy'] as const).map((name) => ({ name, seats: [seat] }))),
      { name: 'scatter', seats: [] },
      { name: 'round', seats: [] },
    ],
  };
  for (const [seat, band] of bands.entries()) muster(table.models, seat, band, dice);
  return { table, secrets: bands.map(() => null) };
}

export const game = tableGame<Table, null>({
  ...{
    id: 'ambush',
    format: 1,
    seats: { min: 2, max: 5 },
    settings: SETTINGS,
    fault,
    setup,
    objection,
    hand,
    concede,
    review,
  },
  pieces: ['models', 'bands'],
  steps: {
    runner,
    edge,
    deploy,
    scatter,
    round,
    dawn,
    entry,
    charges,
    charging,
    intercept,
    compulsory,
    movement,
    shooting,
    melee,
  },
  verbs: {
    ...{
      runner: ['from'],
      edge: ['answer'],
      deploy: ['from', 'to'],
      done: [],
      charge: ['from', 'to'],
      intercept: ['from'],
      rout: [],
    },
    ...{
      move: ['from', 'to', 'how'],
      group: ['from', 'how'],
      climb: ['from', 'to'],
      jump: ['from', 'to'],
      escape: ['from'],
    },
    ...{ fire: ['from', 'to', 'with'], volley: [] },
  },
});
