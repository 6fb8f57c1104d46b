import { type Args, action, type Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import type { Order } from '../../engine/orders.ts';
import { fold } from '../../text/names.ts';
import { FORMATIONS } from '../formations.ts';
import { readDestination } from '../notation.ts';
import type { Drill } from '../orders/drill.ts';
import { piecesIn, readIntention } from '../orders/intention.ts';
import { type ArgumentReader, GOING } from './argument-reader.ts';
import { spellIntention } from './intentions.ts';
import { type Lexicon, objectOf } from './lexicon.ts';
import { firstReading, misread, misreadPiece } from './misread.ts';
import { cutsOf, foldedOf, isOneOf, MANNERS, MARCH_WORDS, VERB_WORDS } from './order-words.ts';
import type { PieceReader, Subject } from './piece-reader.ts';
import type { Speaker } from './speaker.ts';

/** In words. */
const LONGEST_MANNER = 4;
const SPEED = /,?\s+(?:at |à |a )?(?:speed|vitesse)\s*(\d+)/i;
const ADVANCING = /^(?:advances?|avanc(?:e|ent|er|ez))$/;
/** These may be given to everyone, and are if no piece is named. */
const GENERAL = ['speed', 'fire', 'charge', 'smite', 'deploy'];

export class PredicateReader {
  private readonly speaker: Speaker;
  private readonly drill: Drill;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly seat: Seat,
    private readonly pieces: PieceReader,
    private readonly argumentReader: ArgumentReader,
  ) {
    this.speaker = lexicon.speaker;
    this.drill = lexicon.drill;
  }

  turnVerbs(): string[] {
    return this.drill.phases.flatMap((phase) => phase.verbs);
  }

  /** The verb that some text starts with, and what follows it. A whole word outranks the beginning of one. */
  verbIn(text: string): [verb: string, rest: string] | undefined {
    const verbs = Object.keys(this.drill.verbs).filter((verb) => verb !== 'group');
    const wordsOf = (verb: string): string[] => (VERB_WORDS[verb] ? [verb, ...foldedOf(VERB_WORDS[verb])] : [verb]);
    const cuts = cutsOf(text, 3);
    for (const [head, tail] of cuts.toReversed()) {
      const folded = fold(head);
      const verb = verbs.find((each) => wordsOf(each).includes(folded));
      if (verb) return [verb, tail];
    }
    const [word, rest] = must(cuts[0], 'word');
    const [verb, another] = verbs.filter(
      (each) => word.length >= 4 && wordsOf(each).some((whole) => whole.startsWith(fold(word))),
    );
    return verb && !another ? [verb, rest] : undefined;
  }

  read(subject: Subject, text: string): Order[] | undefined {
    const readings = [() => this.byVerb(subject, text), () => this.going(subject, undefined, text)];
    // `take cover` is a move, although a warrior may also take an item between battles.
    const isOfTurn = this.turnVerbs().includes(this.verbIn(text)?.[0] ?? '');
    return firstReading([
      () => (subject.tags ? undefined : this.march(subject, text)),
      ...(isOfTurn ? readings : readings.toReversed()),
    ]);
  }

  byVerb(subject: Subject | undefined, text: string): Order[] | undefined {
    const [verb, rest = ''] = this.verbIn(text) ?? [];
    return verb ? this.withVerb(subject, verb, rest) : undefined;
  }

  /** One of the game's group orders. */
  private march({ group }: Subject, text: string): Order[] | undefined {
    const { marches, advance } = this.drill;
    const { table } = this.speaker.view;
    const hows = Object.keys(marches);
    const intention = readIntention(text, table);
    const isDeploying =
      table.round === 0 && this.drill.placingFor(this.speaker.view, this.seat, undefined) === 'deploy';
    if (isDeploying && intention && !ADVANCING.test(fold(text))) return undefined;
    const meant = intention && intention.mark?.kind !== 'edge' && spellIntention('en', intention);
    const isWord = (how: string): boolean => isOneOf(must(MARCH_WORDS[how], how), text);
    const how = ADVANCING.test(fold(text))
      ? advance
      : (hows.find(isWord) ?? hows.find((each) => marches[each] === meant));
    if (!how) return undefined;
    return [action('group', group ? { from: group, how } : { how })];
  }

  private each(subject: Subject, verb: string, args: Args): Order[] {
    const tags = this.pieces.tagsOf(subject);
    if (!tags) return [action(verb, subject.group ? { from: 'all', ...args } : args)];
    if (verb === 'form') return [action(verb, { ...args, from: tags.join('+') })];
    const lost = verb === 'stratagem' ? undefined : tags.find((tag) => this.pieces.isLost(tag));
    if (lost !== undefined) misreadPiece(this.speaker, 'misread.absent', lost);
    return tags.map((from) => action(verb, { from, ...args }));
  }

  withVerb(subject: Subject | undefined, verb: string, text: string): Order[] | undefined {
    const fields = must(this.drill.verbs[verb], verb);
    const [word = verb] = VERB_WORDS[verb]?.[this.speaker.voice.language] ?? [];
    if (!fields.includes('from')) {
      if (subject?.tags) misread(this.speaker, 'misread.nobody', word);
      return [action(verb, this.argumentReader.read(verb, text))];
    }
    if (verb === 'advance' && subject) return this.advancing(subject, text);
    const isPlain = this.lexicon.placing.includes(verb) && objectOf(verb, fields) === 'to';
    if (isPlain && text !== '') {
      if (!subject) misread(this.speaker, 'misread.whom', `${word} ${text}`);
      return this.going(subject, verb, text) ?? misread(this.speaker, 'misread.place', text);
    }
    if (verb === 'move') misread(this.speaker, 'misread.place', text);
    const args = this.argumentReader.read(verb, text);
    if (verb === 'speed' && typeof args.count !== 'number') misread(this.speaker, 'misread.number', word);
    if (subject && (this.pieces.tagsOf(subject) || verb === 'fire' || verb === 'deploy'))
      return this.each(subject, verb, args);
    if (GENERAL.includes(verb) && verb !== 'deploy') return this.each({ group: 'all' }, verb, args);
    if (!subject && (verb === 'advance' || verb === 'escape')) misread(this.speaker, 'misread.whom', word);
    return this.each(subject ?? {}, verb, args);
  }

  /** How far an advance goes is for the die to say, so a place after it is only headed for. */
  private advancing(subject: Subject, text: string): Order[] {
    const advances = this.each(subject, 'advance', {});
    if (text === '') return advances;
    const place = text.replace(GOING, '');
    const isPoint = !this.argumentReader.intention(text) && readDestination(place, this.speaker.view.table)?.point;
    const moves = this.going(subject, 'move', isPoint ? `towards ${place}` : text);
    return [...advances, ...(moves ?? misread(this.speaker, 'misread.place', text))];
  }

  /** A move, or whatever takes each piece to a place, with its manner and its speed. */
  private going(subject: Subject, named: string | undefined, text: string): Order[] | undefined {
    const { view } = this.speaker;
    const speed = 'speed' in this.drill.verbs ? SPEED.exec(` ${text}`) : null;
    const words = ` ${text}`.replace(speed?.[0] ?? '', '').trim();
    const mannerOf = (tail: string): string | undefined =>
      Object.keys(MANNERS).find((each) => isOneOf(must(MANNERS[each], each), tail));
    const cuts: [string, string][] = [['', words], ...cutsOf(words)];
    const [where, tail] = cuts.slice(-LONGEST_MANNER - 1).find(([, end]) => mannerOf(end)) ?? [words, ''];
    const manner = mannerOf(tail);
    const tags = this.pieces.tagsOf(subject);
    const verbFor = (tag: number | undefined): string => named ?? this.drill.placingFor(view, this.seat, tag);
    const to = this.argumentReader.place(verbFor(tags?.[0]), where.replace(/,$/, '') || (manner ? 'stay' : ''));
    if (to === undefined) return undefined;

    const formation = this.drill.laysOut === 'pieces' ? FORMATIONS.find((each) => each === manner) : undefined;
    if (formation && (!tags || tags.length < 2)) misread(this.speaker, 'misread.alone', tail);
    if (manner && !formation && !this.drill.manners.includes(manner)) misread(this.speaker, 'misread.manner', tail);
    const extras = { ...(manner && !formation && { how: manner }), ...(speed && { count: Number(speed[1]) }) };
    const point = tags?.length === 1 || formation ? undefined : readDestination(to, view.table)?.point;
    const shared = point ? `around ${to.replace('@', 'heading ')}` : to;
    if (!tags) return this.each(subject, verbFor(undefined), { to: shared, ...extras });

    const [leader = 0] = tags;
    const marks = piecesIn(readIntention(to, view.table) ?? { aim: 'close' });
    const itself = tags.find((tag) => marks.includes(tag));
    if (itself !== undefined) misreadPiece(this.speaker, 'misread.itself', itself);
    const ranked = formation && spellIntention('en', { aim: formation, mark: { kind: 'piece', tag: leader } });
    return tags.flatMap((tag) =>
      this.each({ tags: [tag] }, verbFor(tag), { to: ranked && tag !== leader ? ranked : shared, ...extras }),
    );
  }
}
