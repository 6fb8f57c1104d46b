// The terms that no list of words could give: figures, keywords, names, and a rule's colour.

import type { Meaning } from './meaning.ts';
import { isSlip, type Match, type Terminal, type Word } from './parser.ts';
import { factionsOf, isUndivided, keywordOf, type Setting, spelled, type Written } from './setting.ts';
import { tokensOf } from './tokens.ts';

const LONGEST_NAME = 6;
const LONGEST_COLOUR = 12;
const LONGEST_REMARK = 70;

/** Kinds of unit, which a text may name though the army has none. */
const KINDS = new Set(
  [
    'infantry character vehicle fly titanic psyker monster biker bike cavalry beast swarm building aircraft',
    'daemon warlord troop transport core battlesuit drone monstre motard cavalerie bete nuee batiment aerodyne demon',
  ].flatMap((line) => line.split(' ')),
);

/** Abbreviations that are printed as keywords are. */
const NO_KEYWORD = /^(ap|ws|bs|cp|pa|pv|cc|ct|or|and|ou|et|de|unit|model)$/;

/** Where one of these stands, a rule is being stated, and the words are not mere colour. */
const RULING = new RegExp(
  [
    '^(if|unless|only|not|cannot|must|within|wholly|roll|reroll|add|subtract|suffer|wound|mortal|except|each|once',
    'until|while|when|enemy|friendly|other|along|embarked|edge|phase|turn|attack|charge|instead|destroyed|can|has',
    'si|tant|sauf|seulem|pas|doit|jet|relanc|ajout|subit|blessur|chaqu|foi|ennemi|ami|autr|bord|phas|tour|attaqu|peut)$',
  ].join('|'),
);

function figure(pattern: RegExp): Terminal {
  return (words, at) => {
    const value = pattern.exec(words[at]?.written ?? '')?.[1];
    return value ? [{ end: at + 1, meaning: { values: [value.toUpperCase().replace(/^1D/, 'D')] } }] : [];
  };
}

/** Each run of words from here, up to a length, that has a meaning. */
function runs(longest: number, meaningOf: (run: readonly Word[], setting: Setting) => Meaning | false): Terminal {
  return (words, at, setting) => {
    const matches: Match[] = [];
    for (let end = Math.min(words.length, at + longest); end > at; end--) {
      const meaning = meaningOf(words.slice(at, end), setting);
      if (meaning) matches.push({ end, meaning });
    }
    return matches;
  };
}

function textOf(run: readonly Word[]): string {
  return run.map(({ written }) => written).join(' ');
}

function isUnbroken(run: readonly Word[]): boolean {
  return run.slice(1).every(({ followsComma }) => !followsComma);
}

/** A file may have lost the brackets in one rule and kept them in another. */
function isPlaceholder({ style, written }: Word, { placeholders, army }: Setting): boolean {
  const keyword = keywordOf(written);
  if (army.counts.has(keyword)) return style !== 'plain' && army.placeholders.has(keyword);
  return style === 'placeholder' || (style === 'capitals' && placeholders.has(keyword));
}

function isOneName(run: readonly Word[]): boolean {
  return isUnbroken(run) && run.every(({ stem }) => !/^(and|or|et|ou)$/.test(stem));
}

function isKnownKeyword(keyword: string, { owned, army }: Setting): boolean {
  return KINDS.has(keyword) || owned.has(keyword) || army.counts.has(keyword);
}

export function isKind(keyword: string): boolean {
  return KINDS.has(keywordOf(keyword));
}

/** Undefined for a faction that only heroes have in the file, where the troops may or may not be of it. */
function standIn(written: string, isToFillIn: boolean, setting: Setting): readonly string[] | undefined {
  const keyword = keywordOf(written);
  const isOfTroops = setting.army.ofTroops.has(keyword);
  // Troops that have another such keyword are not of the bearer's.
  const isOthers = (other: string): boolean => setting.army.ofTroops.has(other) && !setting.owned.has(other);
  const isOwnLabel = setting.owned.has(keyword) && (isOfTroops || [...setting.army.placeholders].some(isOthers));
  if (isToFillIn) return isOwnLabel ? [written] : setting.faction;
  const isOwnFaction = factionsOf(setting.bearer).some((faction) => keywordOf(faction) === keyword);
  if (!isOwnFaction || isOfTroops || setting.army.counts.get(keyword) === setting.army.units) return [written];
  return isUndivided(setting.faction, setting.army) ? setting.faction : undefined;
}

/** Cuts a run into the keywords that the army has. Unknown words in capitals that stand together are one keyword. */
function keywordsIn(run: readonly Word[], setting: Setting): string[] | undefined {
  const [first] = run;
  if (!first) return [];
  const knownLength = (from: number): number =>
    run.slice(from).findLastIndex((_, index) => {
      const words = run.slice(from, from + index + 1);
      return isKnownKeyword(keywordOf(textOf(words)), setting);
    }) + 1;
  const isStrange = (word: Word): boolean => word.style === 'capitals' && !NO_KEYWORD.test(word.stem);
  let length = isPlaceholder(first, setting) ? 1 : knownLength(0);
  if (length === 0) {
    const stop = run.findIndex((word, index) => !isStrange(word) || knownLength(index) > 0);
    length = stop < 0 ? run.length : stop;
  }
  const rest = length > 0 ? keywordsIn(run.slice(length), setting) : undefined;
  const keyword = spelled(textOf(run.slice(0, length)));
  const meant = standIn(keyword, isPlaceholder(first, setting), setting);
  // In “HERON MARSH HOST”, the first keyword narrows the faction, and so cannot stand for it.
  const isWidened = !isPlaceholder(first, setting) && !meant?.includes(keyword);
  if (isWidened && rest?.some((other) => meant?.map(keywordOf).includes(keywordOf(other)))) return undefined;
  return rest && meant && [...meant, ...rest];
}

const keywordRuns = runs(LONGEST_NAME, (run, setting) => {
  const keywords = isUnbroken(run) && keywordsIn(run, setting);
  if (!keywords) return false;
  const isOfFaction = run.some((word) => isPlaceholder(word, setting)) || keywords.length === 0;
  return { keywords: [[...new Set(keywords)]], flags: isOfFaction ? ['faction'] : [] };
});

/** A keyword is not cut short, lest its end be read as another. */
const keywords: Terminal = (words, at, setting) => {
  const first = words[at];
  if (!first || (first.style === 'plain' && !startsKeyword(first, setting))) return [];
  return keywordRuns(words, at, setting).slice(0, 1);
};

const firstWords = new WeakMap<object, ReadonlySet<string>>();

function startsKeyword(word: Word, { army, owned }: Setting): boolean {
  const starts = firstWords.get(army) ?? new Set([...army.counts.keys()].map((each) => each.split(' ')[0] ?? ''));
  firstWords.set(army, starts);
  const start = keywordOf(word.written);
  return KINDS.has(start) || starts.has(start) || [...owned].some((keyword) => keyword.startsWith(start));
}

const stemsOfNames = new WeakMap<Setting, Map<string, readonly string[]>>();

function stemsOf(name: string, setting: Setting): readonly string[] {
  const known = stemsOfNames.get(setting) ?? new Map<string, readonly string[]>();
  const stems = known.get(name) ?? tokensOf(name, setting.language).map(({ stem }) => stem);
  stemsOfNames.set(setting, known.set(name, stems));
  return stems;
}

/** Every word of the run is in the name, and one at least is no word of the grammar, unless the name is whole. */
function isPartOf(run: readonly Word[], name: string, setting: Setting): boolean {
  const stems = stemsOf(name, setting);
  const isIn = (word: Word): boolean =>
    stems.some((stem) => stem === word.stem || (!word.isKnown && stem.length > 3 && isSlip(word.stem, stem)));
  const isTelling = ({ isKnown, stem }: Word): boolean => !isKnown && !/\d/.test(stem);
  return run.every(isIn) && isUnbroken(run) && (run.some(isTelling) || run.length === stems.length);
}

/** “Pavise” is a “Wicker pavise”, but “reed cloak” is no “Reed Cloak Ambush”. */
function isKindOf(run: readonly Word[], name: string, setting: Setting): boolean {
  const head = stemsOf(name.replace(/(?:[(,]| - ).*/, ''), setting).at(setting.language === 'en' ? -1 : 0) ?? '';
  return isPartOf(run, name, setting) && run.some(({ stem }) => stem === head || isSlip(stem, head));
}

function named(namesIn: (setting: Setting) => readonly string[], isMeant = isPartOf): Terminal {
  return (words, at, setting) => {
    const first = words[at];
    if (!first) return [];
    const names = namesIn(setting).filter((name) =>
      stemsOf(name, setting).some(
        (stem) => (stem[0] === first.stem[0] && isSlip(first.stem, stem)) || stem === first.stem,
      ),
    );
    if (names.length === 0) return [];
    const meaningOf = (run: readonly Word[]): Meaning | false =>
      names.some((name) => isMeant(run, name, setting)) && { names: [textOf(run)] };
    return runs(LONGEST_NAME, meaningOf)(words, at, setting);
  };
}

function isColour(word: Word): boolean {
  return !/\d|•/.test(word.stem) && !RULING.test(word.stem);
}

export const TERMINALS: Readonly<Record<string, Terminal>> = {
  digits: figure(/^(\d{1,3})$/),
  dice: figure(/^(\d?D[36](?:\+\d)?)$/i),
  'or-more': figure(/^(\d{1,2})\+$/),
  plus: figure(/^\+(\d{1,2})$/),
  minus: figure(/^-(\d{1,2})$/),
  the: (words, at) => (words[at]?.isDefinite ? [{ end: at, meaning: {} }] : []),
  comma: (words, at) => (words[at]?.followsComma ? [{ end: at, meaning: {} }] : []),
  start: (_, at) => (at === 0 ? [{ end: at, meaning: {} }] : []),
  end: (words, at) => (at === words.length ? [{ end: at, meaning: {} }] : []),
  unknown: (words, at) => (words[at]?.isKnown === false && isColour(words[at]) ? [{ end: at + 1, meaning: {} }] : []),
  /** Lest the “of” of “within 6 of a friend” be given to another phrase. */
  'no-of': (words, at) => (/^(of|de)$/.test(words[at]?.stem ?? '') ? [] : [{ end: at, meaning: {} }]),
  'no-comma': (words, at) => (words[at]?.followsComma ? [] : [{ end: at, meaning: {} }]),
  /** Where only a keyword can stand, one capital is enough. */
  'plain-keyword': (words, at) => {
    const word = words[at];
    const isKeyword = word && !word.isKnown && /^\p{Lu}\p{Ll}/u.test(word.written);
    return isKeyword ? [{ end: at + 1, meaning: { keywords: [[spelled(word.written)]] } }] : [];
  },
  /** A word that some of the bearer's weapons have in their names. */
  'gear-word': (words, at, { bearer }) => {
    const word = words[at];
    const isShared =
      word?.isKnown === false &&
      word.stem.length > 3 &&
      bearer.gear.some((name) => keywordOf(name).includes(word.stem));
    return isShared ? [{ end: at + 1, meaning: { names: [word.stem] } }] : [];
  },
  /** One that the file has given the bearer already, or that neither the game nor any other rule asks for. */
  'idle-keyword': runs(3, (run, { owned, rule, rules }) => {
    const keyword = keywordOf(textOf(run));
    const isCited = (other: Written): boolean => other.name !== rule && keywordOf(other.text).includes(keyword);
    const isKeyword = run.every(({ isKnown, style }) => style === 'capitals' || !isKnown);
    return isKeyword && (owned.has(keyword) || !(KINDS.has(keyword) || [...rules.values()].flat().some(isCited))) && {};
  }),
  keywords,
  'own-name': named(({ bearer }) => bearer.names),
  'rule-title': named(({ rule }) => [rule]),
  gear: named(({ bearer }) => bearer.gear, isKindOf),
  /** A file may print the rule of wargear that was not bought, so its own title proves nothing if gear is listed. */
  carried: named(
    ({ bearer, rule, isWeapon }) => (isWeapon || bearer.gear.length === 0 ? [rule] : bearer.gear),
    isKindOf,
  ),
  'other-rule': runs(LONGEST_NAME + 2, (run, { rules }) => {
    const name = run.map(({ stem }) => stem).join(' ');
    return rules.has(name) && { references: [{ key: name, written: textOf(run) }] };
  }),
  /** A doctrine is a rule of the file, which comes with the rule that lists it. */
  stance: runs(LONGEST_NAME, (run, { rules }) => {
    const key = run.map(({ stem }) => stem).join(' ');
    const name = rules.get(key)?.[0]?.name;
    return name !== undefined && { names: [name], references: [{ key, written: name }] };
  }),
  'known-stance': runs(LONGEST_NAME, (run, { rules, isScheduled }) => {
    const name = rules.get(run.map(({ stem }) => stem).join(' '))?.[0]?.name;
    return name !== undefined && isScheduled(name) && { names: [name] };
  }),
  'order-rule': runs(LONGEST_NAME, (run, { rules, issueOf }) => {
    const name = run.map(({ stem }) => stem).join(' ');
    return rules.has(name) && issueOf('order')?.key === name && {};
  }),
  /** A weapon that the bearer might have had. */
  'other-gear': runs(4, (run) => {
    const isOfName = ({ isKnown, readings, stem, style }: Word): boolean =>
      style === 'plain' && ((!isKnown && readings.length === 0 && !/\d/.test(stem)) || /^(heavy|lourd)$/.test(stem));
    return run.every(isOfName) && run.some(({ isKnown }) => !isKnown) && isUnbroken(run) && { names: [textOf(run)] };
  }),
  /** Up to the next comma or “and”. */
  'listed-rule': (words, at) => {
    const rest = words.slice(at + 1, at + LONGEST_NAME + 2);
    const stop = rest.findIndex(({ followsComma, stem }) => followsComma || stem === 'and' || stem === 'et');
    const run = words.slice(at, at + 1 + (stop < 0 ? rest.length : stop));
    const reference = { key: run.map(({ stem }) => stem).join(' '), written: textOf(run) };
    return run.length > 0 ? [{ end: at + run.length, meaning: { references: [reference] } }] : [];
  },
  /** A name that the file does not give elsewhere. */
  name: runs(LONGEST_NAME, (run) => run.every(isColour) && isOneName(run) && { names: [textOf(run)] }),
  colour: runs(LONGEST_COLOUR, (run) => run.every(isColour) && {}),
  anything: runs(LONGEST_REMARK, () => ({})),
};
