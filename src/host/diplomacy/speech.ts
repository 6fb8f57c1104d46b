// What is said in a talk.
import type { Seat } from '../../engine/decision.ts';
import type { Talk } from '../../store/diplomacy-records.ts';
import { decline } from '../declined.ts';
import type { Draft } from '../match/draft.ts';
import { playerAt, seated, stillPlaying, viewFor } from '../match/queries.ts';
import type { Quotation } from '../outbox/messages.ts';
import { characterIn, mindOf } from './minds.ts';
import { readPictures } from './pictures.ts';
import { holderAt, talkOf } from './talks.ts';

const LONGEST_NOTE = 4000;
const REMEMBERED = 30;
/** All that a note keeps of a picture. */
const PICTURE_MARK = '🖼️';

/** Among people, the computer says so once; alone with it, nothing else would answer. */
function answerForComputer(draft: Draft, talk: Talk, speaker: Seat): void {
  const { match } = draft;
  const computers = talk.members.filter((seat) => playerAt(match, seat).computer);
  const [seat] = computers;
  const isAlone = talk.members.length - computers.length === 1;
  if (seat === undefined || (talk.toldOfComputer && !isAlone)) return;
  talk.toldOfComputer = true;
  const mind = stillPlaying(match).includes(seat) ? mindOf(match, seat) : undefined;
  const reason = mind && characterIn(match)?.stance(viewFor(match, seat), mind, speaker);
  draft.tell(talk.id, { type: 'unread', seat, reason });
}

export interface Enclosures {
  readonly pictures?: readonly Uint8Array[];
  readonly replyTo?: Quotation;
}

export function say(draft: Draft, personId: string, talkId: number, text: string, enclosed: Enclosures = {}): void {
  const talk = talkOf(draft.match, personId, talkId);
  if (text.length > LONGEST_NOTE) decline('too-long', { max: LONGEST_NOTE });
  const { seat } = seated(draft.match, personId);
  const pictures = readPictures(enclosed.pictures ?? []);
  // PostgreSQL stores no NUL.
  const noted = [text.replaceAll('\0', ''), ...pictures.map(() => PICTURE_MARK)].join(' ').trim();
  draft.notes.push({ talkId, seat, personId, text: noted });
  const holder = holderAt(draft.match, seat);
  draft.tell(talkId, { type: 'said', seat, holder, text, pictures, replyTo: enclosed.replyTo });
  answerForComputer(draft, talk, seat);
}

/** As `say`, once for each message. */
export function passOn(
  draft: Draft,
  personId: string,
  talkId: number,
  message: Enclosures & { id: string; text: string },
): void {
  const talk = talkOf(draft.match, personId, talkId);
  if (talk.heard?.includes(message.id)) return;
  say(draft, personId, talkId, message.text, message);
  talk.heard = [...(talk.heard ?? []), message.id].slice(-REMEMBERED);
}
