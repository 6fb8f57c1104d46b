// Orders as a player would type them.

import type { Value } from '../../../engine/decision.ts';
import { upTo } from '../../../engine/lists.ts';
import type { Order } from '../../../engine/orders.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { fold } from '../../../text/names.ts';
import { sideFrom } from '../rules/position.ts';
import type { CardSet } from '../rules/state.ts';
import { FORMS, type Verb } from './grammar.ts';
import { orderPhrases } from './order-phrases.ts';
import type { Speaker } from './speaker.ts';

const SEQUENCE = ['count', 'from', 'to', 'territory', 'player', 'set', 'answer', 'with', 'against', 'dice', 'until'];

function playerName(speaker: Speaker, seat: number): string {
  const name = speaker.player(seat);
  const namesakes = upTo(speaker.view.seats).filter((other) => fold(speaker.player(other)) === fold(name));
  return namesakes.length > 1 ? emblemOf(seat).emoji : name;
}

/** With `quoted`, names are set off by quotation marks. */
export function spell(speaker: Speaker, { verb, args }: Order, quoted: boolean): string {
  const { language } = speaker.voice;
  const say = orderPhrases.in(language);
  // A semicolon would end the line.
  const name = (text: string): string => (quoted ? `"${text.replace(/[";]/g, ' ')}"` : text.replaceAll(';', ' '));
  const isInside = verb === 'attack' && args.from === args.to;
  const part = (field: string, value: Value): string => {
    switch (field) {
      case 'from':
        return isInside ? say('inside') : name(speaker.territory(String(value)));
      case 'to':
      case 'territory':
        return name(speaker.territory(String(value)));
      case 'player':
        return name(playerName(speaker, Number(value)));
      case 'set':
        return speaker.say(`set.${value as CardSet}`).toLowerCase();
      case 'with':
      case 'against': {
        const members = (): string[] => sideFrom(String(value)).map((seat) => speaker.player(seat));
        const isKeyword = value === 'all' || value === 'nobody';
        const side = isKeyword ? say('amount', { value }) : name(members().join(' + '));
        return verb === 'engage' ? side : say(field, { side });
      }
      case 'dice':
      case 'until':
        return value === 'once' ? say('once') : say(field, { count: value });
      default:
        return typeof value === 'number' ? String(value) : say('amount', { value });
    }
  };
  const parts = SEQUENCE.flatMap((field) => (args[field] === undefined ? [] : [part(field, args[field])]));
  const needsNoVerb = (verb === 'reinforce' || verb === 'place') && args.count !== undefined;
  const word = FORMS[verb as Verb].words[language === 'fr' ? 1 : 0];
  return (needsNoVerb ? parts : [word, ...parts]).join(' ');
}
