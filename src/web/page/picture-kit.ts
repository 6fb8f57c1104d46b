// The kit of a game that has no board of its own: its picture can be panned and zoomed, and the panel does the rest.
import type { Scene } from '../../engine/narrator.ts';
import type { Kit } from '../../games/kit.ts';
import type { GameModule } from '../../games/module.ts';
import type { Board, Desk } from '../../picture/board.ts';
import type { Canvas } from '../../picture/canvas.ts';

function pictureBoard({ draw }: GameModule, desk: Desk): Board {
  let drawn: { scene: Scene; picture: Canvas } | undefined;
  const picture = (): Canvas => {
    const { scene } = desk;
    if (drawn?.scene !== scene) drawn = { scene, picture: draw({ ...scene, lens: { whole: true } }) };
    return drawn.picture;
  };
  return {
    extent: () => [0, 0, picture().width, picture().height],
    stillKey: () => [desk.scene],
    drawStill(context, { at, scale }) {
      context.imageSmoothingQuality = 'high';
      context.drawImage(picture(), ...at([0, 0]), picture().width * scale, picture().height * scale);
    },
    drawMoving() {},
    tap() {},
    grab: () => undefined,
    things: () => [],
  };
}

/** From the exports of a game's `index.ts`. */
export function pictureKit(exported: Readonly<Record<string, unknown>>): Kit {
  const module = Object.values(exported).find((each) => Object.hasOwn(Object(each), 'rules')) as GameModule;
  return { ...module, usesLibrary: true, openBoard: (desk) => pictureBoard(module, desk) };
}
