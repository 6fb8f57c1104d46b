// Who carries what. A roster gives totals for an entry's models, and lists some wargear on the unit itself.
import { best, must, sum, upTo } from '../../../engine/lists.ts';
import { requireWithin } from '../../../files/limits.ts';
import { everything, type Selection } from '../../../files/roster.ts';
import type { Doubt } from './doubts.ts';
import { isStatLine, isWeapon, pointsOf, profilesUnder, textOf } from './entries.ts';
import { readType } from './figures.ts';
import type { Group, Squad } from './models.ts';
import { isTrackRow } from './tracks.ts';

/** A rule that speaks of whoever carries it, rather than of the unit. */
const OF_ITS_BEARER =
  /\b(bearer|porteur|(one|a|the|any) model (is )?(that carries|carrying|with|equipped|armed)|figurine (équipée|dotée|qui porte))/i;

/** So many of one entry, leaving aside what is under it. */
export interface Piece {
  readonly entry: Selection;
  readonly count: number;
}

export interface Soldier {
  readonly group: Group;
  readonly pieces: Piece[];
}

const ROLES = ['gun', 'melee', 'pistol', 'gear'] as const;
type Role = (typeof ROLES)[number];

function roleOf(entries: readonly Selection[]): Role {
  const weapons = entries.flatMap(({ profiles }) => profiles.filter(isWeapon));
  const types = weapons.map((printed) => readType(textOf(printed, 'type')));
  if (types.some((type) => type !== 'melee' && type !== 'pistol' && type !== 'grenade')) return 'gun';
  if (types.includes('melee')) return 'melee';
  return types.includes('pistol') ? 'pistol' : 'gear';
}

function held({ pieces }: Soldier, role: Role): number {
  return sum(pieces.filter(({ entry }) => roleOf([entry]) === role).map(({ count }) => count));
}

function give(soldier: Soldier, entry: Selection, count: number): void {
  if (count > 0) soldier.pieces.push({ entry, count });
  const weapons = soldier.pieces.map((piece) => piece.count * piece.entry.profiles.filter(isWeapon).length);
  requireWithin('modelWeapons', sum(weapons), soldier.group.entry);
  requireWithin('equipment', soldier.pieces.length, soldier.group.entry);
}

/** Those who have least of its kind come first; then those with no gun, as sidearms and blades go together. */
function neediest(soldiers: readonly Soldier[], entry: Selection, count: number): Soldier[] {
  const role = roleOf(everything(entry));
  const load = (soldier: Soldier): number => held(soldier, role) * 100 + (role === 'gear' ? 0 : held(soldier, 'gun'));
  const loads = new Map(soldiers.map((soldier) => [soldier, load(soldier)]));
  return soldiers.toSorted((a, b) => Number(loads.get(a)) - Number(loads.get(b))).slice(0, count);
}

/** What is under an entry stays with those who have it. */
function deal(entry: Selection, soldiers: readonly Soldier[]): void {
  const each = Math.floor(entry.number / soldiers.length);
  const extra = neediest(soldiers, entry, entry.number % soldiers.length);
  for (const soldier of soldiers) give(soldier, entry, each + Number(extra.includes(soldier)));
  for (const inner of entry.selections) deal(inner, each > 0 ? soldiers : extra);
}

/** An entry that is listed once stands for one for each model, with all that is under it. */
function giveToAll(entry: Selection, soldiers: readonly Soldier[]): void {
  for (const each of everything(entry)) {
    if (each.number > 1 && each.number % soldiers.length === 0) deal({ ...each, selections: [] }, soldiers);
    else for (const soldier of soldiers) give(soldier, each, each.number);
  }
}

function byRole(entries: readonly Selection[]): Selection[] {
  const rank = (entry: Selection): number => ROLES.indexOf(roleOf(everything(entry)));
  return entries.toSorted((a, b) => rank(a) - rank(b));
}

function soldiersOf(group: Group, doubt: Doubt): Soldier[] {
  const { entry } = group;
  const soldiers = upTo(entry.number).map((): Soldier => ({ group, pieces: [] }));
  const isShared = (each: Selection): boolean => each.number % entry.number === 0;
  const uneven = entry.selections.filter((each) => !isShared(each));
  for (const soldier of soldiers) give(soldier, entry, 1);
  for (const each of [...entry.selections.filter(isShared), ...byRole(uneven)]) deal(each, soldiers);
  const isOneEach = sum(uneven.map(({ number }) => number)) === entry.number;
  if (uneven.length > 1 && !isOneEach) doubt('dealt', { model: entry.name });
  return soldiers;
}

function textsUnder(entry: Selection): string[] {
  const abilities = profilesUnder(entry).filter((each) => !isStatLine(each) && !isTrackRow(each));
  const rules = everything(entry).flatMap((each) => each.rules);
  return [...abilities.flatMap(({ traits }) => traits), ...rules].map(({ text }) => text);
}

/** Whether an entry that the unit lists once is every model's. A price that they can share is the only sign. */
function isForAll(entry: Selection, soldiers: readonly Soldier[]): boolean {
  const price = pointsOf(everything(entry));
  const role = roleOf(everything(entry));
  const isArmed = profilesUnder(entry).some(isWeapon);
  if (!isArmed) {
    const text = textsUnder(entry).join(' ');
    const isPricedForAll = price > 0 && price % soldiers.length === 0;
    if (OF_ITS_BEARER.test(text)) return isPricedForAll && !/\b(one|the) model\b/i.test(text);
    return price === 0 || isPricedForAll || /\bunit(s|és?)?(?!\p{L})/iu.test(text);
  }
  if (role === 'gear') return true;
  const lacking = soldiers.filter((soldier) => held(soldier, role) === 0).length;
  const hasNoGun = soldiers.every((soldier) => held(soldier, 'gun') === 0);
  if (price === 0) return lacking * 2 > soldiers.length;
  return price % soldiers.length === 0 && lacking === soldiers.length && hasNoGun;
}

/** Returns the entries that are the unit's own, rather than any model's. */
function shareOut(loose: Selection, soldiers: readonly Soldier[], doubt: Doubt): Selection[] {
  const [rankAndFile] = best(soldiers, ({ group }) => group.entry.number);
  const { name: model } = must(rankAndFile, 'model').group.entry;
  const troops = soldiers.filter(({ group }) => group.entry.name === model);
  const common = [loose];
  for (const soldier of soldiers) give(soldier, weaponsOnly(loose), 1);
  const price = (entry: Selection): number => pointsOf(everything(entry)) || Number.MAX_SAFE_INTEGER;
  for (const entry of loose.selections.toSorted((a, b) => price(b) - price(a))) {
    const isArmed = profilesUnder(entry).some(isWeapon);
    const isEach = entry.number % soldiers.length === 0;
    const isOnce = !isEach && entry.number === 1 && isForAll(entry, soldiers);
    const isGrenades = isArmed && roleOf(everything(entry)) === 'gear';
    const isBought = pointsOf(everything(entry)) > 0 && textsUnder(entry).length > 0;
    if (isOnce && !isGrenades && (isArmed || isBought))
      doubt('given-to-all', { entry: entry.name, count: soldiers.length });
    if (!isArmed && (isEach || isOnce || textsUnder(entry).length === 0)) common.push(...everything(entry));
    else if (isEach) deal(entry, soldiers);
    else if (isOnce) giveToAll(entry, soldiers);
    else {
      deal(entry, entry.number <= troops.length ? troops : soldiers);
      doubt('given-to-some', { entry: entry.name, count: Math.min(entry.number, soldiers.length), model });
    }
  }
  return common;
}

function weaponsOnly(entry: Selection): Selection {
  return { ...entry, profiles: entry.profiles.filter(isWeapon), rules: [], categories: [] };
}

/** Each model with what it carries, and the entries whose rules and keywords are the whole unit's. */
export function equip({ groups, loose }: Squad, doubt: Doubt): { soldiers: Soldier[]; common: Selection[] } {
  const soldiers = groups.flatMap((group) => soldiersOf(group, doubt));
  return { soldiers, common: loose ? shareOut(loose, soldiers, doubt) : [] };
}
