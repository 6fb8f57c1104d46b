import { expect, test } from 'vitest';
import { action } from '../../src/engine/decision.ts';
import { moduleOf } from '../../src/games/index.ts';
import { perilOf } from '../../src/games/peril.ts';
import { Line, linkIn, openSite } from '../support/board.ts';
import { positionOf } from '../support/lessons.ts';
import { plain } from '../support/member.ts';

function perilIn(game, state, seat, verb, args) {
  const module = moduleOf(game);
  return perilOf(module, module.rules.view(state, seat), seat, action(verb, args));
}

const withTable = (state, changes) => ({ ...state, table: { ...state.table, ...changes } });

test('ASSYMETRISK: naming a player whose secession stands, or ending a turn after which only they are left', () => {
  const state = positionOf('assymetrisk', 'next');
  expect(perilIn('assymetrisk', state, 0, 'next', { player: 1 })).toEqual({ winners: [1] });
  expect(perilIn('assymetrisk', state, 0, 'next', { player: 2 })).toBeUndefined();
  const last = {
    ...state,
    played: [0, 2, 3],
    phase: { name: 'combat' },
    turn: { ...state.turn, seat: 2, earnedCard: true },
  };
  expect(perilIn('assymetrisk', last, 2, 'done')).toEqual({ winners: [1] });
  expect(
    perilIn('assymetrisk', last, 2, 'attack', { from: 'centre', to: 'lower-normandy', dice: 3, until: 1 }),
  ).toBeUndefined();
});

test('fleet: flying the last ship off the table, or holding fire when behind on the last turn', () => {
  const moving = positionOf('fleet', 'move');
  const ships = moving.table.ships.map((ship) => ({ ...ship, ...[{ heading: 180 }, { berth: 'lost' }][ship.tag - 1] }));
  expect(perilIn('fleet', withTable(moving, { ships }), 0, 'move', { from: 1, to: '^25' })).toEqual({ winners: [1] });
  const firing = positionOf('fleet', 'victory');
  const behind = withTable(firing, {
    round: 12,
    sides: firing.table.sides.with(0, { ...firing.table.sides[0], lost: 6 }),
  });
  expect(perilIn('fleet', behind, 0, 'done')).toEqual({ winners: [1] });
  expect(perilIn('fleet', behind, 0, 'volley')).toBeUndefined();
});

test('ambush: the last attacker’s rout, whatever the aftermath’s dice', () => {
  const state = positionOf('ambush', 'charge');
  const models = state.table.models.map((model) => (model.tag > 8 ? { ...model, state: 'out' } : model));
  expect(perilIn('ambush', withTable(state, { models }), 1, 'rout')).toEqual({ winners: [0] });
});

test('breakthrough: ending the last round behind, but not level', () => {
  const level = positionOf('breakthrough', 'victory');
  expect(perilIn('breakthrough', level, 0, 'done')).toBeUndefined();
  const units = level.table.units.map((unit) => (unit.tag === 1 ? { ...unit, status: 'destroyed', models: [] } : unit));
  expect(perilIn('breakthrough', withTable(level, { units }), 0, 'done')).toEqual({ winners: [1] });
});

test('a preview, an order and the live board all warn', async () => {
  const server = await openSite();
  const [alice] = await server.begin(4);
  await server.arrange(() => positionOf('assymetrisk', 'next'));
  const panel = await alice.type('game play');
  const line = await Line.to(linkIn(panel));
  const { logged } = await server.match();
  const warning = /This loses the game at once: .*Bruno would win/;
  const answer = await line.ask({ kind: 'act', action: action('next', { player: 1 }) });
  expect(answer).toMatchObject({
    reason: 'peril',
    text: { en: expect.stringMatching(warning) },
    willBreak: ['peril.2'],
  });
  expect(plain(await alice.tap(panel, /Bruno/))).toMatch(warning);
  const ordered = await alice.tap(await alice.type('order', { text: 'next Bruno' }), 'Confirm');
  expect(plain(ordered)).toMatch(warning);
  expect((await server.match()).logged).toBe(logged);
  await alice.tap(ordered, 'Play it anyway');
  expect((await server.match()).state.phase.outcome.winners).toEqual([1]);
});

test('a plan stops at a loss that only its dice have brought about', async () => {
  const server = await openSite();
  const [alice] = await server.begin(4);
  const state = positionOf('assymetrisk', 'next');
  const regiments = { ...state.regiments, burgundy: [9, 0, 0, 0], auvergne: [1, 0, 0, 9] };
  await server.arrange(() => ({
    ...state,
    regiments,
    played: [0, 2, 3],
    resignedThisRound: true,
    phase: { name: 'combat' },
  }));
  const preview = await alice.type('order', { text: 'attack Auvergne from Burgundy once; done' });
  expect(plain(await alice.tap(preview, 'Confirm'))).toContain('The next order would lose the game at once');
  expect((await server.match()).status).toBe('playing');
});

test('a typed command waits for a second tap', async () => {
  const server = await openSite();
  const [alice] = await server.begin(2, { game: 'fleet' });
  const firing = positionOf('fleet', 'victory');
  const sides = firing.table.sides.with(0, { ...firing.table.sides[0], lost: 6 });
  await server.arrange(() => withTable(firing, { round: 12, sides }));
  const warned = await alice.type('done');
  expect([plain(warned), (await server.match()).status]).toEqual([
    expect.stringContaining('loses the game at once'),
    'playing',
  ]);
  expect(plain(await alice.tap(warned, 'Choose again'))).toContain(
    'enemy ships destroyed 1/2 · 0 points, counted after turn 12',
  );
});
