// A narrator's lines as elements. Nothing is ever parsed as HTML, and a user's text has no marks: see `literal`.
import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { EMBLEMS } from '../../picture/emblems.ts';
import { EmblemIcon } from './icons.tsx';
import { AS_TYPED } from './voices.ts';

const BOLD = `\\*\\*(?!${AS_TYPED}).+?\\*\\*(?!${AS_TYPED})`;
const CODE = `\`(?!${AS_TYPED}).+?\`(?!${AS_TYPED})`;
const MARKS = new RegExp(`(${[BOLD, CODE, ...EMBLEMS.map(({ emoji }) => emoji)].join('|')})`, 'u');
const SMALL = '-# ';

/** By seat, so that an emblem that stands for a player can be spoken. */
export const Names = createContext<readonly string[]>([]);

function partsOf(text: string, names: readonly string[]): ComponentChildren[] {
  return text.split(MARKS).map((part, at, parts) => {
    if (at % 2 === 0) return part.replaceAll(AS_TYPED, '');
    const seat = EMBLEMS.findIndex(({ emoji }) => emoji === part);
    const emblem = EMBLEMS[seat];
    const isNamed = parts[at + 1]?.startsWith('\u00a0');
    if (emblem) return <EmblemIcon key={at} emblem={emblem} label={isNamed ? undefined : names[seat]} />;
    if (part.startsWith('`')) return <code key={at}>{partsOf(part.slice(1, -1), names)}</code>;
    return <strong key={at}>{partsOf(part.slice(2, -2), names)}</strong>;
  });
}

export function Markup({ text }: { readonly text: string }): JSX.Element {
  return <>{partsOf(text, useContext(Names))}</>;
}

export function Lines({ lines }: { readonly lines: readonly string[] }): JSX.Element {
  const each = lines.flatMap((text) => text.split('\n')).filter(Boolean);
  return (
    <>
      {each.map((line, at) => (
        <p key={at} class={line.startsWith(SMALL) ? 'small' : undefined}>
          <Markup text={line.startsWith(SMALL) ? line.slice(SMALL.length) : line} />
        </p>
      ))}
    </>
  );
}

/** For where only text can go, such as a select's options. */
export function unmarked(text: string): string {
  return text.replace(new RegExp(`\\*\\*(?!${AS_TYPED})|\`(?!${AS_TYPED})|${AS_TYPED}`, 'g'), '');
}
