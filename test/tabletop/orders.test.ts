// Written orders on a table: how a line is read, and the order in which the clerk carries them out.
import { describe, expect, test } from 'vitest';
import { fill, listChoices } from '../../src/engine/decision.ts';
import { ambush } from '../../src/games/ambush/index.ts';
import { breakthrough } from '../../src/games/breakthrough/index.ts';
import { fleet } from '../../src/games/fleet/index.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { scene } from '../ambush/scene.ts';
import { battle, gun, ours, theirs } from '../fleet/battle.ts';
import { Field, TANK } from '../support/breakthrough.ts';
import { pick, seededDice } from '../support/chance.ts';
import { carryOut, decisionsOf, narratorOf } from '../support/sheets.ts';

/** Ours are 1 to 6, with 5 a bowman; theirs are 7 and 8. Each side has one more, far to the south. */
const street = () =>
  scene([
    { at: [20, 20], name: 'Captain', rank: 'leader' },
    { at: [22, 20], name: 'Porter' },
    { at: [24, 20], name: 'Porter' },
    { at: [30, 14], name: 'Fire Eater' },
    { at: [10, 14], name: 'Bowman', gear: ['bow'] },
    { at: [12, 22], name: 'Élodie' },
    { at: [30, 8], seat: 1, name: 'Cutthroat' },
    { at: [10, 2], seat: 1, name: 'Lookout' },
  ]).agenda(['charges', 0, { seat: 0 }], ['movement', 0], ['shooting', 0]);

const brief = ({ verb, args }) => [verb, ...Object.values(args)].join(' ');
const read = (bench, line, language) => {
  const result = narratorOf(bench.module, bench.state, 0, language).readOrders(line);
  return result.ok ? result.value.map(brief).join('; ') : result.error.replaceAll('\u00a0', ' ');
};
const carry = (bench, text) => carryOut(bench.module, bench.state, 0, text);
const sequence = (bench, text) =>
  carry(bench, text).played.map(({ verb, args }) => `${verb} ${args.from ?? ''}`.trim());

describe('a line', () => {
  const bench = street();

  test.each([
    ['3 to K12', 'move 3 K12'],
    ['3 k12', 'move 3 K12'],
    ['move 3 to K-12', 'move 3 K12'],
    ['• ３ → Ｋ１２.', 'move 3 K12'],
    ['2. 3 en K12', 'move 3 K12'],
    ['#3: va en 45,5 30', 'move 3 45.5 30'],
    ['3 nord 4 est 2', 'move 3 nord 4 est 2'],
    ['1,2 + 3 to K12', 'move 1 around K12; move 2 around K12; move 3 around K12'],
    ['1-3 stay', 'move 1 ^0; move 2 ^0; move 3 ^0'],
    ['1 à 2 et 4 sur place', 'move 1 ^0; move 2 ^0; move 4 ^0'],
    ['elodie and capt follow 4', 'move 6 follow 4; move 1 follow 4'],
    ['Porter to the north edge', 'move 2 to the north edge; move 3 to the north edge'],
    ['Fire Eater charges the cutthroat', 'charge 4 7'],
    ['4 chargent 7', 'charge 4 7'],
    ['charge 4 7', 'charge 4 7'],
    ['5 tire sur 8 avec arc', 'fire 5 8 bow'],
    ['5 shoot with bow at 8', 'fire 5 8 bow'],
    ['3 behind that wall and hide', 'move 3 behind the wall hide'],
    ['3 derrière le mur en F4 face à 7', 'move 3 behind the wall at F4 facing 7'],
    ['3 into cover facing 7', 'move 3 into cover facing 7'],
    ['3 se met à l’abri du 7', 'move 3 into cover facing 7'],
    ['3 as close to 7 as I can', 'move 3 close to 7'],
    ['3 le plus près possible de 7', 'move 3 close to 7'],
    ['3 keep 12" from 7', 'move 3 keep 12 from 7'],
    ['3 reste à 8,5 ps de 7', 'move 3 keep 8.5 from 7'],
    ['3 vers le bord ouest', 'move 3 to the west edge'],
    ['3 vers K12', 'move 3 towards K12'],
    ['3 towards L 12', 'move 3 towards L12'],
    ['1,2,3 to F4 in a line', 'move 1 F4; move 2 in line with 1; move 3 in line with 1'],
    ['rest advance', 'group close'],
    ['le reste avance', 'group close'],
    ['tous à couvert', 'group all cover'],
    ['the heroes run north', 'group group-heroes north'],
    ['rest stay', 'move ^0'],
    ['all charge', 'charge all'],
    ['salve', 'volley'],
    ['FIN', 'done'],
    ['3 take cover', 'move 3 into cover'],
    ['3 take objective 2', 'move 3 onto objective 2'],
    ['3 stays', 'move 3 ^0'],
    ['3 stop', 'move 3 ^0'],
    ["3 don't move", 'move 3 ^0'],
    ['3 ne bouge pas', 'move 3 ^0'],
    ['1,2 to K12, 4 charge 7. Rest advance', 'move 1 around K12; move 2 around K12; charge 4 7; group close'],
    ['5 to F4 and shoot 8', 'move 5 F4; fire 5 8'],
    ['5 en F4 puis tire et le reste avance', 'move 5 F4; fire 5; group close'],
    ['3 to F4 then done', 'move 3 F4; done'],
    ['3 to F4 facing 90, 2 stay', 'move 3 F4 @90; move 2 ^0'],
    ['5 to F4 facing north then fire', 'move 5 F4 @0; fire 5'],
  ])('%s', (line, orders) => expect(read(bench, line)).toBe(orders));

  test.each([
    ['7 to K12', '7 Cutthroat is not yours.'],
    ['44 to K12', 'No piece has the number 44.'],
    ['1-99999999 stay', 'No piece has the number 99999999.'],
    ['4 charge 2', '2 Porter is on your side.'],
    ['4 charge Zorro', 'I know no piece called “Zorro”.'],
    ['4 follow Porter', '“porter” could be 2 Porter, 3 Porter. Give its number.'],
    ['4 follow 4', '4 Fire Eater cannot take its place from itself.'],
    ['3 into cover facing 2', '2 Porter is on your side.'],
    ['to K12', 'Say who: put a number, or `rest`, before “to K12”.'],
    ['à couvert', /^Say who/],
    ['1, 2, 3', 'Say what 1, 2, 3 should do, as in `1, 2, 3 to K12`.'],
    ['3 done', '“done” is an order for your whole side, and takes no piece.'],
    ['3 to F4 in a line', 'It takes several pieces, given by number, to stand “in a line”.'],
    ['3 attack 7', 'Say how to attack 7: `charge`, `fire`.'],
    ['3 advance 2', /^I cannot read “advance 2”/],
    ['3 to F4 facing 90 quietly', /^I cannot read/],
    ['3 to F4, 2 dances', /^I cannot read “dances”/],
    ['3 dances', /^I cannot read “dances” as an order\./],
    ['3 move yonder', /^I cannot read “yonder” as a place\./],
    ['hello there', /^I cannot read “hello there”\./],
    ['', /^I cannot read/],
    ['3 '.repeat(101), 'That line is too long: at most 200 characters.'],
  ])('refuses “%s”', (line, complaint) => {
    expect(read(bench, line)).toMatch(complaint);
    expect(read(bench, line, 'fr')).not.toBe(read(bench, line));
  });

  test('takes an intention for the rest as where they deploy, before the battle', () => {
    const { state } = [...decisionsOf(fleet, 1)].find(({ decision }) => decision.kind === 'deploy');
    expect(read({ module: fleet, state }, 'le reste à couvert')).toBe('deploy into cover');
  });

  test('quotes what was typed as text', () => {
    const voice = { language: 'en', player: String, emblem: () => '', literal: (text) => `[${text}]` };
    const narrator = ambush.narrator(ambush.rules.view(bench.state, 0), voice);
    expect(narrator.readOrders('3 **@everyone**').error).toContain('“[**@everyone**]”');
  });
});

describe('the clerk', () => {
  test('takes a whole turn, whatever the order of its lines', () => {
    const sheet = 'rest advance; 5 fire 8; 1,2,3 to F4; 4 charge 7; 6 stay';
    expect(sequence(street(), sheet).join()).toBe('charge 4,move 1,move 2,move 3,move 6,move 5,group all,fire 5');
  });

  test('leaves one who is to shoot out of “the rest”, but not out of “all”', () => {
    const bowman = (text) => carry(street(), text).state.table.models[4].at;
    expect(bowman('rest advance; 5 fire 8')).toEqual([10, 14]);
    expect(bowman('all advance; 5 fire 8')).not.toEqual([10, 14]);
  });

  test('moves a leader before whoever follows it, even among the rest', () => {
    expect(sequence(street(), '3 follow 2; 2 follow 1; 1 to F4')).toEqual(['done', 'move 1', 'move 2', 'move 3']);
    expect(sequence(street(), '2 follow 1; rest advance')).toEqual(['done', 'move 1', 'move 2', 'group all']);
  });

  test('does not let a `done` end a phase that it was not written for', () => {
    const { state, left } = carry(street(), 'all stay; done');
    expect([state.table.agenda[0].name, left]).toEqual(['shooting', []]);
    expect(carry(street(), '1 stay; done').state.table.agenda[0].name).toBe('shooting');
  });

  test('hands an illegal order to the rules, and says why a phase went by', () => {
    expect(carry(street(), '1 to A1').error).toMatch(/^AM-13 Too far by 17/);
    expect(carry(street(), '1,2 to A1').error).toMatch(/^AM-13 Too far by 17/);
    expect(carry(street().agenda(['movement', 0]), '6 charge 7').error).toMatch(/^AM-13 Too far by 13\.8/);
  });

  test('says why a piece that was left to choose its target has none', () => {
    expect(carry(street(), '1 fire').error).not.toMatch(/Name an enemy/);
    expect(carry(street(), '6 charge').error).toMatch(/Too far by/);
  });

  test('says why an order had no occasion', () => {
    const why = ({ module, state }, order) =>
      module.clerk.whyUnplayed(module.rules.view(state, 0), module.rules.decisions(state)[0], order).reason;
    const apart = new Field().add(0, [20, 20]).add(1, [60, 20]).phase('movement');
    expect(why(apart, { verb: 'charge', args: { from: 1, to: 2 } })).toBe('out-of-range');
    const speeds = battle([ours(2, [30, 100]), theirs(2, [60, 20])]).atSpeeds();
    expect(why(speeds, { verb: 'move', args: { from: 1, to: 'C9' } })).toBe('too-early');
  });

  test('drops an order whose target has fallen', () => {
    const { state } = street().agenda(['shooting', 0]);
    const [decision] = ambush.rules.decisions(state);
    state.table.models[7].state = 'out';
    const orders = [{ verb: 'fire', args: { from: 5, to: 8 } }];
    expect(ambush.clerk.carryOut(ambush.rules.view(state, 0), decision, orders)).toMatchObject({ kind: 'drop', at: 0 });
  });

  test('sets speeds, and launches after the carrier has moved', () => {
    const ships = [ours(1, [60, 100], { launch: 1 }), ours(2, [30, 100]), ours(4, [0, 0], { berth: 'reserve' })];
    const fleetOf = () => battle([...ships, theirs(2, [60, 20])]);
    expect(carry(fleetOf().atSpeeds(), '1 speed 3; 2 vitesse 1').state.secrets[0].speeds).toEqual({ 1: 3, 2: 1 });
    expect(sequence(fleetOf(), '1 launch 3; 1 forward 15')).toEqual(['move 1', 'launch 1']);
  });

  test('fires one weapon by its name', () => {
    const bench = battle([ours(2, [60, 50], { weapons: [gun('laser'), gun('ion')] }), theirs(2, [60, 35])]);
    const { played } = carry(bench.agenda(['fire', 0]), '1 fire at 2 with ion');
    expect(played.map(brief)).toEqual(['fire 1 2 gun-2']);
  });

  test('waits for the player while there are shots to take, and not otherwise', () => {
    const field = (weapons) =>
      new Field()
        .add(0, [20, 20], weapons)
        .add(1, [30, 20], { weapons: [], W: 3 })
        .agenda(['movement', 0], ['shooting', 0], ['charges', 0]);
    expect(carry(field({}), '1 charge 2').left).toHaveLength(1);
    expect(sequence(field({}), '1 charge 2; volley')).toEqual(['done', 'volley', 'charge 1']);
    expect(sequence(field({ weapons: [] }), '1 charge 2')).toEqual(['done', 'done', 'charge 1']);
  });

  test('advances before it moves, and embarks after', () => {
    const field = () =>
      new Field()
        .add(0, [20, 20])
        .add(0, [28, 20], { ...TANK, capacity: 5 })
        .add(1, [60, 20])
        .phase('movement');
    expect(sequence(field(), '1 advance to 40 10')).toEqual(['advance 1', 'move 1']);
    expect(sequence(field(), '1 embark 2; 1 close to 2')).toEqual(['move 1', 'embark 1']);
  });
});

test('what is built is not taken for a landmark of the same name', () => {
  const { state } = decisionsOf(breakthrough, 1).next().value;
  const [order] = narratorOf(breakthrough, state, 0, 'en').readOrders('rest build barricade at F4').value;
  expect(order).toMatchObject({ verb: 'build', args: { name: 'barricade', to: 'F4' } });
});

const MOST_OF_A_KIND = process.env.ARBITRE_CI ? 12 : 2;

test.each([ambush, fleet, breakthrough].map((module) => [module.rules.id, module]))(
  'in %s, what is offered reads back as it is spelt, and the samples are legal',
  (_, module) => {
    const { rules, clerk } = module;
    const dice = seededDice(7);
    const met = new Map();
    for (const { state, decision } of decisionsOf(module, 2)) {
      if (state.table.round > (process.env.ARBITRE_CI ? 6 : 3)) break;
      const kind = `${decision.kind} ${decision.offers.map(({ verb }) => verb)}`;
      met.set(kind, (met.get(kind) ?? 0) + 1);
      if (met.get(kind) > MOST_OF_A_KIND) continue;
      const view = rules.view(state, decision.seat);
      const after = (action) => rules.apply(state, decision.seat, action, seededDice(1)).value.state;
      const [writer, reader] = [0, 1].map(() => narratorOf(module, state, decision.seat, pick(dice, LANGUAGES)));
      for (const offer of decision.offers.filter(
        ({ verb }) => !decision.reaction || !['done', 'volley'].includes(verb),
      )) {
        const action = fill(offer, (legal) => pick(dice, legal));
        const line = action && writer.spellOrder(action);
        // Trading is with a band's members, who have no numbers, and so is done by buttons.
        if (!line || decision.kind === 'trading') continue;
        const orders = reader.readOrders(line);
        expect(orders.error, line).toBeUndefined();
        const carried = clerk.carryOut(view, decision, orders.value);
        expect(carried.refusal, line).toBeUndefined();
        if (JSON.stringify(carried.action) !== JSON.stringify(action))
          expect(after(carried.action), line).toEqual(after(action));
        const trace = clerk.trace(view, carried.action);
        expect(JSON.parse(JSON.stringify(trace))).toEqual(trace);
      }
      if (met.get(kind) > 1) continue;
      const [first] = decision.offers;
      const pieces = first.verb === 'move' ? listChoices(first.fields[0].choices({})).slice(0, 2) : [];
      for (const { value } of pieces.length > 1 ? writer.jointOrders('move', pieces) : [])
        expect(reader.readOrders(`${pieces} ${value}`).value, value).toHaveLength(2);
      for (const line of writer.sampleOrders(decision))
        expect(carryOut(module, state, decision.seat, line).error, line).toBeUndefined();
    }
    expect(met.size).toBeGreaterThan(5);
  },
  60_000,
);
