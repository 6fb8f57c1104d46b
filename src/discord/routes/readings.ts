// An owner gives a rule its effect, from menus or in words, and looks after what the server remembers.

import { LRUCache } from 'lru-cache';
import type { Effect } from '../../games/effects.ts';
import { readingOf } from '../../games/effects.ts';
import { moduleOf } from '../../games/index.ts';
import { rulesIn } from '../../games/special-rules.ts';
import { EffectMenu, effectOf, ownFields } from '../../host/club/effect-menu.ts';
import { type Remembered, remembered } from '../../host/club/readings.ts';
import { keyOf } from '../../host/club/rule-key.ts';
import { decline } from '../../host/declined.ts';
import { bold, clip, escapeText, paginate } from '../../text/escape.ts';
import { buttonRows, folded, isWindow, LONGEST_MESSAGE, pageButtons, select } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { type Form, formText, textInput } from '../forms.ts';
import { holdForm } from '../held-forms.ts';
import { type Drafting, effectScreen, MOST_EFFECTS, wordsScreen } from '../screens/effect.ts';
import { quoted } from '../screens/forces.ts';
import { forceWords } from '../words/forces.ts';
import { correctorOf, type Opened, reviewOf, ruleAt, showRule } from './forces.ts';

const LONGEST_WORDS = 600;

/** Readings that wait to be saved, which no button could hold. A restart costs only the typing. */
const unsaved = new LRUCache<string, readonly Effect[]>({ max: 200 });

async function drafting(
  exchange: Exchange,
  [ref, unit, key]: readonly string[],
  code = '',
): Promise<[Opened, Drafting]> {
  const review = await reviewOf(exchange, ref);
  if (!review.canCorrect) decline('not-yours');
  const { rule } = ruleAt(review, unit, key);
  const held = rulesIn(review.editor, review.content).find((each) => keyOf(each.rule) === key);
  const menu = new EffectMenu(held?.bearer ?? decline('stale'));
  const choices = code ? (menu.read(code) ?? decline('stale')) : undefined;
  return [review, { unit: Number(unit), rule, menu, choices }];
}

async function choose(exchange: Exchange, args: readonly string[]): Promise<void> {
  const [, , , field = '', code, chosen] = args;
  const isAnswer = chosen !== undefined && !isWindow(chosen);
  const [review, draft] = await drafting(exchange, args, isAnswer ? chosen : code);
  if (!isAnswer) return exchange.show(effectScreen(review, { ...draft, field, window: chosen }));
  const inTurn = ['does', ...ownFields(draft.choices ?? {})];
  const later = inTurn.includes(field) ? inTurn.slice(inTurn.indexOf(field) + 1) : [];
  const next = later.find((each) => draft.menu.alternatives(each, draft.choices).length > 1);
  await exchange.show(effectScreen(review, { ...draft, field: next }));
}

async function give(
  exchange: Exchange,
  review: Opened,
  args: readonly string[],
  effects: readonly Effect[],
): Promise<void> {
  await correctorOf(exchange, review).giveEffects(args[2] ?? '', effects);
  await showRule(exchange, args, forceWords.in(exchange.language)('remembered'));
}

function saving(isAdded: boolean): Route {
  return async (exchange, args) => {
    const [review, { rule, choices = decline('stale') }] = await drafting(exchange, args, args[3]);
    const effect = effectOf(choices);
    const kept = isAdded ? rule.effects.filter((each) => JSON.stringify(each) !== JSON.stringify(effect)) : [];
    await give(exchange, review, args, [...kept, effect].slice(-MOST_EFFECTS));
  };
}

function wordsForm({ ref, language }: Opened, { unit, rule }: Drafting, value?: string): Form {
  const say = forceWords.in(language);
  return {
    title: rule.name,
    address: ['effect-written', ref, unit, keyOf(rule)],
    parts: [
      rule.text !== '' && formText(quoted(rule.text).slice(0, 4).join('\n')),
      textInput({
        id: 'words',
        label: say('words'),
        hint: say('words.hint'),
        value,
        isLong: true,
        longest: LONGEST_WORDS,
      }),
    ],
  };
}

/** Words are taken only if they are understood whole, and once their reading has been seen. */
async function takeWords(exchange: Exchange, args: readonly string[]): Promise<void> {
  const [review, draft] = await drafting(exchange, args);
  const words = exchange.answers.text('words') ?? '';
  const tried = correctorOf(exchange, review).tryWords(keyOf(draft.rule), words);
  const form = wordsForm(review, draft, words);
  if (tried.status === 'applied') {
    const { id } = exchange.interaction;
    unsaved.set(id, tried.effects);
    return exchange.show(wordsScreen(review, draft, tried.effects, id, form));
  }
  const unread = escapeText((tried.unread ?? words).replace(/\s+/g, ' '));
  const again = holdForm(exchange.interaction.id, form, exchange.language);
  await exchange.remark({ ...again, lines: [forceWords.in(exchange.language)('words.unread', { unread })] });
}

/** A moderator looks after everyone's. */
function readingsFor({ host, actor, clubId }: Exchange): Promise<Remembered[]> {
  return remembered(host, { clubId, ...(!actor.moderator && { personId: actor.personId }) });
}

function idOf({ game, key, personId }: Remembered): string {
  return `${game} ${key} ${personId}`;
}

export async function showReadings(exchange: Exchange, page = 0, window?: string, news?: string): Promise<void> {
  const { language } = exchange;
  const say = forceWords.in(language);
  const readings = await readingsFor(exchange);
  const options = readings.map((reading) => ({
    label: reading.rule.name,
    hint: `${moduleOf(reading.game).cover(language).title} · ${readingOf(reading.rule.effects, { language, literal: String }) || say('ignore')}`,
    value: idOf(reading),
  }));
  const lines = options.map(({ label, hint }) => `${bold(label)} · ${escapeText(clip(hint, 300))}`);
  const pages = paginate(lines, LONGEST_MESSAGE - 300);
  await exchange.show({
    lines: [
      ...(news ? [news] : []),
      readings.length > 0 ? say('readings', { count: readings.length }) : say('no-readings'),
      pages[page] ?? pages[0] ?? '',
    ],
    rows: [
      ...select(say('which-reading'), ['readings', page], folded(exchange.say, options, window)),
      ...buttonRows(...pageButtons(['readings'], page, pages.length)),
    ],
  });
}

export const readingRoutes: Record<string, Route> = {
  effect: choose,
  async 'effect-field'(exchange, args) {
    const [review, draft] = await drafting(exchange, args, args[3]);
    await exchange.show(effectScreen(review, { ...draft, field: args[4] }));
  },
  'effect-save': saving(false),
  'effect-add': saving(true),
  'effect-none': async (exchange, args) => give(exchange, await reviewOf(exchange, args[0]), args, []),
  'effect-words': async (exchange, args) => exchange.form(wordsForm(...(await drafting(exchange, args)))),
  'effect-written': takeWords,
  async 'effect-keep'(exchange, args) {
    await give(exchange, await reviewOf(exchange, args[0]), args, unsaved.get(args[3] ?? '') ?? decline('stale'));
  },
  async 'effect-forget'(exchange, args) {
    await correctorOf(exchange, await reviewOf(exchange, args[0])).forget(args[2] ?? '');
    await showRule(exchange, args, forceWords.in(exchange.language)('forgotten'));
  },
  async readings(exchange, [page, chosen]) {
    if (chosen === undefined || isWindow(chosen)) return showReadings(exchange, Number(page), chosen);
    const reading = (await readingsFor(exchange)).find((each) => idOf(each) === chosen) ?? decline('stale');
    await exchange.host.store.readings.forget(reading);
    await showReadings(exchange, Number(page), undefined, forceWords.in(exchange.language)('forgotten'));
  },
};
