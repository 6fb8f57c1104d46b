// The three boards of France.
import { geoConicConformal } from 'd3-geo';
import { type Plan, pairs, slug } from './derive.ts';
import { departments, only, type Position } from './source.ts';

/** The French name, the English one where it differs, then other spellings. */
const REGIONS = [
  ['Alsace'],
  ['Aquitaine'],
  ['Auvergne'],
  ['Basse-Normandie', 'Lower Normandy'],
  ['Bourgogne', 'Burgundy'],
  ['Bretagne', 'Brittany'],
  ['Centre'],
  ['Champagne-Ardenne'],
  ['Corse', 'Corsica'],
  ['Franche-Comté'],
  ['Haute-Normandie', 'Upper Normandy'],
  ['Île-de-France', 'Île-de-France', 'IDF', 'Paris'],
  ['Languedoc-Roussillon'],
  ['Limousin'],
  ['Lorraine'],
  ['Midi-Pyrénées'],
  ['Nord-Pas-de-Calais'],
  ['Pays de la Loire'],
  ['Picardie', 'Picardy'],
  ['Poitou-Charentes'],
  ['Provence', 'Provence', "Provence-Alpes-Côte-d'Azur", 'PACA'],
  ['Rhône-Alpes'],
];

/** Today's wilayas, grouped to come near the departments of the time. The Sahara was in none of them. */
const ALGERIA = [
  ['Oran', 'Oran', 'Aïn Témouchent|Oran|Sidi Bel Abbès|Tlemcen|Mascara|Mostaganem|Relizane|Saïda|Tiaret'],
  ['Alger', 'Algiers', "Alger|Boumerdès|Tizi Ouzou|Tipaza|Aïn Defla|Chlef|Tissemsilt|Blida|Bouira|Médéa|M'Sila"],
  [
    'Constantine',
    'Constantine',
    'Annaba|El Tarf|Jijel|Skikda|Bordj Bou Arréridj|Béjaïa|Sétif|Batna|Constantine|Guelma|Khenchela|Mila|Oum el Bouaghi|Souk Ahras|Tébessa',
  ],
];

const regions = REGIONS.map(([fr, en = fr, ...aliases]) => ({
  names: { en, fr, aliases },
  divisions: departments().filter(({ region }) => region === fr || aliases.includes(region)),
}));

function lambert(zoom: number, margin = 0): (position: Position) => Position {
  const projection = geoConicConformal()
    .parallels([44, 49])
    .rotate([-3, 0])
    .center([0, 46.5])
    .scale(8100)
    .translate([778, 690]);
  return (position) => {
    const [x, y] = projection(position);
    // Corsica is drawn closer than it lies, as on most maps of France.
    const [left, up] = position[0] > 8.3 && position[1] < 43.2 ? [90, 92] : [0, 0];
    return [(x - left) * zoom + margin, (y - up) * zoom];
  };
}

export const france: Plan = {
  id: 'france',
  names: { en: 'France, 22 regions', fr: 'France, 22 régions' },
  width: 1440,
  height: 1360,
  islands: 'isolated',
  secession: { unit: 'territories', count: 3 },
  project: lambert(1),
  smallestIsland: 40,
  territories: regions,
  continents: [],
  seaLanes: pairs('corsica:provence'),
  seams: [],
};

const maghreb = geoConicConformal()
  .parallels([34, 37])
  .rotate([-3, 0])
  .center([0, 35.6])
  .scale(7000)
  .translate([700, 1590]);

export const fifties: Plan = {
  ...france,
  id: 'france-1950s',
  names: { en: 'France in the 1950s, 25 territories', fr: 'France des années 1950, 25 territoires' },
  height: 1840,
  project: (position) => (position[1] < 40 ? maghreb(position) : france.project(position)),
  territories: [
    ...regions,
    ...ALGERIA.map(([fr, en, wilayas]) => ({ names: { en, fr }, divisions: only('dza', wilayas) })),
  ],
  seaLanes: pairs('corsica:provence oran:languedoc-roussillon algiers:provence constantine:corsica'),
  overseas: [[110, 1366, 1330, 1816]],
};

export const departmental: Plan = {
  id: 'departments',
  names: { en: 'France, 96 departments', fr: 'France, 96 départements' },
  width: 2200,
  height: 2040,
  islands: 'isolated',
  secession: { unit: 'continents', count: 3 },
  project: lambert(1.5, 40),
  smallestIsland: 60,
  territories: regions.flatMap(({ names, divisions }) =>
    divisions.map((division) => ({
      names: { en: division.name, fr: division.name },
      continent: names.en,
      divisions: [division],
    })),
  ),
  continents: regions.map(({ names, divisions }) => ({ names, bonus: Math.floor(divisions.length / 2) })),
  seaLanes: pairs('haute-corse:alpes-maritimes corse-du-sud:var'),
  // Each is a few hundred metres long, and the source has lost it.
  seams: pairs('bas-rhin:meurthe-et-moselle var:vaucluse'),
  insets: [
    {
      source: [1084, 498, 1160, 574],
      frame: [22, 1070, 522, 1570],
      territories: ['Paris', 'Hauts-de-Seine', 'Seine-Saint-Denis', 'Val-de-Marne'].map(slug),
    },
  ],
};
