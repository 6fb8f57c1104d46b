import { geoAlbers, geoConicEqualArea } from 'd3-geo';
import { type Plan, pairs } from './derive.ts';
import { type Position, states } from './source.ts';

/** The French name where it differs, then other spellings. */
const NAMES: Record<string, string[]> = {
  California: ['Californie'],
  'District of Columbia': ['District de Columbia', 'DC', 'Washington DC'],
  Florida: ['Floride'],
  Georgia: ['Géorgie'],
  Hawaii: ['Hawaï'],
  Louisiana: ['Louisiane'],
  'New Mexico': ['Nouveau-Mexique'],
  'North Carolina': ['Caroline du Nord'],
  'North Dakota': ['Dakota du Nord'],
  Pennsylvania: ['Pennsylvanie'],
  'South Carolina': ['Caroline du Sud'],
  'South Dakota': ['Dakota du Sud'],
  Virginia: ['Virginie'],
  'West Virginia': ['Virginie-Occidentale'],
};

const mainland = geoAlbers().scale(2700).translate([1040, 880]);
const alaska = geoConicEqualArea()
  .rotate([154, 0])
  .center([-2, 62])
  .parallels([55, 65])
  .scale(760)
  .translate([610, 150]);
const hawaii = geoConicEqualArea()
  .rotate([157, 0])
  .center([0, 20.5])
  .parallels([8, 18])
  .scale(2700)
  .translate([225, 1400]);

function project(position: Position): Position {
  const [longitude, latitude] = position;
  return (latitude > 50 ? alaska : longitude < -140 ? hawaii : mainland)(position);
}

export const usa: Plan = {
  id: 'usa',
  names: { en: 'The USA, 50 states and DC', fr: 'États-Unis, 50 États et DC' },
  width: 2280,
  height: 1580,
  islands: 'linked',
  secession: { unit: 'territories', count: 3 },
  project,
  smallestIsland: 90,
  territories: states()
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map((state) => {
      const [fr = state.name, ...aliases] = NAMES[state.name] ?? [];
      return { names: { en: state.name, fr, aliases }, divisions: [state] };
    }),
  continents: [],
  seaLanes: pairs('alaska:washington hawaii:california'),
  seams: [],
  overseas: [
    [400, 14, 850, 304],
    [50, 1290, 420, 1540],
  ],
};
