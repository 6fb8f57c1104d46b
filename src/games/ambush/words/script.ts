import type { Args, Value } from '../../../engine/decision.ts';
import { chanceOfAtLeast } from '../../../tabletop/d6.ts';
import type { Base } from '../../../tabletop/point.ts';
import { type Figure, sightOf } from '../../../tabletop/sight.ts';
import { EDGES } from '../../../tabletop/spots.ts';
import type { Event } from '../../../tabletop/table.ts';
import type { Speaker } from '../../../tabletop/words/speaker.ts';
import type { Say } from '../../../text/phrasebook.ts';
import type { Label, Slot } from '../../box.ts';
import type { Script } from '../../table-narrator.ts';
import { planner } from '../planner.ts';
import { HAND_WEAPONS, MISSILE_WEAPONS } from '../rules/arms.ts';
import { chargePath, targetsFor } from '../rules/charges.ts';
import { levelAt } from '../rules/ground.ts';
import { hand } from '../rules/hand.ts';
import { groupsOf, movers } from '../rules/movement.ts';
import { shotsOf } from '../rules/shooting.ts';
import {
  type Band,
  bandOf,
  countOf,
  fielded,
  is,
  isEngaged,
  type Model,
  seatOf,
  type Table,
  tagged,
  type View,
  warriorOf,
} from '../rules/state.ts';
import { STATS } from '../rules/warband.ts';
import { WARBANDS } from '../warbands.ts';
import { phrases } from './phrases.ts';

const MOST_NAMED = 4;

/** Ours are stored under their English names. */
export function bandName({ name }: Band, say: Say<string>): string {
  const ours = WARBANDS.find((id) => phrases.in('en')(`value.${id}`) === name);
  return ours ? say(`value.${ours}`) : name;
}

export function tally(table: Table, seat: number): Record<'left' | 'out' | 'gone', number> {
  return { left: fielded(table, seat).length, out: countOf(table, seat, 'out'), gone: countOf(table, seat, 'gone') };
}

function groupName({ view: { table, viewer } }: Speaker<View>, value: Value): string | undefined {
  return viewer === 'spectator'
    ? undefined
    : bandOf(table, viewer).warband.warriors[Number(/^group-(\d+)$/.exec(String(value))?.[1])]?.name;
}

function choice(speaker: Speaker<View>, { verb, field, given }: Slot, value: Value): Label | undefined {
  const {
    say,
    view: { table },
  } = speaker;
  const [model, target, group] = [tagged(table, given.from), tagged(table, value), groupName(speaker, value)];
  if (group) return { label: speaker.name(group) };
  if (verb === 'group' && EDGES.some((edge) => edge === value)) return { label: say('run-for', { edge: value }) };
  if (target && field === 'from') {
    if (verb !== 'charge') return { label: speaker.piece(value), hint: gist(speaker, target) };
    const count = targetsFor(table, target).filter((foe) => chargePath(table, target, foe)).length;
    return { label: speaker.piece(value), hint: say('in-reach', { count }) };
  }
  if (!model || !target || field !== 'to') return undefined;
  if (verb === 'charge')
    return {
      label: speaker.piece(value),
      hint: say('reach', { reaches: chargePath(table, model, target) !== undefined }),
    };
  const shot = shotsOf(table, model).find((each) => each.target === target);
  return shot && { label: speaker.piece(value), hint: say('odds', { chance: chanceOfAtLeast(shot.needs) }) };
}

function status(speaker: Speaker<View>, model: Model): string {
  const {
    say,
    view: { table },
  } = speaker;
  const words = [
    warriorOf(table, model).rank,
    model.state !== 'standing' && model.state,
    is(model, 'hidden') && 'hidden',
    is(model, 'fleeing') && 'fleeing',
    model.state === 'standing' && isEngaged(table, model) && 'engaged',
  ];
  return [
    ...words.flatMap((word) => (word ? speaker.word(word) : [])),
    ...(model.profile.W > 1 ? [say('wounds', { count: model.wounds, whole: model.profile.W })] : []),
    ...(model.level > 0 ? [say('aloft', { height: model.level })] : []),
  ].join(', ');
}

/** What tells a warrior from its comrades, when one is to be picked. */
function gist(speaker: Speaker<View>, model: Model): string | undefined {
  const { rank, gear } = warriorOf(speaker.view.table, model);
  const weapon = gear.find((item) => MISSILE_WEAPONS[item]) ?? gear.find((item) => HAND_WEAPONS[item]);
  const words = [
    rank !== 'henchmen' && rank,
    weapon,
    model.state === 'down' && 'down',
    is(model, 'hidden') && 'hidden',
  ];
  return words.flatMap((word) => (word ? speaker.word(word) : [])).join(', ') || undefined;
}

function facts({ view: { table, viewer } }: Speaker<View>): Args {
  const victim = seatOf(table, 'ambushed');
  const lacking = Math.max(0, Math.floor(countOf(table, victim) / 2) + 1 - countOf(table, victim, 'out'));
  return viewer === 'spectator'
    ? { lacking, waiting: 0, role: '' }
    : { lacking, waiting: movers(table, viewer).length, role: bandOf(table, viewer).role };
}

/** In a run of charges, those on one warrior make one line. Only a warrior's last injury is told. */
function mobs(events: readonly Event[]): Event[] {
  const told: Event[] = [];
  let runFrom = 0;
  const lastInjury = (piece: Value | undefined): Event | undefined =>
    events.findLast((each) => each.type === 'injured' && each.piece === piece);
  for (const event of events.filter((each) => each.type !== 'injured' || each === lastInjury(each.piece))) {
    const plain = event.type === 'charged' && !event.diving;
    const at = plain ? told.findIndex(({ target }, index) => index >= runFrom && target === event.target) : -1;
    const earlier = told[at];
    if (earlier) told[at] = { ...earlier, type: 'mobbed', pieces: `${earlier.pieces ?? earlier.piece}+${event.piece}` };
    else told.push(event);
    if (!plain) runFrom = told.length;
  }
  return told;
}

/** Blows that do nothing make one line, where the last of them fell. */
function stalemates(events: readonly Event[]): Event[] {
  const vain = events.filter(({ type }) => type === 'fruitless');
  const tags = [...new Set(vain.map(({ piece }) => piece))];
  const line = { type: tags.length > MOST_NAMED ? 'brawl' : 'stalemate', pieces: tags.join('+'), count: tags.length };
  return events.flatMap((event) => (event === vain.at(-1) ? line : vain.includes(event) ? [] : event));
}

/** The verdict comes after the aftermath, where a phone shows it. */
function digest(events: readonly Event[]): Event[] {
  return mobs(stalemates(events)).sort((a, b) => Number(a.type === 'over') - Number(b.type === 'over'));
}

function card(speaker: Speaker<View>, model: Model): string[] {
  const { gear, traits, unmodelled, xp } = warriorOf(speaker.view.table, model);
  const named = (item: string): string =>
    item.replace(
      /^(?:(gromril|ithilmar)-(?!armour))?(.*)$/,
      (_, metal, key) => speaker.word(key) + (metal ? ` (${metal})` : ''),
    );
  return [
    STATS.map((stat) => `${speaker.word(stat)} **${model.profile[stat]}**`).join(' · '),
    [...[...gear, ...traits].map(named), speaker.say('experience', { xp })].join(', '),
    ...(unmodelled.length > 0 ? [speaker.tell('unmodelled', { list: unmodelled.join(', ') })] : []),
  ];
}

export const script: Script<View> = {
  ...{ phrases, planner, choice, facts, digest, unit: 'in' },
  hand,
  placing: ['deploy', 'move', 'climb', 'jump'],
  details: [
    'moved',
    'deployed',
    'scattered',
    'agility',
    'shoots',
    'to-hit',
    'parry',
    'to-wound',
    'critical',
    'save',
    'injury',
    'steady',
    'recovers',
    'way-in',
  ],
  terms(speaker) {
    const { table, viewer } = speaker.view;
    return (viewer === 'spectator' ? [] : groupsOf(table, viewer)).map((value) => ({
      value,
      names: speaker.spellings(groupName(speaker, value) ?? value),
    }));
  },
  standing({ say, voice, view: { table } }, seat) {
    const band = bandOf(table, seat);
    return say('standing', {
      ...tally(table, seat),
      band: voice.literal(bandName(band, say)),
      role: say(`value.${band.role}`),
      ambushed: band.role === 'ambushed',
    });
  },
  status: (speaker, { tag }) => status(speaker, tagged(speaker.view.table, tag) as Model),
  card: (speaker, { tag }) => card(speaker, tagged(speaker.view.table, tag) as Model),
  sight({ table }, from, to) {
    const figure = (base: Base): Figure => ({ level: levelAt(table, base.at), stature: 1.2, ...base });
    return sightOf(figure(from), figure(to), table.terrain);
  },
};
