// When a rule applies: the state of its subject, that of the target, the dice, the moment.

import { folded } from '../../keywords.ts';
import type { Circumstance, Figure } from '../../terms.ts';
import type { Condition, Trigger, Use } from '../../vocabulary.ts';
import { anyOf, having, negated } from '../conditions.ts';
import type { Found, Mark, Meaning, Occasion } from '../meaning.ts';
import type { Phrase, Terms } from '../parser.ts';
import type { Setting } from '../setting.ts';
import { keywordsOf } from './parties.ts';
import { flag } from './terms.ts';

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

function occasion(name: Occasion, en: string, fr: string): Phrase {
  return { en, fr, means: { occasions: [name] } };
}

function mark(name: Mark, en: string, fr: string): Phrase {
  return { en, fr, means: () => ({ marks: [name] }) };
}

function lasting(lasts: Use['lasts'], en: string, fr: string): Phrase {
  return { en, fr, means: { lasts: [lasts] } };
}

function starting(phase: Use['phase'], en: string, fr: string): Phrase {
  return { en, fr, means: { starts: [phase] } };
}

function topic(figures: readonly Figure[], en: string, fr: string): Phrase {
  return { en, fr, means: { topics: figures } };
}

function trigger({ figures, values, flags }: Found): Meaning | undefined {
  const [roll, other] = figures;
  if ((roll !== 'hit' && roll !== 'wound') || other) return undefined;
  const on: Trigger = { roll, [flags.includes('low') ? 'most' : 'least']: Number(values[0]) };
  return { on: [flags.includes('unmodified') ? { ...on, unmodified: true } : on] };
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
  unmodified: [flag('unmodified', 'unmodified|natural', 'non modifié|naturel')],
  faces: [{ en: '{score}', fr: '{score}' }, flag('low', '{low}', '{low}')],
  trigger: [
    {
      en: '[{unmodified}] ({rolls} (of|is) [{unmodified}] {faces}|[roll of] {faces} {roll})',
      fr: '{rolls} [{unmodified}] (de|est|donne) {faces} [{unmodified}]|{faces} [{unmodified}] (à {rolls}|{roll})',
      means: trigger,
    },
    {
      en: '[{unmodified}] {rolls} [{made}] (for|with) ({this-weapon}|(that|{the}) attack) is [{unmodified}] {faces}',
      fr: '{rolls} [{unmodified}] (de|pour|avec) ({this-weapon}|[ce] attaque) (est|donne) {faces} [{unmodified}]',
      means: trigger,
    },
  ],
  'one-or-more': [mark('one-or-more', 'one or more|at least one', 'au moins|ou plusieurs')],
  loses: [
    {
      en: '([would] (lose|suffer)|suffers) [unsaved] wound [or mortal wound]',
      fr: '(perd|(devrait|doit|va) perdre|subit) [1] (PV|blessure)',
    },
    {
      en: '[would] (lose wound (as result of|due to|from|to)|suffer) mortal wound',
      fr: '(perd|(devrait|doit) perdre) [1] PV (à cause de|suite à|en raison de) blessure mortelle|subit blessure mortelle',
      means: { when: [{ is: 'mortal' }] },
    },
    {
      en: '[would] lose its (last|final) wound',
      fr: '(perd|devrait perdre) son dernier PV',
      means: { when: [{ is: 'last-wound' }] },
    },
  ],
  nearby: [{ en: '[that [is]] {distance}', fr: '[située] {distance}' }],
  /** The subject of a clause of time, with its aura. */
  actor: [{ en: '{subject} [{nearby}]', fr: '{subject} [{nearby}]' }],
  attacking: [
    {
      en: 'attacks|(makes|resolves) {attacks}',
      fr: 'attaque|(effectue|fait|résout|résolvez|porte) {attacks}',
      means: { marks: ['attack'] },
    },
    {
      en: 'fights|is (chosen|selected) to fight [with]',
      fr: 'combat|est choisie pour combattre',
      means: { phases: ['fight'] },
    },
    {
      en: '(shoots|fires|is (chosen|selected) to shoot [with]) [including when firing overwatch]',
      fr: 'tire|est choisie pour tirer',
      means: { when: [{ is: 'ranged' }], marks: ['each-action'] },
    },
    {
      en: 'fires overwatch or is (chosen|selected) to shoot with',
      fr: 'tire en état d’alerte ou est choisie pour tirer',
      means: { when: [{ is: 'ranged' }] },
    },
    {
      en: '[fires overwatch or] (shoots or fights|is (chosen|selected) to shoot or fight [with])',
      fr: 'tire ou [que il] combat|est choisie pour tirer ou combattre',
      means: { marks: ['each-action'] },
    },
    {
      en: '(fires|shoots [with]) [ranged] weapon that makes random number of attacks',
      fr: 'tire avec arme (à|dont) nombre de attaques [est] aléatoire',
      means: { when: [{ is: 'ranged' }] },
    },
    { en: 'fires overwatch', fr: 'tire en état d’alerte', means: { when: [{ is: 'overwatch' }] } },
  ],
};

function conditions({ tests, subjects }: Found, { isWeapon }: Setting): Meaning | false {
  const isPronoun = subjects.some(({ who }) => who === 'it');
  // In a weapon's rule, “if it is a VEHICLE” is likelier said of the target.
  const isDoubtful =
    isWeapon && isPronoun && tests.some(({ is }) => is === 'self') && !tests.some(({ is }) => is === 'carries');
  return !isDoubtful && { when: tests, marks: isPronoun ? ['pronoun'] : [] };
}

function exception(found: Found, setting: Setting): Meaning | undefined | false {
  const tests = negated(found.tests);
  return tests && conditions({ ...found, tests }, setting);
}

export const CIRCUMSTANCE_PIECES: readonly Phrase[] = [
  {
    en: '(if|while|when|as long as|so long as|provided) [in charge phase] {facts}',
    fr: '(si|tant que|lorsque) {facts}',
    means: conditions,
  },
  {
    en: '(in|on|during) turn (in that|that|when) {facts}',
    fr: '[à|pendant|lors de] tour (où|pendant lequel|durant lequel) {facts}',
    means: conditions,
  },
  { en: '(unless|except (if|when)) {fact}', fr: '(sauf (si|lorsque)|à moins que) {fact}', means: exception },
  {
    en: '(unless [it is] (targeting|attacking)|unless it (target|attack)|except (against|when (targeting|attacking))) {group}',
    fr: '(sauf (contre|si il (cible|vise))|à moins (de|que il) (cibler|viser)) {group}',
    means: (found, setting) => exception({ ...found, tests: having('foe', found.parties[0]?.keywords) }, setting),
  },
  {
    en: 'if [one] of following [conditions] apply {case}+',
    fr: 'si [au moins] de conditions suivantes (se applique|est remplie) {case}+',
  },
  mark('otherwise', '[{made}] against other (targets|units)', '[{made}] contre autres (cibles|unités)'),
  { en: 'otherwise', fr: 'sinon|autrement|dans le cas contraire', means: { joints: ['also'], marks: ['otherwise'] } },
  { en: 'in that case', fr: 'auquel cas', means: { joints: ['in-which-case'] } },
  {
    en: 'and|but|then|and then|though|although|however|•',
    fr: 'et|mais|puis|toutefois|cependant|•',
    means: { joints: ['and'] },
  },
  {
    en: '[and] (in addition|additionally|furthermore|also|moreover|finally)',
    fr: '[et] (de plus|en outre|par ailleurs|enfin)',
    means: { joints: ['also'] },
  },
  mark('instead', 'instead', 'à la place'),
  {
    en: '[{made}] (in|during) [each [of]] [your|its] {phase}',
    fr: '(à|en|pendant|lors de|durant) [chaque|chacune de] [votre|son] {phase}',
  },
  {
    en: '(in|during) {the} following shooting phase',
    fr: '(à|lors de) phase de tir suivante',
  },
  {
    en: '(in|during) (following|ensuing) fight phase',
    fr: '(à|lors de) phase de combat suivante',
    means: { phases: ['fight'] },
  },
  {
    en: '(in|during|until end of) {the} first battle round',
    fr: '(à|pendant|lors de|jusque à fin de) premier round [de bataille]',
    means: { when: [{ is: 'round', most: 1 }] },
  },
  {
    en: '(when|while) (resolving|making) [{subject}] {attacks}|when {the} attack is made|(when|while) attacking|each time [you make] {attacks} [is made]|[{made}] (for|against) (that|this) attack',
    fr: '(lorsque|[à] chaque fois que) (vous (attaquez|(résolvez|effectuez) {attacks})|{attacks} est (faite|effectuée))|[{made}] (pour|contre) ce attaque|en attaquant',
    means: { marks: ['attack'] },
  },
  {
    en: '{when} [that] {attacks} [made with {weapons}] (is allocated to|targets) {target}',
    fr: '{when} [ce] {attacks} [{made} avec {weapons}] (est allouée à|cible) {target}',
    means: { marks: ['attack'] },
  },
  {
    en: '{when} ({actor}|you|{this-weapon}) {attacking} [{object}]',
    fr: '{when} ({actor}|vous|{this-weapon}) {attacking} [{object}]',
  },
  { en: '[{made}] when (firing|shooting [with]|using) {weapons}', fr: 'en tirant avec {weapons}' },
  {
    en: '(when|while) firing overwatch',
    fr: '[lors d’un tir] en état d’alerte',
    means: { when: [{ is: 'overwatch' }] },
  },
  {
    en: '({when} [you (roll|make|score)]|on|for [each]|each|[attacks] with) [{one-or-more}] {trigger} [is (made|rolled)]',
    fr: '({when} [vous (obtenez|effectuez|faites)]|sur|[pour|à] chaque) [{one-or-more}] {trigger} [est obtenu]',
  },
  { en: '{trigger}', fr: '{trigger}' },
  { en: 'and you (roll|make) {trigger}', fr: 'et [que] vous obtenez {trigger}' },
  mark('die', '[you can] (roll|throw) {a-die}', '[vous pouvez] jetez {a-die}'),
  {
    en: '(on [[D6] (roll|result) of]|for each roll of) {score}|if (you roll|result is|(it|dice) (shows|rolls|comes up|scores)) {score}',
    fr: 'sur [(résultat|jet) de] {score}|si (vous obtenez|résultat est [de]|(il|dé) (donne|indique|fait)) {score}',
    means: ({ values }) => ({ needs: [Number(values[0])] }),
  },
  occasion(
    'loses-wound',
    '{when} {actor} {loses}|for each wound ([that] {actor} [would] (lose|suffer)|(lost|suffered) by {actor})',
    '{when} {actor} {loses}|pour chaque PV (que (perd {actor}|{actor} [devrait] perd)|perdu par {actor})',
  ),
  occasion(
    'is-wounded',
    '{when} {actor} is wounded by [enemy] attack',
    '{when} {actor} est blessée par attaque [ennemie]',
  ),
  occasion(
    'fails-save',
    '{when} {actor} fails save [throw] roll {a-die}',
    '{when} {actor} rate [jet de] sauvegarde jetez {a-die}',
  ),
  occasion(
    'destroyed',
    '{when} {subject} (is (destroyed|reduced to (0|zero) wounds)|dies|drops to (0|zero) wounds)',
    '{when} {subject} (est (détruite|réduite à 0 PV)|tombe à 0 PV)',
  ),
  occasion(
    'destroyed',
    '[and] before (removing (it|{the} model|this model|that model)|it is removed) [from {battlefield}]|[and] before [embarked] (models|units) disembark',
    '[et] avant (de [figurine] retirer [figurine] [de {battlefield}]|que [de|éventuelles] figurines embarquées [ne] débarquent|le débarquement de figurines)',
  ),
  occasion('turn-start', 'at start of [each of] your turn', 'à début de [chacun de] votre tour'),
  occasion(
    'movement-end',
    '(at end|(during|in) reinforcements step) of [each of|one of|of] (your|its|this model|{the}) movement phase [of yours]|(as|when) [one of] [your] movement phase [of yours] ends',
    'à fin de [chacune de|de|ne importe laquelle de] [votre] phase de mouvement',
  ),
  occasion('fight-start', 'at start of [each] fight phase', 'à début de [chaque] phase de combat'),
  occasion('fight-end', 'at end of [each] fight phase', 'à fin de [chaque] phase de combat'),
  {
    en: '({when}|after) this model (finishes|finished|completes|ends) charge move within {number} of enemy unit',
    fr: '({when}|après que) ce figurine (termine|achève) [mouvement de] charge à {number} [ou moins] de unité ennemie',
    means: ({ values }) => ({
      occasions: ['charge-end'],
      subjects: [{ who: 'enemies', one: true }],
      near: [{ within: Number(values[0]) }],
    }),
  },
  occasion(
    'charge-end',
    '({when}|after) (this (model|unit|vehicle|warlord)|bearer|your warlord|{own-name}) [successfully] (finishes|finished|completes|ends) charge [move]|after (this (model|warlord)|bearer) makes charge move',
    '({when}|après que) (ce (figurine|unité|véhicule)|porteur|{own-name}) (termine|achève|a terminé) [mouvement de] charge',
  ),
  occasion(
    'deployment',
    'during deployment|at start of deployment',
    '(lors de|pendant|durant|à|à début de) déploiement',
  ),
  occasion(
    'before-battle',
    'at start of first battle round|[but] before first turn [begins]|before (models is deployed|units has been set up|deployment|battle [begins])|at start of battle',
    'à début de premier round [de bataille]|[mais] avant [début de] premier tour|avant (déploiement|de déployer [de] figurines|bataille)|à début de bataille',
  ),
  starting(
    'movement',
    'at start of [each of] your movement phase|(in|at start of) [each of] your command phase',
    'à début de [chacun de] votre phase de mouvement|à votre phase de commandement',
  ),
  starting('shooting', 'at start of [each of] your shooting phase', 'à début de [chacune de] votre phase de tir'),
  starting('charge', 'at start of [each of] your charge phase', 'à début de [chacune de] votre phase de charge'),
  starting('fight', 'at start of [each] fight phase', 'à début de [chaque] phase de combat'),
  { en: 'at start of fight phase', fr: 'à début de phase de combat', means: { phases: ['fight'] } },
  { en: 'at start of charge phase', fr: 'à début de phase de charge', means: { phases: ['charge'] } },
  { en: 'at start of morale phase', fr: 'à début de phase de moral', means: { phases: ['morale'] } },
  mark('once-a-game', 'once (per|each) battle', 'fois par bataille'),
  mark(
    'instead-of-shooting',
    'instead of (shooting|firing) [[with] [its] weapons] [in [your] shooting phase]',
    'à lieu de tirer [avec [son] armes] [(à|en|pendant) [votre] phase de tir]',
  ),
  mark(
    'switched-on',
    '{own-party} can (use|activate|fire|deploy|launch) (it|{rule-title}|its {colour})',
    '{own-party} peut (utiliser|activer|déclencher) ({rule-title}|son {colour})',
  ),
  { en: '(if|when) (it|you) do [so]|when doing so', fr: 'si (il|vous) fait|dans ce cas|ce faisant' },
  lasting(
    'phase',
    'until end of [that|this|(ensuing|following) fight] phase|for [duration of|rest of] (that|this|{the}) phase|until that fight is resolved|during that phase|(that|this) phase',
    'jusque à fin de [ce] phase|pour (ce|durée de|reste de) phase',
  ),
  lasting(
    'turn',
    'until end of [that|this] turn|for (rest|remainder) of [that|this] turn',
    'jusque à fin de [ce] tour|pour reste de tour',
  ),
  lasting(
    'round',
    'until [start of] your next (turn|(shooting|movement|command) phase)',
    'jusque à [début de] votre (prochain (tour|phase de (tir|mouvement|commandement))|phase de (tir|mouvement|commandement) suivante)',
  ),
  {
    en: '{when} ({rolls} is (made|taken)|[you] (make|take|making|taking) {rolls}|{actor} (takes|makes) {rolls})',
    fr: '{when} ({rolls} est (fait|effectué|passé)|(vous|{actor}) (faites|effectuez|passez) {rolls})',
    means: ({ figures }) => ({ topics: figures }),
  },
  topic(['advance'], '{when} {actor} advances|when advancing', '{when} {actor} avance'),
  topic(
    ['advance', 'charge'],
    '{when} {actor} advances or (charges|makes charge move)',
    '{when} {actor} avance ou [que il] charge',
  ),
  { en: 'when roll is made|do not roll dice', fr: 'à moment de jet' },
  {
    en: 'each time {bearer} is selected to make normal move or advance until end of phase',
    fr: '[à] chaque fois que {party} est choisie pour (effectuer|faire) mouvement normal ou avancer jusque à fin de phase',
    means: { when: [{ is: 'engaged', not: true }], topics: ['M'] },
  },
  {
    en: 'in (close|hand to hand) combat|in melee',
    fr: '(à corps à corps|en mêlée)',
    means: { when: [{ is: 'melee' }] },
  },
  { en: 'when shooting', fr: 'à tir', means: { when: [{ is: 'ranged' }] } },
  {
    en: '(regardless|irrespective) of [{the} firing model ballistic skill or] modifiers',
    fr: '(quels que soient|sans tenir compte de) modificateurs',
    means: { marks: ['unmodified'] },
  },
  { en: 'when charging', fr: 'en (charge|chargeant)', means: { when: [{ is: 'charged' }] } },
  {
    en: '(in|during|on) first (round|turn) of [each] [hand to hand|close] combat',
    fr: '(à|pendant|lors de) premier (round|tour) de [chaque] (combat|corps à corps)',
    means: { when: [{ is: 'first-round' }] },
  },
  { en: '{start} {rule-title} {comma}', fr: '{start} {rule-title} {comma}', means: () => ({}) },
];
