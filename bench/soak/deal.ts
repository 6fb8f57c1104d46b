// A lobby with every setting drawn by lot.
import { type Dice, drawLot } from '../../src/engine/dice.ts';
import { must, upTo } from '../../src/engine/lists.ts';
import { type Item, type LibraryItems, type Options, resolveOptions } from '../../src/engine/settings.ts';
import type { GameModule } from '../../src/games/module.ts';
import { withAnyRules } from './any-rules.ts';
import { isOneIn } from './step.ts';

/** Of lobbies that the rules object to. */
const MOST_DRAWS = 1000;
const MOST_LOT = 1_000_000;
const LONGEST_SHIFT = 10;

export interface Deal {
  readonly options: Options;
  readonly seats: number;
  readonly library: LibraryItems;
  /** Every `setting=value` that could have been drawn on the way. */
  readonly offered: readonly string[];
}

export interface Wishes {
  readonly seats?: number;
  readonly fixed?: Options;
  readonly library?: LibraryItems;
}

/** One of the game's own forces, with special rules of any kind. */
export function ruledForce(module: GameModule, id: string, random: Dice): Item {
  const forces = must(module.editor, 'editor');
  const content = withAnyRules(module, forces.find(id, []), random);
  return { id: `ruled-${id}`, name: id, summary: forces.measure(content).summary, content };
}

/** Now and then, forces with special rules; and for a game with a campaign, forces that are enrolled in one. */
function libraryFor(module: GameModule, random: Dice): Item[] {
  const { editor, campaign, rules } = module;
  if (!editor || !isOneIn(2, random)) return [];
  const ids = new Set(editor.fielded(resolveOptions(rules.settings, {}), rules.seats.max));
  const ruled = [...ids].map((id) => ruledForce(module, id, random));
  const enrolled = ruled.flatMap(({ name, content }) =>
    campaign
      ? { id: `enrolled-${name}`, name, content, summary: campaign.summary(content, { turn: 1, marked: null }) }
      : [],
  );
  return [...ruled, ...enrolled];
}

/** A table laid by lot before the game, and a piece of it moved, as players may do in the lobby. */
function withTerrain({ terrain }: GameModule, drawn: Options, library: LibraryItems, random: Dice): Options {
  const options = terrain && isOneIn(2, random) ? { ...drawn, lot: String(random.roll(MOST_LOT)) } : drawn;
  const table = terrain?.tableIn(options, library);
  if (!table || table.layout.terrain.length === 0 || isOneIn(2, random)) return options;
  const index = random.roll(table.layout.terrain.length) - 1;
  const [x, y] = must(table.layout.terrain[index], 'piece').at;
  const shift = (): number => random.roll(2 * LONGEST_SHIFT) - LONGEST_SHIFT;
  return { ...options, moves: table.movesWith({ index, at: [x + shift(), y + shift()], angle: 15 * random.roll(11) }) };
}

export function dealAtRandom(module: GameModule, random: Dice, wishes: Wishes = {}): Deal {
  const { settings, seats: range, objection } = module.rules;
  const { fixed = {}, library = libraryFor(module, random) } = wishes;
  const counts = upTo(range.max + 1).slice(range.min);
  const seats = wishes.seats ?? drawLot(random, counts);
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const drawn: Record<string, string> = { ...fixed };
    const offered = counts.map((count) => `seats=${count}`);
    for (const { id, values } of settings) {
      const legal = values(drawn, library);
      offered.push(...legal.map((value) => `${id}=${value}`));
      if (legal.length > 0) drawn[id] ??= drawLot(random, legal);
    }
    if (objection?.(drawn, seats, library)) continue;
    const options = resolveOptions(settings, withTerrain(module, drawn, library, random), library);
    return { options, seats, library, offered };
  }
  throw new Error('No lobby can start');
}
