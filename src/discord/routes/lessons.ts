// The guided game. Nothing of it is stored: a button carries its game, its lesson and the move so far.

import type { Action, Args, Offer } from '../../engine/decision.ts';
import { eventsFor } from '../../engine/game.ts';
import { must } from '../../engine/lists.ts';
import { PACES } from '../../host/clocks/pace.ts';
import { openOwnTable } from '../../host/club/tables.ts';
import { afterChoice, offerFor, withPlaceMeant } from '../../host/match/choosing.ts';
import type { Draft } from '../../host/match/draft.ts';
import { type Classroom, openLesson, tryMove, tutorialOf } from '../../host/match/lessons.ts';
import { addComputer } from '../../host/match/lobby.ts';
import { decisionFor } from '../../host/match/queries.ts';
import { isWindow } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { ensureCanPost } from '../permissions.ts';
import { pictureOf } from '../screens/board.ts';
import { argsFrom } from '../screens/controls.ts';
import { learntScreen, lessonScreen, presentLesson } from '../screens/lesson.ts';
import type { Focus } from '../screens/question.ts';
import { lessonWords } from '../words/lessons.ts';
import { startGame } from './lobby.ts';
import { withChoice } from './play.ts';
import { whereabouts } from './tables.ts';

function enter(exchange: Exchange, game = '', number = ''): Promise<Classroom> {
  return openLesson(game, Number(number), exchange.language);
}

async function ask(exchange: Exchange, classroom: Classroom, focus?: Focus, note?: string): Promise<void> {
  const { host, isLatest } = exchange;
  const presenter = presentLesson(classroom);
  const screen = lessonScreen(classroom, focus, note);
  const lens = (screen.begun && presenter.module.closeUp?.(presenter.view, screen.begun)) ?? classroom.lesson.lens;
  await exchange.showWith(screen, async () => [await pictureOf(host, presenter, [], lens, isLatest)]);
}

async function play(exchange: Exchange, classroom: Classroom, move: Action): Promise<void> {
  const { host, isLatest, language } = exchange;
  const { lesson } = classroom;
  const result = await tryMove(classroom, move);
  if (!result.ok) {
    const refusal = presentLesson(classroom).narrator().refusal(result.error);
    return ask(exchange, classroom, undefined, `⚠️ ${refusal} (${result.error.rule})`);
  }
  if (!result.value.isRight) return ask(exchange, classroom, undefined, lessonWords.in(language)('wrong'));
  const after = presentLesson(classroom, result.value.state);
  const events = eventsFor(lesson.seat, result.value.events);
  await exchange.showWith(learntScreen(classroom, after, events, move === lesson.move), async () => [
    await pictureOf(host, after, events, lesson.lens, isLatest),
  ]);
}

/** What one of the panel's controls says: the arguments so far, and the part of a list that it opens. */
function readControl(route: string, address: readonly string[]): { tokens: readonly string[] } & Pick<Focus, 'window'> {
  const chosen = address.at(-1) ?? '';
  if (route === 'pieces') return isWindow(chosen) ? { tokens: [], window: chosen } : { tokens: [chosen] };
  if (route !== 'pick') return { tokens: address.slice(3) };
  return isWindow(chosen) ? { tokens: address.slice(3, -2), window: chosen } : { tokens: withChoice(address).slice(3) };
}

async function answer(exchange: Exchange, [route = '', ...address]: readonly string[]): Promise<void> {
  const [game, number, verb = ''] = address;
  const classroom = await enter(exchange, game, number);
  const { match, lesson } = classroom;
  const { tokens, window } = readControl(route, address);
  const args = (offer: Offer): Args => argsFrom(offer, tokens);
  const offer = offerFor(match, lesson.seat, verb);
  const next = afterChoice(match, lesson.seat, { serial: classroom.number, verb, args, isConfirmed: route === 'go' });
  if (!offer || !next) return ask(exchange, classroom);
  // Going back, or opening another part of a list, never acts.
  if (next.kind === 'ask' || route === 'back' || window)
    return ask(exchange, classroom, { verb, args: args(offer), window });
  const meant = withPlaceMeant(match, must(decisionFor(match, lesson.seat), 'decision'), next.action);
  return play(exchange, classroom, meant.ok ? meant.value : next.action);
}

/** Against easy computer players, with the set-up done: here, or in a thread if this channel has its game. */
async function playForReal(exchange: Exchange, [game = '']: readonly string[]): Promise<void> {
  const { host, actor, language, interaction } = exchange;
  const { guildId: clubId, channelId: placeId } = interaction;
  const say = lessonWords.in(language);
  const { seats } = tutorialOf(game);
  if (!clubId) return exchange.remark({ lines: [say('elsewhere')] });
  if (!(await ensureCanPost(exchange))) return;
  const venue = { clubId, placeId, game, language, pace: PACES.daily };
  const prepare = (draft: Draft): void => {
    while (draft.match.players.length < seats) addComputer(draft, actor, 'easy');
  };
  await host.store.people.update(actor.personId, { language });
  const present = await exchange.findMatch();
  if (!present || present.status === 'finished')
    return startGame(exchange, (await host.open(venue, actor, prepare)).id, 'solo');
  const table = await openOwnTable(host, actor, { ...venue, start: 'quick', prepare });
  await exchange.show(await whereabouts(exchange, table));
}

export const lessonRoutes: Record<string, Route> = {
  learn: async (exchange, [game, number]) => ask(exchange, await enter(exchange, game, number)),
  try: answer,
  async show(exchange, [game, number]) {
    const classroom = await enter(exchange, game, number);
    await play(exchange, classroom, classroom.lesson.move);
  },
  learnt: playForReal,
};
