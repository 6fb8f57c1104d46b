import type { Seat, Value } from '../../engine/decision.ts';
import { upTo } from '../../engine/lists.ts';
import { memo } from '../../engine/remembered.ts';
import type { Identified, Term } from '../../text/names.ts';
import type { Drill } from '../orders/drill.ts';
import type { Lexicon } from './lexicon.ts';
import { misread, misreadPiece } from './misread.ts';
import { EVERYONE, isOneOf, THE_REST } from './order-words.ts';
import { RollCall } from './roll-call.ts';
import type { Speaker } from './speaker.ts';
import { pieceTerms } from './vocabulary.ts';

const MOST_CANDIDATES = 5;
const RANGE = /(\d+)\s*(?:[-–—]|\.\.|\bto\b|à|\ba\b)\s*(\d+)/g;
const SEPARATOR = /\s*[,+&]\s*|\s+(?:and|et)\s+/i;
const TAGS = /^#?\d+(?:\s+#?\d+)*$/;
/** Their `to` is an enemy. */
const ATTACKS = ['charge', 'fire', 'aim', 'split', 'fight', 'strike', 'artillery'];

/** Some pieces, one of the game's groups, or with neither, the rest. */
export interface Subject {
  readonly tags?: readonly number[];
  readonly group?: string;
}

type Among = 'own' | 'foes' | 'friends' | 'all';

export class PieceReader {
  private readonly speaker: Speaker;
  private readonly drill: Drill;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly seat: Seat,
  ) {
    this.speaker = lexicon.speaker;
    this.drill = lexicon.drill;
  }

  anyPiece(text: string): number {
    const tag = /^(?:(?:the|le|la) )?#?(\d+)$/i.exec(text)?.[1];
    return tag ? this.known(Number(tag)) : (this.pieceNamed(text) ?? misread(this.speaker, 'misread.name', text));
  }

  known(tag: number): number {
    return this.speaker.token(tag) ? tag : misread(this.speaker, 'misread.unknown', String(tag));
  }

  private own(tag: number): number {
    return this.speaker.token(this.known(tag))?.seat === this.seat
      ? tag
      : misreadPiece(this.speaker, 'misread.foreign', tag);
  }

  isFoe(tag: Value): boolean {
    const token = this.speaker.token(tag);
    return token !== undefined && this.drill.isFoe(this.speaker.view, this.seat, token);
  }

  isLost(tag: Value): boolean {
    return this.drill.isLost(this.speaker.view, Number(tag));
  }

  /** Undefined if the text is no list of numbers and ranges. */
  numbers(text: string): number[] | undefined {
    const spread = (_: string, first: string, last: string): string => {
      const [least = 0, most = 0] = [first, last].map((end) => this.known(Number(end))).sort((a, b) => a - b);
      // A range passes over the fallen.
      const tags = upTo(most - least + 1).map((at) => least + at);
      return tags.filter((tag) => !this.isLost(tag)).join(' ') || first;
    };
    if (!/^[#\d]/.test(text) || /[^\d\s,+&#.–—-]/.test(text.replace(/\b(?:and|et|to|a)\b|à/gi, ''))) return undefined;
    const list = text.replace(RANGE, spread).split(SEPARATOR).join(' ');
    return TAGS.test(list) ? list.match(/\d+/g)?.map(Number) : undefined;
  }

  subject(text: string): Subject | undefined {
    return memo(this, `subject ${text}`, () => this.readSubject(text));
  }

  private readSubject(text: string): Subject | undefined {
    if (isOneOf(THE_REST, text)) return {};
    if (isOneOf(EVERYONE, text)) return { group: 'all' };
    const numbers = this.numbers(text);
    if (numbers) return { tags: [...new Set(numbers)].map((tag) => this.own(tag)) };
    if (!/\p{L}{3}/u.test(text) || /[,+&]$/.test(text)) return undefined;
    const named = this.groupNamed(text);
    if (named.kind === 'sure') return { group: String(named.value) };
    const tags: number[] = [];
    for (const part of this.ownNamed(text) ? [text] : text.split(SEPARATOR)) {
      const list = this.numbers(part) ?? this.ownNamed(part);
      if (!list) return undefined;
      tags.push(...list);
    }
    return { tags: [...new Set(tags)].map((tag) => this.own(tag)) };
  }

  private groupNamed(text: string): Identified<Value> {
    const call = memo(this, 'groups', () => {
      const groups = this.lexicon.terms('from').filter(({ value }) => /^(all$|group-|class-)/.test(String(value)));
      return new RollCall(groups.map((term) => ({ ...term, names: [...term.names, String(term.value)] })));
    });
    return call.identify(text);
  }

  private lookUp(text: string, among: Among): Identified<Value> {
    const suits: Record<Among, (tag: Value) => boolean> = {
      own: (tag) => this.speaker.token(tag)?.seat === this.seat,
      foes: (tag) => this.isFoe(tag),
      friends: (tag) => !this.isFoe(tag),
      all: () => true,
    };
    const terms = (): Term<Value>[] =>
      pieceTerms(this.speaker).filter(({ value }) => suits[among](value) && !this.isLost(value));
    return memo(this, among, () => new RollCall(terms())).identify(text);
  }

  /** A name that several share stands for them all. */
  private ownNamed(text: string): number[] | undefined {
    const found = this.lookUp(text, 'own');
    if (found.kind !== 'doubt') return found.kind === 'sure' ? [Number(found.value)] : undefined;
    const names = new Set(found.candidates.map((tag) => this.speaker.token(tag)?.name));
    return found.candidates.length > 1 && names.size === 1 ? found.candidates.map(Number) : undefined;
  }

  pieceNamed(text: string, among: Among = 'all'): number | undefined {
    const found = this.lookUp(text, among);
    if (found.kind !== 'doubt') return found.kind === 'sure' ? Number(found.value) : undefined;
    const candidates = found.candidates.slice(0, MOST_CANDIDATES).map((tag) => this.speaker.piece(tag));
    return misread(this.speaker, 'misread.doubt', text, { candidates: candidates.join(', ') });
  }

  tagsOf({ tags, group }: Subject): readonly number[] | undefined {
    if (tags || group === undefined || group === 'all') return tags;
    return this.drill.members(this.speaker.view, this.seat, group);
  }

  target(verb: string, text: string): Value {
    if (/^(?:(?:the |le |l.ennemi le )?(?:nearest|plus proche)(?: enemy)?)$/i.test(text)) return 'nearest';
    if (/^work-\d+$/.test(text)) return text;
    const isAttack = ATTACKS.includes(verb);
    const among = isAttack ? 'foes' : 'friends';
    const tags = this.numbers(text.replace(/^(?:the|le|la) (?=\d)/i, '')) ?? [
      this.pieceNamed(text, verb === 'cast' ? 'all' : among) ?? misread(this.speaker, 'misread.name', text),
    ];
    for (const tag of tags) {
      if (this.isLost(this.known(tag))) misreadPiece(this.speaker, 'misread.absent', tag);
      if (isAttack && this.speaker.token(tag)?.seat === this.seat) misreadPiece(this.speaker, 'misread.friend', tag);
    }
    const [only = 0, another] = tags;
    return another === undefined ? only : tags.join('+');
  }
}
