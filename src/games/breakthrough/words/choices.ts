// The labels of choices, with what helps to choose: a cost, a stock, the odds.

import type { Value } from '../../../engine/decision.ts';
import { best, upTo } from '../../../engine/lists.ts';
import type { Label, Slot } from '../../../engine/narrator.ts';
import { LIMITS } from '../../../files/limits.ts';
import { readingOf } from '../../../tabletop/effects/words/reading.ts';
import { numbersOf } from '../../../tabletop/pieces.ts';
import { bearing, distance, type Point } from '../../../tabletop/point.ts';
import { EDGES } from '../../../tabletop/spots.ts';
import { FAVOURITE } from '../../../tabletop/words/script.ts';
import type { Term } from '../../../text/names.ts';
import { openGuns, openTargets } from '../orders/aims.ts';
import { gunChoice } from '../orders/volley.ts';
import { worthOf } from '../orders/worth.ts';
import { bookOf } from '../rules/book.ts';
import { meleeChoices } from '../rules/fight.ts';
import { psykerOf } from '../rules/powers.ts';
import {
  centre,
  fullWounds,
  is,
  isEngaged,
  kindOf,
  sheetOf,
  tagged,
  type Unit,
  WORKS,
  woundsLeft,
} from '../rules/state.ts';
import { offeredUnit } from '../rules/tags.ts';
import { stockOf } from '../rules/works.ts';
import { conditionOf, powerText } from './cards.ts';
import { phrases, type Speaker } from './phrases.ts';

/** What a unit is while it waits, and afterwards only what has befallen it. */
function unitHint(speaker: Speaker, unit: Unit): string | undefined {
  const { table } = speaker.view;
  const sheet = sheetOf(table, unit);
  const kind = (['character', 'vehicle'] as const).find((keyword) => is(table, unit, keyword)) ?? sheet.keywords[0];
  if (kind && (unit.status === 'reserve' || unit.status === 'destroyed'))
    return speaker.say('recruit', { kind: speaker.word(kind), points: sheet.points, capacity: sheet.capacity });
  const untouched = unit.status === 'table' && woundsLeft(unit) === fullWounds(sheet) && !isEngaged(table, unit);
  return untouched ? undefined : conditionOf(speaker, unit);
}

function targetLabel(speaker: Speaker, unit: Unit, target: Unit): Label | undefined {
  const { table } = speaker.view;
  const options = openTargets(table, unit);
  if (!options.some((each) => each.target === target)) return undefined;
  const [richest] = options.length > 1 ? best(options, (each) => worthOf(table, each.damage, each.target)) : [];
  return { label: speaker.piece(target.tag), hint: richest?.target === target ? FAVOURITE : undefined };
}

function gunLabel(speaker: Speaker, unit: Unit, target: Unit, gun: Value): Label | undefined {
  const { table } = speaker.view;
  const shots = openGuns(table, unit, target).get(gun) ?? [];
  const [first] = shots;
  return first && { label: `${shots.length} × ${speaker.word(first.weapon.name)}` };
}

/** Which way a place lies from a unit's middle. */
function sideOfUnit(speaker: Speaker, unit: Unit, at: Point): string {
  const middle = centre(unit);
  const side = EDGES[Math.round(bearing(middle, at) / 90) % 4] ?? 'north';
  return speaker.say('beside', { length: speaker.length(distance(middle, at)), side });
}

function modelLabel(speaker: Speaker, unit: Unit, number: number): Label | undefined {
  const model = unit.models[number - 1];
  if (!model) return undefined;
  const { name } = kindOf(speaker.view.table, unit, model);
  return { label: `${number}. ${speaker.name(name)}`, hint: sideOfUnit(speaker, unit, model.at) };
}

/** For the questions that are about one unit, and name its models, its weapons or the works beside it. */
function inHandLabel(speaker: Speaker, { field }: Slot, value: Value): Label | undefined {
  const { table } = speaker.view;
  const [task] = table.agenda;
  if ((task?.name === 'victim' || task?.name === 'losses') && field === 'answer')
    return modelLabel(speaker, offeredUnit(table, task.facts.piece), Number(value));
  if (task?.name === 'strike' && field === 'with') {
    const name = meleeChoices(table, offeredUnit(table, task.facts.piece)).get(value);
    return { label: name ? speaker.word(name) : speaker.say('best-weapons') };
  }
  const work = table.works.find(({ id }) => `work-${id}` === value);
  if (task?.name !== 'dismantling' || !work) return undefined;
  const unit = offeredUnit(table, task.facts.piece);
  const owner = speaker.say('owner', { own: work.seat === unit.seat });
  return { label: `${speaker.word(work.kind)}, ${sideOfUnit(speaker, unit, work.at)}`, hint: owner };
}

function powerLabel(speaker: Speaker, { given }: Slot, value: Value): Label | undefined {
  const unit = tagged(speaker.view.table, given.from);
  const power = unit && psykerOf(speaker.view.table, unit)?.powers[Number(value)];
  return power && { label: speaker.word(power.name), hint: powerText(speaker, power) };
}

function useLabel(speaker: Speaker, { given }: Slot, value: Value): Label | undefined {
  const unit = tagged(speaker.view.table, given.from);
  const usable = unit && bookOf(sheetOf(speaker.view.table, unit)).usables[Number(value)];
  return usable && { label: speaker.word(usable.name), hint: readingOf(usable.effects, speaker.voice) };
}

/** What autocomplete sends for a weapon. */
export function choiceTerms(): Term<Value>[] {
  const weapons = upTo(LIMITS.modelWeapons).flatMap((index) => [gunChoice(index), `weapon-${index + 1}`]);
  return weapons.map((value) => ({ value, names: [] }));
}

function attackLabel(speaker: Speaker, { verb, field, given }: Slot, value: Value): Label | undefined {
  const { table } = speaker.view;
  const unit = tagged(table, given.from);
  const target = tagged(table, field === 'to' ? value : given.to);
  if (target?.status !== 'table') return undefined;
  if (!unit) return undefined;
  if (verb !== 'fire' && verb !== 'split') return undefined;
  return field === 'with' ? gunLabel(speaker, unit, target, value) : targetLabel(speaker, unit, target);
}

export function choiceLabel(speaker: Speaker, slot: Slot, value: Value): Label | undefined {
  const { verb, field, given } = slot;
  const { say, view } = speaker;
  const { table, viewer } = view;
  if (viewer === 'spectator') return undefined;
  const inHand = inHandLabel(speaker, slot, value);
  if (inHand) return inHand;
  if (verb === 'cast' && field === 'name') return powerLabel(speaker, slot, value);
  if (verb === 'use' && field === 'name') return useLabel(speaker, slot, value);
  if (field === 'count') return { label: String(value) };
  if (field === 'from') {
    const picked = tagged(table, value);
    return picked && { label: speaker.piece(value), hint: unitHint(speaker, picked) };
  }
  const effect = `effect.${value}`;
  if (verb === 'stratagem' && phrases.has(effect))
    return { label: speaker.word(value), hint: say(effect, { attacking: viewer === table.attacker }) };
  const builder = tagged(table, given.from);
  const kind = WORKS.find((each) => each === value);
  if (verb === 'build' && kind && builder) {
    const hint = say('stock', { use: say(`use.${kind}`), count: stockOf(table, builder, kind) });
    return { label: speaker.word(kind), hint };
  }
  if (verb === 'fortify')
    return { label: speaker.piece(value), hint: say('fortify', { again: tagged(table, value)?.fortified === true }) };
  if (verb === 'charge' && String(value).includes('+')) return { label: speaker.list(numbersOf(value).map(String)) };
  if (field === 'with' && value === 'all') return { label: say('all-weapons') };
  if (verb === 'group' && value === 'rush') return { label: speaker.word(value), hint: say('rush') };
  return attackLabel(speaker, slot, value);
}
