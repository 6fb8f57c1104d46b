// A map's borders, one territory at a time.
import type { MapTerritory } from '../../games/map-editor.ts';
import { mayChange } from '../../host/club/library.ts';
import type { Listing } from '../../store/library.ts';
import { bold, clip, escapeText } from '../../text/escape.ts';
import { type Language, listOf } from '../../text/language.ts';
import { type Button, button, buttonRows, folded, type Option, type Row, type Screen, select } from '../components.ts';
import { type Form, textInput } from '../forms.ts';
import type { Visit } from '../visit.ts';
import { borderWords } from '../words/borders.ts';
import { phrases } from '../words/phrases.ts';

const LONGEST_LIST = 700;

/** The screen's three selects. */
export type List = 'which' | 'add' | 'remove';

export interface BorderReview {
  readonly item: Listing;
  readonly figures: string;
  readonly language: Language;
  /** In alphabetical order. */
  readonly territories: readonly MapTerritory[];
}

export interface BorderPlace {
  readonly chosen?: MapTerritory;
  /** The part of a long select that is open. */
  readonly windows?: Partial<Record<List, string>>;
  readonly news?: readonly string[];
}

export type TypedBorders = Readonly<Partial<Record<'from' | 'add' | 'remove', string>>>;

export function bordersButton({ actor, language }: Visit, item: Listing): Button | false {
  return mayChange(item, actor) && button(borderWords.in(language)('button'), ['borders', item.id], 'primary');
}

function neighbourLine({ territories, language }: BorderReview, { names, links }: MapTerritory): string {
  const say = borderWords.in(language);
  const neighbours = territories.flatMap((other) => {
    const kind = links.get(other.id);
    const aside = kind === undefined || kind === 'border' ? '' : ` (${say(`link.${kind}`)})`;
    return kind ? escapeText(other.names[language]) + aside : [];
  });
  const name = bold(names[language]);
  if (neighbours.length === 0) return say('alone', { name });
  return say('neighbours', { name, names: clip(listOf(language, neighbours), LONGEST_LIST) });
}

export function bordersScreen(review: BorderReview, { chosen, windows = {}, news = [] }: BorderPlace): Screen {
  const { item, language, territories } = review;
  const say = borderWords.in(language);
  const common = phrases.in(language);
  const optionOf = ({ id, names }: MapTerritory, hint?: string): Option => ({
    label: names[language],
    hint,
    value: id,
  });
  const list = (name: List, options: readonly Option[]): Row[] =>
    select(say(name), ['border', item.id, chosen?.id ?? '', name], folded(common, options, windows[name]));
  const others = chosen ? territories.filter((other) => other !== chosen) : [];
  const addable = others.flatMap((other) => {
    const kind = chosen?.links.get(other.id);
    return kind === 'border' ? [] : optionOf(other, kind && say('make-plain', { link: say(`link.${kind}`) }));
  });
  const removable = others.flatMap((other) => {
    const kind = chosen?.links.get(other.id);
    return kind ? optionOf(other, say(`link.${kind}`)) : [];
  });
  return {
    lines: [
      ...news.map((line) => clip(line, LONGEST_LIST / 2)),
      `${bold(item.name)} · ${review.figures}`,
      chosen ? neighbourLine(review, chosen) : say('invitation'),
    ],
    rows: [
      ...list(
        'which',
        territories.map((territory) => optionOf(territory)),
      ),
      ...list('add', addable),
      ...list('remove', removable),
      ...buttonRows(
        button(say('type'), ['border-form', item.id, chosen?.id ?? '']),
        button(common('button.back'), ['preview', 0, item.id]),
      ),
    ],
  };
}

export function bordersForm({ item, language }: BorderReview, typed: TypedBorders): Form {
  const say = borderWords.in(language);
  const neighbours = (['add', 'remove'] as const).map((id) =>
    textInput({
      id,
      label: say(`field.${id}`),
      hint: say('hint.names'),
      value: typed[id],
      isLong: true,
      isOptional: true,
    }),
  );
  return {
    title: say('button'),
    address: ['border-typed', item.id],
    parts: [textInput({ id: 'from', label: say('field.from'), value: typed.from, longest: 120 }), ...neighbours],
  };
}
