import type { Seat } from '../../../engine/decision.ts';
import type { Outcome } from '../../../engine/game.ts';
import type { Board, Territory } from './board.ts';

export const ARMS = ['infantry', 'cavalry', 'cannon'] as const;
export type Arm = (typeof ARMS)[number] | 'joker';

export interface Card {
  readonly arm: Arm;
  /** Only under the card bonus (AS-38), and never on a joker. */
  readonly territory?: Territory;
}

export const SETS = ['mixed', 'cannon', 'cavalry', 'infantry'] as const;
export type CardSet = (typeof SETS)[number];

/** The victories that a player can play for. */
export type Road = 'order' | 'secession' | 'recognition' | 'coup';
export type Victory = Road | 'survivor' | 'frozen' | 'round-limit';

/** The lobby's choices, resolved once, so that retuning a preset never changes a game in progress. */
export interface Rules {
  readonly placement: 'random' | 'choice';
  readonly contestedIslands: boolean;
  readonly minimumReinforcement: number;
  readonly continentBonus: boolean;
  readonly cards: 'fixed' | 'rising';
  readonly cardBonus: boolean;
  readonly confidenceLimit: boolean;
  /** AS-36: the Government's extra regiments. */
  readonly levy: { readonly deployed: number; readonly eachTurn: number };
  /** AS-36: the opening rounds, in which no coup or secession wins. */
  readonly graceRounds: number;
  /** AS-37: order is restored without the land that the Government can no longer reach. */
  readonly orderWithinReach: boolean;
  /** AS-36: from this round on, each takes a share off the land that order and secession need. */
  readonly weariness: { readonly from: number; readonly percent: number } | null;
  readonly secession: {
    readonly unit: 'territories' | 'continents';
    readonly count: number;
    readonly touching: boolean;
    /** AS-36: it must survive until the player's next turn. */
    readonly proclaimed: boolean;
  };
  readonly roundLimit: number | null;
}

/** Defenders who fight as one: an alliance, or a player alone. */
export type Side = readonly Seat[];

export interface Battle {
  readonly from: Territory;
  readonly to: Territory;
  /** Null until the defenders have answered. */
  readonly sides: readonly Side[] | null;
  readonly inflicted: number;
  readonly taken: number;
  /** Of the regiments engaged in the last roll. */
  readonly survivors: number;
  readonly coupDePoing: boolean;
}

export interface Turn {
  readonly seat: Seat;
  /** The battle in progress. */
  readonly battle: Battle | null;
  /** Battles that the player turned away from, and may resume. */
  readonly suspended: readonly Battle[];
  readonly attacked: boolean;
  readonly coupDePoingSpent: boolean;
  readonly earnedCard: boolean;
  readonly cardBonusSpent: boolean;
}

/** How the attacker asked to roll: once, or on while more than `until` regiments stay at the origin. */
export interface Assault {
  readonly dice: number;
  readonly until: number | 'once';
}

export type ElectionCause = 'opening' | 'vacancy' | 'resignation';

export type Phase =
  | {
      readonly name: 'election';
      readonly cause: ElectionCause;
      readonly candidates: readonly Seat[];
      readonly runOff: boolean;
      /** By voter. Secret. */
      readonly ballots: readonly (Seat | null)[];
    }
  | { readonly name: 'deployment'; readonly reserve: number }
  | { readonly name: 'capital' }
  | { readonly name: 'award'; readonly reserve: number; readonly shares: readonly number[] }
  | {
      readonly name: 'placement';
      /** Where the deal begins. */
      readonly seat: Seat;
      readonly shares: readonly number[];
      /** By insurgent: a territory for each regiment, in order. Secret. */
      readonly wishes: readonly (readonly Territory[])[];
      /** Those whose wishes are in. */
      readonly ready: readonly Seat[];
    }
  | { readonly name: 'reinforcement'; readonly reserve: number }
  | { readonly name: 'trade'; readonly set: CardSet; readonly reserve: number }
  | { readonly name: 'combat' }
  | {
      readonly name: 'alliance';
      readonly assault: Assault;
      /** By defender: whom they would stand with. Secret. */
      readonly wishes: readonly (Side | null)[];
    }
  | { readonly name: 'engagement'; readonly assault: Assault }
  | { readonly name: 'defence'; readonly assault: Assault; readonly foe: Side }
  | {
      readonly name: 'losses';
      readonly assault: Assault;
      readonly foe: Side;
      readonly count: number;
      /** By ally: how many they will take. */
      readonly pledges: readonly (number | null)[];
    }
  | { readonly name: 'advance'; readonly from: Territory; readonly to: Territory; readonly least: number }
  | { readonly name: 'politics'; readonly mayResign: boolean }
  | { readonly name: 'deadlock' }
  | { readonly name: 'succession'; readonly successor: Seat }
  | { readonly name: 'conversion' }
  | { readonly name: 'over'; readonly outcome: Outcome };

export type PhaseName = Phase['name'];
export type PhaseOf<Name extends PhaseName> = Extract<Phase, { name: Name }>;

/** What anyone can see on the table. */
export interface Position {
  readonly board: Board;
  readonly rules: Rules;
  readonly seats: number;
  readonly playing: readonly Seat[];
  readonly government: Seat | null;
  readonly capital: Territory | null;
  /** By territory, then by seat. */
  readonly regiments: Readonly<Record<Territory, readonly number[]>>;
  readonly setsTraded: number;
  /** 0 during the set-up. */
  readonly round: number;
  readonly turnNumber: number;
  readonly turn: Turn | null;
  readonly played: readonly Seat[];
  /** Without the confidence limit, each turn clears it. */
  readonly resignedThisRound: boolean;
  readonly confidenceSpent: readonly Seat[];
  readonly proclaimed: readonly Seat[];
  /** The last round with a roll or a territory entered. */
  readonly lastStirred: number;
}

export interface State extends Position {
  readonly phase: Phase;
  readonly hands: readonly (readonly Card[])[];
  /** In no order: a card is picked by lot when it is drawn. */
  readonly deck: readonly Card[];
  readonly discards: readonly Card[];
}
