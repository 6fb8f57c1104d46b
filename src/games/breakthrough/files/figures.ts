// The ways that datasheets write their figures.
import { fold } from '../../../text/names.ts';
import { type Amount, type Keyword, type Kind, NEVER, type Profile, type Weapon } from '../rules/army.ts';

export const STAT_NAMES = {
  M: 'M|move|movement|mouvement',
  WS: 'WS|CC',
  BS: 'BS|CT',
  S: 'S|F|strength',
  T: 'T|E',
  W: 'W|PV',
  A: 'A|attacks|attaques',
  Ld: 'Ld|Cd',
  Sv: 'Sv|save|svg|sauvegarde',
} as const;
export const STATS = Object.keys(STAT_NAMES) as (keyof Profile)[];

const BY_NAME = new Map(STATS.flatMap((stat) => STAT_NAMES[stat].split('|').map((name) => [fold(name), stat])));
const MEAN_OF_2D6 = 7;
const FIGURE_OR_RANGE = /^'?(\d{1,2})(?:[.,]0+)?["”]?(?: ?[-–] ?(\d{1,3}))?(?![\d.,]|d\d)/i;

export function statNamed(name: string): keyof Profile | undefined {
  return BY_NAME.get(fold(name));
}

export function readAmount(text: string): Amount | undefined {
  const diceFirst = text
    .toUpperCase()
    .replace(/\s/g, '')
    .replace(/^(\d)\+(\d?D\d)$/, '$2+$1');
  const [, count = '', sides, bonus = '', fixed] = /^(?:(\d?)D([36])(\+\d)?|(\d{1,2}))$/.exec(diceFirst) ?? [];
  return fixed ?? (sides && `${count === '1' ? '' : count}D${sides}${bonus}`);
}

/** `6"`, `20-50"` (its most), `3+`, `-`. Undefined for `*` and the unreadable. */
export function readStat(stat: keyof Profile, written: string): number | Amount | undefined {
  const text = written.normalize('NFKC').trim();
  const isScore = stat === 'WS' || stat === 'BS' || stat === 'Sv';
  const isVital = stat === 'T' || stat === 'W';
  if (/^([-–—]|n\/a|)$/i.test(text)) {
    if (isVital) return undefined;
    if (stat === 'A') return '0';
    return isScore ? NEVER : 0;
  }
  if (stat === 'A') return readAmount(text);
  if (stat === 'M' && readAmount(text.replace(/["”]/, ''))?.includes('D')) return MEAN_OF_2D6;
  const [, first, last] = FIGURE_OR_RANGE.exec(text) ?? [];
  const value = Number(last ?? first);
  const least = isVital ? 1 : 0;
  const most = isScore ? NEVER : Infinity;
  return value >= least && value <= most ? value : undefined;
}

/** The second figure of `2+/4++`. */
export function readInvulnerable(save: string): number {
  return Number(/([2-6]) ?\+\+|\/ ?([2-6])/.exec(save)?.slice(1).find(Boolean) ?? NEVER);
}

const TYPES: readonly (readonly [RegExp, Weapon['type']])[] = [
  [/^(assaul?t)/, 'assault'],
  [/^(heavy|lourde?|macro)/, 'heavy'],
  [/^(rapidfire|tirrapide)/, 'rapid'],
  [/^grenade/, 'grenade'],
  [/^(pistolet|pistol)/, 'pistol'],
  [/^melee/, 'melee'],
];

export function readType(kind: string): Weapon['type'] | undefined {
  const word = fold(kind);
  return TYPES.find(([pattern]) => pattern.test(word))?.[1];
}

export function readPiercing(written: string): number | undefined {
  const figure = /^[-–−]? ?(\d?)$/.exec(written.trim())?.[1];
  return figure === undefined ? undefined : Number(figure);
}

export function readShots(kind: string): Amount | undefined {
  return readAmount(/(\d ?\+ ?)?\d{0,3}D\d( ?\+ ?\d)?$|\d{1,3}$/i.exec(kind.trim())?.[0] ?? '');
}

export function readStrength(written: string): string | undefined {
  const whole = written.toLowerCase().replace('×', 'x').replace(/\s/g, '');
  const text = whole.replace(/^(user|porteur|util[a-z.]*|[sf])(?=[x+][\dd])/, '');
  if (/^(user|porteur|util|-$)/.test(text)) return /\d/.test(text) ? undefined : 'user';
  const rolled = readAmount(text.replace(/^\+/, ''));
  if (rolled?.includes('D')) return text.startsWith('+') ? `+${rolled}` : rolled;
  return /^[x+]?\d{1,2}$/.exec(text)?.[0];
}

export function readWeapon(
  name: string,
  [range = '', kind = '', power = '', ap = '', damage = '']: readonly string[],
): Omit<Weapon, 'traits' | 'mount'> | undefined {
  const type = readType(kind);
  const shots = type === 'melee' ? '1' : readShots(kind);
  const strength = readStrength(power);
  const reach = type === 'melee' ? 0 : Number(/(\d{1,3})\D*$/.exec(range)?.[1]);
  const wounds = readAmount(damage);
  const piercing = readPiercing(ap);
  if (!type || !shots || !strength || !wounds || piercing === undefined || Number.isNaN(reach)) return undefined;
  return { name, type, range: reach, shots, strength, ap: piercing, damage: wounds };
}

const KEYWORDS: readonly (readonly [Keyword, RegExp])[] = [
  ['infantry', /^infant(ry|erie)$/],
  ['character', /^(character|personnage)$/],
  ['vehicle', /^vehic(le|ule)$/],
  ['monster', /^monst(er|re)$/],
  ['fly', /^(fly|vol)$/],
  ['titanic', /^titan(ic|esque)$/],
  ['psyker', /^psyker$/],
];

export function readKeywords(names: readonly string[]): Keyword[] {
  const words = [...new Set(names)].map(fold);
  return KEYWORDS.filter(([, pattern]) => words.some((word) => pattern.test(word))).map(([keyword]) => keyword);
}

/** From a keyword such as `transport 10`. */
export function readCapacity(word: string): number | undefined {
  const figure = /^transport(\d{1,2})$/.exec(fold(word))?.[1];
  return figure === undefined ? undefined : Number(figure);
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
  if (!most || changes.length === 0) return undefined;
  const isOpenEnded = /^\d+ ?\+/.test(span.trim());
  return { ...Object.fromEntries(changes), most: isOpenEnded ? 999 : Math.max(Number(least), Number(most)) };
}
