// The usual steps of a turn, each in one tap.

import { type Action, action, type Decision, type Seat } from '../../../engine/decision.ts';
import type { Shortcut, ShortcutMenu } from '../../../engine/narrator.ts';
import { chanceText } from '../../../text/language.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import { oddsOf } from '../odds.ts';
import { legalTerritories } from '../orders/offered.ts';
import type { Territory } from '../rules/board.ts';
import { isCoupDePoing } from '../rules/combat.ts';
import type { Crossing } from '../rules/events.ts';
import { defenders, regimentsOf, rivalRegiments } from '../rules/position.ts';
import { roomIn } from '../rules/reserve.ts';
import { yetToPlay } from '../rules/round.ts';
import { isSeceding } from '../rules/victory.ts';
import type { View } from '../rules/view.ts';
import type { Speaker } from './speaker.ts';

const MOST_SHORTCUTS = 25;
/** Attackers times defenders. A menu of larger battles would be slow to work out. */
const LARGEST_WEIGHED = 10_000;

const words = new Phrasebook({
  en: {
    reinforce: '⚡ Place all {count} in…',
    attack: '⚡ Attack, rolling to the end…',
    ending: '⚡ End the turn…',
    route: '{inside, select, true {Inside {to}} other {{from} → {to}}}',
    forces: '{own} against {foes}',
    odds: 'wipe out {chance} · mean losses {losses, number, ::.0}',
    next: 'No transfer, and {player} plays next',
    move: 'Transfer {from} → {to}',
  },
  fr: {
    reinforce: '⚡ Placer les {count} en…',
    attack: '⚡ Attaquer jusqu’au bout…',
    ending: '⚡ Finir le tour…',
    route: '{inside, select, true {{to}, de l’intérieur} other {{from} → {to}}}',
    forces: '{own} contre {foes}',
    odds: 'anéantir {chance} · pertes moyennes {losses, number, ::.0}',
    next: 'Sans transfert, puis à {player} de jouer',
    move: 'Transférer {from} → {to}',
  },
});

function strongestFirst(view: View, seat: Seat, territories: readonly Territory[]): Territory[] {
  return territories.toSorted((a, b) => regimentsOf(view, seat, b) - regimentsOf(view, seat, a));
}

/** From the largest stacks, as many as a menu holds. */
function routes(view: View, decision: Decision, verb: string, origins: readonly Territory[]): Crossing[] {
  const found: Crossing[] = [];
  for (const from of strongestFirst(view, decision.seat, origins)) {
    if (found.length >= MOST_SHORTCUTS) break;
    found.push(...legalTerritories(decision, verb, 'to', { from }).map((to) => ({ from, to })));
  }
  return found.slice(0, MOST_SHORTCUTS);
}

function reinforcements(speaker: Speaker, decision: Decision, count: number): ShortcutMenu {
  const { view, voice } = speaker;
  const roomy = legalTerritories(decision, 'reinforce', 'to').filter((to) => roomIn(view, decision.seat, to) >= count);
  const shortcuts = strongestFirst(view, decision.seat, roomy)
    .slice(0, MOST_SHORTCUTS)
    .map((to) => ({
      label: `+${count} ${speaker.territory(to)}`,
      hint: speaker.garrison(to),
      order: action('reinforce', { count, to }),
    }));
  return { question: words.in(voice.language)('reinforce', { count }), shortcuts };
}

function attack(speaker: Speaker, seat: Seat, route: Crossing): Shortcut {
  const { view, voice } = speaker;
  const say = words.in(voice.language);
  const { from, to } = route;
  const attackers = regimentsOf(view, seat, from) - 1;
  const foes = rivalRegiments(view, seat, to);
  const odds = foes > 0 && attackers * foes <= LARGEST_WEIGHED && oddsOf({ attackers, defenders: [foes] });
  const hints = [
    say('forces', { own: speaker.garrison(from, [seat]), foes: speaker.garrison(to, defenders(view, to)) }),
    odds && say('odds', { chance: chanceText(voice.language, odds.wipeOut), losses: odds.attackerLosses }),
    isCoupDePoing(view, seat, route) && speaker.say('choice.coup'),
  ];
  return {
    label: say('route', { inside: from === to, from: speaker.territory(from), to: speaker.territory(to) }),
    hint: hints.filter(Boolean).join(' · '),
    order: action('attack', { from, to, until: 1 }),
  };
}

function attacks(speaker: Speaker, decision: Decision, origins: readonly Territory[]): ShortcutMenu {
  const { view, voice } = speaker;
  const shortcuts = routes(view, decision, 'attack', origins).map((route) => attack(speaker, decision.seat, route));
  return { question: words.in(voice.language)('attack'), shortcuts };
}

/** A player who would win on being named is left to the question that warns of it. */
function endings(speaker: Speaker, decision: Decision): ShortcutMenu {
  const { view, voice } = speaker;
  const say = words.in(voice.language);
  const handovers = yetToPlay(view)
    .filter((player) => !isSeceding(view, player))
    .map((player) => ({ label: say('next', { player: speaker.player(player) }), order: action('next', { player }) }));
  const transfers = routes(view, decision, 'move', legalTerritories(decision, 'move', 'from')).map(({ from, to }) => ({
    label: say('move', { from: speaker.territory(from), to: speaker.territory(to) }),
    hint: `${speaker.garrison(from)} → ${speaker.garrison(to)}`,
    order: action('move', { from, to }),
    isOpening: true,
  }));
  return { question: say('ending'), shortcuts: [...handovers, ...transfers].slice(0, MOST_SHORTCUTS) };
}

export function shortcuts(speaker: Speaker, decision: Decision, begun?: Action): ShortcutMenu[] {
  const { phase } = speaker.view;
  if (phase.name === 'reinforcement' && phase.reserve > 1 && !begun)
    return [reinforcements(speaker, decision, phase.reserve)];
  if (phase.name !== 'combat') return [];
  if (!begun)
    return [attacks(speaker, decision, legalTerritories(decision, 'attack', 'from')), endings(speaker, decision)];
  const { from, to } = begun.args;
  if (begun.verb !== 'attack' || to !== undefined) return [];
  return [
    attacks(speaker, decision, from === undefined ? legalTerritories(decision, 'attack', 'from') : [String(from)]),
  ];
}
