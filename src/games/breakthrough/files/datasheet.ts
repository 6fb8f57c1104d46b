// One of a roster's units becomes a datasheet.
import { sum, upTo } from '../../../engine/lists.ts';
import { requireWithin } from '../../../files/limits.ts';
import { everything, type Profile as Printed, type Selection } from '../../../files/roster.ts';
import { shortName } from '../../../files/row.ts';
import type { SpecialRule } from '../../../tabletop/effects/vocabulary.ts';
import { fold } from '../../../text/names.ts';
import { distinctRules, lacking, sharedBy } from '../../special-rules.ts';
import type { Datasheet, Kind, Profile } from '../rules/army.ts';
import { abilitiesOf, isTransport } from './abilities.ts';
import { armyWords, type Doubt } from './doubts.ts';
import { counted, headOf, isStatLine, isWeapon, pointsOf, profilesUnder, resembles } from './entries.ts';
import { readInvulnerable, readKeywords, readStat, STATS, statNamed } from './figures.ts';
import { type Holdings, handOut, sharedWithCompanions } from './holders.ts';
import { equip } from './loadouts.ts';
import { type Group, squadOf } from './models.ts';
import { isPower, psykerIn } from './psykers.ts';
import { isTrackHeading, isTrackRow, trackIn } from './tracks.ts';
import { weaponsOf } from './weapons.ts';

const LARGEST_CAPACITY = 60;
const TYPES =
  /^(infant(ry|erie)|vehic(le|ule)|monst(er|re)|biker?|motard|cavalry|cavalerie|beasts?|bete|swarm|nuee|battlesuit|exoarmure|drones?|building|batiment|chariot|artillery|fortification)$/;
/** In place of a figure that cannot be read. */
const PLAINEST: Profile = { M: 6, WS: 4, BS: 4, S: 3, T: 3, W: 1, A: '1', Ld: 6, Sv: 6 };
/** The most that a model on foot commonly has. */
const ON_FOOT = { T: 5, W: 7 };

function labelsOf(entries: readonly Selection[]): string[] {
  const written = entries.flatMap(({ categories }) => categories);
  return [...new Set(written.filter(Boolean))];
}

/** A starred figure that no track gives is most often a die that an ability names. */
function rolledIn(stat: keyof Profile, rules: readonly SpecialRule[]): unknown {
  if (stat !== 'A') return undefined;
  const about = rules.find(({ text }) => /attack|attaque/i.test(text) && /\bD[36]\b/.test(text));
  return readStat(stat, /\b\d?D[36](\+\d)?/.exec(about?.text ?? '')?.[0] ?? '*');
}

/** Rows that are named after a model are that model's, where the unit has several tracks. */
function rowsFor({ line }: Group, rows: readonly Printed[]): Printed[] {
  const named = rows.filter(({ name }) => resembles(headOf(line.name), name));
  return named.every(isTrackHeading) ? [...rows] : named;
}

type Body = Pick<Kind, 'name' | 'profile' | 'track' | 'invulnerable' | 'shielded'>;

function bodyOf(group: Group, unit: Selection, doubt: Doubt): Body {
  const { entry, line } = group;
  const written = (stat: keyof Profile): string =>
    line.rows[0]?.traits.find(({ name }) => statNamed(name) === stat)?.text ?? '';
  const starred = STATS.filter((stat) => written(stat).trim() === '*');
  const ownRows = profilesUnder(entry).filter((printed) => !isStatLine(printed) && isTrackRow(printed));
  const sharedRows = starred.length > 0 ? profilesUnder(unit).filter(isTrackRow) : [];
  const rows = rowsFor(group, ownRows.length > 0 ? ownRows : sharedRows);
  const track = trackIn([...line.rows, ...rows], starred);
  if (rows.length > 0 && track.length === 0) doubt('no-track', { entry: entry.name });

  const read = (stat: keyof Profile): unknown => {
    const text = written(stat);
    const printed = readStat(stat, text) ?? track[0]?.[stat];
    const isRolled = stat === 'M' && printed !== undefined && /d\d/i.test(text);
    if (isRolled) doubt('rolled-move', { entry: entry.name, text, value: String(printed) });
    if (printed !== undefined) return printed;
    const value = rolledIn(stat, everything(unit).flatMap(abilitiesOf)) ?? PLAINEST[stat];
    doubt('figure', { entry: entry.name, stat, text, value: String(value) });
    return value;
  };
  const profile = Object.fromEntries(STATS.map((stat) => [stat, read(stat)])) as unknown as Profile;
  return {
    name: shortName(entry.name),
    profile,
    track,
    invulnerable: readInvulnerable(written('Sv')),
    shielded: false,
  };
}

/** Models that are alike in every way are one kind. */
function kindsOf(ofModels: Holdings['ofModels'], unit: Selection, doubt: Doubt): Required<Kind>[] {
  const bodies = new Map<Group, Body>();
  const kinds = new Map<string, Required<Kind>>();
  for (const [{ group, pieces }, given] of ofModels) {
    const body = bodies.get(group) ?? bodyOf(group, unit, doubt);
    bodies.set(group, body);
    const entries = pieces.map(({ entry }) => entry);
    const weapons = pieces.flatMap(({ entry, count }) => upTo(count).flatMap(() => weaponsOf(entry, doubt)));
    const rules = distinctRules([...entries.flatMap(abilitiesOf), ...given]);
    const labels = labelsOf(entries);
    const carried = [...weapons, ...rules].map((each) => JSON.stringify(each)).sort();
    const key = JSON.stringify([body, carried, labels]);
    kinds.set(key, { ...body, weapons, rules, labels, count: (kinds.get(key)?.count ?? 0) + 1 });
  }
  return [...kinds.values()];
}

/** The keywords that the rules go by. A unit with no type is taken for infantry if its models are of that size. */
function keywordsOf(labels: readonly string[], kinds: readonly Kind[], doubt: Doubt): string[] {
  const all = [...labels, ...kinds.flatMap((kind) => kind.labels ?? [])];
  if (all.some((label) => TYPES.test(fold(label)))) return [...labels];
  const isInfantry = kinds.every(({ profile }) => profile.T <= ON_FOOT.T && profile.W <= ON_FOOT.W);
  doubt('no-type', { isInfantry });
  return isInfantry ? [...labels, 'Infantry'] : [...labels];
}

function noteIdleEntries(unit: Selection, groups: readonly Group[], doubt: Doubt): void {
  const models = groups.map(({ entry }) => entry.name);
  const rules = abilitiesOf(unit);
  const entries = everything(unit).slice(1);
  const arms = new Set(entries.filter(({ profiles }) => profiles.some(isWeapon)).map(({ name }) => name));
  for (const entry of entries) {
    const isEmpty = [entry.profiles, entry.rules, entry.selections, entry.categories].every(
      ({ length }) => length === 0,
    );
    const isExplained = models.includes(entry.name) || rules.some(({ name }) => fold(name) === fold(entry.name));
    if (!isEmpty || isExplained) continue;
    if (arms.has(entry.name)) doubt('bare-weapon', { entry: entry.name });
    else if (pointsOf([entry]) > 0) doubt('empty-entry', { entry: entry.name });
  }
}

export function datasheetFrom(written: Selection, doubt: Doubt): Datasheet {
  const entries = everything(written);
  requireWithin('unitEntries', entries.length, written);
  requireWithin('specialRules', distinctRules(entries.flatMap(abilitiesOf)).length, written);
  const unit = counted({ ...written, number: Math.max(1, written.number) }, doubt);
  const squad = squadOf(unit, doubt);
  if (squad.groups.every(({ entry }) => entry.number === 0)) armyWords.refuse('no-models', { name: unit.name });
  const { soldiers, common } = equip(squad, doubt);
  const { ofUnit, ofModels } = handOut(distinctRules(common.flatMap(abilitiesOf)), soldiers, unit, doubt);
  const apart = kindsOf(ofModels, unit, doubt);
  noteIdleEntries(unit, squad.groups, doubt);

  // What every model has is the unit's.
  const [first] = apart;
  const sharedRules = sharedBy(apart.map((kind) => kind.rules));
  const sharedLabels = first?.labels.filter((label) => apart.every((kind) => kind.labels.includes(label)));
  const ownRules = unit.type === 'model' ? sharedWithCompanions(unit) : abilitiesOf(unit);
  const rules = distinctRules([...ofUnit, ...sharedRules, ...(squad.loose ? [] : ownRules)]);
  const labels = keywordsOf([...new Set([...labelsOf([unit, ...common]), ...(sharedLabels ?? [])])], apart, doubt);
  const kinds = apart.map((kind) => ({
    ...kind,
    rules: lacking(kind.rules, rules),
    labels: kind.labels.filter((label) => !labels.includes(label)),
  }));
  const count = sum(kinds.map((kind) => kind.count));
  const isLoneTrooper = !squad.loose && count === 1 && first?.profile.W === 1;
  if (isLoneTrooper && unit.type !== 'model') doubt('single-model', { count });

  const profiles = profilesUnder(unit);
  const capacity = Number(/\d+/.exec(profiles.find(isTransport)?.traits[0]?.text ?? '')?.[0] ?? 0);
  const psyker = psykerIn(profiles, doubt);
  const played = psyker?.powers.filter(({ effect }) => effect !== 'umpire').map(({ name }) => name) ?? [];
  const powers = profiles.filter(isPower).map(({ name }) => shortName(name));
  return {
    name: shortName(unit.customName || unit.name),
    points: pointsOf(entries),
    kinds,
    keywords: readKeywords([...labels, ...(psyker ? ['psyker'] : [])]),
    labels,
    rules,
    ...(psyker && { psyker }),
    unmodelled: [...new Set(powers)].filter((name) => name !== 'Smite' && !played.includes(name)),
    capacity: Math.min(LARGEST_CAPACITY, capacity),
  };
}
