/** A subdivision's flag, a variation selector after its character, and a joiner within an emoji or a non-Latin word. */
const SPELLING = [
  /\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f}/u,
  /(?<=[^\s\p{Default_Ignorable_Code_Point}])\p{Variation_Selector}/u,
  /(?<=[^\p{ASCII}\p{Cf}])[\u200c\u200d](?=[^\p{ASCII}\p{Default_Ignorable_Code_Point}])/u,
];
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]|[^\P{Cc}\n\t]/u;
const SPELLING_OR_INVISIBLE = new RegExp(
  `(${SPELLING.map(({ source }) => source).join('|')})|${INVISIBLE.source}`,
  'gu',
);

/** Without direction overrides and other invisible controls, but for those that spell a word or an emoji. */
export function plainText(text: string): string {
  return text.replace(SPELLING_OR_INVISIBLE, '$1');
}

/** Makes text show as typed in a Discord message: no markup, mention, heading, list, link or invite. */
export function escapeText(text: string): string {
  return plainText(text)
    .replace(/[\\*_~`|[\]<]/g, '\\$&')
    .replace(/^([\p{Zs}\t]*)([#>-])/gmu, '$1\\$2')
    .replace(/^([\p{Zs}\t]*\d+)\./gmu, '$1\\.')
    .replace(/@(?=everyone|here)|:(?=\/\/)|discord(?:app)?(?=\.[a-z])/gi, '$&\u200b');
}

/** A user's text, in bold. */
export function bold(name: string): string {
  return `**${escapeText(name)}**`;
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
