// What becomes of a weapon's type, of single dice, and of those that it hits or slays.

import type { Condition, EffectOf } from '../../vocabulary.ts';
import { anyOf, having, negated } from '../conditions.ts';
import type { Found, Meaning } from '../meaning.ts';
import type { Phrase, Terms } from '../parser.ts';
import type { Setting } from '../setting.ts';
import { gloss } from './asides.ts';
import { doing, permit } from './attacks.ts';

const ADVANCED_UNUSUALLY: Condition[] = [{ is: 'advanced' }, { is: 'weapon', types: ['assault'], not: true }];

function struck({ parties: [hit] }: Found, { isWeapon }: Setting): Meaning | false {
  const isFoe = hit?.who === 'enemies' || hit?.who === 'anyone';
  return isWeapon && isFoe && { subjects: [{ who: 'enemies', keywords: hit.keywords, one: true, struck: true }] };
}

export const WEAPON_TERMS: Terms = {
  'single-roll': [
    {
      en: '(one|single) [{failed}] {rolls} [or (one|single) [{failed}] {rolls}]',
      fr: 'seul {rolls} [{failed}] [ou seul {rolls} [{failed}]]',
      means: ({ figures }) => ({
        acts: [{ does: 'reroll-one', rolls: [...figures] as EffectOf<'reroll-one'>['rolls'] }],
      }),
    },
  ],
  'more-singles': [{ en: '(and|{comma}) [you can reroll] {single-roll}', fr: '(et|{comma}) {single-roll}' }],
  'its-kind': [{ en: 'this weapon|[one or more] {rule-title}', fr: 'ce arme|[au moins] {rule-title}' }],
};

export const WEAPON_PIECES: readonly Phrase[] = [
  { en: '[{can}] reroll {single-roll} [{more-singles}+]', fr: '[{can}] relancez {single-roll} [{more-singles}+]' },
  {
    en: '[{can}] reroll (one of|one|single) dice (used to determine|when determining|to determine|for) {random-roll}',
    fr: '[{can}] relancez (de|seul) dés (pour|servant à) déterminer {random-roll}',
    means: ({ figures }) => figures.join() === 'shots' && { acts: [{ does: 'reroll-lowest', roll: 'shots' }] },
  },
  permit(
    'as-assault',
    '[it] treats {weapons} [it is (equipped with|firing)] as assault weapons [for rules purposes]|change {this-weapon} type from heavy to assault',
    '[il] (traite|considère) {weapons} comme [de] armes d’assaut|type de {this-weapon} passe de lourde à assaut',
  ),
  {
    en: 'if (it|this weapon) is (equipped|mounted) on {group}',
    fr: 'si (il|ce arme) (est montée sur|équipe) {group}',
    means: ({ parties: [own] }, { isWeapon }) => isWeapon && own?.keywords && { when: having('self', own.keywords) },
  },
  {
    en: 'when (attacking|fighting|firing|shooting) with it',
    fr: 'en (attaquant|combattant|tirant) avec il',
    means: (_, { isWeapon }) => isWeapon && { marks: ['attack', 'weapon'] },
  },
  permit(
    'shoot-after-advancing',
    '{can} [select to] (fire|shoot) [with] {weapons} [{bearer} is equipped with] even if {bearer} advanced [{lately}]',
    'peut tirer avec {weapons} même si il a avancé [{lately}]',
  ),
  {
    en: '{can} (advance and (fire|shoot) {weapons}|(fire|shoot) [with] {weapons} [it is equipped with] even if it advanced) but [when resolving such attack] [you] [must] subtract {number} from [its] hit rolls [(when|if) it do so]',
    fr: 'peut avancer et tirer avec {weapons} mais doit [alors] soustraire {number} à [son] jets de touche',
    means: ({ values }) => ({
      acts: [
        { does: 'permit', what: 'shoot-after-advancing' },
        { does: 'modify', what: 'hit', by: -Number(values[0]), when: ADVANCED_UNUSUALLY },
      ],
    }),
  },
  {
    en: 'can (fire|shoot) twice with rapid fire weapons at range of [up to] {number} (instead of|rather than) [up to] half [weapon] [maximum] range',
    fr: 'peut tirer deux fois avec [son] armes à tir rapide jusque à {number} à lieu de mi portée',
    means: ({ values }) => ({
      acts: [{ does: 'permit', what: 'rapid-fire', when: [{ is: 'range', most: Number(values[0]) }] }],
    }),
  },
  {
    en: '{name} [{more-names}+] in {ordered} change its type to {type} {amount}',
    fr: '{name} [{more-names}+] de {ordered} passe à type {type} {amount}',
    means: ({ names, types, parties, values: [value] }) => ({
      acts: [{ does: 'set', what: 'shots', value }],
      subjects: parties,
      when: [{ is: 'weapon', types: [...types], names: [...names] }],
    }),
  },
  {
    en: '[and] (model|bearer) can only (fire|use) (one|single) [of it|{rule-title}] (each|per) turn|only one {rule-title} can be fired [by bearer] [each|per] turn',
    fr: '[et] (figurine|porteur) ne peut en tirer que [seul] par tour',
    means: (_, { isWeapon }) => isWeapon && { acts: [{ does: 'permit', what: 'one-a-turn' }] },
  },
  {
    en: '(model|bearer) can only fire {this-weapon} [(at|on|with) {rule-title}] if {fact}',
    fr: '(figurine|porteur) ne peut tirer avec {this-weapon} que si {fact}',
    means: ({ tests }) => {
      const when = negated(tests);
      return when && { acts: [{ does: 'forbid', what: 'shoot', when }] };
    },
  },
  doing(
    { does: 'forbid', what: 'shoot', when: [{ is: 'foe-nearest', not: true }] },
    'can only target closest [visible] enemy unit [when it makes attacks]',
    'ne peut (cibler|viser) que unité ennemie [visible] plus proche',
  ),
  gloss(
    'forbid',
    'if two [or more] units is equally close you can select that is targeted',
    'si (deux|plusieurs) unités est à (égale|même) distance [vous] [pouvez] choisissez [laquelle est ciblée|cible]',
  ),
  gloss(
    'most-attacks',
    'remaining attacks must be made with (different|other) [melee] weapon',
    '(autres attaques|attaques restantes) doit être (faites|effectuées) avec autre arme [de mêlée]',
  ),
  gloss(
    'set',
    'it still [only] hit on [rolls of] 6 when firing overwatch',
    'il ne touche [toujours] que sur 6 en état d’alerte',
  ),
  {
    en: '[it] [{can}] make {number} additional attacks {with-it} if it has single [(set|pair) of] {rule-title} or {number} additional attacks [{with-it}] if it has two [sets|pairs] [[of] {rule-title}]',
    fr: '[il] [{can}] effectue {some} attaques supplémentaires {with-it} ou {number} si il en a deux',
    means: ({ values: [alone = '', paired] }, { isWeapon, rule }) => {
      // Each of the pair gives its own.
      const by = Number(paired) - 2 * Number(alone);
      const when: Condition[] = [{ is: 'carries', name: rule, count: 2 }];
      return (
        isWeapon &&
        by > 0 && {
          acts: [
            { does: 'extra-attacks', count: alone },
            { does: 'modify', what: 'A', by, when },
          ],
        }
      );
    },
  },
  {
    en: 'if [you (make|roll)] {trigger} ([it] inflict|(it|{the-target}) suffers) {mortal-wounds} instead [of {number}]',
    fr: '(si|sur) {trigger} [il] inflige {mortal-wounds} (à la place|à lieu de [seule])',
    means: ({ on: [on], values: [amount = '1'] }) => on && { amendments: [{ kind: 'greater', on, amount }] },
  },
  {
    en: '[each] successful hit [roll]|if [attack|it] (hits|scores hit)|if hit is scored|each time attack made with this weapon hits',
    fr: '[chaque] (touche|jet de touche) réussie|si [attaque|il] touche',
    means: { on: [{ roll: 'hit', least: 1 }], marks: ['each-hit'] },
  },
  {
    en: '[on|each] successful wound [roll]|each time you successfully wound {target}|each time wound roll for attack made with this weapon is successful [when targeting {target}]',
    fr: '[sur|chaque] (blessure|jet de blessure) réussie|[à] chaque fois que vous blessez {target}',
    means: { on: [{ roll: 'wound', least: 1 }], marks: ['each-hit'] },
  },
  {
    en: '(each time you hit target with this weapon it|unit hit by this weapon) suffers {mortal-wounds} {end}|each successful hit (from|with) this weapon inflicts {mortal-wounds} [on {the-target}] {end}',
    fr: '([à] chaque fois que vous touchez cible avec ce arme il|unité touchée par ce arme) subit {mortal-wounds} {end}',
    means: ({ values: [amount] }, { isWeapon }) =>
      isWeapon && { acts: [{ does: 'mortal', amount, instead: true }], on: [{ roll: 'hit', least: 1 }] },
  },
  {
    en: '(model|if model is) equipped with two [sets of|pairs of] {rule-title} [it] can make {number} additional attacks with it instead',
    fr: 'figurine (armée|équipée) de deux [paires de] {rule-title} peut effectuer {number} attaques supplémentaires [avec [il]] à la place',
    means: ({ values }, { isWeapon }) => isWeapon && { amendments: [{ kind: 'paired', count: Number(values[0]) }] },
  },
  doing(
    { does: 'set', what: 'damage', value: '0' },
    '{this-weapon} (do not (inflict|cause)|inflicts no) damage',
    '{this-weapon} ne inflige (pas de|aucun) dégât',
  ),
  {
    en: '[instead] {when} ({group} is hit by {its-kind}|{its-kind} hits {group}) [it is (stunned|blinded|dazed)]',
    fr: '[à la place] {when} {group} est touchée par {its-kind} [il est (sonnée|étourdie|aveuglée)]',
    means: struck,
  },
  {
    en: '[{made}] for {group} that has (suffered hits from|been hit by) {its-kind}',
    fr: '(pour|de) {group} (touchées par|qui a subi [au moins] touche de) {its-kind}',
    means: struck,
  },
  gloss(
    'modify',
    'second and subsequent hits [from {its-kind}] has no additional effect',
    'touches suivantes ne a (pas de|aucun) effet supplémentaire',
  ),
  {
    en: '{when} ({group} is destroyed by [attack made with] this weapon|this weapon (slays|destroys|kills) {group})',
    fr: '{when} ({group} est détruit par ce arme|ce arme (tue|détruit) {group})',
    means: ({ parties: [victim] }, { isWeapon }) =>
      isWeapon && { occasions: ['kill'], slain: victim?.keywords ? [victim.keywords] : [] },
  },
  {
    en: 'cannot target [enemy] (units|enemies|models) [that is] within {number} [of (bearer|it)]',
    fr: 'ne peut pas (cibler|viser) [de] (unités [ennemies]|ennemis) [situés] à {number} [ou moins] [du porteur]',
    means: ({ values }, { isWeapon }) =>
      isWeapon && { acts: [{ does: 'forbid', what: 'shoot', when: [{ is: 'range', most: Number(values[0]) }] }] },
  },
  {
    en: 'unless [it is] [also] (using|equipped with) {name} {end}',
    fr: 'sauf si il est [aussi] équipée de {name} {end}',
    means: ({ names: [name = ''] }, { isWeapon }) => {
      const when = negated(anyOf([{ is: 'carries', name, count: 1 }, ...having('self', { any: [[name]] })]));
      return isWeapon && when && { when };
    },
  },
];
