// The set-up (AM-6 to AM-9), and the reinforcements' way in (AM-11, AM-12).
import { action, type Offer, offer, oneOf, type Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { distinct, nudgesFor, openField, type Proposal, proposeSpot, readSpot } from '../../../tabletop/offers.ts';
import { disc, firstContact, type Outline, overhang, spanOn } from '../../../tabletop/outline.ts';
import { ahead, centreOf, leastGap, type Point, snapped, within } from '../../../tabletop/point.ts';
import { besideEdge, EDGES, type Edge, middle, nearestSpot, outward, strip, toEdge } from '../../../tabletop/spots.ts';
import { finish, placeOf, refuse, tagsOf } from '../../../tabletop/table.ts';
import { checkStanding, housesOf, levelAt, roofAt } from './ground.ts';
import { rout } from './nerve.ts';
import { lookAround } from './pace.ts';
import {
  bandOf,
  fault,
  fielded,
  isAttacker,
  isLevelWith,
  type Model,
  mark,
  type Play,
  type Rules,
  seatOf,
  type Table,
  tagged,
  warriorOf,
} from './state.ts';

function heroes(table: Table, seat: Seat): Model[] {
  return table.models.filter((model) => model.seat === seat && warriorOf(table, model).rank !== 'henchmen');
}

export const runner: Rules = {
  rule: 6,
  ask({ table }, seat) {
    const spare = tagsOf(heroes(table, seat)).reverse();
    return {
      offers: [offer('runner', oneOf('from', [...spare, 'nobody']))],
      fallback: action('runner', { from: spare[0] ?? 'nobody' }),
    };
  },
  verbs: {
    runner(play, seat, { from }, step) {
      const { table } = play;
      if (from === 'nobody') {
        play.announce('no-runner', { seat });
        rout(play, seatOf(table, 'ally'));
      } else {
        const model = heroes(table, seat).find(({ tag }) => tag === from) ?? refuse(fault(6, 'not-a-hero'));
        mark(model, 'arrived');
        play.announce('runner', { piece: model.tag });
      }
      finish(step, seat);
    },
  },
};

function chooseEdge(
  rule: number,
  open: (table: Table) => Edge[],
  take: (play: Play, seat: Seat, edge: Edge) => void,
): Rules {
  return {
    rule,
    ask: ({ table }) => ({
      offers: [offer('edge', oneOf('answer', open(table)))],
      fallback: action('edge', { answer: open(table)[0] ?? 'north' }),
    }),
    verbs: {
      edge(play, seat, { answer }, step) {
        take(play, seat, open(play.table).find((each) => each === answer) ?? refuse(fault(rule, 'edge-taken')));
        finish(step, seat);
      },
    },
  };
}

function nearestFirst(table: Table, edges: readonly Edge[]): Edge[] {
  const centre = centreOf(fielded(table, seatOf(table, 'ambushed')).map(({ at }) => at));
  return edges.toSorted((a, b) => toEdge(table, centre, a) - toEdge(table, centre, b));
}

export const edge = chooseEdge(
  7,
  (table) =>
    nearestFirst(
      table,
      EDGES.filter((each) => !table.bands.some((band) => band.edge === each)),
    ),
  (play, seat, taken) => {
    bandOf(play.table, seat).edge = taken;
    play.announce('edge', { seat, word: taken });
  },
);

export function comeIn(play: Play, by: Edge): void {
  const { table } = play;
  const [ambushed, ally] = [seatOf(table, 'ambushed'), seatOf(table, 'ally')];
  // If the ally has conceded, the runner comes back alone.
  const seats = [ambushed, ally].filter((seat) => table.playing.includes(seat));
  for (const seat of seats) bandOf(table, seat).edge = by;
  if (seats.includes(ally)) bandOf(table, ally).arrival = table.round;
  play.announce('reinforced', { seat: seats.at(-1) ?? ambushed, word: by });
  table.agenda.splice(
    Number(table.agenda[0]?.name === 'entry'),
    0,
    ...seats.map((seat) => ({ name: 'deploy' as const, seats: [seat] })),
  );
}

export const entry: Rules = {
  ...chooseEdge(
    11,
    (table) => nearestFirst(table, EDGES),
    (play, _seat, taken) => comeIn(play, taken),
  ),
  reaction: true,
};

export function zoneOf(table: Table, seat: Seat, model?: Model): Outline {
  const { edge: side } = bandOf(table, seat);
  if (!side) return disc({ at: middle(table), radius: 9 });
  return strip(table, side, isAttacker(table, seat) ? 6 : 2 * (model?.radius ?? 0.5) + 0.05);
}

export function checkDeployment(table: Table, model: Model, at: Point): Refusal | undefined {
  const by = overhang({ at, radius: model.radius }, zoneOf(table, model.seat, model));
  const rule = table.round > 0 ? 12 : isAttacker(table, model.seat) ? 7 : 6;
  return within(by, 0) ? checkStanding(table, model, at, levelAt(table, at)) : fault(rule, 'outside-zone', { by });
}

export function undeployed(table: Table, seat: Seat): Model[] {
  return table.models.filter(
    (model) =>
      model.seat === seat && model.state === 'waiting' && (table.round > 0 || !model.marks.includes('arrived')),
  );
}

/** On the ground, and with elbow room if that can be had. */
function placeNear(table: Table, model: Model, shift: number): Point | undefined {
  const { edge: side } = bandOf(table, model.seat);
  const inset = isAttacker(table, model.seat) ? 6 - model.radius : model.radius;
  const centre = side ? besideEdge(table, middle(table), side, inset) : middle(table);
  const isLegal = (at: Point): boolean => levelAt(table, at) === 0 && !checkDeployment(table, model, at);
  const isRoomy = (at: Point): boolean => leastGap({ at, radius: model.radius }, fielded(table)) > 0.7 && isLegal(at);
  const along = (step: number): Point =>
    snapped(ahead(centre, outward(side ?? 'north') + 90, shift + Math.ceil(step / 2) * 0.6 * (step % 2 ? 1 : -1)));
  const line = side ? Array.from({ length: 130 }, (_, step) => along(step)) : [];
  return (
    line.slice(0, 50).find(isRoomy) ??
    line.find(isLegal) ??
    nearestSpot(along(0), 9, 0.9, isRoomy) ??
    nearestSpot(centre, 30, 0.5, isLegal)
  );
}

export function deploymentProposals(table: Table, model: Model): Proposal[] {
  const reach = bandOf(table, model.seat).edge ? 12 : 6;
  return distinct(
    [0, -reach, reach].map((shift) => proposeSpot(shift === 0 ? 'centre' : 'flank', placeNear(table, model, shift))),
    1,
  );
}

function put(play: Play, model: Model, at: Point): void {
  Object.assign(model, { state: 'standing', at, level: levelAt(play.table, at) });
  if (play.table.round > 0) {
    mark(model, 'arrived');
    lookAround(play.table, model);
  }
  play.announce('deployed', { piece: model.tag, ...placeOf(model) });
}

export const deploy: Rules = {
  rule: 6,
  idle: (table, seat) => undeployed(table, seat).length === 0,
  ask({ table }, seat) {
    const place: Offer = {
      verb: 'deploy',
      fields: [
        oneOf('from', tagsOf(undeployed(table, seat))),
        openField('to', ({ from }) => deploymentProposals(table, tagged(table, from) as Model)),
      ],
      preview: (args) => nudgesFor(table, middle(table), args),
    };
    return { offers: [place, offer('done')], fallback: action('done'), stint: `${table.round}:deployment` };
  },
  verbs: {
    deploy(play, seat, { from, to }) {
      const { table } = play;
      const model = undeployed(table, seat).find(({ tag }) => tag === from) ?? refuse(fault(6, 'not-waiting'));
      put(
        play,
        model,
        readSpot(table, to, middle(table), fault(6, 'unreadable'), (at) => checkDeployment(table, model, at)),
      );
    },
    done(play, seat) {
      for (const model of undeployed(play.table, seat)) {
        const at = placeNear(play.table, model, 0);
        if (at) put(play, model, at);
        else model.state = 'gone';
      }
    },
  },
};

/** AM-8: a house, a wall, a model or the edge of its roof stops it. */
function scatterModel(play: Play, model: Model): void {
  const { table, dice } = play;
  const [heading, length, start] = [dice.roll(360), dice.roll(6), model.at];
  const [end, roof] = [ahead(start, heading, length), roofAt(table, start)];
  const solids = roof
    ? []
    : [...housesOf(table), ...table.terrain.filter(({ kind }) => kind === 'wall')].map(({ outline }) => outline);
  const others = fielded(table)
    .filter((other) => other !== model && isLevelWith(model, other))
    .map(disc);
  const stops = [...solids, ...others].map((outline) => firstContact(start, end, model.radius, outline) ?? length);
  const run = Math.min(length, ...stops, roof ? (spanOn(start, end, 0, roof.outline)?.[1] ?? 0) - 0.05 : length);
  const at = snapped(ahead(start, heading, Math.max(0, run - (run < length ? 0.02 : 0))));
  if (!checkStanding(table, model, at, model.level)) Object.assign(model, { at, trail: [start, at] });
  play.announce('scattered', {
    piece: model.tag,
    heading,
    roll: length,
    length: Math.round(Math.max(0, run) * 10) / 10,
  });
}

export const scatter: Rules = {
  rule: 8,
  close(play) {
    const { table, dice } = play;
    const ambushed = seatOf(table, 'ambushed');
    for (const model of fielded(table, ambushed)) scatterModel(play, model);
    play.announce('scatter', { seat: ambushed });
    const attackers = table.playing.filter((seat) => isAttacker(table, seat));
    let leading = attackers;
    while (leading.length > 1) leading = best(leading, () => dice.roll(6));
    const turnOf = (seat: Seat): number => outward(bandOf(table, seat).edge ?? 'north');
    const after = (seat: Seat): number => (turnOf(seat) - turnOf(leading[0] ?? seat) + 360) % 360;
    table.order = [...attackers.sort((a, b) => after(a) - after(b)), ambushed, seatOf(table, 'ally')].filter(
      (seat) => seat >= 0,
    );
    play.announce('order', { players: table.order.join('+') });
  },
};
