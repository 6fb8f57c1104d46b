// Each table game played to its end on the live board, with forces cut down to a few pieces.
import { describe, expect, test } from 'vitest';
import { fill } from '../../src/engine/decision.ts';
import { best } from '../../src/engine/lists.ts';
import { planner as ambush } from '../../src/games/ambush/orders/previews.ts';
import { planner as breakthrough } from '../../src/games/breakthrough/orders/previews.ts';
import { planner as fleet } from '../../src/games/fleet/orders/planner.ts';
import { centreOf, distance, leastGap } from '../../src/tabletop/point.ts';
import { openBoard } from '../support/board.ts';
import { Driver, PHONE, playToEnd, SCREENS } from '../support/board-driver.ts';
import { Field } from '../support/breakthrough.ts';
import { canBrowse } from '../support/chromium.ts';

const PLACING = ['deploy', 'move', 'objective'];
const ATTACKS = ['fire', 'charge'];

/** Beyond the first few of its seat. */
const isSpare = (all, piece, kept) => all.filter(({ seat }) => seat === piece.seat).indexOf(piece) >= kept;

const GAMES = {
  fleet: {
    planner: fleet,
    options: () => ({ points: '100', terrain: 'open' }),
    cut: () => ({ turnLimit: 3 }),
  },
  ambush: {
    planner: ambush,
    options: () => ({}),
    cut: ({ models }) => ({
      turnLimit: 4,
      models: models.filter((model) => !isSpare(models, model, 3)).map((model, at) => ({ ...model, tag: at + 1 })),
    }),
  },
  breakthrough: {
    planner: breakthrough,
    // One screen sets the objectives down, and the other attacks them.
    options: ({ hasTouch }) => ({ attacker: hasTouch ? 'seat-2' : 'seat-1', 'command-points': '0' }),
    cut({ units }) {
      const squads = units.filter(({ models }) => models.length > 1);
      const isKept = (unit) =>
        unit.status !== 'reserve' || unit.logistics || (squads.includes(unit) && !isSpare(squads, unit, 2));
      return { units: units.map((unit) => (isKept(unit) ? unit : { ...unit, status: 'destroyed', models: [] })) };
    },
  },
};

/** Plays the first piece of each phase by a gesture, and leaves the rest to the panel's orders for all. */
class Player {
  gestures = new Set();
  phases = new Set();

  constructor(server, matchId, driver, game) {
    Object.assign(this, { server, matchId, driver, game, planner: GAMES[game].planner });
  }

  async play({ action, view, decision }) {
    const phase = `${view.table.round} ${decision.kind}`;
    const offer = decision.offers.find(({ verb }) => [...PLACING, ...ATTACKS].includes(verb));
    const wanted = offer && fill(offer, (values) => values.find((value) => value !== 'all') ?? values[0]);
    if (wanted?.verb === 'move') wanted.args.to = this.boldest(view, wanted.args) ?? wanted.args.to;
    const isFirst = !this.phases.has(phase);
    this.phases.add(phase);
    if (wanted && isFirst && (await this.byHand(view, wanted))) return;
    const group = decision.offers.find(({ verb, fields }) => verb === 'group' && fields.length === 2);
    const march = group && fill(group, (values) => values.find((value) => value === 'close') ?? values[0]);
    await this.driver.answer(march ?? (decision.stint ? decision.fallback : action));
  }

  /** The proposal that ends nearest to an enemy, so that it comes to a fight. */
  boldest(view, args) {
    const foes = this.planner.tokens(view).filter(({ seat, onTable }) => onTable && seat === 1);
    const proposals = this.planner.proposals(view, 'move', args) ?? [];
    return best(proposals, ({ at }) => -leastGap({ at, radius: 0 }, foes))[0]?.value;
  }

  /** In a crowd the gesture may take hold of a neighbour, and come to nothing. */
  async byHand(view, wanted) {
    const { driver, planner } = this;
    const { verb, args } = wanted;
    const tokenOf = (tag, seen = view) => planner.tokens(seen).find((token) => token.tag === tag);
    const piece = tokenOf(args.from);
    const isPlacing = PLACING.includes(verb);
    const ghosts = isPlacing ? planner.sketch(view, wanted).ghosts : [tokenOf(args.to)];
    if (!ghosts?.length) return false;
    const to = verb === 'deploy' ? ghosts[0].at : centreOf(ghosts.map(({ at }) => at));
    const serial = await driver.serial();
    const name = `${this.game}-${verb}-${view.table.round}`;
    await driver.press('tool', 'whole');
    await driver.zoom(piece?.onTable ? centreOf([piece.at, to]) : to, 1.6);
    if (piece?.onTable) await driver.drag([piece.at, to], () => driver.shoot(name));
    else await driver.tap(to);
    await driver.shoot(`${name}-done`);
    const confirm = (await driver.has('confirm-plan')) ? 'confirm-plan' : 'confirm';
    if (await driver.has(confirm)) await driver.press(confirm);
    if ((await driver.serial()) === serial) return false;
    const entries = await this.server.bot.host.store.matches.entries(this.matchId, 0, 1000);
    const played = entries.findLast(({ seat, action }) => seat === 0 && action?.verb === verb)?.action.args;
    const isThere = isPlacing ? distance(String(played?.to).split(' ').map(Number), to) < 2 : played?.to === args.to;
    if (isThere) this.gestures.add(ATTACKS.includes(verb) ? 'attack' : verb);
    return true;
  }
}

describe.skipIf(!canBrowse).each(SCREENS)('%s', (_, screen) => {
  test.for(Object.keys(GAMES))('%s is played to its end', async (game) => {
    const { options, cut } = GAMES[game];
    const { server, urls } = await openBoard(game, { people: 1, computers: 1, options: options(screen) });
    await server.arrange((state) => ({ ...state, table: { ...state.table, ...cut(state.table) } }));
    const driver = await Driver.open(urls[0], screen);
    await driver.shoot(`${game}-opening`);
    const player = new Player(server, (await server.match()).id, driver, game);
    await playToEnd(server, driver, (turn) => player.play(turn));
    expect([...player.gestures]).toEqual(expect.arrayContaining(['deploy', 'move', 'attack']));
    expect(await driver.audit()).toEqual([]);
  });
});

test.skipIf(!canBrowse)('a unit is placed model by model, and its move is animated', async () => {
  const { server, urls } = await openBoard('breakthrough');
  const { table } = new Field().add(0, [20, 20], { count: 3 }).add(0, [5, 5]).add(1, [40, 24]).phase('movement');
  await server.arrange((state) => ({ ...state, table: { ...table, sitters: '1:0' } }));
  const driver = await Driver.open(urls[0], { ...PHONE, reducedMotion: 'no-preference' });
  await driver.tap([20, 21.2]);
  await driver.press('tool', 'models');
  await driver.zoom([21, 21], 2);
  await driver.drag([
    [20, 20],
    [24, 19],
  ]);
  expect(await driver.caption()).toMatch(/out of coherency/);
  // The unit stays in hand through a restart.
  await server.stopBot();
  await driver.page.getByRole('alert').waitFor();
  await server.startBot();
  await driver.page.getByRole('alert').waitFor({ state: 'detached' });
  await driver.tap([23, 21]);
  await driver.tap([23.5, 23]);
  await driver.shoot('model-by-model');
  await driver.page.evaluate(() => {
    const layer = [...document.querySelectorAll('.surface canvas')].at(-1);
    globalThis.sights = new Set();
    const look = () => {
      sights.add(layer.toDataURL());
      requestAnimationFrame(look);
    };
    look();
  });
  await driver.press('confirm-plan');
  const { models } = (await server.match()).state.table.units[0];
  const misses = [
    [24, 19],
    [23, 21],
    [23.5, 23],
  ].map((post, at) => distance(post, models[at].at));
  expect(Math.max(...misses)).toBeLessThan(0.2);
  // The ghosts, the unit on its way, and the table at rest.
  await expect.poll(() => driver.page.evaluate('sights.size')).toBeGreaterThanOrEqual(3);
});
