import { expect, test } from 'vitest';
import { seededDice } from '../../src/engine/chance.ts';
import { action, forcedAction } from '../../src/engine/decision.ts';
import { assymetrisk } from '../../src/games/assymetrisk/index.ts';
import { viewOf } from '../../src/games/assymetrisk/rules/view.ts';
import { G, H, I, inCombat, J, rowBoard, seceding } from './rules/table.ts';

function narratorOf({ state }, language = 'en', viewer = G) {
  const voice = { language, player: (seat) => 'GHIJ'[seat], emblem: () => '', literal: (text) => text };
  return assymetrisk.narrator(viewOf(state, viewer), voice);
}

const everywhere = (counts) => Object.fromEntries([...'abcdef'].map((id) => [id, counts]));
const WEST = { a: [0, 1], b: [0, 1], c: [0, 1] };
const BALANCED = { rules: seceding({ proclaimed: true }), proclaimed: [H] };
const LAST_TURN = { played: [G, H, I, J] };
const endRound = (table) => table.play(G, 'done').play(G, 'done');

test.each([
  [
    () => inCombat(G, everywhere([4, 1, 1, 1])).play(G, 'done'),
    /G wins by restoring order\. AS-27: .* 6 territories \(24 regiments to 18/,
    /AS-27.* 6 territoires \(24 régiments contre 18/,
  ],
  [
    () => inCombat(H, WEST, { rules: seceding({ count: 2, touching: true }) }).play(H, 'done'),
    /AS-28: .* 3 territories \(a, b, c\), with 2 needed in one block\.$/,
    /AS-28.* 3 territoires \(a, b, c\), quand il en fallait 2 d’un seul tenant\.$/,
  ],
  [
    () => {
      const board = { ...rowBoard(6), id: 'departments' };
      return inCombat(H, WEST, { board, rules: seceding({ unit: 'continents', count: 1 }) }).play(H, 'done');
    },
    /AS-28: .* 1 whole region \(west\)/,
    /AS-28.* 1 région entière \(west\)/,
  ],
  [
    () => inCombat(G, WEST, BALANCED).play(G, 'done').play(G, 'next', { player: H }),
    /H wins by secession\. AS-28.*next turn \(AS-36\)/,
    /AS-28.*tour suivant \(AS-36\)/,
  ],
  [() => inCombat(H, everywhere([1, 2, 1, 1])).play(H, 'done'), /AS-29: .* 6 territories/, /AS-29.* 6 territoires/],
  [
    () => inCombat(H, { ...everywhere([1, 1, 1, 1]), a: [1, 4, 3] }).play(H, 'done'),
    /AS-30: .* capital, a, by 4 to 3/,
    /AS-30.* capitale, a, par 4 contre 3/,
  ],
  [() => inCombat(G, {}, { seats: 2 }).play(H, 'concede'), /AS-24: the other player has/, /AS-24.*l’autre joueur/],
  [
    () => endRound(inCombat(G, { a: [5], b: [0, 1], c: [0, 1] }, { ...LAST_TURN, round: 5 })),
    /H wins .*AS-35: for 5 rounds.*: H 2 \(3 regiments\) · G 1 \(6 regiments\) · I 0/,
    /AS-35.* 5 manches.* H 2 \(3 régiments\) · G 1 \(6 régiments\)/,
  ],
  [
    () => endRound(inCombat(G, { a: [2], b: [0, 2] }, { ...LAST_TURN, round: 3, rules: { roundLimit: 3 } })),
    /a draw\. AS-35: round 3 was the last.* G 1 \(3 regiments\) · H 1 \(3 regiments\)/,
    /nulle\. AS-35.*manche 3/,
  ],
])('ending %# names its rule and the facts that met it', (play, english, french) => {
  const table = play();
  expect(narratorOf(table).story(table.heard(), false).at(-1)).toMatch(english);
  expect(narratorOf(table, 'fr').story(table.heard(), false).at(-1)).toMatch(french);
});

test('naming a player whose secession stands is warned of, and has to be confirmed', () => {
  const table = inCombat(G, WEST, BALANCED).play(G, 'done');
  const narrator = narratorOf(table);
  const slot = { verb: 'next', field: 'player', given: {} };
  expect(narrator.prompt(table.decision(G))).toContain('If you name H, **they win at once**');
  expect([H, I].map((seat) => narrator.choice(slot, seat).hint)).toEqual(['⚠️ wins at once, by secession', undefined]);
  expect([H, I].map((player) => narrator.advice(action('next', { player })).length)).toEqual([1, 0]);
  expect(table.decision(G).offers[0].preview).toBeDefined();
  expect(narrator.standings()[H]).toContain('Secession proclaimed');
});

test('the last player who can break a secession is told so, and is asked nothing once it is too late', () => {
  const table = inCombat(I, WEST, { ...BALANCED, played: [G, I, J] });
  expect(narratorOf(table, 'en', I).prompt(table.decision(I))).toContain('as soon as your turn ends');
  expect(forcedAction(table.play(I, 'done').decision(I))).toEqual(action('next', { player: H }));
});

test('a broken secession is neither called proclaimed nor warned of', () => {
  const table = inCombat(G, { ...WEST, c: [1, 1] }, BALANCED).play(G, 'done');
  expect(narratorOf(table).standings()[H]).toMatch(/· Secession broken$/);
  expect(narratorOf(table).prompt(table.decision(G))).toBe('Who plays next?');
  expect(table.decision(G).offers[0].preview).toBeUndefined();
});

test('resigning promises a further turn only to a Government that can still have one', () => {
  const advice = (confidenceSpent) =>
    narratorOf(inCombat(G, {}, { confidenceSpent }).play(G, 'done')).advice(action('resign'))[0];
  expect(advice([H])).toMatch(/run-off is tied.*once a game, keep it and play another turn/);
  expect(advice([G])).toMatch(/run-off is tied, you must offer the title/);
});

test.each([
  ['departments', 'en', 'Region bonus', '3 regions', '3 whole regions'],
  ['departments', 'fr', 'Bonus de région', '3 régions', '3 régions entières'],
  ['world', 'en', 'Continent bonus', '3 continents', 'a whole continent'],
])('%s calls its groups by its own word, in %s', (board, language, bonus, secession, aim) => {
  const cover = assymetrisk.cover(language);
  expect(cover.setting('continent-bonus', { board })).toBe(bonus);
  expect(cover.settingValue('secession', 'continents-3', { board }).label).toBe(secession);
  const { state } = assymetrisk.rules.setup({ board }, 3, seededDice(1));
  const playing = { ...state, government: G, phase: { name: 'reinforcement', reserve: 1 } };
  const decision = { seat: H, offers: [], fallback: action('spread') };
  expect(narratorOf({ state: playing }, language, H).prompt(decision)).toContain(aim);
});

test('an order never to ally does not keep a pact', () => {
  const kept = ['ask', 'pact', 'always', 'never'].map((ally) => assymetrisk.pacts.terms.defence.orders.keep({ ally }));
  expect(kept).toEqual([true, true, true, false]);
});
