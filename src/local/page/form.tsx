import type { JSX, TargetedSubmitEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { FormBody, Question } from '../stand-in/forms.ts';
import type { Table } from './client.ts';
import { legible } from './emoji.tsx';
import { Markdown } from './markdown.tsx';

function Input({ component }: Pick<Question, 'component'>): JSX.Element {
  const { custom_id: name, required = true } = component;
  if (!('options' in component)) {
    const { value, placeholder, max_length: maxLength, style } = component;
    const traits = { name, required, placeholder, maxLength, defaultValue: value };
    return style === 2 ? <textarea rows={5} {...traits} /> : <input {...traits} />;
  }
  const { options, max_values: most = 1 } = component;
  if (most > 1)
    return (
      <>
        {options.map(({ label, value, default: isChosen }) => (
          <label key={value} class="tick">
            <input type="checkbox" name={name} value={value} defaultChecked={isChosen} /> {legible(label)}
          </label>
        ))}
      </>
    );
  return (
    <select name={name} required={required}>
      {!(required && options.some((option) => option.default)) && <option value="" />}
      {options.map(({ label, value, default: isChosen }) => (
        <option key={value} value={value} selected={isChosen}>
          {label}
        </option>
      ))}
    </select>
  );
}

function filledIn({ components }: FormBody, data: FormData): Record<string, string | string[]> {
  const inputs = components.flatMap((part) => ('component' in part ? part.component : []));
  const answers = inputs.map((input) => {
    const values = data.getAll(input.custom_id).map(String).filter(Boolean);
    return [input.custom_id, 'options' in input ? values : values.join('')];
  });
  return Object.fromEntries(answers);
}

/** As on Discord, it stays open, with what was typed, until the bot has answered. */
export function Form({ form, table, close }: { form: FormBody; table: Table; close(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [error, setError] = useState('');
  const [busy, setBusy] = useState(false);
  useEffect(() => dialog.current?.showModal(), []);
  const submit = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    setBusy(true);
    const filled = filledIn(form, new FormData(event.currentTarget));
    const receipt = await table.act({ kind: 'submit', customId: form.custom_id, filled });
    setBusy(false);
    if (receipt.error) setError(receipt.error);
    else close();
  };
  return (
    <dialog ref={dialog} onClose={close} aria-label={form.title}>
      <form onSubmit={submit}>
        <h2 class="heading">{legible(form.title)}</h2>
        {form.components.map((part) =>
          'component' in part ? (
            <fieldset key={part.component.custom_id}>
              <legend>{legible(part.label)}</legend>
              {part.description && <small>{legible(part.description)}</small>}
              <Input component={part.component} />
            </fieldset>
          ) : (
            <Markdown text={part.content} table={table} />
          ),
        )}
        {error && <p role="alert">{error}</p>}
        <div class="row">
          <button type="button" class="button plain" onClick={close}>
            {table.words.cancel}
          </button>
          <button type="submit" class="button primary" disabled={busy}>
            {table.words.send}
          </button>
        </div>
      </form>
    </dialog>
  );
}
