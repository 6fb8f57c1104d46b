import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chancesOfRoll, oddsOf } from '../../src/games/assymetrisk/odds.ts';
import { seededDice } from '../support/chance.ts';
import { plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

test('one roll has the chances known for Risk', () => {
  expect(chancesOfRoll(1, 1).map((chance) => Math.round(chance * 36))).toEqual([21, 15]);
  expect(chancesOfRoll(3, 2).map((chance) => Math.round(chance * 7776))).toEqual([2275, 2611, 2890]);
});

test.each([
  [5, [4]],
  [2, [3]],
  [6, [3, 2]],
  [9, [4, 4, 1]],
])('%i against %j agrees with battles fought out', (attackers, defenders) => {
  const dice = seededDice(attackers);
  const throwDice = (count) => Array.from({ length: count }, () => dice.roll(6)).sort((a, b) => b - a);
  const total = (counts) => counts.reduce((sum, count) => sum + count, 0);
  const seen = { wipeOut: 0, infiltration: 0, attackerLosses: 0, defenderLosses: 0 };
  const battles = 40_000;
  for (let battle = 0; battle < battles; battle++) {
    let [own, theirs, admitted] = [attackers, defenders, false];
    while (own > 0 && total(theirs) > 0) {
      const [attack, defence] = [throwDice(Math.min(3, own)), throwDice(Math.min(2, total(theirs)))];
      const duels = defence.slice(0, attack.length).map((die, rank) => attack[rank] > die);
      const won = duels.filter(Boolean).length;
      own -= duels.length - won;
      theirs = theirs.map((count) => Math.max(0, count - won));
      const ahead = total(defenders) - total(theirs) >= attackers - own;
      admitted ||= total(theirs) === 0 || (ahead && duels.length - won < attack.length);
    }
    seen.wipeOut += (total(theirs) === 0) / battles;
    seen.infiltration += admitted / battles;
    seen.attackerLosses += (attackers - own) / battles;
    seen.defenderLosses += (total(defenders) - total(theirs)) / battles;
  }
  const exact = oddsOf({ attackers, defenders });
  for (const key of ['wipeOut', 'infiltration']) expect(Math.abs(exact[key] - seen[key])).toBeLessThan(0.008);
  for (const key of ['attackerLosses', 'defenderLosses']) expect(Math.abs(exact[key] - seen[key])).toBeLessThan(0.04);
});

test('/odds answers anywhere, for allies too, and refuses what is out of bounds', async () => {
  const {
    members: [alice],
  } = await openServer();
  const ask = async (options) => plain(await alice.type('odds', options));
  expect(await ask({ attackers: 1, defenders: 1 })).toContain('wipe out 41.7%');
  expect(await ask({ attackers: 1000, defenders: 1000 })).toContain('wipe out 99.9%');
  expect(await ask({ attackers: 5, defenders: 3, allies: ' 2 et 1' })).toMatch(
    /5 against 6 allies who agree.*\n🎯 If they do not agree/,
  );
  for (const wrong of [{ attackers: 0 }, { defenders: 2001 }, { allies: 'two' }]) {
    expect(await ask({ attackers: 1, defenders: 1, ...wrong })).toContain('from 1 to 2000');
  }
});

test('the attack panel gives the odds of the attack being aimed', async () => {
  const [alice] = await siege(await openServer());
  const panel = await alice.taps(await alice.type('game play'), 'Centre', 'Burgundy');
  expect(plain(panel)).toMatch(
    /39 against 40 allies who agree: wipe out 6\d\.\d%.*\n🎯 If they do not agree: wipe out 9\d/,
  );
});

describe.runIf(process.env.ARBITRE_SHARED)('the published table', () => {
  test('every cell matches', () => {
    const text = readFileSync(`${process.env.ARBITRE_SHARED}/boards/odds.tsv`, 'utf8');
    const rows = text
      .split('\n')
      .filter((line) => /^\d/.test(line))
      .map((line) => line.split('\t'));
    expect(rows).toHaveLength(10);
    for (const [attackers, ...cells] of rows) {
      const exact = cells.map((_, at) =>
        oddsOf({ attackers: Number(attackers), defenders: [at + 1] }).wipeOut.toFixed(3),
      );
      expect(exact).toEqual(cells);
    }
  });
});
