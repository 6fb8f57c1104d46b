// What the player has in hand: a selection, a tool, something in the air. And how it becomes an order.
import { type Action, action } from '../../engine/decision.ts';
import { stepOf } from '../../engine/steps.ts';
import type { Camera, Caption, Desk } from '../../picture/board.ts';
import type { Prospect } from '../leeway.ts';
import type { Base, Point } from '../point.ts';
import type { Event, View } from '../table.ts';
import { hintOf } from '../words/intentions.ts';
import type { Pickable } from './asks.ts';
import { Carry } from './carry.ts';
import { Chores } from './chores.ts';
import type { Errand } from './errand.ts';
import type { Outfit } from './parts.ts';
import { Posing } from './posing.ts';
import { type Posture, Reading } from './reading.ts';
import { Stage } from './stage.ts';
import { type Berth, berthsOf } from './tray.ts';

const MOST_CARD_LINES = 2;

/** One end of the ruler. */
export interface Peg {
  readonly bases: readonly Base[];
  /** A tag or a point, as the narrator takes it. */
  readonly place: string | number;
}

export class Hand {
  readonly chores = new Chores();
  readonly stage = new Stage(() => this.reading);
  camera: Camera | undefined;
  tool: 'ruler' | 'lasso' | 'models' | undefined;
  selected: readonly number[] = [];
  /** The piece just put down, whose facing and manner can still be set. */
  last: number | undefined;
  /** Escape has put down even the piece that the decision is plainly about. */
  isEmpty = false;
  carry: Carry | undefined;
  posing: Posing | undefined;
  convoy: { readonly members: readonly Posture[]; readonly step: Point } | undefined;
  aim: { readonly from: number; readonly at: Point; readonly target?: number } | undefined;
  loop: readonly Point[] | undefined;
  tape: { readonly from: Peg; readonly to?: Peg } | undefined;
  /** What a finger hides, during a drag. */
  hidden: Point | undefined;
  private read: Reading | undefined;

  constructor(
    readonly outfit: Outfit,
    readonly desk: Desk<View, Event>,
  ) {}

  get reading(): Reading {
    if (this.read?.now !== this.desk.now) this.read = new Reading(this.outfit, this.desk);
    return this.read;
  }

  /** The piece that a tap would move, or act with. */
  get actor(): number | undefined {
    const { selected, desk } = this;
    if (selected.length > 0) return selected.length === 1 ? selected[0] : undefined;
    if (desk.begun) return typeof desk.begun.args.from === 'number' ? desk.begun.args.from : undefined;
    return this.isEmpty ? undefined : this.obviousActor();
  }

  /** The piece that the tools are about. */
  get subject(): number | undefined {
    return this.selected.length === 0 && !this.desk.begun ? (this.last ?? this.actor) : this.actor;
  }

  /** What a tap on open ground would place. */
  get errand(): Errand | undefined {
    const { reading, actor, carry, posing } = this;
    if (carry ?? posing) return (carry ?? posing)?.errand;
    if (this.desk.begun) return this.begunErrand(this.desk.begun);
    if (actor !== undefined) return reading.errandOf(actor);
    const offer = reading.asks.offers.find((each) => reading.asks.isPlacing(each));
    return offer?.fields[0]?.name === 'to' && !this.isEmpty ? reading.errandFor(offer, {}) : undefined;
  }

  /** What a tap on a piece or a spot would choose, the likeliest first. */
  get picks(): Pickable[] {
    const { asks } = this.reading;
    const { actor } = this;
    const { begun } = this.desk;
    return [
      ...(begun ? asks.answersTo(begun) : []),
      ...(actor === undefined ? [] : asks.targetsOf(actor)),
      ...asks.targetsOf(undefined),
    ];
  }

  get berths(): Berth[] {
    const { reading, camera } = this;
    const picked = this.picks.flatMap(({ tag }) => reading.token(tag) ?? []);
    const absent = picked.filter(({ tag, onTable }) => !onTable && !reading.orderOf(Number(tag)));
    const waiting = absent.length > 0 ? absent : reading.waiting();
    const [first] = waiting;
    const bounds = first && reading.errandOf(Number(first.tag))?.leeway.bounds;
    const reachesSouth = bounds !== undefined && bounds.bottom > reading.view.table.height * 0.75;
    const side = reachesSouth ? 'top' : 'foot';
    return camera ? berthsOf(waiting, camera, side) : [];
  }

  /** What dragging that piece would place it for. The action in hand comes first. */
  errandOf(tag: number): Errand | undefined {
    const pick = this.picks.find((each) => each.tag === tag);
    const inHand = [this.errand, pick && this.begunErrand(pick.action)];
    return inHand.find((errand) => errand?.token?.tag === tag) ?? this.reading.errandOf(tag);
  }

  /** Puts down whatever is in the air. */
  release(): void {
    this.carry?.end();
    this.carry = undefined;
    this.convoy = undefined;
    this.aim = undefined;
    this.loop = undefined;
    this.hidden = undefined;
  }

  select(tags: readonly number[]): void {
    this.release();
    this.selected = tags;
    this.last = undefined;
    this.posing = undefined;
    this.isEmpty = false;
    if (this.tool === 'models') this.tool = undefined;
  }

  lift(errand: Errand, at: Point, facing?: number): Carry {
    this.release();
    this.carry = new Carry(errand, this.chores, at, facing);
    return this.carry;
  }

  /** Whether the rules allow it there. */
  place(errand: Errand, to: string): boolean {
    const { desk, reading } = this;
    const refusal = errand.refusalAt(to);
    this.release();
    if (refusal) {
      desk.say(reading.captionOf(refusal));
      return false;
    }
    this.order(errand, to);
    this.select([]);
    this.last = errand.token && Number(errand.token.tag);
    desk.say(errand.token?.onTable ? this.prospect(errand.leeway.prospect?.(to)) : undefined);
    return true;
  }

  /** Writes it in the plan where it can wait there, and otherwise shows it for a Confirm of its own. */
  order(errand: Errand, to: string): void {
    const { desk, reading } = this;
    if (!reading.isPlanned(errand.verb)) {
      desk.begin(errand.actionTo(to));
      return;
    }
    desk.write([...reading.planWithout([Number(errand.token?.tag)]), errand.actionTo(to)]);
    if (desk.begun) desk.begin(undefined);
  }

  /** Shows its odds for a Confirm, which the same choice again stands for. */
  choose(chosen: Action): void {
    const { desk, reading } = this;
    const offer = reading.asks.offerOf(chosen.verb);
    const { begun } = desk;
    const isAgain =
      begun?.verb === chosen.verb && Object.entries(chosen.args).every(([name, value]) => begun.args[name] === value);
    const wanted = isAgain ? begun.args : chosen.args;
    const step = offer && !reading.asks.isPlacing(offer) ? stepOf(offer, wanted) : undefined;
    const whole = step && !step.question ? action(chosen.verb, step.args) : undefined;
    this.release();
    const { drill, parts } = this.outfit;
    if (whole && desk.plan.length > 0 && [...drill.late, parts.leaving].includes(whole.verb)) {
      const others = whole.verb === parts.leaving ? reading.planWithout([Number(whole.args.from)]) : desk.plan;
      desk.write([...others, whole]);
      this.select([]);
    } else if (whole && isAgain) desk.play(whole);
    else {
      desk.begin(chosen);
      desk.say(whole ? { text: [...this.oddsOf(whole), reading.say('again')].join('\n') } : undefined);
    }
  }

  oddsOf(attack: Action): string[] {
    return this.reading.now.narrator.advice(attack).slice(0, 1);
  }

  prospect(prospect: Prospect | undefined): Caption | undefined {
    return prospect && { text: hintOf(this.desk.scene.language, prospect) };
  }

  card(tag: number): Caption {
    return { text: (this.reading.now.narrator.card?.(tag) ?? []).slice(0, MOST_CARD_LINES).join('\n') };
  }

  /** What the next gesture is for, if that is settled. */
  hint(): string | undefined {
    const { say, speaker, asks } = this.reading;
    const { errand, actor, posing, tool } = this;
    if (tool === 'ruler' || tool === 'lasso') return say(`${tool}.help`);
    if (posing) return say('models.help', { number: posing.next + 1, count: posing.bases.length });
    if (this.selected.length > 1) return say('lasso.caught', { count: this.selected.length });
    if (errand && this.desk.begun?.args.to !== undefined) return say('confirm');
    if (errand) return errand.token ? say('place', { piece: speaker.piece(errand.token.tag) }) : say('place.thing');
    if (actor !== undefined)
      return asks.targetsOf(actor).length > 0 ? say('aim', { piece: speaker.piece(actor) }) : undefined;
    if (this.picks.length > 0) return say('pick');
    const [first] = [...asks.actors.keys()].filter((tag) => !this.reading.orderOf(tag));
    if (first === undefined || !this.reading.sheet.isOpen)
      return this.desk.plan.length > 0 ? say('confirm') : undefined;
    if (this.desk.begun) return undefined;
    const [offer] = asks.actors.get(first) ?? [];
    if (!offer || asks.placingFor(first)) return say('begin.moving');
    return say('begin', { verb: this.reading.now.narrator.verb(offer.verb) });
  }

  /** Takes up a unit's models where they stand, or are to stand. */
  pose(tag: number): void {
    const errand = this.errandOf(tag);
    const posture = this.reading.postureOf(tag);
    if (!errand || !posture) return;
    this.select([tag]);
    this.tool = 'models';
    this.posing = new Posing(errand, posture.bases);
  }

  /** The unit has an order for as long as the rules allow its models' posts. */
  settlePosing(posing: Posing): void {
    const { desk, reading } = this;
    const refusal = posing.judge();
    this.hidden = undefined;
    if (!refusal) this.order(posing.errand, posing.to);
    else if (desk.begun) desk.begin(undefined);
    else if (reading.orderOf(this.actor)) desk.write(reading.planWithout(this.selected));
    desk.say(refusal && reading.captionOf(refusal));
  }

  private begunErrand({ verb, args }: Action): Errand | undefined {
    const { reading } = this;
    const offer = reading.asks.offerOf(verb);
    const others = reading.isPlanned(verb) ? reading.planWithout([Number(args.with ?? args.from)]) : undefined;
    return offer && reading.errandFor(offer, args, others);
  }

  /** The next to be deployed, or the only one that a reaction is about. */
  private obviousActor(): number | undefined {
    const { asks, now } = this.reading;
    const first = asks.offers.find((offer) => asks.isPlacing(offer));
    const next = first && this.reading.waiting().find(({ tag }) => asks.placingFor(Number(tag)) === first);
    if (next) return Number(next.tag);
    const [only, another] = asks.actors.keys();
    return now.decision?.reaction && another === undefined ? only : undefined;
  }
}
