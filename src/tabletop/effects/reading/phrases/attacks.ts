// What changes in shooting and fighting.

import type { Deed, Permit } from '../../terms.ts';
import { having, negated } from '../conditions.ts';
import type { Act, Found, Meaning } from '../meaning.ts';
import type { Phrase, Terms } from '../parser.ts';
import { flag } from './terms.ts';

export function doing(act: Act, en: string, fr: string): Phrase {
  return { en, fr, means: () => ({ acts: [act] }) };
}

export function permit(what: Permit, en: string, fr: string): Phrase {
  return doing({ does: 'permit', what }, en, fr);
}

export function forbid(what: Deed, en: string, fr: string): Phrase {
  return doing({ does: 'forbid', what }, en, fr);
}

/** An act with the phrase's figure in it. */
export function sized(actOf: (value: string) => Act, en: string, fr: string): Phrase {
  return { en, fr, means: ({ values: [value = '1'] }) => ({ acts: [actOf(value)] }) };
}

function mortal({ values: [amount], flags }: Found): Meaning {
  return { acts: [flags.includes('instead') ? { does: 'mortal', amount, instead: true } : { does: 'mortal', amount }] };
}

/** The number of dice for an attack of random shots, against a crowd and against a horde. */
const BLAST: readonly Act[] = [
  { does: 'minimum', what: 'shots', value: 3, when: [{ is: 'foe-models', least: 6 }] },
  { does: 'permit', what: 'full-shots', when: [{ is: 'foe-models', least: 11 }] },
];

export const ATTACK_TERMS: Terms = {
  'mortal-wounds': [
    { en: '[additional] {some} [additional] mortal wounds', fr: '{some} blessures mortelles [supplémentaires]' },
  ],
  'its-damage': [
    {
      en: '[its] [other|normal|usual] [other|normal] damage [inflicted|caused|it inflicts]',
      fr: '[son|autres] dégâts [normaux|habituels|infligés]',
    },
  ],
  besides: [
    { en: '(in addition to|as well as|on top of|besides) {its-damage}|as well', fr: 'en (plus|sus) de {its-damage}' },
    flag(
      'instead',
      '(instead of|rather than) {its-damage}|and attack sequence ends',
      '(à lieu|à place) de {its-damage}|et séquence d’attaque (prend fin|se termine|se arrête)',
    ),
  ],
  'after-shots': [
    {
      en: 'after ([of] (its|this weapon|{the} weapon) (shots|attacks)|shots (from|of) this weapon) has been resolved|after (shooting|firing) [with] this weapon',
      fr: '(fois|après [que]) [son] tirs [de (ce|son|{the}) arme] [a été|est] résolus|après (avoir tiré avec ce arme|résolution de [son] tirs [de (ce|{the}) arme])',
    },
  ],
  'with-it': [
    {
      en: '(with|using) ({this-weapon}|it|each {rule-title} it is equipped with|(1|one) of that weapons)',
      fr: 'avec [{this-weapon}|[de] il]',
    },
  ],
  'cover-bonus': [
    {
      en: '(benefit of [light] cover [to [its] (save throws|saves)]|(additional|bonuses|benefit) to [its] (save throws|saves) for [being in] cover|cover [additional|bonuses])',
      fr: '[de] (couvert|(bonus|bénéfice) de couvert) [léger] [(à|pour) son (jets de sauvegarde|sauvegarde)]|[de] bonus à son (jets de sauvegarde|sauvegarde) (pour être à|dû à|lié à) couvert',
    },
  ],
  penalty: [
    {
      en: '[-1] [to hit] (penalty|penalties|modifier) [to [its] hit [rolls]] [incurred]',
      fr: '[de] (pénalité|malus) [de -1] [(à|sur) [son] jets de touche|pour toucher]',
    },
  ],
  'moving-fire': [
    permit(
      'move-and-fire',
      'for (moving and (firing|shooting) [with] [this] heavy weapons|(firing|shooting) heavy weapons (after moving|(on|in) [same] turn [in] that (it|its unit) [has] moved))',
      '(pour|lié à|due à) [fait de] (se (déplacer|être déplacé) et [avoir] tirer|déplacement et [à] tir|tirer après se être déplacé) [avec] [de|ce] arme lourde',
    ),
    permit(
      'advance-and-fire',
      '[for] advancing and (firing|shooting) [this] assault weapons|for firing assault weapons in same turn that its unit has advanced',
      '(pour|lié à|due à) [fait de] [avoir] avancer et [avoir] tirer [avec] [de|ce] arme d’assaut',
    ),
  ],
  'next-shooting': [
    {
      en: 'in {the} following shooting phase',
      fr: '(à|lors de) phase de tir suivante',
      means: { when: [{ is: 'overwatch', not: true }] },
    },
  ],
  profiles: [{ en: '[of] [its|following] profiles [listed] [below]', fr: '[de] profils [ci dessous|suivants]' }],
  choosing: [
    {
      en: 'when (attacking|firing|shooting|fighting) [with] this weapon|when you select this weapon to (shoot|fight|attack) with|before selecting targets|each time (this weapon is (fired|used)|attack is made with this weapon)',
      fr: 'lorsque vous (attaquez|tirez) avec ce arme|avant de choisir [de] cibles',
    },
  ],
};

export const ATTACK_PIECES: readonly Phrase[] = [
  doing(
    { does: 'pass', roll: 'hit' },
    '[that attack] automatically hits [its|{the} selected|{the}] [target]|auto hits|never misses|needs no (hit roll|roll to hit)|hits [its target] automatically|[do not make hit roll] it automatically scores hit|always hits|[that hit roll] (succeeds|is successful) regardless of modifiers|always scores hit',
    'touche automatiquement [son|{the}] [cible]|touche [son] cible automatiquement|[ce jet [de touche]] (réussit|est réussi) (quels que soient|sans tenir compte de) modificateurs|touche toujours',
  ),
  doing(
    { does: 'pass', roll: 'wound' },
    '(automatically (wounds [{the-target}]|(hits|scores hit) and (results in wound|[successfully] wounds [{the-target}]))|wounds automatically) [do not make wound roll [for that attack]|no wound roll is made]',
    '[touche et] blesse automatiquement [{the-target}] [ne faites pas de jet de blessure]',
  ),
  sized(
    (value) => ({ does: 'set', what: 'wound', value }),
    '[always] wounds [targets] on [(roll|result) of] {score}|[wound] (roll|result) of {score} is (required|always successful)',
    'blesse [toujours] sur [(jet|résultat) de] {score}',
  ),
  {
    en: '[always] wounds {target} on [(roll|result) of] {score}',
    fr: 'blesse [toujours] {target} sur [(jet|résultat) de] {score}',
    means: ({ values: [value] }) => ({ acts: [{ does: 'set', what: 'wound', value }] }),
  },
  sized(
    (value) => ({ does: 'set', what: 'hit', value }),
    '([always|only] [successfully] (hits|scores hit) [successfully] on [(roll|result) of]|hit is scored on [unmodified] hit roll of) {score} [(instead of|rather than) [only|just] [on] 6]|hit roll of {score} scores hit|{score} is required for successful hit roll',
    'touche [toujours] sur [(jet|résultat) de] {score} [à lieu de 6]',
  ),
  {
    en: '{trigger} is always successful',
    fr: '{trigger} est toujours (réussi|réussite)',
    means: ({ on: [on] }) => on?.unmodified && on.least !== undefined && { acts: [{ does: 'pass', roll: on.roll }] },
  },
  {
    en: '[{unmodified}] {rolls} of {low} [[{made}] (for attacks that target|against) {target}|for that attack] [always] fails [(irrespective|regardless) of abilities {anything}|even if {the} attack has {anything}]',
    fr: '{rolls} [{unmodified}] de {low} [{unmodified}] [contre {target}] (échoue|rate) toujours',
    means: ({ figures: [roll], values }) =>
      (roll === 'hit' || roll === 'wound') && { acts: [{ does: 'fail', roll, most: Number(values[0]) }] },
  },
  {
    en: '({the-target} (suffers|takes)|[it|{that-attack}|you] [automatically|immediately] (inflicts|causes|deals|do)) {mortal-wounds} [(on|to) {the-target}] {besides} [(on|against) {the-target}]',
    fr: '({the-target} subit|[il|{that-attack}] (inflige|cause)) {mortal-wounds} [à {the-target}] {besides}',
    means: mortal,
  },
  {
    en: '({the-target} (suffers|takes)|[it|{that-attack}] [automatically] inflicts) (additional {some}|{some} additional) mortal wounds [on {the-target}]',
    fr: '({the-target} subit|[il] inflige) {some} blessures mortelles supplémentaires',
    means: mortal,
  },
  // Only the target has damage for them to come on top of.
  { en: 'it suffers {mortal-wounds} {besides}', fr: 'il subit {mortal-wounds} {besides}', means: mortal },
  {
    en: '{own-party} (suffers|takes) {mortal-wounds} [{after-shots}]',
    fr: '{own-party} subit {mortal-wounds} [{after-shots}]',
    means: ({ values }, { isWeapon }) => isWeapon && { acts: [{ does: 'backfire', amount: Number(values[0]) }] },
  },
  {
    en: '{self} is destroyed [{after-shots}]',
    fr: '{self} est (détruit|retiré comme perte|mis hors de combat) [{after-shots}]',
    means: (_, { isWeapon }) => isWeapon && { acts: [{ does: 'backfire', amount: 'slain' }] },
  },
  sized(
    (count) => ({ does: 'extra-hits', count }),
    '[it|{that-attack}] (scores|causes|inflicts|generates|gives) {some} additional [automatic] hits [(on|against) {the-target}]',
    '[il|{that-attack}] (cause|inflige|génère|donne|obtient) {some} touches supplémentaires',
  ),
  sized(
    (hits) => ({ does: 'extra-hits', count: String(Number(hits) - 1) }),
    '[it|{that-attack}] (scores|causes|inflicts|becomes|counts as) {number} hits [(on|against) {the-target}] ((instead of|rather than) (1|one)|each|{end})',
    '[il|{that-attack}] (cause|inflige|donne|compte comme) {number} touches (à lieu de [1|seule]|{end})',
  ),
  sized(
    (count) => ({ does: 'extra-rolls', count: Number(count) }),
    '[{own-party}|{the} model that made that attack] [{can}] [if it was targeting {target}] [immediately] make ({some} additional|another) [close combat] (hit roll|attack|shot) (against|at) (same|that) (target|unit) [(using|with) same weapon]',
    '[{own-party}] [{can}] [si il (ciblait|visait) {target}] [immédiatement|aussitôt] (effectuez|faites) [immédiatement|aussitôt] {some} (jet de touche|attaque) supplémentaire contre même (cible|unité) [(avec|en utilisant) même arme]',
  ),
  {
    en: '[you can] make {some} additional attacks (with|using) this weapon profile',
    fr: 'effectuez {some} attaques supplémentaires (avec|en utilisant) ce profil [d’arme]',
    means: ({ values: [count] }) => ({ acts: [{ does: 'extra-attacks', count, only: true }] }),
  },
  {
    en: '[it] [{can}] (make|gains|gets|has|strikes) {some} additional [close combat] attacks [{with-it}|that must be (made|resolved) with (this weapon|this profile)]',
    fr: '[il] [{can}] (effectue|fait|porte|gagne) {some} attaques (supplémentaires|de plus) [{with-it}]',
    means: ({ values: [count = '1'] }, { isWeapon }) => ({
      acts: [isWeapon ? { does: 'extra-attacks', count } : { does: 'modify', what: 'A', by: Number(count) || count }],
    }),
  },
  {
    en: '[it] makes {amount} additional attacks {with-it} and no more than ({amount} attacks|that number of attacks) can be made {with-it}',
    fr: '[il] effectue {amount} attaques supplémentaires {with-it} et ne peut pas en effectuer (davantage|plus) {with-it}',
    means: ({ values: [count, most = count] }) =>
      count === most && { acts: [{ does: 'extra-attacks', count, only: true }] },
  },
  {
    en: 'after {colour} [its] [close combat] attacks you can attack with {colour}',
    fr: 'après [que] {colour} attaques [de (corps à corps|mêlée)] vous pouvez attaquer avec {colour}',
    means: { glosses: ['extra-attacks'] },
  },
  sized(
    (count) => ({ does: 'most-attacks', count: Number(count) }),
    '[you|bearer] (can only|can) (be used to make|make) [only|maximum of] {number} [{rule-title}|[close] combat] attacks [{with-it}] [each turn] [remaining attacks must be made with different [melee] weapon]|(no more than|only) {number} attacks can be made {with-it} [per fight phase]|cannot make more than {number} attacks {with-it}',
    'ne peut (servir à|être utilisée|effectuer|faire|porter) [que [pour]] [effectuer] [que] {some} attaques [{with-it}]|pas plus de {some} attaques ne peut être effectuées {with-it}',
  ),
  sized(
    (count) => ({ does: 'hit-rolls', count }),
    '[you] (make|roll) {amount} hit rolls [(instead of|rather than) (1|one)] for (each|this) attack [[made] {with-it}] [(instead of|rather than) (1|one)]|make {amount} hit rolls each time you attack {with-it}|each time attack is made {with-it} make {amount} hit rolls instead of (1|one)',
    '(effectuez|faites) {amount} jets de touche [à lieu de [1|seul]] (pour chaque|par) attaque [[{made}] {with-it}] [à lieu de [1|seul]]',
  ),
  sized(
    (value) => ({ does: 'set', what: 'shots', value }),
    '(change|increase) ({this-weapon} [type]|type of {this-weapon}|{the} type) to (heavy|assault) {amount}|{this-weapon} (type (becomes|is|(changes|is changed|increases) to)|has type [characteristic] of) (heavy|assault) {amount}',
    'type de {this-weapon} (devient|passe à) (lourde|assaut) {amount}|{this-weapon} (devient|a type) (lourde|assaut) {amount}',
  ),
  permit(
    'shoot-unseen',
    'can (target|be fired at|shoot at) [enemy] (units|models|targets) [that is] not visible [to (bearer|firer|it|firing model|this model)]|(do not (need|require)|needs no) line of sight|can (target|be fired at|shoot at) [enemy] (units|targets) (out of sight|(it|bearer) cannot see)',
    'peut (cibler|viser|tirer sur|prendre pour cible) [de] (unités|figurines|cibles) [ennemies] ((qui ne est pas|non) visibles [(par|de|pour) (porteur|tireur)]|que (porteur|tireur) ne voit pas|hors de vue [du porteur])',
  ),
  permit(
    'target-characters',
    '[each time you select target for this weapon you] can ignore look out sir rule|can target [enemy] character [unit|model] [in shooting phase] even if it is not closest [enemy] (unit|model|target) [to bearer]|can target characters {end}',
    'peut (cibler|viser|prendre pour cible) [de] [unité [de]] personnage [ennemi] même si (il|ce) ne (est|se agit) pas [de] (unité|figurine|cible) [ennemie] plus proche',
  ),
  permit(
    'shoot-in-combat',
    'can (be fired|make attacks with this weapon) (([even] while|even if there is enemy units|) within 1 of (enemy (unit|model)|bearer)) and [attacks [made] with this weapon] can target enemy (units|models) within 1 of friendly (units|models)',
    'peut (tirer|être utilisée) à 1 [ou moins] de (unité|figurine) ennemie et peut cibler [de] (unités|figurines) ennemies [situées] à 1 [ou moins] de (unités|figurines) amies',
  ),
  permit(
    'ignore-cover',
    '([enemy] (units|models) [in cover|(attacked|targeted|hit) by {this-weapon}]|{the-target}) (do not|cannot) (receive|gain|get|claim|benefit from) {cover-bonus} [(against|for) [{bearer}] {attacks}|against wounds]|units in cover do not (receive|gain) additional to its save throws against wounds|ignores {cover-bonus}|cover gives no (additional|protection|benefit) against {this-weapon}',
    '([unités|figurines] [ennemies] [(attaquées|ciblées|visées) par {this-weapon}]|{the-target}) ne (bénéficie|reçoit|reçoivent|gagne) (pas|aucun|de aucun) {cover-bonus} [contre {attacks}]|ignore {cover-bonus}',
  ),
  permit(
    'ignore-invulnerable',
    '[and] invulnerable save [throws] cannot be (made|taken|used) [against ({this-weapon}|(wounds|attacks) {made} (by|with) {this-weapon}|that attack)]|ignores invulnerable saves',
    '(aucun [jet de] sauvegarde invulnérable ne (peut|est)|[jets de] sauvegardes invulnérables ne (peut|est) pas) [être] (effectué|utilisé|autorisé|permis|permise|tenté) [contre ({this-weapon}|(blessures|attaques) {made} (par|avec) {this-weapon})]|ignore sauvegardes invulnérables',
  ),
  permit(
    'ignore-resilience',
    'rules that ignore wounds cannot be used|{the-target} cannot use rules that ignore wounds [it loses]',
    'règles qui ignore (blessures|PV perdus) ne peut pas être utilisées',
  ),
  permit(
    'spill-damage',
    'excess damage from {this-weapon} is not lost instead keep allocating damage to another model in {the-target} until either damage has been allocated or {the-target} (has been|is) destroyed',
    'dégâts (excédentaires|en excès) de {this-weapon} ne est pas perdus [à la place] (continuez|allouez) {anything}',
  ),
  permit(
    'ignore-hit-penalties',
    '[{can}] ignore (negative [hit roll] modifiers [to [its] hit rolls]|penalties to [its] hit rolls|or hit roll modifiers) [and ballistic skill modifiers]',
    '[{can}] ignore (modificateurs négatifs|malus) à [son] jets de touche',
  ),
  {
    en: '((do not|never) suffer|[{can}] ignore) {penalty} {moving-fire} [(or|and) {moving-fire}]',
    fr: '(ne subit (pas|jamais|aucun)|[{can}] ignore) {penalty} {moving-fire} [(ni|ou|et) {moving-fire}]',
  },
  {
    en: 'for each roll of 1 [made for attacks with {this-weapon}] bearer suffers {mortal-wounds} {after-shots}',
    fr: 'pour chaque 1 obtenu porteur subit {mortal-wounds} {after-shots}',
    means: ({ values }) => ({
      acts: [{ does: 'backfire', amount: Number(values[0]) }],
      on: [{ roll: 'hit', most: 1 }],
    }),
  },
  {
    en: '{penalty} {moving-fire} do not apply to {bearer}',
    fr: '{penalty} {moving-fire} ne se applique pas à {bearer}',
  },
  {
    en: 'make single attack (with|using) this weapon [profile] in addition to {colour}',
    fr: 'effectuez seule attaque avec ce (arme|profil [d’arme]) en plus de {colour}',
    means: (_, { isWeapon }) => isWeapon && { acts: [{ does: 'extra-attacks', count: '1', only: true }] },
  },
  {
    en: '[it can] make one and only one attack with this weapon',
    fr: 'effectuez attaque et seule avec ce arme',
    means: { acts: [{ does: 'extra-attacks', count: '1', only: true }] },
  },
  permit(
    'move-and-fire',
    'can move and (fire|shoot) heavy weapons without [suffering] {penalty}',
    'peut se déplacer et tirer avec [de|son] armes lourdes sans [subir] {penalty}',
  ),
  permit(
    'advance-and-fire',
    'can advance and (fire|shoot) assault weapons without [suffering] {penalty}',
    'peut avancer et tirer avec [de|son] armes d’assaut sans [subir] {penalty}',
  ),
  {
    en: 'hit rolls for {own-party} {weapon-family} do not suffer {penalty} {moving-fire}',
    fr: 'jets de touche (de|pour) {weapon-family} [de {own-party}] ne subit pas {penalty} {moving-fire}',
  },
  doing(
    { does: 'multiply', what: 'shots', by: 2, when: [{ is: 'ranged' }] },
    'can (shoot|fire) [with] [{weapons}|its {weapon-family}] twice [{next-shooting}] [with {weapons}] [(this|{the}) [{name}] weapon must target same unit both times]',
    'peut tirer deux fois [avec ({weapons}|son {weapon-family})] [{next-shooting}] [(ce|{the}) arme [de {name}] doit cibler même unité deux fois]',
  ),
  permit(
    'rapid-fire',
    'instead of following normal rules for rapid fire weapons ({weapon-family} used by {own-party}|{own-party} (shooting|firing) {weapon-family}) make double number of attacks',
    'à lieu de suivre règles normales de armes à tir rapide ({weapon-family} (utilisées par|de) {own-party}|{own-party} (tirant|qui tire) avec [de] {weapon-family}) (effectue|fait) (double|deux fois plus) de attaques',
  ),
  doing(
    { does: 'one-use' },
    '[each] (can [only]|only can) be (fired|used|thrown|shot) once [(per|each|during|in) battle]|one (use|shot) only|can only (fire|use|shoot [with]) (each of its {rule-title}|{this-weapon} [it is equipped with]) once per battle|can be (fired|used) only once [(per|each|in) battle]',
    'ne peut (être (utilisée|tirée|lancée)|tirer|servir) que [seule] fois (par|de|dans) bataille|usage unique',
  ),
  {
    en: '{start} blast {end}',
    fr: '{start} (déflagration|explosion) {end}',
    means: (_, { isWeapon }) => isWeapon && { acts: BLAST },
  },
  {
    en: '{start} blast {comma}',
    fr: '{start} déflagration {comma}',
    means: (_, { isWeapon }) => isWeapon && { acts: BLAST },
  },
  permit(
    'pick-profile',
    '[{choosing}] [you must] select one {profiles} [to make [that] attacks with|{comma} {colour} {end}]',
    '[{choosing}] choisissez {profiles}',
  ),
  doing(
    { does: 'combine', by: 0 },
    '[{choosing}] [you can] select one or both {profiles} [to make attacks with]',
    '[{choosing}] choisissez (ou deux {profiles}|{profiles} ou deux)',
  ),
  sized(
    (penalty) => ({ does: 'combine', by: -Number(penalty) }),
    '(if you (select|fire|use)|when (using|firing)) both [profiles] [then each time attack is made with this weapon this phase] [you must] subtract {number} from [that attack] hit rolls [[{made}] for (this weapon|attacks [made] with this weapon)]',
    'si vous choisissez deux [profils] (soustrayez|retirez) {number} (à|de) jets de touche [[{made}] (pour|de|avec) ce arme]',
  ),
  forbid('shoot', 'cannot (be (fired|used)|shoot|fire)', 'ne peut pas (tirer|être (tirée|utilisée))'),
  {
    en: 'cannot target {group}',
    fr: 'ne peut pas (cibler|viser) {group}',
    means: ({ parties: [target] }, { isWeapon }) =>
      isWeapon &&
      target?.keywords && { acts: [{ does: 'forbid', what: 'shoot', when: having('foe', target.keywords) }] },
  },
  {
    en: '(can be (fired|used)|you can fire this weapon) even if {own-party} advanced but you must subtract {number} from hit rolls [if you do [so]]',
    fr: 'peut tirer même si {own-party} a avancé mais vous devez [alors] soustraire {number} à jets de touche',
    means: ({ values }) => ({
      acts: [
        { does: 'permit', what: 'shoot-after-advancing' },
        { does: 'modify', what: 'hit', by: -Number(values[0]), when: [{ is: 'advanced' }] },
      ],
    }),
  },
  {
    en: 'can only be (fired|chosen|selected) if {fact}',
    fr: 'ne peut (tirer|être (choisi|tiré)) que si {fact}',
    means: ({ tests }, { isWeapon }) => {
      const when = negated(tests);
      return isWeapon && when && { acts: [{ does: 'forbid', what: 'shoot', when }] };
    },
  },
  {
    en: 'if {bearer} moves or advances [in its movement phase] [its] weapons (excluding|except) heavy weapons is used as if {own-party} had remained stationary',
    fr: 'si {bearer} se déplace ou avance [à son phase de mouvement] son armes (hormis|sauf) armes lourdes est utilisées comme si {own-party} était restée (immobile|stationnaire)',
    means: () => ({
      acts: [
        { does: 'permit', what: 'advance-and-fire' },
        { does: 'permit', what: 'shoot-after-advancing', when: [{ is: 'weapon', types: ['heavy'], not: true }] },
      ],
    }),
  },
  permit(
    'fight-first',
    '([can] always fights|fights|can fight|you can always select (to have {bearer}|{bearer} to) fight|[always] strikes) first [in [each] fight phase] [even if it did not charge]',
    '(combat|frappe|peut [toujours] combattre) [toujours] en premier [à phase de combat] [même si il ne a pas chargé]',
  ),
  permit(
    'fight-last',
    '[always] (fights|strikes) last [in fight phase] [even if it charged]',
    '(combat|frappe) [toujours] en dernier [à phase de combat] [même si il a chargé]',
  ),
  {
    en: '(is not eligible|cannot be selected) to fight (this phase|in [this] fight phase) until [after] [other] [eligible] units [from your army|able to] has done so',
    fr: 'ne (est pas éligible|peut pas être choisie) pour combattre à ce phase (tant|avant) que [autres] unités éligibles [de votre armée] ne (a pas|aient) (combattu|fait)',
    means: { acts: [{ does: 'permit', what: 'fight-last' }], lasts: ['phase'] },
  },
  {
    en: '[enemy (models|units)] cannot target {target} with ranged attacks',
    fr: '(figurines|unités) ennemies ne peut pas cibler {target} avec [de] attaques de tir',
    means: ({ victims }) => victims.length > 0 && { acts: [{ does: 'forbid', what: 'shoot' }] },
  },
  permit(
    'fight-twice',
    'can (fight|be (chosen|selected) to fight) twice in [each] fight phase [instead of [only] once]',
    'peut combattre deux fois (à|par) [chaque] phase de combat [à lieu de [seule] [fois]]',
  ),
  forbid('overwatch', 'cannot fire overwatch', 'ne peut pas tirer en état d’alerte'),
  {
    en: '(overwatch [attacks] cannot be (made|fired)|enemy units cannot fire overwatch) (at|against) {target}',
    fr: '(unités ennemies|ennemi) ne peut pas tirer en état d’alerte (sur|contre) {target}',
    means: { acts: [{ does: 'forbid', what: 'overwatch' }] },
  },
];
