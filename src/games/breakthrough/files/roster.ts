// Armies of the 8th and 9th editions from BattleScribe and New Recruit.
import { sum } from '../../../engine/lists.ts';
import { requireWithin } from '../../../files/limits.ts';
import type { Remark } from '../../../files/remarks.ts';
import { everything, type Roster, type Selection } from '../../../files/roster.ts';
import { shortName } from '../../../files/row.ts';
import { fold } from '../../../text/names.ts';
import { distinctRules, lacking, sharedBy } from '../../special-rules.ts';
import type { Army, Datasheet } from '../rules/army.ts';
import { abilitiesOf } from './abilities.ts';
import { assemble } from './assemble.ts';
import { withCompanionsSettled } from './companions.ts';
import { datasheetFrom } from './datasheet.ts';
import { deniedTo, isLeftOut, isUnit, rulesOf } from './detachments.ts';
import { armyWords, doubtsAbout } from './doubts.ts';
import { pointsOf, profilesUnder } from './entries.ts';
import { withWeaponTerms } from './weapon-terms.ts';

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

/** Refuses the editions that we do not play. */
export function isArmy(roster: Roster): boolean {
  if (!OUR_SYSTEM.test(roster.system) || SPIN_OFF.test(fold(roster.system))) return false;
  const edition = editionOf(roster);
  if (edition === '8' || edition === '9') return isUnit(roster);
  return roster.system !== '' && armyWords.refuse('other-edition', { edition });
}

/** An entry that only holds a unit, as one that takes no slot may, has that unit's name. */
function unwrapped(entry: Selection): Selection {
  const [inner, other] = entry.selections;
  const isWrapper = entry.type === 'upgrade' && entry.profiles.length === 0 && inner?.type === 'unit' && !other;
  return isWrapper ? { ...entry, name: inner.customName || inner.name } : entry;
}

export function armyOfRoster(roster: Roster, warnings: Remark[]): { army: Army; points: number } {
  requireWithin('units', roster.selections.filter(isUnit).length);
  if (editionOf(roster) === '9') warnings.push(armyWords.remark('ninth'));
  for (const { name } of roster.selections.filter(isLeftOut)) warnings.push(armyWords.remark('no-profile', { name }));

  const unmanned = roster.detachments.filter((detachment) => !isUnit(detachment));
  const members = roster.detachments.flatMap((detachment) =>
    detachment.selections.filter(isUnit).map((listed) => {
      const entry = unwrapped(listed);
      const denied = deniedTo(entry, detachment);
      return { entry, denied, given: rulesOf(detachment, denied) };
    }),
  );
  const everywhere = sharedBy(members.map(({ given }) => given));
  const common = distinctRules([...abilitiesOf(roster), ...unmanned.flatMap((each) => rulesOf(each)), ...everywhere]);
  requireWithin('specialRules', common.length, roster);
  const units = members.map(({ entry, denied, given }, at): Datasheet => {
    const doubt = doubtsAbout(shortName(entry.customName || entry.name), at, warnings);
    const unit = withCompanionsSettled(datasheetFrom(entry, doubt));
    for (const choice of denied) doubt('denied', { entry: choice.name });
    return { ...unit, rules: distinctRules([...(unit.rules ?? []), ...lacking(given, common)]) };
  });
  const counted = sum(units.map(({ points }) => points));
  const stated = pointsOf([roster]) || pointsOf(everything(roster));
  if (stated !== counted) warnings.push(armyWords.remark('points-differ', { stated, counted }));
  return { army: assemble(withWeaponTerms({ units, rules: common })), points: stated };
}
