// Building a force from menus. Each choice is stored at once, in the library.
import { must } from '../../engine/lists.ts';
import type { UnitReview } from '../../games/editor.ts';
import { GAMES, moduleOf } from '../../games/index.ts';
import { beginForce, builderOf, type NewForce, sourcesOf } from '../../host/club/building.ts';
import { decline } from '../../host/declined.ts';
import { markOf } from '../../host/marks.ts';
import { bold } from '../../text/escape.ts';
import { isWindow } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { type Bench, beginScreen, enlistScreen, gamesScreen, type OpenUnit, refitScreen } from '../screens/builder.ts';
import { forceScreen } from '../screens/forces.ts';
import { builderWords } from '../words/builder.ts';
import { correctorOf, type Opened, reviewOf } from './forces.ts';

interface Work extends Bench {
  readonly game: string;
  readonly content: unknown;
  /** Absent until it has a unit. */
  readonly review?: Opened;
}

function unitsIn({ language }: Exchange, game: string, content: unknown): UnitReview[] {
  return must(moduleOf(game).editor, 'editor').units(content, language);
}

function markOfUnits(units: readonly UnitReview[]): string {
  return markOf(
    units.map(({ name }) => name),
    6,
  );
}

async function workOn(exchange: Exchange, ref = '', news?: string): Promise<Work> {
  const { language } = exchange;
  if (GAMES.some(({ rules }) => rules.id === ref))
    return { ref, game: ref, content: builderOf(ref).empty, language, total: '', units: [] };
  const review = await reviewOf(exchange, ref);
  if (review.libraryId !== ref) decline('not-yours');
  const { name, content } = review;
  const { game } = must(review.listing, 'listing');
  const total = builderOf(game).total(content, language);
  return { ref, game, content, name, language, total, units: unitsIn(exchange, game, content), news, review };
}

/** Returns the new force's id. It is never named after its builder, whose erasure would leave that name behind. */
async function begin(exchange: Exchange, force: NewForce): Promise<string> {
  return (await beginForce(exchange.host, exchange.clubId, exchange.actor, force)).id;
}

function save(exchange: Exchange, { review }: Work, content: unknown, goneUnit?: number): Promise<void> {
  return correctorOf(exchange, review ?? decline('stale')).rebuild(content, goneUnit);
}

export async function offerBuilding(
  exchange: Exchange,
  [game, chosen]: readonly (string | undefined)[],
): Promise<void> {
  const { host, language } = exchange;
  if (!game) return exchange.show(gamesScreen(language));
  const sources = await sourcesOf(host, exchange.clubId, game, language);
  if (!chosen || isWindow(chosen)) return exchange.show(beginScreen(game, sources, language, chosen));
  const source = sources.find(({ id }) => id === chosen) ?? decline('stale');
  const say = builderWords.in(language);
  const copy = { game, name: say('name.copy', { name: source.name }), content: await source.load() };
  const review = await reviewOf(exchange, await begin(exchange, copy));
  await exchange.show(forceScreen(review, { news: say('begun') }));
}

async function showCatalogue(
  exchange: Exchange,
  work: Work,
  sourceId: string | undefined,
  windows: { sourceWindow?: string; unitWindow?: string } = {},
): Promise<void> {
  const sources = await sourcesOf(exchange.host, exchange.clubId, work.game, work.language);
  const open =
    sources.find(({ id }) => id === sourceId) ?? sources.find(({ id }) => id !== work.ref) ?? decline('stale');
  const units = unitsIn(exchange, work.game, await open.load());
  await exchange.show(enlistScreen(work, { sources, open, units, mark: markOfUnits(units), ...windows }));
}

async function enlist(exchange: Exchange, [ref, sourceId, mark, chosen]: readonly string[]): Promise<void> {
  const work = await workOn(exchange, ref);
  const { game, language } = work;
  if (isWindow(chosen)) return showCatalogue(exchange, work, sourceId, { unitWindow: chosen });
  const sources = await sourcesOf(exchange.host, exchange.clubId, game, language);
  const source = await (sources.find(({ id }) => id === sourceId) ?? decline('stale')).load();
  const units = unitsIn(exchange, game, source);
  const unit = (markOfUnits(units) === mark && units[Number(chosen)]) || decline('stale');
  const content = builderOf(game).enlist(work.content, source, Number(chosen));
  const say = builderWords.in(language);
  if (!work.review) {
    const name = say('name.new', { name: unit.name });
    const begun = await workOn(exchange, await begin(exchange, { game, name, content }), say('begun'));
    return showCatalogue(exchange, begun, sourceId);
  }
  await save(exchange, work, content);
  await showCatalogue(exchange, await workOn(exchange, ref, say('added', { name: bold(unit.name) })), sourceId);
}

/** With no mark, whichever unit is there. */
function openUnit({ game, content, units, language }: Work, at: number, mark?: string, page = 0): OpenUnit {
  const unit = units[at] ?? decline('stale');
  if (mark && mark !== markOfUnits(units)) decline('stale');
  return { at, unit, mark: markOfUnits(units), menus: builderOf(game).menus(content, at, language), page };
}

async function refit(exchange: Exchange, [ref, at, mark, page, id, value]: readonly string[]): Promise<void> {
  const work = await workOn(exchange, ref);
  const open = openUnit(work, Number(at), mark, Number(page ?? 0));
  if (!id || !value) return exchange.show(refitScreen(work, open));
  if (isWindow(value)) return exchange.show(refitScreen(work, { ...open, unfolded: { id, window: value } }));
  const options = open.menus.find((menu) => menu.id === id)?.options;
  await save(exchange, work, (options?.find((option) => option.value === value) ?? decline('stale')).result());
  const changed = await workOn(exchange, ref, builderWords.in(work.language)('changed'));
  await exchange.show(refitScreen(changed, openUnit(changed, open.at, undefined, open.page)));
}

export const builderRoutes: Record<string, Route> = {
  build: offerBuilding,
  async enlist(exchange, [ref, open, chosen]) {
    const work = await workOn(exchange, ref);
    if (isWindow(chosen)) await showCatalogue(exchange, work, open, { sourceWindow: chosen });
    else await showCatalogue(exchange, work, chosen ?? open);
  },
  enlisted: enlist,
  refit,
  async duplicate(exchange, [ref, at, mark]) {
    const work = await workOn(exchange, ref);
    const open = openUnit(work, Number(at), mark);
    await save(exchange, work, builderOf(work.game).enlist(work.content, work.content, open.at));
    const news = builderWords.in(work.language)('added', { name: bold(open.unit.name) });
    await exchange.show(forceScreen(await reviewOf(exchange, ref), { news }));
  },
  async 'discard-unit'(exchange, [ref, at, mark]) {
    const work = await workOn(exchange, ref);
    const open = openUnit(work, Number(at), mark);
    if (work.units.length === 1) decline('stale');
    await save(exchange, work, builderOf(work.game).without(work.content, open.at), open.at);
    const news = builderWords.in(work.language)('removed', { name: bold(open.unit.name) });
    await exchange.show(forceScreen(await reviewOf(exchange, ref), { news }));
  },
};
