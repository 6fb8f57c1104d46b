import { parse } from 'discord-markdown-parser';
import type { ComponentChildren, JSX } from 'preact';
import type { Table } from './client.ts';
import { legible } from './emoji.tsx';

interface Node {
  readonly type: string;
  readonly content?: string | readonly Node[];
  readonly id?: string;
  readonly timestamp?: string;
  readonly format?: string;
}

const TAGS = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  codeBlock: 'pre',
} as const;
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;
const LINE_MARK = /^(#{1,3}|-#|>) /;
const LINE_CLASSES: Readonly<Record<string, string>> = { '#': 'heading', '-': 'small', '>': 'quote' };

function timeText({ timestamp, format }: Node, language: string): string {
  const moment = Number(timestamp);
  if (format !== 'R')
    return new Date(moment * 1000).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  const ahead = moment - Date.now() / 1000;
  const [unit, seconds] = UNITS.find(([, length]) => Math.abs(ahead) >= length * 1.5) ?? UNITS[2];
  return new Intl.RelativeTimeFormat(language).format(Math.round(ahead / seconds), unit);
}

function inline(nodes: Node['content'], table: Table): ComponentChildren {
  if (typeof nodes !== 'object') return legible(nodes);
  const { users, channels } = table.sight;
  return nodes.map((node) => {
    const Tag = TAGS[node.type as keyof typeof TAGS];
    if (Tag) return <Tag>{inline(node.content, table)}</Tag>;
    if (node.type === 'user') return <span class="mention">@{users.find(({ id }) => id === node.id)?.name}</span>;
    if (node.type === 'timestamp') return <time>{timeText(node, table.language)}</time>;
    if (node.type === 'twemoji' && 'name' in node) return legible(String(node.name));
    if (node.type === 'everyone' || node.type === 'here') return `@${node.type}`;
    if (node.type !== 'channel') return inline(node.content, table);
    return (
      <button type="button" class="mention" onClick={() => table.go(node.id ?? '')}>
        #{channels.find(({ id }) => id === node.id)?.name}
      </button>
    );
  });
}

export function Markdown({ text, table }: { text: string; table: Table }): JSX.Element {
  return (
    <div class="text">
      {text.split('\n').map((line) => (
        <p class={LINE_CLASSES[LINE_MARK.exec(line)?.[1]?.[0] ?? '']}>
          {inline(parse(line.replace(LINE_MARK, ''), 'normal') as Node[], table)}
        </p>
      ))}
    </div>
  );
}
