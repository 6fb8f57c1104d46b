// Which rules the log names for each roll (BR-39).

import { matterOf } from '../../../tabletop/effects/about.ts';
import type { Active } from '../../../tabletop/effects/active.ts';
import type { Wound } from './attack.ts';
import type { Topic } from './played.ts';
import type { Play } from './spec.ts';
import type { DieName, Unit } from './state.ts';

const SUBJECTS = {
  shots: ['shots', 'A', 'rapid-fire', 'full-shots', 'extra-attacks', 'hit-rolls', 'shared-shots', 'shots-of-attacks'],
  hit: [
    'hit',
    'WS',
    'BS',
    'overwatch',
    'ignore-hit-penalties',
    'move-and-fire',
    'advance-and-fire',
    'as-assault',
    'own-skill',
  ],
  wound: ['wound', 'S', 'strength', 'wield', 'T', 'overpower'],
  armour: ['save', 'Sv', 'AP', 'cover', 'ignore-cover', 'ignore-invulnerable'],
  ward: ['invulnerable'],
  damage: ['damage', 'spill-damage'],
} as const satisfies Record<string, readonly Topic[]>;

export type AttackDie = 'shots' | 'hit' | 'wound' | 'save' | 'damage';

/** A rule that rolls dice again is named only when it does. */
function namesOf(effects: readonly Active[]): string[] {
  return effects.filter(({ effect }) => !effect.does.startsWith('reroll')).map(({ rule }) => rule);
}

export function announceRules(
  play: Play,
  { tag }: Unit,
  die: DieName,
  effects: readonly Active[],
  rerolledBy?: string,
): void {
  const names = new Set(namesOf(effects));
  if (rerolledBy) names.add(rerolledBy);
  for (const word of names) play.announce('ruled', { piece: tag, word, die });
}

/** The rules that have changed the dice of one volley, by die. */
export class Credits {
  private readonly rules = new Map<AttackDie, Set<string>>();

  add(die: AttackDie, names: Iterable<string>): void {
    for (const name of names) this.rules.set(die, (this.rules.get(die) ?? new Set<string>()).add(name));
  }

  /** Those that wait for a die are named when it sets them off. */
  note(die: Exclude<AttackDie, 'save'>, effects: readonly Active[]): void {
    this.among(die, SUBJECTS[die], effects);
  }

  noteSave({ effects, isWarded }: Wound): void {
    this.among('save', SUBJECTS[isWarded ? 'ward' : 'armour'], effects);
  }

  private among(die: AttackDie, subjects: readonly Topic[], effects: readonly Active[]): void {
    if (effects.length === 0) return;
    const bears = ({ effect }: Active): boolean => !effect.on && subjects.includes(matterOf(effect));
    this.add(die, namesOf(effects.filter(bears)));
  }

  *[Symbol.iterator](): Generator<{ die: AttackDie; word: string }> {
    for (const [die, names] of this.rules) for (const word of names) yield { die, word };
  }
}
