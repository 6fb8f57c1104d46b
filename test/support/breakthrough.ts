import { expect } from 'vitest';
import { breakthrough } from '../../src/games/breakthrough/index.ts';
import { BUNKER } from '../../src/games/breakthrough/rules/battlefield.ts';
import { fullStrength } from '../../src/games/breakthrough/rules/state.ts';
import { spellPoint } from '../../src/tabletop/notation.ts';
import { rectangle } from '../../src/tabletop/outline.ts';
import { seededDice } from './chance.ts';
import { Bench } from './table.ts';

export const spot = (x, y) => spellPoint([x, y]);

export const gun = (changes = {}) => ({
  name: 'Gun',
  type: 'assault',
  range: 24,
  shots: '1',
  strength: '4',
  ap: 0,
  damage: '1',
  traits: [],
  mount: changes.name ?? 'Gun',
  ...changes,
});

export const TANK = { keywords: ['vehicle'], M: 10, T: 7, W: 10 };

const ANSWERED =
  'uses trigger spending rerolls closing strike aim overcharge siting dismantling wreck denial interrupt bravery'.split(
    ' ',
  );

/** A bare table in round 1, with one road along its middle. Seat 0 attacks. Units are tagged as they are added. */
export class Field extends Bench {
  constructor(options = {}) {
    super(breakthrough, options);
    this.blank = this.table.units[0];
    const roads = [
      [
        {
          points: [
            [-2, 24],
            [74, 24],
          ],
          radius: 1.5,
        },
      ],
    ];
    Object.assign(this.table, { round: 1, units: [], sheets: [], terrain: [], roads, zone: rectangle(0, 18, 12, 30) });
  }

  /** These questions are left for the test to answer. */
  asking(...kinds) {
    this.asks = kinds;
    return this;
  }

  /** Goes on through the questions that a hurried player's standing orders answer, on the same script of dice. */
  attempt(seat, verb, args = {}, script = []) {
    const { rules } = this.module;
    const left = script.filter((die) => die !== '…');
    const spare = seededDice(2);
    const roll = (sides) =>
      left.shift() ?? (script.includes('…') ? spare.roll(sides) : expect.fail(`An unscripted D${sides}`));
    let result = rules.apply(this.state, seat, { verb, args }, { roll });
    while (result.ok) {
      const { state, events } = result.value;
      const next = rules.decisions(state).find(({ kind }) => ANSWERED.includes(kind) && !this.asks?.includes(kind));
      if (!next) break;
      result = rules.apply(state, next.seat, next.fallback, { roll });
      if (result.ok) result.value.events.unshift(...events);
    }
    if (result.ok) expect(left).toEqual([]);
    return result;
  }

  /** The present question, in English. It must have its French too. */
  get prompt() {
    const [decision] = this.module.rules.decisions(this.state);
    const view = this.module.rules.view(this.state, decision.seat);
    const voice = { player: String, emblem: () => '', literal: String };
    const [english] = ['en', 'fr'].map((language) =>
      this.module.narrator(view, { ...voice, language }).prompt(decision),
    );
    return english.replaceAll('\u00a0', ' ');
  }

  unit(tag) {
    return this.table.units[tag - 1];
  }

  wounds(tag) {
    return this.unit(tag).models.reduce((total, { wounds }) => total + wounds, 0);
  }

  side(seat) {
    return this.table.sides[seat];
  }

  /** In a file running south from `at`, or in reserve. By default a model has no save, and a base 1 inch across. */
  add(seat, at, spec = {}) {
    const { count = 1, weapons = [gun()], keywords = ['infantry'], capacity = 0, track = [], ...rest } = spec;
    const { invulnerable = 7, logistics = false, leader, psyker, rules, labels, ...stats } = rest;
    const profile = { M: 6, WS: 3, BS: 3, S: 4, T: 4, W: 1, A: '1', Ld: 7, Sv: 7, ...stats };
    const kind = { name: 'Model', count, profile, invulnerable, shielded: false, weapons, track };
    const kinds = [kind, ...(leader ? [{ ...kind, count: 1, profile: { ...profile, ...leader } }] : [])];
    return this.enlist(
      seat,
      at,
      { name: 'Unit', points: 100, keywords, capacity, kinds, unmodelled: [], psyker, rules, labels },
      logistics,
    );
  }

  enlist(seat, at, sheet, logistics = false) {
    const [x, y] = at ?? [0, 0];
    const models = fullStrength(sheet).map((model, index) => ({ ...model, at: [x, y + index * 2.4 * model.radius] }));
    this.table.sheets = [...this.table.sheets, sheet];
    this.table.units.push({
      ...this.blank,
      tag: this.table.units.length + 1,
      sheet: this.table.sheets.length - 1,
      seat,
      models,
      logistics,
      status: at ? 'table' : 'reserve',
    });
    return this;
  }

  bunker(at) {
    return this.scenery('bunker', { points: [at], radius: 2.5 }, 2).enlist(-1, at, BUNKER);
  }

  scenery(kind, outline, height = 0) {
    this.table.terrain = [...this.table.terrain, { kind, outline, height }];
    return this;
  }

  objective(at, holder = null) {
    this.table.objectives.push({ at, holder, taken: false, paid: false });
    return this;
  }

  work(kind, at, seat = 0) {
    this.table.works.push({ id: this.table.works.length + 1, kind, seat, at, radius: 0.5 });
    return this;
  }

  phase(name, seat = 0) {
    return this.agenda([name, seat]);
  }

  /** Sets off steps that ask nobody. */
  run(steps, script = []) {
    return this.agenda(['movement', 0], ...steps.map((step) => (Array.isArray(step) ? step : [step]))).act(
      0,
      'done',
      {},
      script,
    );
  }

  /** Each side declares its stratagems, and the round begins. */
  declare(attacker, defender, script = []) {
    this.agenda(['stratagems', [0, 1]]);
    for (const [seat, plays] of [attacker, defender].entries())
      for (const play of plays) this.act(seat, 'stratagem', typeof play === 'string' ? { name: play } : play);
    const seats = this.table.agenda[0].seats;
    if (seats.length === 2) this.act(0, 'done');
    return this.act(this.table.agenda[0].seats[0], 'done', {}, script);
  }

  fire(from, to, script) {
    return this.phase('shooting', this.unit(from).seat).act(this.unit(from).seat, 'fire', { from, to }, script);
  }
}
