// What can be typed for each argument of a table game.

import type { Value } from '../../engine/decision.ts';
import { upTo } from '../../engine/lists.ts';
import { memo } from '../../engine/remembered.ts';
import { LANGUAGES } from '../../text/language.ts';
import { identify, type Term } from '../../text/names.ts';
import type { Speaker } from './speaker.ts';

/** The values that stand for some pieces, or for none. */
const COLLECTIVE = /^(all|best|class|group|nearest|nobody|work)/;

export function pieceTerms(speaker: Speaker): Term<Value>[] {
  return speaker.tokens.map(({ tag, name }) => ({
    value: tag,
    names: speaker.spellings(name).flatMap((each) => [each, `${tag} ${each}`]),
  }));
}

/** The pieces that some text names, if they are several and all bear one name. */
export function namesakes(speaker: Speaker, text: string): Value[] {
  const found = identify(text, pieceTerms(speaker));
  const tags = found.kind === 'doubt' ? found.candidates : [];
  const names = new Set(tags.map((tag) => speaker.token(tag)?.name));
  return tags.length > 1 && names.size === 1 ? tags : [];
}

function valueTerms({ phrases }: Speaker): readonly Term<Value>[] {
  return memo(phrases, 'values', () =>
    phrases.keys('value.').map((key) => ({
      value: key.slice('value.'.length),
      names: LANGUAGES.map((language) => phrases.in(language)(key)),
    })),
  );
}

/** `own` gives the game's terms, beyond its pieces and its phrases `value.…`. */
export function vocabulary(speaker: Speaker, field: string, own: () => Term<Value>[]): Term<Value>[] {
  const { table } = speaker.view;
  if (field === 'player') return upTo(table.seats).map((value) => ({ value, names: [speaker.voice.player(value)] }));
  // A setting's “on” is also “oui”.
  if (field === 'answer') return valueTerms(speaker).filter(({ value }) => value !== 'on' && value !== 'off');
  // A piece in reserve or out of action still has a card.
  const absent = ({ value }: Term<Value>): number => Number(!speaker.token(value)?.onTable);
  if (field === 'territory') return pieceTerms(speaker).sort((a, b) => absent(a) - absent(b));
  if (field === 'with' && table.agenda[0]?.name === 'movement') return pieceTerms(speaker);
  const terms = [...valueTerms(speaker), ...own()];
  if (field !== 'from' && field !== 'to') return terms;
  return [...pieceTerms(speaker), ...terms.filter(({ value }) => COLLECTIVE.test(String(value)))];
}
