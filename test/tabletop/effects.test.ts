import { describe, expect, it } from 'vitest';
import { isPlayed } from '../../src/games/breakthrough/rules/played.ts';
import {
  activesOf,
  applying,
  bonusTo,
  distinct,
  factorOf,
  figureOf,
  forbidding,
  holds,
  permitting,
  settingsOf,
} from '../../src/tabletop/effects/active.ts';
import {
  chanceOfReaching,
  distributionOf,
  meanOf,
  rollAmount,
  rollFully,
  rollOf,
} from '../../src/tabletop/effects/amounts.ts';
import {
  chanceOfFace,
  chanceToPass,
  checkOf,
  FACES,
  isTriggered,
  needsOf,
  rerollFor,
  rerollsOf,
  rollCheck,
} from '../../src/tabletop/effects/checks.ts';
import { fits, folded } from '../../src/tabletop/effects/keywords.ts';
import { toRecall } from '../../src/tabletop/effects/recall.ts';
import { CIRCUMSTANCES, DEEDS, FIGURES, PERMITS } from '../../src/tabletop/effects/terms.ts';
import { EFFECT, type Effect, SPECIAL_RULE } from '../../src/tabletop/effects/vocabulary.ts';
import { readingOf, ruleLines, ruleReading } from '../../src/tabletop/effects/words/reading.ts';
import { seededDice } from '../support/chance.ts';

const rule = (...effects: Effect[]) => activesOf([{ name: 'Knack', effects }]);
const scripted = (...faces: number[]) => ({ roll: () => faces.shift() ?? 0 });

describe('the vocabulary', () => {
  it('bounds its values, and takes no stray field', () => {
    expect(EFFECT.safeParse({ does: 'ignore-wounds', needs: 5 }).success).toBe(true);
    expect(EFFECT.safeParse({ does: 'ignore-wounds', needs: 7 }).success).toBe(false);
    expect(EFFECT.safeParse({ does: 'mortal', amount: '999D6' }).success).toBe(false);
    expect(EFFECT.safeParse({ does: 'one-use', twice: true }).success).toBe(false);
    expect(SPECIAL_RULE.safeParse({ name: 'Knack' }).success).toBe(false);
  });

  it('compares keywords whatever their case, accents or plural', () => {
    const owned = new Set(['Véhicules', 'Fen Folk'].map(folded));
    expect(fits({ any: [['VEHICULE', 'fen-folk']] }, owned)).toBe(true);
    expect(fits({ any: [['vehicule', 'fly']] }, owned)).toBe(false);
    expect(fits({ any: [], none: ['Fen folk'] }, owned)).toBe(false);
  });

  it('calls no effect played whose condition cannot be known where it acts', () => {
    expect(isPlayed({ does: 'modify', what: 'hit', by: 1, when: [{ is: 'half-range' }] }, 'weapon')).toBe(true);
    expect(isPlayed({ does: 'modify', what: 'M', by: 1, when: [{ is: 'half-range' }] }, 'unit')).toBe(false);
  });
});

describe('gathering effects', () => {
  it('counts a rule once, however often it reaches a piece', () => {
    const keen: Effect = { does: 'modify', what: 'hit', by: 1 };
    const named = activesOf([
      { name: 'Keen', effects: [keen] },
      { name: 'Veteran', effects: [{ ...keen, via: 'Keen' }] },
      { name: 'Sights', effects: [keen] },
    ]);
    expect(bonusTo(distinct([...named, ...named]), 'hit')).toBe(2);
  });

  it('keeps two auras of one rule, and takes a named rule worded otherwise for the same', () => {
    const keen: Effect = { does: 'modify', what: 'hit', by: 1 };
    expect(
      rule({ ...keen, to: { who: 'friends', within: 3 } }, { ...keen, to: { who: 'friends', within: 6 } }),
    ).toHaveLength(2);
    expect(bonusTo(distinct(rule(keen, { ...keen, via: 'Knack', when: [{ is: 'charged' }] })), 'hit')).toBe(1);
  });

  it('sets a figure, then multiplies it, then adds to it', () => {
    const actives = rule(
      { does: 'modify', what: 'S', by: 1 },
      { does: 'multiply', what: 'S', by: 2 },
      { does: 'set', what: 'S', value: '5' },
    );
    expect([settingsOf(actives, 'S'), factorOf(actives, 'S'), figureOf(actives, 'S', 3)]).toEqual([['5'], 2, 11]);
  });

  it('fails a condition that has no meaning, negated or not', () => {
    expect(holds([{ is: 'melee', not: true }], () => undefined)).toBe(false);
    const actives = rule(
      { does: 'permit', what: 'cover', when: [{ is: 'moved', not: true }] },
      { does: 'forbid', what: 'charge' },
    );
    const moving = applying(actives, () => true);
    expect([permitting(moving, 'cover'), forbidding(moving, 'charge')?.rule]).toEqual([undefined, 'Knack']);
  });
});

describe('a check', () => {
  it.each([
    ['ones', 0, 7 / 12],
    ['failed', 0, 3 / 4],
    ['failed', -1, 1 / 3 + 1 / 6],
    ['any', -1, 1 / 3 + 2 / 9],
  ] as const)('on 4+, with %s rolled again and %i to the die', (which, by, chance) => {
    const check = checkOf(rule({ does: 'reroll', roll: 'hit', which }), 'hit', 4, by);
    expect(chanceToPass(check)).toBeCloseTo(chance);
    expect(FACES.reduce((total, face) => total + chanceOfFace(check, face), 0)).toBeCloseTo(1);
  });

  it('rolls a die again once, and names the rule', () => {
    const actives = rule({ does: 'reroll', roll: 'hit', which: 'ones' });
    const check = checkOf(actives, 'hit', 3);
    expect(rollCheck(scripted(1, 1, 6), check)).toEqual({ face: 1, passed: false, rerolledBy: 'Knack' });
    expect([rerollFor(check, 2), rerollsOf(actives, 'wound')]).toEqual([undefined, []]);
  });

  it('lets an unmodified die pass or fail whatever is added', () => {
    const on = { roll: 'hit', least: 6, unmodified: true } as const;
    expect(needsOf(checkOf(rule({ does: 'pass', roll: 'hit', on }), 'hit', 5, -3))).toBe(6);
    expect(needsOf(checkOf(rule({ does: 'fail', roll: 'wound', most: 3 }), 'wound', 2, 1))).toBe(4);
    expect([isTriggered(on, 5, 1), isTriggered({ roll: 'hit', least: 6 }, 5, 1)]).toEqual([false, true]);
  });
});

describe('an amount', () => {
  const damage = (own, ...effects: Effect[]) => rollOf(rule(...effects), 'damage', own);

  it('has the averages that are known from outside', () => {
    expect(meanOf(damage('D6', { does: 'extra-die', roll: 'damage' }))).toBeCloseTo(161 / 36, 9);
    expect(meanOf(damage('3D6', { does: 'extra-die', roll: 'damage' }))).toBeCloseTo(15869 / 1296, 9);
    expect(meanOf(damage('D6', { does: 'reroll', roll: 'damage', which: 'any' }))).toBeCloseTo(4.25, 9);
    expect(meanOf(damage('D6', { does: 'minimum', what: 'damage', value: 3 }))).toBeCloseTo(4, 9);
    const charge = rollOf(rule({ does: 'reroll', roll: 'charge', which: 'failed' }), 'charge', '2D6');
    expect(chanceOfReaching({ ...charge, enough: 9 }, 9)).toBeCloseTo(1 - (26 / 36) ** 2, 9);
    expect(rollFully(scripted(1, 2, 4, 5), { ...charge, enough: 9 })).toEqual({
      total: 9,
      natural: 9,
      rerolledBy: 'Knack',
    });
  });

  it('falls as its distribution says', () => {
    const roll = damage(
      '2D3',
      { does: 'extra-die', roll: 'damage' },
      { does: 'reroll', roll: 'damage', which: 'ones' },
      { does: 'multiply', what: 'damage', by: 0.5 },
      { does: 'modify', what: 'damage', by: 'D3' },
      { does: 'modify', what: 'damage', by: -3 },
    );
    const dice = seededDice(1);
    const results = Array.from({ length: 5000 }, () => rollAmount(dice, roll));
    for (const [result, chance] of distributionOf(roll).entries())
      expect(Math.abs(results.filter((each) => each === result).length / 5000 - chance)).toBeLessThan(0.025);
  });
});

describe('a reading', () => {
  const english = { language: 'en', literal: (text) => text.replaceAll('*', '\\*') } as const;
  const french = { ...english, language: 'fr' } as const;
  const aura: Effect = {
    does: 'reroll',
    roll: 'hit',
    which: 'ones',
    to: { who: 'friends', within: 6, keywords: { any: [['Fen*', 'INFANTRY']] } },
  };
  const rending: Effect = {
    does: 'set',
    what: 'AP',
    value: '3',
    on: { roll: 'wound', least: 6 },
    when: [{ is: 'moved', not: true }],
  };

  it('says to whom, what and when, in both languages', () => {
    expect(readingOf([aura, rending], english)).toBe(
      'AP −3, on a roll to wound of 6 or more, if it stood still · friends (Fen\\* infantry) within 6″: may re-roll rolls to hit of 1',
    );
    expect(readingOf([aura], french)).toBe(
      'les amis (Fen\\* infanterie) à 6″\u00a0: relance les jets pour toucher de 1',
    );
  });

  it('has words of its own for every term', () => {
    const effects: Effect[] = [
      ...FIGURES.map((what) => ({ does: 'modify', what, by: 1 }) as const),
      ...PERMITS.map((what) => ({ does: 'permit', what }) as const),
      ...DEEDS.map((what) => ({ does: 'forbid', what }) as const),
      ...CIRCUMSTANCES.map((is): Effect => ({ does: 'one-use', when: [{ is }] })),
    ];
    for (const wording of [english, french])
      expect(new Set(effects.map((effect) => readingOf([effect], wording))).size).toBe(effects.length);
  });

  it('shows the player’s text as text, and recalls what is not played', () => {
    const partial = SPECIAL_RULE.parse({
      name: '*Knack*',
      text: 'One.\n# *Two*.',
      source: 'ability',
      effects: [rending],
      status: 'partial',
      unread: '*Two*.',
      phase: 'fight',
      readBy: 'us',
    });
    expect(ruleReading(partial, english)).toMatch(/stood still. Not played: “\\\*Two\\\*.”$/);
    expect(ruleLines([partial, partial], english)).toEqual([
      `🟡 **\\*Knack\\*** · ${ruleReading(partial, english)}\n-# One. # \\*Two\\*.`,
    ]);
    expect([toRecall([partial], ['fight']), toRecall([partial], ['movement'])]).toEqual([['*Knack*'], []]);
  });
});
