import type { Action, Args, Seat } from '../engine/decision.ts';
import type { Dice } from '../engine/dice.ts';
import type { Told } from '../engine/game.ts';
import type { Moves } from '../engine/moves.ts';
import type { Events, FactsParameter, MoveOf, MoveVerbs, TableSpec } from './spec.ts';
import type { Event, Table } from './table.ts';

/** A spread that adds a key is twenty times slower, and exact odds make events by the thousand. */
function eventOf(type: string, facts: Args): Event {
  return Object.assign({}, facts, { type });
}

/** One action being resolved, on a copy that is thrown away if it is refused. */
export class Play<S extends TableSpec = TableSpec> {
  readonly events: Told<Event>[] = [];

  constructor(
    readonly table: S['table'],
    readonly secrets: S['secret'][],
    readonly dice: Dice,
    readonly moves: Moves,
    private readonly heuristics: S['heuristics'],
  ) {}

  announce<Type extends keyof Events<S> & string>(type: Type, ...[facts]: FactsParameter<Events<S>[Type]>): void {
    this.events.push({ audience: 'everyone', event: eventOf(type, facts as Args) });
  }

  whisper<Type extends keyof Events<S> & string>(
    seat: Seat,
    type: Type,
    ...[facts]: FactsParameter<Events<S>[Type]>
  ): void {
    this.events.push({ audience: [seat], event: eventOf(type, facts as Args) });
  }

  /**
   * The rules' only way to a heuristic. In a replay the move comes from the log instead, so the caller checks it as it
   * would a player's.
   */
  choose<Name extends keyof MoveVerbs<S> & string>(
    verbs: readonly Name[],
    heuristic: (heuristics: S['heuristics']) => MoveOf<S, NoInfer<Name>>,
  ): MoveOf<S, Name> {
    return this.moves.take(verbs, () => heuristic(this.heuristics) as Action) as MoveOf<S, Name>;
  }

  /** The same, where doing nothing is a choice too. */
  chooseIfAny<Name extends keyof MoveVerbs<S> & string>(
    verbs: readonly Name[],
    heuristic: (heuristics: S['heuristics']) => MoveOf<S, NoInfer<Name>> | undefined,
  ): MoveOf<S, Name> | undefined {
    const move = this.moves.takeIfAny(verbs, () => heuristic(this.heuristics) as Action | undefined);
    return move as MoveOf<S, Name> | undefined;
  }

  /** Puts tasks ahead of the present one. */
  interrupt(...tasks: S['table']['agenda']): void {
    this.table.agenda.unshift(...tasks);
  }

  end(winners: readonly Seat[], reason: S['ending']): void {
    const table: Table = this.table;
    if (table.outcome) return;
    table.outcome = { winners, reason };
    table.agenda = [];
    const event = { players: winners.join('+'), reason, drawn: Number(winners.length === 0), type: 'over' };
    this.events.push({ audience: 'everyone', event });
  }
}
