import { LRUCache } from 'lru-cache';
import type { Stock } from '../engine/settings.ts';
import { fold } from '../text/names.ts';
import { Prisma, type PrismaClient } from './generated/sqlite/client.ts';
import type { Listing } from './records.ts';

const LISTED = { id: true, game: true, kind: true, name: true, addedBy: true, figures: true, gist: true } as const;

export class Library {
  /** Every picture of a game needs its map, and items never change. The size is in characters of JSON. */
  private readonly contents = new LRUCache<string, object>({ maxSize: 8e6 });

  constructor(private readonly prisma: PrismaClient) {}

  async list(guildId: string, game?: string): Promise<Listing[]> {
    const rows = await this.prisma.item.findMany({ where: { guildId, game }, select: LISTED, orderBy: { key: 'asc' } });
    return rows.map((row) => ({ ...row, figures: JSON.parse(row.figures), gist: JSON.parse(row.gist) }));
  }

  async stock(guildId: string, game: string): Promise<Stock> {
    return (await this.list(guildId, game)).map(({ id, name, gist }) => ({ id, name, gist }));
  }

  /** The same items with their content, but for any that are gone. */
  async whole(stock: Stock): Promise<Stock> {
    const items = await Promise.all(stock.map(async (item) => ({ ...item, content: await this.contentOf(item.id) })));
    return items.filter(({ content }) => content !== undefined);
  }

  /** Returns false if the name is taken. */
  async add(guildId: string, { figures, gist, content, ...listing }: Listing): Promise<boolean> {
    const stored = { figures: JSON.stringify(figures), gist: JSON.stringify(gist), content: JSON.stringify(content) };
    try {
      await this.prisma.item.create({
        data: { ...listing, ...stored, guildId, key: fold(listing.name) },
        select: { id: true },
      });
      return true;
    } catch (error) {
      if (error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002') return false;
      throw error;
    }
  }

  async remove(id: string): Promise<void> {
    await this.prisma.$transaction([
      this.prisma.item.updateMany({ where: { id }, data: { guildId: null } }),
      this.prisma.item.deleteMany({ where: { guildId: null, holdings: { none: {} } } }),
    ]);
  }

  private async contentOf(id: string): Promise<object | undefined> {
    const cached = this.contents.get(id);
    const row = cached ? null : await this.prisma.item.findUnique({ where: { id }, select: { content: true } });
    if (!row) return cached;
    const content: object = JSON.parse(row.content);
    this.contents.set(id, content, { size: row.content.length });
    return content;
  }
}
