// The people of one game. They tap at random, write plans, plan ahead and use the live board, and remember what they were told.
import { setTimeout as sleep } from 'node:timers/promises';
import { moduleOf } from '../../../src/games/index.ts';
import { controlsIn } from '../../../src/local/stand-in/layout.ts';
import { linkIn } from '../board.ts';
import { BoardSeat } from './board-seat.ts';

/** In milliseconds: between two visits at which nobody had anything to do. */
const BREATH = 50;
/** Of one visit. */
const MOST_TAPS = 12;
const MOST_BOARD_REQUESTS = 4;
/** A game outside a season is conceded after so many changes, if it has not ended. */
const LONGEST_GAME = 400;

const CHOICE = /^(do|pick|go|keep|keep-pick|confirm|confirm-rest|meant)\|/;
const WITH_SERIAL = /^(do|pick|go|keep|keep-pick|confirm|confirm-rest|pieces|column|back|finish|undo|ahead-back)\|/;
const REFUSAL = /earlier question|⚠️|went wrong|That went through|Too much at once/;

/** A message is edited in place, so what it shows is read at once. */
function screenOf(message) {
  const controls = controlsIn(message);
  const address = (pattern) => controls.find(({ custom_id }) => pattern.test(custom_id))?.custom_id.split('|') ?? [];
  const serial = address(WITH_SERIAL)[2];
  return {
    message,
    controls,
    serial: serial && Number(serial),
    digest: address(/^confirm(-rest)?\|/)[3],
    isPlanner: /Plan your turn|\*\*Your plan\*\*/.test(message.content) || address(/^ahead-back\|/).length > 0,
  };
}

/** Sends it again while the bot says that it has failed, as a person would. */
export async function insist(visitor, ...command) {
  for (;;) {
    const { message } = await visitor.command(...command);
    if (!message.content.includes('went wrong')) return message;
    await sleep(BREATH);
  }
}

export class Table {
  /** The requests that were shown to have been played, and that nobody has yet looked for in the log. */
  acknowledged = [];
  /** The last request that was shown to have changed anything. */
  lastChange;
  /** What the last answer showed: `personId`, `serial`, and the `digest` of a plan, which may be confirmed ahead. */
  shown;
  changes = 0;
  plans = { written: 0, confirmed: 0, 'confirmed ahead': 0 };
  firstToConcede;
  isOver = false;

  constructor(hall, { channel, visitors, game, length }) {
    Object.assign(this, { hall, channel, visitors, game, length });
    this.random = hall.random;
    hall.tables.push(this);
  }

  async play() {
    for (let visit = 0; !this.isOver; visit++) {
      const { changes } = this;
      await this.#visit(this.visitors[visit % this.visitors.length]);
      if (this.changes === changes) await sleep(BREATH);
    }
  }

  async #visit(visitor) {
    const { message } = await visitor.command(this.channel, 'game play');
    const screen = this.#see(visitor, message);
    this.isOver = message.content.includes('This game is over');
    if (this.isOver) return;
    if (this.hall.isClosing || this.changes >= this.length) await this.#concede(visitor);
    else if (linkIn(message) && this.random.roll(screen.serial === undefined ? 12 : 3) === 1)
      await this.#playOnBoard(visitor, linkIn(message));
    else await this.#tapOn(visitor, screen);
  }

  #see({ user }, message) {
    const screen = screenOf(message);
    this.shown = { personId: user.id, serial: screen.serial, digest: screen.digest };
    return screen;
  }

  #noteChange(id, isLogged) {
    this.lastChange = id;
    this.changes += 1;
    if (isLogged) this.acknowledged.push(id);
  }

  /** Leans to the first, as the likeliest comes first. */
  #pick(items) {
    return items[this.random.roll(2) === 1 ? 0 : this.random.roll(Math.max(1, items.length)) - 1];
  }

  #choose({ controls }) {
    const last = controls.find(({ custom_id }) => /^(go|confirm)\|/.test(custom_id));
    if (last && this.random.roll(3) > 1) return last;
    const choices = controls.filter(({ custom_id, label }) => CHOICE.test(custom_id) || label === 'Plan my turn');
    // A plan that cannot be played may leave nothing else.
    return this.#pick(choices) ?? controls.find(({ label }) => label === 'Clear');
  }

  async #tapOn(visitor, first) {
    let screen = first;
    // Not every screen of the planner says that it is one.
    let isAhead = false;
    for (let taps = 0; taps < MOST_TAPS; taps++) {
      const control = this.#choose(screen);
      if (!control) return;
      isAhead ||= screen.isPlanner;
      const values = control.options && [this.#pick(control.options).value];
      const { id, message } = await visitor.press(screen.message, control.custom_id, values);
      const before = screen;
      screen = this.#see(visitor, message);
      // Not every screen shows the plan either.
      screen.digest ??= before.digest;
      if (message === before.message && !REFUSAL.test(message.content))
        this.#noteTap(id, control.custom_id.split('|')[0], { before, after: screen, isAhead });
    }
  }

  #noteTap(id, route, { before, after, isAhead }) {
    if (['ahead', 'meant', 'clear'].includes(route)) return;
    const hasMovedOn = after.serial !== before.serial;
    const isConfirmation = route.startsWith('confirm');
    const isWritten = !isConfirmation && after.digest !== undefined && after.digest !== before.digest;
    if (isWritten || isConfirmation || (isAhead && hasMovedOn)) this.#noteChange(id, false);
    else if (hasMovedOn && !route.startsWith('keep')) this.#noteChange(id, true);
    if (isWritten) this.plans.written += 1;
    if (isConfirmation) this.plans.confirmed += 1;
    if (route === 'confirm' && after.message.content.includes('will be played when your turn comes') && isAhead) {
      this.plans['confirmed ahead'] += 1;
      Object.assign(this.shown, { serial: before.serial + 1, digest: before.digest, isConfirmed: true });
    }
  }

  async #playOnBoard({ user }, url) {
    const { rules, computerPlayer } = moduleOf(this.game);
    const board = new BoardSeat(this.hall, url);
    await board.open();
    for (let asked = 0; asked < MOST_BOARD_REQUESTS && board.now?.own?.isAsked; asked++) {
      const { view, viewer } = board.now;
      const decision = rules.decisions(rules.imagine?.(view) ?? view).find(({ seat }) => seat === viewer);
      const action = computerPlayer.choose(view, decision, 'easy', this.random);
      const isPlan = this.random.roll(4) === 1;
      const { kind, id } = await board.ask(isPlan ? { kind: 'plan', orders: [action] } : { kind: 'act', action });
      this.shown = { personId: user.id, serial: board.now.own?.serial };
      if (kind === 'done') this.#noteChange(id, !isPlan);
    }
    board.close();
  }

  async #concede(visitor) {
    const question = (await visitor.command(this.channel, 'game concede')).message;
    const confirm = controlsIn(question).find(({ custom_id }) => custom_id.startsWith('concede|'));
    if (!confirm) return;
    const { id, message } = await visitor.press(question, confirm.custom_id);
    this.shown = undefined;
    if (message.content !== 'You have conceded.') return;
    this.#noteChange(id, true);
    this.firstToConcede ??= visitor.user.id;
  }
}

/** One game after another, every other one from a quick start. */
export async function keepTable(hall, { id: game, seats }, shard) {
  const visitors = hall.addVisitors(2);
  const [first, second] = visitors;
  for (let count = 0; !hall.isClosing; count++) {
    const channel = hall.addChannel(game, shard);
    await insist(first, channel, 'game new', { game });
    await insist(second, channel, 'game join');
    if (seats.max > 2) await insist(first, channel, 'game computer', { level: 'easy' });
    await insist(first, channel, 'game start', { quick: count % 2 === 0 });
    await new Table(hall, { channel, visitors, game, length: LONGEST_GAME }).play();
  }
}
