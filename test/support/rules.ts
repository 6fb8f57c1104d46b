import { SPECIAL_RULE } from '../../src/tabletop/effects/vocabulary.ts';

/** A player's special rule that is wholly played. */
export function rule(name, ...effects) {
  return SPECIAL_RULE.parse({
    name,
    text: `The text of ${name}.`,
    source: 'ability',
    effects,
    status: 'applied',
    readBy: 'us',
  });
}

export const unapplied = (name, phase) => ({ ...rule(name), status: 'unapplied', phase });
