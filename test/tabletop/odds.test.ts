// The odds that are shown before an attack, against figures worked out from the dice.
import { expect, test } from 'vitest';
import { scene } from '../ambush/scene.ts';
import { battle, gun as laser, ours, theirs } from '../fleet/battle.ts';
import { Field } from '../support/breakthrough.ts';
import { narratorOf } from '../support/sheets.ts';

const plainly = (text) => text.replace(/[\u00a0\u202f]/g, ' ');
const advice = ({ module, state }, verb, args = {}, language = 'en') =>
  narratorOf(module, state, 0, language)
    .advice({ verb, args })
    .filter((line) => line.startsWith('🎲'))
    .map(plainly);
const hint = ({ module, state }, verb, given, to) =>
  narratorOf(module, state, 0).choice({ verb, field: 'to', given }, to).hint;

test('a bow hits on 4 and wounds on 4, so two hit three times in four', () => {
  const bench = scene([
    { at: [10, 10], gear: ['bow'] },
    { at: [12, 10], gear: ['bow'] },
    { at: [10, 16], seat: 1 },
  ]).phase('shooting');
  const [line] = advice(bench, 'fire', { from: 1, to: 3 });
  expect(line).toMatch(/^🎲 3 Extra · 50% to hit · 25% to fell, \d+% out of action$/);
  expect(line).toContain(hint(bench, 'fire', { from: 1 }, 3));
  expect(advice(bench, 'volley')[0]).toContain('75% to hit · 44% to fell');
  expect(advice(bench, 'volley', {}, 'fr')[0]).toContain('touche à 75 % · abat à 44 %');
});

test('a charger strikes first, and is struck back only by one left standing', () => {
  const bench = scene([{ at: [10, 10] }, { at: [10, 21], seat: 1 }, { at: [14, 10], seat: 1 }]).phase('charges');
  expect(hint(bench, 'charge', { from: 1 }, 3)).toMatch(/^100% contact · fells it 25% .* is felled 19% /);
  expect(hint(bench, 'charge', { from: 1 }, 2)).toBe('out of reach: the charge would fail');
  expect(advice(bench, 'charge', { from: 'all', to: 'nearest' })).toEqual([
    expect.stringMatching(/^🎲 1 Extra ▸ 3 Extra · 100% contact/),
  ]);
});

test('two guns that each hit on 10 of 20 destroy a ship that needs both', () => {
  const guns = [laser('laser'), laser('laser')];
  const bench = battle([ours(2, [60, 50], { weapons: guns }), theirs(2, [60, 35], { hull: 4 })]).agenda(['fire', 0]);
  const [line] = advice(bench, 'fire', { from: 1, to: 2 });
  expect(line).toMatch(/^🎲 2 Ship 2 · 80% to hit, 2\.\d damage on average · 3\d% destroyed$/);
  expect(advice(bench, 'volley')).toEqual([line]);
  const panelOf = (seat) => narratorOf(bench.module, bench.state, seat).advice().map(plainly);
  expect([0, 1].map(panelOf)).toEqual([['-# Everyone fires at the best target', line], []]);
  expect(advice(bench, 'fire', { from: 1, to: 2, with: 'gun-1' })[0]).toContain('55% to hit');
});

test('three shots that each kill one time in three, and a charge that needs a 7', () => {
  const field = () => new Field().add(0, [20, 20], { count: 3 }).add(1, [29, 20], { count: 3 });
  const shots = '70% to harm · on average 1.0 slain · 4% destroyed';
  expect(hint(field().phase('shooting'), 'fire', { from: 1 }, 2)).toBe(shots);
  expect(advice(field().phase('shooting'), 'volley')).toEqual([`🎲 2 Unit · ${shots}`]);
  expect(advice(field().phase('charges'), 'charge', { from: 1, to: 2 })).toEqual([
    expect.stringMatching(/^🎲 2 Unit · 58% to reach · overwatch costs 0\.[23] wounds · deals 1\.0 if all strike$/),
  ]);
});

test('a psychic attack is cast on 5, for D3 wounds or D6 on 11', () => {
  const bench = new Field().add(0, [20, 20], { keywords: ['infantry', 'psyker'] }).add(1, [29, 20], { W: 7 });
  expect(advice(bench.phase('psychic'), 'smite', { from: 1 })).toEqual([
    '🎲 1 Unit ▸ 2 Unit · 83% to cast · 1.8 mortal wounds on average, unless denied',
  ]);
});
