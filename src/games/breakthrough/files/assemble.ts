// Datasheets, from a sheet or a roster, become an army.
import { sum } from '../../../engine/lists.ts';
import { STORED_LENIENCE } from '../../../files/item.ts';
import { requireWithin } from '../../../files/limits.ts';
import { files } from '../../../files/words.ts';
import { readRules } from '../../special-rules.ts';
import type { Amount, Army, Datasheet, Kind } from '../rules/army.ts';
import { borneRules, rulePlaces } from './rules.ts';

export function modelCount({ kinds }: Datasheet): number {
  return sum(kinds.map(({ count }) => count));
}

export function armyPoints({ units }: Army): number {
  return sum(units.map(({ points }) => points));
}

function highest(amount: Amount): number {
  const [, dice, sides, bonus = '0'] = /^(\d?)D(\d)(?:\+(\d))?$/.exec(amount) ?? [];
  return sides ? Number(dice || 1) * Number(sides) + Number(bonus) : Number(amount);
}

/** In a phase, shooting or fighting. */
function mostAttacks({ count, profile, track, weapons }: Kind): number {
  const shots = sum(weapons.map((weapon) => highest(weapon.shots)));
  const blows = [profile, ...track].map(({ A }) => highest(A ?? '0'));
  return count * Math.max(shots, ...blows);
}

function checkUnit(unit: Datasheet): void {
  requireWithin('unitModels', modelCount(unit), unit);
  requireWithin('unitPoints', Math.abs(unit.points), unit);
  requireWithin(
    'specialRules',
    borneRules(unit).length + Math.max(unit.unmodelled.length, unit.psyker?.powers.length ?? 0),
    unit,
  );
  for (const kind of unit.kinds) {
    requireWithin('modelWeapons', kind.weapons.length, kind);
    requireWithin('trackRows', kind.track.length, kind);
  }
  requireWithin('unitAttacks', sum(unit.kinds.map(mostAttacks)), unit);
}

/** Refuses an army in a library whose dice would hold up every other game. */
export function checkStoredArmy({ units }: Army): void {
  for (const unit of units) requireWithin('unitAttacks', sum(unit.kinds.map(mostAttacks)) / STORED_LENIENCE, unit);
}

/** Sees that the army is within bounds. */
export function checked(army: Army): Army {
  const { units, rules = [] } = army;
  if (units.length === 0) files.refuse('empty-roster');
  requireWithin('units', units.length);
  requireWithin('specialRules', rules.length, units[0]);
  for (const unit of units) checkUnit(unit);
  requireWithin('armyModels', sum(units.map(modelCount)));
  return army;
}

export function assemble(army: Army): Army {
  return readRules(rulePlaces, checked(army));
}
