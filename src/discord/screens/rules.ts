import { GAMES, moduleOf } from '../../games/index.ts';
import { type Rule, rulebookOf } from '../../games/rulebook.ts';
import { decline } from '../../host/declined.ts';
import { paginate } from '../../text/escape.ts';
import type { Language } from '../../text/language.ts';
import { fold, suggest } from '../../text/names.ts';
import { type Button, button, buttonRows, LONGEST_MESSAGE, type Screen, select } from '../components.ts';
import { phrases } from '../words/phrases.ts';

const MOST_LISTED = 20;
const WORD = /\p{L}{4,}/gu;
const LONGEST_CORRECTED = 60;

/** Our ruling starts a line of its own, so that the rule itself is read at a glance. */
function quote({ id, text }: Rule): string {
  return `**${id}** ${text.replace(/ (?=(Ruling|Arbitrage)\s?:)/, '\n')}`;
}

/** Goes with every refusal. */
export function ruleButton(game: string, rule: string): Button {
  return button(`📖 ${rule}`, ['rules', game, rule]);
}

/** With each word that the rulebook does not have spelt as the nearest that it has. */
function corrected(rules: readonly Rule[], query: string): string {
  const words = new Set(rules.flatMap(({ chapter, text }) => `${chapter} ${text}`.toLowerCase().match(WORD) ?? []));
  const terms = [...words].map((word) => ({ value: word, names: [word] }));
  return query.slice(0, LONGEST_CORRECTED).replace(WORD, (word) => suggest(word, terms)[0] ?? word);
}

/** By number, with or without its letters, or else by what it says. */
export function findRules(game: string, language: Language, query: string): readonly Rule[] {
  const rules = rulebookOf(game, language);
  const wanted = fold(query.split(' · ')[0] ?? '');
  const named = rules.filter(({ id }) => fold(id) === wanted || id.endsWith(`-${wanted}`));
  if (named.length > 0) return named;
  const saying = (words: string): Rule[] =>
    rules.filter(({ id, chapter, text }) => fold(id + chapter + text).includes(words));
  const found = saying(wanted);
  return found.length > 0 ? found : saying(fold(corrected(rules, query)));
}

/** A number with its letters names its game, whatever is being played. */
export function gameOfRule(language: Language, query: string): string | undefined {
  const wanted = fold(query.split(' · ')[0] ?? '');
  return GAMES.find(({ rules }) => rulebookOf(rules.id, language).some(({ id }) => fold(id) === wanted))?.rules.id;
}

function pagesOf(game: string, language: Language): { label: string; text: string }[] {
  const rules = rulebookOf(game, language);
  return [...new Set(rules.map(({ chapter }) => chapter))].flatMap((name) => {
    const pages = paginate(rules.filter(({ chapter }) => chapter === name).map(quote), LONGEST_MESSAGE - 100);
    return pages.map((text, at) => ({ label: pages.length > 1 ? `${name} (${at + 1}/${pages.length})` : name, text }));
  });
}

/** As many as fit in a message, then the numbers of the others. */
function foundLines(language: Language, found: readonly Rule[]): string[] {
  const [first = ''] = paginate(found.map(quote), LONGEST_MESSAGE - 250);
  const others = found.filter(({ id }) => !first.includes(`**${id}**`)).map(({ id }) => id);
  const rules = [...others.slice(0, MOST_LISTED), ...(others.length > MOST_LISTED ? ['…'] : [])].join(', ');
  return others.length > 0 ? [first, phrases.in(language)('rules.others', { rules })] : [first];
}

/** In a `free` channel, the game in a minute offers to open its lobby. */
export function rulesScreen(
  game: string,
  language: Language,
  { query, page, free }: { query?: string; page?: number; free?: boolean },
): Screen {
  const say = phrases.in(language);
  const pages = pagesOf(game, language);
  const chapters = pages.map(({ label }, at) => ({ label, value: String(at), chosen: at === page }));
  const rows = select(say('rules.chapter'), ['chapter', game], chapters);
  const open = pages[page ?? -1];
  if (open) return { lines: [`### ${open.label}`, open.text], rows };
  if (!query) {
    const { title, primer } = moduleOf(game).cover(language);
    const opener = buttonRows(free && button(say('button.new'), ['new', game], 'success'));
    return { lines: [`### ${title}`, primer, say('rules.how')], rows: [...rows, ...opener] };
  }
  const found = findRules(game, language, query);
  return { lines: found.length > 0 ? foundLines(language, found) : decline('no-rule', { text: query }), rows };
}
