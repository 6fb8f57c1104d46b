// Changes to rolls and characteristics: modifiers, new values and re-rolls.

import type { Figure } from '../../terms.ts';
import type { EffectOf } from '../../vocabulary.ts';
import type { Act, Found, Meaning } from '../meaning.ts';
import type { Phrase, Terms } from '../parser.ts';
import { flag } from './terms.ts';

/** Figures that are printed lower the better they are, so that “add 1” could mean either. */
const SCORES: readonly Figure[] = ['WS', 'BS', 'Sv', 'AP'];

function amountOf(value: string, sign: number): number | string | undefined {
  if (/^\d+$/.test(value)) return sign * Number(value);
  return sign > 0 ? value : undefined;
}

/** With no figure, it is the roll that the clause is about. */
function modifiers(figures: readonly Figure[], by: number | string | undefined): Meaning | undefined {
  if (by === undefined) return undefined;
  const acts = figures.map((what): Act => ({ does: 'modify', what, by }));
  return { acts: acts.length > 0 ? acts : [{ does: 'modify', by }] };
}

function counted(sign: number): (found: Found) => Meaning | undefined {
  return ({ figures, values: [value = ''] }) =>
    figures.some((figure) => SCORES.includes(figure)) ? undefined : modifiers(figures, amountOf(value, sign));
}

function bettered(sign: number): (found: Found) => Meaning | undefined {
  return ({ figures, values: [value = ''] }) =>
    figures.includes('morale') ? undefined : modifiers(figures, amountOf(value, sign));
}

/** To increase an AP is to improve it. */
function increased(found: Found): Meaning | undefined {
  return found.figures.join() === 'AP' ? bettered(1)(found) : counted(1)(found);
}

/** To reduce an AP is to worsen it. */
function reduced(found: Found): Meaning | undefined {
  return found.figures.join() === 'AP' ? bettered(-1)(found) : counted(-1)(found);
}

function settings({ figures, values: [value] }: Found): Meaning {
  return { acts: figures.map((what) => ({ does: 'set', what, value })) };
}

function wielded(sign: '+' | 'x'): Phrase['means'] {
  return ({ values: [value] }, { isWeapon }) =>
    isWeapon && { acts: [{ does: 'wield', strength: `${sign}${value}` as EffectOf<'wield'>['strength'] }] };
}

type Rolled = EffectOf<'reroll'>['roll'];

function rerolls({ figures, flags }: Found): Meaning {
  const which = flags.includes('ones') ? 'ones' : flags.includes('failed') ? 'failed' : 'any';
  const acts = figures.map((roll): Act => ({ does: 'reroll', roll: roll as Rolled, which }));
  return { acts: acts.length > 0 ? acts : [{ does: 'reroll', which }] };
}

export const FIGURE_TERMS: Terms = {
  'that-attack': [
    {
      en: '(that|this|{the}) (attack|hit|weapon [attack]|wound|shot|blow)',
      fr: '(ce|{the}) (attaque|touche|arme|blessure|tir|coup)',
      means: { marks: ['weapon'] },
    },
  ],
  owner: [{ en: 'your|{subject}|{weapons}|{that-attack}', fr: '{actor}|{weapons}|{that-attack}' }],
  figures: [
    {
      en: '[(result|total) of] [{owner}|that] [subsequent] ({rolls} [it make]|{characteristics}) [of ({actor}|{that-attack}|[{subject}] {weapons} [{subject} is equipped with|used by {subject}])]',
      fr: '[résultat de] [son|votre|ce] ({rolls}|{characteristics}) [de {owner}]',
    },
    { en: '[dice] (roll|result|total)|distance it can move', fr: 'jet|résultat|total|distance que il peut parcourir' },
  ],
  /** A new value, of which the text may recall the old. */
  value: [{ en: '({amount}|{minus}|{or-more}) [{old-value}]', fr: '({amount}|{minus}|{or-more}) [{old-value}]' }],
  'old-value': [
    {
      en: '(instead of|rather than) [{characteristic}] ({amount}|{minus}|{or-more})',
      fr: '(à lieu de|plutôt que) ({amount}|{minus}|{or-more})',
      means: () => ({}),
    },
  ],
  setting: [
    { en: '{one-characteristic} [of] {value}', fr: '{one-characteristic} [de] {value}', means: settings },
    { en: 'strength [characteristic] [of] {plus}', fr: '[caractéristique de] force [de] {plus}', means: wielded('+') },
    {
      en: 'strength [characteristic] [of] times {digits} [(instead of|rather than) {plus}]',
      fr: '[caractéristique de] force [de] fois {digits} [à lieu de {plus}]',
      means: wielded('x'),
    },
    { en: '{amount} {characteristic} {old-value}', fr: '{amount} {characteristic} {old-value}', means: settings },
    {
      en: '{amount} damage [{old-value}]',
      fr: '{amount} [points de] dégâts [{old-value}]',
      means: (found) => settings({ ...found, figures: ['damage'] }),
    },
  ],
  'more-settings': [{ en: '(and|{comma}) {setting}', fr: '(et|{comma}) [de] {setting}' }],
  'change-to': [{ en: '{figures} to {value}', fr: '{figures} à {value}', means: settings }],
  'own-change': [{ en: '[its] {characteristics} to {value}', fr: 'son {characteristics} à {value}', means: settings }],
  'terse-roll': [
    { en: 'hit', fr: 'toucher', means: { figures: ['hit'] } },
    { en: 'wound', fr: 'blesser', means: { figures: ['wound'] } },
  ],
  'suffered-roll': [
    { en: 'hit', fr: 'touché', means: { figures: ['hit'] } },
    { en: 'wounded', fr: 'blessé', means: { figures: ['wound'] } },
  ],
  casting: [{ en: 'manifest', fr: 'manifester', means: { figures: ['casts'] } }],
  denying: [{ en: 'deny|resist', fr: 'abjurer', means: { figures: ['denials'] } }],
  failed: [flag('failed', 'failed|missed', 'raté|manqué|échoué')],
  ones: [flag('ones', 'of (1|one)', 'de 1|ayant donné 1')],
  floor: [{ en: 'to minimum of (1|0|one)', fr: '[jusque] à minimum de (1|0)|minimum (1|0)' }],
  'the-dice': [
    { en: '[or] [of] dice|result|roll|test|that (roll|test)', fr: '[ou partie de] dés|[ce] (jet|test)|résultat' },
  ],
  'random-roll': [
    {
      en: 'damage [inflicted|roll]|how much damage {this-weapon} inflicts',
      fr: '[son] dégâts [infligés]',
      means: { figures: ['damage'] },
    },
    {
      en: 'number of (attacks|shots) [{made}]|how many (attacks|shots) (it|{this-weapon}) (makes|fires)',
      fr: '[son] nombre de (attaques|tirs)',
      means: { figures: ['shots'] },
    },
  ],
  'for-roll': [
    {
      en: '(for|when (inflicting|determining|rolling [for])|to determine) {random-roll} [(with|for) (it|{this-weapon})] [when firing {this-weapon}]',
      fr: '(pour [déterminer|infliger]|lorsque (vous|il) (infligez|déterminez)) {random-roll} [(de|avec) {this-weapon}]',
    },
  ],
  'two-dice': [
    { en: '(two|2) (dice|D6)|2D6|[one] additional (dice|D6)', fr: '(deux|2) (dés|D6)|2D6|(dé|D6) supplémentaire' },
  ],
  'keep-best': [
    {
      en: '[and] (discard|discarding) (lowest|lower|one [of]) [result|dice|roll]|[and] (select|use|take|keep) highest [result|roll]',
      fr: '[et] ((défaussez|ignorez|écartez) [résultat|dé] plus (bas|faible)|(gardez|conservez|choisissez) (meilleur [résultat]|[résultat] plus (haut|élevé)))',
    },
  ],
};

export const FIGURE_PIECES: readonly Phrase[] = [
  {
    en: '[has|gains|gets] {plus} to {terse-roll}',
    fr: '[a|gagne] {plus} pour {terse-roll}',
    means: counted(1),
  },
  {
    en: '[is [at]] {minus} to be {suffered-roll}',
    fr: '{minus} pour être {suffered-roll}',
    means: (found) => ({ ...counted(-1)(found), victims: [{ who: 'it' }] }),
  },
  {
    en: '[{can}] add [additional] ({amount}|{plus}) to {figures}',
    fr: '[{can}] ajoutez ({amount}|{plus}) à {figures}',
    means: counted(1),
  },
  {
    en: '[{can}] add {number} to {figures} and {number} to {figures}',
    fr: '[{can}] ajoutez {number} à {figures} et {number} à {figures}',
    means: (found) => found.values[0] === found.values[1] && counted(1)(found),
  },
  {
    en: '[{can}] reroll {rolls} {ones} and {rolls} {ones}',
    fr: '[{can}] relancez {rolls} {ones} et {rolls} {ones}',
    means: rerolls,
  },
  {
    en: '[{can}] subtract ({number}|{minus}) from {figures} [{floor}]',
    fr: '[{can}] (soustrayez|soustraire|soustrait|soustraient|retirez) ({number}|{minus}) (à|de) {figures} [{floor}]',
    means: counted(-1),
  },
  {
    en: '[{can}] increase {figures} by {amount}|{figures} is increased by {amount}',
    fr: '[{can}] augmentez ({figures} de {amount}|de {amount} {figures})|{figures} [est] augmentée de {amount}',
    means: increased,
  },
  {
    en: '[{can}] increase {figures} by {plus}|{figures} is increased by {plus}|[has|gains|gets|receives] {plus} [bonus|modifier] [to|on] {figures}',
    fr: '[a|gagne|bénéficie de] [bonus de] {plus} [à|en] {figures}',
    means: counted(1),
  },
  {
    en: '[{can}] (reduce|decrease) {figures} by {number} [{floor}]|{figures} is (reduced|decreased) by {number} [{floor}]',
    fr: '[{can}] (réduisez|réduit|diminuez) ({figures} de {number}|de {number} {figures}) [{floor}]|{figures} est (réduite|diminuée) de {number} [{floor}]',
    means: reduced,
  },
  {
    en: '[has|suffers|gets|takes|is at] {minus} [penalty|modifier] [to|on] {figures}',
    fr: '[a|subit] [malus de] {minus} [à|en] {figures}',
    means: counted(-1),
  },
  {
    en: '[{can}] improve {figures} by {number}|{figures} is improved by {number}',
    fr: '[{can}] améliorez ({figures} de {number}|de {number} [points] {figures})|{figures} est améliorée de {number}',
    means: bettered(1),
  },
  {
    en: 'worsen {figures} by {number}|{figures} is worsened by {number}',
    fr: '(dégradez|détériorez) ({figures} de {number}|de {number} {figures})',
    means: bettered(-1),
  },
  // The game never takes one further.
  {
    en: '([{can}] improve {figures} by {number}|{figures} is improved by {number}) to maximum of 3+',
    fr: '([{can}] améliorez ({figures} de {number}|de {number} {figures})|{figures} est améliorée de {number}) [jusque] à maximum de 3+',
    means: (found) => found.figures.join() === 'invulnerable' && bettered(1)(found),
  },
  { en: '{floor}', fr: '{floor}', means: { glosses: ['modify'] } },
  {
    en: '[{that-attack}|its attacks] (has|is (resolved|made) (with|at)|is treated as having|becomes|causes|inflicts) {setting} [{more-settings}+]|resolve {that-attack} (with|at) {setting} [{more-settings}+]',
    fr: '[{that-attack}|son attaques] (a|est résolue (avec|à)|inflige|cause) [de] {setting} [{more-settings}+]',
  },
  {
    en: '(change|increase|improve) [both] {change-to} [(and|{comma}) {own-change}]',
    fr: '(passez|portez|améliorez|augmentez) {change-to} [et {own-change}]',
  },
  {
    en: '{figures} (is [changed to|increased to]|becomes|(changes|increases) to) {value}',
    fr: '{figures} (passe à|devient|est [portée à|de]) {value}',
    means: (found) => found.figures.length > 0 && settings(found),
  },
  {
    en: '[you] roll {dice} for damage {old-value}',
    fr: 'jetez {dice} pour dégâts {old-value}',
    means: (found) => settings({ ...found, figures: ['damage'] }),
  },
  {
    en: 'halve [that attack] damage [characteristic|inflicted|suffered] [of that attack] [rounding up]',
    fr: 'divisez par (deux|2) dégâts [subis|infligés|de ce attaque] [[en] (arrondissant|arrondi) à supérieur]',
    means: { acts: [{ does: 'multiply', what: 'damage', by: 0.5 }] },
  },
  {
    en: 'damage (suffered by|inflicted on) {target} is halved [rounding up]',
    fr: 'dégâts (subis par|infligés à) {target} est divisés par (deux|2) [[en] (arrondissant|arrondi) à supérieur]',
    means: { acts: [{ does: 'multiply', what: 'damage', by: 0.5 }] },
  },
  {
    en: 'reduce damage (suffered by|inflicted on|dealt to) {target} [(from|by) {weapons}] by {number}|damage (suffered by|inflicted on) {target} [(from|by) {weapons}] is reduced by {number}',
    fr: 'réduisez de {number} dégâts (subis par|infligés à) {target}|dégâts (subis par|infligés à) {target} [par {weapons}] est réduits de {number}',
    means: ({ values }) => modifiers(['damage'], -Number(values[0])),
  },
  {
    en: '[{can}] reroll [{owner}] [{failed}] {rolls} [{ones}]|[{failed}] {rolls} [{ones}] [[{made}] for {this-weapon}] (is|can be) rerolled',
    fr: '[{can}] relancez [son|votre] {rolls} [{failed}] [{ones}]',
    means: rerolls,
  },
  { en: '[{can}] reroll {the-dice}', fr: '[{can}] relancez {the-dice}', means: rerolls },
  {
    en: '[{can}] reroll dice {for-roll}|[{can}] reroll {random-roll}',
    fr: '[{can}] relancez (dé {for-roll}|{random-roll})',
    means: rerolls,
  },
  {
    en: '[{can}] reroll ones {roll}',
    fr: '[{can}] relancez 1 {roll}',
    means: (found) => rerolls({ ...found, flags: ['ones'] }),
  },
  {
    en: '[{can}] reroll dice (used to determine|when determining) how far {actor} [moves when it] advances or charges',
    fr: '[{can}] relancez dé pour déterminer distance (de avance ou de charge de {actor}|que (parcourt|peut parcourir) {actor} lorsque il avance ou [que il] charge)',
    means: (found) => rerolls({ ...found, figures: ['advance', 'charge'] }),
  },
  {
    en: '[you] [can] roll {two-dice} [{for-roll}] {keep-best}|{for-roll} roll {two-dice} {keep-best}|each time you roll {for-roll} roll {two-dice} {keep-best}',
    fr: 'jetez {two-dice} [{for-roll}] {keep-best}|{for-roll} jetez {two-dice} {keep-best}',
    means: ({ figures: [roll] }) => ({ acts: [{ does: 'extra-die', roll: roll as Rolled | undefined }] }),
  },
  {
    en: '[treat] damage rolls [of] {low} [[{made}] (for [attack with]|by|with) {this-weapon}] [counts|is treated] as {digits}|{for-roll} [treat] rolls of {low} [counts] as {digits}|when rolling for {this-weapon} damage treat rolls of {low} as {digits}',
    fr: '[traitez|considérez] (jets|résultats) de dégâts [de] {low} [(de|pour|avec) {this-weapon}] [compte|est (traités|considérés)] comme [des|étant de] {digits}',
    means: ({ values: [low, value] }) =>
      Number(value) === Number(low) + 1 && { acts: [{ does: 'minimum', what: 'damage', value: Number(value) }] },
  },
  {
    en: '[treat] damage rolls [of] less than {digits} [[{made}] (for|by|with) {this-weapon}] [counts] as {digits}',
    fr: '[traitez] jets de dégâts inférieurs à {digits} [(de|pour|avec) {this-weapon}] [compte] comme [de] {digits}',
    means: ({ values: [floor, value] }) =>
      floor === value && { acts: [{ does: 'minimum', what: 'damage', value: Number(value) }] },
  },
  {
    en: 'roll {two-dice} when firing this weapon {keep-best}',
    fr: 'jetez {two-dice} en tirant avec ce arme {keep-best}',
    means: (_, { isWeapon }) => isWeapon && { acts: [{ does: 'extra-die', roll: 'shots' }] },
  },
  {
    en: 'do not make advance roll instead until end of phase add {amount} to [its|{bearer}] move characteristic [of {bearer}]',
    fr: 'ne faites pas de jet d’avance à la place jusque à fin de phase ajoutez {amount} à [son] [caractéristique de] mouvement [de {bearer}]',
    means: ({ values: [value] }) => ({ acts: [{ does: 'set', what: 'advance', value }] }),
  },
  {
    en: '[{can}] (add {number} to|increase) range of (psychic powers [that] it (manifests|attempts to manifest)|its psychic powers) [by {number}]',
    fr: '[{can}] (ajoutez {number} à|augmentez de {number}) portée de (pouvoirs psychiques (que il manifeste|de {bearer})|son pouvoirs psychiques)',
    means: (found) => found.values.length === 1 && counted(1)({ ...found, figures: ['power-range'] }),
  },
  {
    en: 'range of psychic powers manifested by {subject} is increased by {number}',
    fr: 'portée de pouvoirs psychiques manifestés par {subject} est augmentée de {number}',
    means: (found) => counted(1)({ ...found, figures: ['power-range'] }),
  },
  {
    en: '[{can}] add {number} (instead of|rather than) 1 to {figures}|[{can}] add {number} to {figures} [[{made}] for {subject}] [when {fact}] (instead of|rather than) [only|just] (1|+1)|receives ({plus}|{or-more}) bonus to {figures} when {fact} (instead of|rather than) [only|just] (1|+1)',
    fr: '[{can}] ajoutez {number} (à lieu de 1 à {figures}|à {figures} [pour {subject}] [lorsque {fact}] à lieu de 1)',
    means: ({ figures, values, tests }) =>
      figures.join() === 'save' && {
        acts: [{ does: 'modify', what: 'save', by: Number(values[0]) - 1 }],
        when: [...tests, { is: 'in-cover' }],
      },
  },
  {
    en: '[{can}] (add {amount} to|increase) [its|{subject}] (move|movement) [characteristic] [by {amount}] [(for|until end of) [that|this] [movement] phase] (instead of|rather than|do not) ((rolling|roll) [dice|D6]|D6|making advance roll)',
    fr: '[{can}] ajoutez {amount} à [son] [caractéristique de] mouvement [(pour|jusque à fin de) [ce] phase [de mouvement]] à lieu de (jeter (dé|D6)|faire jet d’avance)',
    means: ({ values: [value] }) => ({ acts: [{ does: 'set', what: 'advance', value }] }),
  },
  {
    en: '[{can}] charge {dice} (instead of|rather than) 2D6|roll {dice} (instead of|rather than) 2D6 (for|when making) [its] charge (rolls|moves)',
    fr: '[{can}] charge de {dice} à lieu de 2D6',
    means: ({ values: [value] }) => ({ acts: [{ does: 'set', what: 'charge', value }] }),
  },
  {
    en: 'can only advance {dice}',
    fr: 'ne peut avancer que de {dice}',
    means: ({ values: [value] }) => ({ acts: [{ does: 'set', what: 'advance', value }] }),
  },
  {
    en: '[you] must halve result of dice [rolled] when determining how far {bearer} advances',
    fr: '[vous devez] diviser par deux [son] (jets d’avance|résultat de son jet d’avance)',
    means: { acts: [{ does: 'multiply', what: 'advance', by: 0.5 }] },
  },
  {
    en: '[{can}] add {number} to number of psychic powers {bearer} can attempt to ({casting}|{denying}) in [each of] (your|your opponent|each enemy) psychic phase',
    fr: '[{can}] ajoutez {number} à nombre de pouvoirs psychiques que {bearer} peut tenter de ({casting}|{denying}) à [chaque|votre] phase psychique [adverse]',
    means: counted(1),
  },
  {
    en: '[that attack|it] (inflicts|causes) {number} additional damage',
    fr: '[ce attaque|il] (inflige|cause) {some} [point de] dégât supplémentaire',
    means: ({ values }) => modifiers(['damage'], Number(values[0])),
  },
  {
    en: '[it] can move up to {number} when it piles in and consolidates|{when} {bearer} piles in (and|or) consolidates it can move up to {number} [instead of 3]',
    fr: '{when} {bearer} engage (et|ou) consolide il peut se déplacer (de|jusque à) {number} [à lieu de 3]',
    means: (found) => settings({ ...found, figures: ['pile-in', 'consolidation'] }),
  },
];
