// The library's layouts: beginning one, and taking one away as a file.
import { GAMES, moduleOf } from '../../games/index.ts';
import type { Layout, Terrain } from '../../games/terrain.ts';
import { editorLink, revokeEditorLinks } from '../../host/club/editor-links.ts';
import { layoutOf } from '../../host/club/layouts.ts';
import { decline } from '../../host/declined.ts';
import type { Language } from '../../text/language.ts';
import { type Attachment, button, buttonRows } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { itemById } from '../items.ts';
import { type Link, linkRows } from '../screens/live-board.ts';
import { terrainPhrases } from '../words/terrain.ts';

export function layoutFile(terrain: Terrain, layout: Layout, name: string, language: Language): Attachment {
  const data = Buffer.from(terrain.write(layout, name, language));
  return { name: `${terrain.scenario.game}-layout.yaml`, data };
}

export function sendFile(exchange: Exchange, file: Attachment): Promise<void> {
  return exchange.remark({ lines: [terrainPhrases.in(exchange.language)('file')], files: [file] });
}

export async function offerNewLayout(exchange: Exchange, news?: string): Promise<void> {
  const { host, actor, language } = exchange;
  const say = terrainPhrases.in(language);
  const games = GAMES.filter(({ terrain }) => terrain).map(({ rules, cover }) => ({
    game: rules.id,
    title: cover(language).title,
  }));
  const links: Link[] = [];
  for (const { game, title } of games) {
    const url = await editorLink(host, { personId: actor.personId, clubId: exchange.clubId, game });
    links.push([say('new.editor', { title }), url]);
  }
  await exchange.show({
    lines: [...(news ? [news] : []), say('new.title'), ...(host.publicUrl ? [say('new.draw')] : []), say('new.write')],
    rows: [
      ...linkRows(...links),
      ...buttonRows(
        ...games.map(({ game, title }) => button(say('new.file', { title }), ['layout-example', game])),
        host.publicUrl !== undefined && button(say('new.renew'), ['layout-relink']),
      ),
    ],
  });
}

export const layoutRoutes: Record<string, Route> = {
  'layout-example'(exchange, [game]) {
    const { language } = exchange;
    const terrain = GAMES.find(({ rules }) => rules.id === game)?.terrain ?? decline('stale');
    return sendFile(exchange, layoutFile(terrain, terrain.example, terrainPhrases.in(language)('new.name'), language));
  },
  async 'layout-file'(exchange, [id]) {
    const item = await itemById(exchange, id);
    const { terrain = decline('stale') } = moduleOf(item.game);
    await sendFile(exchange, layoutFile(terrain, await layoutOf(exchange.host, item), item.name, exchange.language));
  },
  async 'layout-relink'(exchange) {
    await revokeEditorLinks(exchange.host, exchange.actor.personId);
    await offerNewLayout(exchange, terrainPhrases.in(exchange.language)('new.renewed'));
  },
};
