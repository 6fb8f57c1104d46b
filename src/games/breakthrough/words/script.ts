import type { Args, Value } from '../../../engine/decision.ts';
import { best, sum } from '../../../engine/lists.ts';
import type { Base } from '../../../tabletop/point.ts';
import { type Event, numbersOf, tagsOf } from '../../../tabletop/table.ts';
import type { Speaker } from '../../../tabletop/words/speaker.ts';
import { Phrasebook, type Say } from '../../../text/phrasebook.ts';
import type { Label, Slot } from '../../box.ts';
import type { Script } from '../../table-narrator.ts';
import { STATS } from '../files/figures.ts';
import { planner } from '../planner.ts';
import type { Weapon } from '../rules/army.ts';
import { chanceToReach } from '../rules/assault.ts';
import { hand } from '../rules/hand.ts';
import { mayWork, stockOf } from '../rules/logistics.ts';
import { movers } from '../rules/movement.ts';
import { heldBy } from '../rules/objectives.ts';
import { mountsOf } from '../rules/shooting.ts';
import {
  fielded,
  fullStrength,
  fullWounds,
  is,
  isEngaged,
  type Model,
  passengersOf,
  profileOf,
  sheetOf,
  sideOf,
  type Table,
  tagged,
  type Unit,
  type View,
  WORKS,
  woundsLeft,
} from '../rules/state.ts';
import { costOf } from '../rules/stratagems.ts';
import { expectedDamage, sightBetween, strikeAt, targetsOf, volleyAt, worthOf } from '../rules/volleys.ts';
import { digest } from './digest.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';

export const phrases = new Phrasebook<string>({ en, fr });

export function tally(table: Table, seat: number): Record<'objectives' | 'points' | 'fielded' | 'reserves', number> {
  const count = (...statuses: Unit['status'][]): number =>
    table.units.filter((unit) => unit.seat === seat && statuses.includes(unit.status) && !is(table, unit, 'building'))
      .length;
  return {
    objectives: heldBy(table, seat).length,
    points: sideOf(table, seat).points,
    fielded: count('table', 'embarked'),
    reserves: count('reserve'),
  };
}

export function armyName(table: Table, seat: number, say: Say<string>): string {
  const { army } = sideOf(table, seat);
  return phrases.has(`value.${army}`) ? say(`value.${army}`).replace(/ \(.*/, '') : army;
}

function choice(speaker: Speaker<View>, { verb, field, given }: Slot, value: Value): Label | undefined {
  const {
    say,
    view: { table, viewer },
  } = speaker;
  const [unit, target] = [tagged(table, given.from), tagged(table, field === 'to' ? value : given.to)];
  const kind = WORKS.find((each) => each === value);
  if (viewer === 'spectator') return undefined;
  if (verb === 'stratagem' && phrases.has(`effect.${value}`))
    return { label: speaker.word(value), hint: say(`effect.${value}`, { attacking: viewer === table.attacker }) };
  if (verb === 'build' && kind && unit)
    return {
      label: speaker.word(kind),
      hint: say('stock', { use: say(`use.${kind}`), count: stockOf(table, unit, kind) }),
    };
  if (verb === 'fortify' && field === 'to') return { label: speaker.piece(value), hint: say('fortify') };
  if (verb === 'charge' && String(value).includes('+')) return { label: speaker.list(numbersOf(value).map(String)) };
  if (field === 'with' && value === 'all') return { label: say('all-weapons') };
  if (verb === 'group' && value === 'rush') return { label: speaker.word(value), hint: say('rush') };
  const picked = field === 'from' ? tagged(table, value) : undefined;
  if (picked) return { label: speaker.piece(value), hint: gist(speaker, picked) };
  if (target?.status !== 'table' || field === 'from') return undefined;
  if (verb === 'charge' && unit)
    return { label: speaker.piece(value), hint: say('reach', { chance: chanceToReach(unit, target) }) };
  const volley =
    verb === 'artillery' ? [strikeAt(table, target)] : verb === 'fire' && unit ? volleyAt(table, unit, target) : [];
  const mount = field === 'with' ? mountsOf(volley)[Number(String(value).slice(4)) - 1] : undefined;
  const attacks = volley.filter(({ weapon }) => (mount ?? weapon.mount) === weapon.mount);
  const options = verb === 'fire' && field === 'to' && unit ? targetsOf(table, unit) : [];
  const [richest] = options.length > 1 ? best(options, (each) => worthOf(table, each.damage, each.target)) : [];
  return attacks.length > 0
    ? {
        label: mount ? speaker.word(mount) : speaker.piece(value),
        hint: say('odds', { damage: expectedDamage(table, attacks, target), best: richest?.target === target }),
      }
    : undefined;
}

function facts(speaker: Speaker<View>): Args {
  const { table, viewer, secret } = speaker.view;
  if (viewer === 'spectator') return {};
  const { points, places } = sideOf(table, viewer);
  const declared = (secret ?? []).map(({ name }) => `✓ ${speaker.word(name)}`).join(' ');
  return {
    places: Math.min(places, tally(table, viewer).reserves),
    aim: table.variant === 1 ? 'majority' : viewer === table.attacker ? 'pursue' : 'hold',
    ...{ points, declared, next: table.objectives.length + 1, waiting: movers(table, viewer).length },
    unspent: points - sum((secret ?? []).map(({ name, unit }) => costOf(table, name, tagged(table, unit)))),
    attacking: String(viewer === table.attacker),
    named: table.units.filter(({ seat, logistics }) => seat === viewer && logistics).length,
    working: String(fielded(table, viewer).some((unit) => mayWork(table, unit))),
  };
}

/** What helps to pick a unit: what it is while it waits, and afterwards only what has befallen it. */
function gist(speaker: Speaker<View>, unit: Unit): string | undefined {
  const { table } = speaker.view;
  const sheet = sheetOf(table, unit);
  const kind = (['character', 'vehicle'] as const).find((keyword) => is(table, unit, keyword)) ?? sheet.keywords[0];
  if (kind && (unit.status === 'reserve' || unit.status === 'destroyed'))
    return speaker.say('recruit', { kind: speaker.word(kind), points: sheet.points, capacity: sheet.capacity });
  const untouched = unit.status === 'table' && woundsLeft(unit) === fullWounds(sheet) && !isEngaged(table, unit);
  return untouched ? undefined : status(speaker, unit);
}

function status(speaker: Speaker<View>, unit: Unit): string {
  const { table } = speaker.view;
  const sheet = sheetOf(table, unit);
  const strength = speaker.say('status', {
    count: unit.models.length,
    whole: fullStrength(sheet).length,
    wounds: woundsLeft(unit),
    total: fullWounds(sheet),
  });
  const words = [
    unit.status !== 'table' ? unit.status : isEngaged(table, unit) && 'engaged',
    unit.logistics && 'logistics',
    unit.fortified && 'fortified',
  ];
  const pieces = tagsOf(passengersOf(table, unit)).join('+');
  return [
    strength,
    ...words.flatMap((word) => (word ? speaker.word(word).toLowerCase() : [])),
    ...(pieces ? [speaker.tell('garrison', { pieces })] : []),
  ].join(', ');
}

function weaponLine(speaker: Speaker<View>, weapon: Weapon): string {
  const { type, range, shots, ap, traits } = weapon;
  const figures = {
    word: weapon.name,
    strength: weapon.strength,
    damage: weapon.damage,
    ap: -ap + 0,
    reach: type === 'melee' ? '' : `${range}″, `,
  };
  return `• ${[speaker.tell('weapon', { ...figures, type: `${speaker.word(type)} ${type === 'melee' ? '' : shots}`.trim() }), ...traits.map((trait) => speaker.word(trait))].join(', ')}`;
}

function card(speaker: Speaker<View>, unit: Unit): string[] {
  const { table } = speaker.view;
  const { points, capacity, keywords, kinds, unmodelled } = sheetOf(table, unit);
  const profiles = kinds.flatMap(({ name, invulnerable }, index) => {
    const models = unit.models.filter(({ kind }) => kind === index);
    const profile = models[0] && profileOf(table, unit, models[0]);
    const figure = (stat: (typeof STATS)[number]): string =>
      `${speaker.word(stat)} **${profile?.[stat]}${/WS|BS|Sv/.test(stat) ? '+' : ''}**`;
    return profile
      ? [
          `${models.length} × ${speaker.name(name)} · ${STATS.map(figure).join(' ')}${invulnerable < 7 ? `/${invulnerable}++` : ''}`,
        ]
      : [];
  });
  return [
    [speaker.say('summary', { points, capacity }), ...keywords.map((keyword) => speaker.word(keyword))].join(', '),
    ...new Set([...profiles, ...kinds.flatMap(({ weapons }) => weapons.map((weapon) => weaponLine(speaker, weapon)))]),
    ...(unmodelled.length > 0 ? [speaker.tell('unmodelled', { list: unmodelled.join(', ') })] : []),
  ];
}

/** Dice are stored a digit each, and would read as one large number. */
function spell(event: Event): Event {
  if (event.type !== 'dice') return event;
  const spaced = ['rolls', 'wounds', 'saves'].map((fact) => [fact, [...String(event[fact])].join(' ')]);
  return { ...event, ...Object.fromEntries(spaced) };
}

export const script: Script<View> = {
  ...{ phrases, planner, choice, facts, digest, spell, unit: 'in' },
  hand,
  placing: ['deploy', 'move', 'objective', 'disembark', 'build'],
  details: ['moved', 'dice', 'steady', 'advances', 'ready', 'places'],
  standing: ({ say, voice, view: { table } }, seat) =>
    say('standing', {
      ...tally(table, seat),
      army: voice.literal(armyName(table, seat, say)),
      role: say('role', { attacking: seat === table.attacker }),
    }),
  status: (speaker, { tag }) => status(speaker, tagged(speaker.view.table, tag) as Unit),
  card: (speaker, { tag }) => card(speaker, tagged(speaker.view.table, tag) as Unit),
  sight({ table }, from, to) {
    const modelsOf = (base: Base & { bases?: readonly Base[] }): Model[] =>
      (base.bases ?? [base]).map((each) => ({ kind: 0, wounds: 1, ...each }));
    const sights = modelsOf(from).flatMap((one) => modelsOf(to).map((other) => sightBetween(table, one, other)));
    return (['clear', 'partial'] as const).find((sight) => sights.includes(sight)) ?? 'none';
  },
};
