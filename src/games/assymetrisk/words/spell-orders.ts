// Orders as a player would type them.

import { action, type Decision, type Value } from '../../../engine/decision.ts';
import { best, upTo } from '../../../engine/lists.ts';
import type { Order } from '../../../engine/orders.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { fold } from '../../../text/names.ts';
import { legalTerritories } from '../orders/offered.ts';
import { exitsOf } from '../rules/board.ts';
import { regimentsOf, rivalRegiments, sideFrom } from '../rules/position.ts';
import { roomIn } from '../rules/reserve.ts';
import { yetToPlay } from '../rules/round.ts';
import type { CardSet } from '../rules/state.ts';
import { isSeceding } from '../rules/victory.ts';
import type { View } from '../rules/view.ts';
import { FORMS, type Verb } from './grammar.ts';
import { orderPhrases } from './order-phrases.ts';
import type { Speaker } from './speaker.ts';

const SEQUENCE = ['count', 'from', 'to', 'territory', 'player', 'set', 'answer', 'with', 'against', 'dice', 'until'];

function playerName(speaker: Speaker, seat: number): string {
  const name = speaker.player(seat);
  const namesakes = upTo(speaker.view.seats).filter((other) => fold(speaker.player(other)) === fold(name));
  return namesakes.length > 1 ? emblemOf(seat).emoji : name;
}

/** With `quoted`, names are set off by quotation marks. */
export function spell(speaker: Speaker, { verb, args }: Order, quoted: boolean): string {
  const { language } = speaker.voice;
  const say = orderPhrases.in(language);
  // A semicolon would end the line.
  const name = (text: string): string => (quoted ? `"${text.replace(/[";]/g, ' ')}"` : text.replaceAll(';', ' '));
  const isInside = verb === 'attack' && args.from === args.to;
  const part = (field: string, value: Value): string => {
    switch (field) {
      case 'from':
        return isInside ? say('inside') : name(speaker.territory(String(value)));
      case 'to':
      case 'territory':
        return name(speaker.territory(String(value)));
      case 'player':
        return name(playerName(speaker, Number(value)));
      case 'set':
        return speaker.say(`set.${value as CardSet}`).toLowerCase();
      case 'with':
      case 'against': {
        const isKeyword = value === 'all' || value === 'nobody';
        const side = isKeyword
          ? say('amount', { value })
          : name(
              sideFrom(String(value))
                .map((seat) => speaker.player(seat))
                .join(' + '),
            );
        return verb === 'engage' ? side : say(field, { side });
      }
      case 'dice':
      case 'until':
        return value === 'once' ? say('once') : say(field, { count: value });
      default:
        return typeof value === 'number' ? String(value) : say('amount', { value });
    }
  };
  const parts = SEQUENCE.flatMap((field) => (args[field] === undefined ? [] : [part(field, args[field])]));
  const needsNoVerb = (verb === 'reinforce' || verb === 'place') && args.count !== undefined;
  const word = FORMS[verb as Verb].words[language === 'fr' ? 1 : 0];
  return (needsNoVerb ? parts : [word, ...parts]).join(' ');
}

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
    const left = (phase.shares[seat] ?? 0) - phase.wished.length;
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
