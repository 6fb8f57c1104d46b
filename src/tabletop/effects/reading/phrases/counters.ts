// A weapon whose hits are counted on their target, and the table of what each count gives to those who shoot at it.

import type { Condition } from '../../vocabulary.ts';
import { having } from '../conditions.ts';
import type { Act, Found } from '../meaning.ts';
import type { Phrase, Terms } from '../parser.ts';
import { gloss } from './asides.ts';

/** The phrase's first figure is the count. `actsOf` takes the others. */
function row(en: string, fr: string, actsOf: (found: Found) => Act[]): Phrase {
  return {
    en: `[•] {counted} (${en})`,
    fr: `[•] {counted} (${fr})`,
    means(found, { isWeapon }) {
      const [hits, ...values] = found.values;
      const to = { who: 'enemies', one: true, struck: true, hits: Number(hits), lasts: 'phase' } as const;
      const when: Condition[] = [{ is: 'ranged' }, ...having('foe', found.parties[0]?.keywords)];
      const acts = actsOf({ ...found, values }).map(
        (act): Act => ({ ...act, to, incoming: true, when: [...when, ...(act.when ?? [])] }),
      );
      return isWeapon && { acts };
    },
  };
}

export const COUNTER_TERMS: Terms = {
  counted: [{ en: '({digits} [or more]|{or-more}) [counters]', fr: '({digits} [ou plus]|{or-more}) [pions]' }],
  'its-attackers': [{ en: '{group} (attacking|shooting at) this unit', fr: '{group} qui (attaque|tire sur) ce unité' }],
};

export const COUNTER_PIECES: readonly Phrase[] = [
  // The table itself must be there, and it opens with a re-roll.
  gloss(
    'reroll',
    '{when} unit is hit by {its-kind} place counter next to it (for (remainder|rest)|until end) of phase',
    '{when} unité est touchée par {its-kind} placez pion à côté de il (pour reste|jusque à fin) de phase',
  ),
  gloss(
    'reroll',
    'table below (describes|gives) benefits {group} has when shooting at unit that has {rule-title} counters',
    'tableau ci dessous (décrit|donne) avantages de {group} qui tire sur unité qui a de pions {rule-title}',
  ),
  {
    en: '{start} benefits is cumulative',
    fr: '{start} avantages (est cumulatifs|se cumule)',
    means: (_, { isWeapon }) => isWeapon && { glosses: ['reroll'] },
  },
  {
    en: 'if {group} fires {its-kind} it cannot fire other weapons in that phase',
    fr: 'si {group} tire avec {its-kind} il ne peut tirer avec aucune autre arme à ce phase',
    means: ({ parties: [firer] }, { isWeapon }) =>
      isWeapon && { acts: [{ does: 'permit', what: 'fires-alone' }], when: having('self', firer?.keywords) },
  },
  row(
    'you can reroll hit rolls of 1 for {its-attackers}',
    'vous pouvez relancer jets de touche de 1 (pour|de) {its-attackers}',
    () => [{ does: 'reroll', roll: 'hit', which: 'ones' }],
  ),
  row(
    'add {number} to hit rolls for {its-attackers}',
    'ajoutez {number} à jets de touche (pour|de) {its-attackers}',
    ({ values }) => [{ does: 'modify', what: 'hit', by: Number(values[0]) }],
  ),
  row(
    '{the-target} do not (gain|receive) {cover-bonus}',
    '{the-target} ne (bénéficie|reçoit|gagne) (pas|aucun) {cover-bonus}',
    () => [{ does: 'permit', what: 'ignore-cover' }],
  ),
  row(
    '{its-attackers} do not suffer {penalty} for moving and firing heavy weapons or advancing and firing assault weapons',
    '{its-attackers} ne subit pas {penalty} pour se déplacer et tirer avec [de] armes lourdes (ou|ni) pour avancer et tirer avec [de] armes d’assaut',
    () => [
      { does: 'permit', what: 'move-and-fire' },
      { does: 'permit', what: 'advance-and-fire' },
    ],
  ),
  row(
    '{name} [{more-names}+] fired at this unit use firing model ballistic skill [and modifiers] (rather than|instead of) only hitting on 6',
    '{name} [{more-names}+] tirés sur ce unité utilise capacité de tir du tireur à lieu de ne toucher que sur 6',
    ({ names }) => [{ does: 'permit', what: 'own-skill', when: [{ is: 'weapon', names: [...names] }] }],
  ),
];
