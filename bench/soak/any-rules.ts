// Special rules of every kind that the schema takes and that a game says it plays, however senseless.
import { seededDice } from '../../src/engine/chance.ts';
import { type Dice, drawLot } from '../../src/engine/dice.ts';
import { must } from '../../src/engine/lists.ts';
import type { GameModule } from '../../src/games/module.ts';
import { type Bearer, ownersRule, unreadRule } from '../../src/games/special-rules.ts';
import { CIRCUMSTANCES, DEEDS, FIGURES, MOMENTS, PERMITS, ROLLS } from '../../src/tabletop/effects/terms.ts';
import { EFFECT, type Effect } from '../../src/tabletop/effects/vocabulary.ts';
import { isOneIn } from './step.ts';

/** For one kind of effect, which its bearer may never play. */
const MOST_TRIES = 30;
/** For each kind of bearer in a game. Finding one is slow, so games draw from the same stock. */
const STOCK = 1000;
const BLANK = unreadRule('Blank', '');

function anyFields(random: Dice, shape: object): object {
  const one = (...items: readonly unknown[]): unknown => items[random.roll(items.length) - 1];
  const seldom = (value: unknown): unknown => (isOneIn(4, random) ? value : undefined);
  const { does, what } = shape as { does: { value: string }; what?: { options?: readonly string[] } };
  const fields = {
    does: does.value,
    what: one(...(what?.options ?? [...FIGURES, ...PERMITS, ...DEEDS])),
    roll: one(...ROLLS, 'shots', 'damage'),
    by: one(-2, -1, 1, 2, 0.5, 'D3'),
    value: one('2', '5', 'D6', 3),
    count: one(1, 2, '1', 'D3'),
    amount: one('1', 'D3', 1, 'slain'),
    which: one('ones', 'failed', 'any'),
    from: one('bearer', 'models'),
    into: one('models', 'halves'),
    at: one(...MOMENTS),
    needs: random.roll(6),
    most: 2,
    within: 6,
    beyond: 9,
    distance: 6,
    only: seldom(true),
    instead: seldom(true),
    incoming: seldom(true),
    to: seldom({
      who: one('model', 'unit', 'friends', 'enemies'),
      within: one(12, undefined),
      one: one(true, undefined),
    }),
    when: seldom([{ is: one(...CIRCUMSTANCES), not: seldom(true) }]),
    on: seldom({ roll: one('hit', 'wound'), least: 5 }),
    use: seldom({
      phase: one('movement', 'shooting', 'charge', 'fight'),
      once: one('game', 'turn'),
      lasts: one('phase', 'turn', 'round'),
    }),
  };
  return Object.fromEntries(Object.entries(fields).filter(([name, value]) => name in shape && value !== undefined));
}

function anyEffect(random: Dice, { plays }: Bearer): Effect {
  for (;;) {
    const { shape } = drawLot(random, EFFECT.options);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const { data } = EFFECT.safeParse(anyFields(random, shape));
      if (data && plays(data)) return data;
    }
  }
}

const stock = new Map<string, Effect>();

function stockEffect(game: string, bearer: Bearer, number: number): Effect {
  const key = `${game} ${bearer.holder} ${number}`;
  const effect = stock.get(key) ?? anyEffect(seededDice(number), bearer);
  stock.set(key, effect);
  return effect;
}

function isPiece(value: unknown): value is { rules?: unknown[] } {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A blank rule is hung on everything; the game writes those that are where it keeps rules, and the rest come off. */
export function withAnyRules({ rules, editor }: GameModule, force: unknown, random: Dice): unknown {
  const { mapRules } = must(editor, 'editor');
  const hung: unknown = JSON.parse(JSON.stringify(force), (_, value) =>
    isPiece(value) ? { ...value, rules: [BLANK] } : value,
  );
  let count = 0;
  const written = mapRules(hung, (_, bearer) =>
    ownersRule(unreadRule(`Rule ${++count}`, ''), [stockEffect(rules.id, bearer, random.roll(STOCK))]),
  );
  return JSON.parse(
    JSON.stringify(written, (_, value) => (Array.isArray(value) && value[0] === BLANK ? undefined : value)),
  );
}
