// What bands on the same side can promise each other.
import { type Action, oneOf, type Seat } from '../../engine/decision.ts';
import { type Duty, debtorsOf, type PactTerm } from '../../engine/pact.ts';
import { EDGES } from '../../tabletop/spots.ts';
import type { PactRules, TermRules } from '../pacts.ts';
import { chooseInterception } from './orders/standing.ts';
import { chargeTargets } from './rules/charge-paths.ts';
import { chargeUnderWay } from './rules/charges.ts';
import { castingsOf } from './rules/magic.ts';
import { aimAtAll, readyWeapons, shotsOf } from './rules/shots.ts';
import { action, type Event } from './rules/spec.ts';
import {
  bandOf,
  fielded,
  foesOf,
  isAttacker,
  isOnTable,
  type Model,
  type Table,
  tagged,
  type View,
} from './rules/state.ts';
import { termWords } from './words/pacts.ts';

type Term = TermRules<View, Event>;

const AIMED = ['charge', 'fire', 'aim', 'cast', 'volley'];

function leavesTheFight({ verb, args }: Action): boolean {
  if (verb === 'group') return ['escape', ...EDGES].includes(String(args.how));
  return ['rout', 'concede', 'escape'].includes(verb);
}

/** A failed rout test, or a flight, is nobody's choice (AM-18, AM-19). */
const hold: Term = {
  mutual: 'usually',
  isMoot: ({ table }) => table.verdict !== null,
  breaks: ({ table }, _duty, deed) => table.verdict === null && leavesTheFight(deed),
};

function owesShield(table: Table, { creditors }: Duty): boolean {
  return table.agenda[0]?.name === 'intercept' && creditors.includes(chargeUnderWay(table).target.seat);
}

const shield: Term = {
  mutual: 'usually',
  breaks: ({ table }, duty, { verb }) => verb === 'done' && owesShield(table, duty),
  instead: ({ table }, duty) => (owesShield(table, duty) ? chooseInterception(table, duty.seat, true) : undefined),
};

function isQuarry({ places }: PactTerm, tag: unknown): boolean {
  return places.includes(String(tag));
}

function targetsOf(table: Table, model: Model, verb: string): Model[] {
  if (verb === 'charge') return chargeTargets(table, model);
  const shots = readyWeapons(table, model).flatMap((weapon) => aimAtAll(table, model, weapon));
  return [...shots, ...castingsOf(table, model)].map(({ target }) => target);
}

/** A volley or a general charge picks its targets as it goes, so it is a risk wherever the quarry is in reach. */
function goesForQuarry({ table }: View, duty: Duty, { verb, args }: Action): boolean {
  const isGeneral = verb === 'volley' || (verb === 'charge' && args.from === 'all');
  if (!isGeneral) return AIMED.includes(verb) && isQuarry(duty, args.to);
  return fielded(table, duty.seat).some((model) =>
    targetsOf(table, model, verb).some(({ tag }) => isQuarry(duty, tag)),
  );
}

function shootAnother({ table }: View, duty: Duty): Action | undefined {
  if (table.agenda[0]?.name !== 'shooting') return undefined;
  for (const model of fielded(table, duty.seat)) {
    const shot = shotsOf(table, model).find(({ target }) => !isQuarry(duty, target.tag));
    if (shot) return action('fire', { from: model.tag, to: shot.target.tag, with: shot.weapon });
  }
  return action('done');
}

/** Whoever puts an enemy out of action earns the experience (AM-21). */
const quarry: Term = {
  places: ({ table }, [member = 0]) => ({
    isOptional: false,
    groups: [],
    single: foesOf(table, member).map(({ tag }) => String(tag)),
  }),
  isMoot: ({ table }, { places }) =>
    places.flatMap((tag) => tagged(table, Number(tag)) ?? []).every((model) => !isOnTable(model)),
  breaks: goesForQuarry,
  instead: shootAnother,
  observe(_view, { members }, term, { seat, action: { verb }, events }) {
    const isAimedAt = (event: Event): boolean =>
      (event.type === 'declared' || event.type === 'shoots' || event.type === 'casts') && isQuarry(term, event.target);
    const hasBroken = debtorsOf(term, members).includes(seat) && AIMED.includes(verb) && events.some(isAimedAt);
    return { brokenBy: hasBroken ? [seat] : [] };
  },
};

function isOpen(table: Table, edge: unknown): boolean {
  return table.round > 0 || table.bands.every((band) => band.edge !== edge);
}

/** An attacker chooses where it deploys (AM-7), and may be asked where the reinforcements come in (AM-11). */
function hasEdgeToChoose(table: Table, seat: Seat): boolean {
  const isHelpAwaited = table.bands.some(({ role, arrival }) => role === 'ally' && arrival === null);
  return isHelpAwaited || (isAttacker(table, seat) && bandOf(table, seat).edge === null);
}

const edge: Term = {
  isOneOff: true,
  mayOwe: ({ table }, seat) => hasEdgeToChoose(table, seat),
  fields: () => [oneOf('edge', EDGES)],
  isMoot: ({ table }, { by }) => by !== 'all' && !hasEdgeToChoose(table, by),
  breaks: ({ table }, { args: { edge: due } }, { verb, args: { answer = due } }) =>
    verb === 'edge' && answer !== due && isOpen(table, due),
  instead: ({ table }, { args: { edge: answer = '' } }, { offers }) =>
    offers.some(({ verb }) => verb === 'edge') && isOpen(table, answer) ? action('edge', { answer }) : undefined,
  observe: (_view, { members }, term, { seat, action: { verb, args } }) => ({
    isDone: debtorsOf(term, members).includes(seat) && verb === 'edge' && args.answer === term.args.edge,
  }),
};

/** With no runner, the ally never comes (AM-6). */
const runner: Term = {
  isOneOff: true,
  mayOwe: ({ table }, seat) => table.agenda.some(({ name, seats }) => name === 'runner' && seats.includes(seat)),
  breaks: (_view, _duty, { verb, args }) => verb === 'runner' && args.from === 'nobody',
  observe: (_view, _pact, _term, deed) => ({ isDone: deed.action.verb === 'runner' }),
};

export const pacts: PactRules<View, Event> = {
  terms: { hold, shield, quarry, edge, runner },
  maySign: ({ table }, seat, other) => isAttacker(table, seat) === isAttacker(table, other),
  words: termWords,
  lens: (_view, places) => (places.length === 1 ? { zoom: Number(places[0]) } : { whole: true }),
};
