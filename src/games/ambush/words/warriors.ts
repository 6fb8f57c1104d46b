// One warrior in words: its condition, what tells it from its comrades, and its card.

import { ruleLines } from '../../../tabletop/effects/words/reading.ts';
import { handWeaponOf } from '../rules/arms.ts';
import { MISSILE_WEAPONS } from '../rules/missiles.ts';
import type { Status } from '../rules/spec.ts';
import type { Spell } from '../rules/spells.ts';
import { bandOf, is, isEngaged, isOnTable, type Model, mountOf, type Table, warriorOf } from '../rules/state.ts';
import { survivorOf } from '../rules/survivors.ts';
import type { OwnWeapon } from '../rules/warband.ts';
import { STATS, specialRulesOf } from '../rules/warband.ts';
import type { Speaker } from './phrases.ts';

const SHOWN_MARKS = ['hidden', 'fleeing', 'burning', 'entangled', 'warded', 'mighty'] as const;

function statusesOf(table: Table, model: Model): Status[] {
  const statuses: Status[] = [];
  if (model.state !== 'standing') statuses.push(model.state);
  statuses.push(...SHOWN_MARKS.filter((each) => is(model, each)));
  if (model.state === 'standing' && isEngaged(table, model)) statuses.push('engaged');
  return statuses;
}

export function condition({ say, view: { table } }: Speaker, model: Model): string {
  const words = [(survivorOf(table, model) ?? warriorOf(table, model)).rank, ...statusesOf(table, model)].map((value) =>
    say(`value.${value}`),
  );
  if (model.profile.W > 1 && !table.verdict) words.push(say('wounds', { count: model.wounds, whole: model.profile.W }));
  if (mountOf(table, model) && isOnTable(model)) words.push(say('mounted'));
  if (model.level > 0) words.push(say('aloft', { height: model.level }));
  if (model.climbed > 0) words.push(say('clinging', { height: model.climbed }));
  return words.join(', ');
}

/** What tells a warrior from its comrades, when one is to be picked. */
export function hintFor(speaker: Speaker, model: Model): string | undefined {
  const { rank, gear } = warriorOf(speaker.view.table, model);
  const weapon = gear.find((item) => MISSILE_WEAPONS[item]) ?? gear.find((item) => handWeaponOf(item));
  const words: string[] = [];
  if (rank !== 'henchmen') words.push(speaker.say(`value.${rank}`));
  if (weapon) words.push(speaker.word(weapon));
  if (model.state === 'down') words.push(speaker.say('value.down'));
  if (is(model, 'hidden')) words.push(speaker.say('value.hidden'));
  return words.join(', ') || undefined;
}

export function spellHint({ say }: Speaker, { difficulty, range, effect, strength = 0 }: Spell): string {
  return say('spell', { difficulty, range, effect, strength });
}

function ownWeaponLine(
  speaker: Speaker,
  { name, range = 0, strength = 0, bonus = 0, twoHanded = false }: OwnWeapon,
): string {
  return speaker.tell('own-weapon', { name, range, strength, bonus, twoHanded: String(twoHanded) });
}

/** After the battle, it shows the warrior as the band now has it. */
export function card(speaker: Speaker, model: Model): string[] {
  const { say } = speaker;
  const { table } = speaker.view;
  const isSettled = bandOf(table, model.seat).after !== null;
  const warrior = isSettled ? survivorOf(table, model) : { ...warriorOf(table, model), profile: model.profile };
  if (!warrior) return [say('lost')];
  const { profile, gear, traits, unmodelled, xp, absent, spells = [], arms = [] } = warrior;
  const figures = STATS.map((stat) => `${say(`value.${stat}`)} **${profile[stat]}**`);
  const notes = [...[...gear, ...traits].map((item) => speaker.word(item)), say('experience', { xp })];
  if (isSettled && absent > 0) notes.push(say('absent', { count: absent }));
  const magic = spells.map((spell) => `✨ ${speaker.word(spell.name)} · ${spellHint(speaker, spell)}`);
  const weapons = arms.map((arm) => ownWeaponLine(speaker, arm));
  const lines = [
    figures.join(' · '),
    notes.join(', '),
    ...weapons,
    ...magic,
    ...ruleLines(specialRulesOf(warrior), speaker.voice),
  ];
  if (unmodelled.length > 0) lines.push(speaker.tell('unmodelled', { list: unmodelled.join(', ') }));
  return lines;
}
