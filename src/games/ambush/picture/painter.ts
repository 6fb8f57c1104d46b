// The board: the district, the bands' edges, and the warriors.
import { emblemOf } from '../../../picture/emblems.ts';
import { fill } from '../../../picture/pen.ts';
import type { Painter } from '../../../tabletop/picture/likeness.ts';
import { drawReach } from '../../../tabletop/picture/marks.ts';
import { strip } from '../../../tabletop/spots.ts';
import { zoneOf } from '../rules/deployment.ts';
import type { Event } from '../rules/spec.ts';
import { bandOf, isAttacker, type View } from '../rules/state.ts';
import { bandName, tally } from '../words/bands.ts';
import { phrases } from '../words/phrases.ts';
import { drawDistrict, GRID_COLOUR } from './district.ts';
import { attacksIn, likenessesOf } from './models.ts';

export const painter: Painter<View> = {
  gridColour: GRID_COLOUR,
  closest: 18,
  site: ({ table }) => [table.district, table.streets, table.terrain],
  ground: (easel, { view }) => drawDistrict(easel, view.table),
  fixtures(easel, { view: { table }, lens }) {
    for (const [seat, { edge }] of table.bands.entries()) {
      if (!edge || bandOf(table, seat).role === 'ambushed') continue;
      easel.outline(strip(table, edge, isAttacker(table, seat) ? 0.45 : 0.22));
      fill(easel.context, emblemOf(seat).colour);
    }
    const [task] = table.agenda;
    // A panel's close-up marks the zone itself.
    if (task?.name === 'deploy' && !lens?.begun)
      drawReach(easel, { reach: task.seats.map((seat) => zoneOf(table, seat)) });
  },
  likenesses: ({ view, events }) => likenessesOf(view.table, events as readonly Event[]),
  attacks: ({ events }) => attacksIn(events as readonly Event[]),
  standing({ view: { table }, language }, seat) {
    const say = phrases.in(language);
    const band = bandOf(table, seat);
    const counts = tally(table, seat);
    const ambushed = band.role === 'ambushed';
    const figures = (['left', 'out', 'gone'] as const).map((key) => {
      const count = counts[key];
      return [say(`panel.${key}`, { count, ambushed }), String(count)] as const;
    });
    return { note: `${bandName(band, say)} · ${say('panel.role', { role: band.role })}`, figures };
  },
};
