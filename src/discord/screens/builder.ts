// Building a force from menus: where to begin, adding a unit, and changing one.
import { chunks } from '../../engine/lists.ts';
import type { Menu } from '../../games/builder.ts';
import type { UnitReview } from '../../games/editor.ts';
import { GAMES, moduleOf } from '../../games/index.ts';
import type { Source } from '../../host/club/building.ts';
import { bold, clip, escapeText } from '../../text/escape.ts';
import type { Language } from '../../text/language.ts';
import { button, buttonRows, folded, MOST_ROWS, type Row, type Screen, select } from '../components.ts';
import { builderWords } from '../words/builder.ts';
import { phrases } from '../words/phrases.ts';

const MENUS_TO_A_PAGE = MOST_ROWS - 1;
const LONGEST_LIST = 1400;

/** A force on the bench. One that has no unit yet has no name, and its `ref` is its game's id. */
export interface Bench {
  readonly ref: string;
  readonly name?: string;
  readonly language: Language;
  readonly total: string;
  readonly units: readonly UnitReview[];
  readonly news?: string;
}

export function gamesScreen(language: Language): Screen {
  const say = builderWords.in(language);
  const games = GAMES.filter(({ builder }) => builder);
  return {
    lines: [`**${say('build')}**`, say('which-game')],
    rows: buttonRows(...games.map(({ rules, cover }) => button(cover(language).title, ['build', rules.id]))),
  };
}

export function beginScreen(game: string, sources: readonly Source[], language: Language, window?: string): Screen {
  const say = builderWords.in(language);
  const forces = sources.filter(({ isForce }) => isForce).map(({ id, name }) => ({ label: name, value: id }));
  return {
    lines: [say('begin', { game: moduleOf(game).cover(language).title })],
    rows: [
      ...select(say('copy'), ['build', game], folded(phrases.in(language), forces, window)),
      ...buttonRows(button(say('scratch'), ['enlist', game, ''])),
    ],
  };
}

function heading({ name, total, news, language }: Bench): string[] {
  const title = name === undefined ? builderWords.in(language)('first-unit') : `${bold(name)} · ${total}`;
  return news ? [news, title] : [title];
}

export interface Catalogue {
  readonly sources: readonly Source[];
  readonly open: Source;
  readonly units: readonly UnitReview[];
  /** Of its units, so that a choice made from an older list is not taken for another. */
  readonly mark: string;
  readonly sourceWindow?: string;
  readonly unitWindow?: string;
}

export function enlistScreen(bench: Bench, { sources, open, units, mark, ...windows }: Catalogue): Screen {
  const { ref, language } = bench;
  const say = builderWords.in(language);
  const common = phrases.in(language);
  const lists = sources.map(({ id, name }) => ({ label: say('source', { name }), value: id, chosen: id === open.id }));
  const offered = units.map(({ name, summary }, at) => ({ label: name, hint: summary, value: String(at) }));
  const held = bench.units.map(({ name, summary }) => `-# ${escapeText(name)} · ${escapeText(summary)}`);
  return {
    lines: [...heading(bench), clip(held.join('\n'), LONGEST_LIST)],
    rows: [
      ...select(say('which-source'), ['enlist', ref, open.id], folded(common, lists, windows.sourceWindow)),
      ...select(say('which-unit'), ['enlisted', ref, open.id, mark], folded(common, offered, windows.unitWindow)),
      ...buttonRows(bench.name !== undefined && button(say('done'), ['force-review', ref, 0], 'primary')),
    ],
  };
}

export interface OpenUnit {
  readonly at: number;
  readonly unit: UnitReview;
  /** Of the units' names, so that an old button does not change another. */
  readonly mark: string;
  readonly menus: readonly Menu<unknown>[];
  readonly page: number;
  readonly unfolded?: { readonly id: string; readonly window: string };
}

/** A closed select shows only its chosen option, so each option then names the menu too. */
function menuRow({ ref, language }: Bench, { at, mark, page, unfolded }: OpenUnit, menu: Menu<unknown>): Row[] {
  const say = builderWords.in(language);
  const isSetting = menu.options.some(({ chosen }) => chosen);
  const options = menu.options.map((option) =>
    isSetting ? { ...option, label: say('setting', { menu: menu.name, value: option.label }) } : option,
  );
  const window = unfolded?.id === menu.id ? unfolded.window : undefined;
  return select(menu.name, ['refit', ref, at, mark, page, menu.id], folded(phrases.in(language), options, window));
}

export function refitScreen(bench: Bench, open: OpenUnit): Screen {
  const { ref, language } = bench;
  const { at, unit, mark } = open;
  const say = builderWords.in(language);
  const useful = open.menus.filter(({ options }) => options.some(({ chosen }) => !chosen));
  const pages = chunks(useful, MENUS_TO_A_PAGE);
  const page = open.page < pages.length ? open.page : 0;
  const next = (page + 1) % pages.length;
  const parts = unit.parts.flatMap(({ title, lines }) => (lines.length > 0 ? [title, ...lines] : []));
  return {
    lines: [
      ...heading(bench),
      `${bold(unit.name)} · ${escapeText(unit.summary)}`,
      clip(parts.map((line) => `-# ${escapeText(line)}`).join('\n'), LONGEST_LIST),
    ],
    rows: [
      ...(pages[page] ?? []).flatMap((menu) => menuRow(bench, open, menu)),
      ...buttonRows(
        pages.length > 1 && button(`${say('more')} ${next + 1}/${pages.length}`, ['refit', ref, at, mark, next]),
        button(say('duplicate'), ['duplicate', ref, at, mark]),
        bench.units.length > 1 && button(say('remove'), ['discard-unit', ref, at, mark], 'danger'),
        button(say('done'), ['force-review', ref, 0], 'primary'),
      ),
    ],
  };
}
