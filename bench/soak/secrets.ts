// A secret has leaked if someone else's view, events or question would have been different with another in its place.
import { isDeepStrictEqual } from 'node:util';
import { randomAction, seededDice } from '../../src/engine/chance.ts';
import { fill, type Seat } from '../../src/engine/decision.ts';
import { type Dice, drawLot } from '../../src/engine/dice.ts';
import { eventsFor, type Transition, type Viewer } from '../../src/engine/game.ts';
import { must, upTo } from '../../src/engine/lists.ts';
import type { State as Assymetrisk } from '../../src/games/assymetrisk/rules/state.ts';
import type { GameModule } from '../../src/games/module.ts';
import type { State, Table } from '../../src/tabletop/table.ts';
import { diceOf, isOneIn, type Step } from './step.ts';

/** Of the steps, in which whole secrets are swapped. Every secret choice and every draw is checked. */
const DISGUISED_ONE_IN = 8;

interface Secrecy<Kept = unknown> {
  /** Choices that nobody else may know yet, as `decision verb`. */
  readonly choices: readonly string[];
  /** With other secrets for everyone but the viewer. Undefined if they have none. */
  disguise(state: Kept, viewer: Viewer): Kept | undefined;
  /** If the step drew a card: who did, and the state before with the cards in another order. */
  redeal?(step: Step<Kept, { type: string; seat?: Seat }>): { owner: Seat; before: Kept } | undefined;
}

function disguised<Secret>(secrets: readonly Secret[], viewer: Viewer, change: (secret: Secret) => Secret): Secret[] {
  return secrets.map((secret, seat) => (seat === viewer ? secret : change(secret)));
}

function disguisedPhase({ phase, seats, board }: Assymetrisk, viewer: Viewer): Assymetrisk['phase'] {
  if (phase.name === 'election')
    return {
      ...phase,
      ballots: disguised(phase.ballots, viewer, (seat) => (seat === null ? null : (seat + 1) % seats)),
    };
  if (phase.name === 'placement')
    return { ...phase, wishes: disguised(phase.wishes, viewer, () => board.territories.slice(0, 1)) };
  return phase.name === 'alliance' ? { ...phase, wishes: disguised(phase.wishes, viewer, () => null) } : phase;
}

const assymetrisk: Secrecy<Assymetrisk> = {
  choices: ['election vote', 'placement place', 'alliance ally'],
  disguise: (state, viewer) => ({
    ...state,
    deck: [],
    hands: disguised(state.hands, viewer, (hand) => hand.map(() => ({ arm: 'joker' }))),
    phase: disguisedPhase(state, viewer),
  }),
  redeal({ before, events }) {
    const owner = events.find(({ event }) => event.type === 'drew')?.event.seat;
    if (owner === undefined) return undefined;
    return { owner, before: { ...before, deck: before.deck.toReversed(), discards: before.discards.toReversed() } };
  },
};

/** The copies that are kept for an objection hold secrets too, so the twin has none. */
function onTable(blank: unknown, ...choices: string[]): Secrecy<State<Table, unknown>> {
  return {
    choices,
    disguise({ table, secrets, provisional }, viewer) {
      const twin = { table, secrets: disguised(secrets, viewer, () => blank) };
      return !provisional && isDeepStrictEqual(twin.secrets, secrets) ? undefined : twin;
    },
  };
}

const SECRECY = {
  assymetrisk,
  fleet: onTable({ speeds: {}, hand: [] }, 'speeds speed', 'tactics pick'),
  ambush: onTable(null),
  breakthrough: onTable([], 'stratagems stratagem'),
} as Readonly<Record<string, Secrecy>>;

/** The viewer's view, and their question with one way through each of its offers. */
function sightOf({ rules }: GameModule, state: unknown, viewer: Viewer): unknown {
  const decision = rules.decisions(state).find(({ seat }) => seat === viewer);
  const offers = decision?.offers.map((offer) => {
    const listed: unknown[] = [];
    fill(offer, (legal) => {
      listed.push(legal);
      return legal[0];
    });
    return { verb: offer.verb, listed };
  });
  return [rules.view(state, viewer), { ...decision, offers }];
}

/** The same step with another secret, and whose it is. */
function otherwise(module: GameModule, step: Step, random: Dice): { owner: Seat; twin: Transition } | undefined {
  const { rules, reveals } = module;
  const { choices, redeal } = must(SECRECY[rules.id], 'secrecy');
  const { before, seat, decision, action } = step;
  const redealt = redeal?.(step as Parameters<NonNullable<typeof redeal>>[0]);
  if (redealt) {
    const result = rules.apply(redealt.before, seat, action, diceOf(step));
    return result.ok ? { owner: redealt.owner, twin: result.value } : undefined;
  }
  if (!decision || !choices.includes(`${decision.kind} ${action.verb}`)) return undefined;
  const offers = decision.offers.filter(({ verb }) => verb === action.verb);
  const result = rules.apply(before, seat, randomAction(random, { ...decision, offers }), seededDice(0));
  if (!result.ok) return undefined;
  const isOut = ({ events }: Transition): boolean => events.some(({ event }) => reveals(event));
  // That a player has finished is public.
  const isAsked = ({ state }: Transition): boolean => rules.decisions(state).some((open) => open.seat === seat);
  const twin = result.value;
  return isOut(step) || isOut(twin) || isAsked(step) !== isAsked(twin) ? undefined : { owner: seat, twin };
}

export function leakIn(module: GameModule, step: Step, seats: number, random: Dice): string | undefined {
  const viewers: Viewer[] = ['spectator', ...upTo(seats)];
  const looksAlike = (state: unknown, viewer: Viewer): boolean =>
    isDeepStrictEqual(sightOf(module, state, viewer), sightOf(module, step.state, viewer));
  const other = otherwise(module, step, random);
  for (const viewer of viewers) {
    if (!other || viewer === other.owner) continue;
    if (!isDeepStrictEqual(eventsFor(viewer, other.twin.events), eventsFor(viewer, step.events)))
      return `an event tells ${viewer} the secret of ${other.owner}`;
    if (!looksAlike(other.twin.state, viewer)) return `${viewer} is shown the secret of ${other.owner}`;
  }
  if (!isOneIn(DISGUISED_ONE_IN, random)) return undefined;
  const viewer = drawLot(random, viewers);
  const twin = must(SECRECY[module.rules.id], 'secrecy').disguise(step.state, viewer);
  return twin && !looksAlike(twin, viewer) ? `${viewer} is shown a secret` : undefined;
}
