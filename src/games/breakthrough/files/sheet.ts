// Armies from a spreadsheet, as docs/forces.md describes.
import type { Layout, Row, Sheet } from '../../../files/sheet.ts';
import { fold } from '../../../text/names.ts';
import { type Army, type Datasheet, type Kind, type Profile, WEAPON_TRAITS, type Weapon } from '../rules/army.ts';
import {
  assemble,
  readBracket,
  readInvulnerable,
  readKeywords,
  readStat,
  readWeapon,
  STAT_NAMES,
  STATS,
} from './figures.ts';

const COLUMNS = {
  unit: 'unit|unité|name|nom',
  model: 'model|figurine',
  count: 'count|nombre|number|qty|quantité|effectif',
  ...STAT_NAMES,
  weapons: 'weapons|armes',
  keywords: 'keywords|mots-clés',
  track: 'damage track|track|tableau de dégâts|profil dégressif',
  points: 'points|pts|cost|coût',
  copies: 'copies|exemplaires',
  abilities: 'abilities|aptitudes|capacités',
} as const;
type Column = keyof typeof COLUMNS;

export const LAYOUT: Layout<Column> = { columns: COLUMNS, required: ['unit', ...STATS], telltale: ['Sv', 'keywords'] };

/** `Name (a, b, c)` as its name and its parts. */
function bracketed(text: string): [name: string, parts: string[]] {
  const [, name = text, inside = ''] = /^(.*?) ?\(([^()]*)\)$/.exec(text) ?? [];
  return [name, inside.split(/[,;]/).map((part) => part.trim())];
}

function weaponsIn(row: Row<Column>, unmodelled: string[]): Weapon[] {
  return row.list('weapons').flatMap((text) => {
    const [label, written] = bracketed(text);
    const [, count = '1', name = label] = /^(\d) ?[x×] ?(.+)$/i.exec(label) ?? [];
    const parts =
      fold(written[0] ?? '') === 'melee' && fold(written[1] ?? '') !== 'melee' ? ['0', ...written] : written;
    const weapon = readWeapon(name.slice(0, 40), parts) ?? row.refuse('weapons', 'other');
    const notes = parts.slice(5);
    unmodelled.push(
      ...notes.filter((note) => !WEAPON_TRAITS.some((trait) => trait === fold(note))).map((note) => `${name}: ${note}`),
    );
    const traits = WEAPON_TRAITS.filter((trait) => notes.some((note) => fold(note) === trait));
    return Array.from({ length: Number(count) }, () => ({ ...weapon, traits, mount: weapon.name }));
  });
}

function kindFrom(row: Row<Column>, unit: string, unmodelled: string[]): Kind {
  const track = row.list('track').map((text) => {
    const [span, parts] = bracketed(text);
    return (
      readBracket(
        span,
        parts.map((part) => [/^\p{L}+/u.exec(part)?.[0] ?? '', part.replace(/^\p{L}+[ :]*/u, '')] as const),
      ) ?? row.refuse('track', 'other')
    );
  });
  track.sort((a, b) => b.most - a.most);
  const read = (stat: keyof Profile): unknown =>
    (row.text(stat) === '*' ? track[0]?.[stat] : readStat(stat, row.text(stat))) ?? row.refuse(stat, 'other');
  return {
    ...{
      name: row.text('model') ? row.name('model') : unit,
      count: row.number('count', 1, 50, 1),
      weapons: weaponsIn(row, unmodelled),
      track,
    },
    ...{
      profile: Object.fromEntries(STATS.map((stat) => [stat, read(stat)])) as unknown as Profile,
      invulnerable: readInvulnerable(row.text('Sv')),
      shielded: false,
    },
  };
}

/** A row with no unit, or with the same one and no points, adds models to the unit above. `size` picks among `copies` such as `1/2`. */
export function armyFrom({ rows, warnings }: Sheet<Column>, size = -1): Army {
  const groups: [Row<Column>, ...Row<Column>[]][] = [];
  for (const row of rows) {
    const last = groups.at(-1);
    const continues =
      row.text('unit') === '' ||
      (fold(row.text('unit')) === fold(last?.[0].text('unit') ?? '') &&
        !row.text('points') &&
        row.text('model') !== last?.[0].text('model'));
    if (last && continues) last.push(row);
    else groups.push([row]);
  }
  const units = groups.flatMap((group) => {
    const [first] = group;
    const [name, words] = [first.name('unit'), group.flatMap((row) => row.list('keywords'))];
    const unmodelled = group.flatMap((row) => row.list('abilities'));
    const kinds = group.map((row) => kindFrom(row, name, unmodelled));
    const capacity = Number(words.flatMap((word) => /^transport(\d{1,2})$/.exec(fold(word))?.[1] ?? [])[0] ?? 0);
    const keywords = readKeywords(words.length > 0 ? words : ['infantry']);
    const sheet: Datasheet = {
      name,
      points: first.number('points', 0, 9999, 0),
      keywords,
      capacity,
      kinds,
      unmodelled,
    };
    const copies = /^\d(\/\d)+$/.test(first.text('copies'))
      ? Number(first.text('copies').split('/').at(size))
      : first.number('copies', 0, 20, 1);
    return Array.from({ length: copies }, () => sheet);
  });
  return assemble(units, warnings);
}
