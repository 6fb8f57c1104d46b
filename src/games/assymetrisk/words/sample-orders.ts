// Orders to show a player who has written none.
import { action, type Decision } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import type { Order } from '../../../engine/orders.ts';
import { legalTerritories } from '../orders/offered.ts';
import { exitsOf } from '../rules/board.ts';
import { regimentsOf, rivalRegiments } from '../rules/position.ts';
import { roomIn } from '../rules/reserve.ts';
import { yetToPlay } from '../rules/round.ts';
import { isSeceding } from '../rules/victory.ts';
import { unwished, type View } from '../rules/view.ts';

/** From the strongest of these territories, on its weakest neighbour. */
function sampleAttack(view: View, seat: number, routes: readonly { from: string; to: string }[], added = 0): Order[] {
  const [route] = best(routes, ({ from, to }) => regimentsOf(view, seat, from) - rivalRegiments(view, seat, to));
  if (!route) return [];
  const until = regimentsOf(view, seat, route.from) + added > 2 ? 2 : 1;
  return [action('attack', { ...route, until })];
}

function sampleEnding(view: View): Order {
  const player = yetToPlay(view).find((seat) => !isSeceding(view, seat));
  return player === undefined ? action('done') : action('next', { player });
}

/** A few orders that make a legal plan as they stand. */
export function samples(view: View, decision: Decision): Order[] {
  const { phase } = view;
  const { seat, fallback } = decision;
  if (phase.name === 'deployment') {
    const [to = ''] = legalTerritories(decision, 'place', 'to');
    return [
      action('place', { count: Math.min(3, phase.reserve), to }),
      ...(phase.reserve > 3 ? [action('spread')] : []),
      action('capital', { territory: to }),
    ];
  }
  if (phase.name === 'placement') {
    const left = unwished(phase, seat);
    const wishes = legalTerritories(decision, 'place', 'to')
      .slice(0, Math.min(2, left))
      .map((to) => action('place', { count: 1, to }));
    return left > wishes.length ? [...wishes, action('spread')] : wishes;
  }
  if (phase.name === 'reinforcement') {
    const roomy = legalTerritories(decision, 'reinforce', 'to').filter((id) => roomIn(view, seat, id) >= phase.reserve);
    const [from] = best(roomy, (id) => regimentsOf(view, seat, id));
    if (from === undefined)
      return [fallback, ...(fallback.verb === 'trade' ? [action('spread')] : []), sampleEnding(view)];
    const routes = [from, ...exitsOf(view.board, from)]
      .filter((to) => rivalRegiments(view, seat, to) > 0)
      .map((to) => ({ from, to }));
    const attack = view.turn?.attacked ? [] : sampleAttack(view, seat, routes, phase.reserve);
    return [action('reinforce', { count: phase.reserve, to: from }), ...attack, sampleEnding(view)];
  }
  if (phase.name === 'combat') {
    const routes = legalTerritories(decision, 'attack', 'from').flatMap((from) =>
      legalTerritories(decision, 'attack', 'to', { from }).map((to) => ({ from, to })),
    );
    return [...sampleAttack(view, seat, routes), sampleEnding(view)];
  }
  return phase.name === 'trade' ? [] : [fallback];
}
