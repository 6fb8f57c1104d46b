import { expect } from 'vitest';
import { resolveOptions } from '../../src/engine/settings.ts';
import { randomAction, seededDice } from './chance.ts';

export function narratorOf(module, state, seat, language = 'en') {
  const voice = { language, player: (each) => `P${each}`, emblem: () => '', literal: (text) => text };
  return module.narrator(module.rules.view(state, seat), voice);
}

/** Each decision of a game between computer players, who now and then play at random. */
export function* decisionsOf(module, seed, options = {}) {
  const { rules, computerPlayer } = module;
  const dice = seededDice(seed);
  let { state } = rules.setup(resolveOptions(rules.settings, options, []), 2, dice);
  for (let [decision] = rules.decisions(state); decision; [decision] = rules.decisions(state)) {
    yield { state, decision };
    const view = rules.view(state, decision.seat);
    const random = dice.roll(4) === 1 ? randomAction(dice, decision) : undefined;
    const action = random && random.verb !== 'rout' ? random : computerPlayer.choose(view, decision, 'normal', dice);
    state = rules.apply(state, decision.seat, action, dice).value.state;
  }
}

/** Carries out typed lines as the host does, until they run out, one is refused, or the player is asked. */
export function carryOut(module, start, seat, text, dice = seededDice(5)) {
  const { rules, clerk } = module;
  const narrator = narratorOf(module, start, seat);
  let state = start;
  const played = [];
  const end = (rest) => ({ state, played, ...rest });
  let orders = [];
  for (const line of text.split(';')) {
    const read = narrator.readOrders(line);
    if (!read.ok) return end({ error: read.error.replaceAll('\u00a0', ' ') });
    orders.push(...read.value);
  }
  while (orders.length > 0) {
    const open = rules.decisions(state);
    const decision = open.find((each) => each.seat === seat) ?? open.find(({ reaction }) => reaction);
    const carried = decision?.seat === seat ? clerk.carryOut(rules.view(state, seat), decision, orders) : undefined;
    if (!carried && !decision?.reaction) break;
    const action = carried ? carried.action : decision.fallback;
    const result = action && rules.apply(state, decision.seat, action, dice);
    const refusal = carried?.refusal ?? result?.error;
    if (refusal)
      return end({
        error: `${refusal.rule} ${narratorOf(module, state, seat).refusal(refusal)}`.replaceAll('\u00a0', ' '),
      });
    if (result) state = result.value.state;
    if (carried?.action) played.push(action);
    if (carried?.at !== undefined) orders = orders.toSpliced(carried.at, 1);
    expect(played.length).toBeLessThan(200);
  }
  return end({ left: orders });
}
