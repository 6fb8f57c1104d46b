import type { PactRules } from '../../pacts.ts';
import type { Event } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { termWords } from '../words/pacts.ts';
import { defence } from './defence.ts';
import { next, succession, vote } from './favours.ts';
import { territoriesIn } from './places.ts';
import { keepOut, truce } from './restraint.ts';

export const pacts: PactRules<View, Event> = {
  terms: { defence, truce, 'keep-out': keepOut, vote, next, succession },
  words: termWords,
  lens: (view, places) => ({ named: [...new Set(territoriesIn(view, places))] }),
};
