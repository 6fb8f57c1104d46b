// Saves, wounds, morale and the mind.

import { fits } from '../../keywords.ts';
import type { Act, Found, Meaning } from '../meaning.ts';
import type { Phrase, Terms } from '../parser.ts';
import { gloss } from './asides.ts';
import { doing, forbid, permit, sized } from './attacks.ts';
import { keywordsOf } from './parties.ts';

function explosion({ values: [within = '', amount] }: Found): Meaning {
  return { acts: [{ does: 'explode', within: Number(within) || within, amount }] };
}

/** The rule's bearer takes the wound, so what the text calls it must be the bearer. */
function guarding(does: 'bodyguard' | 'intercept'): Phrase['means'] {
  return ({ parties: [guard] }, { owned }) => {
    const isBearer =
      guard?.isBearer || /^(model|unit)$/.test(guard?.who ?? '') || (guard?.keywords && fits(guard.keywords, owned));
    return Boolean(isBearer) && { acts: [{ does }] };
  };
}

export const DEFENCE_TERMS: Terms = {
  'not-lost': [
    {
      en: '(that|{the}) ([mortal] wound|damage) is (not lost|(ignored|negated) [and has no effect])|[(damage is ignored|{colour}) and] [{party}] do not lose [that] wound|[{party}] (ignore|keeps|shrugs off) (that|{the}) wound|it is (ignored|not lost)',
      fr: '(ce|{the}) (PV|blessure) (ne est pas perdu|est ignorée)|[{party}] ne perd pas [ce|de] PV|[{party}] (ignore|conserve|garde) (ce|{the}) (PV|blessure)|il (ne est pas perdu|est ignorée)',
      means: () => ({}),
    },
  ],
  'wound-kind': [
    { en: 'wounds', fr: 'blessures|PV perdus' },
    { en: 'mortal wounds', fr: 'blessures mortelles', means: { when: [{ is: 'mortal' }] } },
  ],
  psychic: [{ en: 'psychic powers', fr: 'pouvoirs psychiques' }],
  'enemy-psychic': [
    {
      en: '(in|per|during) [each [of]] [enemy|your opponent] psychic phase',
      fr: '(à|par|lors de) [chaque] phase psychique [adverse|ennemie|de [votre] adversaire]',
    },
  ],
  'as-psyker': [{ en: '(as if it was|in same manner as) psyker', fr: 'comme [si il était] psyker' }],
  lost: [{ en: '[up to] {some} [lost] wounds [lost earlier in battle]', fr: '[jusque à] {some} PV [perdus]' }],
};

export const DEFENCE_PIECES: readonly Phrase[] = [
  sized(
    (value) => ({ does: 'set', what: 'invulnerable', value }),
    '[has|gains|gets|receives|enjoys|benefits from|{start} this [save] is (improved|increased) to|(grants|gives|confers) [{bearer}]] ({or-more} invulnerable [save [throw]]|invulnerable [save] [of] {or-more})',
    '[a|possède|gagne|(bénéficie|dispose) de|{start} il (devient|passe à)|reçoit|reçoivent|(confère|donne) [à {bearer}]] sauvegarde invulnérable [de|à] {or-more}',
  ),
  {
    en: 'against ({attacks} [[{made}] (with|by) {weapons}]|{weapons})',
    fr: 'contre ({attacks} [[{made}] (avec|par|de) {weapons}]|{weapons})',
  },
  {
    en: '[has] {or-more} invulnerable save (increased|improved|increasing|improving) to {or-more} in fight phase',
    fr: '[a] sauvegarde invulnérable [de] {or-more} (portée|améliorée|passant) à {or-more} (à|en) phase de combat',
    means: ({ values: [usual, inMelee] }) => ({
      acts: [
        { does: 'set', what: 'invulnerable', value: usual },
        { does: 'set', what: 'invulnerable', value: inMelee, when: [{ is: 'melee' }] },
      ],
    }),
  },
  { en: 'against {attacks} made', fr: 'contre {attacks} {made}' },
  doing({ does: 'ignore-wounds' }, '{not-lost}', '{not-lost}'),
  {
    en: '[can] ignores [each] [lost] {wound-kind} on [[D6] roll of] {score}',
    fr: '[peut] ignore [chaque] {wound-kind} sur [jet de] {score}',
    means: ({ values }) => ({
      acts: [{ does: 'ignore-wounds' }],
      needs: [Number(values[0])],
      occasions: ['loses-wound'],
      marks: ['die'],
    }),
  },
  {
    en: '[{own-party} can (intercept|take) that (hit|wound|attack)] {not-lost} (but|and) [instead] {party} suffers [1|one] mortal wound [instead]',
    fr: '[{own-party} peut intercepter ce (touche|blessure)] {not-lost} mais {party} subit [1] blessure mortelle [à la place]',
    means: guarding('bodyguard'),
  },
  {
    en: 'you can allocate that wound to {party} instead [of target]',
    fr: 'vous pouvez allouer ce blessure à {party} (à la place|à lieu de cible)',
    means: guarding('intercept'),
  },
  gloss(
    'intercept',
    'if you do [so] {colour} suffers [1|one] mortal wound instead of [normal] damage',
    'dans ce cas {colour} subit [1] blessure mortelle à lieu de dégâts [normaux]',
  ),
  permit(
    'deflect',
    'if result is less than damage (inflicted|caused) by that attack [that] damage is ignored',
    'si résultat est inférieur à dégâts (de|infligés par) [ce] attaque [ce] (dégâts|il) est ignorés',
  ),
  {
    en: '{start} (this ability|{rule-title}) cannot prevent damage (caused|inflicted) by mortal wounds {end}',
    fr: '{start} (ce aptitude|{rule-title}) ne peut pas empêcher dégâts de blessures mortelles {end}',
    means: { glosses: ['permit'] },
  },
  sized(
    (needs) => ({ does: 'rally', needs: Number(needs) }),
    'if you roll {score} when taking morale test for {bearer} (test|it) is automatically passed',
    'si vous obtenez {score} (à|lors de) test de moral (de|pour) {bearer} (test|il) est automatiquement réussi',
  ),
  permit(
    'half-flight',
    'halve number of models that flee [rounding up]',
    'divisez par (deux|2) nombre de figurines qui fuient [[en] (arrondissant|arrondi) à supérieur]',
  ),
  doing(
    { does: 'pass', roll: 'morale' },
    'morale tests [{made}] for {actor} is automatically passed',
    'tests de moral (de|pour) {actor} est automatiquement réussis',
  ),
  {
    en: '{when} enemy unit declares charge (this unit|unit with this {trait}) that is within {number} of (one of charging unit targets|target of that charge) can fire overwatch as if it was also targeted',
    fr: '{when} unité ennemie déclare charge (ce unité|unité avec ce {trait}) [située] à {number} [ou moins] de de cibles de [ce] charge peut tirer en état d’alerte comme si il était [aussi|également] ciblée',
    means: ({ values }) => ({ acts: [{ does: 'support', within: Number(values[0]) }] }),
  },
  gloss(
    'support',
    'unit that do so cannot fire overwatch again [in] this turn',
    'unité qui fait ne peut plus tirer en état d’alerte [à|de] ce tour',
  ),
  {
    en: '{group} {nearby} suffers {mortal-wounds}',
    fr: '{group} {nearby} subit {mortal-wounds}',
    means: ({ parties: [victim], values: [amount] }) =>
      victim?.who === 'enemies' && victim.one && { acts: [{ does: 'harm', amount }], subjects: [victim] },
  },
  {
    en: 'can attempt to manifest {number} {psychic} in (each friendly|[each of] your) psychic phase and [attempt to] deny {number} {psychic} {enemy-psychic}',
    fr: 'peut tenter de manifester {some} {psychic} à (chaque phase psychique amie|votre phase psychique) et [tenter] de [en] abjurer {some} [{psychic}] {enemy-psychic}',
    means: ({ values: [casts, denials] }, { owned }) =>
      owned.has('psyker') && {
        acts: [
          { does: 'set', what: 'casts', value: casts },
          { does: 'set', what: 'denials', value: denials },
        ],
      },
  },
  gloss(
    'set',
    'it knows smite [psychic] [power] [and {colour}]',
    'il connaît [pouvoir psychique] châtiment [et {colour}]',
  ),
  {
    en: '(when making this attempt roll|{comma} rolling) {a-die} instead of 2D6 [psychic power is resisted if {anything}]',
    fr: '(pour|lors de) ce tentative jetez [seul] {a-die} à lieu de 2D6',
    means: (_, { owned }) =>
      !owned.has('psyker') && { acts: [{ does: 'set', what: 'denial', value: 'D6' }], glosses: ['modify'] },
  },
  permit(
    'cover',
    '(receives|gains|has|counts as having|is treated as (having|receiving)) benefit of [light] cover [to its save throws] [even (while|if|when) it is not [entirely] (on or in|in or on|in) (terrain feature|cover|terrain)]|[always] counts as being in cover',
    '(bénéficie de|compte comme étant à) couvert [léger] [même (à découvert|si il ne est pas dans [élément de] terrain)]',
  ),
  forbid(
    'cover',
    '(do not|cannot|never) (receive|gain) benefit of cover [to its save throws] {end}',
    'ne bénéficie (pas|jamais) de couvert {end}',
  ),
  {
    en: '[{colour}] each unit within {amount} [of (it|this model)] (suffers|takes) {mortal-wounds}',
    fr: '[{colour}] chaque unité [située] (à|dans rayon de) {amount} [ou moins] [de il] subit {mortal-wounds}',
    means: explosion,
  },
  {
    en: 'dice roll {score} distance {amount} mortal wounds {amount}',
    fr: 'jet de dé {score} distance {amount} blessures mortelles {amount}',
    means: (found) => ({
      ...explosion({ ...found, values: found.values.slice(1) }),
      needs: [Number(found.values[0])],
      occasions: ['destroyed'],
      marks: ['die'],
    }),
  },
  sized(
    (amount) => ({ does: 'heal', amount }),
    '[{the} model being (repaired|healed)] [can] [immediately] (regains|recovers|heals) {lost}',
    '(regagne|récupère) {lost}',
  ),
  {
    en: '{own-party} can (repair|heal|attempt to (repair|heal)) {group} [{nearby}]',
    fr: '{own-party} peut (réparer|soigner) {group} [{nearby}]',
    means: ({ parties }) => ({ subjects: parties.map((patient) => ({ ...patient, one: true })) }),
  },
  {
    en: '(but not|other than) itself',
    fr: '(mais pas|autre que) il même',
    means: { marks: ['not-itself'] },
  },
  {
    en: '(that unit|{the} enemy unit|that enemy unit|it) (suffers|takes) {mortal-wounds}',
    fr: '(ce unité [ennemie]|unité ennemie|il) subit {mortal-wounds}',
    means: ({ values: [amount] }) => ({ acts: [{ does: 'harm', amount }] }),
  },
  {
    en: 'for each enemy [{keyword-list}] unit',
    fr: 'pour chaque unité [{keyword-list}] ennemie',
    means: (found) => ({ subjects: [{ who: 'enemies', keywords: keywordsOf(found) }] }),
  },
  {
    en: 'for each (destroyed model (from|in|of) this unit|model (from|in) this unit that (is|has been|was) destroyed) [unless {the} whole unit has been [completely] destroyed]',
    fr: 'pour chaque figurine détruite de ce unité [sauf si unité a été [entièrement] détruite]',
    means: { marks: ['each-slain'] },
  },
  doing(
    { does: 'revive' },
    '[{colour} and] (it|{the} model|that model) (is returned|returns) to (this|its|{the}) unit [with its full complement of wounds] [otherwise {colour} [although you can roll again at start of each of your subsequent turns]]',
    '[{colour} et] (il|figurine) (revient|retourne|est (remise|replacée)) dans (ce|son|{the}) unité [avec son PV] [sinon {colour}]',
  ),
  doing(
    { does: 'pass', roll: 'morale' },
    '(automatically|always) (passes|pass) morale tests|(do not|never) (take|has to take|need to take) morale tests|is immune to morale [tests]|never fails morale tests',
    'réussit (automatiquement|toujours) [son] tests de moral|ne (passe|effectue|fait) (pas|jamais) de tests de moral',
  ),
  doing(
    { does: 'pass' },
    '(it|that test|{the} test) is automatically passed',
    '(il|ce test) est automatiquement réussi',
  ),
  doing(
    { does: 'leadership', from: 'bearer' },
    '[you] can use {own-party} leadership [characteristic] [(instead of|rather than|in place of) (its [own]|that unit)]',
    'peut utiliser (son [caractéristique de] commandement|[caractéristique de] commandement de {own-party}) (à lieu|à place) de (son|sien|sienne) [propre]',
  ),
  {
    en: 'when using leadership characteristic of this unit you can use either its own {anything} number of models in {the} unit or number of models in another friendly unit within {number} that has this ability',
    fr: '[lorsque vous utilisez] [caractéristique de] commandement de ce unité {anything} nombre de figurines de [ce] unité (ou|soit) [à] [nombre de figurines|celui] de autre unité amie à {number} [ou moins] (ayant|avec|qui a) ce aptitude',
    means: ({ values }, { rule }) => ({
      acts: [
        {
          does: 'leadership',
          from: 'models',
          to: {
            who: 'friends',
            within: Number(values[0]),
            keywords: { any: [[rule]] },
          },
        },
      ],
    }),
  },
  sized(
    (count) => ({ does: 'most-flee', count: Number(count) }),
    '(can never|cannot|never) lose more than {number} models (as result of|due to|from|to) [single] [failed] morale test|no more than {number} models (can flee|flees)',
    'ne (peut|perd) (jamais|pas) [perdre] plus de {some} figurines (suite à|à cause de|par) test de moral [raté]',
  ),
  sized(
    (count) => ({ does: 'modify', what: 'denials', by: Number(count) }),
    'can attempt to (deny|resist) {some} additional {psychic} {enemy-psychic}',
    'peut tenter de abjurer {some} {psychic} supplémentaires {enemy-psychic}',
  ),
  {
    en: '[one model in this unit] can attempt to ((deny|resist) {some} {psychic}|deny the witch once) {enemy-psychic} [{as-psyker}] [by taking deny the witch test]',
    fr: 'peut tenter de abjurer {some} {psychic} {enemy-psychic} [{as-psyker}]',
    means: ({ values: [count = '1'] }, { owned }) =>
      !owned.has('psyker') && { acts: [{ does: 'modify', what: 'denials', by: Number(count) }] },
  },
  sized(
    (count) => ({ does: 'modify', what: 'casts', by: Number(count) }),
    'can attempt to manifest {some} additional {psychic} in [each of] your psychic phase',
    'peut tenter de manifester {some} {psychic} supplémentaires à [chacune de] votre phase psychique',
  ),
  gloss(
    'modify',
    '[this model] knows {some} additional psychic power [from {colour}]',
    '[ce figurine] connaît {some} pouvoir psychique supplémentaire [de {colour}]',
  ),
  permit(
    'ignore-perils',
    '(do not|never) suffers perils of the warp|ignores perils of the warp',
    'ne subit (pas|jamais) [de] périls du warp',
  ),
  sized(
    (value) => ({ does: 'set', what: 'smite-range', value }),
    'when {bearer} manifests smite [psychic power] it [only] has range of [only] {number} [(rather than|instead of) 18]|increase range of {bearer} smite [psychic] power from 18 to {number}',
    'lorsque {bearer} manifeste [pouvoir psychique] châtiment (il a portée|son portée est) de {number} à lieu de 18',
  ),
  {
    en: '({the-target} suffers|it inflicts) [only] {amount} mortal wounds (rather than|instead of) D3 [whether or not result of psychic test is more than 10] [unless {the} target [unit] is {group} in that case it suffers {amount} mortal wounds instead of D3]',
    fr: '{the-target} [ne] subit [que] {some} blessures mortelles à lieu de D3 [que résultat de test psychique soit supérieur à 10 ou non] [sauf si cible est {group} auquel cas il subit {amount} blessures mortelles à lieu de D3]',
    means: ({ values: [usual, special], parties: [foe] }, { isWeapon }) =>
      !isWeapon && {
        acts: [
          { does: 'set', what: 'smite-damage', value: usual },
          ...(foe?.keywords
            ? [
                {
                  does: 'set',
                  what: 'smite-damage',
                  value: special,
                  when: [{ is: 'foe', keywords: foe.keywords }],
                } satisfies Act,
              ]
            : []),
        ],
        glosses: ['set'],
      },
  },
  permit('cause-fear', 'causes fear', '(cause|provoque) peur'),
  permit('ignore-poison', 'is (immune to|not affected by) poisons', 'est (immunisé|insensible) (à|contre) poisons'),
  permit('frenzy', '(is subject to|has) frenzy', 'est (sujet|soumis) à frénésie'),
  permit('stupidity', '(is subject to|has|suffers from) stupidity', 'est (sujet|soumis) à stupidité'),
  permit('parry', 'can parry', 'peut parer'),
  permit(
    'ignore-stun',
    'treats stunned [results] as knocked down',
    '(traite|considère) [résultats] (sonné|étourdi) comme [de] à terre',
  ),
  doing(
    { does: 'pass', roll: 'morale', when: [{ is: 'fear-test' }] },
    'is immune to fear',
    'est (immunisé|insensible) (à|contre) peur',
  ),
];
