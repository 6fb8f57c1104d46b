// Seeded random players, under random settings, with every invariant checked at every step.
import { expect, test } from 'vitest';
import { frozen } from '../../bench/soundness.ts';
import { action, isOffered } from '../../src/engine/decision.ts';
import { CONCEDE, eventsFor } from '../../src/engine/game.ts';
import { upTo } from '../../src/engine/lists.ts';
import { assymetrisk } from '../../src/games/assymetrisk/index.ts';
import { VERBS } from '../../src/games/assymetrisk/rules/referee.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { pick, randomAction, randomGame, seededDice } from '../support/chance.ts';
import { randomBattle } from '../support/random-battles.ts';

const game = assymetrisk.rules;

function randomTable(seed) {
  const dice = seededDice(seed * 7919);
  const options = {};
  for (const { id, values } of game.settings) {
    // The large boards are slow, and get one game in eight.
    const legal = id === 'board' && seed % 8 !== 0 ? ['france', 'france-1950s'] : values(options, []);
    if (legal.length > 0) options[id] = pick(dice, legal);
  }
  // Random players can shuffle about for hundreds of rounds.
  return { options: { ...options, 'round-limit': seed % 50 === 0 ? '50' : '10' }, seats: dice.roll(5) + 1 };
}

function* steps(seed) {
  const { options, seats } = randomTable(seed);
  yield* randomGame(game, options, seats, seed);
}

/** `expect` is too slow for millions of checks. */
function check(holds, what, seed) {
  if (!holds) throw new Error(`Seed ${seed}: ${what}`);
}

test('random games end, every offered choice is accepted, regiments and cards are accounted for, and no secret shows', () => {
  const endings = new Set();
  const verbs = new Set();
  for (const seed of upTo(process.env.ARBITRE_CI ? 1200 : 120)) {
    const { options, seats } = randomTable(seed);
    const last = randomBattle(assymetrisk, seed, {
      seats,
      fixed: options,
      watch: (step) => verbs.add(step.action.verb),
    });
    endings.add(game.progress(last).outcome.reason);
  }
  // A deployment is seldom one that can be recalled.
  const rare = process.env.ARBITRE_CI ? [] : ['recall'];
  expect(Object.keys(VERBS).filter((verb) => !verbs.has(verb) && !rare.includes(verb))).toEqual([]);
  expect([...endings]).toEqual(expect.arrayContaining(['secession', 'order', 'round-limit']));
  if (process.env.ARBITRE_CI) expect([...endings]).toContain('survivor');
});

test('whatever is not offered is refused, and no action alters the state it is given', () => {
  let refused = 0;
  for (const seed of upTo(100)) {
    const random = seededDice(seed);
    for (const { before, decision, action: taken } of steps(seed)) {
      frozen(before);
      const odd = [
        0,
        1,
        2,
        3,
        -1,
        1.5,
        99,
        Number.NaN,
        '1',
        '',
        'once',
        'all',
        'nobody',
        '0+1',
        'cannon',
        '__proto__',
        pick(random, before.board.territories),
      ];
      const verb = pick(random, [...Object.keys(VERBS), 'constructor']);
      const field = pick(random, [...VERBS[taken.verb], 'extra']);
      for (const [seat, tried] of [
        [decision.seat, action(taken.verb, { ...taken.args, [field]: pick(random, odd) })],
        [
          decision.seat,
          action(
            verb,
            Object.fromEntries(
              (Object.hasOwn(VERBS, verb) ? VERBS[verb] : []).map((name) => [name, pick(random, odd)]),
            ),
          ),
        ],
        [random.roll(before.seats + 1) - 1, taken],
      ]) {
        const offered = game.decisions(before).some((open) => open.seat === seat && isOffered(open, tried));
        const result = game.apply(before, seat, tried, random);
        check(result.ok === offered, `${JSON.stringify(tried)} in ${before.phase.name}`, seed);
        if (!result.ok) refused += 1;
      }
    }
  }
  expect(refused).toBeGreaterThan(10_000);
});

test('AS-35: a game goes on to an end whoever concedes, and whenever', () => {
  for (const seed of upTo(300)) {
    const { options, seats } = randomTable(seed);
    const dice = seededDice(seed);
    let { state } = game.setup(options, seats, dice);
    for (let open = game.decisions(state); open.length > 0; open = game.decisions(state)) {
      const decision = pick(dice, open);
      const [seat, taken] =
        dice.roll(30) === 1 ? [pick(dice, state.playing), CONCEDE] : [decision.seat, randomAction(dice, decision)];
      state = game.apply(state, seat, taken, dice).value.state;
    }
    expect(state.phase.name).toBe('over');
  }
});

test('every event, question and choice can be put into words, in both languages', () => {
  const said = new Set();
  for (const seed of upTo(60)) {
    const voice = { language: LANGUAGES[seed % 2], player: (seat) => `P${seat}`, literal: (text) => text };
    for (const { before, decision, action: taken, state, events } of steps(seed)) {
      const asking = assymetrisk.narrator(game.view(before, decision.seat), voice);
      const telling = assymetrisk.narrator(game.view(state, decision.seat), voice);
      const slots = Object.keys(taken.args).map((field) => ({ verb: taken.verb, field, given: taken.args }));
      for (const line of [
        asking.prompt(decision),
        asking.call(decision.kind, 'P0'),
        asking.verb(taken.verb),
        ...slots.flatMap((slot) => [asking.question(slot), asking.choice(slot, taken.args[slot.field]).label]),
        ...telling.story(eventsFor(decision.seat, events), seed % 4 < 2),
      ]) {
        said.add(line);
      }
    }
  }
  expect(said.size).toBeGreaterThan(5000);
  expect([...said].filter((line) => /undefined|NaN|null|[{}]|^$/.test(line))).toEqual([]);
});
