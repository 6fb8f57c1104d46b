// Warriors as the picture shows them, and their shots and blows.
import type { Icon } from '../../../tabletop/picture/icons.ts';
import { type Attack, iconsWhere, type Likeness, piecesIn } from '../../../tabletop/picture/likeness.ts';
import type { Event } from '../rules/spec.ts';
import { is, isOnTable, knacksOf, type Model, mountOf, opponentsOf, type Table, warriorOf } from '../rules/state.ts';
import { missileWeaponsOf } from '../rules/weapons.ts';

const MOVES = [
  'moved',
  'deployed',
  'scattered',
  'vaulted',
  'fell',
  'charged',
  'fell-short',
  'intercepted',
  'flees',
  'escaped',
  'fled',
  'umpire-moved',
];

function iconsOf(table: Table, model: Model): Icon[] {
  const warrior = warriorOf(table, model);
  const { rank } = warrior;
  const large = knacksOf(table, model).largeTarget;
  const shooter = missileWeaponsOf(warrior).size > 0;
  return iconsWhere({ leader: rank === 'leader', hero: rank === 'hero', large, shooter, brawler: !shooter && !large });
}

/** In the phase that its band is playing. */
function hasActed({ agenda: [task], charges }: Table, model: Model): boolean {
  if (!task?.seats.includes(model.seat)) return false;
  if (task.name === 'charges') return charges.some(({ piece }) => piece === model.tag);
  return task.name === 'shooting' ? is(model, 'shot') : task.name === 'movement' && model.move !== null;
}

function statesOf(table: Table, model: Model): Icon[] {
  return iconsWhere({
    mounted: mountOf(table, model) !== undefined,
    down: model.state === 'down',
    stunned: model.state === 'stunned',
    hidden: is(model, 'hidden'),
    fleeing: is(model, 'fleeing'),
    burning: is(model, 'burning'),
    entangled: is(model, 'entangled'),
    warded: is(model, 'warded'),
    enchanted: is(model, 'mighty'),
    acted: hasActed(table, model),
  });
}

function toneOf(model: Model): Likeness['tone'] {
  if (is(model, 'hidden')) return 'dark';
  return model.state === 'standing' ? undefined : 'pale';
}

export function likenessesOf(table: Table, events: readonly Event[]): Likeness[] {
  const moved = piecesIn(events, MOVES);
  const marched = events.flatMap((event) => (event.type === 'marched' ? [event.seat] : []));
  const departed = piecesIn(events, ['injured', 'escaped', 'fled']);
  const shown = table.models.filter((model) => isOnTable(model) || departed.has(model.tag));
  return shown.map((model) => {
    const { tag, seat, at, trail, wounds, profile } = model;
    const fate = model.state === 'out' ? 'fallen' : 'gone';
    return {
      tag,
      seat,
      at,
      trail,
      bases: [model],
      icons: iconsOf(table, model),
      states: statesOf(table, model),
      large: knacksOf(table, model).largeTarget,
      tone: toneOf(model),
      health: profile.W > 1 ? { left: wounds, whole: profile.W } : undefined,
      fate: isOnTable(model) ? undefined : fate,
      moved: moved.has(tag) || (marched.includes(seat) && trail.length > 1),
      opponents: isOnTable(model) ? opponentsOf(table, model).map((foe) => foe.tag) : [],
    };
  });
}

export function attacksIn(events: readonly Event[]): Attack[] {
  const attacks: Attack[] = [];
  for (const event of events) {
    const last = attacks.at(-1);
    if (event.type === 'shoots') attacks.push({ piece: event.piece, target: event.target, kind: 'shot', hit: false });
    if (event.type === 'casts' && event.piece !== event.target)
      attacks.push({ piece: event.piece, target: event.target, kind: 'shot', hit: event.passed === 1 });
    // Version 1 did not say which rolls were for shots.
    const isFiring = (piece: number): boolean => last?.kind === 'shot' && last.piece === piece;
    if (event.type === 'to-hit') {
      const isShot = event.shot === undefined ? isFiring(event.piece) : event.shot === 1;
      attacks.push({
        piece: event.piece,
        target: event.target,
        kind: isShot ? 'shot' : 'blow',
        hit: event.passed === 1,
      });
    }
    // A blast, or a blow at one who is down, needs no roll.
    if (event.type === 'injured' && event.struck === 1)
      attacks.push({
        piece: event.other,
        target: event.piece,
        kind: isFiring(event.other) ? 'shot' : 'blow',
        hit: true,
      });
  }
  return attacks;
}
