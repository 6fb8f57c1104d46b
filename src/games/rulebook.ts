// The rulebooks under docs/ are also what the bot quotes, so the two cannot disagree.
import { readFileSync } from 'node:fs';
import { packageFile } from '../engine/package.ts';
import type { Language } from '../text/language.ts';

export interface Rule {
  readonly id: string;
  readonly chapter: string;
  readonly text: string;
}

const opened = new Map<string, Rule[]>();

function read(path: string): Rule[] {
  const rules: Rule[] = [];
  let chapter = '';
  for (const line of readFileSync(packageFile(path), 'utf8').split(/\r?\n/)) {
    if (line.startsWith('## ')) chapter = line.slice(3);
    const [, id, text] = /^- \*\*([A-Z]+-\d+)\*\* (.+)$/.exec(line) ?? [];
    if (id && text) rules.push({ id, chapter, text });
  }
  return rules;
}

export function rulebookOf(game: string, language: Language): readonly Rule[] {
  const path = language === 'en' ? `docs/${game}.md` : `docs/${game}.${language}.md`;
  const rules = opened.get(path) ?? read(path);
  opened.set(path, rules);
  return rules;
}
