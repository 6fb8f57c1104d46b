// What is stored of a game that was opened for people, rather than by one of them.

/** What a table was opened for. No two of a club have the same. */
export interface Origin {
  readonly kind: 'season' | 'campaign' | 'queue' | 'organiser' | 'member';
  /** Of the season or the campaign, or else of the request. */
  readonly id: string;
  /** Which of its tables, such as a round's third. */
  readonly key?: string;
}

/** A thread that has yet to be made. */
export interface ThreadWanted {
  /** Where the table was asked for. It is told of any obstacle, and holds the thread unless the club has a place for it. */
  readonly fromId: string;
  /** How the game starts once it has its thread. If left out, it waits in its lobby. */
  readonly start?: 'full' | 'quick';
  /** The last obstacle that was told, so that it is told once. */
  told?: string;
}

/** What only an organiser may change in a lobby: its seats, and these settings. */
export interface Closure {
  readonly settings: readonly string[];
}
