// Checking a force, from the library or from a lobby, correcting it, and disputing its readings.
import { must } from '../../engine/lists.ts';
import type { Item } from '../../engine/settings.ts';
import { type Remark, Unreadable } from '../../files/remarks.ts';
import type { BorneRule, FieldName, Fields, ForceEditor, UnitReview } from '../../games/editor.ts';
import { moduleOf } from '../../games/index.ts';
import { campaignItems, isEnrolment, itemOf, mayAmend } from '../../host/campaign/forces.ts';
import { campaignOf } from '../../host/campaign/games.ts';
import { builderOf } from '../../host/club/building.ts';
import { Corrector, libraryKeeper } from '../../host/club/corrections.ts';
import { dispute, disputesOver, forcesOf } from '../../host/club/disputes.ts';
import { mayChange } from '../../host/club/library.ts';
import { keyOf } from '../../host/club/rule-key.ts';
import { decline } from '../../host/declined.ts';
import { markOf } from '../../host/marks.ts';
import { findPlayer, requireStatus } from '../../host/match/queries.ts';
import type { Campaign } from '../../store/campaign-records.ts';
import type { Listing } from '../../store/library.ts';
import type { Match } from '../../store/records.ts';
import { bold, escapeText } from '../../text/escape.ts';
import type { Language } from '../../text/language.ts';
import { forceWith } from '../campaigns.ts';
import { type Address, button, buttonRows, isWindow, select } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { type Form, LONGEST_ANSWER, textInput } from '../forms.ts';
import { holdForm } from '../held-forms.ts';
import { forceScreen, type Review, ruleScreen, unitScreen } from '../screens/forces.ts';
import { forceWords } from '../words/forces.ts';
import { campaignKeeper } from './enrolment.ts';

const SEAT_MARK = ':';
const SHORT_FIELDS: readonly string[] = ['name', 'count', 'points', 'profile'];

export interface Opened extends Review {
  readonly editor: ForceEditor;
  readonly content: unknown;
  /** Set if it is the library's. */
  readonly listing?: Listing;
  /** Set if it is a campaign's, and was opened from its card. */
  readonly campaign?: Campaign;
}

function nameOf(exchange: Exchange, match: Match, id: string): string {
  return match.library.find((item) => item.id === id)?.name ?? exchange.present(match).cover.settingValue('', id).label;
}

async function fieldedAt(exchange: Exchange, match: Match, seat: number): Promise<Item> {
  const { store } = exchange.host;
  requireStatus(match, 'lobby');
  const id = forcesOf(match)[seat] ?? decline('stale');
  const campaign = await campaignOf(store, match);
  const own = [
    ...(await store.library.whole(match.library.filter((item) => item.id === id))),
    ...(campaign ? campaignItems(campaign) : []),
  ];
  const content = must(moduleOf(match.game).editor, 'editor').find(id, own);
  return { id, name: nameOf(exchange, match, id), summary: null, content };
}

function unitsOf(editor: ForceEditor, content: unknown, language: Language): UnitReview[] {
  const say = forceWords.in(language);
  const rules = (editor.commonRules?.(content) ?? []).map((rule) => ({ rule, bearer: '' }));
  const common = {
    name: say('common'),
    summary: say('rule-count', { count: rules.length }),
    parts: [],
    rules,
    builtIn: [],
    unmodelled: [],
  };
  return [...editor.units(content, language), ...(rules.length > 0 ? [common] : [])];
}

function backFrom(match: Match | undefined, id: string): Address {
  if (match) return ['forces', match.id];
  return isEnrolment({ id }) ? ['force', id] : ['library', 0];
}

export async function reviewOf(exchange: Exchange, ref = ''): Promise<Opened> {
  const { host, actor, language } = exchange;
  const [id = '', seat] = ref.split(SEAT_MARK);
  const match = seat === undefined ? undefined : await exchange.match(id);
  const fielded = match && (await fieldedAt(exchange, match, Number(seat)));
  const listed = await host.store.library.list(exchange.interaction.guildId ?? '');
  const listing = listed.find((item) => item.id === (fielded?.id ?? id));
  const enrolled = !match && isEnrolment({ id }) ? await forceWith(exchange, id) : undefined;
  const game = (match ?? listing ?? enrolled?.campaign)?.game ?? decline('stale');
  const [own] = enrolled
    ? [itemOf(enrolled.campaign, enrolled.force)]
    : await host.store.library.whole(listing && !fielded ? [listing] : []);
  const force = fielded ?? own ?? decline('stale');
  const { editor = decline('stale'), cover } = moduleOf(game);
  const { content } = force;
  const player = match && findPlayer(match, actor.personId);
  const isOwner = listing !== undefined && mayChange(listing, actor);
  const isOurs = !match?.library.some((item) => item.id === force.id);
  return {
    ref,
    name: force.name,
    figures: `${cover(language).title} · ${builderOf(game).total(content, language)}`,
    language,
    personId: actor.personId,
    units: unitsOf(editor, content, language),
    doubts: listing ? await host.store.library.warnings<Remark>(listing.id) : [],
    disputes: match ? disputesOver(match, force) : new Map(),
    canCorrect: enrolled ? mayAmend(enrolled.campaign, enrolled.force, actor) : isOwner,
    libraryId: isOwner ? listing.id : undefined,
    canDispute: player !== undefined && player.seat !== Number(seat) && !isOurs,
    back: backFrom(match, id),
    editor,
    content,
    listing,
    campaign: enrolled?.campaign,
  };
}

export function correctorOf(exchange: Exchange, { ref, name, listing, campaign, content, doubts }: Opened): Corrector {
  const { host, actor, clubId } = exchange;
  const { game } = campaign ?? listing ?? decline('not-yours');
  const keep = campaign
    ? campaignKeeper(exchange, campaign, ref)
    : libraryKeeper(host, clubId, actor, { ...must(listing, 'listing'), content });
  return new Corrector(host, clubId, actor, { game, name, content }, doubts, keep);
}

export function ruleAt({ units }: Review, unit: string | undefined, key: string | undefined): BorneRule {
  return units[Number(unit)]?.rules.find(({ rule }) => keyOf(rule) === key) ?? decline('stale');
}

export async function showRule(
  exchange: Exchange,
  [ref, unit, key]: readonly string[],
  news?: string,
  page = 0,
): Promise<void> {
  const review = await reviewOf(exchange, ref);
  await exchange.show(ruleScreen(review, Number(unit), ruleAt(review, unit, key), { news, page }));
}

interface Correction {
  readonly title: string;
  readonly fields: Fields;
  /** Of what the form was filled from. */
  readonly mark: string;
}

function correctionOf({ editor, content, units, language }: Opened, at: number, part: number): Correction {
  const unit = units[at] ?? decline('stale');
  const title = unit.parts[part]?.title ?? (part === unit.parts.length ? unit.addition : undefined) ?? decline('stale');
  const fields = editor.fields(content, at, part, language);
  return { title, fields, mark: markOf([unit.name, unit.parts.length, fields]) };
}

/** A field too long for a form is left out of it, and stays as it is. */
function askedIn(fields: Fields): FieldName[] {
  return (Object.keys(fields) as FieldName[]).filter((field) => (fields[field] ?? '').length <= LONGEST_ANSWER);
}

function formOf(
  { ref, editor, language }: Opened,
  unit: number,
  part: number,
  { title, fields, mark }: Correction,
): Form {
  const say = forceWords.in(language);
  const parts = askedIn(fields).map((id) =>
    textInput({
      id,
      label: say(`field.${id}`),
      hint: id === 'rules' ? say('hint.rules') : editor.hint(id, language),
      value: fields[id],
      isLong: !SHORT_FIELDS.includes(id),
      isOptional: !SHORT_FIELDS.includes(id),
    }),
  );
  return { title, address: ['unit-correct', ref, unit, part, mark], parts };
}

async function correct(exchange: Exchange, [ref, at, index, mark]: readonly string[]): Promise<void> {
  const review = await reviewOf(exchange, ref);
  const say = forceWords.in(exchange.language);
  const unit = Number(at);
  const part = Number(index);
  const correction = correctionOf(review, unit, part);
  if (correction.mark !== mark) decline('stale');
  const answers = askedIn(correction.fields).map((id) => [id, exchange.answers.text(id) ?? '']);
  const fields = { ...correction.fields, ...Object.fromEntries(answers) };
  try {
    await correctorOf(exchange, review).correct(unit, part, fields, exchange.language);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const again = holdForm(
      exchange.interaction.id,
      formOf(review, unit, part, { ...correction, fields }),
      exchange.language,
    );
    const cause = `⚠️ ${escapeText(error.remark.text[exchange.language])} ${say('not-saved')}`;
    return exchange.remark({ ...again, lines: [cause] });
  }
  await exchange.show(unitScreen(await reviewOf(exchange, ref), unit, { news: say('saved') }));
}

async function showForces(exchange: Exchange, [matchId, ref]: readonly string[]): Promise<void> {
  if (ref) return exchange.show(forceScreen(await reviewOf(exchange, ref)));
  const match = await exchange.match(matchId);
  const say = forceWords.in(exchange.language);
  requireStatus(match, 'lobby');
  const options = forcesOf(match).map((id, seat) => ({
    label: nameOf(exchange, match, id),
    hint: match.players[seat]?.name ?? say('unseated'),
    value: match.id + SEAT_MARK + seat,
  }));
  const lines = options.map(({ label, hint }) => `${bold(hint)} · ${escapeText(label)}`);
  await exchange.show({
    lines: [say('lobby'), ...lines],
    rows: [
      ...select(say('which'), ['forces', match.id], options),
      ...buttonRows(button(exchange.say('button.rules'), ['rules', match.game])),
    ],
  });
}

export const forceRoutes: Record<string, Route> = {
  forces: showForces,
  async 'force-review'(exchange, [ref, page, chosen]) {
    const review = await reviewOf(exchange, ref);
    const isUnit = chosen !== undefined && !isWindow(chosen);
    await exchange.show(
      isUnit ? unitScreen(review, Number(chosen)) : forceScreen(review, { page: Number(page), window: chosen }),
    );
  },
  unit: async (exchange, [ref, unit, page]) =>
    exchange.show(unitScreen(await reviewOf(exchange, ref), Number(unit), { page: Number(page) })),
  async 'unit-part'(exchange, [ref, at, chosen]) {
    const review = await reviewOf(exchange, ref);
    const unit = Number(at);
    if (!review.canCorrect) decline('not-yours');
    if (isWindow(chosen)) return exchange.show(unitScreen(review, unit, { partWindow: chosen }));
    await exchange.form(formOf(review, unit, Number(chosen), correctionOf(review, unit, Number(chosen))));
  },
  'unit-correct': correct,
  async 'unit-rule'(exchange, args) {
    const [ref, unit, window, page = 0] = args;
    if (isWindow(window)) await exchange.show(unitScreen(await reviewOf(exchange, ref), Number(unit), { window }));
    else await showRule(exchange, args, undefined, Number(page));
  },
  async 'force-right'(exchange, [ref, at]) {
    const unit = at === undefined ? undefined : Number(at);
    await correctorOf(exchange, await reviewOf(exchange, ref)).confirm(unit);
    const review = await reviewOf(exchange, ref);
    await exchange.show(unit === undefined ? forceScreen(review) : unitScreen(review, unit));
  },
  async dispute(exchange, args) {
    const [ref = '', , key = '', answer] = args;
    const [matchId, seat] = ref.split(SEAT_MARK);
    const { listing } = await reviewOf(exchange, ref);
    const objection = { seat: Number(seat), key, isRaised: answer === 'yes', ownerId: listing?.addedBy };
    await exchange.change(matchId, (draft, actor) => dispute(draft, actor, objection));
    await showRule(exchange, args);
  },
};
