// Modals: what Discord accepts in one, and what its client sends back.
import { ComponentType } from 'discord-api-types/v10';
import { z } from 'zod';
import { Impossible } from '../words.ts';
import { distinct, select, text, textDisplay } from './limits.ts';

const textInput = z
  .strictObject({
    type: z.literal(ComponentType.TextInput),
    custom_id: text(100),
    style: z.literal([1, 2]),
    value: z.string().max(4000).optional(),
    placeholder: z.string().max(100).optional(),
    required: z.boolean().optional(),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
  })
  .refine(({ value = '', max_length = 4000 }) => value.length <= max_length, 'the value exceeds max_length');

const selectInput = select
  .safeExtend({ required: z.boolean().optional() })
  .refine(({ disabled }) => !disabled, 'nothing in a modal can be disabled')
  .refine(({ required = true, min_values = 1 }) => !required || min_values > 0, 'a required select needs a value');

const label = z.strictObject({
  type: z.literal(ComponentType.Label),
  label: text(45),
  description: text(100).optional(),
  component: z.discriminatedUnion('type', [textInput, selectInput]),
});

export const formBody = z.strictObject({
  custom_id: text(100),
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (parts) => distinct(parts.flatMap((part) => ('component' in part ? part.component.custom_id : []))),
      'two components share a custom_id',
    ),
});

export type FormBody = z.infer<typeof formBody>;
export type Question = z.infer<typeof label>;

/** By custom id. What is left out stays as the form had it. */
export type Filled = Readonly<Record<string, string | readonly string[]>>;

function answerTo({ label, component }: Question, filled: Filled, locale: string): object {
  const { type, custom_id, required = true } = component;
  const given = filled[custom_id];
  const refusal = new Impossible(locale, 'bad-answer', { label });
  if (component.type === ComponentType.TextInput) {
    const { min_length = 0, max_length = 4000, style } = component;
    const value = String(given ?? component.value ?? '');
    const fits = value.length >= min_length && value.length <= max_length && (style === 2 || !value.includes('\n'));
    if (value === '' ? required : !fits) throw refusal;
    return { type, custom_id, value };
  }
  const { options, min_values = 1, max_values = 1 } = component;
  const values = [given ?? options.filter((option) => option.default).map(({ value }) => value)].flat();
  const isOffered = values.every((value) => options.some((option) => option.value === value));
  const fits = isOffered && values.length >= min_values && values.length <= max_values;
  if (values.length === 0 ? required : !fits) throw refusal;
  return { type, custom_id, values };
}

/** The client lets nothing be submitted that the form does not allow. */
export function submission({ custom_id, components }: FormBody, filled: Filled, locale: string): object {
  const answers = components.map((part) =>
    'component' in part ? { type: part.type, component: answerTo(part, filled, locale) } : { type: part.type },
  );
  return { custom_id, components: answers };
}
