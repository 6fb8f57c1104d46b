/** Makes text show as typed in a Discord message: no markup, no mention, no heading or list. */
export function escapeText(text: string): string {
  return text
    .replace(/[\\*_~`|[\]<]/g, '\\$&')
    .replace(/^(\s*)([#>-])/gm, '$1\\$2')
    .replace(/^(\s*\d+)\./gm, '$1\\.')
    .replace(/@(everyone|here)/g, '@\u200b$1');
}

/** Shortens to at most `limit` UTF-16 units without splitting a character. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff\\]+$/, '')}…`;
}

/** Packs lines into as few texts of at most `limit` as will hold them. */
export function paginate(lines: readonly string[], limit: number): string[] {
  const pages: string[] = [];
  for (const line of lines.map((whole) => clip(whole, limit))) {
    const last = pages.at(-1);
    if (last !== undefined && last.length + line.length < limit) pages[pages.length - 1] = `${last}\n${line}`;
    else pages.push(line);
  }
  return pages;
}

/** The last lines that fit in `limit`, after an ellipsis if some do not. */
export function lastLines(lines: readonly string[], limit: number): string[] {
  let room = limit - 2;
  const cut = lines.findLastIndex((line) => {
    room -= line.length + 1;
    return room < 0;
  });
  return cut < 0 ? [...lines] : ['…', ...lines.slice(cut + 1)];
}
