// An effect put together from menus. The vocabulary gives the choices, and the game keeps those that it can play.
import { z } from 'zod';
import { upTo } from '../../engine/lists.ts';
import { CIRCUMSTANCES, EFFECT, type Effect } from '../../games/effects.ts';
import type { Bearer } from '../../games/special-rules.ts';
import { markOf } from '../marks.ts';

const CODE_LENGTH = 4;
/** What every effect may have, in the order in which it is offered. */
export const FRAME = ['to', 'keyword', 'when', 'and', 'on', 'incoming', 'use'] as const;

const NUMBERS = [1, 2, 3, 4, 5, 6, -1, -2, -3, 0.5, 7, 8, 9, 10, 12, 18, 24, 0];
/** Each field takes those of these that its schema accepts. */
const VALUES = [undefined, true, ...NUMBERS, ...NUMBERS.map(String), 'D3', 'D6', '2D6', 'slain'];
const COMMON_KEYWORDS = ['infantry', 'character', 'vehicle', 'monster', 'fly', 'titanic'];
const MOST_KEYWORDS = 24;

const SCOPES = [
  { who: 'unit' },
  { who: 'model' },
  ...['friends', 'enemies'].flatMap((who) => [
    ...[1, 3, 6, 9, 12].map((within) => ({ who, within })),
    ...[3, 6, 12].map((within) => ({ who, within, one: true })),
    { who },
  ]),
];
const CONDITIONS = [
  ...CIRCUMSTANCES.flatMap((is) => [{ is }, { is, not: true }]),
  { is: 'any', of: [{ is: 'charged' }, { is: 'was-charged' }, { is: 'intervened' }] },
  ...COMMON_KEYWORDS.flatMap((keyword) => [
    { is: 'foe', keywords: { any: [[keyword]] } },
    { is: 'foe', not: true, keywords: { any: [[keyword]] } },
  ]),
  { is: 'foe', keywords: { any: [['vehicle'], ['monster']] } },
  ...['assault', 'heavy', 'rapid', 'pistol', 'grenade'].map((type) => ({ is: 'weapon', types: [type] })),
  ...[6, 12, 18].flatMap((inches) => [
    { is: 'range', most: inches },
    { is: 'range', not: true, most: inches },
  ]),
  ...['models', 'foe-models'].flatMap((is) => [5, 10, 20].map((least) => ({ is, least }))),
  ...[1, 2, 3].map((round) => ({ is: 'round', least: round, most: round })),
];
const TRIGGERS = ['hit', 'wound'].flatMap((roll) => [
  { roll, least: 6, unmodified: true },
  ...[6, 5, 4].map((least) => ({ roll, least })),
  { roll, most: 1, unmodified: true },
  { roll, most: 1 },
]);
const USES = ['movement', 'shooting', 'charge', 'fight'].flatMap((phase) => [
  ...['game', 'turn'].flatMap((once) => ['phase', 'round'].map((lasts) => ({ phase, once, lasts }))),
  ...(phase === 'shooting' ? [{ phase, once: 'game', lasts: 'round', insteadOfShooting: true }] : []),
]);
/** Some effects mean nothing without one of these. */
const USUAL_FRAMES: readonly Choices[] = [
  {},
  { on: TRIGGERS[0] },
  { incoming: true },
  { to: { who: 'unit' } },
  { to: { who: 'model' } },
  { to: { who: 'friends', within: 6 } },
  { to: { who: 'enemies', within: 6 } },
];

/** By field. `does` is the kind of effect. */
export type Choices = Readonly<Record<string, unknown>>;

const KINDS = new Map<unknown, Record<string, z.ZodType>>(EFFECT.options.map(({ shape }) => [shape.does.value, shape]));

function valuesOf(schema: z.ZodType): unknown[] {
  if (schema instanceof z.ZodEnum) return schema.options;
  const accepted = VALUES.filter((value) => schema.safeParse(value).success);
  return accepted.filter((value, at) => accepted.findIndex((other) => String(other) === String(value)) === at);
}

/** Those that are particular to its kind. */
export function ownFields({ does }: Choices): string[] {
  const shared: readonly string[] = ['does', 'via', ...FRAME];
  return Object.keys(KINDS.get(does) ?? {}).filter((field) => !shared.includes(field));
}

export function effectOf({ to, keyword, when, and, ...rest }: Choices): Effect {
  const conditions = [when, and].filter(Boolean);
  const scope = to && { ...to, ...(keyword ? { keywords: { any: [[keyword]] } } : {}) };
  const fields = { ...rest, to: scope, when: conditions.length > 0 ? conditions : undefined };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Effect;
}

export function codeOf(choices: Choices): string {
  const made = ['does', ...ownFields(choices), ...FRAME].filter((field) => choices[field] !== undefined);
  return made.map((field) => markOf([field, choices[field]], CODE_LENGTH)).join('');
}

/** The choices for a rule of one bearer. Each answer is a whole effect that the game can play. */
export class EffectMenu {
  constructor(private readonly bearer: Bearer) {}

  /** Undefined for a code that this release or this bearer does not know. */
  read(code: string): Choices | undefined {
    const parts = upTo(code.length / CODE_LENGTH).map((at) => code.slice(at * CODE_LENGTH, (at + 1) * CODE_LENGTH));
    const chosen = (field: string, choices: Choices): unknown =>
      this.values(field, choices).find((value) => parts.includes(markOf([field, value], CODE_LENGTH)));
    const choices: Record<string, unknown> = { does: chosen('does', {}) };
    for (const field of [...ownFields(choices), ...FRAME]) choices[field] = chosen(field, choices);
    return codeOf(choices) === code && this.isSound(choices) ? choices : undefined;
  }

  /** What the effect becomes with each value of one field. The rest is kept where it can be. */
  alternatives(field: string, present: Choices = {}): Choices[] {
    const own = ['does', ...ownFields(present)];
    const earlier = Object.fromEntries(own.slice(0, own.indexOf(field)).map((each) => [each, present[each]]));
    return this.values(field, present).flatMap((value): Choices[] => {
      const changed = { ...present, ...(field === 'to' && { keyword: undefined }), [field]: value };
      if (field !== 'does' && this.isSound(changed)) return [changed];
      const fresh = own.includes(field) && this.completed({ ...earlier, [field]: value });
      return fresh ? [fresh] : [];
    });
  }

  private values(field: string, { does, to, when }: Choices): unknown[] {
    const isAura = /friends|enemies/.test(JSON.stringify(to ?? ''));
    const keywords = [...new Set([...COMMON_KEYWORDS, ...this.bearer.keywords.map((each) => each.toLowerCase())])];
    const frames: Readonly<Record<string, readonly unknown[]>> = {
      to: SCOPES,
      keyword: isAura ? keywords.slice(0, MOST_KEYWORDS) : [],
      when: CONDITIONS,
      and: when ? CONDITIONS : [],
      on: TRIGGERS,
      incoming: [true],
      use: USES,
    };
    const schema = KINDS.get(does)?.[field];
    // A doctrine is a name that other rules cite, which no menu can offer.
    if (field === 'does') return [...KINDS.keys()].filter((kind) => kind !== 'stance');
    return field in frames || !schema ? [undefined, ...(frames[field] ?? [])] : valuesOf(schema);
  }

  private isSound(choices: Choices): boolean {
    const effect = effectOf(choices);
    const hasEveryField = ownFields(choices).every(
      (field) => KINDS.get(choices.does)?.[field]?.safeParse(choices[field]).success,
    );
    return (
      KINDS.has(choices.does) && hasEveryField && (Boolean(choices.when) || !choices.and) && this.bearer.plays(effect)
    );
  }

  /** The first playable effect that has these choices. */
  private completed(choices: Choices): Choices | undefined {
    const open = ownFields(choices).find((field) => !(field in choices));
    if (!open) return USUAL_FRAMES.map((frame) => ({ ...choices, ...frame })).find((each) => this.isSound(each));
    const schema = KINDS.get(choices.does)?.[open];
    const values = this.values(open, choices);
    for (const value of schema instanceof z.ZodEnum ? values : values.slice(0, 2)) {
      const found = this.completed({ ...choices, [open]: value });
      if (found) return found;
    }
    return undefined;
  }
}
