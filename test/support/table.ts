import { expect } from 'vitest';
import { plainVoice } from '../../bench/soundness.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { seededDice } from './chance.ts';

/** A table game in a test's hands: positions are arranged directly, and dice are scripted. */
export class Bench {
  constructor(module, options = {}, seats = 2, library = []) {
    this.module = module;
    this.state = structuredClone(module.rules.setup(options, seats, seededDice(1), library).state);
    this.events = [];
  }

  get table() {
    return this.state.table;
  }

  get asked() {
    return this.module.rules
      .decisions(this.state)
      .map(({ seat, kind }) => `${kind} ${seat}`)
      .join();
  }

  /** The agenda ends on a question that is never answered, so that nothing else happens. */
  agenda(...steps) {
    const listed = steps.map(([name, seat, facts]) => ({
      name,
      seats: seat === undefined ? [] : [seat].flat(),
      facts,
    }));
    this.table.agenda = [...listed, { name: 'consent', seats: [0, 1], opened: true }];
    return this;
  }

  /** Every scripted die must be used, and no other rolled, unless the script ends with '…'. */
  attempt(seat, verb, args = {}, script = []) {
    const left = script.filter((die) => die !== '…');
    const spare = seededDice(2);
    const roll = (sides) =>
      left.shift() ?? (script.includes('…') ? spare.roll(sides) : expect.fail(`An unscripted D${sides}`));
    const result = this.module.rules.apply(this.state, seat, { verb, args }, { roll });
    if (result.ok) expect(left).toEqual([]);
    return result;
  }

  act(...parts) {
    const result = this.attempt(...parts);
    expect(result.error).toBeUndefined();
    this.state = result.value.state;
    this.events = result.value.events.map(({ event }) => event);
    for (const language of LANGUAGES) this.narrator(language).story(this.events, true);
    return this;
  }

  /** The refusal in English, with its rule. */
  refusal(seat, verb, args) {
    const { error } = this.attempt(seat, verb, args, ['…']);
    expect(error).toBeDefined();
    this.narrator('fr').refusal(error);
    return `${error.rule} ${this.narrator().refusal(error).replaceAll('\u00a0', ' ')}`;
  }

  narrator(language = 'en') {
    return this.module.narrator(this.module.rules.view(this.state, 'spectator'), plainVoice(language));
  }

  told(type) {
    return this.events.filter((event) => event.type === type);
  }

  /** Takes safe defaults until a question of this kind comes up. */
  skipTo(kind, dice = seededDice(3)) {
    for (
      let [next] = this.module.rules.decisions(this.state);
      next && next.kind !== kind;
      [next] = this.module.rules.decisions(this.state)
    ) {
      this.state = this.module.rules.apply(this.state, next.seat, next.fallback, dice).value.state;
    }
    return this;
  }
}
