import type { Cover } from '../../engine/narrator.ts';
import type { Language } from '../../text/language.ts';
import type { Phrasebook } from '../../text/phrasebook.ts';
import type { View } from '../table.ts';

export function headlineOf({ table }: View, phrases: Phrasebook<string>, language: Language): string {
  const say = phrases.in(language);
  if (table.outcome) return say('headline.over');
  return say(table.round === 0 ? 'headline.set-up' : 'headline.round', { round: table.round });
}

export function tableCover<Key extends string>(book: Phrasebook<Key>, language: Language): Cover {
  const phrases = book as unknown as Phrasebook<string>;
  const say = phrases.in(language);
  const lookUp = (key: string): string | undefined => (phrases.has(key) ? say(key) : undefined);
  return {
    title: say('title'),
    pitch: say('pitch'),
    primer: say('primer'),
    luck: say('report.luck'),
    objection: ({ reason, facts }) => say(`refusal.${reason}`, facts),
    setting: (id) => lookUp(`setting.${id}`) ?? id,
    settingValue: (id, value) => ({
      label: lookUp(`value.${value}`) ?? value,
      hint: lookUp(`hint.${id}.${value}`) ?? lookUp(`hint.${value}`),
    }),
  };
}
