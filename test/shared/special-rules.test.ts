import { describe, expect, test } from 'vitest';
import { samplesIn, shareApplied } from '../../bench/rules.ts';

const folder = process.env.ARBITRE_SHARED;

describe.runIf(folder)('other people’s special rules', () => {
  test('no fewer are applied than docs/special-rules.md says', async () => {
    const samples = await samplesIn(folder);
    const floors = [
      ['roster', 70, 98],
      ['catalogue', 36, 79],
    ];
    for (const [kind, abilities, weapons] of floors) {
      const part = samples.filter((sample) => sample.kind === kind);
      expect(shareApplied(part, 'ability'), `${kind} abilities`).toBeGreaterThanOrEqual(abilities);
      expect(shareApplied(part, 'weapon'), `${kind} weapons`).toBeGreaterThanOrEqual(weapons);
    }
  }, 300_000);
});
