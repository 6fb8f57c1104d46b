// What a condition can say of a rule’s subject, or of its target.

import { folded } from '../../keywords.ts';
import type { Circumstance } from '../../terms.ts';
import type { Condition } from '../../vocabulary.ts';
import { anyOf, having, negated } from '../conditions.ts';
import type { Found, Meaning } from '../meaning.ts';
import type { Phrase, Terms } from '../parser.ts';
import type { Setting } from '../setting.ts';
import { keywordsOf } from './parties.ts';

type Measure = Extract<Condition, { least?: number }>['is'];

function state(is: Circumstance, en: string, fr: string): Phrase {
  return { en, fr, means: { tests: [{ is }] } };
}

function bound(is: Measure, end: 'least' | 'most', en: string, fr: string): Phrase {
  return { en, fr, means: ({ values }) => ({ tests: [{ is, [end]: Number(values[0]) }] }) };
}

function opposite({ tests }: Found): Meaning | undefined {
  const others = negated(tests);
  return others && { tests: others };
}

/** The game looks for a weapon by its own name, which a file may spell otherwise than its text does. */
function asCarried(said: string, { rule, isWeapon }: Setting): string {
  return !isWeapon || folded(rule).includes(folded(said)) ? said : rule;
}

const AT_LEAST = '({digits} or more|{or-more}|at least {number}|{number} or more)';
const AU_MOINS = '({number} ou plus|{or-more}|au moins {number})';

export const STATES: Terms = {
  deed: [
    state(
      'charged',
      '[has] [successfully] (charged|charges [in charge phase]|(made|make|completed|finished|complete) [successful] charge [move])',
      '[a] (chargé|(effectué|fait|réussi) [mouvement de] charge [réussie])',
    ),
    state('was-charged', '(was|is|has been) charged [by enemy unit]', '(a été|est) chargée'),
    state(
      'intervened',
      '[has] (performed|perform|made|make) heroic intervention',
      '[a] (effectué|fait|accompli) intervention héroïque',
    ),
    state('disembarked', '[has] disembarked [from transport]', '[a] débarqué [de transport]'),
    state('advanced', '[has] (advanced|advances)', '[a] avancé'),
    state('fell-back', 'fell back|has fallen back|falls back', '(a battu|bat) en retraite'),
    state(
      'moved',
      '[has] (moved|moves|(makes|made) normal move) [this turn excluding pile in and consolidation moves]',
      '(se est|se) déplacé|a bougé|[a] effectué mouvement normal',
    ),
    state(
      'half-move',
      '[(remains|remained) stationary or] (moves|moved) (under|less than) half [its] (speed|move [characteristic])',
      '[reste (immobile|stationnaire) ou] se déplace (à|de) moins de la moitié de son (vitesse|mouvement)',
    ),
    {
      en: '[has] (remains|remained) stationary|(did|do|has) not (move|moved)',
      fr: '[est] resté (immobile|stationnaire)|ne (se est|se) pas déplacé|ne se déplace pas|ne a pas bougé',
      means: { tests: [{ is: 'moved', not: true }] },
    },
    {
      en: '(did|do|has) not (advance|advanced)',
      fr: 'ne a pas avancé',
      means: { tests: [{ is: 'advanced', not: true }] },
    },
  ],
  'more-deeds': [{ en: '(or|{comma}) [if] [it] {deed}', fr: '(ou|{comma}) [si] [il] {deed}' }],
  lately: [
    {
      en: '[earlier] [in|during] (this|that|{the} same) turn|(in|during) (its|your|{the}) [previous|preceding|prior|last] (movement|charge) phase [of this turn]',
      fr: '[à|pendant|lors de] (ce|même) tour [ci]|(à|pendant|lors de) [son|votre] [précédente] phase de (mouvement|charge) [précédente]',
    },
  ],
  state: [
    {
      en: '(charges|charged) or (is|was) charged by {group}',
      fr: '(charge|a chargé) ou (est|a été) chargée par {group}',
      means: ({ parties: [foe] }) => ({
        tests: [
          ...anyOf([{ is: 'charged' }, { is: 'was-charged' }]),
          { is: 'near-enemy', within: 1, keywords: foe?.keywords },
        ],
      }),
    },
    {
      en: '{deed} [{more-deeds}+] [{lately}]',
      fr: '{deed} [{more-deeds}+] [{lately}]',
      means: ({ tests }) => ({ tests: anyOf(tests) }),
    },
    state(
      'in-cover',
      'is in cover|(receives|is receiving|has|gains) benefit of cover',
      'est à couvert|bénéficie (de|d’un) couvert|reçoit le bénéfice du couvert',
    ),
    { en: 'can fly', fr: 'peut voler', means: { tests: having('self', { any: [['fly']] }) } },
    state('wounded', 'has lost [one or more] wounds', 'a perdu [des|au moins] PV'),
    bound(
      'W',
      'most',
      'has wounds characteristic of {number} or less',
      'a [caractéristique de] PV de {number} ou moins',
    ),
    // The rule that gives such wargear has its name, and so is a keyword of its bearer.
    {
      en: 'is also (equipped with|using|carrying) {name}',
      fr: 'est (aussi|également) équipée de {name}',
      means: ({ names: [name = ''] }) => ({
        tests: anyOf([{ is: 'carries', name, count: 1 }, ...having('self', { any: [[name]] })]),
      }),
    },
    bound(
      'models',
      'least',
      `(contains|includes|has|numbers) ${AT_LEAST} models`,
      `(compte|contient|comprend|inclut) (${AU_MOINS} figurines|{number} figurines ou plus)`,
    ),
    {
      en: '((is|belongs to) {loose-list} [{noun}]|has {keyword-list} [keyword])',
      fr: '(est [{noun}]|a le mot clé) {keyword-list}',
      means: (found) => ({ tests: having('self', keywordsOf(found)) }),
    },
    {
      en: 'is {keywords} {exclusion}',
      fr: 'est [{noun}] [de] {keywords} {exclusion}',
      means: (found) => ({ tests: having('self', keywordsOf(found)) }),
    },
    {
      en: '(has|is equipped with|(contains|includes) model [equipped] with) [{number}] {own-gear}',
      fr: '(a|possède|est (équipée|armée|dotée) de|(contient|inclut) figurine avec) [{number}] {own-gear}',
      means: ({ values: [count], names: [name = ''] }, setting) => ({
        tests: count ? [{ is: 'carries', name: asCarried(name, setting), count: Number(count) }] : [],
      }),
    },
    {
      en: '(has|is equipped with) (two [of this weapon|sets of {rule-title}|{rule-title}]|2 {rule-title}|(more than one|two or more) [(pair|set) of] ({rule-title}|of this weapon)|pair of {rule-title})',
      fr: '(a|possède|est (équipée|armée) de) (deux|2|plus de [paire de]|paire de) ({rule-title}|de ce arme|exemplaires de ce arme)',
      means: ({ names: [name] }, setting) =>
        setting.isWeapon && { tests: [{ is: 'carries', name: asCarried(name ?? setting.rule, setting), count: 2 }] },
    },
    // One text may serve two sizes of a weapon, as in “great/huge hooks”.
    {
      en: 'has more than one [(pair|set) of] [{rule-title}] {unknown} {rule-title}',
      fr: '(a|possède) plus de [paire de] {rule-title} {unknown}',
      means: (_, { rule, isWeapon }) => isWeapon && { tests: [{ is: 'carries', name: rule, count: 2 }] },
    },
  ],
  'foe-state': [
    state(
      'half-range',
      '[is|was] (within|at) half ([range] [of] [its|{the} weapon|its weapon|this weapon] [maximum] range [of {this-weapon}]) [or less]',
      '[est|se trouve|située] à (mi portée|la moitié de [son] portée [maximale]) [ou moins] [de {this-weapon}] [ou moins]',
    ),
    {
      en: '[is] [at] (over|more than|beyond|not within) half [of] [its|this weapon] [maximum] range',
      fr: '[est|se trouve] à plus de (mi portée|la moitié de [son] portée)',
      means: { tests: [{ is: 'half-range', not: true }] },
    },
    state(
      'foe-in-cover',
      '[is] (in cover|(receiving|receives) benefit of cover)',
      '[est] à couvert|bénéficie de couvert',
    ),
    bound(
      'range',
      'most',
      '[is|was] within {number} [of (bearer|it)] [when bearer was (chosen|selected) to shoot with]|[is] at {number} or less',
      '[est|se trouve] à {number} ou moins [du porteur]',
    ),
    bound('range', 'least', '[is] at least {number} away', '[est|se trouve] à au moins {number}'),
    {
      en: '[is] ((more than|over) {number} away|(not within|beyond) {number})',
      fr: '[est|se trouve] à plus de {number}',
      means: ({ values }) => ({ tests: [{ is: 'range', most: Number(values[0]), not: true }] }),
    },
    bound(
      'foe-models',
      'least',
      `(contains|includes|has|with|containing|of) ${AT_LEAST} models`,
      `(compte|contient|comprend|comptant|de) (${AU_MOINS} figurines|{number} figurines ou plus)`,
    ),
    bound(
      'foe-W',
      'least',
      `(has|with) wounds characteristic of ${AT_LEAST}`,
      `(a|avec|ayant) [caractéristique de] PV de ${AU_MOINS}`,
    ),
    bound(
      'foe-Sv',
      'most',
      '(has|with) save [characteristic] of {or-more} or better',
      '(a|avec|ayant) [caractéristique de] sauvegarde de {or-more} ou mieux',
    ),
    bound(
      'foe-T',
      'least',
      `(has|with) toughness [characteristic] of ${AT_LEAST}`,
      `(a|avec|ayant) [caractéristique de] endurance de ${AU_MOINS}`,
    ),
  ],
  'foe-kind': [
    { en: '{foe-state}', fr: '{foe-state}' },
    {
      en: 'is {group}|has {keyword-list} keyword',
      fr: 'est {group}|a le mot clé {keyword-list}',
      means: (found) => {
        const keywords = found.parties[0]?.keywords ?? keywordsOf(found);
        return keywords && { tests: having('foe', keywords) };
      },
    },
    { en: 'can fly', fr: 'peut voler', means: { tests: having('foe', { any: [['fly']] }) } },
  ],
  'not-foe-kind': [
    {
      en: 'is not {keyword-list} [{noun}]|do not have {keyword-list} keyword',
      fr: 'ne est pas [{noun}] {keyword-list}|ne a pas le mot clé {keyword-list}',
      means: (found) => opposite({ ...found, tests: having('foe', keywordsOf(found)) }),
    },
    {
      en: 'cannot fly',
      fr: 'ne peut pas voler',
      means: { tests: [{ is: 'foe', keywords: { any: [['fly']] }, not: true }] },
    },
  ],
  fact: [
    state(
      'laden',
      'unit is embarked (on|upon|aboard|in|within) ({the} vehicle [equipped with it]|bearer)',
      'unité est embarquée (dans|sur|à bord de) ({the} véhicule [qui en est équipé]|porteur)',
    ),
    {
      en: '(that|{the}) attack has damage [characteristic] of {number}',
      fr: '[ce] attaque a [caractéristique de] dégâts de {number}',
      means: ({ values }) => ({ tests: [{ is: 'damage', least: Number(values[0]), most: Number(values[0]) }] }),
    },
    {
      en: '({bearer}|[each] model (in|from) (its|that|{the}|) unit) {state}',
      fr: '({bearer}|chaque figurine de [son] unité) {state}',
    },
    {
      en: '(its|your|{the} (firing|shooting) model|) target [unit|model|of (that|this) attack] ({foe-kind}|{not-foe-kind})',
      fr: '([son] cible [du tireur]|unité (ciblée|visée|cible)) ({foe-kind}|{not-foe-kind})',
    },
    {
      en: '(unit|model) (has|is equipped with) {own-gear}',
      fr: '(unité|figurine) (a|possède|est (équipée|dotée) de) {own-gear}',
      means: (_, { isWeapon }) => !isWeapon && { subjects: [{ who: 'model' }] },
    },
    {
      en: '[you is|it is] within half range',
      fr: '[vous êtes|il est] à mi portée',
      means: { tests: [{ is: 'half-range' }] },
    },
    {
      en: '({the} attacker|{the} [enemy] (attacking (unit|model)|(unit|model) making {the} attack)) {foe-state}',
      fr: '(attaquant|(unité|figurine) attaquante) {foe-state}',
    },
  ],
  'more-facts': [{ en: 'and ({fact}|{state})', fr: 'et [que] ({fact}|{state})' }],
  facts: [{ en: '{fact} [{more-facts}+]', fr: '{fact} [{more-facts}+]' }],
  case: [{ en: '• {facts}', fr: '• {facts}', means: ({ tests }) => ({ cases: [tests] }) }],
};
