// What is posted into a talk.
import { must } from '../../engine/lists.ts';
import type { Word } from '../../host/letters.ts';
import type { Talk } from '../../store/records.ts';
import { paginate } from '../../text/escape.ts';
import { button, buttonRows, LONGEST_MESSAGE, type Screen } from '../components.ts';
import type { Reading } from '../reading.ts';
import { describePact, proposalButtons } from './pacts.ts';
import { quoteLines } from './talks.ts';

export function wordScreens(reading: Reading, talk: Talk, word: Word, form: Talk['form']): Screen[] {
  const { match, say, box, channel } = reading;
  const player = reading.player(word.seat);
  const options = button(say('talk.options'), ['talk', match.id, talk.id]);
  switch (word.type) {
    case 'closed':
      return [{ lines: [`${say('talk.closed')} (${reading.players(talk.members)}, ${channel})`] }];
    case 'opened': {
      const lines = [say(`talk.opened.${form}`, { player, players: reading.players(talk.members), channel })];
      return [
        {
          lines,
          rows: buttonRows(box.pacts && button(say('pact.propose'), ['draft', match.id, talk.id], 'primary'), options),
        },
      ];
    }
    case 'said': {
      const head = `${say('talk.said', { player, players: reading.players(talk.members.filter((seat) => seat !== word.seat)) })} · ${channel}`;
      const rows = buttonRows(options);
      return paginate(quoteLines(word.text), LONGEST_MESSAGE - head.length - 1).map((page) => ({
        lines: [head, page],
        rows,
      }));
    }
    case 'pact': {
      const pact = must(match.pacts[word.pactId], 'pact');
      const lines = [say(`pact.news.${word.news}`, { player }), describePact(reading, pact), `-# ${channel}`];
      const manage = word.news === 'sealed' && button(say('pact.manage'), ['pact', match.id, pact.id]);
      return [
        {
          lines,
          rows: [...(word.news === 'proposed' ? proposalButtons(reading, pact) : []), ...buttonRows(manage, options)],
        },
      ];
    }
  }
}
