// The still layer: the picture's own sea, land and borders, seen through the camera.
import type { Scene } from '../../../engine/narrator.ts';
import type { Camera } from '../../../picture/board.ts';
import type { Context } from '../../../picture/canvas.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { GOLD, INK, mix, NIGHT } from '../../../picture/palette.ts';
import { fill, stroke, trace } from '../../../picture/pen.ts';
import { along, distance, grown, overlap, type Point } from '../../../picture/plane.ts';
import type { Atlas, Ring } from '../atlas.ts';
import { rescaled } from '../picture/close-up.ts';
import { markersOf, routesOf } from '../picture/markers.ts';
import { drawRoute } from '../picture/routes.ts';
import { drawLines, drawShallows, majorityTint, SEA } from '../picture/terrain.ts';
import type { Territory } from '../rules/board.ts';
import type { Event } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { drawCapital, drawGarrison, drawGlow, drawNames, type Garrison, garrisonOf, usualRadius } from './garrisons.ts';
import type { Lighting } from './lighting.ts';
import type { Site, Sites } from './sites.ts';

type Game = Scene<View, Event>;

const SHADE = '#44707e';
/** In pixels: how far a name or a marker may reach from its land, and the finest detail that is drawn. */
const OVERHANG = 60;
const GRAIN = 2;
const SHALLOWS_GRAIN = 6;

/** Without the points that are nearer than `grain` to the one before, which would take time and not show. */
function coarse(atlas: Atlas, grain: number): Atlas {
  const thinned = (ring: Ring): Ring => {
    let last: Point = [Infinity, Infinity];
    const kept = ring.filter((point) => {
      if (Math.abs(point[0] - last[0]) + Math.abs(point[1] - last[1]) < grain) return false;
      last = point;
      return true;
    });
    return kept.length > 3 ? kept : ring;
  };
  return {
    ...atlas,
    territories: atlas.territories.map((land) => ({ ...land, rings: land.rings.map(thinned) })),
    continents: atlas.continents.map((continent) => ({ ...continent, rings: continent.rings.map(thinned) })),
  };
}

function drawGround(
  context: Context,
  camera: Camera,
  atlas: Atlas,
  scene: Game,
  tint: (id: Territory) => string,
): void {
  // The picture's strokes are made for a wide canvas, so they are drawn on one, and shrunk.
  const pen = Math.min(0.65, Math.max(0.24, camera.scale * 0.8));
  const seen = rescaled(
    coarse(atlas, GRAIN / camera.scale),
    camera.window,
    camera.frame[2] / pen,
    camera.frame[3] / pen,
  );
  context.save();
  context.scale(pen, pen);
  drawShallows(context, coarse(seen, SHALLOWS_GRAIN / pen));
  for (const { id, rings } of seen.territories) {
    trace(context, rings);
    fill(context, tint(id));
  }
  drawLines(context, seen, scene);
  context.restore();
}

function traceLand(context: Context, { at }: Camera, { rings }: Site): void {
  trace(
    context,
    rings.map((ring) => ring.map(at)),
  );
}

function outline(context: Context, camera: Camera, site: Site): void {
  traceLand(context, camera, site);
  stroke(context, INK, 4.5);
  stroke(context, GOLD, 2.5);
}

export function brighten(context: Context, camera: Camera, site: Site): void {
  traceLand(context, camera, site);
  fill(context, '#ffffff4d');
}

export function garrisonsIn(camera: Camera, sites: Sites, shown: readonly Site[], scene: Game): Garrison[] {
  const usual = usualRadius(sites.all, camera);
  const markers = markersOf(
    scene,
    shown.map(({ id }) => id),
  );
  return shown.map((site) => garrisonOf(site, markers.get(site.id) ?? [], camera, usual));
}

function drawRoutes(context: Context, camera: Camera, sites: Sites, scene: Game): void {
  const usual = usualRadius(sites.all, camera);
  const foothold = (territory: Territory, toward?: Point, most = 0): Point => {
    const at = camera.at(sites.of(territory).anchor);
    return toward ? along(at, toward, Math.min(most * 0.7, (usual * 1.4) / distance(at, toward))) : at;
  };
  // An arrow across the date line would come in from the picture's edge, which a camera does not have.
  const flat = { ...sites.atlas, crossings: [] };
  for (const route of routesOf(scene))
    drawRoute(
      context,
      flat,
      route,
      { colour: emblemOf(route.seat).colour, width: usual * 0.55, burst: usual * 2.2 },
      foothold,
    );
}

export function drawLand(
  context: Context,
  camera: Camera,
  sites: Sites,
  scene: Game,
  lighting: Lighting | undefined,
  isDark: boolean,
): void {
  const { view, language } = scene;
  const window = grown(camera.window, OVERHANG / camera.scale);
  const shown = sites.all.filter(({ bounds }) => overlap(bounds, window));
  const { lit, origin, chosen } = lighting ?? {};
  const isDim = (id: Territory): boolean => origin !== undefined && id !== origin && !lit?.has(id);
  const tint = (id: Territory): string => {
    const colour = mix(majorityTint(view, id), NIGHT, isDark ? 0.06 : 0);
    return isDim(id) ? mix(colour, SHADE, 0.55) : colour;
  };
  context.fillStyle = SEA;
  context.fillRect(0, 0, camera.frame[2], camera.frame[3]);
  drawGround(context, camera, { ...sites.atlas, territories: shown }, scene, tint);
  for (const site of shown) if (site.id === origin || site.id === chosen) outline(context, camera, site);
  if (origin === undefined && !view.turn?.battle) drawRoutes(context, camera, sites, scene);
  const garrisons = garrisonsIn(camera, sites, shown, scene);
  // Where everything can be chosen, marking it would say nothing.
  if (origin === undefined && lit && lit.size < sites.all.length)
    for (const garrison of garrisons) if (lit.has(garrison.site.id)) drawGlow(context, garrison, view.viewer);
  drawNames(context, garrisons, ({ names }) => names[language], camera, usualRadius(sites.all, camera));
  for (const garrison of garrisons) {
    if (garrison.site.id === view.capital) drawCapital(context, garrison);
    drawGarrison(context, garrison);
  }
}
