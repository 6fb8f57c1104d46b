// A lobby's table: seeing it before the start, drawing it again, and moving its pieces in turn.
import { createHash } from 'node:crypto';
import { type LibraryItems, type Options, resolveOptions } from '../../engine/settings.ts';
import { moduleOf } from '../../games/index.ts';
import type { ChosenTable, Terrain, TerrainMove } from '../../games/terrain.ts';
import type { Match, Player } from '../../store/records.ts';
import { AgainstTheRules, decline } from '../declined.ts';
import type { Draft } from './draft.ts';
import { noteChange } from './lobby.ts';
import { withNewLot } from './lot.ts';
import { type Actor, requireInCharge, requireOpen, requireStatus, seated } from './queries.ts';

/** The option that holds the seat whose turn came last. It is no setting, so the start drops it. */
const LAST_MOVER = 'last-mover';

/** A lobby's choice of table. */
export interface TableChoice {
  readonly terrain: Terrain;
  readonly options: Options;
  /** It changes with the table, and tells an old button or picture from a live one. */
  readonly key: string;
  readonly isByLot: boolean;
  /** Undefined while the terrain is left to the game's own dice. */
  table(): ChosenTable | undefined;
}

/** `chosen` are the library's items that the lobby names, with their content. */
export function tableChoiceOf(match: Match, chosen: LibraryItems): TableChoice {
  const { rules, terrain = decline('stale') } = moduleOf(match.game);
  const options = resolveOptions(rules.settings, match.options, match.library);
  return {
    terrain,
    options,
    key: createHash('sha256').update(terrain.keyOf(options, chosen)).digest('hex').slice(0, 8),
    isByLot: terrain.isByLot(options, chosen),
    table: () => terrain.tableIn(options, chosen),
  };
}

/** Undefined where anyone seated may move: before the first turn, and for one person alone. */
export function nextMover({ players, options }: Match): Player | undefined {
  const people = players.filter(({ computer }) => !computer);
  if (options[LAST_MOVER] === undefined || people.length < 2) return undefined;
  return people.find(({ seat }) => seat > Number(options[LAST_MOVER])) ?? people[0];
}

/** For a lobby that has no lot yet: from now on, its terrain is the one that it shows. */
export function fixLot(draft: Draft): void {
  requireStatus(draft.match, 'lobby');
  if (draft.match.options.lot !== undefined) return;
  draft.match.options = { ...withNewLot(draft.match), ...draft.match.options };
  noteChange(draft);
}

function choiceToChange({ match, chosen }: Draft, actor: Actor, key: string): TableChoice {
  requireStatus(match, 'lobby');
  const choice = tableChoiceOf(match, chosen);
  requireOpen(match, actor, choice.terrain.scenario.setting);
  return choice.key === key ? choice : decline('table-changed');
}

/** Lays other terrain by lot. On a layout, it only puts back what was moved. */
export function redraw(draft: Draft, actor: Actor, key: string): void {
  const { match } = draft;
  choiceToChange(draft, actor, key);
  requireInCharge(match, actor);
  const { [LAST_MOVER]: _, ...options } = withNewLot(match);
  match.options = options;
  noteChange(draft);
}

export function requireTurn(match: Match, { personId }: Actor): Player {
  const player = seated(match, personId);
  const next = nextMover(match) ?? player;
  return next === player ? player : decline('not-your-terrain', { name: next.name });
}

export function movePiece(draft: Draft, actor: Actor, key: string, move: TerrainMove): void {
  const { match } = draft;
  const choice = choiceToChange(draft, actor, key);
  const { seat } = requireTurn(match, actor);
  const table = choice.table();
  if (!table?.layout.terrain[move.index]) decline('stale');
  const flaw = choice.terrain.checkMove(table.layout, move, choice.options);
  if (flaw) throw new AgainstTheRules(flaw);
  match.options = { ...match.options, moves: table.movesWith(move), [LAST_MOVER]: String(seat) };
  noteChange(draft);
}

/** Whoever is in charge may pass for a player who is away. */
export function passTurn(draft: Draft, actor: Actor, seat: number): void {
  const { match } = draft;
  requireStatus(match, 'lobby');
  const next = nextMover(match);
  if (next?.seat !== seat) decline('table-changed');
  if (next.personId !== actor.personId) requireInCharge(match, actor);
  match.options = { ...match.options, [LAST_MOVER]: String(seat) };
  noteChange(draft);
}
