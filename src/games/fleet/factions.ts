import { shippedSheet } from '../../files/sheet.ts';
import { forceFinder } from '../forces.ts';
import { factionFrom, TEMPLATE } from './files/sheet.ts';

export const FACTIONS = ['meridian', 'umbra'] as const;

export const factionIn = forceFinder((id) => factionFrom(shippedSheet(`fleet-${id}`, TEMPLATE)));
