// Armies of the 8th edition from BattleScribe and New Recruit.
import { best, sum } from '../../../engine/lists.ts';
import type { Remark } from '../../../files/remarks.ts';
import { everything, type Profile as Printed, type Roster, type Selection } from '../../../files/roster.ts';
import { files } from '../../../files/words.ts';
import { fold } from '../../../text/names.ts';
import type { Army, Datasheet, Kind, Profile, Weapon, WeaponTrait } from '../rules/army.ts';
import {
  assemble,
  readBracket,
  readInvulnerable,
  readKeywords,
  readStat,
  readWeapon,
  STATS,
  statNamed,
} from './figures.ts';
import { handDown, isModel, kitOf, modelsIn } from './models.ts';

/** A weapon's abilities are prose, of which these sentences are understood. */
const TRAITS: readonly (readonly [WeaponTrait, RegExp])[] = [
  ['automatic', /automatically hits/i],
  ['melta', /half range.*(two dice|2 dice|2D6).*damage/i],
  ['barrage', /two dice for the number of attacks/i],
  ['indirect', /not visible/i],
  ['extra', /(1|one) additional attack/i],
  ['unwieldy', /subtract 1 from the hit roll/i],
  ['overheats', /hit roll of 1.*(slain|mortal wound)/i],
];

function textOf({ traits }: Printed, ...names: string[]): string {
  return traits.find(({ name }) => names.includes(fold(name)))?.text ?? '';
}

/** Later editions have the same stats, so only the system's name tells them apart. */
export function isArmy(roster: Roster): boolean {
  const other = /(\d+)(?:th|e|ème)/i.exec(roster.system)?.[1] ?? (/40[, ]?(000|k)|^$/i.test(roster.system) ? '8' : '');
  return other === '8' && everything(roster).some(({ profiles }) => profiles.some(isModel));
}

function isWeapon({ type }: Printed): boolean {
  return /^(weapon|arme)$/.test(fold(type));
}

/** Each with how many there are of it. A starred strength is the bearer's; a weapon that cannot be played is only listed. */
function weaponsIn(kit: readonly Selection[], unmodelled: string[]): { weapon: Weapon; number: number }[] {
  return kit.flatMap(({ profiles, number }) =>
    profiles.filter(isWeapon).flatMap((printed) => {
      const figures = [['range', 'portee'], ['type'], ['s', 'f'], ['ap', 'pa'], ['d']].map((names) =>
        textOf(printed, ...names),
      );
      const prose = textOf(printed, 'abilities', 'aptitudes').replace(/^-$/, '');
      const starred = figures[2] === '*';
      const read = readWeapon(printed.name.slice(0, 40), starred ? figures.with(2, 'user') : figures);
      // A gun's penalty to hit always comes with a condition.
      const known = TRAITS.filter(([trait]) => trait !== 'unwieldy' || read?.type === 'melee');
      const strange = prose
        .split(/(?<=\.) /)
        .some((sentence) => sentence && !known.some(([, pattern]) => pattern.test(sentence)));
      if (!read || strange || starred) unmodelled.push(printed.name);
      const traits = known.filter(([, pattern]) => pattern.test(prose)).map(([trait]) => trait);
      return read
        ? [
            {
              weapon: { ...read, traits, mount: printed.name.replace(/ ?(\(.*\)|[-,:] .*)$/, '').slice(0, 40) },
              number,
            },
          ]
        : [];
    }),
  );
}

/** A row that is a whole profile, named such as `Tank (4-6 wounds remaining)`. */
function spanOf({ name }: Printed): string | undefined {
  return /(\d+ ?[-–] ?\d+|\d+\+)\+? ?(wounds?|w\b|pv)/i.exec(name)?.[1];
}

function trackIn(kit: readonly Selection[], starred: readonly string[]): Kind['track'] {
  const rows = kit
    .flatMap(({ profiles }) => profiles)
    .flatMap((printed) => {
      const [span, ...rest] = printed.traits;
      const titled = isModel(printed) && spanOf(printed);
      if (titled)
        return (
          readBracket(
            titled,
            printed.traits.map(({ name, text }) => [name, text] as const),
          ) ?? []
        );
      const isTrack = span && !isModel(printed) && /^(remaining|wounds?|pv)/.test(fold(span.name));
      // Some catalogues number their columns, and name them in the profile's type (`M/BS/A`) or not at all.
      const named =
        printed.type
          .split(/ - |\(/)
          .at(-1)
          ?.split(/[/,&)]/) ?? [];
      return (
        (isTrack &&
          readBracket(
            span.text,
            rest.map(
              ({ name, text }, at) =>
                [[name, named[at], starred[at]].find((each) => each && statNamed(each)) ?? '', text] as const,
            ),
          )) ||
        []
      );
    });
  return rows
    .filter((row, at) => at === rows.findIndex(({ most }) => most === row.most))
    .sort((a, b) => b.most - a.most);
}

function savesIn(kit: readonly Selection[]): { name: string; save: number; shielded: boolean }[] {
  const abilities = kit.flatMap(({ profiles, rules }) => [
    ...rules,
    ...profiles.map((printed) => ({ name: printed.name, text: textOf(printed, 'description') })),
  ]);
  return abilities.flatMap(({ name, text }) => {
    const [, save, rest = ''] = /^[^.]{0,50}? ha(?:s|ve) an? (\d)\+ invulnerable save([^.]*)\.?$/i.exec(text) ?? [];
    return save && !/^(if|while|when)/i.test(text) && (rest === '' || /ranged|shooting/i.test(rest))
      ? [{ name, save: Number(save), shielded: rest !== '' }]
      : [];
  });
}

function kindsFrom(model: Selection, shared: readonly Selection[], unmodelled: string[]): Kind[] {
  const own = kitOf(model);
  const printed = best(model.profiles.filter(isModel), (each) =>
    Number.parseInt(spanOf(each) ?? '0', 10),
  )[0] as Printed;
  const written = (stat: keyof Profile): string =>
    printed.traits.find(({ name }) => statNamed(name) === stat)?.text ?? '';
  const starred = STATS.filter((stat) => written(stat) === '*');
  const track = trackIn(trackIn(own, starred).length > 0 || starred.length === 0 ? own : shared, starred);
  const read = (stat: keyof Profile): unknown =>
    readStat(stat, written(stat)) ??
    track[0]?.[stat] ??
    files.refuse('profile', { name: model.name, stat, text: written(stat) });
  const [ward] = savesIn([...own, ...shared]).sort((a, b) => a.save - b.save);
  const invulnerable = Math.min(readInvulnerable(written('Sv')), ward?.save ?? 7);
  const common = weaponsIn(shared, unmodelled).map(({ weapon }) => weapon);
  const carried = weaponsIn(own, unmodelled);
  const count = Math.min(model.number, 1000);
  // Where there are fewer of a weapon than models, the first models have them.
  const loadouts = Array.from({ length: count }, (_, index) =>
    carried.flatMap(({ weapon, number }) =>
      Array.from({ length: Math.min(12, Math.floor(number / count) + Number(index < number % count)) }, () => weapon),
    ),
  );
  const base = {
    name: model.name.slice(0, 40),
    profile: Object.fromEntries(STATS.map((stat) => [stat, read(stat)])) as unknown as Profile,
    track,
    invulnerable,
  };
  return [...new Set(loadouts.map(({ length }) => length))].map((size) => ({
    ...{
      ...base,
      shielded: ward?.save === invulnerable && ward.shielded,
      count: loadouts.filter(({ length }) => length === size).length,
    },
    weapons: [...(loadouts.find(({ length }) => length === size) ?? []), ...common],
  }));
}

function pointsOf(selections: readonly Selection[]): number {
  return sum(
    selections.flatMap(({ costs }) =>
      costs.filter(({ name }) => /^(pts|points)$/.test(fold(name))).map(({ value }) => value),
    ),
  );
}

function datasheetFrom(unit: Selection): Datasheet {
  const [all, models, unmodelled]: [Selection[], Selection[], string[]] = [everything(unit), modelsIn(unit), []];
  const loose = models.includes(unit) ? [] : kitOf(unit);
  // A squad's free weapons are everyone's. Those paid for are as many as were bought, among its rank and file.
  const bought = loose.filter((each) => each !== unit && each.profiles.some(isWeapon) && pointsOf([each]) > 0);
  const [shared, [ranks]] = [loose.filter((each) => !bought.includes(each)), best(models, ({ number }) => number)];
  const armed = (model: Selection): Selection => ({
    ...model,
    selections: [...model.selections, ...bought.map((each) => ({ ...each, selections: [] }))],
  });
  const kinds = models.flatMap((model) => kindsFrom(model === ranks ? armed(model) : model, shared, unmodelled));
  const profiles = all.flatMap((each) => each.profiles);
  const hold = profiles.find(({ type, name }) => [type, name].some((text) => fold(text) === 'transport'));
  const modelled = [...savesIn(all).map(({ name }) => name), 'Smite'];
  const abilities = profiles.filter(
    (printed) => !isModel(printed) && !/^(weapon|arme|psyker|transport)$|track|statdamage/.test(fold(printed.type)),
  );
  const names = [...abilities, ...all.flatMap(({ rules }) => rules)]
    .map(({ name }) => name)
    .filter((name) => !modelled.includes(name));
  const keywords = readKeywords(all.flatMap(({ categories }) => categories));
  return {
    ...{
      name: (unit.customName || unit.name).slice(0, 40),
      points: pointsOf(all),
      kinds,
      keywords,
      unmodelled: [...new Set([...names, ...unmodelled])],
    },
    capacity: Math.min(60, Number(/\d+/.exec(hold?.traits[0]?.text ?? '')?.[0] ?? 0)),
  };
}

export function armyIn(roster: Roster, warnings: Remark[]): { army: Army; points: number } {
  const units = roster.selections.filter((unit) => modelsIn(unit).length > 0);
  const rest = roster.selections.filter((unit) => !units.includes(unit)).flatMap(everything);
  const army = assemble(units.map(handDown).map(datasheetFrom), warnings);
  const doctrines = new Set(rest.flatMap(({ profiles, rules }) => [...profiles, ...rules].map(({ name }) => name)));
  warnings.push(...[...doctrines].map((what) => files.remark('unmodelled', { name: roster.name || '*', what })));
  return { army, points: pointsOf([roster]) || pointsOf(everything(roster)) };
}
