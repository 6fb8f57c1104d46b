// Weapons that come by their shots, their Strength or their wounds in a way of their own.

import type { Act } from '../meaning.ts';
import type { Phrase } from '../parser.ts';
import { gloss } from './asides.ts';

function ofWeapon(en: string, fr: string, ...acts: Act[]): Phrase {
  return { en, fr, means: (_, { isWeapon }) => isWeapon && { acts } };
}

export const DICE_PIECES: readonly Phrase[] = [
  ofWeapon(
    'before unit fires its {rule-title} roll once for number of attacks and use this for {rule-title} fired by unit in this phase|each time this unit is (chosen|selected) to shoot with roll (one {dice}|once) to determine (type characteristic|number of attacks) of {rule-title} that models in this unit is equipped with [when resolving that attacks]|[when firing this weapon] roll once to determine how many shots models in unit [will] fire [in given phase]',
    'jetez seule fois pour déterminer nombre de tirs de figurines de unité',
    { does: 'permit', what: 'shared-shots' },
  ),
  ofWeapon(
    '[when model fires this weapon] (it|this weapon) makes number of (shots|attacks) equal to (its|bearer) attacks characteristic',
    'ce arme effectue nombre de tirs égal à [caractéristique de] attaques du porteur',
    { does: 'permit', what: 'shots-of-attacks' },
  ),
  {
    en: 'instead of making wound roll for this weapon roll 2D6 {end}',
    fr: 'à lieu de faire jet de blessure pour ce arme jetez 2D6 {end}',
    means: (_, { isWeapon }) => isWeapon && { glosses: ['permit'] },
  },
  {
    en: 'if result (is equal to or (greater|higher) than|equals or exceeds) target toughness [characteristic] attack [successfully] wounds',
    fr: 'si résultat est supérieur ou égal à endurance de cible attaque blesse',
    means: (_, { isWeapon, text }) =>
      isWeapon && /\b2D6\b/i.test(text) && { acts: [{ does: 'permit', what: 'overpower' }] },
  },
  gloss(
    'mortal',
    '(before firing this weapon|each time this unit is (chosen|selected) to shoot with) roll [once] to determine strength [characteristic] of (this weapon|[its] shots)',
    'avant de tirer avec ce arme jetez [seule fois] [dés] pour déterminer son force',
  ),
  {
    en: 'if result is {or-more} each successful hit inflicts {mortal-wounds} [on {the-target}] in addition to {its-damage}',
    fr: 'si résultat est [de] {or-more} chaque touche réussie inflige {mortal-wounds} [à {the-target}] en plus de {its-damage}',
    means: ({ values: [least, amount] }, { isWeapon, text }) =>
      isWeapon &&
      /\b(strength|force)\b/i.test(text) && {
        acts: [{ does: 'mortal', amount, fromStrength: Number(least) }],
        on: [{ roll: 'hit', least: 1 }],
      },
  },
  // Against anything softer, the usual roll needs no more.
  {
    en: 'if target toughness is (higher|greater) than this (attack|weapon) strength this weapon always wounds [{the-target}] on [wound] roll of 5+',
    fr: 'si endurance de cible est supérieure à force de ce (attaque|arme) ce arme blesse toujours sur 5+',
    means: { acts: [{ does: 'pass', roll: 'wound' }], on: [{ roll: 'wound', least: 5 }] },
  },
  ofWeapon(
    'one [and only one] of its attacks must be made with this weapon',
    'et seule de son attaques doit être (faite|effectuée) avec ce arme',
    { does: 'extra-attacks', count: '1', only: true },
    { does: 'modify', what: 'A', by: -1, to: { who: 'model' } },
  ),
];
