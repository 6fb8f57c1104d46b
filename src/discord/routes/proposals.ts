// Composing a proposal, and sending it.
import { valueIn } from '../../engine/steps.ts';
import { decline, isDeclined } from '../../host/declined.ts';
import {
  amendProposal,
  beginCounter,
  beginProposal,
  composeFrom,
  sendProposal,
} from '../../host/diplomacy/composing.ts';
import { propose } from '../../host/diplomacy/pacts.ts';
import type { Draft } from '../../host/match/draft.ts';
import { type Actor, contender } from '../../host/match/queries.ts';
import type { Proposal } from '../../store/diplomacy-records.ts';
import { defencePact } from '../../store/first-pacts.ts';
import type { Match } from '../../store/records.ts';
import { isWindow } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { mapOf } from '../screens/pact-text.ts';
import { composerScreen, EVERYWHERE, type Focus } from '../screens/proposal.ts';
import { keepPressedProposal } from './pacts.ts';
import { showTalk, showTalks, turnTo } from './talks.ts';

type Work = (draft: Draft, actor: Actor) => void;

/** A term that has just been added is the last. */
const LAST = Infinity;

async function showComposer(exchange: Exchange, match: Match, focus: Focus, notes: string[] = []): Promise<void> {
  const { seat, proposal = decline('stale') } = contender(match, exchange.actor.personId);
  const presenter = exchange.present(match);
  await turnTo(exchange, match, proposal.talkId);
  const screen = composerScreen(presenter, seat, proposal, focus);
  await exchange.showWith({ ...screen, lines: [...notes, ...screen.lines] }, () =>
    // It can be composed without its map.
    mapOf(exchange.host, presenter, proposal, exchange.isLatest).catch(() => []),
  );
}

/** Undefined after a press on an earlier copy of the proposal, which is answered with the present one. */
async function change(exchange: Exchange, matchId: string | undefined, work: Work): Promise<Match | undefined> {
  try {
    return (await exchange.change(matchId, work)).match;
  } catch (error) {
    if (!isDeclined(error, 'stale')) throw error;
    await showComposer(exchange, await exchange.match(matchId), { at: 0 }, [exchange.say('declined.stale')]);
    return undefined;
  }
}

async function compose(
  exchange: Exchange,
  matchId: string | undefined,
  work: Work,
  focus: Focus = { at: 0 },
): Promise<void> {
  const match = await change(exchange, matchId, work);
  if (match) await showComposer(exchange, match, focus);
}

export function showDraft(exchange: Exchange, matchId: string | undefined, talkId: number): Promise<void> {
  return compose(exchange, matchId, (draft, actor) => beginProposal(draft, actor, talkId));
}

/** The first release kept a proposal in its buttons' addresses. */
function proposalIn([, talkId, counters, , who = '', ...tokens]: readonly string[]): Proposal {
  const [where = '', against = '', rounds = '', losses = ''] = tokens;
  const read = (token: string): string | number => valueIn({}, token);
  return {
    talkId: Number(talkId),
    signatories: [...who].map(Number),
    counters: counters ? Number(counters) : undefined,
    ...defencePact({ where, against: read(against), rounds: read(rounds), losses: read(losses) }),
  };
}

function composeFromAddress(exchange: Exchange, address: readonly string[]): Promise<void> {
  return compose(exchange, address[0], (draft, actor) => composeFrom(draft, actor, proposalIn(address)));
}

/** A list of places has a name, and says which part of it is open. */
async function amendPlaces(
  exchange: Exchange,
  [matchId, mark = '', at, , list, open, chosen = '']: readonly string[],
): Promise<void> {
  const focus = { at: Number(at), part: 'places', window: isWindow(chosen) ? chosen + list : open };
  if (isWindow(chosen)) return showComposer(exchange, await exchange.match(matchId), focus);
  const amendment = { ...focus, value: chosen === EVERYWHERE ? '' : chosen };
  return compose(exchange, matchId, (draft, actor) => amendProposal(draft, actor, mark, amendment), focus);
}

export const proposalRoutes: Record<string, Route> = {
  draft: (exchange, args) =>
    args.length > 2 ? composeFromAddress(exchange, args) : showDraft(exchange, args[0], Number(args[1])),
  async counter(exchange, [matchId, pactId]) {
    await keepPressedProposal(exchange, matchId, Number(pactId));
    await compose(exchange, matchId, (draft, actor) => beginCounter(draft, actor, Number(pactId)));
  },
  'pact-view': async (exchange, [matchId, at, part]) =>
    showComposer(exchange, await exchange.match(matchId), { at: Number(at), part }),
  async 'pact-amend'(exchange, args) {
    const [matchId, mark = '', index, part = '', value = ''] = args;
    const at = Number(index);
    if (part === 'places') return amendPlaces(exchange, args);
    if (isWindow(value)) return showComposer(exchange, await exchange.match(matchId), { at, part, window: value });
    const work: Work = (draft, actor) => amendProposal(draft, actor, mark, { at, part, value });
    return compose(exchange, matchId, work, { at: part === 'add' ? LAST : at });
  },
  async 'pact-send'(exchange, [matchId, mark = '']) {
    let talkId = 0;
    const match = await change(exchange, matchId, (draft, actor) => {
      ({ talkId } = sendProposal(draft, actor, mark));
    });
    if (match) await showTalk(exchange, match, talkId);
  },
  term(exchange, args) {
    const chosen = args.at(-1) ?? '';
    const isAnswered = (at: number): boolean => at === Number(args[3]) + 4 && !isWindow(chosen);
    return composeFromAddress(
      exchange,
      args.slice(0, -1).map((token, at) => (isAnswered(at) ? chosen : token)),
    );
  },
  async propose(exchange, address) {
    const { match } = await exchange.change(address[0], (draft, actor) => propose(draft, actor, proposalIn(address)));
    await showTalks(exchange, match);
  },
};
