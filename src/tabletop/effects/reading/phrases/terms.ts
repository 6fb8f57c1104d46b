// The nouns of rules: amounts, rolls, characteristics, weapons and phases.

import type { Figure, Phase } from '../../terms.ts';
import type { Condition } from '../../vocabulary.ts';
import type { Found, Meaning } from '../meaning.ts';
import type { Phrase, Terms } from '../parser.ts';

function figure(what: Figure, en: string, fr: string): Phrase {
  return { en, fr, means: { figures: [what] } };
}

function value(written: string, en: string, fr: string): Phrase {
  return { en, fr, means: { values: [written] } };
}

function type(name: string, en: string, fr: string): Phrase {
  return { en, fr, means: { types: [name] } };
}

function phase(name: Phase, en: string, fr: string): Phrase {
  return { en, fr, means: { phases: [name] } };
}

export function flag(name: string, en: string, fr: string): Phrase {
  return { en, fr, means: { flags: [name] } };
}

function weaponTest({ types, names }: Found): Meaning {
  const test: Condition = {
    is: 'weapon',
    ...(types.length > 0 && { types: [...types] }),
    ...(names.length > 0 && { names: [...names] }),
  };
  const isPlainMelee = names.length === 0 && types.join() === 'melee';
  return { when: [isPlainMelee ? { is: 'melee' } : test] };
}

/** A figure of the attack's weapon: one value, two in a row, or one “or less”. */
function grade(is: 'AP' | 'damage' | 'strength', en: string, fr: string): Phrase {
  return {
    en: `(with|that has) ${en}`,
    fr: `(avec|ayant|qui a) [caractéristique de] ${fr}`,
    means: ({ values, flags }) => {
      const [least = 0, most = least] = values.map(Number);
      const test: Condition = flags.includes('or-less') ? { is, most } : { is, least, most };
      return (most === least || most === least + 1) && { when: [test] };
    },
  };
}

export const NOUNS: Terms = {
  number: [
    { en: '{digits}', fr: '{digits}' },
    value('1', 'one|single|once', 'seul'),
    value('2', 'two|twice', 'deux'),
    value('3', 'three', 'trois'),
    value('4', 'four', 'quatre'),
    value('5', 'five', 'cinq'),
    value('6', 'six', 'six'),
    value('10', 'ten', 'dix'),
  ],
  amount: [{ en: '{number}|{dice}', fr: '{number}|{dice}' }],
  /** “A” is not a token, so an amount left out is 1. */
  some: [{ en: '{amount}|{plus}', fr: '{amount}|{plus}' }, value('1', '', '')],
  score: [
    { en: '{or-more}|{digits} or (more|higher|better)', fr: '{or-more}|{digits} ou (plus|mieux)' },
    value('6', '6', '6'),
    value('5', '5 [or|and] 6|5 -6', '5 (ou|et) [de] 6'),
    value('4', '4 5 (or|and) 6', '4 5 (ou|et) 6'),
  ],
  low: [
    value('1', '1|one', '1'),
    value('2', '1 (or|and) 2|1 2|less than 3', '1 (ou|et) [de] 2|inférieur à 3'),
    value('3', '1 2 (or|and) 3|1 3|less than 4', '1 2 (ou|et) 3|1 à 3|inférieur à 4'),
  ],
  'a-die': [{ en: '[one|single] (D6|dice)', fr: 'D6|dé' }],
  can: [
    {
      en: '[you|its (owner|player)] (can|must) [also|always|immediately|instead]',
      fr: '[vous] (peut|doit) [aussi|également|toujours|immédiatement|aussitôt]',
    },
  ],
  when: [
    { en: 'when|whenever|each time [that]|if|once|should|as soon as', fr: 'lorsque|[à] chaque fois que|si|dès que' },
  ],
  roll: [
    figure('hit', '[to] hit', 'de touche|pour toucher'),
    figure('wound', '[to] wound', 'de blessure|pour blesser'),
    figure('damage', 'damage', 'de dégâts'),
    figure('save', '[armour] save', 'de sauvegarde [d’armure]'),
    figure('invulnerable', 'invulnerable [save]', 'de sauvegarde invulnérable'),
    figure('advance', 'advance', 'd’avance'),
    figure('injury', 'injury', 'de (dégâts sur le tableau|blessure grave)'),
    figure('charge', 'charge [distance]', 'de [distance de] charge'),
    figure('morale', 'morale', 'de moral'),
    figure('casting', 'psychic', 'psychique'),
    figure('denial', 'deny [the witch]', 'd’abjuration|(d’|pour) abjurer le sorcier'),
  ],
  'roll-noun': [{ en: 'roll|test|throw', fr: 'jet|test' }],
  'more-rolls': [{ en: '[{roll-noun}] (and|or|{comma}) {roll}', fr: '(et|ou|{comma}) [à] [{roll-noun}] {roll}' }],
  rolls: [
    { en: '{roll} [{more-rolls}+] {roll-noun}', fr: '{roll-noun} {roll} [{more-rolls}+]' },
    figure('hit', 'roll to hit|to hit', 'jet pour toucher|pour toucher'),
    figure('wound', 'roll to wound|to wound', 'jet pour blesser|pour blesser'),
    figure('save', '[armour] saves', 'sauvegardes'),
    figure('invulnerable', 'invulnerable saves', 'sauvegardes invulnérables'),
  ],
  characteristic: [
    figure('M', 'move|movement', 'mouvement'),
    figure('WS', 'weapon skill|WS', 'capacité de combat|CC'),
    figure('BS', 'ballistic skill|BS', 'capacité de tir|CT'),
    figure('S', 'strength', 'force'),
    figure('T', 'toughness', 'endurance'),
    figure('W', 'wounds', 'PV'),
    figure('A', 'attacks', 'attaques'),
    figure('Ld', 'leadership|Ld', 'commandement|Cd'),
    figure('Sv', '[armour] save', 'sauvegarde'),
    figure('range', '[maximum] range', 'portée [maximale]'),
    figure('AP', 'AP|armour penetration', 'PA|pénétration d’armure'),
    figure('damage', 'damage [inflicted|caused]', 'dégâts [infligés]'),
    figure('I', 'initiative', 'initiative'),
  ],
  'one-characteristic': [
    { en: '{characteristic} [characteristic]', fr: '[(caractéristique|valeur) [de]] {characteristic}' },
  ],
  'more-characteristics': [
    { en: '(and|{comma}) [its] {one-characteristic}', fr: '(et|{comma}) [à|de] [son] {one-characteristic}' },
  ],
  characteristics: [
    {
      en: '[both] {one-characteristic} [{more-characteristics}+]',
      fr: '{one-characteristic} [{more-characteristics}+]',
    },
  ],
  type: [
    type('heavy', 'heavy', 'lourde'),
    type('rapid', 'rapid fire', '[à|de] tir rapide'),
    type('assault', 'assault', '[d’] assaut'),
    type('pistol', 'pistol', '[de] pistolet'),
    type('grenade', 'grenade', '[de] grenade'),
    type('melee', 'melee|close combat', 'de (mêlée|corps à corps)'),
  ],
  'more-types': [{ en: '[weapon] (and|or|{comma}) {type}', fr: '(et|ou|{comma}) [arme] {type}' }],
  'more-gear': [
    { en: '(and|or|{comma}) [its] ({gear}|{other-gear})', fr: '(et|ou|{comma}) [son] ({gear}|{other-gear})' },
  ],
  'spare-gear': [{ en: '{other-gear} (or|{comma})', fr: '{other-gear} (ou|{comma})' }],
  'this-weapon': [
    {
      en: '(this|{the}) (weapon [profile]|profile|attack|gun|blade|heavy weapon|weapon (shooting|melee) profile)|weapon with this ability',
      fr: '(ce|{the}) (arme [lourde]|profil [d’arme])|arme (avec|dotée de) ce aptitude',
      means: (_, { isWeapon }) => isWeapon && { subjects: [{ who: 'weapon' }], marks: ['weapon'] },
    },
    {
      en: '[this|each] {rule-title} [weapon]|this weapon {rule-title} profile|{rule-title} profile of this weapon',
      fr: '[ce|chaque] {rule-title}|profil {rule-title} de ce arme',
      means: (_, { isWeapon }) => isWeapon && { subjects: [{ who: 'weapon' }], marks: ['weapon'] },
    },
  ],
  weapons: [
    { en: '{this-weapon}', fr: '{this-weapon}' },
    { en: '[of] [its] weapons', fr: '[de|son] armes', means: { marks: ['weapon'] } },
    { en: 'weapon {grade}', fr: 'arme {grade}', means: { marks: ['weapon'] } },
    {
      en: '[[each] of] [its] (ranged|shooting) weapons',
      fr: '[de|son] armes (de tir|à distance)',
      means: { when: [{ is: 'ranged' }], marks: ['weapon'] },
    },
    {
      en: '[its] ranged weapons (excluding|except|other than) {type} [{more-types}+] [weapons]',
      fr: '[de|son] armes (de tir|à distance) (hormis|sauf) [armes] {type} [{more-types}+]',
      means: ({ types }) => ({
        when: [{ is: 'ranged' }, { is: 'weapon', types: [...types], not: true }],
        marks: ['weapon'],
      }),
    },
    {
      en: '[[of] its] ({type} [{more-types}+] weapons|[{spare-gear}+] {gear} [{more-gear}+] [weapons]|{gear-word} weapons)',
      fr: '[de|son] (armes {type} [{more-types}+]|[{spare-gear}+] {gear} [{more-gear}+]|armes [à|de] {gear-word})',
      means: (found, { isWeapon }) => !isWeapon && { ...weaponTest(found), marks: ['weapon'] },
    },
  ],
  /** A family of weapons that the rule itself goes on to define, or that share a word of their names. */
  'weapon-family': [
    { en: '[{type}] {name} weapons', fr: 'armes [à|de] {name} [{type}]|armes {type} [à|de] {name}', means: weaponTest },
  ],
  'attack-kind': [
    { en: 'ranged|shooting', fr: 'de tir|à distance', means: { when: [{ is: 'ranged' }] } },
    { en: 'melee|close combat|hand to hand', fr: 'de (mêlée|corps à corps)', means: { when: [{ is: 'melee' }] } },
    { en: 'overwatch', fr: '[de tir] (en|d’) état d’alerte', means: { when: [{ is: 'overwatch' }] } },
  ],
  grade: [
    grade(
      'AP',
      '(AP|armour penetration) [characteristic] of {minus} [or {minus}]',
      '(PA|pénétration d’armure) de {minus} [ou [de] {minus}]',
    ),
    grade('damage', 'damage [characteristic] of {digits}', 'dégâts de {digits}'),
    grade('strength', 'strength [characteristic] of {digits} {or-less}', 'force de {digits} {or-less}'),
  ],
  'or-less': [flag('or-less', 'or (less|lower)', 'ou moins')],
  attacks: [
    { en: '[{attack-kind}] attacks [{grade}]', fr: 'attaques [{attack-kind}] [{grade}]' },
    { en: 'shots', fr: 'tirs [{attack-kind}]', means: { when: [{ is: 'ranged' }] } },
    { en: 'blows', fr: 'coups', means: { when: [{ is: 'melee' }] } },
  ],
  phase: [
    phase('movement', 'movement phase', 'phase de mouvement'),
    phase('psychic', 'psychic phase', 'phase psychique'),
    phase('shooting', 'shooting phase', 'phase de tir'),
    phase('charge', 'charge phase', 'phase de charge'),
    phase('fight', '(fight|combat) phase', 'phase de combat'),
    phase('morale', 'morale phase', 'phase de moral'),
  ],
  made: [
    {
      en: '[that (is|you)|you|it] (made|taken|make|take|rolled|resolved|caused|inflicted|fired|used|struck)',
      fr: '[que vous] (fait|faite|effectué|passé|causé|infligé|porté|obtenu)',
    },
  ],
  battlefield: [{ en: 'battlefield|table|board|play', fr: 'champ de bataille|table|jeu' }],
  trait: [
    {
      en: '[warlord|special|{unknown} [{unknown}]] (ability|rule|tactic|trait|tradition|doctrine|dogma|relic|code|tenet|obsession|attribute|adaptation|creed|upgrade)|{unknown} [{unknown}]',
      fr: 'aptitude|règle|tactique|trait|doctrine|relique|{unknown}',
    },
  ],
};
