// The replay, the sandbox, a breach and the line, in Chromium.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { perform } from '../../src/host/match/play.ts';
import { decisionsOf, viewFor } from '../../src/host/match/queries.ts';
import { linkIn, openBoard, openSite } from '../support/board.ts';
import { DESKTOP, Driver, PHONE } from '../support/board-driver.ts';
import { seededDice } from '../support/chance.ts';
import { canBrowse } from '../support/chromium.ts';
import { siege } from '../support/siege.ts';

const ATTACK = { verb: 'attack', args: { from: 'centre', to: 'auvergne', dice: 3, until: 'once' } };

/** The computer takes so many decisions, for whoever has them. */
async function playOn(server, count) {
  const random = seededDice(1);
  await server.bot.host.change((await server.match()).id, null, (draft) => {
    const { match, module } = draft;
    for (let taken = 0; taken < count; taken++) {
      const [decision] = decisionsOf(match);
      const action = module.computerPlayer.choose(viewFor(match, decision.seat), decision, 'easy', random);
      perform(draft, decision.seat, action, 'autopilot');
    }
  });
  await server.settle();
}

const textOf = (driver, selector) => () => driver.page.locator(selector).innerText();

describe.runIf(canBrowse)('in a browser', () => {
  test.each([
    ['assymetrisk', PHONE],
    ['fleet', DESKTOP],
  ])('%s offers what was missed, once, and its slider goes through the whole game', async (game, screen) => {
    const { server, urls } = await openBoard(game, { people: game === 'fleet' ? 2 : 4 });
    await playOn(server, 24);
    const driver = await Driver.open(urls[0], screen);
    const { page } = driver;
    const visit = async (meanwhile) => {
      await page.goto('about:blank');
      await meanwhile?.();
      await page.goto(urls[0]);
      await driver.camera();
    };
    await page.waitForFunction(() => localStorage.length > 0);
    const steps = async () => (await (await fetch(`${urls[0]}/timeline`)).json()).versions.length;
    const seen = await steps();
    await visit(() => playOn(server, 3));
    const missed = (await steps()) - seen;
    expect(await textOf(driver, '.missed')()).toMatch(new RegExp(`^${missed} moves? since your last visit`));
    await driver.shoot(`missed-${game}`);
    expect(await driver.audit()).toEqual([]);
    const [offer, captions] = await Promise.all(
      ['.missed', '.captions'].map((each) => page.locator(each).boundingBox()),
    );
    expect(captions.y).toBeGreaterThan(offer.y + offer.height);
    await driver.press('catch-up');
    await page.locator('.study').waitFor();
    await page.locator('.study').waitFor({ state: 'detached' });
    await visit();

    await driver.press('tool', 'replay');
    await expect.poll(textOf(driver, '.about')).toMatch(/Move (\d+) of \1$/);
    expect(await driver.has('catch-up')).toBe(false);
    const present = await textOf(driver, '.headline')();
    await page.locator('[name=moment]').fill('0');
    await expect.poll(textOf(driver, '.headline')).not.toBe(present);
    await page.locator('[name=moment]').fill('17');
    await page.keyboard.press('ArrowRight');
    await driver.press('later');
    await expect.poll(textOf(driver, '.about')).toContain('Move 19 of');
    await driver.shoot(`replay-${game}`);
    expect(await driver.audit()).toEqual([]);
    await driver.press('leave');
    await expect.poll(textOf(driver, '.headline')).toBe(present);
  });

  test('the sandbox plays nothing, and its arrows reach a talk', async () => {
    const server = await openSite();
    const [, bruno, chloe] = await siege(server, { dms: true });
    await bruno.type('alliance talk', { with: 'Chloé' });
    const driver = await Driver.open(linkIn(await bruno.type('game play')), PHONE);
    const before = await server.match();
    await driver.press('tool', 'sandbox');
    await expect.poll(textOf(driver, '.about')).toContain('You move for');
    await driver.answer(ATTACK);
    await driver.shoot('sandbox');
    await driver.press('take-back');
    await driver.press('skip');
    expect(await driver.has('skip')).toBe(false);
    expect(await server.match()).toEqual(before);

    await driver.press('arrows');
    const takeBack = driver.button('take-back');
    for (const key of ['PageDown', 'Enter', 'PageDown', 'Enter']) await driver.page.keyboard.press(key);
    await driver.shoot('arrow-by-keys');
    await driver.press('take-back');
    // That took the arrow back, and not the skip.
    expect([await takeBack.getAttribute('aria-disabled'), await driver.has('skip')]).toEqual(['false', false]);
    const { left, top, right, bottom } = await driver.camera();
    const spot = (x, y) => [left + (right - left) * x, top + (bottom - top) * y];
    // A finger that leaves in motion is a fling, which the next tap would only stop.
    await driver.drag([spot(0.7, 0.5), spot(0.45, 0.35)], () => sleep(200));
    await driver.press('share');
    await driver.shoot('share');
    expect(await driver.audit()).toEqual([]);
    await driver.press('talk', 0);
    await expect.poll(textOf(driver, '.about')).toMatch(/Sent to.*Chloé/s);
    await server.settle();
    const picture = Buffer.from(server.guild.files.get(chloe.inbox.at(-1).attachments[0].id));
    if (process.env.ARBITRE_SHOTS) writeFileSync(`${process.env.ARBITRE_SHOTS}/sent.png`, picture);
    expect(PNG.sync.read(picture).data.includes(Buffer.from('35e0d0ff'.repeat(8), 'hex'))).toBe(true);
    await driver.press('leave');
    expect([await driver.serial(), (await server.match()).hash]).toEqual([before.players[1].serial, before.hash]);
  });

  test('a move against one’s word waits for a second tap', async () => {
    const server = await openSite();
    const [alice, bruno] = await siege(server, { dms: true });
    await alice.type('alliance talk', { with: 'Bruno' });
    await alice.taps(await alice.type('alliance pact'), 'No attack', 'Propose it');
    await bruno.tap(bruno.inbox.at(-1), 'Accept');
    const driver = await Driver.open(linkIn(await alice.type('game play')), PHONE);
    const { hash } = await server.match();
    if (await driver.has('verb', 'attack')) await driver.press('verb', 'attack');
    for (const field of ['from', 'to', 'until']) await driver.fill(field, ATTACK.args[field]);
    expect([await driver.panel(), (await server.match()).hash]).toEqual([
      expect.stringContaining('your word to Bruno'),
      hash,
    ]);
    await driver.shoot('breach');
    await driver.press('break-word');
    expect((await server.match()).pacts[0].status).toBe('betrayed');
  });

  test('a move made while the bot is away is played once when it is back, and a revoked page says what to do', async () => {
    const { server, players, urls } = await openBoard('assymetrisk', { people: 3 });
    const driver = await Driver.open(urls[0]);
    const { logged } = await server.match();
    await server.stopBot();
    await driver.page.getByRole('alert').getByText('Reconnecting').waitFor();
    await driver.button('player', 1).dblclick();
    await server.startBot();
    await driver.idle();
    expect((await server.match()).logged).toBe(logged + 1);

    await players[0].tap(await players[0].type('game play'), 'New link');
    await driver.page.getByText('This link does not open a board').waitFor();
    if (process.env.ARBITRE_SHOTS) await driver.page.screenshot({ path: `${process.env.ARBITRE_SHOTS}/no-entry.png` });
    expect(await driver.audit()).toEqual([]);
    expect(driver.errors.splice(0)).toEqual([expect.stringContaining('404')]);
  });
});
