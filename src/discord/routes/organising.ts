// Running a season: more time, dropping a player, correcting a result, and cancelling.
import { must } from '../../engine/lists.ts';
import { decline } from '../../host/declined.ts';
import { extendRound } from '../../host/seasons/clock.ts';
import { correct } from '../../host/seasons/corrections.ts';
import { SeasonDraft } from '../../host/seasons/draft.ts';
import { cancelSeason, withdraw } from '../../host/seasons/entries.ts';
import { findEntrant, requireRuns } from '../../host/seasons/queries.ts';
import { bold } from '../../text/escape.ts';
import { button, buttonRows, isWindow } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { textInput } from '../forms.ts';
import {
  correctionLines,
  nextPlaceIn,
  organiserScreen,
  rankingScreen,
  ranksIn,
  UNRANKED,
  whichTableScreen,
} from '../seasons/organising.ts';
import { SeasonPresenter } from '../seasons/presenter.ts';
import { askFirst } from './ask-first.ts';
import { amend, seasonFor } from './seasons.ts';

const LONGEST_REASON = 200;

async function runBy(exchange: Exchange, id?: string): Promise<SeasonPresenter> {
  const season = await seasonFor(exchange, id);
  requireRuns(season, exchange.actor);
  return new SeasonPresenter(season, exchange.language);
}

/** Gives these seats the next place. A last seat is left no choice. */
function withPlaced(code: string, seats: readonly string[]): string {
  const placed = [...code].map((each, seat) => (seats.includes(String(seat)) ? nextPlaceIn(code) : each)).join('');
  return nextPlaceIn(placed) === code.length ? placed.replace(UNRANKED, String(code.length)) : placed;
}

/** Tries the correction on the season's copy, and shows what it would do. */
function offerCorrection(exchange: Exchange, presenter: SeasonPresenter, key: string, code: string): Promise<void> {
  const { season, say } = presenter;
  correct(new SeasonDraft(season, exchange.host.clock.now()), exchange.actor, { key, ranks: ranksIn(code) });
  return exchange.show({
    lines: correctionLines(presenter, must(season.corrections.at(-1), 'correction')),
    rows: buttonRows(
      button(say('button.confirm'), ['season-rule', season.id, key, code], 'danger'),
      button(say('button.reason'), ['season-reason', season.id, key, code], 'danger'),
      button(exchange.say('button.never-mind'), ['dismiss']),
    ),
  });
}

export const organisingRoutes: Record<string, Route> = {
  'season-run': async (exchange, [id]) => exchange.show(organiserScreen(await runBy(exchange, id))),
  async 'season-extend'(exchange, [id, by]) {
    const season = await amend(exchange, id, (draft, actor) => extendRound(draft, actor, Number(by)));
    await exchange.show(organiserScreen(new SeasonPresenter(season, exchange.language)));
  },
  async 'season-drop'(exchange, [id = '', personId = '', stage]) {
    const presenter = await runBy(exchange, id);
    const { season, say } = presenter;
    if (isWindow(personId)) return exchange.show(organiserScreen(presenter, personId));
    const name = bold((findEntrant(season, personId) ?? decline('stale')).name);
    if (stage !== 'sure') {
      const question = say('drop.question', { name, isPlaying: season.status === 'playing' });
      return askFirst(exchange, question, say('button.drop'), ['season-drop', id, personId, 'sure']);
    }
    await amend(exchange, id, (draft, actor) => withdraw(draft, actor, personId));
    await exchange.show({ lines: [say('drop.done', { name })] });
  },
  async 'season-cancel'(exchange, [id = '', stage]) {
    const { say } = await runBy(exchange, id);
    if (stage !== 'sure')
      return askFirst(exchange, say('cancel.question'), say('button.cancel'), ['season-cancel', id, 'sure']);
    await amend(exchange, id, cancelSeason);
    await exchange.show({ lines: [say('cancel.done')] });
  },
  async 'season-correct'(exchange, [id, wanted, key]) {
    const presenter = await runBy(exchange, id);
    const { rounds } = presenter.season;
    const round = rounds[Number(wanted)] ? Number(wanted) : rounds.length - 1;
    await exchange.show(
      key === undefined || isWindow(key) ? whichTableScreen(presenter, round, key) : rankingScreen(presenter, key),
    );
  },
  async 'season-rank'(exchange, [id, key = '', soFar = '', ...seats]) {
    const presenter = await runBy(exchange, id);
    const code = withPlaced(soFar, seats);
    if (code.includes(UNRANKED)) await exchange.show(rankingScreen(presenter, key, code));
    else await offerCorrection(exchange, presenter, key, code);
  },
  async 'season-reason'(exchange, [id = '', key = '', code = '']) {
    const { say } = await runBy(exchange, id);
    const reason = textInput({ id: 'reason', label: say('correct.reason'), longest: LONGEST_REASON });
    await exchange.form({ title: say('button.correct'), address: ['season-rule', id, key, code], parts: [reason] });
  },
  async 'season-rule'(exchange, [id, key = '', code = '']) {
    const { say } = await runBy(exchange, id);
    const reason = exchange.answers.text('reason')?.replace(/\s+/g, ' ');
    await amend(exchange, id, (draft, actor) => correct(draft, actor, { key, ranks: ranksIn(code), reason }));
    await exchange.show({ lines: [say('correct.done')] });
  },
};
