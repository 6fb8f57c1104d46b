// Reads the effects of a special rule from the words of a player's file, in English or French.

import { type Effect, SPECIAL_RULE, type SpecialRule } from '../vocabulary.ts';
import { distinct } from './conditions.ts';
import { grammarIn } from './grammar.ts';
import type { Definition } from './meaning.ts';
import { coversOf, wordsOf } from './parser.ts';
import { phaseToRecall } from './recall.ts';
import { type Sentence, sentenceOf, type Thread } from './sentence.ts';
import { armyKeywordsOf, type Bearer, factionOf, keywordOf, type Setting, type Written } from './setting.ts';
import { languageOfText, sentencesOf, tokensOf } from './tokens.ts';

export interface Army {
  /** For a rule that names others. */
  readonly rules: readonly Written[];
  /** Each unit's, as the file writes them. */
  readonly keywords: readonly (readonly string[])[];
  /** Whether the game plays the effect. */
  readonly plays: (effect: Effect, holder: Bearer['holder']) => boolean;
}

export type ReadRule = (rule: Written & Pick<SpecialRule, 'source'>, bearer: Bearer) => SpecialRule;

interface Reading {
  readonly effects: readonly Effect[];
  /** Sentences, or the names of other rules. */
  readonly unread: readonly string[];
  readonly hasNoBearing: boolean;
}

const LONGEST_TEXT = 2000;
const LONGEST_SENTENCE = 130;
const DEEPEST_REFERENCE = 2;
const MOST_EFFECTS = 24;

/** A sentence that we cannot read is left aside only if it opens as a further rule does… */
const FURTHER = /^(in addition|additionally|furthermore|also|de plus|en outre|par ailleurs)\b/i;
/** …and has no word by which it could limit the others, or put a price on them. */
const LIMITING =
  /\b(only|cannot|can't|not|never|must|unless|instead|but|however|except|suffers?|slain|destroyed|loses|this ability|ne|seul\w*|uniquement|doi\w+|devez|sauf|lieu|mais|toutefois|subi\w+|cette aptitude)\b/i;

function nameKey(name: string): string {
  const bare = name.replace(/\(.*?\)/g, ' ');
  return tokensOf(bare, languageOfText(name))
    .map(({ stem }) => stem)
    .join(' ');
}

function sentenceIn(text: string, thread: Thread, setting: Setting): Sentence | undefined {
  const grammar = grammarIn(setting.language);
  const words = wordsOf(text, grammar);
  if (words.length > LONGEST_SENTENCE) return undefined;
  for (const pieces of coversOf(words, grammar, setting)) {
    const sentence = sentenceOf(pieces, thread, setting);
    if (sentence) return sentence;
  }
  return undefined;
}

function defined(effect: Effect, { names, replaces }: Definition): Effect {
  const when = effect.when?.map((test) =>
    test.is === 'weapon' && test.names ? { ...test, names: [...(replaces ? [] : test.names), ...names] } : test,
  );
  return when ? { ...effect, when } : effect;
}

/** Some effects are stated over two sentences: a scout's move and then its limit, a choice and then its price. */
function merged(effects: readonly Effect[]): Effect[] {
  const all: Effect[] = [];
  for (const effect of effects) {
    const last = all.at(-1);
    if (last?.does === 'scout' && effect.does === 'scout') all[all.length - 1] = { ...last, beyond: effect.beyond };
    else if (last?.does === 'combine' && effect.does === 'combine') all[all.length - 1] = effect;
    else all.push(effect);
  }
  return distinct(all);
}

class Reader {
  private readonly army: Army;
  private readonly keywords: Setting['army'];
  private readonly rules = new Map<string, Written[]>();

  constructor(army: Army) {
    this.army = army;
    this.keywords = armyKeywordsOf(army.keywords);
    for (const rule of distinct(army.rules.map(({ name, text }) => ({ name, text })))) {
      const key = nameKey(rule.name);
      const namesakes = this.rules.get(key) ?? [];
      this.rules.set(key, namesakes);
      namesakes.push(rule);
    }
  }

  read(rule: Written, bearer: Bearer, depth = 0): Reading {
    const texts = sentencesOf(rule.text.slice(0, LONGEST_TEXT));
    if (rule.text.length >= LONGEST_TEXT) return { effects: [], unread: texts, hasNoBearing: false };
    const setting = this.settingOf(rule, bearer);
    let thread: Thread = {};
    let effects: Effect[] = [];
    let opened: string[] = [];
    const unread: string[] = [];
    /** How many effects came before the first sentence that was not understood. */
    let sure: number | undefined;
    let isSafe = true;
    let hasNoBearing = false;
    const leave = (text: string): void => {
      isSafe &&= !LIMITING.test(text) && (sure !== undefined || FURTHER.test(text));
      sure ??= effects.length;
      unread.push(...opened, text);
      opened = [];
      thread = {};
    };
    for (const text of texts) {
      const sentence = sentenceIn(text, thread, setting);
      const all = [...effects, ...(sentence?.effects ?? [])];
      const isAhead = (does: string): boolean => does === 'extra-attacks';
      const isGlossed = sentence?.glosses.every((does) => isAhead(does) || all.some((effect) => effect.does === does));
      if (!sentence || !isGlossed || !sentence.effects.every((effect) => this.army.plays(effect, bearer.holder))) {
        leave(text);
        continue;
      }
      effects = all.map((effect) => sentence.definitions.reduce(defined, effect));
      for (const key of sentence.references) {
        const named = this.named(key || nameKey(rule.name), rule, bearer, depth);
        effects.push(...named.effects);
        unread.push(...(named.unread.length > 0 ? [key ? named.name : text] : []));
        hasNoBearing ||= named.hasNoBearing;
      }
      hasNoBearing ||= sentence.hasNoBearing;
      thread = sentence.thread;
      opened = thread.open ? [...opened, text] : [];
    }
    const dangling = opened.pop();
    if (dangling) leave(dangling);
    return { effects: merged(isSafe ? effects.slice(0, sure) : []), unread, hasNoBearing };
  }

  /** The fullest of the army's rules of that name. */
  private named(key: string, from: Written, bearer: Bearer, depth: number): Reading & { name: string } {
    const namesakes = (this.rules.get(key) ?? []).filter(({ text }) => text !== from.text);
    const [rule] = namesakes.toSorted((one, other) => other.text.length - one.text.length);
    if (!rule || depth >= DEEPEST_REFERENCE)
      return { name: rule?.name ?? from.name, effects: [], unread: [key], hasNoBearing: false };
    const reading = this.read(rule, bearer, depth + 1);
    const effects = reading.effects.map((effect) => ({ via: rule.name, ...effect }));
    return { ...reading, name: rule.name, effects };
  }

  private settingOf(rule: Written, bearer: Bearer): Setting {
    return {
      language: languageOfText(rule.text),
      rule: rule.name,
      isWeapon: bearer.holder === 'weapon',
      bearer,
      owned: new Set(bearer.keywords.map(keywordOf)),
      army: this.keywords,
      faction: factionOf(bearer, this.keywords),
      rules: this.rules,
    };
  }
}

function statusOf({ effects, unread, hasNoBearing }: Reading): SpecialRule['status'] {
  if (effects.length > 0) return unread.length > 0 ? 'partial' : 'applied';
  return hasNoBearing && unread.length === 0 ? 'irrelevant' : 'unapplied';
}

/** For the rules of one army. */
export function ruleReader(army: Army): ReadRule {
  const reader = new Reader(army);
  const known = new Map<string, SpecialRule>();
  const read: ReadRule = ({ name, text, source }, bearer) => {
    const reading = reader.read({ name, text }, bearer);
    const isStorable =
      reading.effects.length <= MOST_EFFECTS && SPECIAL_RULE.shape.effects.safeParse(reading.effects).success;
    const status = isStorable ? statusOf(reading) : 'unapplied';
    const effects = isStorable ? [...reading.effects] : [];
    const rule: SpecialRule = { name, text, source, effects, status, readBy: 'us' };
    if (status === 'applied' || status === 'irrelevant') return rule;
    const unread = reading.unread.join(' ');
    const phase = phaseToRecall(status === 'partial' ? unread : text);
    return { ...rule, ...(unread && { unread }), ...(phase && { phase }) };
  };
  return (rule, bearer) => {
    const key = JSON.stringify([rule.name, rule.text, rule.source, bearer]);
    const special = known.get(key) ?? read(rule, bearer);
    known.set(key, special);
    return special;
  };
}
