import { shippedSheet } from '../../files/sheet.ts';
import { armoury } from '../forces.ts';
import { factionFrom, LAYOUT } from './reader.ts';

export const FACTIONS = ['meridian', 'umbra'] as const;

export const factionIn = armoury((id) => factionFrom(shippedSheet(`fleet-${id}`, LAYOUT)));
