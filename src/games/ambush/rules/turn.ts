// Rounds, the start of a turn, reinforcements and the end (AM-10, AM-17 to AM-20).
import type { Seat } from '../../../engine/decision.ts';
import { best, upTo } from '../../../engine/lists.ts';
import { endOf } from '../../../tabletop/path.ts';
import { ahead, bearing, nearest } from '../../../tabletop/point.ts';
import { EDGES, middle } from '../../../tabletop/spots.ts';
import { approach } from '../../../tabletop/walk.ts';
import { aftermath } from './aftermath.ts';
import { comeIn } from './deployment.ts';
import { checkStanding, footingFor, wallsFor } from './ground.ts';
import { flee, isFrenzied, mustTestRout, rout, testNerve, testRout } from './nerve.ts';
import { lookAround, menacesTo, paceOf } from './pace.ts';
import { spotter } from './shooting.ts';
import {
  bandOf,
  countOf,
  fielded,
  foesOf,
  has,
  is,
  isAttacker,
  isEngaged,
  isOnTable,
  isSteady,
  type Model,
  mark,
  PASSING,
  type Play,
  type Rules,
  seatOf,
  type Table,
  unmark,
} from './state.ts';

function conclude(play: Play, attackersWin: boolean, reason: string): void {
  const { table } = play;
  if (table.outcome) return;
  const winners = upTo(table.seats).filter((seat) => isAttacker(table, seat) === attackersWin);
  play.end(winners, reason);
  aftermath(play, winners);
}

function judge(play: Play): void {
  const ambushed = seatOf(play.table, 'ambushed');
  const slain = countOf(play.table, ambushed, 'out') * 2 > countOf(play.table, ambushed);
  conclude(play, slain, slain ? 'massacre' : 'survival');
}

export function concede(play: Play, seat: Seat): void {
  if (bandOf(play.table, seat).role === 'ambushed') conclude(play, true, 'concession');
  else rout(play, seat);
}

export function review(play: Play): void {
  const { table } = play;
  if (table.outcome) return;
  const remains = (seat: Seat): boolean =>
    table.models.some((model) => model.seat === seat && (isOnTable(model) || model.state === 'waiting'));
  const ambushed = seatOf(table, 'ambushed');
  table.playing = table.playing.filter((seat) => seat === ambushed || remains(seat));
  for (const model of fielded(table)) {
    const foe = is(model, 'hidden') && spotter(table, model);
    if (!foe) continue;
    unmark(model, 'hidden');
    play.announce('spotted', { piece: model.tag, other: foe.tag });
  }
  if (!table.playing.some((seat) => isAttacker(table, seat))) conclude(play, false, 'repulse');
  else if (!remains(ambushed)) judge(play);
}

export const round: Rules = {
  rule: 9,
  close(play) {
    const { table } = play;
    if (table.round >= table.turnLimit) {
      judge(play);
      return;
    }
    table.round += 1;
    play.announce('round', { round: table.round });
    table.agenda.push(...table.order.map((seat) => ({ name: 'dawn' as const, seats: [], facts: { seat } })), {
      name: 'round',
      seats: [],
    });
  },
};

function callReinforcements(play: Play): void {
  const { table, dice } = play;
  const needs = [5, 3][table.round - 1] ?? 1;
  const roll = needs > 1 ? dice.roll(6) : 6;
  if (needs > 1) play.announce('reinforcements', { roll, needs, passed: Number(roll >= needs) });
  if (roll < needs) return;
  const way = dice.roll(6);
  const edge = EDGES[way - 2];
  const attackers = table.playing.filter((seat) => isAttacker(table, seat));
  const [strongest = 0] = best(
    attackers,
    (seat) => bandOf(table, seat).rating + Number(bandOf(table, seat).role === 'main'),
  );
  const ally = table.playing.find((seat) => bandOf(table, seat).role === 'ally') ?? seatOf(table, 'ambushed');
  play.announce('way-in', { roll: way });
  if (edge) comeIn(play, edge);
  else play.interrupt({ name: 'entry', seats: [way === 1 ? strongest : ally] });
}

function recover(play: Play, model: Model): void {
  const { table } = play;
  const menaces = menacesTo(table, model);
  unmark(model, ...PASSING);
  model.move = null;
  // In the first round, the trails are the scatter.
  if (table.round > 1) model.trail = [];
  if (bandOf(table, model.seat).arrival === table.round) mark(model, 'arrived');
  lookAround(table, model);
  if (model.state !== 'standing') {
    model.state = model.state === 'down' ? 'standing' : 'down';
    if (model.state === 'standing') mark(model, 'stood');
    play.announce('recovers', { piece: model.tag, state: model.state });
  } else if (is(model, 'fleeing')) {
    const friends = fielded(table).filter(
      (other) => other !== model && isSteady(other) && isAttacker(table, other.seat) === isAttacker(table, model.seat),
    );
    const closest = nearest(model, [...friends, ...menaces]);
    if ((closest && menaces.includes(closest)) || !testNerve(play, model, 'rally')) return;
    model.marks = [...model.marks.filter((each) => each !== 'fleeing'), 'rallied'];
    play.announce('rallied', { piece: model.tag });
  }
  if (
    isSteady(model) &&
    has(table, model, 'stupidity') &&
    !isFrenzied(table, model) &&
    !testNerve(play, model, 'stupidity')
  )
    mark(model, 'stupid');
}

/** The rout test and recovery; then the turn's phases go on the agenda. */
export const dawn: Rules = {
  rule: 13,
  close(play, { facts }) {
    const { table } = play;
    const seat = Number(facts?.seat);
    if (table.playing.includes(seat) && mustTestRout(table, seat)) testRout(play, seat);
    if (!table.playing.includes(seat)) return;
    for (const model of fielded(table, seat)) recover(play, model);
    const asked = (name: Table['agenda'][number]['name']): Table['agenda'][number] => ({ name, seats: [seat] });
    play.interrupt(
      asked('charges'),
      { name: 'charging', seats: [], facts: { seat, frenzied: 1 } },
      { name: 'compulsory', seats: [], facts: { seat } },
      asked('movement'),
      asked('shooting'),
      { name: 'melee', seats: [], facts: { seat } },
    );
    if (bandOf(table, seat).role === 'ambushed' && countOf(table, seat, 'waiting') > 0) callReinforcements(play);
  },
};

/** Models have no facing here, so ahead is towards the nearest enemy. */
function shamble(play: Play, model: Model): void {
  const { table } = play;
  const pace = play.dice.roll(6) <= 3 ? paceOf(table, model) / 2 : 0;
  const goal = ahead(model.at, bearing(model.at, nearest(model, foesOf(table, model.seat))?.at ?? middle(table)), pace);
  const { path } = approach(
    model,
    goal,
    pace,
    footingFor(table, model, pace),
    wallsFor(table, model),
    (at) => !checkStanding(table, model, at, model.level),
  );
  Object.assign(model, { at: endOf(path), trail: path, move: pace > 0 ? 'walked' : 'stayed' });
}

export const compulsory: Rules = {
  rule: 17,
  close(play, { facts }) {
    for (const model of fielded(play.table, Number(facts?.seat))) {
      if (is(model, 'fleeing') && model.move === null) flee(play, model);
      else if (is(model, 'stupid') && !isEngaged(play.table, model)) shamble(play, model);
    }
  },
};
