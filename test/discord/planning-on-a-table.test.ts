// The planner of the three table games, through Discord.
import { expect, test } from 'vitest';
import { mayPlanAhead } from '../../src/host/match/foresight.ts';
import { perform } from '../../src/host/match/play.ts';
import { decisionsOf } from '../../src/host/match/queries.ts';
import { pick, seededDice } from '../support/chance.ts';
import { controlsOf, labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';

/** Takes the default of whatever is asked, until `isFarEnough`. */
async function playDefaults(server, isFarEnough) {
  for (let match = await server.match(); !isFarEnough(match); match = await server.match()) {
    const [{ seat, fallback }] = decisionsOf(match);
    await server.bot.host.change(match.id, null, (draft) => perform(draft, seat, fallback, 'player'));
    await server.bot.idle();
  }
}

const BUILDING = /^(do|pick|go|keep|keep-pick|keep-but|pieces|joint|column|ahead-refine|ahead-refined)\|/;

test.each(['fleet', 'ambush', 'breakthrough'])(
  'in the %s, taps at random play nothing and make a plan, which is played when its turn comes',
  async (game) => {
    const server = await openServer();
    const players = await server.begin(2, { game });
    const waiter = (match) => [0, 1].find((seat) => mayPlanAhead(match, seat));
    await playDefaults(server, (match) => decisionsOf(match)[0].kind === 'movement' && waiter(match) !== undefined);
    const { logged, version } = await server.match();
    const seat = waiter(await server.match());
    const planner = players[seat];
    const dice = seededDice(3);

    let panel = await planner.tap(await planner.type('game play'), 'Plan my turn');
    expect(panel.attachments).toHaveLength(1);
    for (let taps = 0; taps < 14; taps++) {
      const controls = controlsOf(panel).filter(({ custom_id }) => BUILDING.test(custom_id));
      if (controls.length === 0) break;
      const control = controls.find(({ custom_id }) => /^(go|keep)\|/.test(custom_id)) ?? pick(dice, controls);
      panel = await planner.use(panel, control.custom_id, control.options && [pick(dice, control.options).value]);
      expect(plain(panel)).not.toContain('earlier question');
    }
    panel = await planner.type('game play');
    while (!labelsOf(panel).includes('Confirm my plan')) panel = await planner.tap(panel, 'Remove last');
    await planner.tap(panel, 'Confirm my plan');
    expect(await server.match()).toMatchObject({ logged, version });

    await playDefaults(server, (match) => match.players[seat].planned || match.players[seat].plan);
    const { planned, plan } = (await server.match()).players[seat];
    expect(plan?.halt).toBeUndefined();
    expect((await server.match()).logged).toBeGreaterThan(planned.from);
  },
);
