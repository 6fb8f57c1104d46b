import { describe, expect, test } from 'vitest';
import { replayHistory } from '../../src/engine/replay.ts';
import { fleet } from '../../src/games/fleet/index.ts';
import { editionsOf, isSound, upgrade } from '../../src/games/versions.ts';
import { distance, gap } from '../../src/tabletop/point.ts';
import { randomAction, seededDice } from '../support/chance.ts';
import { goldenGames } from '../support/recording.ts';
import { battle, body, gun, lobby, ours, theirs } from './battle.ts';

const { rules } = fleet;
const nextTurn = (bench) => bench.endTurn(['…']).agenda(['movement', 0]);
const offered = (bench, verb) => rules.decisions(bench.state)[0].offers.find((offer) => offer.verb === verb);

describe.each(['asteroids', 'derelict'])('FL-18: starting against %s', (kind) => {
  const against = (size) => {
    const ships = [ours(size, [60, 90]), theirs(2, [9, 9])];
    return battle(ships, { terrain: [body(kind, [60, 60], 10)] });
  };

  test('is no way through', () => {
    const bench = nextTurn(against(2).move(1, 'forward 16.25'));
    expect(bench.badMove(1, 'forward 14')).toMatch(/^FL-18 .*after 0 cm/);
    expect(bench.move(1, 'right 90 forward 14').ship(1).damage).toBe(0);
  });

  test('a ship with no other course collides, turns, and so gets clear', () => {
    const bench = nextTurn(against(1).move(1, 'forward 15'));
    expect(bench.act(0, 'done').ship(1)).toMatchObject({ at: [60, 75], damage: 2 });
    expect(nextTurn(bench).act(0, 'done').ship(1).damage).toBe(2);
    expect(distance(bench.ship(1).at, [60, 75])).toBeGreaterThan(9);
  });
});

test('FL-29: a collision’s distance is its own, wherever a friend would stop the ship', () => {
  const bench = battle([ours(2, [60, 100]), ours(2, [60, 91.8]), theirs(2, [60, 82.5])]);
  expect(bench.badMove(1, 'forward 20')).toMatch(/^FL-29 .*after 10 cm/);
});

describe('contact', () => {
  const terrain = [body('planet', [60, 60], 11)];
  const armed = { weapons: [gun('laser')] };

  test.each([
    [4, '2'],
    [4, '60 75'],
    [4, 'forward 30'],
    [3, '2'],
    [3, '61 74'],
    [3, 'forward 25'],
  ])('FL-43: a class %i ship sent to “%s” stops against the enemy, unharmed', (size, to) => {
    const bench = battle([ours(size, [60, 90], { speed: 3 }), theirs(2, [60, to === 'forward 25' ? 65 : 75])]).move(
      1,
      to,
    );
    expect(Math.abs(gap(bench.ship(1), bench.ship(2)))).toBeLessThanOrEqual(0.5);
    expect([bench.asked, bench.ship(1).damage, bench.ship(2).damage]).toEqual(['consent 0,consent 1', 0, 0]);
  });

  test('FL-43: it goes round what is in the way, goes as far as it can if that is too far, and is for small ships', () => {
    const rocks = { terrain: [body('asteroids', [60, 80], 3)] };
    const round = battle([ours(3, [60, 90], { speed: 3 }), theirs(2, [60, 65])], rocks).move(1, '2');
    expect(gap(round.ship(1), round.ship(2))).toBeLessThanOrEqual(0.5);
    expect(
      battle([ours(4, [60, 90]), theirs(2, [60, 10])])
        .move(1, '2')
        .ship(1).at,
    ).toEqual([60, 50]);
    expect(battle([ours(2, [60, 90]), theirs(2, [60, 70])]).badMove(1, '2')).toMatch(/^FL-43 /);
  });

  test('FL-43: an enemy is named, and the group order to close ends in contact', () => {
    const bench = battle([ours(4, [60, 90]), theirs(2, [66, 70])]);
    const voice = { language: 'en', player: String, emblem: () => '', literal: (text) => text };
    expect(fleet.narrator(rules.view(bench.state, 0), voice).read('move', 'to', 'ship 2')).toBe('2');
    bench.act(0, 'group', { from: 'all', how: 'close' });
    expect(gap(bench.ship(1), bench.ship(2))).toBeLessThanOrEqual(0.5);
  });

  test('FL-15, FL-43: a ship in the atmosphere is seen from 0.5 cm', () => {
    const shots = (apart) => battle([ours(3, [60, 65 + apart], armed), theirs(3, [60, 60])], { terrain }).shots(1, 2);
    expect([shots(0.5).length, shots(0.6).length]).toEqual([1, 0]);
  });

  test.each([1, 2, 3])('FL-15: the computer hunts down a ship that hides in a planet, seed %i', (seed) => {
    const dice = seededDice(seed);
    const bench = lobby({ terrain: 'varied' }).skipTo('initiative', dice);
    const hider = bench.table.ships.find((ship) => ship.seat === 1 && ship.class === 3);
    for (const ship of bench.table.ships) if (ship.seat === 1 && ship !== hider) ship.berth = 'lost';
    Object.assign(hider, { speed: 1, at: bench.table.terrain[0].outline.points[0] });
    let { state } = bench;
    for (let [next] = rules.decisions(state); next; [next] = rules.decisions(state)) {
      const hunts = () => fleet.computerPlayer.choose(rules.view(state, 0), next, 'normal', dice);
      state = rules.apply(state, next.seat, next.seat === 0 ? hunts() : next.fallback, dice).value.state;
    }
    expect(state.table.outcome).toEqual({ winners: [0], reason: 'destruction' });
  });
});

describe('following a screen', () => {
  const hidden = (size, own, options) =>
    battle([ours(2, [60, 80], { speed: 3 }), ours(size, [60, 88], { speed: 3, ...own })], options).act(0, 'screen', {
      from: 2,
      to: 1,
    });
  const abeam = (terrain) => battle([ours(1, [60, 88]), ours(1, [70, 93], { host: 1 })], { terrain });

  test('FL-23: a large ship follows by a legal course, and keeps its own speed', () => {
    const ship = hidden(2, { speed: 2 }).move(1, 'forward 20').ship(2);
    expect(ship).toMatchObject({ at: [60, 68], host: 1, moved: true, speed: 2 });
    expect(abeam([]).move(1, 'forward 20').ship(2).host).toBe(1);
  });

  test.each([
    ['its speed', hidden(3, { speed: 1 }), 'forward 30'],
    ['its turning limits', hidden(2, { heading: 180, speed: 2 }), 'forward 20'],
    ['asteroids', abeam([body('asteroids', [71, 82], 5.5)]), 'forward 20'],
  ])('FL-23: where %s would not let it, the screen ends and it has its move to make', (_, bench, course) => {
    const { at } = bench.ship(2);
    expect(bench.move(1, course).ship(2)).toMatchObject({ at, host: null, moved: false });
    expect([bench.told('unscreened').length, bench.asked]).toEqual([1, 'movement 0']);
  });
});

describe('forming up', () => {
  const wing = (count, options, more = []) =>
    battle([...Array.from({ length: count }, (_, at) => ours(4, [40 + 7 * at, 100])), ...more], {
      rules: ['vees', 'escorts'],
      ...options,
    });
  const VEE = [0, 'form', { how: 'vee', from: '1+2+3+4+5+6' }];

  test('FL-34: is counted against each fighter’s move, for that turn', () => {
    const bench = wing(6, {}, [ours(2, [9, 99]), theirs(2, [9, 9])]);
    const starts = bench.table.ships.map(({ at }) => at);
    bench.act(...VEE);
    const longest = Math.max(...starts.map((at, index) => distance(at, bench.ship(index + 1).at)));
    expect(bench.badMove(1, `forward ${(40.1 - longest).toFixed(2)}`)).toMatch(/^FL-13 Too far by 0.1 cm/);
    bench.move(1, `forward ${(40 - longest).toFixed(2)}`);
    expect(nextTurn(bench).move(1, 'forward 40').told('moved')).toHaveLength(6);
  });

  test('FL-16, FL-19, FL-34: slips past neither a black hole nor an enemy fighter', () => {
    const hole = body('black-hole', [46, 96.5], 2.2);
    const picket = theirs(4, [57, 91.5]);
    const leader = wing(6, { terrain: [hole] })
      .act(...VEE)
      .ship(1);
    expect(leader.at[1]).toBeGreaterThan(
      wing(6)
        .act(...VEE)
        .ship(1).at[1],
    );
    const pinned = wing(6, {}, [picket]).act(...VEE);
    for (const tag of [1, 2, 3, 4, 5, 6]) expect(gap(pinned.ship(tag), pinned.ship(7))).toBeGreaterThan(4.97);
  });

  test('FL-32: the player names the charges, and an order takes the frailest', () => {
    const bench = wing(5).act(0, 'form', { how: 'escort', from: '1+2+3+4+5' });
    const [decision] = rules.decisions(bench.state);
    expect(offered(bench, 'form').fields[0].choices({}).values).toHaveLength(5 + 10);
    const answer = (orders) => fleet.answer(rules.view(bench.state, 0), decision, orders)?.args;
    expect([answer({ charges: 'ask' }), answer({ charges: 'auto' })]).toEqual([undefined, { to: '4+5' }]);
    bench.act(0, 'form', { to: '2' });
    expect(bench.table.ships.map(({ formation }) => formation.charge)).toEqual([false, true, false, false, false]);
  });
});

test('FL-27: the last band has no bonus unless the lobby says otherwise', () => {
  expect([lobby().table.rules, lobby({ 'range-zero': 'off' }).table.rules]).toEqual([['range-zero'], []]);
});

test('FL-38: a ship destroyed by the first side does not move, launch or fire', () => {
  const carrier = { hull: 2, launch: 1, weapons: [gun('laser')] };
  const bench = battle(
    [
      ours(3, [60, 65], { speed: 1, weapons: [gun('laser')] }),
      theirs(2, [60, 50], carrier),
      theirs(4, [0, 0], { berth: 'reserve' }),
      theirs(2, [9, 9]),
    ],
    { rules: ['simple-initiative'] },
  );
  bench.atSpeeds().ready().act(0, 'done').act(0, 'volley', {}, [19]);
  expect([bench.asked, bench.ship(2).berth]).toEqual(['movement 1', 'lost']);
  bench.act(1, 'group', { from: 'all', how: 'ahead' }, [3, 4]);
  expect([bench.ship(2).at, bench.ship(3).berth, bench.ship(1).damage]).toEqual([[60, 50], 'reserve', 0]);
});

describe('choices', () => {
  const answer = (bench, orders) => fleet.answer(rules.view(bench.state, 0), rules.decisions(bench.state)[0], orders);

  test('FL-20: after a group order the launches are the player’s, and by default an order makes them', () => {
    const aboard = ours(4, [0, 0], { berth: 'reserve' });
    const moved = () =>
      battle([ours(2, [60, 100], { launch: 2 }), aboard, aboard]).act(0, 'group', { from: 'all', how: 'ahead' });
    const [usual] = fleet.orders.find(({ id }) => id === 'launches').values;
    expect([answer(moved(), { launches: usual })?.verb, answer(moved(), { launches: 'ask' })]).toEqual([
      'done',
      undefined,
    ]);
    const bench = moved().act(0, 'launch', { from: 1, with: 3, to: 'south 6' }).act(0, 'hold');
    expect([bench.ship(2).berth, bench.ship(3).at]).toEqual(['reserve', [60, 86]]);
  });

  test('FL-40: an order can leave the hand to the referee', () => {
    const bench = lobby({ commander: 'on' });
    expect([answer(bench, { tactics: 'ask' }), answer(bench, { tactics: 'auto' })?.verb]).toEqual([undefined, 'done']);
  });

  test('FL-7: each weapon can be given its own target from the panel', () => {
    const ships = [
      ours(2, [60, 60], { weapons: [gun('laser'), gun('missile')] }),
      theirs(2, [60, 45]),
      theirs(2, [75, 60]),
    ];
    const bench = battle(ships).agenda(['fire', 0]);
    const weapon = offered(bench, 'split').fields[2];
    expect([weapon.aside, weapon.choices({ from: 1, to: 3 }).values]).toEqual([false, ['gun-1', 'gun-2']]);
    bench.act(0, 'split', { from: 1, to: 3, with: 'gun-2' }, [19]).act(0, 'fire', { from: 1, to: 2 }, [19]);
    expect([bench.ship(2).hits, bench.ship(3).hits]).toEqual([2, 2]);
  });
});

test('FL-3: in a mirror game the referee draws up both fleets alike', () => {
  const { ships } = lobby({ north: 'meridian' }).skipTo('initiative').table;
  const [south, north] = [0, 1].map((seat) => ships.filter((ship) => ship.seat === seat && ship.berth === 'table'));
  for (const [index, { at }] of north.entries())
    expect(distance(south[index].at, [120 - at[0], 120 - at[1]])).toBeLessThan(0.02);
});

test('every state of version 1 is upgraded, keeps its options, and plays on to an end', () => {
  const states = goldenGames('fleet', 1).flatMap(({ log }) =>
    [...replayHistory(editionsOf('fleet'), log)].map(({ state }) => state),
  );
  for (const [index, stored] of states.entries()) {
    let { state } = upgrade('fleet', 1, stored);
    expect([isSound('fleet', 2, state), state.table.rules]).toEqual([true, stored.table.rules]);
    const dice = seededDice(index);
    let steps = index % (process.env.ARBITRE_CI ? 4 : 100) === 0 ? Infinity : 1;
    for (let [next] = rules.decisions(state); next && steps-- > 0; [next] = rules.decisions(state)) {
      const result = rules.apply(state, next.seat, randomAction(dice, next) ?? next.fallback, dice);
      expect(result.error).toBeUndefined();
      state = result.value.state;
    }
    if (steps === Infinity) expect(state.table.outcome).not.toBeNull();
  }
});
