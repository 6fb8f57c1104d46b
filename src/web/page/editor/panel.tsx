// Beside the editor's board: what can be added, the selection's figures, what is wrong, and saving.
import type { JSX, TargetedEvent } from 'preact';
import type { Figure } from '../../../games/layout-kit.ts';
import { ICONS, Icon } from '../icons.tsx';
import { saveFile } from '../save-file.ts';
import type { EditorDesk } from './desk.ts';

interface Props {
  readonly desk: EditorDesk;
}

const LONGEST_NAME = 60;
const FLAWS_SHOWN = 4;

/** An event's handler, after which the page is drawn again. */
function then<Given>(desk: EditorDesk, work: (given: Given) => void): (given: Given) => void {
  return (given) => {
    work(given);
    desk.say(undefined);
    desk.changed();
  };
}

function Palette({ desk }: Props): JSX.Element {
  const { draft, language, editorWords } = desk;
  return (
    <fieldset class="row palette">
      <legend class="spoken">{editorWords('add')}</legend>
      {draft.tools.map((tool) => (
        <button
          key={tool}
          type="button"
          name="add"
          value={tool}
          aria-pressed={draft.tool === tool}
          onClick={then(desk, () => draft.take(draft.tool === tool ? undefined : tool))}
        >
          + {draft.words(language).kind(tool)}
        </button>
      ))}
    </fieldset>
  );
}

function Stepper({ desk, figure: { name, value, step, set } }: Props & { readonly figure: Figure }): JSX.Element {
  const figure = desk.editorWords(name);
  const typed = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    if (Number.isFinite(input.valueAsNumber)) set(Math.round(input.valueAsNumber * 100) / 100);
  };
  const stepButton = (way: 'less' | 'more', by: number, icon: string): JSX.Element => (
    <button
      type="button"
      name={way}
      value={name}
      aria-label={desk.editorWords(way, { figure })}
      onClick={then(desk, () => set(Math.round((value + by) * 100) / 100))}
    >
      <Icon path={icon} />
    </button>
  );
  return (
    <div class="stepper">
      <label for={`figure-${name}`}>{figure}</label>
      {stepButton('less', -step, ICONS.minus)}
      <input id={`figure-${name}`} name={name} type="number" step="any" value={value} onChange={then(desk, typed)} />
      {stepButton('more', step, ICONS.plus)}
    </div>
  );
}

function Selection({ desk }: Props): JSX.Element | null {
  const { draft, language, editorWords } = desk;
  const { selected, layout } = draft;
  if (!selected) return null;
  return (
    <div class="selection">
      <div class="row">
        <h2>{draft.words(language).part(layout, selected)}</h2>
        {selected.list === 'terrain' && (
          <button type="button" name="duplicate" onClick={then(desk, () => draft.duplicate())}>
            {editorWords('duplicate')}
          </button>
        )}
        {draft.canRemove && (
          <button type="button" name="remove" class="danger" onClick={then(desk, () => draft.remove())}>
            {editorWords('remove')}
          </button>
        )}
      </div>
      <div class="figures">
        {draft.figures.map((figure) => (
          <Stepper key={figure.name} desk={desk} figure={figure} />
        ))}
      </div>
    </div>
  );
}

/** A tap on a flaw selects what it is about. */
function Verdict({ desk }: Props): JSX.Element {
  const { draft, editorWords } = desk;
  const { flaws, misfit } = draft;
  const shown = misfit ? [misfit] : flaws.slice(0, FLAWS_SHOWN);
  return (
    <ul class="verdict">
      {shown.length === 0 && <li class="small">✓ {editorWords('sound')}</li>}
      {shown.map((flaw) => (
        <li key={JSON.stringify(flaw)}>
          <button
            type="button"
            name="flaw"
            class={misfit ? '' : 'wrong'}
            onClick={then(desk, () => draft.select(flaw.part))}
          >
            {desk.explain(flaw)}
          </button>
        </li>
      ))}
    </ul>
  );
}

function download({ file, start }: EditorDesk): void {
  saveFile(`${start.game}-layout.yaml`, new Blob([file], { type: 'text/yaml' }));
}

function Saving({ desk }: Props): JSX.Element {
  const { draft, outcome, language, editorWords } = desk;
  const submit = (event: Event): void => {
    event.preventDefault();
    void desk.save();
  };
  const rename = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    desk.name = currentTarget.value;
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        name="name"
        required
        maxLength={LONGEST_NAME}
        aria-label={editorWords('name')}
        placeholder={editorWords('name')}
        value={desk.name}
        onInput={then(desk, rename)}
      />
      <button type="submit" name="save" class="primary" disabled={desk.isBusy || draft.flaws.length > 0}>
        {editorWords(desk.isRevision ? 'replace' : 'save')}
      </button>
      <p class={outcome?.isRefusal ? 'outcome wrong' : 'outcome'} role="status">
        {outcome?.text[language]}
      </p>
    </form>
  );
}

function Ground({ desk }: Props): JSX.Element | null {
  const { draft, language, editorWords } = desk;
  const { scenario, layout } = draft;
  if (scenario.grounds.length === 0) return null;
  const choose = ({ currentTarget }: TargetedEvent<HTMLSelectElement>): void =>
    draft.change({ ...layout, ground: currentTarget.value });
  return (
    <select name="ground" aria-label={editorWords('ground')} value={layout.ground} onChange={then(desk, choose)}>
      {scenario.grounds.map((ground) => (
        <option key={ground} value={ground}>
          {draft.words(language).ground(ground)}
        </option>
      ))}
    </select>
  );
}

export function EditorPanel({ desk }: Props): JSX.Element {
  const { draft, editorWords } = desk;
  return (
    <section class="editor" aria-label={editorWords('title')}>
      <Palette desk={desk} />
      <Selection desk={desk} />
      <Verdict desk={desk} />
      <Saving desk={desk} />
      <div class="row">
        <Ground desk={desk} />
        <button type="button" name="download" class="quiet" onClick={() => download(desk)}>
          {editorWords('download')}
        </button>
        <button type="button" name="clear" class="quiet" onClick={then(desk, () => draft.clear())}>
          {editorWords('clear')}
        </button>
      </div>
    </section>
  );
}
