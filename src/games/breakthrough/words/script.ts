// Breakthrough's part of the narration.

import type { Args, Seat } from '../../../engine/decision.ts';
import { sum } from '../../../engine/lists.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { basesOf } from '../../../tabletop/point.ts';
import type { TableScript } from '../../../tabletop/words/script.ts';
import { victories } from '../coach/victories.ts';
import { findsArrival } from '../orders/deployment.ts';
import { drill } from '../orders/drill.ts';
import { planner } from '../orders/previews.ts';
import { arrivals } from '../rules/arrivals.ts';
import { hand } from '../rules/hand.ts';
import { fleeing, leadershipOf } from '../rules/morale.ts';
import { movers } from '../rules/movement.ts';
import { sightBetween } from '../rules/sight.ts';
import type { Event, Spec } from '../rules/spec.ts';
import { fielded, foesOf, heldBy, isOneByOne, reservesOf, sideOf, type Table, type Unit } from '../rules/state.ts';
import { unspentPoints } from '../rules/stratagems.ts';
import { offeredUnit } from '../rules/tags.ts';
import { mayWork } from '../rules/works.ts';
import { cardOf, conditionOf } from './cards.ts';
import { choiceLabel, choiceTerms } from './choices.ts';
import { digest, withCounts } from './digest.ts';
import { forecast } from './odds.ts';
import { type Key, phrases, type Speaker } from './phrases.ts';
import { recall } from './recall.ts';
import { standingLine } from './standing.ts';

const AIMED = ['fire', 'artillery', 'charge', 'fight'];

function aimOf(table: Table, seat: Seat): 'majority' | 'pursue' | 'hold' {
  if (!isOneByOne(table)) return 'majority';
  return seat === table.attacker ? 'pursue' : 'hold';
}

/** What the question in hand needs beyond its own facts. */
function taskFacts({ view: { table } }: Speaker, seat: Seat): Args {
  const [task] = table.agenda;
  if (task?.name === 'bravery') {
    const unit = offeredUnit(table, task.facts.piece);
    return { losses: unit.losses, needs: leadershipOf(table, unit), worst: fleeing(table, unit, 6) };
  }
  if (task?.name === 'reroll') return { artillery: String(task.facts.piece === 0) };
  if (task?.name === 'aim' || task?.name === 'overcharge') return { pieces: task.facts.to };
  if (task?.name !== 'deploy' && task?.name !== 'deploy-posted') return { pieces: '', crowded: 0, barred: 0 };
  const crowded = arrivals(table, seat).filter((unit) => !findsArrival(table, unit));
  const isBarred =
    table.round === 0 && seat === table.attacker && reservesOf(table, seat).some((unit) => unit.logistics);
  return { pieces: tagsOf(crowded).join('+'), crowded: crowded.length, barred: Number(isBarred) };
}

function promptFacts(speaker: Speaker): Args {
  const { table, viewer, secret } = speaker.view;
  if (viewer === 'spectator') return {};
  const { points, places } = sideOf(table, viewer);
  const declared = secret ?? [];
  return {
    places: Math.min(places, reservesOf(table, viewer).length),
    aim: aimOf(table, viewer),
    points,
    declared: declared.map(({ name }) => `✓ ${speaker.word(name)}`).join(' '),
    next: table.objectives.length + 1,
    waiting: movers(table, viewer).length,
    unspent: unspentPoints(table, viewer, declared),
    attacking: String(viewer === table.attacker),
    named: table.units.filter(({ seat, logistics }) => seat === viewer && logistics).length,
    working: String(table.units.some((unit) => unit.seat === viewer && mayWork(table, unit))),
    ...taskFacts(speaker, viewer),
  };
}

function endingFacts({ view: { table } }: Speaker): Args {
  const { attacker, round } = table;
  return {
    round,
    attackerHolds: heldBy(table, attacker).length,
    defenderHolds: heldBy(table, 1 - attacker).length,
    taken: table.objectives.filter(({ taken }) => taken).length,
    models: sum(fielded(table, attacker).map(({ models }) => models.length)),
  };
}

/** Dice are stored a digit each, and would read as one large number. */
function spell(event: Event): Event {
  if (event.type !== 'dice') return withCounts(event);
  const spaced = (digits: string): string => [...digits].join(' ');
  return { ...event, rolls: spaced(event.rolls), wounds: spaced(event.wounds), saves: spaced(event.saves) };
}

/** Whom a name that several units share can mean. Of reserves that are alike, any will do. */
function candidates({ view: { table, viewer } }: Speaker, verb: string, field: string): number[] {
  if (viewer === 'spectator') return [];
  if (field === 'to') return AIMED.includes(verb) ? tagsOf(foesOf(table, viewer)) : [];
  if (verb !== 'deploy' && verb !== 'logistics') return tagsOf(fielded(table, viewer));
  const waiting =
    verb === 'deploy' ? arrivals(table, viewer) : reservesOf(table, viewer).filter((unit) => !unit.logistics);
  const areAlike = (a: Unit, b: Unit): boolean => a.sheet === b.sheet && a.logistics === b.logistics;
  return tagsOf(waiting.filter((unit) => unit === waiting.find((other) => areAlike(unit, other))));
}

export const script: TableScript<Spec, Key> = {
  phrases,
  planner,
  drill,
  forecast,
  victories,
  attacksInHand: { shooting: 'volley', overwatch: 'volley', strike: 'done' },
  hand,
  unit: 'in',
  placing: ['deploy', 'move', 'objective', 'disembark', 'build'],
  details: ['moved', 'dice', 'ruled', 'spared', 'steady', 'advances', 'ready', 'places'],
  digest,
  spell,
  choice: choiceLabel,
  terms: choiceTerms,
  candidates,
  facts: promptFacts,
  recall,
  ending: endingFacts,
  standing: standingLine,
  status: (speaker, { tag }) => conditionOf(speaker, offeredUnit(speaker.view.table, tag)),
  card: (speaker, { tag }) => cardOf(speaker, offeredUnit(speaker.view.table, tag)),
  sight({ table }, from, to) {
    const sights = basesOf(from).flatMap((one) => basesOf(to).map((other) => sightBetween(table, one, other)));
    return (['clear', 'partial'] as const).find((sight) => sights.includes(sight)) ?? 'none';
  },
};
