// Whom a clause is about, from all that its phrases say of subjects, targets and distances.

import type { Condition, Keywords, Scope } from '../vocabulary.ts';
import { distinct, having, isSame } from './conditions.ts';
import type { Found, Nearness, Party } from './meaning.ts';
import { keywordOf, type Setting } from './setting.ts';
import { isKind } from './terminals.ts';

export interface Reach {
  /** Without it, the bearer. */
  readonly to?: Scope;
  readonly when: readonly Condition[];
  /** The clause is about attacks on the piece. */
  readonly isAttacked: boolean;
  /** The text names the model, and not only its weapon. */
  readonly namesModel: boolean;
}

function isOwn({ who }: Party): boolean {
  return who === 'model' || who === 'unit' || who === 'weapon' || who === 'it';
}

function isFromBearer({ of }: Nearness): boolean {
  return !of || isOwn(of) || of.isBearer === true;
}

/** `friendly` and `enemy` are said from the subject's side, where the aura's source has them. */
function sideOf(group: Party, source: Party | undefined): Scope['who'] | undefined {
  if (group.who === 'friends' || group.who === 'enemies') return source?.who === 'enemies' ? undefined : group.who;
  if (source?.who === 'enemies') return 'enemies';
  return source?.who === 'friends' || group.isBearer || group.isOfArmy ? 'friends' : undefined;
}

function nearTest({ within, of, wholly, not }: Nearness): Condition | undefined {
  const isVague = of?.isBearer && !of.keywords;
  // A faction that the army does not have can only be the enemy's.
  const isForeign = of?.who === 'anyone' && !of.isOfArmy && of.keywords?.any.flat().some((keyword) => !isKind(keyword));
  if (!of || wholly || isVague || (of.who !== 'friends' && of.who !== 'enemies' && !isForeign)) return undefined;
  return { is: of.who === 'friends' ? 'near-friend' : 'near-enemy', within, keywords: of.keywords, not };
}

function scopeOf(group: Party, auras: readonly Nearness[], isOthers: boolean): Scope | undefined {
  const [aura, second] = auras;
  const who = sideOf(group, aura?.of);
  if (!who || second || (aura && (aura.not || !isFromBearer(aura)))) return undefined;
  // Enemies with no distance are those that a rule's attacks meet, which other phrases say.
  if (who === 'enemies' && !aura && !group.struck) return undefined;
  return {
    who,
    within: aura?.within,
    wholly: aura?.wholly,
    keywords: group.keywords,
    others: group.others || isOthers || undefined,
    one: group.one,
    struck: group.struck,
    after: group.after,
  };
}

/** Where no unit has a keyword, the file may well call those friends something else. */
function isUnknownTo({ army }: Setting, { who, keywords }: Scope): boolean {
  const isUnknown = (keyword: string): boolean => !isKind(keyword) && !army.counts.has(keywordOf(keyword));
  const lists = keywords?.any ?? [];
  return who === 'friends' && army.units > 0 && lists.length > 0 && lists.every((all) => all.some(isUnknown));
}

function ownReach(
  parties: readonly Party[],
  near: readonly Nearness[],
  setting: Setting,
): Omit<Reach, 'isAttacked'> | undefined {
  const tests = near.map(nearTest).filter((test) => test !== undefined);
  if (tests.length < near.length) return undefined;
  const keywords: Keywords[] = parties.flatMap((party) => party.keywords ?? []);
  const isWidened = setting.bearer.holder === 'model' && parties.some(({ who }) => who === 'unit');
  return {
    to: isWidened ? { who: 'unit' } : undefined,
    when: [...keywords.flatMap((each) => having('self', each)), ...tests],
    namesModel: parties.some(({ who }) => who === 'model' || who === 'unit'),
  };
}

/** “While a friend is within 6, attacks against that unit…” */
function withVictimNamed(clause: Found): Found {
  const [named, ...others] = distinct(clause.subjects.filter(({ who }) => who !== 'it' && who !== 'enemies'));
  const isVictim =
    clause.marks.includes('named-ahead') &&
    named?.who === 'friends' &&
    others.length === 0 &&
    !clause.subjects.some(({ who, one }) => who === 'enemies' && one) &&
    clause.victims.length > 0 &&
    clause.victims.every(({ who }) => who === 'it');
  return isVictim
    ? { ...clause, victims: [named], subjects: clause.subjects.filter(({ who }) => who !== 'friends') }
    : clause;
}

export function reachOf(said: Found, setting: Setting): Reach | undefined {
  const clause = withVictimNamed(said);
  const isAttacked = clause.victims.length > 0;
  const near = distinct(clause.near);
  const attackers = isAttacked ? clause.subjects.filter(({ who }) => who !== 'it') : [];
  const isEnemy = ({ who }: Party): boolean => who === 'enemies' || who === 'anyone';
  // The bearer may be named twice, as the one whose state counts and as the target.
  const isAllOwn = [...attackers, ...clause.victims].every(isOwn) && !setting.isWeapon;
  if (!attackers.every(isEnemy) && !isAllOwn) return undefined;
  const foes = attackers.filter(isEnemy).flatMap(({ keywords }) => having('foe', keywords));

  const named = isAttacked ? clause.victims : clause.subjects;
  // With no distance, “Wardens have…” on a Warden, or “a model” of a weapon's rule, is the bearer.
  const isBearer = (party: Party): boolean => {
    if (party.who === 'friends') return party.isHolder === true && near.length === 0;
    return party.who === 'anyone' && (party.isBearer ? near.length === 0 : setting.isWeapon && !party.keywords);
  };
  const [group, ...others] = named.filter((party) => !isOwn(party) && !isBearer(party));
  // A text may name its subject again, more briefly.
  if (
    others.some(
      ({ who, keywords }) =>
        (who !== 'anyone' && who !== group?.who) || !isSame(keywords ?? group?.keywords, group?.keywords),
    )
  )
    return undefined;
  if (!group) {
    const reach = ownReach(named, near, setting);
    return reach && { ...reach, when: [...reach.when, ...foes], isAttacked };
  }
  const isMixed = named.some(({ who }) => who === 'model' || who === 'unit' || who === 'weapon');
  const to = isMixed ? undefined : scopeOf(group, near, clause.marks.includes('not-itself'));
  const isTended = clause.acts.every(({ does }) => does === 'heal' || does === 'harm');
  if (!to || isUnknownTo(setting, to) || (group.one && group.isRanker && !isTended)) return undefined;
  return { to, when: foes, isAttacked, namesModel: false };
}
