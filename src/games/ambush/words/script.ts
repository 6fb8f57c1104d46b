// The ambush's own part of the narration.

import type { Args, Seat, Value } from '../../../engine/decision.ts';
import type { Label, Slot } from '../../../engine/narrator.ts';
import type { Base } from '../../../tabletop/point.ts';
import { type Figure, sightOf } from '../../../tabletop/sight.ts';
import { EDGES } from '../../../tabletop/spots.ts';
import type { TableScript } from '../../../tabletop/words/script.ts';
import { victories } from '../coach/victories.ts';
import { drill } from '../orders/drill.ts';
import { planner } from '../orders/previews.ts';
import { chargePath, chargeTargets } from '../rules/charge-paths.ts';
import { lossesToWin } from '../rules/ending.ts';
import { levelAt } from '../rules/ground.ts';
import { groupsOf } from '../rules/groups.ts';
import { hand } from '../rules/hand.ts';
import { spellId } from '../rules/magic.ts';
import { movers } from '../rules/pace.ts';
import { PLACING, type Spec } from '../rules/spec.ts';
import { bandOf, countOf, type Model, modelOf, seatOf, tagged, warriorOf } from '../rules/state.ts';
import { ORDINARY } from '../rules/traits.ts';
import { aftermathChoice, aftermathFacts, aftermathOptions } from './aftermath.ts';
import { bandName, tally } from './bands.ts';
import { digest } from './digest.ts';
import { endingFacts } from './ending.ts';
import { forecast } from './odds.ts';
import { type Key, phrases, type Speaker } from './phrases.ts';
import { recall } from './recall.ts';
import { card, condition, hintFor, spellHint } from './warriors.ts';

function groupName({ view: { table, viewer } }: Speaker, value: Value): string | undefined {
  if (viewer === 'spectator') return undefined;
  const index = /^group-(\d+)$/.exec(String(value))?.[1];
  return bandOf(table, viewer).warband.warriors[Number(index)]?.name;
}

function actorLabel(speaker: Speaker, verb: string, model: Model): Label {
  const { table } = speaker.view;
  const label = speaker.piece(model.tag);
  if (verb !== 'charge') return { label, hint: hintFor(speaker, model) };
  const count = chargeTargets(table, model).filter((foe) => chargePath(table, model, foe)).length;
  return { label, hint: speaker.say('in-reach', { count }) };
}

/** A spell, a number of attacks, or what a hand holds. */
function meansLabel(speaker: Speaker, { verb, field, given }: Slot, value: Value): Label | undefined {
  const { table } = speaker.view;
  if (verb === 'strike' && field === 'count') return { label: speaker.say('attacks', { count: value }) };
  if (field === 'and') {
    const [first = '', second] = String(value)
      .split('+')
      .map((item) => speaker.word(item));
    return { label: second ? speaker.say('and-then', { first, second }) : first };
  }
  const caster = verb === 'cast' && field === 'name' ? tagged(table, given.from) : undefined;
  const spell = caster && warriorOf(table, caster).spells?.find((each) => spellId(table, caster, each) === value);
  return spell && { label: speaker.word(spell.name), hint: spellHint(speaker, spell) };
}

function choice(speaker: Speaker, slot: Slot, value: Value): Label | undefined {
  const { verb, field } = slot;
  const { viewer } = speaker.view;
  const own =
    meansLabel(speaker, slot, value) ??
    (viewer === 'spectator' ? undefined : aftermathChoice(speaker, viewer, slot, value));
  if (own) return own;
  const group = groupName(speaker, value);
  if (group) return { label: speaker.name(group) };
  if (verb === 'group' && EDGES.some((edge) => edge === value))
    return { label: speaker.say('run-for', { edge: value }) };
  const named = tagged(speaker.view.table, value);
  return named && field === 'from' ? actorLabel(speaker, verb, named) : undefined;
}

function facts(speaker: Speaker): Args {
  const { table, viewer } = speaker.view;
  const declared = table.charges.length;
  const lacking = Math.max(0, lossesToWin(table) - countOf(table, seatOf(table, 'ambushed'), 'out'));
  if (viewer === 'spectator') return { lacking, declared, waiting: 0, role: '' };
  const { role } = bandOf(table, viewer);
  return {
    lacking,
    declared,
    waiting: movers(table, viewer).length,
    role: role === 'ambushed' && table.round > 0 ? 'runner' : role,
    ...aftermathFacts(speaker, viewer),
  };
}

function standing({ say, voice, view: { table } }: Speaker, seat: Seat): string {
  const band = bandOf(table, seat);
  return say('standing', {
    ...tally(table, seat),
    band: voice.literal(bandName(band, say)),
    role: say(`value.${band.role}`),
    ambushed: band.role === 'ambushed',
  });
}

export const script: TableScript<Spec, Key> = {
  phrases,
  unit: 'in',
  planner,
  drill,
  forecast,
  victories,
  attacksInHand: { shooting: 'volley' },
  hand,
  placing: PLACING,
  details: [
    'moved',
    'deployed',
    'scattered',
    'agility',
    'shoots',
    'declared',
    'wields',
    'off-hand',
    'by-rule',
    'unshaken',
    'avoids',
    'parry',
    'to-wound',
    'critical',
    'save',
    'injury',
    'steady',
    'recovers',
    'way-in',
  ],
  digest,
  ending: ({ view }) => endingFacts(view.table),
  facts,
  recall,
  choice,
  standing,
  terms(speaker) {
    const { table, viewer } = speaker.view;
    if (viewer === 'spectator') return [];
    const groups = groupsOf(table, viewer).map((value) => ({
      value,
      names: speaker.spellings(groupName(speaker, value) ?? value),
    }));
    const options = aftermathOptions(speaker, viewer).map(({ verb, value }) => ({
      value,
      names: [choice(speaker, { verb, field: 'name', given: {} }, value)?.label ?? value],
    }));
    return [...groups, ...options.filter(({ value }) => !phrases.has(`value.${value}`))];
  },
  status: (speaker, { tag }) => condition(speaker, modelOf(speaker.view.table, tag)),
  card: (speaker, { tag }) => card(speaker, modelOf(speaker.view.table, tag)),
  sight({ table }, from, to) {
    const figure = (base: Base): Figure => ({ level: levelAt(table, base.at), stature: ORDINARY.stature, ...base });
    return sightOf(figure(from), figure(to), table.terrain);
  },
};
