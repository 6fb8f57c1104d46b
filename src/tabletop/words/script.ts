import type { Action, Args, Seat, Value } from '../../engine/decision.ts';
import type { Label, Slot } from '../../engine/narrator.ts';
import type { Language } from '../../text/language.ts';
import type { Term } from '../../text/names.ts';
import type { Phrasebook } from '../../text/phrasebook.ts';
import type { Drill } from '../orders/drill.ts';
import type { Base } from '../point.ts';
import type { Sight } from '../sight.ts';
import type { Planner, Token } from '../sketch.ts';
import type { EventOf, Events, PhraseKey, RemarkOf, SummaryOf, TableSpec, Verb, ViewOf } from '../spec.ts';
import type { Event } from '../table.ts';
import type { UmpireHand } from '../umpire.ts';
import type { Speaker } from './speaker.ts';

/** The hint of the target that the referee would choose. Its odds are put after it. */
export const FAVOURITE = '★';

/** An attack's odds against one piece, in words. `piece` is the attacker, where there may be several. */
export interface Forecast {
  readonly piece?: Value;
  readonly target: Value;
  readonly odds: string;
}

/** A game's own part of the narration. `Key` is any of its phrases. */
export interface TableScript<S extends TableSpec, Key extends string> {
  readonly phrases: Phrasebook<Key | PhraseKey<S>>;
  readonly unit: 'cm' | 'in';
  readonly planner: Planner<ViewOf<S>, RemarkOf<S>>;
  readonly drill: Drill<ViewOf<S>>;
  readonly hand: Pick<UmpireHand, 'stats' | 'states'>;
  /** The verbs whose `to` is a place. */
  readonly placing: readonly Verb<S>[];
  /** Events told only with every roll, in the panel and the log. */
  readonly details: readonly (keyof Events<S>)[];
  /** Makes a detail's stored facts easier to read. */
  spell?(event: EventOf<S>): EventOf<S>;
  /** Tells the same in fewer events, for the channel. */
  digest?(events: readonly EventOf<S>[]): (EventOf<S> | SummaryOf<S>)[];
  /** The facts of the phrase `ending.REASON`, which follows `story.over` to name the rule and what met it. */
  ending(speaker: Speaker<ViewOf<S>, Key>, reason: S['ending'], winners: readonly Seat[]): Args;
  /** Facts for the prompts, beyond those of the task. */
  facts(speaker: Speaker<ViewOf<S>, Key>): Args;
  /** The names of a seat's special rules that the referee does not play, and that matter in this task. */
  recall?(view: ViewOf<S>, seat: Seat, task: string): string[];
  /** Undefined for the usual label. */
  choice(speaker: Speaker<ViewOf<S>, Key>, slot: Slot, value: Value): Label | undefined;
  /** Nothing for an action that is no attack, or has no target yet. Only the first few may be read. */
  forecast(speaker: Speaker<ViewOf<S>, Key>, seat: Seat, attack: Action): Iterable<Forecast>;
  /** By task, the verb that attacks with no more said. */
  readonly attacksInHand: Readonly<Record<string, string>>;
  /** What else can be typed, beyond pieces and the phrases `value.…`. */
  terms?(speaker: Speaker<ViewOf<S>, Key>): Term<Value>[];
  /** The pieces that a shared name can stand for in this argument, with only one of any that nothing tells apart. */
  candidates?(speaker: Speaker<ViewOf<S>, Key>, verb: string, field: string): readonly Value[];
  standing(speaker: Speaker<ViewOf<S>, Key>, seat: number): string;
  /** How near a seat is to each of its victories. */
  victories(table: S['table'], seat: Seat, language: Language): string;
  /** A piece's condition, in a few words. */
  status(speaker: Speaker<ViewOf<S>, Key>, token: Token): string;
  card(speaker: Speaker<ViewOf<S>, Key>, token: Token): string[];
  sight(view: ViewOf<S>, from: Base | Token, to: Base | Token): Sight;
}

/** A script as the narrator sees it, who knows no game's events or phrases. */
export interface AnyScript extends Omit<TableScript<TableSpec, string>, 'placing' | 'details' | 'spell' | 'digest'> {
  readonly placing: readonly string[];
  readonly details: readonly string[];
  spell?(event: Event): Event;
  digest?(events: readonly Event[]): Event[];
}

/** One script, at work on one view for one reader. */
export interface Narration {
  readonly script: AnyScript;
  readonly speaker: Speaker;
}
