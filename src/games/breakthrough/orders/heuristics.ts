import type { Heuristics } from '../rules/heuristics.ts';
import { guns } from './aims.ts';
import { arrivalProposals, findsArrival, logisticsUnit, nextArrival } from './deployment.ts';
import { closingMove, closingProposals, hardestHitter, strikeMove } from './fight.ts';
import { destinationFor, moveProposals, moveTo, nextMarch } from './march.ts';
import {
  bailOut,
  findsLanding,
  findsSite,
  landingProposals,
  nextSite,
  objectiveProposals,
  siteProposals,
  teleportProposals,
} from './places.ts';
import { isWorthSpending, nextUse, recipient } from './uses.ts';
import { fireAt, nextVolley, overwatchAt } from './volley.ts';

export const heuristics: Heuristics = {
  march: nextMarch,
  scout: (table, unit) => moveTo(unit, destinationFor(table, unit, 'objectives')),
  deploy: nextArrival,
  fire: fireAt,
  overwatch: overwatchAt,
  volley: nextVolley,
  closeIn: closingMove,
  strike: strikeMove,
  site: nextSite,
  bailOut,
  use: nextUse,
  objectiveProposals,
  arrivalProposals,
  findsArrival,
  moveProposals,
  landingProposals,
  findsLanding,
  closingProposals,
  teleportProposals,
  siteProposals,
  findsSite,
  guns,
  logisticsUnit,
  recipient,
  isWorthSpending,
  nextFighter: hardestHitter,
};
