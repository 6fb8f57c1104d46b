// Turns a season's news into messages.
import { must } from '../../engine/lists.ts';
import type { Host } from '../../host/host.ts';
import { isErased, playerAt, stillPlaying, waitingOf } from '../../host/match/queries.ts';
import { changeSeason, seasonOf } from '../../host/seasons/change.ts';
import { matchOf } from '../../host/seasons/games.ts';
import type { SeasonMessage, SeasonNews } from '../../host/seasons/news.ts';
import { entrantAt } from '../../host/seasons/queries.ts';
import { reviewSeason } from '../../host/seasons/review.ts';
import { championsOf } from '../../host/seasons/standings.ts';
import type { Match } from '../../store/records.ts';
import type { Season } from '../../store/season-records.ts';
import { bold, paginate } from '../../text/escape.ts';
import { listOf } from '../../text/language.ts';
import { unlessUndrawable } from '../competitions/pictures.ts';
import { buttonRows, LONGEST_MESSAGE, type Screen } from '../components.ts';
import { failedWith, type Post, tookFiles, UNEDITABLE } from '../delivery/post.ts';
import { dueText } from '../words/phrases.ts';
import { correctionLines } from './organising.ts';
import { panelScreen } from './panel.ts';
import { seasonPicture } from './pictures.ts';
import { SeasonPresenter } from './presenter.ts';
import { roundLines, standingLines, threadText } from './standings.ts';

function mention(personId: string): string {
  return `<@${personId}>`;
}

/** Whom a late game waits for: everyone, if it is paused or has not started. */
function awaitedIn(match: Match): string[] {
  const all = match.status === 'playing' ? stillPlaying(match) : match.players.map(({ seat }) => seat);
  const seats = (match.pausedAt === null && waitingOf(match)?.seats) || all;
  return seats.map((seat) => playerAt(match, seat)).flatMap(({ computer, personId }) => (computer ? [] : personId));
}

class Announcer {
  private readonly presenter: SeasonPresenter;

  constructor(
    private readonly host: Host,
    private readonly post: Post,
    private readonly season: Season,
  ) {
    this.presenter = new SeasonPresenter(season);
  }

  async tell(news: Exclude<SeasonNews, { type: 'review' }>): Promise<void> {
    const { presenter, season } = this;
    const { say } = presenter;
    const due = dueText(season.dueAt);
    switch (news.type) {
      case 'panel':
        return this.panel();
      case 'round':
        return this.round(news.round);
      case 'chase':
        return this.chase(news.round);
      case 'results':
        return this.send(
          news.tables.map((at) => `🏁 ${presenter.roundName(news.round)} · ${presenter.tableLine(news.round, at)}`),
        );
      case 'replay': {
        const { seats } = must(season.rounds[news.round]?.[news.table], 'table');
        return this.sendWhileDue(say('news.replay', { names: presenter.names(seats), due }));
      }
      case 'left':
        return this.send([
          say('news.left', { name: presenter.name(news.entrant), cause: news.cause, by: bold(news.by ?? '?') }),
        ]);
      case 'correction':
        return this.correction(news.number);
      case 'extended':
        return this.sendWhileDue(say('news.extended', { by: bold(news.by), due }));
      case 'held':
        return this.sendWhileDue(say('news.held', { due }));
      case 'cancelled':
        return this.send([say('news.cancelled', { by: bold(news.by) })]);
      case 'settings-lost':
        return this.send([say('news.settings-lost')]);
      case 'finished':
        return this.finished();
    }
  }

  private screenOf(lines: readonly string[]): Screen {
    return { lines, rows: buttonRows(this.presenter.standingsButton, this.presenter.gamesButton) };
  }

  private async send(lines: readonly string[], pinged: readonly string[] = []): Promise<void> {
    for (const page of paginate(lines, LONGEST_MESSAGE)) {
      const named = pinged.filter((personId) => page.includes(mention(personId)));
      await this.post.send(this.season.placeId, this.screenOf([page]), named);
    }
  }

  /** News of a deadline is void once the season has none. */
  private async sendWhileDue(line: string): Promise<void> {
    if (this.season.dueAt !== null) await this.send([line]);
  }

  /** The standings or the bracket, and their text where no picture can be drawn or sent. */
  private async sendPicture(after?: number): Promise<void> {
    const { host, post, presenter, season } = this;
    if (season.rounds.length === 0) return;
    const picture = await unlessUndrawable(host, season.id, seasonPicture(presenter, after));
    const screen = picture && {
      lines: [],
      rows: buttonRows(presenter.standingsButton),
      files: [picture],
      part: 'picture',
    };
    if (screen && (await tookFiles(post.send(season.placeId, screen)))) return;
    await post.sendLines(season.placeId, standingLines(presenter, after));
  }

  private async panel(): Promise<void> {
    const { host, post, season } = this;
    const screen = panelScreen(this.presenter, await host.store.library.library(season.clubId, season.game));
    try {
      if (season.panelMessageId) return void (await post.edit(season.placeId, season.panelMessageId, screen));
    } catch (error) {
      if (!failedWith(error, ...UNEDITABLE)) throw error;
    }
    const panelMessageId = await post.send(season.placeId, screen);
    await changeSeason(host, season.id, null, (draft) => {
      if (draft.season.placeId === season.placeId) draft.season.panelMessageId = panelMessageId;
    });
  }

  /** Each game's thread calls its own players. */
  private async round(round: number): Promise<void> {
    const { presenter, season } = this;
    const { say } = presenter;
    if (season.system === 'knock-out') await this.sendPicture();
    else if (round > 0) await this.sendPicture(round);
    const isPresent = round === season.rounds.length - 1 && season.dueAt !== null;
    await this.send([
      say('news.round', { title: presenter.title, round: presenter.roundName(round) }),
      ...roundLines(presenter, round),
      ...(isPresent ? [say('due', { due: dueText(season.dueAt) })] : []),
    ]);
  }

  private async chase(round: number): Promise<void> {
    const { host, presenter, season } = this;
    const { say, language } = presenter;
    const lines: string[] = [];
    const pinged: string[] = [];
    for (const [at, table] of (season.rounds[round] ?? []).entries()) {
      const match = table.verdict ? undefined : await matchOf(host, season, table).catch(() => undefined);
      if (!match || match.status === 'finished') continue;
      const awaited = awaitedIn(match);
      const paused = match.pausedAt === null ? [] : [say('table.paused')];
      const waiting =
        awaited.length > 0 ? [say('table.waiting', { names: listOf(language, awaited.map(mention)) })] : [];
      lines.push(
        [presenter.tableLine(round, at), threadText(presenter, match.placeId), ...paused, ...waiting].join(' · '),
      );
      pinged.push(...awaited);
    }
    if (lines.length === 0 || season.dueAt === null) return;
    await this.send(
      [say('news.chase', { round: presenter.roundName(round), due: dueText(season.dueAt) }), ...lines],
      pinged,
    );
  }

  private async correction(number: number): Promise<void> {
    const { presenter, season } = this;
    const correction = must(season.corrections[number], 'correction');
    const { round, table, personId, name } = correction;
    const people = (season.rounds[round]?.[table]?.seats ?? []).map((entrant) => entrantAt(season, entrant));
    const pinged = people.flatMap((person) => (person.hasLeft || isErased(person.personId) ? [] : person.personId));
    const isParty = people.some((person) => person.personId === personId);
    const head = presenter.say('news.correction', { by: bold(name), isParty, round: round + 1, table: table + 1 });
    await this.send([[head, ...pinged.map(mention)].join(' '), ...correctionLines(presenter, correction)], pinged);
    if (season.status === 'finished' || correction.redrawn.length > 0) await this.sendPicture();
  }

  private async finished(): Promise<void> {
    const { presenter, season } = this;
    const champions = championsOf(season).map((entrant) => entrantAt(season, entrant).personId);
    const pinged = champions.filter((personId) => !isErased(personId));
    await this.sendPicture();
    await this.send([`## 🏆 ${presenter.title}`, [presenter.stage(), ...pinged.map(mention)].join(' ')], pinged);
  }
}

export async function deliverSeasonNews(host: Host, post: Post, { seasonId, news }: SeasonMessage): Promise<void> {
  if (news.type === 'review') return reviewSeason(host, seasonId);
  return new Announcer(host, post, await seasonOf(host, seasonId)).tell(news);
}
