import { describe, expect, test } from 'vitest';
import { movesOf } from '../../bench/games.ts';
import { seededDice } from '../../src/engine/chance.ts';
import { must, upTo } from '../../src/engine/lists.ts';
import { resolveOptions } from '../../src/engine/settings.ts';
import { LIMITS } from '../../src/files/limits.ts';
import { painter as ambushPainter } from '../../src/games/ambush/picture/painter.ts';
import { script as ambushScript } from '../../src/games/ambush/words/script.ts';
import { painter as breakthroughPainter } from '../../src/games/breakthrough/picture/painter.ts';
import { script as breakthroughScript } from '../../src/games/breakthrough/words/script.ts';
import { painter as fleetPainter } from '../../src/games/fleet/picture/painter.ts';
import { script as fleetScript } from '../../src/games/fleet/words/script.ts';
import { moduleOf } from '../../src/games/index.ts';
import { newCanvas } from '../../src/picture/canvas.ts';
import { keepLayers } from '../../src/picture/layers.ts';
import '../../src/picture/native.ts';
import { boundsOf, nearestIn, overlap, sizeOf } from '../../src/picture/plane.ts';
import { layOut } from '../../src/tabletop/picture/composition.ts';
import { ICONS } from '../../src/tabletop/picture/icons.ts';
import { boxOf, drawMarker } from '../../src/tabletop/picture/markers.ts';
import { WIDTH } from '../../src/tabletop/picture/page.ts';
import { distance } from '../../src/tabletop/point.ts';

const PARTS = {
  ambush: [ambushScript.planner, ambushPainter],
  fleet: [fleetScript.planner, fleetPainter],
  breakthrough: [breakthroughScript.planner, breakthroughPainter],
};
const GAMES = Object.keys(PARTS);
/** 14 px, at 400 px wide. */
const LEAST = (14 * WIDTH) / 400;
const ACTIONS = process.env.ARBITRE_CI ? 300 : 90;
const SEEDS = process.env.ARBITRE_CI ? upTo(6) : [0];

function compositionOf(game, view, events = [], lens = undefined) {
  return layOut(...PARTS[game], { view, events, lens, names: [], language: 'en' });
}

/** What is inked when a marker is really drawn, around its origin. */
function inkOf(face, size) {
  const side = 360;
  const context = newCanvas(side, side).getContext('2d');
  drawMarker(context, face, [side / 2, side / 2], size);
  const { data } = context.getImageData(0, 0, side, side);
  const inked = [];
  for (let at = 0; at < side * side; at++)
    if (data[at * 4 + 3] > 127) inked.push([(at % side) - side / 2 + 0.5, Math.floor(at / side) - side / 2 + 0.5]);
  return boundsOf(inked);
}

const emblemWidths = new Map();

function emblemWidth(seat, size) {
  const key = `${seat} ${size}`;
  if (!emblemWidths.has(key))
    emblemWidths.set(
      key,
      Math.min(...sizeOf(inkOf({ kind: 'piece', text: '', seat, above: [], below: [] }, size))) + 1,
    );
  return emblemWidths.get(key);
}

function isInside(box, frame) {
  return box[0] >= frame[0] && box[1] >= frame[1] && box[2] <= frame[2] && box[3] <= frame[3];
}

/** Every way in which a composition breaks the promise. The pieces are the planner's, so that none can be forgotten. */
function faultsOf(game, view, { markers, viewport, size }) {
  const faults = [];
  const tokens = PARTS[game][0].tokens(view).filter(({ onTable }) => onTable);
  for (const { tag, bases, at } of tokens) {
    const isInView = (bases ?? [{ at }]).some((base) => viewport.shows(base.at));
    if (isInView && !markers.some(({ piece }) => piece?.tag === tag)) faults.push(`${tag} has no marker`);
  }
  for (const [index, { face, box, beside, piece }] of markers.entries()) {
    if (!isInside(box, viewport.frame)) faults.push(`${face.text} is cut off`);
    if (face.kind === 'piece' && emblemWidth(face.seat, size) < LEAST) faults.push(`${face.text} is small`);
    if (beside?.some(({ radius }) => 2 * radius < LEAST)) faults.push(`the miniature of ${face.text} is small`);
    for (const [otherIndex, other] of markers.entries()) {
      if (otherIndex < index && overlap(box, other.box)) faults.push(`${face.text} covers the tag ${other.face.text}`);
      const ground = other.piece !== piece && other.piece?.bases.length > 1 ? other.piece.bases : [];
      const bases = other.beside ?? ground.map((base) => viewport.base(base));
      if (bases.some(({ at, radius }) => distance(nearestIn(box, at), at) < radius))
        faults.push(`${face.text} covers the piece ${other.face.text}`);
    }
  }
  return faults;
}

/** Each turn of a game as the channel sees it, and some of its actions as the panel previews them. */
function played(game, seed, { seats = 2, chosen = {}, level = 'random', most = 400 } = {}) {
  const module = moduleOf(game);
  const { rules } = module;
  const options = resolveOptions(rules.settings, chosen);
  const turns = [];
  const previews = [];
  let events = [];
  let count = 0;
  for (const move of movesOf(module, { options, seats, seed, level })) {
    events.push(...move.events);
    if (count % 9 === 0) previews.push({ view: rules.view(move.before, move.seat), action: move.action });
    if (rules.progress(move.before).chapter !== rules.progress(move.state).chapter) {
      turns.push({ view: rules.view(move.state, 'spectator'), events });
      events = [];
    }
    if (++count === most) break;
  }
  return { turns, previews };
}

const usualGames = new Map();

function usual(game) {
  if (!usualGames.has(game)) usualGames.set(game, played(game, 1, { level: 'normal', most: 150 }));
  return usualGames.get(game);
}

describe('no piece is small, and no tag covers another or a piece', () => {
  const LARGE = { ambush: { seats: 5 }, fleet: { chosen: { points: '600' } }, breakthrough: {} };

  test.each(GAMES)('in games of %s', (game) => {
    const games = [usual(game), ...SEEDS.map((seed) => played(game, seed + 2, { ...LARGE[game], most: ACTIONS }))];
    const faults = [];
    let marked = 0;
    const check = (view, events, lens) => {
      const composition = compositionOf(game, view, events, lens);
      faults.push(...faultsOf(game, view, composition));
      marked += composition.markers.length;
    };
    for (const { turns, previews } of games) {
      for (const { view, events } of turns) for (const lens of [undefined, { whole: true }]) check(view, events, lens);
      for (const { view, action } of previews) {
        const { to: _, ...unaimed } = action.args;
        for (const args of [action.args, unaimed]) check(view, [], { begun: { verb: action.verb, args } });
      }
    }
    expect(faults).toEqual([]);
    expect(marked).toBeGreaterThan(500);
  });

  /** Bases that all but touch, in rows from a corner, in a shuffled order. */
  function packed(dice, radii, [left, top], width) {
    const places = [];
    let x = left;
    let y = top;
    let tallest = 0;
    const order = radii.map((radius, index) => ({ radius, index, luck: dice.roll(1000) }));
    for (const { radius, index } of order.sort((a, b) => a.luck - b.luck)) {
      if (x + 2 * radius > left + width) {
        x = left;
        y += tallest;
        tallest = 0;
      }
      places[index] = [x + radius, y + radius];
      x += 2 * radius + 0.02;
      tallest = Math.max(tallest, 2 * radius);
    }
    return places;
  }

  const copies = (dice, pieces, count) =>
    upTo(count).map((index) => ({ ...pieces[dice.roll(pieces.length) - 1], tag: index + 1, trail: [] }));

  const CROWDS = {
    ambush(dice, table, count, corner) {
      const models = copies(dice, table.models, count);
      const places = packed(
        dice,
        models.map(({ radius }) => radius),
        corner,
        Math.sqrt(count) * 1.2,
      );
      const marks = () => ['hidden', 'fleeing', 'burning'].filter(() => dice.roll(6) === 1);
      const state = () => ['standing', 'standing', 'down', 'stunned'][dice.roll(4) - 1];
      return { models: models.map((model, at) => ({ ...model, at: places[at], state: state(), marks: marks() })) };
    },
    fleet(dice, table, count, corner) {
      const ships = copies(dice, table.ships, count);
      const places = packed(
        dice,
        ships.map(({ radius }) => radius),
        corner,
        Math.sqrt(count) * 7,
      );
      const placed = (ship, at) => ({ ...ship, at: places[at], berth: 'table', host: null, hits: dice.roll(3) - 1 });
      return { ships: ships.map(placed) };
    },
    breakthrough(dice, table, count, corner) {
      const units = copies(
        dice,
        table.units.filter(({ models }) => models.length > 0),
        count,
      );
      // Every third has 20 models, which makes the most that two armies may have.
      const radii = units.map(({ models }, at) => (at % 3 === 0 ? 2.7 : Math.min(models[0].radius, 1.2)));
      const places = packed(dice, radii, corner, Math.sqrt(count) * 5.5);
      const block = ([model], [x, y]) =>
        upTo(20).map((at) => ({
          ...model,
          radius: 0.5,
          at: [x + ((at % 5) - 2) * 1.02, y + (Math.floor(at / 5) - 1.5) * 1.02],
        }));
      const modelsOf = ({ models }, index) =>
        index % 3 === 0 ? block(models, places[index]) : [{ ...models[0], radius: radii[index], at: places[index] }];
      return { units: units.map((unit, at) => ({ ...unit, status: 'table', models: modelsOf(unit, at) })) };
    },
  };

  const MOST = { ambush: 5 * LIMITS.warbandModels, fleet: 2 * LIMITS.ships, breakthrough: 2 * LIMITS.units };

  test.each(GAMES)('in a crush of %s, up to the largest forces', (game) => {
    const { view: real } = usual(game).turns[3];
    for (const seed of SEEDS) {
      const dice = seededDice(seed);
      for (const count of [12, 40, MOST[game]]) {
        const corner = count === 40 ? [0, 0] : [dice.roll(9), dice.roll(5)];
        const view = { ...real, table: { ...real.table, round: 2, ...CROWDS[game](dice, real.table, count, corner) } };
        for (const lens of [undefined, { whole: true }, { zoom: 1 }])
          expect(faultsOf(game, view, compositionOf(game, view, [], lens))).toEqual([]);
      }
    }
  });

  test('a melee is framed closer, so that its warriors keep their icons', () => {
    const { view: real } = usual('ambush').turns[3];
    const view = { ...real, table: { ...real.table, ...CROWDS.ambush(seededDice(1), real.table, 24, [20, 20]) } };
    const { markers, viewport } = compositionOf('ambush', view);
    expect(sizeOf(viewport.window)[0]).toBeLessThan(ambushPainter.closest);
    expect(markers.filter(({ face }) => face.above.length > 0)).toHaveLength(24);
  });

  test('a marker keeps within the box that the composition gives it', () => {
    const dice = seededDice(1);
    const some = (items) => upTo(dice.roll(4) - 1).map(() => items[dice.roll(items.length) - 1]);
    const badges = [...ICONS, { text: '×20', colour: '#000000' }, { text: '−12', colour: '#000000' }];
    const pieces = ICONS.map((icon, at) => ({
      kind: 'piece',
      text: String(dice.roll(130)),
      seat: [0, 1, 2, 3, 4, null][at % 6],
      above: at % 2 ? [icon] : some(badges),
      below: at % 2 ? some(badges) : [icon],
      heading: dice.roll(360),
      large: dice.roll(4) === 1,
      chosen: dice.roll(3) === 1,
      health: dice.roll(2) === 1 ? { left: 1, whole: dice.roll(12) } : undefined,
    }));
    const others = [
      { kind: 'proposal', text: '8' },
      { kind: 'chance', text: '100%' },
      { kind: 'flag', text: '#5', seat: 1 },
    ];
    const spilling = [...pieces, ...others].filter((face, at) => {
      const size = at % 4 < 2 ? 23 : 28;
      return !isInside(inkOf(face, size), boxOf(face, size));
    });
    expect(spilling).toEqual([]);
  });
});

describe('a turn’s picture', () => {
  const ATTACKS = { ambush: ['shoots'], fleet: ['hit', 'miss'], breakthrough: ['attacked'] };
  const hasFallen = {
    ambush: ({ type, state }) => type === 'injured' && state === 'out',
    fleet: ({ type }) => type === 'lost',
    breakthrough: ({ type }) => type === 'destroyed',
  };

  test.each(GAMES)('of %s shows who moved, who attacked whom and who fell', (game) => {
    const seen = { moves: 0, attacks: 0, falls: 0, framed: 0 };
    for (const { view, events } of usual(game).turns) {
      const { markers, attacks, viewport } = compositionOf(game, view, events);
      const shown = (tag) => markers.find(({ piece }) => piece?.tag === tag)?.piece;
      for (const event of events) {
        if (event.how === 'artillery')
          expect(attacks).toContainEqual(expect.objectContaining({ kind: 'shell', target: event.target }));
        else if (ATTACKS[game].includes(event.type)) {
          expect(attacks).toContainEqual(expect.objectContaining({ piece: event.piece, target: event.target }));
          expect([shown(event.piece), shown(event.target)]).not.toContain(undefined);
          seen.attacks++;
        }
        if (hasFallen[game](event)) {
          expect(shown(event.piece).fate).toBe('fallen');
          seen.falls++;
        }
        const hasEmbarked = events.some(({ type, piece }) => type === 'embarked' && piece === event.piece);
        if (event.type === 'moved' && !hasEmbarked && !shown(event.piece).fate) {
          expect(shown(event.piece).moved).toBe(true);
          expect(shown(event.piece).trail.every((point) => viewport.shows(point))).toBe(true);
          seen.moves++;
        }
      }
      if (sizeOf(viewport.window)[0] < view.table.width) seen.framed++;
      expect(compositionOf(game, view, events, { whole: true }).viewport.window).toEqual([
        0,
        0,
        view.table.width,
        view.table.height,
      ]);
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
  });
});

test('an objective on the table’s very edge has its flag, at any scale', () => {
  const { view } = usual('breakthrough').turns[3];
  const { width, height } = view.table;
  const [objective] = view.table.objectives;
  const table = { ...view.table, objectives: [{ ...objective, at: [width, height] }] };
  for (const reach of [5, 24, 29, 34, 40]) {
    const path = [width - reach, width].map((x) => [x, height]);
    const { markers } = compositionOf('breakthrough', { ...view, table }, [], { planned: [{ paths: [path] }] });
    expect(markers.map(({ face }) => face.text)).toContain('#1');
  }
});

describe('a picture that spares work', () => {
  const sceneOf = (view, events, lens) => ({ view, events, lens, names: ['Alice', 'Bruno'], language: 'en' });
  const pixelsOf = (canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;

  /** The share of two pictures' channels that differ to the eye. */
  function unlikeness(one, other) {
    let count = 0;
    for (let at = 0; at < one.length; at++) if (Math.abs(one[at] - other[at]) > 90) count++;
    return count / one.length;
  }

  test.each(GAMES)('of %s looks as if all were drawn afresh, whatever was kept before it', (game) => {
    const { draw } = moduleOf(game);
    const { turns } = usual(game);
    const wholeOf = ({ view, events }) => sceneOf(view, events, { whole: true });
    const first = wholeOf(turns[2]);
    const last = wholeOf(turns.at(-1));
    const afresh = pixelsOf(draw(last));
    try {
      keepLayers(true);
      const earlier = pixelsOf(draw(first));
      draw(first);
      const kept = pixelsOf(draw(last));
      keepLayers(false);
      keepLayers(true);
      const alone = pixelsOf(draw(last));
      expect(unlikeness(kept, alone)).toBeLessThan(0.0005);
      // Stamps fall on whole pixels.
      expect(unlikeness(kept, afresh)).toBeLessThan(0.01);
      expect(unlikeness(kept, earlier)).toBeGreaterThan(0.01);
    } finally {
      keepLayers(false);
    }
  });

  test.each(GAMES)('of %s takes its preview from a lens that was sent to it, and is sized for a phone', (game) => {
    const { closeUp, draw } = moduleOf(game);
    const [planner, painter] = PARTS[game];
    const idle = { ...planner, proposals: () => expect.unreachable('the proposals were in the lens') };
    let previewed = 0;
    for (const { view, action } of usual(game).previews) {
      const { to: _, ...args } = action.args;
      const begun = { verb: action.verb, args };
      const sent = layOut(idle, painter, sceneOf(view, [], structuredClone(closeUp(view, begun))));
      const alone = compositionOf(game, view, [], { begun });
      expect(JSON.stringify([sent.preview, sent.viewport])).toBe(JSON.stringify([alone.preview, alone.viewport]));
      previewed += sent.preview.proposals.length + Object.values(sent.preview.sketch).filter(Boolean).length;
    }
    expect(previewed).toBeGreaterThan(0);
    const { view } = usual(game).turns[2];
    expect(draw(sceneOf(view, [], closeUp(view))).width).toBe(750);
  });
});

describe('a marker says what its piece is', () => {
  const iconsSeen = (game) =>
    new Set(
      usual(game).turns.flatMap(({ view, events }) =>
        compositionOf(game, view, events).pieces.flatMap(({ icons }) => icons),
      ),
    );

  test.each([
    ['ambush', ['leader', 'hero', 'shooter', 'brawler']],
    ['fleet', ['class-2', 'class-3', 'ship', 'fighter']],
    ['breakthrough', ['infantry', 'heavy', 'vehicle', 'logistics', 'character', 'building']],
  ])('in %s', (game, icons) => {
    expect([...iconsSeen(game)]).toEqual(expect.arrayContaining(icons));
  });

  test('and how it fares, and whether it has acted in this phase', () => {
    const { view } = usual('ambush').turns[2];
    const model = must(
      view.table.models.find(({ state, profile }) => state === 'standing' && profile.W > 1),
      'model',
    );
    const faceIn = (phase) => {
      const hurt = { ...model, wounds: 1, move: 'walked', marks: ['burning'] };
      const models = view.table.models.map((each) => (each === model ? hurt : each));
      const table = { ...view.table, models, agenda: [{ name: phase, seats: [model.seat] }] };
      return compositionOf('ambush', { ...view, table }).markers.find(({ piece }) => piece.tag === model.tag).face;
    };
    expect(faceIn('movement')).toMatchObject({
      below: ['burning', 'acted'],
      health: { left: 1, whole: model.profile.W },
    });
    expect(faceIn('shooting').below).toEqual(['burning']);
  });
});

describe('orders that are still to be confirmed', () => {
  const setting = () => {
    const { view } = usual('ambush').turns[2];
    const model = must(
      view.table.models.find(({ state }) => state === 'standing'),
      'model',
    );
    const at = [3, 44];
    return {
      view,
      model,
      at,
      planned: [{ piece: model.tag, paths: [[model.at, at]], ghosts: [{ at, radius: 0.5 }] }, {}],
    };
  };
  const ghostsIn = ({ markers }) => markers.filter(({ face }) => face.tone === 'ghost');

  test('are framed, with the tag on the ghost', () => {
    const { view, model, at, planned } = setting();
    const composition = compositionOf('ambush', view, [], { planned });
    expect([model.at, at].map((point) => composition.viewport.shows(point))).toEqual([true, true]);
    expect(ghostsIn(composition).map(({ face, place }) => [face.text, place])).toEqual([[String(model.tag), at]]);
  });

  test('need no ghost in a view from after them', () => {
    const { view, model, at, planned } = setting();
    const models = view.table.models.map((each) => (each === model ? { ...each, at } : each));
    const composition = compositionOf('ambush', { ...view, table: { ...view.table, models } }, [], { planned });
    expect(ghostsIn(composition)).toEqual([]);
    expect(composition.viewport.shows(model.at)).toBe(true);
  });
});
