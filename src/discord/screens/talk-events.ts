// What is posted into a talk.
import type { Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import { wasSealed } from '../../host/diplomacy/pacts.ts';
import { playerAt } from '../../host/match/queries.ts';
import type { Said, TalkEvent } from '../../host/outbox/messages.ts';
import type { Agreement, Talk } from '../../store/records.ts';
import { escapeText, paginate } from '../../text/escape.ts';
import { quoteLines } from '../../text/quote.ts';
import { type Button, button, buttonRows, LONGEST_MESSAGE, type Screen } from '../components.ts';
import type { Page } from '../delivery/post.ts';
import type { Presenter } from '../presenter.ts';
import { diplomacyWords } from '../words/diplomacy.ts';
import { changesIn, describePact, proposalButtons } from './pacts.ts';

/** It also says which talk a reply to its message is for, and whose words it answers. */
function talkButton({ say, match }: Presenter, talkId: number, ...speaker: Seat[]): Button {
  return button(say('talk.options'), ['talk', match.id, talkId, ...speaker]);
}

function proposeButton({ say, match, module }: Presenter, talk: Talk): Button | undefined {
  return module.pacts && talk.open ? button(say('pact.propose'), ['draft', match.id, talk.id], 'primary') : undefined;
}

/** For a talk that has a computer player in it. */
export function computerNote(presenter: Presenter, { members }: Talk): string[] {
  const computers = members.filter((seat) => playerAt(presenter.match, seat).computer);
  const facts = { players: presenter.players(computers), pacts: presenter.module.pacts !== undefined };
  return computers.length > 0 ? [presenter.say('talk.computer', facts)] : [];
}

/** A proposal as it stands now. Its message is rewritten whenever that changes. */
export function proposalScreen(presenter: Presenter, pact: Agreement): Screen {
  const { say, channel } = presenter;
  const isOpen = pact.status === 'proposed';
  const player = presenter.player(pact.proposer ?? must(pact.members[0] ?? pact.signatories[0], 'proposer'));
  const fate = say('pact.fate', { status: wasSealed(pact) ? 'sealed' : pact.status });
  return {
    lines: [
      say('pact.news.proposed', { player, counter: pact.counters !== undefined }),
      describePact(presenter, pact),
      ...changesIn(presenter, pact),
      `-# ${isOpen ? channel : `${fate} · ${channel}`}`,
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
      const lines = [`${computerNote(presenter, talk).join('')} · ${channel}`];
      return [{ lines, rows: buttonRows(proposeButton(presenter, talk), talkButton(presenter, talk.id)) }];
    }
    case 'said':
      return saidScreens(presenter, talk, word);
    case 'pact': {
      const pact = must(match.pacts[word.pactId], 'pact');
      if (word.news === 'proposed' || word.news === 'void') return [proposalScreen(presenter, pact)];
      const lines = [say(`pact.news.${word.news}`, { player }), describePact(presenter, pact), `-# ${channel}`];
      const manage = word.news === 'sealed' && button(say('pact.manage'), ['pact', match.id, pact.id]);
      const back = talk.open ? talkButton(presenter, talk.id) : button(say('button.talks'), ['talks', match.id]);
      return [{ lines, rows: buttonRows(manage, back) }];
    }
  }
}
