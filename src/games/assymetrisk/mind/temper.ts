import type { Level } from '../../box.ts';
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

const PLAIN: Judgement = {
  ...{ horizon: 2, card: 1.5, ready: 0.15, secession: 1.6, proclamation: 1.2, coup: 2.5, order: 2.5 },
  ...{ security: 0.4, foothold: 0.3, vigilance: 1 },
};

export const TEMPERS: Record<Level, Temper> = {
  easy: { judgement: { ...PLAIN, horizon: 0.5, card: 0, vigilance: 0.2 }, depth: 0, budget: 0, blur: 1.5 },
  normal: { judgement: PLAIN, depth: 0, budget: 0, blur: 0.3 },
  hard: { judgement: PLAIN, depth: 2, budget: 20_000, blur: 0 },
};
