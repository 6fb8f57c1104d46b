// What a player is asked in private, and what the table is told of it.

import type { Action, Decision, Seat } from '../../../engine/decision.ts';
import type { Values } from '../../../text/phrasebook.ts';
import { defenders, isPresent, territoriesWhere, turnOf } from '../rules/position.ts';
import { roomIn } from '../rules/reserve.ts';
import { yetToPlay } from '../rules/round.ts';
import { mayStay } from '../rules/succession.ts';
import { unwished } from '../rules/view.ts';
import { aim, handoverWarnings, lostAims, threats } from './aims.ts';
import { battleOdds } from './odds.ts';
import { phrases } from './phrases.ts';
import type { Speaker } from './speaker.ts';

const RECALLED_WISHES = 12;

function battleFacts(speaker: Speaker): Values {
  const { view } = speaker;
  if (!view.turn) return {};
  const { seat, battle } = view.turn;
  const attacker = speaker.player(seat);
  if (!battle) return { attacker };
  return {
    attacker,
    inside: battle.from === battle.to,
    from: speaker.territory(battle.from),
    to: speaker.territory(battle.to),
    own: speaker.garrison(battle.from, [seat]),
    foes: speaker.garrison(battle.to, defenders(view, battle.to)),
    inflicted: battle.inflicted,
    taken: battle.taken,
  };
}

function confidenceFacts({ view }: Speaker): Values {
  return { mayStay: mayStay(view, turnOf(view).seat), once: view.rules.confidenceLimit };
}

function isOfBattle({ verb }: { verb: string }): boolean {
  return verb === 'roll' || verb === 'infiltrate';
}

function question(speaker: Speaker, { seat, fallback, offers }: Decision, begun?: Action): string {
  const { view, say } = speaker;
  const { phase } = view;
  const facts = battleFacts(speaker);
  switch (phase.name) {
    case 'over':
      return say('refusal.over');
    case 'election':
      return say('prompt.election', { runOff: phase.runOff });
    case 'deployment':
    case 'award':
    case 'reinforcement':
      return fallback.verb === 'trade'
        ? say('prompt.must-trade')
        : say(`prompt.${phase.name}`, { reserve: phase.reserve });
    case 'trade':
      return say('prompt.trade', { cardBonus: view.rules.cardBonus });
    case 'placement':
      return say('prompt.placement', {
        reserve: unwished(phase, seat),
        count: phase.wished.length,
        wished: phase.wished
          .slice(-RECALLED_WISHES)
          .map((id) => speaker.territory(id))
          .join(', '),
      });
    case 'combat':
      if (offers.some(isOfBattle)) return say(!begun || isOfBattle(begun) ? 'prompt.battle' : 'prompt.combat', facts);
      return [...(turnOf(view).battle ? [say('prompt.spent', facts)] : []), say('prompt.combat')].join('\n');
    case 'defence':
      return say('prompt.defence', { ...facts, dice: phase.assault.dice });
    case 'losses':
      return say('prompt.losses', { ...facts, count: phase.count });
    case 'advance':
      return say('prompt.advance', { from: speaker.territory(phase.from), to: speaker.territory(phase.to) });
    case 'politics':
      if (yetToPlay(view).length === 0) return say('prompt.politics-last', { mayResign: phase.mayResign });
      return [say('prompt.politics'), ...handoverWarnings(speaker, view.playing)].join('\n');
    case 'deadlock':
      return say('prompt.deadlock', confidenceFacts(speaker));
    default:
      return say(`prompt.${phase.name}`, facts);
  }
}

/** Full territories are not offered, which would otherwise be a mystery. */
function capped({ view, say }: Speaker, seat: Seat): string[] {
  const count = territoriesWhere(view, seat, isPresent).filter((id) => roomIn(view, seat, id) === 0).length;
  return count > 0 ? [say('prompt.capped', { count })] : [];
}

export function prompt(speaker: Speaker, decision: Decision, begun?: Action): string {
  const { hand, phase, turn, government } = speaker.view;
  const planning = phase.name === 'reinforcement' || (phase.name === 'combat' && !turn?.battle);
  const cards = hand.length > 0 ? [speaker.say('prompt.hand', { cards: speaker.cards(hand) })] : [];
  const isReminded =
    decision.seat === government ? planning || phase.name === 'politics' : phase.name === 'reinforcement';
  return [
    ...(phase.name === 'reinforcement' ? [aim(speaker, decision.seat)] : []),
    ...(isReminded ? lostAims(speaker, decision.seat) : []),
    ...(planning ? threats(speaker, decision.seat) : []),
    ...cards,
    question(speaker, decision, begun),
    ...(phase.name === 'reinforcement' ? capped(speaker, decision.seat) : []),
    ...(phase.name === 'deployment' ? [speaker.say('prompt.lone')] : []),
  ].join('\n');
}

export function advice(speaker: Speaker, begun?: Action): string[] {
  const { say } = speaker;
  if (begun?.verb === 'next') return handoverWarnings(speaker, [Number(begun.args.player)]);
  if (begun?.verb !== 'resign') return battleOdds(speaker, begun);
  return [say('advice.resign', confidenceFacts(speaker))];
}

export function call(speaker: Speaker, kind: string, players: string): string {
  const key = `call.${kind}`;
  return speaker.say(phrases.has(key) ? key : 'call.turn', { ...battleFacts(speaker), players });
}
