// What the host and the front ends know of special rules: their shape, and how to read them aloud.
export { CIRCUMSTANCES } from '../tabletop/effects/terms.ts';
export { EFFECT, type Effect, SPECIAL_RULE, type SpecialRule } from '../tabletop/effects/vocabulary.ts';
export { readingOf, ruleLines, ruleReading } from '../tabletop/effects/words/reading.ts';
