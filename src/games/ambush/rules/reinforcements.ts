// The runner who fetches the ally (AM-6), and their arrival (AM-10, AM-11).
import { oneOf, type Seat } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import { pickPiece, tagsOf } from '../../../tabletop/pieces.ts';
import { EDGES, type Edge } from '../../../tabletop/spots.ts';
import { finish } from '../../../tabletop/tasks.ts';
import { edgeChoice } from './edges.ts';
import { rout } from './leadership.ts';
import { action, fault, offer, type Play, type Rules } from './spec.ts';
import { bandOf, isAttacker, type Model, mark, seatOf, type Table, warriorOf } from './state.ts';
import { isHero } from './warband.ts';

/** By round. After these they come without a roll. */
const ARRIVAL_SCORES = [5, 3];

function heroesOf(table: Table, seat: Seat): Model[] {
  return table.models.filter((model) => model.seat === seat && isHero(warriorOf(table, model)));
}

export const runner: Rules<'runner'> = {
  rule: 6,
  ask({ table }, seat) {
    const heroes = tagsOf(heroesOf(table, seat)).reverse();
    return {
      offers: [offer('runner', oneOf('from', [...heroes, 'nobody']))],
      fallback: action('runner', { from: heroes[0] ?? 'nobody' }),
      stint: '0:deployment',
    };
  },
  verbs: {
    runner(play, seat, { from }, task) {
      const { table } = play;
      if (from === 'nobody') {
        play.announce('no-runner', { seat });
        rout(play, seatOf(table, 'ally'));
      } else {
        const model = pickPiece(heroesOf(table, seat), from, fault(6, 'not-a-hero'));
        mark(model, 'arrived');
        play.announce('runner', { piece: model.tag });
      }
      finish(task, seat);
    },
  },
};

function arrive(play: Play, edge: Edge): void {
  const { table } = play;
  const ambushed = seatOf(table, 'ambushed');
  const ally = seatOf(table, 'ally');
  // If the ally has conceded, the runner comes back alone.
  const seats = [ambushed, ally].filter((seat) => table.playing.includes(seat));
  for (const seat of seats) bandOf(table, seat).edge = edge;
  if (seats.includes(ally)) bandOf(table, ally).arrival = table.round;
  play.announce('reinforced', { seat: seats.at(-1) ?? ambushed, word: edge });
  const deployments = seats.map((seat) => ({ name: 'arrival' as const, seats: [seat] }));
  const afterTheChoice = Number(table.agenda[0]?.name === 'entry');
  table.agenda.splice(afterTheChoice, 0, ...deployments);
}

export const entry: Rules<'entry'> = {
  ...edgeChoice(
    11,
    () => EDGES,
    (play, _seat, edge) => arrive(play, edge),
  ),
  reaction: true,
};

/** The main attacker, or else the highest rated one left. */
function speaksForAttack(table: Table): Seat {
  const attackers = table.playing.filter((seat) => isAttacker(table, seat));
  const standing = (seat: Seat): number => bandOf(table, seat).rating + Number(bandOf(table, seat).role === 'main');
  return best(attackers, standing)[0] ?? 0;
}

function speaksForDefence(table: Table): Seat {
  const ally = seatOf(table, 'ally');
  return table.playing.includes(ally) ? ally : seatOf(table, 'ambushed');
}

export function callReinforcements(play: Play): void {
  const { table, dice } = play;
  const needs = ARRIVAL_SCORES[table.round - 1];
  if (needs !== undefined) {
    const roll = dice.roll(6);
    play.announce('reinforcements', { roll, needs, passed: Number(roll >= needs) });
    if (roll < needs) return;
  }
  const way = dice.roll(6);
  play.announce('way-in', { roll: way });
  const edge = EDGES[way - 2];
  if (edge) arrive(play, edge);
  else play.interrupt({ name: 'entry', seats: [way === 1 ? speaksForAttack(table) : speaksForDefence(table)] });
}
