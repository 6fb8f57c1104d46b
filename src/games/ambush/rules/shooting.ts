// The shooting phase (AM-14).

import { type Args, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import { field } from '../../../tabletop/offers.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { granted, refuse } from '../../../tabletop/refusals.ts';
import { done, finish } from '../../../tabletop/tasks.ts';
import { scoreNeeded } from './attack.ts';
import { IMPOSSIBLE } from './charts.ts';
import { type Casting, cast, castingsOf, spellId } from './magic.ts';
import { RATES, type Rate } from './missiles.ts';
import type { Series } from './series.ts';
import { resolveSeries } from './series.ts';
import { aim, aimAtAll, missileWeapon, readyWeapons, type Shot, shotsOf, struckBy, takesPrecedence } from './shots.ts';
import { action, fault, type Move, type Offer, offer, type Play, type Rules } from './spec.ts';
import { fielded, is, type Model, mark, modelOf, type Table, unmark } from './state.ts';
import { foeTagged, insistOnModel, ownModel } from './tags.ts';
import { testInitiative } from './wounds.ts';

/** With no weapon named, the first that can take the shot. */
function legalShot(table: Table, model: Model, { to, with: named, how }: Move<'aim'>['args']): Shot {
  const target = foeTagged(table, model.seat, to, 14);
  const ready = readyWeapons(table, model);
  const wanted = named ?? shotsOf(table, model).find((each) => each.target === target)?.weapon ?? ready[0];
  const weapon = ready.find((item) => item === wanted) ?? refuse(fault(14, 'cannot-shoot', { piece: model.tag }));
  const rate = how === undefined ? undefined : (RATES.find((each) => each === how) ?? refuse(fault(14, 'unknown')));
  const shot = granted(aim(table, model, weapon, target, rate));
  const nearer = takesPrecedence(table, model, shot, aimAtAll(table, model, weapon));
  if (nearer) refuse(fault(14, 'not-nearest', { other: nearer.target.tag }));
  const needs = scoreNeeded(shot.attack);
  return needs < IMPOSSIBLE ? shot : refuse(fault(14, 'hopeless', { needs }));
}

export function seriesOfShot(table: Table, model: Model, shot: Shot): Series {
  const { target, attack, count } = shot;
  return {
    attacker: model.tag,
    target: target.tag,
    attacks: Array(count).fill(attack),
    victims: tagsOf(struckBy(table, model, shot)),
  };
}

function shoot(play: Play, model: Model, shot: Shot): void {
  const { weapon, target } = shot;
  const { reload, silent } = missileWeapon(play.table, model, weapon);
  const series = seriesOfShot(play.table, model, shot);
  mark(model, 'shot');
  if (is(model, 'hidden') && (!silent || testInitiative(play, target))) unmark(model, 'hidden');
  if (reload === 'turn') model.fired = play.table.round;
  if (reload === 'never') mark(model, 'spent');
  play.announce('shoots', { piece: model.tag, target: target.tag, word: weapon });
  resolveSeries(play, series);
}

function hasShot(table: Table, model: Model): boolean {
  return shotsOf(table, model).length > 0;
}

function canCast(table: Table, model: Model): boolean {
  return castingsOf(table, model).length > 0;
}

function castOffers(table: Table, seat: Seat): Offer[] {
  const casters = fielded(table, seat).filter((model) => canCast(table, model));
  const castings = ({ from }: Args): Casting[] =>
    casters.filter(({ tag }) => tag === from).flatMap((model) => castingsOf(table, model));
  const idOf = ({ from }: Args, { spell }: Casting): string => spellId(table, modelOf(table, from), spell);
  const spells = field('name', (given) => [...new Set(castings(given).map((each) => idOf(given, each)))]);
  const targets = field('to', (given) =>
    castings(given)
      .filter((each) => idOf(given, each) === given.name)
      .map(({ target }) => target.tag),
  );
  return casters.length > 0 ? [offer('cast', oneOf('from', tagsOf(casters)), spells, targets)] : [];
}

function fireOffers(table: Table, seat: Seat): Offer[] {
  const shots = new Map(fielded(table, seat).map((model) => [model.tag, shotsOf(table, model)]));
  const shotsFrom = ({ from }: Args): Shot[] => shots.get(from as number) ?? [];
  const shooters = [...shots.keys()].filter((from) => shotsFrom({ from }).length > 0);
  if (shooters.length === 0) return [];
  const targets = (given: Args): Value[] => [...new Set(shotsFrom(given).map(({ target }) => target.tag))];
  const weapons = (given: Args): Value[] =>
    shotsFrom(given)
      .filter(({ target }) => target.tag === given.to)
      .map(({ weapon }) => weapon);
  const rates = (given: Args): readonly Rate[] | undefined =>
    shotsFrom(given).some(({ target, weapon, rate }) => rate && target.tag === given.to && weapon === given.with)
      ? RATES
      : undefined;
  const choosers = shooters.filter((from) =>
    shotsFrom({ from }).some(({ weapon, rate }, _, [first]) => rate || weapon !== first?.weapon),
  );
  const to = field('to', targets);
  const plain = offer('fire', oneOf('from', shooters), to, field('with', weapons, true));
  // The same shot, with the weapon and the rate asked instead of assumed.
  const aimed = offer('aim', oneOf('from', choosers), to, field('with', weapons), field('how', rates));
  return choosers.length > 0 ? [plain, aimed] : [plain];
}

function fire(play: Play, seat: Seat, args: Move<'aim'>['args']): void {
  const model = ownModel(play.table, seat, args.from, 14);
  shoot(play, model, legalShot(play.table, model, args));
}

export const shooting: Rules<'shooting'> = {
  rule: 14,
  idle: (table, seat) => !fielded(table, seat).some((model) => hasShot(table, model) || canCast(table, model)),
  ask: ({ table }, seat) => ({
    offers: [offer('volley'), ...fireOffers(table, seat), ...castOffers(table, seat), offer('done')],
    fallback: action('volley'),
    stint: `${table.round}:shooting`,
  }),
  verbs: {
    volley(play, seat, _args, task) {
      const { table } = play;
      for (const model of fielded(table, seat)) {
        if (readyWeapons(table, model).length === 0 && !canCast(table, model)) continue;
        const move = play.chooseIfAny(['fire', 'cast'], (heuristics) => heuristics.shot(table, model));
        if (!move) continue;
        insistOnModel(model, move.args.from, 14);
        if (move.verb === 'cast') cast(play, model, move.args);
        else shoot(play, model, legalShot(table, model, move.args));
      }
      finish(task, seat);
    },
    fire,
    aim: fire,
    cast: (play, seat, args) => cast(play, ownModel(play.table, seat, args.from, 27), args),
    done,
  },
};
