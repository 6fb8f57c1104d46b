// Which pictures tell a turn: on a big board, a summary and then close-ups of where most happened.
import { best, sum } from '../../../engine/lists.ts';
import type { Lens } from '../../../engine/narrator.ts';
import { neighboursOf, type Territory } from '../rules/board.ts';
import { changesOf, type Event } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { news } from './markers.ts';

/** With more territories, a phone cannot show every name and figure. */
const MOST_IN_DETAIL = 30;
const MOST_CLOSE_UPS = 3;
const WEIGHTS: Partial<Record<Event['type'], number>> = { advanced: 8, infiltrated: 5, roll: 3, losses: 3 };
/** Once there is a close-up, a few regiments placed elsewhere are not worth another. */
const LEAST_WEIGHT = 3;

export function isBig({ board }: View): boolean {
  return board.territories.length > MOST_IN_DETAIL;
}

/** The centres of the close-ups, each of which shows its neighbours too. The busiest first. */
export function hotspotsOf(view: View, events: readonly Event[]): Territory[] {
  const unseen = new Map<Territory, number>();
  for (const event of news({ view, events })) {
    for (const { territory, by } of changesOf(event)) {
      const weight = WEIGHTS[event.type] ?? Math.min(LEAST_WEIGHT, Math.abs(by)) / 2;
      unseen.set(territory, (unseen.get(territory) ?? 0) + weight);
    }
  }
  const sights = new Map([...unseen.keys()].map((id) => [id, [id, ...neighboursOf(view.board, id)]]));
  const shown = (centre: Territory): number => sum((sights.get(centre) ?? []).map((id) => unseen.get(id) ?? 0));
  const centres: Territory[] = [];
  while (centres.length < MOST_CLOSE_UPS) {
    const [centre] = best(best([...unseen.keys()], shown), (id) => unseen.get(id) ?? 0);
    if (centre === undefined || (centres.length > 0 && shown(centre) < LEAST_WEIGHT)) break;
    centres.push(centre);
    for (const id of sights.get(centre) ?? []) unseen.delete(id);
  }
  return centres;
}

export function lensesOf(view: View, events: readonly Event[]): Lens[] {
  if (!isBig(view)) return [{}];
  // To set up, players need every name.
  if (view.round === 0) return [{ whole: true }];
  const centres = hotspotsOf(view, events);
  const closeUps = centres.length === 0 && view.capital !== null ? [view.capital] : centres;
  return [{}, ...closeUps.map((zoom) => ({ zoom }))];
}
