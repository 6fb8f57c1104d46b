import { describe, expect, test } from 'vitest';
import { movesOf } from '../bench/games.ts';
import { seededDice } from '../src/engine/chance.ts';
import { isOffered } from '../src/engine/decision.ts';
import { en as ambush } from '../src/games/ambush/words/en.ts';
import { PHASES } from '../src/games/assymetrisk/rules/referee.ts';
import { en as breakthrough } from '../src/games/breakthrough/words/en.ts';
import { en as fleet } from '../src/games/fleet/words/en.ts';
import { moduleOf } from '../src/games/index.ts';
import { LANGUAGES } from '../src/text/language.ts';

/** The compiler makes a table game word a prompt for each task that asks anything. */
const promptsOf = (phrases) => Object.keys(phrases).flatMap((key) => key.match(/^prompt\.([a-z-]+)$/)?.[1] ?? []);

const KINDS = {
  assymetrisk: Object.keys(PHASES),
  fleet: promptsOf(fleet),
  ambush: promptsOf(ambush),
  breakthrough: promptsOf(breakthrough),
};

const TURN = 'It is the turn itself, which a plan gives in advance';
const OPTED_IN = 'It is asked only of a player whose standing order says to ask it';
const UMPIRE = {
  consent: 'A request to the umpire’s hand may be for anything, so only a person can consent',
  ruling: 'It waits for the referee, who has no seat and so no orders',
  'last-word': 'It is the last chance to object to such a request',
};

/** The questions that have no standing order, and why. */
const REASONS = {
  assymetrisk: { combat: TURN },
  fleet: { ...UMPIRE, movement: TURN },
  ambush: { ...UMPIRE, charges: TURN, movement: TURN, shooting: TURN },
  breakthrough: {
    ...UMPIRE,
    movement: TURN,
    psychic: TURN,
    shooting: TURN,
    charges: TURN,
    victim: OPTED_IN,
    losses: OPTED_IN,
    reroll: OPTED_IN,
  },
};

/** Short games, and the questions that they must be seen to answer. */
const DEALS = {
  assymetrisk: [
    { options: { preset: 'balanced', placement: 'choice', 'round-limit': '10' }, seats: 4, level: 'random' },
    'election deployment capital award placement reinforcement engagement advance politics deadlock succession conversion',
  ],
  fleet: [
    { options: { points: '100', fleets: 'built', commander: 'on', 'turn-limit': '6' }, seats: 2, level: 'normal' },
    'muster tactics deploy initiative speeds fire',
  ],
  ambush: [{ options: { ally: 'from-three', 'turn-limit': '6' }, seats: 3, level: 'normal' }, 'runner edge deploy'],
  breakthrough: [{ options: {}, seats: 2, level: 'normal' }, 'logistics objective deploy stratagems'],
};

describe.each(Object.keys(KINDS))('%s', (game) => {
  const module = moduleOf(game);

  test('each kind of decision has a standing order, or a reason to have none', () => {
    const ordered = new Set(module.orders.flatMap(({ kinds }) => kinds));
    const kinds = new Set([...KINDS[game], ...(game === 'assymetrisk' ? [] : Object.keys(UMPIRE))]);
    expect([...ordered, ...Object.keys(REASONS[game])].sort()).toEqual([...kinds].sort());
  });

  test.each(LANGUAGES)('each order and each of its values has words, in %s', (language) => {
    const cover = module.cover(language);
    for (const { id, values, shortcuts } of module.orders) {
      expect(cover.setting(id)).not.toBe(id);
      expect(values).toEqual(expect.arrayContaining(shortcuts));
      for (const value of values) {
        const { label, hint = '' } = cover.settingValue(id, value);
        expect(label).not.toBe(value);
        expect(Math.max(hint.length, `${cover.setting(id)} : ${label}`.length), hint).toBeLessThanOrEqual(100);
      }
    }
  });

  test('an order answers with what is offered, and asks where it says to', () => {
    const [deal, expected] = DEALS[game];
    const answered = new Set();
    const missing = () => expected.split(' ').filter((kind) => !answered.has(kind));
    for (let seed = 1; seed < 40 && missing().length > 0; seed++) {
      for (const { before, seat } of movesOf(module, { ...deal, seed })) {
        const decision = module.rules.decisions(before).find((each) => each.seat === seat);
        for (const { id, values } of module.orders.filter(({ kinds }) => kinds.includes(decision.kind))) {
          for (const value of values) {
            const answer = module.answer(module.rules.view(before, seat), decision, { [id]: value }, [], true);
            if (value === 'ask') expect(answer).toBeUndefined();
            if (!answer || !isOffered(decision, answer)) continue;
            answered.add(decision.kind);
            expect(module.rules.apply(before, seat, answer, seededDice(seed)).ok).toBe(true);
          }
        }
        if (missing().length === 0) break;
      }
    }
    expect(missing()).toEqual([]);
  });
});
