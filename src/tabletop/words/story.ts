import { upTo } from '../../engine/lists.ts';
import { translated } from '../stats.ts';
import type { Event } from '../table.ts';
import type { Narration } from './script.ts';
import type { Speaker } from './speaker.ts';

/** One round's share of some events. The first has no opening if its round had begun before them. */
interface Passage {
  readonly opening?: Event;
  readonly events: Event[];
}

function passagesOf(events: readonly Event[]): Passage[] {
  const passages: Passage[] = [{ events: [] }];
  for (const event of events) {
    if (event.type === 'round' || event.type === 'turn') passages.push({ opening: event, events: [] });
    else passages.at(-1)?.events.push(event);
  }
  return passages;
}

/** What there is to tell when pieces have only been placed or moved, or secret orders given. */
function manoeuvres(speaker: Speaker, events: readonly Event[]): Event[] {
  const tallies = upTo(speaker.view.table.seats).flatMap((seat) =>
    ['deployed', 'moved'].flatMap((deed) => {
      const own = events.filter(({ type, piece }) => type === deed && speaker.token(piece)?.seat === seat);
      const count = new Set(own.map(({ piece }) => piece)).size;
      return count > 0 ? [{ type: 'manoeuvres', seat, deed, force: speaker.say('pieces', { count }) }] : [];
    }),
  );
  return tallies.length > 0 ? tallies : events.filter(({ type }) => type === 'ready');
}

/** An event, a remark or a refusal, by its type. The umpire's stats are stored in English. */
export function tell({ script, speaker }: Narration, prefix: string, { type, ...facts }: Event): string {
  const { voice } = speaker;
  const { stats, states = [] } = script.hand;
  const shown = type.startsWith('umpire') ? translated(facts, [...stats, ...states], voice.language === 'fr') : facts;
  return speaker.tell(`${prefix}.${type}`, shown);
}

function tellStory(narration: Narration, event: Event): string {
  const { script, speaker } = narration;
  const { table } = speaker.view;
  const told = tell(narration, 'story', event);
  if (event.type !== 'over' || !table.outcome) return told;
  const { reason, winners } = table.outcome;
  return `${told} ${speaker.tell(`ending.${reason}`, script.ending(speaker, reason, winners))}`;
}

function inBrief(narration: Narration, events: readonly Event[]): string[] {
  const { script, speaker } = narration;
  const { details } = script;
  const chief = events.filter(({ type }) => !details.includes(type));
  const told = chief.length > 0 ? (script.digest?.(chief) ?? chief) : manoeuvres(speaker, events);
  return told.map((event) => tellStory(narration, event));
}

/** The headline gives the round that the table is in now, so whatever belongs to another says so. */
export function story(narration: Narration, events: readonly Event[], everyRoll: boolean): string[] {
  const { script, speaker } = narration;
  const { say } = speaker;
  const { table } = speaker.view;
  if (everyRoll) return events.map((event) => tellStory(narration, script.spell?.(event) ?? event));
  const lines: string[] = [];
  for (const [at, { opening, events: passage }] of passagesOf(events).entries()) {
    const round = Number(opening?.round);
    if (at === 1 && lines.length > 0) {
      const turn = say(round === 1 ? 'headline.set-up' : 'headline.round', { round: round - 1 });
      lines.unshift(say('story.earlier', { turn }));
    }
    const isHeadline = lines.length === 0 && round === table.round && !table.outcome;
    if (opening && !isHeadline) lines.push(tellStory(narration, opening));
    lines.push(...inBrief(narration, passage));
  }
  return lines;
}
