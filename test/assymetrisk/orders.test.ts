import { describe, expect, it } from 'vitest';
import { randomAction, seededDice } from '../../src/engine/chance.ts';
import { forcedAction } from '../../src/engine/decision.ts';
import { BOARDS } from '../../src/games/assymetrisk/atlas.ts';
import { assymetrisk } from '../../src/games/assymetrisk/index.ts';
import { layOutBoard } from '../../src/games/assymetrisk/rules/board.ts';
import { escapeText } from '../../src/text/escape.ts';
import { cards, G, H, I, inCombat, J, row, seceding, turnStart } from './rules/table.ts';

const { rules, clerk } = assymetrisk;
const NAMES = ['Alice', 'Bruno', 'Chloé', 'Jean Paul', 'Bruno', 'Next'];

function narratorOf(state, language = 'en', seat = 0) {
  const voice = { language, player: (at) => NAMES[at], emblem: () => '', literal: escapeText };
  return assymetrisk.narrator(rules.view(state, seat), voice);
}

const begun = (board, seats = 4) => ({ ...rules.setup({ board }, seats, seededDice(1)).state, round: 1 });

function withNames(...names) {
  const survey = row(names.length);
  const territories = survey.territories.map(({ id }, at) => ({ id, names: { en: names[at], fr: names[at] } }));
  return inCombat(G, {}, { board: layOutBoard({ ...survey, territories }, 'isolated') }).state;
}

function read(state, line, language = 'en') {
  const result = narratorOf(state, language).readOrders(line);
  if (!result.ok) return result.error;
  const argsOf = (args) =>
    Object.entries(args)
      .sort()
      .map((pair) => pair.join('='));
  return result.value.map(({ verb, args }) => [verb, ...argsOf(args)].join(' ')).join('; ');
}

/** Follows the orders until they run out or wait. Defenders stand apart, and `dice` are the best by default. */
function follow({ state }, seat, text, dice = clerk.luck) {
  const narrator = narratorOf(state, 'en', seat);
  const orders = text.split(';').flatMap((line) => narrator.readOrders(line).value ?? expect.fail(line));
  const played = [];
  while (orders.length > 0) {
    const [decision] = rules.decisions(state);
    if (!decision || (decision.seat !== seat && !decision.reaction)) break;
    const view = rules.view(state, decision.seat);
    const carrying = decision.seat === seat ? clerk.carryOut(view, decision, orders) : undefined;
    if (carrying?.kind === 'refuse') return { state, played: [...played, `refused ${carrying.refusal.reason}`] };
    if (carrying?.at !== undefined) {
      const [order] = orders.splice(carrying.at, 1, ...(carrying.rest ? [carrying.rest] : []));
      if (carrying.kind === 'drop' && !carrying.isMet) played.push(`dropped ${order.verb}`);
    }
    if (carrying?.kind === 'drop') continue;
    const unasked = decision.reaction || decision.kind === 'trade' ? decision.fallback : forcedAction(decision);
    const action = carrying?.action ?? unasked;
    if (!action) return { state, played: [...played, `asked ${decision.kind}`] };
    const result = rules.apply(state, decision.seat, action, dice(view));
    if (!result.ok) return { state, played: [...played, `refused ${result.error.reason}`] };
    if (carrying) played.push([action.verb, ...Object.values(action.args)].join(' '));
    state = result.value.state;
  }
  return { state, played };
}

const unlucky = () => ({ roll: () => 1 });

describe('reading a line', () => {
  const france = begun('france');

  it.each([
    ['3 Bretagne', 'reinforce count=3 to=brittany'],
    ['- +3 régiments en BRETAGNE.', 'reinforce count=3 to=brittany'],
    [
      '３ brittany, pays de la loire 2 et le reste centre',
      'reinforce count=3 to=brittany; reinforce count=2 to=pays-de-la-loire; reinforce count=all to=centre',
    ],
    ['attack Centre Auvergne until 2', 'attack from=centre to=auvergne until=2'],
    ["2. attaque l'Auvergne depuis le Centre jusqu'a 2 avec 2 dés", 'attack dice=2 from=centre to=auvergne until=2'],
    ['atta basse norm -> pays loire once', 'attack from=lower-normandy to=pays-de-la-loire until=once'],
    ['attack inside Ile de France against jean', 'attack against=3 from=ile-de-france to=ile-de-france until=1'],
    [
      'attack Centre Bourgonge, against Bruno and Chloe, then advance all',
      'attack against=1+2 from=centre to=burgundy until=1; advance count=all',
    ],
    ['move Centre Limousin 4', 'move count=4 from=centre to=limousin'],
    ['déplacer 4 du Centre vers Limousin puis suivant chl', 'move count=4 from=centre to=limousin; next player=2'],
    ['move in 3', 'advance count=3'],
    ['échanger trois canons', 'trade set=cannon'],
    ['échanger canons', 'trade set=cannon'],
    ['attaquer à l’intérieur de Centre contre tous', 'attack against=all from=centre to=centre until=1'],
    ['fin', 'done'],
  ])('%s', (line, orders) => {
    expect([read(france, line), read(france, line, 'fr')]).toEqual([orders, orders]);
  });

  it('finds where one name ends and the next begins', () => {
    expect(read(begun('usa'), 'attack West Virginia Virginia')).toBe('attack from=west-virginia to=virginia until=1');
    expect(read(begun('usa'), 'attack IN OH')).toContain('to=ohio');
    expect(read(begun('departments'), '2 Lot et Garonne et 3 29')).toBe(
      'reinforce count=2 to=lot-et-garonne; reinforce count=3 to=finistere',
    );
    const odd = withNames('Sector 1', 'Sector 12', 'Until Dawn', 'Trinidad and Tobago', 'Done', 'Sector');
    expect(read(odd, 'attack sector 12 until dawn until 2')).toBe('attack from=b to=c until=2');
    expect(read(odd, '2 Sector 1, 1 Trinidad and Tobago')).toBe('reinforce count=2 to=a; reinforce count=1 to=d');
  });

  it('names what it cannot read, and never guesses', () => {
    expect(read(france, 'attack Centre Atl*ntide until 2')).toBe('No territory of this board is called “Atl\\*ntide”.');
    expect(read(france, '3 Normandie')).toMatch(/^“Normandie”: do you mean .*Normandy or .*Normandy\?$/);
    expect(read(france, 'next Zoé', 'fr')).toMatch(/^Aucun joueur ne s’appelle/);
    expect(read(france, 'move')).toBe('Write it as: move 3 FROM TO.');
    expect(read(france, 'hello @everyone')).toMatch(/^“hello @\u200beveryone” is not an order/);
    expect(read(france, 'a '.repeat(200))).toMatch(/up to 48 words/);
    const odd = withNames('North', 'East', 'North East', 'Cape', 'East Cape', 'f');
    expect(read(odd, 'attack North East Cape')).toMatch(/^That could be .*quotation marks\.$/);
    expect(read(odd, 'attack "North East" Cape')).toBe('attack from=c to=d until=1');
    expect(narratorOf(odd).spellOrder({ verb: 'attack', args: { from: 'a', to: 'e', until: 2 } })).toBe(
      'attack "North" "East Cape" until 2',
    );
  });

  it.each(BOARDS)('reads back every action that it spells, and its samples are legal, on %s', (board) => {
    const dice = seededDice(BOARDS.indexOf(board));
    let { state } = rules.setup({ board, preset: 'balanced' }, 4, dice);
    for (let step = 0; step < 90 && !rules.progress(state).outcome; step++) {
      const [decision] = rules.decisions(state);
      const action = randomAction(dice, decision);
      const narrator = narratorOf(state, step % 2 ? 'fr' : 'en', decision.seat);
      const usual = action.verb === 'attack' ? { until: 1 } : {};
      if (decision.kind !== 'trade')
        expect(narrator.readOrders(narrator.spellOrder(action))).toEqual({
          ok: true,
          value: [{ ...action, args: { ...usual, ...action.args } }],
        });
      if (step % 3 === 0 && decision.kind !== 'trade')
        expect(follow({ state }, decision.seat, narrator.sampleOrders(decision).join(';')).played.join()).not.toContain(
          'refused',
        );
      state = rules.apply(state, decision.seat, action, dice).value.state;
    }
  });
});

describe('carrying orders out', () => {
  const LAYOUT = { a: [0, 6], b: [2], c: [1, 0, 1], d: [1], e: [1, 1] };
  const start = (layout = {}, scene = {}) =>
    turnStart(H, { ...LAYOUT, ...layout }, { ...scene, rules: { minimumReinforcement: 5, ...scene.rules } });
  const played = (...parts) => follow(...parts).played;

  it('plays a whole turn written in any order, through a conquest and defenders who stand apart', () => {
    expect(played(start(), H, 'next Chloé; attack a b until 2; rest a; attack b c; advance min; 1 e')).toEqual([
      'reinforce e 1',
      'reinforce a 4',
      'attack a b 3 2',
      'advance 8',
      'attack b c 3 1',
      'engage 0',
      'roll 3 1',
      'advance 3',
      'done',
      'next 2',
    ]);
  });

  it('asks how many move in when no order says or needs it', () => {
    expect(played(start(), H, '5 a; attack a b; done').at(-1)).toBe('asked advance');
    expect(played(start(), H, '5 a; attack a b; move 2 a b; done').slice(2)).toEqual(['advance 3', 'move a b 2']);
  });

  it('drops what lost dice have made pointless, and goes on', () => {
    expect(
      played(start(), H, '5 a; attack a b until 3; advance 4; attack b c; move 1 b a; done', unlucky).slice(2),
    ).toEqual(['dropped advance', 'dropped attack', 'dropped move', 'done']);
  });

  it('fights only the defender who is named, and infiltrates', () => {
    const table = inCombat(H, { b: [0, 6], c: [4, 0, 1] });
    expect(played(table, H, 'attack c against Chloé; infiltrate')).toEqual([
      'attack b c 3 1',
      'engage 2',
      'infiltrate 3',
    ]);
  });

  it('trades first, and enters an empty territory without dice', () => {
    const table = start({ b: [] }, { hands: [[], cards('cannon', 'cannon', 'cannon'), [], []] });
    expect(played(table, H, 'all a; attack a b until 2; advance 4; trade')).toEqual([
      'trade cannon',
      'reinforce a 13',
      'attack a b',
      'advance 4',
    ]);
  });

  it.each([
    ['3 a; attack a b', 'place-first'],
    ['6 a', 'count'],
    ['5 b', 'absent'],
    ['5 a; 1 e', 'none-left'],
    ['5 a; attack a b; advance 3; attack a d', 'not-adjacent'],
    ['5 a; attack e d', 'too-few'],
    ['2 e; 3 f; attack f', 'which-origin'],
    ['5 a; advance 2', 'no-conquest'],
    ['5 a; next Alice', 'next'],
  ])('refuses %s', (text, reason) => {
    expect(played(start(), H, text).at(-1)).toBe(`refused ${reason}`);
  });

  it('does not name a player whose secession its attack failed to break', () => {
    const table = inCombat(
      H,
      { a: [0, 3], b: [0, 0, 2] },
      { proclaimed: [I], rules: seceding({ count: 1, proclaimed: true }) },
    );
    expect(played(table, H, 'attack a b; next Chloé', unlucky).at(-1)).toBe('dropped next');
    expect(follow(table, H, 'attack a b; next Jean', unlucky).state.turn.seat).toBe(J);
  });
});

it.each(['Centre attacks Auvergne until 2', 'Centre attaque Auvergne jusqu’à 2'])('reads “%s”', (line) => {
  const state = withNames('Centre', 'Auvergne', 'Corse');
  expect(read(state, line)).toBe(read(state, 'attack Centre Auvergne until 2'));
});
