// Rules that act at a set moment: healing, harm to those nearby, and the slain who return (BR-39).

import { oneOf } from '../../../engine/decision.ts';
import { best, upTo } from '../../../engine/lists.ts';
import { type Active, activesOf, doing } from '../../../tabletop/effects/active.ts';
import { rollAmount } from '../../../tabletop/effects/amounts.ts';
import { fits } from '../../../tabletop/effects/keywords.ts';
import type { Moment, Phase } from '../../../tabletop/effects/terms.ts';
import { pickPiece, tagsOf } from '../../../tabletop/pieces.ts';
import type { Point } from '../../../tabletop/point.ts';
import type { TaskOf } from '../../../tabletop/spec.ts';
import { nearestSpot } from '../../../tabletop/spots.ts';
import { finish } from '../../../tabletop/tasks.ts';
import type { Weapon } from './army.ts';
import { bookOf, marksOf } from './book.ts';
import { crowdOf } from './crowd.ts';
import { heal, suffer, woundsLost } from './damage.ts';
import { effectsOn, type Held, isReached } from './gathering.ts';
import { footprintOf, joins, Surroundings } from './room.ts';
import { keywordsOf } from './scene.ts';
import { action, fault, offer, type Play, type Rules, type Spec } from './spec.ts';
import {
  centre,
  did,
  fielded,
  fullStrength,
  type Model,
  note,
  opponentsOf,
  sheetOf,
  type Table,
  type Unit,
} from './state.ts';
import { offeredUnit } from './tags.ts';
import { lapse } from './uses.ts';

type Dealt = Held<'heal' | 'harm'>;
type Trigger = TaskOf<Spec, 'trigger'>;

/** The moment that comes as each phase begins. */
const MOMENT_BEFORE: Partial<Record<Phase, Moment>> = {
  movement: 'turn-start',
  psychic: 'movement-end',
  fight: 'fight-start',
  morale: 'fight-end',
};

/** Without any, a turn needs no task between its phases. */
export function hasTimedRules({ sheets }: Table): boolean {
  const marksForAPhase = (weapon: Weapon): boolean =>
    marksOf(weapon).some(({ effect }) => effect.to?.lasts === 'phase');
  return sheets.some((sheet) => {
    const { usables, own, auras } = bookOf(sheet);
    const isTimed = usables.length > 0 || own.has('moment') || auras.has('moment');
    return isTimed || sheet.kinds.some(({ weapons }) => weapons.some(marksForAPhase));
  });
}

function dueAt(table: Table, unit: Unit, at: Moment): Dealt[] {
  const held = unit.status === 'table' ? effectsOn(table, unit, 'moment') : [];
  return [...doing(held, 'heal'), ...doing(held, 'harm')].filter(({ effect }) => effect.at === at);
}

/** A unit is tended by others once in a turn. */
function recipientsOf(table: Table, unit: Unit, { carrier, effect: { does, to = { who: 'unit' } } }: Dealt): Unit[] {
  const needsIt = (other: Unit): boolean =>
    does === 'harm' || (woundsLost(table, other) > 0 && !(to.who === 'friends' && did(other, 'tended')));
  return table.units.filter(
    (other) => other.status === 'table' && isReached(table, unit, carrier, to, other) && needsIt(other),
  );
}

export function setOff(play: Play, units: readonly Unit[], at: Moment): void {
  const tasks = units.flatMap((unit) => {
    const names = new Set(dueAt(play.table, unit, at).map(({ rule }) => rule));
    return [...names].map((word) => ({
      name: 'trigger' as const,
      seats: [unit.seat],
      facts: { piece: unit.tag, word, at },
    }));
  });
  play.interrupt(...tasks);
}

/** What a weapon does for each model that it has slain. */
export function setOffKills(play: Play, unit: Unit, { rules }: Weapon, victim: Unit, slain: number): void {
  const counts = ({ effect }: Active): boolean =>
    'at' in effect && effect.at === 'kill' && fits(effect.slain, keywordsOf(play.table, victim));
  for (const { rule: word } of activesOf(rules ?? []).filter(counts))
    for (const _ of upTo(slain))
      play.interrupt({ name: 'trigger', seats: [unit.seat], facts: { piece: unit.tag, word, at: 'kill' } });
}

function dealtBy(table: Table, { facts: { piece, word, at } }: Trigger): Dealt[] {
  return dueAt(table, offeredUnit(table, piece), at).filter(({ rule }) => rule === word);
}

/** The units among which its player picks one. */
function candidates(table: Table, task: Trigger): Unit[] {
  const picking = dealtBy(table, task).find(({ effect }) => effect.to?.one);
  return picking ? recipientsOf(table, offeredUnit(table, task.facts.piece), picking) : [];
}

function deal(play: Play, unit: Unit, { rule: word, effect }: Dealt, target: Unit): void {
  const { table, dice } = play;
  const roll = effect.needs ? dice.roll(6) : 0;
  const passed = roll >= (effect.needs ?? 0);
  play.announce('used', {
    piece: unit.tag,
    word,
    target: target.tag,
    aimed: Number(target !== unit),
    roll,
    passed: Number(passed),
  });
  if (effect.to?.who === 'friends') note(target, 'tended');
  if (!passed) return;
  const count = rollAmount(dice, { amount: effect.amount });
  if (effect.does === 'harm') suffer(play, target, 'wounds', count, centre(unit));
  else play.announce('healed', { piece: target.tag, count: heal(table, target, count) });
}

/** One rule of one unit acts. */
export const trigger: Rules<'trigger'> = {
  rule: 39,
  reaction: true,
  idle: (table, _seat, task) => candidates(table, task).length < 2,
  ask({ table }, seat, task, heuristics) {
    const units = candidates(table, task);
    const to = heuristics.recipient(table, seat, units)?.tag ?? 0;
    return { offers: [offer('use', oneOf('to', tagsOf(units)))], fallback: action('use', { to }) };
  },
  verbs: {
    use({ table }, seat, { to }, task) {
      task.facts = { ...task.facts, target: pickPiece(candidates(table, task), to, fault(39, 'wrong-target')).tag };
      finish(task, seat);
    },
  },
  close(play, task) {
    const { table } = play;
    const unit = offeredUnit(table, task.facts.piece);
    const picked = task.facts.target ?? candidates(table, task)[0]?.tag;
    for (const dealt of dealtBy(table, task))
      for (const target of recipientsOf(table, unit, dealt))
        if (target.status === 'table' && unit.status === 'table' && (!dealt.effect.to?.one || target.tag === picked))
          deal(play, unit, dealt, target);
  },
};

function slainOf(table: Table, unit: Unit): Model[] {
  const rank = (models: readonly Model[], kind: number): number => models.filter((model) => model.kind === kind).length;
  const all = fullStrength(sheetOf(table, unit));
  return all.filter(({ kind }, index) => rank(all.slice(0, index), kind) >= rank(unit.models, kind));
}

/** In coherency, and in no combat that the unit is not in already. */
function placeFor(table: Table, unit: Unit, { radius }: Model): Point | undefined {
  const middle = centre(unit);
  const reach = footprintOf(unit) + 4;
  const surroundings = new Surroundings(table, unit, middle, reach + 3);
  const engaging = tagsOf(opponentsOf(table, unit));
  return nearestSpot(
    middle,
    reach,
    0.6,
    (at) => joins({ at, radius }, crowdOf(unit.models)) && !surroundings.check({ at, radius }, engaging),
  );
}

function revive(play: Play, unit: Unit): void {
  const { table, dice } = play;
  const [chance] = best(doing(effectsOn(table, unit, 'moment'), 'revive'), ({ effect }) => -effect.needs);
  const slain = chance ? slainOf(table, unit) : [];
  if (!chance || slain.length === 0) return;
  const before = unit.models.length;
  for (const model of slain.filter(() => dice.roll(6) >= chance.effect.needs)) {
    const at = placeFor(table, unit, model);
    if (at) unit.models = [...unit.models, { ...model, at }];
  }
  play.announce('revived', { piece: unit.tag, word: chance.rule, count: unit.models.length - before });
}

/** Between two phases. The fight phase is both players'. */
export const phase: Rules<'phase'> = {
  rule: 39,
  close(play, { facts }) {
    const { table } = play;
    const coming = facts.phase;
    const seats = coming === 'fight' || coming === 'morale' ? [table.active, 1 - table.active] : [table.active];
    const units = seats.flatMap((seat) => fielded(table, seat));
    lapse(table, 'phase');
    if (coming !== 'psychic' && coming !== 'morale') {
      lapse(table, coming);
      play.interrupt(...seats.map((seat) => ({ name: 'uses' as const, seats: [seat], facts: { phase: coming } })));
    }
    if (coming === 'movement') for (const unit of units) revive(play, unit);
    const moment = MOMENT_BEFORE[coming];
    if (moment) setOff(play, units, moment);
  },
};
