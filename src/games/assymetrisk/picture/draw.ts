import { type Canvas, renderer } from '../../../picture/canvas.ts';
import { NIGHT } from '../../../picture/palette.ts';
import type { Scene } from '../../box.ts';
import { atlasOf } from '../atlas.ts';
import type { Event } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { drawForces } from './forces.ts';
import { drawHeader, drawPanel, FRAME_WIDTH, HEADER, panelHeight } from './frame.ts';
import { drawTerrain } from './terrain.ts';

export function draw(scene: Scene<View, Event>): Canvas {
  const { view, language } = scene;
  const atlas = atlasOf(view.board.id);
  // The frame keeps its size on a phone, however wide the map.
  const zoom = atlas.width / FRAME_WIDTH;
  const top = Math.round(HEADER * zoom);
  const canvas = renderer().createCanvas(atlas.width, top + atlas.height + Math.round(panelHeight(view) * zoom));
  const context = canvas.getContext('2d');
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, canvas.width, canvas.height);

  context.save();
  context.translate(0, top);
  context.beginPath();
  context.rect(0, 0, atlas.width, atlas.height);
  context.clip();
  drawTerrain(context, atlas, view, language);
  drawForces(context, atlas, scene);
  context.restore();

  context.scale(zoom, zoom);
  drawHeader(context, scene);
  drawPanel(context, scene, (top + atlas.height) / zoom);
  return canvas;
}
