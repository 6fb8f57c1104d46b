import { shippedSheet } from '../../files/sheet.ts';
import { forceFinder } from '../forces.ts';
import { TEMPLATE, warbandFrom } from './files/sheet.ts';
import type { WARBANDS } from './warband-ids.ts';

/** The band that gives an even game against so many of the usual attackers. */
export function matchFor(attackers: number, hasAlly: boolean): (typeof WARBANDS)[number] {
  if (attackers === 1) return 'pilgrims';
  if (attackers === 2) return hasAlly ? 'caravan' : 'bailiffs';
  return 'envoys';
}

export const warbandIn = forceFinder((id) => warbandFrom(shippedSheet(`ambush-${id}`, TEMPLATE)));
