import type { Language } from '../../../text/language.ts';
import type { Cover, Label } from '../../box.ts';
import { atlasOf, BOARDS } from '../atlas.ts';
import { phrases } from './phrases.ts';

export function cover(language: Language): Cover {
  const say = phrases.in(language);
  const lookUp = (key: string, count = 0): string | undefined => (phrases.has(key) ? say(key, { count }) : undefined);
  return {
    title: say('title'),
    pitch: say('pitch'),
    primer: say('primer'),
    strength: say('report.strength'),
    luck: say('report.luck'),
    setting: (id) => lookUp(`setting.${id}`) ?? id,
    settingValue(id, value): Label {
      if (id === 'board' && BOARDS.some((board) => board === value)) return { label: atlasOf(value).names[language] };
      const [word, count] = value.split('-');
      return {
        label: lookUp(`setting.${id}.${value}`) ?? lookUp(`value.${word}`, Number(count)) ?? value,
        hint: lookUp(`setting.${id}.${value}.hint`),
      };
    },
  };
}
