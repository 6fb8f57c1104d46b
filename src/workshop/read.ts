import { readRoster } from '../files/roster.ts';
import { refuseStranger } from '../files/stranger.ts';
import { Paper, requireSize, type Upload } from '../files/upload.ts';
import { files } from '../files/words.ts';
import type { Imported } from '../games/box.ts';
import { GAMES } from '../games/index.ts';

export interface Recognised extends Imported {
  readonly game: string;
}

/** Offers a file to each game in turn. */
export async function readUpload(file: Upload, picture?: Uint8Array): Promise<Recognised> {
  requireSize(Math.max(file.data.length, picture?.length ?? 0));
  const paper = new Paper(file);
  if (paper.text.trim() === '') files.refuse('empty');
  for (const { rules, shelf } of GAMES) {
    const imported = await (await shelf?.())?.read(paper, picture);
    if (imported) return { ...imported, game: rules.id };
  }
  const roster = readRoster(paper);
  if (roster)
    files.refuse(roster.selections.length > 0 ? 'other-system' : 'empty-roster', { system: roster.system || '?' });
  return refuseStranger(paper);
}
