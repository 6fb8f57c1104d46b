// Each player's regiments in each territory, and what the last turn did to them.
import type { Seat } from '../../../engine/decision.ts';
import { upTo } from '../../../engine/lists.ts';
import type { Scene } from '../../../engine/narrator.ts';
import type { Route, Trace } from '../orders/trace.ts';
import type { Territory } from '../rules/board.ts';
import { changesOf, type Event } from '../rules/events.ts';
import { regimentsOf } from '../rules/position.ts';
import type { View } from '../rules/view.ts';

export interface Marker {
  readonly seat: Seat;
  readonly count: number;
  readonly change: number;
}

/** During the set-up everything is new, and tagging it all would say nothing. A plan is shown on its own. */
export function news({ view, events, lens }: Pick<Scene<View, Event>, 'view' | 'events' | 'lens'>): readonly Event[] {
  if (view.round === 0 || lens?.planned) return [];
  return view.turnNumber > 1 ? events : events.slice(events.findIndex(({ type }) => type === 'turn') + 1);
}

export function plannedIn({ lens }: Scene<View, Event>): Trace[] {
  return (lens?.planned ?? []).filter((trace) => trace !== null) as Trace[];
}

/** Attacks, inside a territory too, and transfers: those of the plan, or else of the last turn. */
export function routesOf(scene: Scene<View, Event>): Route[] {
  const played = news(scene).flatMap((event): Route[] => {
    if (event.type !== 'roll' && event.type !== 'advanced' && event.type !== 'moved') return [];
    return [{ kind: event.type === 'moved' ? 'move' : 'attack', seat: event.seat, from: event.from, to: event.to }];
  });
  const routes = [...played, ...plannedIn(scene).filter((trace) => trace.kind !== 'place')];
  return [...new Map(routes.map((route) => [`${route.kind} ${route.from} ${route.to}`, route])).values()];
}

export function markersOf(scene: Scene<View, Event>, territories: readonly Territory[]): Map<Territory, Marker[]> {
  const changes = new Map<string, number>();
  for (const { territory, seat, by } of news(scene).flatMap(changesOf)) {
    changes.set(`${seat} ${territory}`, (changes.get(`${seat} ${territory}`) ?? 0) + by);
  }
  const totals = new Map<string, number>();
  for (const trace of plannedIn(scene)) {
    if (trace.kind !== 'place') continue;
    const key = `${trace.seat} ${trace.to}`;
    changes.set(key, (changes.get(key) ?? 0) + trace.count);
    totals.set(key, trace.total);
  }
  const markersIn = (territory: Territory): Marker[] =>
    upTo(scene.view.seats)
      .map((seat) => ({
        seat,
        count: totals.get(`${seat} ${territory}`) ?? regimentsOf(scene.view, seat, territory),
        change: changes.get(`${seat} ${territory}`) ?? 0,
      }))
      .filter(({ count, change }) => count > 0 || change < 0)
      .sort((a, b) => b.count - a.count);
  return new Map(territories.map((territory) => [territory, markersIn(territory)]));
}
