import { expect, test } from 'vitest';
import { scoreNeeded } from '../../src/games/ambush/rules/attack.ts';
import { shotsOf } from '../../src/games/ambush/rules/shots.ts';
import { feature, scene } from './scene.ts';

/** An enemy this far east of the shooter, from base to base. */
const east = (gap, more) => ({ seat: 1, at: [2 + gap, 2], ...more });
const field = (shooter, others, terrain) =>
  scene([{ at: [1, 2], gear: ['bow'], ...shooter }, ...others], { terrain }).phase('shooting');
const shots = (bench) =>
  shotsOf(bench.table, bench.model(1)).map((shot) => ({ ...shot, needs: scoreNeeded(shot.attack) }));
const needs = (...parts) => shots(field(...parts))[0]?.needs;
const targets = (...parts) => shots(field(...parts)).map(({ target }) => target.tag);

test.each([
  ['short-bow', 16, 3, 0, true],
  ['bow', 24, 3, 0, true],
  ['long-bow', 30, 3, 0, true],
  ['elf-bow', 36, 3, 1, true],
  ['crossbow', 30, 4, 0, false],
  ['repeater', 24, 3, 0, true],
  ['sling', 18, 3, 0, true],
  ['knives', 6, 5, 0, true],
  ['pistol', 6, 4, 1, true],
  ['duelling-pistol', 10, 4, 1, true],
  ['handgun', 24, 4, 1, false],
  ['long-rifle', 48, 4, 1, false],
  ['blunderbuss', 16, 3, 0, true],
])(
  'AM-14 %s: range %i, strength %i, piercing %i, fires after a move: %s',
  (weapon, range, strength, piercing, mobile) => {
    const shooter = { gear: [weapon], S: 5 };
    const at = (gap) => ({ seat: 1, at: [1 + (gap + 1) * 0.8, 2 + (gap + 1) * 0.6] });
    expect({ piercing: 0, ...shots(field(shooter, [at(range)]))[0].attack.hit }).toMatchObject({ strength, piercing });
    expect(targets(shooter, [at(range + 0.1)])).toEqual([]);
    expect(targets({ ...shooter, move: 'walked' }, [at(2)])).toEqual(mobile ? [2] : []);
  },
);

test('AM-14 a shot needs 7 less BS, with its modifiers', () => {
  expect([1, 2, 3, 4, 5].map((BS) => needs({ BS }, [east(12)]))).toEqual([6, 5, 4, 3, 2]);
  expect(needs({}, [east(12.1)])).toBe(5);
  expect(needs({ move: 'walked' }, [east(8)])).toBe(5);
  expect(needs({ marks: ['stood'] }, [east(8)])).toBe(4);
  expect(needs({}, [east(8)], [feature('wall', 0.8, 9, 0, 9.3, 4)])).toBe(5);
  expect(needs({}, [east(8, { traits: ['large'] })])).toBe(3);
  expect(needs({ gear: ['duelling-pistol'] }, [east(4)])).toBe(3);
  expect(needs({ gear: ['knives'], move: 'walked' }, [east(6)])).toBe(4);
  expect(field({ BS: 1 }, [east(13)]).refusal(0, 'fire', { from: 1, to: 2 })).toMatch(/^AM-14 It would need a 7/);
});

test('AM-14 a repeater, and a still sling within 9 inches, fire twice at -1', () => {
  const shot = (shooter, gap) =>
    shots(field({ BS: 4, ...shooter }, [east(gap)])).map(({ count, needs }) => [count, needs]);
  expect(shot({ gear: ['repeater'] }, 9)).toEqual([[2, 4]]);
  expect(shot({ gear: ['sling'] }, 9)).toEqual([[2, 4]]);
  expect(shot({ gear: ['sling'] }, 10)).toEqual([[1, 4]]);
  expect(shot({ gear: ['sling'], move: 'walked' }, 9)).toEqual([[1, 4]]);
});

test.each([{ move: 'ran' }, { move: 'failed' }, { state: 'down' }, { marks: ['rallied'] }, { marks: ['shot'] }])(
  'AM-14 no shot for a model that is %j',
  (shooter) => expect(field(shooter, [east(8)]).refusal(0, 'fire', { from: 1, to: 2 })).toMatch(/^AM-14/),
);

test('AM-14 no shot through a house, at the hidden, into a combat or out of one', () => {
  expect(targets({}, [east(8)], [feature('house', 3, 4, 0, 6, 5)])).toEqual([]);
  expect(targets({}, [east(8, { marks: ['hidden'] })])).toEqual([]);
  expect(targets({}, [east(8), { at: [11, 2] }])).toEqual([]);
  expect(targets({}, [east(8), east(0)])).toEqual([]);
});

test('AM-14 the nearest enemy must be shot, with five exceptions', () => {
  const far = { seat: 1, at: [1, 13] };
  const wall = [feature('wall', 0.8, 6, 0, 6.3, 4)];
  expect(field({}, [east(5), far]).refusal(0, 'fire', { from: 1, to: 3 })).toMatch(/^AM-14/);
  expect(targets({}, [east(5), far], wall)).toEqual([2, 3]);
  expect(targets({ gear: ['repeater'] }, [east(5), far], wall)).toEqual([2, 3]);
  expect(targets({}, [east(5, { state: 'down' }), far])).toEqual([2, 3]);
  expect(targets({}, [east(5), { ...far, at: [1, 20], traits: ['large'] }])).toEqual([2, 3]);
  expect(targets({ level: 3 }, [east(5), far], [feature('house', 3, 0.5, 1.5, 1.5, 2.5)])).toEqual([2, 3]);
  expect(targets({ gear: ['long-rifle'] }, [east(5), far])).toEqual([2, 3]);
});

test.each([
  [['pistol'], 'pistol', []],
  [['handgun'], 'handgun', []],
  [['pistol', 'pistol'], 'pistol', ['pistol']],
  [['bow', 'pistol'], 'bow', ['bow', 'pistol']],
])('AM-14 with %j, the turn after firing the %s leaves %j', (gear, fired, ready) => {
  const bench = field({ gear }, [east(3)]).act(0, 'fire', { from: 1, to: 2, with: fired }, [1]);
  const nextTurn = () => {
    bench.table.round += 1;
    return shots(bench.run('dawn', 0)).map(({ weapon }) => weapon);
  };
  expect(nextTurn()).toEqual(ready);
  expect(nextTurn()).toEqual([...new Set(gear)]);
});

test('AM-14 with no weapon named, the one that reaches is fired', () => {
  expect(
    field({ gear: ['pistol', 'bow'] }, [east(10)])
      .act(0, 'fire', { from: 1, to: 2 }, [1])
      .facts('shoots', 'word'),
  ).toEqual(['bow']);
});

test('AM-14 a blunderbuss hits its whole line once a battle, and a felled friend earns nothing', () => {
  const bench = field({ gear: ['blunderbuss'] }, [east(4), { at: [12, 2] }, { seat: 1, at: [9, 5] }]);
  bench.act(0, 'fire', { from: 1, to: 2 }, [4, 6, 4, 6]);
  expect([2, 3, 4].map((tag) => bench.model(tag).state)).toEqual(['out', 'out', 'standing']);
  expect(bench.model(1).kills).toBe(1);
  expect(shots(bench.run('dawn', 0))).toEqual([]);
});

test('AM-14 in a volley everyone shoots, and shooting gives away a hiding place', () => {
  const bench = field(
    { marks: ['hidden'] },
    [east(10), { at: [12, 12], gear: ['bow'] }],
    [feature('wall', 0.8, 1.6, 0, 1.9, 4)],
  );
  expect(bench.act(0, 'volley', {}, [1, 1]).facts('shoots', 'piece')).toEqual([1, 3]);
  expect(bench.model(1).marks).not.toContain('hidden');
});
