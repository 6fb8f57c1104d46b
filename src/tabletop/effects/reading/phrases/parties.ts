// Who a rule is about: its bearer, friends, enemies, or the target of an attack.

import { fits } from '../../keywords.ts';
import type { Keywords } from '../../vocabulary.ts';
import { having } from '../conditions.ts';
import type { Found, Meaning, Party } from '../meaning.ts';
import { isSlip, type Phrase, type Terms } from '../parser.ts';
import { keywordOf, type Setting } from '../setting.ts';
import { isKind } from '../terminals.ts';
import { flag } from './terms.ts';

const LONERS = ['character', 'vehicle', 'monster', 'titanic'];

function party(who: Party['who']): () => Meaning {
  return () => ({ parties: [{ who }] });
}

/** In “RED GUARD INFANTRY or BIKER”, the bikers are of the Red Guard too. */
export function keywordsOf({ keywords, excluded }: Found): Keywords | undefined {
  const [first = [], ...others] = keywords;
  const lead = first.slice(0, -1).filter((keyword) => !isKind(keyword));
  const later = others.map((all) => (all.every(isKind) ? [...lead, ...all] : [...all]));
  const any = [[...first], ...later];
  const isAnyone = any.some((all) => all.length === 0);
  if (excluded.length > 0) return { any: isAnyone ? [] : any, none: [...excluded] };
  return isAnyone ? undefined : { any };
}

/** A text may put the bearer's name among its keywords, in a plural of its own. */
function isOwnName(keywords: Keywords | undefined, { owned, bearer }: Setting): boolean {
  const names = [...owned, ...bearer.names.map(keywordOf)];
  const isOwn = (keyword: string): boolean => names.some((name) => isSlip(keywordOf(keyword), name));
  return !keywords?.none && (keywords?.any.some((all) => all.every(isOwn)) ?? false);
}

function group(found: Found, setting: Setting): Meaning | undefined {
  const has = (name: string): boolean => found.flags.includes(name);
  if (has('friendly') && has('enemy')) return undefined;
  const keywords = keywordsOf(found);
  const side = has('enemy') ? 'enemies' : has('friendly') ? 'friends' : undefined;
  const names = keywords?.any.flat().filter((keyword) => !isKind(keyword)) ?? [];
  const isNamed = has('faction') || names.length > 0;
  const isOfArmy = has('faction') || names.some((name) => setting.army.counts.has(keywordOf(name)));
  const isBearer = has('holder') || (isNamed && (fits(keywords, setting.owned) || isOwnName(keywords, setting)));
  const who = side ?? (has('holder') ? 'model' : 'anyone');
  const one = has('one') || undefined;
  const standsAlone = keywords?.any.every((all) => all.some((keyword) => LONERS.includes(keywordOf(keyword))));
  const isRanker = (has('model') && !standsAlone) || undefined;
  const isHolder = has('holder') || undefined;
  return {
    parties: [{ who, keywords, isBearer, isOfArmy, isHolder, isRanker, one, others: has('other') || undefined }],
  };
}

/** A state is tested on the piece that has the effect, which an attacker that the rule speaks of is not. */
function asSubject({ parties, tests }: Found): Meaning | false {
  const isStranger = parties.some(({ who, isOfArmy }) => who === 'enemies' || (who === 'anyone' && !isOfArmy));
  return !(isStranger && tests.length > 0) && { subjects: parties, when: tests };
}

/** The bearer's side as a target makes the attacks the enemy's. Anyone else is a condition on the bearer's own. */
function asTarget({ parties: [target], tests }: Found): Meaning | undefined {
  if (!target || target.who === 'weapon' || target.one) return undefined;
  if (target.who === 'enemies' || target.who === 'anyone')
    return { when: [...having('foe', target.keywords), ...tests], marks: ['ends-on-foe'] };
  return tests.length > 0 ? undefined : { victims: [target] };
}

function bearerAlone({ parties: [own] }: Found): Meaning | undefined {
  if (own?.who === 'model') return { when: having('self', own.keywords) };
  return own?.who === 'unit' || own?.who === 'it' || (own?.isBearer && own.who !== 'enemies') ? {} : undefined;
}

function ownGear(found: Found, { bearer }: Setting): Meaning {
  const isUnit = found.flags.includes('unit');
  return { parties: [{ who: isUnit && bearer.holder !== 'unit' ? 'unit' : 'model', isBearer: true }] };
}

export const PARTIES: Terms = {
  noun: [{ en: 'unit|target|squad', fr: 'unité|cible|escouade' }, flag('model', 'model', 'figurine')],
  'models-of': [
    {
      en: '[each|one of] model (in|from|of|within)',
      fr: '[chaque|de] figurine (de|dans|appartenant à)',
    },
  ],
  'own-gear': [{ en: '{carried}|this {rule-title}', fr: '{carried}|ce {rule-title}' }],
  'a-unit': [flag('unit', 'unit', 'unité')],
  self: [
    {
      en: 'this (model|vehicle|transport|character|warlord|psyker|monster|bearer|building|fortification|priest|warrior|hero|ship)|[its|that] bearer|wearer|its user|{the} (warrior|hero|user)|(your|{the}) warlord|{the} (vehicle|firer|(firing|shooting|attacking) model)',
      fr: 'ce (figurine|véhicule|transport|personnage|seigneur de guerre|psyker|prêtre|monstre|guerrier|héros|vaisseau)|[son] porteur|tireur|{the} (guerrier|héros)|(votre|{the}) seigneur de guerre|{the} véhicule',
      means: party('model'),
    },
    {
      en: '[{models-of}] (this (unit|squad)|(bearer|this model) unit|(unit|model) (of|in|from) this (detachment|army))',
      fr: '[{models-of}] (ce (unité|escouade)|unité du porteur|(unité|figurine) de ce (détachement|armée))',
      means: party('unit'),
    },
    {
      en: '[{models-of}] [(unit|model) of|this|that|each] {own-name} [model|unit] [with this {trait}]',
      fr: '[(unité|figurine) de|ce] {own-name}',
      means: party('model'),
    },
    {
      en: 'this {keywords} [model]',
      fr: 'ce {keywords}',
      means: (found, { owned }) => fits(keywordsOf(found), owned) && { parties: [{ who: 'model' }] },
    },
    { en: 'this unit {own-name} model', fr: 'figurine {own-name} de ce unité', means: party('model') },
    {
      en: '(bearer|wearer) of ({own-gear}|{rule-title}|this (item|relic))|[{models-of}] ([one] model|vehicle|{a-unit}|{own-name}) ([equipped] with|wearing|carrying|that (carries|bears|wears)|in|that (includes|contains) [model with]|that has) {own-gear}',
      fr: 'porteur de ({own-gear}|{rule-title})|(figurine|{a-unit}) (avec|portant|qui porte|(équipée|armée|dotée) de) {own-gear}',
      means: ownGear,
    },
    {
      en: 'model (equipped with|with|firing|using|attacking with) this weapon',
      fr: 'figurine (avec|(équipée|armée) de) ce arme',
      means: (_, { isWeapon }) => isWeapon && { parties: [{ who: 'model' }] },
    },
  ],
  it: [
    {
      en: 'it [unit]|[{models-of}] {the} (unit|model) [unit]|{models-of} it|[of] its models',
      fr: 'il|son (unité|figurines)|[{models-of}] (ce|{the}) (unité|figurine)',
      means: party('it'),
    },
    {
      en: '[{models-of}] (that|such|{the} (chosen|selected)) (unit|model) [unit]',
      fr: '[{models-of}] (unité|figurine) (choisie|en question)',
      means: () => ({ parties: [{ who: 'it', refersBack: true }] }),
    },
    {
      en: '[{models-of}] that {keywords} (unit|model)',
      fr: '[{models-of}] ce (unité|figurine) {keywords}',
      means: () => ({ parties: [{ who: 'it', refersBack: true }] }),
    },
    {
      en: '{keywords} model in that unit',
      fr: 'figurine {keywords} de ce unité',
      means: ({ keywords: [all = []] }) => ({
        parties: [{ who: 'it', refersBack: true }],
        when: having('self', { any: [[...all]] }),
      }),
    },
  ],
  side: [flag('friendly', 'friendly|your', 'amie|alliée'), flag('enemy', 'enemy', 'ennemie|adverse')],
  few: [
    flag('one', 'one|single', 'seule'),
    flag('other', 'other|another', 'autre'),
    { en: 'each|one or more|at least one', fr: 'chaque|de|au moins|ne importe quelle' },
  ],
  'more-keywords': [{ en: '[{noun}] (or|and|{comma}) [{side}] {keywords}', fr: '(ou|et|{comma}) [de] {keywords}' }],
  'keyword-list': [{ en: '{keywords} [{more-keywords}+]', fr: '[de] {keywords} [{more-keywords}+]' }],
  'loose-keyword': [{ en: '{keywords}|{plain-keyword}', fr: '[de] ({keywords}|{plain-keyword})' }],
  'more-loose': [{ en: '(or|and|{comma}) {loose-keyword}', fr: '(ou|et|{comma}) {loose-keyword}' }],
  'loose-list': [{ en: '{loose-keyword} [{more-loose}+]', fr: '{loose-keyword} [{more-loose}+]' }],
  exclusion: [
    {
      en: '(excluding|except [for]|other than|that is not|that do not have|without) {loose-list} [{noun}|keyword]',
      fr: '(hormis|sauf|excepté|autre que|à l’exception de|sans le mot clé) [{noun}] {loose-list}',
      means: ({ keywords }) => keywords.every((all) => all.length === 1) && { excluded: keywords.flat() },
    },
    { en: 'that (cannot|do not) fly', fr: 'qui ne peut pas voler|ne pouvant pas voler', means: { excluded: ['fly'] } },
  ],
  qualifier: [
    { en: '{exclusion}', fr: '{exclusion}|{side}' },
    flag('friendly', '(from|in) your army', 'de votre armée'),
    flag(
      'holder',
      '(with|that has) (this {trait}|{rule-title} [special] (ability|rule))',
      '(avec|ayant|dotée de|qui a|possédant) (ce {trait}|(aptitude|règle) {rule-title})',
    ),
  ],
  able: [
    { en: '(with|that has) {keyword-list} keyword', fr: '(avec|ayant|qui a) le mot clé {keyword-list}' },
    { en: 'that [can] fly', fr: '(qui peut|pouvant|capable de) voler', means: { keywords: [['fly']] } },
  ],
  group: [
    {
      en: '[{models-of}] [{few}+] [{side}] ([(unit|model) of] [{side}] {keyword-list} [{noun}]|{noun} [{able}|comprised entirely of {keyword-list}]) [{qualifier}+]',
      fr: '[{models-of}] [{few}+] ([{noun} [{side}]] {keyword-list}|{noun} [{side}] [{able}]) [{qualifier}+]',
      means: group,
    },
    { en: '[{few}] enemy|enemies', fr: '[{few}] ennemi', means: party('enemies') },
  ],
  party: [{ en: '{self}|{it}|{group}|{ordered}', fr: '{self}|{it}|{group}|{ordered}' }],
  subject: [{ en: '{party} [that {state} [and]]', fr: '{party} [qui {state} [et]]', means: asSubject }],
  /** What an aura is measured from. */
  source: [
    { en: '{party}', fr: '{party}' },
    {
      en: '[one or more] [friendly] [{keywords}] ({own-name} [{noun}] [with {own-gear}|with this {trait}]|{noun} ([equipped] with|wearing) {own-gear}|{rule-title}) [from your army]',
      fr: '[au moins] ([{noun} [de]] {own-name} [{keywords}] [amie]|{noun} [amie] (avec|(équipée|dotée) de) {own-gear}|{rule-title})',
      means: () => ({ parties: [{ who: 'friends', isBearer: true }] }),
    },
    {
      en: '{group} ([equipped] with|wearing|that has) {own-gear}',
      fr: '{group} (avec|(équipée|dotée) de) {own-gear}',
      means: ({ parties: [holder] }) => holder?.isBearer && { parties: [holder] },
    },
  ],
  beyond: [
    {
      en: 'within {number} of {group}',
      fr: 'à {number} [ou moins] de {group}',
      means: ({ values, parties: [of] }) => ({ near: [{ within: Number(values[0]), of, not: true }] }),
    },
  ],
  wholly: [flag('wholly', 'wholly|completely|entirely', 'entièrement|intégralement')],
  distance: [
    {
      en: '[{wholly}] within {number} (of {source}|{no-of})',
      fr: '[{wholly}] (à|dans un rayon de) {number} [ou moins] (de {source}|{no-of})',
      means: ({ values, parties: [of], flags }) => ({
        near: [{ within: Number(values[0]), of, wholly: flags.includes('wholly') || undefined }],
      }),
    },
    {
      en: '(within|in) engagement range of {source}',
      fr: 'à portée d’engagement de {source}',
      means: ({ parties: [of] }) => ({ near: [{ within: 1, of }] }),
    },
  ],
  /** The bearer, by a pronoun or not. */
  bearer: [
    { en: '{self}|{it}', fr: '{self}', means: asSubject },
    // “Cette unité” may be the bearer or another, so it is no pronoun here.
    { en: 'it', fr: 'il|son unité|{the} (unité|figurine)', means: { subjects: [{ who: 'it' }] } },
    { en: 'model', fr: 'figurine', means: (_, { isWeapon }) => isWeapon && {} },
    { en: '{group}', fr: '{group}', means: ({ parties }) => parties[0]?.who === 'model' && { subjects: parties } },
  ],
  'own-party': [
    {
      en: '{party}',
      fr: '{party}',
      means: bearerAlone,
    },
  ],
  target: [
    {
      en: 'enemy [unit] in {phase} that ({foe-kind}|{not-foe-kind})',
      fr: '(ennemi|unité ennemie) à {phase} qui ({foe-kind}|{not-foe-kind})',
      means: ({ tests }) => ({ when: tests }),
    },
    { en: '{party} [[that] {foe-state}]', fr: '{party} [[qui] {foe-state}]', means: asTarget },
    {
      en: '{group}',
      fr: '{group}',
      means: ({ parties: [own] }) => own?.who === 'anyone' && own.isOfArmy && { victims: [own], marks: ['own-target'] },
    },
    {
      en: 'closest [visible|eligible] [enemy] {noun}',
      fr: '{noun} [ennemie] [visible] la plus proche',
      means: { when: [{ is: 'foe-nearest' }] },
    },
    {
      en: '{noun} other than closest [visible|eligible] [enemy] {noun}',
      fr: '{noun} autre que {noun} [ennemie] [visible] la plus proche',
      means: { when: [{ is: 'foe-nearest', not: true }] },
    },
  ],
  /** After a verb, where a pronoun would be the subject of the next. */
  object: [
    {
      en: '{no-comma} ({self}|{group}) [[that] {foe-state}]',
      fr: '{no-comma} ({self}|{group}) [[qui] {foe-state}]',
      means: asTarget,
    },
  ],
  'the-target': [
    {
      en: '(its|your|that|{the}|) target [unit|model]|(that|{the}) [enemy] (unit|model)',
      fr: '[son] cible|(ce|{the}) (unité|figurine) [ennemie|cible|ciblée|visée]',
    },
  ],
};

export const PARTY_PIECES: readonly Phrase[] = [
  { en: '{subject}', fr: '{subject}', means: { marks: ['bare-subject'] } },
  { en: '[{subject}] {weapons}', fr: '{weapons} [de {subject}]', means: { marks: ['bare-subject'] } },
  {
    en: '{self} and {group}',
    fr: '{self} et {group}',
    means: ({ parties: [, friends] }) => friends?.who === 'friends' && friends.isBearer && { subjects: [friends] },
  },
  { en: '[{made}] (for|by|of) {subject}', fr: '[{made}] (pour|par|de) {subject}' },
  { en: '[{made}] (for|by|of|with|using|from) {weapons}', fr: '[{made}] (pour|par|de|avec) {weapons}' },
  { en: '[{made}] (for|by|with|of) {subject} {weapons}', fr: '[{made}] (pour|par|avec) {weapons} de {subject}' },
  {
    en: '[that] {subject} is equipped with|that it has|(carried|used|wielded) by {subject}',
    fr: 'dont {subject} est équipée',
  },
  {
    en: '[{made}] (for|of|with) [its|that|this|{subject}|{this-weapon}] {attacks}',
    fr: '[{made}] (pour|de) [son|ce] {attacks}',
  },
  { en: '[its|successful] {attacks}', fr: '[son] {attacks}', means: { marks: ['bare-subject', 'attack'] } },
  {
    en: '[{made}] (against|(aimed|directed|fired) at|that (target|attack)|[when|while|if] [it is] (targeting|attacking|firing at)|(when|if) it (target|attack|was targeting)|to target) {target}',
    fr: '[{made}] (contre|dirigés (contre|sur)|qui (cible|vise)|ciblant|visant|(lorsque|si) (il|vous) (cible|vise|attaque)|en (ciblant|attaquant)) {target}',
  },
  {
    en: '[[that] [is]|(while|if|when|as long as) [(it [unit]|(that|{the}) (unit|model)) is]] {distance}',
    fr: '[qui (est|se trouve)|située|se trouvant|(tant que|si|lorsque) (il|son unité) (est|se trouve)] {distance}',
  },
  {
    en: '(while|if|when|as long as) {subject} is {distance}',
    fr: '(tant que|si|lorsque) {subject} (est|se trouve) {distance}',
    means: { marks: ['named-ahead'] },
  },
  {
    en: 'unless {subject} is {beyond}',
    fr: '(sauf si|à moins que) {subject} [ne] (est|soit|se trouve) {beyond}',
  },
  {
    en: '(while|if) there is {group} within {number} of {own-party}',
    fr: '(tant que|si) il y a {group} à {number} [ou moins] de {own-party}',
    means: ({ values, parties: [of] }) => ({ near: [{ within: Number(values[0]), of }] }),
  },
  {
    en: '[{made}] (from|at range of) (beyond|more than|over) {number} [away]|(if|while|when|that) [it] is more than {number} away [from (firer|attacker|(firing|attacking) (model|unit))]',
    fr: '[{made}] (de|depuis|à distance de) (plus de|au delà de) {number}|si il (est|se trouve) à plus de {number} {no-of}',
    means: ({ values }) => ({ when: [{ is: 'range', most: Number(values[0]), not: true }] }),
  },
  {
    en: 'to resist psychic power manifested by enemy (model|unit) within {number}|if (unit|model) attempting to manifest psychic power is within {number} of this model',
    fr: 'pour abjurer pouvoir psychique manifesté par (figurine|unité) ennemie à {number} [ou moins]|si unité qui tente de manifester pouvoir psychique est à {number} [ou moins] de ce figurine',
    means: ({ values }) => ({ when: [{ is: 'range', most: Number(values[0]) }] }),
  },
  {
    en: '[{made}] by [enemy] (model|unit) that {foe-state}',
    fr: '[{made}] par (figurine|unité) [ennemie] qui {foe-state}',
    means: ({ tests }) => ({ subjects: [{ who: 'enemies' }], when: tests }),
  },
  { en: 'your opponent', fr: '[votre] adversaire', means: { marks: ['opponent'] } },
  {
    en: '(select|nominate) {group}',
    fr: 'choisissez {group}',
    means: ({ parties: [chosen] }) =>
      chosen && { subjects: [{ ...chosen, one: true }], marks: ['switched-on', 'named-ahead'] },
  },
  {
    en: '(you|{self}) can select {group}',
    fr: 'vous pouvez choisir {group}',
    means: ({ parties }) => ({
      subjects: parties.slice(-1).map((chosen) => ({ ...chosen, one: true })),
      marks: ['switched-on', 'named-ahead'],
    }),
  },
  {
    en: '(when|while|if) ([it is] (shooting|firing) [at]|it shoots at) {target}',
    fr: '(en tirant|lorsque il tire) sur {target}',
    means: { when: [{ is: 'ranged' }] },
  },
  {
    en: '{when} it declares charge against {target}',
    fr: '{when} il déclare charge contre {target}',
    means: { topics: ['charge'] },
  },
  {
    en: 'when inflicting damage (on|upon) {target}',
    fr: 'lorsque de dégâts est infligés à {target}',
  },
  {
    en: 'if each model in this unit has this ability',
    fr: 'si [chaque] figurine de ce unité a ce aptitude',
    means: (_, { bearer }) => bearer.holder === 'unit' && {},
  },
];
