import { expect, test } from 'vitest';
import { frozen } from '../../bench/soundness.ts';
import { moduleOf } from '../../src/games/index.ts';
import { isSound } from '../../src/games/versions.ts';
import { readRequest } from '../../src/tabletop/umpire/request.ts';
import { seededDice } from '../support/chance.ts';
import { Bench } from '../support/table.ts';

const spelt = (text) =>
  readRequest(text)
    .value?.map(({ when, ...deed }) =>
      [when && (when.text ?? when.test), ...Object.values(deed)].filter(Boolean).join(' '),
    )
    .join(' | ');

test.each([
  ['roll D6, on 4+ piece 7 loses D3 wounds', 'roll D6 | 4+ lose 7 wounds D3'],
  ['Lancer un D6 ; sur 4+, la figurine 7 perd D3 PV.', 'roll D6 | 4+ lose 7 wounds D3'],
  [
    '2d6 + 1\non 6 7 takes 1 mortal wound and 8 is stunned\nelse 3 to K12',
    'roll 2D6+1 | 6 lose 7 wounds 1 | 6 set 8 state stunned | otherwise move 3 K12',
  ],
  ['roll d6, on 1-3: 2 T -1, on 4 or more 2 T = 5; 3 WS 4+', 'roll D6 | 1-3 lose 2 T 1 | 4+ set 2 T 5 | set 3 WS 4+'],
  ['roll D3 then 2 takes that much damage', 'roll D3 | gain 2 damage rolled'],
  ['lancer D3 puis 2 regagne autant de blessures', 'roll D3 | gain 2 wounds rolled'],
  ['3 en 45,5 30, 4 to 12.5, 30', 'move 3 45,5 30 | move 4 12.5, 30'],
  ['roll D6; sur 2- 4 est hors de combat', 'roll D6 | ≤2 set 4 state hors de combat'],
])('“%s” is read', (text, steps) => expect(spelt(text)).toBe(steps));

test.each([
  '',
  'on 4+ 7 loses 1 wound',
  '7 loses that many wounds',
  'roll D6, on 4+',
  'roll D6, on 4+ roll D6',
  'roll D6, on 5-2 7 loses 1 wound',
  'roll 3D6, for each 6 7 to K12',
  'the captain loses 1 wound',
])('“%s” is refused', (text) => expect(readRequest(text).ok).toBe(false));

const GAMES = {
  fleet: { phase: 'movement', blow: 'takes', stat: 'damage' },
  ambush: { phase: 'movement', blow: 'loses', stat: 'wounds' },
  breakthrough: { phase: 'movement', blow: 'loses', stat: 'wounds' },
};

/** A game under way, with the seat that is asked and a piece of the other. */
function underWay(id, trust) {
  const game = new Bench(moduleOf(id), { trust }).skipTo(GAMES[id].phase);
  const [{ seat }] = game.module.rules.decisions(game.state);
  const { ships, models, units } = game.table;
  const foes = (ships ?? models ?? units).filter(
    (piece) => piece.seat === 1 - seat && (piece.berth ?? piece.status ?? 'table') === 'table',
  );
  frozen(game.state);
  return { game, seat, foes: foes.map(({ tag }) => tag) };
}

const ask = (text) => ({ deed: 'ask', text });

test.each(Object.entries(GAMES))(
  '%s: on trust it acts at once, and an objection puts all back',
  (id, { blow, stat }) => {
    const { game, seat, foes } = underWay(id, 'at-once');
    const { state: before, asked } = game;
    const request = ask(`roll D6, on 4+ ${foes[0]} ${blow} D3 ${stat}`);
    game.act(seat, 'umpire', request, [4, 1, '…']);
    expect([game.told('umpire-set').length, game.asked]).toEqual([1, asked]);
    expect(isSound(id, game.module.versions.latest, JSON.parse(JSON.stringify(game.state)))).toBe(true);
    expect(Object.keys(game.module.rules.view(game.state, seat))).toEqual(['table', 'viewer', 'secret']);
    expect(game.refusal(seat, 'object', {})).toContain('nothing that you can still object to');
    const [{ fallback }] = game.module.rules.decisions(game.state);
    game.act(seat, fallback.verb, fallback.args, ['…']).act(1 - seat, 'object');
    const { sitting, rebuffs } = before.table;
    expect({ ...game.state, table: { ...game.table, sitting, rebuffs } }).toEqual(before);
    expect(game.act(seat, 'umpire', request).asked).toBe(`consent ${1 - seat}`);
  },
);

test('each outcome is checked first, and the dice choose among them', () => {
  const { game, seat, foes } = underWay('fleet', 'at-once');
  const [tag] = foes;
  const damage = () => game.table.ships.find((ship) => ship.tag === tag).damage;
  expect(game.refusal(seat, 'umpire', ask('roll D6, on 6 99 takes 1 damage'))).toContain('Name a piece');
  expect(game.refusal(seat, 'umpire', ask(`${tag} gains 1 heading`))).toContain('cannot add to heading');
  expect(game.refusal(seat, 'umpire', ask('roll D6;'.repeat(9)))).toContain('at most 8 steps');
  expect(game.refusal(seat, 'umpire', ask('roll 99D6'))).toContain('at most 60 dice');
  game.act(seat, 'umpire', ask('roll D20'), [7]);
  expect(game.state.provisional).toBeUndefined();
  const either = ask(`roll D6; on 5+ ${tag} takes 2 damage; otherwise ${tag} loses 9 damage`);
  expect([5, 4].map((die) => game.act(seat, 'umpire', either, [die]) && damage())).toEqual([2, 0]);
  game.act(seat, 'umpire', ask(`roll 4D6, for each 5+ ${tag} takes D3 damage`), [5, 1, 6, 4, 1, 2]);
  expect([damage(), game.state.provisional.length]).toEqual([3, 1]);
  expect(game.narrator().story(game.events, false)[2]).toMatch(/For each 5\+: .*, damage \+D3\./);
});

test('a step that the dice have made impossible is left out', () => {
  const { game, seat, foes } = underWay('ambush', 'at-once');
  game.act(seat, 'umpire', ask(`${foes[0]} loses 9 wounds; ${foes[0]} T = 2`), [6, '…']);
  expect(game.told('umpire-skipped')).toHaveLength(1);
});

test('a game won on trust waits for the loser’s word', () => {
  const { game, seat, foes } = underWay('fleet', 'at-once');
  const sinkAll = () => {
    for (const tag of foes) game.act(seat, 'umpire', ask(`${tag} takes 99 damage`), ['…']);
    return game.skipTo('last-word').state;
  };
  const held = sinkAll();
  expect([game.asked, game.table.outcome]).toEqual([`last-word ${1 - seat}`, null]);
  expect(game.act(1 - seat, 'object').table.ships.some(({ berth }) => berth === 'lost')).toBe(false);
  game.state = held;
  expect(game.act(seat, 'concede').table.outcome.winners).toEqual([1 - seat]);
  game.state = held;
  game.act(1 - seat, 'accept');
  expect([game.table.outcome.winners, game.told('over').length, game.asked]).toEqual([[seat], 1, '']);
});

test('a third player’s concession leaves the right to object, and stands', () => {
  const game = new Bench(moduleOf('ambush'), { trust: 'at-once' }, 4).skipTo('movement');
  const [{ seat }] = game.module.rules.decisions(game.state);
  const own = game.table.models.find((model) => model.seat === seat);
  const toughness = () => game.table.models.find(({ tag }) => tag === own.tag).profile.T;
  const before = toughness();
  game.act(seat, 'umpire', ask(`${own.tag} T = 9`));
  const [objector] = game.module.rules.objectors(game.state);
  const leaver = game.table.playing.findLast((each) => each !== seat && each !== objector);
  game.act(leaver, 'concede', {}, ['…']);
  expect([toughness(), isSound('ambush', game.module.versions.latest, game.state)]).toEqual([9, true]);
  game.act(objector, 'object', {}, ['…']);
  expect([toughness(), game.table.playing.includes(leaver)]).toEqual([before, false]);
});

test('a concession is never put back', () => {
  const { game, seat, foes } = underWay('fleet', 'at-once');
  game.act(seat, 'umpire', ask(`${foes[0]} takes 1 damage`)).act(seat, 'concede');
  expect([game.table.outcome.winners, game.state.provisional]).toEqual([[1 - seat], undefined]);
});

test.each([
  ['fleet', 2],
  ['ambush', 3],
  ['breakthrough', 2],
])('%s for %i: no mix of requests, objections and play leaves the game stuck or unsound', (id, seats) => {
  const { rules, versions } = moduleOf(id);
  const { blow, stat } = GAMES[id];
  const played = new Set();
  for (let seed = 1; seed <= (process.env.ARBITRE_CI ? 12 : 2); seed++) {
    const dice = seededDice(seed);
    const pick = (list) => list[dice.roll(list.length) - 1];
    const trust = seed % 2 ? 'at-once' : 'referee';
    let { state } = new Bench(moduleOf(id), { trust }, seats).skipTo(GAMES[id].phase, dice);
    for (let step = 0; step < (process.env.ARBITRE_CI ? 300 : 100) && !state.table.outcome; step++) {
      const asked = pick(rules.decisions(state));
      const anyone = dice.roll(seats) - 1;
      const { tag } = pick(state.table.ships ?? state.table.models ?? state.table.units);
      const [objector = anyone] = rules.objectors(state);
      const request = { verb: 'umpire', args: ask(`roll D6, on 2+ ${tag} ${blow} 3D6 ${stat}`) };
      const [seat, action] = pick([
        [asked.seat, asked.fallback],
        [anyone, request],
        [anyone, request],
        [objector, { verb: 'accept', args: {} }],
        [objector, { verb: 'object', args: {} }],
        [asked.seat, { verb: asked.kind === 'ruling' ? 'ruling' : 'consent', args: { answer: 'yes' } }],
      ]);
      const result = rules.apply(frozen(state), seat, action, dice);
      if (action === asked.fallback) expect(result.error).toBeUndefined();
      if (!result.ok) continue;
      played.add(action.verb);
      state = result.value.state;
      expect(isSound(id, versions.latest, state)).toBe(true);
      expect(rules.decisions(state).length === 0).toBe(state.table.outcome !== null);
    }
  }
  expect([...played]).toEqual(expect.arrayContaining(['umpire', 'object', 'ruling']));
});
