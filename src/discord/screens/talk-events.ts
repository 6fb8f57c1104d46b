// What is posted into a talk.
import type { Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import type { Reason } from '../../engine/pact.ts';
import { awaitedBy, wasSealed } from '../../host/diplomacy/pacts.ts';
import { partnersOf } from '../../host/diplomacy/terms.ts';
import { playerAt } from '../../host/match/queries.ts';
import type { PactEvent, Said, TalkEvent } from '../../host/outbox/messages.ts';
import type { Agreement, Talk } from '../../store/diplomacy-records.ts';
import { escapeText, paginate } from '../../text/escape.ts';
import { quoteLines } from '../../text/quote.ts';
import { type Button, button, buttonRows, LONGEST_MESSAGE, type Screen } from '../components.ts';
import type { Page } from '../delivery/post.ts';
import type { Presenter } from '../presenter.ts';
import { diplomacyWords } from '../words/diplomacy.ts';
import { pactWords } from '../words/pacts.ts';
import { changesIn, describePact, describeSigned } from './pact-text.ts';
import { fateOf, proposalButtons } from './pacts.ts';

/** It also says which talk a reply to its message is for, and whose words it answers. */
function talkButton({ say, match }: Presenter, talkId: number, ...speaker: Seat[]): Button {
  return button(say('talk.options'), ['talk', match.id, talkId, ...speaker]);
}

/** Left out where no two of its members could sign one. */
export function proposeButton({ say, match, viewer }: Presenter, { id, open, members }: Talk): Button | false {
  const proposers = viewer === 'spectator' ? members : [viewer];
  const isPossible = open && proposers.some((seat) => partnersOf(match, seat, members).length > 1);
  return isPossible && button(say('pact.propose'), ['draft', match.id, id], 'primary');
}

/** For a talk that has a computer player in it. */
export function computerNote(presenter: Presenter, { members }: Talk): string[] {
  const computers = members.filter((seat) => playerAt(presenter.match, seat).computer);
  const facts = { players: presenter.players(computers), pacts: presenter.module.pacts !== undefined };
  return computers.length > 0 ? [presenter.say('talk.computer', facts)] : [];
}

/** A computer player's own words. */
function reasonLines(presenter: Presenter, reason: Reason | undefined): string[] {
  const { character } = presenter.module.computerPlayer;
  if (!reason || !character) return [];
  const words = character.phrase(reason, presenter.voice('message'));
  return [pactWords.in(presenter.language)('reason', { player: presenter.player(reason.speaker), words })];
}

/** A proposal as it stands now. Its message is rewritten whenever that changes. */
export function proposalScreen(presenter: Presenter, pact: Agreement): Screen {
  const { say, channel } = presenter;
  const isOpen = pact.status === 'proposed';
  const open = presenter.match.diplomacy === 'public' ? `⏳ ${presenter.players(awaitedBy(pact), 'mention')}` : channel;
  const player = presenter.player(pact.proposer ?? must(pact.members[0] ?? pact.signatories[0], 'proposer'));
  const fate = say('pact.fate', { status: wasSealed(pact) ? 'sealed' : pact.status });
  return {
    lines: [
      pactWords.in(presenter.language)('news.proposed', { player, counter: pact.counters !== undefined }),
      ...describeSigned(presenter, pact),
      ...changesIn(presenter, pact),
      ...reasonLines(presenter, pact.overture?.reason),
      `-# ${isOpen ? open : `${fate} · ${channel}`}`,
    ],
    rows: [...(isOpen ? proposalButtons(presenter, pact) : []), ...buttonRows(talkButton(presenter, pact.talkId))],
  };
}

function saidScreens(presenter: Presenter, talk: Talk, { seat, holder, text, pictures = [], replyTo }: Said): Page[] {
  const { say, channel, language } = presenter;
  const words = diplomacyWords.in(language);
  const player = presenter.player(seat, 'message', holder?.name);
  const players = presenter.players(talk.members.filter((member) => member !== seat));
  const head = [
    talk.form === 'public' ? `📣 ${player}` : `${say('talk.said', { player, players })} · ${channel}`,
    ...(replyTo
      ? [words('talk.reply', { player: presenter.player(replyTo.seat), excerpt: escapeText(replyTo.text) })]
      : []),
  ];
  const apology = words('talk.no-files');
  const room = LONGEST_MESSAGE - [...head, apology, ''].join('\n').length;
  const pages = text.trim() === '' ? [''] : paginate(quoteLines(text), room);
  // A file's own name could say whose it is.
  const files = pictures.map(({ format, base64 }, at) => ({
    name: `picture-${at + 1}.${format}`,
    data: Buffer.from(base64, 'base64'),
  }));
  return pages.map((page, at) => ({
    lines: [...head, page],
    rows: buttonRows(talkButton(presenter, talk.id, seat)),
    ...(at === pages.length - 1 && files.length > 0 && { files, withoutFiles: [...head, page, apology] }),
  }));
}

export function talkEventScreens(presenter: Presenter, talk: Talk, word: TalkEvent, form: Talk['form']): Page[] {
  const { match, say, channel } = presenter;
  const player = presenter.player(word.seat, 'message', 'holder' in word ? word.holder?.name : undefined);
  switch (word.type) {
    case 'closed': {
      const others = talk.members.filter((seat) => seat !== presenter.viewer);
      return [
        { lines: [say('talk.closed', { player, count: others.length, others: presenter.players(others), channel })] },
      ];
    }
    case 'opened': {
      const opening = say(form === 'thread' ? 'talk.opened.thread' : 'talk.opened.dm', {
        player,
        players: presenter.players(talk.members),
        channel,
      });
      const lines = [opening, ...computerNote(presenter, talk)];
      return [{ lines, rows: buttonRows(proposeButton(presenter, talk), talkButton(presenter, talk.id)) }];
    }
    case 'unread': {
      const lines = [...reasonLines(presenter, word.reason), `${computerNote(presenter, talk).join('')} · ${channel}`];
      return [{ lines, rows: buttonRows(proposeButton(presenter, talk), talkButton(presenter, talk.id)) }];
    }
    case 'said':
      return saidScreens(presenter, talk, word);
    case 'proof': {
      const pact = must(match.pacts[word.pactId], 'pact');
      const head = pactWords.in(presenter.language)('proof', { player });
      const lines = [
        head,
        ...describeSigned(presenter, pact),
        `-# ${fateOf(presenter, pact, word.status)} · ${channel}`,
      ];
      return [{ lines, rows: buttonRows(talkButton(presenter, talk.id)) }];
    }
    case 'pact': {
      const pact = must(match.pacts[word.pactId], 'pact');
      if (word.news === 'proposed' || word.news === 'void') return [proposalScreen(presenter, pact)];
      const lines = [
        newsOf(presenter, word),
        ...describePact(presenter, pact),
        ...reasonLines(presenter, word.reason),
        `-# ${channel}`,
      ];
      const manage = wasSealed(pact) && button(say('pact.manage'), ['pact', match.id, pact.id]);
      const back = talk.open ? talkButton(presenter, talk.id) : button(say('button.talks'), ['talks', match.id]);
      return [{ lines, rows: buttonRows(manage, back) }];
    }
  }
}

function newsOf(presenter: Presenter, { seat, news, term, to, pactId }: PactEvent): string {
  const { match, language } = presenter;
  const hasSeveralTerms = must(match.pacts[pactId], 'pact').terms.length > 1;
  return pactWords.in(language)(`news.${news}`, {
    player: presenter.player(seat),
    to: to === undefined ? '' : presenter.player(to),
    number: term !== undefined && hasSeveralTerms ? term + 1 : 0,
  });
}

export function proclamationScreen(presenter: Presenter, word: PactEvent): Screen {
  const { match, say, language } = presenter;
  const pact = must(match.pacts[word.pactId], 'pact');
  const news = word.news === 'sealed' ? pactWords.in(language)('proclamation') : newsOf(presenter, word);
  const fate = word.news === 'proclaimed' ? [`-# ${fateOf(presenter, pact, pact.status)}`] : [];
  return {
    lines: [news, ...describeSigned(presenter, pact), ...fate],
    rows: buttonRows(button(say('button.talks'), ['talks', match.id])),
  };
}
