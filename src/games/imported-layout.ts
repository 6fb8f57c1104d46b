// A layout on its way into a library: from its own file, or within another server's set-up.

import { z } from 'zod';
import type { Item } from '../engine/settings.ts';
import { Unreadable } from '../files/remarks.ts';
import { shaped } from '../files/set-up.ts';
import type { DecodedFile } from '../files/upload.ts';
import { readLayout, remarkOn } from '../tabletop/files/read-layout.ts';
import { summaryOf } from '../tabletop/terrain/choice.ts';
import { flawsOf } from '../tabletop/terrain/flaws.ts';
import { type Layout, newPiece, type Scenario } from '../tabletop/terrain/layout.ts';
import { translated } from '../text/language.ts';
import type { GameModule, Imported } from './module.ts';
import { POINT } from './schemas.ts';

function imported(scenario: Scenario, name: string, layout: Layout): Imported {
  const { terrain, roads, zones, objectives } = layout;
  const summary = summaryOf(scenario, layout);
  return {
    kind: 'layout',
    name,
    content: layout,
    summary,
    figures: { terrain: terrain.length, roads: roads.length, zones: zones.length, objectives: objectives.length },
    warnings: summary.misfit ? [remarkOn(scenario, summary.misfit)] : [],
  };
}

/** A layout's file names its game, so one reader serves them all. Undefined if the file is something else. */
export function importedLayout(
  decoded: DecodedFile,
  games: readonly GameModule[],
): (Imported & { game: string }) | undefined {
  const candidates = games.flatMap(({ terrain, cover }) =>
    terrain ? { scenario: terrain.scenario, title: translated((language) => cover(language).title) } : [],
  );
  const read = readLayout(decoded, candidates);
  return read && { ...imported(read.scenario, read.name, read.layout), game: read.scenario.game };
}

function shapeOf({ kinds, grounds }: Scenario): z.ZodType<Layout> {
  const footprint = { at: POINT, length: z.number(), width: z.number() };
  const piece = z.strictObject({
    ...footprint,
    kind: z.enum(Object.keys(kinds)),
    angle: z.number(),
    height: z.number(),
  });
  return z.strictObject({
    ground: z.enum(grounds).optional(),
    terrain: z.array(piece),
    roads: z.array(z.array(POINT)),
    zones: z.array(z.strictObject(footprint)),
    objectives: z.array(POINT),
  });
}

/** It is held to the same rules as a file. */
export function adoptedLayout(scenario: Scenario, { name, content }: Pick<Item, 'name' | 'content'>): Imported {
  const given = shaped(shapeOf(scenario), name, content);
  const layout = { ...given, terrain: given.terrain.map((piece) => newPiece(scenario, piece)) };
  const [flaw] = flawsOf(scenario, layout);
  if (flaw) throw new Unreadable(remarkOn(scenario, flaw));
  return imported(scenario, name, layout);
}
