// The rules, run on what one viewer can see. Nothing here is stored, and the server judges every action again.
import { seededDice } from '../../engine/chance.ts';
import type { Action, Decision } from '../../engine/decision.ts';
import type { Refusal, Result, Viewer } from '../../engine/game.ts';
import type { Narrator } from '../../engine/narrator.ts';
import { placeMeant } from '../../engine/orders.ts';
import type { Kit } from '../../games/kit.ts';
import type { Standpoint } from '../../picture/board.ts';
import type { Voices } from './voices.ts';

export interface Reader {
  readonly kit: Kit;
  readonly viewer: Viewer;
  readonly voices: Voices;
}

export class Outlook implements Standpoint {
  readonly decision: Decision | undefined;
  readonly narrator: Narrator;
  /** For the panel, where players have their emblems. */
  readonly teller: Narrator;
  private readonly state: unknown;

  constructor(
    private readonly reader: Reader,
    readonly view: unknown,
    isAsked: boolean,
  ) {
    const { kit, viewer, voices } = reader;
    this.state = kit.rules.imagine?.(view) ?? view;
    this.decision = isAsked ? kit.rules.decisions(this.state).find(({ seat }) => seat === viewer) : undefined;
    this.narrator = kit.narrator(view, voices.bare);
    this.teller = kit.narrator(view, voices.panel);
  }

  get chapter(): string {
    return this.reader.kit.rules.progress(this.state).chapter;
  }

  check(action: Action): Refusal | undefined {
    const result = this.apply(action);
    return result.ok ? undefined : result.error;
  }

  /** What a legal action leads to; undefined where dice or a secret decide it. */
  attempt(action: Action): Result<Outlook | undefined> {
    const { kit, viewer } = this.reader;
    const result = this.apply(action);
    if (!result.ok) return result;
    const next = result.value && new Outlook(this.reader, kit.rules.view(result.value.state, viewer), true);
    return { ok: true, value: next };
  }

  meant(action: Action): Result<Action> {
    const { reader, view, decision } = this;
    return decision ? placeMeant(reader.kit.clerk, view, decision, action) : { ok: true, value: action };
  }

  /** Refusals never depend on dice, so any will do. */
  private apply(action: Action): Result<{ readonly state: unknown } | undefined> {
    const { kit, viewer } = this.reader;
    if (viewer === 'spectator') throw new Error('A spectator plays nothing');
    const anyDice = seededDice(0);
    let hasRolled = false;
    const result = kit.rules.apply(this.state, viewer, action, {
      roll(sides) {
        hasRolled = true;
        return anyDice.roll(sides);
      },
    });
    if (!result.ok) return result;
    const isCertain = !hasRolled && !result.value.events.some(({ event }) => kit.reveals(event));
    return { ok: true, value: isCertain ? result.value : undefined };
  }
}
