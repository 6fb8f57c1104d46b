// The rules that a detachment gives its units.
import { requireWithin } from '../../../files/limits.ts';
import { everything, type Selection } from '../../../files/roster.ts';
import type { SpecialRule } from '../../../tabletop/effects/vocabulary.ts';
import { distinctRules } from '../../special-rules.ts';
import { abilitiesOf } from './abilities.ts';
import { isStatLine, pointsOf, profilesUnder, wordsOf } from './entries.ts';

/** It captures the first word of what a unit goes without. */
const EXEMPTION =
  /\b(?:(?:do not|does not|cannot|never)(?: itself| themselves)? (?:gain|receive|benefit from)s? (?:an?|any)|ne (?:bénéficien?t?|peu(?:ven)?t (?:pas )?bénéficier) (?:pas )?d[’'](?:aucune?|une?)) (\p{L}+)/iu;

export function isUnit(entry: Selection): boolean {
  return profilesUnder(entry).some(isStatLine);
}

export function isLeftOut(entry: Selection): boolean {
  return !isUnit(entry) && entry.type !== 'upgrade' && pointsOf(everything(entry)) > 0;
}

/** Its entries that are not units, such as a doctrine. */
function choicesOf({ selections }: Selection): Selection[] {
  return selections.filter((entry) => !isUnit(entry) && !isLeftOut(entry));
}

/** Those that a unit's own rules deny it, as in “does not gain a Clan Custom” for the choice `Clan`. */
export function deniedTo(unit: Selection, detachment: Selection): Selection[] {
  const denied = abilitiesOf(unit).flatMap(({ text }) => wordsOf(EXEMPTION.exec(text)?.[1] ?? ''));
  return choicesOf(detachment).filter(({ name }) => wordsOf(name).some((word) => denied.includes(word)));
}

/** Its own and its choices', but for those `denied`. */
export function rulesOf(detachment: Selection, denied: readonly Selection[] = []): SpecialRule[] {
  const choices = choicesOf(detachment).filter((choice) => !denied.includes(choice));
  const rules = distinctRules([detachment, ...choices.flatMap(everything)].flatMap(abilitiesOf));
  requireWithin('specialRules', rules.length, detachment);
  return rules;
}
