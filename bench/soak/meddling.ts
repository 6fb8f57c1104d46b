// What players may do that no decision offers: the umpire's hand, objections, rulings and concessions.
import { type Action, type Args, action, type Decision, type Seat } from '../../src/engine/decision.ts';
import { type Dice, drawLot } from '../../src/engine/dice.ts';
import { CONCEDE } from '../../src/engine/game.ts';
import type { GameModule } from '../../src/games/module.ts';
import { plainVoice } from '../soundness.ts';
import { isOneIn } from './step.ts';

const REQUEST_ONE_IN = 15;
const CONCESSION_ONE_IN = 1000;

export interface Meddling {
  readonly seat: Seat;
  readonly action: Action;
}

/** The rules may well refuse it. */
function anyRequest(module: GameModule, state: unknown, random: Dice): Args | undefined {
  const narrator = module.narrator(module.rules.view(state, 'spectator'), plainVoice('en'));
  const pieces = narrator.vocabulary('territory');
  if (!narrator.settable || !module.terrain || pieces.length === 0) return undefined;
  const { width, height } = module.terrain.scenario.extent;
  const from = drawLot(random, pieces).value;
  const to = `${random.roll(width)} ${random.roll(height)}`;
  const stat = drawLot(random, narrator.settable()).value;
  const named = narrator.settable(stat);
  const value = named.length > 0 ? drawLot(random, named).value : random.roll(drawLot(random, [3, 12])) - 1;
  return drawLot<Args>(random, [
    { deed: 'roll', dice: '2D6' },
    { deed: 'move', from, to },
    { deed: 'set', from, stat, value },
    { deed: 'set', from, stat, value },
    { deed: 'ask', text: `roll D6, on 3+ ${from} loses D3 ${stat}, otherwise ${from} to ${to}` },
    { deed: 'ask', text: `${from} gains D3 ${stat}` },
  ]);
}

export function meddle(module: GameModule, state: unknown, asked: Decision, random: Dice): Meddling | undefined {
  const { objectors, progress } = module.rules;
  const doubters = objectors?.(state) ?? [];
  if (doubters.length > 0 && isOneIn(3, random))
    return { seat: drawLot(random, doubters), action: action(drawLot(random, ['accept', 'object'])) };
  if (asked.kind === 'ruling' && isOneIn(2, random))
    return { seat: asked.seat, action: action('ruling', { answer: drawLot(random, ['yes', 'no']) }) };
  const { playing } = progress(state);
  if (playing.length === 0) return undefined;
  const seat = drawLot(random, playing);
  if (isOneIn(CONCESSION_ONE_IN, random)) return { seat, action: CONCEDE };
  const request = objectors && isOneIn(REQUEST_ONE_IN, random) && anyRequest(module, state, random);
  return request ? { seat, action: action('umpire', request) } : undefined;
}
