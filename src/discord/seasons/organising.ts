// The screens of whoever runs a season.
import { must, upTo } from '../../engine/lists.ts';
import { EXTENSIONS } from '../../host/seasons/clock.ts';
import { locate } from '../../host/seasons/corrections.ts';
import { entrantAt, isLive, stayersOf } from '../../host/seasons/queries.ts';
import type { Ranks } from '../../store/records.ts';
import type { Correction } from '../../store/season-records.ts';
import { escapeText } from '../../text/escape.ts';
import { type Button, button, buttonRows, folded, type Screen, select } from '../components.ts';
import { dueText, durationText, phrases } from '../words/phrases.ts';
import type { SeasonPresenter } from './presenter.ts';

export function organiserScreen(presenter: SeasonPresenter, window?: string): Screen {
  const { season, say, language } = presenter;
  const { id, dueAt } = season;
  const extensions =
    dueAt === null ? [] : EXTENSIONS.map((by) => ({ label: `+ ${durationText(language, by)}`, value: String(by) }));
  const players = (isLive(season) ? stayersOf(season) : [])
    .map((entrant) => ({ label: presenter.name(entrant, 'bare'), value: entrantAt(season, entrant).personId }))
    .sort((a, b) => a.label.localeCompare(b.label, language));
  return {
    lines: [
      `### ${presenter.title}`,
      presenter.stage(),
      ...(dueAt === null ? [] : [say('due', { due: dueText(dueAt) })]),
      ...(season.rounds.length > 0 ? [say('run.open')] : []),
    ],
    rows: [
      ...select(say('extend.menu'), ['season-extend', id], extensions),
      ...select(say('drop.menu'), ['season-drop', id], folded(phrases.in(language), players, window)),
      ...buttonRows(
        season.rounds.length > 0 && button(say('button.correct'), ['season-correct', id], 'primary'),
        isLive(season) && button(say('button.settings'), ['season-settings', id]),
        isLive(season) && button(say('button.cancel'), ['season-cancel', id], 'danger'),
      ),
    ],
  };
}

export function whichTableScreen(presenter: SeasonPresenter, round: number, window?: string): Screen {
  const { season, say, language } = presenter;
  const options = (season.rounds[round] ?? []).flatMap((table, at) => {
    const label = `${at + 1} · ${presenter.pairing(table, 'bare')}`;
    const hint = table.verdict && presenter.result(table, table.verdict.ranks, 'bare');
    return table.seats.length > 1 ? { label, hint, value: table.key } : [];
  });
  const question = say('correct.which', { round: round + 1 });
  const towards = (other: number, label: string): Button | undefined =>
    season.rounds[other] && button(label, ['season-correct', season.id, other]);
  return {
    lines: [question],
    rows: [
      ...select(question, ['season-correct', season.id, round], folded(phrases.in(language), options, window)),
      ...buttonRows(
        towards(round - 1, `◀ ${presenter.roundName(round - 1)}`),
        towards(round + 1, `${presenter.roundName(round + 1)} ▶`),
      ),
    ],
  };
}

/** In an address, a result has one character for each seat: its rank, or one of these. */
export const UNRANKED = '-';
const FORFEIT = 'x';

export function ranksIn(code: string): Ranks {
  return [...code].map((each) => Number(each) || null);
}

export function nextPlaceIn(code: string): number {
  return 1 + [...code].filter((each) => each !== UNRANKED).length;
}

/** Two players' result is one choice. A larger table's is given place by place. */
export function rankingScreen(presenter: SeasonPresenter, key: string, code?: string): Screen {
  const { season, say } = presenter;
  const { round, at } = locate(season, key);
  const table = must(season.rounds[round]?.[at], 'table');
  const lines = [`${presenter.roundName(round)} · ${presenter.tableLine(round, at)}`];
  const address = ['season-rank', season.id, key] as const;
  if (table.seats.length === 2) {
    const codes = ['12', '21', '11', `1${FORFEIT}`, `${FORFEIT}1`, FORFEIT + FORFEIT];
    const options = codes.map((value) => ({ label: presenter.result(table, ranksIn(value), 'bare'), value }));
    return { lines, rows: select(say('correct.outcome'), address, options) };
  }
  const soFar = code ?? UNRANKED.repeat(table.seats.length);
  const unranked = upTo(table.seats.length).filter((seat) => soFar[seat] === UNRANKED);
  const options = unranked.map((seat) => ({
    label: presenter.name(must(table.seats[seat], 'seat'), 'bare'),
    value: String(seat),
  }));
  const question = say('correct.place', { place: nextPlaceIn(soFar) });
  return {
    lines: [...lines, question],
    rows: [
      ...select(question, [...address, soFar], options, options.length),
      ...buttonRows(button(say('button.forfeit'), [...address, soFar.replaceAll(UNRANKED, FORFEIT)])),
    ],
  };
}

/** What a correction has done, for its preview and for the channel alike. */
export function correctionLines(presenter: SeasonPresenter, correction: Correction): string[] {
  const { season, say } = presenter;
  const { round, table: at, before, after, reason, redrawn } = correction;
  const table = must(season.rounds[round]?.[at], 'table');
  const next = season.rounds[round + 1] ?? [];
  const changes = next.filter(({ seats }, index) => redrawn.includes(index) && seats.length > 0);
  return [
    before ? say('correct.was', { result: presenter.result(table, before) }) : say('correct.running'),
    [say('correct.now', { result: presenter.result(table, after) }), ...presenter.qualifiers(round, at)].join(' · '),
    ...(reason ? [`> ${escapeText(reason)}`] : []),
    ...changes.map((changed) => say('correct.redrawn', { round: round + 2, table: presenter.pairing(changed) })),
    ...(season.status === 'finished' ? [`🏆 ${presenter.stage()}`] : []),
    say(season.system === 'knock-out' ? 'correct.knock-out' : 'correct.league'),
  ];
}
