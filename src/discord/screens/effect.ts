// The menus that give a rule its effect. Each choice is labelled with the reading that it would give.

import type { Effect, SpecialRule } from '../../games/effects.ts';
import { readingOf } from '../../games/effects.ts';
import { type Choices, codeOf, type EffectMenu, effectOf, FRAME, ownFields } from '../../host/club/effect-menu.ts';
import { keyOf } from '../../host/club/rule-key.ts';
import { bold, clip, escapeText } from '../../text/escape.ts';
import type { Language } from '../../text/language.ts';
import { button, buttonRows, folded, type Option, type Screen, select } from '../components.ts';
import type { Form } from '../forms.ts';
import { formButton } from '../held-forms.ts';
import { forceWords } from '../words/forces.ts';
import { phrases } from '../words/phrases.ts';
import { LONGEST_READING, quoted, type Review } from './forces.ts';

export const MOST_EFFECTS = 24;
const FIGURES = ['by', 'value', 'count', 'amount', 'most', 'least', 'distance'];

function wordsFor(choices: Choices, language: Language): string {
  return readingOf([effectOf(choices)], { language, literal: String });
}

function coreOf(choices: Choices): Choices {
  return Object.fromEntries(['does', ...ownFields(choices)].map((field) => [field, choices[field]]));
}

function questionFor(field: string, language: Language): string {
  const key = FIGURES.includes(field) ? 'ask.figure' : `ask.${field}`;
  return forceWords.in(language)(forceWords.has(key) ? key : 'ask.other');
}

/** What one field adds to the reading. */
function labelOf(field: string, choices: Choices, language: Language): string {
  const core = coreOf(choices);
  const plain = wordsFor(core, language);
  if (field in core) return plain;
  if (choices[field] === undefined) return forceWords.in(language)('unset');
  const framed = { ...core, [field]: choices[field], ...(field === 'keyword' && { to: choices.to }) };
  return wordsFor(framed, language)
    .replace(plain, '')
    .replace(/^[\s,:]+|[\s,:]+$/g, '');
}

function optionOf(field: string, choices: Choices, present: Choices | undefined, language: Language): Option {
  const say = forceWords.in(language);
  const value = codeOf(choices);
  const label = labelOf(field, choices, language);
  const kind = `does.${choices.does}`;
  if (field === 'does' && forceWords.has(kind))
    return { label: say(kind), hint: say('example', { reading: label }), value };
  // The fields of the effect's own are asked in turn, and a select does not answer with what it already shows.
  return { label, value, chosen: !(field in coreOf(choices)) && present && value === codeOf(present) };
}

export interface Drafting {
  readonly unit: number;
  readonly rule: SpecialRule;
  readonly menu: EffectMenu;
  readonly choices?: Choices;
  /** The field whose choices are open. */
  readonly field?: string;
  readonly window?: string;
}

export function effectScreen(
  { ref, language }: Review,
  { unit, rule, menu, choices, field, window }: Drafting,
): Screen {
  const say = forceWords.in(language);
  const here = [ref, unit, keyOf(rule)] as const;
  const code = choices ? codeOf(choices) : '';
  const options = field
    ? menu.alternatives(field, choices).map((each) => optionOf(field, each, choices, language))
    : [];
  const fields = choices
    ? [...ownFields(choices), ...FRAME].filter((each) => menu.alternatives(each, choices).length > 1)
    : [];
  const refinements = fields.map((value) => ({
    label: questionFor(value, language),
    hint: choices && labelOf(value, choices, language),
    value,
  }));
  const canAdd = rule.effects.length > 0 && rule.effects.length < MOST_EFFECTS;
  return {
    lines: [
      bold(rule.name),
      ...(choices ? [say('draft', { reading: escapeText(wordsFor(choices, language)) })] : []),
      ...quoted(rule.text).slice(0, 3),
    ],
    rows: [
      ...select(
        questionFor(field ?? '', language),
        ['effect', ...here, field ?? '', code],
        folded(phrases.in(language), options, window),
      ),
      ...select(
        say('refine'),
        ['effect-field', ...here, code],
        choices ? [...refinements, { label: say('ask.does'), value: 'does' }] : [],
      ),
      ...buttonRows(
        choices && button(say('save'), ['effect-save', ...here, code], 'success'),
        choices && canAdd && button(say('add'), ['effect-add', ...here, code]),
        button(say('back'), ['unit-rule', ...here]),
      ),
    ],
  };
}

/** How its owner's words are read. `id` is what the reading and its form are held under. */
export function wordsScreen(
  { ref, language }: Review,
  { unit, rule }: Drafting,
  effects: readonly Effect[],
  id: string,
  form: Form,
): Screen {
  const say = forceWords.in(language);
  const here = [ref, unit, keyOf(rule)] as const;
  const reading = clip(readingOf(effects, { language, literal: escapeText }), LONGEST_READING);
  return {
    lines: [bold(rule.name), say('draft', { reading }), ...quoted(rule.text).slice(0, 3)],
    rows: buttonRows(
      button(say('save'), ['effect-keep', ...here, id], 'success'),
      formButton(say('words'), id, form),
      button(say('back'), ['unit-rule', ...here]),
    ),
  };
}
