import { describe, expect, test } from 'vitest';
import { overlapping } from '../../bench/soak/invariants.ts';
import { fleet } from '../../src/games/fleet/index.ts';
import { chart } from '../../src/games/fleet/rules/voyage.ts';
import { centreOf, gap } from '../../src/tabletop/point.ts';
import { battle, body, gun, ours, theirs } from './battle.ts';

const START = [60, 100];
const alone = (size, more, options) => battle([ours(size, START, more)], options);
const among = (size, terrain, more, rules) => alone(size, more, { terrain: [terrain], rules });

describe('courses', () => {
  test.each([2, 3, 4])('FL-10: speed %i covers its own band of 10 cm, and no other', (speed) => {
    const go = (length) => alone(3, { speed }).move(1, `forward ${length}`).ship(1).at[1];
    expect([go(speed * 10 - 10), go(speed * 10)]).toEqual([110 - speed * 10, 100 - speed * 10]);
    expect(alone(3, { speed }).badMove(1, `forward ${speed * 10 + 1}`)).toMatch(/^FL-10 .*by 1 cm/);
    expect(alone(3, { speed }).badMove(1, `forward ${speed * 10 - 12}`)).toMatch(/^FL-10 Too short by 2 cm/);
  });

  test('FL-10: a ship moves once, and ending the phase makes the rest hold course', () => {
    const bench = battle([ours(2, START), ours(2, [20, 100]), ours(4, [90, 100])]).move(1, 'forward 10');
    expect(bench.badMove(1, 'forward 10')).toMatch(/^FL-10 /);
    expect(bench.act(0, 'done').table.ships.map(({ at }) => at[1])).toEqual([90, 80, 100]);
  });

  test.each([
    ['FL-11', 1, 45],
    ['FL-12', 2, 90],
  ])('%s: class %i has two turns of %i°, 10 cm straight after each, and 5 cm at least', (rule, size, limit) => {
    const bench = alone(size, { speed: 3 });
    expect(bench.badMove(1, `right ${limit + 1} forward 25`)).toMatch(`${rule} Too sharp by 1°`);
    expect(bench.badMove(1, 'forward 16 left 10 forward 9')).toMatch(`${rule} It must go 10 cm straight`);
    expect(bench.badMove(1, 'forward 25 facing 10')).toMatch(`${rule} It must go 10 cm straight`);
    expect(bench.badMove(1, '>5 ^10 >5 ^10 >5 ^10')).toMatch(`${rule} It may turn at most 2`);
    expect(bench.move(1, `>${limit} ^10 >${limit} ^10`).ship(1).heading).toBe(2 * limit);
    expect(alone(size, { speed: 1 }).badMove(1, 'forward 4')).toMatch(`${rule} Too short by 1 cm`);
    expect(alone(size, { speed: 1 }).move(1, 'forward 5').ship(1).at).toEqual([60, 95]);
  });

  test('FL-13: class III steer freely, fighters go up to 40 cm, and interceptors 50', () => {
    expect(alone(3).move(1, '60 115 facing 10').ship(1)).toMatchObject({ at: [60, 115], heading: 10 });
    expect(alone(4).move(1, 'forward 40').ship(1).at).toEqual([60, 60]);
    expect(alone(4).badMove(1, 'forward 41')).toMatch(/^FL-13 /);
    expect(
      alone(4, { abilities: ['interceptor'] })
        .move(1, 'forward 50')
        .ship(1).at,
    ).toEqual([60, 50]);
    expect(alone(4, { abilities: ['interceptor'] }).badMove(1, 'forward 51')).toMatch(/^FL-13 /);
    expect(alone(4).atSpeeds().refusal(0, 'speed', { from: 1, count: 1 })).toMatch(/^FL-13 /);
  });

  test('FL-37: a restricted class III ends within 90° of its line of travel', () => {
    const bench = alone(3, {}, { rules: ['restricted'] });
    expect(bench.badMove(1, '75 100 facing 181')).toMatch('FL-37 Too sharp by 1°');
    expect(bench.move(1, '75 100 facing 180').ship(1).heading).toBe(180);
  });

  test('FL-14: a ship passes through a friend, and never ends on one', () => {
    const bench = battle([ours(2, START), ours(2, [60, 90])]);
    expect(bench.badMove(1, 'forward 15')).toMatch(/^FL-14 .*2\.5 cm/);
    expect(bench.move(1, 'forward 17.5').ship(1).at).toEqual([60, 82.5]);
  });
});

describe('what lies in the way', () => {
  const planet = body('planet', [60, 75], 11);
  const rocks = body('asteroids', [60, 88], 6);

  test.each([3, 4])('FL-15: class %i goes 10 cm over a planet on arrival, then crosses at speed 1', (size) => {
    const bench = battle([ours(size, START, { speed: 4 }), ours(2, [9, 99]), theirs(2, [9, 9])], { terrain: [planet] });
    expect(bench.move(1, 'forward 40').ship(1).at).toEqual([60, 76]);
    expect(bench.endTurn().agenda(['movement', 0]).badMove(1, 'forward 11')).toMatch(/^FL-15 /);
  });

  test('FL-15: clipping a planet first does not buy a fast crossing', () => {
    const bench = battle([ours(4, [54, 85.5], { abilities: ['interceptor'] })], { terrain: [planet] });
    expect(bench.move(1, 'east 6 south 8 north 35').ship(1).at).toEqual([60, 76]);
  });

  test.each([1, 2])('FL-15: class %i is destroyed by a planet', (size) => {
    expect(among(size, planet).move(1, 'forward 12').ship(1).berth).toBe('lost');
  });

  test('FL-16: a black hole destroys at a touch, and nothing comes back from off the table', () => {
    const hole = (x) =>
      among(4, body('black-hole', [x, 80], 5))
        .move(1, 'forward 40')
        .ship(1).berth;
    expect([hole(66), hole(66.5)]).toEqual(['lost', 'table']);
    const bench = alone(4, { abilities: ['infinite'] }).move(1, 'south 21');
    expect([bench.ship(1).berth, bench.table.sides[0].lost]).toEqual(['lost', 10]);
  });

  test('FL-16: a ship that is stopped just beyond the edge has left the table', () => {
    const haltFrom = (y) => {
      const bench = battle([ours(2, [60, y])], { terrain: [body('asteroids', [60, y - 6.2], 2)] });
      return chart(bench.table, bench.ship(1), [{ turn: 0, length: 10 }]).halt.cause;
    };
    expect([haltFrom(0.2), haltFrom(0.7)]).toEqual(['edge', 'asteroids']);
  });

  test('FL-17: a tractor beam stops its own class or smaller at 10 cm, but no fighter', () => {
    const pass = (size) => {
      const bench = battle([ours(size, START, { speed: 4 }), theirs(2, [70, 70], { abilities: ['tractor'] })]);
      bench.move(1, 'forward 40');
      return bench.ship(1).at[1] === 60 ? 'free' : Math.round(gap(bench.ship(1), bench.ship(2)) * 10) / 10;
    };
    expect([1, 2, 3, 4].map(pass)).toEqual(['free', 10, 10, 'free']);
  });

  test('FL-17: a ship that starts in the beam has half speed while it stays there, and no minimum', () => {
    const held = (at) => battle([ours(2, START), theirs(2, at, { abilities: ['tractor'] })]);
    expect(held([70, 95]).move(1, 'forward 20').ship(1).at).toEqual([60, 90]);
    expect(held([60, 113.5]).move(1, 'forward 20').ship(1).at).toEqual([60, 84]);
    expect(held([70, 95]).move(1, 'stay').ship(1).at).toEqual(START);
  });

  test('FL-18: a fighter is safe in asteroids at speed 1; faster, it dodges or hits a class II at rest', () => {
    expect(among(4, rocks).move(1, 'forward 10').ship(1).damage).toBe(0);
    expect(among(4, rocks).move(1, 'forward 25', [6]).ship(1).damage).toBe(0);
    expect(among(4, rocks).move(1, 'forward 25', [5]).ship(1).damage).toBe(3 + 2);
  });

  test('FL-18: the same holds within 5 cm of a station', () => {
    const by = (x) => battle([ours(4, START), ours(2, [x, 90], { abilities: ['station'] })]);
    expect(by(69).move(1, 'forward 20', [5]).ship(1).damage).toBe(2 + 2);
    expect(by(71).move(1, 'forward 20').ship(1).damage).toBe(0);
    expect(
      among(4, body('derelict', [69, 90], 3.75))
        .move(1, 'forward 20', [5])
        .ship(1).damage,
    ).toBe(4);
  });

  test('FL-18: a bigger ship keeps out of a field if it can, and collides with it if it cannot', () => {
    expect(among(3, rocks).badMove(1, 'forward 15')).toMatch(/^FL-18 /);
    expect(among(1, rocks).move(1, 'forward 15').ship(1)).toMatchObject({ at: [60, 99], damage: 2 });
  });

  test('FL-19: a fighter stops 5 cm from an enemy fighter; an assault fighter, only from an interceptor', () => {
    const pass = (own, other) => {
      const bench = battle([ours(4, START, { abilities: own }), theirs(4, [64.5, 80], { abilities: other })]);
      return bench.move(1, 'forward 40').ship(1).at[1];
    };
    expect([pass([], []), pass(['assault'], []), pass(['assault'], ['interceptor'])]).toEqual([86, 60, 86]);
    expect(
      battle([ours(4, START), theirs(4, [65, 98])])
        .move(1, 'forward 40')
        .ship(1).at[1],
    ).toBe(60);
  });

  test('FL-31: a small class III flies and hides like a fighter, and still feels tractor beams', () => {
    const small = { abilities: ['small'], speed: 1 };
    const rules = ['small-ships'];
    expect(alone(3, small).badMove(1, 'forward 40')).toMatch(/^FL-10 /);
    expect(alone(3, small, { rules }).move(1, 'forward 40').ship(1).at).toEqual([60, 60]);
    expect(among(3, rocks, small, rules).move(1, 'forward 10').ship(1)).toMatchObject({ at: [60, 90], damage: 0 });
    expect(among(3, rocks, { speed: 1 }, rules).badMove(1, 'forward 10')).toMatch(/^FL-18 /);
    const foe = theirs(2, [60, 60], { abilities: ['tractor'], weapons: [gun('laser')] });
    expect(battle([ours(3, START, small), foe], { rules }).badFire(2, 1)).toMatch(/^FL-22 /);
    expect(
      battle([ours(3, START, small), foe], { rules })
        .move(1, 'forward 30')
        .ship(1).at,
    ).toEqual([60, 76.25]);
  });
});

describe('collisions', () => {
  const ram = (mover, other) =>
    battle([ours(mover.class, START, mover), theirs(other.class, [60, 80], other)], { rules: ['ramming'] });
  const example = () => ram({ class: 1, speed: 3 }, { class: 3, speed: 1 }).move(1, 'forward 22');
  const damage = (bench) => bench.table.ships.map((ship) => ship.damage);

  test('FL-29, FL-30: the original’s example: a 7 dodges, and the mover goes its full distance', () => {
    const bench = example();
    expect(bench.asked).toBe('dodge 1');
    expect(bench.refusal(1, 'dodge', { to: '62 80' })).toMatch(/still be in the way/);
    expect(damage(bench.act(1, 'dodge', { to: '69 80' }, [7]))).toEqual([0, 0]);
    expect([...bench.ship(1).at, ...bench.ship(2).at]).toEqual([60, 70, 69, 80]);
  });

  test('FL-29, FL-30: the original’s example: on a 6 both stop, and take 4 and 6', () => {
    const bench = example().act(1, 'dodge', { to: '69 80' }, [6]);
    expect(damage(bench)).toEqual([4, 6]);
    expect([...bench.ship(1).at, ...bench.ship(2).at]).toEqual([60, 87.5, 60, 80]);
  });

  test.each([
    ['from astern, the difference', { class: 2, speed: 3 }, { class: 3, speed: 1, heading: 0 }, [2, 3]],
    ['from astern at no greater speed, nothing', { class: 2, speed: 3 }, { class: 3, speed: 3, heading: 0 }, [0, 0]],
    ['on the flank, the mover’s speed', { class: 3, speed: 3 }, { class: 1, speed: 4, heading: 90 }, [5, 3]],
  ])('FL-30: %s', (_, mover, other, expected) => {
    expect(damage(ram(mover, other).move(1, 'forward 25').act(1, 'done'))).toEqual(expected);
  });

  test('FL-29: without ramming, only an unavoidable collision is allowed', () => {
    expect(battle([ours(2, START), theirs(2, [60, 85])]).badMove(1, 'forward 15')).toMatch(/^FL-29 .*7\.5 cm/);
    expect(battle([ours(1, START), theirs(1, [60, 89])]).move(1, 'forward 15').asked).toBe('dodge 1');
  });

  test('FL-28: a fighter in the way is pushed where its owner chooses, and nobody is hurt', () => {
    const bench = battle([ours(2, START), theirs(4, [60, 88])]).move(1, 'forward 20');
    expect(bench.asked).toBe('push 1');
    expect(bench.refusal(1, 'yield', { to: '90 88' })).toMatch(/^FL-28 /);
    expect(damage(bench.act(1, 'yield', { to: '53 88' }))).toEqual([0, 0]);
    expect([...bench.ship(1).at, ...bench.ship(2).at]).toEqual([60, 80, 53, 88]);
  });

  test('FL-28: a fighter cannot ram', () => {
    const bench = ram({ class: 4 }, { class: 2 }).move(1, 'forward 20');
    expect([bench.ship(1).at, damage(bench)]).toEqual([
      [60, 85],
      [0, 0],
    ]);
  });
});

describe('launching', () => {
  const aboard = ours(4, [0, 0], { berth: 'reserve', weapons: [gun('laser')] });
  const carrier = (rules) =>
    battle([ours(2, START, { launch: 1 }), aboard, aboard, aboard, ours(4, [9, 9]), theirs(2, [60, 65])], { rules });

  test('FL-20: after moving, within 5 cm, up to its value; the fighter may fire but not move', () => {
    const bench = carrier();
    expect(bench.refusal(0, 'launch', { from: 1, with: 2, to: '60 92' })).toMatch(/^FL-20 .*once it has moved/);
    expect(bench.move(1, 'forward 15').refusal(0, 'launch', { from: 1, with: 2, to: '60 74' })).toMatch(
      /^FL-20 .*1 cm/,
    );
    bench.act(0, 'launch', { from: 1, with: 2, to: '60 75' });
    expect(bench.refusal(0, 'launch', { from: 1, with: 3, to: '67 85' })).toMatch(/^FL-20 .*no more/);
    expect(bench.badMove(2, 'east 5')).toMatch(/^FL-10 /);
    expect(bench.shots(2, 6)).toHaveLength(1);
  });

  test('FL-35: doubled, a launch of 1 puts out two fighters', () => {
    const launched = (rules) =>
      carrier(rules).act(0, 'group', { from: 'all', how: 'ahead' }).act(0, 'done').told('launched').length;
    expect([launched([]), launched(['double-launch'])]).toEqual([1, 2]);
  });
});

describe('formations', () => {
  const wing = (count, more) => Array.from({ length: count }, (_, at) => ours(4, [50 + 4 * at, 100], more));
  const tags = (count) => Array.from({ length: count }, (_, at) => at + 1).join('+');
  const form = (how, count, to) => [0, 'form', { how, from: tags(count), ...(to && { to }) }];
  const armed = { weapons: [gun('laser', 2), gun('blaster', 2), gun('torpedo', 2)], hull: 1 };

  test('FL-34: a V of 3 to 6 has +1 with lasers and blasters and +1 defence, and moves as one', () => {
    const make = (count, rules = ['vees']) =>
      battle([...wing(count, armed), theirs(3, [54, 80], { weapons: [gun('laser')] })], { rules });
    expect(make(3, []).refusal(...form('vee', 3))).toMatch(/^FL-34 .*off/);
    for (const count of [2, 7]) expect(make(count).refusal(...form('vee', count))).toMatch(/^FL-34 .*3 to 6/);
    const bench = make(3)
      .act(...form('vee', 3))
      .move(1, 'forward 10');
    expect(bench.told('moved').map(({ length }) => length)).toEqual([10, 10, 10]);
    expect(bench.shots(1, 4).map(({ bonus }) => bonus)).toEqual([3, 3, 2]);
    expect(bench.shots(4, 1)[0].defences).toEqual([16]);
    bench.ship(2).hits = 1;
    expect(bench.endTurn().ship(1).formation).toBeNull();
  });

  test('FL-34: forming up again and again gains no ground', () => {
    const bench = battle(wing(3), { rules: ['vees'] });
    for (let times = 0; times < 5; times++) bench.act(...form('vee', 3)).act(0, 'disband', { from: 1 });
    expect(centreOf(bench.table.ships.map(({ at }) => at))[1]).toBeCloseTo(100, 1);
  });

  test('FL-16, FL-34: only the wingman who touches a black hole is lost, and the rest stop', () => {
    const bench = battle(wing(3), { rules: ['vees'], terrain: [body('black-hole', [62, 80], 5)] });
    bench.act(...form('vee', 3)).move(1, 'forward 35');
    expect(bench.table.ships.map(({ berth }) => berth)).toEqual(['table', 'table', 'lost']);
    expect(bench.ship(1).at[1]).toBeGreaterThan(75);
  });

  test('FL-33: a line of 3 to 5 interceptors stops an enemy at 10 cm', () => {
    const make = (count, abilities) =>
      battle([...wing(count, { abilities }), theirs(3, [54, 70], { speed: 3 })], { rules: ['lines'] });
    expect(make(3, []).refusal(...form('line', 3))).toMatch(/^FL-33 /);
    expect(make(6, ['interceptor']).refusal(...form('line', 6))).toMatch(/^FL-33 /);
    const bench = make(3, ['interceptor']).act(...form('line', 3));
    expect(bench.agenda(['movement', 1]).move(4, 'forward 22').ship(4).at).toEqual([54, 86.25]);
  });

  const picket = (foe) =>
    battle([...wing(3, { abilities: ['interceptor'] }), foe], { rules: ['lines'] })
      .act(...form('line', 3))
      .agenda(['movement', 1]);

  test('FL-33: a line forms abreast, facing the nearest enemy', () => {
    const line = picket(theirs(3, [90, 100])).table.ships.slice(0, 3);
    expect(line.map(({ heading }) => heading)).toEqual([90, 90, 90]);
    expect(line.map(({ at }) => at)).toEqual([
      [54, 100],
      [54, 103.2],
      [54, 96.8],
    ]);
  });

  test('FL-33: a line stops an enemy once, and not again with each of its interceptors', () => {
    const bench = picket(theirs(3, [54, 70], { speed: 3 })).move(4, 'forward 22');
    bench.ship(4).moved = false;
    expect(bench.agenda(['movement', 1]).move(4, 'south 5 east 17').ship(4).at).toEqual([71, 91.25]);
  });

  test('FL-19, FL-33: a fighter that starts inside the 10 cm is still stopped at 5', () => {
    expect(
      picket(theirs(4, [54, 89]))
        .move(4, 'forward 8')
        .ship(4).at,
    ).toEqual([54, 92.5]);
  });

  const convoy = () => {
    const foes = [
      theirs(4, [54, 91], { weapons: Array(3).fill(gun('laser')) }),
      theirs(3, [70, 90], { weapons: [gun('laser')] }),
    ];
    return battle([...wing(3, armed), ...foes, ours(2, [9, 99])], { rules: ['escorts'] });
  };

  test('FL-32: fighters must destroy the escort first, and larger ships need not', () => {
    expect(convoy().refusal(...form('escort', 3, '2+3'))).toMatch(/^FL-32 .*more escorts/);
    const bench = convoy().act(...form('escort', 3, '2'));
    expect(bench.badFire(4, 2)).toMatch(/^FL-32 /);
    expect(bench.shots(5, 2)).toHaveLength(1);
    bench.ship(1).hits = 1;
    expect(bench.shots(4, 2)).toEqual([]);
    bench.ship(3).hits = 1;
    expect(bench.shots(4, 2)).toHaveLength(3);
  });

  const intruded = () => {
    const bench = convoy().act(...form('escort', 3, '2'));
    bench.ship(4).at = [80, 100];
    return bench.agenda(['movement', 1]).move(4, '58 100');
  };

  test('FL-32: its player picks the escort that steps in, and a standing order takes the nearest', () => {
    const bench = intruded();
    const [decision] = fleet.rules.decisions(bench.state);
    const [near, far] = [1, 3].sort((a, b) => gap(bench.ship(a), bench.ship(4)) - gap(bench.ship(b), bench.ship(4)));
    const usual = Object.fromEntries(fleet.orders.map(({ id, values }) => [id, values[0]]));
    const answer = (orders) => fleet.answer(fleet.rules.view(bench.state, 0), decision, orders)?.args;
    expect([answer(usual), answer({ interpose: 'ask' })]).toEqual([{ from: near }, undefined]);
    expect(bench.refusal(0, 'intercept', { from: 2 })).toMatch(/^FL-32 Name an escort/);
    expect(bench.act(0, 'intercept', { from: far }).told('interposed')).toMatchObject([{ piece: far }]);
  });

  test('FL-32: an escort steps in front of a fighter that stops close by', () => {
    const bench = intruded().act(0, 'intercept', { from: 1 });
    const [escort, charge, intruder] = [bench.told('interposed')[0].piece, 2, 4].map((tag) => bench.ship(tag));
    expect(gap(escort, charge)).toBeCloseTo(0.1, 1);
    expect(gap(escort, intruder)).toBeCloseTo(gap(charge, intruder) - 2.6, 1);
  });

  test('FL-32: charges whom the escort no longer outnumbers leave', () => {
    const bench = battle([...wing(5, armed), ours(2, [9, 99]), theirs(2, [9, 9])], { rules: ['escorts'] });
    bench.act(...form('escort', 5, '4+5')).ship(2).hits = 1;
    expect(bench.endTurn().table.ships.filter(({ formation }) => formation?.charge)).toHaveLength(1);
  });

  test.each(['9', '8+9', '7+8+9', '6+7+8+9'])(
    'FL-14, FL-32: nine fighters form round %s with no overlap',
    (charges) => {
      const bench = battle(wing(9), { rules: ['escorts'] }).act(...form('escort', 9, charges));
      expect(overlapping(bench.table.ships)).toBeUndefined();
    },
  );
});

describe('stations', () => {
  const station = (size, at, more) => ours(size, at, { abilities: ['station', 'tractor'], ...more });
  const foe = theirs(2, [60, 30], { weapons: [gun('laser')] });

  test('FL-39: a station never moves, and a class I holds ships at 20 cm', () => {
    const stop = (size) => {
      const bench = battle([station(size, [60, 70]), theirs(3, [60, 30], { speed: 4 })]);
      expect(bench.endTurn().agenda(['movement', 0]).badMove(1, 'forward 5')).toMatch(/^FL-39 /);
      bench.agenda(['movement', 1]).move(2, 'forward 30');
      return gap(bench.ship(1), bench.ship(2));
    };
    expect([stop(1), stop(2)]).toEqual([20, 10]);
  });

  const docked = (more) =>
    battle([station(2, [60, 70]), ours(3, [60, 60], more), foe, ours(2, [9, 99])]).act(0, 'dock', { from: 2, to: 1 });

  test('FL-39: a ship inside cannot fire or be targeted, comes out on a later turn, or is lost with the station', () => {
    const bench = docked({ weapons: [gun('laser')] });
    expect(bench.refusal(0, 'launch', { from: 1, with: 2, to: '60 80' })).toMatch(/^FL-39 /);
    expect([bench.badFire(2, 3), bench.badFire(3, 2)].join()).toMatch(/^FL-7 .*,FL-7 /);
    bench.endTurn().agenda(['movement', 0]).act(0, 'launch', { from: 1, with: 2, to: '60 80' });
    expect(bench.ship(2)).toMatchObject({ berth: 'table', speed: 1 });
    const doomed = docked({ hits: 20 });
    doomed.ship(1).hits = 20;
    expect([doomed.endTurn().ship(2).berth, doomed.table.sides[0].lost]).toEqual(['lost', 20]);
  });

  test('FL-38, FL-39: docking does not shake off the hits of this turn', () => {
    expect(docked({ hits: 3 }).endTurn().ship(2).damage).toBe(3);
  });

  test('FL-39: a class III station has no docks', () => {
    expect(battle([station(3, [60, 70]), ours(4, [60, 64])]).refusal(0, 'dock', { from: 2, to: 1 })).toMatch(/^FL-39 /);
  });

  test('FL-39: a large ship moors outside at speed 1, stays turn after turn, and is not hidden by a smaller station', () => {
    const port = (speed) => battle([station(2, [60, 60]), ours(1, [60, 70], { speed }), foe]);
    expect(port(2).refusal(0, 'dock', { from: 2, to: 1 })).toMatch(/^FL-39 /);
    const bench = port(1).act(0, 'dock', { from: 2, to: 1 }).endTurn().agenda(['movement', 0]).act(0, 'done');
    expect(bench.ship(2)).toMatchObject({ berth: 'table', at: [60, 70], host: 1 });
    expect(bench.shots(3, 2)).toHaveLength(1);
  });
});
