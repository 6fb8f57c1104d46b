import { describe, expect, test } from 'vitest';
import { ambush } from '../../src/games/ambush/index.ts';
import { breakthrough } from '../../src/games/breakthrough/index.ts';
import { planner } from '../../src/games/breakthrough/orders/previews.ts';
import { fleet } from '../../src/games/fleet/index.ts';
import { spotNudges } from '../../src/tabletop/offers.ts';
import { scene } from '../ambush/scene.ts';
import { battle, ours, theirs } from '../fleet/battle.ts';
import { Field } from '../support/breakthrough.ts';
import { seededDice } from '../support/chance.ts';

function narrator(module, state, language = 'en') {
  const voice = { language, player: (seat) => ['Alice', 'Bruno'][seat], emblem: () => '', literal: (text) => text };
  return module.narrator(module.rules.view(state, 0), voice);
}

const opening = (module, language) => narrator(module, module.rules.setup({}, 2, seededDice(1)).state, language);
const spaced = (lines) => lines.map((line) => line.replace(/\s/g, ' '));
const pick = (speaker, verb, value, field = 'from', given = {}) => speaker.choice({ verb, field, given }, value);

test('nudges are labelled without a decimal point', () => {
  const labels = (square) => spotNudges({ width: 48, height: 48, square }, [9, 9]).map(([{ label }]) => label);
  expect([labels(4), labels(10)]).toEqual([
    ['← 2', '← ¼'],
    ['← 5', '← ½'],
  ]);
});

describe('the ambush', () => {
  test('ready-made warriors are named in the reader’s language, and typed in either', () => {
    const french = opening(ambush, 'fr');
    expect(pick(french, 'deploy', 8)).toEqual({ label: '8\u00a0Porte-relique', hint: 'fronde' });
    const { names } = french.vocabulary('from').find(({ value }) => value === 8);
    expect(names).toEqual(expect.arrayContaining(['Relic Bearer', 'Porte-relique']));
  });

  test('proposals with one intent are told apart by their squares', () => {
    const { state } = ambush.rules.setup({}, 2, seededDice(1));
    const [{ offers }] = ambush.rules.decisions(state);
    const { values } = offers[0].fields[1].choices({ from: 1 });
    const labels = values.map((value) => pick(narrator(ambush, state), 'deploy', value, 'to', { from: 1 }).label);
    expect(labels.slice(1)).toEqual(['② On a flank (E7)', '③ On a flank (H7)']);
  });

  test('with no cover in reach, staying put is not called taking cover', () => {
    const { state } = scene([{ at: [24, 24] }, { seat: 1, at: [24, 10] }]).phase('movement');
    const [{ offers }] = ambush.rules.decisions(state);
    const { values } = offers[0].fields[1].choices({ from: 1 });
    const labels = values.map((value) => pick(narrator(ambush, state), 'move', value, 'to', { from: 1 }).label).join();
    expect(labels).toContain('Stay here');
    expect(labels).not.toContain('cover');
  });

  test('it says who can reach an enemy, and why a warrior cannot run', () => {
    const { state } = scene([{ at: [24, 24], marks: ['wary'] }, { at: [24, 40] }, { seat: 1, at: [24, 18] }]).phase(
      'charges',
    );
    const speaker = narrator(ambush, state);
    expect([1, 2].map((tag) => pick(speaker, 'charge', tag).hint)).toEqual(['1 enemy in reach', 'too far']);
    expect([1, 2].map((from) => speaker.advice({ verb: 'move', args: { from } })[0])).toEqual([
      'Can go 4″, and cannot run with an enemy within 8″.',
      'Walks 4″, or runs 8″ and cannot shoot.',
    ]);
  });

  test('the prompt to move keeps the score', () => {
    const prompt = (fallen) => {
      const band = [0, 1, 2].map((index) => ({ state: index < fallen ? 'out' : 'standing' }));
      return narrator(ambush, scene(band).phase('movement').state).prompt({ kind: 'movement' });
    };
    expect(prompt(1)).toContain('must put 2 more');
    expect(prompt(3)).toContain('the attackers win unless');
  });

  test('the channel is told a turn in brief, and the log in full', () => {
    const charge = (piece, target) => ({ type: 'charged', piece, target, diving: 0 });
    const injury = (state) => ({ type: 'injured', piece: 3, other: 11, struck: 1, state });
    const events = [
      ...[{ type: 'edge', seat: 1, word: 'east' }, charge(11, 3), charge(13, 4), charge(14, 3)],
      ...[injury('stunned'), injury('out'), { type: 'round', round: 2 }],
    ];
    const french = opening(ambush, 'fr');
    expect(spaced(french.story(events, false))).toEqual([
      '▸ **Tour 1** (fin)',
      'Bruno attaque par l’est.',
      '⚔️ 11 Gros-Jean et 14 Équarrisseur chargent 3 Sidonie.',
      '⚔️ 13 Tripe charge 4 Pénitent.',
      '💀 11 Gros-Jean met 3 Sidonie **hors de combat**.',
      '**Tour 2**',
    ]);
    expect(french.story(events, true)).toHaveLength(events.length);
  });

  test('a fight that hurts nobody is still told, and the verdict comes last', () => {
    const vain = (piece, target) => ({ type: 'fruitless', piece, target });
    const over = { type: 'over', players: '0', reason: 'survival' };
    const told = (...events) => spaced(opening(ambush).story(events, false));
    expect(told(vain(13, 3), vain(3, 13), over, { type: 'fate', piece: 3, word: 'dead' })).toEqual([
      '⚔️ 13 Tripe and 3 Sidonie strike in vain.',
      '🩹 3 Sidonie: dead.',
      '🏆 Victory to Alice.',
    ]);
    expect(told(...[1, 2, 3, 4, 5].map((piece) => vain(piece, 13)))).toEqual(['⚔️ 5 warriors strike in vain.']);
  });
});

describe('the breakthrough', () => {
  const shot = (piece, damage, slain = 0) => ({ type: 'attacked', how: 'shoots', piece, target: 18, damage, slain });

  test('dice are told one by one', () => {
    const dice = { type: 'dice', word: 'Musket', rolls: '155', wounds: '22', saves: '–' };
    expect(opening(breakthrough).story([dice], true)).toEqual([
      '🎲 Musket: to hit `1 5 5`, to wound `2 2`, saves `–`.',
    ]);
  });

  test('verbs agree with the unit’s name', () => {
    const told = (language) => spaced(opening(breakthrough, language).story([shot(4, 1), shot(7, 2)], true));
    expect([...told('en'), ...told('fr')]).toEqual([
      '4 Sappers shoot at 18 Bittern: 1 wound.',
      '7 Ram shoots at 18 Bittern: 2 wounds.',
      '4 Sapeurs tirent sur 18 Butor : −1 PV.',
      '7 Bélier tire sur 18 Butor : −2 PV.',
    ]);
  });

  test('the channel is told a turn in brief', () => {
    const secured = [1, 2, 4].map((number) => ({ type: 'secured', seat: 1, number }));
    const events = [...secured, shot(2, 0), shot(3, 0), shot(7, 9, 1), { type: 'destroyed', piece: 18 }];
    expect(spaced(opening(breakthrough).story(events, false))).toEqual([
      expect.stringMatching(/^🚩 Bruno \*\*secures objectives 1, 2,? and 4\*\*\.$/),
      '💀 7 Ram **destroys** 18 Bittern.',
      '-# No harm done by 2 Fusiliers and 3 Fusiliers.',
    ]);
  });

  test('a unit in reserve says what it is, and its card can be asked for', () => {
    const speaker = opening(breakthrough);
    expect(pick(speaker, 'deploy', 7).hint).toBe('vehicle, 200 points');
    expect(speaker.vocabulary('territory').map(({ value }) => value)).toContain(7);
    expect(spaced(speaker.card(7))[0]).toBe('7 Ram · 12 of 12 wounds, in reserve');
  });

  test('the best target is starred, and logistics are mentioned only to those who have some', () => {
    const field = (logistics) =>
      new Field().add(0, [20, 24], { logistics }).add(1, [30, 24], { T: 7 }).add(1, [30, 30]).phase('shooting');
    const speaker = narrator(breakthrough, field(false).state);
    expect([2, 3].map((tag) => pick(speaker, 'fire', tag, 'to', { from: 1 }).hint.startsWith('★'))).toEqual([
      false,
      true,
    ]);
    expect(speaker.prompt({ kind: 'shooting' })).toBe('Shoot. You have 3 CP.');
    expect(narrator(breakthrough, field(true).state).prompt({ kind: 'shooting' })).toContain('logistics');
  });

  test('the places listed for an objective are on the picture as soon as the panel opens', () => {
    const view = breakthrough.rules.view(new Field({ variant: 'one-by-one' }).phase('objective', 1).state, 1);
    const { verb, args } = breakthrough.closeUp(view).begun;
    expect(planner.proposals(view, verb, args)).toEqual(planner.proposals(view, 'objective', {}));
    expect(planner.proposals(view, verb, args).length).toBeGreaterThan(1);
  });

  test('points declared in secret are no longer shown as there to spend', () => {
    const { state } = new Field().add(0).add(1).phase('stratagems').act(0, 'stratagem', { name: 'reinforcement' });
    expect(narrator(breakthrough, state).prompt({ kind: 'stratagems' })).toContain('**1 CP**');
  });
});

describe('the fleet’s optional rules', () => {
  const wing = (rules) =>
    battle([...[50, 54, 58].map((x) => ours(4, [x, 80], { cost: x })), ours(2, [20, 100]), theirs(2, [60, 20])], {
      rules,
    });

  test('FL-38: the initiative’s question says who will fire first', () => {
    const asked = (rules) => narrator(fleet, wing(rules).state).prompt({ kind: 'initiative' });
    expect(asked([])).toContain('moves second sees the enemy’s moves, and fires first');
    expect(asked(['simple-initiative'])).toContain('moves first also fires first');
  });

  test('FL-32: an escort says whom it guards, before and after it forms, and when it breaks', () => {
    const bench = wing(['escorts']);
    expect(pick(narrator(fleet, bench.state), 'form', '2+1+3', 'from', { how: 'escort' }).label).toBe('1, 2 and 3');
    bench.act(0, 'form', { how: 'escort', from: '1+2+3' });
    expect(pick(narrator(fleet, bench.state), 'form', '3', 'to')).toEqual({ label: '3', hint: 'Ship 3' });
    bench.act(0, 'form', { to: '3' });
    expect(pick(narrator(fleet, bench.state), 'move', 3).hint).toMatch(/^Escort of 3, escorted, hull/);
    bench.act(0, 'disband', { from: 1 });
    expect(bench.events.at(-1)).toEqual({ type: 'disbanded', pieces: '1+2+3' });
  });
});
