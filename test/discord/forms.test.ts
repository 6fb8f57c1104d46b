import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { button, buttonRows } from '../../src/discord/components.ts';
import { formBody, formText, selectInput, textInput } from '../../src/discord/forms.ts';
import { ROUTES } from '../../src/discord/routes/index.ts';
import { formBody as accepted } from '../../src/local/stand-in/forms.ts';
import { openServer } from '../support/server.ts';

const colours = ['Red', 'Green', 'Blue'].map((label) => ({ label, value: label[0], chosen: label === 'Green' }));
const form = {
  title: 'Banner',
  address: ['painted', 7],
  parts: [
    formText('**Paint** it'),
    textInput({ id: 'motto', label: 'Motto', longest: 20 }),
    selectInput({ id: 'colours', label: 'Colours', options: colours, most: 2 }),
  ],
};

/** A private panel with one button, which opens the form after `delay`. */
async function panelWithForm(delay = 0) {
  const server = await openServer();
  const play = ROUTES.get('play');
  onTestFinished(() => void ROUTES.set('play', play));
  ROUTES.set('play', (exchange) => exchange.show({ lines: ['Panel'], rows: buttonRows(button('Paint', ['paint'])) }));
  ROUTES.set('paint', (exchange) => sleep(delay).then(() => exchange.form(form)));
  ROUTES.set('painted', (exchange, args) =>
    exchange.show({ lines: [`${args} ${exchange.answers.text('motto')} ${exchange.answers.chosen('colours')}`] }),
  );
  const [alice] = await server.begin(3);
  return { alice, panel: await alice.tap(server.lastBoard(), 'Play') };
}

test('a form brings its answers to its route, and replaces the panel that opened it', async () => {
  const { alice, panel } = await panelWithForm();
  const opened = await alice.tap(panel, 'Paint');
  expect(await alice.submit(opened, { motto: ' Onward ' })).toMatchObject({ id: panel.id, content: '7 Onward G' });
  expect((await alice.submit(opened, { motto: 'x', colours: ['Red', 'B'] })).content).toBe('7 x R,B');
  expect(() => alice.submit(opened, {})).toThrow('Motto');
  expect(() => alice.submit(opened, { motto: 'x', colours: ['R', 'G', 'B'] })).toThrow('Colours');
});

test('a form that comes too late waits behind a button', async () => {
  const { alice, panel } = await panelWithForm(1600);
  const offer = await alice.tap(panel, 'Paint');
  expect(offer.content).toBe('Your form is ready.');
  expect((await alice.submit(await alice.tap(offer, 'Banner'), { motto: 'Late' })).content).toBe('7 Late G');
});

test('whatever is put in a form fits Discord, and the stand-in refuses what does not', () => {
  const long = 'word '.repeat(1000);
  const options = Array.from({ length: 40 }, (_, index) => ({ label: long, hint: long, value: `${index}` }));
  const parts = [
    formText(long),
    textInput({ id: 'a', label: long, hint: long, value: long, example: long }),
    selectInput({ id: 'b', label: long, options, most: 40, isOptional: true }),
  ];
  const body = formBody({ title: long, address: ['x'], parts });
  expect(accepted.safeParse(body).error).toBeUndefined();
  const [text, input, menu] = body.components;
  const faults = [
    { title: long },
    { components: [] },
    { components: Array(6).fill(text) },
    { components: [input, input] },
    { components: [{ ...input, label: 'x'.repeat(46) }] },
    { components: [{ ...menu, component: { ...menu.component, required: true } }] },
    { components: [{ ...menu, component: { ...menu.component, disabled: true } }] },
  ];
  for (const fault of faults) expect(accepted.safeParse({ ...body, ...fault }).success).toBe(false);
});
