import { describe, expect, it } from 'vitest';
import { strength } from '../../../src/games/assymetrisk/rules/position.ts';
import type { PhaseName } from '../../../src/games/assymetrisk/rules/state.ts';
import {
  againstAllies,
  cards,
  deadlocked,
  elected,
  G,
  H,
  I,
  inCombat,
  J,
  opening,
  resigned,
  rowBoard,
  type Table,
  turnStart,
} from './table.ts';

const mixed = () => inCombat(H, { a: [0, 5], b: [0, 0, 3, 2] }).attack(H, 'a', 'b', 3);
const deployed = (territories: number) =>
  elected({ board: rowBoard(territories) })
    .play(G, 'spread')
    .play(G, 'capital', { territory: 'a' });

const IN: Record<Exclude<PhaseName, 'over'>, () => Table> = {
  election: () => opening().play(H, 'vote', { player: J }),
  deployment: () => elected().play(G, 'place', { to: 'a', count: 2 }),
  capital: () => elected().play(G, 'spread'),
  award: () => deployed(7),
  placement: () => deployed(6).play(H, 'place', { to: 'b', count: 1 }),
  reinforcement: () => turnStart(H, { a: [0, 1], b: [0, 1] }),
  combat: () =>
    inCombat(H, { a: [0, 5], b: [0, 0, 3] })
      .attack(H, 'a', 'b', 1)
      .defend(I, [6], [1]),
  alliance: () => mixed().play(I, 'ally', { with: '3' }),
  engagement: () => mixed().play(I, 'ally', { with: 'nobody' }).play(J, 'ally', { with: 'nobody' }),
  defence: () => againstAllies(),
  losses: () => againstAllies().defend(I, [6, 6, 6], [1, 1]),
  advance: () => inCombat(H, { a: [0, 3] }, { deck: [] }).play(H, 'attack', { from: 'a', to: 'b' }),
  politics: () => inCombat(H, {}).play(H, 'done'),
  deadlock: () => deadlocked(),
  succession: () => deadlocked().play(G, 'appoint', { player: I }),
  conversion: () => resigned().vote([I, I, I, I]),
};

/** The phase that follows when G, H, I or J concedes. */
const THEN: Record<keyof typeof IN, PhaseName[]> = {
  election: ['election', 'election', 'election', 'election'],
  deployment: ['election', 'deployment', 'deployment', 'deployment'],
  capital: ['election', 'capital', 'capital', 'capital'],
  award: ['election', 'award', 'award', 'award'],
  placement: ['election', 'placement', 'placement', 'placement'],
  reinforcement: ['reinforcement', 'combat', 'reinforcement', 'reinforcement'],
  combat: ['combat', 'combat', 'combat', 'combat'],
  alliance: ['alliance', 'combat', 'defence', 'defence'],
  engagement: ['engagement', 'combat', 'defence', 'defence'],
  defence: ['defence', 'combat', 'defence', 'defence'],
  losses: ['losses', 'combat', 'advance', 'combat'],
  advance: ['advance', 'combat', 'advance', 'advance'],
  politics: ['election', 'combat', 'politics', 'politics'],
  deadlock: ['election', 'deadlock', 'deadlock', 'deadlock'],
  succession: ['election', 'succession', 'deadlock', 'succession'],
  conversion: ['combat', 'conversion', 'election', 'conversion'],
};

describe('conceding', () => {
  describe.each(Object.keys(IN) as (keyof typeof IN)[])('in the %s phase', (name) => {
    it.each([G, H, I, J])('AS-35 takes seat %i off the board, and the game goes on', (seat) => {
      const table = IN[name]();
      expect(table.phase.name).toBe(name);
      table.play(seat, 'concede');
      expect(table.phase.name).toBe(THEN[name][seat]);
      expect(table.state.playing).toEqual([G, H, I, J].filter((other) => other !== seat));
      expect(strength(table.state, seat)).toBe(0);
      expect(table.asked).not.toEqual([]);
      expect(table.asked).not.toContain(seat);
    });
  });

  it('AS-35 discards the cards, even in the middle of an attack', () => {
    const table = inCombat(H, { a: [0, 3], b: [0, 0, 2] }, { hands: [[], [], cards('joker'), []] }).attack(
      H,
      'a',
      'b',
      2,
    );
    expect(table.play(I, 'concede').state).toMatchObject({ hands: [[], [], [], []], discards: cards('joker') });
  });

  it('AS-35 leaves the game to the last player', () => {
    expect(opening({ seats: 2 }).play(G, 'concede').outcome).toEqual({ winners: [H], reason: 'survivor' });
  });

  it('AS-35 restarts an election from its first round', () => {
    const table = resigned().vote([H, H, I, I]).play(G, 'vote', { player: H }).play(J, 'concede');
    expect(table.phase).toMatchObject({ cause: 'resignation', runOff: false, candidates: [G, H, I] });
    expect(table.asked).toEqual([G, H, I]);
  });

  it('AS-35 makes a vacancy of a resignation when the resigner leaves', () => {
    const table = resigned().play(G, 'concede').vote([J, J, J]);
    expect(table.state).toMatchObject({ government: J, round: 1, turn: { seat: H } });
  });

  it("AS-35 shares the insurgents' regiments out again", () => {
    const table = IN.placement().play(J, 'concede');
    expect(table.phase).toMatchObject({ name: 'placement', shares: [0, 3, 3, 0], wishes: [[], [], [], []] });
    expect(table.at('b')).toEqual([1, 0, 0, 0]);
  });

  it('AS-35 restarts the whole set-up when G leaves it', () => {
    const table = IN.placement().play(G, 'concede');
    expect(table.state.capital).toBeNull();
    expect(table.at('b')).toEqual([0, 0, 0, 0]);
    expect(table.vote([I, I, I]).phase).toEqual({ name: 'deployment', reserve: 6 });
  });

  it('AS-35 passes the turn in seat order, or opens a round if everyone has played', () => {
    expect(inCombat(I, {}).play(I, 'concede').state).toMatchObject({ round: 1, turn: { seat: H } });
    const last = inCombat(I, {}, { played: [G, H, I, J] });
    expect(last.play(I, 'concede').state).toMatchObject({ round: 2, turn: { seat: G } });
  });

  it('AS-35 replaces a Government that left only when the turn ends', () => {
    const table = IN.combat().play(G, 'concede').play(H, 'done');
    expect(table.phase).toMatchObject({ name: 'election', cause: 'vacancy' });
  });

  it('AS-35 calls off a battle with nobody left to fight, and that earns no card', () => {
    const table = inCombat(H, { a: [0, 3, 2] })
      .attack(H, 'a', 'a', 2)
      .play(I, 'concede');
    expect(table.state.turn?.battle).toBeNull();
    expect(table.play(H, 'done').state.hands[H]).toEqual([]);
  });

  it('AS-35 turns a declared attack on the defender who remains', () => {
    const table = IN.engagement()
      .play(H, 'engage', { against: `${I}` })
      .play(I, 'concede');
    expect(table.phase).toMatchObject({ name: 'defence', foe: [J] });
  });

  it('AS-35 does not roll on against a side that the attacker did not choose', () => {
    const table = inCombat(H, { a: [0, 9], b: [0, 0, 3, 3] }).attack(H, 'a', 'b', 3, 1);
    table.play(I, 'ally', { with: 'nobody' }).play(J, 'ally', { with: 'nobody' });
    table.play(H, 'engage', { against: `${I}` }).play(I, 'concede');
    expect(table.defend(J, [1, 1, 1], [6, 6]).phase.name).toBe('combat');
  });

  it('AS-35 forms alliances once the only silent defender has left', () => {
    const table = inCombat(H, { a: [0, 5], b: [1, 0, 1, 1] }).attack(H, 'a', 'b', 3);
    table.play(I, 'ally', { with: '0+3' }).play(J, 'ally', { with: '2' }).play(G, 'concede');
    expect(table.phase).toMatchObject({ name: 'defence', foe: [I, J] });
  });

  it('AS-35 leaves the losses of a roll to the ally who remains', () => {
    expect(IN.losses().play(J, 'concede').at('b')).toEqual([0, 0, 1, 0]);
  });

  it('AS-35 drops losses still to be shared when the attacker leaves', () => {
    expect(IN.losses().play(H, 'concede').at('b')).toEqual([0, 0, 3, 2]);
  });
});
