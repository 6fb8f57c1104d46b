import { describe, expect, test } from 'vitest';
import { breakthrough } from '../../src/games/breakthrough/index.ts';
import { volleyAt } from '../../src/games/breakthrough/orders/volley.ts';
import { artilleryStrike } from '../../src/games/breakthrough/rules/artillery.ts';
import { expectedDamage, expectedHits, needsToHit, woundingScore } from '../../src/games/breakthrough/rules/attack.ts';
import { oddsOf } from '../../src/games/breakthrough/rules/odds.ts';
import { rectangle } from '../../src/tabletop/outline.ts';
import { Field, gun, spot, TANK } from '../support/breakthrough.ts';
import { seededDice } from '../support/chance.ts';

/** A shooter and a target, `range` apart if both are on small bases. */
const duel = (weapon, target = {}, range = 10, shooter = {}) =>
  new Field()
    .add(0, [20, 24], { weapons: [weapon].flat().map(gun), ...shooter })
    .add(1, [21 + range, 24], target)
    .phase('shooting');
const volley = (field, ...deeds) => {
  field.unit(1).deeds = deeds;
  return volleyAt(field.table, field.unit(1), field.unit(2)).map(
    (shot) => `${shot.rate} ${shot.weapon.name} ${needsToHit(shot)}+`,
  );
};

describe('weapons', () => {
  test.each([
    ['rapid', 12, [], ['2 Gun 3+']],
    ['rapid', 12.1, ['moved'], ['1 Gun 3+']],
    ['rapid', 24.1, [], []],
    ['rapid', 10, ['advanced'], []],
    ['assault', 10, ['moved', 'advanced'], ['1 Gun 4+']],
    ['heavy', 10, [], ['1 Gun 3+']],
    ['heavy', 10, ['moved'], ['1 Gun 4+']],
    ['heavy', 10, ['disembarked'], ['1 Gun 4+']],
    ['pistol', 1, [], ['1 Gun 3+']],
    ['assault', 1, [], []],
  ])('BR-30 %s at %d after %j fires %j', (type, range, deeds, fired) => {
    expect(volley(duel({ type }, {}, range), ...deeds)).toEqual(fired);
  });

  test('BR-30 a model fires its pistols or its other guns, and one profile of each', () => {
    const arms = [
      { name: 'Pistol', type: 'pistol' },
      { name: 'Low', mount: 'A' },
      { name: 'High', mount: 'A', strength: '8' },
      { name: 'B' },
    ];
    expect(volley(duel(arms))).toEqual(['1 High 3+', '1 B 3+']);
  });

  test('BR-30 one model throws a grenade, and fires nothing else', () => {
    const arms = [{ type: 'pistol' }, { name: 'Bomb', type: 'grenade', shots: '2' }];
    expect(volley(duel(arms, {}, 5, { count: 3 })).sort()).toEqual(['1 Bomb 3+', '1 Gun 3+', '1 Gun 3+']);
    expect(duel(arms, {}, 5).act(0, 'volley', {}, [1, 1]).told('dice')).toMatchObject([{ word: 'Bomb' }]);
  });

  test('BR-30 fire may be split, with every target declared before any die', () => {
    const field = duel([{ name: 'A' }, { name: 'B' }]).add(1, [30, 30]);
    expect(field.asking('aim').act(0, 'fire', { from: 1, to: 2, with: 'gun-2' }).prompt).toMatch(/aims at 2 Unit/);
    field.act(0, 'split', { from: 1, to: 3, with: 'gun-1' }, [1, 1]);
    expect(field.told('dice')).toMatchObject([{ word: 'B' }, { word: 'A' }]);
    expect(field.phase('shooting').refusal(0, 'fire', { from: 1, to: 2 })).toMatch(/twice in a turn/);
  });

  test('a gun that can do no harm fires once, whatever else is on the table', () => {
    const field = duel([{ name: 'A', damage: '0', range: 12 }, { name: 'B' }], {}, 20)
      .add(1, [30, 30], { T: 9 })
      .add(1, [40, 30]);
    expect(field.act(0, 'volley', {}, [1, 1]).told('dice')).toHaveLength(2);
  });

  test('BR-30 a 1 with an overheating gun kills its bearer, and each costs a vehicle a wound', () => {
    const hot = { shots: '2', traits: ['overheats'] };
    expect(duel(hot).fire(1, 2, [1, 2]).unit(1).status).toBe('destroyed');
    expect(duel(hot, {}, 10, TANK).fire(1, 2, [1, 1]).wounds(1)).toBe(8);
  });
});

describe('targets', () => {
  test('BR-30 a house blocks sight, unless the weapon needs none', () => {
    const hidden = (weapon) => duel(weapon).scenery('house', rectangle(24, 20, 27, 28), 4);
    expect(hidden({}).refusal(0, 'fire', { from: 1, to: 2 })).toMatch(/BR-30 .*see/);
    expect(
      hidden({ traits: ['indirect'] })
        .fire(1, 2, [3, 4])
        .wounds(2),
    ).toBe(0);
  });

  test('BR-30 a character under 10 wounds is shot only when nearest', () => {
    const screened = (W) => duel({}, { keywords: ['character'], W }).add(1, [20, 30]);
    expect(screened(9).refusal(0, 'fire', { from: 1, to: 2 })).toMatch(/BR-30 .*is nearer/);
    expect(screened(10).fire(1, 2, [3, 4]).wounds(2)).toBe(9);
  });

  test('BR-30 nobody shoots into a fight, or out of one', () => {
    const field = duel({})
      .add(0, [33, 24], { weapons: [gun({ type: 'pistol' })] })
      .add(1, [40, 24]);
    expect(field.refusal(0, 'fire', { from: 1, to: 2 })).toMatch(/in close combat/);
    expect(field.refusal(0, 'fire', { from: 3, to: 4 })).toMatch(/locked/);
  });
});

describe('wounds', () => {
  test('BR-30 the roll to wound compares strength with toughness', () => {
    expect([8, 7, 5, 4, 3, 2].map((strength) => woundingScore(strength, 4))).toEqual([2, 3, 3, 4, 5, 6]);
  });

  test.each([
    ['a miss', {}, {}, [2], 3],

    ['no wound', {}, {}, [3, 3], 3],
    ['a save', { ap: 1 }, { Sv: 3 }, [3, 4, 4], 3],
    ['a pierced save', { ap: 1 }, { Sv: 3 }, [3, 4, 3], 2],
    ['an invulnerable save', { ap: 4 }, { Sv: 3, invulnerable: 5 }, [3, 4, 5], 3],
    ['an automatic hit', { traits: ['automatic'], damage: 'D3' }, {}, [4, 3], 1],
    ['the better of two dice at half range', { traits: ['melta'], damage: 'D6' }, {}, [3, 4, 1, 2], 1],
  ])('BR-30 %s', (_, weapon, target, dice, left) => {
    expect(
      duel(weapon, { W: 3, ...target })
        .fire(1, 2, dice)
        .wounds(2),
    ).toBe(left);
  });

  test('BR-30 cover adds 1 to armour if the whole unit is in it, but a 1 fails and invulnerable saves gain nothing', () => {
    const left = (target, save) =>
      duel({}, target)
        .scenery('crater', { points: [[31, 24]], radius: 2 })
        .fire(1, 2, [3, 4, save])
        .wounds(2);
    expect([left({ Sv: 4, count: 2 }, 3), left({ Sv: 4, count: 3 }, 3)]).toEqual([2, 2]);
    expect([left({ Sv: 2 }, 1), left({ invulnerable: 4 }, 3)]).toEqual([0, 0]);
  });

  test('BR-30 a wounded model suffers first, and excess damage is lost', () => {
    const field = duel({ shots: '3', damage: '2' }, { W: 3, count: 3 }).fire(1, 2, [3, 4, 3, 4, 3, 4]);
    expect(
      field
        .unit(2)
        .models.map(({ wounds }) => wounds)
        .sort(),
    ).toEqual([1, 3]);
  });

  test('BR-30 a damage track slows a vehicle and spoils its aim', () => {
    const field = duel({}, {}, 10, {
      ...TANK,
      track: [
        { most: 5, M: 6, BS: 4 },
        { most: 2, M: 3, BS: 5 },
      ],
    });
    const at = (wounds) => {
      field.unit(1).models[0].wounds = wounds;
      return volley(field)[0];
    };
    expect([6, 5, 3, 2].map(at)).toEqual(['1 Gun 3+', '1 Gun 4+', '1 Gun 4+', '1 Gun 5+']);
    expect(field.phase('movement').refusal(0, 'move', { from: 1, to: spot(16, 24) })).toMatch(/Too far/);
  });
});

describe('the psychic attack', () => {
  const cast = (dice, rival = []) =>
    duel({}, { count: 8 }, 10, { keywords: ['psyker'], W: 4 })
      .add(1, [40, 24], { keywords: rival })
      .phase('psychic')
      .act(0, 'smite', { from: 1 }, dice);

  test.each([
    [[1, 3], 4, 8],
    [[2, 3, 6], 4, 5],
    [[5, 6, 5], 4, 3],
    [[1, 1, 3], 2, 8],
    [[6, 6, 1, 6], 3, 2],
  ])('BR-30 on %j the psyker is left with %i wounds and the nearest enemy with %i', (dice, own, theirs) => {
    const field = cast(dice);
    expect([field.wounds(1), field.wounds(2), field.wounds(3)]).toEqual([own, theirs, 1]);
  });

  test('BR-30 an enemy psyker denies it on a higher roll', () => {
    expect([cast([3, 3, 3, 4], ['psyker']).wounds(2), cast([3, 3, 3, 3, 1], ['psyker']).wounds(2)]).toEqual([8, 7]);
  });
});

describe('simulated volleys agree with the exact figures', () => {
  const TRIALS = process.env.ARBITRE_CI ? 5000 : 1500;
  function expectMean(field, action, type, fact, exact) {
    const dice = seededDice(11);
    const all = Array.from({ length: TRIALS }, () => {
      const { events } = breakthrough.rules.apply(field.state, 0, action, dice).value;
      return events.find(({ event }) => event.type === type).event[fact];
    });
    const mean = all.reduce((a, b) => a + b) / TRIALS;
    const error = Math.sqrt(all.reduce((total, each) => total + (each - mean) ** 2, 0)) / TRIALS;
    expect(Math.abs(mean - exact)).toBeLessThan(3.5 * error);
  }

  test('BR-23 the artillery averages 1.49 hits', () => {
    const field = duel({}, { ...TANK, W: 30 });
    expect(expectedHits(artilleryStrike(field.table, field.unit(2)))).toBeCloseTo(161 / 108, 9);
    expectMean(field, { verb: 'artillery', args: { to: 2 } }, 'dice', 'hits', 1.49);
  });

  test.each([
    ['rapid fire by a crate', { type: 'rapid', shots: '3' }, { Sv: 3, count: 8 }, 6 * (7 / 9) * (1 / 2) * (1 / 3)],
    ['a melta', { strength: '8', ap: 4, damage: 'D6', traits: ['melta'] }, TANK, (7 / 9) * (2 / 3) * (161 / 36)],
    [
      'flames',
      { shots: 'D6', damage: 'D3', traits: ['automatic'] },
      { invulnerable: 5, count: 8 },
      3.5 * (1 / 2) * (2 / 3),
    ],
  ])('BR-30 %s', (_, weapon, target, exact) => {
    const field = duel(weapon, target).work('crate', [18, 24]);
    const { table } = field;
    const foe = field.unit(2);
    expect(expectedDamage(table, volleyAt(table, field.unit(1), foe), foe)).toBeCloseTo(exact, 9);
    expectMean(field, { verb: 'fire', args: { from: 1, to: 2 } }, 'attacked', 'damage', exact);
  });
});

test('the odds of several shots with one weapon give each its own cover', () => {
  const field = duel({}, { count: 5, Sv: 4 });
  const [open] = volleyAt(field.table, field.unit(1), field.unit(2));
  const covered = { ...open, cover: true };
  const wounds = (...shots) => oddsOf(field.table, shots, field.unit(2)).wounds;
  expect(wounds(covered)).toBeLessThan(wounds(open));
  expect(wounds(open, covered)).toBeCloseTo(wounds(open) + wounds(covered), 9);
});
