// A lobby's settings, in private: one at a time in selects, or five at a time in a form.
import { chunks } from '../../engine/lists.ts';
import { isTimingId } from '../../host/clocks/timing.ts';
import { clip, escapeText } from '../../text/escape.ts';
import { button, buttonRows, MOST_OPTIONS, type Option, type Screen, select } from '../components.ts';
import { type Form, MOST_FORM_PARTS, selectInput } from '../forms.ts';
import type { Presenter } from '../presenter.ts';
import { setUpWords } from '../words/set-ups.ts';
import { controlsOf } from './lobby-controls.ts';
import { type Control, controlRow, describe } from './setting-menus.ts';
import { refereeLines, refereeRow } from './umpire.ts';

const FEWEST_SWITCHES = 4;
/** What a phone shows of a button. */
const LONGEST_LABEL = 38;

/** The settings that are off or on, where there are enough of them to be ticked in one list. */
export function switchesOf(presenter: Presenter, controls: readonly Control[] = controlsOf(presenter)): Option[] {
  const switches = controls.flatMap(({ id, name, options: [off, on] }) =>
    off?.value === 'off' && on?.value === 'on' ? [{ ...on, label: name, value: id }] : [],
  );
  return switches.length >= FEWEST_SWITCHES ? switches : [];
}

function withoutSwitches(controls: readonly Control[], switches: readonly Option[]): Control[] {
  return controls.filter(({ id }) => !switches.some(({ value }) => value === id));
}

function isOfClock({ id }: Control): boolean {
  return id === 'pace' || isTimingId(id);
}

/** The questions of each form, the clock's last. A form cannot fold a long list, so that is left to the selects. */
function formsOf(controls: readonly Control[]): Control[][] {
  const questions = controls.filter(({ options }) => options.length > 1 && options.length <= MOST_OPTIONS);
  const others = questions.filter((control) => !isOfClock(control));
  return [...chunks(others, MOST_FORM_PARTS), questions.filter(isOfClock)];
}

export function settingsForm(presenter: Presenter, page: number): Form | undefined {
  const questions = formsOf(withoutSwitches(controlsOf(presenter), switchesOf(presenter)))[page];
  const parts = questions?.map(({ id, name, hint, options }) => selectInput({ id, label: name, hint, options }));
  return parts && { title: presenter.cover.title, address: ['configure', presenter.match.id], parts };
}

export function settingsScreen(presenter: Presenter, openId?: string, window?: string): Screen {
  const { match, say } = presenter;
  const controls = controlsOf(presenter).toSorted((a, b) => Number(isOfClock(a)) - Number(isOfClock(b)));
  const open = controls.find(({ id }) => id === openId);
  const switches = switchesOf(presenter, controls);
  const others = withoutSwitches(controls, switches);
  const menu = others.map((control) => ({ label: describe(presenter, control), value: control.id }));
  const forms = formsOf(others).map((questions, page) => {
    const names = questions.map(({ name }) => name).join(', ');
    const label = questions.every(isOfClock) ? say('timing.form') : clip(`✏️ ${names}`, LONGEST_LABEL);
    return button(label, ['settings-form', match.id, page]);
  });
  return {
    lines: [...controls.map((control) => escapeText(describe(presenter, control))), ...refereeLines(presenter)],
    rows: [
      ...buttonRows(...forms, button(setUpWords.in(presenter.language)('button'), ['set-ups', match.id])),
      ...select(say('lobby.which-setting'), ['settings', match.id, ''], menu),
      ...(open ? controlRow(presenter, ['adjust', match.id], open, window) : []),
      ...refereeRow(presenter),
      ...select(say('lobby.switches'), ['switches', match.id], switches, switches.length, 0),
    ],
  };
}
