// A turn in few enough lines to read on a phone. The log keeps every one.
import type { Event } from '../../../tabletop/table.ts';

function isHarmless({ type, damage }: Event): boolean {
  return type === 'attacked' && damage === 0;
}

/** Two events in a row as one, where they can be. */
function joined(first: Event, second: Event): Event | undefined {
  if (first.type === 'attacked' && second.type === 'destroyed' && second.piece === first.target)
    return { ...first, type: 'finished' };
  const securing = (first.type === 'secured' || first.type === 'swept') && second.type === 'secured';
  return securing && first.seat === second.seat
    ? { ...first, type: 'swept', numbers: `${first.numbers ?? first.number}+${second.number}` }
    : undefined;
}

export function digest(events: readonly Event[]): Event[] {
  const count = events.filter(isHarmless).length;
  const last = events.findLast(({ type }) => type === 'attacked');
  const told: Event[] = [];
  let tallyAt = 0;
  for (const event of events) {
    const before = told.at(-1);
    const both = before && joined(before, event);
    if (both) told[told.length - 1] = both;
    else if (count < 2 || !isHarmless(event)) told.push(event);
    if (event === last) tallyAt = told.length;
  }
  return count < 2 ? told : told.toSpliced(tallyAt, 0, { type: 'harmless', count });
}
