// Where a faction's special rules hang.
import { type Bearer, changed, type RulePlaces } from '../../special-rules.ts';
import type { Card, Face, Faction } from '../rules/cards.ts';
import { plays } from '../rules/played.ts';

function keywordsOf(card: Card): string[] {
  return [card.name, ...card.full.abilities, `class ${card.class}`, ...(card.class === 4 ? ['fighter'] : [])];
}

function bearerOf(holder: 'model' | 'weapon', card: Card): Bearer {
  return {
    holder,
    names: [card.name],
    keywords: keywordsOf(card),
    gear: card.full.weapons.map(({ kind }) => kind),
    plays: (effect) => plays(effect, holder),
  };
}

export const rulePlaces: RulePlaces<Faction> = {
  keywordsOf: ({ cards }) => cards.map(keywordsOf),
  mapRules(faction, change) {
    const cards = faction.cards.map((card) => {
      const gunner = bearerOf('weapon', card);
      const mapFace = (face: Face): Face => ({
        ...face,
        weapons: face.weapons.map((weapon) => changed(weapon, gunner, change)),
      });
      const faces = { full: mapFace(card.full), damaged: card.damaged && mapFace(card.damaged) };
      return changed({ ...card, ...faces }, bearerOf('model', card), change);
    });
    return { ...faction, cards };
  },
};
