// The hard level's judgement: a small network, fitted to self-play by scripts/train.ts.
// It scores each player as if the turn ended now, and their chances are the softmax of the scores.
import type { Seat } from '../../../engine/decision.ts';
import type { Field } from './field.ts';

export const SIGNS = 30;
export const NEURONS = 16;
/** For each neuron: a weight for each sign, then its weight in the score. */
export const WEIGHTS = NEURONS * (SIGNS + 1);

/** What the network sees of one player. All of it is public, and scaled so that any board will do. */
export function readSigns(field: Field, earned: number, seat: Seat, signs: Float32Array): void {
  const { view, me, size, totals: all } = field;
  const totals = all[seat];
  if (!totals) return;
  const cardsOf = (player: Seat): number => (view.handSizes[player] ?? 0) + (player === me ? earned : 0);
  const needsOf = (player: Seat): number => field.homelands[player]?.needs ?? size;
  let [crowd, armed, waiting, seceding, strongest] = [0, 0, 0, 0, 0];
  for (const other of view.playing) {
    const { strength = 0, alone = 0 } = all[other] ?? {};
    crowd += strength;
    if (other === seat) continue;
    strongest = Math.max(strongest, strength);
    armed += Math.max(0, cardsOf(other) - 2) / 2;
    waiting += Number(!view.played.includes(other));
    seceding += Number(other !== view.government && alone >= needsOf(other));
  }
  const [governs, cards, needs] = [Number(seat === view.government), cardsOf(seat), needsOf(seat)];
  const rebel = 1 - governs;
  const seceded = rebel * Number(totals.alone >= needs);
  const order = totals.absolute / size;
  let at = 0;
  const put = (sign: number): void => {
    signs[at++] = sign;
  };
  put(1);
  put(governs);
  put(Number(seat === me));
  put(Math.log((totals.strength * view.playing.length) / crowd));
  put(totals.strength / (totals.strength + strongest));
  put(Math.log(crowd / size) / 2);
  put(totals.present / size);
  put(totals.relative / size);
  put(Math.min(2, (Math.floor((governs ? totals.relative : totals.present) / 3) * 7) / size));
  put(governs * order);
  put(governs * order ** 6);
  put(Math.min(cards, 5) / 3);
  put(Number(cards >= 3));
  put(Number(cards >= 4));
  put(rebel * Math.min(1, totals.alone / needs));
  put(seceded);
  put((seceded * Math.min(6, totals.alone - needs)) / 3);
  put(rebel * Math.min(2.5, totals.secure / needs));
  put(Math.min(2, totals.contested / needs));
  put(seceded * Number(seat === me || view.proclaimed.includes(seat)));
  put(Number(!view.played.includes(seat)));
  put(totals.ready / totals.strength);
  put(totals.exposed / Math.max(1, totals.alone));
  put(rebel * Math.min(2, (totals.alone - totals.exposed) / needs));
  put(armed / 2);
  put(waiting / 3);
  put(seceding);
  put(view.playing.length / 4 - 1);
  put(Math.log(needs / 3) / 2);
  put(rebel * (totals.present / size) ** 6);
}

export function score(weights: ArrayLike<number>, signs: Float32Array, activities?: Float32Array): number {
  let total = 0;
  for (let neuron = 0, at = 0; neuron < NEURONS; neuron++) {
    let sum = 0;
    for (let sign = 0; sign < SIGNS; sign++) sum += (weights[at++] ?? 0) * (signs[sign] ?? 0);
    // Not tanh, whose last digit may differ between machines.
    const activity = sum / (1 + Math.abs(sum));
    if (activities) activities[neuron] = activity;
    total += activity * (weights[at++] ?? 0);
  }
  return total;
}

const scratch = new Float32Array(SIGNS);

export function instinct(field: Field, weights: ArrayLike<number>, earned: number): number {
  let [own, all] = [0, 1e-12];
  for (const seat of field.view.playing) {
    if (field.totals[seat]?.strength === 0) continue;
    readSigns(field, earned, seat, scratch);
    const weight = Math.exp(score(weights, scratch));
    all += weight;
    if (seat === field.me) own = weight;
  }
  return own / all;
}
