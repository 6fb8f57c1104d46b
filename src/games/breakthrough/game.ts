// The lobby's settings, and the rules put together.

import type { Dice } from '../../engine/dice.ts';
import type { LibraryItems, Options, Setting } from '../../engine/settings.ts';
import { referee, type TableGame } from '../../tabletop/referee.ts';
import { ARMIES, armyIn } from './armies.ts';
import { heuristics } from './orders/heuristics.ts';
import { closing } from './rules/approach.ts';
import { deploy, deployPosted, places } from './rules/arrivals.ts';
import { LANDSCAPES } from './rules/battlefield.ts';
import { casualties, losses, victim } from './rules/casualties.ts';
import { charges, charging, overwatch, overwatching } from './rules/charges.ts';
import { fight, interrupt, melee, strike } from './rules/fight.ts';
import { aim, overcharge, spending } from './rules/fire.ts';
import { hand } from './rules/hand.ts';
import type { Heuristics } from './rules/heuristics.ts';
import { logistics } from './rules/logistics.ts';
import { phase, trigger } from './rules/moments.ts';
import { bravery, morale, moraleTest } from './rules/morale.ts';
import { advancing, movement } from './rules/movement.ts';
import { nextObjective, objective } from './rules/objectives.ts';
import { casting, denial, denying, manifest, psychic, teleport } from './rules/psychic.ts';
import { attack } from './rules/resolution.ts';
import { reroll, rerolls } from './rules/rolls.ts';
import { scouting } from './rules/scouting.ts';
import { setUp } from './rules/setup.ts';
import { shooting, volley } from './rules/shooting.ts';
import { type Event, fault, type Spec, VERBS } from './rules/spec.ts';
import { halving } from './rules/splitting.ts';
import type { State } from './rules/state.ts';
import { stratagems } from './rules/stratagems.ts';
import { wreck } from './rules/transports.ts';
import { round, turn } from './rules/turn.ts';
import { uses } from './rules/uses.ts';
import { secure } from './rules/victory.ts';
import { dismantling, siting } from './rules/works.ts';

type Ready = (typeof ARMIES)[number];

function armies(usual: (earlier: Options) => Ready): Setting['values'] {
  return (earlier, library) => [...new Set([usual(earlier), ...ARMIES]), ...library.map(({ id }) => id)];
}

/** An attacker needs the larger army, and more so where it must cross the whole table and clear the far end. */
function usualDefender({ variant }: Options): Ready {
  return variant === 'one-by-one' ? 'levy-500' : 'levy-800';
}

const SETTINGS: readonly Setting[] = [
  { id: 'variant', values: () => ['five-objectives', 'one-by-one'] },
  { id: 'attacker', values: () => ['seat-1', 'seat-2'] },
  { id: 'attacking-army', values: armies(() => 'column-1000') },
  { id: 'defending-army', values: armies(usualDefender) },
  { id: 'landscape', values: () => Object.keys(LANDSCAPES) },
  { id: 'command-points', values: () => ['3', '0', '1', '2', '5', '8', '12'] },
  { id: 'traps', values: () => ['6', '0', '3', '9', '12'] },
  { id: 'crates', values: () => ['3', '0', '6', '9'] },
  { id: 'covers', values: () => ['6', '0', '3', '9', '12'] },
  { id: 'lasting-control', values: () => ['off', 'on'] },
  { id: 'single-arrival', values: () => ['off', 'on'] },
];

function setup(options: Options, _seats: number, dice: Dice, library: LibraryItems): State {
  return setUp(options, dice, (id) => ({
    ...armyIn(id, library),
    name: library.find((item) => item.id === id)?.name ?? id,
  }));
}

export function gameWith(heuristics: Heuristics): TableGame<Spec> {
  return referee<Spec>({
    id: 'breakthrough',
    seats: { min: 2, max: 2 },
    settings: SETTINGS,
    fault,
    verbs: VERBS,
    noSecret: [],
    tasks: {
      halving,
      logistics,
      objective,
      'next-objective': nextObjective,
      round,
      stratagems,
      places,
      deploy,
      'deploy-posted': deployPosted,
      scouting,
      turn,
      phase,
      uses,
      trigger,
      casualties,
      victim,
      losses,
      wreck,
      rerolls,
      reroll,
      movement,
      advancing,
      psychic,
      casting,
      denial,
      denying,
      manifest,
      teleport,
      shooting,
      volley,
      aim,
      spending,
      overcharge,
      attack,
      siting,
      dismantling,
      charges,
      overwatch,
      overwatching,
      charging,
      closing,
      melee,
      fight,
      strike,
      interrupt,
      morale,
      bravery,
      'morale-test': moraleTest,
      secure,
    },
    heuristics,
    pieces: ['units', 'sides', 'objectives'],
    hand,
    setup,
    concede: (play, seat) => play.end([1 - seat], 'concession'),
  });
}

export const game = gameWith(heuristics);

export function reveals({ type }: Event): boolean {
  return type === 'places';
}
