// How many units, models and attacks an army may have is left to `checked`, which names the limit.
import { z } from 'zod';
import { LIMITS } from '../../../files/limits.ts';
import { EFFECT } from '../../../tabletop/effects/vocabulary.ts';
import { LABELS, NAME, RULES, whole, within } from '../../item-shapes.ts';
import {
  type Army,
  KEYWORDS,
  NEVER,
  POWER_EFFECTS,
  POWER_TARGETS,
  WEAPON_TRAITS,
  WEAPON_TYPES,
} from '../rules/army.ts';

const FIGURE = whole(0, 999);
const SCORE = whole(0, NEVER);
const AMOUNT = z.string().regex(/^[+-]?(\d{1,2}|\d?D[36](\+\d)?)$/);

const WEAPON = z.object({
  name: NAME,
  type: z.enum(WEAPON_TYPES),
  range: within(0, 9999),
  shots: AMOUNT,
  strength: z.union([AMOUNT, z.string().regex(/^(user|x\d{1,2})$/)]),
  ap: whole(-99, 99),
  damage: AMOUNT,
  traits: z.array(z.enum(WEAPON_TRAITS)),
  rules: RULES.optional(),
  mount: z.string(),
});

const PROFILE = z.object({
  M: FIGURE,
  WS: SCORE,
  BS: SCORE,
  S: FIGURE,
  T: FIGURE.min(1),
  W: FIGURE.min(1),
  A: AMOUNT,
  Ld: FIGURE,
  Sv: SCORE,
});

const KIND = z.object({
  name: NAME,
  count: FIGURE.min(1),
  profile: PROFILE,
  invulnerable: SCORE,
  shielded: z.boolean(),
  weapons: z.array(WEAPON),
  track: z.array(PROFILE.partial().extend({ most: FIGURE })),
  rules: RULES.optional(),
  labels: LABELS.optional(),
});

const POWER = z.object({
  name: NAME,
  charge: FIGURE,
  range: within(0, 9999),
  target: z.enum(POWER_TARGETS),
  effect: z.enum(POWER_EFFECTS),
  amount: z.union([AMOUNT, z.literal('')]),
  empowered: AMOUNT.optional(),
  only: z.enum(['melee', 'ranged']).optional(),
  effects: z.array(EFFECT).optional(),
});

const DATASHEET = z.object({
  name: NAME,
  points: z.number(),
  modelPoints: within(-LIMITS.unitPoints, LIMITS.unitPoints).optional(),
  keywords: z.array(z.enum(KEYWORDS)),
  capacity: FIGURE,
  kinds: z.array(KIND).min(1),
  unmodelled: LABELS,
  psyker: z.object({ casts: FIGURE, denials: FIGURE, powers: z.array(POWER) }).optional(),
  rules: RULES.optional(),
  labels: LABELS.optional(),
});

export const ARMY: z.ZodType<Army> = z.object({ units: z.array(DATASHEET), rules: RULES.optional() });
