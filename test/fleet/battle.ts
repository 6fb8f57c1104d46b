import { fleet } from '../../src/games/fleet/index.ts';
import { BASES } from '../../src/games/fleet/rules/cards.ts';
import { shotsAt } from '../../src/games/fleet/rules/gunnery.ts';
import { Bench } from '../support/table.ts';

const FACE = {
  hull: 20,
  defence: [15, 15, 15],
  weapons: [],
  pointDefence: null,
  launch: 0,
  droidControl: 0,
  reduction: 0,
  abilities: [],
};

export const gun = (kind, attack = 5, damage = 2) => ({ kind, attack, damage });
export const body = (kind, at, radius) => ({ kind, outline: { points: [at], radius } });

/** `more` holds what differs from a plain ship, on its card or on the table. */
const shipOf =
  (seat) =>
  (size, at, more = {}) => ({ seat, class: size, at, ...more });
/** The first player's, heading north. */
export const ours = shipOf(0);
/** The second player's, heading south. */
export const theirs = shipOf(1);

class Battle extends Bench {
  ship(tag) {
    return this.table.ships[tag - 1];
  }

  move(from, to, dice) {
    return this.act(this.ship(from).seat, 'move', { from, to }, dice);
  }

  badMove(from, to) {
    return this.refusal(this.ship(from).seat, 'move', { from, to });
  }

  shots(from, to) {
    return shotsAt(this.table, this.ship(from), this.ship(to));
  }

  fire(from, to, dice) {
    const { seat } = this.ship(from);
    return this.agenda(['fire', seat]).act(seat, 'fire', { from, to }, dice);
  }

  badFire(from, to) {
    const { seat } = this.ship(from);
    return this.agenda(['fire', seat]).refusal(seat, 'fire', { from, to });
  }

  /** An odd turn's initiative takes two dice. */
  endTurn(dice) {
    this.table.agenda = [
      { name: 'fire', seats: [0], opened: true },
      { name: 'turn', seats: [] },
    ];
    return this.act(0, 'done', {}, dice);
  }

  /** From the speeds to the turn's end, with nothing else on the agenda. */
  atSpeeds() {
    this.table.agenda = [{ name: 'speeds', seats: [0, 1], opened: true }];
    return this;
  }

  ready() {
    return this.act(0, 'done').act(1, 'done');
  }

  hold(...hand) {
    this.state.secrets[0].hand = hand;
    this.table.sides[0].handSize = hand.length;
    return this;
  }

  card(name, from, step = 'movement') {
    return this.agenda([step, 0]).act(0, 'card', { name, from });
  }
}

export const lobby = (options = {}, library = []) => new Battle(fleet, { terrain: 'open', ...options }, 2, library);

/** Turn 1, with the first player to move. Tags follow the order of `ships`. */
export function battle(ships, { terrain = [], rules = [] } = {}) {
  const bench = lobby();
  const cards = [];
  const placed = ships.map(({ cost = 10, damaged, ...spec }, card) => {
    const split = (onCard) => Object.fromEntries(Object.entries(spec).filter(([key]) => key in FACE === onCard));
    const full = { ...FACE, ...split(true) };
    cards.push({
      name: `Ship ${card + 1}`,
      class: spec.class,
      cost,
      base: BASES[spec.class],
      tokens: [],
      unmodelled: [],
      full,
      damaged: damaged ? { ...full, ...damaged } : null,
    });
    const still = full.abilities.includes('station');
    return {
      tag: card + 1,
      card,
      radius: BASES[spec.class] / 2,
      berth: 'table',
      heading: spec.seat * 180,
      speed: spec.class === 4 || still ? 0 : 2,
      damage: 0,
      hits: 0,
      moved: still,
      spent: 0,
      trail: [],
      launched: 0,
      fired: [],
      played: [],
      boosts: [],
      host: null,
      formation: null,
      ...split(false),
    };
  });
  for (const side of bench.table.sides) Object.assign(side, { catalogue: [], list: [], ready: [] });
  Object.assign(bench.table, { cards, ships: placed, terrain, rules, round: 1, first: 0 });
  return bench.agenda(['movement', 0]);
}
