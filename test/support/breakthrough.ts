import { overlapping } from './random-battles.ts';

export function checkUnits({ state: { table } }) {
  const units = table.units.filter(({ status }) => status === 'table');
  const hollow = units.find(({ models }) => !(models.length > 0 && models.every(({ wounds }) => wounds > 0)));
  if (hollow || table.sides.some(({ points, places }) => points < 0 || places < 0))
    return 'something has gone below nothing';
  return overlapping(units.flatMap(({ tag, models }) => models.map((model) => ({ ...model, tag }))));
}
