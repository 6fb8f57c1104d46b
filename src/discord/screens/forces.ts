// A force as it was understood: the whole, one unit, and one rule.
import { type Remark, remarkText } from '../../files/remarks.ts';
import type { BorneRule, UnitReview } from '../../games/editor.ts';
import type { SpecialRule } from '../../games/effects.ts';
import { ruleLines, ruleReading } from '../../games/effects.ts';
import { isUnplayed } from '../../games/special-rules.ts';
import { type Dispute, forcesOf } from '../../host/club/disputes.ts';
import { keyOf } from '../../host/club/rule-key.ts';
import { bold, clip, escapeText, paginate } from '../../text/escape.ts';
import { type Language, listOf } from '../../text/language.ts';
import {
  type Address,
  type Button,
  button,
  buttonRows,
  folded,
  LONGEST_MESSAGE,
  pageButtons,
  type Screen,
  select,
} from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { builderWords } from '../words/builder.ts';
import { forceWords } from '../words/forces.ts';
import { phrases } from '../words/phrases.ts';

export const LONGEST_READING = 700;
const LONGEST_NEWS = 220;
/** Of those about the whole force. The others follow its units. */
const REMARKS_AHEAD = 6;

/** One force, for one person. */
export interface Review {
  /** What its buttons call it: a library item's id, or a lobby's and a seat. */
  readonly ref: string;
  readonly name: string;
  readonly figures: string;
  readonly language: Language;
  readonly personId: string;
  /** The rules of the whole force, if it has any, come last as a unit with no parts. */
  readonly units: readonly UnitReview[];
  readonly doubts: readonly Remark[];
  readonly disputes: ReadonlyMap<string, Dispute>;
  readonly canCorrect: boolean;
  /** Set where this person can build on it from menus. */
  readonly libraryId?: string;
  readonly canDispute: boolean;
  readonly back: Address;
}

export interface Place {
  readonly page?: number;
  /** The part of a long select that is open. */
  readonly window?: string;
  readonly partWindow?: string;
  /** What has just happened. */
  readonly news?: string;
}

/** For a lobby in which a force of the server's own is fielded. */
export function forcesButton({ match, say }: Presenter): Button | undefined {
  const isFielded = forcesOf(match).some((id) => match.library.some((item) => item.id === id));
  return isFielded ? button(say('button.forces'), ['forces', match.id]) : undefined;
}

function doubtLines({ doubts, language }: Review, unit: number | undefined): string[] {
  return doubts.filter((doubt) => doubt.unit === unit).map((doubt) => `⚠️ ${escapeText(remarkText(doubt, language))}`);
}

function marksOf(review: Review, at: number): string {
  const rules = review.units[at]?.rules.map(({ rule }) => rule) ?? [];
  const counts = [
    ['⚠️', doubtLines(review, at).length],
    ['✋', rules.filter(isUnplayed).length],
    ['⚖️', rules.filter((rule) => review.disputes.has(keyOf(rule))).length],
  ] as const;
  return counts.flatMap(([mark, count]) => (count > 0 ? ` · ${mark}\u00a0${count}` : [])).join('');
}

/** The heading is on every page. Room is kept for news, so that the pages break in the same places without it. */
function paged(
  heading: readonly string[],
  body: readonly string[],
  { page: wanted = 0, news }: Place,
): { lines: string[]; page: number; count: number } {
  const pages = paginate(body, LONGEST_MESSAGE - LONGEST_NEWS - heading.join('\n').length);
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  return { lines: [...(news ? [news] : []), ...heading, ...pages.slice(page, page + 1)], page, count: pages.length };
}

function nextDoubt({ doubts, ref, language }: Review, after: number): Button | false {
  const units = doubts.flatMap(({ unit }) => (unit === undefined || unit === after ? [] : unit));
  const next = units.find((unit) => unit > after) ?? units[0];
  return next !== undefined && button(forceWords.in(language)('first-doubt'), ['unit', ref, next, 0], 'primary');
}

export function forceScreen(review: Review, place: Place = {}): Screen {
  const { ref, units, language, canCorrect, libraryId } = review;
  const say = forceWords.in(language);
  const rules = [...new Map(units.flatMap((unit) => unit.rules.map(({ rule }) => [keyOf(rule), rule]))).values()];
  const countOf = (status: SpecialRule['status']): number => rules.filter((rule) => rule.status === status).length;
  const tally = { applied: countOf('applied'), partial: countOf('partial'), unapplied: countOf('unapplied') };
  const general = doubtLines(review, undefined);
  const doubts = review.doubts.length - general.length;
  const heading = [
    `${bold(review.name)} · ${review.figures}`,
    rules.length > 0 ? say('tally', tally) : '',
    doubts > 0 ? say('doubts-left', { count: doubts }) : '',
    canCorrect ? say('invitation') : '',
  ];
  const list = units.map(
    (unit, at) => `${bold(`${at + 1} · ${unit.name}`)} · ${escapeText(unit.summary)}${marksOf(review, at)}`,
  );
  const { lines, page, count } = paged(
    heading.filter(Boolean),
    [...general.slice(0, REMARKS_AHEAD), ...list, ...general.slice(REMARKS_AHEAD)],
    place,
  );
  const options = units.map((unit, at) => ({
    label: `${at + 1} · ${unit.name}`,
    hint: unit.summary + marksOf(review, at),
    value: String(at),
  }));
  return {
    lines,
    rows: [
      ...select(say('which-unit'), ['force-review', ref, page], folded(phrases.in(language), options, place.window)),
      ...buttonRows(
        nextDoubt(review, -1),
        ...pageButtons(['force-review', ref], page, count),
        canCorrect && general.length > 0 && button(say('noted'), ['force-right', ref]),
        libraryId !== undefined && button(builderWords.in(language)('add'), ['enlist', libraryId, ''], 'primary'),
        libraryId !== undefined && button(phrases.in(language)('library.rename'), ['rename', libraryId]),
        button(say('back'), review.back),
      ),
    ],
  };
}

function ruleLine({ language, disputes }: Review, { rule, bearer }: BorneRule): string {
  const [line = ''] = ruleLines([{ ...rule, text: '' }], { language, literal: escapeText });
  const isPlain = bearer === '' || bearer === rule.name;
  const aside = isPlain ? '' : ` (${escapeText(clip(bearer, 120))})`;
  return `${disputes.has(keyOf(rule)) ? '⚖️ ' : ''}${clip(line, LONGEST_READING)}${aside}`;
}

export function unitScreen(review: Review, at: number, place: Place = {}): Screen {
  const { ref, units, language, canCorrect, libraryId } = review;
  const unit = units[at];
  if (!unit) return forceScreen(review, { news: place.news });
  const say = forceWords.in(language);
  const doubts = doubtLines(review, at);
  const title = `${bold(unit.name)} · ${escapeText(unit.summary)} · ${at + 1}/${units.length}`;
  const body = [
    ...doubts,
    ...unit.parts.flatMap(({ title, lines }) => [bold(title), ...lines.map((line) => `-# ${escapeText(line)}`)]),
    ...unit.rules.map((rule) => ruleLine(review, rule)),
    ...(unit.unmodelled.length > 0 ? [say('unmodelled', { names: escapeText(unit.unmodelled.join(', ')) })] : []),
  ];
  const { lines, page, count } = paged([title], body, place);
  const titles = [...unit.parts.map((part) => part.title), ...(unit.addition ? [unit.addition] : [])];
  const parts = titles.map((label, part) => ({ label, hint: unit.parts[part]?.lines.at(-1), value: String(part) }));
  const rules = new Map(
    unit.rules.map(({ rule }) => {
      const value = keyOf(rule);
      return [value, { label: rule.name, hint: ruleReading(rule, { language, literal: String }), value }];
    }),
  );
  const common = phrases.in(language);
  return {
    lines,
    rows: [
      ...select(say('which-part'), ['unit-part', ref, at], canCorrect ? folded(common, parts, place.partWindow) : []),
      ...select(say('which-rule'), ['unit-rule', ref, at], folded(common, [...rules.values()], place.window)),
      ...buttonRows(
        ...pageButtons(['unit', ref, at], page, count),
        libraryId !== undefined &&
          unit.parts.length > 0 &&
          button(builderWords.in(language)('change'), ['refit', libraryId, at], 'primary'),
        canCorrect && doubts.length > 0 && button(say('confirm'), ['force-right', ref, at], 'success'),
      ),
      ...buttonRows(
        at > 0 && button(say('previous'), ['unit', ref, at - 1, 0, 'previous']),
        at < units.length - 1 && button(say('next'), ['unit', ref, at + 1, 0, 'next']),
        nextDoubt(review, at),
        button(say('all-units'), ['force-review', ref, 0]),
      ),
    ],
  };
}

/** A rule's own words, in as many lines as its pages need. */
export function quoted(text: string): string[] {
  const pieces = text.replace(/\s+/g, ' ').match(/.{1,250}(?: |$)|.{1,250}/gu) ?? [];
  return pieces.map((piece) => `> ${escapeText(piece.trim())}`);
}

export function ruleScreen(review: Review, at: number, { rule, bearer }: BorneRule, place: Place = {}): Screen {
  const { ref, language, canCorrect, canDispute, personId } = review;
  const say = forceWords.in(language);
  const key = keyOf(rule);
  const disputers = review.disputes.get(key)?.by ?? [];
  const names = listOf(
    language,
    disputers.map(({ name }) => bold(name)),
  );
  const isMine = disputers.some((player) => player.personId === personId);
  const heading = [
    `${bold(rule.name)} · ${escapeText(review.units[at]?.name ?? '')}`,
    bearer && `-# ${say('borne-by', { bearer: escapeText(clip(bearer, 80)) })}`,
    say('reading', { reading: clip(ruleReading(rule, { language, literal: escapeText }), LONGEST_READING) }),
    disputers.length > 0 ? say('disputed', { names }) : '',
  ];
  const { lines, page, count } = paged(
    heading.filter(Boolean),
    rule.text ? quoted(rule.text) : [say('no-text')],
    place,
  );
  const here = [ref, at, key] as const;
  return {
    lines,
    rows: [
      ...buttonRows(
        canCorrect && button(say('menus'), ['effect', ...here, 'does', ''], 'primary'),
        canCorrect && button(say('words'), ['effect-words', ...here]),
        canCorrect && rule.effects.length > 0 && button(say('ignore'), ['effect-none', ...here]),
        canCorrect && rule.readBy === 'owner' && button(say('forget'), ['effect-forget', ...here]),
      ),
      ...buttonRows(
        isMine && button(say('withdraw'), ['dispute', ...here, 'no']),
        !isMine &&
          canDispute &&
          rule.effects.length > 0 &&
          button(say('dispute'), ['dispute', ...here, 'yes'], 'danger'),
        ...pageButtons(['unit-rule', ...here], page, count),
        button(say('back'), ['unit', ref, at, 0]),
      ),
    ],
  };
}
