// What a game that has ended comes to: who was who, the moments that decided it, and who kept their word.
import type { Moment } from '../../games/moments.ts';
import { aliasOf } from '../../host/diplomacy/anonymity.ts';
import { temperamentOf } from '../../host/diplomacy/minds.ts';
import { wasSealed } from '../../host/diplomacy/pacts.ts';
import { conductOf } from '../../host/diplomacy/reputation.ts';
import type { Agreement } from '../../store/diplomacy-records.ts';
import type { Presenter } from '../presenter.ts';
import { storyWords } from '../words/story.ts';
import { momentLines } from './moments.ts';
import { describeSigned } from './pact-text.ts';

function unmasking(presenter: Presenter): string[] {
  const { match, language } = presenter;
  const masked = match.anonymous ? match.players.filter(({ computer }) => !computer) : [];
  return masked.map(({ seat }) =>
    storyWords.in(language)('unmasked', { alias: aliasOf(seat), player: presenter.player(seat) }),
  );
}

function temperaments(presenter: Presenter): string[] {
  const { match, language } = presenter;
  return match.players.flatMap(({ seat }) => {
    const temperament = temperamentOf(match, seat);
    return temperament ? storyWords.in(language)(`temperament.${temperament}`, { player: presenter.player(seat) }) : [];
  });
}

function conductLines(presenter: Presenter): string[] {
  const { match, language } = presenter;
  return match.players.flatMap((player) => {
    const conduct = conductOf(match, player);
    const key = conduct.kept === conduct.signed ? 'kept' : 'not-kept';
    return conduct.signed > 0
      ? storyWords.in(language)(key, { ...conduct, player: presenter.player(player.seat) })
      : [];
  });
}

function outcomeOf(presenter: Presenter, pact: Agreement): string {
  const say = storyWords.in(presenter.language);
  const { signatories, members, honoured, betrayedBy, breaches = [], showings = [] } = pact;
  const leavers = signatories.filter((seat) => !members.includes(seat));
  const unseen = new Set(breaches.flatMap(({ seat, isUnseen }) => (isUnseen ? seat : [])));
  const faults = [
    ...[...unseen].map((seat) => say('unseen', { player: presenter.player(seat) })),
    ...betrayedBy.map((seat) =>
      say('betrayed', {
        player: presenter.player(seat),
        round: breaches.findLast((each) => each.seat === seat)?.round ?? 0,
      }),
    ),
    ...(leavers.length > 0 ? [say('left', { players: presenter.players(leavers) })] : []),
  ];
  return [
    ...(honoured > 0 ? [say('honoured', { count: honoured })] : []),
    ...(faults.length > 0 ? faults : [say('whole')]),
    ...showings.map(({ by, to }) => say('shown', { by: presenter.player(by), to: presenter.player(to) })),
  ].join(' · ');
}

export function storyOf(presenter: Presenter, moments: readonly Moment[]): string[] {
  const say = storyWords.in(presenter.language);
  const story = [
    ...unmasking(presenter),
    ...temperaments(presenter),
    ...momentLines(presenter, moments),
    ...conductLines(presenter),
  ];
  const pacts = presenter.match.pacts.filter(wasSealed).flatMap((pact) => {
    const [heading = '', ...terms] = describeSigned(presenter, pact);
    return [heading, ...terms.map((term) => `> ${term}`), `> ${outcomeOf(presenter, pact)}`];
  });
  return [...(story.length > 0 ? [say('story'), ...story] : []), ...(pacts.length > 0 ? [say('pacts'), ...pacts] : [])];
}
