import { must } from '../../engine/lists.ts';
import { moduleOf } from '../../games/index.ts';
import { entrantAt } from '../../host/seasons/queries.ts';
import { qualifiersAt } from '../../host/seasons/scores.ts';
import { championsOf } from '../../host/seasons/standings.ts';
import { lengthOf, tableSizeOf } from '../../host/seasons/terms.ts';
import type { Ranks } from '../../store/records.ts';
import type { Season, Table } from '../../store/season-records.ts';
import { bold, plainText } from '../../text/escape.ts';
import { decimalText, type Language, listOf } from '../../text/language.ts';
import type { Say } from '../../text/phrasebook.ts';
import { type Button, button } from '../components.ts';
import { type SeasonPhrase, seasonWords } from '../words/seasons.ts';
import { resultText } from './results.ts';

/** Where words go: a message's body, or a label, a picture or a file. */
type Medium = 'message' | 'bare';

/** One season, in one reader's language. */
export class SeasonPresenter {
  readonly say: Say<SeasonPhrase>;

  constructor(
    readonly season: Season,
    readonly language: Language = season.language,
  ) {
    this.say = seasonWords.in(language);
  }

  get title(): string {
    const { game, system } = this.season;
    return `${moduleOf(game).cover(this.language).title} · ${this.say(`system.${system}`)}`;
  }

  figure(points: number): string {
    return decimalText(this.language, points, 2);
  }

  name(entrant: number, medium: Medium = 'message'): string {
    const { name } = entrantAt(this.season, entrant);
    return medium === 'bare' ? plainText(name) : bold(name);
  }

  names(entrants: readonly number[], medium: Medium = 'message'): string {
    return listOf(
      this.language,
      entrants.map((entrant) => this.name(entrant, medium)),
    );
  }

  /** Where the season stands. */
  stage(medium: Medium = 'message'): string {
    const { season, say } = this;
    if (season.status === 'finished') {
      const champions = championsOf(season);
      return say('stage.finished', { count: champions.length, names: this.names(champions, medium) });
    }
    if (season.status !== 'playing') return say(`stage.${season.status}`);
    const round = season.rounds.length;
    return round === 0 ? say('stage.drawing') : say('stage.playing', { round, rounds: lengthOf(season) });
  }

  roundName(round: number): string {
    const { season, say } = this;
    const isFinal = season.system === 'knock-out' && season.rounds[round]?.length === 1;
    return isFinal ? say('final') : say('round', { round: round + 1 });
  }

  pairing({ seats }: Table, medium: Medium = 'message'): string {
    const names = seats.map((entrant) => this.name(entrant, medium));
    if (names.length === 1) return this.say('table.bye', { name: String(names) });
    return names.join(tableSizeOf(this.season) === 2 ? this.say('versus') : ', ');
  }

  result({ seats }: Table, ranks: Ranks, medium: Medium = 'message'): string {
    const names = seats.map((entrant) => this.name(entrant, medium));
    return resultText(this.language, names, ranks);
  }

  /** Who goes through, where the result alone does not say. */
  qualifiers(round: number, at: number): string[] {
    const tables = must(this.season.rounds[round], 'round');
    const { seats, verdict } = must(tables[at], 'table');
    const through = this.season.system === 'knock-out' ? qualifiersAt(tables, at) : [];
    const rankOf = (entrant: number): number | null | undefined => verdict?.ranks[seats.indexOf(entrant)];
    const isParted = seats.some(
      (other) => !through.includes(other) && rankOf(other) === rankOf(through.at(-1) ?? other),
    );
    if (through.length === 0 || (seats.length === 2 && !isParted)) return [];
    const said = this.say('table.through', {
      names: this.names(through),
      count: through.length,
      isFinal: tables.length === 1,
    });
    return [isParted ? `${said} (${this.say('table.parted')})` : said];
  }

  /** Its players, or its result once it has one. */
  tableLine(round: number, at: number): string {
    const table = must(this.season.rounds[round]?.[at], 'table');
    const { seats, verdict } = table;
    if (seats.length < 2) return this.pairing(table);
    const label = this.say('table', { table: at + 1 });
    if (!verdict) return `${label} · ${this.pairing(table)}`;
    const how = verdict.how === 'played' ? [] : [this.say(`how.${verdict.how}`)];
    return [label, this.result(table, verdict.ranks), ...how, ...this.qualifiers(round, at)].join(' · ');
  }

  get standingsButton(): Button {
    return button(this.say('button.standings'), ['season', this.season.id]);
  }

  get gamesButton(): Button {
    return button(this.say('button.games'), ['season-games', this.season.id]);
  }
}
