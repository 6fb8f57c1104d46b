// The map under a player's hand. The origin that is chosen is the begun action's, so the panel and the map agree.
import { type Action, action, type Decision } from '../../../engine/decision.ts';
import type { Scene } from '../../../engine/narrator.ts';
import { stepOf } from '../../../engine/steps.ts';
import type { Animation, Board, Camera, Caption, Desk, Drag, Pointer, Thing, Tool } from '../../../picture/board.ts';
import type { Context } from '../../../picture/canvas.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { WHITE } from '../../../picture/palette.ts';
import { boundsOf, distance, grown, type Point, type Rect } from '../../../picture/plane.ts';
import { chanceText } from '../../../text/language.ts';
import type { Atlas } from '../atlas.ts';
import { trace } from '../orders/trace.ts';
import { SEA } from '../picture/terrain.ts';
import type { Territory } from '../rules/board.ts';
import type { Crossing, Event } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { aimed, chanceOf, legal, misaimed, verbsFor } from './aiming.ts';
import { drawAim, drawOdds } from './arrow.ts';
import { brighten, drawLand, type Lighting } from './land.ts';
import { motionOf } from './motion.ts';
import { Reserve } from './reserve.ts';
import { type Site, Sites } from './sites.ts';
import { words } from './words.ts';

const PLACES = ['from', 'to', 'territory'];
/** In pixels: farther from the regiments than this, a finger pans, or a close look would leave nowhere to pan by. */
const GRIP = 70;
const ILLEGAL = '#9aa1a6';

interface Aim {
  readonly from: Territory;
  /** The pointer, while it is over no legal target. */
  readonly tip: Point;
  readonly to?: Territory;
  readonly action?: Action;
  readonly odds?: string;
}

export class MapBoard implements Board<View, Event> {
  private readonly sites: Sites;
  private readonly reserve: Reserve;
  private dragged: Aim | undefined;
  private isTouch = false;
  private hovered: Site | undefined;
  private shown: { readonly key: readonly unknown[]; readonly aim: Aim | undefined } | undefined;

  constructor(
    private readonly desk: Desk<View, Event>,
    atlas: Atlas,
  ) {
    this.sites = new Sites(atlas);
    this.reserve = new Reserve(desk);
  }

  extent(): Rect {
    return this.sites.extent;
  }

  surround(): string {
    return SEA;
  }

  stillKey(): readonly unknown[] {
    return [this.desk.scene, this.desk.plan, this.desk.begun, this.dragged?.from];
  }

  drawStill(context: Context, camera: Camera): void {
    drawLand(context, camera, this.sites, this.scene(), this.lighting(), this.desk.isDark);
  }

  drawMoving(context: Context, camera: Camera): void {
    const { view } = this.desk.now;
    const aim = this.dragged ?? this.standingAim();
    const target = this.dragged?.action && this.dragged.to;
    const site = target === undefined ? !this.dragged && this.hovered : this.sites.of(target);
    if (site) brighten(context, camera, this.sites, site, this.scene());
    if (!aim || !view.turn) return;
    const from = camera.at(this.sites.of(aim.from).anchor);
    const tip = camera.at(aim.tip);
    const isIllegal = aim.to !== undefined && !aim.action;
    const colour = isIllegal ? ILLEGAL : aim.action?.verb === 'attack' ? emblemOf(view.turn.seat).colour : WHITE;
    drawAim(context, from, tip, colour);
    if (aim.odds) drawOdds(context, camera, [from, tip], aim.odds, this.isTouch && aim === this.dragged);
  }

  refresh(): void {
    this.reserve.reset();
    const { decision, view } = this.desk.now;
    const { battle } = view.turn ?? {};
    const isFighting = decision && battle;
    if (isFighting) this.desk.show(grown(boundsOf([battle.from, battle.to].map((id) => this.sites.of(id).anchor)), 20));
  }

  hint(): string | undefined {
    const { begun, now, plan, scene } = this.desk;
    const say = words.in(scene.language);
    const { origin, lit } = this.lighting() ?? {};
    if (!lit || this.dragged || this.standingAim()) return undefined;
    if (origin !== undefined) return say(lit.has(origin) ? 'hint.inside' : 'hint.target');
    if (this.reserve.verb) return plan.length > 0 ? say('left', { count: this.reserve.left }) : say('hint.reserve');
    if (now.view.phase.name === 'combat') return say('hint.combat');
    return begun ? undefined : say('hint.choose');
  }

  tap(pointer: Pointer): void {
    const { desk } = this;
    const { decision, view } = desk.now;
    const site = this.sites.under(pointer);
    const placing = this.reserve.verb;
    if (!site) desk.begin(undefined);
    else if (decision && placing) this.reserve.tap(decision, placing, site.id, pointer.isAdding);
    else if (decision && view.phase.name === 'combat') this.tapInCombat(decision, site.id);
    else if (!decision || !this.answer(decision, site.id)) desk.say({ text: this.describe(site.id) });
  }

  grab(pointer: Pointer): Drag | undefined {
    const { desk } = this;
    const { decision } = desk.now;
    const site = this.sites.under(pointer);
    if (!decision || !site || !this.origins().includes(site.id)) return undefined;
    if (pointer.isTouch && distance(site.anchor, pointer.at) * pointer.scale > GRIP) return undefined;
    const from = site.id;
    this.isTouch = pointer.isTouch;
    this.dragged = { from, tip: pointer.at };
    const move = (moved: Pointer): void => {
      const to = this.sites.under(moved)?.id;
      const { dragged } = this;
      if (to === undefined || to === from) {
        this.dragged = { from, tip: moved.at };
        desk.say(undefined);
      } else if (to !== dragged?.to) {
        this.dragged = this.aimAt({ from, to }, moved.at);
        desk.say(this.captionOf(decision, { from, to }, this.dragged.action));
      } else if (!dragged.action) this.dragged = { ...dragged, tip: moved.at };
    };
    return {
      move,
      drop: (dropped) => {
        move(dropped);
        const { action: meant, to } = this.dragged ?? {};
        this.dragged = undefined;
        if (meant) this.open(decision, meant);
        else if (to === undefined && this.sites.under(dropped) === site) this.choose(decision, from);
      },
      cancel: () => {
        this.dragged = undefined;
      },
    };
  }

  hover(pointer: Pointer | undefined): boolean {
    const site = pointer && this.sites.under(pointer);
    this.hovered = site;
    return site !== undefined && (this.lighting()?.lit.has(site.id) === true || site.id === this.origin());
  }

  tools(): readonly Tool[] {
    const { desk } = this;
    if (this.reserve.verb) return this.reserve.tools();
    const { verb, args } = desk.begun ?? {};
    const route = { from: String(args?.from), to: String(args?.to) };
    const other = verb === 'attack' || verb === 'move' ? verbsFor(desk.begun).slice(1) : [];
    const instead = aimed(desk.now.decision, other, route);
    if (!instead) return [];
    const label = words.in(desk.scene.language)('instead', { verb: desk.now.narrator.verb(instead.verb) });
    return [{ id: 'instead', label, press: () => desk.begin(instead) }];
  }

  things(): readonly Thing[] {
    const things = this.sites.all.map(({ id, anchor }) => ({ id, at: anchor, label: this.describe(id) }));
    return things.sort((a, b) => a.label.localeCompare(b.label, this.desk.scene.language));
  }

  animate(_before: View, events: readonly Event[]): Animation | undefined {
    return motionOf(this.sites, events);
  }

  /** A plan is shown in the place of the last turn's news. */
  private scene(): Scene<View, Event> {
    const { scene, plan, now } = this.desk;
    if (plan.length === 0) return scene;
    const routes = plan
      .filter(({ args }) => [args.from, args.to].every((id) => String(id) in now.view.regiments))
      .map((order) => trace(now.view, order));
    return { ...scene, lens: { planned: [...this.reserve.traces(), ...routes] } };
  }

  private describe(territory: Territory): string {
    const { label, hint } = this.desk.now.narrator.choice({ verb: 'look', field: 'territory', given: {} }, territory);
    return `${label} · ${hint}`;
  }

  private origins(): Territory[] {
    return verbsFor(undefined).flatMap((verb) => legal(this.desk.now.decision, verb, 'from'));
  }

  private origin(): Territory | undefined {
    const { verb, args } = this.desk.begun ?? {};
    const from = verb === 'attack' || verb === 'move' ? args?.from : undefined;
    return this.dragged?.from ?? (from === undefined ? undefined : String(from));
  }

  /** The offer whose next choice is a territory, if the panel is on one. */
  private question(decision: Decision): { verb: string; field: string; given: Action['args'] } | undefined {
    const { begun } = this.desk;
    const offer = decision.offers.find(({ verb }) => verb === begun?.verb) ?? decision.offers[0];
    const field = offer?.fields.find(({ name }) => PLACES.includes(name))?.name;
    if (!offer || !field) return undefined;
    const given = Object.fromEntries(
      Object.entries(begun?.args ?? {}).filter(([name]) => name !== field && name !== 'count'),
    );
    return { verb: offer.verb, field, given };
  }

  private lighting(): Lighting | undefined {
    const { decision, view } = this.desk.now;
    if (!decision) return undefined;
    const origin = this.origin();
    const targets = (from: Territory): Territory[] =>
      verbsFor(undefined).flatMap((verb) => legal(decision, verb, 'to', { from }));
    const { territory, to } = (!this.dragged && this.desk.begun?.args) || {};
    const chosen = (territory ?? to)?.toString();
    if (origin !== undefined) return { origin, chosen, lit: new Set(targets(origin)) };
    const question = this.question(decision);
    const choices = question ? legal(decision, question.verb, question.field, question.given) : [];
    const lit = view.phase.name === 'combat' ? this.origins() : choices;
    return lit.length > 0 ? { lit: new Set(lit), chosen } : undefined;
  }

  private aimAt(route: Crossing, pointer?: Point, meant?: Action): Aim {
    const { now, begun, scene } = this.desk;
    const found = meant ?? aimed(now.decision, verbsFor(begun), route);
    const chance = found?.verb === 'attack' ? chanceOf(now.view, route) : undefined;
    const odds = chance === undefined ? undefined : chanceText(scene.language, chance);
    return { ...route, action: found, odds, tip: (!found && pointer) || this.sites.of(route.to).anchor };
  }

  /** The line that is begun, or else the battle in progress. */
  private standingAim(): Aim | undefined {
    const { begun, now } = this.desk;
    if (this.shown?.key[0] !== now || this.shown.key[1] !== begun) {
      const { phase, turn } = now.view;
      const isOwnLine = this.origin() !== undefined;
      const { from, to } = (isOwnLine ? begun?.args : phase.name === 'advance' ? phase : turn?.battle) ?? {};
      const isLine = [from, to].every((id) => String(id) in now.view.regiments);
      const meant = isOwnLine ? begun : action('attack');
      const aim = isLine ? this.aimAt({ from: String(from), to: String(to) }, undefined, meant) : undefined;
      this.shown = { key: [now, begun], aim };
    }
    return this.shown.aim;
  }

  private captionOf(decision: Decision, route: Crossing, meant: Action | undefined): Caption | undefined {
    const { now, begun } = this.desk;
    if (meant) return { text: `**${now.narrator.verb(meant.verb)}** › ${this.describe(route.to)}` };
    const refusal = now.check(misaimed(now.view, decision, verbsFor(begun), route));
    return refusal && { text: now.narrator.refusal(refusal), isRefusal: true };
  }

  /** Entering empty land asks nothing more, and rolls nothing. */
  private open(decision: Decision, meant: Action): void {
    const offer = decision.offers.find(({ verb }) => verb === meant.verb);
    const isWhole = meant.verb === 'attack' && offer && !stepOf(offer, meant.args)?.question;
    this.desk.say(undefined);
    if (isWhole && this.desk.plan.length === 0) this.desk.play(meant);
    else this.desk.begin(meant);
  }

  /** Whether anything can leave from there. */
  private choose(decision: Decision, from: Territory): boolean {
    const verb = verbsFor(this.desk.begun).find((each) => legal(decision, each, 'from').includes(from));
    if (verb) this.desk.begin(action(verb, { from }));
    return verb !== undefined;
  }

  private tapInCombat(decision: Decision, to: Territory): void {
    const { desk } = this;
    const from = this.origin();
    const meant = from === undefined ? undefined : aimed(decision, verbsFor(desk.begun), { from, to });
    if (meant) this.open(decision, meant);
    else if (from === to) desk.begin(undefined);
    else if (this.choose(decision, to)) return;
    else if (from !== undefined) desk.say(this.captionOf(decision, { from, to }, undefined));
    else {
      const isOwn = (desk.now.view.regiments[to]?.[decision.seat] ?? 0) > 0;
      const why = isOwn ? this.captionOf(decision, { from: to, to }, undefined) : undefined;
      desk.say({ ...why, text: [this.describe(to), why?.text].filter(Boolean).join('\n') });
    }
  }

  /** Whether a territory was asked for. One regiment is placed at once, and all else waits for the panel. */
  private answer(decision: Decision, territory: Territory): boolean {
    const { desk } = this;
    const question = this.question(decision);
    if (!question) return false;
    const { verb, field, given } = question;
    const meant = action(verb, { ...given, [field]: territory });
    const whole = verb === 'place' || verb === 'convert' ? action(verb, { ...meant.args, count: 1 }) : meant;
    const isLegal = legal(decision, verb, field, given).includes(territory);
    const refusal = isLegal ? undefined : desk.now.check(whole);
    if (refusal) desk.say({ text: desk.now.narrator.refusal(refusal), isRefusal: true });
    else if (verb === 'place') desk.play(whole);
    else desk.begin(meant);
    return true;
  }
}
