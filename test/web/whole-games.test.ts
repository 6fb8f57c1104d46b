// Each game over sockets, by players who know only what their board is sent.
import { expect, test } from 'vitest';
import { forcedAction } from '../../src/engine/decision.ts';
import { eventsFor } from '../../src/engine/game.ts';
import { GAMES } from '../../src/games/index.ts';
import { audit } from '../../src/host/match/audit.ts';
import { MOST_FRAMES } from '../../src/web/protocol.ts';
import { Line, openBoard } from '../support/board.ts';
import { seededDice } from '../support/chance.ts';

const MOST_ACTIONS = 60;

const read = async (url) => (await fetch(url)).json();

test.each(GAMES.map((module) => [module.rules.id, module]))(
  '%s: a board has its own view and events only, its replay agrees with them, and its dice verify',
  async (game, { rules, computerPlayer }) => {
    const { server, players, urls, spectatorUrl } = await openBoard(game);
    // Turn messages would only slow the test with their pictures.
    server.bot.host.onOutgoing = () => {};
    const links = [...urls, spectatorUrl];
    const lines = await Promise.all(links.map((url) => Line.to(url)));
    const random = seededDice(1);
    const start = await server.match();
    for (let played = 0; played < MOST_ACTIONS && lines[0].now.status === 'playing'; played++) {
      const line = lines.find(({ now }) => now.own?.isAsked);
      const { view, viewer } = line.now;
      const decision = rules.decisions(rules.imagine(view)).find(({ seat }) => seat === viewer);
      await line.play(forcedAction(decision) ?? computerPlayer.choose(view, decision, 'easy', random));
      await Promise.all(lines.map((each) => each.flush()));
      const { state } = await server.match();
      for (const { now } of lines) expect(now.view).toEqual(JSON.parse(JSON.stringify(rules.view(state, now.viewer))));
    }
    const match = await server.match();
    const log = await server.bot.host.store.matches.entries(match.id, start.logged, match.logged);
    expect(log.some(({ dice, interactionId }) => dice.length > 0 && interactionId.startsWith('board-'))).toBe(true);
    for (const [at, { now, updates, texts }] of lines.entries()) {
      const told = log.flatMap(({ events }) => eventsFor(now.viewer, events));
      expect(updates.slice(1).flatMap(({ events }) => events)).toEqual(told);
      const { versions } = await read(`${links[at]}/timeline`);
      const frames = [];
      for (let from = 0; from < versions.length; from += MOST_FRAMES)
        frames.push(...(await read(`${links[at]}/frames?from=${from}&to=${from + MOST_FRAMES}`)));
      expect(frames.flatMap(({ events }) => events).slice(-told.length)).toEqual(told);
      expect([frames.length, versions.at(-1), frames.at(-1).view]).toEqual([versions.length, now.version, now.view]);
      const bytes = texts.join('') + JSON.stringify(frames);
      const unsaid = [match.secret, ...match.players.flatMap(({ personId, link }) => [personId, link.salt])];
      expect(unsaid.filter((secret) => bytes.includes(secret))).toEqual([]);
    }
    await server.bot.host.store.prisma.outgoing.deleteMany();
    if (match.status === 'playing') await server.moderator.tap(await server.moderator.type('game end'), 'End the game');
    expect(audit(await players[0].export()).dice).toBeGreaterThan(0);
  },
);
