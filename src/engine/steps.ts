// Puts an action together one field at a time, from whatever has been chosen so far.
import { type Args, allows, type Choices, type Field, listChoices, type Offer, type Value } from './decision.ts';

export interface Question {
  readonly field: string;
  readonly choices: Choices;
  /** Those of the choices that suit the arguments already given. */
  readonly values: readonly Value[];
  readonly given: Args;
}

export interface Step {
  readonly args: Args;
  /** Undefined once the action is whole. */
  readonly question?: Question;
  /** Fields that stand at their usual value, or a chosen one, and can still be changed. */
  readonly asides: readonly Question[];
}

/** Text from a component or an option, as the value that it stands for. */
export function valueIn(choices: Choices, given: Value): Value {
  if (choices.open) return String(given);
  return (
    choices.values?.find((value) => String(value) === String(given)) ??
    (/^-?\d+$/.test(String(given)) ? Number(given) : given)
  );
}

/** Whether the remaining fields can be filled without contradicting `wanted`. */
function canFinish(fields: readonly Field[], args: Args, wanted: Args): boolean {
  const [field, ...rest] = fields;
  if (!field || !fields.some(({ name }) => name in wanted)) return true;
  const choices = field.choices(args);
  if (!choices) return canFinish(rest, args, wanted);
  return candidates(field, choices, wanted).some((value) => canFinish(rest, { ...args, [field.name]: value }, wanted));
}

function candidates({ name }: Field, choices: Choices, wanted: Args): Value[] {
  const given = wanted[name];
  if (given === undefined) return listChoices(choices);
  return [valueIn(choices, given)].filter((value) => allows(choices, value));
}

/** Undefined if no legal action has the wanted arguments. Typed commands take every usual value. */
export function stepOf({ fields, preview }: Offer, wanted: Args, takeUsual = false): Step | undefined {
  let args: Args = {};
  const asides: Question[] = [];
  let unseen: Step | undefined;
  for (const [at, field] of fields.entries()) {
    const choices = field.choices(args);
    if (!choices) continue;
    const { name, aside } = field;
    const values = candidates(field, choices, wanted).filter((value) =>
      canFinish(fields.slice(at + 1), { ...args, [name]: value }, wanted),
    );
    const question = { field: name, choices, values, given: args };
    const usual = aside || takeUsual ? values.find((value) => value === choices.usual) : undefined;
    // A lone proposal is not the only place.
    const isOnly = values.length === 1 && (!choices.open || name in wanted);
    const value = isOnly ? values[0] : usual;
    if (values.length === 0 && !choices.open) return undefined;
    if (value === undefined) return { args, question, asides };
    // A place or a player that the person has neither named nor seen is shown once before it is acted on.
    if (name in wanted) unseen = undefined;
    else if (!choices.range && !preview && !aside) unseen = { args, question, asides: [...asides] };
    if (aside) asides.push({ ...question, values: listChoices(choices) });
    args = { ...args, [name]: value };
  }
  return unseen ?? { args, asides };
}

/** The arguments that lead back to the question before this step's, if there was one. */
export function stepBack(offer: Offer, { args, question }: Step): Args | undefined {
  const given = Object.entries(args);
  for (let kept = given.length - 1; kept >= 0; kept--) {
    const earlier = Object.fromEntries(given.slice(0, kept));
    const asked = stepOf(offer, earlier)?.question;
    if (asked && asked.field !== question?.field) return earlier;
  }
  return undefined;
}

/** What was chosen after the nudged field may no longer hold, so it goes back to its usual value. */
export function nudged({ fields }: Offer, args: Args, nudge: Args): Args {
  const later = fields.slice(fields.findIndex(({ name }) => name in nudge) + 1).map(({ name }) => name);
  return { ...Object.fromEntries(Object.entries(args).filter(([name]) => !later.includes(name))), ...nudge };
}

/** The wanted arguments with the gaps filled, for the rules to say which of them is wrong. */
export function nearestAction({ fields }: Offer, wanted: Args): Args {
  let args: Args = {};
  for (const field of fields) {
    const choices = field.choices(args);
    if (!choices) continue;
    const value = valueIn(choices, wanted[field.name] ?? choices.usual ?? listChoices(choices)[0] ?? '');
    args = { ...args, [field.name]: value };
    // What was typed after it still has to reach the rules.
    if (!allows(choices, value)) return { ...wanted, ...args };
  }
  return args;
}

/** Every value that one field can take, given the wanted arguments of the others. */
export function legalValues({ fields }: Offer, name: string, wanted: Args): Value[] {
  const found = new Set<Value>();
  const explore = (at: number, args: Args): void => {
    const field = fields[at];
    const choices = field?.choices(args);
    if (field && !choices) explore(at + 1, args);
    if (!field || !choices) return;
    for (const value of candidates(field, choices, wanted)) {
      const next = { ...args, [field.name]: value };
      if (field.name !== name) explore(at + 1, next);
      else if (canFinish(fields.slice(at + 1), next, wanted)) found.add(value);
    }
  };
  if (fields.some((field) => field.name === name)) explore(0, {});
  return [...found];
}
