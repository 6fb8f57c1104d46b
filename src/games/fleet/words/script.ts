import type { Args, Seat, Value } from '../../../engine/decision.ts';
import type { Label, Slot } from '../../../engine/narrator.ts';
import { ruleLines } from '../../../tabletop/effects/words/reading.ts';
import { numbersOf, tagsOf } from '../../../tabletop/pieces.ts';
import type { Token } from '../../../tabletop/sketch.ts';
import type { TableScript } from '../../../tabletop/words/script.ts';
import type { Term } from '../../../text/names.ts';
import { victories } from '../coach/victories.ts';
import { drill } from '../orders/drill.ts';
import { planner } from '../orders/planner.ts';
import {
  type Card,
  CLASSES,
  hullOf,
  readTactic,
  specialRulesOf,
  TACTICS,
  type Tactic,
  type Weapon,
} from '../rules/cards.ts';
import { bandOf } from '../rules/course.ts';
import { gunName } from '../rules/fire.ts';
import { wingOf } from '../rules/formations.ts';
import { lineOfFire, rangeOf, shotsAt } from '../rules/gunnery.ts';
import { handLimit, tokensOf } from '../rules/hand.ts';
import { movers } from '../rules/movement.ts';
import { cardName, spent } from '../rules/muster.ts';
import type { Spec } from '../rules/spec.ts';
import { helmed } from '../rules/speeds.ts';
import {
  afloat,
  cardOf,
  costOf,
  faceOf,
  has,
  hullLeft,
  isNimble,
  jumpsIn,
  SHAPES,
  type Ship,
  shipOf,
  sideOf,
  type Table,
  tagged,
  uses,
} from '../rules/state.ts';
import { survivors } from '../rules/turn.ts';
import { hand } from '../rules/umpire.ts';
import { digest } from './digest.ts';
import { forecast } from './odds.ts';
import { type Key, phrases, ROMAN, type Speaker } from './phrases.ts';
import { recall } from './recall.ts';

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
function saleName(speaker: Speaker, card: Card): string {
  return jumpsIn(speaker.view.table, card) ? `${card.name} (${speaker.word('hyperspace')})` : card.name;
}

function summary({ say, view }: Speaker, card: Card): string {
  return say('summary', { size: ROMAN[card.class] ?? '', cost: costOf(view.table, card), hull: hullOf(card) });
}

function weaponText(speaker: Speaker, ship: Ship, weapon: Weapon): string {
  const { attack, damage } = weapon;
  return speaker.say('weapon', { attack, damage, kind: speaker.word(weapon.kind), range: rangeOf(ship, weapon) });
}

function wingLabel(speaker: Speaker, tags: readonly number[]): Label {
  const sorted = tags.toSorted((a, b) => a - b);
  const names = sorted.map((tag) => speaker.name(speaker.token(tag)?.name ?? ''));
  return { label: speaker.list(sorted.map(String)), hint: names.join(', ') };
}

function status(speaker: Speaker, { tag }: Token): string {
  const { say } = speaker;
  const { table } = speaker.view;
  const ship = shipOf(table, tag);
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
    ship.spent > 0 && !ship.moved && speaker.tell('left', { length: bandOf(table, ship).most }),
  ]
    .filter(Boolean)
    .join(', ');
}

function choice(speaker: Speaker, { verb, field, given }: Slot, value: Value): Label | undefined {
  const { say } = speaker;
  const { table, viewer } = speaker.view;
  const tactic = TACTICS.find((each) => each === value);
  const card = table.cards[Number(/^card-(\d+)$/.exec(String(value))?.[1])];
  const ship = tagged(table, given.from);
  const target = tagged(table, field === 'to' ? value : given.to);
  if (tactic) return { label: tacticName(speaker, tactic), hint: say(`effect.${readTactic(tactic)[0]}`) };
  if (card) return { label: speaker.voice.literal(saleName(speaker, card)), hint: summary(speaker, card) };
  if (field === 'count')
    return {
      label: say(given.from === 'all' ? 'speed.all' : 'speed', { speed: value }),
      hint: say('band', { least: Number(value) * 10 - 10, most: Number(value) * 10 }),
    };
  const shape = SHAPES.find((each) => each === value);
  if (shape) return { label: speaker.word(shape), hint: say(`effect.${shape}`) };
  if (verb === 'form' && field !== 'how') return wingLabel(speaker, numbersOf(value));
  if (verb === 'launch' && field === 'with') return { label: speaker.piece(value) };
  if (verb === 'fire' && field === 'with' && value === 'all') return { label: say('all-weapons') };
  if ((verb !== 'fire' && verb !== 'split') || !target || viewer === 'spectator') return undefined;
  const shot = ship && shotsAt(table, ship, target).find(({ gun }) => gunName(gun) === value);
  return shot && { label: weaponText(speaker, ship, shot.gun) };
}

function facts(speaker: Speaker): Args {
  const { table, viewer, secret } = speaker.view;
  if (viewer === 'spectator' || !secret) return {};
  const { list } = sideOf(table, viewer);
  const cards = secret.hand.map((tactic) => tacticName(speaker, tactic)).join(', ');
  return {
    spent: spent(table, list),
    points: table.points,
    held: secret.hand.length,
    limit: handLimit(table, viewer),
    order: table.first === viewer ? 'first' : 'second',
    waiting: movers(table, viewer).length,
    aboard: tally(table, viewer).aboard,
    hand: cards && `\n${speaker.say('hand', { cards })}`,
    simple: String(uses(table, 'simple-initiative')),
    tokens: speaker.list(tokensOf(table, viewer).map((size) => ROMAN[size] ?? '')) || 'none',
    classes: speaker.list(
      CLASSES.flatMap((size) => {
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

function describe(speaker: Speaker, ship: Ship): string[] {
  const { say } = speaker;
  const { table } = speaker.view;
  const card = cardOf(table, ship);
  const face = faceOf(table, ship);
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
    ...ruleLines(specialRulesOf(card, face), speaker.voice),
    card.unmodelled.length > 0 ? speaker.tell('unmodelled', { list: card.unmodelled.join(', ') }) : '',
  ].filter(Boolean);
}

function terms(speaker: Speaker): Term<Value>[] {
  const { table, viewer } = speaker.view;
  const catalogue = viewer === 'spectator' ? [] : sideOf(table, viewer).catalogue;
  return [
    ...TACTICS.map((value) => ({ value, names: [tacticName(speaker, value)] })),
    ...catalogue.map((card) => ({ value: cardName(card), names: [saleName(speaker, cardOf(table, { card }))] })),
  ];
}

function candidates({ view: { table, viewer } }: Speaker, verb: string, field: string): number[] {
  if (viewer === 'spectator') return [];
  if (field === 'to' && ['deploy', 'launch', 'dodge', 'yield'].includes(verb)) return [];
  const isPlaced = verb === 'deploy' || (verb === 'launch' && field === 'with');
  if (!isPlaced) return tagsOf(afloat(table, ['fire', 'move'].includes(verb) && field === 'to' ? 1 - viewer : viewer));
  const waiting = table.ships.filter(({ seat, berth }) => seat === viewer && ['reserve', 'docked'].includes(berth));
  const isFirstOfKind = (ship: Ship): boolean =>
    ship.berth === 'docked' || ship === waiting.find(({ card, berth }) => card === ship.card && berth === 'reserve');
  return tagsOf(waiting.filter(isFirstOfKind));
}

/** `seat` is the loser and `players` the winner; in a draw, the first player and the second. */
function ending({ view: { table } }: Speaker, _reason: Spec['ending'], winners: readonly Seat[]): Args {
  const [winner = 1] = winners;
  const loser = 1 - winner;
  const fielded = (seat: Seat): number => table.ships.filter((ship) => ship.seat === seat && ship.class < 4).length;
  return {
    drawn: Number(winners.length === 0),
    round: table.round,
    seat: loser,
    players: winner,
    ships: fielded(loser),
    theirShips: fielded(winner),
    left: survivors(table, winner).length,
    lost: sideOf(table, loser).lost,
    theirLost: sideOf(table, winner).lost,
  };
}

export const script: TableScript<Spec, Key> = {
  phrases,
  planner,
  drill,
  forecast,
  victories,
  attacksInHand: { fire: 'volley' },
  facts,
  choice,
  status,
  ending,
  unit: 'cm',
  hand,
  placing: ['deploy', 'move', 'launch', 'dodge', 'yield'],
  digest,
  candidates,
  recall,
  details: ['by-rule', 'doubt', 'moved', 'deployed', 'ready', 'pinned', 'contact', 'launched', 'speed'],
  terms,
  standing: ({ say, view }, seat) => say('standing', tally(view.table, seat)),
  card: (speaker, { tag }) => describe(speaker, shipOf(speaker.view.table, tag)),
  sight: ({ table }, from, to) => lineOfFire(table, from, to),
};
