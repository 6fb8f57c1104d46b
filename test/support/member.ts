import { expect } from 'vitest';
import { controlsIn, textIn } from '../../src/local/stand-in/layout.ts';
import { Visitor } from '../../src/local/stand-in/visitor.ts';

export const controlsOf = controlsIn;
export const labelsOf = (message) =>
  controlsOf(message).flatMap((control) => control.label ?? control.options?.map(({ label }) => label) ?? []);

/** A message's text as a reader sees it. */
export const plain = (message) => textIn(message).replaceAll('**', '').replaceAll('\u00a0', ' ');

const fits = (wanted, label) => label?.replaceAll('\u00a0', ' ').match(wanted);

/** Someone on the test server. Each method waits for the bot to finish, and returns its answer: a message or a form. */
export class Member {
  constructor(server, user) {
    this.server = server;
    this.user = user;
    this.id = user.id;
    this.visitor = new Visitor(server.standIn, user);
  }

  get dmChannel() {
    return this.server.guild.directChannel(this.user);
  }

  /** What the bot has sent them in DMs. */
  get inbox() {
    return this.server.posts(this.dmChannel).filter(({ authorId }) => authorId !== this.id);
  }

  async answerTo(interaction) {
    const before = this.server.history.length;
    const { answered, message, form } = await interaction;
    expect(answered).toBe(true);
    await this.server.settle();
    if (form) return form;
    return this.server.history.slice(before).findLast(({ onlyFor }) => onlyFor === this.id) ?? structuredClone(message);
  }

  type(path, options = {}, channel = this.server.channel) {
    return this.answerTo(this.visitor.command(channel, path, options));
  }

  async suggestions(path, options, focused, channel = this.server.channel) {
    return (await this.visitor.autocomplete(channel, path, options, focused)).choices;
  }

  use(message, customId, values) {
    return this.answerTo(this.visitor.press(message, customId, values));
  }

  /** Presses the button, or picks the options, whose label matches. */
  tap(message, ...wanted) {
    const button = controlsOf(message).find(({ label }) => fits(wanted[0], label));
    if (button) return this.use(message, button.custom_id);
    for (const { custom_id, options = [] } of controlsOf(message)) {
      const values = wanted.map((each) => options.find(({ label }) => fits(each, label))?.value);
      if (values.every(Boolean)) return this.use(message, custom_id, values);
    }
    throw new Error(`No ${wanted} among: ${labelsOf(message).join(' / ')}\n${textIn(message)}`);
  }

  /** Fills in a form, by its questions' ids. A select takes labels or values; what is left out stays as it was. */
  submit(form, answers = {}) {
    const filled = Object.entries(answers).map(([id, answer]) => {
      const question = form.components.find(({ component }) => component?.custom_id === id);
      if (!question) throw new Error(`No ${id} in the form ${form.title}`);
      const { options } = question.component;
      const find = (wanted) =>
        options.find(({ value }) => value === wanted) ?? options.find(({ label }) => fits(wanted, label));
      return [id, options ? [answer].flat().map((wanted) => find(wanted)?.value) : answer];
    });
    return this.answerTo(this.visitor.submit(form, Object.fromEntries(filled)));
  }

  async taps(message, ...sequence) {
    let screen = message;
    for (const wanted of sequence) screen = await this.tap(screen, wanted);
    return screen;
  }

  /** Offers a player's seat to a substitute, who takes it. */
  async replace(player, substitute, channel = this.server.channel) {
    await this.type('game replace', { player: player.id, with: substitute.id }, channel);
    return substitute.tap(this.server.lastPost(channel), 'Take the seat');
  }

  async dm(text, replyTo, files) {
    this.visitor.write(this.dmChannel, text, replyTo?.id, files);
    await this.server.settle();
  }

  async export(channel) {
    const { attachments } = await this.type('game export', {}, channel);
    return JSON.parse(this.server.guild.files.get(attachments[0].id));
  }
}
