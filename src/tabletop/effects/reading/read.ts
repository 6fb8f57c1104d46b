// Reads the effects of a special rule from the words of a player's file, in English or French.

import { LANGUAGES, type Language } from '../../../text/language.ts';
import { type Effect, type OptionTable, SPECIAL_RULE, type SpecialRule } from '../vocabulary.ts';
import { amended, merged } from './amend.ts';
import { distinct } from './conditions.ts';
import { type Denial, denialsIn, denialsOf } from './limits.ts';
import { issueIn, mayBeOption, mayIssue, maySchedule, saysItIsOption } from './options.ts';
import { type Passage, passagesOf, safeOf } from './passages.ts';
import { phaseToRecall } from './recall.ts';
import type { Sentence } from './sentence.ts';
import {
  armyKeywordsOf,
  type Bearer,
  factionOf,
  type Issue,
  keywordOf,
  placeholdersIn,
  type Setting,
  type Written,
} from './setting.ts';
import { languageOfText, sentencesOf, stagesOf, tokensOf } from './tokens.ts';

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
const DEEPEST_REFERENCE = 2;
const MOST_EFFECTS = 24;
const MOST_ISSUERS = 4;
const MOST_DENIALS = 100;
/** Steps of search for a whole army. A real one of twenty units takes about a fifth of it. */
const EFFORT = 40_000_000;

function notRead(unread: readonly string[]): Reading {
  return { effects: [], unread, hasNoBearing: false };
}

/** Each is gained in its round, and kept. */
function byRound(stages: readonly Reading[]): Reading {
  const from = (least: number, effect: Effect): Effect =>
    least > 1 ? { ...effect, when: [...(effect.when ?? []), { is: 'round', least }] } : effect;
  return {
    effects: stages.flatMap(({ effects }, index) => effects.map((effect) => from(index + 1, effect))),
    unread: stages.flatMap(({ unread }) => unread),
    hasNoBearing: false,
  };
}

function nameKey(name: string, language: Language = languageOfText(name)): string {
  const bare = name.replace(/\(.*?\)/g, ' ');
  return tokensOf(bare, language)
    .map(({ stem }) => stem)
    .join(' ');
}

class Reader {
  private readonly army: Army;
  private readonly keywords: Setting['army'];
  private readonly placeholders: ReadonlySet<string>;
  private readonly effort = { left: EFFORT };
  private readonly rules = new Map<string, Written[]>();
  private readonly issuers: Record<OptionTable, Written[]>;
  private readonly schedules: readonly Written[];
  private readonly denials: readonly Denial[];
  private stances: ReadonlySet<string> | undefined;
  private readonly options: Record<OptionTable, Written[]>;

  constructor(army: Army) {
    this.army = army;
    this.keywords = armyKeywordsOf(army.keywords);
    this.placeholders = placeholdersIn(army.rules);
    const written = distinct(army.rules.map(({ name, text }) => ({ name, text })));
    for (const rule of written) {
      // A name seldom shows its language, and is stemmed in that of the text that cites it.
      for (const key of new Set(LANGUAGES.map((language) => nameKey(rule.name, language)))) {
        const namesakes = this.rules.get(key) ?? [];
        this.rules.set(key, namesakes);
        namesakes.push(rule);
      }
    }
    const all = written.filter(({ text }) => text.length < LONGEST_TEXT);
    const byTable = (
      fits: (text: string, table: OptionTable) => boolean,
      most: number,
    ): Record<OptionTable, Written[]> => ({
      order: all.filter(({ text }) => fits(text, 'order')).slice(0, most),
      prayer: all.filter(({ text }) => fits(text, 'prayer')).slice(0, most),
    });
    this.denials = all.flatMap(denialsIn).slice(0, MOST_DENIALS);
    this.schedules = all.filter(({ text }) => maySchedule(text)).slice(0, MOST_ISSUERS);
    this.issuers = byTable(mayIssue, MOST_ISSUERS);
    this.options = byTable(mayBeOption, MOST_EFFECTS);
  }

  read(rule: Written, bearer: Bearer, depth = 0): Reading {
    const texts = sentencesOf(rule.text.slice(0, LONGEST_TEXT));
    if (rule.text.length >= LONGEST_TEXT) return notRead(texts);
    const stages = stagesOf(rule.text);
    if (stages) {
      const reading = byRound(stages.map((text) => this.read({ ...rule, text }, bearer, depth)));
      // What is not understood may be the price of the rest.
      const isWhole = reading.unread.length === 0;
      return isWhole && reading.effects.every((each) => this.army.plays(each, bearer.holder))
        ? reading
        : notRead(texts);
    }
    const setting = this.settingOf(rule, bearer);
    const passages = this.checked(passagesOf(texts, setting), setting);
    if (passages[0]?.sentence?.isOutOfPlay) return { effects: [], unread: [], hasNoBearing: true };
    const safe = safeOf(passages);
    const sentences = safe.flatMap(({ sentence }) => sentence ?? []);
    const references = safe.flatMap(({ text, sentence }) =>
      (sentence?.references ?? []).map(({ key = nameKey(rule.name), written = text }) => ({ key, written })),
    );
    const tables = new Set(sentences.flatMap(({ provisos }) => provisos.map(({ table }) => table)));
    if ([...tables].some((table) => this.options[table].length === 0)) return notRead(texts);
    // An officer has all the army's orders, though a file may print them once. A priest has only his own prayers.
    if (tables.has('order'))
      references.push(...this.options.order.map(({ name }) => ({ key: nameKey(name), written: name })));
    const named = distinct(references).map(({ key, written }) => {
      const reading = this.named(key, rule, bearer, depth);
      return { ...reading, unread: reading.unread.length > 0 ? [written] : [] };
    });
    let effects = merged(sentences.flatMap((sentence) => sentence.effects));
    for (const amendment of sentences.flatMap(({ amendments }) => amendments)) {
      effects = amended(effects, amendment, setting) ?? [];
    }
    if (!effects.every((effect) => this.army.plays(effect, bearer.holder))) return notRead(texts);
    // All of an option hangs on its being picked.
    if (saysItIsOption(rule.text) && effects.some(({ use }) => !use?.table)) return notRead(texts);
    const isLeft = (passage: Passage): boolean => !passage.sentence || (effects.length > 0 && !safe.includes(passage));
    const left = passages.filter(isLeft);
    return {
      effects: distinct([...effects, ...named.flatMap((reading) => reading.effects)]),
      unread: [...left.map(({ text }) => text), ...named.flatMap(({ unread }) => unread)],
      hasNoBearing: [...sentences, ...named].some(({ hasNoBearing }) => hasNoBearing),
    };
  }

  /** By another rule of its unit, which is not understood. */
  isLimited(rule: Written, bearer: Bearer): boolean {
    if (bearer.holder === 'weapon' || bearer.names.length === 0) return false;
    return denialsOf(rule, this.denials).some(
      ({ rule: other }) => bearer.gear.includes(other.name) && this.read(other, bearer).unread.length > 0,
    );
  }

  private isScheduled(name: string, bearer: Bearer): boolean {
    const stancesIn = (rule: Written): string[] =>
      passagesOf(sentencesOf(rule.text), { ...this.settingOf(rule, bearer), isScheduled: () => false })
        .flatMap(({ sentence }) => sentence?.effects ?? [])
        .flatMap((effect) => (effect.does === 'stance' ? [effect.name] : []));
    this.stances ??= new Set(this.schedules.flatMap(stancesIn));
    return this.stances.has(name);
  }

  private issueOf(table: OptionTable, bearer: Bearer): Issue | undefined {
    for (const rule of this.issuers[table]) {
      const setting = { ...this.settingOf(rule, bearer), issueOf: () => undefined };
      const issue = issueIn(passagesOf(sentencesOf(rule.text), setting), table);
      if (issue) return { ...issue, key: nameKey(rule.name, setting.language) };
    }
    return undefined;
  }

  /** A sentence is not understood after all if the game does not play it, or if what it speaks of is not there. */
  private checked(passages: readonly Passage[], setting: Setting): Passage[] {
    const effects = passages.flatMap(({ sentence }) => sentence?.effects ?? []);
    const holds = (sentence: Sentence): boolean =>
      sentence.effects.every((effect) => this.army.plays(effect, setting.bearer.holder)) &&
      sentence.glosses.every((does) =>
        effects.some((effect) => effect.does === does || (does === 'use' && effect.use)),
      ) &&
      sentence.amendments.every((amendment) => amended(effects, amendment, setting));
    return passages.map((passage) =>
      !passage.sentence || holds(passage.sentence) ? passage : { text: passage.text, isDoubtful: true },
    );
  }

  /** The fullest of the army's rules of that name. */
  private named(key: string, from: Written, bearer: Bearer, depth: number): Reading {
    const namesakes = (this.rules.get(key) ?? []).filter(({ text }) => text !== from.text);
    const [rule] = namesakes.toSorted((one, other) => other.text.length - one.text.length);
    if (!rule || depth >= DEEPEST_REFERENCE) return notRead([key]);
    const reading = this.read(rule, bearer, depth + 1);
    // Its text may be no more than the number of a page.
    if (statusOf(reading) === 'unapplied' && rule.name !== from.name) return notRead([key]);
    return { ...reading, effects: reading.effects.map((effect) => ({ via: rule.name, ...effect })) };
  }

  private settingOf(rule: Written, bearer: Bearer): Setting {
    const issues = new Map<OptionTable, Issue | undefined>();
    return {
      language: languageOfText(rule.text),
      rule: rule.name,
      text: rule.text,
      isWeapon: bearer.holder === 'weapon',
      bearer,
      owned: new Set(bearer.keywords.map(keywordOf)),
      army: this.keywords,
      faction: factionOf(bearer, this.keywords),
      rules: this.rules,
      placeholders: this.placeholders,
      issueOf: (table) => {
        if (!issues.has(table)) issues.set(table, this.issueOf(table, bearer));
        return issues.get(table);
      },
      isScheduled: (name) => this.isScheduled(name, bearer),
      effort: this.effort,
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
    const alone = reader.read({ name, text }, bearer);
    const reading = alone.effects.length > 0 && reader.isLimited({ name, text }, bearer) ? notRead([text]) : alone;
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
