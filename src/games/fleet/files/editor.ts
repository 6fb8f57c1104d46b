// A faction as it was understood, and its owner's corrections. A card's parts are itself and each of its sides.

import { must, sum } from '../../../engine/lists.ts';
import { LIMITS, requireWithin } from '../../../files/limits.ts';
import { shortName } from '../../../files/row.ts';
import type { Language } from '../../../text/language.ts';
import { fold } from '../../../text/names.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import {
  corrections,
  type Fields,
  type ForceEditor,
  figuresIn,
  hintsIn,
  linesIn,
  tallied,
  type UnitReview,
  wholeIn,
} from '../../editor.ts';
import { ruleItems, ruleNames, rulesFromItems } from '../../rule-rows.ts';
import { knownRules } from '../../special-rules.ts';
import { factionIn } from '../factions.ts';
import { summaryOf } from '../flagships.ts';
import type { Card, Face, Faction } from '../rules/cards.ts';
import { phrases, ROMAN } from '../words/phrases.ts';
import { weaponsWritten } from './faces.ts';
import { rulePlaces } from './rules.ts';

const words = new Phrasebook({
  en: {
    summary: 'class {size}, {cost} points, × {count}',
    part: '{part, select, 0 {The card} 1 {Full side} other {Damaged side}}',
    profile: 'hull {hull}, defence {defence}',
    figures:
      '{figure, select, pointDefence {point defence +} launch {launch } droidControl {droid control +} other {damage reduction }}{value}',
    'hint.count': 'In the ready fleet, or in each of them: 1/2/3',
    'hint.weapons': 'One to a line, with its attack and damage: 2x laser +3/2',
  },
  fr: {
    summary: 'classe {size}, {cost} points, × {count}',
    part: '{part, select, 0 {La carte} 1 {Face intacte} other {Face endommagée}}',
    profile: 'coque {hull}, défense {defence}',
    figures:
      '{figure, select, pointDefence {défense rapprochée +} launch {lancement } droidControl {contrôle de droïdes +} other {réduction de dégâts }}{value}',
    'hint.count': 'Dans la flotte toute prête, ou dans chacune : 1/2/3',
    'hint.weapons': 'Une par ligne, avec son attaque et ses dégâts : 2x laser +3/2',
  },
});

const FIGURES = ['pointDefence', 'launch', 'droidControl', 'reduction'] as const;

function facesOf({ full, damaged }: Card): Face[] {
  return damaged ? [full, damaged] : [full];
}

function profileText({ hull, defence }: Face, language: Language): string {
  return words.in(language)('profile', { hull, defence: defence.join('/') });
}

function weaponLines({ weapons }: Face, language: Language): string[] {
  return tallied(
    weapons.map(({ kind, attack, damage }) => `${phrases.in(language)(`value.${kind}`)} +${attack}/${damage}`),
  );
}

function countText({ fleets }: Faction, at: number): string {
  return fleets.map((fleet) => fleet[at] ?? 0).join('/');
}

function abilityNames(face: Face, language: Language): string[] {
  const say = words.in(language);
  const figures = FIGURES.flatMap((figure) => (face[figure] ? say('figures', { figure, value: face[figure] }) : []));
  return [...figures, ...face.abilities.map((ability) => phrases.in(language)(`value.${ability}`))];
}

function reviewOf(card: Card, count: string, language: Language): UnitReview {
  const say = words.in(language);
  const sides = facesOf(card).map((face, at) => {
    const abilities = abilityNames(face, language);
    const lines = [profileText(face, language), abilities.join(', '), weaponLines(face, language).join(', ')];
    return { title: say('part', { part: at + 1 }), lines: lines.filter(Boolean) };
  });
  const abilities = new Set(facesOf(card).flatMap((face) => abilityNames(face, language)));
  const guns = new Map(facesOf(card).flatMap(({ weapons }) => weapons.map(({ kind, rules = [] }) => [kind, rules])));
  return {
    name: card.name,
    summary: say('summary', { size: ROMAN[card.class] ?? '', cost: card.cost, count }),
    parts: [{ title: say('part', { part: 0 }), lines: [] }, ...sides],
    rules: [
      ...(card.rules ?? []).map((rule) => ({ rule, bearer: '' })),
      ...[...guns].flatMap(([kind, rules]) =>
        rules.map((rule) => ({ rule, bearer: phrases.in(language)(`value.${kind}`) })),
      ),
    ],
    builtIn: [...abilities].map((name) => ({ name, source: 'ability' })),
    unmodelled: card.unmodelled,
  };
}

function figureNamed(name: string): 'hull' | 'defence' | undefined {
  if (/^(hull|coque)$/.test(fold(name))) return 'hull';
  return /^defen[cs]e$/.test(fold(name)) ? 'defence' : undefined;
}

function correctedFace(card: Card, face: Face, fields: Fields): Face {
  const { hull = String(face.hull), defence = face.defence.join('/') } = figuresIn(fields.profile, figureNamed);
  const [front = 0, flank = front, rear = flank] = defence.split('/').map((part) => wholeIn(part, 0, 99));
  const weapons = linesIn(fields.weapons)
    .flatMap((text) => weaponsWritten(text) ?? corrections.refuse('line', { text }))
    .map((weapon) => ({ ...face.weapons.find(({ kind }) => kind === weapon.kind), ...weapon }));
  requireWithin('shipWeapons', weapons.length, card);
  return { ...face, hull: wholeIn(hull, 1, LIMITS.hull), defence: [front, flank, rear], weapons };
}

function correctedCard(faction: Faction, at: number, fields: Fields): Faction {
  const card = must(faction.cards[at], 'card');
  const known = knownRules(rulePlaces, faction, card.rules);
  const counts = (fields.count ?? '').split('/').map((part) => wholeIn(part, 0, LIMITS.ships));
  if (counts.length > faction.fleets.length) corrections.refuse('line', { text: fields.count ?? '' });
  const fleets = faction.fleets.map((fleet, index) => fleet.with(at, counts[index] ?? counts.at(-1) ?? 0));
  for (const fleet of fleets) requireWithin('ships', sum(fleet));
  const cards = faction.cards.with(at, {
    ...card,
    name: shortName(fields.name || card.name),
    cost: wholeIn(fields.points, 1, LIMITS.shipCost),
    rules: rulesFromItems(ruleItems(fields.rules), known, card),
  });
  return { cards, fleets };
}

export const editor: ForceEditor<Faction> = {
  ...rulePlaces,
  units: (faction, language) => faction.cards.map((card, at) => reviewOf(card, countText(faction, at), language)),
  fields(faction, at, part, language) {
    const card = must(faction.cards[at], 'card');
    const face = facesOf(card)[part - 1];
    if (face) return { weapons: weaponLines(face, language).join('\n'), profile: profileText(face, language) };
    return { count: countText(faction, at), points: String(card.cost), rules: ruleNames(card.rules), name: card.name };
  },
  hint: hintsIn(words),
  correct(faction, at, part, fields) {
    const card = must(faction.cards[at], 'card');
    const face = facesOf(card)[part - 1];
    if (!face) return correctedCard(faction, at, fields);
    const side = part === 1 ? 'full' : 'damaged';
    return { ...faction, cards: faction.cards.with(at, { ...card, [side]: correctedFace(card, face, fields) }) };
  },
  /** Of its largest ready fleet. */
  measure(faction) {
    const { cards, fleets } = faction;
    const counts = fleets.at(-1) ?? [];
    const total = (each: (card: Card) => number): number =>
      sum(cards.map((card, at) => each(card) * (counts[at] ?? 0)));
    const figures = {
      points: total(({ cost }) => cost),
      units: cards.length,
      models: sum(counts),
      weapons: total(({ full }) => full.weapons.length),
    };
    return { summary: summaryOf(faction), figures };
  },
  fielded: ({ south, north }) => [String(south), String(north)],
  find: factionIn,
};
