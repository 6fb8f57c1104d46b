import { Phrasebook } from '../../../text/phrasebook.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';

export type Phrase = keyof typeof en;

export const phrases = new Phrasebook<Phrase>({ en, fr });
