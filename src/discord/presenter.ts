import type { Seat } from '../engine/decision.ts';
import type { Viewer } from '../engine/game.ts';
import type { Cover, Narrator } from '../engine/narrator.ts';
import { moduleOf } from '../games/index.ts';
import type { GameModule } from '../games/module.ts';
import { isAnonymous } from '../host/diplomacy/anonymity.ts';
import { playerAt, viewFor } from '../host/match/queries.ts';
import type { Waiting } from '../host/outbox/messages.ts';
import { emblemOf } from '../picture/emblems.ts';
import type { Match } from '../store/records.ts';
import { bold, escapeText, plainText } from '../text/escape.ts';
import { type Language, listOf } from '../text/language.ts';
import type { Say } from '../text/phrasebook.ts';
import type { Voice } from '../text/voice.ts';
import { dueText, type Phrase, phrases } from './words/phrases.ts';

/** Where words go: a message's body, a component's label, or nowhere that shows emoji. */
type Medium = 'message' | 'mention' | 'label' | 'bare';

/** One match, in one reader's language and through their eyes. */
export class Presenter {
  readonly module: GameModule;
  readonly cover: Cover;
  readonly say: Say<Phrase>;

  constructor(
    readonly match: Match,
    readonly language: Language,
    readonly viewer: Viewer = 'spectator',
    private snapshot?: unknown,
  ) {
    this.module = moduleOf(match.game);
    this.cover = this.module.cover(language);
    this.say = phrases.in(language);
  }

  get view(): unknown {
    this.snapshot ??= viewFor(this.match, this.viewer);
    return this.snapshot;
  }

  get channel(): string {
    return `<#${this.match.placeId}>`;
  }

  /** `holder` names whoever had the seat, where that may not be who has it now. */
  player(seat: Seat, medium: Medium = 'message', holder?: string): string {
    const { personId, computer, ...player } = playerAt(this.match, seat);
    const name = plainText(holder ?? player.name);
    if (medium === 'bare') return name;
    const strong = bold(name);
    const shown = {
      message: strong,
      mention: computer || isAnonymous(this.match) ? strong : `<@${personId}>`,
      label: name,
    }[medium];
    return `${emblemOf(seat).emoji}\u00a0${shown}`;
  }

  players(seats: readonly Seat[], medium: Medium = 'message'): string {
    return listOf(
      this.language,
      seats.map((seat) => this.player(seat, medium)),
    );
  }

  /** The members of a group, but for the reader. */
  others(seats: readonly Seat[], medium: Medium = 'message'): string {
    return this.players(
      seats.filter((seat) => seat !== this.viewer),
      medium,
    );
  }

  narrator(medium: Medium = 'message'): Narrator {
    return this.module.narrator(this.view, this.voice(medium));
  }

  voice(medium: Medium = 'message'): Voice {
    return {
      language: this.language,
      player: (seat) => this.player(seat, medium),
      emblem: (seat) => (medium === 'bare' ? '' : emblemOf(seat).emoji),
      literal: (text) => (medium === 'message' ? escapeText(text) : text),
    };
  }

  waiting(waiting: Waiting | null, medium: Medium = 'message'): string[] {
    if (!waiting) return [];
    const call = this.narrator().call(waiting.kind, this.players(waiting.seats, medium));
    return [this.say('waiting', { call, due: dueText(waiting.dueAt) })];
  }
}
