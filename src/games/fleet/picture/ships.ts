// Ships as the picture shows them, and their fire.
import { GOLD } from '../../../picture/palette.ts';
import { stroke } from '../../../picture/pen.ts';
import type { Easel } from '../../../tabletop/picture/easel.ts';
import type { Icon } from '../../../tabletop/picture/icons.ts';
import { type Attack, iconsWhere, type Likeness, piecesIn } from '../../../tabletop/picture/likeness.ts';
import { hullOf } from '../rules/cards.ts';
import type { Event } from '../rules/spec.ts';
import { afloat, cardOf, has, hasSpeed, hullLeft, type Ship, type Table, tagged } from '../rules/state.ts';
import { drawShip } from './hulls.ts';

const CLASSES: readonly Icon[] = ['class-1', 'class-2', 'class-3'];
const SPEEDS: readonly Icon[] = ['speed-1', 'speed-2', 'speed-3', 'speed-4'];
/** In pixels. Smaller ships read better as markers alone than as miniatures with markers beside them. */
const LEAST_MINIATURE = 68;
const MOVES = ['moved', 'deployed', 'launched', 'pushed', 'dodge', 'collision', 'umpire-moved'];

/** In the phase that its side is playing. */
function hasActed({ agenda: [task] }: Table, ship: Ship): boolean {
  if (!task?.seats.includes(ship.seat)) return false;
  return task.name === 'fire' ? ship.fired.length > 0 : task.name === 'movement' && ship.moved;
}

function outlineOf(table: Table, ship: Ship): Icon {
  if (has(table, ship, 'station')) return 'station';
  return ship.class === 4 ? 'fighter' : 'ship';
}

function likenessOf(table: Table, ship: Ship): Omit<Likeness, 'moved'> {
  const { tag, seat, at, heading, trail } = ship;
  const card = cardOf(table, ship);
  const whole = hullOf(card);
  const left = hullLeft(table, ship);
  const numeral = CLASSES.slice(ship.class - 1, ship.class);
  const speed = hasSpeed(table, ship) ? SPEEDS.slice(ship.speed - 1, ship.speed) : [];
  return {
    tag,
    seat,
    at,
    heading,
    trail,
    bases: [ship],
    icons: [...numeral, outlineOf(table, ship)],
    miniature: { icons: [...numeral, ...speed], least: LEAST_MINIATURE, draw: (easel) => drawShip(easel, table, ship) },
    states: iconsWhere({
      crippled: ship.damage >= card.full.hull,
      card: ship.played.length > 0,
      acted: hasActed(table, ship),
    }),
    health: left < whole ? { left, whole } : undefined,
    loss: ship.hits,
  };
}

export function likenessesOf(table: Table, events: readonly Event[]): Likeness[] {
  const moved = piecesIn(events, MOVES);
  const wereOnTable = events.filter(
    (event) => event.type === 'lost' && !['undeployed', 'station'].includes(event.cause),
  );
  const lost = piecesIn(wereOnTable, ['lost']);
  return table.ships
    .filter(({ berth, tag }) => berth === 'table' || lost.has(tag))
    .map((ship) => ({
      ...likenessOf(table, ship),
      moved: moved.has(ship.tag),
      fate: ship.berth === 'table' ? undefined : 'fallen',
    }));
}

export function attacksIn(events: readonly Event[]): Attack[] {
  return events.flatMap((event): Attack[] => {
    if (event.type === 'collision') return [{ piece: event.piece, target: event.other, kind: 'blow', hit: true }];
    if (event.type !== 'hit' && event.type !== 'miss') return [];
    return [{ piece: event.piece, target: event.target, kind: 'shot', hit: event.type === 'hit' }];
  });
}

export function drawFormations(easel: Easel, table: Table): void {
  for (const ship of afloat(table)) {
    const leader = tagged(table, ship.formation?.leader ?? ship.host);
    if (!leader) continue;
    easel.line([ship.at, leader.at]);
    stroke(easel.context, `${GOLD}b0`, 4);
  }
}
