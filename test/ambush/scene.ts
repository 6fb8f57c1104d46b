import { expect } from 'vitest';
import { ambush } from '../../src/games/ambush/index.ts';
import { ratingOf } from '../../src/games/ambush/rules/warband.ts';
import { rectangle } from '../../src/tabletop/outline.ts';
import { seededDice } from '../support/chance.ts';
import { Bench } from '../support/table.ts';

export const HUMAN = { M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };

/** Stats are given beside the other fields. */
export function warrior(spec = {}) {
  const { name = 'Extra', rank = 'henchmen', count = 1, xp = 0, gear = ['claws'], traits = [] } = spec;
  const { absent = 0, raised = [], unmodelled = [], lists, spells, rules, arms } = spec;
  const profile = Object.fromEntries(Object.entries(HUMAN).map(([stat, usual]) => [stat, spec[stat] ?? usual]));
  return { name, rank, count, profile, xp, gear, traits, unmodelled, absent, raised, lists, spells, rules, arms };
}

export const feature = (kind, height, ...sides) => ({ kind, height, outline: rectangle(...sides) });

class Scene extends Bench {
  model(tag) {
    return this.table.models[tag - 1];
  }

  /** These questions get their defaults within the action that leads to them, unless the scene `asks` them. */
  skipped = ['wield', 'strike', 'rewards', 'trading'];

  asks(...kinds) {
    this.skipped = this.skipped.filter((kind) => !kinds.includes(kind));
    return this;
  }

  apply(seat, action, dice) {
    const { rules } = this.module;
    const first = rules.apply(this.state, seat, action, dice);
    if (!first.ok) return first;
    let { state, events } = first.value;
    for (let [next] = rules.decisions(state); this.skipped.includes(next?.kind); [next] = rules.decisions(state)) {
      const { value } = rules.apply(state, next.seat, next.fallback, dice);
      state = value.state;
      events = [...events, ...value.events];
    }
    return { ok: true, value: { state, events } };
  }

  attempt(seat, verb, args = {}, script = []) {
    const left = script.filter((die) => die !== '…');
    const spare = seededDice(2);
    const roll = (sides) =>
      left.shift() ?? (script.includes('…') ? spare.roll(sides) : expect.fail(`An unscripted D${sides}`));
    const result = this.apply(seat, { verb, args }, { roll });
    if (result.ok) expect(left).toEqual([]);
    return result;
  }

  /** The last action's story, as the channel reads it. */
  story(language = 'en') {
    return this.narrator(language).story(this.events, false).join('\n').replaceAll('\u00a0', ' ');
  }

  /** Runs a task that asks nobody. */
  run(name, seat, script = []) {
    return this.agenda(['movement', 0], [name, undefined, { seat }]).act(0, 'done', {}, script);
  }

  phase(name, seat = 0) {
    return this.agenda([name, seat]);
  }

  facts(type, fact) {
    return this.told(type).map((event) => event[fact]);
  }
}

/**
 * Round 1 on an empty table. Seat 0 is ambushed, and models are tagged from 1 in the order given. Unless it is `bare`,
 * each band has one more model far to the south, so that a death does not end the game.
 */
export function scene(specs, { terrain = [], seats = 2, options = {}, bare = false, gold = 0 } = {}) {
  const bench = new Scene(ambush, options, seats);
  const { table } = bench;
  const extras = bare ? [] : table.bands.map((_, seat) => ({ seat, at: [1 + (46 * seat) / (seats - 1), 47] }));
  const lists = table.bands.map(() => []);
  table.models = [...specs, ...extras].map((spec, index) => {
    const { seat = 0, at = [2 + 2 * index, 30], level = 0, state = 'standing', marks = [], move = null } = spec;
    const own = warrior(spec);
    return {
      tag: index + 1,
      seat,
      warrior: lists[seat].push(own) - 1,
      profile: own.profile,
      at,
      level,
      state,
      marks,
      wounds: state === 'standing' ? own.profile.W : 0,
      kills: spec.kills ?? 0,
      radius: 0.5,
      stature: 1.2,
      trail: [],
      move,
      fired: -2,
      holds: null,
      broken: [],
      climbed: 0,
    };
  });
  table.bands = table.bands.map((band, seat) => {
    const warband = { warriors: lists[seat], gold };
    return { ...band, warband, rating: ratingOf(warband) };
  });
  Object.assign(table, { terrain, round: 1, order: [...table.playing.slice(1), 0] });
  return bench;
}
