import { describe, expect, test } from 'vitest';
import { breakthrough } from '../../src/games/breakthrough/index.ts';
import { blowsAt } from '../../src/games/breakthrough/orders/fight.ts';
import { gunsAt, volleyAt } from '../../src/games/breakthrough/orders/volley.ts';
import { expectedDamage, needsToHit } from '../../src/games/breakthrough/rules/attack.ts';
import { chanceToReach, chargeTargets } from '../../src/games/breakthrough/rules/charges.ts';
import { yetToFight } from '../../src/games/breakthrough/rules/fight.ts';
import { paceOf } from '../../src/games/breakthrough/rules/formation.ts';
import { effectsOn } from '../../src/games/breakthrough/rules/gathering.ts';
import { hasTimedRules } from '../../src/games/breakthrough/rules/moments.ts';
import { oddsOf } from '../../src/games/breakthrough/rules/odds.ts';
import { isPlayed } from '../../src/games/breakthrough/rules/played.ts';
import { psykerOf } from '../../src/games/breakthrough/rules/powers.ts';
import { lapse } from '../../src/games/breakthrough/rules/uses.ts';
import { type Does, EFFECT, type Effect } from '../../src/tabletop/effects/vocabulary.ts';
import { readingOf } from '../../src/tabletop/effects/words/reading.ts';
import { readUpload } from '../../src/workers/read.ts';
import { Field, gun, spot, TANK } from '../support/breakthrough.ts';
import { seededDice } from '../support/chance.ts';
import { ability, body, entry, readUnits, rosterFixture } from '../support/rosters.ts';

const VOICE = {
  language: 'en',
  player: String,
  emblem: () => '',
  literal: (text) => text.replaceAll('*', '\\*'),
} as const;

/** Whatever a test uses must be valid, be called played, and have its reading in both languages. */
function rulesFor(holder, effects: Effect[], name = 'Knack') {
  for (const effect of effects) expect(isPlayed(EFFECT.parse(effect), holder)).toBe(true);
  for (const language of ['en', 'fr'] as const) expect(readingOf(effects, { ...VOICE, language })).toMatch(/^[^{}]+$/);
  const source = holder === 'weapon' ? 'weapon' : 'ability';
  return [{ name, text: '', source, effects, status: 'applied', readBy: 'us' }];
}
const having = (...effects: Effect[]) => ({ rules: rulesFor('unit', effects) });
const armed = (changes, ...effects: Effect[]) => ({
  weapons: [gun({ ...changes, rules: rulesFor('weapon', effects) })],
});
const BLADE = { name: 'Blade', type: 'melee', range: 0, strength: 'user' };
const PSYKER = { keywords: ['infantry', 'psyker'], W: 5 };
const HIT_6 = { roll: 'hit', least: 6 } as const;
const WOUND_6 = { roll: 'wound', least: 6 } as const;

/** 10 inches apart. By default a shot hits on 3+ and wounds on 4+, and its target has 10 wounds and no save. */
const duel = (own = {}, other = {}, x = 31) => new Field().add(0, [20, 24], own).add(1, [x, 24], { W: 10, ...other });
const lost = (field, script) => field.wounds(2) - field.fire(1, 2, script).wounds(2);
const shots = (field) => volleyAt(field.table, field.unit(1), field.unit(2));
const blows = (own) => {
  const field = duel({ A: '3', ...own }, {}, 21.5);
  return (
    field.wounds(2) -
    field
      .agenda(['strike', 0, { piece: 1 }])
      .act(0, 'done', {}, Array(own.dice).fill(6))
      .wounds(2)
  );
};
const after = (field, ...deeds) => {
  field.unit(1).deeds = deeds;
  return field;
};
const testMorale = (own, script) => {
  const field = duel({ count: 8, ...own });
  field.unit(1).losses = 4;
  return 8 - field.run([['morale-test', [], { piece: 1 }]], script).unit(1).models.length;
};
const beginning = (field, phase, script = []) =>
  field.run(
    [
      ['phase', [], { phase }],
      ['movement', 1],
    ],
    script,
  );
const named = (field) => field.events.filter(({ type }) => type === 'ruled').map(({ word, die }) => `${word} ${die}`);

const KINDS: Record<Does, () => void> = {
  modify() {
    const field = duel({}, having({ does: 'modify', what: 'hit', by: -1, incoming: true }));
    expect(lost(field, [3])).toBe(0);
    expect(named(field)).toEqual(['Knack hit']);
    const tough = having({ does: 'modify', what: 'damage', by: -1, incoming: true });
    expect(lost(duel({ weapons: [gun({ damage: '3' })] }, tough), [3, 4])).toBe(2);
    expect(lost(duel({}, tough), [3, 4])).toBe(1);
    expect(blows({ ...having({ does: 'modify', what: 'A', by: 1 }), dice: 8 })).toBe(4);
  },
  set() {
    const rending = armed({}, { does: 'set', what: 'AP', value: '3', on: WOUND_6 });
    expect([lost(duel(rending, { Sv: 3 }), [3, 6, 5]), lost(duel(rending, { Sv: 3 }), [3, 5, 3])]).toEqual([1, 0]);
    expect(lost(duel({}, having({ does: 'set', what: 'invulnerable', value: '4' })), [3, 4, 4])).toBe(0);
    expect(lost(duel(armed({}, { does: 'set', what: 'wound', value: '2' }), { T: 9 }), [3, 2])).toBe(1);
  },
  multiply: () => expect(lost(duel(having({ does: 'multiply', what: 'shots', by: 2 })), [3, 4, 3, 4])).toBe(2),
  wield() {
    const strength = (own) => shots(duel({ S: 4, ...own }))[0].strength;
    const lance = armed({ strength: '+1' }, { does: 'wield', strength: 'x2' });
    expect([strength({ weapons: [gun({ strength: '+1' })] }), strength(lance)]).toEqual([5, 8]);
  },
  minimum: () =>
    expect(lost(duel(armed({ damage: 'D6' }, { does: 'minimum', what: 'damage', value: 3 })), [3, 4, 1])).toBe(3),
  reroll() {
    const aura = having({ does: 'reroll', roll: 'hit', which: 'ones', to: { who: 'friends', within: 6 } });
    const near = duel().add(0, [20, 30], aura);
    expect([lost(near, [1, 3, 4]), lost(duel().add(0, [20, 32], aura), [1])]).toEqual([1, 0]);
    expect(named(near)).toEqual(['Knack hit']);
    expect(named(duel().add(0, [20, 30], aura).fire(1, 2, [2]))).toEqual([]);
    expect(testMorale(having({ does: 'reroll', roll: 'morale', which: 'failed' }), [6, 2])).toBe(0);
  },
  'extra-die': () =>
    expect(lost(duel(armed({ damage: 'D6' }, { does: 'extra-die', roll: 'damage' })), [3, 4, 2, 5])).toBe(5),
  pass() {
    expect(lost(duel(armed({}, { does: 'pass', roll: 'wound', on: HIT_6 })), [6])).toBe(1);
    expect(testMorale(having({ does: 'pass', roll: 'morale' }), [])).toBe(0);
  },
  fail: () =>
    expect(lost(duel({}, { T: 1, ...having({ does: 'fail', roll: 'wound', most: 3, incoming: true }) }), [3, 3])).toBe(
      0,
    ),
  'extra-hits': () =>
    expect(lost(duel(armed({}, { does: 'extra-hits', count: '2', on: HIT_6 })), [6, 4, 4, 4])).toBe(3),
  'extra-rolls': () => expect(lost(duel(having({ does: 'extra-rolls', count: 1, on: HIT_6 })), [6, 4, 6, 4])).toBe(2),
  mortal() {
    expect(lost(duel(armed({}, { does: 'mortal', amount: 'D3', on: WOUND_6 })), [3, 6, 6])).toBe(4);
    expect(
      lost(duel(armed({}, { does: 'mortal', amount: '2', instead: true, on: HIT_6 }), { W: 1, count: 3 }), [6]),
    ).toBe(2);
  },
  backfire() {
    const hot = armed({ shots: '2' }, { does: 'backfire', amount: 1, once: true, on: { roll: 'hit', most: 1 } });
    expect(
      duel({ W: 3, ...hot })
        .fire(1, 2, [1, 1])
        .wounds(1),
    ).toBe(2);
  },
  'extra-attacks': () =>
    expect(
      blows({ ...armed({ ...BLADE, damage: '2' }, { does: 'extra-attacks', count: '2', only: true }), dice: 10 }),
    ).toBe(7),
  'most-attacks': () =>
    expect(blows({ ...armed({ ...BLADE, damage: '3' }, { does: 'most-attacks', count: 1 }), dice: 6 })).toBe(5),
  'hit-rolls': () => expect(blows({ ...armed(BLADE, { does: 'hit-rolls', count: '2' }), dice: 12 })).toBe(6),
  combine() {
    const rules = rulesFor('weapon', [{ does: 'combine', by: -1 }]);
    const weapons = [4, 5, 6].map((strength) =>
      gun({ name: `S${strength}`, mount: 'Twin', strength: String(strength), rules }),
    );
    expect(shots(duel({ weapons })).map(needsToHit)).toEqual([4, 4]);
    expect(lost(duel({ weapons }), [3, 4, 6])).toBe(1);
  },
  'one-use'() {
    const field = duel(armed({ damage: '5' }, { does: 'one-use' }));
    expect(lost(field, [3, 4])).toBe(5);
    expect(shots(field)).toEqual([]);
    const kept = duel(armed({ damage: '5' }, { does: 'one-use' }), { W: 1 });
    expect([lost(kept, []), shots(kept).length]).toEqual([0, 1]);
  },
  'ignore-wounds'() {
    expect(
      lost(duel({ weapons: [gun({ damage: '3' })] }, having({ does: 'ignore-wounds', needs: 5 })), [3, 4, 5, 4, 6]),
    ).toBe(1);
    const warded = having({ does: 'ignore-wounds', needs: 4, when: [{ is: 'mortal' }] });
    expect(lost(duel({}, warded), [3, 4])).toBe(1);
    expect(duel(PSYKER, warded).phase('psychic').act(0, 'smite', { from: 1 }, [3, 4, 6, 4, 4, 1]).wounds(2)).toBe(9);
  },
  permit() {
    const field = after(duel(having({ does: 'permit', what: 'charge-after-advancing' })), 'advanced');
    expect(chargeTargets(field.table, field.unit(1))).toHaveLength(1);
  },
  forbid() {
    const aloft = having({
      does: 'forbid',
      what: 'charge',
      incoming: true,
      when: [{ is: 'foe', not: true, keywords: { any: [['FLY']] } }],
    });
    const charging = (own) => duel(own, aloft).phase('charges').attempt(0, 'charge', { from: 1, to: 2 }, ['…']);
    expect([charging({}).error.reason, charging({ keywords: ['fly'] }).ok]).toEqual(['forbidden', true]);
    const rooted = duel(having({ does: 'forbid', what: 'move' }));
    expect(paceOf(rooted.table, rooted.unit(1))).toBe(0);
  },
  leadership: () => expect(testMorale(having({ does: 'leadership', from: 'models' }), [6])).toBe(2),
  'most-flee': () => expect(testMorale(having({ does: 'most-flee', count: 1 }), [6])).toBe(1),
  arrive() {
    const dropping = (x) =>
      new Field()
        .add(0, null, having({ does: 'arrive', beyond: 9 }))
        .add(1, [50, 24])
        .phase('deploy')
        .attempt(0, 'deploy', { from: 1, to: spot(x, 24) });
    expect([dropping(39).ok, dropping(41).error.reason]).toEqual([true, 'too-close']);
  },
  repel() {
    const field = new Field()
      .add(0, null, having({ does: 'arrive', beyond: 9 }))
      .add(1, [50, 24], having({ does: 'repel', within: 12 }));
    expect(field.phase('deploy').attempt(0, 'deploy', { from: 1, to: spot(39, 24) }).error.reason).toBe('too-close');
  },
  scout() {
    const field = duel(having({ does: 'scout', distance: 9, beyond: 9 }), {}, 38).run([
      ['scouting', 0],
      ['movement', 1],
    ]);
    expect(field.attempt(0, 'move', { from: 1, to: spot(28.5, 24) }).error.reason).toBe('too-close');
    field.act(0, 'move', { from: 1, to: spot(20, 32.5) });
    expect([field.unit(1).models[0].at, paceOf(field.table, field.unit(1))]).toEqual([[20, 32.5], 6]);
  },
  explode() {
    const field = duel({ W: 9 }, { W: 1, ...having({ does: 'explode', needs: 4, within: '2D6', amount: 'D6' }) });
    expect(field.fire(1, 2, [3, 4, 4, 6, 5, 5]).wounds(1)).toBe(4);
  },
  split() {
    const squadron = new Field()
      .add(0, null, { count: 3, ...having({ does: 'split', into: 'models' }) })
      .add(1, [60, 24]);
    squadron.phase('deploy').act(0, 'deploy', { from: 1, to: spot(6, 24) });
    expect(squadron.table.units.map(({ tag, seat, models }) => [tag, seat, models.length].join())).toEqual([
      '1,0,1',
      '2,1,1',
      '3,0,1',
      '4,0,1',
    ]);
    const squad = new Field().add(0, null, {
      count: 9,
      leader: { Ld: 9 },
      ...having({ does: 'split', into: 'halves', least: 10 }),
    });
    squad.agenda(['halving', 0], ['logistics', 0]).act(0, 'use', { from: 1 });
    expect(squad.table.units.map(({ sheet }) => squad.table.sheets[sheet].kinds.map(({ count }) => count))).toEqual([
      [5],
      [4, 1],
    ]);
  },
  heal() {
    const to = { who: 'friends', within: 3, one: true } as const;
    const field = duel(having({ does: 'heal', at: 'movement-end', amount: 'D3', to }))
      .add(0, [20, 27], TANK)
      .add(0, [20, 21], TANK);
    for (const tag of [3, 4]) field.unit(tag).models[0].wounds = 5;
    beginning(field.asking('trigger'), 'psychic').act(0, 'use', { to: 4 }, [6]);
    expect([field.wounds(3), field.wounds(4)]).toEqual([5, 8]);
  },
  harm() {
    const field = duel(
      having({ does: 'harm', at: 'charge-end', amount: '2', needs: 4, to: { who: 'enemies', within: 1, one: true } }),
      { weapons: [] },
    );
    field.agenda(['charges', 0], ['movement', 1]).act(0, 'charge', { from: 1, to: 2 }, [6, 6, 4]);
    expect(field.wounds(2)).toBe(8);
  },
  revive() {
    const field = duel({ count: 4, ...having({ does: 'revive', needs: 5 }) });
    field.unit(1).models.length = 1;
    expect(beginning(field, 'movement', [5, 4, 6]).unit(1).models).toHaveLength(3);
  },
  bodyguard() {
    const guard = having({ does: 'bodyguard', needs: 2, to: { who: 'friends', within: 3 } });
    const field = duel({ weapons: [gun({ damage: '3' })] }).add(1, [33, 24], guard);
    expect([lost(field, [3, 4, 1, 2]), field.unit(3).status]).toEqual([2, 'destroyed']);
  },
  intercept() {
    const guard = having({ does: 'intercept', needs: 2, to: { who: 'friends', within: 3 } });
    const field = () => duel({ weapons: [gun({ damage: '3' })] }).add(1, [33, 24], { W: 2, ...guard });
    const guarded = field();
    expect(oddsOf(guarded.table, shots(guarded), guarded.unit(2)).wounds).toBeCloseTo(1 / 6, 9);
    expect([lost(guarded, [3, 4, 2]), guarded.wounds(3), lost(field(), [3, 4, 1])]).toEqual([0, 1, 3]);
  },
  'reroll-one'() {
    const own = { weapons: [gun({ shots: '2' })], ...having({ does: 'reroll-one', rolls: ['hit', 'wound'] }) };
    const field = duel(own);
    expect([lost(field, [1, 3, 4, 1]), named(field)]).toEqual([1, ['Knack hit']]);
    expect(lost(duel(own), [3, 1, 4, 1])).toBe(1);
    const heavy = { weapons: [gun({ damage: 'D6' })], ...having({ does: 'reroll-one', rolls: ['damage'] }) };
    expect(lost(duel(heavy), [3, 4, 1, 5])).toBe(5);
  },
  'reroll-lowest'() {
    const field = duel(armed({ shots: '2D3' }, { does: 'reroll-lowest', roll: 'shots' }), { W: 20 });
    // Of nine throws, five have a 1, which gains 1 on average.
    expect(expectedDamage(field.table, shots(field), field.unit(2))).toBeCloseTo((4 + 5 / 9) / 3, 9);
    expect(lost(field, [1, 1, 3, 3, 4, 3, 4, 3, 4])).toBe(3);
  },
  support() {
    const field = duel({ W: 5 }, { weapons: [] }).add(1, [31, 28], having({ does: 'support', within: 6 }));
    field.add(1, [31, 36], having({ does: 'support', within: 6 })).add(0, [20, 22]);
    field.agenda(['charges', 0]).act(0, 'charge', { from: 1, to: 2 }).act(1, 'volley', {}, [6, 4, 1, 1]);
    expect(field.wounds(1)).toBe(4);
    // Having helped, it has no overwatch left for itself.
    expect(field.act(0, 'charge', { from: 5, to: 3 }, [1, 1]).unit(5).deeds).toEqual(['declared']);
  },
  'firing-deck'() {
    const aboard = (deck, ...deeds) => {
      const field = duel({ count: 3, weapons: [gun({ type: 'heavy' })] }).add(0, [22, 24], { ...TANK, ...deck });
      Object.assign(field.unit(1), { status: 'embarked', host: 3 });
      field.unit(3).deeds = deeds;
      return field;
    };
    const open = having({ does: 'firing-deck', most: 2 });
    expect([shots(aboard({})), shots(aboard(open, 'moved')).map(needsToHit)]).toEqual([[], [4, 4]]);
    expect(lost(aboard(open), [3, 4, 3, 4])).toBe(2);
    const fled = aboard(open, 'fell-back').phase('shooting');
    expect(fled.attempt(0, 'fire', { from: 1, to: 2 }).error.reason).toBe('cannot-shoot');
  },
  stance() {
    const pure = { is: 'army', keywords: { any: [['Knack']] } } as const;
    const use = { phase: 'movement', once: 'turn', lasts: 'round' } as const;
    const drilled = having(
      { does: 'stance', name: 'Volleys', when: [{ is: 'round', most: 2 }, pure] },
      { does: 'stance', name: 'Blades', when: [{ is: 'round', least: 2, most: 2 }], use },
      { does: 'modify', what: 'hit', by: 1, when: [{ is: 'stance', name: 'Volleys' }] },
    );
    const aim = (field) => needsToHit(shots(field)[0]);
    const army = (round, ally = drilled) => {
      const field = duel(drilled).add(0, [20, 28], ally).asking('uses');
      field.table.round = round;
      return field;
    };
    expect([army(1), army(3), army(1, {})].map(aim)).toEqual([2, 3, 3]);
    expect(beginning(army(1), 'movement').table.agenda[0].name).toBe('movement');
    const switched = beginning(army(2), 'movement').act(0, 'use', { from: 3, name: 0 });
    expect([aim(switched), switched.table.agenda[0].name]).toEqual([3, 'movement']);
  },
  rally() {
    const sworn = having({ does: 'rally', needs: 6 });
    expect([testMorale(sworn, [6]), testMorale(sworn, [5])]).toEqual([0, 2]);
  },
  options() {
    const use = { phase: 'shooting', once: 'turn', lasts: 'phase', table: 'order' } as const;
    const order = (name, what) =>
      rulesFor('unit', [{ does: 'modify', what, by: 1, use, to: { who: 'friends', within: 6, one: true } }], name);
    const ordered = (count) => {
      const voice = count ? rulesFor('unit', [{ does: 'options', table: 'order', count }]) : [];
      const field = duel({ rules: [...voice, ...order('Aim', 'hit'), ...order('Hurt', 'wound')] });
      beginning(field.add(0, [20, 26]).add(0, [20, 28]), 'shooting');
      return [1, 3, 4].map((tag) => field.unit(tag).spells.length).sort();
    };
    expect([0, 1, 2].map(ordered)).toEqual([
      [0, 0, 0],
      [0, 0, 1],
      [0, 1, 1],
    ]);
  },
};

test.each(Object.entries(KINDS))('BR-39 the effect “%s” is played', (_, check) => check());

describe('permissions', () => {
  const permit = (what): Effect => ({ does: 'permit', what });
  const hurt = (field) => {
    const result = field.phase('shooting').attempt(0, 'fire', { from: 1, to: 2 }, ['…']);
    return result.ok ? oddsOf(field.table, shots(field), field.unit(2)).wounds : 0;
  };
  const wall = {
    points: [
      [26, 20],
      [26, 28],
    ],
    radius: 1,
  };
  const crater = { points: [[31, 24]], radius: 3 };
  const character = { keywords: ['infantry', 'character'], W: 5 };

  test.each([
    ['shoot-after-advancing', { type: 'rapid' }, (own) => after(duel(own), 'advanced')],
    ['shoot-after-falling-back', {}, (own) => after(duel(own), 'fell-back')],
    ['shoot-in-combat', {}, (own) => duel(own, {}, 21.5)],
    ['shoot-unseen', {}, (own) => duel(own).scenery('house', wall, 9)],
    ['target-characters', {}, (own) => duel(own, character).add(1, [20, 30])],
    ['move-and-fire', { type: 'heavy' }, (own) => after(duel(own), 'moved')],
    ['advance-and-fire', {}, (own) => after(duel(own), 'advanced')],
    ['ignore-hit-penalties', { traits: ['unwieldy'] }, (own) => duel(own)],
    ['ignore-cover', {}, (own) => duel(own, { Sv: 4 }).scenery('crater', crater)],
    ['ignore-invulnerable', {}, (own) => duel(own, { invulnerable: 4 })],
    ['ignore-resilience', {}, (own) => duel(own, having({ does: 'ignore-wounds', needs: 4 }))],
    ['rapid-fire', { type: 'rapid', range: 12 }, (own) => duel(own)],
    ['full-shots', { shots: 'D6' }, (own) => duel(own)],
    ['spill-damage', { damage: '3' }, (own) => duel(own, { W: 1, count: 3 })],
  ])('BR-39 %s does more harm', (what, weapon, lay) => {
    const weapons = [gun(weapon)];
    expect(hurt(lay({ weapons, ...having(permit(what)) }))).toBeGreaterThan(hurt(lay({ weapons })) + 0.01);
  });

  test.each(['cover', 'screened'])('BR-39 %s shelters a unit', (what) => {
    const lay = (other) => duel({}, { Sv: 4, ...other }).add(1, [20, 30]);
    expect(hurt(lay(having(permit(what))))).toBeLessThan(hurt(lay({})) - 0.01);
  });

  test.each([
    [{}, {}, [], 0],
    [{}, having(permit('fight-first')), [], 1],
    [having(permit('fight-last')), {}, [], 1],
    [{}, having(permit('fight-first')), ['charged'], 0],
  ])('BR-39 the order of fights, case %#', (own, other, deeds, first) => {
    const field = after(duel(own, other, 21.5), ...deeds).run([['melee', [], { seat: 0 }]]);
    expect(field.table.agenda[0]).toMatchObject({ name: 'fight', seats: [first] });
  });

  test('BR-39 a giant falls back across infantry', () => {
    const leaving = (own) =>
      duel({ M: 5, ...own }, { W: 1 }, 21.5)
        .phase('movement')
        .attempt(0, 'move', { from: 1, to: spot(24.9, 24) }).ok;
    expect([leaving({}), leaving(having(permit('step-over')))]).toEqual([false, true]);
  });

  test('BR-39 a unit may cross walls, and step in from afar', () => {
    const crossing = (own) =>
      duel({ M: 9, ...own }, {}, 60)
        .scenery('house', wall, 9)
        .phase('movement')
        .attempt(0, 'move', { from: 1, to: spot(28.5, 24) }).ok;
    expect([crossing({}), crossing(having(permit('move-over')))]).toEqual([false, true]);
    const eager = having(permit('intervene'), { does: 'set', what: 'intervention', value: '6' });
    expect(duel({}, eager, 26).agenda(['charges', 0], ['movement', 1]).act(0, 'done').unit(2).deeds).toEqual([
      'intervened',
    ]);
  });
});

describe('rules with a way of their own', () => {
  const permit = (what): Effect => ({ does: 'permit', what });

  test('BR-39 a weapon that counts as an assault weapon fires after an advance, and moves at no penalty', () => {
    const lance = () => duel(armed({ type: 'heavy' }, permit('as-assault')));
    const needs = (...deeds) => shots(after(lance(), ...deeds)).map(needsToHit);
    expect([needs('moved'), needs('moved', 'advanced')]).toEqual([[3], [4]]);
  });

  test('BR-39 a model fires one of its missiles in a turn', () => {
    const [missile] = armed({}, permit('one-a-turn')).weapons;
    expect(lost(duel({ weapons: [missile, missile] }), [3, 4])).toBe(1);
  });

  test('BR-39 a die under the damage deflects it, as the odds know', () => {
    const field = () => duel({ weapons: [gun({ damage: '4' })] }, having(permit('deflect')));
    const one = field();
    expect(oddsOf(one.table, shots(one), one.unit(2)).wounds).toBeCloseTo(2 / 3, 9);
    expect([lost(one, [3, 4, 3]), lost(field(), [3, 4, 4])]).toEqual([0, 4]);
  });

  test('BR-39 a unit fights twice, and no more', () => {
    const field = duel(having(permit('fight-twice')), {}, 21.5);
    const due = (...deeds) => yetToFight(after(field, ...deeds).table, 0).length;
    expect([due('fought'), due('fought', 'fought-again')]).toEqual([1, 0]);
    after(field, 'fought').agenda(['fight', 0], ['movement', 1]).act(0, 'fight', { from: 1 }, [6, 6]);
    expect([field.wounds(2), field.unit(1).deeds]).toEqual([9, ['fought', 'fought-again']]);
  });

  test('BR-39 half as many flee', () => expect(testMorale(having(permit('half-flight')), [6])).toBe(2));

  test('BR-39 an aircraft does not turn about', () => {
    const field = duel(having({ does: 'forbid', what: 'turn-about' }));
    field.phase('movement').act(0, 'move', { from: 1, to: spot(24, 24) });
    const goes = (x, y) =>
      after(field)
        .phase('movement')
        .attempt(0, 'move', { from: 1, to: spot(x, y) }).ok;
    expect([goes(21, 24), goes(24, 28)]).toEqual([false, true]);
  });

  test('BR-39 a grenade that does no damage hampers the kind of unit that it hits', () => {
    const to = { who: 'enemies', one: true, struck: true, keywords: { any: [['infantry']] } } as const;
    const flash = armed({ type: 'grenade', damage: '0' }, { does: 'modify', what: 'hit', by: -1, to });
    const aim = (other, script) => {
      const field = duel(flash, other).fire(1, 2, script);
      return needsToHit(volleyAt(field.table, field.unit(2), field.unit(1))[0]);
    };
    expect([aim({}, [3, 1]), aim({}, [2]), aim(TANK, [3, 1])]).toEqual([4, 3, 3]);
  });

  test('BR-39 a weapon throws the vehicle that it slays at another enemy', () => {
    const to = { who: 'enemies', within: 15, one: true } as const;
    const fist = armed({}, { does: 'harm', at: 'kill', amount: '2', to, slain: { any: [['vehicle']] } });
    const left = (keywords) => duel(fist, { W: 1, keywords }).add(1, [31, 27], { W: 5 }).fire(1, 2, [3, 4]).wounds(3);
    expect([left(['vehicle']), left(['infantry'])]).toEqual([3, 5]);
  });
});

describe('charges and powers', () => {
  test('BR-39 a charge’s odds and its dice take the same re-roll and the target’s penalty', () => {
    const own = having({ does: 'reroll', roll: 'charge', which: 'any' });
    const field = duel(own, { weapons: [], ...having({ does: 'modify', what: 'charge', by: -2, incoming: true }) });
    expect(chanceToReach(field.table, field.unit(1), field.unit(2))).toBeCloseTo(1 - (30 / 36) ** 2, 9);
    field.agenda(['charges', 0], ['movement', 1]).act(0, 'charge', { from: 1, to: 2 }, [4, 5, 6, 5]);
    expect([field.unit(1).deeds, field.unit(2).deeds]).toEqual([['declared', 'charged'], ['was-charged']]);
  });

  test('BR-39 a psyker’s tests, tries and basic attack can change; perils go by the dice alone', () => {
    const adept = having(
      { does: 'modify', what: 'casting', by: 2 },
      { does: 'modify', what: 'casts', by: 1 },
      { does: 'set', what: 'smite-range', value: '12' },
      { does: 'set', what: 'smite-damage', value: '3' },
    );
    const field = duel({ ...PSYKER, ...adept });
    expect(psykerOf(field.table, field.unit(1))).toMatchObject({ casts: 2, powers: [{ range: 12 }] });
    field.phase('psychic').act(0, 'smite', { from: 1 }, [4, 6]);
    expect([field.wounds(1), field.wounds(2)]).toEqual([5, 7]);
    const calm = duel({ ...PSYKER, ...having({ does: 'permit', what: 'ignore-perils' }) });
    expect(calm.phase('psychic').act(0, 'smite', { from: 1 }, [1, 1]).wounds(1)).toBe(5);
  });

  test('BR-39 a bonus to deny may hang on the caster’s distance', () => {
    const hood = { ...PSYKER, ...having({ does: 'modify', what: 'denial', by: 1, when: [{ is: 'range', most: 12 }] }) };
    const cast = (x, script) => duel(PSYKER, hood, x).phase('psychic').act(0, 'smite', { from: 1 }, script).wounds(2);
    expect([cast(31, [3, 4, 3, 4]), cast(36, [3, 4, 3, 4, 1])]).toEqual([5, 4]);
  });

  test('BR-35 the re-roll of a double says what it would avert', () => {
    const field = duel(PSYKER);
    field.side(0).rerolls = 'tests';
    expect(field.phase('psychic').act(0, 'smite', { from: 1 }, [6, 6]).prompt).toContain('perils');
  });

  test('BR-36 a teleport with no proposed place is still asked, and staying is told', () => {
    const field = duel().run([
      ['teleport', 0, { piece: 1 }],
      ['movement', 1],
    ]);
    expect(breakthrough.rules.decisions(field.state)[0].offers.map(({ verb }) => verb)).toEqual(['deploy', 'done']);
    expect(field.act(0, 'done').events.map(({ type }) => type)).toContain('stayed');
  });
});

describe('rules that are switched on', () => {
  const use = { phase: 'shooting', once: 'game', lasts: 'round', insteadOfShooting: true } as const;
  const smoke = having({ does: 'modify', what: 'hit', by: -1, incoming: true, use });
  const aimAt = (field) => needsToHit(volleyAt(field.table, field.unit(2), field.unit(1))[0]);

  test('BR-40 one lasts until the unit’s next turn, costs its shot, and serves once', () => {
    const field = duel(smoke).asking('uses');
    expect(aimAt(beginning(field, 'shooting'))).toBe(3);
    expect(aimAt(field.act(0, 'use', { from: 1, name: 0 }))).toBe(4);
    expect(field.phase('shooting').attempt(0, 'fire', { from: 1, to: 2 }).error.reason).toBe('cannot-shoot');
    Object.assign(field.unit(1), { fired: [], tried: [] });
    expect(aimAt(beginning(field, 'shooting'))).toBe(3);
    expect(field.table.agenda[0].name).toBe('movement');
  });

  test('BR-40 by default the referee decides, and gives up no shot', () => {
    expect(breakthrough.orders.find(({ id }) => id === 'uses').values[0]).toBe('auto');
    expect([smoke, { ...smoke, weapons: [] }].map((own) => aimAt(beginning(duel(own), 'shooting')))).toEqual([3, 4]);
  });

  test('BR-40 an order goes to the one unit that is picked', () => {
    const order = having({
      does: 'modify',
      what: 'M',
      by: 2,
      to: { who: 'friends', within: 6, one: true },
      use: { phase: 'movement', once: 'turn', lasts: 'turn' },
    });
    const field = beginning(duel(order).add(0, [20, 28]).add(0, [20, 40]).asking('uses'), 'movement');
    expect(field.attempt(0, 'use', { from: 1, name: 0, to: 4 }).error.reason).toBe('wrong-target');
    field.act(0, 'use', { from: 1, name: 0, to: 3 });
    expect([1, 3].map((tag) => paceOf(field.table, field.unit(tag)))).toEqual([6, 8]);
  });
});

test('BR-39 a weapon’s range and half range stretch together', () => {
  const far = (x) =>
    shots(
      duel(
        { weapons: [gun({ type: 'rapid', range: 12 })], ...having({ does: 'modify', what: 'range', by: 6 }) },
        {},
        x,
      ),
    );
  expect([31, 40, 41].map((x) => far(x)[0]?.rate)).toEqual([2, 1, undefined]);
});

test('BR-39 the seven rules of an imported roster all take effect', async () => {
  const { content } = await readUpload(rosterFixture('abilities-not-applied'));
  const seen = new Set();
  const dice = seededDice(3);
  const repeat = ({ state }, seat, verb, args) => {
    for (let run = 0; run < 20; run++) {
      const { value } = breakthrough.rules.apply(state, seat, { verb, args }, dice);
      for (const { event } of value?.events ?? [])
        seen.add(event.type === 'ruled' || event.type === 'spared' ? event.word : event.type);
    }
  };
  const foe = { W: 9, Sv: 2, weapons: [gun({ shots: '20', strength: '9', ap: 4, damage: '3' })] };
  for (const sheet of content.units) {
    const lay = (x) =>
      new Field().enlist(0, [20, 24], sheet).add(1, [x, 24], foe).enlist(0, [15, 24], content.units[0]);
    const field = lay(30);
    repeat(field.phase('shooting'), 0, 'fire', { from: 1, to: 2 });
    repeat(field.phase('shooting', 1), 1, 'fire', { from: 2, to: 1 });
    field.unit(1).losses = 4;
    repeat(field.agenda(['movement', 0], ['morale-test', [], { piece: 1 }]), 0, 'done', {});
    repeat(lay(21.6).agenda(['strike', 0, { piece: 1 }]), 0, 'done', {});
    repeat(new Field().enlist(0, null, sheet).phase('deploy'), 0, 'deploy', { from: 1, to: spot(50, 24) });
  }
  const told = ['Steady Voice', 'Leech blade', 'Tanned Hide', 'Past Caring', 'Thorn rifle', 'explodes', 'deployed'];
  expect([...seen]).toEqual(expect.arrayContaining(told));
});

describe('conditions', () => {
  const fen = { any: [['Fen Folk']] };

  test.each([
    [{ is: 'ranged' }, { is: 'melee' }],
    [{ is: 'half-range' }, { is: 'overwatch' }],
    [{ is: 'foe-nearest' }, { is: 'foe-in-cover' }],
    [{ is: 'half-move' }, { is: 'moved' }],
    [{ is: 'any', of: [{ is: 'charged' }, { is: 'engaged', not: true }] }, { is: 'wounded' }],
    [
      { is: 'self', keywords: fen },
      { is: 'foe', keywords: fen },
    ],
    [
      { is: 'weapon', types: ['assault'], names: ['GUNS'] },
      { is: 'weapon', types: ['heavy'] },
    ],
    [
      { is: 'carries', name: 'gun', count: 1 },
      { is: 'carries', name: 'gun', count: 2 },
    ],
    [
      { is: 'round', least: 1, most: 1 },
      { is: 'models', least: 2 },
    ],
    [
      { is: 'foe-W', least: 10 },
      { is: 'foe-Sv', most: 3 },
    ],
    [
      { is: 'range', most: 10 },
      { is: 'strength', least: 5 },
    ],
    [
      { is: 'near-enemy', within: 10 },
      { is: 'near-friend', within: 10 },
    ],
  ])('BR-39 %j holds, and %j does not', (...conditions) => {
    const needs = (condition) =>
      needsToHit(
        shots(
          duel({ labels: ['Faction: FEN FOLK'], ...having({ does: 'modify', what: 'hit', by: 1, when: [condition] }) }),
        )[0],
      );
    expect(conditions.map(needs)).toEqual([2, 3]);
  });

  test('BR-39 one model’s rule is its own, and two auras of a name count once', () => {
    const field = duel({ count: 2, leader: {} });
    field.table.sheets[0].kinds[1].rules = rulesFor('model', [{ does: 'modify', what: 'BS', by: 1 }]);
    expect(shots(field).map(needsToHit)).toEqual([3, 3, 2]);
    const dread = having({ does: 'modify', what: 'hit', by: -1, to: { who: 'enemies', within: 12 } });
    expect(shots(duel({}, dread).add(1, [31, 27], dread)).map(needsToHit)).toEqual([4]);
  });
});

describe('exact odds', () => {
  test('two shots at a model of two wounds', () => {
    const field = duel({ weapons: [gun({ shots: '2' })] }, { W: 2 });
    const odds = oddsOf(field.table, shots(field), field.unit(2));
    for (const [name, exact] of Object.entries({ harm: 5 / 9, destroy: 1 / 9, wounds: 2 / 3, models: 1 / 9 }))
      expect(odds[name]).toBeCloseTo(exact, 9);
  });

  const wild = () =>
    armed(
      { shots: 'D3', damage: 'D3', strength: 'D6' },
      { does: 'extra-rolls', count: 1, on: { roll: 'hit', least: 5 } },
      { does: 'extra-hits', count: '1', on: HIT_6 },
      { does: 'mortal', amount: 'D3', on: WOUND_6 },
      { does: 'set', what: 'AP', value: '2', on: HIT_6 },
      { does: 'reroll', roll: 'wound', which: 'failed' },
    );
  const hardy = () => ({
    W: 2,
    count: 2,
    Sv: 4,
    leader: { W: 1, Sv: 2, T: 6 },
    ...having({ does: 'ignore-wounds', needs: 6 }),
  });

  test('they agree with the dice, for a weapon with many rules against a mixed unit', () => {
    const field = duel({ count: 2, ...wild() }, hardy()).phase('shooting');
    const odds = oddsOf(field.table, shots(field), field.unit(2));
    const dice = seededDice(5);
    const runs = process.env.ARBITRE_CI ? 8000 : 1000;
    const seen = { harm: 0, destroy: 0, wounds: 0, models: 0 };
    for (let run = 0; run < runs; run++) {
      const { events } = breakthrough.rules.apply(
        field.state,
        0,
        { verb: 'fire', args: { from: 1, to: 2 } },
        dice,
      ).value;
      const { damage, slain } = events.find(({ event }) => event.type === 'attacked').event;
      seen.harm += Number(damage > 0);
      seen.destroy += Number(slain === 3);
      seen.wounds += damage;
      seen.models += slain;
    }
    const spreads = { harm: 0.5, destroy: 0.5, wounds: 1.8, models: 1.1 };
    for (const [name, spread] of Object.entries(spreads))
      expect(Math.abs(seen[name] / runs - odds[name]), name).toBeLessThan((3.5 * spread) / Math.sqrt(runs));
  });

  test('the quick estimate is exact where no damage is wasted', () => {
    const field = duel({ ...wild(), A: '3' }, { W: 72, Sv: 4, ...having({ does: 'ignore-wounds', needs: 6 }) });
    for (const attacks of [shots(field), blowsAt(field.table, field.unit(1), field.unit(2))])
      expect(expectedDamage(field.table, attacks, field.unit(2))).toBeCloseTo(
        oddsOf(field.table, attacks, field.unit(2)).wounds,
        6,
      );
  });
});

test('BR-39 a card shows each rule’s text beside its reading, and what is not played is recalled in its phase', () => {
  const [applied] = having({ does: 'ignore-wounds', needs: 5 }).rules;
  const odd = {
    ...applied,
    name: 'Odd Habit',
    text: 'Sings *loudly*.',
    effects: [],
    status: 'unapplied',
    phase: 'shooting',
  };
  const field = duel({ rules: [{ ...applied, text: 'Thick skin.' }, odd] });
  const card = breakthrough.narrator(breakthrough.rules.view(field.state, 1), VOICE).card(1).join('\n');
  expect(card).toContain('**Knack** · ignores each lost wound on 5+\n-# Thick skin.');
  expect(card).toContain('-# Sings \\*loudly\\*.');
  expect(field.phase('shooting').prompt).toContain('Odd Habit (1)');
  expect(field.phase('movement').prompt + field.phase('shooting', 1).prompt).not.toContain('Odd Habit');
});

describe('moments and conditions', () => {
  test('a rule for each wound needs the roll to pass, and holds for one that needs no roll', () => {
    const venom = { does: 'mortal', amount: '2', on: { roll: 'wound', least: 1 } } as const;
    expect(
      [
        [3, 4],
        [3, 3],
      ].map((script) => lost(duel(armed({}, venom)), script)),
    ).toEqual([3, 0]);
    expect(lost(duel(armed({}, venom, { does: 'pass', roll: 'wound' })), [3])).toBe(3);
  });

  test('either side’s rule acts as a fight phase ends', () => {
    const fumes = having({ does: 'harm', at: 'fight-end', amount: '2', to: { who: 'enemies', within: 1 } });
    const field = beginning(duel({ ...fumes, W: 10 }, fumes, 21.5), 'morale');
    expect([field.wounds(1), field.wounds(2)]).toEqual([8, 8]);
  });

  test('a weapon heals its bearer for a kill', () => {
    const leech = armed({}, { does: 'heal', at: 'kill', amount: '2', to: { who: 'model' } });
    const field = duel({ ...leech, W: 5 }, { W: 1, count: 2 });
    field.unit(1).models[0].wounds = 1;
    expect(field.fire(1, 2, [3, 4]).wounds(1)).toBe(3);
  });

  test('a gun that needs a crew is silent with nobody aboard', () => {
    const crewed = armed({}, { does: 'forbid', what: 'shoot', when: [{ is: 'laden', not: true }] });
    const field = duel({ ...TANK, ...crewed }).add(0, [10, 10]);
    expect(shots(field)).toEqual([]);
    Object.assign(field.unit(3), { status: 'embarked', host: 1 });
    expect(shots(field)).toHaveLength(1);
  });

  test('a guard keeps shots off small friends only', () => {
    const to = { who: 'friends', within: 3, others: true } as const;
    const guard = having({ does: 'forbid', what: 'shoot', incoming: true, to, when: [{ is: 'W', most: 9 }] });
    expect([9, 10].map((W) => shots(duel({}, { W }).add(1, [33, 24], guard)).length)).toEqual([0, 1]);
  });

  test('powers reach farther', () => {
    const field = duel({ ...PSYKER, ...having({ does: 'modify', what: 'power-range', by: 6 }) });
    expect(psykerOf(field.table, field.unit(1)).powers[0].range).toBe(24);
  });
});

describe('weapons with ways of their own', () => {
  const STRUCK = { who: 'enemies', one: true, struck: true } as const;
  const permit = (what, more = {}) => ({ does: 'permit', what, ...more }) as const;
  const meanOf = (field) => oddsOf(field.table, shots(field), field.unit(2)).wounds;

  test('a wound festers only in a model that it leaves standing', () => {
    const frost = armed({}, { does: 'aggravate', victim: 'standing', amount: '2', needs: 5 });
    expect([lost(duel(frost), [3, 4, 5]), lost(duel(frost), [3, 4, 4])]).toEqual([3, 1]);
    expect(lost(duel(frost, { W: 1, count: 5 }), [3, 4])).toBe(1);
    const field = duel(frost);
    expect(meanOf(field)).toBeCloseTo((1 + 2 / 3) / 3, 9);
    expect(expectedDamage(field.table, shots(field), field.unit(2))).toBeCloseTo(meanOf(field), 9);
  });

  test('a slain model bursts among its comrades, once', () => {
    const burst = () => duel(armed({}, { does: 'aggravate', victim: 'slain', amount: '2' }), { W: 1, count: 5 });
    expect(lost(burst(), [3, 4])).toBe(3);
    expect(meanOf(burst())).toBeCloseTo(1, 9);
  });

  test('two dice against T take the place of a roll to wound', () => {
    const press = () => duel(armed({}, permit('overpower')), { T: 8 });
    expect([lost(press(), [3, 6, 2]), lost(press(), [3, 6, 1])]).toEqual([1, 0]);
    expect(meanOf(press())).toBeCloseTo((2 / 3) * (15 / 36), 9);
  });

  test('a high roll for Strength adds mortal wounds', () => {
    const surge = { does: 'mortal', amount: '2', fromStrength: 6, on: { roll: 'hit', least: 1 } } as const;
    const field = (strength, ...effects) => duel(armed({ strength }, ...effects));
    expect([lost(field('D6', surge), [6, 3, 1]), lost(field('D6', surge), [5, 3, 1])]).toEqual([2, 0]);
    expect(lost(field('7', surge), [3, 1])).toBe(0);
    expect(meanOf(field('D6', surge)) - meanOf(duel({ weapons: [gun({ strength: 'D6' })] }))).toBeCloseTo(2 / 9, 9);
  });

  test('one roll gives the shots of a whole unit', () => {
    const sure = [
      { does: 'pass', roll: 'hit' },
      { does: 'pass', roll: 'wound' },
    ] as const;
    const mob = () => duel({ count: 2, ...armed({ shots: 'D6' }, permit('shared-shots'), ...sure) });
    expect(lost(mob(), [4])).toBe(8);
    const field = mob();
    expect(oddsOf(field.table, shots(field), field.unit(2)).destroy).toBeCloseTo(2 / 6, 9);
  });

  test('a weapon has a shot for each of its bearer’s attacks', () => {
    expect(meanOf(duel({ A: '3', ...armed({}, permit('shots-of-attacks')) }))).toBeCloseTo(1, 9);
  });

  test('a weapon that fires alone is left out of a volley, and fires when named', () => {
    const beam = gun({ name: 'Beam', mount: 'Beam', damage: '0', rules: rulesFor('weapon', [permit('fires-alone')]) });
    const field = duel({ weapons: [beam, gun()] });
    const [usual, ...others] = shots(field);
    expect([usual.weapon.name, others]).toEqual([gun().name, []]);
    const offered = (taken) => [...gunsAt(field.table, field.unit(1), field.unit(2), taken).keys()].length;
    expect([offered([]), offered([usual])]).toEqual([2, 0]);
  });

  test('hits add up on their target, help the next to shoot, and go with the phase', () => {
    const to = (hits) => ({ incoming: true, to: { ...STRUCK, hits, lasts: 'phase' } }) as const;
    const beam = armed({ damage: '0' }, { does: 'modify', what: 'hit', by: 1, ...to(1) }, permit('own-skill', to(2)));
    const dart = armed({}, { does: 'set', what: 'hit', value: '6' });
    const field = duel(beam).add(0, [20, 27], beam).add(0, [20, 21], dart);
    const needs = () => needsToHit(volleyAt(field.table, field.unit(4), field.unit(2))[0]);
    const before = needs();
    field.fire(1, 2, [3, 1]);
    const once = needs();
    field.fire(3, 2, [2, 1]);
    expect([before, once, needs()]).toEqual([6, 5, 2]);
    expect(hasTimedRules(field.table)).toBe(true);
    expect(beginning(field, 'charge').unit(2).spells).toEqual([]);
  });

  test('a unit is slowed only once harmed, and until it has moved', () => {
    const mire = armed({}, { does: 'forbid', what: 'advance', to: { ...STRUCK, after: 'damage', lasts: 'move' } });
    expect(duel(mire).fire(1, 2, [3, 1]).unit(2).spells).toEqual([]);
    const field = duel(mire).fire(1, 2, [3, 4]);
    const after = (active, moment) => {
      field.table.active = active;
      lapse(field.table, moment);
      return effectsOn(field.table, field.unit(2), 'advance').length;
    };
    expect([after(0, 'psychic'), after(1, 'turn'), after(1, 'psychic')]).toEqual([1, 1, 0]);
  });
});

test('the rules of companions that should leave their unit are not played on it', async () => {
  const leaving = ability('Strays', 'Any accompanying Moths are set up with it, and are then a separate unit.');
  const shy = ability('Shy', 'This unit cannot charge.');
  const dusty = ability('Dusty', 'This model has a 5+ invulnerable save.');
  const statuses = async (...rules) => {
    const moth = entry('model', 2, 'Lamp Moth', body('Lamp Moth'), shy, dusty, 5);
    const keeper = entry('model', 1, 'Keeper', body('Keeper'), 10);
    const { content } = await readUnits(entry('unit', 1, 'Keepers', 'Infantry', ...rules, keeper, moth));
    return content.units[0].kinds[1].rules.map(({ status }) => status);
  };
  expect(await statuses(leaving)).toEqual(['unapplied', 'applied']);
  expect(await statuses()).toEqual(['applied', 'applied']);
});
