import type { Args, Value } from '../../../engine/decision.ts';
import { percent, type Token } from '../../../tabletop/sketch.ts';
import { numbersOf, tagsOf } from '../../../tabletop/table.ts';
import type { Speaker } from '../../../tabletop/words/speaker.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import type { Label, Slot } from '../../box.ts';
import type { Script } from '../../table-narrator.ts';
import { planner, prospect } from '../planner.ts';
import { type Card, hullOf, readTactic, TACTICS, type Tactic, type Weapon } from '../rules/cards.ts';
import { usualCharges, wingOf } from '../rules/formations.ts';
import { chanceOf, lineOfFire, rangeOf, shotsAt } from '../rules/gunnery.ts';
import { hand } from '../rules/hand.ts';
import { movers } from '../rules/movement.ts';
import { spent } from '../rules/muster.ts';
import {
  afloat,
  cardOf,
  costOf,
  faceOf,
  has,
  hullLeft,
  isNimble,
  jumpsIn,
  type Ship,
  sideOf,
  type Table,
  tagged,
  uses,
  type View,
} from '../rules/state.ts';
import { handLimit, tokensOf } from '../rules/tactics.ts';
import { helmed } from '../rules/turn.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';

export const phrases = new Phrasebook<string>({ en, fr });
export const ROMAN = ['', 'I', 'II', 'III', 'IV'];

export function tally(table: Table, seat: number): Record<'ships' | 'fighters' | 'aboard' | 'destroyed', number> {
  const own = table.ships.filter((ship) => ship.seat === seat && ship.berth !== 'lost');
  const fighters = afloat(table, seat).filter((ship) => ship.class === 4).length;
  const ships = own.filter((ship) => ship.class < 4).length;
  return { ships, fighters, aboard: own.length - ships - fighters, destroyed: sideOf(table, 1 - seat).lost };
}

function tacticName(speaker: Speaker, tactic: Tactic): string {
  const [title, size] = readTactic(tactic);
  return `${speaker.word(title)} ${ROMAN[size]}`;
}

/** FL-36: a fighter that may jump in is on sale twice, under one name. */
function saleName(speaker: Speaker<View>, card: Card): string {
  return jumpsIn(speaker.view.table, card) ? `${card.name} (${speaker.word('hyperspace')})` : card.name;
}

function summary({ say, view }: Speaker<View>, card: Card): string {
  return say('summary', { size: ROMAN[card.class] ?? '', cost: costOf(view.table, card), hull: hullOf(card) });
}

function weaponText(speaker: Speaker<View>, ship: Ship, weapon: Weapon): string {
  return speaker.say('weapon', { ...weapon, kind: speaker.word(weapon.kind), range: rangeOf(ship, weapon) });
}

function wingLabel(speaker: Speaker<View>, tags: readonly number[], isEscort: boolean): Label {
  const sorted = (some: readonly number[]): number[] => some.toSorted((a, b) => a - b);
  const label = speaker.list(sorted(tags).map(String));
  if (!isEscort) return { label };
  const { table } = speaker.view;
  const group = tags.flatMap((tag) => tagged(table, tag) ?? []);
  return { label, hint: speaker.tell('guarding', { numbers: sorted(tagsOf(usualCharges(table, group))).join('+') }) };
}

function status(speaker: Speaker<View>, { tag }: Token): string {
  const { say } = speaker;
  const { table } = speaker.view;
  const ship = tagged(table, tag) as Ship;
  const { formation } = ship;
  const figures = {
    hull: Math.max(0, hullLeft(table, ship)),
    whole: hullOf(cardOf(table, ship)),
    speed: isNimble(table, ship) ? 0 : ship.speed,
  };
  return [
    has(table, ship, 'station') && speaker.word('station'),
    formation && say('wing', { shape: speaker.word(formation.shape), count: wingOf(table, ship).length }),
    formation?.charge && say('escorted'),
    say('status', figures),
  ]
    .filter(Boolean)
    .join(', ');
}

function choice(speaker: Speaker<View>, { verb, field, given }: Slot, value: Value): Label | undefined {
  const {
    say,
    view: { table, viewer },
  } = speaker;
  const tactic = TACTICS.find((each) => each === value);
  const card = table.cards[Number(/^card-(\d+)$/.exec(String(value))?.[1])];
  const [ship, target] = [tagged(table, given.from), tagged(table, field === 'to' ? value : given.to)];
  if (tactic) return { label: tacticName(speaker, tactic), hint: say(`effect.${readTactic(tactic)[0]}`) };
  if (card) return { label: speaker.voice.literal(saleName(speaker, card)), hint: summary(speaker, card) };
  if (field === 'count')
    return {
      label: say(given.from === 'all' ? 'speed.all' : 'speed', { speed: value }),
      hint: say('band', { least: Number(value) * 10 - 10, most: Number(value) * 10 }),
    };
  if (verb === 'form' && field === 'how') return { label: speaker.word(value), hint: say(`effect.${value}`) };
  if (verb === 'form' && field === 'from') return wingLabel(speaker, numbersOf(value), given.how === 'escort');
  if (verb === 'launch' && field === 'with') return { label: speaker.piece(value) };
  if (verb === 'fire' && field === 'with' && value === 'all') return { label: say('all-weapons') };
  if (verb !== 'fire' || !target || viewer === 'spectator') return undefined;
  const shot = ship && shotsAt(table, ship, target).find(({ gun }) => `gun-${gun.key}` === value);
  if (shot) return { label: weaponText(speaker, ship, shot.gun), hint: percent(chanceOf(shot)) };
  const odds = field === 'to' && prospect(table, ship ? [ship] : afloat(table, viewer), target);
  return odds ? { label: speaker.piece(value), hint: say('odds', odds) } : undefined;
}

function facts(speaker: Speaker<View>): Args {
  const { table, viewer, secret } = speaker.view;
  if (viewer === 'spectator' || !secret) return {};
  const { list } = sideOf(table, viewer);
  const cards = secret.hand.map((tactic) => tacticName(speaker, tactic)).join(', ');
  return {
    ...{ spent: spent(table, list), points: table.points, held: secret.hand.length, limit: handLimit(table, viewer) },
    ...{ order: table.first === viewer ? 'first' : 'second', waiting: movers(table, viewer).length },
    aboard: tally(table, viewer).aboard,
    hand: cards && `\n${speaker.say('hand', { cards })}`,
    simple: String(uses(table, 'simple-initiative')),
    tokens: speaker.list(tokensOf(table, viewer).map((size) => ROMAN[size] ?? '')) || 'none',
    classes: speaker.list(
      [1, 2, 3, 4].flatMap((size) => {
        const count = list.filter((card) => cardOf(table, { card }).class === size).length;
        return count > 0 ? speaker.say('class-count', { count, size: ROMAN[size] ?? '' }) : [];
      }),
    ),
    list: [...new Set(list)]
      .map((card) => `${list.filter((each) => each === card).length} × ${saleName(speaker, cardOf(table, { card }))}`)
      .join(', '),
    speeds: helmed(table, viewer)
      .map((ship) =>
        speaker.say('plot', {
          piece: `${ship.tag}\u00a0${cardOf(table, ship).name}`,
          speed: secret.speeds[ship.tag] ?? ship.speed,
        }),
      )
      .join(', '),
  };
}

function describe(speaker: Speaker<View>, ship: Ship): string[] {
  const {
    say,
    view: { table },
  } = speaker;
  const [card, face] = [cardOf(table, ship), faceOf(table, ship)];
  const [front, flank, rear] = face.defence;
  const traits = (['pointDefence', 'launch', 'droidControl', 'reduction'] as const).flatMap((trait) =>
    face[trait] === null || (face[trait] === 0 && trait !== 'pointDefence')
      ? []
      : say(`trait.${trait}`, { count: face[trait] }),
  );
  return [
    `${summary(speaker, card)}. ${say('face', { heading: Math.round(ship.heading), front, flank, rear })}`,
    ...face.weapons.map((weapon) => `• ${weaponText(speaker, ship, weapon)}`),
    [...traits, ...face.abilities.map((ability) => speaker.word(ability))].join(', '),
    ship.played.length > 0 ? say('played', { cards: ship.played.map((title) => speaker.word(title)).join(', ') }) : '',
    card.unmodelled.length > 0 ? speaker.tell('unmodelled', { list: card.unmodelled.join(', ') }) : '',
  ].filter(Boolean);
}

export const script: Script<View> = {
  ...{ phrases, planner, facts, choice, status, unit: 'cm' },
  hand,
  placing: ['deploy', 'move', 'launch', 'dodge', 'yield'],
  details: ['miss', 'doubt', 'moved', 'deployed', 'ready', 'pinned', 'launched', 'speed'],
  terms: (speaker) => [
    ...TACTICS.map((value) => ({ value, names: [tacticName(speaker, value)] })),
    ...speaker.view.table.sides.flatMap(({ catalogue }, seat) =>
      seat === speaker.view.viewer
        ? catalogue.map((card) => ({
            value: `card-${card}`,
            names: [saleName(speaker, cardOf(speaker.view.table, { card }))],
          }))
        : [],
    ),
  ],
  standing: ({ say, view }, seat) => say('standing', tally(view.table, seat)),
  card: (speaker, { tag }) => describe(speaker, tagged(speaker.view.table, tag) as Ship),
  sight: ({ table }, from, to) => lineOfFire(table, from, to),
};
