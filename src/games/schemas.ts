// The parts that the schemas of stored states share. Stored versions rely on them: add to these, and change none.
import { z } from 'zod';
import { TRUSTS } from '../tabletop/table.ts';

export const NUMBERS = z.array(z.number());
export const WORDS = z.array(z.string());
export const OUTCOME = z.object({ winners: NUMBERS, reason: z.string() });

export const POINT = z.tuple([z.number(), z.number()]);
export const PATH = z.array(POINT);
export const OUTLINE = z.object({ points: PATH, radius: z.number() });
export const SCENERY = z.object({ kind: z.string(), outline: OUTLINE, height: z.number() });

/** Fields that are all numbers. */
export function figures(...names: string[]): z.ZodRawShape {
  return Object.fromEntries(names.map((name) => [name, z.number()]));
}

/** A table game's state, from the names of its steps, the fields that it adds to the table, and a seat's secret. */
export function tableState(steps: readonly string[], fields: z.ZodRawShape, secret: z.ZodType): z.ZodType {
  const step = z.object({
    name: z.enum([...steps, 'consent', 'ruling', 'last-word']),
    seats: NUMBERS,
    opened: z.boolean().optional(),
    facts: z.record(z.string(), z.unknown()).optional(),
  });
  const table = z.object({
    ...figures('width', 'height', 'square', 'seats', 'round', 'sitting'),
    playing: NUMBERS,
    agenda: z.array(step),
    sitters: z.string(),
    rebuffs: NUMBERS,
    trust: z.enum(TRUSTS).optional(),
    outcome: OUTCOME.nullable(),
    ...fields,
  });
  const state = z.object({ table, secrets: z.array(secret) });
  return state.extend({
    provisional: z
      .array(state.extend({ seat: z.number(), objectors: NUMBERS, conceded: NUMBERS.optional() }))
      .optional(),
  });
}
