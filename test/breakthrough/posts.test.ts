// A unit placed model by model.
import { expect, test } from 'vitest';
import { isOffered } from '../../src/engine/decision.ts';
import { readDestination, readPosts } from '../../src/tabletop/notation.ts';
import { rectangle } from '../../src/tabletop/outline.ts';
import { Field } from '../support/breakthrough.ts';

const trio = () => new Field().add(0, [20, 24], { count: 3 });
const standing = (field) => field.unit(1).models.map(({ at }) => at);

test('posts are told apart from every other place', () => {
  expect(readPosts('1.5 2/3 4.256')).toEqual([
    [1.5, 2],
    [3, 4.26],
  ]);
  for (const text of ['1 2', '1 2/', '1 2/K3', 'north 2/3 4', undefined]) expect(readPosts(text)).toBeUndefined();
  expect(readDestination('1 2/3 4', { width: 72, height: 48, square: 6 })).toBeUndefined();
});

test('BR-29 each model moves to its own post', () => {
  const field = trio().add(1, [40, 24]).phase('movement');
  const args = { from: 1, to: '25 22/23 24/20 26.4', how: 'ranks' };
  expect(field.refusal(0, 'move', args)).toBe('BR-29 1 Unit would be out of coherency by 0.8″.');
  const legal = { ...args, to: '23.5 22.5/22 24.5/20 26.4' };
  expect(isOffered(field.module.rules.decisions(field.state)[0], { verb: 'move', args: legal })).toBe(true);
  expect(standing(field.act(0, 'move', legal))).toEqual(readPosts(legal.to));
});

test.for([
  ['26.5 24/25 25/24 26', /Too far/],
  ['22 24/22.5 24/22 26', /overlap/],
  ['22 24/22 25.5', /needs 3 places/],
  ['20 24/20 25.2/20 28.5', /Too close/],
  ['17 24/18.6 25.2/20 26.4', /terrain/],
  ['15 24/14.8 25.2/15 26.4', /way round/],
])('BR-29 a unit is refused the posts %s', ([to, reason]) => {
  const field = trio()
    .add(1, [20, 30])
    .scenery('house', rectangle(16, 20, 18, 28), 3);
  expect(field.phase('movement').refusal(0, 'move', { from: 1, to })).toMatch(reason);
});

test('BR-9 each model arrives at its own post, within the zone', () => {
  const field = new Field().add(0, null, { count: 3 }).add(1, [40, 24]).phase('deploy');
  field.side(0).places = 1;
  expect(field.refusal(0, 'deploy', { from: 1, to: '9 20/11 20/13 20' })).toMatch(/BR-9/);
  expect(standing(field.act(0, 'deploy', { from: 1, to: '7 20/9 20/11 21' }))).toEqual(readPosts('7 20/9 20/11 21'));
});

test('BR-31 each charger goes to its own post, and one must arrive', () => {
  const field = trio().add(1, [26, 24], { weapons: [] }).asking('closing').phase('charges');
  field.act(0, 'charge', { from: 1, to: 2 }, [3, 3]);
  expect(field.refusal(0, 'move', { from: 1, to: '22 24/22 25.2/22 26.4' })).toMatch(/BR-31/);
  expect(field.refusal(0, 'move', { from: 1, to: '24.9 24/23 25.2/19 26.4' })).toMatch(/BR-31/);
  const to = '24.9 24/24 25.2/22 26.4';
  expect(standing(field.act(0, 'move', { from: 1, to }, ['…']))).toEqual(readPosts(to));
});

test.for(['en', 'fr'])('an order with posts is spelt as it can be typed, in %s', (language) => {
  const { module, state } = trio().phase('movement');
  const narrator = module.narrator(module.rules.view(state, 0), {
    language,
    player: String,
    emblem: String,
    literal: String,
  });
  const order = { verb: 'move', args: { from: 1, to: '23.5 22.5/22 24.5/20 26.4' } };
  expect(narrator.readOrders(narrator.spellOrder(order))).toEqual({ ok: true, value: [order] });
});
