// What the table itself refuses, as Discord's own client would.
import { languageOf } from '../text/language.ts';
import { Phrasebook, type Values } from '../text/phrasebook.ts';

const en = {
  'no-command': 'There is no /{command} here.',
  'no-option': '/{command} has no option {option}.',
  'needs-option': '/{command} needs {option}.',
  'whole-number': '{option} is a whole number.',
  'true-or-false': '{option} is true or false.',
  'one-of': '{option} is one of: {choices}.',
  person: '{option} is one of the people at this table.',
  file: '{option} is a file.',
  gone: 'That control is gone.',
  'not-offered': 'That choice is not offered.',
  'bad-answer': '“{label}” is missing, or is not as the form asks.',
  'too-long': 'A message has at most {most} characters.',
  unseen: 'You cannot see this channel.',
  archived: 'This thread is archived.',
  unanswered: 'The bot is slow to answer. What you asked for may still happen: look before you try again.',
  failure: 'The local table could not do that. Its terminal says why.',
};

export type Phrase = keyof typeof en;

const words = new Phrasebook<Phrase>({
  en,
  fr: {
    'no-command': 'Il n’y a pas de /{command} ici.',
    'no-option': '/{command} n’a pas d’option {option}.',
    'needs-option': '/{command} a besoin de l’option {option}.',
    'whole-number': 'L’option {option} attend un nombre entier.',
    'true-or-false': 'L’option {option} attend vrai ou faux.',
    'one-of': 'L’option {option} attend l’un de ces choix : {choices}.',
    person: 'L’option {option} attend une des personnes de cette table.',
    file: 'L’option {option} attend un fichier.',
    gone: 'Ce bouton n’existe plus.',
    'not-offered': 'Ce choix n’est pas proposé.',
    'bad-answer': '« {label} » manque, ou n’est pas ce que le formulaire demande.',
    'too-long': 'Un message compte au plus {most} caractères.',
    unseen: 'Vous ne pouvez pas voir ce salon.',
    archived: 'Ce fil est archivé.',
    unanswered: 'Le bot tarde à répondre. Votre demande peut encore aboutir : vérifiez avant de réessayer.',
    failure: 'La table locale n’a pas pu le faire. Son terminal dit pourquoi.',
  },
});

export function say(locale: string, phrase: Phrase, values?: Values): string {
  return words.in(languageOf(locale))(phrase, values);
}

/** The client would not let this be sent. The message is in the person's language. */
export class Impossible extends Error {
  constructor(
    locale: string,
    readonly phrase: Phrase,
    values?: Values,
  ) {
    super(say(locale, phrase, values));
  }
}
