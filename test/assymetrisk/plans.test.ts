// Plans written ahead: their conditions, and the trifles that they do not stop for.
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/engine/chance.ts';
import { assymetrisk } from '../../src/games/assymetrisk/index.ts';
import { isSeceding } from '../../src/games/assymetrisk/rules/victory.ts';
import { comingTurn } from '../../src/host/match/foresight.ts';
import { readPlan } from '../../src/host/match/planning.ts';
import { ordersIn } from '../../src/host/match/plans.ts';
import { decisionFor } from '../../src/host/match/queries.ts';
import { Planners } from '../support/planning.ts';
import { G, H, I, inCombat, J, seceding } from './rules/table.ts';

const NAMES = ['Alice', 'Bruno', 'Chloé', 'Damien'];

describe('a line with a condition', () => {
  const state = { ...assymetrisk.rules.setup({}, 4, seededDice(1)).state, round: 1 };
  const narrator = (language) =>
    assymetrisk.narrator(assymetrisk.rules.view(state, 0), {
      language,
      player: (seat) => NAMES[seat],
      emblem: () => '',
      literal: String,
    });
  const [attack] = narrator('en').readOrders('attack Limousin Centre').value;
  const read = (text) => {
    const result = narrator('en').readOrders(text, [attack]);
    return result.ok ? result.value.map(narrator('en').spellOrder).join('; ') : result.error;
  };
  const ONWARD = 'if Centre falls, attack Centre Auvergne to the end';

  test.each([
    ['if it falls, go on to Auvergne', ONWARD],
    ['go on to Auvergne if I win', ONWARD],
    ['si elle tombe, continuer vers l’Auvergne', ONWARD],
    ['s’il tombe alors attaquer Centre Auvergne', ONWARD],
    ['attack Centre until 2 are left', 'attack Centre until 2'],
    ['attaquer Centre jusqu’à ce qu’il en reste 2', 'attack Centre until 2'],
    ['name Chloé next', 'next Chloé'],
    ['nommer Chloé ensuite', 'next Chloé'],
    ['when it falls, move on to Auvergne', ONWARD],
    ['si ça passe, enchaîner sur l’Auvergne', ONWARD],
    ['first take Centre until only two regiments remain', 'attack Centre until 2'],
    ["attaque le Centre jusqu'à ce qu'il m'en reste deux", 'attack Centre until 2'],
    ['put everything in Centre, Chloé plays next', 'all Centre; next Chloé'],
    ['then pass to Chloé', 'next Chloé'],
    ['nommer Chloé', 'appoint Chloé'],
    ['if Centre holds next Bruno, otherwise next Chloé', 'if Centre holds, next Bruno; if Centre falls, next Chloé'],
    ['3 Corsica unless Corsica has more than 4 enemies', 'if Corsica has fewer than 5 enemies, 3 Corsica'],
    ['si j’ai au moins 60 % de chances, attaquer Centre', 'if the odds are at least 60%, attack Centre to the end'],
    ['if I still hold Corsica, 3 Corsica', 'if I hold Corsica, 3 Corsica'],
    ['if the odds are over 50%, done', expect.stringContaining('Only an attack has odds')],
    ['if Atlantis falls, done', expect.stringContaining('No territory of this board is called “Atlantis”')],
    ['if all goes well, done', expect.stringContaining('cannot read “all goes well” as a condition')],
  ])('%s', (text, meant) => {
    expect(read(text)).toEqual(meant);
  });

  test('ends at a full stop, unless that numbers it', () => {
    const speaker = narrator('en');
    const spelt = (text) => ordersIn(readPlan(speaker, text)).map(speaker.spellOrder);
    const meant = ['attack Centre until 2', ONWARD, 'next Chloé'];
    expect(spelt('Attack Centre until 2 are left. If it falls, go on to Auvergne. Name Chloé next.')).toEqual(meant);
    expect(readPlan(speaker, '1. attack Centre\n2. next Chloé').map(({ orders }) => orders.length)).toEqual([1, 1]);
  });

  test('needs an attack to refer to', () => {
    for (const text of ['if it falls, done', 'go on to Auvergne'])
      expect(narrator('en').readOrders(text).error).toContain('none is written before');
  });

  test.each(['en', 'fr'])('that a button proposes is read back from its spelling in %s', (language) => {
    const speaker = narrator(language);
    const refined = speaker.refinements([attack, attack]).filter((orders) => orders.length === 1);
    expect(refined.length).toBeGreaterThan(5);
    for (const orders of refined)
      expect(speaker.readOrders(speaker.spellOrder(orders[0]), [attack]).value).toEqual(orders);
  });
});

/** The Government is playing, on a row of territories from a to f. H will plan. */
function waiting(forces = {}, rules = {}) {
  const { state } = inCombat(G, {});
  const regiments = {
    a: [5, 0, 0, 0],
    b: [0, 30, 0, 0],
    c: [2, 0, 0, 0],
    d: [0, 0, 2, 0],
    e: [0, 1, 0, 2],
    f: [0, 0, 2, 0],
    ...forces,
  };
  const table = { seats: 4, playing: [G, H, I, J], hands: [[], [], [], []], round: 1, played: [G] };
  return new Planners(
    assymetrisk,
    { ...state, ...table, regiments, rules: { ...state.rules, minimumReinforcement: 3, ...rules } },
    4,
  );
}

function change(game, more) {
  const { state } = game.match;
  game.match.state = { ...state, ...more, regiments: { ...state.regiments, ...more.regiments } };
}

function handOver(game, player = H) {
  game.act(G, 'done');
  game.act(G, 'next', { player });
}

describe('a plan does not stop for', () => {
  test.each([
    [1, 31, 1],
    [6, 32, 5],
  ])('an income of %i where it counted on 3', (minimumReinforcement, b, e) => {
    const game = waiting();
    game.plan(H, '2 b; 1 e; next P2');
    change(game, { rules: { ...game.match.state.rules, minimumReinforcement } });
    handOver(game);
    expect(game.match.state).toMatchObject({ turn: { seat: I }, regiments: { b: [0, b, 0, 0], e: [0, e, 0, 2] } });
  });

  test('a few more defenders, or a target that has passed from one of its foes to another', () => {
    const game = waiting();
    game.plan(H, 'attack b c; if it falls, go on to d; next P3');
    change(game, { regiments: { c: [0, 0, 4, 0] } });
    handOver(game);
    expect(game.match.state.turn.seat).toBe(J);
    expect(game.match.state.regiments.d[I]).toBe(0);
  });

  test('a player to name who has played already, or a change that its own condition allows for', () => {
    const game = waiting();
    game.plan(H, 'if c has at most 3 enemies, attack b c; next P2; next P3');
    change(game, { regiments: { c: [50, 0, 0, 0] }, played: [G, I] });
    handOver(game);
    expect(game.match.state).toMatchObject({ turn: { seat: J }, regiments: { c: [50, 0, 0, 0] } });
  });
});

describe('a secession that would win before the planner’s next turn', () => {
  const proclaimed = (text) => {
    const game = waiting({}, seceding({ proclaimed: true }));
    game.plan(H, text);
    change(game, { regiments: { c: [0, 0, 2, 0] }, proclaimed: [I] });
    handOver(game);
    return game.match;
  };

  test('stops a plan that ignores it', () => {
    expect(proclaimed('attack b a; next P3').players[H].plan.halt.alarm).toEqual({ reason: 'secession', seat: I });
  });

  test('takes the whole turn of a plan that says to break any', () => {
    const { state } = proclaimed('break any secession; attack b a; next P3');
    expect(isSeceding(state, I)).toBe(false);
    expect(state).toMatchObject({ turn: { seat: J }, regiments: { a: [5, 0, 0, 0] } });
  });

  test('is no news to a plan that says to break any, even where that cannot be done', () => {
    const game = waiting({}, seceding({ proclaimed: true }));
    change(game, { regiments: { c: [0, 0, 2, 0] }, proclaimed: [I] });
    const view = assymetrisk.rules.view(game.match.state, H);
    const reasons = (orders) => assymetrisk.clerk.foresight.alarms(view, orders).map(({ reason }) => reason);
    expect(reasons([])).toContain('secession');
    expect(reasons([{ verb: 'quell', args: {} }])).not.toContain('secession');
  });
});

test('a plan answers no secret question before its turn, so its owner is as slow as anyone', () => {
  const game = waiting({ b: [0, 30, 1, 0] });
  game.plan(H, 'next P2; ally P2');
  game.act(G, 'attack', { from: 'a', to: 'b', dice: 1, until: 'once' });
  expect(decisionFor(game.match, H).kind).toBe('alliance');
  expect(game.match.players[H].nextPlan.status).toBe('confirmed');
});

test('the turn that is planned holds nothing of the others’ cards, or of the deck', () => {
  const game = waiting();
  const seen = (arm) => {
    change(game, { hands: [[{ arm }], [], [], []], deck: [{ arm }] });
    return comingTurn(game.match, H).state;
  };
  expect(seen('cannon')).toEqual(seen('joker'));
});
