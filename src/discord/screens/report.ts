// What follows a game's last board, and the server's records.

import { GAMES, moduleOf } from '../../games/index.ts';
import type { Moment } from '../../games/moments.ts';
import { luckOf } from '../../games/retrospect.ts';
import type { Ladder, Standing } from '../../host/club/ratings.ts';
import type { Host } from '../../host/host.ts';
import { eventsIn } from '../../host/match/queries.ts';
import type { Punctuality } from '../../store/clock-records.ts';
import type { Entry, MatchResult } from '../../store/records.ts';
import { escapeText, paginate } from '../../text/escape.ts';
import { type Language, listOf } from '../../text/language.ts';
import { workers } from '../../workers/workers.ts';
import {
  type Attachment,
  button,
  buttonRows,
  LONGEST_MESSAGE,
  personSelect,
  pictureFile,
  type Screen,
} from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { clubWords } from '../words/club.ts';
import { phrases } from '../words/phrases.ts';
import { storyWords } from '../words/story.ts';
import { placingLines } from './tables.ts';

const LADDER = 15;

function luckIn(
  { module, match, language }: Presenter,
  log: readonly Entry[],
): { seat: number; got: number; expected: number; luck: number; luckText: string }[] {
  return luckOf(module, eventsIn(log, 'spectator'), match.players.length).map((fortune) => {
    const luck = fortune.got - fortune.expected;
    const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay: 'exceptZero' } as const;
    return { ...fortune, luck, luckText: luck.toLocaleString(language, digits).replace('-', '−') };
  });
}

/** The deciding moments are read from the chart, so they come with the pictures. */
export async function reportPictures(
  host: Host,
  presenter: Presenter,
  log: readonly Entry[],
): Promise<{ files: Attachment[]; moments: readonly Moment[] }> {
  const { match, language, cover, say } = presenter;
  const title = say('report.chart');
  const { chart, film, moments } = await workers.report({
    game: match.game,
    log,
    snapshots: await host.store.snapshots.of(match.id),
    winners: presenter.module.rules.progress(match.state).outcome?.winners ?? [],
    turns: match.turns ?? [log.length],
    language,
    library: await host.libraryOf(match),
    title,
    luckTitle: say('report.luck', { unit: cover.luck }),
    luck: luckIn(presenter, log),
    names: match.players.map(({ name }) => name),
  });
  const files = [pictureFile('chart.png', chart, title), pictureFile('replay.gif', film, say('report.film'))];
  return { files, moments };
}

/** A game that people ended has no places. */
export function reportScreen(presenter: Presenter, log: readonly Entry[], places: readonly number[] = []): Screen {
  const { match, cover, say } = presenter;
  const luck = luckIn(presenter, log)
    .filter(({ expected }) => expected > 0)
    .map((each) => say('report.fortune', { ...each, player: presenter.player(each.seat) }));
  return {
    lines: [
      ...placingLines(presenter, places),
      ...(luck.length > 0 ? [`**${say('report.luck', { unit: cover.luck })}**`, ...luck] : []),
      `-# ${say('report.number', { number: match.number })}`,
    ],
    rows: buttonRows(
      button(say('button.rematch'), ['rematch', match.id], 'primary'),
      button(say('button.turns'), ['turn', match.id, 1]),
      button(say('button.export'), ['export', match.id]),
      button(say('button.records'), ['records', match.game]),
    ),
  };
}

function ratesOf(
  language: Language,
  { pactsKept, pactsSigned }: Standing,
  { met, missed }: Punctuality = { met: 0, missed: 0 },
): string[] {
  const rate = (key: 'rate.pacts' | 'rate.deadlines', kept: number, of: number): string[] =>
    of > 0 ? [storyWords.in(language)(key, { kept, of, rate: kept / of })] : [];
  const rates = [...rate('rate.pacts', pactsKept, pactsSigned), ...rate('rate.deadlines', met, met + missed)];
  return rates.length > 0 ? [`-# ${rates.join(' · ')}`] : [];
}

export function recordsScreen(
  game: string,
  language: Language,
  { standings, quickest, longest }: Ladder,
  punctuality: ReadonlyMap<string, Punctuality>,
): Screen {
  const say = phrases.in(language);
  const feat = (kind: 'quickest' | 'longest', result?: MatchResult): string[] => {
    const winners = result?.placings.filter(({ won }) => won).map(({ name }) => escapeText(name)) ?? [];
    return result ? [say(`records.${kind}`, { rounds: result.rounds, winners: listOf(language, winners) })] : [];
  };
  const ladder = standings.slice(0, LADDER).map((standing, at) => {
    const { name, games, wins, longestStreak, points } = standing;
    const line = say('records.line', {
      rank: at + 1,
      name: escapeText(name),
      points,
      games,
      wins,
      longestStreak,
    });
    return [line, ...ratesOf(language, standing, punctuality.get(standing.personId))].join('\n');
  });
  const title = say('records.title', { title: moduleOf(game).cover(language).title });
  const feats = [...feat('quickest', quickest), ...feat('longest', longest)];
  const [shown = say('records.none')] = paginate(ladder, LONGEST_MESSAGE - [title, ...feats, ''].join('\n').length);
  const others = GAMES.filter(({ rules }) => rules.id !== game);
  return {
    lines: [title, shown, ...feats],
    rows: [
      ...personSelect(clubWords.in(language)('card.menu'), ['person']),
      ...buttonRows(...others.map(({ rules, cover }) => button(cover(language).title, ['records', rules.id]))),
    ],
  };
}
