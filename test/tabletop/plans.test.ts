// Plans written ahead on a table: their conditions, and how they follow a turn through its phases.
import { describe, expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { ambush } from '../../src/games/ambush/index.ts';
import { breakthrough } from '../../src/games/breakthrough/index.ts';
import { fleet } from '../../src/games/fleet/index.ts';
import { comingTurn } from '../../src/host/match/foresight.ts';
import { decisionFor, decisionsOf, roundOf } from '../../src/host/match/queries.ts';
import { undo } from '../../src/host/match/undo.ts';
import { scene } from '../ambush/scene.ts';
import { Planners } from '../support/planning.ts';
import { narratorOf } from '../support/sheets.ts';

/** Seat 1 is moving. The bowman, 1, is just out of range of 3. */
function street() {
  const bench = scene([
    { at: [10, 30], name: 'Bowman', gear: ['bow'] },
    { at: [20, 30], name: 'Porter' },
    { at: [10, 3], seat: 1, name: 'Lookout' },
    { at: [40, 3], seat: 1, name: 'Cutthroat' },
  ]);
  bench.table.agenda = [
    { name: 'movement', seats: [1], opened: true },
    { name: 'dawn', seats: [], facts: { seat: 0 } },
    { name: 'round', seats: [] },
  ];
  return bench.state;
}

function withModel(game, tag, change) {
  const { state } = game.match;
  const models = state.table.models.map((model) => (model.tag === tag ? { ...model, ...change } : model));
  game.match.state = { ...state, table: { ...state.table, models } };
}

describe('a condition', () => {
  const narrator = (language) => narratorOf(ambush, street(), 0, language);
  const read = (text, language = 'en') => {
    const result = narrator().readOrders(text);
    return result.ok ? result.value.map(narrator(language).spellOrder).join('; ') : result.error;
  };
  const FORK = 'if 3 is in range of 1, 1 fire at 3; if 3 is out of range of 1, 1 close to the enemy';

  test.each([
    ['if 3 is in range, 1 fire at 3, otherwise 1 advance', FORK],
    ['If the lookout is in range then 1 fires at 3 else advance', FORK],
    ['1 fire at 3 if it is in range, otherwise 1 advance', FORK],
    ['si 3 est à portée, 1 tire sur 3, sinon 1 avance', FORK],
    ['if 3 is in range, 1,2 charge 3', 'if 3 is in reach of 1, 1 charge 3; if 3 is in reach of 2, 2 charge 3'],
    ['2 to K12 unless 4 is within 8,5" of 1', 'if 4 is not within 8.5 of 1, 2 to K12'],
    ['1 fire at 3, if it falls 2 stay', '1 fire at 3; if 3 falls, 2 stay'],
    ['everyone else advance', 'rest close in'],
    ['otherwise 1 stay', expect.stringContaining('must follow an order with an “if”')],
    ['if it rains, 1 stay', expect.stringContaining('cannot read “it rains” as a condition')],
    ['if 99 falls, 1 stay', expect.stringContaining('No piece has the number 99')],
    ['if 3 falls', expect.stringContaining('Say what to do')],
    ['if 3 falls, if 4 falls, 1 stay', expect.stringContaining('one condition')],
  ])('%s', (text, meant) => {
    expect(read(text)).toEqual(meant);
  });

  test.each(['en', 'fr'])('that a button proposes is read back from its spelling in %s', (language) => {
    const speaker = narrator(language);
    const refined = speaker.refinements(speaker.readOrders('1 fire at 3').value).flat();
    expect(refined.length).toBeGreaterThan(4);
    for (const order of refined) expect(speaker.readOrders(speaker.spellOrder(order)).value).toEqual([order]);
  });
});

describe('in an ambush', () => {
  const FORK = 'if 3 is in range, 1 fire at 3, otherwise 1 advance; rest advance';

  test('a condition is judged once, on the table as the enemy has left it', () => {
    const far = new Planners(ambush, street());
    expect(far.plan(0, FORK)).toEqual(['void', 'legal', 'legal']);
    far.act(1, 'done');
    expect(far.played).toEqual(['move 1', 'group all']);

    const near = new Planners(ambush, street());
    near.plan(0, FORK);
    near.act(1, 'move', { from: 3, to: '10 9' });
    near.act(1, 'done');
    expect(near.played).toEqual(['move 1', 'group all', 'fire 1']);
    expect(near.match.state.table.models[0].at).toEqual([10, 30]);
  });

  test('there is no turn to plan beyond the battle’s end, whatever its injuries make the dice roll again', () => {
    const fallen = upTo(14).map((at) => ({ at: [2 + at * 2, 20], rank: 'hero', state: 'out' }));
    const bench = scene([...fallen, { at: [10, 3], seat: 1 }, { at: [40, 3], seat: 1 }], { bare: true });
    bench.table.agenda = street().table.agenda;
    expect(ambush.clerk.foresight.foresee(ambush.rules.view(bench.state, 0))).toBeUndefined();
  });

  test('a piece that has been lost is left out, but a target that has gone stops the plan', () => {
    const lost = new Planners(ambush, street());
    lost.plan(0, '1 close to 3; 2 close to 4; done');
    withModel(lost, 2, { state: 'out' });
    lost.act(1, 'done');
    expect(lost.played).toContain('move 1');
    expect(lost.match.players[0].unplayed).toMatchObject([{ args: { from: 2 } }]);

    const gone = new Planners(ambush, street());
    gone.plan(0, '1 close to 3; 2 close to 4; done');
    withModel(gone, 4, { state: 'out' });
    gone.act(1, 'done');
    expect(gone.played).toEqual([]);
    expect(gone.match.players[0].plan).toMatchObject({ status: 'halted', halt: { reason: 'illegal' } });
  });

  test('a shot whose odds have fallen stops the plan', () => {
    const game = new Planners(ambush, street());
    withModel(game, 3, { at: [10, 19] });
    game.plan(0, '1 fire at 3');
    game.act(1, 'move', { from: 3, to: '10 15' });
    game.act(1, 'done');
    expect(game.match.players[0].plan.halt).toMatchObject({ reason: 'odds', was: 0.5 });
  });
});

/** At the first decision of round 1 that `isReady` accepts. */
function begun(module, isReady) {
  const game = new Planners(module);
  for (
    let [next] = decisionsOf(game.match);
    !(roundOf(game.match) > 0 && isReady(next));
    [next] = decisionsOf(game.match)
  )
    game.act(next.seat, next.fallback.verb, next.fallback.args);
  return game;
}

/** Plays one seat's defaults until the round is over. Returns what the other was asked meanwhile. */
function playRound(game, seat, round) {
  const asked = [];
  while (roundOf(game.match) <= round) {
    const decision = decisionFor(game.match, seat) ?? decisionsOf(game.match)[0];
    if (decision.seat !== seat && roundOf(game.match) === round) asked.push(decision.kind);
    game.act(decision.seat, decision.fallback.verb, decision.fallback.args);
  }
  return asked;
}

test('a fleet’s plan goes from its speeds to its fire, and its preview knows nothing of the enemy’s secret speeds', () => {
  const game = begun(fleet, ({ kind }) => kind === 'speeds');
  game.act(0, 'done');
  const before = JSON.stringify(comingTurn(game.match, 0).state);
  game.act(1, 'speed', { from: 'all', count: 4 });
  expect(JSON.stringify(comingTurn(game.match, 0).state)).toBe(before);

  game.act(1, 'done');
  while (comingTurn(game.match, 0) === undefined || roundOf(comingTurn(game.match, 0)) < 2) {
    const [{ seat, fallback }] = decisionsOf(game.match);
    game.act(seat, fallback.verb, fallback.args);
    if (roundOf(game.match) === 2) game.act(0, 'done');
  }
  game.match.players[0].orders = { speeds: 'keep' };
  game.plan(0, 'speed 3; rest attack; volley');
  const round = game.match.players[0].nextPlan.round;
  expect(playRound(game, 1, round).filter((kind) => kind !== 'initiative')).toEqual([]);
  expect(game.played).toEqual(expect.arrayContaining(['speed all', 'group all']));
});

test('undoing what a plan was written after disarms it, and keeps it', () => {
  const game = begun(fleet, ({ kind }) => kind === 'speeds');
  game.act(0, 'done');
  game.plan(0, 'rest attack');
  game.change(0, undo);
  expect(game.match.players[0].plan).toMatchObject({ status: 'written', lines: [{ text: 'rest attack' }] });
});

test('a breakthrough’s plan passes the stratagems, and plays the whole turn of the next round', () => {
  const game = begun(breakthrough, ({ kind, seat }) => kind === 'movement' && seat === 1);
  game.plan(0, 'deploy; rest advance; smite; volley; done');
  expect(game.match.players[0].nextPlan).toMatchObject({ round: 2, status: 'confirmed' });
  expect(playRound(game, 1, 2)).toEqual([]);
  expect(game.played).toContain('group all');
});
