// A start with the set-up done for everyone. Its actions are logged like any others, so the game verifies as any does.
import { seededDice } from '../../engine/chance.ts';
import { forcedAction } from '../../engine/decision.ts';
import { computerSeed } from './computers.ts';
import type { Draft } from './draft.ts';
import type { Pausable } from './pauses.ts';
import { perform } from './play.ts';
import { decisionsOf, roundOf, viewFor } from './queries.ts';

export function* finishSetUp(draft: Draft): Pausable {
  const { match, module } = draft;
  while (roundOf(match) === 0) {
    const [decision] = decisionsOf(match);
    if (!decision) return;
    const view = viewFor(match, decision.seat);
    const action =
      module.quickStart?.(view) ??
      forcedAction(decision) ??
      module.computerPlayer.choose(view, decision, 'normal', seededDice(computerSeed(match)));
    if (action === 'ask') return;
    perform(draft, decision.seat, action, 'host');
    yield;
  }
}
