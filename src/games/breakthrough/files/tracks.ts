// Damage tracks, in the several ways that catalogues print them.
import type { Profile as Printed } from '../../../files/roster.ts';
import { fold } from '../../../text/names.ts';
import type { Kind } from '../rules/army.ts';
import { isStatLine } from './entries.ts';
import { readBracket, statNamed } from './figures.ts';

type Bracket = Kind['track'][number];

const SPAN = /(\d+ ?[-–] ?\d+|\d+\+)\+? ?(?:wounds?|w\b|pv|(?=\)))/i;

/** Of a row that is a whole profile, named such as `Tank (4-6 wounds remaining)`. */
export function spanOf({ name }: Printed): string | undefined {
  return SPAN.exec(name)?.[1];
}

/** `Tank`, from `Tank [2] (4-6 wounds remaining)`. */
export function withoutSpan(name: string): string {
  const span = SPAN.exec(name);
  return span ? name.slice(0, span.index).replace(/[\s([\]\d,:–-]+$/, '') : name;
}

export function isTrackRow({ type, traits: [span] }: Printed): boolean {
  return /track|statdamage|degressif/.test(fold(type)) || /^(remaining|wounds?|pv)/.test(fold(span?.name ?? ''));
}

/** A row that only names the columns of those after it. */
export function isTrackHeading({ traits: [, ...columns] }: Printed): boolean {
  return columns.some(({ text }) => statNamed(text));
}

function bracketOfModel(printed: Printed): Bracket | undefined {
  const span = spanOf(printed);
  const figures = printed.traits.map(({ name, text }) => [name, text] as const);
  return span ? readBracket(span, figures) : undefined;
}

function bracketOfRow({ type, traits }: Printed, starred: readonly string[], heading?: Printed): Bracket | undefined {
  const [span, ...columns] = traits;
  if (!span) return undefined;
  // Some catalogues number their columns, and name them in the profile's type (`M/BS/A`), in a row, or not at all.
  const endOfType = type.split(/ - |\(/).at(-1) ?? '';
  const namesInType = endOfType.split(/[/,&)]/);
  const figures = columns.map(({ name, text }, at) => {
    const stat = [name, heading?.traits[at + 1]?.text, namesInType[at], starred[at]].find(
      (each) => each && statNamed(each),
    );
    return [stat ?? '', text] as const;
  });
  return readBracket(span.text, figures);
}

/** `starred` holds the stats that the model's own profile leaves to the track. */
export function trackIn(profiles: readonly Printed[], starred: readonly string[]): Kind['track'] {
  const brackets = new Map<number, Bracket>();
  const heading = profiles.filter(isTrackRow).find(isTrackHeading);
  for (const printed of profiles.filter((each) => isStatLine(each) || isTrackRow(each))) {
    const bracket = isStatLine(printed) ? bracketOfModel(printed) : bracketOfRow(printed, starred, heading);
    if (bracket && !brackets.has(bracket.most)) brackets.set(bracket.most, bracket);
  }
  return [...brackets.values()].sort((a, b) => b.most - a.most);
}
