// The ways to answer one field.
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Range, Value } from '../../../engine/decision.ts';
import type { Label, Narrator } from '../../../engine/narrator.ts';
import type { Question } from '../../../engine/steps.ts';
import type { Say } from '../../../text/phrasebook.ts';
import { Markup, unmarked } from '../markup.tsx';
import type { Phrase } from '../words.ts';

/** More go in a select. */
const MOST_BUTTONS = 8;
const MOST_NUMBERS = 6;
/** Pieces and territories are chosen on the board, so they get less of the panel. */
const MOST_THINGS = 2;
const THINGS = ['from', 'to', 'territory'];

interface ButtonProps {
  /** What it answers, and with what. */
  readonly name: string;
  readonly value?: Value;
  readonly look?: 'primary' | 'quiet' | 'danger';
  readonly hint?: string;
  readonly isOn?: boolean;
  /** Quick presses all count. Otherwise a double tap's second half is ignored, as it may land on the next question. */
  readonly repeats?: boolean;
  readonly children: ComponentChildren;
  onPress(): void;
}

export function Button({ name, value, look, hint, isOn, repeats, children, onPress }: ButtonProps): JSX.Element {
  const press = ({ detail }: MouseEvent): void => {
    if (repeats || detail < 2) onPress();
  };
  return (
    <button type="button" name={name} value={value} class={look} aria-pressed={isOn} onClick={press}>
      <span>{typeof children === 'string' ? <Markup text={children} /> : children}</span>
      {hint && (
        <small>
          <Markup text={hint} />
        </small>
      )}
    </button>
  );
}

export interface Option extends Label {
  readonly value: Value;
}

interface MenuProps {
  readonly name: string;
  readonly label: string;
  readonly options: readonly Option[];
  readonly words: Say<Phrase>;
  onChoose(value: Value): void;
}

/** It waits for its button, as arrow keys change a select on their way through it. */
export function Menu({ name, label, options, words, onChoose }: MenuProps): JSX.Element {
  const [chosen, setChosen] = useState('');
  const option = options.find(({ value }) => String(value) === chosen);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (option) onChoose(option.value);
  };
  return (
    <form class="entry" onSubmit={submit}>
      <select
        name={name}
        aria-label={unmarked(label)}
        value={option ? chosen : ''}
        onChange={({ currentTarget }) => setChosen(currentTarget.value)}
      >
        <option value="">{unmarked(label)}</option>
        {options.map(({ value, label: text, hint }) => (
          <option key={value} value={value}>
            {unmarked(hint ? `${text} · ${hint}` : text)}
          </option>
        ))}
      </select>
      {option && (
        <button type="submit" class="primary">
          {words('ok')}
        </button>
      )}
    </form>
  );
}

interface FieldProps {
  readonly verb: string;
  readonly question: Question;
  readonly teller: Narrator;
  readonly words: Say<Phrase>;
  onChoose(value: Value): void;
}

function optionsOf({ verb, question: { field, given }, teller }: FieldProps, values: readonly Value[]): Option[] {
  return values.map((value) => ({ ...teller.choice({ verb, field, given }, value), value }));
}

function labelOf({ verb, question: { field, given }, teller }: FieldProps): string {
  return teller.question({ verb, field, given });
}

function Buttons(props: FieldProps & { readonly values: readonly Value[]; readonly chosen?: Value }): JSX.Element {
  const { question, values, chosen, onChoose } = props;
  const options = optionsOf(props, values);
  const isSwitch = chosen !== undefined;
  return (
    <div class={options.some(({ hint }) => hint) ? 'choices hinted' : 'choices'}>
      {options.map(({ value, label, hint }) => (
        <Button
          key={value}
          name={question.field}
          value={value}
          hint={hint}
          look={isSwitch || hint ? undefined : 'primary'}
          isOn={isSwitch ? String(value) === String(chosen) : undefined}
          repeats={isSwitch}
          onPress={() => onChoose(value)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

function Slider(props: FieldProps & { readonly range: Range }): JSX.Element {
  const { min, max } = props.range;
  const [wanted, setWanted] = useState(Math.ceil((min + max) / 2));
  const count = Math.min(Math.max(wanted, min), max);
  return (
    <div class="entry">
      <input
        type="range"
        name={props.question.field}
        aria-label={unmarked(labelOf(props))}
        min={min}
        max={max}
        value={count}
        onInput={({ currentTarget }) => setWanted(currentTarget.valueAsNumber)}
      />
      <Button name="slider" onPress={() => props.onChoose(count)}>
        {optionsOf(props, [count])[0]?.label}
      </Button>
    </div>
  );
}

function Typed(props: FieldProps): JSX.Element {
  const { verb, question, teller, words, onChoose } = props;
  const [text, setText] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    if (text.trim() !== '') onChoose(teller.read?.(verb, question.field, text) ?? text);
  };
  return (
    <form class="entry" onSubmit={submit}>
      <input
        name={question.field}
        aria-label={words('typed')}
        placeholder={words('typed')}
        autocomplete="off"
        maxLength={200}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit">{words('ok')}</button>
    </form>
  );
}

function Answers(props: FieldProps & { readonly chosen?: Value }): JSX.Element {
  const { choices, values, field } = props.question;
  const { range } = choices;
  if (range && values.length > MOST_NUMBERS) {
    const likeliest = (choices.values ?? [range.min, range.max]).filter((value) => values.includes(value));
    return (
      <>
        <Buttons {...props} values={likeliest} />
        <Slider {...props} range={range} />
      </>
    );
  }
  const isThing = THINGS.includes(field) && !choices.open;
  if (values.length <= (isThing ? MOST_THINGS : MOST_BUTTONS)) return <Buttons {...props} values={values} />;
  const options = optionsOf(props, values);
  if (!props.teller.card) options.sort((a, b) => a.label.localeCompare(b.label));
  const label =
    options.find(({ value }) => value === props.chosen)?.label ?? props.words(isThing ? 'choose.thing' : 'choose');
  return <Menu name={field} label={label} options={options} words={props.words} onChoose={props.onChoose} />;
}

/** With `chosen`, the field has a value already, which can be changed. */
export function Field(props: FieldProps & { readonly chosen?: Value }): JSX.Element {
  const id = useId();
  return (
    <fieldset class={props.chosen === undefined ? 'field' : 'field aside'} aria-labelledby={id}>
      <p id={id} class="asked">
        <Markup text={labelOf(props)} />
      </p>
      <Answers {...props} />
      {props.question.choices.open && <Typed {...props} />}
    </fieldset>
  );
}
