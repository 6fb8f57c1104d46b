// Which spell a caster tries, when its player does not say.
import { best, must, sum, upTo } from '../../../engine/lists.ts';
import { gap, within } from '../../../tabletop/point.ts';
import { type Casting, castingsOf, scoreToCast, seriesOfSpell, victimsOf } from '../rules/magic.ts';
import { chargePace } from '../rules/pace.ts';
import { areFoes, foesOf, isEngaged, type Model, type Table } from '../rules/state.ts';
import { chanceToHurt } from '../rules/wounds.ts';

function chanceOn2D6(needs: number): number {
  return upTo(36).filter((roll) => (roll % 6) + Math.floor(roll / 6) + 2 >= needs).length / 36;
}

/** On the scale of a shot's worth, which is in wounds. */
function effectWorth(table: Table, model: Model, casting: Casting): number {
  const { spell, target } = casting;
  switch (spell.effect) {
    case 'bolt':
    case 'blast': {
      const { hit } = must(seriesOfSpell(table, model, casting)?.attacks[0], 'attack');
      return sum(
        victimsOf(table, casting).map(
          (other) => chanceToHurt(table, other, hit) * (areFoes(table, model, other) ? 1 : -2),
        ),
      );
    }
    case 'heal':
      return target.state === 'standing' ? 0.3 : 0.6;
    case 'dread':
      return 0.8 * chanceOn2D6(target.profile.Ld + 1);
    case 'snare':
      return 0.25;
    default: {
      const isThreatened = foesOf(table, model.seat).some((foe) => within(gap(foe, target), chargePace(table, foe)));
      return isEngaged(table, target) ? 0.35 : 0.1 * Number(isThreatened);
    }
  }
}

export function bestCasting(table: Table, model: Model): (Casting & { worth: number }) | undefined {
  const weighed = castingsOf(table, model).map((casting) => ({
    ...casting,
    worth: chanceOn2D6(scoreToCast(table, model, casting.spell)) * effectWorth(table, model, casting),
  }));
  return best(weighed, ({ worth }) => worth).find(({ worth }) => worth > 0);
}
