// A rule's text becomes sentences of tokens. The grammar's own patterns go through the same mill.

import type { Language } from '../../../text/language.ts';

export interface Token {
  /** Folded, and without its ending. */
  readonly stem: string;
  readonly written: string;
  /** In capitals, as keywords are printed, or between angle brackets, as those that a player fills in. */
  readonly style: 'plain' | 'capitals' | 'placeholder';
  /** It follows “the”. */
  readonly isDefinite: boolean;
  readonly followsComma: boolean;
}

/** Starts an item of a list that a colon brings in. */
const BULLET = '•';

const FRENCH =
  /(?<![\p{L}'’])(?:les?|la|des?|du|une?|cette|vous|pour|sur|est|jets?|aux?|à|voir|peut|et|sauvegarde|touche|relance)(?!\p{L})|[éèê]/giu;
const ENGLISH = /\b(?:the|this|of|you|for|is|to|rolls?|can|and|has|see|with)\b/gi;

/** Examples and references to pages, which add nothing to a rule. */
const ASIDES =
  /\((?:e\.? ?g\b|i\.? ?e\b|for example|see\b|p(?:g|age)?\.? ?\d|as (?:specified|described)|\d\+\+|par ex|ex\b|c\.?-?à-d|c'est-à-dire|voir\b|cf\b)[^()]{0,200}\)/giu;

const REWRITES: Readonly<Record<Language, readonly (readonly [RegExp, string])[]>> = {
  en: [
    [/\bre ?-? ?roll/gi, 'reroll'],
    [/\b(?:can|may) never\b|\bcan't|\bcan not\b|\bmay not\b/gi, 'cannot'],
    [/n't\b/gi, ' not'],
    [/\b(of|to|is) \1\b/g, '$1'],
    [/\bsetup\b/gi, 'set up'],
    [/s's\b/g, 's'],
    [/(?<![\p{L}\d])[x×] ?([23])\b/gu, 'times $1'],
    [/'/g, ''],
    [/\band ?\/ ?or\b/gi, 'and'],
    [/\b1 ?\/ ?2\b|½/g, 'half'],
    [/\(s\)/g, 's'],
    [/\b1'?s\b/g, 'ones'],
  ],
  fr: [
    [/(?<!\p{L})(jusqu|lorsqu|qu|[ldnsc])'/giu, '$1e '],
    [/(?<!\p{L})se (?=ils?\b)/giu, 'si '],
    [/'/g, ''],
    [/(?<!\p{L})dés?(?!\p{L})/giu, 'dice'],
    [/\bet ?\/ ?ou\b/gi, 'et'],
    [/\bpoints? de vie\b/gi, 'PV'],
    [/(?<![\p{L}\d])[x×] ?([23])\b/gu, 'fois $1'],
  ],
};

const DROPPED: Readonly<Record<Language, ReadonlySet<string>>> = {
  en: new Set(['the', 'a', 'an', 'any', 'all', 'inch', 'inches']),
  fr: new Set(['le', 'la', 'les', 'un', 'une', 'tout', 'toute', 'tous', 'toutes', 'ps', 'pouce', 'pouces']),
};
const DEFINITE = /^(the|le|la)$/;

function spellings(lists: string): ReadonlyMap<string, string> {
  const families = lists.split(', ').map((family) => family.split(' '));
  return new Map(families.flatMap((family) => family.map((word) => [word, family[0] ?? word] as const)));
}

/** The first of each family stands for the others. */
const SAME: Readonly<Record<Language, ReadonlyMap<string, string>>> = {
  en: spellings(
    'while whilst, can may, has have, is are, do does, it its they them their he him his she her, this these, ' +
      'that those which, dice die, armour armor, invulnerable invul invuln, additional extra further bonus, ' +
      'closest nearest, select choose pick, destroyed slain killed, start beginning, each every, was were, ' +
      'characteristic statistic stat value, save saving, battle game, equipped armed, number amount, ' +
      'bearer wielder carrier, enemy foe hostile opposing enemies, friendly allied, battlefield board, subtract deduct, ' +
      'regain recover, increase raise',
  ),
  fr: spellings(
    'de du des, a au aux, ce cet cette ces, son sa ses leur leurs, il ils elle elles lui eux, votre vos, ' +
      'peut peuvent pouvez, doit doivent devez, est sont, a ont, subit subissent subir, lorsque quand, ' +
      'normal normale normaux normales, mortel mortels mortelle mortelles, bataille partie, ' +
      'supplementaire supplementaires additionnel additionnelle additionnels additionnelles, fait font faites faire, ' +
      'choisissez choisir choisit selectionnez designez, perd perdent perdre perdrait, jetez jeter lancez lancer, ' +
      'reussit reussissent, combat combattent combattre, detruit detruite detruits detruites tue tuee tues tuees',
  ),
};

const PIECES = /<[^<>]{1,30}>|\d?[dD][36](?:\+\d)?(?![\p{L}\d])|(?<![\p{L}\d])[+-]\d+|\d+\+?|\p{L}+|[,;:•]|\s-+\s/gu;

export function languageOfText(text: string): Language {
  return (text.match(FRENCH)?.length ?? 0) > (text.match(ENGLISH)?.length ?? 0) ? 'fr' : 'en';
}

function bare(word: string): string {
  return word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

function stemOf(word: string, language: Language): string {
  const spelled = SAME[language].get(bare(word)) ?? bare(word);
  const singular = spelled.replace(/(?<=..[^s])s$/, '');
  if (language === 'en') return SAME.en.get(singular) ?? singular;
  return singular.replace(/(?<=...)(?:ez|er|ent|ee|e)$/, '');
}

function styleOf(written: string): Token['style'] {
  if (written.startsWith('<')) return 'placeholder';
  return /^\p{Lu}{2,}s?$/u.test(written) ? 'capitals' : 'plain';
}

export function tokensOf(sentence: string, language: Language): Token[] {
  const rewritten = REWRITES[language].reduce(
    (text, [pattern, by]) => text.replace(pattern, by),
    sentence.replace(/[’‘`´]/g, "'"),
  );
  // Keywords often stick to the next word, where a file has lost its markup.
  const spaced = rewritten.replace(/(\p{Lu}{3})(\p{Ll}{2})/gu, '$1 $2').replace(/(\p{Ll}{2})(\p{Lu}{4})/gu, '$1 $2');
  const isShouted = !/\p{Ll}{3}/u.test(spaced) && spaced.length > 30;
  const tokens: Token[] = [];
  let isDefinite = false;
  let followsComma = false;
  for (const written of spaced.match(PIECES) ?? []) {
    const word = bare(written);
    if (/^[,;:\s]/.test(written)) followsComma = true;
    else if (DROPPED[language].has(word)) isDefinite = DEFINITE.test(word);
    else {
      const style = isShouted ? 'plain' : styleOf(written);
      tokens.push({ stem: stemOf(written, language), written, style, isDefinite, followsComma });
      isDefinite = false;
      followsComma = false;
    }
  }
  return tokens;
}

function tidied(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/<\/?(?:b|i|u|br|p|em|strong) ?\/?>|\*\*|\^\^|[\p{Cf}\uFFFC]/giu, ' ')
    .replace(/[’‘]/g, "'")
    .replace(/[−–‑](?=\d)/g, '-')
    .replace(/[–—]|--/g, ' - ')
    .replace(/\s+/g, ' ')
    .replace(ASIDES, '')
    .replace(/\b(pg|p)\. ?(?=\d)/gi, '$1 ')
    .replace(/\betc\.(?= \p{Ll})/gu, 'etc')
    .replace(/(?<=\bAdvance roll)\. (?=Instead\b)/g, ', ')
    .trim();
}

/** The items of a list stay in the sentence that brings them in. */
export function sentencesOf(text: string): string[] {
  const tidy = tidied(text);
  // A profile's cells, each with its heading, say one thing between them.
  if (/^(?:[\p{L} ]{1,24}: [^.:]{1,12}\. ?){2,}$/u.test(tidy)) return [tidy];
  const listStart = /(?::|\bapply) ?(?=[•■▪-] |1\) )/.exec(tidy);
  const cut = listStart ? listStart.index + listStart[0].length : tidy.length;
  const lead = tidy.slice(0, cut).replace(/(^|\. ?)[•■▪-] /g, '$1');
  const items = tidy.slice(cut).replace(/\.? ?(?:[•■▪]|(?<!\S)-(?= \p{Lu})|\b\d\)) /gu, ` ${BULLET} `);
  return `${lead}${items}`
    .split(
      /(?<=\.['"”)]?)\s*(?=[\p{L}<('"“])|(?<=\p{L}\.) (?=\d\+? (?:counter|pion))|(?<=\p{Ll}\)?) (?=For the purposes|In addition)|(?<=\b(?:gain (?:the following|this) \p{L}+|gagnent [^:]{1,12} suivante?) ?:)(?! •)/u,
    )
    .map((sentence) => sentence.trim())
    .filter((sentence) => /[\p{L}\d]/u.test(sentence));
}

const STAGE = /(?:battle )?round (?:de bataille )?(\d\+?) ?[-–:]\s+\p{Lu}[\p{L}'’ -]{2,40}:/giu;

/** The texts of titled gifts that come one in each round, the last being for “5+” or the like. */
export function stagesOf(text: string): string[] | undefined {
  const [lead = '', ...parts] = text.split(STAGE);
  const rounds = parts.filter((_, index) => index % 2 === 0);
  const isInOrder = rounds.every((round, index) => Number.parseInt(round, 10) === index + 1);
  const isTable = lead.trim() === '' && isInOrder && rounds.length > 1 && rounds.at(-1)?.endsWith('+');
  return isTable ? parts.filter((_, index) => index % 2 === 1) : undefined;
}
