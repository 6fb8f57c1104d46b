import { expect, test } from 'vitest';
import { fleet } from '../../src/games/fleet/index.ts';
import { planner } from '../../src/games/fleet/orders/planner.ts';
import { phrases } from '../../src/games/fleet/words/phrases.ts';
import { battle, ours, theirs } from './battle.ts';

test('in French, a roll is kept apart from its bonus, and mean damage has one decimal', () => {
  const say = phrases.in('fr');
  const shot = { piece: 'A', target: 'B', word: 'laser', roll: 8, bonus: 4, defence: 17 };
  expect(say('story.miss', shot)).toBe('A rate B (laser, 8+4 contre 17).');
  expect(say('story.hit', { ...shot, damage: 1 })).toContain('**1** dégât (laser, 8+4');
  expect(say('remark.shot', { target: 'B', chance: 0.64, damage: 2.16 })).toMatch(/64\s%, 2,2 dégâts/);
});

test('a group order’s preview goes on past an enemy fighter that must give way', () => {
  const bench = battle([ours(1, [30, 100]), ours(2, [90, 100]), theirs(4, [30, 88]), theirs(1, [60, 10])]);
  const order = { verb: 'group', args: { from: 'all', how: 'ahead' } };
  const { ghosts } = planner.sketch(fleet.rules.view(bench.state, 0), order);
  expect(ghosts.map(({ tag }) => tag)).toEqual([1, 2]);
  expect(bench.act(0, order.verb, order.args).table.agenda[0].name).toBe('push');
});
