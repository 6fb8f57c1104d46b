// The map under a player's hand. The origin that is chosen is the begun action's, so the panel and the map agree.

import { type Action, action, type Decision, type Seat } from '../../../engine/decision.ts';
import type { Scene } from '../../../engine/narrator.ts';
import { stepOf } from '../../../engine/steps.ts';
import type { Animation, Board, Camera, Caption, Desk, Drag, Pointer, Thing, Tool } from '../../../picture/board.ts';
import type { Context } from '../../../picture/canvas.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { WHITE } from '../../../picture/palette.ts';
import { boundsOf, distance, grown, type Line, type Point, type Rect } from '../../../picture/plane.ts';
import { chanceText } from '../../../text/language.ts';
import type { Atlas } from '../atlas.ts';
import { legalTerritories } from '../orders/offered.ts';
import { trace } from '../orders/trace.ts';
import { SEA } from '../picture/terrain.ts';
import type { Territory } from '../rules/board.ts';
import type { Crossing, Event } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { aimed, chanceOf, misaimed, verbsFor } from './aiming.ts';
import { drawAim, drawOdds } from './arrow.ts';
import { drawGarrison } from './garrisons.ts';
import { brighten, drawLand, garrisonsIn } from './land.ts';
import { askedIn, type Lighting, lightingOf, originOf, originsIn } from './lighting.ts';
import { motionOf } from './motion.ts';
import { Reserve } from './reserve.ts';
import { Sites } from './sites.ts';
import { words } from './words.ts';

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

function colourOf(aim: Aim | undefined, seat: Seat): string {
  if (aim?.action?.verb === 'attack') return emblemOf(seat).colour;
  return aim?.to !== undefined && !aim.action ? ILLEGAL : WHITE;
}

export class MapBoard implements Board<View, Event> {
  private readonly sites: Sites;
  private readonly reserve: Reserve;
  private dragged: Aim | undefined;
  private isTouch = false;
  private hovered: Territory | undefined;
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

  /** Regiments are drawn again over whatever this would cover them with. */
  drawMoving(context: Context, camera: Camera): void {
    const { turn } = this.desk.now.view;
    const aim = this.dragged ?? this.standingAim();
    const target = aim?.action && aim.to;
    const bright = this.dragged ? target : this.hovered;
    const ends = [aim?.from, target, bright].filter((id) => id !== undefined).map((id) => this.sites.of(id));
    const garrisons = garrisonsIn(camera, this.sites, ends, this.scene());
    const boundsAt = (id?: Territory): Rect | undefined => garrisons.find(({ site }) => site.id === id)?.bounds;
    const line: Line | undefined = aim && [camera.at(this.sites.of(aim.from).anchor), camera.at(aim.tip)];
    if (bright !== undefined) brighten(context, camera, this.sites.of(bright));
    if (line && turn) drawAim(context, line, colourOf(aim, turn.seat), [boundsAt(aim?.from), boundsAt(target)]);
    for (const garrison of garrisons) drawGarrison(context, garrison);
    if (line && aim?.odds) drawOdds(context, camera, line, aim.odds, this.isTouch && aim === this.dragged);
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
    if (!decision || !site || !originsIn(decision).includes(site.id)) return undefined;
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
    this.hovered = site?.id;
    return site !== undefined && (this.lighting()?.lit.has(site.id) === true || site.id === this.origin());
  }

  tools(): readonly Tool[] {
    const { desk } = this;
    if (this.reserve.verb) return this.reserve.tools();
    const { args } = desk.begun ?? {};
    const route = { from: String(args?.from), to: String(args?.to) };
    const other = originOf(desk.begun) === undefined ? [] : verbsFor(desk.begun).slice(1);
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
    const placed = this.reserve.traces();
    if (plan.length === 0 && placed.length === 0) return scene;
    const routes = plan
      .filter(({ args }) => [args.from, args.to].every((id) => String(id) in now.view.regiments))
      .map((order) => trace(now.view, order));
    return { ...scene, lens: { planned: [...placed, ...routes] } };
  }

  private describe(territory: Territory): string {
    const { label, hint } = this.desk.now.narrator.choice({ verb: 'look', field: 'territory', given: {} }, territory);
    return `${label} · ${hint}`;
  }

  private origin(): Territory | undefined {
    return this.dragged?.from ?? originOf(this.desk.begun);
  }

  private lighting(): Lighting | undefined {
    const { now, begun } = this.desk;
    return (
      now.decision && lightingOf(now.decision, this.dragged ? action('attack', { from: this.dragged.from }) : begun)
    );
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
      const fought = phase.name === 'advance' ? phase : turn?.battle;
      const { from, to } = (isOwnLine ? begun?.args : fought) ?? {};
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
    const verb = verbsFor(this.desk.begun).find((each) => legalTerritories(decision, each, 'from').includes(from));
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

  /** Whether a territory was asked for. The panel then confirms it, or asks the rest. */
  private answer(decision: Decision, territory: Territory): boolean {
    const { desk } = this;
    const asked = askedIn(decision, desk.begun);
    if (!asked) return false;
    const { verb, field, given } = asked;
    const args = { ...given, [field]: territory };
    const isLegal = legalTerritories(decision, verb, field, given).includes(territory);
    const whole = verb === 'convert' ? { ...args, count: 1 } : args;
    const refusal = isLegal ? undefined : desk.now.check(action(verb, whole));
    if (refusal) desk.say({ text: desk.now.narrator.refusal(refusal), isRefusal: true });
    else desk.begin(action(verb, args));
    return true;
  }
}
