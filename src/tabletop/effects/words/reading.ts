// Our reading of a rule in one line, made from the effects that are played, so that the two cannot differ.

import { alternativesOf } from '../../../text/language.ts';
import { Phrasebook, type Say, type Values } from '../../../text/phrasebook.ts';
import type { Voice } from '../../../text/voice.ts';
import { isAnySuccess } from '../checks.ts';
import { folded } from '../keywords.ts';
import type { Figure } from '../terms.ts';
import type { Condition, Effect, Keywords, SpecialRule, Test, Trigger } from '../vocabulary.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';

type Key = keyof typeof en;
export type Wording = Pick<Voice, 'language' | 'literal'>;

const phrases = new Phrasebook<Key>({ en, fr });

/** Written as `4+`. */
const SCORES: readonly Figure[] = ['hit', 'wound', 'invulnerable', 'overwatch', 'Sv', 'dodge', 'stun-save'];
/** Better when lower, so that a sign would mislead. */
const INVERTED: readonly Figure[] = ['WS', 'BS', 'Sv', 'AP', 'overwatch'];
/** What a phrase is told of a field that is left out. */
const ABSENT = { needs: 0, beyond: 0, least: 0, most: 0, fromStrength: 0, instead: false, once: false, only: false };

function signed(by: number | string): string {
  return typeof by === 'number' && by <= 0 ? String(by).replace('-', '−') : `+${by}`;
}

function plainFields(record: object): Values {
  return Object.fromEntries(
    Object.entries(record).filter(([, value]) => typeof value !== 'object' && value !== undefined),
  );
}

class Reader {
  private readonly say: Say<Key>;

  constructor(private readonly wording: Wording) {
    this.say = phrases.in(wording.language);
  }

  private term(prefix: 'keyword' | 'type', name: string): string {
    const key = `${prefix}.${folded(name)}`;
    return phrases.has(key) ? this.say(key) : this.wording.literal(name);
  }

  private either(items: readonly string[]): string {
    return alternativesOf(this.wording.language, items);
  }

  private keywords({ any, none = [] }: Keywords): string {
    const word = (keyword: string): string => this.term('keyword', keyword);
    const wanted = this.either(any.map((all) => all.map(word).join(' ')));
    if (none.length === 0) return wanted;
    return this.say('but', {
      wanted: any.length > 0 ? 'some' : 'none',
      any: wanted,
      none: this.either(none.map(word)),
    });
  }

  private aside(keywords: Keywords | undefined): string {
    const words = keywords && this.keywords(keywords);
    return words ? ` (${words})` : '';
  }

  private bounds({ least, most }: { least?: number; most?: number }): string {
    if (least === undefined)
      return this.say('bounds', { shape: most === 1 ? 'exact' : 'most', least: 1, most: most ?? 0 });
    if (most === undefined) return this.say('bounds', { shape: 'least', least });
    return this.say('bounds', { shape: least === most ? 'exact' : 'between', least, most });
  }

  /** Of an `incoming` effect, the foe is the one that acts. */
  private test(test: Test, incoming: boolean): string {
    const not = test.not ?? false;
    const { literal } = this.wording;
    switch (test.is) {
      case 'self':
      case 'army':
      case 'foe':
        return this.say(`if.${incoming && test.is === 'foe' ? 'attacker' : test.is}`, {
          not,
          keywords: this.keywords(test.keywords),
        });
      case 'near-friend':
      case 'near-enemy':
        return this.say(`if.${test.is}`, { not, within: test.within, keywords: this.aside(test.keywords) });
      case 'stance':
        return this.say('if.stance', { not, name: literal(test.name) });
      case 'carries':
        return this.say('if.carries', { not, count: test.count, name: literal(test.name) });
      case 'weapon': {
        const types = test.types?.map((type) => this.term('type', type)) ?? [];
        const quoted = test.names?.map((name) => this.say('quoted', { name: literal(name) })) ?? [];
        const names = quoted.length > 0 ? this.say('named', { names: this.either(quoted) }) : '';
        return this.say('if.weapon', { not, weapons: [this.either(types), names].join(' ').trim() });
      }
      case 'models':
      case 'foe-models':
      case 'range':
      case 'round':
      case 'W':
      case 'foe-W':
      case 'foe-T':
      case 'foe-Sv':
      case 'strength':
      case 'AP':
      case 'damage':
        return this.say('if.bounds', { not, measure: this.say(`measure.${test.is}`), bounds: this.bounds(test) });
      default:
        return this.say(`if.${test.is}`, { not });
    }
  }

  private condition(condition: Condition, incoming: boolean): string {
    return condition.is === 'any'
      ? this.either(condition.of.map((test) => this.test(test, incoming)))
      : this.test(condition, incoming);
  }

  private deed(effect: Effect): string {
    const values: Record<string, Values[string]> = { ...ABSENT, ...plainFields(effect) };
    if (effect.does === 'permit') return this.say(`permit.${effect.what}`);
    if (effect.does === 'forbid') return this.say('does.forbid', { what: this.say(`deed.${effect.what}`) });
    const figure = ('what' in effect && effect.what) || ('roll' in effect && effect.roll);
    if (figure) Object.assign(values, { id: figure, what: this.say(`figure.${figure}`) });
    if ('name' in effect) values.name = this.wording.literal(effect.name);
    if ('rolls' in effect) values.rolls = this.either(effect.rolls.map((roll) => this.say(`figure.${roll}`)));
    if ('at' in effect)
      values.at = this.say(`at.${effect.at}`) + this.aside('slain' in effect ? effect.slain : undefined);
    if (effect.does === 'modify' && INVERTED.includes(effect.what))
      return this.say('does.improve', { ...values, better: Number(effect.by) > 0, by: Math.abs(Number(effect.by)) });
    if (effect.does === 'modify' || effect.does === 'combine') values.by = signed(effect.by);
    if (effect.does === 'set' && SCORES.includes(effect.what)) values.value = `${effect.value}+`;
    if (effect.does === 'set' && effect.what === 'AP') values.value = signed(-effect.value);
    return this.say(`does.${effect.does}`, values);
  }

  /** When it is used, and whom it is about. */
  heading({ use, to, incoming }: Effect): string {
    const unset = { needs: 0, insteadOfShooting: false, one: false, others: false, wholly: false, within: 'any' };
    const reach = { ...unset, after: 'hit', hits: 0, lasts: 'turn' };
    const parts = [
      use?.table && this.say(`table.${use.table}`),
      use && this.say('use', { ...unset, ...plainFields(use) }),
      to &&
        this.say(to.struck ? 'struck' : 'scope', { ...reach, ...plainFields(to), keywords: this.aside(to.keywords) }),
      incoming && this.say('incoming'),
    ];
    return parts.filter(Boolean).join(', ');
  }

  private trigger(on: Trigger): string {
    if (isAnySuccess(on)) return this.say(`on-${on.roll}`);
    const bounds = this.bounds(on.unmodified && on.least === 6 ? { least: 6, most: 6 } : on);
    return this.say('trigger', { roll: on.roll, unmodified: on.unmodified ?? false, bounds });
  }

  body(effect: Effect): string {
    const { on, when = [], incoming = false } = effect;
    const trigger = on ? [this.trigger(on)] : [];
    return [this.deed(effect), ...trigger, ...when.map((each) => this.condition(each, incoming))].join(', ');
  }
}

/** Effects with no heading come first, so that none seems to fall under another's. */
export function readingOf(effects: readonly Effect[], wording: Wording): string {
  const reader = new Reader(wording);
  const say = phrases.in(wording.language);
  const bodies = new Map<string, Set<string>>([['', new Set()]]);
  for (const effect of effects) {
    const heading = reader.heading(effect);
    bodies.set(heading, (bodies.get(heading) ?? new Set<string>()).add(reader.body(effect)));
  }
  const parts = [...bodies].map(([heading, all]) => {
    const rest = [...all].join(say('separator'));
    return heading ? say('heading', { heading, rest }) : rest;
  });
  return parts.filter(Boolean).join(' · ');
}

const LONGEST_QUOTATION = 1200;

function quoted(text: string, { literal }: Wording): string {
  const letters = [...text.replace(/\s+/g, ' ').trim()];
  return literal(letters.slice(0, LONGEST_QUOTATION).join('')) + (letters.length > LONGEST_QUOTATION ? '…' : '');
}

/** What the referee does with a rule, and what it leaves out. */
export function ruleReading(rule: SpecialRule, wording: Wording): string {
  const say = phrases.in(wording.language);
  const unread = quoted(rule.unread ?? '', wording);
  const reading = say(`status.${rule.status}`, { reading: readingOf(rule.effects, wording), unread });
  return rule.readBy === 'owner' ? say('by-owner', { reading }) : reading;
}

const MARKS = { applied: '✅', partial: '🟡', unapplied: '✋', irrelevant: '➖' } as const;

/** For a piece's card: each rule's name and our reading, then its own text in small print. */
export function ruleLines(rules: readonly SpecialRule[], wording: Wording): string[] {
  const lines = rules.map((rule) => {
    const reading = `${MARKS[rule.status]} **${wording.literal(rule.name)}** · ${ruleReading(rule, wording)}`;
    return rule.text.trim() === '' ? reading : `${reading}\n-# ${quoted(rule.text, wording)}`;
  });
  return [...new Set(lines)];
}
