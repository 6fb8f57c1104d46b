// Armies of the 8th and 9th editions from BattleScribe and New Recruit.
import { sum } from '../../../engine/lists.ts';
import { requireWithin } from '../../../files/limits.ts';
import type { Remark } from '../../../files/remarks.ts';
import { everything, type Roster, type Selection } from '../../../files/roster.ts';
import { shortName } from '../../../files/row.ts';
import type { SpecialRule } from '../../../tabletop/effects/vocabulary.ts';
import { fold } from '../../../text/names.ts';
import { distinctRules, lacking } from '../../special-rules.ts';
import type { Army, Datasheet } from '../rules/army.ts';
import { abilitiesOf } from './abilities.ts';
import { assemble } from './assemble.ts';
import { datasheetFrom } from './datasheet.ts';
import { armyWords, doubtsAbout } from './doubts.ts';
import { isStatLine, pointsOf, profilesUnder } from './entries.ts';

const OUR_SYSTEM = /40[, .]?(000|k)|^$/i;
/** Other games of that name, whose profiles look the same. */
const SPIN_OFF = /killteam|apocalypse|heresy|epic|necromunda/;

/** By the system's name or, failing that, by a figure that only some editions have. */
function editionOf(roster: Roster): string {
  const named = /(\d+)(?:th|e|ème)\b/i.exec(roster.system)?.[1];
  const stats = new Set(profilesUnder(roster).flatMap(({ traits }) => traits.map(({ name }) => name)));
  if (named) return named;
  if (stats.has('OC')) return '10';
  return stats.has('I') ? 'older' : '8';
}

function isUnit(entry: Selection): boolean {
  return profilesUnder(entry).some(isStatLine);
}

/** Refuses the editions that we do not play. */
export function isArmy(roster: Roster): boolean {
  if (!OUR_SYSTEM.test(roster.system) || SPIN_OFF.test(fold(roster.system))) return false;
  const edition = editionOf(roster);
  if (edition === '8' || edition === '9') return isUnit(roster);
  return roster.system !== '' && armyWords.refuse('other-edition', { edition });
}

function isLeftOut(entry: Selection): boolean {
  return !isUnit(entry) && entry.type !== 'upgrade' && pointsOf(everything(entry)) > 0;
}

/** Its own, and those of its entries that are choices rather than units, such as a doctrine. */
function rulesOf(detachment: Selection): SpecialRule[] {
  const choices = detachment.selections.filter((entry) => !isUnit(entry) && !isLeftOut(entry));
  const rules = distinctRules([detachment, ...choices.flatMap(everything)].flatMap(abilitiesOf));
  requireWithin('specialRules', rules.length, detachment);
  return rules;
}

export function armyIn(roster: Roster, warnings: Remark[]): { army: Army; points: number } {
  requireWithin('units', roster.selections.filter(isUnit).length);
  if (editionOf(roster) === '9') warnings.push(armyWords.remark('ninth'));
  for (const { name } of roster.selections.filter(isLeftOut)) warnings.push(armyWords.remark('no-profile', { name }));

  const manned = roster.detachments.filter(isUnit);
  const unmanned = roster.detachments.filter((detachment) => !isUnit(detachment));
  const given = manned.map(rulesOf);
  const everywhere = given[0]?.filter((rule) => given.every((rules) => lacking([rule], rules).length === 0)) ?? [];
  const common = distinctRules([...abilitiesOf(roster), ...unmanned.flatMap(rulesOf), ...everywhere]);
  requireWithin('specialRules', common.length, roster);
  const units: Datasheet[] = [];
  for (const [at, detachment] of manned.entries()) {
    const local = lacking(given[at] ?? [], common);
    for (const entry of detachment.selections.filter(isUnit)) {
      const unit = datasheetFrom(entry, doubtsAbout(shortName(entry.customName || entry.name), units.length, warnings));
      units.push({ ...unit, rules: distinctRules([...(unit.rules ?? []), ...local]) });
    }
  }
  const counted = sum(units.map(({ points }) => points));
  const stated = pointsOf([roster]) || pointsOf(everything(roster));
  if (stated !== counted) warnings.push(armyWords.remark('points-differ', { stated, counted }));
  return { army: assemble({ units, rules: common }), points: stated };
}
