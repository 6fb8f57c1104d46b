import { describe, expect, it } from 'vitest';
import { viewOf } from '../../../src/games/assymetrisk/rules/view.ts';
import { againstAllies, G, H, I, inCombat, J, refusal } from './table.ts';

/** H attacks G, I and J in b. */
function threatened(garrison = [2, 0, 3, 4], until: number | 'once' = 'once') {
  return inCombat(H, { a: [0, 9], b: garrison }).attack(H, 'a', 'b', 3, until);
}

function wishing(g: string, i: string, j: string, table = threatened()) {
  return table.play(G, 'ally', { with: g }).play(I, 'ally', { with: i }).play(J, 'ally', { with: j });
}

describe('forming alliances', () => {
  it('AS-14 asks every defender, and lets them ally with defenders only', () => {
    const table = threatened();
    expect(table.asked).toEqual([G, I, J]);
    expect(table.choices(I, 'ally', 'with')).toEqual(['0+3', '0', '3', 'nobody']);
    expect(table.refused(I, 'ally', { with: `${H}` })).toEqual(refusal(14, 'ally'));
    expect(table.refused(H, 'ally', { with: `${I}` })).toEqual(refusal(14, 'not-asked'));
  });

  it.each([
    { what: 'everyone, G included', g: '2+3', i: '0+3', j: '0+2', sides: [[G, I, J]] },
    { what: 'nobody without consent', g: '2', i: '3', j: '0', sides: [[J], [I], [G]] },
    { what: 'the pair that agrees', g: '2+3', i: '0', j: 'nobody', sides: [[G, I], [J]] },
    { what: 'the stronger of two overlapping pairs', g: '2+3', i: '0', j: '0', sides: [[G, J], [I]] },
  ])('AS-14 allies $what', ({ g, i, j, sides }) => {
    expect(wishing(g, i, j).heard()).toEqual([{ type: 'sides', territory: 'b', sides }]);
  });

  it('AS-14 forms several alliances at once', () => {
    const table = inCombat(H, { a: [0, 9], b: [1, 0, 1, 1, 1] }, { seats: 5 }).attack(H, 'a', 'b', 3);
    wishing('2', '0', '4', table).play(4, 'ally', { with: '3' });
    expect(table.choices(H, 'engage', 'against')).toEqual(['0+2', '3+4', 'all']);
  });

  it('AS-14 keeps an answer secret until everyone has given theirs', () => {
    const table = threatened().play(I, 'ally', { with: '3' });
    expect(table.heard(J)).toEqual([]);
    expect(viewOf(table.state, J)).toEqual(viewOf(threatened().state, J));
    expect(viewOf(table.state, I).phase).toMatchObject({ wish: [J] });
  });

  it('AS-14 keeps an alliance for the battle, and no longer', () => {
    const table = againstAllies([3, 3], { a: [0, 9] })
      .defend(I, [6, 6, 6], [1, 1])
      .play(I, 'disagree');
    expect(table.play(H, 'roll', { dice: 3, until: 'once' }).phase).toMatchObject({ name: 'defence', foe: [I, J] });
    table.defend(I, [1, 1, 1], [6]).play(H, 'infiltrate', { count: 1 });
    expect(table.attack(H, 'a', 'b', 1).phase.name).toBe('alliance');
  });
});

describe('choosing the foe', () => {
  it('AS-15 fights the sides one at a time in any order, and an alliance only whole', () => {
    const table = wishing('2', '0', 'nobody');
    expect(table.refused(H, 'engage', { against: `${I}` })).toEqual(refusal(15, 'foe'));
    expect(
      table
        .play(H, 'engage', { against: `${J}` })
        .defend(J, [6, 6, 6], [1, 1])
        .at('b'),
    ).toEqual([2, 0, 3, 2]);
    expect(table.refused(H, 'roll', { dice: 3, until: 'once' })).toEqual(refusal(15, 'foe'));
    expect(table.play(H, 'roll', { against: '0+2', dice: 3, until: 'once' }).phase).toMatchObject({ foe: [G, I] });
  });

  it('AS-15 fights everyone at once on request: they pool their dice and stay allied', () => {
    const table = wishing('nobody', 'nobody', 'nobody', threatened([1, 0, 1, 1])).play(H, 'engage', { against: 'all' });
    expect(table.defend(G, [6, 1, 1], [5, 5]).asked).toEqual([G, I, J]);
    table.play(G, 'share', { count: 1 }).play(I, 'share', { count: 0 }).play(J, 'share', { count: 0 });
    expect(table.refused(H, 'roll', { against: `${I}`, dice: 3, until: 'once' })).toEqual(refusal(15, 'foe'));
    expect(table.play(H, 'roll', { dice: 3, until: 'once' }).phase).toMatchObject({ foe: [I, J] });
  });

  it('AS-15 has the strongest ally pick the dice', () => {
    expect([againstAllies([3, 2]).asked, againstAllies([2, 3]).asked]).toEqual([[I], [J]]);
  });

  it('AS-15 stops rolling on once the chosen foe is wiped out', () => {
    const table = wishing('nobody', 'nobody', 'nobody', threatened([2, 0, 3, 4], 1));
    expect(table.play(H, 'engage', { against: `${G}` }).defend(G, [6, 6, 6], [1, 1]).phase.name).toBe('combat');
    expect(table.choices(H, 'roll', 'against')).toEqual(['3', '2', 'all']);
  });
});

describe('sharing losses', () => {
  const losingTwo = (allies?: [number, number]) => againstAllies(allies).defend(I, [6, 6, 6], [1, 1]);

  it.each([
    { what: 'as pledged', i: 0, j: 2, left: [4, 0] },
    { what: 'strongest first when they pledge too much', i: 2, j: 2, left: [2, 2] },
    { what: 'within each pledge', i: 1, j: 2, left: [3, 1] },
    { what: 'in full to each when the pledges fall short', i: 1, j: 0, left: [2, 0] },
  ])('AS-16 deals losses $what', ({ i, j, left }) => {
    const table = losingTwo([4, 2]).play(I, 'share', { count: i }).play(J, 'share', { count: j });
    expect(table.at('b')).toEqual([0, 0, ...left]);
  });

  it('AS-16 makes pledges public, and no larger than the ally can bear', () => {
    const table = losingTwo([3, 1]);
    expect(table.refused(J, 'share', { count: 2 })).toEqual(refusal(16, 'count', { min: 0, max: 1, count: 2 }));
    expect(table.play(J, 'share', { count: 1 }).heard()).toEqual([{ type: 'pledged', seat: J, count: 1 }]);
  });

  it('AS-16 costs each the full loss when one disagrees, at most what they have, all counted in the tally', () => {
    const table = losingTwo([3, 1]).play(J, 'disagree');
    expect(table.at('b')).toEqual([0, 0, 1, 0]);
    expect(table.state.turn?.battle?.inflicted).toBe(3);
  });

  it('AS-16 does not ask allies who lose everything anyway', () => {
    expect(losingTwo([1, 1]).phase).toEqual({ name: 'advance', from: 'a', to: 'b', least: 3 });
  });

  it('AS-16 has defaults that add up to the loss', () => {
    expect(
      losingTwo([3, 3])
        .idleUntil(({ phase }) => phase.name === 'combat')
        .at('b'),
    ).toEqual([0, 0, 2, 2]);
  });

  it("AS-17 the original's example: H 4 against allied I 3 and J 2 ends as H 3, I 1, J 0", () => {
    const table = againstAllies([3, 2]).defend(I, [6, 5, 2], [5, 4]);
    table.play(I, 'share', { count: 1 }).play(J, 'share', { count: 1 });
    expect([table.at('a')[H], table.at('b')]).toEqual([4, [0, 0, 2, 1]]);
    table.play(H, 'roll', { dice: 3, until: 'once' }).defend(I, [5, 2, 1], [4, 3]);
    table.play(I, 'share', { count: 0 }).play(J, 'share', { count: 0 });
    expect([table.at('a')[H], table.at('b')]).toEqual([3, [0, 0, 1, 0]]);
    expect(table.choices(H, 'roll', 'dice')).toEqual([1, 2]);
  });

  it('AS-17 its first roll as printed, 6 3 2 against 5 4, costs each side one', () => {
    const table = againstAllies([3, 2]).defend(I, [6, 3, 2], [5, 4]);
    expect(table.at('a')[H]).toBe(3);
    expect(table.phase).toMatchObject({ name: 'losses', count: 1 });
  });
});
