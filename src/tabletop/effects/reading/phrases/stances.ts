// Doctrines that follow one another by round, and the rules that hold under one.

import type { Condition } from '../../vocabulary.ts';
import type { Act, Found, Meaning } from '../meaning.ts';
import type { Phrase, Terms } from '../parser.ts';
import type { Setting } from '../setting.ts';
import { gloss } from './asides.ts';

function ordinal(round: number, en: string, fr: string): Phrase {
  return { en, fr, means: { values: [String(round)] } };
}

function during(least: string | undefined, most: string | undefined): Condition[] {
  return [{ is: 'round', least: Number(least), ...(most && { most: Number(most) }) }];
}

/** The first is in force unless its player switches to the second. */
function chosen({ values: [round], names: [usual, other] }: Found): Meaning {
  const when = during(round, round);
  const use = { phase: 'movement', once: 'turn', lasts: 'round' } as const;
  return {
    acts: [
      { does: 'stance', name: usual, when },
      { does: 'stance', name: other, when, use },
    ],
  };
}

/** The stances of a list, which are for an army in which every unit has the rule. */
function scheduled({ keywords, flags }: Found, { rule }: Setting): Meaning {
  const any = [[rule], ...keywords.map((all) => [...all])];
  return { when: flags.includes('whole-army') ? [{ is: 'army', keywords: { any } }] : [] };
}

export const STANCE_TERMS: Terms = {
  ordinal: [
    ordinal(1, 'first', 'premier'),
    ordinal(2, 'second', 'deuxième|second'),
    ordinal(3, 'third', 'troisième'),
    ordinal(4, 'fourth', 'quatrième'),
    ordinal(5, 'fifth', 'cinquième'),
  ],
  'is-active': [{ en: 'is active [for your army]', fr: 'est active [pour votre armée]' }],
  'whole-army': [
    {
      en: '[and] if every unit (from|in) your army has this ability [excluding {loose-list} units]',
      fr: '[et] (si|que) chaque unité de votre armée a ce aptitude [(hormis|sauf) unités {loose-list}]',
      means: { flags: ['whole-army'] },
    },
  ],
  stage: [
    {
      en: '• during {ordinal} battle round {stance} {is-active}',
      fr: '• (à|pendant) {ordinal} round [de bataille] {stance} {is-active}',
      means: ({ values: [round], names: [name] }) => ({ acts: [{ does: 'stance', name, when: during(round, round) }] }),
    },
    {
      en: '• during {ordinal} and subsequent battle rounds {stance} {is-active}',
      fr: '• à partir de {ordinal} round [de bataille] {stance} {is-active}',
      means: ({ values: [round], names: [name] }) => {
        const stance: Act = { does: 'stance', name, when: during(round, undefined) };
        return { acts: [stance] };
      },
    },
    {
      en: '• at start of {ordinal} battle round select [either] {stance} or {stance} [until end of that battle round doctrine you selected {is-active}]',
      fr: '• à début de {ordinal} round [de bataille] choisissez {stance} ou {stance}',
      means: chosen,
    },
  ],
};

export const STANCE_PIECES: readonly Phrase[] = [
  {
    en: '[{forged}] [{whole-army}] this unit gains bonus depending on that [combat] doctrine {is-active} [as follows] {stage}+',
    fr: '[{forged}] [{whole-army}] ce unité gagne bonus selon doctrine [de combat] active [pour votre armée] {stage}+',
    means: scheduled,
  },
  gloss(
    'stance',
    '[unless specified otherwise] this bonus is not cumulative with other rules that improve armour penetration [characteristic] of weapon',
    '[sauf mention contraire] ce bonus ne (est pas cumulable|se cumule pas) avec [de] autres règles qui améliorent pénétration d’armure [de arme]',
  ),
  {
    en: '(while|if|when) this [combat] doctrine {is-active}',
    fr: '(tant que|si|lorsque) ce doctrine [de combat] {is-active}',
    means: (_, { rule, isScheduled }) => isScheduled(rule) && { when: [{ is: 'stance', name: rule }] },
  },
  {
    en: '(while|if|when) {known-stance} {is-active}',
    fr: '(tant que|si|lorsque) {known-stance} {is-active}',
    means: ({ names: [name = ''] }) => ({ when: [{ is: 'stance', name }] }),
  },
];
