// Pacts in force, or that have been: a player's own, and those that they know of.

import type { Seat } from '../../engine/decision.ts';
import { answeringIn, disloyaltyTo, wasSealed } from '../../host/diplomacy/pacts.ts';
import { outsidersTo } from '../../host/diplomacy/proof.ts';
import { pledgesOf, pledgeText } from '../../host/diplomacy/word.ts';
import type { Agreement } from '../../store/diplomacy-records.ts';
import { clip, escapeText } from '../../text/escape.ts';
import { button, buttonRows, type Option, type Row, type Screen, select } from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { pactWords } from '../words/pacts.ts';
import { describePact, describeSigned, kindsIn, summaryOf } from './pact-text.ts';

const MOST_ENDED = 3;
const MOST_RECALLED = 3;
const LONGEST_RECALLED = 150;

export function proposalButtons({ say, match, viewer }: Presenter, { id, members }: Agreement, prefix = ''): Row[] {
  const signed = members.some((seat) => seat === viewer);
  if (signed) return buttonRows(button(prefix + say('pact.withdraw'), ['reject', match.id, id]));
  return buttonRows(
    button(prefix + say('pact.accept'), ['accept', match.id, id], 'success'),
    button(say('pact.counter'), ['counter', match.id, id]),
    button(say('pact.reject'), ['reject', match.id, id], 'danger'),
  );
}

export function fateOf(presenter: Presenter, { betrayedBy }: Agreement, status: Agreement['status']): string {
  return pactWords.in(presenter.language)('fate', { status, traitors: presenter.players(betrayedBy) });
}

/** How a pact stands as far as a seat knows, if it knows of it. */
export function statusKnown(pact: Agreement, seat: Seat): Agreement['status'] | undefined {
  if (!wasSealed(pact)) return undefined;
  if (pact.signatories.includes(seat)) return pact.members.includes(seat) ? pact.status : 'left';
  return pact.isProclaimed ? pact.status : pact.showings?.findLast(({ to }) => to === seat)?.status;
}

function showingsKnown(presenter: Presenter, { showings = [] }: Agreement, seat: Seat): string[] {
  return showings
    .filter(({ by, isTold }) => isTold || by === seat)
    .map(({ by, to, isTold }) =>
      pactWords.in(presenter.language)('showing', { by: presenter.player(by), to: presenter.player(to), isTold }),
    );
}

function proofRow(presenter: Presenter, pact: Agreement): Row[] {
  const { match, language } = presenter;
  const say = pactWords.in(language);
  const options: Option[] = [
    ...outsidersTo(match, pact).map((seat) => ({
      label: say('show.to', { player: presenter.player(seat, 'label') }),
      hint: say('show.cost'),
      value: String(seat),
    })),
    { label: say('show.all'), hint: say('show.all.cost'), value: 'all' },
  ];
  return pact.isProclaimed ? [] : select(say('show'), ['pact-show', match.id, pact.id], options);
}

export function pactScreen(presenter: Presenter, pact: Agreement, seat: Seat, status: Agreement['status']): Screen {
  const { say, match } = presenter;
  const back = button(say('button.back'), ['talks', match.id]);
  if (!pact.signatories.includes(seat))
    return { lines: [...describeSigned(presenter, pact), fateOf(presenter, pact, status)], rows: buttonRows(back) };
  const isInForce = status === 'active';
  const answers = isInForce && answeringIn(match, pact) !== undefined;
  const disloyalty = answers ? disloyaltyTo(match, pact, seat) : undefined;
  const loyalty = disloyalty
    ? button(say('pact.stay'), ['betray', match.id, pact.id, 'no'], 'success')
    : button(say('pact.betray'), ['betray', match.id, pact.id, 'yes'], 'danger');
  return {
    lines: [
      ...describePact(presenter, pact),
      answers ? say(`pact.${disloyalty ?? 'loyal'}`) : fateOf(presenter, pact, status),
      ...showingsKnown(presenter, pact, seat),
    ],
    rows: [
      ...proofRow(presenter, pact),
      ...buttonRows(answers && loyalty, isInForce && button(say('pact.leave'), ['renounce', match.id, pact.id]), back),
    ],
  };
}

/** A seat's pacts in force, its last that have ended, and the others' that it knows of. */
export function pactList(presenter: Presenter, seat: Seat): Required<Pick<Screen, 'lines' | 'rows'>> {
  const { match, say, language } = presenter;
  const words = pactWords.in(language);
  const known = match.pacts.filter((pact) => statusKnown(pact, seat));
  const isLive = (pact: Agreement): boolean => statusKnown(pact, seat) === 'active';
  const latest = (pacts: Agreement[]): Agreement[] => [
    ...pacts.filter(isLive),
    ...pacts.filter((pact) => !isLive(pact)).slice(-MOST_ENDED),
  ];
  const own = latest(known.filter(({ signatories }) => signatories.includes(seat)));
  const others = latest(known.filter(({ signatories }) => !signatories.includes(seat)));
  const line = (pact: Agreement): string => {
    const summary = summaryOf(presenter, pact);
    if (!isLive(pact)) return `${summary} · ${fateOf(presenter, pact, statusKnown(pact, seat) ?? pact.status)}`;
    return own.includes(pact) && disloyaltyTo(match, pact, seat) ? `${summary} · ${say('talks.disloyal')}` : summary;
  };
  const options = [...own, ...others].map((pact) => ({
    label: presenter.others(pact.signatories, 'label'),
    hint: kindsIn(presenter, pact),
    value: String(pact.id),
  }));
  return {
    lines: [
      ...(own.length > 0 ? [say('talks.pacts'), ...own.map(line)] : []),
      ...(others.length > 0 ? [words('others'), ...others.map(line)] : []),
    ],
    rows: select(words('open'), ['pact', match.id], options),
  };
}

/** For the panel of a player who has something to decide. A pact that answers for them needs no reminder. */
export function pledgeNotes(presenter: Presenter, seat: Seat): string[] {
  const { match, module } = presenter;
  return pledgesOf(match, seat)
    .filter(({ kind }) => module.pacts?.terms[kind]?.breaks)
    .slice(0, MOST_RECALLED)
    .map((pledge) => `-# ${escapeText(clip(pledgeText(match, pledge, presenter.voice('label')), LONGEST_RECALLED))}`);
}
