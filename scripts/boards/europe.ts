import { geoAzimuthalEqualArea } from 'd3-geo';
import { axis } from './axis.ts';
import { type Plan, pairs } from './derive.ts';
import { countries, type Division, departments, except, only } from './source.ts';

type Row = [en: string, fr: string, divisions: Division[], ...aliases: string[]];

function without(divisions: Division[], regions: string): Division[] {
  return except(divisions, regions).filter(({ region }) => !regions.split('|').includes(region));
}

// The smallest states go with the country around them. Kaliningrad is Russia's, and gives it two more borders.
const COUNTRIES: Row[] = [
  ['Albania', 'Albanie', countries('alb')],
  ['Austria', 'Autriche', countries('aut')],
  ['Belarus', 'Biélorussie', countries('blr')],
  ['Belgium', 'Belgique', countries('bel')],
  ['Bosnia', 'Bosnie', countries('bih'), 'Bosnia and Herzegovina', 'Bosnie-Herzégovine'],
  ['Bulgaria', 'Bulgarie', countries('bgr')],
  ['Croatia', 'Croatie', countries('hrv')],
  ['Czechia', 'Tchéquie', countries('cze'), 'Czech Republic', 'République tchèque'],
  ['Denmark', 'Danemark', countries('dnk')],
  ['Estonia', 'Estonie', countries('est')],
  ['Finland', 'Finlande', countries('fin')],
  ['France', 'France', [...departments(), ...countries('and')]],
  ['Germany', 'Allemagne', countries('deu')],
  ['Greece', 'Grèce', countries('grc')],
  ['Hungary', 'Hongrie', countries('hun')],
  ['Iceland', 'Islande', countries('isl')],
  ['Ireland', 'Irlande', countries('irl')],
  ['Italy', 'Italie', countries('ita smr')],
  ['Kosovo', 'Kosovo', countries('kos')],
  ['Latvia', 'Lettonie', countries('lva')],
  ['Lithuania', 'Lituanie', countries('ltu')],
  ['Luxembourg', 'Luxembourg', countries('lux')],
  ['Moldova', 'Moldavie', countries('mda')],
  ['Montenegro', 'Monténégro', countries('mne')],
  ['Netherlands', 'Pays-Bas', except(countries('nld'), 'Saba|St. Eustatius|Bonaire'), 'Holland', 'Hollande'],
  ['North Macedonia', 'Macédoine du Nord', countries('mkd')],
  ['Norway', 'Norvège', without(countries('nor'), 'Svalbard|Bouvet Island')],
  ['Poland', 'Pologne', countries('pol')],
  ['Portugal', 'Portugal', without(countries('prt'), 'Azores|Madeira')],
  ['Romania', 'Roumanie', countries('rou')],
  ['Russia', 'Russie', only('rus', 'Volga|Northwestern|Central')],
  ['Serbia', 'Serbie', countries('srb')],
  ['Slovakia', 'Slovaquie', countries('svk')],
  ['Slovenia', 'Slovénie', countries('svn')],
  ['Spain', 'Espagne', without(countries('esp'), 'Canary Is.|Ceuta|Melilla')],
  ['Sweden', 'Suède', countries('swe')],
  ['Switzerland', 'Suisse', countries('che lie')],
  ['Ukraine', 'Ukraine', countries('ukr')],
  ['United Kingdom', 'Royaume-Uni', countries('gbr'), 'UK', 'Great Britain', 'Grande-Bretagne'],
];

const azimuthal = geoAzimuthalEqualArea().rotate([-12, -53]).scale(3050).translate([960, 1030]);
// The middle, where countries are small, is enlarged at the cost of the north and of Russia.
const across = axis(-15, 2010, 2170, [[1080, 420, 0.75]]);
const down = axis(10, 2000, 1960, [[1380, 520, 1]]);

export const europe: Plan = {
  id: 'europe',
  names: { en: 'Europe, 39 countries', fr: 'Europe, 39 pays' },
  width: 2170,
  height: 1960,
  islands: 'linked',
  secession: { unit: 'territories', count: 3 },
  project(position) {
    const [x, y] = azimuthal(position);
    return [across(x), down(y)];
  },
  smallestIsland: 260,
  territories: COUNTRIES.map(([en, fr, divisions, ...aliases]) => ({ names: { en, fr, aliases }, divisions })),
  continents: [],
  seaLanes: pairs(`
    iceland:norway iceland:united-kingdom united-kingdom:france united-kingdom:netherlands united-kingdom:norway
    denmark:sweden denmark:norway estonia:finland italy:albania`),
  seams: [],
};
