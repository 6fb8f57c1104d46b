// What Domination's and Conquest's .map files share.
import { requireWithin } from '../../../files/limits.ts';
import type { Line } from '../../../files/text.ts';
import type { MapDraft } from './draft.ts';
import { maps } from './words.ts';

const LONGEST_CONTINENT_LINE = 500;

export function isSectioned(text: string): boolean {
  return /^[^\S\n\u2028\u2029]*\[[^\S\n]*(continents|countries|territories)[^\S\n]*\]/im.test(text);
}

/** The lines under each `[heading]`, by its name in lower case; those before any are under ''. */
export function sectionsOf(lines: readonly Line[]): Map<string, Line[]> {
  let section: Line[] = [];
  const sections = new Map([['', section]]);
  for (const line of lines) {
    const heading = /^\[ ?([a-z]+) ?\][ ,;]*$/i.exec(line.text)?.[1]?.toLowerCase();
    if (heading !== undefined) {
      section = sections.get(heading) ?? [];
      sections.set(heading, section);
    } else if (!/^(;|\/\/|# )/.test(line.text)) section.push(line);
  }
  return sections;
}

/** The number of the last line, if no line end follows it: the file may have been cut there. */
export function openLineOf(text: string, lines: readonly Line[]): number | undefined {
  return text.slice(text.lastIndexOf('\n') + 1).trim() === '' ? undefined : lines.at(-1)?.number;
}

/** By the first pattern that fits. Each captures a name, then a bonus. */
export function continentOf({ text, number }: Line, patterns: readonly RegExp[]): MapDraft['continents'][number] {
  const matches = text.length > LONGEST_CONTINENT_LINE ? [] : patterns.map((pattern) => pattern.exec(text));
  const [, name, bonus] = matches.find(Boolean) ?? [];
  if (!name) maps.refuse('bad-continent', { text }, number);
  requireWithin('bonus', Number(bonus), { name, line: number });
  return { name: name.trim(), bonus: Math.max(0, Number(bonus)) };
}
