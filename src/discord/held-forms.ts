// A form can only be the first answer to a press or a command. Otherwise it waits here, behind a button.
import { LRUCache } from 'lru-cache';
import { decline } from '../host/declined.ts';
import type { Language } from '../text/language.ts';
import { Phrasebook } from '../text/phrasebook.ts';
import { type Button, button, buttonRows, type Screen } from './components.ts';
import type { Form } from './forms.ts';

const words = new Phrasebook<'ready'>({
  en: { ready: 'Your form is ready.' },
  fr: { ready: 'Votre formulaire est prêt.' },
});

/** Kept in memory, as the database may be what was slow. A restart costs only the filling in. */
const held = new LRUCache<string, Form>({ max: 200 });

/** For a private screen, so that only the form's owner can press it. */
export function formButton(label: string, key: string, form: Form): Button {
  held.set(key, form);
  return button(label, ['form', key], 'primary');
}

export function holdForm(key: string, form: Form, language: Language): Screen {
  return { lines: [words.in(language)('ready')], rows: buttonRows(formButton(form.title, key, form)) };
}

export function heldForm(key: string): Form {
  return held.get(key) ?? decline('stale');
}
