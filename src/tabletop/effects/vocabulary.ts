// An effect: what it does, to whom, when and under what conditions. Libraries store these, so only add to them.

import { z } from 'zod';
import { CIRCUMSTANCES, DEEDS, FIGURES, MOMENTS, PERMITS, PHASES, ROLLS } from './terms.ts';

const NAME = z.string().min(1).max(200);
const FACE = z.int().min(1).max(6);
const COUNT = z.int().min(1).max(60);
const DISTANCE = z.number().min(0).max(240);
const FLAG = z.literal(true).optional();
/** `3`, `D6`, `2D3+1`. */
const AMOUNT = z.string().regex(/^(?:\d{1,2}|[1-6]?D[36](?:\+\d{1,2})?)$/);

/** A piece fits if it has every keyword of one list in `any` (or there is no list), and none of `none`. */
const KEYWORDS = z.strictObject({
  any: z.array(z.array(NAME).min(1).max(6)).max(12),
  none: z.array(NAME).max(12).optional(),
});
export type Keywords = z.infer<typeof KEYWORDS>;

const BOUNDS = { least: DISTANCE.optional(), most: DISTANCE.optional() };

function test<const Is extends string, Shape extends z.ZodRawShape>(is: readonly Is[], shape: Shape) {
  return z.strictObject({ is: z.literal(is), not: FLAG, ...shape });
}

const TEST = z.discriminatedUnion('is', [
  test(CIRCUMSTANCES, {}),
  /** The keywords of the piece that the effect is on, or of its foe. */
  test(['self', 'foe'], { keywords: KEYWORDS }),
  /** The attack's weapon: of one of these types (`heavy`, `rapid`, `melee`…), with one of these in its name. */
  test(['weapon'], { types: z.array(NAME).max(8).optional(), names: z.array(NAME).max(20).optional() }),
  /** The model has at least so many weapons with this in their name. */
  test(['carries'], { name: NAME, count: COUNT }),
  /** Models in the unit or in the foe's, the distance to the foe, the round, its own W, the foe's figures, the weapon's. */
  test(['models', 'foe-models', 'range', 'round', 'W', 'foe-W', 'foe-T', 'foe-Sv', 'strength', 'AP', 'damage'], BOUNDS),
  /** Every unit of its army fits. */
  test(['army'], { keywords: KEYWORDS }),
  /** The piece has this `stance`. */
  test(['stance'], { name: NAME }),
  /** Another unit is this near. */
  test(['near-friend', 'near-enemy'], { within: DISTANCE, keywords: KEYWORDS.optional() }),
]);
export type Test = z.infer<typeof TEST>;

const CONDITION = z.union([TEST, z.strictObject({ is: z.literal('any'), of: z.array(TEST).min(2).max(8) })]);
export type Condition = z.infer<typeof CONDITION>;

const SCOPE = z.strictObject({
  /** `model` widens a weapon's rule to its bearer, and `unit` a model's to its unit. `friends` include the bearer's unit. */
  who: z.enum(['model', 'unit', 'friends', 'enemies']),
  /** An aura. Without it, `friends` and `enemies` are whole armies, while the bearer is on the table. */
  within: DISTANCE.optional(),
  keywords: KEYWORDS.optional(),
  /** Every model of the unit must be in the aura. */
  wholly: FLAG,
  /** Not the bearer's own unit. */
  others: FLAG,
  /** One of them only. For `heal`, `harm` and effects that have a `use`. */
  one: FLAG,
  /** That one is whichever the weapon hits, and it has the effect until the turn ends. */
  struck: FLAG,
  /** With `struck`: only if the weapon took a wound or a model from it, or once it has been hit so often. */
  after: z.enum(['damage', 'kill']).optional(),
  hits: COUNT.optional(),
  /** With `struck`: it ends with the phase instead, or with the unit's next movement phase. */
  lasts: z.enum(['phase', 'move']).optional(),
});
/** @public */
export type Scope = z.infer<typeof SCOPE>;

/** A die of the attack shows between `least` and `most`, after modifiers unless `unmodified`. From 1 up, it is any success. */
const TRIGGER = z.strictObject({
  roll: z.enum(['hit', 'wound']),
  least: z.int().min(1).max(9).optional(),
  most: FACE.optional(),
  unmodified: FLAG,
});
export type Trigger = z.infer<typeof TRIGGER>;

const TABLE = z.enum(['order', 'prayer']);
export type OptionTable = z.infer<typeof TABLE>;

/** Its player switches it on, in that phase of their own turn (in either's, for `fight`). A rule's uses go together. */
const USE = z.strictObject({
  phase: z.enum(['movement', 'shooting', 'charge', 'fight']),
  once: z.enum(['game', 'turn']),
  /** `round` is until that phase of its side's next turn. */
  lasts: z.enum(['phase', 'turn', 'round']),
  /** The unit gives up its shooting for it. */
  insteadOfShooting: FLAG,
  /** It works only on a D6 of this or more. */
  needs: FACE.optional(),
  /** It is one of a table of options, for a unit that has `options`. */
  table: TABLE.optional(),
});
/** @public */
export type Use = z.infer<typeof USE>;

const FRAME = {
  /** Without it, whatever holds the rule: attacks with the weapon, the model, the unit, or each unit of the army. */
  to: SCOPE.optional(),
  /** All must hold. */
  when: z.array(CONDITION).max(8).optional(),
  on: TRIGGER.optional(),
  /** It changes the enemy's attacks and charges against the piece. Its own saves and toughness need no such flag. */
  incoming: FLAG,
  use: USE.optional(),
  /** For a rule that names other rules: the one that this effect comes from. Rules of one name never add up. */
  via: NAME.optional(),
};

function doing<const Does extends string, Shape extends z.ZodRawShape>(does: Does, shape: Shape) {
  return z.strictObject({ does: z.literal(does), ...shape, ...FRAME });
}

const FIGURE = z.enum(FIGURES);
const ROLLED = z.enum([...ROLLS, 'shots', 'damage']);
/** For a `kill`, `slain` are the keywords of the models that count. */
const AT_A_MOMENT = { at: z.enum(MOMENTS), amount: AMOUNT, needs: FACE.optional(), slain: KEYWORDS.optional() };

export const EFFECT = z.discriminatedUnion('does', [
  /** Dice may be added to `A`, `shots` and `damage`. Damage is never brought below 1. */
  doing('modify', { what: FIGURE, by: z.union([z.int().min(-30).max(30), AMOUNT]) }),
  /** For `hit`, `wound` and `invulnerable`, the score needed; for `advance`, the distance. */
  doing('set', { what: FIGURE, value: AMOUNT }),
  /** Rounded up. Shooting twice is twice the `shots`. */
  doing('multiply', { what: FIGURE, by: z.literal([0.5, 1.5, 2, 3, 4]) }),
  /** The weapon's Strength is its bearer's, so changed, in place of its own. */
  doing('wield', { strength: z.enum(['+1', '+2', '+3', '+4', 'x2', 'x3']) }),
  /** A lower result counts as this. */
  doing('minimum', { what: z.enum(['shots', 'damage']), value: COUNT }),
  /** `failed` is judged before modifiers. With `any`, whatever would fail, or is below the average, is rolled again. */
  doing('reroll', { roll: ROLLED, which: z.enum(['ones', 'failed', 'any']) }),
  /** One more die is rolled, and the worst is dropped. */
  doing('extra-die', { roll: ROLLED }),
  /** No die is needed; or, with `on`, that die is enough: a 6 to hit always hits, or wounds at once. */
  doing('pass', { roll: z.enum(['hit', 'wound', 'morale']) }),
  /** An unmodified die of this or less always fails. */
  doing('fail', { roll: z.enum(['hit', 'wound']), most: FACE }),
  /** With `on`. Further hits, or further rolls to hit, which give none in their turn. */
  doing('extra-hits', { count: AMOUNT }),
  doing('extra-rolls', { count: COUNT }),
  /** With `on`. On top of the attack's damage, or `instead` of all that would follow. */
  doing('mortal', {
    amount: AMOUNT,
    instead: FLAG,
    /** Only if the dice of the weapon's Strength come to this. */
    fromStrength: COUNT.optional(),
  }),
  /** Mortal wounds on the unit, after an attack has taken wounds from a model: any, one that still stands, or one slain. */
  doing('aggravate', { amount: AMOUNT, needs: FACE.optional(), victim: z.enum(['any', 'standing', 'slain']) }),
  /** With `on`. The bearer suffers mortal wounds, or is slain; with `once`, for one such die at most. */
  doing('backfire', { amount: z.union([COUNT, z.literal('slain')]), once: FLAG }),
  /** A melee weapon strikes so often on top of the model's attacks; with `only`, it makes no others. */
  doing('extra-attacks', { count: AMOUNT, only: FLAG }),
  /** No more of the model's attacks than this are made with the weapon. */
  doing('most-attacks', { count: COUNT }),
  /** Rolls to hit for each attack. */
  doing('hit-rolls', { count: AMOUNT }),
  /** The weapon's profiles may be fired together, with this added to their rolls to hit. */
  doing('combine', { by: z.int().min(-3).max(0) }),
  /** The weapon is fired once in a game. */
  doing('one-use', {}),
  /** A D6 for each wound that a model would lose. Only the best of these is rolled. */
  doing('ignore-wounds', { needs: FACE }),
  doing('permit', { what: z.enum(PERMITS) }),
  doing('forbid', { what: z.enum(DEEDS) }),
  /** The unit may use the Ld of the rule's bearer, or the number of models in the bearer's unit. */
  doing('leadership', { from: z.enum(['bearer', 'models']) }),
  /** After a failed morale test. */
  doing('most-flee', { count: COUNT }),
  /** It may arrive anywhere farther than this from the enemy. */
  doing('arrive', { beyond: DISTANCE }),
  /** No enemy arrives this near to it. */
  doing('repel', { within: DISTANCE }),
  /** A move before the first turn, which ends farther than `beyond` from the enemy. */
  doing('scout', { distance: DISTANCE, beyond: DISTANCE.optional() }),
  /** When a model is destroyed: mortal wounds on each unit near it. */
  doing('explode', { needs: FACE, within: z.union([DISTANCE, AMOUNT]), amount: AMOUNT }),
  /** `models` act apart once set up. A unit of at least `least` may be made two `halves` before the game. */
  doing('split', { into: z.enum(['models', 'halves']), least: COUNT.optional() }),
  /** Wounds given back, or mortal wounds dealt, to those of `to`. A unit is healed once in a turn. */
  doing('heal', AT_A_MOMENT),
  doing('harm', AT_A_MOMENT),
  /** At its turn's start, each slain model returns on a D6 of this or more. */
  doing('revive', { needs: FACE }),
  /** On a D6 of this or more, a wound that one of `to` would lose is a mortal wound on the bearer's unit instead. */
  doing('bodyguard', { needs: FACE }),
  /** The same for a whole attack that wounds, before its save. */
  doing('intercept', { needs: FACE }),
  /** Each time the unit shoots or fights, the first poor die of one of these kinds is rolled again. */
  doing('reroll-one', {
    rolls: z
      .array(z.enum(['hit', 'wound', 'damage']))
      .min(1)
      .max(3),
  }),
  /** The lowest of a weapon's dice is rolled again, if it is below the average. */
  doing('reroll-lowest', { roll: z.literal('shots') }),
  /** It fires overwatch for a friend this near, and then no more in that turn. */
  doing('support', { within: DISTANCE }),
  /** Its passengers, or so many of them, shoot from it. Its moves and its modifiers to hit are theirs too. */
  doing('firing-deck', { most: COUNT.optional() }),
  /** A doctrine, which other effects ask for. One that is switched on is the whole army's, in place of any other. */
  doing('stance', { name: NAME }),
  /** A morale test is passed on a die of this or more. */
  doing('rally', { needs: FACE }),
  /** It uses so many of a table's options in a turn. A unit takes one order in a turn, and a side says a prayer once. */
  doing('options', { table: TABLE, count: COUNT }),
]);

export type Effect = z.infer<typeof EFFECT>;
export type Does = Effect['does'];
export type EffectOf<Kind extends Does> = Extract<Effect, { does: Kind }>;

export const SPECIAL_RULE = z.strictObject({
  name: NAME,
  /** The player's own words, which are never ours to trust or to ship. Empty for our own rules. */
  text: z.string().max(6000),
  source: z.enum(['ability', 'weapon']),
  /** All of these are played, those of a `partial` rule too. */
  effects: z.array(EFFECT).max(24),
  /** `irrelevant` has no bearing on the scenario. */
  status: z.enum(['applied', 'partial', 'unapplied', 'irrelevant']),
  /** The part of a `partial` rule's text that is not played. */
  unread: z.string().max(6000).optional(),
  /** When to recall what is not played. Without it, at the start of its owner's turn. */
  phase: z.enum(PHASES).optional(),
  readBy: z.enum(['us', 'owner']),
});
export type SpecialRule = z.infer<typeof SPECIAL_RULE>;
