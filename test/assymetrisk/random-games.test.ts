// Seeded random players, under random settings, with every invariant checked at every step.
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { action, isOffered } from '../../src/engine/decision.ts';
import { CONCEDE, eventsFor } from '../../src/engine/game.ts';
import { sum, upTo } from '../../src/engine/lists.ts';
import { assymetrisk } from '../../src/games/assymetrisk/index.ts';
import { VERBS } from '../../src/games/assymetrisk/rules/referee.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { pick, randomAction, randomGame, seededDice } from '../support/chance.ts';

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

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Regiments that are on the board, or granted and yet to be placed. */
function regimentsIn({ regiments, phase }) {
  return (
    sum(Object.values(regiments).map(sum)) +
    (phase.name === 'reinforcement' || phase.name === 'trade' ? phase.reserve : 0)
  );
}

function gainIn(event) {
  if (event.type === 'turn') return event.income;
  if (event.type === 'traded' || event.type === 'card-bonus') return event.count;
  if (event.type === 'forfeited') return -event.count;
  if (event.type === 'roll') return -event.lost;
  return event.type === 'losses' ? -sum(event.losses.map(({ count }) => count)) : 0;
}

test('random games end, every offered choice is accepted, and regiments and cards are accounted for', () => {
  const endings = new Set();
  const verbs = new Set();
  for (const seed of upTo(process.env.ARBITRE_CI ? 2000 : 120)) {
    let last = null;
    for (const { before, decision, action: taken, state, events } of steps(seed)) {
      check(isOffered(decision, decision.fallback), 'the default is not offered', seed);
      const size = state.board.territories.length;
      const opening = 2 * size + state.rules.levy.deployed;
      const gained = sum(events.map(({ event }) => gainIn(event)));
      if (state.round > 0)
        check(regimentsIn(state) === (before.round > 0 ? regimentsIn(before) : opening) + gained, 'regiments', seed);
      check(
        Object.values(state.regiments).every((counts) => counts.every((count) => count >= 0)),
        'a negative count',
        seed,
      );
      check(state.hands.flat().length + state.deck.length + state.discards.length === size + 2, 'cards', seed);
      verbs.add(taken.verb);
      last = state;
    }
    const { outcome } = game.progress(last);
    check(outcome !== null, 'nobody can move, yet the game is not over', seed);
    endings.add(outcome.reason);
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
      deepFreeze(before);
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

test('no view changes when the secrets of others do', () => {
  let disguised = 0;
  for (const seed of upTo(60)) {
    for (const { state, events } of steps(seed)) {
      const viewer = seed % 3 === 0 ? 'spectator' : seed % state.seats;
      const others = (secrets, disguise) =>
        secrets.map((secret, seat) => (seat === viewer || secret === null ? secret : disguise(secret)));
      const { phase } = state;
      const twin = {
        ...state,
        deck: [],
        hands: others(state.hands, (hand) => hand.map(() => ({ arm: 'joker' }))),
        phase: {
          ...phase,
          ...(phase.ballots && { ballots: others(phase.ballots, (ballot) => (ballot + 1) % state.seats) }),
          ...(phase.wishes && { wishes: others(phase.wishes, () => null) }),
        },
      };
      disguised += Number(!isDeepStrictEqual([twin.hands, twin.phase], [state.hands, phase]));
      check(isDeepStrictEqual(game.view(twin, viewer), game.view(state, viewer)), 'a view shows a secret', seed);
      check(
        !eventsFor('spectator', events).some(({ type }) => ['ballot', 'wish', 'cards'].includes(type)),
        'a public secret',
        seed,
      );
    }
  }
  expect(disguised).toBeGreaterThan(1000);
});

test('a replay through JSON gives the same state', () => {
  for (const seed of upTo(40)) {
    const played = [...steps(seed)];
    const dice = seededDice(seed);
    let state = played[0].before;
    for (const { decision, action: taken } of played)
      state = game.apply(JSON.parse(JSON.stringify(state)), decision.seat, taken, dice).value.state;
    expect(state).toEqual(played.at(-1).state);
  }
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
