// The fire phase (FL-7, FL-26).

import { oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import { doing } from '../../../tabletop/effects/active.ts';
import { field } from '../../../tabletop/offers.ts';
import type { SortingDice } from '../../../tabletop/outcomes.ts';
import { pickPiece, tagsOf } from '../../../tabletop/pieces.ts';
import { granted, insist, refuse } from '../../../tabletop/refusals.ts';
import type { MoveOf } from '../../../tabletop/spec.ts';
import { done, finish, type Handler } from '../../../tabletop/tasks.ts';
import { ownShip } from './arguments.ts';
import { chanceAgainst, D20, damageOf, type Gun, rerollFor, rollNeeded, type Shot } from './attack.ts';
import { aim, checkTarget, gunsOf, shotsAt } from './gunnery.ts';
import { action, fault, type Offer, offer, type Play, type Rules, type Spec } from './spec.ts';
import { afloat, foesOf, type Ship, shipOf, type Table, tagged } from './state.ts';
import { cardOffers, playCard, spend } from './tactics.ts';

type FireMove = MoveOf<Spec, 'fire'>;

/** As the argument `with` names it. */
export function gunName({ key }: Gun): string {
  return `gun-${key}`;
}

function targetsOf(table: Table, ship: Ship): Ship[] {
  return foesOf(table, ship).filter((foe) => shotsAt(table, ship, foe).length > 0);
}

function hasTargets(table: Table, ship: Ship, count: number): boolean {
  let found = 0;
  return foesOf(table, ship).some((foe) => shotsAt(table, ship, foe).length > 0 && ++found === count);
}

export function hasTarget(table: Table, ship: Ship): boolean {
  return hasTargets(table, ship, 1);
}

/** A d20 to hit, of which only a miss, a hit and the two natural rolls are told apart. */
function rollToHit(dice: SortingDice, needs: number): number {
  return dice.roll(D20, (roll) => (roll === 1 || roll === D20 ? roll : roll >= needs));
}

/** No die is rolled again twice, so sustained fire is kept for a miss that no rule of the ship's has mended. */
export function shoot(play: Play, shot: Shot): void {
  const { ship, gun, target, bonus, defences, arcInDoubt, effects } = shot;
  const dice: SortingDice = play.dice;
  const piece = ship.tag;
  const word = gun.kind;
  const favours = (doubt: 'arc' | 'side'): boolean => {
    const roll = dice.roll(D20, (face) => face % 2);
    const even = roll % 2 === 0;
    play.announce('doubt', { piece, target: target.tag, word, doubt, roll, even: Number(even) });
    return even;
  };
  ship.fired = [...ship.fired, gun.key];
  spend(ship, 'casual');
  if (arcInDoubt && !favours('arc')) return;
  const defence = (defences.length > 1 && !favours('side') ? defences[1] : defences[0]) ?? 0;
  const chance = chanceAgainst({ ...shot, effects: [] }, defence);
  const needs = rollNeeded(shot, defence);
  const modifiers = effects.filter(({ effect }) => effect.does === 'modify' && effect.what !== 'launch');
  const attempt = (rules: readonly string[]): number => {
    const roll = rollToHit(dice, needs);
    const hit = roll >= needs;
    const powered = hit && spend(ship, 'power');
    const damage = hit ? damageOf(shot, roll, Number(powered)) : 0;
    target.hits += damage;
    play.announce(hit ? 'hit' : 'miss', {
      piece,
      target: target.tag,
      word,
      roll,
      bonus,
      defence,
      chance,
      seat: ship.seat,
      damage,
    });
    for (const rule of new Set(powered ? [...rules, 'power'] : rules)) play.announce('by-rule', { word: rule });
    return roll;
  };
  const roll = attempt([...modifiers, ...doing(effects, 'permit')].map(({ rule }) => rule));
  if (roll >= needs) return;
  const reroll = rerollFor(shot, roll)?.rule ?? (spend(ship, 'sustained') ? 'sustained' : undefined);
  if (reroll) attempt([reroll]);
}

function moveFor({ ship, gun, target }: Shot): FireMove {
  return { verb: 'fire', args: { from: ship.tag, to: target.tag, with: gunName(gun) } };
}

function shotNamed(shots: readonly Shot[], { args }: FireMove): Shot {
  const isNamed = ({ ship, gun, target }: Shot): boolean =>
    ship.tag === args.from && target.tag === args.to && gunName(gun) === args.with;
  return shots.find(isNamed) ?? refuse(fault(26, 'unknown'));
}

/** Every weapon that bears on anything fires, one after the other. */
function fireAtWill(play: Play, ship: Ship): void {
  const { table } = play;
  for (;;) {
    const shots = foesOf(table, ship).flatMap((target) => shotsAt(table, ship, target));
    if (shots.length === 0) return;
    const move = play.choose(['fire'], (heuristics) => moveFor(heuristics.shoot(table, shots)));
    shoot(play, shotNamed(shots, move));
  }
}

/** The whole fleet's order: the first weapon fires, and each of the others may be kept back. */
function fireTogether(play: Play, target: Ship, [first, ...rest]: readonly Shot[]): void {
  if (!first) refuse(fault(27, 'nothing-bears', { target: target.tag }));
  shoot(play, first);
  for (const shot of rest) {
    const move = play.chooseIfAny(['fire'], (heuristics) =>
      heuristics.joinsIn(play.table, shot) ? moveFor(shot) : undefined,
    );
    if (move) shoot(play, shotNamed([shot], move));
  }
}

/** Says why a ship has no shot, by the strongest of the weapons that were meant. */
function refuseShot(table: Table, ship: Ship, target: Ship, guns: readonly Gun[]): void {
  const [gun] = best(guns, ({ attack }) => attack);
  insist(checkTarget(table, ship, target));
  if (!gun) refuse(fault(26, 'has-fired', { piece: ship.tag }));
  granted(aim(table, ship, gun, target));
}

function fireOffer(table: Table, seat: Seat): Offer {
  const gunners = (): Ship[] => afloat(table, seat).filter((ship) => hasTarget(table, ship));
  const firers = (): Value[] => {
    const tags = tagsOf(gunners());
    return tags.length > 1 ? ['all', ...tags] : tags;
  };
  const targets = (from: Value | undefined): number[] => {
    const firing = afloat(table, seat).filter(({ tag }) => from === 'all' || tag === from);
    return [...new Set(firing.flatMap((ship) => tagsOf(targetsOf(table, ship))))];
  };
  const weapons = (from: Value | undefined, to: Value | undefined): string[] | undefined => {
    const ship = tagged(table, from);
    const target = tagged(table, to);
    if (!ship) return undefined;
    const guns = (target ? shotsAt(table, ship, target) : []).map(({ gun }) => gunName(gun));
    return guns.length > 1 ? ['all', ...guns] : ['all'];
  };
  return offer(
    'fire',
    field('from', firers),
    field('to', ({ from }) => targets(from)),
    field('with', ({ from, to }) => weapons(from, to), true),
  );
}

const fireAt: Handler<Spec, 'fire'> = (play, seat, { from, to, with: weapon = 'all' }) => {
  const { table } = play;
  const only = from === 'all' ? undefined : ownShip(table, seat, from, 7);
  const target = pickPiece(foesOf(table, { seat }), to, fault(7, 'no-target'));
  const isMeant = (gun: Gun): boolean => weapon === 'all' || weapon === gunName(gun);
  const ships = only ? [only] : afloat(table, seat);
  const shots = ships.flatMap((ship) => shotsAt(table, ship, target)).filter(({ gun }) => isMeant(gun));
  if (!only) fireTogether(play, target, shots);
  else if (shots.length === 0) refuseShot(table, only, target, gunsOf(table, only, target).filter(isMeant));
  else for (const shot of shots) shoot(play, shot);
};

/** One weapon at a time, for ships that have a choice of targets. */
function splitOffers(table: Table, seat: Seat): Offer[] {
  const canSplit = (ship: Ship): boolean => gunsOf(table, ship).length > 1 && hasTargets(table, ship, 2);
  const ships = afloat(table, seat).filter(canSplit);
  const split = offer(
    'split',
    oneOf('from', tagsOf(ships)),
    field('to', ({ from }) => tagsOf(targetsOf(table, shipOf(table, from)))),
    field('with', ({ from, to }) =>
      shotsAt(table, shipOf(table, from), shipOf(table, to)).map(({ gun }) => gunName(gun)),
    ),
  );
  return ships.length > 0 ? [split] : [];
}

export const fire: Rules<'fire'> = {
  rule: 7,
  idle: (table, seat) => !afloat(table, seat).some((ship) => hasTarget(table, ship)),
  ask: (view, seat) => ({
    offers: [
      offer('volley'),
      fireOffer(view.table, seat),
      ...splitOffers(view.table, seat),
      ...cardOffers(view, seat),
      offer('done'),
    ],
    fallback: action('volley'),
    stint: `${view.table.round}:fire`,
  }),
  verbs: {
    volley(play, seat, _args, task) {
      for (const ship of afloat(play.table, seat)) fireAtWill(play, ship);
      finish(task, seat);
    },
    fire: fireAt,
    split: fireAt,
    card: playCard,
    done,
  },
};
