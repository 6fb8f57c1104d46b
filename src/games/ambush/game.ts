// The lobby's settings and the first table, joined to the rules.
import { type Lobby, type TableGame, tableGame } from '../../tabletop/referee.ts';
import { bandsFor, objection, SETTINGS, warning } from './lobby.ts';
import { refereeWith, rules } from './referee.ts';
import { setUp } from './rules/setup.ts';
import type { Heuristics, Spec } from './rules/spec.ts';

const LOBBY: Lobby<Spec> = {
  seats: { min: 2, max: 5 },
  settings: SETTINGS,
  objection,
  warning,
  setup: (options, seats, dice, library) => setUp(bandsFor(options, seats, library), options, dice),
};

export function gameWith(judgement: Heuristics): TableGame<Spec> {
  return tableGame(refereeWith(judgement), LOBBY);
}

export const game = tableGame(rules, LOBBY);
