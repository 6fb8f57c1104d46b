// What the layout editor asks over HTTP.
import { Unreadable } from '../files/remarks.ts';
import { moduleOf } from '../games/index.ts';
import type { Commission } from '../host/club/editor-links.ts';
import { beginningOf, saveLayout } from '../host/club/layouts.ts';
import { Declined } from '../host/declined.ts';
import type { Host } from '../host/host.ts';
import { translated } from '../text/language.ts';
import type { EditorStart, SaveAnswer } from './editor-protocol.ts';
import { declinedText } from './words.ts';

export async function editorStart(host: Host, commission: Commission): Promise<EditorStart> {
  const { game, personId, matchId, itemId } = commission;
  const { cover } = moduleOf(game);
  const { language } = await host.store.people.get(personId);
  const title = translated((language) => cover(language).title);
  return { ...(await beginningOf(host, commission)), game, title, language, source: matchId ?? itemId ?? game };
}

export async function editorSave(
  host: Host,
  commission: Commission,
  data: Uint8Array,
  replaces?: string,
): Promise<SaveAnswer> {
  try {
    return { kind: 'saved', ...(await saveLayout(host, commission, { name: 'layout.yaml', data }, replaces)) };
  } catch (error) {
    if (error instanceof Declined) return { kind: 'declined', text: declinedText(error.reason) };
    if (error instanceof Unreadable) return { kind: 'declined', text: error.remark.text };
    throw error;
  }
}
