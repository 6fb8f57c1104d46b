import { commandGroup, option } from '../src/discord/command.ts';
import { beginSeason, joinSeason, newSeason, showStandings } from '../src/discord/routes/seasons.ts';
import { seasonWords } from '../src/discord/words/seasons.ts';
import { decline } from '../src/host/declined.ts';
import { SYSTEMS } from '../src/store/season-records.ts';
import { translated } from '../src/text/language.ts';
import { GAME, typedGame } from './venue.ts';

const FORMATS = Object.fromEntries(
  SYSTEMS.map((system) => [system, translated((language) => seasonWords.in(language)(`system.${system}`))]),
);

export const season = commandGroup(
  {
    en: ['season', 'A competition in this channel'],
    fr: ['saison', 'Une compétition dans ce salon'],
  },
  [
    {
      wording: {
        en: ['new', 'Open a season for entries'],
        fr: ['nouvelle', 'Ouvrir les inscriptions d’une saison'],
      },
      options: [
        GAME,
        option(
          'text',
          { en: ['format', 'Who meets whom'], fr: ['formule', 'Qui rencontre qui'] },
          { required: true, choices: FORMATS },
        ),
      ],
      run(exchange) {
        const system = SYSTEMS.find((each) => each === exchange.typed.text('format')) ?? decline('stale');
        return newSeason(exchange, typedGame(exchange), system);
      },
    },
    {
      wording: { en: ['join', 'Enter this channel’s season'], fr: ['rejoindre', 'S’inscrire à la saison de ce salon'] },
      run: (exchange) => joinSeason(exchange),
    },
    {
      wording: {
        en: ['start', 'Close the entries and draw the first round'],
        fr: ['lancer', 'Clore les inscriptions et tirer la première ronde'],
      },
      run: (exchange) => beginSeason(exchange),
    },
    {
      wording: {
        en: ['standings', 'The standings or the bracket, the games, and the organiser’s tools'],
        fr: ['classement', 'Le classement ou le tableau, les parties, et les outils de l’organisateur'],
      },
      run: (exchange) => showStandings(exchange),
    },
  ],
  'servers',
);
