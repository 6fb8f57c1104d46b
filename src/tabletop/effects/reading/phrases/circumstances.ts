// When a rule applies: on a condition, on a roll of the dice, at a moment, and for how long.

import type { Figure } from '../../terms.ts';
import type { Trigger, Use } from '../../vocabulary.ts';
import { having, negated } from '../conditions.ts';
import type { Found, Mark, Meaning, Occasion } from '../meaning.ts';
import type { Phrase, Terms } from '../parser.ts';
import type { Setting } from '../setting.ts';
import { flag } from './terms.ts';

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

export const CIRCUMSTANCE_TERMS: Terms = {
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
