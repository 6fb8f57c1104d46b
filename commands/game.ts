import { gameNumbered, suggestNumbers } from '../src/discord/archive.ts';
import { commandGroup, option, type Part, PICKED, REQUIRED, SUGGESTED, type Typing } from '../src/discord/command.ts';
import type { Option } from '../src/discord/components.ts';
import type { Exchange } from '../src/discord/exchange.ts';
import { showCard } from '../src/discord/routes/card.ts';
import { offerConcession, offerEnd } from '../src/discord/routes/ending.ts';
import { showList } from '../src/discord/routes/listing.ts';
import { joinLobby, openLobby, seatComputer, startGame } from '../src/discord/routes/lobby.ts';
import { showLog, showTurn } from '../src/discord/routes/log.ts';
import { changePace, offerSeat, request, resumeHere, showStatus } from '../src/discord/routes/motions.ts';
import { openPanel, takeBack } from '../src/discord/routes/play.ts';
import { findGame } from '../src/discord/routes/queue.ts';
import {
  gameHere,
  gameOnRecord,
  isFree,
  sendExport,
  showBoard,
  showRecords,
  showTextBoard,
} from '../src/discord/routes/reference.ts';
import { findRules, gameOfRule, rulesScreen } from '../src/discord/screens/rules.ts';
import { statusScreen } from '../src/discord/screens/status.ts';
import { readName, suggestNames } from '../src/discord/typed.ts';
import type { Visit } from '../src/discord/visit.ts';
import { must } from '../src/engine/lists.ts';
import { extension } from '../src/host/clocks/interventions.ts';
import { readDuration } from '../src/host/clocks/pace.ts';
import { decline } from '../src/host/declined.ts';
import type { Match } from '../src/store/records.ts';
import {
  GAME,
  languageOption,
  PACE,
  readGame,
  suggestPaces,
  TITLES,
  typedGame,
  typedLanguage,
  typedPace,
} from './venue.ts';

async function rulebookFor(visit: Visit, query = ''): Promise<string> {
  const named = visit.typed.text('game');
  return gameOfRule(visit.language, query) ?? (named ? readGame(named) : gameHere(visit));
}

const number = option(
  'number',
  { en: ['number', 'An earlier game, by its number'], fr: ['numéro', 'Une partie passée, par son numéro'] },
  SUGGESTED,
);

function gameMeant(visit: Visit, wantsLobby = false): Promise<Match> {
  return gameNumbered(visit, visit.typed.number('number'), wantsLobby);
}

function suggestGames(visit: Typing): Promise<Option[]> {
  return suggestNumbers(visit, String(visit.interaction.options.getFocused()));
}

/** For what only a lobby can do. */
function inServer(run: Part['run']): Part['run'] {
  return (exchange: Exchange) => (exchange.interaction.inGuild() ? run(exchange) : decline('clubs-only'));
}

const playing: Part[] = [
  {
    wording: { en: ['new', 'Open a lobby in this channel'], fr: ['nouvelle', 'Ouvrir une table dans ce salon'] },
    options: [
      GAME,
      option('text', PACE, SUGGESTED),
      languageOption({
        en: ['language', 'The language of the channel’s messages'],
        fr: ['langue', 'La langue des messages du salon'],
      }),
      option('switch', {
        en: ['here', 'Play here, even if the club has a channel for its games'],
        fr: ['ici', 'Jouer ici, même si le club a un salon pour ses parties'],
      }),
    ],
    suggest: suggestPaces,
    run: inServer((exchange) =>
      openLobby(exchange, {
        game: typedGame(exchange),
        pace: typedPace(exchange),
        language: typedLanguage(exchange),
        staysHere: exchange.typed.flag('here'),
      }),
    ),
  },
  {
    wording: { en: ['find', 'Find people to play with'], fr: ['chercher', 'Trouver des adversaires'] },
    options: [
      GAME,
      option('text', PACE, SUGGESTED),
      option('number', {
        en: ['players', 'How many at the table (any number if left out)'],
        fr: ['joueurs', 'Combien à la table (peu importe sinon)'],
      }),
    ],
    suggest: suggestPaces,
    run: (exchange) => findGame(exchange, typedGame(exchange), typedPace(exchange), exchange.typed.number('players')),
  },
  {
    wording: { en: ['join', 'Take a seat'], fr: ['rejoindre', 'Prendre une place'] },
    run: inServer((exchange) => joinLobby(exchange)),
  },
  {
    wording: { en: ['computer', 'Seat a computer player'], fr: ['ordinateur', 'Donner une place à l’ordinateur'] },
    options: [
      option(
        'text',
        { en: ['level', 'How well it plays (normal if left out)'], fr: ['niveau', 'Sa force (normal sinon)'] },
        {
          choices: {
            easy: { en: 'Easy', fr: 'Facile' },
            normal: { en: 'Normal', fr: 'Normal' },
            hard: { en: 'Hard', fr: 'Difficile' },
          },
        },
      ),
    ],
    run: inServer(async (exchange) => {
      const { match } = await seatComputer(exchange, undefined, exchange.typed.text('level') ?? 'normal');
      await exchange.show(statusScreen(exchange.present(match)));
    }),
  },
  {
    wording: { en: ['start', 'Start the game'], fr: ['lancer', 'Lancer la partie'] },
    options: [
      option('switch', {
        en: ['quick', 'Have the table set for everyone, and begin with the first turn'],
        fr: ['rapide', 'Faire la mise en place pour tous, et commencer au premier tour'],
      }),
    ],
    run: inServer((exchange) => startGame(exchange, undefined, exchange.typed.flag('quick') ? 'quick' : undefined)),
  },
  {
    wording: {
      en: ['play', 'Your private panel: what you must decide now'],
      fr: ['jouer', 'Votre panneau privé : ce que vous devez décider'],
    },
    run: (exchange) => openPanel(exchange),
  },
  {
    wording: { en: ['undo', 'Take back your last action'], fr: ['annuler', 'Revenir sur votre dernière action'] },
    run: (exchange) => takeBack(exchange),
  },
  {
    wording: { en: ['concede', 'Leave the game for good'], fr: ['abandonner', 'Quitter la partie pour de bon'] },
    run: offerConcession,
  },
  {
    wording: {
      en: ['end', 'End the game: takes every player, or a moderator who is not playing'],
      fr: ['arrêter', 'Arrêter la partie : il faut tous les joueurs, ou un modérateur qui ne joue pas'],
    },
    run: offerEnd,
  },
];

const looking: Part[] = [
  {
    wording: {
      en: ['list', 'This server’s lobbies, running games and archive'],
      fr: ['liste', 'Les tables ouvertes, les parties en cours et les archives de ce serveur'],
    },
    run: (exchange) => showList(exchange),
  },
  {
    wording: { en: ['board', 'See the board'], fr: ['plateau', 'Voir le plateau'] },
    options: [
      option(
        'text',
        { en: ['zoom', 'One place and what is around it'], fr: ['zoom', 'Un lieu et ses alentours'] },
        SUGGESTED,
      ),
      option(
        'text',
        { en: ['highlight', 'Pick out one player'], fr: ['joueur', 'Faire ressortir un joueur'] },
        SUGGESTED,
      ),
      option('switch', { en: ['text', 'In words, not as a picture'], fr: ['texte', 'En toutes lettres, sans image'] }),
      number,
    ],
    async suggest(visit) {
      const { name, value } = visit.interaction.options.getFocused(true);
      if (name === 'number') return suggestGames(visit);
      return suggestNames(visit.present(await gameMeant(visit)), name === 'zoom' ? 'territory' : 'player', value);
    },
    async run(exchange) {
      const { typed } = exchange;
      const match = await gameMeant(exchange);
      const presenter = exchange.present(match);
      const zoom = typed.text('zoom');
      const highlight = typed.text('highlight');
      const lens = {
        zoom: zoom ? readName(exchange, presenter, 'territory', zoom) : undefined,
        highlight: highlight ? Number(readName(exchange, presenter, 'player', highlight)) : undefined,
      };
      await (typed.flag('text') ? showTextBoard(exchange, match.id, 0, lens) : showBoard(exchange, match, lens));
    },
  },
  {
    wording: { en: ['status', 'Who leads, and whom we wait for'], fr: ['état', 'Qui mène, et qui l’on attend'] },
    options: [number],
    suggest: suggestGames,
    run: async (exchange) => showStatus(exchange, await gameMeant(exchange, true)),
  },
  {
    wording: {
      en: ['log', 'All that has happened, with every die'],
      fr: ['journal', 'Tout ce qui s’est passé, avec chaque dé'],
    },
    options: [
      option('number', {
        en: ['turn', 'See an earlier board, by the number under its message'],
        fr: ['tour', 'Voir un plateau passé, par le numéro sous son message'],
      }),
      number,
    ],
    suggest: suggestGames,
    async run(exchange) {
      const turn = exchange.typed.number('turn');
      const { id } = await gameMeant(exchange);
      await (turn === undefined ? showLog(exchange, id) : showTurn(exchange, id, turn));
    },
  },
  {
    wording: {
      en: ['records', 'This server’s ratings and records'],
      fr: ['palmarès', 'Le classement et les records de ce serveur'],
    },
    options: [
      option('text', { en: ['game', 'Which game'], fr: ['jeu', 'Quel jeu'] }, { choices: TITLES }),
      option('user', {
        en: ['player', 'Someone’s card, with their history'],
        fr: ['joueur', 'La fiche de quelqu’un, avec son historique'],
      }),
    ],
    async run(exchange) {
      const player = exchange.typed.user('player');
      if (player) return showCard(exchange, player.personId);
      const text = exchange.typed.text('game');
      await showRecords(exchange, text === undefined ? await gameOnRecord(exchange) : readGame(text));
    },
  },
  {
    wording: {
      en: ['rules', 'Learn the game, or look up a rule'],
      fr: ['règles', 'Apprendre le jeu, ou chercher une règle'],
    },
    options: [
      option(
        'text',
        { en: ['rule', 'A rule’s number, or a word'], fr: ['règle', 'Le numéro d’une règle, ou un mot'] },
        SUGGESTED,
      ),
      option(
        'text',
        { en: ['game', 'Which game, if not this channel’s'], fr: ['jeu', 'Quel jeu, si ce n’est pas celui du salon'] },
        { choices: TITLES },
      ),
    ],
    async suggest(visit) {
      const typed = visit.interaction.options.getFocused();
      const rules = findRules(await rulebookFor(visit, typed), visit.language, typed);
      return rules.map(({ id, text }) => ({ label: id, hint: text.replace(/[*`]/g, ''), value: id }));
    },
    async run(exchange) {
      const query = exchange.typed.text('rule');
      const game = await rulebookFor(exchange, query);
      await exchange.show(rulesScreen(game, exchange.language, { query, free: await isFree(exchange) }));
    },
  },
  {
    wording: { en: ['export', 'The game as a JSON file'], fr: ['exporter', 'La partie dans un fichier JSON'] },
    options: [number],
    suggest: suggestGames,
    run: async (exchange) => sendExport(exchange, await gameMeant(exchange, true)),
  },
];

const keepingTime: Part[] = [
  {
    wording: { en: ['pace', 'Change the time for a turn'], fr: ['rythme', 'Changer le temps par tour'] },
    options: [option('text', PACE, PICKED)],
    suggest: suggestPaces,
    run: (exchange) => changePace(exchange, exchange.typed.text('pace') ?? ''),
  },
  {
    wording: { en: ['pause', 'Stop the clocks'], fr: ['pause', 'Arrêter les pendules'] },
    run: (exchange) => request(exchange, () => ({ type: 'pause' })),
  },
  {
    wording: { en: ['resume', 'Start the clocks again'], fr: ['reprendre', 'Relancer les pendules'] },
    run: resumeHere,
  },
  {
    wording: {
      en: ['extend', 'Give more time for the present deadline'],
      fr: ['prolonger', 'Accorder plus de temps pour l’échéance en cours'],
    },
    options: [
      option('text', {
        en: ['by', 'Such as 12h (one whole turn if left out)'],
        fr: ['durée', 'Par exemple 12h (un tour entier sinon)'],
      }),
    ],
    run(exchange) {
      const by = exchange.typed.text('by');
      return request(exchange, (match) => extension(match, by === undefined ? undefined : readDuration(by)));
    },
  },
  {
    wording: {
      en: ['replace', 'Offer a seat to a substitute'],
      fr: ['remplacer', 'Proposer une place à un remplaçant'],
    },
    options: [
      option('user', { en: ['player', 'Who leaves'], fr: ['joueur', 'Qui s’en va'] }, REQUIRED),
      option('user', {
        en: ['with', 'Whom to ask (the whole server if left out)'],
        fr: ['par', 'À qui la proposer (à tout le serveur sinon)'],
      }),
    ],
    run(exchange) {
      const { typed } = exchange;
      return offerSeat(exchange, must(typed.user('player'), 'player'), typed.user('with'));
    },
  },
];

export const game = commandGroup({ en: ['game', 'This channel’s game'], fr: ['partie', 'La partie de ce salon'] }, [
  ...playing,
  ...looking,
  ...keepingTime,
]);
