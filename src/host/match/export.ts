// The file of /game export, described in docs/dice.md.

import { commitmentTo } from '../../engine/proof.ts';
import { resolveOptions } from '../../engine/settings.ts';
import { moduleOf } from '../../games/index.ts';
import { upgrade } from '../../games/versions.ts';
import type { Agreement } from '../../store/diplomacy-records.ts';
import { defenceTerms } from '../../store/first-pacts.ts';
import type { Entry, Match } from '../../store/records.ts';
import { toStored } from '../../store/stored-names.ts';
import { isAnonymous } from '../diplomacy/anonymity.ts';
import { wasSealed } from '../diplomacy/pacts.ts';
import { eventsIn, viewFor } from './queries.ts';
import { placesOf } from './ranking.ts';

export const EXPORT_FORMAT = 2;

function pactRecord(pact: Agreement): object {
  const {
    signatories,
    terms: promises,
    rounds,
    isProclaimed = false,
    status,
    honoured,
    betrayedBy,
    breaches = [],
  } = pact;
  return {
    signatories,
    terms: defenceTerms(pact),
    promises,
    rounds,
    isProclaimed,
    status,
    honoured,
    betrayedBy,
    breaches,
  };
}

function secretsOf(match: Match, log: readonly Entry[]): object {
  const { outcome } = moduleOf(match.game).rules.progress(match.state);
  return {
    outcome,
    placings: outcome && placesOf(match).map((place, seat) => ({ seat, place })),
    ending: match.ending,
    secret: match.secret,
    hash: match.hash,
    state: match.state,
    log,
    turns: match.turns ?? [],
    pacts: match.pacts.filter(wasSealed).map(pactRecord),
  };
}

/** A finished game is stored as it ended, but only today's rules can give its view. */
function underTodaysRules(match: Match): Match {
  if (match.state === null) return match;
  const { version, state } = upgrade(match.game, match.format, match.state);
  return { ...match, format: version, state };
}

export function exportOf(stored: Match, log: readonly Entry[]): object {
  const match = underTodaysRules(stored);
  const { game, status, version, language, state } = match;
  return {
    format: EXPORT_FORMAT,
    game,
    status,
    version,
    language,
    stateFormat: match.format,
    options:
      status === 'lobby' ? resolveOptions(moduleOf(game).rules.settings, match.options, match.library) : match.options,
    players: match.players.map(({ seat, name, personId, computer }) =>
      toStored({ seat, name, ...(!isAnonymous(match) && { personId }), computer }),
    ),
    commitment: commitmentTo(match.secret),
    view: state === null ? null : viewFor(match, 'spectator'),
    events: eventsIn(log, 'spectator'),
    ...(status === 'finished' && state !== null && secretsOf(match, log)),
  };
}
