import type { Level } from '../../../engine/game.ts';
import type { Judgement } from './prospects.ts';

export interface Temper {
  readonly judgement: Judgement;
  /** How many attacks it looks ahead, beyond the one that it is choosing. */
  readonly depth: number;
  /** Positions that it may weigh for one decision. */
  readonly budget: number;
  /** By how much of its gain it may misjudge a choice. */
  readonly blur: number;
}

/** Found by self-play on the French regions. */
const PLAIN: Judgement = {
  ...{ horizon: 0.5, card: 0.4, ready: 0.18, secession: 3, proclamation: 3.5, coup: 2.6, order: 2.3 },
  ...{ security: 0.75, foothold: 0.2, vigilance: 2.4 },
};

export const TEMPERS: Record<Level, Temper> = {
  easy: { judgement: { ...PLAIN, proclamation: 1, vigilance: 0.3 }, depth: 0, budget: 0, blur: 1.5 },
  normal: { judgement: PLAIN, depth: 0, budget: 0, blur: 0.3 },
  hard: { judgement: PLAIN, depth: 2, budget: 20_000, blur: 0 },
};
