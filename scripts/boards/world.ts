import { axis } from './axis.ts';
import { type Plan, pairs } from './derive.ts';
import { countries, type Division, departments, divisionsOf, except, only, type Position } from './source.ts';

const WIDTH = 2000;
const HEIGHT = 1330;

const WEST =
  'Washington|Oregon|California|Nevada|Idaho|Montana|Wyoming|Utah|Colorado|Arizona|New Mexico|North Dakota|South Dakota|Nebraska|Kansas';
// These three groups change sides so that the land touches exactly where the classic board's does.
const MANCHURIA = 'Heilongjiang|Jilin|Liaoning|Inner Mongol';
const IRTYSH = 'Pavlodar|East Kazakhstan';
const ALTAI = 'Bayan-Ölgiy|Hovd|Uvs';
const BAIKAL = 'Irkutsk|Buryat|Chita|Amur';
const PAPUA = 'Papua|Irian Jaya Barat';

type Row = [en: string, fr: string, divisions: Division[], ...aliases: string[]];

const CONTINENTS: Record<string, Row[]> = {
  'North America': [
    ['Alaska', 'Alaska', only('usa', 'Alaska')],
    ['Northwest Territory', 'Territoires du Nord-Ouest', only('can', 'Yukon|Northwest Territories|Nunavut')],
    ['Greenland', 'Groenland', countries('grl')],
    ['Alberta', 'Alberta', only('can', 'British Columbia|Alberta|Saskatchewan')],
    ['Ontario', 'Ontario', only('can', 'Manitoba|Ontario')],
    ['Quebec', 'Québec', only('can', 'Québec|New Brunswick|Nova Scotia|Newfoundland and Labrador')],
    ['Western United States', "États de l'Ouest", only('usa', WEST), 'Western US'],
    ['Eastern United States', "États de l'Est", except(divisionsOf('usa'), `${WEST}|Alaska|Hawaii`), 'Eastern US'],
    ['Central America', 'Amérique centrale', countries('mex gtm blz slv hnd nic cri pan')],
  ],
  'South America': [
    ['Venezuela', 'Venezuela', [...countries('col ven guy sur'), ...only('fra', 'Guyane française')]],
    ['Peru', 'Pérou', countries('ecu per bol')],
    ['Brazil', 'Brésil', countries('bra')],
    ['Argentina', 'Argentine', countries('arg chl ury pry')],
  ],
  Europe: [
    ['Iceland', 'Islande', countries('isl')],
    ['Great Britain', 'Grande-Bretagne', countries('gbr irl')],
    ['Scandinavia', 'Scandinavie', [...except(countries('nor'), 'Svalbard'), ...countries('swe fin dnk')]],
    ['Northern Europe', 'Europe du Nord', countries('deu nld bel lux pol cze svk')],
    ['Western Europe', 'Europe occidentale', [...departments(), ...countries('esp prt and')], "Europe de l'Ouest"],
    ['Southern Europe', 'Europe du Sud', countries('ita che lie aut hun svn hrv bih srb kos mne alb mkd grc bgr rou')],
    ['Ukraine', 'Ukraine', [...countries('ukr blr mda ltu lva est'), ...only('rus', 'Volga|Northwestern|Central')]],
  ],
  Africa: [
    [
      'North Africa',
      'Afrique du Nord',
      countries('mar sah dza tun mrt mli ner tcd sen gmb gnb gin sle lbr civ bfa gha tgo ben nga'),
    ],
    ['Egypt', 'Égypte', countries('egy lby')],
    ['East Africa', "Afrique de l'Est", countries('sdn sds eri dji eth som sol ken uga tza'), 'Afrique orientale'],
    ['Congo', 'Congo', countries('cmr caf gnq gab cog cod rwa bdi')],
    ['South Africa', 'Afrique du Sud', countries('ago zmb mwi moz zwe bwa nam zaf lso swz')],
    ['Madagascar', 'Madagascar', countries('mdg')],
  ],
  Asia: [
    ['Ural', 'Oural', [...only('rus', 'Urals|Omsk'), ...only('kaz', IRTYSH)]],
    ['Siberia', 'Sibérie', [...except(only('rus', 'Siberian'), `${BAIKAL}|Omsk`), ...only('mng', ALTAI)]],
    ['Yakutsk', 'Yakoutie', only('rus', 'Sakha (Yakutia)')],
    ['Kamchatka', 'Kamtchatka', except(only('rus', 'Far Eastern'), 'Amur|Sakha (Yakutia)|Sakhalin')],
    ['Irkutsk', 'Tchita', only('rus', BAIKAL), 'Irkoutsk'],
    ['Mongolia', 'Mongolie', [...except(countries('mng'), ALTAI), ...only('chn', MANCHURIA), ...countries('prk kor')]],
    ['Japan', 'Japon', countries('jpn')],
    ['Afghanistan', 'Afghanistan', [...except(countries('kaz'), IRTYSH), ...countries('kab uzb tkm tjk kgz afg')]],
    ['China', 'Chine', except(countries('chn'), MANCHURIA)],
    ['Middle East', 'Moyen-Orient', countries('tur geo arm aze irn irq syr lbn isr psx jor sau kwt qat are omn yem')],
    ['India', 'Inde', countries('ind pak kas npl btn bgd lka')],
    ['Siam', 'Siam', [...countries('mmr tha lao khm vnm'), ...except(countries('mys'), 'Sabah|Sarawak')]],
  ],
  Australia: [
    [
      'Indonesia',
      'Indonésie',
      [...except(countries('idn'), PAPUA), ...only('mys', 'Sabah|Sarawak'), ...countries('brn')],
    ],
    ['New Guinea', 'Nouvelle-Guinée', [...countries('png'), ...only('idn', PAPUA)]],
    ['Western Australia', 'Australie occidentale', only('aus', 'Western Australia|Northern Territory')],
    ['Eastern Australia', 'Australie orientale', except(countries('aus'), 'Western Australia|Northern Territory')],
  ],
};

// Europe is enlarged and the oceans squeezed, so that every territory has room for its regiments.
const across = axis(-174, 196, WIDTH, [
  [10, 26, 0.85],
  [-33, 12, -0.45],
  [-95, 30, 0.2],
  [125, 30, 0.2],
  [180, 30, -0.45],
  [-165, 25, -0.35],
]);
const down = axis(86, -58, HEIGHT, [
  [54, 20, 0.95],
  [84, 8, -0.5],
  [-55, 14, -0.3],
]);

function project([longitude, latitude]: Position): Position {
  // Chukotka runs past the date line.
  return [across(longitude < -168.9 && latitude > 64 ? longitude + 360 : longitude), down(latitude)];
}

export const world: Plan = {
  id: 'world',
  names: { en: 'The world, 42 territories', fr: 'Le monde, 42 territoires' },
  width: WIDTH,
  height: HEIGHT,
  islands: 'linked',
  secession: { unit: 'continents', count: 1 },
  project,
  smallestIsland: 330,
  territories: Object.entries(CONTINENTS).flatMap(([continent, rows]) =>
    rows.map(([en, fr, divisions, ...aliases]) => ({ names: { en, fr, aliases }, continent, divisions })),
  ),
  continents: [
    { names: { en: 'North America', fr: 'Amérique du Nord' }, bonus: 5, label: [127, 640] },
    { names: { en: 'South America', fr: 'Amérique du Sud' }, bonus: 2, label: [320, 1120] },
    { names: { en: 'Europe', fr: 'Europe' }, bonus: 5, label: [930, 70] },
    { names: { en: 'Africa', fr: 'Afrique' }, bonus: 3, label: [830, 1060] },
    { names: { en: 'Asia', fr: 'Asie' }, bonus: 7, label: [1870, 730] },
    { names: { en: 'Australia', fr: 'Océanie' }, bonus: 2, label: [1520, 1170] },
  ],
  seaLanes: pairs(`
    alaska:kamchatka greenland:northwest-territory greenland:ontario greenland:quebec greenland:iceland
    iceland:great-britain iceland:scandinavia great-britain:scandinavia great-britain:northern-europe
    great-britain:western-europe brazil:north-africa north-africa:western-europe north-africa:southern-europe
    egypt:southern-europe east-africa:middle-east east-africa:madagascar madagascar:south-africa japan:kamchatka
    japan:mongolia indonesia:siam indonesia:new-guinea indonesia:western-australia new-guinea:western-australia
    new-guinea:eastern-australia`),
  seams: pairs(`
    alaska:alberta alaska:northwest-territory western-united-states:alberta western-united-states:ontario
    western-united-states:central-america eastern-united-states:ontario eastern-united-states:quebec
    eastern-united-states:central-america middle-east:southern-europe`),
};
