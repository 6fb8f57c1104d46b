// Finds the models in a roster's unit, wherever its catalogue prints their profiles, and whatever type it gives them.
import { best, must, sum } from '../../../engine/lists.ts';
import { requireWithin } from '../../../files/limits.ts';
import { everything, type Profile as Printed, type Selection } from '../../../files/roster.ts';
import type { Doubt } from './doubts.ts';
import { hasWord, headOf, isStatLine, isWeapon, pointsOf, profilesUnder, resembles, wordsOf } from './entries.ts';
import { spanOf, withoutSpan } from './tracks.ts';

/** One model's profile. It has several rows where each is a step of its damage track. */
export interface Line {
  readonly name: string;
  readonly rows: readonly Printed[];
}

/** Models that share an entry. */
export interface Group {
  /** With its wargear under it, and no other model. */
  readonly entry: Selection;
  readonly line: Line;
}

export interface Squad {
  readonly groups: readonly Group[];
  /** What the unit has apart from any model, wargear included. Absent where the unit's entry is itself a model. */
  readonly loose?: Selection;
}

function linesOf({ profiles }: Selection): Line[] {
  const rows = new Map<string, Printed[]>();
  for (const printed of profiles.filter(isStatLine)) {
    const name = withoutSpan(printed.name);
    rows.set(name, [...(rows.get(name) ?? []), printed]);
  }
  const woundsOf = (printed: Printed): number => Number.parseInt(spanOf(printed) ?? '999', 10);
  return [...rows].map(([name, each]) => ({ name, rows: each.sort((a, b) => woundsOf(b) - woundsOf(a)) }));
}

function isNamedFor({ name }: Selection, line: Line): boolean {
  return resembles(headOf(name), headOf(line.name));
}

function isNamesake({ name }: Selection, line: Line): boolean {
  return wordsOf(headOf(name)).join() === wordsOf(headOf(line.name)).join();
}

/** The most words in common, and the fewest others. A variant such as `(Jump Pack)` needs an entry of that name. */
function likeliest(entry: Selection, lines: readonly Line[], taken: readonly string[]): Line {
  const head = wordsOf(headOf(entry.name));
  const whole = wordsOf(entry.name);
  const score = ({ name }: Line): number => {
    const own = wordsOf(headOf(name));
    const variant = wordsOf(name).slice(own.length);
    const isTaken = variant.every((word) => hasWord(whole, word) || taken.includes(word));
    const likeness = sum(own.map((word) => (hasWord(head, word) ? 4 : -2)));
    return likeness + Math.sign(variant.length) * (isTaken ? 1 : -1);
  };
  return must(best(lines, score)[0], 'profile');
}

/** Named after a weapon or an ability that it holds. */
function isWargear(entry: Selection): boolean {
  const head = headOf(entry.name);
  const weapons = profilesUnder(entry).filter(isWeapon);
  const length = wordsOf(head).length;
  return weapons.some(({ name }) => resembles(head, name) && wordsOf(headOf(name)).length <= length);
}

/** Reads one unit. */
class Muster {
  readonly groups: Group[] = [];
  private readonly lines: readonly Line[];
  /** The words of all its entries' names. */
  private readonly taken: readonly string[];
  /** Wargear whose profiles replace its bearers'. */
  private readonly refits: Selection[] = [];

  constructor(
    private readonly unit: Selection,
    private readonly doubt: Doubt,
  ) {
    const entries = everything(unit);
    this.lines = entries.flatMap(linesOf);
    requireWithin('selectionProfiles', new Set(this.lines.map(({ name }) => name)).size, unit);
    this.taken = [...new Set(entries.flatMap(({ name }) => wordsOf(name)))];
  }

  /** Returns what is left of the entry once its models are taken out; undefined if it is itself a model. */
  read(entry: Selection, above: readonly Line[]): Selection | undefined {
    const own = linesOf(entry);
    const stands =
      own.length > 0 &&
      (entry.type === 'model' || pointsOf([entry]) > 0 || own.some(({ name }) => name === entry.name));
    const body = stands ? likeliest(entry, own, this.taken) : undefined;
    const first = this.groups.length;
    const spare = [...own, ...above].filter((line) => line !== body || !isNamedFor(entry, line));
    const selections = entry.selections.flatMap((each) => this.sort(each, entry, spare, body) ?? []);
    const rest = { ...entry, selections };
    const worn = this.groups.slice(first).map(({ line }) => line.name);
    const free = own.filter(({ name }) => !worn.includes(name));
    const isAlone = worn.length === 0;
    const isBody = (line: Line): boolean => isNamedFor(entry, line) || (entry.type === 'model' && line === body);
    const fitting = isAlone ? free : free.filter((line) => stands && isBody(line));
    if (fitting.length === 0) return rest;
    this.add({ entry: rest, line: likeliest(entry, fitting, this.taken) }, first);
    return undefined;
  }

  /** Gives each model the profile that its wargear prints for it, and says which profiles nobody has. */
  finish(): Group[] {
    const groups = this.groups.map((group) => this.refitted(group));
    const worn = [...groups, ...this.groups].map(({ line }) => line.name);
    for (const { name } of this.lines) if (!worn.includes(name)) this.doubt('unused-profile', { profile: name });
    return groups;
  }

  private add(group: Group, at = this.groups.length): void {
    this.groups.splice(at, 0, group);
    requireWithin('unitModels', sum(this.groups.map(({ entry }) => entry.number)), this.unit);
  }

  /** Returns the entry if it is wargear. */
  private sort(entry: Selection, parent: Selection, lines: readonly Line[], body?: Line): Selection | undefined {
    if (this.isRefit(entry)) {
      this.refits.push(entry);
      return entry;
    }
    if (linesOf(entry).length > 0) return this.read(entry, lines);
    const first = this.groups.length;
    const holdsModels = entry.selections.some((each) => each.type === 'model' || linesOf(each).length > 0);
    const opened = holdsModels ? this.read(entry, lines) : undefined;
    if (this.groups.length > first) return opened;

    const line = this.lineFor(entry, parent, lines, body);
    if (line) {
      this.add({ entry, line });
      return undefined;
    }
    return opened ?? this.read(entry, body ? [] : lines);
  }

  /** `Jump Pack` with the profile `Captain (Jump Pack)`. */
  private isRefit(entry: Selection): boolean {
    const own = linesOf(entry);
    const varies = (line: Line): boolean =>
      headOf(line.name) !== line.name &&
      this.lines.some(({ name }) => name !== line.name && headOf(name) === headOf(line.name));
    return own.length > 0 && own.every((line) => !isNamedFor(entry, line) && varies(line));
  }

  /** For an entry with no profile of its own. Undefined if it is no model. */
  private lineFor(entry: Selection, parent: Selection, lines: readonly Line[], body?: Line): Line | undefined {
    // A squad with a price of its own may still list its models.
    const isOneOfThem = body && (entry.type === 'model' || isNamesake(entry, body));
    const named = [...lines, ...(isOneOfThem ? [body] : [])].filter((line) => isNamedFor(entry, line));
    const isArmed = profilesUnder(entry).some(isWeapon);
    const isBare = entry.profiles.length === 0 && entry.rules.length === 0;
    if (named.some((line) => isNamesake(entry, line))) return likeliest(entry, named, this.taken);
    if (isWargear(entry)) return undefined;
    const seemsModel = entry.type === 'model' || isArmed || (isBare && pointsOf([entry]) > 0);
    if (named.length > 0 && seemsModel) return likeliest(entry, named, this.taken);

    // Paid for, and holding weapons that it is not named after.
    const isSoldier = !body && parent === this.unit && pointsOf([entry]) > 0 && isArmed && entry.selections.length > 1;
    if (entry.type !== 'model' && !(isSoldier && lines.length > 0)) return undefined;
    const choice = lines.length > 0 || body ? lines : this.lines;
    if (choice.length === 0 || (!isArmed && !isBare)) {
      this.doubt('taken-as-wargear', { entry: entry.name });
      return undefined;
    }
    const line = likeliest(entry, choice, this.taken);
    this.doubt('borrowed-profile', { entry: entry.name, profile: line.name });
    return line;
  }

  private refitted(group: Group): Group {
    const owns = ({ entry }: Group, refit: Selection): boolean => everything(entry).includes(refit);
    for (const refit of this.refits) {
      const isAnothers = !owns(group, refit) && this.groups.some((other) => owns(other, refit));
      const line = linesOf(refit).find(({ name }) => headOf(name) === headOf(group.line.name));
      if (isAnothers || !line) continue;
      this.doubt('replaced-profile', { entry: refit.name, profile: line.name });
      return { ...group, line };
    }
    return group;
  }
}

export function squadOf(unit: Selection, doubt: Doubt): Squad {
  const muster = new Muster(unit, doubt);
  const loose = muster.read(unit, []);
  return { groups: muster.finish(), loose };
}
