// Random lives of two games, against a model that knows only what each person chose and was shown.
import { expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { SECOND } from '../../src/host/clocks/clock.ts';
import { pick, seededDice } from '../support/chance.ts';
import { controlsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';

const SEEDS = process.env.ARBITRE_CI ? 8 : 2;
const STEPS = 120;

/** The talk that a message in a DM shows, as `match:talk`. */
function talkShownBy(message) {
  const address = controlsOf(message).find(({ custom_id }) => /^(talk|quit)\|[^|]+\|\d+(\|\d)?$/.test(custom_id));
  if (address) return address.custom_id.split('|').slice(1, 3).join(':');
  return /this talk is closed|moves to <#/.test(message.content) ? 'nowhere' : undefined;
}

class Model {
  /** By person: the talk that they last chose or were shown. */
  attention = new Map();
  /** By word: who may ever read it. */
  readers = new Map();
  tally = { passed: 0, held: 0 };

  constructor(server, channels, dice) {
    Object.assign(this, { server, channels, dice, people: server.members.slice(0, 5) });
    const known = new Set();
    server.guild.on('message', (message) => {
      const person = this.people.find(({ dmChannel }) => dmChannel.id === message.channelId);
      const shown = person && message.authorId !== person.id && !known.has(message.id) && talkShownBy(message);
      known.add(message.id);
      if (shown) this.attention.set(person, shown);
      this.checkReaders(message);
    });
  }

  leaks = [];
  checkReaders(message) {
    const { kind, members } = this.server.guild.channel(message.channelId);
    const readers = message.onlyFor ? [message.onlyFor] : kind === 'text' ? ['everyone'] : members;
    for (const [word] of message.content.matchAll(/word\d+x/g)) {
      this.leaks.push(...readers.filter((id) => !this.readers.get(word).includes(id)).map((id) => `${word} to ${id}`));
    }
  }

  async talks() {
    const matches = await Promise.all(this.channels.map((channel) => this.server.match(channel)));
    return matches.flatMap((match, at) =>
      match.talks.map((talk) => ({
        ...talk,
        matchId: match.id,
        channel: this.channels[at],
        key: `${match.id}:${talk.id}`,
        personIds: talk.members.map((seat) => match.players[seat].personId),
      })),
    );
  }

  async talksOf({ id }) {
    return (await this.talks()).filter(({ open, personIds }) => open && personIds.includes(id));
  }

  async whereIs(word) {
    const found = [];
    for (const { matchId, id, key } of await this.talks()) {
      const notes = await this.server.bot.host.store.matches.lastNotes(matchId, id, STEPS);
      if (notes.some(({ text }) => text === word)) found.push(key);
    }
    return found;
  }

  async allow(word, person, key) {
    const talk = (await this.talksOf(person)).find((each) => each.key === key);
    this.readers.set(word, [person.id, ...(talk?.personIds ?? [])]);
  }

  async type(person, replyTo) {
    const word = `word${this.readers.size}x`;
    const meant = replyTo ? talkShownBy(replyTo) : this.attention.get(person);
    await this.allow(word, person, meant);
    await person.dm(word, replyTo);
    const went = await this.whereIs(word);
    if (went.length > 0) {
      expect(went, word).toEqual([meant]);
      this.tally.passed += 1;
      if (replyTo) this.attention.set(person, meant);
      return;
    }
    const question = person.inbox.at(-1);
    expect(question.content, word).toMatch(/Which talk is it for|passed this to nobody/);
    const [menu] = controlsOf(question);
    if (!menu) return;
    this.tally.held += 1;
    if (this.dice.roll(3) === 1) return;
    const { value } = pick(this.dice, menu.options);
    await this.allow(word, person, value);
    this.attention.set(person, value);
    await person.use(question, menu.custom_id, [value]);
    expect(await this.whereIs(word), word).toEqual([value]);
  }

  async open(person) {
    const channel = pick(this.dice, this.channels);
    const { players } = await this.server.match(channel);
    const others = players.filter(({ personId }) => personId !== person.id);
    if (others.length === players.length) return;
    const guests = new Set(upTo(this.dice.roll(2)).map(() => `<@${pick(this.dice, others).personId}>`));
    const form = pick(this.dice, ['dm', 'dm', 'dm', 'thread']);
    const reply = await person.type('alliance talk', { with: [...guests].join(), form }, channel);
    this.attention.set(person, talkShownBy(reply));
  }

  /** Presses on one of the last messages of a talk in their DMs. */
  async revisit(person, ...taps) {
    const message = pick(this.dice, [undefined, ...person.inbox.filter(talkShownBy).slice(-4)]);
    if (!message?.components.length || !(await this.talksOf(person)).some(({ key }) => key === talkShownBy(message)))
      return;
    await (taps.length > 0 ? person.taps(message, ...taps) : this.type(person, message));
  }

  async leave(person) {
    const talk = pick(this.dice, [undefined, ...(await this.talksOf(person))]);
    if (!talk) return;
    const list = await person.type('alliance list', {}, talk.channel);
    await person.tap(await person.use(list, `talk|${talk.matchId}`, [String(talk.id)]), 'Leave the talk');
    this.attention.set(person, talk.key);
  }

  async substitute(person) {
    const channel = pick(this.dice, this.channels);
    const { players } = await this.server.match(channel);
    const spare = this.people.find(({ id }) => players.every(({ personId }) => personId !== id));
    if (spare === person) return;
    const answer = await person.type('game replace', { player: person.id, with: spare.id }, channel);
    if (!plain(answer).includes('knows its secrets')) await spare.tap(this.server.lastPost(channel), 'Take the seat');
  }

  step() {
    const person = pick(this.dice, this.people);
    const { server, dice } = this;
    const deeds = [
      [18, () => this.type(person)],
      [7, () => this.open(person)],
      [3, () => this.revisit(person)],
      [2, () => this.revisit(person, 'This talk')],
      [3, () => this.leave(person)],
      [1, () => this.substitute(person)],
      [1, () => person.type('me', { dms: dice.roll(3) > 1 })],
      [1, () => Object.assign(pick(dice, this.channels), { denied: dice.roll(2) > 1 ? ['CreatePrivateThreads'] : [] })],
      [1, () => server.restart(SECOND)],
    ];
    return pick(
      dice,
      deeds.flatMap(([weight, deed]) => upTo(weight).map(() => deed)),
    )();
  }
}

test.each(upTo(SEEDS))(
  'words go only to the talk that their author last chose or was last shown (seed %i)',
  async (seed) => {
    const server = await openServer(seed);
    const channels = [server.channel, server.guild.addChannel({ kind: 'text', name: 'elsewhere' })];
    for (const channel of channels) await server.begin(4, { pace: 'none' }, channel);
    const model = new Model(server, channels, seededDice(seed));
    for (const person of model.people.slice(1)) await person.type('me', { dms: true });
    for (const _ of upTo(STEPS)) {
      server.time += SECOND;
      await model.step();
      expect(model.leaks).toEqual([]);
    }
    expect(Math.min(model.tally.passed, model.tally.held)).toBeGreaterThan(2);
  },
);
