// Carries one word to a talk's members: by its own form if that works, else by the other, else to their panels.
import { ChannelType, RESTJSONErrorCodes as Code, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import type { Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import type { Host } from '../../host/host.ts';
import type { TalkLetter, Word } from '../../host/letters.ts';
import { playerAt } from '../../host/table.ts';
import { directTalks, talkKey } from '../../host/talks.ts';
import type { Match, Talk } from '../../store/records.ts';
import { clip } from '../../text/escape.ts';
import { Reading } from '../reading.ts';
import { wordScreens } from '../screens/words.ts';
import { CHANNEL_LOST, FORBIDDEN, failedWith, type Page, type Post } from './post.ts';

const THREAD_LOST = [...CHANNEL_LOST, ...FORBIDDEN];
const NO_THREADS = [
  ...THREAD_LOST,
  Code.CannotExecuteActionOnThisChannelType,
  Code.MaximumActiveThreads,
  Code.UnknownMember,
  Code.TitleWasBlockedByAutomaticModeration,
];

export class Relay {
  private talk: Talk;
  private readonly word: Word;

  constructor(
    private readonly host: Host,
    private readonly post: Post,
    private readonly match: Match,
    { talkId, word }: TalkLetter,
  ) {
    this.talk = must(match.talks[talkId], 'talk');
    this.word = word;
  }

  async deliver(): Promise<void> {
    const { form } = this.talk;
    const members = this.people;
    if (members.length === 0) return;
    const consenting = await this.consenting();
    // The bot cannot read threads, so a talk moves as a whole: it is never half here and half there.
    if ((form === 'thread' || consenting.length < members.length) && (await this.toThread())) {
      if (form === 'dm' && this.word.type !== 'opened') await this.sayItMoved(consenting);
      return;
    }
    const listeners = members.filter((seat) => this.word.type !== 'said' || seat !== this.word.seat);
    const unreached: Seat[] = [];
    for (const seat of listeners) {
      const screens = (reading: Reading): Page[] => this.screens(reading, 'dm', form === 'thread');
      if (!consenting.includes(seat) || !(await this.toPerson(seat, screens))) unreached.push(seat);
    }
    if (unreached.length === 0) return;
    if (await this.toThread()) await this.sayItMoved(consenting.filter((seat) => !unreached.includes(seat)));
    else await this.amend((talk) => ({ unread: [...new Set([...talk.unread, ...unreached])] }));
  }

  private get people(): Seat[] {
    return this.talk.members.filter((seat) => !playerAt(this.match, seat).computer);
  }

  private async consenting(): Promise<Seat[]> {
    const people = await this.host.store.people.all(this.talk.members.map((seat) => this.userAt(seat)));
    return this.talk.members.filter((seat) => people.get(this.userAt(seat))?.dms === 'on');
  }

  private userAt(seat: Seat): string {
    return playerAt(this.match, seat).userId;
  }

  private async amend(changes: (talk: Talk) => Partial<Talk>): Promise<void> {
    await this.host.change(this.match.id, null, ({ match }) => {
      const talk = must(match.talks[this.talk.id], 'talk');
      this.talk = Object.assign(talk, changes(talk));
    });
  }

  /** In a new place, the talk is introduced again. */
  private screens(reading: Reading, form: Talk['form'], isNewPlace: boolean): Page[] {
    const { talk, word } = this;
    const opening: Word[] =
      isNewPlace && talk.open && word.type !== 'opened' ? [{ type: 'opened', seat: word.seat }] : [];
    return [...opening, word].flatMap((each) =>
      wordScreens(reading, talk, each, form).map((screen) => ({ ...screen, part: each.type })),
    );
  }

  private async toPerson(seat: Seat, screens: (reading: Reading) => Page[]): Promise<boolean> {
    const { people, matches } = this.host.store;
    const userId = this.userAt(seat);
    const person = await people.get(userId);
    const key = talkKey(this.match, this.talk);
    const talks = directTalks(await matches.playedBy(userId), userId);
    // Once two talks share the screen, what is typed next could be for either.
    const certain =
      person.talk === key ||
      talks.every((talk) => talk.key === key) ||
      (this.word.type === 'opened' && this.word.seat === seat);
    await people.update(userId, { talk: certain ? key : null });
    return this.post.sendDirect(userId, screens(new Reading(this.match, person.language, seat)));
  }

  private async sayItMoved(seats: readonly Seat[]): Promise<void> {
    const { members, threadId } = this.talk;
    for (const seat of seats) {
      await this.toPerson(seat, (reading) => [
        { lines: [reading.say('talk.moved', { players: reading.others(members), thread: `<#${threadId}>` })] },
      ]);
    }
  }

  private async toThread(): Promise<boolean> {
    const { threadId, threadless, open } = this.talk;
    if (threadless) return false;
    try {
      if (threadId && (await this.toExistingThread(threadId))) return true;
      if (!open) return false;
      const made = await this.makeThread();
      // Stored at once, or each new try would make another.
      await this.amend(() => ({ threadId: made, vacant: true }));
      await this.fill(made);
      return true;
    } catch (error) {
      if (!failedWith(error, ...NO_THREADS)) throw error;
      await this.amend(() => ({ form: 'dm', threadless: true }));
      return false;
    }
  }

  private async toExistingThread(threadId: string): Promise<boolean> {
    try {
      await this.fill(threadId);
      return true;
    } catch (error) {
      if (failedWith(error, ...THREAD_LOST)) return false;
      throw error;
    }
  }

  private async makeThread(): Promise<string> {
    const reading = new Reading(this.match, this.match.language);
    const thread = await this.post.client.rest.post(Routes.threads(this.match.channelId), {
      body: {
        name: clip(reading.say('talk.thread-name', { players: reading.players(this.talk.members, 'bare') }), 100),
        type: ChannelType.PrivateThread,
        invitable: false,
        auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
      },
    });
    return (thread as { id: string }).id;
  }

  private async fill(threadId: string): Promise<void> {
    const { talk, post, match } = this;
    const isNew = talk.vacant ?? false;
    // The message goes first, because it reopens an archived thread, which nobody can be added to.
    for (const screen of this.screens(new Reading(match, match.language), 'thread', isNew))
      await post.send(threadId, screen);
    if (isNew || this.word.type === 'opened') {
      for (const seat of this.people) await post.client.rest.put(Routes.threadMembers(threadId, this.userAt(seat)));
    }
    if (isNew || talk.form !== 'thread') await this.amend(() => ({ vacant: false, form: 'thread' }));
  }
}
