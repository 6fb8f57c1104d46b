// The charge phase, and interceptions (AM-13, AM-17).
import { oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import { must } from '../../../engine/lists.ts';
import { field } from '../../../tabletop/offers.ts';
import type { Path } from '../../../tabletop/path.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { insist, refuse } from '../../../tabletop/refusals.ts';
import { sightOf } from '../../../tabletop/sight.ts';
import { done, finish } from '../../../tabletop/tasks.ts';
import {
  type Charge,
  chargeTargets,
  chargeWay,
  checkDeclaration,
  firstCharge,
  hasChargeTarget,
  interceptions,
  mayCharge,
  nearestInReach,
} from './charge-paths.ts';
import type { ChargeWay, Feat } from './charge-ways.ts';
import { testClimb, testsToJump } from './climbing.ts';
import { follow, groundNear, headFor } from './ground.ts';
import { failsFearTest, flee, isFrenzied, mayRout, routByChoice } from './leadership.ts';
import { paceOf } from './pace.ts';
import { action, fault, type Move, type Offer, offer, type Play, type Rules } from './spec.ts';
import { fielded, is, isOnTable, isSteady, type Model, mark, modelOf, type Table, unmark } from './state.ts';
import { foeTagged, ownModel } from './tags.ts';
import { fall, landsSafely, testInitiative } from './wounds.ts';

export function engage(play: Play, charger: Model, path: Path, target: Model): void {
  follow(charger, path);
  charger.level = target.level;
  charger.move = 'charged';
  mark(charger, 'charging');
  unmark(charger, 'locked');
  play.announce('charged', { piece: charger.tag, target: target.tag, diving: Number(is(charger, 'diving')) });
  if (is(target, 'fleeing')) flee(play, target);
  else if (target.state === 'standing' && failsFearTest(play, target, charger)) mark(target, 'afraid');
}

export function passesFeat(play: Play, charger: Model, { kind }: Feat, level: number): boolean {
  const climbs = kind === 'up' || kind === 'down';
  const passed = climbs ? testClimb(play, charger) : landsSafely(play, charger, testsToJump(charger, level));
  if (passed && kind === 'dive') mark(charger, 'diving');
  if (passed && kind === 'down') charger.level = 0;
  return passed;
}

export function notices(play: Play, charger: Model, target: Model): boolean {
  return sightOf(charger, target, play.table.terrain) !== 'none' || testInitiative(play, charger);
}

/** A failure leaves the charger at the foot of the wall, or makes it fall. */
function performs(play: Play, charger: Model, feat: Feat, level: number): boolean {
  if (passesFeat(play, charger, feat, level)) return true;
  const { kind, at } = feat;
  if (kind === 'up') {
    follow(charger, [charger.at, groundNear(play.table, charger, at) ?? at]);
    play.announce('slipped', { piece: charger.tag });
  } else fall(play, charger, at);
  return false;
}

function complete(play: Play, { charger, target }: Charge, { path, feats }: ChargeWay): void {
  if (feats.every((feat) => performs(play, charger, feat, target.level))) engage(play, charger, path, target);
}

function resolveCharge(play: Play, charge: Charge): void {
  const { table } = play;
  const { charger, target } = charge;
  const tags = { piece: charger.tag, target: target.tag };
  unmark(charger, 'hidden');
  if (isOnTable(target) && !notices(play, charger, target)) {
    mark(charger, 'blind');
    play.announce('unseen', tags);
    return;
  }
  // Until it makes contact.
  charger.move = 'failed';
  if (isOnTable(target) && failsFearTest(play, charger, target)) return;
  const way = isOnTable(target) ? chargeWay(table, charger, target) : undefined;
  if (!way) {
    follow(charger, headFor(table, charger, target.at, paceOf(table, charger)).path);
    play.announce('fell-short', tags);
    return;
  }
  const seats = [...new Set(interceptions(table, charge).map(({ model }) => model.seat))];
  if (seats.length > 0) play.interrupt({ name: 'intercept', seats, facts: tags });
  else complete(play, charge, way);
}

function declare(play: Play, seat: Seat, { from, to }: Move<'charge'>['args']): void {
  const { table } = play;
  const charger = ownModel(table, seat, from, 13);
  const target = foeTagged(table, seat, to, 13);
  const piece = charger.tag;
  if (table.charges.some((charge) => charge.piece === piece)) refuse(fault(13, 'has-declared', { piece }));
  if (!mayCharge(table, charger)) refuse(fault(is(charger, 'arrived') ? 12 : 13, 'cannot-charge', { piece }));
  insist(checkDeclaration(table, charger, target));
  table.charges = [...table.charges, { piece, target: target.tag }];
  play.announce('declared', { piece, target: target.tag });
}

function declareAll(play: Play, seat: Seat): void {
  const next = (): Move<'charge'> | undefined =>
    play.chooseIfAny(['charge'], (heuristics) => heuristics.nextCharge(play.table, seat));
  for (let move = next(); move; move = next()) declare(play, seat, move.args);
}

/** AM-17: those left idle go for the nearest enemy. */
function declareFrenzied(play: Play, seat: Seat): void {
  const { table } = play;
  for (const model of fielded(table, seat).filter((each) => isFrenzied(table, each))) {
    const target = nearestInReach(table, model);
    if (target) declare(play, seat, { from: model.tag, to: target.tag });
  }
}

/** Every charge is declared before any is moved. */
export const charges: Rules<'charges'> = {
  rule: 13,
  idle: (table, seat) => !firstCharge(table, fielded(table, seat)),
  ask({ table }, seat) {
    const chargers = fielded(table, seat).filter((model) => hasChargeTarget(table, model));
    const targetsOf = (from: Value | undefined): Value[] =>
      from === 'all' ? ['nearest'] : tagsOf(chargeTargets(table, modelOf(table, from)));
    const target = field('to', ({ from }) => targetsOf(from));
    const offers: Offer[] = [offer('charge', oneOf('from', ['all', ...tagsOf(chargers)]), target), offer('done')];
    if (mayRout(table, seat)) offers.push(offer('rout'));
    return { offers, fallback: action('done'), stint: `${table.round}:charges` };
  },
  verbs: {
    charge(play, seat, args, task) {
      if (args.from !== 'all') declare(play, seat, args);
      else if (args.to === 'nearest') {
        declareAll(play, seat);
        finish(task, seat);
      } else refuse(fault(13, 'unknown'));
    },
    rout: routByChoice,
    done,
  },
  close(play, { facts }) {
    if (facts?.seat !== undefined) declareFrenzied(play, facts.seat);
    play.interrupt({ name: 'charging', seats: [] });
  },
};

/** Moves one charger, and comes back for the next, since an interception may have to be asked between them. */
export const charging: Rules<'charging'> = {
  rule: 13,
  close(play) {
    const { table } = play;
    const [next, ...later] = table.charges;
    if (!next) return;
    table.charges = later;
    play.interrupt({ name: 'charging', seats: [] });
    const charge = chargeOf(table, next);
    if (mayCharge(table, charge.charger)) resolveCharge(play, charge);
  },
};

function chargeOf(table: Table, { piece, target }: { piece: number; target: number }): Charge {
  return { charger: modelOf(table, piece), target: modelOf(table, target) };
}

/** While an interception is being asked. */
export function chargeUnderWay(table: Table): Charge {
  const [task] = table.agenda;
  return chargeOf(table, must(task?.name === 'intercept' ? task.facts : undefined, 'charge'));
}

export const intercept: Rules<'intercept'> = {
  rule: 13,
  reaction: true,
  // Either end of the charge may leave the table meanwhile, by conceding.
  idle(table, _seat, { facts }) {
    const { charger, target } = chargeOf(table, facts);
    return !isOnTable(charger) || !isOnTable(target);
  },
  ask({ table }, seat, { facts }) {
    const able = interceptions(table, chargeOf(table, facts)).map(({ model }) => model);
    const own = tagsOf(able.filter((model) => model.seat === seat));
    return { offers: [offer('intercept', oneOf('from', own)), offer('done')], fallback: action('done') };
  },
  verbs: {
    intercept(play, seat, { from }, task) {
      const { table } = play;
      const charge = chargeOf(table, task.facts);
      const { charger } = charge;
      const model = ownModel(table, seat, from, 13);
      const { at, path } =
        interceptions(table, charge).find((each) => each.model === model) ?? refuse(fault(13, 'cannot-intercept'));
      follow(model, [model.at, at]);
      unmark(model, 'hidden');
      play.announce('intercepted', { piece: model.tag, other: charger.tag });
      engage(play, charger, path, model);
      if (failsFearTest(play, charger, model)) mark(charger, 'afraid');
      task.seats = [];
    },
    done,
  },
  close(play, { facts }) {
    const { charger, target } = chargeOf(play.table, facts);
    const letThrough = charger.move === 'failed' && isSteady(charger) && isOnTable(target);
    const way = letThrough && chargeWay(play.table, charger, target);
    if (way) complete(play, { charger, target }, way);
  },
};
