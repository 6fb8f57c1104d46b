import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { atlasOf, BOARDS } from '../../src/games/assymetrisk/atlas.ts';
import { assymetrisk } from '../../src/games/assymetrisk/index.ts';
import { rectOf } from '../../src/games/assymetrisk/picture/plaque.ts';
import { boardSheet } from '../../src/games/assymetrisk/picture/sheet.ts';
import { renderer } from '../../src/picture/canvas.ts';
import { EMBLEMS } from '../../src/picture/emblems.ts';
import { encodePng } from '../../src/picture/png.ts';
import { LANGUAGES } from '../../src/text/language.ts';

const NAMES = ['Alice', 'Bruno', 'Chloé', 'Dimitri', 'A name far too long for the room that it is given', '😀'];

function sceneOf(board, garrison, changes = {}, language = 'en') {
  const { state } = assymetrisk.rules.setup({ board }, 6);
  const regiments = Object.fromEntries(state.board.territories.map((id, at) => [id, garrison(at)]));
  const playing = {
    ...state,
    regiments,
    government: 0,
    capital: state.board.territories[0],
    round: 2,
    turnNumber: 7,
    phase: { name: 'combat' },
    ...changes,
  };
  return { view: assymetrisk.rules.view(playing, 'spectator'), events: [], names: NAMES, language };
}

const crowded = (at) => upTo(6).map((seat) => 1 + ((at * 7 + seat * 5) % 23));
const pixelsOf = (canvas) => Buffer.from(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data);

test.runIf(process.env.ARBITRE_CANVAS)('the canvas that was asked for is the one in use', () => {
  expect(renderer().name).toBe(process.env.ARBITRE_CANVAS);
});

test.each(BOARDS.flatMap((board) => LANGUAGES.map((language) => [board, language])))(
  'on %s in %s, with six players everywhere, no plaque covers another and the picture is at most 300 kB',
  async (board, language) => {
    const scene = sceneOf(board, crowded, {}, language);
    const canvas = assymetrisk.draw(scene);
    const boxes = boardSheet(canvas.getContext('2d'), scene, atlasOf(board)).plaques.map((plaque) => {
      const [left, top, right, bottom] = rectOf(plaque);
      return { id: plaque.land.id, left, top, right, bottom };
    });
    const covering = boxes.flatMap((a) =>
      boxes
        .filter((b) => a.id < b.id && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
        .map((b) => [a.id, b.id]),
    );
    expect(covering).toEqual([]);
    expect((await encodePng(canvas)).length).toBeLessThanOrEqual(300_000);
  },
);

test('the PNG decodes to the picture drawn, with every player’s colour', async () => {
  const drawn = assymetrisk.draw(sceneOf('france', crowded));
  const decoded = createCanvas(drawn.width, drawn.height);
  decoded.getContext('2d').drawImage(await loadImage(await encodePng(drawn)), 0, 0);
  const [before, after] = [pixelsOf(drawn), pixelsOf(decoded)];
  expect(before.reduce((total, value, at) => total + Math.abs(value - after[at]), 0) / before.length).toBeLessThan(1);
  for (const { colour } of EMBLEMS)
    expect(after.includes(Buffer.from(`${colour.slice(1)}ff`.repeat(8), 'hex'))).toBe(true);
});

test('the picture shows the regiments, the capital, who governs and what changed', () => {
  const lone = () => [2, 1, 0, 0, 0, 0];
  const base = sceneOf('france', lone);
  const pixels = pixelsOf(assymetrisk.draw(base));
  expect(pixelsOf(assymetrisk.draw(base)).equals(pixels)).toBe(true);
  for (const other of [
    sceneOf('france', (at) => (at === 3 ? [3, 1, 0, 0, 0, 0] : lone())),
    sceneOf('france', lone, { capital: 'corsica' }),
    sceneOf('france', lone, { government: 1 }),
    { ...base, events: [{ type: 'placed', seat: 0, to: 'centre', count: 1 }] },
  ]) {
    expect(pixelsOf(assymetrisk.draw(other)).equals(pixels)).toBe(false);
  }
});
