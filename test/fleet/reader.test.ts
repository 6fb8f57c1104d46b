import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { remarkText } from '../../src/files/remarks.ts';
import { DecodedFile } from '../../src/files/upload.ts';
import { factionIn } from '../../src/games/fleet/factions.ts';
import { importer } from '../../src/games/fleet/files/importer.ts';
import { lobby } from './battle.ts';

const read = (data) =>
  importer.read(new DecodedFile({ name: 'ours.csv', data: typeof data === 'string' ? strToU8(data) : data }));
const cardsIn = async (data) => (await read(data)).content.cards;
const refusal = (data) =>
  read(data).then(
    () => 'accepted',
    ({ remark }) => remarkText(remark, 'en'),
  );

const HEAD = 'name,class,cost,hull,defence,weapons,abilities';
const TEMPLATE = readFileSync('forces/fleet-meridian.csv', 'utf8');
const ROWS = TEMPLATE.trim()
  .split('\n')
  .map((line) => line.split(','));
const parted = (mark) =>
  ROWS.map((row) => row.map((cell) => (cell.includes(mark) ? `"${cell}"` : cell)).join(mark)).join('\r\n');

function workbook(rows) {
  const cell = (text, at) =>
    /^\d+$/.test(text) ? `<c r="${at}"><v>${text}</v></c>` : `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const lines = rows.map(
    (row, y) =>
      `<row r="${y + 1}">${row.map((text, x) => (text ? cell(text, String.fromCharCode(65 + x) + (y + 1)) : '')).join('')}</row>`,
  );
  const base = 'http://schemas.openxmlformats.org';
  const [main, links] = [`${base}/spreadsheetml/2006/main`, `${base}/officeDocument/2006/relationships`];
  return zipSync({
    'xl/workbook.xml': strToU8(
      `<workbook xmlns="${main}" xmlns:r="${links}"><sheets><sheet name="Ships" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships xmlns="${base}/package/2006/relationships"><Relationship Id="rId1" Type="${links}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    'xl/worksheets/sheet1.xml': strToU8(
      `<worksheet xmlns="${main}"><sheetData>${lines.join('')}</sheetData></worksheet>`,
    ),
  });
}

describe('the template, however it is saved', () => {
  const objects = ROWS.slice(1).map((row) => Object.fromEntries(row.map((cell, at) => [ROWS[0][at], cell])));

  test.each([
    ['with commas', TEMPLATE],
    ['with semicolons and a byte order mark', `\ufeff${parted(';')}`],
    ['as UTF-16 with tabs', new Uint8Array(Buffer.from(`\ufeff${parted('\t')}`, 'utf16le'))],
    ['under a title', `My fleet\n\n${TEMPLATE}`],
    ['pasted from a chat, in a code block', ['```csv', TEMPLATE.trim(), '```'].join('\n')],
    ['as JSON', JSON.stringify({ ships: objects })],
    ['as a workbook', workbook(ROWS)],
  ])('%s', async (_, data) => {
    const { content, warnings, figures } = await read(data);
    expect(content).toEqual(factionIn('meridian', []));
    expect([warnings, figures]).toEqual([[], { points: 300, units: 9, models: 16, weapons: 38 }]);
  });
});

describe('cards', () => {
  test('French headings and words, in Windows-1252', async () => {
    const text = [
      'Nom;Classe;Coût;Coque;Défense;Flanc;Arrière;Armes;Capacités;Socle',
      'Écume;II;40;6/5;16;14;12;2 x canon à ions +4/3, bordée +5/4;défense de proximité +3, lancement 2, rayon tracteur;8,5',
    ].join('\r\n');
    expect(await cardsIn(new Uint8Array(Buffer.from(text, 'latin1')))).toMatchObject([
      {
        name: 'Écume',
        class: 2,
        cost: 40,
        base: 8.5,
        damaged: { hull: 5 },
        full: {
          hull: 6,
          defence: [16, 14, 12],
          pointDefence: 3,
          launch: 2,
          abilities: ['tractor'],
          weapons: [{ kind: 'ion' }, { kind: 'ion' }, { kind: 'broadside', attack: 5, damage: 4 }],
        },
      },
    ]);
  });

  test.each([
    ['missiles à concussion', 'missile'],
    ['heavy ion cannon', 'ion'],
    ['torpilles à protons', 'torpedo'],
    ['canons lasers', 'laser'],
    ['frontal battery', 'battery'],
    ['barrage', 'broadside'],
  ])('FL-24: “%s” is read as %s', async (name, kind) => {
    const [{ full }] = await cardsIn(`${HEAD}\nA,3,10,3,15,${name} +3/2,`);
    expect(full.weapons).toEqual([{ kind, attack: 3, damage: 2 }]);
  });

  test('JSON may hold numbers and lists', async () => {
    const weapons = [{ kind: 'laser', attack: 3, damage: 2 }, 'ion +4/1'];
    const [{ full }] = await cardsIn(JSON.stringify([{ name: 'A', class: 3, cost: 9, hull: 3, defence: 15, weapons }]));
    expect(full.weapons).toEqual([weapons[0], { kind: 'ion', attack: 4, damage: 1 }]);
  });

  test('FL-39: the original’s station, in the original’s words', async () => {
    const text =
      'Nom;Taille;Points;Coque;Bouclier;Capacités\nPort;2;40;7/6;15;station, PD +4, Fight launch : 4, Tractor Beam : 10 cm, Droid control +1';
    const face = {
      defence: [15, 15, 15],
      pointDefence: 4,
      launch: 4,
      droidControl: 1,
      abilities: ['tractor', 'station'],
    };
    expect(await cardsIn(text)).toMatchObject([
      { class: 2, unmodelled: [], full: { ...face, hull: 7 }, damaged: { ...face, hull: 6 } },
    ]);
  });

  test('FL-39: a station built from several cards averages their defence', async () => {
    const [, , station] = await cardsIn(
      `${HEAD},built from\nA,2,30,7/6,18/16/14,laser +3/2,,\nB,2,20,5/4,12,ion +3/2,,\nFort,1,,,,,,A; B`,
    );
    expect(station).toMatchObject({ class: 1, cost: 50, damaged: { hull: 10 } });
    expect(station.full).toMatchObject({
      hull: 12,
      defence: [14, 14, 14],
      pointDefence: 0,
      abilities: ['station', 'tractor'],
    });
    expect(station.full.weapons).toHaveLength(2);
  });

  test('an unknown ability is a warning, and the cards can be played', async () => {
    const { content, warnings } = await read(`${HEAD}\nA,2,30,7/6,15,laser +3/2,cloak`);
    expect(remarkText(warnings[0], 'en')).toMatch(/^A: .*“cloak”/);
    const { table } = lobby({ south: 'own' }, [{ id: 'own', content }]);
    expect(table.cards[table.ships[0].card].name).toBe('A');
  });
});

describe('refusals', () => {
  test.each([
    ['B,5,10,3,15,,', /^Line 3: “class” holds “5”.* 1 to 4/],
    ['B,3,free,3,15,,', /^Line 3: “cost” holds “free”/],
    ['B,3,10,07-juin,15,,', /^Line 3: “hull” holds “07-juin”/],
    ['B,3,10,0,15,,', /^Line 3: “hull”/],
    ['B,3,10,3,,,', /^Line 3: “defence” is empty/],
    ['B,3,10,3,15,catapult +3/2,', /^Line 3: “weapons” holds “catapult/],
    ['B,3,10,3,15,laser +3,', /^Line 3: “weapons”/],
    ['B,4,10,3,15,,station', /^Line 3: “class”.* 1 to 3/],
  ])('%s', async (row, expected) => {
    expect(await refusal(`${HEAD}\nA,2,30,7/6,15,,\n${row}`)).toMatch(expected);
  });

  test('a missing column, and a sheet of fighters', async () => {
    expect(await refusal('name,class,hull,defence\nA,2,7,15')).toBe('Line 1: The column “cost” is missing.');
    expect(await refusal(`${HEAD}\nA,4,5,1,15,,`)).toMatch(/class I, II or III/);
  });

  test('another kind of sheet is left to the other readers', async () => {
    expect(await read('date,amount\n1,2')).toBeUndefined();
  });
});
