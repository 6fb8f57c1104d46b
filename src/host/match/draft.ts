import type { Action, Args, Seat } from '../../engine/decision.ts';
import type { Transition } from '../../engine/game.ts';
import { extendHash, ProvableDice } from '../../engine/proof.ts';
import type { Snapshot } from '../../engine/replay.ts';
import type { LibraryItems } from '../../engine/settings.ts';
import { moduleOf } from '../../games/index.ts';
import type { GameModule } from '../../games/module.ts';
import { snapshotsDue } from '../../games/retrospect.ts';
import type { Campaign } from '../../store/campaign-records.ts';
import type { Punctuality } from '../../store/clock-records.ts';
import type { Note } from '../../store/diplomacy-records.ts';
import type { Person } from '../../store/people.ts';
import type { Author, Changes, Entry, Match, MatchResult } from '../../store/records.ts';
import { type Contents, type Notice, type TalkEvent, talkLane } from '../outbox/messages.ts';

/** One transaction being prepared. Its match is a private copy, thrown away if anything is refused. */
export class Draft implements Changes {
  readonly module: GameModule;
  readonly entries: Entry[] = [];
  readonly undone: number[] = [];
  readonly notes: Note[] = [];
  readonly snapshots: Snapshot[] = [];
  readonly held: string[] = [];
  readonly dequeued: string[] = [];
  readonly punctuality: (Punctuality & { personId: string })[] = [];
  readonly messages: { lane: string; contents: Contents }[] = [];
  /** Posted last, when it is known whom the table waits for. */
  readonly notices: Omit<Notice, 'kind' | 'waiting'>[] = [];
  /** The sittings whose deadline has passed, by seat. */
  readonly overdue = new Map<Seat, string>();
  /** What `deeds.ts` has yet to do. */
  readonly deeds: { name: string; args: readonly unknown[] }[] = [];
  /** How many milliseconds the rules took over it. */
  spent = 0;
  /** Failures that were worked around, for the host's log. */
  readonly mishaps: unknown[] = [];
  /** The state as it was loaded. */
  readonly before: unknown;
  /** Whoever is looking at their panel, and so needs no ping. */
  present: Seat | null = null;
  /** The warnings that whoever is acting has had, and means to go against. */
  willBreak: readonly string[] = [];
  /** The game has come to a new place, which has not seen the board. */
  rehoused = false;
  result: MatchResult | null | undefined;
  campaign: Campaign | undefined;
  /** The settings of those concerned, where the clocks need them. */
  people: ReadonlyMap<string, Person> = new Map();

  constructor(
    readonly match: Match,
    readonly now: number,
    private readonly requestId: string | null,
    /** In the lobby, the library's items that its settings have chosen, whole. */
    readonly chosen: LibraryItems = [],
    /** The club's campaign, if this game may be part of it. */
    readonly world?: Campaign,
  ) {
    this.module = moduleOf(match.game);
    this.before = match.state;
  }

  /** The game's own clock, which stands still during a pause. */
  get tableTime(): number {
    return this.match.pausedAt ?? this.now;
  }

  /** The dice of the next entry. */
  dice(): ProvableDice {
    return new ProvableDice(this.match.secret, this.match.logged, this.requestId);
  }

  log(
    seat: Seat | null,
    by: Author,
    action: Action,
    effects: Omit<Transition, 'state'> = { events: [] },
    dice = this.dice(),
  ): void {
    const { match, requestId } = this;
    const { events, moves = [] } = effects;
    const entry: Entry = {
      number: match.logged,
      seat,
      by,
      action,
      ...(moves.length > 0 && { moves }),
      interactionId: requestId,
      dice: dice.rolls,
      events,
      undone: false,
    };
    this.entries.push(entry);
    match.hash = extendHash(match.secret, match.hash, entry);
    match.logged += 1;
    if (dice.rolls.length > 0) match.rolled = match.logged;
    // A count of secret answers would say who has given one.
    if (by === 'host' || events.some(({ audience }) => audience === 'everyone')) match.version += 1;
  }

  /** Takes the state that the rules have given, and logs how it came. */
  advance(seat: Seat | null, by: Author, action: Action, step: Transition, dice: ProvableDice): void {
    const { match, module } = this;
    const before = match.state;
    match.state = step.state;
    this.log(seat, by, action, step, dice);
    const { playing } = module.rules.progress(step.state);
    for (const player of match.players) {
      if (!playing.includes(player.seat)) player.outAt ??= match.logged;
      // The umpire's hand, or an undo, can bring a seat back.
      else if (player.outAt !== undefined) player.outAt = undefined;
    }
    this.snapshots.push(...snapshotsDue(module.rules, match.format, before, step.state, match.logged));
  }

  /** For a board that the place is shown. */
  keepSnapshot({ logged: length, format: version, state } = this.match): void {
    this.snapshots.push({ length, round: this.module.rules.progress(state).round, version, state });
  }

  post(contents: Contents, lane = `channel:${this.match.placeId}`): void {
    this.messages.push({ lane, contents });
  }

  notify(notice: Notice['notice'], seats: readonly Seat[] = [], facts: Args = {}, topic?: string): void {
    this.notices.push({ notice, seats, facts, topic });
  }

  /** For a transaction that `conclude` does not end: a lobby's, or an upgrade's. */
  notifyAtOnce(notice: Notice['notice'], seats: readonly Seat[], facts: Args): void {
    this.post({ kind: 'notice', notice, seats, facts, waiting: null });
  }

  tell(talkId: number, word: TalkEvent): void {
    this.post({ kind: 'talk', talkId, word }, talkLane(this.match.id, talkId));
  }
}
