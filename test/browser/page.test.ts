// What every game's live board has.
import { describe, expect, test } from 'vitest';
import { atlasOf } from '../../src/games/assymetrisk/atlas.ts';
import { linkIn, openSite } from '../support/board.ts';
import { DESKTOP, Driver, PHONE, SCREENS } from '../support/board-driver.ts';
import { canBrowse } from '../support/chromium.ts';
import { siege } from '../support/siege.ts';

const at = (territory) => atlasOf('france').territories.find(({ id }) => id === territory).anchor;
const SEA = [150, 1000];
const RESERVE = { phase: { name: 'reinforcement', reserve: 9 } };

async function seated(screen, state = {}) {
  const server = await openSite();
  const [alice] = await siege(server, { state });
  const url = linkIn(await alice.type('game play'));
  const centre = async () => (await server.match()).state.regiments.centre[0];
  return { server, url, centre, driver: await Driver.open(url, screen) };
}

describe.runIf(canBrowse)('the live board’s page', () => {
  test.each(SCREENS)('the camera moves, and axe-core finds nothing serious in either theme, %s', async (_, screen) => {
    const { driver } = await seated({ ...screen, deviceScaleFactor: 2 });
    const { page } = driver;
    const whole = await driver.camera();
    const [before] = await driver.pixels([at('centre')]);
    await driver.zoom(at('centre'), 3);
    const [after] = await driver.pixels([at('centre')]);
    expect((await driver.camera()).scale / whole.scale).toBeCloseTo(3, 1);
    expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(4);
    const still = page.locator('.surface canvas').nth(1);
    expect(await still.evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width)).toBe(2);

    const { left } = await driver.camera();
    const [x, y] = at('burgundy');
    await driver.drag([
      [x, y],
      [x - 100, y],
    ]);
    expect((await driver.camera()).left - left).toBeCloseTo(100, -1);
    await driver.press('tool', 'whole');
    const [sea] = await driver.pixels([SEA]);
    await page.mouse.dblclick(sea.x, sea.y);
    expect((await driver.camera()).scale / whole.scale).toBeCloseTo(2);

    for (const tab of ['players', 'text']) {
      await driver.press('tab', tab);
      expect(await driver.audit()).toEqual([]);
      await driver.press('theme');
    }
    await driver.press('thing', 'centre');
    await driver.press('thing', 'burgundy');
    expect(await driver.panel()).toContain('Attack › Centre › Burgundy');
    for (const theme of ['light', 'dark']) {
      expect(await page.locator('html').getAttribute('data-theme')).toBe(theme);
      expect(await driver.audit()).toEqual([]);
      await driver.press('theme');
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(screen.viewport.width);
  });

  test('an attack is made by keyboard alone, in French, and names stay text', async () => {
    const { server, driver } = await seated({ ...DESKTOP, locale: 'fr-FR' });
    const { page } = driver;
    const name = '**<img src=x>** · `b`';
    await server.bot.host.change((await server.match()).id, null, ({ match }) => {
      match.players[1].name = name;
    });
    await page.reload();
    await driver.camera();
    expect(await page.locator('.standings strong').nth(1).innerText()).toBe(`\u00a0${name}`);
    expect(await page.locator('img, code').count()).toBe(0);

    const pressUntil = async (key, isThere) => {
      for (let presses = 0; !(await isThere()); presses++) {
        expect(presses).toBeLessThan(30);
        await page.keyboard.press(key);
      }
    };
    const hasFocus = (selector) => () => page.evaluate((wanted) => document.activeElement.matches(wanted), selector);
    await pressUntil('Tab', hasFocus('.surface'));
    await pressUntil('PageDown', async () => (await driver.caption()).startsWith('Centre'));
    await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowRight');
    expect(await driver.caption()).toMatch(/^Bourgogne/);
    await page.keyboard.press('Enter');
    await pressUntil('Tab', hasFocus('[name="until"]'));
    await page.keyboard.press('Enter');
    await driver.idle();
    expect((await server.match()).state.turn.battle).toMatchObject({ from: 'centre', to: 'burgundy' });
    expect(await hasFocus('.play')()).toBe(true);
    expect(await page.locator('[aria-live]').innerText()).toContain(name);

    await driver.press('language');
    expect(await page.locator('html').getAttribute('lang')).toBe('en');
    expect(await driver.panel()).toMatch(/Burgundy/);
  });

  test('orders are typed, survive a reload, are played once by two tabs, and can be undone', async () => {
    const { server, driver, centre, url } = await seated(PHONE, RESERVE);
    const { page } = driver;
    const type = async (text) => {
      if (await driver.has('type')) await driver.press('type');
      await page.locator('textarea').fill(text);
      await driver.use(page.locator('.orders [type="submit"]'));
    };
    await type('2 Centre; frobnicate');
    expect(await page.locator('.warning').innerText()).toContain('frobnicate');
    await type('2 Centre; 1 Alsace');
    expect(await page.locator('.plan .wrong').innerText()).toMatch(/Alsace.*AS-11/s);
    expect(await driver.has('confirm-plan')).toBe(false);
    await driver.use(page.locator('.plan .wrong button'));

    await page.reload();
    const twin = await page.context().newPage();
    await twin.goto(url);
    await twin.locator('.plan').waitFor();
    await page.bringToFront();
    await driver.press('confirm-plan');
    await twin.locator('.plan').waitFor({ state: 'detached' });
    expect(await centre()).toBe(42);

    await driver.press('undo');
    expect(await centre()).toBe(40);
    await type('if I have at least 50 in Centre, 3 Centre; otherwise 1 Centre');
    await driver.press('confirm-plan');
    expect(await centre()).toBe(41);
    await driver.press('undo');
    await driver.fill('shortcut', 0);
    expect(await centre()).toBe(49);

    // The second half of a double tap lands on whatever has taken the button's place.
    await driver.button('undo').evaluate((button) => button.dispatchEvent(new MouseEvent('click', { detail: 2 })));
    await driver.idle();
    expect(await centre()).toBe(49);

    await server.stopBot();
    await page.locator('.trouble').waitFor();
    await driver.button('undo').tap();
    await server.startBot();
    await driver.idle();
    expect(await centre()).toBe(40);
  });
});
