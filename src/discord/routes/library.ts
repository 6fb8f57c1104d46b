import { type Remark, remarkText } from '../../files/remarks.ts';
import { editorLink } from '../../host/club/editor-links.ts';
import {
  LONGEST_NAME,
  lobbiesUsing,
  MOST_ITEMS,
  removeItem,
  renameItem,
  requireOwner,
  requireRoom,
  restoreItem,
} from '../../host/club/library.ts';
import { addItem } from '../../host/club/uploads.ts';
import { decline } from '../../host/declined.ts';
import type { Listing } from '../../store/library.ts';
import { bold, escapeText, paginate } from '../../text/escape.ts';
import type { Language } from '../../text/language.ts';
import { workers } from '../../workers/workers.ts';
import {
  type Attachment,
  type Button,
  button,
  buttonRows,
  folded,
  isWindow,
  LONGEST_MESSAGE,
  pageButtons,
  pictureFile,
  select,
} from '../components.ts';
import { download } from '../download.ts';
import type { Exchange, Route } from '../exchange.ts';
import { textInput } from '../forms.ts';
import { figuresOf, itemById, itemLine } from '../items.ts';
import { bordersButton } from '../screens/borders.ts';
import { forceScreen } from '../screens/forces.ts';
import { linkRows } from '../screens/live-board.ts';
import type { SentFile } from '../typed-command.ts';
import { terrainPhrases } from '../words/terrain.ts';
import { askFirst } from './ask-first.ts';
import { reviewOf } from './forces.ts';
import { showSetUp } from './set-ups.ts';

const WARNINGS_SHOWN = 6;

function nameOf({ name }: Listing): string {
  return bold(name);
}

function warningLines(warnings: readonly Remark[], language: Language): string[] {
  return warnings.map((warning) => `⚠️ ${escapeText(remarkText(warning, language))}`);
}

function warningsButton({ say }: Exchange, { id }: Listing, warnings: readonly Remark[]): Button {
  return button(say('library.warnings', { count: warnings.length }), ['warnings', id, 0]);
}

/** An item is usable without its picture. */
export async function previewOf({ host, language, say }: Exchange, listing: Listing): Promise<Attachment[]> {
  const [item] = await host.store.library.whole([listing]);
  const png = item && (await workers.preview({ game: listing.game, item, language }).catch(() => undefined));
  return png ? [pictureFile('preview.png', png, say('library.alt', { name: listing.name }))] : [];
}

async function showWithPreview(exchange: Exchange, item: Listing, news?: string): Promise<void> {
  const screen = forceScreen(await reviewOf(exchange, item.id), { news });
  await exchange.show({ ...screen, files: await previewOf(exchange, item) });
}

async function showLayout(exchange: Exchange, item: Listing, news?: string): Promise<void> {
  const { host, actor, language } = exchange;
  const say = terrainPhrases.in(language);
  const commission = { personId: actor.personId, clubId: exchange.clubId, game: item.game, itemId: item.id };
  const warnings = await host.store.library.warnings<Remark>(item.id);
  await exchange.show({
    lines: [...(news ? [news] : []), itemLine(exchange, item), ...warningLines(warnings, language)],
    rows: [
      ...buttonRows(
        button(say('download'), ['layout-file', item.id]),
        button(exchange.say('button.back'), ['library', 0]),
      ),
      ...linkRows([say('edit'), await editorLink(host, commission)]),
    ],
    files: await previewOf(exchange, item),
  });
}

export async function addToLibrary(
  exchange: Exchange,
  sent: SentFile,
  picture?: SentFile,
  name?: string,
): Promise<void> {
  const { host, actor, say, language } = exchange;
  const { client } = exchange.interaction;
  await requireRoom(host, exchange.clubId);
  const [file, index] = await Promise.all([download(client, sent), picture && download(client, picture)]);
  const [item, warnings] = await addItem(host, exchange.clubId, actor, { file, picture: index?.data, name });
  const news = say('library.added', { name: nameOf(item) });
  if (item.kind === 'set-up') return showSetUp(exchange, item, news);
  if (item.kind === 'force') return showWithPreview(exchange, item, news);
  if (item.kind === 'layout') return showLayout(exchange, item, news);
  const lines = [
    news,
    figuresOf(exchange, item),
    ...warningLines(warnings.slice(0, WARNINGS_SHOWN), language),
    ...(warnings.length > WARNINGS_SHOWN ? [say('library.more', { count: warnings.length - WARNINGS_SHOWN })] : []),
  ];
  const rows = buttonRows(
    bordersButton(exchange, item),
    warnings.length > WARNINGS_SHOWN && warningsButton(exchange, item, warnings),
  );
  await exchange.show({ lines, rows, files: await previewOf(exchange, item) });
}

async function showWarnings(exchange: Exchange, item: Listing, page: number): Promise<void> {
  const warnings = await exchange.host.store.library.warnings<Remark>(item.id);
  const pages = paginate(warningLines(warnings, exchange.language), LONGEST_MESSAGE - 200);
  await exchange.show({
    lines: [nameOf(item), pages[page] ?? ''],
    rows: buttonRows(
      ...pageButtons(['warnings', item.id], page, pages.length),
      button(exchange.say('button.back'), ['preview', 0, item.id]),
    ),
  });
}

export async function showLibrary(exchange: Exchange, page = 0, window?: string): Promise<void> {
  const { say } = exchange;
  const items = await exchange.host.store.library.list(exchange.clubId);
  const removed = await exchange.host.store.library.removed(exchange.clubId);
  const lines = items.map((item) => itemLine(exchange, item));
  const pages = paginate(lines, LONGEST_MESSAGE - 100);
  const options = items.map(({ id, name }) => ({ label: name, value: id }));
  await exchange.show({
    lines: [
      say('library.title', { count: items.length, max: MOST_ITEMS }),
      pages[page] ?? pages[0] ?? say('library.empty'),
    ],
    rows: [
      ...select(say('library.preview'), ['preview', page], folded(say, options, window)),
      ...select(
        say('library.restore'),
        ['restore'],
        removed.map(({ id, name }) => ({ label: name, value: id })),
      ),
      ...buttonRows(...pageButtons(['library'], page, pages.length), button(say('library.build'), ['build'])),
    ],
  });
}

export async function showItem(exchange: Exchange, item: Listing): Promise<void> {
  if (item.kind === 'set-up') return showSetUp(exchange, item);
  if (item.kind === 'force') return showWithPreview(exchange, item);
  if (item.kind === 'layout') return showLayout(exchange, item);
  const warnings = await exchange.host.store.library.warnings<Remark>(item.id);
  await exchange.show({
    lines: [itemLine(exchange, item)],
    rows: buttonRows(
      bordersButton(exchange, item),
      warnings.length > 0 && warningsButton(exchange, item, warnings),
      button(exchange.say('library.rename'), ['rename', item.id]),
      button(exchange.say('button.back'), ['library', 0]),
    ),
    files: await previewOf(exchange, item),
  });
}

export async function offerRemoval(exchange: Exchange, item: Listing): Promise<void> {
  const { say, actor, host } = exchange;
  requireOwner(item, actor);
  const { length: lobbies } = await lobbiesUsing(host, exchange.clubId, item);
  const question = say('library.question', { name: nameOf(item), lobbies });
  await askFirst(exchange, question, say('library.confirm'), ['remove', item.id]);
}

export const libraryRoutes: Record<string, Route> = {
  library: (exchange, [page]) => showLibrary(exchange, Number(page)),
  preview: async (exchange, [page, id]) =>
    isWindow(id) ? showLibrary(exchange, Number(page), id) : showItem(exchange, await itemById(exchange, id)),
  async rename(exchange, [id]) {
    const item = await itemById(exchange, id);
    const { say, actor } = exchange;
    requireOwner(item, actor);
    const parts = [textInput({ id: 'name', label: say('library.name'), value: item.name, longest: LONGEST_NAME })];
    await exchange.form({ title: say('library.rename'), address: ['renamed', item.id], parts });
  },
  async renamed(exchange, [id]) {
    const { host, actor, answers } = exchange;
    await renameItem(host, exchange.clubId, actor, await itemById(exchange, id), answers.text('name') ?? '');
    await showItem(exchange, await itemById(exchange, id));
  },
  async remove(exchange, [id]) {
    const item = await itemById(exchange, id);
    await removeItem(exchange.host, exchange.clubId, exchange.actor, item);
    await exchange.show({
      lines: [exchange.say('library.removed', { name: nameOf(item) })],
      rows: buttonRows(button(exchange.say('library.restore'), ['restore', item.id])),
    });
  },
  async restore(exchange, [id]) {
    const removed = await exchange.host.store.library.removed(exchange.clubId);
    const item = removed.find((each) => each.id === id) ?? decline('stale');
    await restoreItem(exchange.host, exchange.clubId, exchange.actor, item);
    await exchange.show({ lines: [exchange.say('library.added', { name: nameOf(item) })] });
  },
  warnings: async (exchange, [id, page]) => showWarnings(exchange, await itemById(exchange, id), Number(page)),
};
