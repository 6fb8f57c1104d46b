/** A player's place at the table, from 0. */
export type Seat = number;

export type Value = string | number;
export type Args = Readonly<Record<string, Value>>;

export interface Action {
  readonly verb: string;
  readonly args: Args;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** The legal values of one argument: those listed, and every whole number of the range. */
export interface Choices {
  readonly values?: readonly Value[];
  readonly range?: Range;
  /** The values are only proposals: any text may be given, for the rules to judge. */
  readonly open?: boolean;
  /** What a player who does not say gets. */
  readonly usual?: Value;
}

export interface Field {
  readonly name: string;
  /** Never empty; undefined where the earlier arguments make this one pointless. */
  choices(given: Args): Choices | undefined;
  /** Not worth a tap of its own: shown beside the next field, set to its usual value. */
  readonly aside?: boolean;
}

export type NamedField<Name extends string> = Field & { readonly name: Name };

/** A small change to an action's arguments. Its label is of signs and figures, in no language. */
export interface Nudge {
  readonly label: string;
  readonly args: Args;
}

/** Every legal action with one verb, as fields filled in order, so that it never has to be listed out. */
export interface Offer {
  readonly verb: string;
  readonly fields: readonly Field[];
  /** Set where the action is shown before it is confirmed. It gives the rows of nudges. */
  preview?(args: Args): readonly (readonly Nudge[])[];
}

/** What one seat must decide now. Only that seat sees it. */
export interface Decision {
  readonly seat: Seat;
  readonly kind: string;
  /** Stays the same through one sitting, such as a whole turn, which then has one deadline. */
  readonly sitting: string;
  /** The part of the sitting, such as a phase, that the player may ask the computer to finish. */
  readonly stint?: string;
  /** The likeliest first. */
  readonly offers: readonly Offer[];
  /** The safe default. */
  readonly fallback: Action;
  /** Asked even with one legal choice, because skipping it would give a secret away. */
  readonly discreet?: boolean;
  /** Holds up someone else's turn, so it has a short deadline. */
  readonly reaction?: boolean;
  /** Set where having answered is itself a secret: the table is told that it waits for all of these. */
  readonly among?: readonly Seat[];
}

export function action(verb: string, args: Args = {}): Action {
  return { verb, args };
}

export function offer(verb: string, ...fields: Field[]): Offer {
  return { verb, fields };
}

/** A field whose legal values do not depend on earlier ones. */
export function oneOf<Name extends string>(name: Name, values: readonly Value[]): NamedField<Name> {
  return { name, choices: () => ({ values }) };
}

export function between(min: number, max: number): Choices {
  return { range: { min, max } };
}

function inRange(range: Range | undefined, value: Value): boolean {
  return (
    range !== undefined &&
    typeof value === 'number' &&
    Number.isInteger(value) &&
    value >= range.min &&
    value <= range.max
  );
}

export function allows(choices: Choices, value: Value): boolean {
  return choices.open === true || inRange(choices.range, value) || (choices.values?.includes(value) ?? false);
}

export function listChoices({ values = [], range }: Choices): Value[] {
  const numbers = range ? Array.from({ length: range.max - range.min + 1 }, (_, index) => range.min + index) : [];
  return [...values.filter((value) => !inRange(range, value)), ...numbers];
}

/** Fills every field of an offer with what `choose` picks; undefined as soon as it picks nothing. */
export function fill(offered: Offer, choose: (legal: Value[]) => Value | undefined): Action | undefined {
  const args: Record<string, Value> = {};
  for (const field of offered.fields) {
    const choices = field.choices(args);
    if (!choices) continue;
    const value = choose(listChoices(choices));
    if (value === undefined) return undefined;
    args[field.name] = value;
  }
  return action(offered.verb, args);
}

/** The action to take without asking, if the decision leaves no choice. */
export function forcedAction(decision: Decision): Action | undefined {
  const [only, another] = decision.offers;
  if (!only || another || only.preview || decision.discreet) return undefined;
  return fill(only, (legal) => (legal.length === 1 ? legal[0] : undefined));
}

/** Whether a decision offers exactly this action, taking any text for an open field. */
export function isOffered(decision: Pick<Decision, 'offers'>, { verb, args }: Action): boolean {
  const offered = decision.offers.find((candidate) => candidate.verb === verb);
  if (!offered) return false;
  const given: Record<string, Value> = {};
  for (const field of offered.fields) {
    const choices = field.choices(given);
    if (!choices) continue;
    const value = args[field.name];
    if (value === undefined || !allows(choices, value)) return false;
    given[field.name] = value;
  }
  return Object.keys(given).length === Object.keys(args).length;
}
