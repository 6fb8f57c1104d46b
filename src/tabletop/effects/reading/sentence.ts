// The pieces of a sentence are grouped into clauses, each with one verb and all that bears on it.

import type { Effect } from '../vocabulary.ts';
import { negated } from './conditions.ts';
import { effectsOf, NEED_TRIGGER } from './effects.ts';
import { type Amendment, type Found, foundIn, joined, type Meaning, type Reference } from './meaning.ts';
import type { Setting } from './setting.ts';

/** What the sentences so far leave to the next. */
export interface Thread {
  readonly isFirst?: boolean;
  /** The start of a clause whose verb is still to come. */
  readonly open?: Meaning;
  readonly last?: Found;
}

export interface Sentence {
  readonly effects: readonly Effect[];
  readonly glosses: Found['glosses'];
  readonly provisos: Found['provisos'];
  readonly amendments: readonly Amendment[];
  readonly references: readonly Reference[];
  readonly hasNoBearing: boolean;
  /** Nor has the rest of its rule, which only says how it is done. */
  readonly isOutOfPlay: boolean;
  readonly thread: Thread;
}

interface Clause {
  readonly joint?: Found['joints'][number];
  readonly before: Meaning[];
  verb?: Meaning;
  readonly after: Meaning[];
}

function isBareSubject(piece: Meaning): boolean {
  return piece.marks?.includes('bare-subject') ?? false;
}

/** A second verb starts a clause even with no “and”, and takes with it a subject that stands before it. */
function clausesOf(pieces: readonly Meaning[]): Clause[] {
  let clause: Clause = { before: [], after: [] };
  const clauses = [clause];
  for (const piece of pieces) {
    const [joint] = piece.joints ?? [];
    if (clause.verb && (joint || piece.acts || isBareSubject(piece))) {
      clause = { joint: joint ?? 'and', before: [], after: [] };
      clauses.push(clause);
    }
    if (piece.acts) clause.verb = piece;
    else (clause.verb ? clause.after : clause.before).push(piece);
  }
  return clauses;
}

function mayBeOfFoe(piece: Meaning, before: Meaning | undefined): boolean {
  const isLoose = piece.marks?.includes('pronoun') || (piece.near && !piece.subjects);
  return Boolean(isLoose && before?.marks?.includes('ends-on-foe'));
}

function hasSubject({ subjects, victims }: Found): boolean {
  return [...subjects, ...victims].some(({ who }) => who !== 'it');
}

function isConditional({ when, on, near, phases }: Found): boolean {
  return when.length + on.length + near.length + phases.length > 0;
}

/** What a pronoun, or a verb with no subject, takes from the clause before. */
function inherited(own: Found, last: Found | undefined, isSameSentence: boolean): Meaning | undefined {
  const refersBack = [...own.subjects, ...own.victims].some((party) => party.refersBack);
  if (!last) return refersBack && !hasSubject(own) ? undefined : {};
  // “On a 6, the hit succeeds. In addition, make another roll to hit.”
  const lacksTrigger = own.acts.every(({ does }) => NEED_TRIGGER.includes(does)) && own.on.length === 0;
  if (lacksTrigger && !hasSubject(own) && !isConditional(own)) return { ...last, acts: [] };
  if (hasSubject(own)) return {};
  const parties = [...last.subjects, ...last.victims].filter(({ who }) => who !== 'it');
  const isAura = parties.some(({ who }) => who === 'friends' || who === 'enemies' || who === 'anyone');
  const hasPronoun = own.subjects.length + own.victims.length > 0;
  if (isAura && !hasPronoun && !isSameSentence) return undefined;
  const isSwitched = last.lasts.length > 0 || last.marks.includes('switched-on');
  if (isSwitched && !isSameSentence && last.when.length === 0) return undefined;
  const role = own.victims.length > 0 || (!hasPronoun && last.victims.length > 0) ? 'victims' : 'subjects';
  return { [role]: parties, near: isAura ? last.near : [] };
}

/** “Otherwise” and “in which case” turn round the conditions that the clause before ended with. */
function contrary(clause: Clause, own: Found, last: Found | undefined, ending: Found | undefined): Meaning | undefined {
  if (clause.joint !== 'in-which-case' && !own.marks.includes('otherwise')) return {};
  const turned = ending?.when.length ? ending.when : (last?.when ?? []);
  const when = last?.on.length === 0 ? negated(turned) : undefined;
  return when && { when, marks: last?.marks.filter((mark) => mark === 'weapon') };
}

export function sentenceOf(pieces: readonly Meaning[], thread: Thread, setting: Setting): Sentence | undefined {
  const { glosses, provisos, amendments, references, marks, acts, subjects } = foundIn(...pieces);
  const hasNoBearing = marks.includes('no-bearing');
  const asides = {
    glosses,
    provisos,
    amendments,
    references,
    hasNoBearing,
    isOutOfPlay: marks.includes('out-of-play'),
  };
  if (acts.length === 0) {
    const isAside = hasNoBearing || glosses.length + amendments.length + references.length > 0;
    const isAlone = pieces.filter((piece) => !piece.joints && Object.keys(piece).length > 0).length === 1;
    const isInPlace = thread.isFirst || !marks.includes('requirement');
    // “Such a unit” is then one of those that have the rule.
    const namesHolders = amendments.some(({ kind }) => kind === 'holders');
    const next = namesHolders ? { last: foundIn({ subjects: [{ who: 'unit' }] }) } : thread;
    if (isAside) return isAlone && isInPlace ? { ...asides, effects: [], thread: next } : undefined;
    const open = foundIn(thread.open ?? {}, ...pieces);
    const isHeading = open.occasions.length > 0 || open.marks.some((mark) => /^(die|reserve|switched-on)$/.test(mark));
    const isDangling = pieces.some(isBareSubject) && subjects.length > 0;
    return isHeading && !isDangling ? { ...asides, effects: [], thread: { last: thread.last, open } } : undefined;
  }

  if (pieces.some((piece, index) => mayBeOfFoe(piece, pieces[index - 1]))) return undefined;
  // What else is said of passengers would fall on their transport.
  if (acts.length > 1 && acts.some(({ does }) => does === 'firing-deck')) return undefined;
  const effects: Effect[] = [];
  let heading: Meaning = {};
  let last = thread.last;
  let ending: Found | undefined;
  for (const [index, clause] of clausesOf(pieces).entries()) {
    const { verb, before, after } = clause;
    if (!verb) {
      if (before.every((piece) => piece.joints || piece.glosses)) continue;
      return undefined;
    }
    const lead = foundIn(...before);
    const isFresh = index === 0 || (clause.joint === 'also' && !lead.marks.includes('otherwise'));
    if (isFresh) heading = joined(index === 0 ? (thread.open ?? {}) : {}, ...before);
    // Whether “if A, do this, and if B, do that” keeps A is anyone's guess.
    if (
      !isFresh &&
      isConditional(lead) &&
      isConditional(foundIn(heading)) &&
      !heading.marks?.includes('attack') &&
      !setting.isWeapon
    )
      return undefined;
    const isContrary = clause.joint === 'in-which-case' || lead.marks.includes('otherwise');
    const isHeadingTurned = isContrary && !ending?.when.length;
    const shared = isHeadingTurned ? { ...heading, when: [] } : heading;
    const isNewSubject = !isFresh && hasSubject(lead) && hasSubject(foundIn(heading)) && !setting.isWeapon;
    const own = foundIn(isNewSubject ? { ...shared, subjects: [] } : shared, isFresh ? {} : lead, verb, ...after);

    const trailing = foundIn(...after);
    // So is whether a closing condition reaches back over an “and” to a verb that has none.
    const reachesBack =
      !isFresh && !isContrary && ending && !isConditional(ending) && before.every((piece) => piece.joints);
    if (reachesBack && !setting.isWeapon && (isConditional(trailing) || (last && !hasSubject(last) && hasSubject(own))))
      return undefined;

    const subject = inherited(own, last, index > 0);
    const turned = contrary(clause, own, last, ending);
    const whole = subject && turned && foundIn(own, subject, turned);
    const said = whole && effectsOf(whole, setting);
    if (!said) return undefined;
    effects.push(...said);
    last = whole;
    ending = foundIn({ when: verb.when ?? [] }, ...after);
  }
  return { ...asides, effects, thread: { last } };
}
