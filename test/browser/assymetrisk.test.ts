import { describe, expect, test } from 'vitest';
import { atlasOf } from '../../src/games/assymetrisk/atlas.ts';
import { linkIn, openBoard, openSite } from '../support/board.ts';
import { Driver, PHONE, playToEnd, SCREENS } from '../support/board-driver.ts';
import { canBrowse } from '../support/chromium.ts';
import { siege } from '../support/siege.ts';

const at = (territory) => atlasOf('france').territories.find(({ id }) => id === territory).anchor;

/** Whatever names a territory is done on the map. */
async function gesture(driver, { action, view }) {
  const { verb, args } = action;
  const serial = await driver.serial();
  if (verb === 'reinforce' || verb === 'place') {
    const isAll = args.count === view.phase.reserve;
    await driver.press('tool', isAll ? 'handful-Infinity' : 'handful-1');
    for (let taps = isAll ? 1 : args.count; taps > 0; taps--) await driver.tap(at(args.to));
    return driver.press('confirm-plan');
  }
  if (verb === 'attack' && args.from === args.to) {
    await driver.tap(at(args.from));
    await driver.tap(at(args.to));
  } else if (verb === 'attack' || verb === 'move') {
    await driver.drag([at(args.from), at(args.to)]);
    if (verb === 'move' && (await driver.has('tool', 'instead'))) await driver.press('tool', 'instead');
  } else if (args.territory) await driver.tap(at(args.territory));
  if ((await driver.serial()) === serial) await driver.answer(action);
}

describe.runIf(canBrowse)('ASSYMETRISK on the live board', () => {
  test.each(SCREENS)('a game is played to its end %s', async (_, screen) => {
    const options = { preset: 'balanced', secession: 'territories-3' };
    const { server, urls } = await openBoard('assymetrisk', { people: 1, computers: 2, options });
    await server.arrange((state) => ({ ...state, rules: { ...state.rules, roundLimit: 3 } }));
    const driver = await Driver.open(urls[0], screen);
    const meant = [];
    const match = await playToEnd(server, driver, (turn) => {
      meant.push(turn.action);
      return gesture(driver, turn);
    });
    const entries = await server.bot.host.store.matches.entries(match.id, 0, match.logged);
    const played = entries.filter(({ seat }) => seat === 0).map(({ action }) => action);
    expect(played).toEqual(expect.arrayContaining(meant));
    expect(meant[0].verb).toBe('vote');
    expect(await driver.audit()).toEqual([]);
  });

  test('lines say why they are illegal, cards are traded, and defenders answer on their own boards', async () => {
    const server = await openSite();
    const hand = [{ arm: 'cannon' }, { arm: 'cannon' }, { arm: 'cannon' }];
    const players = await siege(server, { state: { hands: [hand, [], [], []] } });
    const open = async (seat, screen, beside?) =>
      Driver.open(linkIn(await players[seat].type('game play')), screen, beside);
    const regiments = async (territory) => (await server.match()).state.regiments[territory];
    const alice = await open(0, { ...PHONE, reducedMotion: 'no-preference' });

    await alice.answer({ verb: 'trade', args: { set: 'cannon' } });
    await alice.tap(at('alsace'));
    expect(await alice.caption()).toMatch(/no regiment in Alsace/);
    await alice.press('tool', 'handful-5');
    await alice.tap(at('centre'));
    await alice.press('tool', 'handful--1');
    await alice.tap(at('centre'));
    expect(await alice.caption()).toBe('4 left to place');
    await alice.press('tool', 'handful-Infinity');
    await alice.tap(at('centre'));
    expect(await regiments('centre')).toEqual([40, 0, 0, 0]);
    await alice.press('confirm-plan');
    expect(await regiments('centre')).toEqual([48, 0, 0, 0]);

    await alice.drag([at('centre'), at('alsace')]);
    expect(await alice.caption()).toMatch(/Alsace/);
    expect(await alice.page.locator('.caption.refusal').count()).toBe(1);
    await alice.drag([at('centre'), at('burgundy')]);
    expect(await alice.panel()).toMatch(/47 against 40 allies who agree: wipe out \d/);
    await alice.press('until', 'once');

    const bruno = await open(1, PHONE, alice);
    await bruno.answer({ verb: 'ally', args: { with: '2' } });
    const chloe = await open(2, PHONE, alice);
    await chloe.answer({ verb: 'ally', args: { with: '1' } });
    await expect.poll(() => alice.page.locator('.die').count()).toBe(5);
    await alice.shoot('dice');
    const [, own, ally] = await regiments('burgundy');
    const { phase } = (await server.match()).state;
    expect((await regiments('centre'))[0] + own + ally - (phase.count ?? 0)).toBe(86);
  });
});
