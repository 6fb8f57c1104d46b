import { type Args, listChoices } from '../../src/engine/decision.ts';
import { eventsFor } from '../../src/engine/game.ts';
import { must } from '../../src/engine/lists.ts';
import type { Narrator } from '../../src/engine/narrator.ts';
import type { GameModule } from '../../src/games/module.ts';
import type { Language } from '../../src/text/language.ts';
import { ensureWorded, plainVoice } from '../soundness.ts';
import type { Step } from './step.ts';

function panelOf(narrator: Narrator, { decision, action }: Step): string[] {
  if (!decision) return [];
  const { verb, args } = action;
  const lines = [
    narrator.prompt(decision),
    narrator.call(decision.kind, 'P'),
    narrator.headline(),
    ...narrator.advice(action),
    ...narrator.standings(),
    ...(narrator.card?.(args.from ?? 0) ?? []),
    ...decision.offers.map((offer) => narrator.verb(offer.verb)),
  ];
  let given: Args = {};
  for (const { name, choices } of decision.offers.find((offer) => offer.verb === verb)?.fields ?? []) {
    const legal = choices(given);
    if (!legal) continue;
    const slot = { verb, field: name, given };
    const labels = listChoices(legal).map((value) => narrator.choice(slot, value));
    lines.push(narrator.question(slot), ...labels.flatMap(({ label, hint = '' }) => [label, hint]));
    given = { ...given, [name]: must(args[name] ?? listChoices(legal)[0], name) };
  }
  return lines;
}

/** Says all that a panel could say about one step. A missing phrase or fact throws. */
export function narrate(module: GameModule, step: Step, language: Language): void {
  const narratorOf = (state: unknown): Narrator =>
    module.narrator(module.rules.view(state, step.seat), plainVoice(language));
  ensureWorded([
    ...panelOf(narratorOf(step.before), step),
    ...narratorOf(step.state).story(eventsFor(step.seat, step.events), true),
  ]);
}
