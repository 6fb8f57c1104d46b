import { expect } from 'vitest';
import { runCampaign } from '../../src/host/campaign/battles.ts';
import { enrol } from '../../src/host/campaign/enrolment.ts';
import { rulesOf } from '../../src/host/campaign/forces.ts';
import { concede, perform } from '../../src/host/match/play.ts';
import { decisionsOf } from '../../src/host/match/queries.ts';
import { GUILD_ID } from '../../src/local/stand-in/world.ts';
import { openServer } from './server.ts';

export const actorOf = ({ id, user }) => ({ personId: id, name: user.name, moderator: false, requestId: id });
export const campaignOf = (server, id = GUILD_ID) => server.bot.host.store.campaigns.byId(id);
export const panelOf = (member) => member.type('campaign status');
export const threadsOf = (server) => server.guild.world.channels.filter(({ kind }) => kind === 'public-thread');

export async function arrange(server, work) {
  await runCampaign(server.bot.host, GUILD_ID, null, work);
  await server.settle();
}

/** Alice organises, each member in turn has one of these ready-made bands, and the districts are open. */
export async function openDistricts(bands, seed = 1) {
  const server = await openServer(seed);
  const [alice] = server.members;
  await alice.type('campaign start');
  await arrange(server, ({ campaign }) => {
    const sources = rulesOf(campaign).readyMade('en');
    for (const [at, id] of bands.entries()) {
      const source = sources.find((each) => each.id === id);
      enrol(campaign, actorOf(server.members[at]), source, source.name);
    }
  });
  await alice.tap(await panelOf(alice), 'Open the districts');
  return server;
}

/** Each of them taps that on their panel. */
export async function order(members, ...wanted) {
  for (const member of [members].flat()) await member.tap(await panelOf(member), ...wanted);
}

/** Takes the set-up's defaults, then has some give up. What follows the fighting is left to the players. */
export async function cutShort(server, thread, quitters) {
  const { id, status } = await server.match(thread);
  expect(status).toBe('playing');
  await server.bot.host.change(id, null, (draft) => {
    while (draft.match.state.table.round === 0) {
      const [{ seat, fallback }] = decisionsOf(draft.match);
      perform(draft, seat, fallback, 'host');
    }
    for (const member of quitters) concede(draft, actorOf(member));
  });
  await server.settle();
}
