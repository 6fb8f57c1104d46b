// Setting up, moving and charging.

import type { Permit } from '../../terms.ts';
import type { Condition } from '../../vocabulary.ts';
import type { Act, Found, Meaning } from '../meaning.ts';
import type { Phrase, Terms } from '../parser.ts';
import { keywordOf } from '../setting.ts';
import { gloss } from './asides.ts';
import { doing, forbid, permit, sized } from './attacks.ts';
import { keywordsOf } from './parties.ts';
import { flag } from './terms.ts';

const GROUNDED: Condition[] = [{ is: 'foe', keywords: { any: [['fly']] }, not: true }];
const NOT_CHARGED: Act = { does: 'forbid', what: 'charge', incoming: true, when: GROUNDED };
const NOT_FOUGHT: Act = { does: 'forbid', what: 'fight', incoming: true, when: GROUNDED };
const NOT_FIGHTING: Act = { does: 'forbid', what: 'fight', when: GROUNDED };

const STEPPED_OVER = ['infantry', 'swarm', 'nuee'];

function freedoms({ flags }: Found): Meaning {
  const deeds = flags.filter((each) => each === 'shoot' || each === 'charge');
  const moves = flags.filter((each) => each === 'advancing' || each === 'falling-back');
  const permits = deeds.flatMap((deed) => moves.map((move): Permit => `${deed}-after-${move}`));
  return { acts: permits.map((what) => ({ does: 'permit', what })) };
}

export const MOVEMENT_TERMS: Terms = {
  'free-deed': [
    flag('shoot', 'shoot [with]|fire [[of] its weapons]', 'tirer'),
    flag('charge', 'charge [with]|declare charge [with]', 'charger|déclarer charge'),
  ],
  'free-deeds': [{ en: '{free-deed} [and [to] {free-deed}]', fr: '{free-deed} [et {free-deed}]' }],
  haste: [
    flag('advancing', '[has] (advanced|advance|advancing)', '[a|avoir] avancé'),
    flag('falling-back', 'fell back|[has] fallen back|(fall|falling) back', '([a|avoir] battu|battre|bat) en retraite'),
  ],
  hastes: [{ en: '{haste} [(or|and) {haste}]', fr: '{haste} [(ou|et) {haste}]' }],
  'same-turn': [
    {
      en: 'in [your] shooting phase|this phase|{lately}|later (that|in {the}) turn|during its turn',
      fr: 'à ce phase|{lately}|dans même tour',
    },
  ],
  'set-up': [
    {
      en: 'set ({own-party} up|up {own-party})|(place|deploy) {own-party}|be (set up|placed|deployed)',
      fr: '(placer|déployer) [{own-party}]|être (placée|déployée)',
    },
  ],
  away: [
    {
      en: '[that is [not within (your opponent|enemy) deployment zone and [is]]|and] more than {number} [away] from [enemy deployment zone and [from]] [each] enemy [models|units] [and enemy deployment zone]',
      fr: 'à plus de {number} de [zone de déploiement (ennemie|adverse) et de] ((figurine|unité) ennemie|ennemi)',
    },
  ],
  apart: [
    {
      en: 'within {digits} of (each other|one another|at least one other model [(from|in|of) (its|{the}|this) unit])|in unit coherency [with each other]|at same time [though it do not need to be set up in unit coherency]|as single group [with each model within {digits} of at least one other model from its unit]',
      fr: 'à {digits} [ou moins] [unes] de autres|en cohésion [de unité]|en même temps',
    },
  ],
  each: [{ en: 'each [model|{name}]', fr: 'chacune|chaque (figurine|{name})' }],
};

export const MOVEMENT_PIECES: readonly Phrase[] = [
  {
    en: '(can [still] [be (chosen|selected) to]|is eligible to) {free-deeds} [{same-turn}] (even if it|(in|during|on) turn in that it|after) {hastes} [{same-turn}]|can [both] {hastes} [in [your|its] movement phase] and [still] {free-deeds} [{same-turn}]',
    fr: 'peut [quand même] {free-deeds} [{same-turn}] (même si il|[à|pendant|lors de] tour où il|après) {hastes} [{same-turn}]|peut {hastes} et [quand même] {free-deeds} [{same-turn}]',
    means: freedoms,
  },
  {
    en: '{when} {subject} {haste} it can [still] {free-deeds} [{same-turn}]',
    fr: '{when} {subject} {haste} il peut [quand même] {free-deeds} [{same-turn}]',
    means: freedoms,
  },
  {
    en: '(you|{own-party}) can ({set-up} [if {bearer} (has|is equipped with) {own-gear}] [{colour}]|set up {colour}) instead of [(placing|setting|deploying) it [up]] on {battlefield}',
    fr: '(vous|{own-party}) peut {set-up} [{colour}] (à lieu de|plutôt que de) (placer|déployer) sur {battlefield}',
    means: () => ({ marks: ['reserve'] }),
  },
  {
    en: '{own-party} can (start|be (held|kept|left)|wait) [battle] (off {battlefield}|in reserve)|you can (hold|keep|leave) {own-party} (off {battlefield}|in reserve)',
    fr: '{own-party} peut (commencer [bataille]|être (gardée|placée|laissée)|rester) (hors de {battlefield}|en réserve)|vous pouvez (garder|laisser|placer) {own-party} en réserve',
    means: () => ({ marks: ['reserve'] }),
  },
  { en: '{set-up}', fr: '{set-up}', means: () => ({ occasions: ['arrival'] }) },
  sized(
    (beyond) => ({ does: 'arrive', beyond: Number(beyond) }),
    'anywhere [on {battlefield}] {away}',
    'ne importe où [sur {battlefield}] {away}',
  ),
  {
    en: '{own-party} can (arrive|be set up|enter [play]) (from reserve|as reinforcements|) [anywhere] [on {battlefield}] {away}',
    fr: '{own-party} peut (arriver|être placée) [de réserve|en renfort] [ne importe où] [sur {battlefield}] {away}',
    means: ({ values }) => ({ acts: [{ does: 'arrive', beyond: Number(values[0]) }], marks: ['reserve'] }),
  },
  sized(
    (beyond) => ({ does: 'arrive', beyond: Number(beyond) }),
    '[({own-party}|you|{name}) can [{colour}]] {set-up} (anywhere [on {battlefield}]|on {battlefield} [anywhere]|) {away}',
    '[({own-party}|vous|{name}) peut [{colour}]] {set-up} [ne importe où] [sur {battlefield}] {away}',
  ),
  {
    en: 'when (you set up {own-party}|{own-party} is (set up|deployed)) [during deployment] [if each model in this unit has this ability [then]] it can [either be set up in its deployment zone or|be set up] anywhere on {battlefield} {away}',
    fr: 'lorsque vous (placez|déployez) {own-party} [(lors de|pendant) déploiement] il peut être placée ne importe où sur {battlefield} {away}',
    means: ({ values }) => ({ acts: [{ does: 'arrive', beyond: Number(values[0]) }], marks: ['reserve'] }),
  },
  sized(
    (within) => ({ does: 'repel', within: Number(within) }),
    'enemy units [that is set up on {battlefield} as reinforcements|arriving as reinforcements] cannot be set up within {number} of {own-party}',
    'unités ennemies [(placées sur {battlefield}|qui arrivent|arrivant) (en|comme) [tant que] renforts] ne peut pas être placées à {number} [ou moins] de {own-party}',
  ),
  sized(
    (distance) => ({ does: 'scout', distance: Number(distance) }),
    '(you can move {own-party}|{own-party} can (move|make [normal] move [of])) up to {number}',
    '(vous pouvez déplacer {own-party}|{own-party} peut se déplacer) (de|jusque à) [jusque à] {number} [maximum|à maximum]',
  ),
  {
    en: '{own-party} can move as if it was (your|{the}) movement phase',
    fr: '{own-party} peut se déplacer comme (à|en|si ce était) [votre] phase de mouvement',
    means: (_, { bearer: { move } }) => move !== undefined && { acts: [{ does: 'scout', distance: move }] },
  },
  sized(
    (beyond) => ({ does: 'scout', beyond: Number(beyond) }),
    '{own-party} (cannot end (this|that|its) move within {number} of enemy [models|units]|must end (this|that|its) move {away})',
    '{own-party} (ne peut pas (terminer|finir) ce (mouvement|déplacement) à {number} [ou moins] de figurine ennemie|doit (terminer|finir) ce (mouvement|déplacement) {away})',
  ),
  {
    en: '(first time|when) {own-party} (is set|sets) up [on {battlefield}]',
    fr: '(première fois que|lorsque) {own-party} est (placée|déployée) [sur {battlefield}]',
    means: () => ({ occasions: ['deployment'] }),
  },
  {
    en: '[if it contains more than one model] ([of] its models|[both|each] models [in (this|{the}) unit]|it) (must be|is) (placed|set up|deployed) {apart}',
    fr: '([son] figurines [de ce unité]|il) (doit être|est) (placées|déployées) {apart}',
    means: () => ({ occasions: ['deployment'] }),
  },
  doing(
    { does: 'split', into: 'models' },
    '(from that point [on|onwards]|from then on|thereafter|after that|(after|once) {own-party} is set up [on {battlefield}] [for first time]) {each} [(operates|operated|acts) independently and] (is treated|counts|acts) as (separate unit|unit of its own) [for [rules] purposes]',
    '(à partir de (ce moment|là)|par suite|ensuite|dès lors) {each} [(agit|opère) (indépendamment|de (manière|façon) indépendante) et] (est (traitée|considérée)|compte) comme unité (séparée|distincte|à part) [(pour|à regard de|en ce qui concerne) règles]',
  ),
  {
    en: '[if] ({own-party}|{name}) [when] (containing|[that] contains|of) ({number} models|its maximum number of models) [it] can be (split|divided) into (two|2) units [each] (containing|of) ({number}|equal number of) models [each]',
    fr: '[si] ({own-party}|{name}) (de|comptant|[si il] compte) ({number} figurines|son (effectif|nombre) (maximum|maximal) [de figurines]) [il] peut être (divisée|scindée|séparée) en (deux|2) unités (de {number} figurines [chacune]|de (même taille|taille égale))',
    means: ({ values: [whole = '10', half = '5'] }) =>
      Number(whole) === 2 * Number(half) && { acts: [{ does: 'split', into: 'halves', least: Number(whole) }] },
  },
  forbid(
    'charge',
    'cannot (charge|declare charge)|you cannot [declare] charge with {bearer}',
    'ne peut pas (charger|déclarer de charge)',
  ),
  forbid(
    'advance',
    'cannot [ever] advance|never advances|{colour} (stops|prevents|keeps) it from [ever] advancing',
    'ne peut (pas|jamais) avancer|{colour} empêche de avancer',
  ),
  forbid(
    'turn-about',
    '{when} {bearer} (moves|makes normal move advances or falls back) [first] pivot it [on spot] up to 90 [degrees] [this do not contribute to how far (it|model) moves] [and] then move (it|model) straight (forwards|ahead)',
    '{when} {bearer} se déplace [commencez par] [faites] [de abord] pivoter [sur place] [de|jusque à] [jusque à] 90 [degrés] [maximum] puis [déplacez] [droit devant|en ligne droite]',
  ),
  gloss(
    'forbid',
    '[note that] it cannot pivot again after initial pivot',
    '[notez que] il ne peut (plus|pas) pivoter (ensuite|à nouveau)',
  ),
  {
    en: '(once|after) its move is complete you can pivot it up to additional 90 [degrees] [as before]',
    fr: '(fois|après) son (déplacement|mouvement) [terminé] il peut [encore] pivoter de 90 [degrés] [supplémentaires]',
    means: { amendments: [{ kind: 'turns-again' }] },
  },
  {
    en: '[up to {number}] models (embarked (on|aboard|within|in)|being transported by) {own-party} can (attack|shoot) in (its|your) shooting phase [measuring and drawing line of sight from point on {colour}]',
    fr: '[jusque à {number}] figurines embarquées (dans|sur|à bord de) {own-party} peut (attaquer|tirer) à (son|votre) phase de tir',
    means: ({ values: [most] }) => ({ acts: [{ does: 'firing-deck', most: most ? Number(most) : undefined }] }),
  },
  gloss(
    'firing-deck',
    '[it] measure (range|distances) and draw line of sight from point on {colour}|[when it do so] restrictions (or|and) modifiers that apply to {own-party} also apply to its (passengers|embarked models) [for example {anything}]|note that passengers cannot shoot if this model falls back [even {anything}]|units that shoot in this manner count as having moved if {anything}|while this (transport|model) is within 1 of enemy units embarked units cannot shoot except with pistols [it is equipped with]',
    'mesurez portée et tracez lignes de vue (depuis|à partir de) {colour}|restrictions (et|ou) modificateurs qui se applique à {own-party} se applique [aussi|également] à son passagers [par exemple {anything}]',
  ),
  forbid('fall-back', 'cannot fall back', 'ne peut pas battre en retraite'),
  forbid(
    'move',
    '[after {own-party} has been set up on {battlefield} it] cannot move [for reason]',
    'ne peut (pas|jamais) se déplacer [pour quelque raison que ce soit]',
  ),
  forbid('embark', 'cannot embark [(on|in|upon|aboard) transport]', 'ne peut pas embarquer [dans transport]'),
  doing(
    NOT_CHARGED,
    'can only be (charged by units that [can] fly|(chosen|selected) as target of charge if unit making charge can fly)',
    'ne peut être chargée que par de unités (qui peut|pouvant|capables de) voler',
  ),
  {
    en: 'can only (attack|attacked) or be attacked in fight phase by units that can fly',
    fr: 'ne peut attaquer ou être attaquée (à|en) phase de combat que par de unités (qui peut|pouvant|capables de) voler',
    means: { acts: [NOT_FIGHTING, NOT_FOUGHT] },
  },
  doing(
    NOT_FIGHTING,
    'you can only fight with {bearer} if it is within (1|engagement range) of enemy units that can fly|can only make (close combat|melee) attacks against units that can fly',
    'ne peut (attaquer|combattre) [à corps à corps] que de unités (qui peut|pouvant) voler',
  ),
  doing(
    NOT_FOUGHT,
    'enemy units can only make (close combat|melee) attacks against {bearer} if it can fly',
    'unités ennemies ne peut attaquer {bearer} à corps à corps que si il peut voler',
  ),
  {
    en: '[{made}] for [enemy] units that declare charge against {own-party}|[{made}] for [enemy] units (charging|that charge) {own-party}',
    fr: '(de|pour) unités [ennemies] qui (déclare charge contre|charge) {own-party}',
    means: () => ({ victims: [{ who: 'model' }] }),
  },
  permit(
    'intervene',
    'can (perform|make) heroic interventions (as if it was|in same manner as|as though it was|even if it is not) character',
    'peut (effectuer|faire|accomplir) [de] interventions héroïques comme [si il était] personnage',
  ),
  {
    en: 'can perform heroic intervention if (there is enemy units within {number} of it [instead of [only] 3]|[after enemy has completed of its charge moves] it is within {number} of enemy units [instead of [only] 3]) and [when doing so|if it do so] [it] can move up to {number} [(instead of|rather than) 3] [when doing so]',
    fr: 'peut (effectuer|faire) intervention héroïque (à|si il est à) {number} [de unité ennemie] [à lieu de 3] et [peut] se déplacer [alors] de {number} [à lieu de 3]',
    means: ({ values: [reach, move] }) =>
      reach === move && { acts: [{ does: 'set', what: 'intervention', value: reach }] },
  },
  sized(
    (value) => ({ does: 'set', what: 'consolidation', value }),
    'can (move up to {number} when (consolidating|it consolidates) [at end of fight phase]|consolidate up to {number}) [instead of 3]',
    'peut consolider (de|jusque à) {number} [à lieu de 3]',
  ),
  sized(
    (value) => ({ does: 'set', what: 'pile-in', value }),
    'can (move up to {number} when (piling|it piles) in|pile in up to {number}) [instead of 3]',
    'peut (engager|se engager) (de|jusque à) {number} [à lieu de 3]',
  ),
  permit(
    'move-over',
    'can move (across|over|through) [other] (models and terrain|terrain and models) [features] as if (it|models and terrain) was not there [(though|but) it cannot end its move on top of {anything}]',
    'peut (se déplacer (à travers|par dessus)|traverser) figurines et (terrain|décors) comme si il ne (était|étaient) pas là',
  ),
  permit(
    'screened',
    'can only be (chosen as target|targeted|shot) [in shooting phase] if it is closest [visible] enemy unit [to (firer|firing model)]',
    'ne peut être (prise pour cible|ciblée) [à phase de tir] que si il est unité ennemie [visible] plus proche [du tireur]',
  ),
  {
    en: '{when} {own-party} is (chosen|selected) as target of charge',
    fr: '{when} {own-party} est (choisie comme|prise pour) cible de charge',
    means: () => ({ victims: [{ who: 'model' }], topics: ['charge'] }),
  },
  {
    en: 'when {own-party} falls back it can [even] move (over|across|through) enemy {keyword-list} models [as if it was not there] (though|but) {anything} more than 1 [away] from enemy (units|models)',
    fr: 'lorsque {own-party} bat en retraite il peut [même] (se déplacer|passer) par dessus [de] figurines {keyword-list} ennemies {anything} plus de 1 de (unité|figurine) ennemie',
    means: (found) =>
      keywordsOf(found)
        ?.any.flat()
        .every((keyword) => STEPPED_OVER.includes(keywordOf(keyword))) && {
        acts: [{ does: 'permit', what: 'step-over' }],
      },
  },
  sized(
    (least) => ({ does: 'split', into: 'halves', least: Number(least) }),
    'if {own-party} contains {number} [or more] models [then] [during deployment] [before units has been set up] it can be (split|divided) into two units containing as equal number of models as possible',
    'si {own-party} compte {number} figurines ou plus [lors de déploiement] il peut être (divisée|scindée) en deux unités de taille aussi (égale|proche) que possible',
  ),
  gloss(
    'split',
    'when splitting unit [using this ability] make note of that models form each of two new units',
    'lorsque vous (divisez|scindez) unité [ainsi|avec ce aptitude] notez quelles figurines (forme|compose) chacune de deux [nouvelles] unités',
  ),
];
