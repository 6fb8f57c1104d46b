// A roster's psykers and their powers (BR-36).
import type { Profile as Printed } from '../../../files/roster.ts';
import { shortName } from '../../../files/row.ts';
import { clip } from '../../../text/escape.ts';
import { fold } from '../../../text/names.ts';
import type { Power, Psyker } from '../rules/army.ts';
import type { Doubt } from './doubts.ts';
import { textOf } from './entries.ts';
import { powerIn } from './power-prose.ts';
import { figureIn, triesIn } from './powers.ts';

const USUAL_RANGE = 18;
const LONGEST_QUOTE = 160;

export function isPower({ type }: Printed): boolean {
  return /^(psychicpower|pouvoirpsychique)$/.test(fold(type));
}

/** Undefined if it gives no number to reach. */
function powerFrom(printed: Printed, doubt: Doubt): Power | undefined {
  const prose = textOf(printed, 'details', 'description', 'effect');
  const charge = figureIn(
    textOf(printed, 'warpcharge', 'chargewarp') || (/charge value of \d+/i.exec(prose)?.[0] ?? ''),
  );
  if (charge === undefined) return undefined;
  const range =
    figureIn(textOf(printed, 'range', 'portee')) ?? figureIn(/within \d+/i.exec(prose)?.[0] ?? '') ?? USUAL_RANGE;
  const name = shortName(printed.name);
  const { unread, ...reading } = powerIn(prose);
  if (unread) doubt('partial-power', { entry: name, text: clip(unread, LONGEST_QUOTE) });
  return { name, charge, range, ...reading };
}

/** Undefined for a unit with neither a psyker's profile nor a power. */
export function psykerIn(profiles: readonly Printed[], doubt: Doubt): Psyker | undefined {
  const own = profiles.find(({ type }) => fold(type) === 'psyker');
  const read = profiles.filter(isPower).flatMap((printed) => powerFrom(printed, doubt) ?? []);
  if (!own && read.length === 0) return undefined;
  const powers = [...new Map(read.map((power) => [power.name, power])).values()];
  return { casts: triesIn(own && textOf(own, 'cast')), denials: triesIn(own && textOf(own, 'deny')), powers };
}
