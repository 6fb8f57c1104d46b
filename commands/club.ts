import { commandGroup, option, SUGGESTED } from '../src/discord/command.ts';
import { setUpClub } from '../src/discord/routes/club.ts';
import { openTableFor } from '../src/discord/routes/tables.ts';
import { CLUB_PLACES } from '../src/discord/screens/club.ts';
import { upTo } from '../src/engine/lists.ts';
import { GAMES } from '../src/games/index.ts';
import { GAME, languageOption, PACE, suggestPaces, typedGame, typedLanguage, typedPace } from './venue.ts';

const SEATS = upTo(Math.max(...GAMES.map(({ rules }) => rules.seats.max))).map((seat) => seat + 1);

export const club = commandGroup(
  { en: ['club', 'Run this server’s club'], fr: ['club', 'Animer le club de ce serveur'] },
  [
    {
      wording: {
        en: ['setup', 'For moderators: a channel for games, an organiser role, and defaults'],
        fr: [
          'configurer',
          'Pour les modérateurs : un salon des parties, un rôle d’organisateur, des réglages par défaut',
        ],
      },
      options: [
        option(
          'channel',
          {
            en: ['channel', 'A channel or forum where each game gets its thread'],
            fr: ['salon', 'Un salon ou un forum où chaque partie a son fil'],
          },
          { channel_types: CLUB_PLACES },
        ),
        option('role', { en: ['role', 'The organisers’ role'], fr: ['rôle', 'Le rôle des organisateurs'] }),
        languageOption({
          en: ['language', 'The language of new games'],
          fr: ['langue', 'La langue des nouvelles parties'],
        }),
        option('text', PACE, SUGGESTED),
      ],
      suggest: suggestPaces,
      run(exchange) {
        const changes = {
          placeId: exchange.typed.text('channel'),
          organiserRoleId: exchange.typed.text('role'),
          language: typedLanguage(exchange),
          pace: typedPace(exchange),
        };
        return setUpClub(
          exchange,
          Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
        );
      },
    },
    {
      wording: {
        en: ['table', 'For organisers: open a table for other people'],
        fr: ['table', 'Pour les organisateurs : ouvrir une table pour d’autres'],
      },
      options: [
        GAME,
        ...SEATS.map((seat) =>
          option('user', {
            en: [`player-${seat}`, `Who has seat ${seat}`],
            fr: [`joueur-${seat}`, `Qui a la place ${seat}`],
          }),
        ),
        option('text', PACE, SUGGESTED),
      ],
      suggest: suggestPaces,
      run(exchange) {
        const people = SEATS.flatMap((seat) => exchange.typed.user(`player-${seat}`) ?? []);
        return openTableFor(exchange, typedGame(exchange), typedPace(exchange), people);
      },
    },
  ],
  'servers',
);
