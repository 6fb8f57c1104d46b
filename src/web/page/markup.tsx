// A narrator's lines as elements. Nothing is ever parsed as HTML, and a user's text has no marks: see `literal`.
import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { EMBLEMS } from '../../picture/emblems.ts';
import { EmblemIcon } from './icons.tsx';
import { AS_TYPED } from './voices.ts';

const BOLD = `\\*\\*(?!${AS_TYPED}).+?\\*\\*(?!${AS_TYPED})`;
const CODE = `\`(?!${AS_TYPED}).+?\`(?!${AS_TYPED})`;
/** With the word or the figure after it, which must stay on its line. */
const EMBLEM = `(?:${EMBLEMS.map(({ emoji }) => emoji).join('|')})\u00a0?[\\p{L}\\p{N}]{0,12}`;
const MARKS = new RegExp(`(${[BOLD, CODE, EMBLEM].join('|')})`, 'u');
const SMALL = '-# ';

/** By seat, so that an emblem that stands for a player can be spoken. */
export const Names = createContext<readonly string[]>([]);

function partsOf(text: string, names: readonly string[]): ComponentChildren[] {
  return text.split(MARKS).map((part, at) => {
    if (at % 2 === 0) return part.replaceAll(AS_TYPED, '');
    const seat = EMBLEMS.findIndex(({ emoji }) => part.startsWith(emoji));
    const emblem = EMBLEMS[seat];
    if (emblem) {
      const word = part.slice(emblem.emoji.length);
      return (
        <span key={at} class="whole">
          <EmblemIcon emblem={emblem} label={word.startsWith('\u00a0') ? undefined : names[seat]} />
          {word}
        </span>
      );
    }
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
