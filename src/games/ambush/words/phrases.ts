import { Phrasebook } from '../../../text/phrasebook.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';

export const phrases = new Phrasebook<string>({ en, fr });
