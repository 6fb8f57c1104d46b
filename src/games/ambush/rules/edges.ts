// Choosing a table edge: an attacker's (AM-7), or the reinforcements' (AM-11).
import { oneOf, type Seat } from '../../../engine/decision.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { EDGES, type Edge } from '../../../tabletop/spots.ts';
import { finish } from '../../../tabletop/tasks.ts';
import { action, fault, offer, type Play, type Rules } from './spec.ts';
import { bandOf, type Table } from './state.ts';

export function edgeChoice(
  rule: number,
  open: (table: Table) => readonly Edge[],
  take: (play: Play, seat: Seat, edge: Edge) => void,
): Rules<'edge' | 'entry'> {
  return {
    rule,
    ask({ table }, _seat, _task, heuristics) {
      const edges = heuristics.rankEdges(table, open(table));
      return {
        offers: [offer('edge', oneOf('answer', edges))],
        fallback: action('edge', { answer: edges[0] ?? 'north' }),
        stint: `${table.round}:deployment`,
      };
    },
    verbs: {
      edge(play, seat, { answer }, task) {
        const chosen = open(play.table).find((each) => each === answer) ?? refuse(fault(rule, 'edge-taken'));
        take(play, seat, chosen);
        finish(task, seat);
      },
    },
  };
}

function freeEdges({ bands }: Table): Edge[] {
  return EDGES.filter((each) => bands.every((band) => band.edge !== each));
}

export const edge = edgeChoice(7, freeEdges, (play, seat, taken) => {
  bandOf(play.table, seat).edge = taken;
  play.announce('edge', { seat, word: taken });
});
