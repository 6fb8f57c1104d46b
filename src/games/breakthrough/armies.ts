import { shippedSheet } from '../../files/sheet.ts';
import { forceFinder } from '../forces.ts';
import { checkStoredArmy } from './files/assemble.ts';
import { armyFrom, TEMPLATE } from './files/sheet.ts';

export const ARMIES = [
  'column-1000',
  'column-2000',
  'levy-1000',
  'levy-2000',
  'levy-500',
  'levy-800',
  'levy-830',
] as const;

/** In the order of a sheet's `copies`, counted from the last. */
const SIZES = [500, 800, 830, 1000, 2000];

export const armyIn = forceFinder((id) => {
  const [name, points] = id.split('-');
  return armyFrom(shippedSheet(`breakthrough-${name}`, TEMPLATE), SIZES.indexOf(Number(points)) - SIZES.length);
}, checkStoredArmy);
