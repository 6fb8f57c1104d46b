// The phase in which a rule that is not played should be recalled, from the words that it uses.

import type { Phase } from '../terms.ts';

const NAMED: readonly (readonly [Phase, RegExp])[] = [
  ['deployment', /deployment|deployed|before the (battle|first turn)|déploiement|avant (la bataille|le premier tour)/i],
  ['movement', /(movement|command) phase|phase de (mouvement|commandement)/i],
  ['psychic', /psychic phase|phase psychique/i],
  ['shooting', /shooting phase|phase de tir/i],
  ['charge', /charge phase|phase de charge/i],
  ['fight', /fight phase|phase de combat/i],
  ['morale', /morale phase|phase de moral/i],
];

const IMPLIED: readonly (readonly [Phase, RegExp])[] = [
  ['psychic', /psychic|deny the|psychique|abjur/i],
  ['morale', /morale|leadership|attrition|de moral|commandement/i],
  ['fight', /\bfights?\b|melee|close combat|piles? in|consolid|mêlée|corps à corps|\bcombat(tre|tent)?\b/i],
  ['shooting', /\bshoot|\bfir(e[sd]?|ing)\b|ranged|\btir(s|e|er|ent)?\b/i],
  ['charge', /\bcharg|overwatch|intervention|état d.alerte/i],
  ['movement', /\bmove|advanc|falls? back|embark|déplac|avanc|retraite|[eé]m?barqu/i],
  ['shooting', /\b(hit|wound) roll|jets? de (touche|blessure)/i],
];

function earliest(text: string, signs: typeof NAMED): Phase | undefined {
  const places = signs.map(([phase, sign]) => ({ phase, at: text.search(sign) })).filter(({ at }) => at >= 0);
  return places.sort((one, other) => one.at - other.at)[0]?.phase;
}

export function phaseToRecall(text: string): Phase | undefined {
  return earliest(text, NAMED) ?? earliest(text, IMPLIED);
}
