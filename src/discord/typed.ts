// Game actions as slash commands, which are the shortcut to the panel.
import type { Args, Value } from '../engine/decision.ts';
import { decline } from '../host/declined.ts';
import { decisionFor, requireStatus, seated } from '../host/table.ts';
import { listOf } from '../text/language.ts';
import { recognise, suggest, type Term } from '../text/names.ts';
import { type Command, type CommandOption, command, type Typed, type Typing, type Wording } from './command.ts';
import { MOST_OPTIONS, type Option } from './components.ts';
import type { Reading } from './reading.ts';
import { perform, showPanel } from './routes/play.ts';
import { legalValues, nearestAction, stepOf } from './steps.ts';

/** Between a suggestion's label and its hint. Phones sometimes send the whole suggestion back. */
export const HINT_MARK = ' · ';

function withoutMentions({ match }: Reading, text: string): string {
  return text.replace(
    /<@!?(\d+)>/g,
    (mention, id) => `${match.players.find(({ userId }) => userId === id)?.name ?? mention} `,
  );
}

/** The one thing that some text names, or a refusal that says why there is not one. */
export function named<Meaning>(
  { language }: Pick<Reading, 'language'>,
  text: string,
  terms: readonly Term<Meaning>[],
  label: (value: Meaning) => string,
): Meaning {
  const found = [...new Set(recognise(text, terms))];
  const [only] = found;
  if (only === undefined) decline('unknown-name', { text });
  return found.length === 1
    ? only
    : decline('ambiguous-name', { text, names: listOf(language, found.slice(0, 8).map(label)) });
}

function lookUp(reading: Reading, verb: string, field: string, typed: string, numbers: boolean): Value {
  const narrator = reading.narrator('bare');
  const label = (value: Value): string => narrator.choice({ verb, field, given: {} }, value).label;
  const terms = narrator.vocabulary(field).map(({ value, names }) => ({ value, names: [...names, label(value)] }));
  const text = withoutMentions(reading, typed.split(HINT_MARK)[0] ?? '')
    .normalize('NFKC')
    .trim();
  const exact = terms.find(({ value }) => String(value) === text);
  if (exact) return exact.value;
  const number = numbers ? /^\D*(\d+)\D*$/.exec(text)?.[1] : undefined;
  return number !== undefined && recognise(text, terms).length === 0
    ? Number(number)
    : named(reading, text, terms, label);
}

function readValue(reading: Reading, verb: string, field: string, typed: Value): Value {
  if (typeof typed === 'number') return typed;
  return reading.narrator('bare').read?.(verb, field, typed) ?? lookUp(reading, verb, field, typed, true);
}

/** A place or a player that is named outside any action. */
export function readName(reading: Reading, field: string, typed: string): Value {
  return reading.narrator('bare').read?.('look', field, typed) ?? lookUp(reading, 'look', field, typed, false);
}

export function suggestNames(reading: Reading, field: string, typed: string): Option[] {
  const narrator = reading.narrator('label');
  const found = suggest(typed, reading.narrator('bare').vocabulary(field)).slice(0, MOST_OPTIONS);
  return found.map((value) => ({
    ...narrator.choice({ verb: 'look', field, given: {} }, value),
    value: String(value),
  }));
}

export async function suggestPlaces(visit: Typing): Promise<Option[]> {
  return suggestNames(visit.read(await visit.match()), 'territory', visit.interaction.options.getFocused());
}

function typedOptions({ interaction }: Typed | Typing): [string, Value][] {
  return interaction.options.data.flatMap(({ name, value, focused }) =>
    focused || typeof value === 'boolean' || value === undefined || String(value).trim() === '' ? [] : [[name, value]],
  );
}

async function run(exchange: Typed): Promise<void> {
  const verb = exchange.interaction.commandName;
  const match = await exchange.match();
  requireStatus(match, 'playing');
  const { seat, serial } = seated(match, exchange.actor.userId);
  const reading = exchange.read(match);
  const args: Args = Object.fromEntries(
    typedOptions(exchange).map(([field, typed]) => [field, readValue(reading, verb, field, typed)]),
  );
  const offer = decisionFor(match, seat)?.offers.find((candidate) => candidate.verb === verb);
  const step = offer && stepOf(offer, args, true);
  // Some actions take more when typed than the panel offers, such as a formation's charges.
  if (offer && Object.keys(args).some((field) => offer.fields.every(({ name }) => name !== field))) {
    return perform(exchange, match, { verb, args }, serial);
  }
  if (step && (step.question || offer.preview))
    return showPanel(exchange, match, { focus: { verb, args }, events: [] });
  // What is not offered goes to the rules all the same, for them to name the one that it breaks.
  return perform(
    exchange,
    match,
    { verb, args: step?.args ?? (offer ? nearestAction(offer, args) : args) },
    step ? undefined : serial,
  );
}

async function suggestValues(visit: Typing): Promise<Option[]> {
  const verb = visit.interaction.commandName;
  const { name: field, value: text } = visit.interaction.options.getFocused(true);
  const reading = visit.read(await visit.match());
  const offer = decisionFor(reading.match, reading.viewer)?.offers.find((candidate) => candidate.verb === verb);
  if (!offer) return [];
  const given: Args = Object.fromEntries(
    typedOptions(visit).map(([name, typed]) => [name, readValue(reading, verb, name, typed)]),
  );
  const narrator = reading.narrator('label');
  const vocabulary = reading.narrator('bare').vocabulary(field);
  const terms = legalValues(offer, field, given).map((value) => {
    const choice = { ...narrator.choice({ verb, field, given }, value), value: String(value) };
    return {
      value: choice,
      names: [choice.label, choice.value, ...(vocabulary.find((term) => term.value === value)?.names ?? [])],
    };
  });
  const spelt = reading.narrator('bare').read?.(verb, field, String(text));
  const typed =
    spelt === undefined || String(text).trim() === '' ? [] : [{ label: String(text), value: String(spelt) }];
  return [...typed, ...suggest(String(text), terms)];
}

/** The command's English name is the verb, and its options' are the fields. */
export function actionCommand(wording: Wording, ...options: CommandOption[]): Command {
  return command({ wording, options, run, suggest: suggestValues });
}
