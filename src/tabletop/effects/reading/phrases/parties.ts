// Who a rule is about: its bearer, friends, enemies, or the target of an attack.

import { fits } from '../../keywords.ts';
import type { Keywords } from '../../vocabulary.ts';
import { having } from '../conditions.ts';
import type { Found, Meaning, Party } from '../meaning.ts';
import type { Phrase, Terms } from '../parser.ts';
import type { Setting } from '../setting.ts';
import { isKind } from '../terminals.ts';
import { flag } from './terms.ts';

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

function group(found: Found, setting: Setting): Meaning | undefined {
  const has = (name: string): boolean => found.flags.includes(name);
  if (has('friendly') && has('enemy')) return undefined;
  const keywords = keywordsOf(found);
  const side = has('enemy') ? 'enemies' : has('friendly') ? 'friends' : undefined;
  const isNamed = keywords?.any.flat().some((keyword) => !isKind(keyword)) ?? false;
  const isBearer = has('holder') || (isNamed && fits(keywords, setting.owned));
  const who = side ?? (has('holder') ? 'model' : 'anyone');
  const one = has('one') || undefined;
  return { parties: [{ who, keywords, isBearer, one, others: has('other') || undefined }] };
}

function asSubject({ parties }: Found): Meaning {
  return { subjects: parties };
}

/** The bearer's side as a target makes the attacks the enemy's. Anyone else is a condition on the bearer's own. */
function asTarget({ parties: [target], tests }: Found): Meaning | undefined {
  if (!target || target.who === 'weapon' || target.one) return undefined;
  if (target.who === 'enemies' || target.who === 'anyone')
    return { when: [...having('foe', target.keywords), ...tests] };
  return tests.length > 0 ? undefined : { victims: [target] };
}

function ownGear(found: Found, { bearer }: Setting): Meaning {
  const isUnit = found.flags.includes('unit');
  return { parties: [{ who: isUnit && bearer.holder !== 'unit' ? 'unit' : 'model', isBearer: true }] };
}

export const PARTIES: Terms = {
  noun: [{ en: 'unit|model|target|squad', fr: 'unité|figurine|cible|escouade' }],
  'models-of': [
    {
      en: '[each|one of] model (in|from|of|within)',
      fr: '[chaque|de] figurine (de|dans|appartenant à)',
    },
  ],
  'own-gear': [{ en: '[this] ({rule-title}|{gear})', fr: '[ce] ({rule-title}|{gear})' }],
  'a-unit': [flag('unit', 'unit', 'unité')],
  self: [
    {
      en: 'this (model|vehicle|character|warlord|psyker|monster|bearer|building)|bearer|wearer|(your|{the}) warlord|{the} (vehicle|firer|(firing|shooting|attacking) model)',
      fr: 'ce (figurine|véhicule|personnage|seigneur de guerre|psyker|monstre)|porteur|tireur|(votre|{the}) seigneur de guerre|{the} véhicule',
      means: party('model'),
    },
    {
      en: '[{models-of}] (this (unit|squad)|(bearer|this model) unit)',
      fr: '[{models-of}] (ce (unité|escouade)|unité du porteur)',
      means: party('unit'),
    },
    {
      en: '[(unit|model) of|this] {own-name} [model|unit]',
      fr: '[(unité|figurine) de|ce] {own-name}',
      means: party('model'),
    },
    {
      en: '(bearer|wearer) of {own-gear}|[{models-of}] (model|{a-unit}|{own-name}) ([equipped] with|that (includes|contains) [model with]|that has) {own-gear}',
      fr: 'porteur de {own-gear}|(figurine|{a-unit}) (avec|(équipée|armée|dotée) de) {own-gear}',
      means: ownGear,
    },
    {
      en: 'model (equipped with|with) this weapon',
      fr: 'figurine (avec|(équipée|armée) de) ce arme',
      means: (_, { isWeapon }) => isWeapon && { parties: [{ who: 'model' }] },
    },
  ],
  it: [
    {
      en: 'it [unit]|[{models-of}] (that|{the}|such|{the} (chosen|selected)) (unit|model) [unit]|{models-of} it',
      fr: 'il|son unité|[{models-of}] (ce|{the}) (unité|figurine) [choisie]',
      means: party('it'),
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
  exclusion: [
    {
      en: '(excluding|except [for]|other than|that is not|without) {keyword-list} [{noun}|keyword]',
      fr: '(hormis|sauf|excepté|autre que|à l’exception de|sans le mot clé) [{noun}] {keyword-list}',
      means: ({ keywords }) => keywords.every((all) => all.length === 1) && { excluded: keywords.flat() },
    },
    { en: 'that (cannot|do not) fly', fr: 'qui ne peut pas voler|ne pouvant pas voler', means: { excluded: ['fly'] } },
  ],
  qualifier: [
    { en: '{exclusion}', fr: '{exclusion}|{side}' },
    flag('friendly', '(from|in) your army', 'de votre armée'),
    flag('holder', '(with|that has) this {trait}', '(avec|ayant|dotée de|qui a) ce {trait}'),
  ],
  able: [
    { en: '(with|that has) {keyword-list} keyword', fr: '(avec|ayant|qui a) le mot clé {keyword-list}' },
    { en: 'that [can] fly', fr: '(qui peut|pouvant|capable de) voler', means: { keywords: [['fly']] } },
  ],
  group: [
    {
      en: '[{models-of}] [{few}+] [{side}] ([(unit|model) of] [{side}] {keyword-list} [{noun}]|{noun} [{able}]) [{qualifier}+]',
      fr: '[{models-of}] [{few}+] ([{noun} [{side}]] {keyword-list}|{noun} [{side}] [{able}]) [{qualifier}+]',
      means: group,
    },
    { en: '[{few}] enemy|enemies', fr: '[{few}] ennemi', means: party('enemies') },
  ],
  party: [{ en: '{self}|{it}|{group}', fr: '{self}|{it}|{group}' }],
  subject: [{ en: '{party}', fr: '{party}', means: asSubject }],
  /** The bearer, by a pronoun or not. */
  bearer: [
    { en: '{self}|{it}', fr: '{self}|{it}', means: asSubject },
    { en: 'model', fr: 'figurine', means: (_, { isWeapon }) => isWeapon && {} },
  ],
  'own-party': [
    {
      en: '{party}',
      fr: '{party}',
      means: ({ parties: [own] }) =>
        (own?.isBearer || /^(model|unit|it)$/.test(own?.who ?? '')) && own?.who !== 'enemies' && {},
    },
  ],
  target: [
    { en: '{party} [[that] {foe-state}]', fr: '{party} [[qui] {foe-state}]', means: asTarget },
    {
      en: 'closest [visible|eligible] [enemy] {noun}',
      fr: '{noun} [ennemie] [visible] la plus proche',
      means: { when: [{ is: 'foe-nearest' }] },
    },
  ],
  'the-target': [
    {
      en: '(its|your|that|{the}|) target [unit|model]|(that|{the}) [enemy] (unit|model)',
      fr: '[son] cible|(ce|{the}) (unité|figurine) [ennemie|cible|ciblée|visée]',
    },
  ],
};

const near = ({ values, parties }: Found): Meaning => ({ near: [{ within: Number(values[0]), of: parties[0] }] });

export const PARTY_PIECES: readonly Phrase[] = [
  { en: '{subject}', fr: '{subject}', means: { marks: ['bare-subject'] } },
  { en: '{this-weapon}', fr: '{this-weapon}', means: { marks: ['bare-subject'] } },
  {
    en: '{self} and {group}',
    fr: '{self} et {group}',
    means: ({ parties: [, friends] }) => friends?.who === 'friends' && friends.isBearer && { subjects: [friends] },
  },
  { en: '[{made}] (for|by|of) {subject}', fr: '[{made}] (pour|par|de) {subject}' },
  { en: '[{made}] (for|by|of|with|using|from) {weapons}', fr: '[{made}] (pour|par|de|avec) {weapons}' },
  { en: '[{made}] (for|by|with) {subject} {weapons}', fr: '[{made}] (pour|par|avec) {weapons} de {subject}' },
  { en: '{subject} is equipped with', fr: 'dont {subject} est équipée' },
  {
    en: '[{made}] (for|of|with) [its|that|this|{subject}|{this-weapon}] {attacks}',
    fr: '[{made}] (pour|de) [son|ce] {attacks}',
  },
  { en: '[its] {attacks}', fr: '[son] {attacks}', means: { marks: ['bare-subject', 'attack'] } },
  {
    en: '[{made}] (against|that (target|attack)|[when|while|if] [it is] (targeting|attacking|shooting at|firing at)|(when|if) it (target|attack)|to target) {target}',
    fr: '[{made}] (contre|qui (cible|vise)|ciblant|visant|(lorsque|si) (il|vous) (cible|vise|attaque)|en (ciblant|attaquant)) {target}',
  },
  {
    en: '[[that] [is]|(while|if|when|as long as) ({it}|{the} unit) is] within {number} [of {party}]',
    fr: '[qui (est|se trouve)|située|se trouvant|(tant que|si|lorsque) {it} (est|se trouve)] (à|dans un rayon de) {number} [ou moins] [de {party}]',
    means: (found) =>
      near({
        ...found,
        parties: found.parties.filter(
          (each, index, all) => each.who !== 'it' || (index > 0 && index === all.length - 1),
        ),
      }),
  },
  {
    en: '(while|if|when|as long as) {subject} is within {number} of {party}',
    fr: '(tant que|si|lorsque) {subject} (est|se trouve) à {number} [ou moins] de {party}',
    means: near,
  },
  {
    en: '(while|if) there is {group} within {number} of {own-party}',
    fr: '(tant que|si) il y a {group} à {number} [ou moins] de {own-party}',
    means: near,
  },
  { en: 'your opponent', fr: '[votre] adversaire', means: { marks: ['opponent'] } },
  {
    en: '(select|nominate) {group}',
    fr: 'choisissez {group}',
    means: ({ parties: [chosen] }) => chosen && { subjects: [{ ...chosen, one: true }], marks: ['switched-on'] },
  },
  {
    en: '(you|{self}) can select {group}',
    fr: 'vous pouvez choisir {group}',
    means: ({ parties }) => ({
      subjects: parties.slice(-1).map((chosen) => ({ ...chosen, one: true })),
      marks: ['switched-on'],
    }),
  },
];
