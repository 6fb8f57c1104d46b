// The special rules that a roster prints on an entry, with their own text, before any is read.

import type { Profile as Printed, Selection } from '../../../files/roster.ts';
import { saysItIsOption } from '../../../tabletop/effects/reading/options.ts';
import type { SpecialRule } from '../../../tabletop/effects/vocabulary.ts';
import { fold } from '../../../text/names.ts';
import { distinctRules, settledRule, unreadRule } from '../../special-rules.ts';
import { isStatLine, isWeapon, textOf } from './entries.ts';
import { isPower } from './psykers.ts';
import { isTrackRow } from './tracks.ts';
import { isAboutProfiles, rulesWithoutWeapon } from './weapons.ts';

const PLAIN_ABILITY = /^(abilit(y|ies)|aptitudes?|capacites?|wargear|equipement|relics?|warlordtraits?)$/;
/** They hold only once they are chanted, ordered or rolled. */
const INVOKED = /prayer|litan|invocation|order|ordre|priere|roll|canticle|stratagem/;

export function isTransport({ type, name }: Printed): boolean {
  return fold(type) === 'transport' || fold(name) === 'transport';
}

function rulesFrom(printed: Printed, entry: Selection): SpecialRule[] {
  const { name, type } = printed;
  if (fold(type) === 'psyker') {
    const other = textOf(printed, 'other', 'autre');
    return other.length > 1 ? [unreadRule(name, other)] : [];
  }
  const description = textOf(printed, 'description');
  const columns = printed.traits.filter(({ text }) => text !== '' && text !== '-');
  const isOneOfSeveral = entry.profiles.filter((each) => each.type === type).length > 1;
  const isOption = !PLAIN_ABILITY.test(fold(type)) && (isOneOfSeveral || INVOKED.test(fold(type)));
  const isTable = !description && columns.length > 1;
  const text = isTable
    ? columns.map((column) => `${column.name}: ${column.text.replace(/\.$/, '')}.`).join(' ')
    : description || (columns[0]?.text ?? '');
  // Its words leave out the condition under which it holds, so they cannot be taken as they stand.
  const isProse = isTable && !textOf(printed, 'diceroll');
  return [(isOption && !saysItIsOption(text)) || isProse ? settledRule(name, text) : unreadRule(name, text)];
}

/** An entry is asked about for each model that carries it. */
const gathered = new WeakMap<Selection, readonly SpecialRule[]>();

export function abilitiesOf(entry: Selection): readonly SpecialRule[] {
  const rules = gathered.get(entry) ?? distinctRules(printedOn(entry));
  gathered.set(entry, rules);
  return rules;
}

function printedOn(entry: Selection): SpecialRule[] {
  const isOtherKind = (printed: Printed): boolean =>
    [isStatLine, isWeapon, isTrackRow, isPower, isTransport].some((is) => is(printed)) ||
    isAboutProfiles(textOf(printed, 'description'), entry);
  return [
    ...entry.profiles.filter((printed) => !isOtherKind(printed)).flatMap((printed) => rulesFrom(printed, entry)),
    ...entry.rules.filter(({ text }) => !isAboutProfiles(text, entry)).map(({ name, text }) => unreadRule(name, text)),
    ...rulesWithoutWeapon(entry),
  ];
}
