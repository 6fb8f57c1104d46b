import { geoConicConformal } from 'd3-geo';
import type { Plan } from './derive.ts';
import { divisionsOf } from './source.ts';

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

const lambert = geoConicConformal()
  .parallels([44, 49])
  .rotate([-3, 0])
  .center([0, 46.5])
  .scale(8100)
  .translate([778, 690]);

export const france: Plan = {
  id: 'france',
  names: { en: 'France, 22 regions', fr: 'France, 22 régions' },
  width: 1440,
  height: 1360,
  islands: 'isolated',
  secession: { unit: 'territories', count: 3 },
  project(position) {
    const [x, y] = lambert(position);
    // Corsica is drawn closer than it lies, as on most maps of France.
    return position[0] > 8.3 && position[1] < 43.2 ? [x - 90, y - 92] : [x, y];
  },
  smallestIsland: 40,
  territories: REGIONS.map(([fr, en = fr, ...aliases]) => ({
    names: { en, fr, aliases },
    divisions: divisionsOf('fra').filter(({ region }) => region === fr || aliases.includes(region)),
  })),
  continents: [],
  seaLanes: [['corsica', 'provence']],
  seams: [],
};
