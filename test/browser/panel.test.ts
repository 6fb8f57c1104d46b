import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { openBoard } from '../support/board.ts';
import { DESKTOP, Driver } from '../support/board-driver.ts';
import { canBrowse } from '../support/chromium.ts';

/** Runs in the page. Returns the names of the controls that it used. */
async function pressAtRandom() {
  const SKIPPED = ['undo', 'type', 'always', 'delegate'];
  const DETOURS = ['back', 'cancel', 'nudge', 'clear-plan', 'remove'];
  const pick = (items) => items[Math.floor(Math.random() * items.length)];
  const rendered = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  // Drawing each position would take most of the time, and other tests draw.
  window.requestAnimationFrame = () => 0;
  const used = new Set();
  const play = document.querySelector('.play');
  for (let presses = 0; play.querySelector('.call.own, .trail'); presses++) {
    const controls = [...play.querySelectorAll('button[name], select')].filter(({ name }) => !SKIPPED.includes(name));
    const onward = controls.filter(({ name }) => !DETOURS.includes(name));
    const control = pick(onward.length > 0 && Math.random() < 0.9 ? onward : controls);
    if (!control || presses > 5000 || /undefined|NaN|\*\*|\[object/.test(play.textContent))
      throw new Error(play.textContent);
    used.add(control.name);
    if (control.form) {
      control.value = pick([...control.options].slice(1)).value;
      control.dispatchEvent(new Event('change'));
      await rendered();
      control.form.requestSubmit();
    } else control.click();
    await rendered();
    await rendered();
  }
  return [...used];
}

// In the sandbox, one page answers for every seat.
test.runIf(canBrowse).each(GAMES.map(({ rules }) => rules.id))(
  'random presses on the panel alone finish %s',
  async (game) => {
    const many = game === 'assymetrisk' && { people: 4, options: { 'round-limit': '10' } };
    const { urls } = await openBoard(game, many || {});
    const driver = await Driver.open(urls[0], DESKTOP);
    await driver.page.evaluate(() => {
      let seed = 1;
      Math.random = () => {
        seed = (seed * 48_271) % 2_147_483_647;
        return seed / 2_147_483_647;
      };
    });
    await driver.press('tool', 'sandbox');
    expect(await driver.page.evaluate(pressAtRandom)).toContain('verb');
    expect(await driver.panel()).toContain('The game is over');
  },
);
