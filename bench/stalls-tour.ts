// A game is played for some rounds, and at each new question a player tries all that they could do about it.
import { ComponentType } from 'discord-api-types/v10';
import { COMMAND_SETS } from '../commands/index.ts';
import { Presenter } from '../src/discord/presenter.ts';
import { spelt } from '../src/discord/screens/plan.ts';
import { type Action, type Decision, listChoices } from '../src/engine/decision.ts';
import { moduleOf } from '../src/games/index.ts';
import { passDeadlines } from '../src/host/clocks/attendance.ts';
import { piecesOf, placingOffer } from '../src/host/match/placing.ts';
import type { Outcome } from '../src/local/stand-in/interactions.ts';
import { type Control, controlsIn } from '../src/local/stand-in/layout.ts';
import type { Visitor } from '../src/local/stand-in/visitor.ts';
import type { Match } from '../src/store/records.ts';
import type { Kind, Meter } from './stalls-meter.ts';
import { optionsOf, type Stage } from './thumb.ts';

/** The routes whose work depends on the question. Any other is pressed once in a game. */
const PLAYING = /^(do|go|pick|column|keep|keep-pick|confirm|finish)$/;
/** Its work is a worker's, and it would take most of the run. */
const SKIPPED = 'advise';
const MOST_DEPTH = 4;

function roundOf({ game, state }: Match): number {
  return moduleOf(game).rules.progress(state).round;
}

/** Every piece to its first proposal, or else the safe default. */
function ordersFor(decision: Decision): Action[] {
  const offer = placingOffer(decision);
  if (!offer) return [decision.fallback];
  return piecesOf(offer).flatMap((from) => {
    const choices = offer.fields.find(({ name }) => name === 'to')?.choices({ from });
    const [to] = choices ? listChoices(choices) : [];
    return to === undefined ? [] : [{ verb: offer.verb, args: { from, to } }];
  });
}

class Tour {
  private readonly seen = new Set<string>();

  constructor(
    private readonly stage: Stage,
    private readonly meter: Meter,
  ) {}

  async play(rounds: number): Promise<void> {
    // The last round is tried afresh, as the sides have met by then.
    const keysOf = ({ kind, offers }: Decision, match: Match): string[] =>
      offers.map(({ verb }) => `${roundOf(match) === rounds} ${kind} ${verb}`);
    const isWanted = (decision: Decision, match: Match): boolean =>
      roundOf(match) > rounds || keysOf(decision, match).some((key) => !this.seen.has(key));
    for (;;) {
      const decision = await this.stage.playUntil(isWanted);
      const match = await this.stage.match();
      if (!decision || roundOf(match) > rounds) return;
      for (const key of keysOf(decision, match)) this.seen.add(key);
      await this.tryAll(match, decision);
      await this.restore(match);
    }
  }

  private async tryAll(match: Match, decision: Decision): Promise<void> {
    const { channel, host } = this.stage;
    const visitor = await this.stage.visitorOf(decision.seat);
    const scene = `round ${roundOf(match)}, ${decision.kind}`;
    const pressed = new Set<string>();
    const explore = async (kind: Kind, name: string, from: Match, send: () => Promise<Outcome>, depth = 0) => {
      const { message } = await this.measure(kind, `${scene}: ${name}`, from, send);
      const then = await this.stage.match();
      if (!message || then.logged > from.logged || depth === MOST_DEPTH) return;
      const shown = structuredClone(message);
      for (const control of controlsIn(shown)) {
        const key = this.claim(control, pressed);
        const values = optionsOf(control).map(({ value }) => value);
        const chosen = values.length > 0 ? values.slice(0, 1) : undefined;
        if (key) await explore('tap', key, then, () => visitor.press(shown, control.custom_id, chosen), depth + 1);
      }
    };
    await explore('panel', '/game play', match, () => visitor.command(channel, 'game play'));
    await this.autocomplete(scene, match, decision, visitor);
    if (!decision.reaction && !decision.among) {
      const text = spelt(new Presenter(match, 'en', decision.seat), ordersFor(decision));
      pressed.clear();
      await explore('typed order', '/order', match, () => visitor.command(channel, 'order', { text }), MOST_DEPTH - 1);
    }
    await this.measure('deadline', scene, match, () =>
      host.change(match.id, null, (draft) => {
        for (const player of draft.match.players) player.dueAt &&= draft.now - 1;
        passDeadlines(draft);
      }),
    );
  }

  /** What a control does, unless one like it has been pressed. */
  private claim(control: Control, pressed: Set<string>): string | undefined {
    if (control.type !== ComponentType.Button && control.type !== ComponentType.StringSelect) return undefined;
    const [route = '', , extra = '', verb = '', ...args] = control.custom_id.split('|');
    const isPlaying = PLAYING.test(route);
    const key = isPlaying ? `${route} ${verb} ${args.filter(Boolean).length}` : `${route} ${extra.replace(/\d/g, '')}`;
    const done = isPlaying || extra === 'menu' ? pressed : this.seen;
    if (route === SKIPPED || done.has(key)) return undefined;
    done.add(key);
    return key;
  }

  /** Each field with nothing else typed, which leaves the most to search. */
  private async autocomplete(scene: string, match: Match, { offers }: Decision, visitor: Visitor): Promise<void> {
    for (const { verb } of offers) {
      const { options = [] } = COMMAND_SETS.all.find(({ definition }) => definition.name === verb)?.definition ?? {};
      for (const { name } of options.filter((option) => 'autocomplete' in option && option.autocomplete)) {
        await this.measure('autocomplete', `${scene}: /${verb} ${name}`, match, () =>
          visitor.autocomplete(this.stage.channel, verb, { [name]: '' }, name),
        );
      }
    }
  }

  /** With all that follows from it: the computer's moves, and the channel's messages. */
  private async measure<Result>(kind: Kind, name: string, from: Match, work: () => Promise<Result>): Promise<Result> {
    await this.restore(from);
    return this.meter.measure(kind, name, () => work().finally(this.stage.settle));
  }

  /** The log keeps what was tried, and only the table goes back. */
  private async restore(saved: Match): Promise<void> {
    const { host } = this.stage;
    const present = await host.match(saved.id);
    if (present.revision === saved.revision) return;
    const { match } = await host.change(saved.id, null, ({ match }) => {
      const { state, players, status, ending, endedAt } = structuredClone(saved);
      Object.assign(match, { state, players, status, ending, endedAt, undo: null, told: match.logged });
    });
    Object.assign(saved, { revision: match.revision, logged: match.logged });
    await this.stage.settle();
  }
}

export function tour(stage: Stage, meter: Meter, rounds: number): Promise<void> {
  return new Tour(stage, meter).play(rounds);
}
