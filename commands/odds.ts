import { command, option, REQUIRED } from '../src/discord/command.ts';
import { sum } from '../src/engine/lists.ts';
import { GAMES } from '../src/games/index.ts';
import { decline } from '../src/host/declined.ts';

const LARGEST = 2000;

export const odds = command({
  wording: {
    en: ['odds', 'The exact chances of an attack'],
    fr: ['chances', 'Les chances exactes d’une attaque'],
  },
  games: GAMES.filter((module) => module.odds),
  options: [
    option(
      'number',
      {
        en: ['attackers', 'Without the regiment left behind'],
        fr: ['attaquants', 'Sans le régiment qui reste derrière'],
      },
      REQUIRED,
    ),
    option(
      'number',
      { en: ['defenders', 'The defender’s regiments'], fr: ['défenseurs', 'Les régiments du défenseur'] },
      REQUIRED,
    ),
    option('text', {
      en: ['allies', 'The regiments of each of their allies, such as 3, 2'],
      fr: ['alliés', 'Les régiments de chacun de ses alliés, par exemple 3, 2'],
    }),
  ],
  async run(exchange) {
    const { typed } = exchange;
    const attackers = typed.number('attackers') ?? 0;
    const allies = (typed.text('allies') ?? '')
      .normalize('NFKC')
      .split(/[\s,;+&/]+|and|et/i)
      .filter(Boolean)
      .map(Number);
    const defenders = [typed.number('defenders') ?? 0, ...allies];
    const sound = [attackers, ...defenders].every((count) => Number.isInteger(count) && count > 0);
    if (!sound || Math.max(attackers, sum(defenders)) > LARGEST || allies.length > 4) decline('odds', { max: LARGEST });
    await exchange.show({
      lines: GAMES.flatMap((module) => module.odds?.(exchange.language, attackers, defenders) ?? []),
    });
  },
});
