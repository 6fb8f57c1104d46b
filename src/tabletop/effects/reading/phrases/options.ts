// Orders and prayers: the rule that brings in their table, and the words by which a rule is one of them.

import type { Found, Meaning } from '../meaning.ts';
import type { Phrase, Terms } from '../parser.ts';
import { gloss } from './asides.ts';

function recipients({ parties: [group], keywords: [shared = []], values }: Found): Meaning | undefined {
  if (!group || group.who === 'enemies') return undefined;
  const any = (group.keywords?.any ?? [[]]).map((all) => [...shared, ...all]).filter((all) => all.length > 0);
  const keywords = { ...group.keywords, any };
  return {
    glosses: ['options'],
    provisos: [{ table: 'order', to: { who: 'friends', within: Number(values[0]), keywords } }],
  };
}

export const OPTION_TERMS: Terms = {
  prayer: [{ en: 'prayer|litany|litanies|invocation', fr: 'prière|litanie|invocation' }],
  heard: [{ en: 'is (heard|inspiring|answered)', fr: 'est (entendue|exaucée|exaltante|inspirante)' }],
  priest: [{ en: 'it|this (model|unit)|this unit {colour} model', fr: 'il|ce (figurine|unité)' }],
  ordered: [
    {
      en: '[{models-of}] ordered unit',
      fr: '[{models-of}] unité (commandée|(qui reçoit|ayant reçu) [ce] ordre)',
      means: (_, { issueOf }) => {
        const issue = issueOf('order');
        const { keywords, within = 0 } = issue?.to ?? {};
        return (
          issue?.to && {
            parties: [{ who: 'friends', keywords, one: true }],
            near: [{ within }],
            options: [issue.use],
            marks: ['switched-on'],
          }
        );
      },
    },
  ],
};

export const OPTION_PIECES: readonly Phrase[] = [
  {
    en: '{own-party} can issue {some} order (per|each) turn [to {colour}] at start of (its|your) shooting phase',
    fr: '{own-party} peut donner {some} ordre par tour [à {colour}] à début de (son|votre) phase de tir',
    means: ({ values }) => ({
      acts: [{ does: 'options', table: 'order', count: Number(values[0]) }],
      provisos: [{ table: 'order', use: { phase: 'shooting', lasts: 'phase' } }],
    }),
  },
  {
    en: 'orders can only be issued to {group} within {number} of {own-party} [that has same {keywords} keyword as {own-party}]',
    fr: 'ordres ne peut être donnés que à {group} à {number} [ou moins] de {own-party} [(ayant|qui a) même mot clé {keywords} que {own-party}]',
    means: recipients,
  },
  {
    en: '{own-party} can use {order-rule} [ability] {number} [times] (in each of your|per|each) turn',
    fr: '{own-party} peut utiliser [aptitude] {order-rule} {number} fois (à chacun de votre|par) tour',
    means: ({ values }) => ({ acts: [{ does: 'options', table: 'order', count: Number(values[0]) }] }),
  },
  gloss(
    'options',
    'to issue order select target unit and select that order {colour}|unit can only (be affected by|receive|be given) {number} order (per|each) turn|resolve effects of first order before issuing second [order] [and so on]',
    'pour donner ordre choisissez unité [cible] (et|puis) {colour}|unité ne peut (être affectée que par|recevoir que) [seul] ordre par tour|résolvez effets de premier ordre avant de donner (second|deuxième)',
  ),
  gloss(
    'options',
    '{priest} knows [{colour}] [and {number} [other]] {prayer} [{colour}]|on (1 2|1 -2|1 or 2) {prayer} is not heard [and nothing happens]|same {prayer} cannot be (chanted|recited) more than once per battle round [by model in your army]|each time {prayer} chanted by {priest} {heard} measure distances {anything}',
    '{priest} connaît [{colour}] {prayer} [{colour}]|même {prayer} ne peut pas être récitée plus de fois par round [de bataille]',
  ),
  {
    en: '(at start of [each] battle round|in your command phase) [if {priest} is on {battlefield}] ({priest} can [attempt to] (recite|chant|intone) [up to] {number} {prayer} it knows [that has not already been {colour} by friendly model (that|this) (battle round|turn)]|you can select {number} of {prayer} {priest} knows and roll {a-die})',
    fr: '(à début de [chaque] round de bataille|à votre phase de commandement) {priest} peut [tenter de] (réciter|entonner) {some} {prayer} que il connaît [et qui ne a pas déjà été {colour} par figurine amie [à] ce (round [de bataille]|tour)]',
    means: ({ values }) => ({
      acts: [{ does: 'options', table: 'prayer', count: Number(values[0]) }],
      provisos: [{ table: 'prayer', use: { phase: 'movement' } }],
    }),
  },
  {
    en: '[roll {a-die}] on {score} [recited|intoned] {prayer} {heard} and takes effect until (end of [that] battle round|start of (next battle round|your next command phase))',
    fr: '[jetez {a-die}] sur {score} {prayer} {heard} et (prend|fait) effet jusque à (fin de [ce] round [de bataille]|début de votre prochaine phase de commandement)',
    means: ({ values }) => ({
      glosses: ['options'],
      provisos: [{ table: 'prayer', use: { needs: Number(values[0]), lasts: 'round' } }],
    }),
  },
  {
    en: 'if this {prayer} {heard} [then]',
    fr: 'si ce {prayer} {heard} [alors]',
    means: (_, { issueOf }) => {
      const issue = issueOf('prayer');
      return issue && { options: [issue.use], marks: ['switched-on'] };
    },
  },
];
