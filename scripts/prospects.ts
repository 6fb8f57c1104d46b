// Fits the weights of the ambush's lopsided warning on games between random bands: npm run prospects -- [GAMES]
import { seededDice } from '../src/engine/chance.ts';
import { type Dice, drawLot } from '../src/engine/dice.ts';
import { must, sum, upTo } from '../src/engine/lists.ts';
import { ambush } from '../src/games/ambush/index.ts';
import {
  attackersChance,
  logistic,
  type Sides,
  summaryOf,
  termsByMight,
  termsByRating,
} from '../src/games/ambush/prospects.ts';
import { DISTRICTS } from '../src/games/ambush/rules/districts.ts';
import { ratingOf, type Warband, type Warrior } from '../src/games/ambush/rules/warband.ts';
import { WARBANDS } from '../src/games/ambush/warband-ids.ts';
import { warbandIn } from '../src/games/ambush/warbands.ts';
import { playOut } from '../src/games/self-play.ts';

const READY = WARBANDS.map((id) => warbandIn(id, []));
const SETTINGS = ['ambushed', 'attacker', 'third', 'fourth', 'fifth'];

interface Sample {
  readonly sides: Sides;
  readonly won: number;
}

/** A ready-made band, or one of warriors drawn from them all. */
function randomBand(dice: Dice): Warband {
  if (dice.roll(5) <= 2) return drawLot(dice, READY);
  const haste = drawLot(dice, [-1, 0, 0, 0, 1]);
  const draw = (rank: Warrior['rank'], count: number): Warrior[] =>
    upTo(count).map(() => {
      const warrior = drawLot(
        dice,
        READY.flatMap(({ warriors }) => warriors).filter((each) => each.rank === rank),
      );
      const profile = { ...warrior.profile, M: Math.max(3, warrior.profile.M + haste) };
      return { ...warrior, profile, count: warrior.count > 1 ? 1 + dice.roll(4) : 1 };
    });
  return {
    warriors: [...draw('leader', 1), ...draw('hero', dice.roll(4) - 1), ...draw('henchmen', dice.roll(3))],
    gold: 0,
  };
}

function sample(game: number): Sample {
  const dice = seededDice(game);
  const attackers = drawLot(dice, [1, 1, 1, 2, 2, 3]);
  const hasAlly = dice.roll(3) === 1;
  const rivals = upTo(attackers + 1).map(() => randomBand(dice));
  const bands = [...rivals.sort((a, b) => ratingOf(b) - ratingOf(a)), ...(hasAlly ? [randomBand(dice)] : [])];
  const library = bands.map((content, seat) => ({
    id: `band-${seat}`,
    name: '',
    summary: summaryOf(content),
    content,
  }));
  const options = {
    ...Object.fromEntries(library.map(({ id }, seat) => [SETTINGS[seat], id])),
    district: drawLot(dice, Object.keys(DISTRICTS)),
    ally: hasAlly ? 'from-three' : 'only-five',
  };
  const { outcome } = playOut(ambush, { options, library, levels: bands.map(() => 'normal'), seed: 1 }, game);
  const [ambushed, ...others] = library.map(({ summary }) => summary);
  return {
    sides: { ambushed: must(ambushed, 'band'), attackers: others.slice(0, attackers), ally: others[attackers] },
    won: Number(outcome?.reason === 'massacre'),
  };
}

/** By gradient descent with momentum. */
function fit(samples: readonly Sample[], terms: (sides: Sides) => number[]): number[] {
  const rows = samples.map(({ sides, won }) => ({ row: terms(sides), won }));
  let weights = must(rows[0], 'sample').row.map(() => 0);
  let speeds = weights;
  for (const _ of upTo(5000)) {
    const errors = rows.map(({ row, won }) => won - logistic(row, weights));
    const slope = (term: number): number =>
      sum(rows.map(({ row }, at) => (row[term] ?? 0) * (errors[at] ?? 0))) / rows.length;
    speeds = speeds.map((speed, term) => 0.99 * speed + 0.1 * slope(term));
    weights = weights.map((weight, term) => weight + (speeds[term] ?? 0));
  }
  return weights.map((weight) => Number(weight.toFixed(2)));
}

const samples = upTo(Number(process.argv[2] ?? 2000)).map(sample);
for (const [least, most] of [
  [0, 0.25],
  [0.25, 0.5],
  [0.5, 0.75],
  [0.75, 1],
] as const) {
  const alike = samples.filter(({ sides }) => attackersChance(sides) > least && attackersChance(sides) <= most);
  console.log(
    `Given ${least} to ${most} today, the attackers won ${sum(alike.map(({ won }) => won))} of ${alike.length}`,
  );
}
console.log(
  'WEIGHTS_BY_MIGHT',
  fit(samples, (sides) => must(termsByMight(sides), 'terms')),
);
console.log('WEIGHTS_BY_RATING', fit(samples, termsByRating));
