import type { Painter } from '../../../tabletop/picture/likeness.ts';
import type { Event } from '../rules/spec.ts';
import { sideOf, uses, type View } from '../rules/state.ts';
import { phrases } from '../words/phrases.ts';
import { tally } from '../words/script.ts';
import { attacksIn, drawFormations, likenessesOf } from './ships.ts';
import { drawSky, GRID_COLOUR } from './sky.ts';

export const painter: Painter<View> = {
  gridColour: GRID_COLOUR,
  closest: 44,
  site: ({ table }) => table.terrain,
  ground: (easel, { view }) => drawSky(easel, view.table),
  fixtures: (easel, { view }) => drawFormations(easel, view.table),
  likenesses: ({ view, events }) => likenessesOf(view.table, events as readonly Event[]),
  attacks: ({ events }) => attacksIn(events as readonly Event[]),
  standing({ view: { table }, language }, seat) {
    const say = phrases.in(language);
    const { ships, fighters, aboard, destroyed } = tally(table, seat);
    const undecided = table.outcome || table.agenda[0]?.name === 'initiative';
    const rank = table.first === seat ? 'first' : 'second';
    return {
      note: say('panel.note', {
        round: table.round,
        limit: table.turnLimit,
        points: table.points,
        order: undecided ? 'undecided' : rank,
      }),
      figures: [
        [say('panel.ships'), String(ships)],
        [say('panel.fighters'), `${fighters} + ${aboard}`],
        ...(uses(table, 'commander') ? [[say('panel.cards'), String(sideOf(table, seat).handSize)] as const] : []),
        [say('panel.destroyed'), String(destroyed)],
      ],
    };
  },
};
