import { expect, test } from 'vitest';
import { ruleReader } from '../../src/tabletop/effects/reading/read.ts';

test('reads a rule', () => {
  const read = ruleReader({ rules: [], keywords: [], plays: () => true });
  const bearer = { holder: 'unit', names: [], keywords: [], gear: [] } as const;
  const { effects } = read({ name: 'Charm', text: '5+ invulnerable save', source: 'ability' }, bearer);
  expect(effects).toEqual([{ does: 'set', what: 'invulnerable', value: '5' }]);
});
