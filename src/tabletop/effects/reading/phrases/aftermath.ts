// What follows once a weapon has harmed its target, or has merely been used.

import type { EffectOf } from '../../vocabulary.ts';
import { having } from '../conditions.ts';
import type { Found, Meaning, Party } from '../meaning.ts';
import type { Phrase, Terms } from '../parser.ts';
import type { Setting } from '../setting.ts';
import { doing } from './attacks.ts';

function afflicted(after: Party['after']): Phrase['means'] {
  return ({ parties: [victim] }, { isWeapon }) =>
    isWeapon &&
    (victim?.who === 'enemies' || victim?.who === 'anyone') && {
      subjects: [{ who: 'enemies', keywords: victim.keywords, one: true, struck: true, after }],
    };
}

/** Its figures are the die, if there is one, and then the wounds. */
function aggravating(victim: EffectOf<'aggravate'>['victim']): Phrase['means'] {
  return ({ parties: [foe], values }: Found, { isWeapon }: Setting): Meaning | false =>
    isWeapon && {
      acts: [{ does: 'aggravate', victim, amount: values.at(-1), needs: values[1] ? Number(values[0]) : undefined }],
      when: having('foe', foe?.keywords),
    };
}

const ANY_DIE = { roll: 'hit', most: 6, unmodified: true } as const;

export const AFTERMATH_TERMS: Terms = {
  'is-harmed': [
    {
      en: '(suffers|takes|loses) [one or more] (damage|[unsaved] wounds) (from|to|as result of) [attack [made] (with|by)] this weapon',
      fr: '(subit de dégâts|perd [de] PV) (de|à cause de) ce arme',
    },
  ],
  'further-wounds': [
    {
      en: '[roll [another] {a-die} on {score}] ({the-target}|it|its unit) suffers ({mortal-wounds}|{some} additional mortal wounds) [in addition to {its-damage}] {end}',
      fr: '[jetez {a-die} sur {score}] ({the-target}|il|son unité) subit {mortal-wounds} {end}',
    },
  ],
};

export const AFTERMATH_PIECES: readonly Phrase[] = [
  {
    en: '{when} {group} {is-harmed} (but|and) is not destroyed {further-wounds}',
    fr: '{when} {group} {is-harmed} sans être détruite {further-wounds}',
    means: aggravating('standing'),
  },
  {
    en: '({when} {group} {is-harmed}|{when} this weapon inflicts damage) {further-wounds}',
    fr: '({when} {group} {is-harmed}|{when} ce arme inflige de dégâts) {further-wounds}',
    means: aggravating('any'),
  },
  {
    en: 'each time {group} is destroyed by [attack made with] this weapon {further-wounds}',
    fr: '[à] chaque fois que {group} est détruite par ce arme {further-wounds}',
    means: aggravating('slain'),
  },
  {
    en: '{when} {group} {is-harmed}|{group} that {is-harmed}',
    fr: '{when} {group} {is-harmed}|{group} qui {is-harmed}',
    means: afflicted('damage'),
  },
  {
    en: '{when} ({group} (takes|suffers) casualties from this weapon|models in {group} is destroyed by this weapon)',
    fr: '{when} {group} subit de pertes (de|à cause de) ce arme',
    means: afflicted('kill'),
  },
  {
    en: 'if models is destroyed in {the} target unit',
    fr: 'si de figurines de unité (ciblée|visée) est détruites',
    means: (_, { isWeapon }) => isWeapon && { subjects: [{ who: 'enemies', one: true, struck: true, after: 'kill' }] },
  },
  {
    en: '(in|during) (its|{the}) (next|following) (movement phase|turn)',
    fr: '(à|pendant|lors de) son (prochaine phase de mouvement|prochain tour)',
    means: (_, { isWeapon }) => isWeapon && { marks: ['next-move'] },
  },
  doing(
    { does: 'multiply', what: 'M', by: 0.5 },
    '[must] halve its (move|movement) characteristic',
    '[doit] (divise|diviser) par deux son [caractéristique de] mouvement',
  ),
  {
    en: '{start} (remove bearer|bearer is destroyed) after making this attack {end}',
    fr: '{start} retirez porteur après ce attaque {end}',
    means: (_, { isWeapon }) => isWeapon && { acts: [{ does: 'backfire', amount: 'slain' }], on: [ANY_DIE] },
  },
];
