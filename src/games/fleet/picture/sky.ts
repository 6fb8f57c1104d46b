// Stars, and what drifts among them.
import { upTo } from '../../../engine/lists.ts';
import { mix } from '../../../picture/palette.ts';
import { fill, stroke, trace } from '../../../picture/pen.ts';
import { around } from '../../../picture/plane.ts';
import { fillBars, strokeBlunt, unblended } from '../../../picture/strokes.ts';
import { gapTo } from '../../../tabletop/outline.ts';
import { type Easel, speckle } from '../../../tabletop/picture/easel.ts';
import { ahead, centreOf, distance, type Point, toward } from '../../../tabletop/point.ts';
import type { Body, Table } from '../rules/state.ts';

export const GRID_COLOUR = '#8fa8ff24';

const SPACE = '#080d1c';

/** A nebula, in flat veils, which keep the picture's palette small. */
const VEILS = upTo(7).map((veil) => {
  const rim = (side: number): Point[] =>
    upTo(41).map((step): Point => {
      const x = step * 3.4 - 8;
      const axis = 108 - x * 0.8;
      const edge = axis + side * (34 - veil * 4.4);
      const swell = Math.sin(x / 11 + veil * 0.5 + side) * 4;
      const ripple = Math.sin(x / 4.3 + veil) * 1.1;
      return [x, edge + swell + ripple];
    });
  return {
    rim: [...rim(1), ...rim(-1).reverse()],
    colour: mix(SPACE, veil > 3 ? '#3a2a66' : '#22306a', 0.07 * (veil + 1)),
  };
});

function starsBetween(dimmest: number, brightest: number): Point[] {
  return upTo(700)
    .filter((star) => speckle(star, 3) >= dimmest && speckle(star, 3) < brightest)
    .map((star) => [speckle(star, 1) * 120, speckle(star, 2) * 120]);
}

const STARS = [
  { places: starsBetween(0, 0.5), size: 2, colour: '#4d5a86' },
  { places: starsBetween(0.5, 0.83), size: 2, colour: '#93a2cc' },
  { places: starsBetween(0.83, 1), size: 3, colour: '#e8eeff' },
];

function drawStars(easel: Easel): void {
  const { context } = easel;
  context.fillStyle = SPACE;
  context.fillRect(0, 0, easel.frame[2], easel.frame[3]);
  unblended(context, () => {
    for (const { rim, colour } of VEILS) {
      easel.line(rim, true);
      fill(context, colour);
    }
  });
  for (const { places, size, colour } of STARS) {
    const seen = places.filter((at) => easel.shows(at, size / easel.scale));
    fillBars(
      context,
      seen.map((at) => around(easel.at(at), size)),
      colour,
    );
  }
}

/** A table's planets take these looks in turn. */
const WORLDS = [
  { air: '#6fc3e82c', sea: '#2f86a8', land: '#5fa777', peaks: '#c9bb82', salt: 0 },
  { air: '#f0a8702c', sea: '#c27a48', land: '#96502f', peaks: '#e6c08c', salt: 20 },
  { air: '#c9b8ff2c', sea: '#8f9fd0', land: '#d5e2f2', peaks: '#6a6fae', salt: 40 },
] as const;

function drawWorld(easel: Easel, centre: Point, radius: number, isMoon: boolean, look: number): void {
  const { context } = easel;
  const { air, sea, land, peaks, salt } = WORLDS[look % WORLDS.length] ?? WORLDS[0];
  // Cheaper than a clip.
  const within = (point: Point, reach = radius): Point =>
    toward(centre, point, Math.min(reach, distance(centre, point)));
  unblended(context, () => {
    for (const halo of isMoon ? [] : [1.09, 1.045]) {
      easel.disc(centre, radius * halo);
      fill(context, air);
    }
  });
  easel.disc(centre, radius);
  fill(context, isMoon ? '#aeb0b8' : sea);
  for (const mark of upTo(isMoon ? 8 : 13)) {
    const at = ahead(centre, speckle(mark, salt + 5) * 360, Math.sqrt(speckle(mark, salt + 6)) * radius);
    const size = radius * (0.1 + speckle(mark, salt + 7) * (isMoon ? 0.13 : 0.2));
    if (!easel.shows(at, size * 1.5)) continue;
    const coast = (step: number): number =>
      isMoon ? 1 : 1 + 0.28 * Math.sin(step * 0.63 + mark) + 0.13 * Math.sin(step * 1.47 + mark * 2);
    easel.line(
      upTo(30).map((step) => within(ahead(at, step * 12, size * coast(step)))),
      true,
    );
    const ground = mark % 4 ? land : peaks;
    fill(context, isMoon ? '#8b8d99' : ground);
  }
  for (const cloud of upTo(isMoon ? 0 : 9)) {
    const at = ahead(centre, speckle(cloud, salt + 8) * 360, speckle(cloud, salt + 9) * radius);
    const ends = [at, ahead(at, 78, radius * (0.2 + speckle(cloud, salt + 4) * 0.4))];
    easel.line(ends.map((end) => within(end, radius * 0.97)));
    stroke(context, '#ffffff70', radius * easel.scale * 0.06);
  }
  unblended(context, () => {
    for (const shift of [0.22, 0.42, 0.62]) drawNight(easel, centre, radius, shift);
  });
}

/** A crescent of shadow: what a light a little larger than the world misses, from `shift` radii to the north-west. */
function drawNight(easel: Easel, centre: Point, radius: number, shift: number): void {
  const { context, scale } = easel;
  const light = 1.08;
  const southEast = Math.PI / 4;
  // Where the two circles cross, as seen from each one's middle.
  const onWorld = Math.acos((light ** 2 - 1 - shift ** 2) / (2 * shift));
  const onLight = Math.acos((light ** 2 - 1 + shift ** 2) / (2 * shift * light));
  const source = easel.at(ahead(centre, 315, radius * shift));
  context.beginPath();
  context.arc(...easel.at(centre), radius * scale + 0.5, southEast - onWorld, southEast + onWorld);
  context.arc(...source, radius * light * scale, southEast + onLight, southEast - onLight, true);
  fill(context, '#050a1c48');
}

function drawAsteroids(easel: Easel, { outline }: Body): void {
  const { context } = easel;
  const centre = centreOf(outline.points);
  easel.outline(outline);
  unblended(context, () => fill(context, '#a58a6a22'));
  strokeBlunt(context, '#c4a67c90', 2, [8, 8]);
  const dull: Point[][] = [];
  const bright: Point[][] = [];
  const shaded: Point[][] = [];
  for (const rock of upTo(260)) {
    const at = ahead(centre, speckle(rock, 11) * 360, Math.sqrt(speckle(rock, 12)) * 16);
    const size = 0.18 + speckle(rock, 13) ** 4 * 1.3;
    if (!easel.shows(at, size * 1.2) || gapTo(at, outline) > -size) continue;
    const corners = upTo(7).map((step) => ahead(at, step * 51.4, size * (0.72 + speckle(rock, step) * 0.45)));
    (rock % 3 ? dull : bright).push(corners);
    shaded.push([at, ...corners.slice(1, 5)]);
  }
  easel.fillAll(dull, '#8d7a66');
  easel.fillAll(bright, '#a8947a');
  easel.fillAll(shaded, '#584a42');
}

function drawHole(easel: Easel, centre: Point, radius: number): void {
  const { context } = easel;
  for (const arm of upTo(14)) {
    easel.line(
      upTo(14).map((step) =>
        ahead(centre, arm * 25.7 + step * 9, radius * (1 + (step / 13) ** 1.6 * (0.5 + speckle(arm, 2) * 0.5))),
      ),
    );
    stroke(context, arm % 2 ? '#ff9d4a78' : '#b06cff60', radius * easel.scale * 0.09);
  }
  easel.disc(centre, radius);
  fill(context, '#000000');
  stroke(context, '#ffd9a0', 4);
}

export function drawStation(easel: Easel, centre: Point, radius: number, plating: string, trim: string): void {
  const { context } = easel;
  const pixels = radius * easel.scale;
  trace(
    context,
    upTo(3).map((spoke) =>
      [spoke * 60, spoke * 60 + 180].map((heading) => easel.at(ahead(centre, heading, radius * 0.75))),
    ),
    false,
  );
  stroke(context, mix(plating, SPACE, 0.35), pixels * 0.12);
  easel.disc(centre, radius * 0.76);
  stroke(context, plating, pixels * 0.24);
  stroke(context, trim, pixels * 0.07);
  easel.disc(centre, radius * 0.28);
  fill(context, plating);
  easel.disc(centre, radius * 0.13);
  fill(context, trim);
}

export function drawSky(easel: Easel, { terrain }: Pick<Table, 'terrain'>): void {
  const planets = terrain.filter(({ kind }) => kind === 'planet');
  drawStars(easel);
  for (const body of terrain.filter(({ outline }) => easel.meets({ ...outline, radius: outline.radius * 2 }))) {
    const centre = centreOf(body.outline.points);
    const { radius } = body.outline;
    if (body.kind === 'asteroids') drawAsteroids(easel, body);
    else if (body.kind === 'black-hole') drawHole(easel, centre, radius);
    else if (body.kind === 'derelict') drawStation(easel, centre, radius * 1.1, '#7d8494', '#454b5c');
    else drawWorld(easel, centre, radius, body.kind === 'moon', Math.max(0, planets.indexOf(body)));
  }
}
