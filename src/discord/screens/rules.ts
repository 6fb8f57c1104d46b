import { boxOf } from '../../games/index.ts';
import { type Rule, rulebookOf } from '../../games/rulebook.ts';
import { decline } from '../../host/declined.ts';
import { paginate } from '../../text/escape.ts';
import type { Language } from '../../text/language.ts';
import { fold } from '../../text/names.ts';
import { LONGEST_MESSAGE, type Screen, select } from '../components.ts';
import { phrases } from '../words/phrases.ts';

function quote({ id, text }: Rule): string {
  return `**${id}** ${text}`;
}

/** By number, with or without its letters, or else by what it says. */
export function findRules(game: string, language: Language, query: string): readonly Rule[] {
  const rules = rulebookOf(game, language);
  const wanted = fold(query.split(' · ')[0] ?? '');
  const named = rules.filter(({ id }) => fold(id) === wanted || id.endsWith(`-${wanted}`));
  return named.length > 0 ? named : rules.filter(({ id, chapter, text }) => fold(id + chapter + text).includes(wanted));
}

function pagesOf(game: string, language: Language): { label: string; text: string }[] {
  const rules = rulebookOf(game, language);
  return [...new Set(rules.map(({ chapter }) => chapter))].flatMap((name) => {
    const pages = paginate(rules.filter(({ chapter }) => chapter === name).map(quote), LONGEST_MESSAGE - 100);
    return pages.map((text, at) => ({ label: pages.length > 1 ? `${name} (${at + 1}/${pages.length})` : name, text }));
  });
}

export function rulesScreen(
  game: string,
  language: Language,
  { query, page }: { query?: string; page?: number },
): Screen {
  const pages = pagesOf(game, language);
  const chapters = pages.map(({ label }, at) => ({ label, value: String(at), chosen: at === page }));
  const rows = select(phrases.in(language)('rules.chapter'), ['chapter', game], chapters);
  const open = pages[page ?? -1];
  if (open) return { lines: [`### ${open.label}`, open.text], rows };
  if (!query) {
    const { title, primer } = boxOf(game).cover(language);
    return { lines: [`### ${title}`, primer], rows };
  }
  const [found] = paginate(findRules(game, language, query).map(quote), LONGEST_MESSAGE);
  return { lines: [found ?? decline('no-rule', { text: query })], rows };
}
