import { expect, test } from 'vitest';
import { ambush } from '../../src/games/ambush/index.ts';
import { blowOdds, chargeOdds, shotOdds } from '../../src/games/ambush/orders/chances.ts';
import { bestShotWorth } from '../../src/games/ambush/orders/targets.ts';
import { loadoutsOf, otherHandOf } from '../../src/games/ambush/rules/loadout.ts';
import { chargePace, fullPace } from '../../src/games/ambush/rules/pace.ts';
import { plays } from '../../src/games/ambush/rules/played.ts';
import { shotsOf } from '../../src/games/ambush/rules/shots.ts';
import { ruleOfTrait, TRAITS } from '../../src/games/ambush/rules/traits.ts';
import { EFFECT } from '../../src/tabletop/effects/vocabulary.ts';
import { rule, unapplied } from '../support/rules.ts';
import { feature, scene } from './scene.ts';

const modify = (what, by, more) => ({ does: 'modify', what, by, ...more });
const set = (what, value, more) => ({ does: 'set', what, value, ...more });
const permit = (what) => ({ does: 'permit', what });
const forbid = (what, more) => ({ does: 'forbid', what, ...more });
const reroll = (roll, more) => ({ does: 'reroll', roll, which: 'failed', ...more });
const having = (...effects) => ({ rules: [rule('Gift', ...effects)] });
const incoming = true;
const SIX = { roll: 'hit', least: 6, unmodified: true };

const pair = (own, other, more = []) => scene([{ at: [10, 10], ...own }, { seat: 1, at: [11, 10], ...other }, ...more]);
const range = (own, other) =>
  scene([
    { at: [10, 10], gear: ['bow'], ...own },
    { seat: 1, at: [16, 10], ...other },
  ]);
const blows = ({ table }) => blowOdds(table, table.models[0], table.models[1]);
const struck = (bench, script) => bench.run('melee', 0, script);
const DAZED = { marks: ['stupid'], I: 1 };

test('our own traits are effects that a player’s rule could have', () => {
  const effects = TRAITS.flatMap((trait) => ruleOfTrait(trait).effects);
  expect(effects.length).toBeGreaterThan(30);
  expect(effects.filter((effect) => !plays(EFFECT.parse(effect), 'model'))).toEqual([]);
});

/** Both are armed and armoured, so that every die is rolled. */
const KIT = { gear: ['club', 'dagger'] };
const MAIL = { gear: ['sword', 'heavy-armour'] };

test.each([
  modify('hit', 1),
  modify('wound', 1),
  modify('WS', 1),
  modify('S', 1),
  modify('A', 1),
  modify('strength', 1),
  modify('AP', 1),
  modify('damage', 1),
  modify('injury', 1),
  modify('critical', 1),
  set('hit', '2'),
  set('wound', '2'),
  set('damage', 'D3'),
  set('strength', '6'),
  set('AP', '3', { on: SIX }),
  reroll('hit'),
  reroll('wound', { which: 'ones' }),
  { does: 'multiply', what: 'A', by: 2 },
  { does: 'pass', roll: 'hit' },
  { does: 'pass', roll: 'wound', on: SIX },
  { does: 'extra-hits', count: '1', on: SIX },
  { does: 'extra-attacks', count: '1' },
  forbid('save', { incoming }),
  forbid('parry', { incoming }),
])('AM-15 a striker does better with %j', (effect) => {
  expect(plays(effect, 'model')).toBe(true);
  expect(blows(pair({ ...KIT, ...having(effect) }, MAIL)).out).toBeGreaterThan(blows(pair(KIT, MAIL)).out + 1e-4);
});

test.each([
  modify('T', 1),
  modify('save', 1),
  modify('parry', 1),
  modify('WS', 4),
  set('Sv', '3'),
  set('invulnerable', '5'),
  set('dodge', '5'),
  reroll('save'),
  reroll('parry'),
  modify('hit', -1, { incoming }),
  modify('strength', -1, { incoming }),
  modify('injury', -1, { incoming }),
  { does: 'ignore-wounds', needs: 5 },
])('AM-16 a target fares better with %j, which does not help a striker', (effect) => {
  const usual = blows(pair(KIT, MAIL)).out;
  expect(plays(effect, 'model')).toBe(true);
  expect(blows(pair(KIT, { ...MAIL, ...having(effect) })).out).toBeLessThan(usual - 1e-4);
  if (effect.what !== 'WS') expect(blows(pair({ ...KIT, ...having(effect) }, MAIL)).out).toBeCloseTo(usual, 12);
});

test.each([
  ['ignore-stun', {}, 3, 'down'],
  ['ignore-concussion', { gear: ['club'] }, 2, 'down'],
  ['ignore-knock-down', {}, 1, 'standing'],
])('AM-16 %s softens an injury', (what, own, injury, state) => {
  expect(struck(pair(own, { ...DAZED, ...having(permit(what)) }), [4, 4, injury]).model(2).state).toBe(state);
});

test('an aura reaches the friends that it names, within its range, while its bearer stands', () => {
  const aura = modify('hit', 1, { to: { who: 'friends', within: 6, keywords: { any: [['henchman']] } } });
  const hit = (bearer, own) => blows(pair(own, {}, [{ at: [10, 16], ...having(aura), ...bearer }])).hit;
  const chances = [hit({}), hit({ at: [10, 18] }), hit({ state: 'down' }), hit({ seat: 1 }), hit({}, { rank: 'hero' })];
  expect(chances.map((chance) => Math.round(chance * 6))).toEqual([4, 3, 3, 3, 3]);
});

test('a condition on the foe is judged by its keywords', () => {
  const slayer = having(modify('hit', 1, { when: [{ is: 'foe', keywords: { any: [['large']] } }] }));
  expect([{ traits: ['large'] }, {}].map((foe) => Math.round(blows(pair(slayer, foe)).hit * 6))).toEqual([4, 3]);
});

test('rules change moves, and what a warrior may do', () => {
  const paces = (own) => {
    const { table } = range(own);
    return [fullPace(table, table.models[0]), chargePace(table, table.models[0])];
  };
  expect([paces(having(modify('M', 1))), paces(having(modify('charge', 2))), paces(having(forbid('advance')))]).toEqual(
    [
      [10, 10],
      [8, 10],
      [4, 8],
    ],
  );
  const shots = (own) => {
    const { table } = range(own);
    return shotsOf(table, table.models[0]).length;
  };
  expect([
    shots(having(forbid('shoot'))),
    shots({ move: 'ran' }),
    shots({ move: 'ran', ...having(permit('shoot-after-advancing')) }),
  ]).toEqual([0, 0, 1]);
});

test('AM-17 rules pass, re-roll and modify Leadership tests', () => {
  const contact = (...effects) => {
    const { table } = range(having(...effects), { traits: ['fear'] });
    return chargeOdds(table, table.models[0], table.models[1]).contact * 36;
  };
  const pass = (is) => ({ does: 'pass', roll: 'morale', when: [{ is }] });
  const chances = [
    contact(),
    contact(pass('fear-test')),
    contact(pass('alone-test')),
    contact(modify('Ld', 1)),
    contact(reroll('morale')),
  ];
  expect(chances).toEqual([21, 36, 21, 26, 29.75].map((ways) => expect.closeTo(ways, 9)));
});

test('the computer weighs a shot by the rules too', () => {
  const worth = (own, other) => {
    const { table } = range(own, other);
    return bestShotWorth(table, table.models[0]);
  };
  expect([worth(), worth(having(reroll('wound'))), worth({}, having(set('invulnerable', '4')))]).toEqual(
    [0.25, 0.375, 0.125].map((each) => expect.closeTo(each, 9)),
  );
});

test('a file’s own weapons are used under their names, and their rules are theirs alone', () => {
  const arms = [{ name: 'Snuffer', bonus: 1, rules: [rule('Keen', modify('hit', 1))] }];
  const bench = struck(pair({ gear: ['dagger'], arms }, DAZED), [1, 1]);
  expect(bench.facts('to-hit', 'needs').sort()).toEqual([3, 4]);
  expect(bench.narrator('fr').card(1).join('\n')).toContain('Snuffer · F du porteur +1');
  const { table } = range({ gear: [], arms: [{ name: 'constructor', range: 12, strength: 5, rules: [] }] });
  expect(shotOdds(table, table.models[0], shotsOf(table, table.models[0])[0]).wound).toBeCloseTo((3 / 6) * (5 / 6), 12);
});

test('the log names the rule that changed a roll, and a re-roll only where it was used', () => {
  const cited = (script) => {
    const bench = struck(pair({ traits: ['heavy-blows'], ...having(reroll('hit')) }, DAZED), script);
    return bench
      .narrator()
      .story(bench.events, true)
      .filter((line) => line.startsWith('↳'));
  };
  expect([cited([1, 4, 1]), cited([4, 1])]).toEqual([['↳ Gift', '↳ heavy blows'], ['↳ heavy blows']]);
});

test('a card shows a rule’s text and its reading, and what is not played is recalled in its phase', () => {
  const bench = range({ rules: [rule('Gift', reroll('hit')), unapplied('Evil eye', 'shooting')] });
  expect(bench.narrator().card(1).join('\n')).toMatch(/Gift.*re-roll.*\n.*The text of Gift/i);
  const narrator = ambush.narrator(ambush.rules.view(bench.state, 0), {
    language: 'fr',
    literal: String,
    emblem: String,
  });
  const recalls = (kind, seat) => narrator.prompt({ kind, seat }).includes('Evil eye');
  expect([recalls('shooting', 0), recalls('movement', 0), recalls('shooting', 1)]).toEqual([true, false, false]);
});

test('what the ambush would not play in full is not claimed', () => {
  const unplayed = [
    modify('W', 1),
    modify('A', 'D3'),
    modify('M', 1, { when: [{ is: 'melee' }] }),
    modify('AP', 1, { on: { roll: 'wound', least: 6 } }),
    modify('hit', 1, { use: { phase: 'fight', once: 'game', lasts: 'phase' } }),
    modify('hit', 1, { when: [{ is: 'overwatch' }] }),
    { does: 'arrive', beyond: 9 },
  ];
  expect(unplayed.filter((effect) => plays(effect, 'model'))).toEqual([]);
  expect([plays(modify('T', 1), 'weapon'), plays(modify('T', 1, { to: { who: 'model' } }), 'weapon')]).toEqual([
    false,
    true,
  ]);
});

const rider = (...gear) => ({ gear: ['warhorse', ...gear] });

test('AM-28 a rider has its mount’s pace, save and attack, and a lance’s strength on the charge', () => {
  const bench = struck(pair({ ...rider('cavalry-lance'), marks: ['charging'] }, DAZED), [4, 4, 1, 1]);
  expect(bench.facts('to-wound', 'needs')).toEqual([2, 4]);
  expect(chargePace(bench.table, bench.model(1))).toBe(16);
  const barded = struck(pair({}, { ...rider('club', 'barding'), ...DAZED }), [4, 4, 5]);
  expect([barded.facts('save', 'needs'), chargePace(barded.table, barded.model(2))]).toEqual([[5], 14]);
});

test('AM-28 a lance needs a mount that fights, and a rider uses neither two weapons nor both hands', () => {
  const held = (gear) => {
    const { table } = pair({ gear });
    return loadoutsOf(table, table.models[0]).map((each) => `${each.main.item} ${otherHandOf(each)}`);
  };
  expect([held(['cavalry-lance', 'sword']), held(['cavalry-lance', 'sword', 'mule'])]).toEqual([
    ['sword nothing'],
    ['sword nothing'],
  ]);
  expect(held(['horse', 'halberd', 'sword', 'axe'])).toEqual(['sword nothing', 'axe nothing']);
});

test('AM-25 AM-28 a rider charges onto no roof, and is on foot once stunned', () => {
  const roof = scene(
    [
      { at: [10, 10], ...rider('club') },
      { seat: 1, at: [13, 10], level: 2 },
    ],
    { terrain: [feature('house', 2, 12, 5, 20, 15)] },
  );
  expect(roof.phase('movement').agenda(['charges', 0]).attempt(0, 'charge', { from: 1, to: 2 }).error.reason).toBe(
    'mounted',
  );
  const thrown = struck(pair({}, { ...rider('club'), ...DAZED }), [4, 4, 1, 3]);
  expect(chargePace(thrown.table, thrown.model(2))).toBe(8);
});

test('AM-23 the mount of a hero who was put out of action may die', () => {
  const gearAfter = (die) => {
    const bench = scene([{ rank: 'leader', state: 'out', ...rider('club') }]);
    bench.table.round = bench.table.turnLimit;
    return bench.run('round', 0, [4, 1, die]).table.bands[0].after.warriors[0].gear;
  };
  expect([gearAfter(2), gearAfter(3)]).toEqual([['club'], ['warhorse', 'club']]);
});

test('AM-14 an unreliable gun bursts, jams, fouls or surges on a 1 to hit, and a plain one only misses', () => {
  const fired = (item, script) =>
    range({ gear: [item] })
      .phase('shooting')
      .act(0, 'fire', { from: 1, to: 2 }, script);
  expect(fired('handgun', [1]).told('mishap')).toEqual([]);
  expect(fired('repeater-handgun', [1, 1, 3, 5]).model(1)).toMatchObject({
    state: 'out',
    broken: ['repeater-handgun'],
  });
  expect(fired('swivel-gun', [1, 2]).model(1)).toMatchObject({ state: 'standing', broken: ['swivel-gun'] });
  expect(fired('swivel-gun', [1, 3]).model(1).fired).toBe(2);
  expect(fired('mortar', [1, 6, 1]).facts('to-wound', 'needs')).toEqual([2]);
  expect(fired('bolas', [1, 1]).facts('to-wound', 'piece')).toEqual([1]);
});

test.each([
  [{}, [4, 6], 3],
  [{}, [3], 1],
  [{ state: 'stunned' }, [], 1],
])('a warrior who stands may be healed at recovery, up to his W (%#)', (more, script, wounds) => {
  const healing = { does: 'heal', at: 'turn-start', amount: 'D3', needs: 4 };
  expect([plays(healing, 'model'), plays(healing, 'weapon')]).toEqual([true, false]);
  const bench = range({ W: 3, ...more, ...having(healing) });
  bench.table.models[0].wounds = 1;
  expect(bench.run('dawn', 0, script).table.models[0].wounds).toBe(wounds);
});
