// What all equipment has in common (AM-14 to AM-16, AM-28).
import type { Effect } from '../../../tabletop/effects/vocabulary.ts';

/** A piece of equipment, as it is traded. */
export interface Ware {
  /** Unset for what cannot be bought. */
  readonly price?: number;
  /** What a hero's 2D6 must reach to find one. */
  readonly rarity?: number;
  /** Only for a band that already carries its like, or a warrior trained to any weapon. */
  readonly exotic?: boolean;
  /** For its wearer or its rider; a weapon's, while it is used. */
  readonly effects?: readonly Effect[];
}

/** What a weapon's hit does, beyond its strength. */
export interface Harm {
  /** Added to the score that the enemy's save needs. */
  readonly piercing?: number;
  readonly noSave?: boolean;
  readonly stuns?: boolean;
  /** A 6 to hit wounds. */
  readonly poisoned?: boolean;
  /** Added to the die to wound: always, or against the unholy. */
  readonly woundBonus?: number;
  readonly holy?: boolean;
  /** The score that wounds, whatever the toughness. */
  readonly woundsOn?: number;
  readonly noCritical?: boolean;
  readonly criticalBonus?: number;
  /** The wounds that each unsaved one makes. */
  readonly damage?: 'D3';
  /** The hits that one roll makes. */
  readonly barrels?: number;
  /** From this die to hit, the target also takes a wound unless it passes a Toughness test. */
  readonly infects?: number;
  /** The D6 on which the target catches fire. */
  readonly ignites?: number;
  /** It holds the target fast instead of wounding. */
  readonly entangles?: boolean;
}

export function asExotic<Kind extends Ware>(kinds: Record<string, Kind>): Record<string, Kind> {
  return Object.fromEntries(Object.entries(kinds).map(([item, kind]) => [item, { ...kind, exotic: true }]));
}
