// Never a silent guess: a command that could mean several things waits, and its author taps the one that they meant.
import type { Args } from '../engine/decision.ts';
import { MINUTE } from '../host/clocks/clock.ts';
import { Declined, decline, type Reason } from '../host/declined.ts';
import type { Host } from '../host/host.ts';
import type { Actor } from '../host/match/queries.ts';
import { alternativesOf, type Language } from '../text/language.ts';
import { type Identified, identify, type Term } from '../text/names.ts';
import { button, buttonRows, MOST_BUTTONS, MOST_OPTIONS, type Row, select } from './components.ts';
import { type CommandLine, TypedCommand } from './typed-command.ts';
import { phrases } from './words/phrases.ts';

/** After this the game may have moved on, and the command is better typed again. */
const PATIENCE = 15 * MINUTE;

export interface Asker {
  readonly host: Host;
  readonly actor: Actor;
  readonly language: Language;
  readonly typed: TypedCommand;
}

interface HeldCommand {
  readonly id: string;
  readonly until: number;
  readonly line: CommandLine;
  readonly about: string;
  readonly labels: readonly string[];
}

export class Doubt extends Declined {
  constructor(
    reason: Reason,
    facts: Args,
    /** Tells this doubt from any other in the same command. */
    readonly about: string,
    readonly labels: readonly string[],
  ) {
    super(reason, facts);
  }
}

/** Once a person has been asked, only their answer counts, even if a single candidate is left. */
export function wasAsked({ typed }: Pick<Asker, 'typed'>, reason: Reason): boolean {
  return Object.keys(typed.line.meant).some((about) => about.startsWith(`${reason} `));
}

/** The candidate that was tapped, if the command is being run again; else it stops the command, to ask. */
export function askWhich<Meaning>(
  { typed, language }: Pick<Asker, 'typed' | 'language'>,
  reason: Reason,
  candidates: readonly Meaning[],
  label: (candidate: Meaning) => string,
  text = '',
): Meaning {
  const about = `${reason} ${text}`;
  const plain = candidates.slice(0, MOST_OPTIONS).map(label);
  const labels = plain.map((each, at) => (plain.indexOf(each) < at ? `${each} (${at + 1})` : each));
  const meant = candidates[labels.indexOf(typed.line.meant[about] ?? '')];
  if (meant !== undefined) return meant;
  const names =
    labels.length > MOST_BUTTONS
      ? `${labels.slice(0, MOST_BUTTONS).join(', ')}, etc`
      : alternativesOf(language, labels);
  throw new Doubt(reason, { text, count: labels.length, names }, about, labels);
}

export function settle<Meaning>(
  asker: Pick<Asker, 'typed' | 'language'>,
  text: string,
  found: Identified<Meaning>,
  label: (value: Meaning) => string,
  unknown: Reason = 'unknown-name',
): Meaning {
  if (found.kind === 'unknown') decline(unknown, { text });
  return found.kind === 'sure' ? found.value : askWhich(asker, 'ambiguous-name', found.candidates, label, text);
}

/** The one thing that some text names. */
export function named<Meaning>(
  asker: Pick<Asker, 'typed' | 'language'>,
  text: string,
  terms: readonly Term<Meaning>[],
  label: (value: Meaning) => string,
): Meaning {
  return settle(asker, text, identify(text, terms), label);
}

/** In place of any that the person left waiting. Returns its id. */
export async function hold(
  { host, actor, language }: Asker,
  waiting: Omit<HeldCommand, 'id' | 'until'>,
): Promise<string> {
  const held: HeldCommand = { ...waiting, id: actor.requestId, until: host.clock.now() + PATIENCE };
  await host.store.people.update(actor.personId, { heldCommand: JSON.stringify(held), language });
  return held.id;
}

/** Stores the command, and returns its candidates. */
export async function holdCommand(asker: Asker, { about, labels }: Doubt): Promise<Row[]> {
  const { language, typed } = asker;
  const id = await hold(asker, { line: typed.line, about, labels });
  if (labels.length <= MOST_BUTTONS)
    return buttonRows(...labels.map((label, at) => button(label, ['meant', id, at], 'primary')));
  const options = labels.map((label, at) => ({ label, value: String(at) }));
  return select(phrases.in(language)('picker.which'), ['meant', id], options);
}

/** The held command with its doubt settled. It is given once, so that a double tap does not run it twice. */
export async function releaseCommand({ host, actor }: Asker, [id, at]: readonly string[]): Promise<TypedCommand> {
  const { people } = host.store;
  const { heldCommand } = await people.get(actor.personId);
  const held: HeldCommand = JSON.parse(heldCommand ?? decline('stale'));
  const label = held.labels[Number(at)];
  if (held.id !== id || label === undefined) decline('stale');
  const isOurs = await people.updateIf(actor.personId, { heldCommand }, { heldCommand: null });
  if (!isOurs || held.until < host.clock.now()) decline('stale');
  return new TypedCommand({ ...held.line, meant: { ...held.line.meant, [held.about]: label } });
}
