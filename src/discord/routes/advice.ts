// Asking for advice, and playing a move of it.
import { adviceTo } from '../../host/match/advice.ts';
import { contender, decisionFor } from '../../host/match/queries.ts';
import type { Exchange, Route } from '../exchange.ts';
import { adviceScreen, keyOfTip } from '../screens/advice.ts';
import { perform, showStale } from './play.ts';

/** With a serial and a key, a move has been tapped. */
async function advise(exchange: Exchange, [matchId, serial, key]: readonly string[]): Promise<void> {
  const match = await exchange.match(matchId);
  const player = contender(match, exchange.actor.personId);
  const isStale = serial !== undefined && Number(serial) !== player.serial;
  if (isStale || !decisionFor(match, player.seat)) return showStale(exchange, match);
  const presenter = exchange.present(match);
  const tips = await adviceTo(match, player.seat, presenter.language);
  const tapped = tips.find((tip) => keyOfTip(tip) === key);
  if (tapped) return perform(exchange, match, tapped.action, player.serial);
  await exchange.show(adviceScreen(presenter, player.seat, tips, key !== undefined));
}

export const adviceRoutes: Record<string, Route> = { advise, advised: advise };
