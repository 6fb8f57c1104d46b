// A table game's board with no page: a desk that plays on a state of its own, and a finger.
import '../../src/picture/native.ts';
import { expect } from 'vitest';
import { newCanvas } from '../../src/picture/canvas.ts';
import { seededDice } from './chance.ts';

const VOICE = { language: 'en', player: (seat) => `P${seat}`, emblem: () => '', literal: String };
const NO_ORDERS = [];

export class TableDesk {
  plan = NO_ORDERS;
  waiting = [];
  dice = seededDice(1);

  constructor(kit, state, seat = kit.rules.decisions(state)[0].seat) {
    Object.assign(this, { kit, seat });
    this.present(state, []);
    this.board = kit.openBoard(this);
    this.look(this.board.extent());
  }

  standpoint(state) {
    const { rules, narrator } = this.kit;
    const view = rules.view(state, this.seat);
    return {
      view,
      decision: rules.decisions(state).find(({ seat }) => seat === this.seat),
      narrator: narrator(view, VOICE),
      check: (action) => rules.apply(state, this.seat, action, seededDice(1)).error,
    };
  }

  present(state, events) {
    this.state = state;
    this.now = this.standpoint(state);
    this.scene = { view: this.now.view, events, names: ['Alice', 'Bruno'], language: 'en' };
    this.begun = undefined;
    this.plan = NO_ORDERS;
    this.board?.refresh();
  }

  /** The orders go through the game's clerk, as on the server. */
  carryOut(orders) {
    let { state } = this;
    const events = [];
    for (let left = orders; left.length > 0; ) {
      const { view, decision } = this.standpoint(state);
      const { action, at } = this.kit.clerk.carryOut(view, decision, left);
      const { value, error } = this.kit.rules.apply(state, this.seat, action, this.dice);
      expect(error).toBeUndefined();
      state = value.state;
      events.push(...value.events.map(({ event }) => event));
      left = left.filter((_, index) => index !== at);
    }
    return [state, events];
  }

  after(orders) {
    const there = this.standpoint(this.carryOut(orders)[0]);
    return there.decision?.kind === this.now.decision.kind ? there : this.after(orders.slice(0, -1));
  }

  confirm = () => this.present(...this.carryOut(this.plan));
  begin = (action) => Object.assign(this, { begun: action });
  write = (orders) => Object.assign(this, { plan: orders });
  say = (caption) => Object.assign(this, { caption });
  redraw = () => Object.assign(this, { isDue: true });
  later = (work) => this.waiting.push(work);
  show = (area) => Object.assign(this, { shown: area });

  play(action) {
    const { value } = this.kit.rules.apply(this.state, this.seat, action, this.dice);
    this.present(
      value.state,
      value.events.map(({ event }) => event),
    );
  }

  get said() {
    return this.caption?.text.replaceAll('\u00a0', ' ');
  }

  /** At a phone's width. */
  look([left, top, right, bottom], width = 390) {
    const scale = width / (right - left);
    const at = ([x, y]) => [(x - left) * scale, (y - top) * scale];
    this.camera = { window: [left, top, right, bottom], frame: [0, 0, ...at([right, bottom])], scale, at };
    return this;
  }

  /** Draws until no work is left, and returns the two layers as one. */
  draw(density = 1, drawMoving = (context) => this.board.drawMoving(context, this.camera)) {
    const [still, moving] = [0, 1].map(() => newCanvas(...this.camera.frame.slice(2).map((size) => size * density)));
    for (const canvas of [still, moving]) canvas.getContext('2d').scale(density, density);
    this.board.drawStill(still.getContext('2d'), this.camera);
    const context = moving.getContext('2d');
    do {
      this.isDue = false;
      context.clearRect(...this.camera.frame);
      drawMoving(context);
      while (this.waiting.length > 0) this.waiting.shift()();
    } while (this.isDue);
    still.getContext('2d').drawImage(moving, ...this.camera.frame);
    return still;
  }

  finger(at, more) {
    const { scale } = this.camera;
    return { at, scale, reach: 18 / scale, isTouch: true, isAdding: false, ...more };
  }

  tap(at, more) {
    this.caption = undefined;
    this.board.tap(this.finger(at, more));
    return this;
  }

  /** It is not let go. */
  hold(from, ...way) {
    this.caption = undefined;
    const drag = this.board.grab(this.finger(from));
    for (const at of way) drag.move(this.finger(at));
    return drag;
  }

  drag(from, ...way) {
    this.hold(from, ...way).drop(this.finger(way.at(-1)));
    return this;
  }

  press(id) {
    this.board
      .tools()
      .find((tool) => tool.id === id)
      .press();
    return this;
  }

  thing(id) {
    return this.board.things().find((thing) => thing.id === id);
  }
}
