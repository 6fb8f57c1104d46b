// What a roster's entries are called, cost and hold.

import { distance } from 'fastest-levenshtein';
import { sum } from '../../../engine/lists.ts';
import { remembered } from '../../../engine/remembered.ts';
import { everything, type Profile as Printed, type Selection } from '../../../files/roster.ts';
import { fold } from '../../../text/names.ts';
import type { Doubt } from './doubts.ts';
import { STATS, statNamed } from './figures.ts';

/** Where a name turns from what a thing is to what it has. */
const QUALIFIER = /\s*(?:[([]|\bw\/|\bw\.|\s(?:with|on|in|avec|sur|en)\s|,|\s[-–]\s).*$/i;
const NUMBER_WORDS = ['two|deux|pair of|paire de', 'three|trois', 'four|quatre', 'five|cinq', 'six'];
const LEADING_COUNT = new RegExp(
  `^(\\d{1,2}(?= ?[x×]? )|\\d(?=[x×])|${NUMBER_WORDS.join('|')})(?: ?[x×] ?| )(?!handed)`,
  'i',
);
const TRAILING_COUNT = /(?: [x×] ?(\d{1,2})| \([x×](\d{1,2})\))$/i;
const CONJUNCTION = /\s*(?:[,&+]|\b(?:and|et|with|avec)\b|\bw\/)\s*/i;

/** Each profile is asked about at every level above it. */
export const isStatLine = remembered(({ traits }: Printed): boolean => {
  const stats = traits.map(({ name }) => statNamed(name));
  return STATS.every((stat) => stats.includes(stat));
});

export function isWeapon({ type }: Printed): boolean {
  return /^(weapon|arme)s?$/.test(fold(type));
}

export function textOf({ traits }: Printed, ...names: string[]): string {
  return traits.find(({ name }) => names.includes(fold(name)))?.text ?? '';
}

export function pointsOf(selections: readonly Selection[]): number {
  const costs = selections.flatMap((each) => each.costs).filter(({ name }) => /^(pts|points)$/.test(fold(name)));
  return sum(costs.map(({ value }) => value));
}

export function profilesUnder(entry: Selection): Printed[] {
  return everything(entry).flatMap(({ profiles }) => profiles);
}

export function headOf(name: string): string {
  return name.replace(QUALIFIER, '') || name;
}

/** Folded, and in the singular. */
export function wordsOf(name: string): string[] {
  const words = name.replace(/['’]/g, '').match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) =>
    fold(word)
      .replace(/(?<=..)ies$/, 'y')
      .replace(/(?<=..)[sz]$/, '')
      .replace(/men$/, 'man'),
  );
}

/** Catalogues are typed by hand, so a long word may be a letter off. */
export function hasWord(words: readonly string[], word: string): boolean {
  return words.some((each) => each === word || (word.length > 5 && distance(each, word) === 1));
}

/** Whether all the words of one name are in the other. */
export function resembles(one: string, other: string): boolean {
  const [shorter = [], longer = []] = [wordsOf(one), wordsOf(other)].sort((a, b) => a.length - b.length);
  return shorter.length > 0 && shorter.every((word) => hasWord(longer, word));
}

/** `2x Rifle`, `Two Rifles` and `Rifle x2`. */
function countIn(name: string): { count: number; rest: string } {
  const [leading, written = ''] = LEADING_COUNT.exec(name) ?? [];
  const [trailing, bare, bracketed] = TRAILING_COUNT.exec(name) ?? [];
  if (!leading)
    return { count: Number(bare ?? bracketed) || 1, rest: trailing ? name.slice(0, -trailing.length) : name };
  const spelt = NUMBER_WORDS.findIndex((words) => words.split('|').includes(written.toLowerCase())) + 2;
  return { count: Number(written) || spelt, rest: name.slice(leading.length) };
}

function multiplied(entry: Selection, by: number): Selection {
  const inner = (each: Selection): Selection => (each.number % (entry.number * by) === 0 ? each : multiplied(each, by));
  return { ...entry, number: entry.number * by, selections: entry.selections.map(inner) };
}

/** `Two Rifles and a Mortar` holds each weapon's profile once: each gets an entry with its own number. */
function parted(entry: Selection, parts: readonly string[]): Selection {
  const weapons = entry.profiles.filter(isWeapon);
  const counted = parts.map(countIn).filter(({ count }) => count > 1);
  const countOf = ({ name }: Printed): number =>
    countIn(name).count > 1 ? 1 : (counted.find(({ rest }) => resembles(rest, headOf(name)))?.count ?? 1);
  const bare = { ...entry, rules: [], categories: [], costs: [], selections: [] };
  const several = weapons.filter((weapon) => countOf(weapon) > 1);
  const apart = several.map((weapon) => ({
    ...bare,
    name: weapon.name,
    profiles: [weapon],
    number: entry.number * countOf(weapon),
  }));
  const profiles = entry.profiles.filter((printed) => !several.includes(printed));
  return { ...entry, profiles, selections: [...apart, ...entry.selections] };
}

/** A weapon that is printed both on its bearer and on its own entry is one weapon. */
function isRepeated(printed: Printed, entries: readonly Selection[]): boolean {
  const wargear = entries.filter(({ type, profiles }) => type !== 'model' && !profiles.some(isStatLine));
  return (
    isWeapon(printed) &&
    wargear.some(({ profiles }) => profiles.some((each) => isWeapon(each) && each.name === printed.name))
  );
}

/** Drops what was not taken, and moves a count from an entry's name into its number. `holders` is its parent's number. */
export function counted(written: Selection, doubt: Doubt, holders = 1): Selection {
  const taken = written.selections.filter(({ number }) => number > 0);
  const selections = taken.map((each) => counted(each, doubt, written.number));
  const entry = { ...written, selections, profiles: written.profiles.filter((each) => !isRepeated(each, taken)) };
  const { count, rest } = countIn(entry.name);
  const parts = entry.name.split(CONJUNCTION);
  const isModel = entry.type === 'model' || entry.profiles.some(isStatLine);
  if (parts.length > 1 && !isModel) return parted(entry, parts);

  // A profile that is itself named for two already has the shots of both.
  const isPrintedWhole = entry.profiles.some(({ name }) => countIn(name).count > 1);
  const isWrapper = entry.profiles.length === 0 && entry.selections.length > 1 && !isModel;
  if (count === 1 || isPrintedWhole || isWrapper) return entry;
  if (entry.number !== count * holders) return multiplied({ ...entry, name: rest }, count);
  doubt('already-total', { entry: entry.name, count: entry.number });
  return { ...entry, name: rest };
}
