// A shortcut of the panel: a plan of one order, confirmed as it is written.

import { afterChoice, offerFor } from '../../host/match/choosing.ts';
import { defer } from '../../host/match/deeds.ts';
import { askedOf, writePlan } from '../../host/match/planning.ts';
import { digestOf } from '../../host/match/plans.ts';
import { decisionFor, seated } from '../../host/match/queries.ts';
import type { Route } from '../exchange.ts';
import { argsFrom } from '../screens/controls.ts';
import { keyOf } from '../screens/shortcuts.ts';
import { attempt, follow, planAhead, showStale } from './play.ts';

export const shortcutRoutes: Record<string, Route> = {
  async short(exchange, [matchId, shownWith, _menu, ...rest]) {
    const match = await exchange.match(matchId);
    const { seat } = seated(match, exchange.actor.personId);
    const serial = Number(shownWith);
    const [verb = '', ...tokens] = rest.slice(0, -1);
    const asked = askedOf(match, seat, serial);
    const decision = decisionFor(asked, seat);
    const offer = offerFor(asked, seat, verb);
    const begun = offer && { verb, args: argsFrom(offer, tokens) };
    const menus = (decision && exchange.present(asked).narrator('label').shortcuts?.(decision, begun)) ?? [];
    const chosen = menus.flatMap(({ shortcuts }) => shortcuts).find((each) => keyOf(each) === rest.at(-1));
    if (!chosen) return showStale(exchange, match);
    const { order, isOpening } = chosen;
    if (isOpening) {
      const next = afterChoice(asked, seat, { serial, verb: order.verb, args: () => order.args, isConfirmed: false });
      if (asked !== match && next?.kind === 'act') return planAhead(exchange, match, [next.action], serial);
      return next ? follow(exchange, match, next) : showStale(exchange, match);
    }
    if (asked !== match) return planAhead(exchange, match, [order], serial);
    const lines = [{ orders: [order] }];
    return attempt(exchange, match, (draft, actor) => {
      writePlan(draft, actor, () => lines, serial);
      defer(draft, 'confirmPlan', actor, serial, digestOf(lines));
    });
  },
};
