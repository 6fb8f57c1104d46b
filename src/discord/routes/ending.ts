// Conceding and ending, which both ask first.
import { confirmEnd, powerToEnd, refuseToEnd } from '../../host/match/ending.ts';
import { concede } from '../../host/match/play.ts';
import { contender, peoplePresent } from '../../host/match/queries.ts';
import type { Match } from '../../store/records.ts';
import type { Exchange, Route } from '../exchange.ts';
import { askFirst } from './ask-first.ts';

/** In DMs, nothing else says which game it is. */
function nameOf(exchange: Exchange, match: Match): string {
  const { cover, channel } = exchange.present(match);
  return `-# ${exchange.say('game.name', { title: cover.title, number: match.number })} · ${channel}`;
}

export async function offerConcession(exchange: Exchange): Promise<void> {
  const { say, actor } = exchange;
  const match = await exchange.match();
  contender(match, actor.personId);
  await askFirst(exchange, `${nameOf(exchange, match)}\n${say('concede.question')}`, say('concede.confirm'), [
    'concede',
    match.id,
  ]);
}

export async function offerEnd(exchange: Exchange): Promise<void> {
  const { say, actor } = exchange;
  const match = await exchange.match();
  const power = powerToEnd(match, actor, exchange.host.clock.now());
  await askFirst(
    exchange,
    `${nameOf(exchange, match)}\n${say('end.question', { power })}`,
    say('end.confirm', { power }),
    ['end', match.id, power],
  );
}

export const endingRoutes: Record<string, Route> = {
  dismiss: (exchange) => exchange.show({ lines: [exchange.say('unchanged')] }),
  async concede(exchange, [matchId]) {
    await exchange.change(matchId, concede);
    await exchange.show({ lines: [exchange.say('concede.done')] });
  },
  async end(exchange, [matchId, power = '']) {
    const { say } = exchange;
    const { match } = await exchange.change(matchId, (draft, actor) => confirmEnd(draft, actor, power));
    if (match.status === 'finished') return exchange.show({ lines: [say('end.done', { power })] });
    const players = exchange.present(match).players(
      peoplePresent(match)
        .map(({ seat }) => seat)
        .filter((seat) => !match.endVotes.includes(seat)),
    );
    return exchange.show({ lines: [say('end.voted', { players })] });
  },
  async 'play-on'(exchange, [matchId]) {
    await exchange.change(matchId, refuseToEnd);
    await exchange.nod();
  },
};
