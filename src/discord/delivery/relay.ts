// Carries one word to a talk's members: by its own form if that works, else by the other, else to their panels.

import { SnowflakeUtil } from 'discord.js';
import type { Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import { noteTalkDelivered, noteTalkSeen, talkKey } from '../../host/diplomacy/current-talk.ts';
import { awaitedBy, proposalTopic, wasSealed } from '../../host/diplomacy/pacts.ts';
import { mayUseRoom } from '../../host/diplomacy/talks.ts';
import type { Host } from '../../host/host.ts';
import { playerAt } from '../../host/match/queries.ts';
import type { TalkEvent, TalkMessage } from '../../host/outbox/messages.ts';
import type { Agreement, Talk } from '../../store/diplomacy-records.ts';
import type { Match } from '../../store/records.ts';
import type { Language } from '../../text/language.ts';
import type { Attachment } from '../components.ts';
import { Presenter } from '../presenter.ts';
import { mapOf } from '../screens/pact-text.ts';
import { proposalScreen, talkEventScreens } from '../screens/talk-events.ts';
import { OUT_OF_REACH } from './out-of-reach.ts';
import { failedWith, type Page, type Post, type Posted } from './post.ts';
import { summon } from './summon.ts';
import { admit, expel, makeThread, NO_THREADS } from './thread.ts';

export class Relay {
  private talk: Talk;
  private readonly word: TalkEvent;
  /** The pact that the word is about. */
  private readonly pact: Agreement | undefined;
  private readonly maps = new Map<Language, Promise<Attachment[]>>();

  constructor(
    private readonly host: Host,
    private readonly post: Post,
    private readonly match: Match,
    { talkId, word }: TalkMessage,
  ) {
    this.talk = must(match.talks[talkId], 'talk');
    this.word = word;
    this.pact = word.type === 'pact' ? match.pacts[word.pactId] : undefined;
  }

  async deliver(): Promise<void> {
    const { word, pact, post, match } = this;
    const { roomId } = this.talk;
    if (word.type === 'closed' && word.holder && roomId) await expel(post.client, roomId, word.holder.personId);
    // A void proposal says so on its own message.
    if (word.type !== 'pact' || word.news !== 'void') await this.carry();
    if (word.type !== 'pact' || !pact) return;
    if (wasSealed(pact)) await this.tellOutsiders(pact);
    const answered = word.news === 'proposed' ? match.pacts[pact.counters ?? -1] : pact;
    if (answered) await this.refreshProposal(answered);
  }

  private async carry(): Promise<void> {
    const { form } = this.talk;
    if (form === 'public') return this.toChannel();
    const members = this.peopleAmong(this.talk.members);
    if (members.length === 0) return;
    const consenting = await this.consenting(members);
    // The bot cannot read threads, so a talk moves as a whole: it is never half here and half there.
    if ((form === 'thread' || consenting.length < members.length) && (await this.toThread())) {
      if (form === 'dm' && this.word.type !== 'opened') await this.sayItMoved(consenting);
      return;
    }
    const listeners = members.filter((seat) => this.word.type !== 'said' || seat !== this.word.seat);
    const unreached: Seat[] = [];
    for (const seat of listeners) {
      const screens = (presenter: Presenter): Promise<Page[]> => this.screens(presenter, 'dm', form === 'thread');
      const posted = consenting.includes(seat) ? await this.toPerson(seat, screens) : undefined;
      if (posted) await this.keepReceipt(posted, seat);
      else unreached.push(seat);
    }
    if (unreached.length === 0) return;
    if (await this.toThread()) await this.sayItMoved(consenting.filter((seat) => !unreached.includes(seat)));
    else await this.amend((talk) => ({ unread: [...new Set([...talk.unread, ...unreached])] }));
  }

  /** A proposal fetches those who must answer it. */
  private async toChannel(): Promise<void> {
    const { host, post, match, pact } = this;
    const { placeId } = match;
    const asked = this.word.type === 'pact' && this.word.news === 'proposed' && pact ? awaitedBy(pact) : [];
    for (const screen of await this.screens(new Presenter(match, match.language), 'public', false)) {
      const messageId = await summon(host, post, match, asked, (pinged) => post.send(placeId, screen, pinged));
      await this.keepReceipt({ placeId, messageId }, null);
    }
  }

  /** A pact outlives its talk, and whoever has left the talk still hears what becomes of the pact. */
  private async tellOutsiders({ signatories }: Agreement): Promise<void> {
    const outsiders = this.peopleAmong(signatories).filter((seat) => !this.talk.members.includes(seat));
    for (const seat of await this.consenting(outsiders)) {
      await this.toPerson(seat, (presenter) => this.screens(presenter, 'dm', false));
    }
  }

  private async keepReceipt(posted: Posted, seat: Seat | null): Promise<void> {
    const { word, pact, match } = this;
    if (word.type !== 'pact' || word.news !== 'proposed' || pact?.status !== 'proposed') return;
    await this.host.store.receipts.add(match.id, { ...posted, seat, topic: proposalTopic(pact.id) });
  }

  /** Its messages keep only the buttons that still mean something. */
  private async refreshProposal(pact: Agreement): Promise<void> {
    const { match, post } = this;
    const { receipts, people } = this.host.store;
    for (const { placeId, messageId, seat } of await receipts.about(match.id, proposalTopic(pact.id))) {
      const language = seat === null ? match.language : (await people.get(this.userAt(seat))).language;
      const presenter = new Presenter(match, language, seat ?? 'spectator');
      await post.amend(placeId, messageId, proposalScreen(presenter, pact));
    }
    if (pact.status !== 'proposed') await receipts.drop(match.id, proposalTopic(pact.id));
  }

  private peopleAmong(seats: readonly Seat[]): Seat[] {
    return seats.filter((seat) => !playerAt(this.match, seat).computer);
  }

  private async consenting(seats: readonly Seat[]): Promise<Seat[]> {
    const people = await this.host.store.people.all(seats.map((seat) => this.userAt(seat)));
    return seats.filter((seat) => people.get(this.userAt(seat))?.dms === 'on');
  }

  private userAt(seat: Seat): string {
    return playerAt(this.match, seat).personId;
  }

  private async amend(changes: (talk: Talk) => Partial<Talk>): Promise<void> {
    await this.host.change(this.match.id, null, ({ match }) => {
      const talk = must(match.talks[this.talk.id], 'talk');
      Object.assign(talk, changes(talk));
      // The members stay as they were read, since it is with those that the seats' owners were.
      this.talk = { ...talk, members: this.talk.members };
    });
  }

  /** In a new place, the talk is introduced again. */
  private async screens(presenter: Presenter, form: Talk['form'], isNewPlace: boolean): Promise<Page[]> {
    const { talk, word } = this;
    const opening: TalkEvent[] =
      isNewPlace && talk.open && word.type !== 'opened' ? [{ type: 'opened', seat: word.seat }] : [];
    const files = await this.mapIn(presenter.language);
    return [...opening, word].flatMap((each) =>
      talkEventScreens(presenter, talk, each, form).map((screen) => ({
        ...screen,
        ...(each === word && files.length > 0 && { files, withoutFiles: screen.lines }),
        part: each.type,
      })),
    );
  }

  /** Of the places that a proposal or a proof names. The words go without it if it cannot be drawn. */
  private mapIn(language: Language): Promise<Attachment[]> {
    const { host, match, word } = this;
    const isDrawn = word.type === 'proof' || (word.type === 'pact' && word.news === 'proposed');
    const pact = isDrawn ? match.pacts[word.pactId] : undefined;
    if (!pact) return Promise.resolve([]);
    const map =
      this.maps.get(language) ??
      mapOf(host, new Presenter(match, language), pact).catch((error: unknown) => {
        host.onMishap(error, match.id);
        return [];
      });
    this.maps.set(language, map);
    return map;
  }

  private async toPerson(
    seat: Seat,
    screens: (presenter: Presenter) => Page[] | Promise<Page[]>,
  ): Promise<Posted | undefined> {
    const { host, match } = this;
    const personId = this.userAt(seat);
    const key = talkKey(match, this.talk);
    const { language } = await host.store.people.get(personId);
    // Before it is sent too, as a send that seems to fail may have arrived.
    await noteTalkSeen(host, personId, key);
    const posted = await this.post.sendDirect(personId, await screens(new Presenter(match, language, seat)));
    if (posted) await noteTalkDelivered(host, personId, key, SnowflakeUtil.timestampFrom(posted.messageId));
    return posted;
  }

  private async sayItMoved(seats: readonly Seat[]): Promise<void> {
    const { members, roomId } = this.talk;
    for (const seat of seats) {
      await this.toPerson(seat, (presenter) => [
        { lines: [presenter.say('talk.moved', { players: presenter.others(members), thread: `<#${roomId}>` })] },
      ]);
    }
  }

  private async toThread(): Promise<boolean> {
    const { roomId, open, members } = this.talk;
    if (!mayUseRoom(this.match, this.talk)) return false;
    try {
      if (roomId && (await this.toExistingThread(roomId))) return true;
      if (!open) return false;
      const presenter = new Presenter(this.match, this.match.language);
      const name = presenter.say('talk.thread-name', { players: presenter.players(members, 'bare') });
      const made = await makeThread(this.post.client, this.match.placeId, name);
      // Stored at once, or each new try would make another.
      await this.amend(() => ({ roomId: made, vacant: true }));
      await this.fill(made);
      return true;
    } catch (error) {
      if (!failedWith(error, ...NO_THREADS)) throw error;
      await this.amend(() => ({ form: 'dm', roomless: true }));
      return false;
    }
  }

  private async toExistingThread(roomId: string): Promise<boolean> {
    try {
      await this.fill(roomId);
      return true;
    } catch (error) {
      if (failedWith(error, ...OUT_OF_REACH)) return false;
      throw error;
    }
  }

  private async fill(placeId: string): Promise<void> {
    const { talk, post, match } = this;
    const isNew = talk.vacant ?? false;
    let messageId = '';
    for (const screen of await this.screens(new Presenter(match, match.language), 'thread', isNew)) {
      messageId = await post.send(placeId, screen);
    }
    await this.keepReceipt({ placeId, messageId }, null);
    if (isNew || this.word.type === 'opened') {
      const personIds = this.peopleAmong(talk.members).map((seat) => this.userAt(seat));
      await admit(post.client, placeId, personIds);
    }
    if (isNew || talk.form !== 'thread') await this.amend(() => ({ vacant: false, form: 'thread' }));
  }
}
