import { createCanvas, loadImage } from '@napi-rs/canvas';
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  lab,
  rgb,
  wcagContrast,
} from 'culori';
import { polygonContains } from 'd3-polygon';
import { clipPolyline } from 'lineclip';
import { afterEach, describe, expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { atlasOf, BOARDS } from '../../src/games/assymetrisk/atlas.ts';
import { assymetrisk } from '../../src/games/assymetrisk/index.ts';
import { composeBoard, composeCloseUp, composeInset } from '../../src/games/assymetrisk/picture/composition.ts';
import { leaderOf, placeOn, rectOf } from '../../src/games/assymetrisk/picture/plaque.ts';
import { sheetOf } from '../../src/games/assymetrisk/picture/sheets.ts';
import { placeSigns, STACK } from '../../src/games/assymetrisk/picture/signs.ts';
import { newCanvas, renderer } from '../../src/picture/canvas.ts';
import { EMBLEMS } from '../../src/picture/emblems.ts';
import { keepLayers } from '../../src/picture/layers.ts';
import { cornersOf, overlap, around as square } from '../../src/picture/plane.ts';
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

const isOn = ({ rings }, point) => rings.filter((ring) => polygonContains(ring, point)).length % 2 === 1;

/** Checked against the outlines themselves, not the grid that the layout uses. */
function faultsOf({ atlas, plaques }) {
  const faults = [];
  for (const plaque of plaques) {
    const { land, form, calledOut } = plaque;
    const rect = rectOf(plaque);
    const others = plaques.filter((other) => other !== plaque);
    const fault = (what) => faults.push(`${land.id} ${what}`);
    if (rect[0] < 0 || rect[1] < 0 || rect[2] > atlas.width || rect[3] > atlas.height) fault('leaves the picture');
    if (others.some((other) => overlap(rect, rectOf(other)))) fault('covers another');
    if (others.some((other) => other.calledOut && clipPolyline(leaderOf(other), rect).length > 0)) fault('is crossed');
    if (calledOut) {
      if (land.rings.length > 0 && !isOn(land, leaderOf(plaque)[1])) fault('points elsewhere');
      continue;
    }
    // The layout's grid is 3 pixels fine.
    const around = (slot) => cornersOf(square(placeOn(plaque, slot), 5));
    const abroad = (slot) =>
      atlas.territories.some((each) => each !== land && around(slot).every((at) => isOn(each, at)));
    if (form.slots.some(abroad)) fault('has a marker on a neighbour');
    if (![...form.slots, ...form.lettering].some((slot) => isOn(land, placeOn(plaque, slot)))) fault('is off its land');
  }
  return faults;
}

test.each(BOARDS.flatMap((board) => LANGUAGES.map((language) => [board, language])))(
  'on %s in %s, with six players everywhere, each plaque is clear and plainly its territory’s, within 300 kB',
  (board, language) => {
    const [scene, atlas] = [sceneOf(board, crowded, {}, language), atlasOf(board)];
    const canvas = assymetrisk.draw({ ...scene, lens: { whole: true } });
    const context = canvas.getContext('2d');
    const insets = (atlas.insets ?? []).map((inset) => composeInset(context, scene, atlas, inset));
    const sheets = [composeBoard(context, scene, atlas), ...insets];
    expect(sheets.flatMap(faultsOf)).toEqual([]);
    const manned = sheets.flatMap(({ plaques }) => plaques.filter(({ markers }) => markers === 6));
    expect(manned.map(({ land }) => land.id).sort()).toEqual(scene.view.board.territories.toSorted());
    expect(encodePng(canvas).length).toBeLessThanOrEqual(300_000);
  },
);

test.each(BOARDS)(
  'on %s, a close-up of any territory shows it and all its neighbours, clear of each other',
  (board) => {
    const scene = sceneOf(board, crowded);
    const context = newCanvas(1, 1).getContext('2d');
    for (const id of scene.view.board.territories) {
      const sheet = composeCloseUp(context, scene, atlasOf(board), id);
      expect(faultsOf(sheet), id).toEqual([]);
      const shown = sheet.plaques.filter(({ markers }) => markers === 6).map(({ land }) => land.id);
      expect(shown.sort()).toEqual([id, ...scene.view.board.exits[id]].sort());
    }
  },
);

test.each([
  ['full colour', (colour) => colour],
  ['protanopia', filterDeficiencyProt(1)],
  ['deuteranopia', filterDeficiencyDeuter(1)],
  ['tritanopia', filterDeficiencyTrit(1)],
])('in %s, the players’ colours stay apart', (_, filter) => {
  const seen = EMBLEMS.map(({ colour }) => filter(rgb(colour)));
  const gaps = seen.flatMap((a, at) => seen.slice(0, at).map((b) => differenceCiede2000()(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(12);
});

test('in greyscale, players differ by shade and by shape, and their numbers stand out', () => {
  const shades = EMBLEMS.map(({ colour }) => lab(colour).l).sort((a, b) => a - b);
  expect(Math.min(...shades.slice(1).map((shade, at) => shade - shades[at]))).toBeGreaterThan(6);
  expect(new Set(EMBLEMS.map(({ shape }) => shape)).size).toBe(EMBLEMS.length);
  for (const { colour, ink } of EMBLEMS) expect(wcagContrast(colour, ink)).toBeGreaterThan(4.5);
});

test('the PNG decodes to the picture drawn, with every player’s colour', async () => {
  const drawn = assymetrisk.draw(sceneOf('france', crowded));
  const decoded = createCanvas(drawn.width, drawn.height);
  decoded.getContext('2d').drawImage(await loadImage(encodePng(drawn)), 0, 0);
  const [before, after] = [pixelsOf(drawn), pixelsOf(decoded)];
  expect(before.reduce((total, value, at) => total + Math.abs(value - after[at]), 0) / before.length).toBeLessThan(1);
  for (const { colour } of EMBLEMS)
    expect(after.includes(Buffer.from(`${colour.slice(1)}ff`.repeat(8), 'hex'))).toBe(true);
});

test.each([37, 40])('flat colours come through a PNG %i px wide exactly', async (width) => {
  const drawn = newCanvas(width, 200);
  const context = drawn.getContext('2d');
  for (const at of upTo(200)) {
    const shade = (at * 73) % 200;
    context.fillStyle = `rgb(${(shade % 6) * 50}, ${(Math.floor(shade / 6) % 6) * 50}, ${Math.floor(shade / 36) * 50})`;
    context.fillRect(at % 5, at, width, 1);
    context.fillRect(0, (at + 7) % 200, 5, 1);
  }
  const decoded = createCanvas(width, 200);
  decoded.getContext('2d').drawImage(await loadImage(encodePng(drawn)), 0, 0);
  expect(pixelsOf(decoded).equals(pixelsOf(drawn))).toBe(true);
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
    { ...base, lens: { highlight: 1 } },
    { ...base, events: [{ type: 'placed', seat: 0, to: 'centre', count: 1 }] },
  ]) {
    expect(pixelsOf(assymetrisk.draw(other)).equals(pixels)).toBe(false);
  }
});

describe('with layers kept', () => {
  afterEach(() => keepLayers(false));
  const mixed = (at) => upTo(6).map((seat) => (seat === at % 6 ? 12 : at % 2));

  test.each([
    ['france', {}],
    ['france', { zoom: 'centre', from: 'auvergne' }],
    ['france', { whole: true, width: 600 }],
    ['usa', {}],
  ])('%s through %j is the plain picture but for its edges, whatever was drawn before', (board, lens) => {
    const scene = { ...sceneOf(board, mixed), lens };
    const plain = pixelsOf(assymetrisk.draw(scene));
    keepLayers(true);
    const first = pixelsOf(assymetrisk.draw(scene));
    let unlike = 0;
    for (let at = 0; at < plain.length; at++) if (Math.abs(plain[at] - first[at]) > 24) unlike++;
    expect(unlike / plain.length).toBeLessThan(0.04);
    keepLayers(false);
    keepLayers(true);
    assymetrisk.draw({ ...sceneOf(board, (at) => mixed(at + 1), {}, 'fr'), lens });
    expect(pixelsOf(assymetrisk.draw(scene)).equals(first)).toBe(true);
  });

  test('a copy of a map is remembered as that map, and an edited one is not', () => {
    keepLayers(true);
    const atlas = sheetOf(atlasOf('france'));
    const copy = structuredClone(atlas);
    const renamed = structuredClone(atlas);
    renamed.territories[0].names.en = 'Elsewhere';
    expect(sheetOf(copy)).toBe(atlas);
    expect(sheetOf(renamed)).toBe(renamed);
  });
});

const conquest = (from, to) => ({ type: 'advanced', seat: 1, from, to, count: 2 });

test('a big board’s turn is a summary, then close-ups that leave out none of its few battles', () => {
  const events = [
    conquest('oregon', 'nevada'),
    conquest('nevada', 'utah'),
    conquest('georgia', 'florida'),
    { type: 'placed', seat: 1, to: 'maine', count: 1 },
  ];
  const lenses = (board, told, changes) => assymetrisk.lenses(sceneOf(board, crowded, changes).view, told);
  expect(lenses('usa', events)).toEqual([{}, { zoom: 'nevada' }, { zoom: 'georgia' }]);
  expect(lenses('usa', [], { capital: 'ohio' })).toEqual([{}, { zoom: 'ohio' }]);
  expect(lenses('usa', [], { round: 0 })).toEqual([{ whole: true }]);
  expect(lenses('france', [conquest('centre', 'auvergne')])).toEqual([{}]);
});

test.each(['departments', 'europe', 'usa', 'world'])(
  'the summary of %s is at least a third of its size at 400 pixels wide and in 550 × 350, with no stack on another',
  (board) => {
    const scene = sceneOf(board, crowded);
    const { width, height } = assymetrisk.draw(scene);
    expect(Math.min(400 / width, 550 / width, 350 / height)).toBeGreaterThanOrEqual(1 / 3);
    const atlas = atlasOf(board);
    const rects = placeSigns(scene, atlas, atlas.territories, []).stacks.map(({ at }) => square(at, STACK * 2));
    expect(rects.length).toBe(12);
    expect(rects.filter((rect, at) => rects.slice(0, at).some((other) => overlap(rect, other)))).toEqual([]);
  },
);

test('the summary colours a territory deeper for its only occupant than for the strongest', () => {
  const share = (garrison) => {
    const pixels = pixelsOf(assymetrisk.draw(sceneOf('usa', () => garrison)));
    const isDeepRed = (at) => pixels[at * 4] > 170 && pixels[at * 4 + 1] < 70;
    return upTo(pixels.length / 4).filter(isDeepRed).length / (pixels.length / 4);
  };
  expect(share([0, 2, 0, 0, 0, 0])).toBeGreaterThan(0.1);
  expect(share([1, 2, 0, 0, 0, 0])).toBeLessThan(0.02);
});

test.each([
  ['france', 'centre', 'auvergne'],
  ['usa', 'nevada', 'utah'],
  ['usa', 'nevada', 'maine'],
])('on %s, each part of a plan from %s to %s is drawn', (board, from, to) => {
  const drawn = (planned) =>
    pixelsOf(assymetrisk.draw({ ...sceneOf(board, () => [2, 1, 0, 0, 0, 0]), lens: { planned } }));
  const move = { kind: 'move', seat: 0, from, to };
  const base = drawn([move, null]);
  for (const more of [
    { kind: 'place', seat: 0, to, count: 3, total: 5 },
    { kind: 'attack', seat: 0, from, to },
    { kind: 'attack', seat: 0, from, to: from },
  ])
    expect(drawn([move, more]).equals(base)).toBe(false);
});
