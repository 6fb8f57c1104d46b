import { describe, expect, it } from 'vitest';
import { layOutBoard } from '../../../src/games/assymetrisk/rules/board.ts';
import { rivalRegiments, strength } from '../../../src/games/assymetrisk/rules/position.ts';
import { viewOf } from '../../../src/games/assymetrisk/rules/view.ts';
import { COAST, elected, G, H, I, inCombat, J, K, opening, refusal, row, rowBoard, type Scene } from './table.ts';

const ISLAND = layOutBoard(COAST, 'isolated');

function deployed(scene: Scene = {}, dice: number[] = []) {
  return elected(scene).play(G, 'spread').play(G, 'capital', { territory: 'a' }, dice);
}

describe('the board', () => {
  it('AS-1 cuts an isolated island off', () => {
    expect(ISLAND.islands).toEqual(['f']);
    const table = inCombat(H, { e: [0, 3] }, { board: ISLAND });
    expect(table.refused(H, 'attack', { from: 'e', to: 'f', dice: 1, until: 'once' })).toEqual(
      refusal(13, 'not-adjacent', { from: 'e', to: 'f' }),
    );
  });

  it('AS-1 makes a sea lane a border both ways when islands are linked', () => {
    expect(layOutBoard(COAST, 'linked')).toMatchObject({
      islands: [],
      exits: { e: expect.arrayContaining(['f']), f: ['e'] },
    });
  });

  it('AS-1 lists each neighbour once, and never a territory as its own', () => {
    const board = layOutBoard({ ...row(4), seaLanes: [['b', 'a']], oneWay: [['a', 'a']] }, 'linked');
    expect(board.exits.a).toEqual(['b']);
  });

  it('AS-1 refuses a territory that is not on the board', () => {
    for (const to of ['z', 'constructor', 3]) {
      expect(elected().refused(G, 'place', { to, count: 1 })).toEqual(refusal(1, 'no-territory'));
    }
  });
});

describe('the opening election', () => {
  it('AS-2 elects at once with more than half of the ballots, a vote for oneself included', () => {
    const table = opening().vote([I, I, I, J]);
    expect(table.state.government).toBe(I);
    expect(table.heard()).toContainEqual({ type: 'tally', votes: [0, 0, 3, 1], runOff: false });
    expect(table.asked).toEqual([I]);
  });

  it('AS-2 asks everyone at once, and each only once', () => {
    const table = opening().play(I, 'vote', { player: J });
    expect(table.asked).toEqual([G, H, J]);
    expect(table.refused(I, 'vote', { player: H })).toEqual(refusal(2, 'not-asked'));
    expect(table.refused(H, 'vote', { player: 4 })).toEqual(refusal(2, 'candidate'));
  });

  it('AS-2 shows a ballot to its voter alone', () => {
    const one = opening().play(I, 'vote', { player: J });
    const other = opening().play(I, 'vote', { player: G });
    for (const viewer of [G, J, 'spectator'] as const) {
      expect(viewOf(one.state, viewer)).toEqual(viewOf(other.state, viewer));
      expect(one.heard(viewer)).toEqual([{ type: 'voted', seat: I }]);
    }
    expect(viewOf(one.state, I).phase).toMatchObject({ ballot: J, voted: [I] });
  });

  it('AS-2 holds a run-off between the top two when the leader has only half', () => {
    const table = opening().vote([H, H, J, J]);
    expect(table.heard()).toContainEqual({ type: 'run-off', finalists: [H, J], byLot: false });
    expect(table.refused(G, 'vote', { player: I })).toEqual(refusal(2, 'candidate'));
    expect(table.vote([J, H, J, J]).state.government).toBe(J);
  });

  it('AS-2 draws lots for the second finalist only, when the leader is clear', () => {
    expect(opening().vote([H, H, I, J], [2]).heard()).toContainEqual({
      type: 'run-off',
      finalists: [H, J],
      byLot: true,
    });
  });

  it('AS-2 draws both finalists among tied leaders', () => {
    expect(opening().vote([G, H, I, J], [4, 2]).phase).toMatchObject({ runOff: true, candidates: [H, J] });
  });

  it('AS-2 settles a tied run-off by lot', () => {
    const table = opening({ seats: 2 }).vote([G, H]).vote([G, H], [2]);
    expect(table.heard()).toContainEqual({ type: 'governs', seat: H, how: 'lot' });
  });
});

describe('the Government deploys', () => {
  it('AS-3 gives one regiment per territory, to place freely', () => {
    const table = elected().play(G, 'place', { to: 'b', count: 4 });
    expect(table.refused(G, 'place', { to: 'c', count: 3 })).toEqual(refusal(3, 'count', { min: 1, max: 2, count: 3 }));
    expect(table.refused(G, 'capital', { territory: 'b' })).toEqual(refusal(3, 'not-now'));
    expect(table.refused(H, 'place', { to: 'c', count: 1 })).toEqual(refusal(3, 'not-asked'));
    table.play(G, 'place', { to: 'e', count: 2 });
    expect([...'abcdef'].map((id) => table.at(id)[G])).toEqual([0, 4, 0, 0, 2, 0]);
    expect(table.phase.name).toBe('capital');
  });

  it('AS-3 spreads what is left over the thinnest territories', () => {
    const table = elected().play(G, 'place', { to: 'a', count: 3 }).play(G, 'spread');
    expect([...'abcdef'].map((id) => table.at(id)[G])).toEqual([3, 1, 1, 1, 0, 0]);
  });

  it('AS-3 allows any capital, even an empty one', () => {
    const table = elected().play(G, 'place', { to: 'a', count: 6 }).play(G, 'capital', { territory: 'd' });
    expect(table.state.capital).toBe('d');
  });
});

describe('the insurgents deploy', () => {
  it("AS-4 the original's example: 22 territories give three insurgents 7 each, and G awards 1", () => {
    const table = elected({ board: rowBoard(22) });
    for (const to of 'abcde') table.play(G, 'place', { to, count: 2 });
    for (const to of 'fghijklmnopq') table.play(G, 'place', { to, count: 1 });
    table.play(G, 'capital', { territory: 'a' });
    expect(table.phase).toEqual({ name: 'award', reserve: 1, shares: [0, 7, 7, 7] });
    expect(table.refused(G, 'award', { player: G })).toEqual(refusal(4, 'insurgent'));
    table.play(G, 'award', { player: I }).idleUntil(({ round }) => round === 1);
    expect([G, H, I, J].map((seat) => strength(table.state, seat))).toEqual([22, 7, 8, 7]);
  });

  it('AS-4 awards the remainder one at a time, to the same insurgent if G likes', () => {
    const table = deployed({ seats: 5 }).play(G, 'award', { player: K }).play(G, 'award', { player: K });
    expect(table.phase).toMatchObject({ name: 'placement', shares: [0, 1, 1, 1, 3] });
  });

  it('AS-24 puts out an insurgent whom a tiny map leaves without a regiment', () => {
    const table = deployed({ board: rowBoard(2) })
      .play(G, 'award', { player: H })
      .play(G, 'award', { player: J });
    expect(table.idleUntil(({ round }) => round === 1).state.playing).toEqual([G, H, J]);
  });

  it('AS-5 asks all the insurgents at once, and grants wishes for occupied territories too', () => {
    const table = deployed();
    expect(table.asked).toEqual([H, I, J]);
    expect(table.refused(H, 'place', { to: 'a', count: 3 })).toMatchObject({ rule: 'AS-5', reason: 'count' });
    expect(table.refused(G, 'place', { to: 'a', count: 1 })).toEqual(refusal(5, 'not-asked'));
    for (const seat of [J, H]) table.play(seat, 'place', { to: 'a', count: 2 });
    table.play(I, 'place', { to: 'a', count: 1 });
    expect(table.at('a')).toEqual([1, 0, 0, 0]);
    table.play(I, 'place', { to: 'b', count: 1 });
    expect([table.at('a'), table.at('b')]).toEqual([
      [1, 2, 1, 2],
      [1, 0, 1, 0],
    ]);
    const dealt = table.heard(G).filter(({ type }) => type === 'placed');
    expect(dealt.map(({ seat }) => seat)).toEqual([H, I, J, H, I, J]);
    expect(table.state).toMatchObject({ round: 1, turn: { seat: G } });
  });

  it('AS-5 keeps wishes secret, and lets them be made again until they are in', () => {
    const table = deployed();
    const before = [G, I, 'spectator'].map((viewer) => viewOf(table.state, viewer));
    expect(table.refused(H, 'recall')).toEqual(refusal(5, 'no-wishes'));
    table.play(H, 'place', { to: 'c', count: 1 });
    expect([G, I, 'spectator'].map((viewer) => viewOf(table.state, viewer))).toEqual(before);
    expect(table.heard(I)).toEqual([]);
    expect(viewOf(table.state, H).phase.wished).toEqual(['c']);
    table.play(H, 'recall').play(H, 'place', { to: 'd', count: 2 });
    expect(table.refused(H, 'recall')).toEqual(refusal(5, 'not-asked'));
    expect(table.play(I, 'spread').play(J, 'spread').at('d')[H]).toBe(2);
  });

  it('AS-5 has the referee place what no wish is left for, where rivals are fewest', () => {
    const table = deployed().play(H, 'place', { to: 'f', count: 1 });
    for (const seat of [H, I, J]) table.play(seat, 'spread');
    expect(table.at('f')[H]).toBe(1);
    expect([...'abcdef'].map((id) => rivalRegiments(table.state, G, id))).toEqual([1, 1, 1, 1, 1, 1]);
  });

  it('AS-5 deals shuffled territories, so that none comes up twice', () => {
    const table = deployed({ rules: { placement: 'random' } }, [1, 1, 4, 1, 1]);
    expect([...'abcdef'].map((id) => table.at(id).indexOf(1, H))).toEqual([H, H, I, J, J, I]);
    expect([...'abcdef'].map((id) => rivalRegiments(table.state, G, id))).toEqual([1, 1, 1, 1, 1, 1]);
    expect(table.state.round).toBe(1);
  });
});

describe('islands', () => {
  it('AS-6 puts exactly one Government regiment on a contested island', () => {
    const table = elected({ board: ISLAND });
    expect(table.phase).toEqual({ name: 'deployment', reserve: 5 });
    expect(table.refused(G, 'place', { to: 'f', count: 1 })).toEqual(refusal(6, 'island-full', { territory: 'f' }));
    expect(table.play(G, 'spread').at('f')).toEqual([1, 0, 0, 0]);
  });

  it('AS-6 sends the last insurgent regiment to an island that nobody has contested, and says so', () => {
    const table = deployed({ board: ISLAND });
    for (const seat of [J, I, H]) table.play(seat, 'place', { to: 'a', count: 2 });
    expect([table.at('a'), table.at('f')]).toEqual([
      [1, 2, 2, 1],
      [1, 0, 0, 1],
    ]);
    expect(table.heard(G)).toContainEqual({ type: 'overruled', seat: J, to: 'f' });
  });

  it('AS-6 grants the last wish once the island is contested', () => {
    const table = deployed({ board: ISLAND }).play(H, 'place', { to: 'f', count: 2 });
    for (const seat of [I, J]) table.play(seat, 'place', { to: 'a', count: 2 });
    expect(table.at('a')).toEqual([1, 0, 2, 2]);
  });

  it('AS-6 has the deal contest the island', () => {
    const table = deployed({ board: ISLAND, rules: { placement: 'random' } }, [1, 1, 4, 1, 1]);
    expect(table.at('f')).toEqual([1, 0, 1, 0]);
  });

  it('AS-6 with the option off, warns G alone of land out of reach, and lets G start again', () => {
    const table = elected({ board: ISLAND, rules: { contestedIslands: false } }).play(G, 'place', {
      to: 'a',
      count: 6,
    });
    expect(table.heard(G)).toContainEqual({ type: 'stranded', territories: ['f'] });
    expect(table.heard(H).map(({ type }) => type)).toEqual(['placed']);
    expect(table.play(G, 'recall').at('a')).toEqual([0, 0, 0, 0]);
    table.play(G, 'place', { to: 'f', count: 5 }).play(G, 'place', { to: 'a', count: 1 });
    expect(table.refused(G, 'recall')).toEqual(refusal(6, 'nothing-to-recall'));
  });

  it('AS-6 warns of land that one-way borders put out of reach', () => {
    const board = layOutBoard({ ...COAST, oneWay: [['f', 'e']] }, 'isolated');
    const downstream = elected({ board }).play(G, 'place', { to: 'a', count: 6 });
    expect(downstream.heard(G)).toContainEqual({ type: 'stranded', territories: ['f'] });
    const upstream = elected({ board }).play(G, 'place', { to: 'f', count: 6 });
    expect(upstream.refused(G, 'recall')).toEqual(refusal(6, 'nothing-to-recall'));
  });
});
