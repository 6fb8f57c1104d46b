// The desk as the board reads it: one decision, and the plan that is written for it.

import type { Action, Args, Offer } from '../../engine/decision.ts';
import type { Refusal } from '../../engine/game.ts';
import type { Order } from '../../engine/orders.ts';
import type { Caption, Desk, Standpoint } from '../../picture/board.ts';
import type { Say } from '../../text/phrasebook.ts';
import { plainVoice } from '../../text/voice.ts';
import type { Stance } from '../leeway.ts';
import { type Base, basesOf, centreOf } from '../point.ts';
import type { Token, Trace } from '../sketch.ts';
import type { Event, View } from '../table.ts';
import { Speaker } from '../words/speaker.ts';
import { Asks, argsBeforePlace } from './asks.ts';
import { Errand } from './errand.ts';
import type { Outfit } from './parts.ts';
import { type Sheet, Sheets } from './sheets.ts';
import { type BoardKey, boardPhrases } from './words.ts';

/** These roll no die, so several can wait for one Confirm. */
const PLANNED = ['deploy', 'move', 'launch', 'disembark'];

/** Where a piece stands, or is to stand. */
export interface Posture extends Stance {
  readonly token: Token;
  readonly bases: readonly Base[];
  readonly isPlanned: boolean;
}

interface Written {
  readonly plan: readonly Order[];
  readonly sheet: Sheet;
  readonly asks: Asks;
  /** The pieces that could still act once it is played. Worked out only if some wait off the table. */
  able?: Asks['actors'];
}

/** It holds for as long as the desk's standpoint does. */
export class Reading {
  readonly now: Standpoint<View, Event>;
  readonly view: View;
  readonly tokens: readonly Token[];
  readonly say: Say<BoardKey>;
  readonly speaker: Speaker;
  private readonly sheets: Sheets;
  private readonly errands = new WeakMap<object, Map<string, Errand>>();
  private readonly lines = new Map<number, string>();
  private written?: Written;

  constructor(
    readonly outfit: Outfit,
    readonly desk: Desk<View, Event>,
  ) {
    const { language } = desk.scene;
    this.now = desk.now;
    this.view = this.now.view;
    this.tokens = outfit.planner.tokens(this.view);
    this.sheets = new Sheets(outfit, this.view, this.now.decision);
    this.say = boardPhrases.in(language);
    this.speaker = new Speaker(this.view, plainVoice(language), outfit.phrases, this.tokens, outfit.unit);
  }

  /** Of the whole plan. */
  get sheet(): Sheet {
    return this.withPlan().sheet;
  }

  get asks(): Asks {
    return this.withPlan().asks;
  }

  token(tag: number | undefined): Token | undefined {
    return this.tokens.find((token) => token.tag === tag);
  }

  /** Those that could act from off the table, as by coming on, have no order yet, and are left room by the plan. */
  waiting(): Token[] {
    const isWaiting = ({ tag, onTable }: Token): boolean =>
      !onTable && this.asks.actors.has(Number(tag)) && !this.orderOf(Number(tag));
    const { outfit, desk, view } = this;
    const absent = this.sheet.isOpen ? this.tokens.filter(isWaiting) : [];
    if (absent.length === 0 || desk.plan.length === 0) return absent;
    const written = this.withPlan();
    written.able ??= new Asks(outfit, view, desk.after(desk.plan).decision?.offers ?? []).actors;
    return absent.filter(({ tag }) => written.able?.has(Number(tag)));
  }

  isPlanned(verb: string): boolean {
    return PLANNED.includes(verb) && !this.now.decision?.reaction;
  }

  /** It waits for its piece to have moved. */
  isLate({ verb }: { readonly verb: string }): boolean {
    return this.outfit.drill.late.includes(verb);
  }

  /** The order that takes it somewhere. */
  orderOf(tag: number | undefined): Order | undefined {
    const places = ({ verb, args }: Order): boolean => PLANNED.includes(verb) && (args.with ?? args.from) === tag;
    return this.desk.plan.findLast(places);
  }

  /** What a piece was to do once it had moved, such as launching, goes with its move. */
  planWithout(tags: readonly number[]): Order[] {
    const dropped = tags.map((tag) => this.orderOf(tag));
    const follows = (order: Order): boolean => this.isLate(order) && tags.includes(Number(order.args.from));
    return this.desk.plan.filter((order) => !dropped.includes(order) && !follows(order));
  }

  /** By the plan, or by the action that waits for its Confirm. */
  postureOf(tag: number | undefined): Posture | undefined {
    const token = this.token(tag);
    if (!token) return undefined;
    const trace =
      this.sheet.traces.findLast(({ piece, ghosts }) => piece === tag && ghosts?.length) ?? this.begunTrace(tag);
    const [first] = trace?.ghosts ?? [];
    if (!trace?.ghosts || !first) {
      const { at, heading } = token;
      return token.onTable ? { token, at, heading, bases: basesOf(token), isPlanned: false } : undefined;
    }
    // A formation's other ships are in its leader's trace.
    const bases = token.bases ? trace.ghosts : [first];
    return { token, bases, at: centreOf(bases.map(({ at }) => at)), heading: first.heading, isPlanned: true };
  }

  /** To put a piece somewhere after these orders: by default, the rest of the plan. */
  errandOf(tag: number, after?: readonly Order[]): Errand | undefined {
    const order = this.orderOf(tag);
    if (order) {
      const { to, how, ...given } = order.args;
      return this.errand(order.verb, given, after ?? this.planWithout([tag]));
    }
    const offer = this.asks.placingFor(tag);
    // A carrier's errand is for its next fighter.
    return (
      offer && this.errandFor(offer, { from: tag }, after ?? (this.isLate(offer) ? undefined : this.planWithout([tag])))
    );
  }

  errandFor(offer: Offer, wanted: Args, after: readonly Order[] = this.desk.plan): Errand | undefined {
    const given = this.asks.isPlacing(offer) ? argsBeforePlace(offer, wanted) : undefined;
    return given && this.errand(offer.verb, given, after);
  }

  /** Its name, its square and how it fares. */
  lineOf(tag: number): string {
    const line = this.lines.get(tag) ?? this.now.narrator.card?.(tag)[0] ?? '';
    this.lines.set(tag, line);
    return line;
  }

  /** In the referee's words. */
  captionOf(refusal: Refusal): Caption {
    return { text: `${this.now.narrator.refusal(refusal)} (${refusal.rule})`, isRefusal: true };
  }

  private errand(verb: string, given: Args, after: readonly Order[]): Errand | undefined {
    const { outfit } = this;
    const { view, isOpen } = this.sheets.of(after);
    if (!isOpen) return undefined;
    const known = this.errands.get(view) ?? new Map<string, Errand>();
    this.errands.set(view, known);
    const key = JSON.stringify([verb, given]);
    const leeway = outfit.planner.leeway(view, verb, given);
    if (leeway && !known.has(key)) known.set(key, new Errand(outfit, view, verb, given, leeway));
    return known.get(key);
  }

  /** What a piece can do only once it has moved is offered as the plan would leave the table. */
  private withPlan(): Written {
    const { outfit, desk, view, now } = this;
    const { plan } = desk;
    if (this.written?.plan === plan) return this.written;
    const offers = now.decision?.offers ?? [];
    const later = plan.length > 0 && outfit.drill.late.length > 0 ? (desk.after(plan).decision?.offers ?? []) : offers;
    const merged = [...offers.filter((offer) => !this.isLate(offer)), ...later.filter((offer) => this.isLate(offer))];
    this.written = { plan, sheet: this.sheets.of(plan), asks: new Asks(outfit, view, merged) };
    return this.written;
  }

  private begunTrace(tag: number | undefined): Trace | undefined {
    const begun: Action | undefined = this.desk.begun;
    const offer = begun?.args.to === undefined ? undefined : this.asks.offerOf(begun.verb);
    const errand = begun && offer && this.errandFor(offer, begun.args);
    return errand && errand.token?.tag === tag ? this.outfit.planner.sketch(errand.view, begun) : undefined;
  }
}
