import type { Language } from '../../../text/language.ts';
import { type Grammar, grammarOf, type Terms } from './parser.ts';
import { AFTERMATH_PIECES, AFTERMATH_TERMS } from './phrases/aftermath.ts';
import { ASIDE_PIECES, ASIDE_TERMS } from './phrases/asides.ts';
import { ATTACK_PIECES, ATTACK_TERMS } from './phrases/attacks.ts';
import { CIRCUMSTANCE_PIECES, CIRCUMSTANCE_TERMS } from './phrases/circumstances.ts';
import { COUNTER_PIECES, COUNTER_TERMS } from './phrases/counters.ts';
import { DEFENCE_PIECES, DEFENCE_TERMS } from './phrases/defence.ts';
import { DICE_PIECES } from './phrases/dice.ts';
import { FIGURE_PIECES, FIGURE_TERMS } from './phrases/figures.ts';
import { MOVEMENT_PIECES, MOVEMENT_TERMS } from './phrases/movement.ts';
import { OPTION_PIECES, OPTION_TERMS } from './phrases/options.ts';
import { PARTIES, PARTY_PIECES } from './phrases/parties.ts';
import { STANCE_PIECES, STANCE_TERMS } from './phrases/stances.ts';
import { STATES } from './phrases/states.ts';
import { NOUNS } from './phrases/terms.ts';
import { WEAPON_PIECES, WEAPON_TERMS } from './phrases/weapons.ts';
import { TERMINALS } from './terminals.ts';

const TERMS: Terms = {
  ...TERMINALS,
  ...NOUNS,
  ...PARTIES,
  ...STATES,
  ...CIRCUMSTANCE_TERMS,
  ...FIGURE_TERMS,
  ...ATTACK_TERMS,
  ...DEFENCE_TERMS,
  ...MOVEMENT_TERMS,
  ...WEAPON_TERMS,
  ...AFTERMATH_TERMS,
  ...COUNTER_TERMS,
  ...OPTION_TERMS,
  ...STANCE_TERMS,
  ...ASIDE_TERMS,
  piece: [
    ...ATTACK_PIECES,
    ...WEAPON_PIECES,
    ...AFTERMATH_PIECES,
    ...COUNTER_PIECES,
    ...DICE_PIECES,
    ...OPTION_PIECES,
    ...STANCE_PIECES,
    ...DEFENCE_PIECES,
    ...MOVEMENT_PIECES,
    ...FIGURE_PIECES,
    ...CIRCUMSTANCE_PIECES,
    ...PARTY_PIECES,
    ...ASIDE_PIECES,
  ],
};

const compiled: Partial<Record<Language, Grammar>> = {};

export function grammarIn(language: Language): Grammar {
  compiled[language] ??= grammarOf(TERMS, language);
  return compiled[language];
}
