// Chance that proves nothing: for simulations, and for a computer player's choices.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { type Action, type Decision, fill } from './decision.ts';
import { type Dice, drawLot } from './dice.ts';

export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin alike.
  generator.jump();
  return { roll: (sides) => uniformInt(generator, 1, sides) };
}

/** More than any rehearsal rolls. */
const MOST_LOADED_ROLLS = 5000;

/** Dice that fall as `face` says, 1 by default. In the end they turn fair, or a rule that rolls again might never stop. */
export function loadedDice(face: (sides: number, count: number) => number = () => 1): Dice {
  let count = 0;
  let fair: Dice | undefined;
  return {
    roll(sides) {
      if (++count <= MOST_LOADED_ROLLS) return face(sides, count);
      fair ??= seededDice(0);
      return fair.roll(sides);
    },
  };
}

/** Any legal action, leaning to the first offer so that games get somewhere. */
export function randomAction(random: Dice, { offers, fallback }: Decision): Action {
  const offer = drawLot(random, random.roll(2) === 1 ? offers.slice(0, 1) : offers);
  return fill(offer, (legal) => drawLot(random, legal)) ?? fallback;
}
