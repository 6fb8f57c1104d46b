// A turn that is still to come, and what a plan for it counts on.
import type { Action, Seat } from '../../../engine/decision.ts';
import { Moves } from '../../../engine/moves.ts';
import type { Alarm, Foresight, Order, Outlook } from '../../../engine/orders.ts';
import { Play } from '../rules/play.ts';
import { hasAbsoluteMajority } from '../rules/position.ts';
import { beginTurn, yetToPlay } from '../rules/round.ts';
import type { State } from '../rules/state.ts';
import { isSeceding } from '../rules/victory.ts';
import { imagine, type View } from '../rules/view.ts';
import { chanceOf } from './conditions.ts';
import { heuristics } from './index.ts';
import { frontsAgainst, QUELL } from './secession.ts';

/** The questions that a player is asked as their own turn goes on. */
const OWN_PHASES = ['reinforcement', 'trade', 'combat', 'engagement', 'advance', 'politics', 'conversion'];

/** Whoever may not have played by then can still be named. */
function foresee(view: View): State | undefined {
  const { viewer: seat, round, played, government } = view;
  if (seat === 'spectator' || round === 0 || !view.playing.includes(seat)) return undefined;
  const state = imagine(view);
  if (view.turn?.seat === seat && OWN_PHASES.includes(view.phase.name)) return state;
  const hasPlayed = played.includes(seat);
  if (hasPlayed && round === view.rules.roundLimit) return undefined;
  const play = new Play(state, { roll: () => 1 }, heuristics, new Moves());
  // A secession that holds needs no plan, so this is the turn of one that has been broken.
  play.update({ proclaimed: view.proclaimed.filter((other) => other !== seat) });
  if (hasPlayed)
    play.update({ round: round + 1, played: government === null ? [] : [government], resignedThisRound: false });
  beginTurn(play, seat);
  return play.state;
}

/** A lead of one regiment among several players comes and goes, so only an absolute majority holds a place. */
function holdersOf(view: View, { args }: Action): Record<string, Seat> {
  const places = [args.from, args.to].flatMap((place) => (place === undefined ? [] : String(place)));
  const holders = places.flatMap((place) =>
    view.playing.filter((seat) => hasAbsoluteMajority(view, seat, place)).map((seat) => [place, seat]),
  );
  return Object.fromEntries(holders);
}

/** Whoever sets a condition on the position has thought of its changing. A conquest is no such condition. */
function outlook(view: View, { when }: Order, action: Action): Outlook {
  if ((when && when.test !== 'falls') || action.verb === 'move') return {};
  return { chance: chanceOf(view, action), holders: holdersOf(view, action) };
}

/** A secession is news in the viewer's last turn before it would win, and only if they can strike at it. */
function alarms(view: View, orders: readonly Order[]): Alarm[] {
  const isProvidedFor = orders.some(({ verb }) => verb === QUELL);
  const seceding = yetToPlay(view).filter(
    (seat) => !isProvidedFor && isSeceding(view, seat) && frontsAgainst(view, Number(view.viewer), seat).length > 0,
  );
  return [
    ...(view.government === null ? [] : [{ reason: 'government', seat: view.government }]),
    ...seceding.map((seat) => ({ reason: 'secession', seat })),
  ];
}

export const foresight: Foresight<View> = {
  isTurn: ({ kind }) => OWN_PHASES.includes(kind),
  foresee,
  outlook,
  alarms,
};
