// What passes between the stand-in and the bots: an interaction is a request of the hall's, and is answered once its screen is shown.
import { EventEmitter, once } from 'node:events';
import { InteractionResponseType as Answer } from 'discord-api-types/v10';

const DEFERRALS = [Answer.DeferredChannelMessageWithSource, Answer.DeferredMessageUpdate];

export class Wire {
  /** The interactions that wait for a first answer, by id. */
  #requests = new Map();
  /** The ids of those that have been deferred, by token. */
  #deferred = new Map();
  #shown = new EventEmitter();

  constructor(hall) {
    this.hall = hall;
    const { interactions, hooks, guild } = hall.standIn;
    const open = interactions.open.bind(interactions);
    interactions.open = (request) => {
      const id = guild.newId();
      this.#requests.set(id, request);
      return hall.request(hall.shardOf(request.channel), id, async () =>
        this.#screen(id, request, await open(request, id)),
      );
    };
    hooks.before = (call) => this.#before(call);
    hooks.after = (call) => this.#after(call);
  }

  async #screen(id, { user }, { answered, deferred, message }) {
    if (!answered) return undefined;
    const [method] = deferred ? await once(this.#shown, id) : [];
    this.#requests.delete(id);
    if (method !== 'POST') return { id, message };
    return { id, message: this.hall.standIn.guild.world.messages.findLast(({ onlyFor }) => onlyFor === user.id) };
  }

  #before({ path, json }) {
    const [, id, token] = /interactions\/(\d+)\/(.+)\/callback/.exec(path) ?? [];
    if (!id) return undefined;
    if (!DEFERRALS.includes(json.type))
      return this.hall.watch?.({ pressed: this.#requests.get(id)?.data.custom_id, answer: JSON.stringify(json) });
    this.#deferred.set(token, id);
    return undefined;
  }

  #after({ method, path, json, files }) {
    const token = /webhooks\/\d+\/([^/]+)/.exec(path)?.[1];
    if (this.#deferred.has(token) && json?.components) {
      this.#shown.emit(this.#deferred.get(token), method);
      this.#deferred.delete(token);
    }
    const made = method === 'POST' && /channels\/\d+\/(messages|threads)$/.exec(path)?.[1];
    return made ? this.hall.watch?.({ made, hasPicture: files.length > 0 }) : undefined;
  }
}
