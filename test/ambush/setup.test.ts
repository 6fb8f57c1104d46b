import { expect, test } from 'vitest';
import { ambush } from '../../src/games/ambush/index.ts';
import { checkAmbush } from '../../src/games/ambush/lobby.ts';
import { summaryOf } from '../../src/games/ambush/prospects.ts';
import { fielded } from '../../src/games/ambush/rules/state.ts';
import { ratingOf } from '../../src/games/ambush/rules/warband.ts';
import { WARBANDS } from '../../src/games/ambush/warband-ids.ts';
import { warbandIn } from '../../src/games/ambush/warbands.ts';
import { rulebookOf } from '../../src/games/rulebook.ts';
import { distance } from '../../src/tabletop/point.ts';
import { toEdge } from '../../src/tabletop/spots.ts';
import { Bench } from '../support/table.ts';
import { feature, scene, warrior } from './scene.ts';

const band = (rating, more) => ({ id: 'band', name: 'Band', summary: { rating, ...more } });
const roles = (seats, options) => new Bench(ambush, options, seats).table.bands.map(({ role }) => role).join(' ');

test('AM-1 a rating is 5 a warrior, 20 if large, and all experience', () => {
  const warriors = [warrior({ xp: 20 }), warrior({ count: 3, xp: 2 }), warrior({ traits: ['large'] })];
  expect(ratingOf({ warriors })).toBe(25 + 21 + 20);
});

test('AM-1 the target is rated at least 20% above the main attacker', () => {
  expect([120, 119].map((rating) => checkAmbush(band(100), band(rating))?.rule)).toEqual([undefined, 'AM-1']);
  expect(ambush.rules.objection({ ambushed: 'butchers', attacker: 'pilgrims' }, 2, []).rule).toBe('AM-1');
});

test.each([2, 3, 4, 5])('AM-1 the default warbands make a legal ambush for %i, whoever is ambushed', (seats) => {
  for (let seat = 1; seat <= seats; seat++)
    expect(ambush.rules.objection({ victim: `seat-${seat}` }, seats, [])).toBeUndefined();
});

test('the ready-made warbands differ in rating, and all their kit is modelled', () => {
  const bands = WARBANDS.map((id) => warbandIn(id, []));
  expect(new Set(bands.map(ratingOf)).size).toBe(9);
  expect(bands.flatMap(({ warriors }) => warriors.flatMap(({ unmodelled }) => unmodelled))).toEqual([]);
});

test('AM-2 there are at most three attackers and one ally', () => {
  expect(ambush.rules.seats).toEqual({ min: 2, max: 5 });
  expect([roles(3), roles(3, { ally: 'from-three' })]).toEqual(['ambushed main secondary', 'ambushed main ally']);
  expect(roles(4)).toBe('ambushed main secondary ally');
  expect(roles(4, { ally: 'only-five' })).toBe('ambushed main secondary secondary');
  expect(roles(5, { ally: 'only-five' })).toBe('ambushed main secondary secondary ally');
});

test('AM-3 the highest rated attacker is the main one, and is the one measured', () => {
  expect(roles(3, { attacker: 'gutterkin', third: 'butchers' })).toBe('ambushed secondary main');
  expect(roles(3, { attacker: 'butchers', third: 'butchers' })).toBe('ambushed main secondary');
  expect(ambush.rules.objection({ ambushed: 'pilgrims', attacker: 'gutterkin', third: 'pilgrims' }, 3, []).rule).toBe(
    'AM-1',
  );
});

test('AM-4 no band is ambushed two campaign turns running', () => {
  const after = (marked) => checkAmbush(band(50), band(200, { turn: 5, marked }))?.rule;
  expect([null, 3, 4, 5].map(after)).toEqual([undefined, undefined, 'AM-4', 'AM-4']);
});

test('AM-5 the table is 48 inches square, with its district’s scenery', () => {
  const count = (district, kind) =>
    new Bench(ambush, { district }).table.terrain.filter((each) => each.kind === kind).length;
  expect(new Bench(ambush).table).toMatchObject({ width: 48, height: 48 });
  expect([count('docks', 'water'), count('market', 'water')]).toEqual([2, 0]);
  expect(count('slums', 'house')).toBeGreaterThan(2 * count('mansions', 'house'));
  expect(count('cemetery', 'wall')).toBeGreaterThan(count('slums', 'wall'));
});

function open(seats = 2, options = {}) {
  const bench = new Bench(ambush, options, seats);
  bench.table.terrain = [];
  return bench;
}

test('AM-6 the ambushed band deploys first, wholly in a central circle 18 across', () => {
  const bench = open();
  expect(bench.asked).toBe('deploy 0');
  expect(bench.refusal(0, 'deploy', { from: 1, to: '32.7 24' })).toMatch(/^AM-6/);
  const models = fielded(bench.act(0, 'deploy', { from: 1, to: '32.5 24' }).act(0, 'done').table);
  expect(models.filter(({ at }) => distance(at, [24, 24]) <= 8.52)).toHaveLength(10);
});

test('AM-6 the runner is a hero who stays off the table, and without one no ally comes', () => {
  expect(open(4).refusal(0, 'runner', { from: 4 })).toMatch(/^AM-6/);
  expect(open(4).act(0, 'runner', { from: 2 }).act(0, 'done').table.models[1].state).toBe('waiting');
  expect(open(4).act(0, 'runner', { from: 'nobody' }).table.playing).toEqual([0, 1, 2]);
});

test('AM-7 attackers choose different edges by falling rating, and deploy within 6', () => {
  const bench = open(3, { attacker: 'gutterkin', third: 'butchers' }).act(0, 'done');
  expect(bench.asked).toBe('edge 2');
  const { tag } = bench.act(2, 'edge', { answer: 'west' }).table.models.find(({ seat }) => seat === 2);
  expect(bench.refusal(2, 'deploy', { from: tag, to: '5.7 24' })).toMatch(/^AM-7/);
  bench.act(2, 'deploy', { from: tag, to: '5.5 24' }).act(2, 'done');
  expect(fielded(bench.table, 2).filter(({ at }) => at[0] <= 5.52)).toHaveLength(14);
  expect(bench.refusal(1, 'edge', { answer: 'west' })).toMatch(/^AM-7/);
});

test('AM-8 the ambushed scatter D6, and stop at a house, a wall, a model or a drop', () => {
  const end = (terrain, level = 0, others = []) =>
    scene([{ at: [20, 20], level }, ...others, { seat: 1 }], { terrain, bare: true })
      .run('scatter', 0, [90, 5])
      .model(1).at;
  const near = (x) => [expect.closeTo(x, 0.7), 20];
  expect(end([])).toEqual([25, 20]);
  expect(end([feature('house', 3, 23, 15, 28, 25)])).toEqual(near(22.5));
  expect(end([feature('house', 3, 15, 15, 19.5, 25)])).toEqual([25, 20]);
  expect(end([feature('wall', 0.8, 22, 15, 22.4, 25)])).toEqual(near(21.5));
  expect(end([], 0, [{ seat: 1, at: [24, 20], level: 3 }])).toEqual([25, 20]);
  expect(end([feature('house', 3, 18, 18, 22, 22)], 3)).toEqual(near(22));
  const crowd = scene([{ at: [20, 20] }, { at: [24, 20] }, { seat: 1 }], { bare: true });
  expect(crowd.run('scatter', 0, [90, 5, 90, 1]).model(1).at).toEqual(near(23));
});

test('AM-9 the highest die starts, ties roll again, then clockwise, the ambushed and their ally', () => {
  const bench = scene([], { seats: 5 });
  for (const [seat, edge] of [
    [1, 'south'],
    [2, 'north'],
    [3, 'east'],
  ])
    bench.table.bands[seat].edge = edge;
  expect(bench.run('scatter', 0, [360, 1, 5, 2, 5, 3, 4]).table.order).toEqual([3, 1, 2, 0, 4]);
  const turns = bench.run('round', 0).table.agenda.filter(({ name }) => name === 'dawn');
  expect(turns.map(({ facts }) => facts.seat)).toEqual([3, 1, 2, 0, 4]);
});

/** Model 1 is the runner, and 2 the ally. */
function awaiting(round, ...others) {
  const specs = [
    { state: 'waiting', rank: 'hero', marks: ['arrived'], gear: ['bow'] },
    { seat: 3, state: 'waiting', gear: ['crossbow'] },
  ];
  const bench = scene([...specs, { at: [24, 24] }, { seat: 1, at: [1, 47] }, { seat: 2, at: [3, 47] }, ...others], {
    seats: 4,
    bare: true,
  });
  bench.table.round = round;
  return bench;
}

test.each([
  [1, [4], 0],
  [1, [5, 2], 1],
  [2, [2], 0],
  [2, [3, 2], 1],
  [3, [2], 1],
])('AM-10 in turn %i, dice of %j bring %i ally', (round, script, count) => {
  expect(awaiting(round).run('dawn', 0, script).told('reinforced')).toHaveLength(count);
});

test('AM-10 the runner of an ally who has conceded comes back alone', () => {
  const bench = awaiting(3).phase('movement').act(3, 'concede').run('dawn', 0, [2]).act(0, 'muster');
  expect([bench.model(1).state, bench.model(2).state, bench.table.bands[3].arrival]).toEqual([
    'standing',
    'gone',
    null,
  ]);
});

test('AM-11 a die gives the edge, or the choice to the main attacker or the ally', () => {
  const rolled = (die) => awaiting(3).run('dawn', 0, [die]);
  expect([2, 3, 4, 5].flatMap((die) => rolled(die).facts('reinforced', 'word'))).toEqual([
    'north',
    'east',
    'south',
    'west',
  ]);
  expect([rolled(1).asked, rolled(6).asked]).toEqual(['entry 1', 'entry 3']);
  expect(awaiting(3).phase('movement').act(1, 'concede').run('dawn', 0, [1]).asked).toBe('entry 2');
  expect(rolled(6).act(3, 'edge', { answer: 'east' }).act(0, 'muster').model(1).at[0]).toBe(47.5);
});

test('AM-12 reinforcements touch the edge, cannot charge, count as moved, and run only if others could', () => {
  const bench = awaiting(3, { seat: 1, at: [24, 6] }).run('dawn', 0, [2]);
  expect(bench.refusal(0, 'deploy', { from: 1, to: '24 1' })).toMatch(/^AM-12/);
  bench.act(0, 'muster').act(3, 'muster');
  expect([1, 2].map((tag) => toEdge(bench.table, bench.model(tag).at, 'north'))).toEqual([0.5, 0.5]);
  expect(bench.phase('charges').refusal(0, 'charge', { from: 1, to: 6 })).toMatch(/^AM-12/);
  expect(bench.phase('movement').refusal(0, 'move', { from: 1, to: '19 2' })).toMatch(/cannot run/);
  expect(bench.phase('shooting').act(0, 'fire', { from: 1, to: 6 }, [1]).facts('to-hit', 'needs')).toEqual([5]);
  expect(bench.run('dawn', 3).phase('charges', 3).refusal(3, 'charge', { from: 2, to: 6 })).toMatch(/^AM-12/);
  expect(bench.phase('shooting', 3).refusal(3, 'fire', { from: 2, to: 6 })).toMatch(/^AM-14/);
  bench.table.round += 1;
  expect(bench.run('dawn', 3).phase('charges', 3).act(3, 'charge', { from: 2, to: 6 }).model(2).move).toBe('charged');
});

test('AM-12 the returning runner has a prompt of its own, and `done` does not place it', () => {
  const bench = awaiting(3).run('dawn', 0, [2]);
  const narrator = ambush.narrator(ambush.rules.view(bench.state, 0), {
    language: 'en',
    player: String,
    literal: String,
  });
  expect(narrator.prompt(ambush.rules.decisions(bench.state)[0])).toMatch(/^\*\*Your runner is back/);
  expect(bench.refusal(0, 'done', {})).toMatch(/^AM-12 The reinforcements must come on first/);
});

test('AM-1 the lobby warns of a lopsided match, and never of the default one', () => {
  const favours = (seats, options = {}) => ambush.rules.warning(options, seats, [])?.facts.favours;
  expect([2, 3, 4, 5].filter((seats) => favours(seats) ?? ambush.rules.objection({}, seats, []))).toEqual([]);
  expect([favours(3, { ambushed: 'pilgrims' }), favours(2, { ambushed: 'envoys' })]).toEqual(['attack', 'defence']);
  expect(ambush.cover('fr').objection(ambush.rules.warning({ ambushed: 'pilgrims' }, 3, []))).toContain(
    'les attaquants devraient gagner environ 9 parties sur 10',
  );
});

test.each(['en', 'fr'])('the rulebook in %s has every rule, each short enough to quote', (language) => {
  const rules = rulebookOf('ambush', language);
  expect(rules.map(({ id }) => id)).toEqual(Array.from({ length: 33 }, (_, at) => `AM-${at + 1}`));
  expect(rules.filter(({ text }) => text.length >= 1700)).toEqual([]);
});

test('AM-1 the warning weighs what the bands are, and not only their ratings', () => {
  expect(ambush.rules.warning({ ambushed: 'caravan' }, 3, [])?.facts.favours).toBe('attack');
  const band = (id, spec) => ({ id, name: id, summary: summaryOf({ warriors: [warrior({ count: 10, ...spec })] }) });
  const favours = (spec) =>
    ambush.rules.warning({ ambushed: 'prey', attacker: 'foe' }, 2, [band('prey', { xp: 2 }), band('foe', spec)])?.facts
      .favours;
  expect([favours({ WS: 5, S: 5, T: 5, A: 3, M: 6 }), favours({ WS: 1, S: 2, T: 2 })]).toEqual(['attack', 'defence']);
});

test('AM-1 a band that was stored with its rating alone is judged by it', () => {
  const favours = (rating) =>
    ambush.rules.warning({ ambushed: 'old' }, 2, [{ id: 'old', name: 'Old', summary: { rating } }])?.facts.favours;
  expect([favours(60), favours(105), favours(400)]).toEqual(['attack', undefined, 'defence']);
});
