export interface Dice {
  /** A whole number from 1 to `sides`, each as likely. */
  roll(sides: number): number;
}

export interface Roll {
  readonly sides: number;
  readonly value: number;
}

/** Tells whether an action rolled at all. */
export class WatchedDice implements Dice {
  hasRolled = false;

  constructor(private readonly dice: Dice) {}

  roll(sides: number): number {
    this.hasRolled = true;
    return this.dice.roll(sides);
  }
}

export function drawLot<Item>(dice: Dice, items: readonly Item[]): Item {
  const item = items[items.length > 1 ? dice.roll(items.length) - 1 : 0];
  if (item === undefined) throw new RangeError('No lot to draw');
  return item;
}

/** Takes one item out of `items`, by lot. */
export function takeLot<Item>(dice: Dice, items: Item[]): Item {
  const item = drawLot(dice, items);
  items.splice(items.indexOf(item), 1);
  return item;
}
