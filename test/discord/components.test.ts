import fc from 'fast-check';
import { expect, test } from 'vitest';
import { button, buttonRows, select } from '../../src/discord/components.ts';
import { messageBody } from '../../src/local/stand-in/limits.ts';

const text = fc.oneof(
  fc.constantFrom('', ' ', '\u200b', 'twin', '🔵'.repeat(90), `${' '.repeat(120)}late`),
  fc.string({ minLength: 1 }),
);
const option = fc.record({ label: text, value: text, hint: text, chosen: fc.boolean() });
const options = fc.array(option, { maxLength: 80, size: 'max' });
const count = fc.integer({ min: 0, max: 40 });

test('Discord takes a button and a select, whatever is put in them', () => {
  const isTaken = fc.property(text, text, options, count, count, (label, argument, listed, most, least) => {
    const components = [
      ...buttonRows(button(label, ['do', argument])),
      ...select(label, ['pick', argument], listed, most, least),
    ];
    expect(messageBody.safeParse({ components }).error).toBeUndefined();
  });
  fc.assert(isTaken, { seed: 1, numRuns: 200 });
});

test('a select keeps the first of two options with one value', () => {
  const listed = ['a', 'a', 'b'].map((value, at) => ({ label: `Spot ${at}`, value }));
  const [menu] = select('Where to?', ['pick'], listed)[0].components;
  expect(menu.options.map(({ label }) => label)).toEqual(['Spot 0', 'Spot 2']);
});

test('a button whose address is too long cannot be pressed', () => {
  expect(button('Go', ['do', 'x'.repeat(97)]).disabled).toBeUndefined();
  expect(button('Go', ['do', 'x'.repeat(98)]).disabled).toBe(true);
});
