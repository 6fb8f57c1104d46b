// What the names in a rule stand for: its bearer, the army's keywords, the gear that is carried.

import type { Language } from '../../../text/language.ts';
import { folded } from '../keywords.ts';
import type { OptionTable, Scope, Use } from '../vocabulary.ts';

export interface Written {
  readonly name: string;
  readonly text: string;
}

export interface Bearer {
  readonly holder: 'weapon' | 'model' | 'unit';
  /** The unit's, and that of the model that has the rule. */
  readonly names: readonly string[];
  /** As the file writes them. */
  readonly keywords: readonly string[];
  /** The names of its weapons and wargear. */
  readonly gear: readonly string[];
  /** Its M, if that is a plain figure. */
  readonly move?: number;
}

/** How the options of a table are used, by the army's rule that says so. */
export interface Issue {
  /** That rule's folded name. */
  readonly key: string;
  readonly use: Use;
  readonly to?: Scope;
}

export interface Setting {
  readonly language: Language;
  readonly rule: string;
  /** All of it, for a sentence that leans on the one before. */
  readonly text: string;
  readonly isWeapon: boolean;
  readonly bearer: Bearer;
  /** The bearer's keywords, folded. */
  readonly owned: ReadonlySet<string>;
  readonly army: ArmyKeywords;
  /** The keywords that tell the bearer's faction from its allies. Empty if it has none. */
  readonly faction: readonly string[];
  /** The army's rules, by their folded names. */
  readonly rules: ReadonlyMap<string, readonly Written[]>;
  /** The keywords that they often put between angle brackets, folded. */
  readonly placeholders: ReadonlySet<string>;
  readonly issueOf: (table: OptionTable) => Issue | undefined;
  /** Whether another rule says when the doctrine of this name is in force. */
  readonly isScheduled: (name: string) => boolean;
  /** The steps of search that the army's rules may still take, so that no file holds a worker for long. */
  readonly effort: { left: number };
}

/** Folded. */
export interface ArmyKeywords {
  readonly units: number;
  /** How many units have each. */
  readonly counts: ReadonlyMap<string, number>;
  /** Those that a unit other than a character has. */
  readonly ofTroops: ReadonlySet<string>;
  /** Those left for the player to fill in. */
  readonly placeholders: ReadonlySet<string>;
  /** For each unit that has any of those, all of its keywords. */
  readonly unsettled: readonly (readonly string[])[];
}

const FACTION = /^\s*faction ?:/i;

const IN_ENGLISH = new Map([
  ['infanterie', 'infantry'],
  ['personnage', 'character'],
  ['vehicule', 'vehicle'],
  ['vol', 'fly'],
  ['titanesque', 'titanic'],
]);

/** As an effect holds it: as it is written, but in English for those that the game itself gives. */
export function spelled(written: string): string {
  const keyword = written.replace(FACTION, '').trim();
  return IN_ENGLISH.get(folded(keyword)) ?? keyword;
}

export function keywordOf(written: string): string {
  return folded(spelled(written));
}

export function armyKeywordsOf(units: readonly (readonly string[])[]): ArmyKeywords {
  const counts = new Map<string, number>();
  const ofTroops = new Set<string>();
  for (const unit of units) {
    const keywords = new Set(unit.map(keywordOf));
    for (const keyword of keywords) {
      counts.set(keyword, (counts.get(keyword) ?? 0) + 1);
      if (!keywords.has('character')) ofTroops.add(keyword);
    }
  }
  const isBracketed = (keyword: string): boolean => keyword.includes('<');
  const placeholders = new Set(units.flat().filter(isBracketed).map(keywordOf));
  const unsettled = units.filter((unit) => unit.some(isBracketed)).map((unit) => unit.map(keywordOf));
  return { units: units.length, counts, ofTroops, placeholders, unsettled };
}

/** Now and then a true keyword is bracketed by mistake, so once or twice is not enough. */
export function placeholdersIn(rules: readonly Written[]): Set<string> {
  const counts = new Map<string, number>();
  for (const written of rules.flatMap(({ text }) => text.match(/<\p{Lu}{3,20}>/gu) ?? [])) {
    counts.set(written, (counts.get(written) ?? 0) + 1);
  }
  return new Set([...counts].filter(([, count]) => count > 2).map(([written]) => keywordOf(written)));
}

export function factionsOf({ keywords }: Bearer): string[] {
  return keywords.filter((keyword) => FACTION.test(keyword)).map(spelled);
}

/** Files often give a sub-faction's keyword to its heroes alone, or to nobody, so the narrowest that troops have counts. */
export function factionOf(bearer: Bearer, { units, counts, ofTroops }: ArmyKeywords): string[] {
  const countOf = (keyword: string): number => counts.get(keywordOf(keyword)) ?? 0;
  const shared = factionsOf(bearer).filter((keyword) => ofTroops.has(keywordOf(keyword)) && countOf(keyword) < units);
  return shared.sort((one, other) => countOf(one) - countOf(other) || other.length - one.length).slice(0, 1);
}

/** Whether one placeholder serves the whole of a faction. With several, a hero's own keyword may fill in any of them. */
export function isUndivided(faction: readonly string[], { placeholders, unsettled }: ArmyKeywords): boolean {
  const members = unsettled.filter((unit) => faction.every((keyword) => unit.includes(keywordOf(keyword))));
  return [...placeholders].some((placeholder) => members.every((unit) => unit.includes(placeholder)));
}
