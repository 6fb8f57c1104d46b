// What Discord accepts in a request's body. Parts that Arbitre never sends, such as embeds, are refused outright.
import { RESTJSONErrorCodes as Code, MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { refuse } from './refusal.ts';

export const LARGEST_FILE = 10 * 2 ** 20;
export const LARGEST_REQUEST = 25 * 2 ** 20;

const { SuppressEmbeds, Ephemeral, SuppressNotifications } = MessageFlags;

export const text = (most: number): z.ZodString => z.string().regex(/\S/, 'it is blank').max(most);
const snowflake = z.string().regex(/^\d{1,20}$/, 'it is no id');
export const distinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

const button = z.strictObject({
  type: z.literal(2),
  style: z.int().min(1).max(4),
  label: text(80),
  custom_id: text(100),
  disabled: z.boolean().optional(),
});

export const select = z
  .strictObject({
    type: z.literal(3),
    custom_id: text(100),
    placeholder: z.string().max(150).optional(),
    min_values: z.int().min(0).max(25).optional(),
    max_values: z.int().min(1).max(25).optional(),
    disabled: z.boolean().optional(),
    options: z
      .array(
        z.strictObject({
          label: text(100),
          value: text(100),
          description: text(100).optional(),
          default: z.boolean().optional(),
        }),
      )
      .min(1)
      .max(25),
  })
  .refine(({ options }) => distinct(options.map(({ value }) => value)), 'two options share a value')
  .refine(({ min_values = 1, max_values = 1 }) => min_values <= max_values, 'min_values exceeds max_values')
  .refine(({ options, max_values = 1 }) => max_values <= options.length, 'max_values exceeds the options')
  .refine(
    ({ options, max_values = 1 }) => options.filter((option) => option.default).length <= max_values,
    'too many defaults',
  );

const row = z
  .strictObject({
    type: z.literal(1),
    id: z.int32().min(0).optional(),
    components: z
      .array(z.discriminatedUnion('type', [button, select]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === 2),
    'a select needs a row to itself',
  );

export const messageBody = z.object({
  content: z.string().max(2000).nullish(),
  embeds: z.array(z.never()).nullish(),
  components: z
    .array(row)
    .max(5)
    .refine(
      (rows) => distinct(rows.flatMap(({ components }) => components.map(({ custom_id }) => custom_id))),
      'two components share a custom_id',
    )
    .nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), description: z.string().max(1024).nullish() }))
    .max(10)
    .nullish(),
  allowed_mentions: z
    .object({
      parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
      users: z.array(snowflake).max(100).refine(distinct, 'an id comes twice').optional(),
    })
    .refine(({ parse, users }) => !(parse?.includes('users') && users?.length), 'parse and users exclude each other')
    .nullish(),
  message_reference: z.object({ message_id: snowflake }).nullish(),
  flags: z
    .int()
    .refine(
      (flags) => (flags & ~(SuppressEmbeds | Ephemeral | SuppressNotifications)) === 0,
      'a bot cannot set this flag',
    )
    .nullish(),
  nonce: z.coerce.string().max(25).optional(),
  enforce_nonce: z.boolean().optional(),
});

export type MessageBody = z.infer<typeof messageBody>;

export const suggestionsBody = z.object({
  choices: z.array(z.object({ name: text(100), value: z.union([text(100), z.number()]) })).max(25),
});

export const historyQuery = z.strictObject({
  after: z.coerce.bigint().optional(),
  limit: z.coerce.number().min(1).max(100).default(50),
});

export const threadBody = z.object({
  name: text(100),
  type: z.literal(12),
  invitable: z.boolean().optional(),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional(),
});

export const threadChanges = z.strictObject({
  name: text(100).optional(),
  archived: z.boolean().optional(),
  locked: z.boolean().optional(),
  invitable: z.boolean().optional(),
});

export function checked<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const { data, error } = schema.safeParse(body);
  return error ? refuse(400, Code.InvalidFormBodyOrContentType, `Invalid Form Body: ${z.prettifyError(error)}`) : data;
}
