import type { Speaker as TableSpeaker } from '../../../tabletop/words/speaker.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import type { View } from '../rules/state.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';

export type Key = keyof typeof en;
export type Speaker = TableSpeaker<View, Key>;

export const phrases = new Phrasebook({ en, fr });

export const ROMAN = ['', 'I', 'II', 'III', 'IV'];
