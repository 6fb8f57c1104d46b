// Ship cards from a spreadsheet, as docs/forces.md describes.
import { sum } from '../../engine/lists.ts';
import type { Layout, Row, Sheet } from '../../files/sheet.ts';
import { files } from '../../files/words.ts';
import { fold } from '../../text/names.ts';
import { type Ability, BASES, type Card, type Class, type Face, type Faction, type Weapon } from './rules/cards.ts';

const COLUMNS = {
  name: 'name|nom|ship|vaisseau|card|carte',
  class: 'class|classe|size|taille',
  cost: 'cost|coût|points|pts|prix',
  count: 'count|nombre|quantity|quantité|qty|qté',
  hull: 'hull|coque',
  damagedHull: 'damaged hull|hull damaged|coque endommagée',
  defence: 'defence|defense|défense|bouclier|front|avant|defence front|defense front|défense avant',
  flank: 'flank|side|flanc|defence flank|defense flank|défense flanc',
  rear: 'rear|arrière|defence rear|defense rear|défense arrière',
  weapons: 'weapons|weapon|armes|armement',
  abilities: 'abilities|ability|capacités|habiletés|special',
  damagedDefence: 'damaged defence|damaged defense|défense endommagée',
  damagedWeapons: 'damaged weapons|armes endommagées',
  damagedAbilities: 'damaged abilities|capacités endommagées',
  base: 'base|socle',
  parts: 'built from|composée de',
} as const;
type Column = keyof typeof COLUMNS;

export const LAYOUT: Layout<Column> = {
  columns: COLUMNS,
  required: ['name', 'class', 'cost', 'hull', 'defence'],
  telltale: ['hull', 'class'],
};

const KINDS: readonly (readonly [RegExp, Weapon['kind']])[] = [
  [/broadside|bordee|barrage/, 'broadside'],
  [/batter|frontal/, 'battery'],
  [/turbo/, 'turbolaser'],
  [/blaster/, 'blaster'],
  [/torp/, 'torpedo'],
  [/missile/, 'missile'],
  // After missiles, as “concussion” ends in “ion”.
  [/^ion|ions?(cann?ons?)?$|ionique/, 'ion'],
  [/laser/, 'laser'],
];

const ABILITIES: readonly (readonly [RegExp, Ability])[] = [
  [/^assaul?t$/, 'assault'],
  [/^intercept(o|eu)r$/, 'interceptor'],
  [/^interdict(o|eu)r$/, 'interdictor'],
  [/^(tractor(beam)?|(rayon)?tracteur)/, 'tractor'],
  [/^infini(te)?$/, 'infinite'],
  [/^droide?$/, 'droid'],
  [/^bomb(er|ardier)$/, 'bomber'],
  [/^(small|petit)$/, 'small'],
  [/^hypere?space$/, 'hyperspace'],
  [/^station$/, 'station'],
  [/^unique$/, 'unique'],
];

const FIGURES = {
  pointDefence: /^(pd|pointdefen[cs]e|defensedeproximite|defenserapprochee)(\d+)$/,
  launch: /^((?:fight(?:er)?)?launch|lancement)(\d+)$/,
  droidControl: /^(droidcontrol|controlede?droides?)(\d+)$/,
  reduction: /^((?:damage)?reduction|reductiondedegats)(\d+)$/,
  token: /^(command|token|commandement|jeton)([1-4]|iv|i{1,3})$/,
} as const;

function classOf(text: string): Class | undefined {
  const word = fold(text.replace(/[.,]0+$/, '')).replace(/^classe?/, '');
  return ([1, 2, 3, 4] as const).find((size) => word === String(size) || word === ['i', 'ii', 'iii', 'iv'][size - 1]);
}

/** One figure, or several parted by slashes. */
function figures(row: Row<Column>, column: Column, most: number): number[] {
  const parts = row.text(column).split('/');
  if (parts.length === 1) return row.text(column) ? [row.number(column, 0, 99)] : [];
  return parts.length <= most && parts.every((part) => /^\s*\d{1,2}\s*$/.test(part))
    ? parts.map(Number)
    : row.refuse(column, 'other');
}

/** `2 x turbolaser +5/3` is two weapons of attack 5 and damage 3. */
function weaponsIn(row: Row<Column>, column: Column): Weapon[] {
  const weapons = row.list(column).flatMap((text) => {
    const [, count = '1', name = '', attack, damage] =
      /^(?:(\d) ?[x×]? ?)?(\D+?) ?\+? ?(\d{1,2})\D+(\d{1,2})\D*$/i.exec(text) ?? [];
    const kind = KINDS.find(([pattern]) => pattern.test(fold(name)))?.[1] ?? row.refuse(column, 'other');
    return Array.from({ length: Number(count) }, () => ({ kind, attack: Number(attack), damage: Number(damage) }));
  });
  return weapons.length > 12 ? row.refuse(column, 'other') : weapons;
}

function traitsIn(
  row: Row<Column>,
  column: Column,
): Omit<Face, 'hull' | 'defence' | 'weapons'> & Pick<Card, 'tokens' | 'unmodelled'> {
  const items = row.list(column);
  const given = (pattern: RegExp): string[] => items.flatMap((item) => pattern.exec(fold(item))?.[2] ?? []);
  const figure = (pattern: RegExp): number | null =>
    given(pattern).map((each) => Math.min(20, Number(each)))[0] ?? null;
  const patterns = [...Object.values(FIGURES), ...ABILITIES.map(([pattern]) => pattern)];
  return {
    pointDefence: figure(FIGURES.pointDefence),
    launch: figure(FIGURES.launch) ?? 0,
    droidControl: figure(FIGURES.droidControl) ?? 0,
    reduction: figure(FIGURES.reduction) ?? 0,
    abilities: ABILITIES.filter(([pattern]) => items.some((item) => pattern.test(fold(item)))).map(
      ([, ability]) => ability,
    ),
    tokens: given(FIGURES.token).flatMap((text) => classOf(text) ?? []),
    unmodelled: items.filter((item) => !patterns.some((pattern) => pattern.test(fold(item)))),
  };
}

/** FL-39: one defence all round, and for classes I and II, point defence and a tractor beam. */
function asStation(faces: readonly Face[], size: Class): Face {
  const defence = Math.round(
    sum(faces.map(({ defence: [front, flank, rear] }) => front + 2 * flank + rear)) / (4 * faces.length),
  );
  const most = (key: 'pointDefence' | 'droidControl' | 'reduction'): number =>
    Math.max(...faces.map((face) => face[key] ?? 0));
  const guarded = size < 3 || faces.some(({ pointDefence }) => pointDefence !== null);
  return {
    ...{
      hull: sum(faces.map(({ hull }) => hull)),
      defence: [defence, defence, defence],
      weapons: faces.flatMap(({ weapons }) => weapons),
    },
    ...{
      pointDefence: guarded ? most('pointDefence') : null,
      droidControl: most('droidControl'),
      reduction: most('reduction'),
    },
    launch: sum(faces.map(({ launch }) => launch)),
    abilities: [
      ...new Set<Ability>([
        ...faces.flatMap(({ abilities }) => abilities),
        'station',
        ...(size < 3 ? (['tractor'] as const) : []),
      ]),
    ],
  };
}

function facesIn(row: Row<Column>): Pick<Card, 'full' | 'damaged' | 'tokens' | 'unmodelled'> {
  const [hull = 0, reverse = row.number('damagedHull', 0, 99, 0)] = figures(row, 'hull', 2);
  if (hull === 0) row.refuse('hull', 'whole', 1, 99);
  const sides = (column: Column, usual?: Face['defence']): Face['defence'] => {
    const [front, flank = front, rear = flank] = figures(row, column, 3);
    return front === undefined ? (usual ?? row.refuse(column, 'whole', 0, 99)) : [front, flank ?? front, rear ?? front];
  };
  const [front, flank, rear] = sides('defence');
  const defence = [front, row.number('flank', 0, 99, flank), row.number('rear', 0, 99, rear)] as const;
  const { tokens, unmodelled, ...traits } = traitsIn(row, 'abilities');
  const { tokens: _, unmodelled: more, ...worn } = traitsIn(row, 'damagedAbilities');
  const full: Face = { hull, defence, weapons: weaponsIn(row, 'weapons'), ...traits };
  const lasting = traits.abilities.filter((ability) => ['station', 'small', 'unique', 'hyperspace'].includes(ability));
  const damaged: Face = {
    ...full,
    ...(row.text('damagedAbilities') && { ...worn, abilities: [...new Set([...worn.abilities, ...lasting])] }),
    ...(row.text('damagedWeapons') && { weapons: weaponsIn(row, 'damagedWeapons') }),
    hull: reverse,
    defence: sides('damagedDefence', defence),
  };
  return { full, damaged: reverse > 0 ? damaged : null, tokens, unmodelled: [...new Set([...unmodelled, ...more])] };
}

function cardFrom(row: Row<Column>, earlier: readonly Card[]): Card {
  const [name, size] = [row.name('name'), classOf(row.text('class')) ?? row.refuse('class', 'whole', 1, 4)];
  const base = row.number('base', 1, 20, BASES[size], false);
  const parts = row
    .list('parts')
    .map((part) => earlier.find((card) => fold(card.name) === fold(part)) ?? row.refuse('parts', 'other'));
  const cost = row.number('cost', 1, 1000, parts.length > 0 ? sum(parts.map((part) => part.cost)) : undefined);
  const own = parts.length > 0 ? { ...(parts[0] as Card), tokens: [] } : facesIn(row);
  const card = { ...own, name, class: size, cost, base };
  if (parts.length === 0 && !card.full.abilities.includes('station')) return card;
  if (size === 4) row.refuse('class', 'whole', 1, 3);
  const sources = parts.length > 0 ? parts : [card];
  const reverses = sources.flatMap(({ damaged }) => damaged ?? []);
  return {
    ...card,
    full: asStation(
      sources.map(({ full }) => full),
      size,
    ),
    damaged: reverses.length > 0 ? asStation(reverses, size) : null,
  };
}

export function factionFrom({ rows, warnings }: Sheet<Column>): Faction {
  const cards: Card[] = [];
  for (const row of rows) {
    const card = cardFrom(row, cards);
    warnings.push(...card.unmodelled.map((what) => files.remark('unmodelled', { name: card.name, what }, row.line)));
    cards.push(card);
  }
  if (cards.every((card) => card.class === 4)) files.refuse('only-fighters');
  const counts = rows.map((row) =>
    row.text('count') ? figures(row, 'count', 6) : [Number(rows.every((each) => !each.text('count')))],
  );
  const fleets = Array.from({ length: Math.max(...counts.map(({ length }) => length)) }, (_, at) =>
    counts.map((each) => each[at] ?? each.at(-1) ?? 0),
  );
  return { cards, fleets };
}
