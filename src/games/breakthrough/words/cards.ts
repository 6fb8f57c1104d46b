// A unit in words: its condition, and its card.

import { sum } from '../../../engine/lists.ts';
import { readingOf, ruleLines } from '../../../tabletop/effects/words/reading.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { NEVER, type Power, type Profile, type Weapon } from '../rules/army.ts';
import { rulesOf } from '../rules/book.ts';
import { psykerOf } from '../rules/powers.ts';
import type { Spec } from '../rules/spec.ts';
import { fullWounds, isEngaged, passengersOf, profileOf, sheetOf, type Unit, woundsLeft } from '../rules/state.ts';
import { isRanged } from '../rules/weapons.ts';
import type { Speaker } from './phrases.ts';

/** In a datasheet's order. */
const PROFILE_STATS = ['M', 'WS', 'BS', 'S', 'T', 'W', 'A', 'Ld', 'Sv'] as const;
const SCORES: readonly (keyof Profile)[] = ['WS', 'BS', 'Sv'];

export function conditionOf(speaker: Speaker, unit: Unit): string {
  const { table } = speaker.view;
  const sheet = sheetOf(table, unit);
  const strength = speaker.say('status', {
    count: unit.models.length,
    whole: sum(sheet.kinds.map(({ count }) => count)),
    wounds: woundsLeft(unit),
    total: fullWounds(sheet),
  });
  const statuses: Spec['value'][] = [];
  if (unit.status !== 'table') statuses.push(unit.status);
  else if (isEngaged(table, unit)) statuses.push('engaged');
  if (unit.logistics) statuses.push('logistics');
  if (unit.fortified) statuses.push('fortified');
  const pieces = tagsOf(passengersOf(table, unit)).join('+');
  const garrison = pieces ? [speaker.tell('garrison', { pieces })] : [];
  const spells = unit.spells.map(({ name }) => `🔮 ${speaker.word(name)}`);
  return [strength, ...statuses.map((status) => speaker.word(status).toLowerCase()), ...garrison, ...spells].join(', ');
}

export function powerText(speaker: Speaker, power: Power): string {
  const { charge, range, target, amount, only = '', effects = [] } = power;
  const effect = effects.length > 0 ? 'rules' : power.effect;
  return speaker.say('power', {
    charge,
    range,
    on: target,
    effect,
    amount,
    only,
    reading: readingOf(effects, speaker.voice),
  });
}

function psykerLines(speaker: Speaker, unit: Unit): string[] {
  const psyker = psykerOf(speaker.view.table, unit);
  if (!psyker) return [];
  const powers = psyker.powers.map((power) => `🔮 ${speaker.word(power.name)} · ${powerText(speaker, power)}`);
  return [speaker.say('psyker', { casts: psyker.casts, denials: psyker.denials }), ...powers];
}

function weaponLine(speaker: Speaker, weapon: Weapon): string {
  const { name, type, range, shots, strength, ap, damage, traits } = weapon;
  const ranged = isRanged(weapon);
  const figures = speaker.tell('weapon', {
    word: name,
    reach: ranged ? `${range}″, ` : '',
    type: ranged ? `${speaker.word(type)} ${shots}` : speaker.word(type),
    strength,
    ap: 0 - ap,
    damage,
  });
  return `• ${[figures, ...traits.map((trait) => speaker.word(trait))].join(', ')}`;
}

/** One for each kind of model that is left. */
function profileLines(speaker: Speaker, unit: Unit): string[] {
  const { table } = speaker.view;
  return sheetOf(table, unit).kinds.flatMap(({ name, invulnerable }, index) => {
    const models = unit.models.filter(({ kind }) => kind === index);
    if (!models[0]) return [];
    const profile = profileOf(table, unit, models[0]);
    const figures = PROFILE_STATS.map(
      (stat) => `${speaker.word(stat)} **${profile[stat]}${SCORES.includes(stat) ? '+' : ''}**`,
    );
    const ward = invulnerable < NEVER ? `/${invulnerable}++` : '';
    return [`${models.length} × ${speaker.name(name)} · ${figures.join(' ')}${ward}`];
  });
}

export function cardOf(speaker: Speaker, unit: Unit): string[] {
  const sheet = sheetOf(speaker.view.table, unit);
  const { points, capacity, keywords, kinds, unmodelled } = sheet;
  const summary = [speaker.say('summary', { points, capacity }), ...keywords.map((keyword) => speaker.word(keyword))];
  const weapons = kinds.flatMap((kind) => kind.weapons.map((weapon) => weaponLine(speaker, weapon)));
  const forTheUmpire = unmodelled.length > 0 ? [speaker.tell('unmodelled', { list: unmodelled.join(', ') })] : [];
  return [
    summary.join(', '),
    ...new Set([...profileLines(speaker, unit), ...weapons]),
    ...psykerLines(speaker, unit),
    ...unit.spells.map(
      ({ name, effects }) => `🔮 ${speaker.word(name)} · ${readingOf(effects, speaker.voice) || '✋'}`,
    ),
    ...ruleLines(rulesOf(sheet), speaker.voice),
    ...forTheUmpire,
  ];
}
