import { expect, test } from 'vitest';
import { countRound } from '../../bench/taps-table.ts';
import { onStage, optionsOf } from '../../bench/thumb.ts';
import { decisionFor } from '../../src/host/match/queries.ts';
import { controlsOf, labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';

/** The attacker of an ambush, about to move. */
async function marching(server) {
  const players = await server.begin(2, { game: 'ambush' });
  for (let step = 0; step < 30; step++) {
    const match = await server.match();
    if (decisionFor(match, 1)?.kind === 'movement') return players[1];
    const seat = decisionFor(match, 0) ? 0 : 1;
    const { fallback } = decisionFor(match, seat);
    await players[seat].type(
      fallback.verb,
      Object.fromEntries(Object.entries(fallback.args).map(([k, v]) => [k, `${v}`])),
    );
  }
  throw new Error('The attacker never moved');
}

const modelsOf = async (server) => (await server.match()).state.table.models.filter(({ seat }) => seat === 1);
const menu = (panel, route) => controlsOf(panel).find(({ custom_id }) => custom_id.startsWith(`${route}|`));

test('pieces are placed one after another, several at once, and the rest by a group order; one tap plays it all', async () => {
  const server = await openServer();
  const bruno = await marching(server);
  const before = await modelsOf(server);
  const [first, second, third] = menu(await bruno.type('game play'), 'pieces').options.map(({ value }) => value);

  const next = await bruno.tap(await bruno.type('game play'), /Withdraw/);
  expect(plain(next)).toMatch(new RegExp(`✅ ${first} to [\\s\\S]*Move ▸ \\S+?${second} `));
  const several = await bruno.use(next, menu(next, 'pieces').custom_id, [second, third]);
  const jointly = await bruno.tap(several, /^Stay/);
  const preview = await bruno.taps(jointly, 'Group order', 'Everyone', /^Attack/);
  const whole = await bruno.tap(preview, 'Keep');
  expect(plain(whole)).toContain(plain(preview).match(/\d+ warriors? would move/)[0]);
  expect(plain(whole).match(/^✅/gm)).toHaveLength(4);
  expect(await modelsOf(server)).toEqual(before);

  const done = await bruno.tap(whole, 'Confirm');
  const after = await modelsOf(server);
  const hasMoved = (tag) =>
    String(after.find((each) => each.tag === +tag).at) !== String(before.find((each) => each.tag === +tag).at);
  expect([first, second, third].map(hasMoved)).toEqual([true, false, false]);
  expect(after.filter(({ tag }) => hasMoved(tag)).length).toBeGreaterThan(1);
  expect(plain(done)).not.toContain('Your orders');
});

test('one piece of a group order is changed before it is confirmed', async () => {
  const server = await openServer();
  const bruno = await marching(server);
  const preview = await bruno.taps(await bruno.type('game play'), 'Group order', 'Everyone', /^Attack/);
  expect(labelsOf(preview)).toContain('Confirm');
  const { custom_id, options } = menu(preview, 'keep-but');
  const tag = Number(options.at(-1).value);
  const placeOf = async () => (await modelsOf(server)).find((each) => each.tag === tag).at;
  const stood = await placeOf();
  await bruno.taps(await bruno.use(preview, custom_id, [String(tag)]), /Stay/, 'Confirm');
  expect(await placeOf()).toEqual(stood);
  expect((await modelsOf(server)).filter(({ move }) => move === null)).toEqual([]);
});

test('an intention typed after /move is previewed as the place that it comes to', async () => {
  const server = await openServer();
  const bruno = await marching(server);
  const [{ tag, at }] = await modelsOf(server);
  await bruno.tap(await bruno.type('move', { from: String(tag), to: 'vers le bord nord' }), 'Confirm');
  expect((await modelsOf(server))[0].at[1]).toBeLessThan(at[1]);
});

test('a fleet whose ships have moved can still end its phase, though launching comes first', async () => {
  await onStage({ game: 'fleet', seats: 2, options: {}, seed: 0 }, async (stage) => {
    await stage.playUntil(({ seat, kind }) => seat === 0 && kind === 'movement');
    const thumb = await stage.thumbOf(0);
    await thumb.type('order', { text: '1-5 forward 20' });
    await thumb.tap(/^Confirm$/);
    expect(decisionFor(await stage.match(), 0).offers[0].verb).toBe('launch');
    const labels = thumb.controls.flatMap((control) => control.label ?? optionsOf(control).map(({ label }) => label));
    expect(labels.filter((label) => /^End|for me$/.test(label))).toHaveLength(1);
  });
}, 60_000);

test('by buttons, each ship ends within 2 cm of a place drawn beforehand, for at most two taps', async () => {
  const deal = { game: 'fleet', seats: 2, options: {}, seed: 0 };
  const { taps, placed, miss } = await onStage(deal, (stage) => countRound(stage, 0, 1, 'by buttons', 0));
  expect(miss).toBeLessThanOrEqual(1);
  expect(taps).toBeLessThanOrEqual(placed * 2 + 6);
}, 60_000);

test('an order that found no occasion ends with its turn, and its player is told', async () => {
  await onStage({ game: 'fleet', seats: 2, options: {}, seed: 0 }, async (stage) => {
    const { seat } = await stage.playUntil(({ kind }) => kind === 'movement');
    const thumb = await stage.thumbOf(seat);
    await thumb.type('order', { text: 'all ahead; volley' });
    expect(await thumb.tap(/^Confirm$/)).toBe(true);
    const match = await stage.match();
    expect(decisionFor(match, seat)?.kind).not.toBe('movement');
    expect(match.players[seat].plan).toBeUndefined();
    expect(thumb.text).toContain('Not played');
  });
}, 60_000);

test('ending the phase does not lose the pieces that were placed', async () => {
  const server = await openServer();
  const bruno = await marching(server);
  await bruno.tap(await bruno.type('game play'), /Withdraw/);
  const { state } = await server.match();
  for (const command of ['finish', 'done']) expect(plain(await bruno.type(command))).toMatch(/would lose[\s\S]*✅/);
  expect((await server.match()).state).toEqual(state);
  await bruno.tap(await bruno.type('game play'), 'Clear');
  await bruno.type('done');
  expect((await server.match()).state).not.toEqual(state);
});

test('a piece with one proposal can still be put anywhere', () =>
  onStage({ game: 'breakthrough', seats: 2, options: {}, seed: 0 }, async (stage) => {
    const thumb = await stage.thumbOf((await stage.playUntil(({ kind }) => kind === 'deploy')).seat);
    await thumb.open();
    const [proposals, grid] = thumb.controls;
    expect(optionsOf(proposals)).toHaveLength(1);
    expect(grid.placeholder).toMatch(/^📍/);
  }));

test('an order that is played a piece at a time says what it comes to for each', async () => {
  const server = await openServer();
  const bruno = await marching(server);
  const [first, second] = menu(await bruno.type('game play'), 'pieces').options.map(({ value }) => value);
  const preview = plain(await bruno.type('order', { text: 'rest towards F6' }));
  expect(preview).toMatch(new RegExp(`\\(${first}\\) (Moves|Runs) .*\\(${second}\\) (Moves|Runs) `));
});

test('once the last ship has its order, one tap plays them all and ends the phase', () =>
  onStage({ game: 'fleet', seats: 2, options: {}, seed: 0 }, async (stage) => {
    const { seat } = await stage.playUntil(({ kind }) => kind === 'movement');
    const thumb = await stage.thumbOf(seat);
    const proposals = () => thumb.controls.find(({ custom_id }) => custom_id.startsWith('keep-pick|'));
    await thumb.open();
    while (proposals()) {
      expect(await thumb.tap(/end the phase/)).toBe(false);
      await thumb.use(proposals(), optionsOf(proposals())[0].value);
    }
    expect(await thumb.tap(/end the phase/)).toBe(true);
    expect(decisionFor(await stage.match(), seat)?.kind).not.toBe('movement');
  }));
