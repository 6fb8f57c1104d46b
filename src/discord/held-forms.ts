// A form can only be the first answer to a press or a command. Otherwise it waits here, behind a button.
import { LRUCache } from 'lru-cache';
import { decline } from '../host/declined.ts';
import type { Language } from '../text/language.ts';
import { Phrasebook } from '../text/phrasebook.ts';
import { button, buttonRows, type Screen } from './components.ts';
import type { Form } from './forms.ts';

const words = new Phrasebook<'ready'>({
  en: { ready: 'Your form is ready.' },
  fr: { ready: 'Votre formulaire est prêt.' },
});

/** Kept in memory, as the database may be what was slow. Nothing has been typed yet, so a restart loses nothing. */
const held = new LRUCache<string, Form>({ max: 200 });

/** The screen is private, so only its owner can press the button. */
export function holdForm(key: string, form: Form, language: Language): Screen {
  held.set(key, form);
  return { lines: [words.in(language)('ready')], rows: buttonRows(button(form.title, ['form', key], 'primary')) };
}

export function heldForm(key: string): Form {
  return held.get(key) ?? decline('stale');
}
