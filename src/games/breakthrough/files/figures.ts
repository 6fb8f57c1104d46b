// The ways that datasheets write their figures.
import type { Remark } from '../../../files/remarks.ts';
import { files } from '../../../files/words.ts';
import { fold } from '../../../text/names.ts';
import type { Amount, Army, Datasheet, Keyword, Kind, Profile, Weapon } from '../rules/army.ts';

const [MOST_UNITS, MOST_IN_A_UNIT, MOST_MODELS] = [60, 50, 400];

export const STAT_NAMES = {
  ...{ M: 'M|move|movement|mouvement', WS: 'WS|CC', BS: 'BS|CT', S: 'S|F|strength', T: 'T|E', W: 'W|PV' },
  ...{ A: 'A|attacks|attaques', Ld: 'Ld|Cd', Sv: 'Sv|save|svg|sauvegarde' },
} as const;
export const STATS = Object.keys(STAT_NAMES) as (keyof Profile)[];

export function statNamed(name: string): keyof Profile | undefined {
  return STATS.find((stat) => STAT_NAMES[stat].split('|').some((each) => fold(each) === fold(name)));
}

function readAmount(text: string): Amount | undefined {
  const [, count = '', sides, bonus = '', fixed] =
    /^(?:(\d?)D([36])(\+\d)?|(\d{1,2}))$/.exec(text.toUpperCase().replace(/\s/g, '')) ?? [];
  return fixed ?? (sides && `${count === '1' ? '' : count}D${sides}${bonus}`);
}

/** `6"`, `20-50"` (its most), `3+`, `-`. Undefined for `*` and the unreadable. */
export function readStat(stat: keyof Profile, written: string): number | Amount | undefined {
  const text = written.normalize('NFKC').trim();
  const isScore = stat === 'WS' || stat === 'BS' || stat === 'Sv';
  if (/^([-–—]|n\/a|)$/i.test(text))
    return stat === 'T' || stat === 'W' ? undefined : stat === 'A' ? '0' : isScore ? 7 : 0;
  if (stat === 'A') return readAmount(text);
  if (stat === 'M' && readAmount(text.replace(/["”]/, ''))?.includes('D')) return 7;
  const [, first, last] = /^'?(\d{1,2})(?:[.,]0+)?["”]?(?: ?[-–] ?(\d{1,3}))?(?![\d.,]|d\d)/i.exec(text) ?? [];
  const value = Number(last ?? first);
  return value >= Number(stat === 'T' || stat === 'W') && (!isScore || value <= 7) ? value : undefined;
}

/** The second figure of `2+/4++`. */
export function readInvulnerable(save: string): number {
  return Number(/([2-6]) ?\+\+|\/ ?([2-6])/.exec(save)?.slice(1).find(Boolean) ?? 7);
}

const TYPES: readonly (readonly [RegExp, Weapon['type']])[] = [
  [/^(assaul?t)/, 'assault'],
  [/^(heavy|lourde?|macro)/, 'heavy'],
  [/^(rapidfire|tirrapide)/, 'rapid'],
  [/^grenade/, 'grenade'],
  [/^(pistolet|pistol)/, 'pistol'],
  [/^melee/, 'melee'],
];

export function readWeapon(
  name: string,
  [range = '', kind = '', power = '', ap = '', damage = '']: readonly string[],
): Omit<Weapon, 'traits' | 'mount'> | undefined {
  const type = TYPES.find(([pattern]) => pattern.test(fold(kind)))?.[1];
  const shots = type === 'melee' ? '1' : readAmount(/\d*D\d(\+\d)?$|\d+$/i.exec(kind.trim())?.[0] ?? '');
  const strength = /^(user|porteur|util|-$)/i.test(power.trim())
    ? 'user'
    : /^[x+]?\d{1,2}$/.exec(power.toLowerCase().replace('×', 'x').replace(/\s/g, ''))?.[0];
  const [reach, wounds] = [type === 'melee' ? 0 : Number(/(\d{1,3})\D*$/.exec(range)?.[1]), readAmount(damage)];
  const piercing = /^[-–]?$/.test(ap.trim()) ? 0 : Number(/^[-–−]? ?(\d)$/.exec(ap.trim())?.[1]);
  if (!type || !shots || !strength || !wounds || Number.isNaN(reach + piercing)) return undefined;
  return { name, type, range: reach, shots, strength, ap: piercing, damage: wounds };
}

const KEYWORDS: readonly (readonly [Keyword, RegExp])[] = [
  ['infantry', /^infant(ry|erie)$/],
  ['character', /^(character|personnage)$/],
  ['vehicle', /^vehic(le|ule)$/],
  ['fly', /^(fly|vol)$/],
  ['titanic', /^titan(ic|esque)$/],
  ['psyker', /^psyker$/],
];

export function readKeywords(names: readonly string[]): Keyword[] {
  return KEYWORDS.filter(([, pattern]) => names.some((name) => pattern.test(fold(name)))).map(([keyword]) => keyword);
}

/** One row of a damage track, from its span of wounds and its named figures. */
export function readBracket(
  span: string,
  figures: readonly (readonly [name: string, text: string])[],
): Kind['track'][number] | undefined {
  const [, least, most = least] = /^(\d+)(?: ?[-–] ?(\d+))?/.exec(span.trim()) ?? [];
  const changes = figures.flatMap(([name, text]) => {
    const stat = statNamed(name);
    const value = stat && stat !== 'W' ? readStat(stat, text) : undefined;
    return value === undefined ? [] : [[stat, value]];
  });
  return most && changes.length > 0
    ? {
        ...Object.fromEntries(changes),
        most: /^\d+ ?\+/.test(span.trim()) ? 999 : Math.max(Number(least), Number(most)),
      }
    : undefined;
}

/** Sees that the army is within bounds, and lists what is not modelled. */
export function assemble(units: readonly Datasheet[], warnings: Remark[]): Army {
  const sizes = units.map(({ kinds }) => kinds.reduce((size, { count }) => size + count, 0));
  if (units.length === 0) files.refuse('empty-roster');
  if (units.length > MOST_UNITS) files.refuse('too-many', { max: MOST_UNITS, what: 'units' });
  if (sizes.some((size) => size > MOST_IN_A_UNIT)) files.refuse('too-many', { max: MOST_IN_A_UNIT, what: 'unit' });
  if (sizes.reduce((total, size) => total + size) > MOST_MODELS)
    files.refuse('too-many', { max: MOST_MODELS, what: 'models' });
  const listed = new Set(
    units.flatMap(({ name, unmodelled }) => unmodelled.map((what) => JSON.stringify({ name, what }))),
  );
  warnings.push(...[...listed].map((facts) => files.remark('unmodelled', JSON.parse(facts))));
  return { units };
}
