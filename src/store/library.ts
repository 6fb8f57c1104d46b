import { LRUCache } from 'lru-cache';
import type { Item, LibraryItems } from '../engine/settings.ts';
import { fold } from '../text/names.ts';
import { Prisma, type PrismaClient } from './generated/sqlite/client.ts';

const LISTED = { id: true, game: true, kind: true, name: true, addedBy: true, figures: true, summary: true } as const;

const REMOVALS_KEPT = 5;

/** An item of a club's library, as listed. */
export interface Listing extends Item {
  readonly game: string;
  readonly kind: string;
  readonly addedBy: string;
  readonly figures: Readonly<Record<string, number>>;
}

export interface Arrival extends Listing {
  readonly warnings?: readonly unknown[];
}

async function unlessNameTaken(writing: Promise<unknown>): Promise<boolean> {
  try {
    await writing;
    return true;
  } catch (error) {
    if (error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002') return false;
    throw error;
  }
}

function columnsOf(
  { figures, summary, content }: Listing,
  warnings: readonly unknown[],
): Record<'figures' | 'summary' | 'content' | 'warnings', string> {
  return {
    figures: JSON.stringify(figures),
    summary: JSON.stringify(summary),
    content: JSON.stringify(content),
    warnings: JSON.stringify(warnings),
  };
}

export class Library {
  /** Every picture of a game needs its map, and a club's items change only here. The size is in characters of JSON. */
  private readonly contents = new LRUCache<string, object>({ maxSize: 8e6 });

  constructor(private readonly prisma: PrismaClient) {}

  list(clubId: string, game?: string): Promise<Listing[]> {
    return this.listed({ clubId, game });
  }

  /** Those that can still be put back. */
  removed(clubId: string): Promise<Listing[]> {
    return this.listed({ removedFrom: clubId });
  }

  /** What its reader had to say of the file. */
  async warnings<Warning>(id: string): Promise<Warning[]> {
    const row = await this.prisma.item.findUnique({ where: { id }, select: { warnings: true } });
    return row ? JSON.parse(row.warnings) : [];
  }

  /** What a lobby's settings choose among. */
  async library(clubId: string, game: string): Promise<LibraryItems> {
    const items = (await this.list(clubId, game)).filter(({ kind }) => kind !== 'set-up');
    return items.map(({ id, name, summary }) => ({ id, name, summary }));
  }

  /** The same items with their content, but for any that are gone. */
  async whole(library: LibraryItems): Promise<LibraryItems> {
    const items = await Promise.all(library.map(async (item) => ({ ...item, content: await this.contentOf(item.id) })));
    return items.filter(({ content }) => content !== undefined);
  }

  /** All or none. Returns false if a name is taken. */
  add(clubId: string, ...arrivals: readonly Arrival[]): Promise<boolean> {
    const data = arrivals.map(({ warnings = [], ...item }) => ({
      ...item,
      ...columnsOf(item, warnings),
      clubId,
      key: fold(item.name),
    }));
    return unlessNameTaken(this.prisma.item.createMany({ data }));
  }

  /** Returns false if the name is taken. */
  rename(id: string, name: string): Promise<boolean> {
    return unlessNameTaken(this.prisma.item.updateMany({ where: { id }, data: { name, key: fold(name) } }));
  }

  /** Returns false if its content is no longer `was`. */
  async revise(item: Listing, warnings: readonly unknown[], was: unknown): Promise<boolean> {
    const { count } = await this.prisma.item
      .updateMany({ where: { id: item.id, content: JSON.stringify(was) }, data: columnsOf(item, warnings) })
      .finally(() => this.contents.delete(item.id));
    return count > 0;
  }

  async remove(clubId: string, id: string, now: number): Promise<void> {
    const { item } = this.prisma;
    await item.updateMany({ where: { id, clubId }, data: { clubId: null, removedFrom: clubId, removedAt: now } });
    const older = await item.findMany({
      where: { removedFrom: clubId },
      select: { id: true },
      orderBy: { removedAt: 'desc' },
      skip: REMOVALS_KEPT,
    });
    await this.prisma.$transaction([
      item.updateMany({ where: { id: { in: older.map((each) => each.id) } }, data: { removedFrom: null } }),
      item.deleteMany({ where: { clubId: null, removedFrom: null, holdings: { none: {} } } }),
    ]);
  }

  /** Returns false if the name has been taken since. */
  restore(clubId: string, id: string): Promise<boolean> {
    const data = { clubId, removedFrom: null, removedAt: null };
    return unlessNameTaken(this.prisma.item.updateMany({ where: { id, removedFrom: clubId }, data }));
  }

  private async listed(where: Prisma.ItemWhereInput): Promise<Listing[]> {
    const rows = await this.prisma.item.findMany({ where, select: LISTED, orderBy: { key: 'asc' } });
    return rows.map((row) => ({ ...row, figures: JSON.parse(row.figures), summary: JSON.parse(row.summary) }));
  }

  private async contentOf(id: string): Promise<object | undefined> {
    const cached = this.contents.get(id);
    const row = cached
      ? null
      : await this.prisma.item.findUnique({ where: { id }, select: { kind: true, content: true } });
    if (!row) return cached;
    const content: object = JSON.parse(row.content);
    // The layout editor may be served by another process than the club's.
    if (row.kind !== 'layout') this.contents.set(id, content, { size: row.content.length });
    return content;
  }
}
